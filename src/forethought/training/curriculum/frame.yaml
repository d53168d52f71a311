# Model-written. How often each sort of task is drawn, and the slots that all files share.

task:
  "$goal *38": ["$goal"]
  "$setting *18": ["$setting"]
  "$compound *38": ["$compound"]
  "$carry_on *3": ["$carry_on"]
  "$refusal *4": ["$refusal"]

reference:
  ": $words *22": ["the $words", "{the|that|that|this} $words"]
  ": $words *12": ["{the|that} $words $ahead"]
  "$picked_out *24": ["$picked_out"]
ahead: [ahead, up ahead, over there, up there, in front of us, in front]

picked_out:
  "$rank: $words *4": ["the $rank $words{|| you see| along here}"]
  ": $words, on the $side *3": ["{the|that} $words {on the|to the|on our|to your} $side{||| side| side of the road}"]
  ": $words, oncoming": ["the oncoming $words", "the $words coming {towards us|the other way}"]
  ": $words, behind us": ["{the|that} $words {behind us|on our tail}"]
  ": $words, not: $thing_words": ["the $words{, not| and not| rather than} the $thing_words"]
  ": $words, after: $thing_words *1.5": ["the $words {after|beyond|past|that comes after|just past} the $thing_words"]
  ": $words, before: $thing_words": ["the $words {before|just before|short of} the $thing_words"]
  ": $words, near: $thing_words *1.5": ["the $words {near|by|next to|beside} the $thing_words"]
  "$rank: $words, on the $side": ["the $rank $words on {the|our} $side"]
introduction: ["{do you |}see $it?", "look at $it", "I {mean|can see} $it"]

side: {left: [left], right: [right]}
first: [first, next, next, coming, nearest, upcoming]
nth: {"2 *5": ["{second|second|2nd}"], "3 *3": ["{third|third|3rd}"], "4": ["{fourth|4th}"], "5 *0.5": ["{fifth|5th}"]}
rank:
  "first *3": ["{first|first|1st|nearest|closest}"]
  "second *4": ["{second|second|2nd}"]
  "third *2": ["{third|third|3rd}"]
  fourth: ["{fourth|4th}"]
  "fifth *0.4": ["{fifth|5th}"]
  "sixth *0.2": [sixth]
  "last *2": ["{last|last|final|farthest}"]
junction: [crossroads, intersection, intersection, junction, junction, corner, crossing]
street: [street, turning, road, side street, turn]
lights: [lights, traffic lights, traffic light, light, signals, set of lights]

numbers:
  few: [2, 3, 4, 5, 6, 8]
  fraction: [0.5, 0.8, 1.2, 1.5, 2.5, 3.5]
  tens: [10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 70, 80, 90, 100, 120]
  hundreds: [100, 150, 200, 250, 300, 400, 500, 800, 1000, 1500]
  small: [2, 3, 4, 5, 5, 8, 10, 10, 12, 15, 20, 30]
far_number: {"$tens *2": ["$tens"], "$hundreds": ["$hundreds"]}
short_number: {"$small *5": ["$small"], "$fraction": ["$fraction"]}
speed_number: {"$tens *4": ["$tens"], "$small": ["$small"]}
metres: ["{ m|m| metres| meters| meters}"]
kmh: ["{ km/h| km/h|km/h| kph|kph| kmh| kilometres an hour| kilometers per hour}"]
mph: ["{ mph| mph|mph| miles an hour| miles per hour}"]

length:
  ": $far_number m *12": ["$far_number$metres"]
  ": $short_number m *2": ["$short_number$metres"]
  ": $far_number ft *2": ["${far_number}{ feet| ft|ft}"]
  ": $far_number yards *1.5": ["$far_number {yards|yds}"]
  ": $short_number km": ["${short_number}{ km|km| kilometres| kilometers}"]
  ": $short_number miles": ["$short_number miles"]
  ": 1 km *0.4": ["{a|one} {kilometre|kilometer}"]
  ": 1 miles *0.4": ["{a|one} mile"]
  ": 0.5 km *0.3": ["half a {kilometre|kilometer}"]
  ": 0.5 miles *0.3": ["half a mile"]
gap:
  ": $short_number m *5": ["$short_number$metres"]
  ": $tens m *5": ["$tens$metres"]
  ": $small ft *1.5": ["$small {feet|ft}"]
  ": $few car lengths *2": ["$few car lengths"]
  ": 1 car lengths *0.5": ["{a|one} car length"]
  ": 2 m *0.5": ["a couple of {metres|meters}"]
  ": 1 m *0.5": ["{a|one} {metre|meter}"]
  ": 0.5 m *0.5": ["half a {metre|meter}"]
seconds:
  ": $short_number s *10": ["$short_number {seconds|seconds|seconds|secs|sec|s}"]
  ": 2 s": ["a couple of seconds"]
time:
  "$seconds *10": ["$seconds"]
  ": $tens s *2": ["$tens seconds"]
  ": $few min *2": ["$few {minutes|minutes|mins|min}"]
  ": 1 min": ["{a|one} minute"]
  ": 2 min *0.4": ["a couple of minutes"]
  ": 0.5 min *0.4": ["half a minute"]
speed:
  ": $speed_number km/h *9": ["$speed_number$kmh"]
  ": $speed_number km/h *3": ["$speed_number"]
  ": $speed_number mph *4": ["$speed_number$mph"]
  ": $small m/s *2": ["$small {m/s|m/s|metres per second|meters a second}"]
acceleration:
  ": $fraction m/s2": ["$fraction {m/s2|m/s^2|m/s²|metres per second squared}"]
  ": 1 m/s2": ["{1|one} {m/s2|m/s^2|meter per second squared}"]
share:
  ": $small percent": ["$small{ percent|%| per cent}"]

classes:
  vehicle: {is: [vehicle], maybe: [one, thing], pronouns: [it, it, it, that one, him], asides: ["$name we saw earlier"]}
  person: {is: [person], maybe: [one, pedestrian], pronouns: [him, her, them], asides: ["$name in a hurry", "{friend|colleague}"]}
  animal: {is: [animal], maybe: [one, thing], pronouns: [it, it, him]}
  landmark: {maybe: [one, thing, place], pronouns: [it, it, that]}
  obstacle: {is: [obstacle], maybe: [one, thing], pronouns: [it, it, that]}

own_step:
  "circle $thing": ["{circle|go all the way round|drive a lap around} $thing"]
  "honk": ["{honk|sound the horn|give a toot}"]
  "nudge $side": ["{nudge|edge|shuffle} {a little |}to the $side"]
  "coast $length": ["{coast|freewheel|roll in neutral} for $length"]
  "escort $vehicle": ["{escort|ride shotgun for|accompany} $vehicle"]
