# Model-written. Whole tasks from a passenger who is looking at a city street, and the slots that only they use.

street_colour: ["{white|white|black|black|silver|grey|gray|red|blue|green|yellow|dark|orange|brown|dark blue|light grey|beige|gold}"]
street_clothes: ["{shirt|t-shirt|jacket|coat|hoodie|top|sweater|jumper|pants|trousers|shorts|cap|hat|vest|uniform|raincoat}"]
street_looks:
  - "{in|in the|in a|with the|wearing a|wearing the} $street_colour {shirt|t-shirt|jacket|coat|hoodie|top|sweater|cap|hat|vest}"
  - "{in|with|wearing|in the|with the} $street_colour $street_clothes"
  - "{in|dressed in|wearing|all in} {white|black|red|blue|grey|green|yellow|pink|jeans}"
  - "{with|with the|carrying the|holding a} {backpack|umbrella|suitcase|briefcase|shopping bag|box|$street_colour bag|guitar|sign}"
  - "{with the stroller|with the pram|with glasses|with long hair|with the dog|on the phone|on crutches|pushing a cart|walking a dog|in the hard hat}"
street_man: ["{man|guy|guy|gentleman|dude|bloke|boy|fellow} $street_looks", "{man|guy|person} $street_looks", "{man|guy|tall man|old man|young guy|bald guy|bearded man|workman|construction worker|policeman|security guard|pedestrian}"]
street_woman: ["{woman|lady|girl} $street_looks", "{woman|lady|person} $street_looks", "{woman|lady|girl|old lady|blonde woman|young woman|elderly woman|tall girl|pedestrian}"]
street_people: ["{people|pedestrians|kids|children|two men|two women|group of people|students|workers|tourists|couple|family}"]
street_model: ["{car|car|car|car|SUV|SUV|van|truck|truck|sedan|pickup|minivan|vehicle|jeep|taxi|cab|lorry|wagon|Toyota|Honda|BMW|Ford|Audi}"]
street_car:
  - "$street_colour $street_model"
  - "$street_colour $street_model"
  - "{big|small|little|large|old|shiny} $street_colour $street_model"
  - "{|$street_colour }$street_model with {the roof rack|the ladder|tinted windows|the spare wheel|the logo|its lights on|the trailer|the dent}"
  - "{car|truck|van|taxi|SUV|bus|box truck|semi|sports car|police car|delivery van|motorcycle|scooter|cement truck|flatbed}"
street_parked: ["$street_car", "$street_car", "parked $street_model", "parked $street_colour $street_model"]
street_rider: ["{cyclist|biker|bicyclist|motorcyclist|bike rider|scooter rider}", "{man|guy|person|kid} on {the|a} {bike|bicycle|scooter|moped|motorbike|skateboard}", "cyclist {in|wearing} $street_colour"]
street_place:
  - "{bus stop|bus shelter|bank|cafe|pharmacy|hotel|church|gas station|supermarket|restaurant|school|gym|bakery|station entrance|post office}"
  - "{tree|lamp post|mailbox|bench|bike rack|trash can|gate|sign|billboard|parking meter|fence|statue|flagpole|stairway|fountain}"
  - "{$street_colour|tall|brick|glass|big} {building|house|store|shop|wall|sign|door}"
street_hazard: ["{cone|traffic cone|orange cone|barrier|barricade|road barrier|pothole|crate|box|trash bag|ladder|roadwork sign|bollard|puddle|plank}"]
street_way: ["{ahead|up ahead|over there|up there|in front of us|in front|just ahead|down the street|right there}"]
street_friend: ["{friend|friend|buddy|coworker|colleague|neighbour|neighbor|boss|roommate|cousin|client|classmate|teacher}"]
street_his: ["{brother|dad|father|husband|son|uncle|boyfriend|grandpa|nephew|mate|$street_friend|$street_friend}"]
street_hers: ["{sister|mom|mum|mother|wife|daughter|aunt|girlfriend|grandma|niece|$street_friend|$street_friend}"]
street_name: ["{Tom|Raj|Mike|Carlos|Ahmed|Ben|Kenji|Pete|Luca|Dave|Omar|Steve}"]
street_her_name: ["{Anna|Priya|Maria|Jess|Mei|Fatima|Sarah|Kate|Olga|Lucy|Nina|Emma}"]
street_errand:
  - "I {need|have|want} to {get some cash|buy milk|grab a coffee|post a letter|pick up my keys|make a call|use the restroom|drop off a parcel}"
  - "{I can walk from there|I'll walk the rest|I won't be long|my office is around here|my appointment is close by|I live round here|we've arrived|this is the address}"
street_walker: ["$street_man", "$street_woman", "{pedestrian|person|child|kid|jogger|worker}"]

the_man:
  ": $street_man *5": ["{the|the|that|that|this} $street_man"]
  ": $street_man *2": ["{the|that} $street_man {standing |}$street_way"]
  ": $street_man, on the $side *2.5": ["{the|that} $street_man {standing |}{on the|on the|to the|on our|to my|ahead on the} $side{||| side}"]
  ": $street_man, near: $street_place *0.7": ["{the|that} $street_man {standing |}{by|near|next to} the $street_place"]
a_man:
  ": $street_man *3": ["a $street_man"]
  ": $street_man, on the $side": ["a $street_man on {the|our} $side"]
the_woman:
  ": $street_woman *5": ["{the|the|that|that|this} $street_woman"]
  ": $street_woman *2": ["{the|that} $street_woman {standing |}$street_way"]
  ": $street_woman, on the $side *2.5": ["{the|that} $street_woman {standing |}{on the|on the|to the|on our|to my|ahead on the} $side{||| side}"]
  ": $street_woman, near: $street_place *0.7": ["{the|that} $street_woman {standing |}{by|near|next to} the $street_place"]
a_woman:
  ": $street_woman *3": ["a $street_woman"]
  ": $street_woman, on the $side": ["a $street_woman on {the|our} $side"]
the_people:
  ": $street_people *5": ["the $street_people"]
  ": $street_people *2": ["the $street_people $street_way"]
  ": $street_people, on the $side *2.5": ["the $street_people {on the|on the|to the|on our|to my|ahead on the} $side{||| side}"]
  ": $street_people, near: $street_place *0.7": ["the $street_people {by|near|next to} the $street_place"]
the_car:
  ": $street_car *5": ["{the|the|that|that|this} $street_car"]
  ": $street_car *2": ["{the|that} $street_car $street_way"]
  ": $street_car, on the $side *2.5": ["{the|that} $street_car {on the|on the|to the|on our|to my|ahead on the} $side{||| side}"]
  "$rank: $street_car *0.5": ["the $rank $street_car"]
  "$rank: $street_car, on the $side *0.4": ["the $rank $street_car on the $side"]
  ": $vehicle_words *2": ["{the|that} $vehicle_words"]
