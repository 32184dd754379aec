# Realm of Chaos, "Preparing the Battlefield". Lengths are inches. See docs/reference/chaos.md.

segment_side: 24
highest_bid: 4
adjustment: [[1-2, -0.5], [3-4, 0], [5-6, 0.5]]    # d6: added to the average bid before it is rounded down

terrain:                                           # d100; where there are several pieces, the placer chooses
  - [1-17, hill]
  - [18-22, steep-hill]
  - [23-25, ditch]
  - [26-37, hedge]
  - [38-44, wall]
  - [45-64, {chit: wood or orchard, pieces: [wood, orchard]}]
  - [65-67, debris]
  - [68-70, ruins]
  - [71-72, hedged-garden]
  - [73-74, walled-garden]
  - [75-77, three-buildings]
  - [78-79, {chit: farmyard, pieces: [farmyard, farmyard-with-sheds]}]
  - [80-81, inn]
  - [82-84, pond]
  - [85-89, river]
  - [90-93, bog]
  - [94-96, {chit: earthworks or farmland, pieces: [earthworks, farmland]}]
  - [97-100, graveyard]

pieces:                                            # `across` limits the length and the breadth; `area` is square inches
  hill: {form: patch, kind: hill, area: 36, across: 12}
  steep-hill: {form: patch, kind: hill, tags: [steep], area: 36, across: 12}
  ditch: {form: sections, kind: ditch, sections: 3}
  hedge: {form: sections, kind: hedge, sections: 3}
  wall: {form: sections, kind: wall, sections: 3}
  wood: {form: patch, kind: wood, area: 36, across: 12}
  orchard: {form: patch, kind: wood, tags: [orchard], area: 36, across: 12}
  debris: {form: patch, kind: rough, tags: [debris, difficult], area: 36, across: 12}
  ruins: {form: patch, kind: ruins, tags: [difficult, hard-cover], area: 36, across: 12}
  hedged-garden: {form: garden, kind: garden, area: 36, across: 8, buildings: [small], boundary: hedge}
  walled-garden: {form: garden, kind: garden, area: 36, across: 8, buildings: [small], boundary: wall}
  three-buildings: {form: hamlet, kind: village, across: 12, buildings: [small, small, small]}
  farmyard: {form: yard, kind: farm, across: 12, buildings: [main, small, small], boundary: wall}
  farmyard-with-sheds: {form: yard, kind: farm, across: 12, buildings: [main, shed, shed], boundary: wall}
  inn: {form: yard, kind: inn, across: 12, buildings: [main, stable], boundary: wall}
  pond: {form: round, kind: pond, tags: [impassable], across: [3, 6]}
  river: {form: river, kind: river}
  bog: {form: round, kind: swamp, tags: [bog, difficult], across: [3, 6]}
  earthworks: {form: ramparts, kind: earthworks, across: 8, sections: 6}
  farmland: {form: ramparts, kind: field, across: 8, sections: 6}
  graveyard: {form: plot, kind: graveyard, area: 36, across: [4, 8]}

section: 4                                         # of a hedge, wall, ditch or rampart

# The text gives none of these sizes.
thickness: {hedge: 0.5, wall: 0.3, ditch: 0.8}
rampart_thickness: 0.5
buildings:
  small: {length: 3, breadth: 3}
  main: {length: 5, breadth: 4}
  shed: {length: 2, breadth: 2, tags: [shed]}
  stable: {length: 4, breadth: 2.5, tags: [stable]}

# A tributary's width is rolled among those less than its river's, and it has crossings of its own. A chit with no way
# to an edge or a river is discarded. With a club's own scenery no river parts round an island.
rivers:
  width: [[1-2, 1], [3-4, 2], [5-6, 3]]            # d6
  widest_stream: 1
  narrowest: 0.5                                   # a tributary of what is too narrow to roll under
  least_radius: 3
  greatest_bend: 90                                # degrees
  channel_share: 0.75                              # of the river's width, on each side of an island
  island_reach: 11                                 # from where the channels part to where they meet
  island_breadth: 2.4
  further_crossing: [[1-3, false], [4-6, true]]    # d6
  crossing: [[1-3, ford], [4-6, bridge]]           # d6
  cross_segments_without_chits: false              # house rule

automatic_bids:                                    # what the automatic player bids on average
  with_no_map: 2.5
  flat_and_open: 1.4
  hills: {flat: 0, low: 0.6, high: 1.2}
  woods: {open: 0, light: 0.6, heavy: 1.2}
  desert: -0.4
  crowded: -1                                      # where the map has put a town, a fort or the sea
  whim: 1.5                                        # either way
