name: Sudan and Egypt
scene: It is a country of sand and gravel, grey thorn and black rock, where every march is measured from water to water.
column: F
suits: [{column: F}]
villages: 1
dry_beds: true
arid: true
ground:
  cover: sand
  colours: ["#f0dca6", "#e6c88c", "#d9c7a4"]
  rock: "#7d7268"
  earth: "#c9a874"
  leaves: "#a3a877"
  plants: [thorn, tuft, thorn, tuft, bones]
foot: {colonial: soldier, native: spearman}
habit: rush
buildings:
  mud-house: {roof: flat, colours: ["#d9b888", "#bd9563"]}
  tukl: {roof: cone, colours: ["#d8bd72", "#b08c5c"], height: 0.2}
  tomb: {roof: dome, colours: ["#f1ead8", "#dccba6"], height: 0.4, length: 0.8}
  palace: {roof: flat, colours: ["#f3ecdc", "#dfd0b0"], height: 0.6, length: 1.9}
  tent: {roof: cone, colours: ["#f4f0e4", "#e8e2d0"], height: 0.08}
pieces:
  hill: {label: jebel, form: rocky}
  gentle-hill: {label: gravel rise, colour: "#b5a38a"}
  dune-hill: {label: sandhill, form: dune}
  spur-hill: {label: jebel, form: ridge}
  ridge: {label: stony ridge, form: ridge}
  table-mountain: {label: jebel, form: flat-topped}
  wood: {label: mimosa scrub, plants: [thorn, acacia, thorn]}
  waterside-wood: {label: palm grove, plants: [palm], colour: "#6f9a52"}
  palms-wood: {label: palm grove, plants: [palm], colour: "#6f9a52"}
  rough: {label: broken ground, plants: [thorn]}
  scrub-rough: {label: camel thorn, plants: [thorn, tuft]}
  field: {label: dura field, crops: stalks, colour: "#b9c274"}
  swamp: reed bed
  oasis: {label: wells, plants: [palm, thorn], pen: true}
  village: {label: village, grouping: scattered, buildings: [tukl, mud-house, tukl], walls: thorn}
  town: {label: mud town, chief: tomb, buildings: [mud-house]}
  farm: {label: sakieh farm, buildings: [mud-house, tukl]}
  fort: {label: mud fort, grouping: row, buildings: [mud-house], walls: masonry, towers: round, colour: "#cfa970"}
  palace: {label: palace, grouping: row, chief: palace, buildings: [mud-house], walls: masonry, colour: "#e6d8b8"}
  camp: {label: zariba, grouping: scattered, buildings: [tent], walls: thorn}
  native-camp: {label: dem, grouping: scattered, buildings: [tukl], walls: thorn}
  fortification: {label: zariba, walls: thorn}
  stronghold: {label: citadel, chief: tomb, walls: masonry, towers: round, colour: "#cfa970"}
  stream: khor
  road: caravan track
  bridge: {label: trestle bridge, walls: stakes}
