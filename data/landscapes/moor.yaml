name: Moor and fell
scene: Heather and peat stretch from tor to tor, and the barrows of forgotten kings stand along the skyline.
column: I
fantasy: true
suits: [{column: I, hills: high}]
villages: 1
ground:
  cover: heather
  colours: ["#c9c7a0", "#bba6b8", "#aebb98"]
  rock: "#8c9094"
  earth: "#8a7a66"
  leaves: "#587f68"
  plants: [menhir, boulder, menhir, dead-tree]
foot: {colonial: swordsman, native: spearman}
habit: horde
buildings:
  longhouse: {roof: hip, colours: ["#8fa468", "#8a7458"], height: 0.18, length: 1.4}
  mead-hall: {roof: swept, colours: ["#b08f50", "#7a5a3c"], height: 0.25, length: 1.4}
  broch: {roof: battlements, colours: ["#b4b6b4", "#94989a"], height: 1.2, length: 0.8}
pieces:
  hill: {label: tor, form: rocky}
  gentle-hill: {label: barrow, plants: [menhir]}
  spur-hill: {label: fell, form: ridge}
  ridge: {label: edge, form: flat-topped}
  wood: {label: pinewood, plants: [conifer]}
  rough: {label: clitter, plants: [boulder, menhir]}
  field: {label: infield, colour: "#c9c48c"}
  swamp: {label: peat hag, plants: [reeds]}
  pond: {label: tarn, colour: "#94b4c6"}
  oasis: {label: spring, plants: [menhir]}
  stones: {label: standing stones, plants: [menhir]}
  village: {label: steading, grouping: scattered, chief: mead-hall, buildings: [longhouse]}
  town: {label: burh, chief: mead-hall, buildings: [longhouse], walls: stakes}
  farm: {label: croft, buildings: [longhouse], walls: masonry}
  fort: {label: ring fort, grouping: row, chief: broch, buildings: [longhouse], walls: earth}
  camp: {label: booths, grouping: scattered, buildings: [longhouse], walls: stakes}
  fortification: {label: dyke, walls: earth}
  stronghold: {label: mead hall, chief: mead-hall, walls: stakes}
  stream: beck
  road: drove road
  bridge: {label: clapper bridge}
