name: North Africa
scene: It is a country of red earth and stony hills, with olives and date palms wherever water can be led.
column: C
suits: [{column: C}, {column: I, ground: desert}]
villages: 2
dry_beds: true
arid: true
ground:
  cover: gravel
  colours: ["#efc896", "#e3a978", "#ead9b0"]
  rock: "#b0714e"
  earth: "#cf8f5e"
  leaves: "#8fa078"
  plants: [dwarf-palm, palm, tuft, dwarf-palm]
foot: {colonial: soldier, native: marksman}
habit: riders
buildings:
  house: {roof: flat, colours: ["#f7f3e8", "#e4dcc8"]}
  minaret: {roof: dome, colours: ["#5f9f86", "#f0e9d8"], height: 1.6, length: 0.6}
  koubba: {roof: dome, colours: ["#fbf8f0", "#e9e2d0"], height: 0.4, length: 0.8}
  pise-house: {label: pisé house, roof: battlements, colours: ["#d29468", "#b8744a"], height: 0.55}
  nomad-tent: {roof: hip, colours: ["#6b5646", "#4f4036"], height: 0.06, length: 1.2}
  tent: {roof: cone, colours: ["#f4f0e4", "#e8e2d0"], height: 0.08}
pieces:
  hill: {label: djebel, form: rocky}
  gentle-hill: {label: rise}
  dune-hill: {label: dune, form: dune}
  spur-hill: {label: djebel, form: ridge}
  ridge: {label: ridge, form: ridge}
  steep-hill: {label: gara, form: flat-topped}
  wood: {label: olive grove, plants: [olive, olive, palm]}
  waterside-wood: {label: palmery, plants: [palm], colour: "#66954f"}
  palms-wood: {label: palmery, plants: [palm], colour: "#66954f"}
  rough: {label: hamada, plants: [dwarf-palm]}
  field: {label: barley plot, colour: "#d3c67c"}
  swamp: chott
  oasis: {label: oasis, plants: [palm]}
  village: {label: ksar, chief: koubba, buildings: [pise-house], walls: masonry, towers: square, colour: "#cb8a5c"}
  town: {label: medina, chief: minaret, buildings: [house, house, koubba, house], walls: masonry, towers: square, colour: "#dba877"}
  farm: {label: mechta, chief: koubba, buildings: [house]}
  fort: {label: bordj, grouping: row, buildings: [house], walls: masonry, towers: square, colour: "#f0e6cf"}
  camp: {label: bivouac, grouping: scattered, buildings: [tent], walls: masonry}
  native-camp: {label: douar, grouping: ring, buildings: [nomad-tent], walls: thorn}
  fortification: {label: murette, walls: masonry}
  stronghold: {label: kasbah, chief: pise-house, walls: masonry, towers: square, colour: "#cb8a5c"}
  stream: oued
  road: piste