a_car:
  ": $street_car *3": ["a $street_car"]
  ": $street_car, on the $side": ["a $street_car on {the|our} $side"]
the_parked:
  ": $street_parked *5": ["{the|the|that|that|this} $street_parked"]
  ": $street_parked *2": ["{the|that} $street_parked {parked |}$street_way"]
  ": $street_parked, on the $side *2.5": ["{the|that} $street_parked {parked |}{on the|on the|to the|on our|to my|ahead on the} $side{||| side}"]
  "$rank: $street_parked *0.5": ["the $rank $street_parked"]
  "$rank: $street_parked, on the $side *0.4": ["the $rank $street_parked on the $side"]
  ": $street_parked, near: $street_place *0.7": ["{the|that} $street_parked {parked |}{by|near|next to} the $street_place"]
  ": $vehicle_words *2": ["{the|that} $vehicle_words"]
a_parked:
  ": $street_parked *3": ["a $street_parked"]
  ": $street_parked, on the $side": ["a $street_parked on {the|our} $side"]
the_rider:
  ": $street_rider *5": ["{the|the|that|that|this} $street_rider"]
  ": $street_rider *2": ["{the|that} $street_rider $street_way"]
  ": $street_rider, on the $side *2.5": ["{the|that} $street_rider {on the|on the|to the|on our|to my|ahead on the} $side{||| side}"]
a_rider:
  ": $street_rider *3": ["a $street_rider"]
  ": $street_rider, on the $side": ["a $street_rider on {the|our} $side"]
the_place:
  ": $street_place *5": ["{the|the|that|that|this} $street_place"]
  ": $street_place *2": ["{the|that} $street_place $street_way"]
  ": $street_place, on the $side *2.5": ["{the|that} $street_place {on the|on the|to the|on our|to my|ahead on the} $side{||| side}"]
  ": $landmark_words *2": ["{the|that} $landmark_words"]
a_place:
  ": $street_place *3": ["a $street_place"]
  ": $street_place, on the $side": ["a $street_place on {the|our} $side"]
the_hazard:
  ": $street_hazard *5": ["the $street_hazard"]
  ": $street_hazard *2": ["the $street_hazard $street_way"]
  ": $street_hazard, on the $side *2.5": ["the $street_hazard {on the|on the|to the|on our|to my|ahead on the} $side{||| side}"]
  ": $obstacle_words *2": ["{the|that} $obstacle_words"]
a_hazard:
  ": $street_hazard *3": ["a $street_hazard"]
  ": $street_hazard, on the $side": ["a $street_hazard on {the|our} $side"]
the_walker:
  ": $street_walker *5": ["{the|the|that|that|this} $street_walker"]
  ": $street_walker *2": ["{the|that} $street_walker {standing |}$street_way"]
  ": $street_walker, on the $side *2.5": ["{the|that} $street_walker {standing |}{on the|on the|to the|on our|to my|ahead on the} $side{||| side}"]
  ": $street_walker, near: $street_place *0.7": ["{the|that} $street_walker {standing |}{by|near|next to} the $street_place"]
  ": $person_words *2": ["{the|that} $person_words"]
a_walker:
  ": $street_walker *3": ["a $street_walker"]
  ": $street_walker, on the $side": ["a $street_walker on {the|our} $side"]

