name: Fen
scene: Land and water have never been parted here, and pale lights walk over the reeds at dusk.
column: I
fantasy: true
suits: [{column: I, ground: swamp}, {column: I, ground: swamp, woods: heavy}]
villages: 1
bridges: true
ground:
  cover: reeds
  colours: ["#bcc9a2", "#9fbcae", "#cfcb9c"]
  rock: "#8a9084"
  earth: "#847c5c"
  leaves: "#6f9468"
  plants: [reeds, dead-tree, toadstool, reeds]
foot: {colonial: swordsman, native: spearman}
habit: bush
buildings:
  stilt-hut: {roof: gable, colours: ["#b0a468", "#7a6a4c"], height: 0.2, stilts: true}
  round-house: {roof: cone, colours: ["#a89c62", "#7a6a4c"], height: 0.2, stilts: true}
  tower: {roof: cone, colours: ["#5f6f68", "#9aa094"], height: 1.3}
pieces:
  hill: {label: holm}
  wood: {label: carr, plants: [willow, dead-tree, willow]}
  rough: {label: tussocks, plants: [reeds, toadstool]}
  field: {label: osier bed, crops: stalks, colour: "#b9c48c"}
  swamp: {label: mire, plants: [reeds, reeds, dead-tree]}
  pond: {label: mere, colour: "#98b8b4"}
  river: {colour: "#98b8b4"}
  oasis: {label: mere, plants: [willow]}
  stones: {label: standing stones, plants: [menhir]}
  village: {label: crannog, grouping: scattered, buildings: [round-house, stilt-hut], walls: stakes}
  town: {label: pile town, chief: tower, buildings: [stilt-hut, round-house]}
  fort: {label: crannog, grouping: scattered, chief: tower, buildings: [round-house], walls: stakes}
  camp: {label: shelters, grouping: scattered, walls: stakes}
  fortification: {label: stakes, walls: stakes}
  stronghold: {label: drowned tower, chief: tower, walls: stakes}
  stream: {label: lode, colour: "#98b8b4"}
  road: causeway
  bridge: {label: plank bridge, walls: stakes}
