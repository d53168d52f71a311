# Model-written. Ways to join, wrap and pad orders, ways to single out a thing, and steps that a user might add.

compound:
  "$goal then $goal2":
    - "$goal, and {once that's done|when that is done|having done that|after that}, $goal2"
    - "$goal. {Once you have|When you've done that|When you're done|Done that? Good}, $goal2"
    - "{start by doing this|step one|first thing}: $goal. {Step two|Second thing|Next}: $goal2"
    - "1. $goal 2. $goal2"
    - "1) $goal, 2) $goal2"
    - "$goal {->|>|--} $goal2"
    - "$goal then $goal2"
    - "$goal and {after|later|next|afterward} $goal2"
    - "$goal{,|.} {subsequently|thereafter|following that|from there}, $goal2"
    - "$goal before you $goal2"
    - "$goal first{,| and} $goal2 {second|after|last|later}"
    - "after you $goal, $goal2"
    - "{once|as soon as} you $goal, $goal2"
    - "$goal, and only then $goal2"
    - "two things: $goal, {then|and then} $goal2"
    - "$goal. Oh, and {afterwards|after that} $goal2"
    - "$goal, then I {need|want} you to $goal2"
    - "$goal. The next thing is to $goal2"
    - "$goal and finish with this: $goal2"
    - "firstly $goal, secondly $goal2"
    - "$goal, {at which point|whereupon|after which} you {can|should} $goal2"
    - "$goal2 {after|once|as soon as} you $goal"
    - "$goal2, {but|though} $goal first"
    - "$goal2. {First, though,|But before that,|Beforehand,|Wait, first} $goal"
    - "{eventually|in the end|later on} $goal2, but {for now|right now|to start with} $goal"
    - "the last thing is to $goal2; the first is to $goal"
    - "before you $goal2, {make sure you|remember to|I need you to} $goal"
  "$goal then $goal2 then $goal3":
    - "first $goal, {next|second|then} $goal2, {and finally|lastly|third} $goal3"
    - "$goal then $goal2 then $goal3"
    - "$goal. After that $goal2. {Then|Last of all,} $goal3"
    - "$goal; $goal2; $goal3"
    - "$goal2 and then $goal3, but first $goal"
    - "after you $goal, $goal2 and then $goal3"
  "$goal then $goal2 then $goal3 then $goal4 *0.4":
    - "$goal, $goal2, $goal3 and finally $goal4"
  "$setting then $goal":
    - "$goal, and {the whole way|all the while|throughout|meanwhile} $setting"
    - "$goal. {On the way|While you do|As you go|Until then}, $setting"
    - "{for this trip|from now on|at all times|for the whole ride}, $setting. {Also|Now|And} $goal"
    - "$setting while you $goal"
    - "$goal, {only|just|but please|but remember,} $setting"
    - "one rule: $setting. Now $goal"
    - "$setting and $goal"
  "$goal then $setting":
    - "$goal, {and from then on|and after that|then} $setting"
    - "{after|once} you $goal, $setting"
    - "$setting, but only after you $goal"
  "$setting then $goal then $goal2":
    - "$goal, then $goal2, and $setting {the whole time|throughout|all the way}"
    - "$setting. $goal and then $goal2"
  "$goal then $setting then $goal2":
    - "$goal, then $setting and $goal2"
  "$setting then $setting2":
    - "$setting. {Also|Plus|In addition|And another thing}, $setting2"
    - "two rules: $setting, and $setting2"
    - "$setting, {but also|and at the same time|but} $setting2"
  "$setting then $setting2 then $goal":
    - "$setting, $setting2, and $goal"
    - "$goal. Throughout, $setting and $setting2"
  "if: $thing_words then $goal":
    - "{in case|in the event that|supposing} {there's|you see} a $thing_words, $goal"
    - "if a $thing_words {shows up|appears|turns up|comes into view}, $goal"
    - "$goal, but only if {there is|you can see} a $thing_words"
    - "see a $thing_words? If so, $goal"
    - "should a $thing_words appear, $goal"
    - "$goal {provided|as long as|on condition that} there is a $thing_words"
    - "there might be a $thing_words. If there is, $goal"
  "if: $thing_words then $goal then else then $goal2":
    - "if you {see|spot|notice} a $thing_words, $goal; if you don't, $goal2"
    - "is there a $thing_words? If yes, $goal. If no, $goal2"
    - "if $thing_words then $goal else $goal2"
    - "$goal in case of a $thing_words, {otherwise|or else} $goal2"
    - "$goal2, but if {there's|you see} a $thing_words, $goal instead"
    - "if there {is no|isn't a} $thing_words, $goal2. {Otherwise|If there is}, $goal"
    - "unless you {see|find} a $thing_words, $goal2. If you do, $goal"
    - "$goal2 if you can't see a $thing_words, and $goal if you can"
    - "{normally|by default} $goal2, except if there's a $thing_words: then $goal"
    - "check for a $thing_words. If one is there, $goal, and if not, $goal2"
    - "no $thing_words? $goal2. Otherwise $goal"
  "if: $thing_words then $setting":
    - "$setting if {there's|you see} a $thing_words"
    - "if a $thing_words {appears|is around}, $setting"
  "if: $thing_words then $goal then else then drive on":
    - "{keep going|carry on|drive on} unless there's a $thing_words, in which case $goal"
    - "if you see a $thing_words, $goal, otherwise {just keep driving|carry on}"
  "if: $vehicle_words then follow: $vehicle_words then else then $goal":
    - "follow a $vehicle_words if you see one. If not, $goal"
  "if: $person_words then stop near: $person_words then else then $goal":
    - "if a $person_words is there, pick them up, otherwise $goal"
  "$lasting, for $time":
    - "for {the next |}$time, $lasting"
    - "$lasting for {about|roughly|another|the next} $time"
    - "$lasting. $time {should do|is enough}"
    - "$lasting until $time {have passed|are up}"
  "$lasting, for $time then $goal":
    - "$lasting for $time{, then| and then|. After that,} $goal"
    - "$goal, but first $lasting for $time"
  "drive on, for $length then $goal":
    - "{after|once we've done|after another} $length, $goal"
    - "{go|drive|continue|keep going} {for |another |}$length{ and then|, then} $goal"
  "drive on, for $time then $goal":
    - "{after|in} $time, $goal"
  "halt, for $time then $goal":
    - "{give it|wait|sit here for} $time before you $goal"
  "keep below $speed, for $length":
    - "for the next $length, {stay under|don't exceed} $speed"
  "keep speed $speed, for $length then $goal":
    - "{do|hold} $speed for $length, then $goal"
  "$lasting, until $landmark":
    - "$lasting {until|till} {we reach|you get to|we come to} $landmark"
    - "until {we're at|we reach} $landmark, $lasting"
  "$lasting, until $vehicle":
    - "$lasting {until|till|til} $vehicle {comes|shows up|arrives}"
  "$lasting, until $thing then $goal":
    - "$lasting until you {see|reach} $thing, {then|and then} $goal"
  "$lasting, while $thing":
    - "$lasting {while|as long as|whilst} {we're near|you are close to} $thing"
    - "{while|so long as} $thing is {nearby|close|around}, $lasting"
  "let by $person then $goal":
    - "{once|after|when} $person has crossed, $goal"
    - "$goal, but let $person cross first"
  "let by $vehicle then $goal":
    - "$goal {after|once|as soon as} $vehicle has {passed|gone by|left}"
  "wait for green then $goal":
    - "{when|once} the light {turns|goes} green, $goal"
  "$goal2":
    - "$goal. {No, sorry,|No wait,|Actually no,|Scratch that,|Cancel that.|Hmm, no,} $goal2"
    - "$goal... {or rather|I mean|correction:|make that:} $goal2"
    - "$goal. On second thought, $goal2 instead"
    - "I was going to say $goal, but $goal2 instead"
    - "{no need to|don't bother to|you don't have to} $goal, just $goal2"
    - "I {said|told you to} $goal, but {forget it|ignore that|I've changed my mind}. $goal2"
    - "$goal2 rather than $goal"
  "$goal":
    - "{never mind|forget about|don't worry about|pay no attention to} $thing, just $goal"
    - "never mind {the turn|parking|the route|what I said|the detour}, {just |}$goal"
    - "$goal. Or maybe $goal2? No, the first one"
  "$setting2":
    - "$setting. {No, actually,|Sorry, I meant|Scrap that,} $setting2"
  "turn $side":
    - "{turn|go} $opposite{.|,} {no, sorry,|I mean|oops,|wait, no,} $side"
    - "{turn|make a turn|turn off} {here|soon|up ahead}. {$side|$side, please|$side, of course|Oh, $side|It's $side}"
  "turn $side at junction $nth":
    - "{turn|turn off} at the $nth $junction. {$side|To the $side|The $side one}"
    - "take the first $side, no, the $nth"
  "turn $side at $thing":
    - "turn {at|by} $thing. {$side|$side, obviously|Go $side|I meant $side}"
  "turn $side after $thing":
    - "{turn|take the street} after $thing. {$side|On the $side|A $side turn}"
  "turn $side before $thing":
    - "turn before $thing. {$side|To the $side, sorry}"
  "turn $side at the lights":
    - "turn at the $lights. {$side|Make it $side|$side, not $opposite}"
  "turn $side at the end":
    - "turn at the end of the road. {$side|$side, I think}"
  "change lane $side":
    - "{change lanes|get out of this lane|move over a lane}. {$side|$side, please|Go $side|The one on the $side}"
  "turn $side then $goal":
    - "turn at the next $junction, then $goal. {The turn is to the $side|Turn $side, I mean}"
  "keep below $speed2":
    - "stay under $speed. {No, make it|Sorry,} $speed2"
  "stop behind $vehicle":
    - "park in front of $vehicle. {No, behind it|Sorry, I meant behind}"
  "follow $vehicle2":
    - "follow $vehicle. {No, not that,|Sorry, I meant} $vehicle2"

