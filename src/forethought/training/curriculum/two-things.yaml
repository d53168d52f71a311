# Model-written. Orders that ask for two things at once, so that neither is dropped, and reasons that ask for nothing.

ease: ["slow down", "ease off", "go slower", "reduce speed", "lose some speed"]
reason:
  - "so I can {ask|check|see|find out} {where|whether} the $landmark_words is{| open}"
  - "so we can {have a chat|say hello|look at the map|swap seats}"
  - "I {want|need} to {get out|make a call|stretch my legs|grab something from the $landmark_words}"
  - "{because|since|as} I am {meeting someone|expected} at the $landmark_words later"

picked_out:
  ": $words, on the $side *3": ["{the|that} $words {in|over in} {the|our} $side{| hand|-hand} lane", "the $words {up ahead|over there|parked|standing} on the $side"]
  "first: $words *3": ["{the|that} {first|very first|nearest|closest} $words", "the $words {closest|nearest} to us"]
  "last: $words *1.5": ["{the|that} {last|final} $words", "the $words at the {end|far end} of the {row|line}"]
  "$rank: $words, on the $side *2": ["{the|that} $rank $words {on|to} {the|our|your} $side"]

compound:
  "$goal then $goal2 *8": ["$goal{,|} and {then |}$goal2", "$goal, $goal2", "$goal. $goal2"]
  "$setting then $goal *6": ["$setting and $goal", "$setting, then $goal"]
  "$goal *3": ["$goal{,|} $reason"]
  "slow down then $goal *2": ["$ease and $goal"]
  "speed up then overtake $vehicle": ["{speed up|accelerate} and {pass|get past|overtake} $vehicle"]
  "slow down then follow $vehicle": ["$ease {and stay |and tuck in |}behind $vehicle"]
  "slow down then let by $vehicle": ["$ease {and|to} let $vehicle {out|in|by|merge|go first}"]
  "change lane $side then let by $vehicle": ["{shift|get|move over} {to|into} the $side lane {to|and} {let $vehicle by|give way to $vehicle}"]
  "change lane $side then follow $vehicle": ["{shift|get|move over} {to|into} the $side lane {behind|and follow|and stay behind} $vehicle"]
  "take care $person then change lane somewhere": ["$person {could|may} step out, so {change|swap} lanes"]
  "let by $vehicle then turn $side *2":
    - "{go|turn} $side, but {give way|yield} to $vehicle {first|}"
    - "{take|make} a $side {once|when|after} $vehicle {has gone|goes|is gone|leaves|drives off|is clear}"
  "let by $person then turn $side": ["wait {till|until} $person is {across|off the road|out of the way}, and {then |}{go|turn} $side"]
  "go straight then stop near $thing *2": ["{carry on|go|head} straight {over|across|through} the $junction and {stop|park|pull in} {by|near} $thing"]
  "turn $side after $thing": ["{take|make} the $side{|-hand} turn{|ing} {once|after} {we|you} {pass|have passed|go by} $thing"]
  "pass slowly $thing *3":
    - "$ease {while|when|as we are|as you're} {passing|going by|going past|driving by} $thing"
    - "$ease as {we|you} {pass|go by|drive past} $thing"
    - "$thing is coming up, $ease as we go {by|past}"
  "pass slowly $vehicle then overtake $vehicle": ["{slowly|cautiously} {overtake|go round|get around} $vehicle"]
  "keep lane then $goal": ["{stay|remain} in {this|your|our} lane and $goal"]
  "stop ahead of $thing *2": ["{park|stop|pull in} {just |right |}{after|beyond|past} $thing"]
  "pull over *2": ["{pull over|pull in|find a spot|park} $reason"]
  "drive on, until $thing": ["{head|drive|keep going|carry on} {towards|toward|up to} $thing"]
  "overtake $vehicle": ["{get|move} {ahead|in front} of $vehicle"]
