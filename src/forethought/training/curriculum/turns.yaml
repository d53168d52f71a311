# Model-written. Turns, roundabouts, U-turns, lane changes and reversing.

turn_verb: ["turn", "turn", "turn", "go", "go", "take a", "make a", "hang a", "{head|bear|swing|turn off|steer|cut|hook a|grab a|pull a|turn to the}"]
turn_entry: ["driveway", "drive", "parking lot", "car park", "{side street|street|road}", "{alley|entrance|gateway|yard|forecourt|lot|parking garage}"]
turn_tee: ["T", "T-junction", "{T junction|t-intersection|T intersection|tee}", "end of {the|this} {road|street}", "{bottom|top|far end} of {the|this} {road|street}"]
turn_about: ["U-turn", "u-turn", "{u turn|U turn|uturn}", "{you turn|uey|U-ey|u-ie|uie}", "{180|one-eighty|about-turn}"]
turn_exit: {"1 *2": ["{one|1}"], "2 *2": ["{two|2}"], "3 *2": ["{three|3}"], "4": ["{four|4}"]}

goal:
  "turn $side":
    - "$turn_verb $side"
    - "turn $side"
    - "take the {next|first} $side"
    - "take {this|that|the upcoming|the very next} $side{| turn}"
    - "$turn_verb $side at {this|the|the next} $junction"
    - "$turn_verb $side {right here|right now|just here|coming up|just ahead}"
    - "$turn_verb $side {at the first opportunity|first chance you get|wherever you can|when it's safe}"
    - "{take|follow} the {road|street|fork|branch} {going|that goes|leading} {off |}to the $side"
    - "{execute|perform|initiate} a {$side|$side-hand} turn"
    - "{get ready|prepare} to turn $side"
    - "{signal|indicate} and turn $side"
    - "take {us|me} {$side|round the corner to the $side}"
    - "{pull|turn|nip|duck} into {the|that|this} $turn_entry on {the|our|your} $side"
    - "{exit|branch off|peel off|come off|leave this road} {to|on} the $side"
    - "{don't miss|be sure to take} {the|this} $side turn"
    - "{don't go straight|don't carry on}, $turn_verb $side"
    - "take the first $side, not the second"
    - "turn $side at this $junction, not the {next one|one after}"
    - "enter the $first $street on the $side-hand side"
    - "{go|get} round the corner {to|on} the $side"
  "turn $side at junction $nth":
    - "take the $nth $side"
    - "take {the|your} $nth $street on {the|your} $side{|-hand side}"
    - "$turn_verb $side at the $nth {one|$junction|opportunity|cross street}"
    - "take the $nth $side, not the first"
    - "{don't take|skip|forget} the first $side, take the $nth"
    - "count the {streets|turnings} on the $side and take the $nth"
    - "{keep going|carry on|stay on this road} {to|until|as far as} the $nth $junction and $turn_verb $side{| there}"
    - "when you {hit|reach|come to} the $nth $junction, $turn_verb $side"
    - "$turn_verb $side {into|onto|down} the $nth $street"
  "turn $side at junction 2":
    - "$turn_verb $side, not {at this one|here}, {at |but at |}the next{| one}"
    - "{skip|miss|pass|ignore} {this|the first|the next} $side and take the {one after|following one|one after that}"
    - "{don't|do not} take this $side, take the next{| one}"
    - "don't turn {here|yet}, $turn_verb $side at the {following $junction|$junction after this one}"
    - "take the $side after {this one|next|the next one}"
    - "$turn_verb $side at the {$junction after next|next $junction but one}"
    - "go {two|2} blocks and $turn_verb $side"
    - "$turn_verb $side {in two blocks|two streets down|two junctions from here|2 blocks up}"
    - "{go past|leave|pass} one $street on the $side and take the next"
    - "{cross|go through} this $junction and $turn_verb $side at the next"
  "turn $side at junction 3":
    - "{skip|pass|miss|ignore} {two|the first two|the next 2} {turnings|streets|turns} and $turn_verb $side{| at the next}"
    - "{go|drive} {three|3} blocks{ and|, then} $turn_verb $side"
    - "$turn_verb $side {in three blocks|three streets from here|3 intersections down}"
    - "take neither the first nor the second $side but the one after"
  "turn $side at junction 4":
    - "{skip|pass|ignore} {three|3} {turnings|streets} and take the next $side"
    - "$turn_verb $side {in four blocks|4 streets down}"
  "turn $side at the lights":
    - "$turn_verb $side at the {|next }$lights"
    - "at the {|next }$lights{,|} $turn_verb $side"
    - "when {you get to|we reach|you hit} the $lights, $turn_verb $side"
    - "{drive|go|head} {up |down |}to the $lights and $turn_verb $side"
    - "$turn_verb $side at the {stoplight|stop light|traffic signal|signal}"
    - "$turn_verb $side at the $junction with the {lights|traffic lights|signals}"
    - "{ignore|skip} the side streets and $turn_verb $side at the $lights"
    - "turn $side, not $opposite, at the $lights"
  "turn $side at the end":
    - "$turn_verb $side at the $turn_tee"
    - "at the $turn_tee{,|} $turn_verb $side"
    - "follow {this|the} {road|street} to {the|its} end and $turn_verb $side"
    - "$turn_verb $side {where|when} {the|this} road {ends|runs out|comes to a T}"
    - "{go|drive} all the way {down|to the end}{ and|, then} $turn_verb $side"
    - "when you can't go straight any {more|further}, $turn_verb $side"
    - "$turn_verb $side at the {|very }end"
  "turn $side in $length":
    - "in $length{,|} $turn_verb $side"
    - "$turn_verb $side in {|about |roughly |around }$length"
    - "take the $side {that's |}$length {ahead|from here|up the road|further on}"
    - "{take|use} the $street on the $side in $length{| or so}"
    - "$turn_verb $side at the $junction $length {away|ahead|down the road}"
    - "{prepare|get ready} to turn $side in $length"
  "drive on, for $length then turn $side":
    - "after {|another }$length{,|} $turn_verb $side"
    - "{go straight|drive|continue|keep going} for $length{, then| and then} {$turn_verb|take the next} $side"
    - "$turn_verb $side after $length"
  "turn $side at $landmark":
    - "$turn_verb $side at $landmark"
    - "at $landmark, $turn_verb $side"
    - "when {you get to|we reach|you come to} $landmark, $turn_verb $side"
    - "{drive|go} {as far as|up to} $landmark and turn $side there"
    - "{look out for|find} $landmark and $turn_verb $side there"
    - "$turn_verb $side on the corner {with|by} $landmark"
  "turn $side at $thing":
    - "$turn_verb $side {at|by|near|next to} $thing"
    - "$turn_verb $side where {you see $thing|$thing is}"
    - "turn $side into the $turn_entry {by|next to|beside|near} $thing"
    - "take the $side{| turn} {by|closest to|at} $thing"
    - "pull into the $turn_entry on the $side {by|next to} $thing"
  "turn $side at $vehicle":
    - "turn $side where $vehicle {is coming from|came out|just came from|is pulling out}"
    - "go $side into the $turn_entry that $vehicle is {leaving|coming out of}"
    - "$turn_verb $side where $vehicle is {parked|waiting|stopped}"
  "turn $side at $person":
    - "$turn_verb $side where $person is {standing|waiting}"
  "turn $side at: $quoted":
    - "$turn_verb $side at the [{stop sign|yield sign|give way sign|church|gas station|petrol station|pub|bank|school}]"
  "turn $side before $thing":
    - "$turn_verb $side {|just |right |immediately }before $thing"
    - "before {you reach|we get to|you pass} $thing, $turn_verb $side"
    - "take the {last $side|$side turn|$street on the $side} before $thing"
    - "turn $side into the $turn_entry {just before|short of|this side of} $thing"
    - "$turn_verb $side before $thing, not after"
    - "don't go past $thing, turn $side before that"
    - "$turn_verb $side prior to {|reaching }$thing"
  "turn $side after $landmark":
    - "$turn_verb $side {|just |right |straight }after $landmark"
    - "after $landmark, {$turn_verb|take the next|take the first} $side"
    - "take the {first|next} $side {after|past|beyond} $landmark"
    - "$turn_verb $side after $landmark, not before"
    - "{pull|turn} into the $turn_entry on the $side {after|just past} $landmark"
    - "$turn_verb $side {just past|beyond|on the far side of} $landmark"
  "turn $side after $thing":
    - "$turn_verb $side {just after|just past|right after} $thing"
    - "turn $side into the $turn_entry {after|past|beyond} $thing"
  "turn $side after: $quoted":
    - "$turn_verb $side {after|behind|past} {the|that} [parked {car|van|truck|cars|SUV}]"
  "turn as $vehicle":
    - "{turn|go} {where|wherever|the way} $vehicle {turns|goes|is going}"
    - "{take|make} the same {turn|turning|exit} as $vehicle"
    - "{go|turn} {the same way|in the same direction} as $vehicle"
    - "turn {into|down} the $turn_entry that $vehicle {is turning into|went into|is taking}"
    - "{see|watch} which way $vehicle goes and {do the same|go that way too}"
    - "turn where $vehicle {just turned|is turning|turned off}"
    - "copy $vehicle at the $junction"
    - "whichever way $vehicle turns, turn that way"
  "turn somewhere":
    - "{turn|make a turn|take a turn|turn off|turn in}{| here| up ahead| when you can}"
    - "take {the next|this|that} {turn|turning|side road|corner}"
    - "{pull|turn|go} into {the next|this|that} $turn_entry"
    - "{get|turn} off {this road|the main road}"
  "turn somewhere at junction $nth":
    - "take the $nth {turn|turning|street|side road}"
  "turn somewhere at junction 2":
    - "{don't take|skip} this {turn|turning}, take the {next|one after}"
  "turn somewhere at the lights":
    - "{turn|turn off|make the turn} at the $lights"
  "turn somewhere at the end":
    - "{turn|make a turn} at the $turn_tee"
  "turn somewhere in $length":
    - "{turn|turn off|make a turn} in $length"
  "turn somewhere at $thing":
    - "{turn|turn off|turn in} {at|by} $thing"
    - "{turn|pull|drive} into the $turn_entry {by|next to|beside|near} $thing"
    - "take the {street|road|turning} where $thing is"
  "turn somewhere at $vehicle":
    - "turn {in |}where $vehicle {came from|is coming out|is parked}"
    - "{take|enter|go down} the {street|road|driveway} that $vehicle {came out of|is coming from|is exiting}"
  "turn somewhere before $thing":
    - "{turn|turn in|turn off} {|just }before $thing"
    - "{take|pull into} the $turn_entry before $thing"
  "turn somewhere after $landmark":
    - "{turn|turn in|turn off} {after|just past} $landmark"
    - "{take|pull into|enter} the {|first }$turn_entry {after|beyond} $landmark"
  "take exit $nth":
    - "take the $nth exit {at|off|on|from} the {roundabout|traffic circle|rotary}"
    - "at the roundabout{,|} take the $nth {exit|turning|road}"
    - "{leave|come off|exit} the {roundabout|circle} {at|by} the $nth {exit|road}"
    - "{enter|go round} the roundabout and take the $nth {exit|one}"
    - "take the $nth exit{|, not the first}"
  "take exit 1":
    - "take the {first|1st} exit {at|off|of} the {roundabout|traffic circle}"
    - "at the {roundabout|rotary}, {come off at|use} the first exit"
  "take exit 2":
    - "{skip|pass} the first exit of the roundabout and take the next"
    - "go straight {over|across} the roundabout, second exit"
  "take exit $turn_exit":
    - "{take|use} exit {|number }$turn_exit {at|on} the {roundabout|circle}"
  "turn back":
    - "{make|do} a $turn_about"
    - "{make|do|pull|hang|flip|chuck} a $turn_about{| here| now| when you can| up ahead}"
    - "{perform|execute} a {|legal }U-turn{| when possible| where it is safe}"
    - "turn {around|round|back}{| here| now| when possible}"
    - "{turn|swing|spin|bring} {the car|us|this thing} {around|round}"
    - "{go|head|drive|take us} back the way we came"
    - "{go|head} {back the other way|in the opposite direction}"
    - "{double back|reverse direction|reverse course}"
    - "{make a $turn_about|turn around} at the {|next }$junction"
    - "{make|do} a $turn_about and {go|head} back"
    - "find {somewhere|a place} to turn {around|round}"
  "pass $landmark then turn back":
    - "{make a $turn_about|turn around} {after|just past} $landmark"
  "drive on, until $landmark then turn back":
    - "{make a $turn_about|turn round} {at|when you reach} $landmark"
  "drive on, for $length then turn back":
    - "{in|after} $length, {make a $turn_about|turn around}"
  "turn $side then turn $side2":
    - "$turn_verb $side and then {|immediately |a quick }$side2"
    - "take the next $side{, then| and then| and} the {first|next} $side2"
    - "turn $side here and $side2 at the {next|following} $junction"
    - "take a $side followed by a {|quick |sharp }$side2"
    - "turn $side2 after {turning|you've turned} $side"
  "turn $side then turn $side":
    - "{turn|go} $side twice"
    - "{take|make} two ${side}s{| in a row}"
    - "$turn_verb $side{, then| and} {$side again|another $side}"
    - "take the next two $side turns"
  "turn $side then turn $side2 at junction $nth":
    - "take the {first|next} $side{, then| and then} the $nth $side2"
    - "$turn_verb $side, then take the $nth $street on the $side2"
  "turn $side at junction $nth then turn $side2":
    - "take the $nth $side{, then| and} the {first|next} $side2"
  "turn $side at junction $nth then turn $side2 at junction $nth2":
    - "take the $nth $side{, then| and from there} the $nth2 $side2"
  "turn $side at the lights then turn $side2":
    - "$turn_verb $side at the $lights, then {|first |next }$side2"
  "turn $side then turn $side2 at the end":
    - "$turn_verb $side, then $side2 at the $turn_tee"
  "turn $side then turn $side2 at the lights":
    - "$turn_verb $side {here|now} and $side2 at the $lights"
  "turn $side then go straight":
    - "$turn_verb $side, then straight {over|across|through} the next $junction"
  "turn $side then turn $side2 then turn $side3":
    - "{go|turn} $side, $side2{,| and|, then} $side3"
    - "take a $side, then a $side2, {and finally|then} a $side3"
  "turn $side then turn $side2 then turn $side":
    - "turn $side, then $side2, then $side again"
  "turn $side then turn $side then turn $side":
    - "{take three ${side}s|turn $side three times}{| in a row}"
  "change lane $side":
    - "{change|switch} lanes to the $side{| now| when it's clear| when safe}"
    - "{get|move|go|pull|hop|ease} {in|into|over into} the $side lane"
    - "{merge|move over|get over|scoot over} {|to the }$side"
    - "{make|perform|do} a {lane change to the $side|$side lane change}"
    - "{move|shift|go} {one|a} lane {to the |}$side"
    - "{put us|get us|drive} in the {$side|$side-hand} lane"
    - "{get out of|leave} {this|the $opposite} lane and {take|use} the $side one"
    - "{signal|indicate|find a gap} and {merge|change lanes} $side"
    - "take the $side lane, not the $opposite{| one}"
    - "don't turn, just {move|change} to the $side lane"
    - "{filter|merge} into the {traffic|lane|adjacent lane} on {the|our} $side"
    - "get in the $side {turn|turning} lane"
  "change lane somewhere":
    - "{get|move|go|switch|pull} {into|to|over to} the other lane"
    - "{use|take|try} the {other|next|adjacent|neighbouring} lane"
    - "{change lanes|merge|move over a lane}{| now| when it's safe| right away}"
    - "{make|do} a lane change"
  "change lane $side then change lane $side":
    - "{move|go|get|shift} {two|2} lanes {|over }to the $side"
    - "{change|switch} lanes {to the $side twice|twice to the $side}"
    - "{merge|move over} $side, then {once more|one more lane|again}"
  "change lane left then change lane right":
    - "{move|change} to the left lane{, then| and then} {back|come back|back again}"
  "change lane right then change lane left":
    - "{move|change} to the right lane{, then| and then} {back|come back|back again}"
  "drive on, for $length then change lane $side":
    - "{in|after} $length, {move to|get into} the $side lane"
    - "{change lanes|merge} $side {in|after} $length"
  "drive on, for $time then change lane $side":
    - "{in|after} $time, {switch to|move into} the $side lane"
  "pass $landmark then change lane $side":
    - "{get into|move to|take} the $side lane {after|once we're past} $landmark"
  "change lane $side then turn $side":
    - "get in the $side lane and {turn $side|make the turn|take the next $side}"
  "reverse":
    - "{reverse|back up}{| a bit| a little| the car| now}"
    - "{go|move|roll|drive} backwards{| a little| a touch}"
    - "{put it in reverse|go into reverse|back the car up|back us up}"
    - "{inch|edge|creep} backwards"
    - "back out{| of here| of this spot}"
  "reverse, for $gap":
    - "{reverse|back up}{| about| by| for} $gap"
    - "{go|move|roll|drive} {backwards|back} $gap"
    - "{take|bring} the car $gap backwards"
  "reverse, until $thing":
    - "{reverse|back up} {to|as far as|until you reach} $thing"