picked_out:
  ": $words *2":
    - "{the|that} $words {ahead of us|just ahead|right in front of us|further up|down the road|straight ahead}"
    - "{the|that} $words {right there|just there|over yonder|in the distance|coming up|up the street}"
    - "{the|that} $words {that's|that is|which is} {ahead|in front of us|up there|over there}"
    - "{the|that} $words {you can see|we're approaching|we are coming up to|I'm pointing at}"
    - "this $words here"
    - "that $words there"
  "first: $words":
    - "the {next|very first} $words"
    - "the $words {closest|nearest} to us"
    - "the {nearer|closer} $words"
  "second: $words":
    - "the $words after {the first one|this one|the nearest one}"
    - "the {second closest|second nearest} $words"
    - "$words number {two|2}"
  "third: $words":
    - "$words number {three|3}"
  "last: $words":
    - "the {furthest|very last|most distant} $words"
    - "the $words {at the end of the row|farthest from us|furthest away}"
  "$rank: $words":
    - "the $rank $words {ahead|from here|up there|we come to|in the row|in line}"
  ": $words, on the $side *1.5":
    - "{the|that} $words {on my|to my|on your|off to the|over on the|at the} $side"
    - "the $words on the {$side-hand|$side hand} side"
    - "the $words {ahead|up there|over there|just ahead} on the $side"
    - "the $words {that is|that's} {on|to} our $side"
  ": $words, on the $side":
    - "the $side-hand $words"
    - "the $words on the $side, not the one on the $opposite"
    - "the $words {in the $side lane|by the $side kerb|at the $side curb}"
  ": $words, oncoming":
    - "the $words {heading our way|coming at us|approaching from the opposite direction|in the oncoming lane|facing us}"
  ": $words, behind us":
    - "the $words {in the mirror|at our back|to our rear|right behind us|coming up behind us|back there}"
  ": $words, not: $thing_words":
    - "the $words (not the $thing_words)"
    - "the $words {instead of|as opposed to|but not} the $thing_words"
  ": $words, after: $thing_words":
    - "the $words {right after|on the far side of|just beyond|further on than} the $thing_words"
    - "the $words {once you pass|that's past} the $thing_words"
  ": $words, before: $thing_words":
    - "the $words {right before|this side of|that comes before|on the near side of} the $thing_words"
    - "the $words before {you reach|we get to} the $thing_words"
  ": $words, near: $thing_words":
    - "the $words {close to|alongside|right by|adjacent to|not far from} the $thing_words"
    - "{the|that} $words {that's|over there|up ahead} {by|next to|near} the $thing_words"
  ": $words, near: $landmark_words":
    - "the $words {outside|at} the $landmark_words"
  "$rank: $words, after: $thing_words":
    - "the $rank $words {after|past|beyond} the $thing_words"
  "$rank: $words, on the $side":
    - "the $rank $words {to your|on my|along the|ahead on the} $side"
  ": $words, on the $side, near: $thing_words":
    - "the $words on the $side{,|} {by|near|next to} the $thing_words"
  ": $words, on the $side, after: $thing_words":
    - "the $words on {the|our} $side {after|just past} the $thing_words"
  ": $words, on the $side, before: $thing_words":
    - "the $words on the $side before the $thing_words"
  "$rank: $words, oncoming *0.5":
    - "the $rank oncoming $words"