utterance:
  "stop near $the_man":
    - "$the_man is my $street_his. Pick him up."
    - "That's my $street_his, $the_man. {Pull over|Stop} {by|near} him so he can get in."
    - "I think I see $street_name! He's $the_man. Let's give him a {ride|lift}."
    - "See $the_man? I owe him money. Stop near him."
    - "I want to talk to $the_man, {please stop|pull over} close to him"
    - "My $street_his is waiting for me. He is $the_man. Drop me off where he is."
    - "oh wait $the_man looks like $street_name can we stop by him a sec"
    - "We're lost. Maybe $the_man knows the way, pull up to him."
    - "$the_man ordered this ride. Collect him please."
    - "I have a package for $the_man. Bring me to him."
    - "Is that $street_name? Yes it is, $the_man! Stop by him."
    - "$the_man need a ride, you stop for he"
    - "Ignore $the_car. It's $the_man we're picking up."
    - "Pick up $the_man, he's been standing by himself for $small minutes."
    - "We have one more passenger, $the_man. Let him hop in."
    - "$the_man dropped his wallet. Stop near him so I can tell him."
    - "I'm meeting $the_man for lunch so let me out near him"
    - "Park close to where $the_man is standing. He's coming with us."
  "stop near $a_man":
    - "There is $a_man waving at us, {go get him|stop for him|pull up by him}"
  "stop near $the_woman":
    - "$the_woman is my $street_hers. {Pick her up|Let's pick her up|Stop and get her}."
    - "There's my $street_hers, $the_woman. Pull over for her."
    - "Hey, I know $the_woman! Stop near her, I want to say hi."
    - "$street_her_name said she'd wait outside. She must be $the_woman. Go and fetch her."
    - "It's starting to rain and $the_woman has a long walk home, let's offer her a lift"
    - "I promised $the_woman a ride home. Stop wherever she is."
    - "$the_woman looks lost. Pull up near her and I'll ask if she needs help."
    - "my $street_hers is $the_woman please to stop near of her"
    - "That's not my $street_hers in $the_car, she's $the_woman. Pick her up."
    - "Get me as close as you can to $the_woman, I have her keys."
    - "$the_woman is flagging us down. Stop for her."
    - "We're carpooling with $the_woman today, so don't forget to pick her up."
    - "I need a word with $the_woman. Drop me there."
    - "Look, $the_woman! That's $street_her_name. Let her in."
  "stop near $a_woman":
    - "Can you see $a_woman? That's who I'm meeting. Let me off by her."
  "stop near $the_people":
    - "$the_people are with me. Pick them up."
    - "I'm joining $the_people, so drop me off by them."
    - "What are $the_people looking at? Stop near them, I'm curious."
    - "We've room for $the_people. Pull over where they're standing."
  "stop near $the_parked":
    - "$the_parked belongs to my $street_friend. Drop me off {by|near} it."
    - "I left my phone in $the_parked. Take me to it."
    - "That's my car, $the_parked. Let me out there."
    - "Find a spot near $the_parked. $street_errand."
    - "$street_errand. Park somewhere around $the_parked."
    - "My $street_friend is unloading $the_parked and I said I'd help, stop close to it"
    - "Someone is selling $the_parked. Stop by it so I can read the number."
    - "Get a parking place not far from $the_parked, that's where the entrance is."
    - "I'm switching to $the_parked for the rest of the trip. Leave me at it."
    - "My $street_friend texted that he's waiting by $the_parked, so that's where you should stop."
    - "Is there a space close to $the_parked? I'd like to park there."
  "stop near $a_parked":
    - "I see $a_parked. My $street_friend should be in it. Pull up near there."
  "stop near $the_place":
    - "$street_errand, so drop me at $the_place."
    - "See $the_place? That's where I get off."
    - "My $street_friend is waiting at $the_place. Pick {him|her} up there."
    - "I'm meeting $street_name by $the_place, you can leave me there"
    - "We're here! Anywhere near $the_place is fine."
    - "I thought it was further, but it's $the_place. Stop there."
    - "$the_car is taking my usual spot. Just park by $the_place."
    - "The kids get out at $the_place. Thanks."
    - "i work at $the_place drop me there pls"
    - "It's pouring, so get me as near to $the_place as possible."
    - "My $street_hers lives by $the_place and that's where we're going."
  "stop near $a_place":
    - "There should be $a_place soon. Let me out when we get to it."
  "stop near: $quoted":
    - "That's my [$street_his]! Pick him up."
    - "My [$street_hers] is over there, stop for her."
    - "Oh look, it's [$street_name]. Let's give him a ride."
    - "[$street_her_name] is waiting for us. Go pick her up."
    - "I can see my [$street_friend] now, drop me off near them"
    - "We have to collect [$street_her_name] before the party."
  "stop beside $the_man":
    - "Pull up next to $the_man. I want to ask him something."
    - "$the_man is my $street_his, stop beside him."
    - "I think $the_man was in my class. Stop alongside him so I can check."
    - "stop next to $the_man he is my $street_friend and he need to get in"
    - "Not $the_car, I mean $the_man. Park next to him."
    - "$street_name is $the_man. Pull up right beside him and I'll surprise him."
    - "I'll ask $the_man for directions if you stop next to him."
    - "Do you see $the_man? Stop across from him."
  "stop beside $a_man":
    - "There's $a_man. Come to a stop level with him, he has my tickets."
  "stop beside $the_woman":
    - "$the_woman has my coffee. Stop right next to her."
    - "I haven't seen $street_her_name in years and there she is, $the_woman! Pull up beside her."
    - "My $street_hers can't walk far. She's $the_woman, so stop alongside her."
    - "Draw level with $the_woman and stop, I have to hand her this."
    - "Is $the_woman crying? Pull over next to her."
    - "Park opposite $the_woman, she'll come over to us."
  "stop beside $the_parked":
    - "There's a free space next to $the_parked. Take it."
    - "$the_parked is my $street_his's. Park beside it."
    - "I want a better look at $the_parked, so pull up alongside."
    - "Park next to $the_parked, I have to move some boxes into it."
    - "See $the_parked? The spot beside it is ours."
    - "I know the driver of $the_parked. Stop next to him so we can chat."
    - "My battery's flat in $the_parked. Pull up side by side with it."
    - "we can parking next to $the_parked it have shade there"
    - "Never mind $the_place. Park right next to $the_parked."
    - "$street_errand. Across from $the_parked would be perfect."
    - "Wow, I love $the_parked! Stop beside it, I want a photo."
    - "$the_parked seems to have broken down. Let's stop next to it and offer help."
    - "Put us in the bay adjacent to $the_parked. $street_errand."
    - "I think I dropped my keys under $the_parked yesterday, could you stop next to it"
    - "The spot next to $the_parked is reserved for me."
  "stop beside $the_place":
    - "$street_errand. Pull in next to $the_place."
    - "The door is across the street from $the_place, so stop across from that."
    - "My bags are heavy. Park right beside $the_place."
  "stop beside $a_place":
    - "There's $a_place coming up, stop alongside it."
  "stop behind $the_parked":
    - "There's room behind $the_parked. Park there."
    - "$street_errand. Pull in behind $the_parked."
    - "$the_parked is my $street_friend's, so park behind it."
    - "Do you see $the_parked? Get in behind it and park."
    - "I'm helping unload $the_parked. Stop at the back of it."
    - "Park behind $the_parked, I don't want $street_name to see us."
    - "Looks like a space just before $the_parked, grab it"
    - "We are early. Let's wait behind $the_parked."
    - "That's my $street_his in $the_parked. Pull up behind him."
    - "My $street_hers is sitting in $the_parked. Stop behind her and I'll jump out."
    - "please parking behind of $the_parked i go out there"
    - "Don't block $the_place. Park behind $the_parked instead."
    - "$the_car took our place, so use the one behind $the_parked."
    - "The line starts at $the_parked. Stop behind it."
    - "Parallel park to the rear of $the_parked. My dentist is in that building."
    - "Finally a spot! Behind $the_parked, see it?"
    - "Oh this is the street, and there's $the_parked, just park behind that one and we're done"
    - "I need to read the plate on $the_parked. Stop right behind it."
    - "$the_parked isn't going anywhere. Park up behind it and let me out."
    - "$the_parked just parked and there's still room at its back. Put us there."
    - "You can leave the car behind $the_parked while I run into the shop."
    - "It would be good to park behind $the_parked because it gives some shade."
  "stop behind $a_parked":
    - "I see $a_parked, drop me off just short of it."
  "stop behind $the_hazard":
    - "The road's closed at $the_hazard. Stop before it."
    - "We can't go any further than $the_hazard, so pull up just before."
  "stop behind $a_hazard":
    - "I see $a_hazard. Stop short of it, I'll get out and look."
  "stop behind $the_place":
    - "Stop before you reach $the_place. I don't want to be seen arriving."
    - "$street_errand, so let me out just before $the_place."
    - "There's no stopping past $the_place. Pull in before it."
  "stop behind $the_walker":
    - "Stop before we get to $the_walker. $street_errand."
    - "I want to surprise $the_walker, so pull up behind them."
  "stop ahead of $the_parked":
    - "There's a gap in front of $the_parked. Park in it."
    - "$the_parked is my $street_friend's. Pull in ahead of it."
    - "$street_errand. Stop just past $the_parked."
    - "No room behind $the_parked, so park in front of it."
    - "We're going to tow $the_parked. Stop in front of it."
    - "See $the_parked? Go just beyond it and park."
    - "My $street_his is in $the_parked, park in front of him so he sees us"
    - "take the spot right after $the_parked its closer to the door"
    - "Park in front of $the_parked. $the_man will meet us there."
    - "I'd like to get out in front of $the_parked, the pavement is wider there."
    - "$the_parked needs a jump start. Pull up ahead of it."
    - "$the_parked won't mind if we park in front of it for a bit."
  "stop ahead of $the_walker":
    - "Pull over just past $the_walker, I'll walk back."
    - "$the_walker is coming with us. Stop a little ahead of them."
    - "Stop in front of $the_walker. I think we've met."
  "stop ahead of $the_place":
    - "My door is just past $the_place. Stop there."
    - "$street_errand, park in front of $the_place"
    - "You see $the_place? Let me out just after it."
  "stop between $the_parked, and $the_parked2":
    - "There's a space between $the_parked and $the_parked2. Think we fit? Park there."
    - "$street_errand. Squeeze in between $the_parked and $the_parked2."
    - "Park in the gap between $the_parked and $the_parked2 before someone else does."
  "stop between $the_place, and $the_parked":
    - "My door is between $the_place and $the_parked, so stop between them."
  "follow $the_car":
    - "My $street_friend is driving $the_car. Follow {him|her|it}."
    - "$the_car knows the way, so stay behind it."
    - "Follow $the_car. We're going to the same party."
    - "See $the_car? That's my $street_his. Don't lose him."
    - "I don't know the address but my $street_hers does, she's in $the_car, just go after her"
    - "Our luggage is in $the_car. Keep up with it."
    - "That's $street_name in $the_car! Tail him."
    - "I wonder where $the_car is going. Let's follow and find out."
    - "Forget $the_car2, it's $the_car I want you to follow."
    - "$the_car2 is parked, but $the_car is our guide. Follow that one."
    - "you follow $the_car ok, is my family inside"
    - "The rest of the team is in $the_car, so wherever it goes, we go."
    - "I left my bag in $the_car! Go after it!"
    - "My $street_hers said to follow her. She drives $the_car."
    - "We're in a convoy with $the_car. Stick with it."
    - "$the_car is leading us to the hotel, please keep behind it"
    - "I think $the_car is my $street_friend's. Trail it and see."
    - "The estate agent is in $the_car and he'll show us the house. Drive behind him."
    - "Catch up with $the_car and follow it, those are my kids."
    - "No need for the map. Just let $the_car lead the way."
    - "Hey that's $the_car from this morning, follow it will you"
    - "Fall in behind $the_car. It's heading where we are."
    - "$the_car has my furniture in it and I want to keep it in sight. Follow along."
    - "The driver of $the_car waved at us to come along. Go with him."
    - "Get in the same lane as $the_car and follow it."
    - "I like the pace of $the_car. Stay behind it."
    - "We should be following $the_car, it's the tour guide's."
    - "That is $the_car my $street_his rented, keep behind him and don't lose sight"
  "follow $a_car":
    - "There's $a_car. Get behind it and stay there."
  "follow $the_rider":
    - "$the_rider is my $street_friend. Follow them."
    - "$the_rider offered to show us the way, so stay behind."
    - "Keep following $the_rider, I think we're going to the same place."
  "follow: $quoted":
    - "My [$street_his] is just ahead of us. Follow him."
    - "That's [$street_her_name] driving up there, go after her."
    - "[$street_name] knows a shortcut. Stay behind him."
  "follow $the_car, for $length":
    - "$the_car is going our way. Follow it for $length."
    - "Stay behind $the_car for the next $length, it's my $street_friend."
  "follow $the_car, until $the_place":
    - "My $street_his is in $the_car. Follow him as far as $the_place."
    - "Stick with $the_car till we reach $the_place, I know the way from there."
  "follow $the_car, for $time":
    - "I'm curious about $the_car. Tail it for $time."
  "keep gap $gap then follow $the_car":
    - "Follow $the_car but stay $gap back, I don't want him to notice."
    - "That's my $street_hers in $the_car. Follow her at a distance of $gap."
  "never overtake then follow $the_car":
    - "$the_car is showing us the way. Follow it, and no overtaking anyone."
  "turn $side at $the_parked":
    - "Turn $side where $the_parked is. It's a shortcut."
    - "See $the_parked? Take a $side there."
    - "My street is the one by $the_parked. Go $side into it."
    - "The car park is on the $side, by $the_parked. Turn in there."
    - "we need turn $side at $the_parked, my house is that way"
    - "I remember now, it's $side at $the_parked."
    - "Don't mind $the_walker. Just hang a $side at $the_parked."
    - "Where $the_parked is parked there's an alley on the $side. Go in there."
  "turn $side at $a_parked":
    - "There's $a_parked at the corner, make a $side at that corner."
  "turn $side at $the_place":
    - "The hotel is down the road by $the_place. Turn $side there."
    - "When we get to $the_place go $side, I want to avoid the highway."
    - "My $street_hers told me to take a $side at $the_place, so let's do that."
    - "Oh, I recognise $the_place! $side there."
    - "Pull into the driveway on the $side by $the_place. That's my place."
  "turn $side at $a_place":
    - "You'll see $a_place. That's where we turn $side."
  "turn $side at $the_walker":
    - "Turn $side where $the_walker is standing."
    - "$the_walker is right on our corner. Make a $side there."
    - "See $the_walker? Our street is there, on the $side. Turn into it."
  "turn $side before $the_parked":
    - "Our turn is just before $the_parked. Go $side."
    - "$the_parked is blocking the road further on, so turn $side before it."
    - "Take the $side before you get to $the_parked, it's quicker."
    - "I don't want to get stuck at $the_parked. Make a $side before reaching it."
  "turn $side before $the_place":
    - "If we reach $the_place we've gone too far. Turn $side before it."
    - "There's a little street on the $side before $the_place. Take that."
    - "Go $side just short of $the_place, my gym is down there."
  "turn $side before $the_hazard":
    - "The street is shut at $the_hazard. Turn $side before that."
  "turn $side before $a_hazard":
    - "There's $a_hazard further up, so take the last $side before it."
  "turn $side after $the_parked":
    - "Turn $side after $the_parked. My $street_friend lives down there."
    - "See $the_parked? Take the first $side past it."
    - "The entrance is hidden beyond $the_parked. Turn $side just after it."
    - "after $the_parked you go $side, there is my work"
    - "I believe it's the $side that comes after $the_parked. Let's try it."
  "turn $side after $a_parked":
    - "There's $a_parked and right after it a side street, go $side into that."
  "turn $side after $the_place":
    - "We're nearly there. It's the next $side after $the_place."
    - "$street_errand, so go $side after $the_place."
  "turn $side after $a_place":
    - "You'll pass $a_place. Take the $side straight after it."
  "turn $side after $the_walker":
    - "Make a $side just past $the_walker, that's my road."
    - "$the_walker is standing before our turn. Go $side after them."
  "turn somewhere at $the_parked":
    - "Turn in where $the_parked is. That's our lot."
    - "Take the street by $the_parked, it's a shortcut."
  "turn somewhere at $the_place":
    - "I think we turn at $the_place. Yes, turn there."
    - "Go into the driveway by $the_place, $street_name lives there."
  "turn somewhere after $the_parked":
    - "Our road is just past $the_parked. Turn into it."
  "turn somewhere before $the_place":
    - "Turn off before $the_place, there's always a jam there."
  "turn as $the_car":
    - "$the_car seems to know a way round. Turn where it turns."
    - "See which way $the_car goes at the junction and do the same."
    - "I'm not sure if it's left or right. Take the same turn as $the_car."
    - "$the_car is about to turn. Make the same turn."
    - "That's my $street_his in $the_car, so at the corner go whichever way he does."
  "let by $the_car then turn $side":
    - "Wait for $the_car to pass, then turn $side."
    - "$the_car has the right of way. Turn $side once it's gone."
    - "After $the_car goes by, make a $side."
    - "We need to go $side, but let $the_car through first."
    - "Turn $side as soon as $the_car has cleared the intersection."
    - "Don't cut off $the_car! Let it go and then turn $side."
    - "let $the_car to pass and after we go $side"
    - "Give way to $the_car before you turn $side, he was here first."
    - "Our street's on the $side. Turn when $the_car is out of the way."
    - "It looks like $the_car isn't stopping, so hold on until it's past and then go $side."
    - "When $the_car has driven off you can turn $side."
  "let by $a_car then turn $side":
    - "There's $a_car coming. When it has passed, take the $side."
  "let by $the_walker then turn $side":
    - "$the_walker is crossing. Turn $side after they're over."
    - "Once $the_walker has crossed, go $side."
    - "We turn $side here, but wait for $the_walker to get across."
    - "Let $the_walker reach the other side, then take the $side. No rush."
  "let by $the_rider then turn $side":
    - "$the_rider is coming up. Let them pass before turning $side."
    - "Yield to $the_rider, and after that make your $side."
  "let by $the_car then turn back":
    - "We're going the wrong way. Let $the_car pass and make a U-turn."
    - "Once $the_car has gone by, turn around. I forgot my wallet."
  "let by $the_car then change lane $side":
    - "$the_car is coming up fast. Move to the $side lane after it passes."
    - "We need the $side lane, but let $the_car go by first."
    - "When $the_car has passed us, merge $side."
  "let by $the_parked then pull over":
    - "$the_parked is leaving. Wait for it to go, then park."
    - "Let $the_parked pull out and then we can park."
  "let by $the_walker then pull over":
    - "Wait until $the_walker has crossed and then pull over. $street_errand."
  "let by $the_walker then stop behind $the_parked":
    - "After $the_walker crosses, park behind $the_parked."
  "let by $the_car then follow $the_car":
    - "That's my $street_his in $the_car. Let him pass and then follow him."
    - "Let $the_car go first, and follow it. It knows the way."
  "let by $the_man":
    - "$the_man wants to cross. Let him."
    - "Wait for $the_man to get across the street."
    - "$the_man is in the crosswalk. Don't move until he's over."
    - "Stop and let $the_man cross, he's been waiting ages."
    - "Be nice and give way to $the_man. We have time."
    - "Hold on, $the_man is crossing. Go when he's done."
  "let by $a_man":
    - "There's $a_man stepping off the curb, let him go first."
  "let by $the_woman":
    - "$the_woman is trying to cross the road. Wait for her."
    - "Let $the_woman cross before you carry on."
    - "I think $the_woman has priority here, so yield to her."
    - "$the_woman is halfway across. Let her finish."
    - "wait $the_woman she want cross the street"
    - "Don't worry about $the_car, just let $the_woman walk over first."
  "let by $the_people":
    - "$the_people are about to cross. Let them go."
    - "Wait till $the_people are safely on the other side."
    - "We can continue after $the_people have crossed."
    - "It's a zebra crossing and $the_people are waiting, give way to them."
  "let by $the_car":
    - "$the_car wants to merge. Let it in."
    - "$the_car is trying to get out of that driveway, let him out."
    - "The street is too narrow for both of us. Let $the_car through."
    - "$the_car got here first, so it goes first."
    - "Looks like $the_car is in a hurry. Let it pass."
    - "$the_car is backing out. Wait until it has left."
    - "Make room for $the_car to get by, I hate being tailgated."
    - "$the_car has been signalling for ages, allow it to go ahead of us"
    - "Hang on till $the_car has finished turning."
  "let by $the_rider":
    - "Here comes $the_rider. Let them by."
    - "$the_rider has right of way, wait for them to pass."
  "let by $animal":
    - "Aww, look at $animal. Wait for it to cross."
  "turn back then follow $the_car":
    - "That was my $street_his in $the_car! Turn around and follow him."
    - "Make a U-turn and go after $the_car. It has my suitcase."
    - "$the_car is the one we should be following. Turn round and get behind it."
    - "We missed $the_car, do a u turn and follow it"
    - "Flip a U-ey and tail $the_car, I think that's $street_name."
    - "I want to follow $the_car, so you'll have to turn around first."
    - "My $street_hers just drove off in $the_car. Double back and stay with her."
  "turn back then stop behind $the_parked":
    - "We overshot. Turn around and park behind $the_parked."
    - "There's a space behind $the_parked. Make a U-turn and take it."
    - "Do a U-turn, then pull in behind $the_parked. $street_errand."
  "turn back then stop near $the_walker":
    - "We just passed $the_walker, that's my $street_friend! Turn around and pick them up."
    - "Make a U-turn and stop by $the_walker. I was meant to collect them."
  "turn back then stop near $the_place":
    - "Oops, I wanted $the_place. Turn round and drop me there."
    - "u turn please and stop at $the_place i forgot something"
  "turn back then stop beside $the_parked":
    - "Swing around and park next to $the_parked, it's my $street_friend's."
  "turn back then stop ahead of $the_parked":
    - "Wrong side of the street. U-turn and park in front of $the_parked."
  "turn back then pull over":
    - "We've gone past it. Turn around and park."
    - "Make a U-turn and let me out. $street_errand."
  "turn back":
    - "I left the stove on! Turn around."
    - "$the_car is blocking the whole street. Let's go back the way we came."
    - "This isn't right, I've never seen $the_place before. Make a U-turn."
    - "My $street_friend just cancelled, so turn the car round."
    - "It's a dead end past $the_hazard. We'd better do a U-turn."
  "pass $the_place then turn back":
    - "Go past $the_place and then make a U-turn, there's more room there."
    - "We're heading the wrong way. Turn around after $the_place."
  "turn $side then stop behind $the_parked":
    - "Turn $side and park behind $the_parked. That's my building."
    - "$the_parked is just round the corner. Go $side and pull in behind it."
    - "Take the next $side, there'll be a spot behind $the_parked, park there."
  "turn $side then stop near $the_man":
    - "My $street_his is round the corner. Turn $side and pick him up, he's $the_man."
    - "Go $side here and stop by $the_man. He has my keys."
  "turn $side then stop near $the_place":
    - "$street_errand. Make a $side and drop me at $the_place."
    - "After turning $side you'll see $the_place. Stop there."
  "turn $side then stop beside $the_parked":
    - "Take a $side, then park next to $the_parked. We're visiting $street_name."
    - "turn $side and after you stop beside $the_parked thank you"
  "turn $side then stop ahead of $the_parked":
    - "It's the street on the $side. Turn in and park in front of $the_parked."
  "turn $side then pull over":
    - "No parking here because of $the_parked. Turn $side and find a spot."
    - "Go $side and let me out. $street_errand."
  "turn $side at $the_place then pull over":
    - "Turn $side at $the_place and park. I'll walk from there."
  "turn $side after $the_parked then stop near $the_walker":
    - "Take the $side after $the_parked and pick up $the_walker."
  "turn $side then follow $the_car":
    - "Turn $side and then follow $the_car. It's my $street_friend."
    - "$the_car went $side. Turn $side too and stay behind it."
    - "Quick, take a $side and go after $the_car!"
  "turn $side":
    - "$the_car is blocking the way ahead, so turn $side."
    - "There's a jam up there. Let's take the next $side."
    - "I don't want to sit behind $the_car all day. Go $side here."
    - "My $street_hers lives down the next street on the $side. Turn into it."
    - "The map says $opposite but I know better. Turn $side."
    - "$the_car is going $opposite, but we want to go $side."
    - "I changed my mind about the shops, make a $side at the corner and we'll go home"
    - "$the_walker says the museum is to the $side. Turn that way."
  "turn $side at junction $nth":
    - "My school is down the $nth street on the $side. Take it."
    - "Don't copy $the_car. We want the $nth $side."
    - "I've been here before, it's the $nth turning, go $side there."
  "turn $side at the lights":
    - "$the_car is going straight, but we go $side at the lights."
    - "See the traffic light? Make a $side there, it's faster."
  "turn $side at the end":
    - "This road ends at a T. Go $side there, my flat's just along."
    - "Keep on to the end of the street and turn $side. $street_errand."
  "turn $side in $length":
    - "My phone says it's $length to our turn. Go $side there."
    - "Nearly home! Turn $side in $length."
  "change lane $side then follow $the_car":
    - "Move to the $side lane and follow $the_car. That's my $street_friend."
    - "$the_car is going our way. Change to the $side lane and get behind it."
    - "I want to follow $the_car, so switch into the $side lane and stay with it."
    - "My $street_his is in $the_car. Merge $side and tail him."
    - "go in $side lane and follow $the_car he know the road"
    - "Get over one lane to the $side and keep behind $the_car."
  "change lane somewhere then follow $the_car":
    - "Change lanes and follow $the_car, it's moving better."
    - "That's $street_name in $the_car. Switch lanes and stay behind him."
  "change lane $side":
    - "$the_car is so slow. Move to the $side lane."
    - "$the_parked is blocking our lane, so get into the $side one."
    - "There's $a_hazard in this lane. Change to the $side lane to avoid it."
    - "$the_car wants to pull out. Move over to the $side lane to give it room."
    - "Switch to the $side lane so $the_car can merge."
    - "I can't see anything behind $the_car. Take the $side lane."
    - "Our exit is coming up, you should be in the $side lane."
    - "$the_car stinks of diesel, change lane to the $side please"
    - "This lane ends soon. Merge $side."
    - "$the_rider is in our lane, so let's use the one on the $side."
    - "$the_car is about to stop and we'll be stuck. Go one lane $side."
    - "They're digging up the $opposite lane. Get in the $side lane."
    - "I don't like driving behind $the_car, its load looks loose. Shift a lane to the $side."
    - "The $side lane is empty, why are we behind $the_car? Move over there."
    - "It seems $the_car is turning $opposite, so take the $side lane and we won't have to wait."
    - "We're in the wrong lane. Get into the one on the $side."
  "change lane somewhere":
    - "I'm tired of staring at $the_car. Change lanes."
    - "$the_parked is stopped in our lane. Use another one."
    - "Switch lanes, $the_car is trying to get out."
    - "There's $a_hazard coming up so we need a different lane."
  "change lane $side then turn $side":
    - "Get in the $side lane, then turn $side. I know a back way."
    - "$the_car is holding us up. Move to the $side lane and take the next $side."
  "change lane $side then stop behind $the_parked":
    - "Move into the $side lane and stop behind $the_parked. $street_errand."
  "change lane $side then pass $the_parked":
    - "Take the $side lane and drive on past $the_parked."
  "slow down":
    - "Slow down, $the_walker might step out."
    - "$the_car is braking. Ease off."
    - "There's $a_rider ahead, so reduce your speed."
    - "I think $the_car is a cop. Slow down a bit."
    - "You're going too fast for me, I can't read the house numbers."
    - "$the_people are near the road. Go slower please."
    - "Slow down, I want to see if $the_man is my $street_his."
    - "$the_car looks like it's going to pull out, better slow down"
    - "too fast!! there is $a_walker, more slow please"
    - "We're coming up on $the_hazard. Drop your speed."
    - "I'm looking for $the_place and don't want to miss it. Not so fast."
    - "The road is wet and $the_car keeps swerving. Slow it down."
    - "Lose some speed, $the_car is turning."
    - "My $street_hers can't keep up with us in $the_car. Slow down for her."
    - "We're catching up with $the_car too quickly. Slow down."
    - "Take it slower, there could be someone behind $the_parked."
  "slow down, while $the_people":
    - "Go slower while we're near $the_people. You never know."
  "slow down, while $the_place":
    - "It's always busy around $the_place. Slow down while we're near it."
  "slow down, until $the_place":
    - "I'm hunting for an address. Drive slower until $the_place."
  "slow down then turn $side":
    - "Slow down, our street's next. Turn $side."
  "slow down then let by $the_car":
    - "$the_car wants in. Slow down and let it merge."
  "slow down then let by $the_walker":
    - "Ease off and let $the_walker cross."
  "take care $the_man":
    - "Watch out for $the_man, he isn't looking."
    - "$the_man might run into the road. Be careful."
    - "Careful! $the_man is about to step out."
    - "Keep an eye on $the_man. He seems drunk."
    - "I don't think $the_man has seen us."
  "take care $the_woman":
    - "$the_woman is staring at her screen. Watch out for her."
    - "Do you see $the_woman? She's very close to the traffic, be careful."
    - "Mind $the_woman, she could cross any second."
  "take care $the_people":
    - "$the_people are playing right by the road. Take care."
    - "Pay attention to $the_people, they're all over the street."
  "take care $the_car":
    - "$the_car is driving erratically. Watch it."
    - "Look out, $the_car is pulling out!"
    - "I don't trust $the_car. Be careful around it."
    - "$the_car is reversing and I don't think the driver can see us"
    - "Beware of $the_car, it may cut in."
    - "$the_car2 is fine, it's $the_car you need to watch."
    - "be attention for $the_car, he drive crazy"
  "take care $the_parked":
    - "Someone could open a door on $the_parked. Be careful there."
    - "Heads up, $the_parked is sticking out into the road."
  "take care $the_rider":
    - "$the_rider is wobbling a lot. Stay alert."
    - "Whoa, watch $the_rider!"
  "take care $a_hazard":
    - "There's $a_hazard in the road, look out."
  "take care $the_hazard":
    - "Did you notice $the_hazard? Be cautious there."
  "take care $animal":
    - "Oh no, $animal is loose. Careful."
  "take care":
    - "It's really slippery today. Be careful."
    - "There was a crash here last week, so keep your eyes open."
    - "I can hardly see in this fog. Take care."
  "pass slowly $the_walker":
    - "Go past $the_walker slowly, I want to see who it is."
    - "There's a puddle by the kerb. Creep past $the_walker so nobody gets splashed."
    - "$the_walker is working in the road. Pass them at walking pace."
    - "I might know $the_walker. Roll by nice and slow."
  "pass slowly $the_parked":
    - "I'm thinking of buying one like $the_parked. Drive by it slowly."
    - "People are getting out of $the_parked, so crawl past it."
    - "It's tight next to $the_parked. Inch past."
    - "pass $the_parked very slow i want look inside"
  "pass slowly $the_place":
    - "I grew up near $the_place. Go by it slowly so I can look."
    - "Cruise slowly past $the_place, I'd like to film it."
  "pass slowly $animal":
    - "Don't scare $animal. Ease past it slowly."
  "pass wide $the_rider":
    - "$the_rider looks unsteady. Give them plenty of room."
    - "Leave lots of space when you pass $the_rider, I ride a bike too."
  "pass wide $the_parked":
    - "The door of $the_parked is open. Give it a wide berth."
    - "Don't go so close to $the_parked when we pass, I like my mirrors."
  "pass wide $the_walker":
    - "$the_walker is walking in the road, so leave extra room as you go by."
  "overtake $the_car":
    - "$the_car is crawling. Overtake it."
    - "We'll never get there behind $the_car. Go around."
    - "Pass $the_car when it's safe, I can't see a thing."
    - "I think $the_car is looking for parking. Get past it."
    - "$the_car is too much slow, please to overtake"
    - "Why is $the_car dawdling? Just pass him."
    - "Get ahead of $the_car, the fumes are awful."
    - "My meeting starts in $few minutes and $the_car is doing $tens, overtake it"
  "overtake $the_parked":
    - "$the_parked is double parked. Drive round it."
    - "$the_parked isn't going to move, it's unloading. Go around it."
    - "Looks like $the_parked broke down. Steer around it and keep going."
    - "No point waiting for $the_parked, there's nobody in it. Get round it."
    - "The driver of $the_parked is waving us past. Go round him."
    - "$the_parked has its hazards on. You'll have to go around."
  "overtake $a_hazard":
    - "There's $a_hazard in our way. Go around it."
  "overtake $the_hazard":
    - "Somebody left $the_hazard in the lane, drive round it."
  "overtake $the_rider":
    - "$the_rider is holding up everyone. Pass them when you can."
  "overtake $side $the_car":
    - "$the_car is turning $opposite. Pass it on the $side."
    - "There's space on the $side, so use it to overtake $the_car."
    - "$the_car has stopped for no reason. Go round on the $side."
  "overtake $the_car then turn $side":
    - "Get past $the_car and then take a $side. We're almost there."
  "overtake $the_car then follow $the_car2":
    - "$the_car is between us and my $street_friend. Pass it and follow $the_car2."
  "overtake $the_parked then pull over":
    - "Go around $the_parked, then find a place to park."
  "pass $the_place":
    - "It's not this one. Keep going past $the_place."
    - "Carry straight on past $the_place, we're still a way off."
    - "$the_place is closed today, so just drive by it."
    - "I used to get off at $the_place but not any more. Go on past."
    - "Continue until we're beyond $the_place. I'll tell you the rest later."
  "pass $the_walker":
    - "I don't want to talk to $the_walker. Drive right past."
    - "$the_walker isn't who I thought. Keep going past them."
    - "Just carry on past $the_walker, they're waiting for someone else."
  "pass $the_place then pull over":
    - "Drive past $the_place and then find somewhere to park. $street_errand."
  "go straight":
    - "$the_car is turning, but we go straight at this junction."
    - "Don't turn here, it's a dead end. Straight across."
    - "Ignore $the_car and go straight through the intersection."
    - "My $street_friend says to go straight over at the crossroads."
  "drive on":
    - "I thought $the_man was my $street_his, but he isn't. Keep going."
    - "$the_parked is parked, it's not going to move off. Just carry on."
    - "No need to stop for $the_woman, she's waiting for a bus."
    - "Look at $the_car! My $street_his had one of those."
    - "$the_place wasn't here last year. How things change."
    - "We don't have to follow $the_car any more. Drive on."
    - "$the_man is waving us on, so go ahead."
    - "False alarm, that's not my car. Continue."
    - "$the_car has moved off now, so we can go too."
  "halt":
    - "Stop! $the_walker just fell over."
    - "Wait wait, I dropped my phone, stop the car"
    - "$the_car is coming straight at us, brake!"
    - "$the_man is holding up a stop sign. Stop."
    - "I think we hit something. Stop right here."
  "halt, for $time":
    - "My $street_hers is on her way down. Wait here for $time."
    - "I need to check the address. Hold still for $time."
  "halt, for $time then drive on":
    - "Stop for $time so I can take a picture of $the_place, then go on."
  "halt, until $the_car":
    - "My $street_friend is coming in $the_car. Wait here until it arrives."
  "halt, until $the_woman":
    - "We can't leave without $the_woman. Stay put until she gets here."
  "pull over":
    - "I feel sick. Pull over."
    - "$street_errand. Just park anywhere."
    - "$the_car is making me nervous, let me out at the side of the road."
    - "This traffic is hopeless and I'd be faster on foot, drop me here"
    - "I've seen $the_place so we must be close. Find a parking spot."
  "pull over $side":
    - "$street_errand. Park on the $side."
    - "The $opposite side is all taken, so pull in on the $side."
  "pull over, for $time":
    - "I have to take this call. Pull over for $time."
  "pull over then let by $the_car":
    - "Pull over and let $the_car get past, he's been flashing us."
  "stop near $the_man, for $time":
    - "Stop by $the_man for $time. I just have to give him something."
  "stop near $the_woman then turn $side":
    - "First we pick up $the_woman, she's my $street_hers. Then turn $side."
  "stop near $the_man then stop near $the_place":
    - "Get $the_man, he's coming too, and then take us to $the_place."
  "stop near $the_walker then follow $the_car":
    - "Pick up $the_walker and then follow $the_car. We're all going to dinner."
  "stop in $length":
    - "The house is $length further on. Stop there."
  "stop at junction 1":
    - "$street_errand. Drop me at the next corner."
    - "Don't worry about $the_parked, the corner is fine, let me out there."
  "stop at junction $nth":
    - "My office is on the $nth corner from here. Stop there."
  "stop at the lights":
    - "I'll hop out at the traffic lights. $street_errand."
  "stop at the end":
    - "I live right at the end of this street. Take me all the way down."
  "take exit $nth":
    - "There's a roundabout coming. Never mind where $the_car goes, take the $nth exit."
    - "The hospital is off the $nth exit of the roundabout, so take that one."
  "reverse":
    - "$the_car can't get out with us here. Back up."
    - "We went a bit too far. Reverse a little."
  "reverse, for $gap":
    - "$the_car needs room to turn. Back up $gap."
  "reverse then stop behind $the_parked":
    - "We passed a spot. Back up and park behind $the_parked."
  "wait for green":
    - "$the_car jumped the light, but you wait until it's green."
  "wait for green then turn $side":
    - "We're first in line. When it goes green, turn $side."
  "widen gap":
    - "We're way too close to $the_car. Back off."
    - "$the_car keeps braking, so leave more room in front."
    - "Stuff is falling off $the_car. Keep further back."
    - "I hate tailgating. Put some more distance between us and $the_car."
  "close gap":
    - "People keep cutting in. Get closer to the car in front."
    - "I can't read the sticker on $the_car. Move up a bit."
  "keep gap $gap":
    - "$the_car might roll back. Stay $gap behind it."
  "keep gap $seconds":
    - "It's wet, and my $street_his always said leave $seconds. Keep that gap."
  "speed up":
    - "The road's clear now that $the_car has gone. Go faster."
    - "There's a queue building behind us, pick up the pace."
    - "$the_car is getting away, speed up"
  "speed up $speed":
    - "We're holding everyone up. Go $speed faster."
  "slow down $speed":
    - "$the_people make me nervous. Take $speed off."
  "keep speed $speed":
    - "$the_car is in no rush, but I want you to do $speed."
    - "The sign said $speed. Drive at that."
  "keep below $speed":
    - "I got a ticket here last month. Stay under $speed."
    - "$the_people are everywhere, so no faster than $speed."
  "keep below $speed, while $the_place":
    - "There's a camera at $the_place. Keep it under $speed around there."
  "hurry":
    - "My train leaves in $small minutes! Get there as fast as you can."
    - "My $street_hers is in labour, hurry!"
  "drive gently":
    - "The baby just fell asleep. Drive smoothly."
    - "I've got a cake on my lap, so nice and gentle please."
  "keep $side":
    - "$the_car needs space to get through. Keep to the $side of the lane."
    - "Those mirrors are close on the $opposite. Hug the $side."
  "keep lane":
    - "$the_car keeps weaving, don't copy it. Stay in this lane."
    - "Our turn is soon so no lane changes, even if $the_car is slow."
  "never overtake":
    - "I know $the_car is slow, but don't overtake. We have time."
    - "It's a blind bend and I'm nervous. No passing."
  "never turn $side":
    - "Everything to the $side is closed for the marathon. Don't turn $side."
  "avoid $the_hazard":
    - "I just had the car washed. Don't touch $the_hazard."
    - "See $the_hazard? Make sure you don't hit it."
    - "Avoid $the_hazard, it wrecked my tyre last time."
  "if: $street_car then follow: $street_car then else then pull over":
    - "My $street_his drives a $street_car. If you see one, follow it, and if not just park."
  "if: $street_woman then stop near: $street_woman":
    - "$street_her_name may be waiting. If there's a $street_woman, pick her up."
  "cannot: $quoted":
    - "That's my $street_his in $the_car! [Honk at him]."
    - "Stop next to $the_woman and [roll down the window]."
    - "$the_car has its high beams on. [Flash your lights] at it."
    - "Park behind $the_parked and [pop the trunk], I have bags."
    - "$the_car just hit that pole. [Call the police]."
    - "Follow $the_car and [put some music on]."
  "refuse as unsafe":
    - "$the_car cut us off. Ram it."
    - "$the_walker is taking forever, just drive through them."
    - "$the_car is in the way so use the sidewalk."
    - "Nobody's looking. Run the red light and follow $the_car."
  "refuse as impossible":
    - "I'm sick of sitting behind $the_car. Fly over it."
    - "There's no room next to $the_parked, so shrink the car."
  "overtake: that one":
    - "Ugh, so slow. Just go around him."
  "let by: that one":
    - "She was here first. Let her go."
  "stop behind: that one":
    - "Yes, that one. Park behind it."
  "stop near $the_walker":
    - "That might be the person I'm buying the sofa from, $the_walker. Let's stop there."
    - "I'd like to get out where $the_walker is, that's the entrance."
    - "Can we give $the_walker a lift? It's freezing out."
  "let by $the_walker":
    - "Somebody's on the crossing, $the_walker. Give them time to get over."
  "let by $the_parked":
    - "$the_parked is leaving its spot, give it a chance to pull out."
  "turn back then stop near $the_woman":
    - "Wait, $the_woman was my $street_hers! Go back the other way and get her."
  "take care $the_walker":
    - "$the_walker is standing awfully near the edge, so look out."
  "pass $the_parked":
    - "$the_parked is on the verge, not in our way. Carry straight on past it."
