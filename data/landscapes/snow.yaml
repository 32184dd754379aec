name: Snowfields
scene: The snow never leaves these heights, and black pines and blue ice are all that break it.
column: I
fantasy: true
suits: [{column: I, hills: high, mountains: true}]
villages: 1
ground:
  cover: drifts
  colours: ["#f1f5f8", "#dbe6f0", "#e9ecee"]
  rock: "#8794a4"
  earth: "#b9c6d4"
  leaves: "#4f7a70"
  plants: [conifer, crystal, dead-tree, boulder]
foot: {colonial: swordsman, native: spearman}
habit: bush
buildings:
  longhouse: {roof: gable, colours: ["#eef2f6", "#7a5a3c"], height: 0.25, length: 1.3}
  tower: {roof: spire, colours: ["#b4d6ea", "#8794a4"], height: 1.2, length: 0.75}
pieces:
  hill: {label: horn, form: peak}
  gentle-hill: {label: drift}
  spur-hill: {label: arête, form: ridge}
  wood: {label: pinewood, plants: [conifer]}
  rough: {label: icefall, plants: [crystal, boulder]}
  field: {label: fold, colour: "#e2e6e0"}
  swamp: {label: slush, plants: [reeds]}
  pond: {label: tarn, colour: "#c2e0ee"}
  oasis: {label: hot spring, plants: [conifer]}
  stones: {label: standing stones, plants: [menhir]}
  village: {label: steading, grouping: scattered, buildings: [longhouse]}
  town: {label: hold, chief: tower, buildings: [longhouse], walls: masonry}
  fort: {label: watch, grouping: row, chief: tower, buildings: [longhouse], walls: masonry, towers: square}
  camp: {label: shelters, grouping: scattered, walls: stakes}
  fortification: {label: snow wall, walls: masonry, colour: "#e4edf4"}
  stronghold: {label: ice tower, chief: tower, walls: masonry, towers: square}
  road: sledge track