own_step:
  "flash $vehicle":
    - "{flash|blink the headlights at|give a flash to} $vehicle"
  "greet $person":
    - "{greet|say hello to|wave to} $person"
  "photograph $thing":
    - "{photograph|take a picture of|get a snap of} $thing"
  "signal $side":
    - "{signal|indicate|put the blinker on to the} $side"
  "idle $time":
    - "{idle|keep the motor running|tick over} for $time"
  "weave $length":
    - "{weave|zigzag|slalom} for $length"
  "shadow $vehicle":
    - "{drive abreast of|ride level with|keep pace alongside} $vehicle"
  "shield $vehicle":
    - "{shield|screen|give cover to} $vehicle"
  "face $thing":
    - "{face|point the nose at|aim the car towards} $thing"
  "illuminate $thing":
    - "{light up|shine the lamps on|illuminate} $thing"
  "dock $landmark":
    - "{dock at|back up to the bay of|couple up to} $landmark"
  "charge $time":
    - "{charge|plug in|top up the battery} for $time"
  "patrol $length":
    - "{patrol|do the rounds|sweep the street} for $length"
  "trundle $length":
    - "{trundle|potter|mooch} along for $length"
  "cruise $speed":
    - "{set the cruise control to|lock the speed at|engage autocruise at} $speed"
  "loop $side":
    - "{loop|go round the block|do a lap of the block} to the $side"
  "straddle $obstacle":
    - "{straddle|put a wheel either side of|centre the car over} $obstacle"
  "inspect $thing":
    - "{inspect|scan|survey} $thing"
  "lead $vehicle":
    - "{lead|guide|act as pilot for} $vehicle"
  "report $obstacle":
    - "{report|log|tell the council about} $obstacle"
  "bay $nth":
    - "{use|back into|take} the $nth {bay|parking stall}"
  "ramp $side":
    - "{take|use|go up} the {ramp|slip road} on the $side"
  "hazards":
    - "{hazards on|put the hazard lights on|switch on the four-ways}"
  "unlock":
    - "{unlock|unlock the doors|release the locks}"
  "kneel":
    - "{kneel|lower the suspension|drop the ride height}"
  "deliver $person":
    - "{deliver to|hand the parcel to|take the order to} $person"

