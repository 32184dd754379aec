name: Indian plains
scene: The plain is farmed to the horizon, and a column sees no farther than the next mango tope or stand of tall crops.
column: A
suits: [{column: A}]
in_snow: frontier
villages: 3
ground:
  cover: parcels
  colours: ["#e6d5a0", "#cfcb88", "#e3c08c"]
  autumn: ["#d6d596", "#b9c67c", "#dcc690"]
  rock: "#a88a6e"
  earth: "#c79a66"
  leaves: "#5f8a48"
  plants: [banyan, palm, bush, thorn]
foot: {colonial: soldier, native: swordsman}
habit: rush
buildings:
  mud-house: {roof: hip, colours: ["#cfae68", "#c49a6a"], height: 0.25}
  flat-house: {label: house, roof: flat, colours: ["#ecd9b8", "#dba988"]}
  temple: {roof: spire, colours: ["#f0b060", "#f3e6cc"], height: 0.5, length: 0.85}
  pavilion: {roof: dome, colours: ["#fbf6ea", "#d98f72"], height: 0.55}
  tent: {roof: cone, colours: ["#f4f0e4", "#e8e2d0"], height: 0.08}
pieces:
  hill: {label: hillock, form: rocky}
  gentle-hill: {label: rise}
  spur-hill: {label: ghat, form: flat-topped}
  wood: {label: tope, plants: [mango, banyan, mango, palm]}
  heavy-wood: {label: jungle, plants: [mango, bamboo, banyan]}
  palms-wood: {label: toddy palms, plants: [palm]}
  rough: {label: ravines, plants: [thorn]}
  field: {label: sugar cane, crops: stalks, colour: "#9fbf62"}
  waterside-field: {label: paddy, crops: basins, colour: "#a6cc84"}
  swamp: jheel
  pond: {label: tank, walls: masonry}
  oasis: {label: tank, plants: [palm, mango]}
  village: {label: walled village, chief: temple, buildings: [mud-house], walls: masonry, colour: "#cfa878"}
  town: {label: town, chief: pavilion, buildings: [flat-house, flat-house, temple, flat-house, mud-house]}
  farm: {label: compound, chief: temple, buildings: [mud-house], walls: masonry}
  fort: {label: fort, grouping: row, chief: pavilion, buildings: [flat-house], walls: masonry, towers: round, colour: "#c97f62"}
  camp: {label: camp, grouping: scattered, buildings: [tent], walls: wagons}
  fortification: {label: battery, walls: earth}
  stronghold: {label: fortress, chief: pavilion, walls: masonry, towers: round, colour: "#c97f62"}
  stream: nullah
  road: road
  ford: ghat
