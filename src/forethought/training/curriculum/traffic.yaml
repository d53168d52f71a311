# Model-written. Passing, overtaking, following, giving way and waiting for green.

# Never picked out by side: after "overtake", "on the left" says where to pass.
slow_vehicle:
  ": $vehicle_words *8": ["{the|the|that|this} $vehicle_words{||| ahead| in front| up there}"]
  "$rank: $vehicle_words": ["the $rank $vehicle_words"]
  ": $vehicle_words, near: $landmark_words": ["the $vehicle_words {by|near} the $landmark_words"]
in_the_way: {"$slow_vehicle *4": ["$slow_vehicle"], ": $obstacle_words": ["{the|that} $obstacle_words{|| ahead| in our lane}"]}
on_foot: {"$person *3": ["$person"], "$animal": ["$animal"]}

goal:
  "pass $landmark":
    - "{carry on|continue|keep going|head on|proceed} {past|beyond} $landmark"
    - "{take|get|drive} {us|me} past $landmark"
    - "{roll|cruise|sail|go} {right|straight} {by|past} $landmark"
    - "{keep driving|carry on} until {$landmark is behind us|we're past $landmark|we have cleared $landmark}"
    - "{pass by|travel beyond|make your way past} $landmark"
    - "{don't stop at $landmark, just go past|go past $landmark without stopping}"
    - "{keep on|go on|push on} to the {far|other} side of $landmark"
    - "{continue|drive} along {here|this road} past $landmark"
  "overtake $in_the_way":
    - "{overtake|pass} $in_the_way{|| when it's safe| if you can| as soon as it's clear}"
    - "{go|get|drive|steer|swing} {around|round} $in_the_way"
    - "{get|go|slip|squeeze|nip} {past|by} $in_the_way"
    - "{bypass|manoeuvre around|maneuver past|navigate around|work your way round} $in_the_way"
    - "{pull out|move out|change lanes|switch lanes} {and|to} {pass|overtake|get around} $in_the_way"
    - "{pass|go around|overtake} $in_the_way {and|then} {get back in lane|return to this lane|tuck back in|merge back}"
    - "find a {way|gap|chance} to get {past|around} $in_the_way"
    - "{don't wait behind|don't sit behind|stop crawling behind} $in_the_way, {go around|just pass|overtake}"
    - "{skirt|detour|loop|cut} {around|round} $in_the_way"
    - "{try to|see if you can|go ahead and} {pass|get by|overtake} $in_the_way"
    - "{check your mirrors|signal|indicate} and {overtake|pull out round|pass} $in_the_way"
  "overtake $slow_vehicle":
    - "{get|pull|move} ahead of $slow_vehicle"
    - "{perform|execute|carry out|initiate} {an overtake|a passing maneuver|an overtaking manoeuvre} {of|on} $slow_vehicle"
    - "{blow|zip|whizz|shoot} {past|by} $slow_vehicle"
    - "{leave $slow_vehicle behind|put $slow_vehicle in our mirrors|get us out from behind $slow_vehicle}"
    - "use the {other|next|passing|overtaking} lane to {get past|pass|get round} $slow_vehicle"
    - "{leapfrog|move past|pull past|power past} $slow_vehicle"
    - "{speed up|accelerate} to {pass|get past|overtake} $slow_vehicle"
    - "{stop following|quit trailing} $slow_vehicle and {pass|overtake} it"
  "overtake $side $in_the_way":
    - "{overtake|pass} $in_the_way {on its|from the|via the|using the} $side{| side}"
    - "{use|take|borrow} the {$side|$side-hand} lane to {get past|overtake|pass|get around|clear} $in_the_way"
    - "{go|steer|swing|drive} $side {around|round|to get by} $in_the_way"
    - "{pull out|move over|swing out} to the $side {and|to} {pass|overtake} $in_the_way"
    - "{get past|overtake|go by} $in_the_way {in|using|by way of} the $side lane"
    - "{change|switch|move} {to|into} the $side lane to {pass|overtake|get ahead of} $in_the_way"
    - "{go|get|slip} {by|past|round} to the $side of $in_the_way"
    - "{bypass|circumvent|clear} $in_the_way {via|through} the {adjacent |}$side lane"
  "overtake $side: $vehicle_words":
    - "{overtake|pass|go around|get by} {the|that|this} $vehicle_words on the $side"
    - "{overtake|pass} the $vehicle_words {ahead|in front} on the $side{|-hand side|, not the $opposite}"
    - "{do|make} a {$side|$side-side} {overtake|pass} of the $vehicle_words"
  "overtake $side: that one":
    - "{overtake|pass|go around|get by|go round} on the $side{|| side| when it's clear}"
    - "{use|take} the {$side|$side-hand} lane to {get past|overtake|pass|get by}"
    - "{pass|overtake|get round} {him|her|it|them|this one} {on|from} the $side"
    - "{pull out|swing out|move} {to the |}$side {and|to} {overtake|pass|go around}"
    - "{execute|perform|make} {an overtake|a pass|a passing manoeuvre} {on|via} the $side{| side| lane}"
    - "{overtake|pass} on the $side and {come back in|return to our lane|then move back over}"
    - "{go|slip|nip|get} {past|by|round} {using|via|in} the {$side|$side-hand} lane"
    - "{do|make|start} a {$side|$side-hand|$side-side} {overtake|pass}"
    - "{change|move} {to|into} the $side lane {to|in order to} {overtake|pass}"
  "overtake: that one":
    - "{overtake|pass|go around|go round}{ now| when it's safe| when you get a chance| at the first opportunity}"
    - "{overtake|pass|get around|get past|get ahead of} {him|her|it|them|this one}{|| already}"
    - "{pull out and pass|make the pass|go for the overtake|begin overtaking|overtake}"
    - "{perform|execute|commence} {an overtaking manoeuvre|a passing maneuver}"
  "overtake: $quoted":
    - "{overtake|pass|get past|go around} {the|this|that} [{|slow |slower |lead }{car|vehicle|truck|van|lorry|bus}]{| ahead| in front| in front of us}"
    - "{overtake|pass|get round} {this|that} [{cyclist|slowpoke|slowcoach|learner|dawdler|guy}]"
  "overtake $slow_vehicle then overtake $slow_vehicle2 *0.5":
    - "{overtake|pass} $slow_vehicle and {then|after that} $slow_vehicle2{| too| as well}"
  "follow $vehicle":
    - "{follow|follow|go after|tail|trail|shadow} $vehicle"
    - "{stay|keep|remain|stick} behind $vehicle"
    - "{keep up|keep pace|stay|stick} with $vehicle"
    - "{get|fall in|get in line} behind $vehicle{| and follow| and stay with it}"
    - "{don't lose|don't lose sight of|keep on the tail of|stay on the heels of} $vehicle"
    - "let $vehicle {lead|lead the way|guide us|show us the way}"
    - "{follow|track|stay with} $vehicle {wherever it goes|all the way|through every turn}"
    - "{drive|travel|ride|tag along|cruise along} behind $vehicle"
    - "{use|treat|select} $vehicle as {the lead vehicle|our guide|your leader}"
    - "{go in convoy with|pursue|catch up with and follow|lock on to} $vehicle"
    - "{don't overtake|don't pass} $vehicle, {just follow|stay behind}{| it}"
    - "{tuck in|slot in|settle in} behind $vehicle and {go where it goes|follow along|keep following}"
    - "{keep|hold} $vehicle in sight and {go after it|follow}"
    - "{begin|start|continue|keep} {following|tracking|trailing} $vehicle"
    - "{take the same route as|go wherever you're led by|string along behind} $vehicle"
    - "{maintain position|hold station|platoon} behind $vehicle"
  "follow: $quoted":
    - "{follow|stay with|keep following} the [{car|vehicle|truck|van}] {ahead|in front|in front of us}"
  "follow: that one":
    - "{follow|stay behind|keep up with|don't lose|go after} {him|her|them|it}"
  "keep gap $any_gap then follow $vehicle":
    - "{follow|trail|tail} $vehicle {at a distance of|with a gap of|leaving} $any_gap"
    - "{stay|keep|sit} $any_gap behind $vehicle"
  "widen gap then follow $vehicle":
    - "follow $vehicle {from further back|but hang back|but leave more room}"
  "let by $on_foot":
    - "let $on_foot {cross|cross first|get across|go first|finish crossing|pass}"
    - "wait {for $on_foot to cross|until $on_foot has crossed|till $on_foot is across|while $on_foot crosses}"
    - "{give way|yield} to $on_foot{|| at the crossing| in the crosswalk}"
    - "{allow $on_foot|give $on_foot time|give $on_foot a chance} to {cross|get over the road|reach the other side}"
    - "{stop|hold on|pause} {so $on_foot can cross|to let $on_foot over|and let $on_foot by}"
    - "{go|continue|drive on|move off} {once|after|when} $on_foot {has crossed|is out of the way|is off the road}"
    - "don't {move|go} until $on_foot {is clear|has gone by|reaches the pavement}"
    - "{wave $on_foot across|let $on_foot have the right of way|give $on_foot priority}"
    - "{hold still|stay stopped|be patient} until $on_foot {has passed|gets to the other side|steps onto the curb}"
    - "{brake|halt|stop} and {allow $on_foot to cross|wait for $on_foot to pass}"
    - "let $on_foot {walk by|get out of the road|clear the crossing}{| before you go| and then continue}"
  "let by $vehicle":
    - "let $vehicle {pass|by|through|go first|get past|go ahead of us}"
    - "{give way|yield|give priority|cede the right of way|defer} to $vehicle"
    - "wait for $vehicle to {pass|go by|clear|come through|get out of the way}"
    - "let $vehicle {pull out|out|merge|in|back out|leave its space|join the road}"
    - "{wait|hold back|hang on} {until|till} $vehicle {has pulled out|has left|has driven off|is done reversing|has gone past}"
    - "{allow|permit} $vehicle to {overtake|pass us|merge in front|proceed first|complete its turn}"
    - "{make way|make room|move aside|get out of the way} for $vehicle"
    - "{move over|pull aside|ease off|slow down} {and let $vehicle pass|so $vehicle can get by|to let $vehicle through}"
    - "let $vehicle {cross|clear|get through} the $junction{| first| before us}"
    - "{proceed|go|carry on} {only |}{after|once} $vehicle has {passed|crossed|cleared}"
    - "{wave|let} $vehicle {in|out|on} {ahead of us|first}"
    - "{leave a gap|open a space|hold back} for $vehicle to {merge|pull out|cut in|join}"
    - "let $vehicle finish {parking|reversing|turning|its manoeuvre}"
    - "{give|grant} $vehicle {right of way|precedence|priority}"
    - "don't {go|move|pull away} {before|until} $vehicle {has passed|is through|is gone}"
  "let by: $vehicle_words, oncoming":
    - "{let the oncoming $vehicle_words through|yield to the oncoming $vehicle_words}{| first}"
    - "{wait for|give way to} the $vehicle_words coming {towards us|the other way|from the opposite direction}"
  "let by: $vehicle_words, behind us":
    - "let the $vehicle_words {behind|behind us|on our tail|coming up from behind} {pass|overtake|get by|go ahead}"
    - "{make way|make room} for the $vehicle_words {in the mirror|at our rear|approaching from behind}"
  "let by: $vehicle_words, on the $side":
    - "{give way to|yield to|wait for} the $vehicle_words {coming|crossing|approaching|pulling out} from the $side"
  "let by: that one":
    - "let {him|her|them|it} {pass|go first|cross|in|out|through|overtake}"
  "let by: $quoted":
    - "let {the|those|these} [{pedestrians|people|kids|cyclists|schoolchildren|ducks}] {cross|go first|get across}"
  "let by $vehicle then turn $side":
    - "{turn|go} $side {once|after|as soon as} $vehicle has {passed|gone by|cleared}"
  "let by: $vehicle_words, oncoming then overtake $in_the_way":
    - "{wait for|give way to} the oncoming $vehicle_words, then {go around|pass} $in_the_way"
  "wait for green":
    - "{wait|hold|hold on|hang on} for {green|the green|a green light|the green signal}"
    - "wait {for the light to change|for the lights to go green|until the signal turns green|till it's green}"
    - "{go|proceed|move off|set off|continue} {when|once|as soon as|only when} {it's green|the light changes|we get a green|the lights turn green}"
    - "{don't go|don't move|stay put|remain stationary} until {the light is green|it goes green|the signal changes}"
    - "{stop|wait} at the red {light |}and {go on green|continue when it changes}"
    - "{sit out|wait out} {the|this} red{| light| phase}"
    - "{await|stand by for} {the green phase|a green signal|the go signal}"
    - "{cross|drive through|pull away} {on green|when the signal allows|after the light changes}"
    - "let the {light|lights|signal} {turn green|change} {first|before you go}"
  "wait for green then turn $side":
    - "{turn|go|make a} $side {when the light goes green|on green|once the lights change}"