manner:
  - "{can|would|will} you $it{?|}"
  - "{can|could} we $it?"
  - "{kindly|just|go ahead and|try to} $it"
  - "would you be so kind as to $it"
  - "do me a {favour|favor} and $it"
  - "I {need|want} you to $it"
  - "I was hoping you could $it"
  - "it would be {great|nice|helpful} if you could $it"
  - "{how about|what if} {you|we} $it?"
  - "why don't {you|we} $it?"
  - "{let's|let us} $it"
  - "{you should|we should|you'd better|we ought to} $it"
  - "{you need to|we have to|you must|we gotta} $it"
  - "{make sure you|be sure to|remember to|don't forget to} $it"
  - "{ok|okay|alright|right then|so}, $it"
  - "{hey|hi|yo|hello} {car|there|buddy}, $it"
  - "{um|uh|er|hmm}, $it"
  - "{excuse me|sorry|pardon me}, $it"
  - "{listen|look|you know what|tell you what}, $it"
  - "{car|computer|vehicle|chauffeur}: $it"
  - "{command|task|instruction|request}: $it"
  - "the vehicle {shall|is to|should} $it"
  - "you are {requested|instructed} to $it"
  - "your {job|task|next move} is to $it"
  - "I {think|guess|reckon} {you should|we can} $it"
  - "{maybe|perhaps} $it"
  - "if you don't mind, $it"
  - "{if possible|if you can|when it's safe}, $it"
  - "any chance you could $it?"
  - "is it possible to $it?"
  - "do you think you could $it"
  - "I'd {appreciate it|be grateful} if you would $it"
  - "{pls|plz} $it"
  - "please to $it"
  - "I want that you $it"
  - "you can $it now"
  - "{it's time to|the plan is to|best to} $it"
  - "be a {dear|pal} and $it"
  - "for {goodness'|heaven's} sake, $it"
  - "{I said|like I said|again}, $it"
  - "all you have to do is $it"
  - "$it, {would|will|could} you?"
  - "$it, {ok|okay|yeah|alright}?"
  - "$it {pls|thx|ty}"
  - "$it, {cheers|ta|mate|man}"
  - "$it, if {you would|you please|that's okay|it's no trouble}"
  - "$it for me"
  - "$it. {Thank you very much|Much appreciated|Thanks a lot}"
  - "$it. {Got it|Understood|Is that clear}?"
  - "$it, that's all"

