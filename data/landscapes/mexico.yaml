name: Mexico
scene: Cactus and mesquite run up to the foot of red mesas, and the only shade is behind a hacienda's wall.
column: G
suits: [{column: G}]
villages: 2
dry_beds: true
arid: true
ground:
  cover: gravel
  colours: ["#ecd2a8", "#dfb590", "#d6cfa0"]
  rock: "#b96f52"
  earth: "#cf9068"
  leaves: "#6f9f66"
  plants: [saguaro, prickly-pear, agave, saguaro]
foot: {colonial: soldier, native: marksman}
habit: riders
buildings:
  adobe: {label: adobe house, roof: flat, colours: ["#e8c79c", "#d2a06e"]}
  tiled-house: {roof: hip, colours: ["#c9694a", "#f6efdf"], length: 1.2}
  church: {roof: dome, colours: ["#e3b650", "#f8f2e2"], height: 1, length: 0.85}
  tent: {roof: cone, colours: ["#f4f0e4", "#e8e2d0"], height: 0.08}
pieces:
  hill: {label: mesa, form: flat-topped}
  gentle-hill: {label: loma}
  dune-hill: {label: dune, form: dune}
  spur-hill: {label: sierra, form: ridge}
  wood: {label: chaparral, plants: [thorn, saguaro, bush, prickly-pear]}
  palms-wood: {label: cactus thicket, plants: [saguaro, prickly-pear]}
  waterside-wood: {label: cottonwoods, plants: [broadleaf, poplar]}
  rough: {label: pedregal, plants: [prickly-pear, saguaro]}
  field: {label: maguey field, crops: stalks, plants: [agave], colour: "#d9c99a"}
  oasis: {label: water hole, plants: [saguaro, broadleaf]}
  village: {label: pueblo, chief: church, buildings: [adobe]}
  town: {label: town, chief: church, buildings: [adobe, tiled-house, adobe]}
  farm: {label: hacienda, chief: tiled-house, buildings: [adobe], walls: masonry}
  fort: {label: presidio, grouping: row, chief: church, buildings: [tiled-house], walls: masonry, towers: bastions, colour: "#e8d2ac"}
  camp: {label: camp, grouping: scattered, buildings: [tent], walls: wagons}
  fortification: {label: barricade, walls: bags}
  stronghold: {label: mission, chief: church, walls: masonry, colour: "#e8d2ac"}
  stream: arroyo
  road: camino