lasting:
  "follow $vehicle":
    - "{follow|tail|trail|keep following} $vehicle"
    - "{stay behind|keep up with|stick with|drive behind} $vehicle"
    - "{shadow|track|go after|remain behind} $vehicle"

utterance:
  "overtake: $vehicle_words":
    - "{This|That} $vehicle_words is {crawling|so slow|holding us up|doing about $small}. {Get past it|Go around|Overtake|Can we pass?}"
    - "{Can we|Could we|Why don't we|Any chance we can} {get past|overtake|get around} {this|that} $vehicle_words?"
    - "I'm {sick|tired} of {sitting|being stuck} behind this $vehicle_words, {pass it|get by}."
    - "The $vehicle_words {has broken down|is double-parked|isn't moving}, {you'll have to|just} go {round|around} it."
    - "The $vehicle_words ahead {should|is to|must} be {overtaken|passed}."
    - "{See|Look at} that $vehicle_words? {Overtake it|Get round it|Let's pass it}."
    - "We'll never get there behind this $vehicle_words. {Overtake|Pass him|Go round}!"
    - "{Is there room to pass|Do you mind overtaking|How about passing} the $vehicle_words?"
  "overtake $side: $vehicle_words":
    - "{Slow|There's a slow} $vehicle_words ahead. {Use the $side lane to get by|Pass on the $side|Take it on the $side}."
    - "There's room on the $side, {go around|get past} the $vehicle_words."
  "overtake $side: that one":
    - "{The $side lane is clear, so overtake there|He's too slow, pass on the $side|Overtaking on the $side, please}."
  "follow: $vehicle_words":
    - "{My sister is|Our friends are|The guide is} in {the|that} $vehicle_words. {Follow it|Stay with it|Don't lose it}."
    - "{That|The} $vehicle_words knows the way, {just stay behind it|so follow it|keep up}."
    - "{Wherever that $vehicle_words goes, we go|We're following the $vehicle_words|After that $vehicle_words}!"
    - "{See|You see} the $vehicle_words? {We go where it goes|That's who we're following}."
    - "Would you mind {following|staying behind|keeping up with} that $vehicle_words?"
  "let by: $person_words":
    - "{That|The} $person_words {wants|is waiting|is trying} to cross, {let them|so wait|give way}."
    - "The $person_words {has right of way|has priority|goes first}."
    - "{After you|Go ahead}, I'd say. Let the $person_words {cross|go first}."
  "let by: $vehicle_words":
    - "{That|The} $vehicle_words {is pulling out|wants to merge|is signalling|is backing out}, {let it|let him go|give way}."
    - "{Shall we|Maybe|We ought to} let the $vehicle_words go first."
    - "The $vehicle_words {has priority|was here first|has the right of way}{|, so wait for it}."
  "let by: $vehicle_words, behind us":
    - "{There's a|We have a} $vehicle_words {behind us|on our tail}{ in a rush|}, let it {by|pass|overtake}."
  "wait for green":
    - "{It's red|Red light|Still red}, {wait for it to change|go when it's green|hold until green}."
    - "{On green, go|Green first, then we move|When the light changes you can go}."
  "pass: $landmark_words":
    - "{It's|We need to be} {further on, |}past the $landmark_words{, keep going|, so drive by it}."