chatter:
  - "what a {lovely|miserable|long} day"
  - "my $street_his {used to drive|wants to buy|just sold} a $vehicle_words"
  - "my $street_hers is turning $tens next week"
  - "I slept for $few hours"
  - "the tickets cost $tens {dollars|pounds|euros}"
  - "we {won|lost} by $few points"
  - "I live at number $hundreds"
  - "it's $small degrees outside"
  - "my phone is at $small percent"
  - "the film starts at $few"
  - "I ran $few miles this morning"
  - "I've lived here for $small years"
  - "there will be $few of us at dinner"
  - "I left my umbrella at home"
  - "you were right about the weather"
  - "I have $few stamps left"
  - "my $side knee {aches|is stiff}"
  - "I'm $side-handed"
  - "it's my turn to cook tonight"
  - "we went to the park on Sunday"
  - "I can't stop yawning"
  - "I follow {football|the news|tennis} a bit"
  - "my $street_friend passed the exam"
  - "work has been slow lately"
  - "time goes so fast"
  - "I'll be back on Monday"
  - "I'm behind on my emails"
  - "this is my $nth ride this week"
  - "first time in one of these"
  - "that was my last {mint|meeting|exam}"
  - "I saw a $animal_words on TV yesterday"
  - "I dreamt about a $vehicle_words"
  - "there used to be a $landmark_words in my village"
  - "a $person_words sold me this hat"
  - "my kid drew a $vehicle_words at school"
  - "I learned to drive in a $vehicle_words"
  - "$street_name says hello"
  - "$street_her_name is meeting me later"
  - "nice {seats|ride|car}"
  - "you drive better than my $street_his"
  - "you're doing {great|fine}"
  - "I love this {neighbourhood|neighborhood|part of town}"
  - "this city has changed so much"
  - "I'm {starving|exhausted|so excited}"
  - "good {morning|afternoon|evening}"
  - "how are you today?"
  - "hope you don't mind"
  - "sorry to be a pain"
  - "long story"
  - "don't ask why"
  - "trust me on this"
  - "I know this area"
  - "I'm new in town"
  - "I've never been here before"
  - "it's my birthday"
  - "we're on {holiday|vacation}"
  - "I have a job interview today"
  - "I just got off a $few hour flight"
  - "my $street_hers is expecting us"
  - "the kids are at school"
  - "I've got groceries to put away"
  - "my dentist moved to the $nth floor"
  - "we're in room $hundreds"
  - "the bus fare went up again"
  - "I used to take the number $small bus"
  - "parking costs a fortune these days"
  - "petrol is so expensive now"
  - "my own car is in the shop"
  - "I failed my driving test $few times"
  - "I never liked driving"
  - "yesterday the taxi took $tens minutes"
  - "last time we came by train"
  - "my old scooter only did $speed"
  - "my $street_friend can throw a ball $length"
  - "I held my breath for $seconds once"
  - "the pool is $tens metres long"
  - "I lost $few kilos"
  - "the game kicks off in $few hours"
  - "rent is up $small percent"
  - "that reminds me of home"
  - "what was I saying?"
  - "where did I put my glasses?"
  - "oh, a text from $street_name"
  - "sorry, I was on the phone"
  - "I was miles away"
  - "anyway"
  - "{haha|lol|wow|phew}"
  - "no offence"
  - "you're the best"
  - "I owe you one"
  - "five stars for you"
  - "that would make my day"
  - "it's important to me"
  - "I have my reasons"
  - "my boss insists"
  - "doctor's orders"
  - "that's what the email said"
  - "it's what we always do"
  - "the sunset is gorgeous"
  - "spring is finally here"
  - "they say it'll be sunny tomorrow"
  - "the leaves are turning"
  - "I could do with a coffee"
  - "that pizza was amazing"
  - "I skipped breakfast"
  - "this song is stuck in my head"
  - "I'm reading a book about a $animal_words"
  - "we're getting a {puppy|kitten}"
  - "my $street_his works as a bus driver"
  - "my $street_hers cycles to work"
  - "our wedding is in $few weeks"
  - "green is my favourite colour"
  - "I bought a $street_colour $street_clothes today"
  - "these shoes are new"
  - "the meeting went well"
  - "I'm off to the gym later"
  - "prices never go down"
  - "technology is amazing"
  - "my $street_friend won't believe this"
  - "it's been one of those weeks"

introduction:
  - "can you {see|make out|spot} $it?"
  - "{there's|there is|here's} $it"
  - "{notice|check out|take a look at} $it"
  - "you see $it, right?"
  - "I've {just |}{spotted|noticed} $it"
  - "{oh|hey|ah}, $it"
  - "about $it"
  - "I'm talking about $it"
  - "I'm looking at $it"
  - "have you {seen|noticed} $it?"
  - "{find|locate|look for} $it"
  - "I {recognise|recognize|know} $it"
  - "$it, see?"
  - "that's $it"
  - "is that $it?"
  - "you'll see $it"
  - "we're coming up to $it"
  - "{target|object of interest}: $it"
  - "as for $it"
  - "remember $it?"
  - "I think that's $it"
  - "it's $it I'm interested in"
  - "my $street_friend told me about $it"
  - "$street_name mentioned $it"
  - "I've been looking for $it"
  - "you can't miss $it"
  - "$it should be visible now"
  - "$it is the one I mean"
  - "$it caught my eye"
  - "got $it on camera?"
