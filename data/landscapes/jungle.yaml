name: Jungle
scene: The forest is the ground itself. Men move in single file between its clearings, and seldom see who is firing.
column: J
suits: [{column: J}]
villages: 1
ground:
  cover: canopy
  colours: ["#9dbb80", "#83a970", "#d3cf96"]
  rock: "#7f7d68"
  earth: "#b5744a"
  leaves: "#3f7d44"
  plants: [banana, forest-giant, fern, fern]
foot: {colonial: soldier, native: spearman}
habit: bush
buildings:
  hut: {roof: cone, colours: ["#c7a75e", "#b5764c"], height: 0.25}
  long-house: {roof: gable, colours: ["#b59a58", "#96683e"], height: 0.2, length: 1.35, stilts: true}
  tent: {roof: cone, colours: ["#f4f0e4", "#e8e2d0"], height: 0.08}
pieces:
  hill: {label: hill, plants: [mango, fern]}
  spur-hill: {label: spur, form: ridge, plants: [mango]}
  wood: {label: dense jungle, plants: [mango, forest-giant, banana, mango, palm]}
  rough: {label: thicket, plants: [fern, bamboo, fern]}
  field: {label: cassava clearing, crops: stalks, colour: "#c9c882"}
  swamp: {label: swamp, plants: [mangrove, reeds]}
  pond: {label: pool, colour: "#9dbfa8"}
  river: {colour: "#b3b88e"}
  village: {label: stockaded village, grouping: ring, chief: long-house, buildings: [hut], walls: stakes}
  town: {label: stockaded town, chief: long-house, buildings: [hut, hut, long-house], walls: stakes}
  farm: {label: clearing, buildings: [long-house, hut]}
  fort: {label: stockade, grouping: row, buildings: [long-house], walls: stakes, towers: square}
  camp: {label: boma, grouping: scattered, buildings: [tent], walls: thorn}
  fortification: {label: stockade, walls: stakes}
  stronghold: {label: great stockade, chief: long-house, walls: stakes, towers: square}
  stream: {label: creek, colour: "#a9c0a0"}
  road: path
  bridge: {label: log bridge, walls: stakes}
