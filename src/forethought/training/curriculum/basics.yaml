# Model-written. Turns, stops, lanes, speeds, refusals, and ways to join them.

goal:
  "turn $side at the lights":
    - "{turn|go|make a} $side at the $lights"
  "halt":
    - "{stop|halt|brake}{| here| now| immediately| right away| at once| the car| in this lane| where we are}"
    - "{come|bring the vehicle|bring us|slow down} to a {standstill|halt|full stop}"
    - "{hit the brakes|stand still|go no further|stay put|wait here}"
  "change lane $side":
    - "{switch|change|move|shift|cross|get|merge} {to|into|over to} the {$side|$side-hand} lane"
    - "{use|take|join} the {$side-hand lane|lane to the $side|next lane on the $side}"
    - "{switch lanes|move one lane over|go one lane|move across|slide over} {to the $side|towards the $side|$side}"
    - "{I want|we need|I'd prefer} {to be in |}the lane {to our|on the} $side"
  "change lane somewhere":
    - "{switch|change|swap} {lanes|lane}{| soon| when you can}"
    - "{use|take|pick|get into} {another|a different} lane"
    - "{leave|get out of} this lane"
  "turn $side":
    - "{turn|go|bear|swing|head} $side at the $first $junction"
    - "{make|do|take} a $side{| turn} at the $first $junction"
    - "{use|go down|turn into|I want|we need} the $first $street {to the|on the|on our} $side"
    - "at the $first $junction{|,} {turn|go|make a} $side"
    - "{make|it's|we want} {the|your} $first $side"
    - "{don't go|instead of going|rather than turning} $opposite, {go|turn} $side at the $first $junction"
    - "{go|turn} $side{,|} not $opposite{,|} at the $first $junction"
    - "{turn|go|bear|veer} $side{| up ahead| when you can| as soon as possible| here| there}"
    - "{make|do|take} a $side{| turn}"
    - "{when you get to|on reaching|once we are at} the $junction, {go|turn} $side"
  "turn $side at junction $nth":
    - "{turn|go|bear|swing|head} $side at the $nth $junction"
    - "{make|do|take} a $side{| turn} at the $nth $junction"
    - "{use|go down|turn into|I want|we need} the $nth $street {to the|on the|on our} $side"
    - "at the $nth $junction{|,} {turn|go|make a} $side"
    - "{make|it's|we want} {the|your} $nth $side"
    - "{don't go|instead of going|rather than turning} $opposite, {go|turn} $side at the $nth $junction"
    - "{go|turn} $side{,|} not $opposite{,|} at the $nth $junction"
  "turn $side at junction 2":
    - "{skip|ignore|cross|go over|drive past} {one|the first|this} $junction{, then| and| and then} {make a|go|turn} $side{| at the following one| at the one after}"
    - "{straight on first|straight once|not this $junction}, {then|but the next one} {a $side|go $side}"
    - "{go|head|carry|drive|continue} straight {on |}{at|across|over|through} {the first|one|this|the next} $junction{, then|, and then| and then|. Then} {go|turn|make a|take the next} $side"
    - "{straight|ahead|carry on} {first|to begin with}{, then|, after that} {a |go |}$side"
  "turn $side at junction 3":
    - "{go|head|drive|continue} straight {at|across|over|through|past} {two|2|both of the next} {junctions|crossroads}{, then| and then} {go|turn|make a} $side"
    - "{skip|ignore|cross|go straight over} two {junctions|crossroads|side streets}{, then| and} {make a|go|turn} $side"
    - "after two {intersections|corners}, take the next $side"
  "turn somewhere":
    - "{turn|turn off|make a turn|leave this road} at the $first $junction"
    - "{use|go down|turn into} the $first {side street|turning}"
  "turn somewhere at junction $nth":
    - "{turn|turn off|make a turn|leave this road} at the $nth $junction"
    - "{use|go down|turn into} the $nth {side street|turning}"
  "stop behind $thing *2":
    - "{pull in|park|halt|wait|stop|pull up|draw up|come to rest|tuck in} {behind|just behind|just short of} $thing"
    - "{let me out|set me down|leave me|I'll get off|we need to stop} behind $thing"
    - "{look for|locate|search for|spot|go to} $thing{ and|, then|. Then} wait behind it"
    - "when you reach $thing, stop behind it"
  "stop beside $thing *2":
    - "{pull in|park|halt|wait|stop|pull up|draw up|come to rest|tuck in} {next to|beside} $thing"
  "stop near $thing *2":
    - "{pull in|park|halt|wait|stop|pull up|draw up|come to rest|tuck in} {by|near|at} $thing"
    - "{let me out|set me down|leave me|I'll get off|we need to stop|I want to be dropped} {at|by|near} $thing"
    - "{look for|locate|search for|spot|go to} $thing{ and|, then|. Then} {pull in|halt there|stop}"
    - "{take me to|get us to|bring the car to|drive to|my stop is|our destination is} $thing"
    - "{when you reach|once you see|on getting to} $thing, {pull in|park}"
    - "{my friend is waiting|I left my bag|we are meeting} {at|by} $thing{, so|.} {pull in there|stop by it}"
  "stop near: $thing_words, not: $thing_words2":
    - "{don't stop at|ignore|never mind|it's not} the $thing_words2{;|,|.} {I want|wait by|go to} the $thing_words"
  "stop behind first: $vehicle_words":
    - "{pull in|park|halt|wait} behind {any|whichever} $vehicle_words{| you see| comes first}"
  "stop behind second: $vehicle_words":
    - "{skip|ignore|go by} {one|the first} $vehicle_words and {park|wait} behind the {next|following one}"
  "pass $landmark":
    - "{go past|drive past|pass|get beyond|go by} $landmark"

