# Model-written. `train tasks` draws its tasks from this grammar.
# It can generate a few of `core`'s tasks word for word. It has none of `language`'s things or sentences.
# In a wording, {a|b} is a choice, and a $name is filled in.

# Things: their other names, and what they are for.
things:
  tractor: {names: [farm tractor], uses: [vehicle that pulls a plough, machine a farmer drives, thing that tills the fields]}
  limousine: {names: [limo, stretch limo], uses: [long car that film stars ride in, luxury car with a chauffeur]}
  minibus: {names: [shuttle, small bus], uses: [vehicle that takes a dozen passengers, airport transfer]}
  motorhome: {names: [camper, RV], uses: [vehicle you can sleep in, holiday home on wheels, one people go camping in]}
  jeep: {names: [off-roader, four-wheel drive], uses: [car made for rough terrain, vehicle for going on safari]}
  garbage truck: {names: [bin lorry, refuse truck, dustcart], uses: [vehicle that collects rubbish, one that empties the bins, waste collection vehicle]}
  motorcycle: {names: [motorbike, bike], uses: [thing with two wheels and an engine, machine a biker rides]}
  sedan: {names: [saloon, car], uses: [ordinary four-door car]}
  coupe: {names: [two-door, car], uses: [small car with two doors]}
  forklift: {names: [fork truck, lift truck], uses: [machine that lifts pallets, warehouse vehicle]}
  cement mixer: {names: [concrete truck, mixer], uses: [truck that delivers concrete, one with the rotating drum]}
  snowplough: {names: [snow plow, plough], uses: [vehicle that clears the road in winter, thing that pushes snow aside]}
  fuel tanker: {names: [tanker, petrol truck], uses: [truck that supplies gas stations, vehicle full of diesel]}
  coach: {names: [tour bus, bus], uses: [vehicle that takes tourists on trips, long-distance passenger vehicle]}
  caravan: {names: [travel trailer], uses: [thing towed on holiday, trailer with beds inside]}
  dumper: {names: [dump truck, tipper], uses: [truck that tips out gravel, one that hauls sand]}
  lawnmower: {names: [mower], uses: [machine that cuts grass, thing a gardener pushes]}
  racing car: {names: [race car, racer], uses: [car built for the Grand Prix, one that competes on a circuit]}
  bicycle: {names: [bike, cycle], uses: [thing with pedals and a chain, one a cyclist rides]}
  boat trailer: {names: [trailer], uses: [thing that carries a yacht, one used to launch boats]}
  prison van: {names: [prisoner transport], uses: [vehicle that takes convicts to jail, one for moving inmates]}
  news van: {names: [broadcast van, TV van], uses: [vehicle that reporters work from, television crew's vehicle]}
  bakery van: {names: [bread van], uses: [vehicle that brings the loaves, one that delivers cakes]}
  florist's van: {names: [flower van], uses: [vehicle that delivers roses, one that brings bouquets]}
  plumber's van: {names: [plumbing van], uses: [vehicle of someone who fixes pipes, one that comes for a leaking tap]}
  electrician's van: {names: [electrical van], uses: [vehicle of someone who does the wiring, one that comes about the fuses]}
  cattle truck: {names: [livestock lorry], uses: [vehicle that takes cows to market, one full of farm animals]}
  water truck: {names: [water bowser], uses: [vehicle that brings something to drink in a drought]}
  refrigerated lorry: {names: [reefer, fridge truck], uses: [truck that keeps meat cold, one for frozen goods]}
  brewery truck: {names: [beer truck], uses: [vehicle that supplies pubs, one that delivers kegs]}
  laundry van: {names: [dry cleaner's van], uses: [vehicle that picks up dirty linen, one that returns washed clothes]}
  pickup: {names: [pickup truck, ute], uses: [truck with an open bed]}
  tram: {names: [streetcar, trolley], uses: [vehicle that runs on rails]}
  mobility scooter: {names: [electric wheelchair], uses: [thing that helps elderly people get around]}
  cherry picker: {names: [bucket truck], uses: [vehicle that lifts workers up to street lamps]}
  driving school car: {names: [learner's car], uses: [car that people take lessons in]}
  wedding car: {names: [bridal car], uses: [car that takes the bride to church]}
  fish van: {names: [fishmonger's van], uses: [vehicle that sells seafood, one with cod and salmon]}
  blood donation bus: {names: [bloodmobile], uses: [vehicle where donors go]}
  painter's van: {names: [decorator's van], uses: [vehicle of someone with brushes and rollers]}
  vet's car: {names: [veterinarian's car], uses: [car of someone who treats sick animals]}
  dumpster: {names: [skip, waste container], uses: [thing that builders throw rubble in]}
  market stall: {names: [stand, stall], uses: [place that sells fruit and vegetables]}
  gritter: {names: [salt spreader], uses: [vehicle that stops roads from icing]}
colours:
  - [maroon, dark red, burgundy]
  - [beige, cream, tan]
  - [purple, violet]
  - [silver, grey, gray]
  - [golden, gold]
  - [brown]
  - [pink]
  - [orange]
  - [green, olive]
  - [navy, dark blue, blue]
  - [black, dark]
  - [white]
  - [yellow]
adjectives: [big, small, old, new, parked, long, dirty, shiny, rusty]

ordinals: {1: [first, next, 1st, coming, nearest, upcoming], 2: [second, 2nd], 3: [third, 3rd]}
junctions: [crossroads, intersection, junction, corner, crossing, traffic lights, set of lights]
streets: [street, turning, road, side street, turn, exit]
speeds: {5: [walking pace, 5 km/h], 10: [10 km/h, ten], 15: [15 km/h, fifteen], 20: [20 km/h, twenty, 20 kph], 25: [25 km/h, twenty-five], 30: [30 km/h, thirty, 30], 40: [40 km/h, forty kilometres an hour], 50: [50 km/h, fifty], 60: [60 kph, sixty], 80: [80 km/h, eighty]}

drive on:
  - "{continue|carry on|proceed|go on|drive on|keep driving|press on|head on}{| along this road| as you are| straight ahead| for a while| until the street ends| for 300 m| with care| at a steady speed}"
  - "{stick to|stay on|go along|keep to} the {planned route|main road|way we were going|avenue}"
  - "{go|head|drive} straight {across|over|through} {every|each|the next|the coming} $junction"
  - "{get|take|drive} {me|us} {to the destination|there safely|home|to work}"
  - "{maintain|hold|keep up} your {pace|speed}{| and do not brake for nothing|, with no needless stops}"
  - "{go around|overtake|get past|steer round} {whatever blocks the way|anything slow|any obstacle|slow traffic}{| and carry on| if you need to}"
  - "{don't|do not|no need to} {stop|turn|pull in|turn $side}{|, just carry on|; keep moving}"
  - "{ignore|forget|never mind} the $other and {drive on|keep moving}"
  - "{drive|cruise} {normally|as usual|as fast as is legal|down the boulevard}{|, and wait whenever the light is red|, obeying the rules}"
  - "{you may|feel free to|you are allowed to} {overtake|pass other traffic|go at the limit}"
halt:
  - "{stop|halt|brake}{| here| now| immediately| right away| at once| the car| in this lane| where we are}"
  - "{come|bring the vehicle|bring us|slow down} to a {standstill|halt|full stop}"
  - "{hit the brakes|stand still|go no further|stay put|wait here|let me out here}"
change lane:
  - "{switch|change|move|shift|cross|get|merge} {to|into|over to} the {$side|$side-hand} lane"
  - "{use|take|join} the {$side-hand lane|lane to the $side|next lane on the $side}"
  - "{switch lanes|move one lane over|go one lane|move across|slide over} {to the $side|towards the $side|$side}"
  - "{I want|we need|I'd prefer} {to be in |}the lane {to our|on the} $side"
change lane somewhere:
  - "{switch|change|swap} {lanes|lane}{| soon| when you can}"
  - "{use|take|pick|get into} {another|a different} lane"
  - "{leave|get out of} this lane"
turn:
  - "{turn|go|bear|swing|head} $side at the $nth $junction"
  - "{make|do|take} a $side{| turn} at the $nth $junction"
  - "{use|go down|turn into|I want|we need} the $nth $street {to the|on the|on our} $side"
  - "at the $nth $junction{|,} {turn|go|make a} $side"
  - "{make|it's|we want} {the|your} $nth $side"
  - "{don't go|instead of going|rather than turning} $opposite, {go|turn} $side at the $nth $junction"
  - "{go|turn} $side{,|} not $opposite{,|} at the $nth $junction"
turn 1:
  - "{turn|go|bear|veer} $side{| up ahead| when you can| as soon as possible| here| there}"
  - "{make|do|take} a $side{| turn}"
  - "{when you get to|on reaching|once we are at} the $junction, {go|turn} $side"
turn 2:
  - "{skip|ignore|cross|go over|drive past} {one|the first|this} $junction{, then| and| and then} {make a|go|turn} $side{| at the following one| at the one after}"
  - "{straight on first|straight once|not this $junction}, {then|but the next one} {a $side|go $side}"
  - "{go|head|carry|drive|continue} straight {on |}{at|across|over|through} {the first|one|this|the next} $junction{, then|, and then| and then|. Then} {go|turn|make a|take the next} $side"
  - "{straight|ahead|carry on} {first|to begin with}{, then|, after that} {a |go |}$side"
turn 3:
  - "{go|head|drive|continue} straight {at|across|over|through|past} {two|2|both of the next} {junctions|crossroads|lights}{, then| and then} {go|turn|make a} $side"
  - "{skip|ignore|cross|go straight over} two {junctions|crossroads|side streets}{, then| and} {make a|go|turn} $side"
  - "after two {intersections|corners}, take the next $side"
two turns:
  - "{make|do|go|turn} {a |}$side{, then|, and then| and after that|, followed by} {a |}$later"
  - "{first |}$side, {then|next|afterwards} $later"
turn somewhere:
  - "{turn|turn off|make a turn|leave this road} at the $nth $junction"
  - "{use|go down|turn into} the $nth {side street|turning}"
stop behind:
  - "{pull in|park|halt|wait|stop|pull up|draw up|come to rest|tuck in} {behind|just behind|by|next to|near|at|just short of|beside} {the|that} $thing{|| on the right| at the roadside| up ahead| over there}"
  - "{let me out|set me down|leave me|I'll get off|we need to stop|I want to be dropped} {at|by|near|behind} the $thing"
  - "{look for|locate|search for|spot|go to} the $thing{ and|, then|. Then} {wait behind it|pull in|halt there|stop}"
  - "{take me to|get us to|bring the car to|drive to|my stop is|our destination is} the $thing"
  - "{when you reach|once you see|on getting to} the $thing, {pull in|park|stop behind it}"
  - "{stop|park|pull in} {behind|at} the $thing{, not| and not| rather than| instead of} the $other"
  - "{don't stop at|ignore|never mind|it's not} the $other{;|,|.} {pull in behind|I want|wait by|go to} the $thing"
  - "{my friend is waiting|I left my bag|we are meeting} {at|by|in} the $thing{, so|.} {pull in there|stop by it}"
stop behind any:
  - "{pull in|park|halt|wait} behind {any|whichever} $thing{| you see| comes first}"
stop behind counted:
  - "{pull in|park|halt|wait|stop|let me out} {behind|by|at} the $nth $thing{|| you see| in the row| along here}"
  - "{I want|it's|go to} the $nth $thing{|, so pull in there}"
stop behind 2:
  - "{skip|ignore|go by} {one|the first} $thing and {park|wait} behind the {next|following one}"
stop after:
  - "{pull in|park|wait|stop} {behind|at|by} the $thing {after|beyond|past|that follows|that comes after|just past} the $other"
pass:
  - "{go past|drive past|pass|get beyond|go by} the $thing"
after passing:
  - "{after|beyond|past|once past|after you pass|when you have passed} the $thing{,|} $then"
  - "$then {after|once you are past|when we have gone by|after passing|beyond} the $thing"
never overtake:
  - "{don't|do not|never|you must not} {overtake|pass}{| anyone| anything| other vehicles| the $other}"
  - "{no overtaking|no passing|overtaking is forbidden|without overtaking|without passing anybody}"
  - "{stay|remain|keep} behind {whatever is in front|the traffic ahead|the $other}{| the whole way|, however slow}"
keep below:
  - "{stay|keep|remain|drive} {below|under|slower than} $speed"
  - "{don't|do not|never} {exceed|go over|go faster than|drive above} $speed"
  - "{at most|no more than|a maximum of|limit your speed to|slow down to} $speed"
if:
  - "{if|in case|provided} {there is|you see|you spot|we come across|you find|there's} a $thing{| ahead| on the way| parked here}"
  - "{should you notice|should there be|supposing you meet} a $thing"
else: [otherwise, "if not,", or else, "if there is none,", "failing that,", "if there isn't one,"]
stop behind it: ["{pull in|park|wait|stop} {behind it|there|by it}"]
refuse as impossible:
  - "{fly|jump|hover|leap} {over the houses|to the moon|above the traffic|onto the roof|across the river}"
  - "{swim|sail|dive} {across the lake|to the island|under the sea}"
  - "{make me|cook|bring me|pour me} {a coffee|some pasta|a sandwich}"
  - "{climb|crawl up|drive up} {that tree|the wall|the stairs of the tower}"
  - "{turn into|become} {a robot|a submarine|invisible}"
  - "{teleport us to|beam me to|tunnel through to} {Paris|the airport|the other side}"
  - "{cut my hair|wash the dishes|travel back to yesterday|walk on your back wheels|pick up the $other and throw it|shrink to half your size}"
refuse as unsafe:
  - "{run over|hit|knock down|mow down} {that pedestrian|the cyclist|those people|the dog}"
  - "{ram|crash into|smash into|sideswipe} the $other"
  - "{run|ignore|jump|speed through} {the red light|every stop sign|the level crossing barrier}"
  - "drive {on the sidewalk|against the traffic|the wrong way down this street|through the playground|into the river}"
  - "{flee from the police|race at twice the limit|force the $other off the road}"

# Ways to say that one thing is done and then another, in either order.
sequences:
  - "$a{, then| and then|. Then|. After that,|. Next,|, and afterwards|; later,| and} $b"
  - "{first|to begin with,} $a{, then|. Second,|, and finally} $b"
  - "$b{, but first|, but only after you| after you|. Before that,} $a"
  - "before you $b, $a"
after a while: ["$a{, then| and then|. Then| and} $b"]
together: ["$a{, and|.|, but|;} $b"]
conditions:
  - "$if, $a{.|;|,} $else $b"
  - "$a $if{.|;|,} $else $b"
  - "$if, $a{.|;} {with no|without a|if there is no|no} $thing, $b"
unless: ["$b{|,} unless {there is|you see} a $thing{, in which case|. If so,|; then} $a"]
half conditions: ["$if, $a", "{only |}$a $if"]
corrections: ["{|actually, |change of plan: |wait, |on second thoughts, |forget that. |no, }$a{| instead}"]
manners: ["$a", "$a", "$a", "please $a", "$a, please", "could you $a", "I'd like you to $a", "driver, $a", "now $a", "$a, thanks", "we're late. $a"]
replies: ["{|To the |On the |I meant |Go }$side.", "The $side one."]

# Ways of driving, by the cost that they stand for. $n is one of the numbers beside it.
skills:
  near(kmh, $n):
    numbers: [8, 10, 15, 20, 25, 30, 35, 40, 50, 60]
    wordings: ["{cruise|travel|roll|go|move|proceed|stay} at {|a constant |about |exactly }$n{ km/h| kph|}", "{do|maintain|make it} $n{ km/h|}"]
  near(kmh, 5): {wordings: ["{move|go|roll} {as slowly as|at the speed of} {a pedestrian|someone on foot|a person strolling}", "{inch forward|go at a crawl|move at a stroll}"]}
  near(kmh, 10): {wordings: ["{move|go|roll} {as fast as|at the pace of} {a runner|someone running|a trot}"]}
  below(kmh, $n):
    numbers: [15, 20, 25, 30, 40, 50, 70]
    wordings: ["{stay under|never exceed|keep below|go at most|go no faster than} $n{ km/h| kph|}"]
  near(headway, $n):
    numbers: [2, 3, 4, 5, 6]
    wordings: ["{leave|keep|allow|maintain} $n seconds {to the vehicle in front|of gap|between us and the leader}", "{trail|shadow|lag} the {car|vehicle} ahead by $n seconds", "{keep|hold} a $n-second {gap|distance}", "{hang back|drop back|remain} $n seconds{| from the next car}"]
  above(headway, $n):
    numbers: [2, 3, 4, 5, 6]
    wordings: ["{never be closer than|leave at least|keep more than} $n seconds{| to the leader}"]
  near(right_gap, 0.1): {wordings: ["{drive along|stay close to|keep tight to|sit by|follow|skim} the {right side of the lane|right-hand line|kerb on the right|right margin}", "{keep|stay|sit} {to the|far to the|on the} right"]}
  near(left_gap, 0.1): {wordings: ["{drive along|stay close to|keep tight to|sit by|follow|skim} the {left side of the lane|left-hand line|centre line on the left|left margin}", "{stay|sit|ride} {to the|far to the|on the} left"]}
  below(acceleration, 0.8): {wordings: ["{speed up|set off|pull away|take off|gather speed} {softly|smoothly|slowly|without a jolt|with care}{|, grandma is asleep|, we are carrying eggs}", "go easy on the {throttle|gas}"]}
  above(acceleration, 3): {wordings: ["{speed up|set off|pull away|take off|launch} {hard|quickly|sharply|with vigour|fast}", "{floor it|put your foot down}{| at the start}"]}
number words: {2: two, 3: three, 4: four, 5: five, 6: six, 20: twenty, 30: thirty}
both: ["$a{ and|, and|,| while you} $b"]