lasting:
  "reverse *0.5":
    - "{reverse|back up|go backwards|keep reversing}"
  "drive on":
    - "{go straight|keep going|keep straight on|stay on this road|follow the road}"

carry_on:
  "go straight":
    - "go straight {at|through|across|over} {the|this|the next} $junction"
    - "{keep|continue|carry on|stay} straight {at|through} the {$junction|$lights}"
    - "{cross|go through|drive across|proceed through} {the|this} {intersection|junction|crossroads}"
    - "{don't|do not} turn {here|at this $junction}{|, go straight}"
    - "at the {$junction|$lights}, {go|head} straight{| on| ahead}"
    - "go straight {over|across}{| here}"
    - "{skip|ignore} this {turn|turning} and {go|keep} straight"
    - "go neither left nor right at the $junction"
    - "go straight {instead of turning|rather than} $side"
  "drive on":
    - "{keep going straight|follow the road|go straight down this road}"
    - "follow the road {as it bends|round the bend} to the $side"

utterance:
  "turn $side":
    - "{Next|First} $side{|, please|, mate| coming up}"
    - "$side {here|turn|at the corner|turn ahead|please}"
    - "{It's|Our street is|My house is down} the next {one|street} on the $side"
    - "{Shouldn't we|Can we|Why don't we|Shall we} {go|turn} $side here?"
    - "{You'll want|You need|We have|You're going} to {turn|go|make a} $side {here|up here|at the corner}"
    - "Would you mind {turning|taking the next} $side?"
    - "{Please to turn|You turn now|We go now|Kindly be turning} {|in the |to }$side"
    - "The road ahead is {closed|jammed}, so {go|let's try} $side"
    - "$opposite here. {Sorry|No wait|Oops}, {I mean |}$side!"
    - "There's a $street coming up on the $side. Take it."
    - "The $landmark_words is on the $opposite, but we're turning $side"
  "turn right":
    - "{Right|OK, right|All right}, {turn|go} right {here|right here}"
  "turn left":
    - "{Right|All right}, {turn|go} left {here|right here|right now}"
  "turn $side at junction 2":
    - "Not this {one|$street}, the next {|one }on the $side"
    - "Not this $side{,| but} the {next|next one|one after}"
    - "We're going $side, {but not here|though not yet}. The one after this."
  "turn $side at junction $nth":
    - "$nth {$side|on the $side}{|, please}"
    - "{I live on|We want|Ours is|It'll be} the $nth $street on the $side"
    - "{How about|Would you mind} taking the $nth $side?"
    - "Take the first $side. {No|Sorry|Actually}, {make that |}the $nth."
  "turn $side at the lights":
    - "{|It's |It's a }$side at the $lights"
    - "See the $lights? {We go|Turn|It's} $side there."
  "turn $side at the end":
    - "{|It's }$side at the $turn_tee"
    - "This road ends {soon|in a T}. Go $side there."
  "turn $side in $length":
    - "{$side|$side turn} in $length"
    - "There's a turn on the $side in $length, {take it|don't miss it}"
  "turn $side at $landmark":
    - "{|It's |We need a }$side at $landmark"
    - "{See|You'll see} $landmark{?|.} That's where we {turn|go} $side."
  "turn $side after $landmark":
    - "{First|Next|It's the first} $side {after|past} $landmark"
  "turn $side before $landmark":
    - "{Our turn is|The entrance is|It's} on the $side, just before $landmark"
  "turn somewhere":
    - "{This is|Here's|That's} our {turn|turning}{|, take it}"
  "turn somewhere at $landmark":
    - "My driveway is {by|next to} $landmark. {Turn in there|Pull into it}."
  "turn as $vehicle":
    - "{Where|Whichever way} $vehicle {turns|goes}, we {turn|go} too"
  "go straight":
    - "Straight {on|ahead|through|across} at the {$junction|$lights}"
    - "{No turn|We're not turning} {here|at this one}, straight {on|over}"
  "take exit $nth":
    - "{Roundabout|Roundabout ahead|At the circle}, $nth exit"
    - "{We want|It's} the $nth exit {off|at} the roundabout"
  "turn back":
    - "$turn_about{| please| here| now| when you can}"
    - "I {forgot|left} my {wallet|keys|phone} at home, we {have|need} to {go back|turn around}"
    - "{We're going the wrong way|We missed it|Wrong direction}. {Turn around|Do a $turn_about}."
    - "{Can we|Is it possible to|Any chance you could} {do|make} a $turn_about?"
  "turn $side then turn $side2":
    - "{$side|Next $side|It's $side}{, then| then| and then} $side2"
  "turn $side then turn $side2 then turn $side3":
    - "$side, $side2, {|then }$side3"
  "change lane $side":
    - "$side lane{| please| now}"
    - "The $side lane is {moving faster|empty|clear}, {take it|let's use it|get in it}"
    - "{This lane ends|Our lane is closed ahead}, {merge|move over} $side"
    - "{We should|You need to|Shouldn't we} be in the $side lane"
  "change lane somewhere":
    - "{Other lane|Lane change}{|, please}"
    - "{We're in the wrong lane|This lane is so slow}, {switch|try the other one}"
  "reverse":
    - "{You overshot|Too far|We're over the line}, {back up|reverse} a {bit|little}"
  "reverse, for $gap":
    - "{Backwards|Back} $gap{|, please}"