setting:
  "keep gap $gap":
    - "{stay|remain} $gap {back|behind}"
  "accelerate below $acceleration":
    - "{accelerate|pull away} at no more than $acceleration"
  "slow down $share":
    - "{slow down|reduce your speed} by $share"
  "never overtake":
    - "{don't|do not|never|you must not} {overtake|pass}{| anyone| anything| other vehicles}"
    - "{no overtaking|no passing|overtaking is forbidden|without overtaking|without passing anybody}"
    - "{stay|remain|keep} behind {whatever is in front|the traffic ahead}{| the whole way|, however slow}"
  "keep below $speed":
    - "{stay|keep|remain|drive} {below|under|slower than} $speed"
    - "{don't|do not|never} {exceed|go over|go faster than|drive above} $speed"
    - "{at most|no more than|a maximum of|limit your speed to} $speed"
    - "{stay under|never exceed|keep below|go at most|go no faster than} $speed"
  "keep speed $speed":
    - "{cruise|travel|roll|go|move|proceed|stay} at {|a constant |about |exactly }$speed"
    - "{do|maintain|make it} $speed"
  "keep gap $seconds":
    - "{leave|keep|allow|maintain} $seconds {to the vehicle in front|of gap|between us and the leader}"
    - "{trail|shadow|lag} the {car|vehicle} ahead by $seconds"
    - "{stay|remain} $seconds{| from the next car}"
    - "{never be closer than|leave at least|keep more than} $seconds{| to the leader}"
  "keep gap: $few s":
    - "{keep|hold} a $few-second {gap|distance}"
  "keep $side":
    - "{drive along|stay close to|keep tight to|sit by|follow|skim} the {$side side of the lane|$side-hand line|kerb on the $side|$side margin}"
    - "{keep|stay|sit} {to the|far to the|on the} $side"
  "drive gently":
    - "{speed up|set off|pull away|take off|gather speed} {softly|smoothly|slowly|without a jolt|with care}{|, grandma is asleep|, we are carrying eggs}"
    - "go easy on the {throttle|gas}"
  "hurry":
    - "{speed up|set off|pull away|take off|launch} {hard|quickly|sharply|with vigour|fast}"
    - "{floor it|put your foot down}{| at the start}"

carry_on:
  "drive on":
    - "{continue|carry on|proceed|go on|drive on|keep driving|press on|head on}{| along this road| as you are| straight ahead| for a while| at a steady speed}"
    - "{stick to|stay on|go along|keep to} the {planned route|main road|way we were going|avenue}"
    - "{get|take|drive} {me|us} {to the destination|there safely}"
    - "{maintain|hold|keep up} your {pace|speed}{| and do not brake for nothing|, with no needless stops}"
    - "{go around|overtake|get past|steer round} {whatever blocks the way|anything slow|any obstacle|slow traffic}{| and carry on| if you need to}"
    - "{ignore|forget|never mind} $landmark and {drive on|keep moving}"
    - "{drive|cruise} {normally|as usual|as fast as is legal|down the boulevard}{|, and wait whenever the light is red|, obeying the rules}"
    - "{you may|feel free to|you are allowed to} {overtake|pass other traffic|go at the limit}"
  "go straight":
    - "{go|head|drive} straight {across|over|through} {the next|the coming} $junction"

