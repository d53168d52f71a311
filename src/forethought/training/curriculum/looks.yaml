# Model-written. How things look. Values that share a word are never taught as a mismatch.

looks:
  common colour:
    of: [vehicle]
    weight: 7
    wordings: ["$look $name", "$look{-coloured|-colored|} $name", "$name in $look"]
    values: [[white], [black], [silver, grey, gray], [red], [blue], [green], [yellow], [orange]]
  shade:
    of: [vehicle, obstacle]
    weight: 4
    wordings: ["$look $name"]
    values:
      - [red, "{ruby|cherry|vermilion|carmine|blood red|bright red}"]
      - [red, "{wine-coloured|claret|oxblood|garnet}"]
      - [blue, "{cobalt|sapphire|ultramarine|royal blue|midnight blue}"]
      - [blue, "{azure|cerulean|sky blue|light blue|powder blue}"]
      - [green, "{jade|mint|sage|moss|pistachio|forest green|bottle green}"]
      - [yellow, "{lemon|canary|mustard|primrose|saffron}"]
      - [orange, "{tangerine|apricot|pumpkin|marigold}"]
      - [purple, "{plum|mauve|lavender|aubergine|amethyst}"]
      - [pink, "{fuchsia|rose|salmon|magenta|blush}"]
      - [brown, "{chocolate|chestnut|mahogany|mocha|bronze}"]
      - [grey, gray, "{slate|gunmetal|pewter|graphite|ash}"]
      - [black, "{ebony|onyx|obsidian|jet black}"]
      - [white, "{pearl|alabaster|snow-white|chalk}"]
  tone: {of: [vehicle, animal], weight: 0.6, wordings: ["$look $name"], values: [[dark, dark-coloured], [pale, light-colored, light]]}
  bulk:
    of: [vehicle, obstacle, landmark, animal]
    weight: 0.8
    wordings: ["$look $name"]
    values: [[big, "{huge|massive|enormous|giant|oversized}"], [small, "{tiny|miniature|teeny|dinky|wee}"]]
  years:
    of: [vehicle, landmark]
    weight: 0.6
    wordings: ["$look $name", "$look-looking $name"]
    values: [[old, "{ancient|aged|old-fashioned}"], [new, modern]]
  condition:
    of: [vehicle, obstacle]
    weight: 0.7
    wordings: ["$look $name", "$name that {is|looks} $look"]
    values: [[damaged, "{dented|battered|smashed|beat-up|mangled|crumpled}"], [intact, "{pristine|unscathed|flawless}"]]
  cleanliness:
    of: [vehicle]
    weight: 0.5
    wordings: ["$look $name", "$name that {is|looks} $look"]
    values: [[dirty, "{filthy|grimy|grubby|dusty|mucky|unwashed}"], [clean, "{gleaming|polished|immaculate|freshly washed}"]]
  pattern:
    of: [vehicle]
    weight: 0.5
    wordings: ["$look $name"]
    values: [[stripy, pinstriped], [spotted, dotted, spotty], [checkered, chequered], [camouflaged, camo], [flowery, floral], [unmarked]]
  material:
    of: [obstacle, landmark]
    weight: 0.7
    wordings: ["$look $name"]
    values: [[wooden, timber], [metal, steel], [plastic], [concrete], [glass], [brick]]
  load:
    of: [vehicle]
    wordings: ["$name carrying $look", "$name {with|loaded with|hauling} $look"]
    values: [[ladders], [a canoe, a kayak], [luggage, suitcases], [boxes, cartons], [a Christmas tree, a fir tree], [skis], [a sofa, a couch], [barrels, drums], [surfboards]]
  fitting:
    of: [vehicle]
    weight: 0.8
    wordings: ["$name with $look"]
    values: [[its hazards on, its flashers on], [a flat tyre, a flat tire, a puncture], [its boot open, its trunk open], [its bonnet up, its hood up], [a roof rack, roof bars], [tinted windows, dark windows], [a flag, a pennant]]
  frontage:
    of: [landmark]
    weight: 0.5
    wordings: ["$name with a $look sign", "$name with the $look {sign|signage}"]
    values: [[red], [blue, navy], [green], [yellow], [white], [black]]
  fur:
    of: [animal]
    weight: 3
    wordings: ["$look $name"]
    values: [[black], [white, snowy], [brown, chestnut], [grey, gray], [spotted, dappled]]
  top:
    of: [person]
    weight: 3
    wordings: ["$name in a $look shirt", "$name {wearing|with} {a|the} $look {shirt|top}", "$name {in|dressed in|wearing} $look"]
    values: &cloth [[red], [red, burgundy], [blue], [blue, navy], [white], [black], [yellow], [green, olive], [grey, gray], [orange], [pink]]
  jacket: {of: [person], weight: 1.5, wordings: ["$name in a $look jacket", "$name with the $look jacket{| on}"], values: *cloth}
  hat: {of: [person], wordings: ["$name in a $look hat", "$name {with|in|wearing} the $look {hat|cap}"], values: *cloth}
  legwear: {of: [person], weight: 0.6, wordings: ["$name in $look trousers", "$name {with|in|wearing} $look {pants|trousers}"], values: *cloth}
  outfit:
    of: [person]
    wordings: ["$name in $look", "$name wearing $look"]
    values: [[a suit, business attire], [a hi-vis vest, a safety vest], [a raincoat, a mac], [a hoodie, a hooded top], [overalls, coveralls], [a sweater, a jumper], [shorts], [an apron], [a tracksuit, sweats]]
  carried:
    of: [person]
    weight: 2
    wordings: ["$name with $look", "$name {carrying|holding} $look"]
    values: [[an umbrella, a brolly], [a backpack, a rucksack], [a suitcase, luggage], [a cane, a walking stick], [flowers, a bouquet], [groceries, shopping bags], [a parcel, a package], [a guitar], [a baby, an infant], [a sign, a placard], [a handbag, a purse]]
  doing:
    of: [person]
    weight: 1.5
    wordings: ["$name $look", "$name {who is|who's|that is} $look"]
    values: [[waving, flagging us down], [sitting, seated], [running, sprinting], [on the phone, making a call], [eating, having a snack], [reading], [smoking, having a cigarette], [kneeling, crouching], [dancing]]
  height: {of: [person], weight: 0.4, wordings: ["$look $name"], values: [[tall, lanky], [short]]}
  hair:
    of: [person]
    weight: 0.5
    wordings: ["$look $name"]
    values: [[blond, blonde, fair-haired], [dark-haired, brunette], [red-haired, ginger], [grey-haired, silver-haired], [bald]]
