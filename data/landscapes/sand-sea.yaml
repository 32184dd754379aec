name: Sand sea
scene: The dunes walk by night, and uncover the pillars of cities that nobody living can name.
column: I
fantasy: true
suits: [{column: I, ground: desert}]
villages: 1
dry_beds: true
arid: true
ground:
  cover: sand
  colours: ["#f6d9a0", "#efb984", "#f3e3bc"]
  rock: "#b97a62"
  earth: "#dba06a"
  leaves: "#5f9f7c"
  plants: [pillar, crystal, bones, obelisk]
foot: {colonial: swordsman, native: spearman}
habit: riders
buildings:
  domed-house: {roof: dome, colours: ["#58b4b8", "#f3e2c0"]}
  house: {roof: flat, colours: ["#f3e2c0", "#dfb888"]}
  ziggurat: {roof: steps, colours: ["#ecc984", "#c98f5a"], height: 0.25}
  pavilion: {roof: cone, colours: ["#8f62a8", "#f6e6c0"], height: 0.3}
pieces:
  hill: {label: red rock, form: flat-topped}
  gentle-hill: {label: dune, form: dune}
  dune-hill: {label: dune, form: dune}
  spur-hill: {label: scarp, form: flat-topped}
  wood: {label: palm garden, plants: [palm]}
  rough: {label: buried ruins, plants: [pillar, obelisk]}
  field: {label: watered garden, crops: basins, colour: "#9fc890"}
  swamp: {label: quicksand, plants: [bones], colour: "#dfc9a0"}
  pond: {label: cistern, walls: masonry, colour: "#86d2d4"}
  oasis: {label: oasis, plants: [palm], colour: "#86d2d4"}
  stones: {label: pillars, plants: [pillar]}
  village: {label: caravanserai, buildings: [domed-house, house], walls: masonry, colour: "#e6c490"}
  town: {label: city of domes, chief: ziggurat, buildings: [domed-house, house], walls: masonry, towers: round, colour: "#e6c490"}
  fort: {label: citadel, grouping: row, chief: ziggurat, buildings: [domed-house], walls: masonry, towers: square, colour: "#e6c490"}
  camp: {label: pavilions, grouping: scattered, buildings: [pavilion]}
  fortification: {label: mud wall, walls: masonry, colour: "#e6c490"}
  stronghold: {label: ziggurat, chief: ziggurat, walls: masonry, colour: "#e6c490"}
  stream: wadi
  road: caravan way
