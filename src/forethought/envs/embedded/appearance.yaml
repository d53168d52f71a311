# The embedded camera's models. An actor gets the one whose name, or one of whose `also`, is in its words.
# A part is: back, front, right, left, bottom and top, as shares of the actor's box; a shape; and a colour.
# A part on the right half is mirrored. `paint` is the actor's colour, and `trim` a second, drawn from the seed.
car:
  size: [4.5, 1.85, 1.5]
  also: [hatchback, saloon, sedan, suv, coupe, estate, convertible, jeep]
  parts:
    - 0.01 0.99 0.02 0.98 0.17 0.6 box paint
    - 0.17 0.7 0.08 0.92 0.6 0.93 box glass
    - 0.18 0.68 0.07 0.93 0.93 1 box paint
    - 0.42 0.45 0.07 0.93 0.6 0.93 box paint
    - 0.11 0.26 0 0.14 0 0.44 wheel rubber
    - 0.73 0.88 0 0.14 0 0.44 wheel rubber
    - 0 0.02 0.04 0.24 0.44 0.54 box firebrick
    - 0.98 1 0.04 0.24 0.42 0.52 box ivory
    - 0 1 0.36 0.64 0.24 0.33 box gainsboro
taxi:
  like: car
  also: [cab]
  paints: [yellow]
  parts:
    - 0.01 0.99 0.015 0.985 0.36 0.43 box chequers
    - 0.16 0.71 0.34 0.66 0.86 1 box white
police car:
  like: car
  also: [patrol car]
  paints: [white]
  parts:
    - 0.005 0.995 0.015 0.985 0.3 0.44 box navy
    - 0.16 0.71 0.15 0.85 0.88 1 box dodgerblue
van:
  size: [5.3, 2.0, 2.3]
  also: [minivan, minibus, camper, campervan]
  parts:
    - 0.01 0.84 0.02 0.98 0.13 1 box paint
    - 0.84 0.99 0.02 0.98 0.13 0.52 box paint
    - 0.7 0.87 0.01 0.99 0.55 0.88 box glass
    - 0 0.02 0.12 0.45 0.64 0.86 box glass
    - 0 0.02 0.485 0.515 0.16 0.97 box rubber
    - 0.12 0.26 0 0.14 0 0.32 wheel rubber
    - 0.74 0.88 0 0.14 0 0.32 wheel rubber
    - 0 0.02 0.02 0.1 0.32 0.56 box firebrick
    - 0.98 1 0.04 0.22 0.34 0.43 box ivory
    - 0 1 0.02 0.98 0.11 0.18 box rubber
ambulance:
  like: van
  size: [6.0, 2.2, 2.6]
  paints: [white]
  parts:
    - 0 0.995 0.005 0.995 0.36 0.5 box red
    - 0 0.85 0.01 0.3 0.92 1 box dodgerblue
    - 0.32 0.38 0 1 0.58 0.88 box red
    - 0.28 0.42 0 1 0.68 0.78 box red
truck:
  size: [7.5, 2.4, 3.1]
  also: [lorry, tanker, trailer]
  parts:
    - 0.01 0.73 0.01 0.99 0.3 1 box paint
    - 0.76 0.99 0.04 0.96 0.16 0.8 box paint
    - 0.87 1 0.03 0.97 0.5 0.73 box glass
    - 0 0.8 0.12 0.88 0.16 0.3 box rubber
    - 0.1 0.24 0 0.2 0 0.32 wheel rubber
    - 0.79 0.93 0 0.16 0 0.32 wheel rubber
    - 0 0.02 0.02 0.18 0.2 0.27 box firebrick
    - 0 0.02 0.04 0.08 0.32 0.98 box silver
    - 0.98 1 0.06 0.22 0.22 0.29 box ivory
fire engine:
  like: truck
  also: [fire truck]
  paints: [red]
  parts:
    - 0 0.74 0.14 0.86 0.38 0.8 box stripes
    - 0.08 0.66 0 1 0.45 0.85 box silver
    - 0 0.98 0.08 0.3 0.84 0.95 box dodgerblue
bus:
  size: [10.5, 2.5, 3.2]
  also: [coach, tram]
  parts:
    - 0.005 0.995 0.01 0.99 0.1 1 box paint
    - 0.05 0.97 0 1 0.52 0.84 box windows
    - 0 1 0.08 0.92 0.5 0.86 box glass
    - 0.16 0.26 0 0.14 0 0.31 wheel rubber
    - 0.74 0.84 0 0.14 0 0.31 wheel rubber
    - 0 0.01 0.03 0.15 0.22 0.38 box firebrick
    - 0.99 1 0.04 0.2 0.2 0.27 box ivory
school bus:
  like: bus
  paints: [yellow]
  parts:
    - 0 1 0 1 0.4 0.45 box rubber
    - 0 1 0 1 0.28 0.33 box rubber
    - 0 1 0.06 0.24 0.88 0.97 box red
