# Model-written. Halting, pulling over, and stopping at places and by things.

stop_verb: ["stop", "stop", "park", "park", "pull over", "pull up", "pull in", "{stop the car|park the car|park up|come to a stop|make a stop|wait|halt}"]
stop_drop: ["drop me off", "drop {me|us|us off}", "let {me|us} {out|off}", "{put|set} {me|us} down"]
stop_edge: ["curb", "kerb", "side of the road", "roadside", "{shoulder|hard shoulder}", "{side|edge of the road|verge}"]
stop_space: ["a spot", "a space", "a parking {spot|space|place}", "{a place|somewhere} to park", "{a free|an empty|an open} {spot|space|bay}"]

goal:
  "halt":
    - "stop{| the car| the vehicle| driving| moving}"
    - "stop right {here|now|there|where you are}"
    - "{slam on|step on|apply|stamp on} the brakes"
    - "{make|do|perform} an emergency stop"
    - "come to a {|complete |dead }stop"
    - "{hold it|hold up|hold on|freeze}{| right there| here}"
    - "{don't move|don't go any further|do not proceed|stay where you are}"
    - "stop {as soon as you can|as fast as possible|this instant|dead}"
    - "stop {in the middle of the road|in the lane|on the spot}"
    - "don't pull over, just stop{| here}"
    - "{brake|decelerate|roll} to a {stop|standstill}"
    - "{stop|wait|pause} {here |}for a {moment|bit|while}"
  "halt, for $time":
    - "{stop|wait|pause|hold}{| here} for $time"
    - "{wait|hang on|hold on} $time"
    - "{stay|sit|idle|remain} {here|where we are} for {|about }$time"
    - "{don't move|remain stationary|keep the car still} for $time"
    - "give me $time {here|before you move}"
  "halt, for: $small s":
    - "make a $small-second {stop|pause}"
  "halt, for $time then drive on":
    - "{stop|wait|pause} for $time{, then| and then| and} {go|continue|carry on|move off|drive on}"
    - "{wait|hold} $time before {moving on|you go|setting off|continuing}"
    - "{set off|get going|pull away|start driving} {in|after} $time"
    - "stop here and {resume|go again} {after $time|$time later}"
  "halt then drive on":
    - "{stop briefly|come to a full stop}{, then| and then} {go|continue|carry on}"
  "drive on, for $time then halt":
    - "{stop|halt} {in|after} $time"
  "pull over":
    - "pull over"
    - "pull {over|in} {here|now|right here|when you can|when it's safe|somewhere|up ahead}"
    - "park{| here| the car| anywhere| up| somewhere around here| wherever you can}"
    - "{pull over|pull in|pull off|move over and stop} {to|at|by} the $stop_edge"
    - "{stop|park|pull up} {at|by|along} the {curb|kerb|side of the road|roadside}"
    - "{stop|park|pull over} on the {shoulder|hard shoulder|verge|side}"
    - "{pull|get|move} onto the {shoulder|hard shoulder}{| and stop}"
    - "{stop in|pull into|pull over into} the {emergency|breakdown} lane"
    - "{find|look for|grab} $stop_space{| around here| nearby}"
    - "{take|pull into|park in} the {first|next|nearest} {free|available|empty|open} {spot|space}"
    - "$stop_drop{| here| anywhere| right here| anywhere along here}"
    - "find {a safe place|somewhere safe} to {stop|pull over}"
    - "{pull|get} {off the road|out of traffic} and {stop|park}"
    - "don't stop in the {road|lane}, pull {over|in}"
    - "{pull|bring} the car {over|to the curb|in to the kerb}"
    - "{parallel park|park curbside|stop kerbside}{| here}"
  "pull over $side":
    - "{pull over|pull in|park} {on|to} the $side"
    - "{stop|park|$stop_drop} on the {$side|$side-hand} side{| of the road| of the street}"
    - "{pull up|stop|park} {at|by|against} the $side {curb|kerb}"
    - "{pull onto|stop on} the {$side shoulder|shoulder on the $side|$side-hand verge}"
    - "find $stop_space on {the|our} $side"
    - "park on the $side, not the $opposite"
    - "take {that|the free|the empty} {spot|space} on the $side"
    - "stop in the emergency lane on the $side"
  "pull over, for $time":
    - "{pull over|park|pull in}{| here} for $time"
    - "wait at the {curb|kerb|roadside} for $time"
  "pull over, for $time then drive on":
    - "pull {over|in} for $time{, then| and then} {carry on|continue|get going again}"
  "drive on, for $length then pull over":
    - "after $length, {pull over|find $stop_space}"
    - "{pull over|park} {in|after} $length"
  "stop in $length":
    - "stop {in|after} {|about |exactly }$length"
    - "in $length{,|} {stop|halt|come to a stop}"
    - "{stop|halt|pull up} $length {from here|ahead|further on|down the road}"
    - "$stop_drop {in $length|$length up the road}"
    - "{go|roll} {another|just} $length and stop"
    - "bring {us|the vehicle} to {rest|a standstill} in $length"
  "stop in $gap":
    - "{move|pull|creep|edge|inch} {forward|up} $gap{| and stop}"
    - "stop $gap further {on|up|along}"
  "stop at junction 1":
    - "{$stop_verb|$stop_drop} at the {|next }$junction"
    - "stop {before|just before|short of} {the|this|the next} $junction"
    - "$stop_drop {on|at} the corner"
    - "{go|drive|pull} up to the $junction and {stop|wait}"
    - "when {we reach|you get to} the $junction, stop"
    - "{don't enter|stay out of} the {intersection|junction}, stop before it"
  "stop at junction $nth":
    - "{$stop_verb|$stop_drop} at the $nth $junction"
    - "stop {just |}before the $nth {$junction|cross street}"
    - "at the $nth $junction, {stop|let me out}"
  "stop at junction 2":
    - "stop at the $junction after {this one|next}"
    - "don't stop at this $junction, stop at the next"
    - "{$stop_drop|stop} {two blocks from here|in two blocks}"
  "stop at junction 3":
    - "{go three blocks and stop|$stop_drop three blocks down}"
  "stop at the lights":
    - "{stop|wait|pull up|halt} at the {|next }$lights"
    - "$stop_drop {at|by|just before} the $lights"
    - "stop at the {stoplight|traffic signal|lights}{|, even on green}"
    - "{drive|go} {up to|as far as} the $lights and stop"
    - "when we {reach|get to} the $lights, {stop|let me out}"
  "stop at the end":
    - "{$stop_verb|$stop_drop} at the end of {the|this} {road|street}"
    - "{drive|go|take me} {|all the way }to the end of the {road|street}{| and stop}"
    - "stop {where|when} the road {ends|runs out}"
    - "stop at the {T|T-junction|dead end|very end|bottom of the road}"
    - "follow this {road|street} to its end and {park|stop}"
  "stop behind $thing":
    - "{come to a halt|bring us to a stop|bring the car to rest} {|just }behind $thing"
    - "{slow down and|brake and|go ahead and} {stop|park} behind $thing"
    - "behind $thing, {stop|park|pull over}"
    - "{pull over to|park at} the {curb|kerb} behind $thing"
    - "stop {short of|this side of|prior to} $thing"
    - "$stop_verb behind $thing"
    - "$stop_verb {right|directly|just|close} behind $thing"
    - "$stop_verb {before|just before|right before} $thing"
    - "$stop_drop {behind|before|just short of} $thing"
    - "stop before {you reach|we get to|you pass} $thing"
    - "{find|take|grab} $stop_space behind $thing"
    - "{stop|park} behind $thing, not {in front|beside it}"
    - "{go|drive} up to $thing and {park|stop} behind"
  "stop behind $vehicle":
    - "{park|pull in|stop} {in back of|at the back of|at the rear of|to the rear of} $vehicle"
    - "{slot|slide|squeeze|nip|tuck us} in behind $vehicle{ and stop| and park}"
    - "{take|use|pull into} the {spot|space|empty bay} behind $vehicle"
    - "{line up|queue up|wait in line} behind $vehicle"
    - "{get|go} behind $vehicle and {park|stop}"
    - "don't pass $vehicle, {stop|park} behind it"
    - "{parallel park|position the vehicle|leave the car} behind $vehicle"
  "stop behind: $vehicle_words, on the $side":
    - "{park|pull over|pull in} on the $side behind the $vehicle_words"
    - "$stop_verb behind the $vehicle_words {parked|standing|that's} on the $side"
  "stop behind: $vehicle_words":
    - "$stop_verb behind {the|that} $vehicle_words {parked there|parked up ahead|in front of us}"
  "stop behind: $vehicle_words, not: $vehicle_words2":
    - "don't park behind the $vehicle_words2, {park|stop} behind the $vehicle_words"
  "stop ahead of $thing":
    - "{pull over to|park at} the {curb|kerb} in front of $thing"
    - "{slow down and|go ahead and} {stop|park} in front of $thing"
    - "in front of $thing, {stop|park|pull over}"
    - "{stop|park} {infront of|in the front of|up ahead of} $thing"
    - "$stop_verb in front of $thing"
    - "$stop_verb {right|just|directly} {in front of|ahead of} $thing"
    - "$stop_verb {just past|just after|just beyond|a little past} $thing"
    - "$stop_drop {in front of|just past|right after} $thing"
    - "{find|take|grab} $stop_space {in front of|just past|ahead of} $thing"
    - "{stop|park} in front of $thing, not behind"
  "stop ahead of $vehicle":
    - "{pull|slot|tuck} in {ahead of|in front of} $vehicle and {stop|park}"
    - "{take|use|pull into} the {spot|space|gap} {in front of|just beyond} $vehicle{ and stop| to park}"
    - "{go past|pass} $vehicle and {park|stop} in front of it"
    - "park {after|past|at the front of} $vehicle"
    - "{leave|put} the car just {ahead of|beyond} $vehicle"
  "stop ahead of: $vehicle_words, on the $side":
    - "{park|pull over} on the $side{,|} in front of the $vehicle_words"
  "stop beside $thing":
    - "{come to a halt|bring us to a stop} {next to|alongside} $thing"
    - "{drive|get|go} up {next to|beside} $thing and {stop|wait}"
    - "{slow down and|go ahead and} {stop|park} {next to|beside} $thing"
    - "stop {once|when} we're {level with|next to|alongside} $thing"
    - "$stop_verb {next to|beside|alongside} $thing"
    - "$stop_verb right {next to|beside} $thing"
    - "$stop_verb {across from|opposite|across the street from} $thing"
    - "$stop_drop {next to|beside|across from|opposite} $thing"
    - "{draw|come|stop|pull up} level with $thing"
    - "{find|take} $stop_space {next to|beside|opposite} $thing"
    - "{stop|park} {adjacent to|abreast of|parallel to|at the side of} $thing"
    - "{stop|pull up} next to $thing, not behind"
  "stop beside $vehicle":
    - "{pull|draw|roll} up alongside $vehicle"
    - "{stop|park} {side by side with|even with|door to door with} $vehicle"
    - "double park {next to|beside} $vehicle"
  "stop beside $person":
    - "{pull up|stop} {next to|beside} $person so {I can say hello|we can talk|I can ask the way}"
  "stop beside: $thing_words, on the $side":
    - "$stop_verb {next to|beside} the $thing_words {over on the|there on your|off to the} $side"
  "stop near $thing":
    - "{pull over to|park at} the {curb|kerb} {by|near} $thing"
    - "{slow down and|go ahead and} {stop|park} {by|near} $thing"
    - "{stop|park} {nearby|not far from|near to} $thing"
    - "{pull|drive} {right |}up to $thing"
    - "{navigate|proceed} to $thing"
    - "$stop_verb {near|by|close to} $thing"
    - "$stop_verb {right by|somewhere near|over by|at|around} $thing"
    - "$stop_drop {at|by|near|close to} $thing"
    - "$stop_verb where $thing is"
    - "{find|look for} $stop_space {near|by|close to} $thing"
    - "{park|stop|get me} as {close|near} as {you can|possible} to $thing"
    - "{drive|go|head|roll} {up|over} to $thing and {stop|park|wait}"
    - "{approach|make for|head for} $thing and stop{| there}"
    - "{take|bring|drive|get} {me|us} {to|over to} $thing"
    - "stop {when you get to|once we reach|on arrival at} $thing"
  "stop near $landmark":
    - "{$stop_verb|$stop_drop} outside $landmark"
    - "{end|finish} the {ride|trip|journey} at $landmark"
    - "{pick up|collect} my {friend|sister|parcel|order} {at|from|by} $landmark"
    - "drop {him|her|them|my son|the kids} off {at|by} $landmark"
    - "{make a quick stop|stop off} at $landmark"
    - "{stop|park} in the vicinity of $landmark"
  "stop near $person":
    - "{swing by|pull in} and {get|grab|pick up} $person"
    - "{take|bring} $person {along|with us|on board}"
    - "{drop me off|leave me} with $person"
    - "pick up $person"
    - "{pick $person up|go get $person|go and fetch $person|collect $person}"
    - "{stop|pull over} {for|to pick up|and pick up|to collect} $person"
    - "{give|offer} $person a {lift|ride}"
    - "let $person {get in|hop in|on board}"
    - "{stop|pull over} so {that |}$person can {get in|climb in|join us}"
    - "{$stop_verb|$stop_drop} where $person is {standing|waiting}"
  "stop near: $person_words, on the $side":
    - "{pick up|stop for} the $person_words {waiting|standing} on the $side"
  "stop near: $thing_words, on the $side":
    - "{pull over|stop|park|$stop_drop} on the $side {by|near|at} the $thing_words"
    - "stop by the $thing_words on the $side, not the one on the $opposite"
  "stop near second: $landmark_words":
    - "{skip|go past} {this|the first} $landmark_words and {stop|$stop_drop} at the next{| one}"
  "stop near first: $landmark_words":
    - "{$stop_verb|$stop_drop} at the next $landmark_words"
  "stop near $landmark, for $time":
    - "{stop|wait|park} {at|by} $landmark for $time"
  "stop behind $vehicle, for $time":
    - "{wait|park|stop} behind $vehicle for $time"
  "stop near $person then stop near $landmark":
    - "pick up $person and {take|drive} {us|them} to $landmark"
  "stop near $landmark then stop near $landmark2":
    - "drop {her|him|my friend} at $landmark and me at $landmark2"
  "stop between: $vehicle_words, and: $vehicle_words2":
    - "$stop_verb {|in }between the $vehicle_words and the $vehicle_words2"
    - "{squeeze|slot|fit|tuck} {|us }in between {the|that} $vehicle_words and {the|that} $vehicle_words2"
    - "{take|use|park in} the {gap|space|spot} between the $vehicle_words and the $vehicle_words2"
  "stop between $thing, and: $thing_words2":
    - "{$stop_verb|$stop_drop} between $thing and the $thing_words2"
    - "stop {halfway|midway|somewhere} between $thing and the $thing_words2"
  "stop between: $quoted, and: $quoted":
    - "{park|pull in|stop} between {the|those|these} two [{cars|vans|trucks|trees|cones|white cars|parked cars}]"