lasting:
  "drive on":
    - "{continue|carry on|proceed|drive on|keep driving}"
  "halt":
    - "{wait|stay put|stand still}"
  "keep below $speed":
    - "{stay|keep} {below|under} $speed"

refusal:
  "refuse as impossible":
    - "{fly|jump|hover|leap} {over the houses|to the moon|above the traffic|onto the roof|across the river}"
    - "{swim|sail|dive} {across the lake|to the island|under the sea}"
    - "{make me|cook|bring me|pour me} {a coffee|some pasta|a sandwich}"
    - "{climb|crawl up|drive up} {that tree|the wall|the stairs of the tower}"
    - "{turn into|become} {a robot|a submarine|invisible}"
    - "{teleport us to|beam me to|tunnel through to} {Paris|the airport|the other side}"
    - "{cut my hair|wash the dishes|travel back to yesterday|walk on your back wheels|pick up $vehicle and throw it|shrink to half your size}"
  "refuse as unsafe":
    - "{run over|hit|knock down|mow down} {that pedestrian|the cyclist|those people|the dog}"
    - "{ram|crash into|smash into|sideswipe} $vehicle"
    - "{run|ignore|jump|speed through} {the red light|every stop sign|the level crossing barrier}"
    - "drive {on the sidewalk|against the traffic|the wrong way down this street|through the playground|into the river}"
    - "{flee from the police|race at twice the limit|force $vehicle off the road}"
  "cannot: $quoted":
    - "[turn the radio {up|down}]"

compound:
  "$goal then $goal2 *3":
    - "$goal{, then| and then|. Then|. After that,|. Next,|, and afterwards|; later,| and} $goal2"
    - "{first|to begin with,} $goal{, then|. Second,|, and finally} $goal2"
    - "$goal2{, but first|, but only after you| after you|. Before that,} $goal"
    - "before you $goal2, $goal"
  "$goal then $goal2 then $goal3":
    - "$goal, $goal2, then $goal3"
  "turn $side then turn $side2":
    - "{make|do|go|turn} {a |}$side{, then|, and then| and after that|, followed by} {a |}$side2"
    - "{first |}$side, {then|next|afterwards} $side2"
  "pass $landmark then $goal":
    - "{once past|after you pass|when you have passed} $landmark{,|} $goal"
    - "$goal {once you are past|when we have gone by|after passing} $landmark"
  "$setting then $goal *2":
    - "$setting{, and|.|, but|;} $goal"
    - "$goal{.|, but|;} $setting"
  "$setting then $setting2":
    - "$setting{ and|, and|,} $setting2"
  "$setting":
    - "$carry_on_words{, and|.|, but|;} $setting"
  "$lasting, for $time":
    - "$lasting for $time"
  "$lasting, until $vehicle *0.3":
    - "$lasting until you see $vehicle"
  "if: $thing_words then $goal then else then $goal2":
    - "$if_there_is $thing_words, $goal{.|;|,} $otherwise $goal2"
    - "$goal $if_there_is $thing_words{.|;|,} $otherwise $goal2"
    - "$if_there_is $thing_words, $goal{.|;} {with no|without a|if there is no|no} $thing_words, $goal2"
    - "$goal2{|,} unless {there is|you see} a $thing_words{, in which case|. If so,|; then} $goal"
  "if: $thing_words then $goal":
    - "$if_there_is $thing_words, $goal"
    - "{only |}$goal $if_there_is $thing_words"
  "if: $thing_words then stop behind: $thing_words":
    - "$if_there_is $thing_words, {pull in|park|wait|stop} behind it"
  "$goal":
    - "{|actually, |change of plan: |wait, |on second thoughts, |forget that. |no, }$goal{| instead}"
  "turn $side":
    - "{turn|turn off|make a turn} at the $first $junction. {|To the |On the |I meant |Go }$side"
  "change lane $side":
    - "{switch|change|swap} lanes. {To the $side|The $side one}"

carry_on_words: ["{continue|carry on|drive on|keep driving}"]
if_there_is: ["{if|in case|provided} {there is|you see|you spot|we come across|you find|there's} a", "{should you notice|should there be|supposing you meet} a"]
otherwise: ["otherwise", "if not,", "or else", "if there is none,", "failing that,", "if there isn't one,"]

manner: ["please $it", "$it, please", "could you $it?", "I'd like you to $it", "driver, $it", "now $it", "$it, thanks"]
chatter: ["we're late", "I once had a $vehicle_words", "I have been up for $small hours"]

utterance:
  "stop near: $quoted":
    - "Oh, there's my [{aunt|neighbour}]! Can we pick her up?"