pedestrian:
  size: [0.5, 0.5, 1.7]
  also: [person, man, woman, child, boy, girl, walker, jogger, worker]
  parts:
    - 0.25 0.75 0.16 0.47 0 0.5 post trim
    - 0.15 0.85 0.12 0.88 0.47 0.84 post paint
    - 0.35 0.65 0 0.16 0.45 0.82 post paint
    - 0.28 0.72 0.3 0.7 0.84 1 ball skin
cyclist:
  size: [1.8, 0.6, 1.7]
  also: [bicycle, bike, motorcycle, motorbike, motorcyclist, scooter]
  parts:
    - 0 0.38 0.42 0.58 0 0.41 wheel rubber
    - 0.62 1 0.42 0.58 0 0.41 wheel rubber
    - 0.2 0.8 0.44 0.56 0.34 0.42 box silver
    - 0.36 0.5 0.12 0.42 0.15 0.58 post trim
    - 0.3 0.6 0.08 0.92 0.52 0.88 ball paint
    - 0.55 0.78 0 0.18 0.6 0.68 box paint
    - 0.46 0.6 0.32 0.68 0.85 1 ball skin
dog:
  size: [0.9, 0.35, 0.65]
  also: [puppy, cat, fox, deer, sheep, goat]
  paints: [brown, black, white, grey]
  parts:
    - 0.05 0.8 0 1 0.38 0.8 ball paint
    - 0.7 1 0.2 0.8 0.62 1 ball paint
    - 0.12 0.22 0.1 0.4 0 0.5 post paint
    - 0.6 0.7 0.1 0.4 0 0.5 post paint
plastic bag:
  size: [0.55, 0.55, 0.45]
  also: [shopping bag, carrier bag]
  paints: [white]
  parts:
    - 0 1 0 1 0 0.75 ball plastic
    - 0.3 0.7 0.1 0.35 0.4 1 ball plastic
    - 0.04 0.96 0.3 0.7 0.25 0.5 box trim
newspaper:
  size: [0.5, 0.5, 0.4]
  also: [sheet of paper, leaflet]
  parts:
    - 0 1 0 1 0 0.2 box print
    - 0.3 0.7 0.03 0.97 0 1 box print
paper cup:
  size: [0.4, 0.4, 0.4]
  parts:
    - 0.2 0.8 0.2 0.8 0 0.4 post ivory
    - 0.1 0.9 0.1 0.9 0.35 0.75 post sienna
    - 0 1 0 1 0.75 1 post ivory
traffic cone:
  size: [0.4, 0.4, 0.7]
  also: [cone]
  parts:
    - 0 1 0 1 0 0.08 box orangered
    - 0.12 0.88 0.12 0.88 0 0.4 post orangered
    - 0.24 0.76 0.24 0.76 0.4 0.68 post white
    - 0.36 0.64 0.36 0.64 0.68 1 post orangered
barrier:
  size: [0.5, 2.0, 1.1]
  also: [barricade, fence]
  parts:
    - 0.3 0.7 0 1 0.65 1 box warning
    - 0.3 0.7 0 1 0.25 0.48 box warning
    - 0 1 0.02 0.1 0 0.9 box gray
barrel:
  size: [0.6, 0.6, 0.95]
  also: [drum, bin, dustbin]
  parts:
    - 0.04 0.96 0.04 0.96 0 1 post paint
    - 0 1 0 1 0.28 0.35 post rubber
    - 0 1 0 1 0.65 0.72 post rubber
rock:
  size: [0.7, 0.7, 0.5]
  also: [boulder, stone]
  parts:
    - 0 1 0 1 0 0.8 ball stone
    - 0.1 0.8 0.25 0.95 0 1 ball stone
    - 0.15 0.85 0.1 0.9 0 0.4 box stone
log:
  size: [0.5, 2.0, 0.5]
  also: [branch, tree trunk, fallen tree]
  parts:
    - 0 1 0 1 0 1 wheel bark
tyre:
  size: [0.7, 0.7, 0.35]
  also: [tire]
  parts:
    - 0 1 0 1 0 0.95 post rubber
    - 0.25 0.75 0.25 0.75 0 1 post gray
cardboard box:
  size: [0.6, 0.6, 0.55]
  also: [carton, parcel]
  parts:
    - 0.01 0.99 0.01 0.99 0 0.99 box peru
    - 0 1 0.42 0.58 0.5 1 box wheat
ball:
  size: [0.35, 0.35, 0.35]
  also: [football, basketball]
  paints: [red, orange, blue, yellow, green, purple]
  parts:
    - 0 1 0 1 0 1 ball paint
obstacle:
  size: [0.8, 0.8, 0.8]
  parts:
    - 0 1 0 1 0 0.6 box paint
    - 0.05 0.95 0.05 0.95 0.6 1 box trim