lasting:
  "halt":
    - "{stop|stop here|wait here|stay here|hold|pause}"
    - "{hold position|remain stopped|sit tight|don't move|hang on here|keep still}"
  "pull over *0.5":
    - "{pull over|park here|wait at the curb|stay parked}"

carry_on:
  "drive on":
    - "{don't stop|do not pull over|don't park} here{|, keep going}"
    - "don't stop {at|by} $landmark{|, just keep going}"

utterance:
  "halt":
    - "{Stop|STOP|Stop, stop, stop|Whoa, stop|Brake, brake|Brakes}!"
    - "{That's far enough|Far enough|No further}{|, stop}"
    - "{Can we|Could we|We need to|You have to|I want to} stop{| now| here| right now}"
    - "{Emergency|Full|Immediate} stop{|, please}"
    - "Would you mind {stopping|waiting}{| here| a moment}?"
    - "{Please you stop|Make stop|You stopping} {here|now}"
  "halt, for $time":
    - "{I need|I'll only be|This will take} $time, {wait here|stay put|don't move}"
    - "{Could we|Mind if we|Let's} {sit|wait|stay} here for $time?"
  "pull over":
    - "{I want|I need|I'd like} to get {out|off}{| here| now}"
    - "{Here|Anywhere here|Anywhere along here|This spot} {is fine|is good|will do}{|, thanks}"
    - "{I feel sick|I'm going to throw up|We have a flat|The engine's smoking}, {pull over|get on the shoulder}"
    - "{This is my stop|We're here|This is me}{, let me out|, I'll hop out|. You can park}"
    - "{Is there anywhere to|Can we|Where can we} park{| here| around here}?"
    - "Would you mind {pulling over|parking|letting me out}?"
    - "There's a {free space|spot}, {take it|grab it}"
  "pull over $side":
    - "There's $stop_space on the $side{. Take it|, let's use it|, grab it}"
    - "{I'll get out|Anywhere is fine|You can leave me} on the $side"
  "stop in $length":
    - "{My stop is|I get off|We should stop} in {|about }$length"
    - "{Another|Just} $length, then stop"
  "stop at junction 1":
    - "The {|next }corner {is fine|will do}{|, I'll walk from there}"
    - "{I'll get out|I'm getting off|You can leave me} at the {|next }$junction"
  "stop at the lights":
    - "{I'll jump out|I can get off|Can I hop out} at the $lights"
  "stop at the end":
    - "I live at the end of {this|the} {street|road}. {Stop|Drop me} there."
  "stop behind $vehicle":
    - "There's {$stop_space|room} behind $vehicle{, take it|. Park there|, let's use it}"
    - "Behind $vehicle {is fine|would be perfect|is a good place to park}"
    - "{Would you mind|How about} {parking|stopping|pulling in} behind $vehicle?"
    - "{We can|You should|I'd like to|Let's} park behind $vehicle"
    - "Park in front of $vehicle. {No|Sorry|Actually}, behind it."
  "stop behind: $vehicle_words":
    - "That $vehicle_words is {my brother's|ours|my friend's}. {Park|Pull up|Stop} behind it."
    - "Park behind the $vehicle_words. {My house|The office|The sea} is on the $side."
    - "{I'll get out|My bag is} on the $side. Stop behind the $vehicle_words."
  "stop behind: $vehicle_words, on the $side":
    - "{Park|Stop} behind the $vehicle_words{. It's|, the one|, it's over} on the $side"
    - "On {the|your} $side there's a $vehicle_words. {Park|Pull in} behind it."
  "stop ahead of $vehicle":
    - "{There's room|I see a space|There's a gap} in front of $vehicle, {park there|let's take it}"
    - "Just past $vehicle {is fine|will do}{|, I'll get out there}"
    - "{Would you mind|What about} parking {in front of|ahead of} $vehicle?"
    - "Park behind $vehicle. {No|Wait}, in front of it."
  "stop beside $thing":
    - "{Next to|Beside|Opposite} $thing {is fine|would be great|, please}"
    - "{Can we|Could you maybe|I'd love to} {stop|pull up} {next to|alongside} $thing?"
  "stop beside: $vehicle_words":
    - "I know the driver of that $vehicle_words. {Pull up|Stop} {next to|alongside} {it|him|her}."
    - "Stop next to the $vehicle_words. {Lovely view|Nice houses} on the $side, {by the way|eh}."
  "stop beside: $person_words":
    - "I want to {talk to|ask} that $person_words{|, quickly}. Stop {next to|beside} {him|her|them}."
  "stop near $landmark":
    - "{I'm getting out|I'll hop off|I get off|You can leave me} {at|by|near} $landmark"
    - "{By|Near|Anywhere near} $landmark {is fine|will do|works for me}"
    - "{I work|I live|My appointment is} {by|near} $landmark. {Drop me|Let me out|Stop} there."
    - "{Would you mind|How about} {dropping me off|stopping} {at|by} $landmark?"
    - "{Destination|Drop-off|Next stop}: $landmark"
  "stop near: $landmark_words":
    - "That $landmark_words is where {I get out|we're going|I need to be}"
    - "Drop me at the $landmark_words. {I grew up in that house|My old school is|The river is} on the $side."
    - "{What a sunset|Nice park|So much traffic} on the $side. Anyway, stop by the $landmark_words."
    - "Stop right by the $landmark_words, {right|all right}?"
  "stop near: $landmark_words, on the $side":
    - "{Drop me|Stop} at the $landmark_words. {It'll be|You'll see it|It's coming up} on {the|your} $side."
    - "There's a $landmark_words on the $side, {let me out|stop|pull over} {there|by it}"
  "stop near $person":
    - "{We're picking up|We need to collect|I'm here to fetch} $person"
    - "$person {needs a ride|wants a lift|is coming with us}{, stop there|, pull over|}"
    - "{Would you mind|How about} picking up $person?"
  "stop near: $person_words":
    - "That $person_words is {my friend|our passenger|with me}. {Pick them up|Stop for them|Let's give them a ride}."
  "stop near: $person_words, on the $side":
    - "The $person_words on the $side {called us|is waiting for us}. {Pick them up|Stop there}."
  "stop near: $quoted":
    - "{That's|There's|I can see} my [{brother|dad|boss|husband|son}]{|, over there}. {Pick him up|Stop by him|Pull over near him}."
    - "My [{sister|mum|wife|daughter|coworker}] is waiting {up ahead|over there}, {let's get her|pick her up}"
  "stop between: $vehicle_words, and: $vehicle_words2":
    - "There's {room|a gap|a space} between the $vehicle_words and the $vehicle_words2. {Park there|Take it}."
    - "Can we {fit|park} between the $vehicle_words and the $vehicle_words2?"
