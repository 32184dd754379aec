name: Tropical islands
scene: Coral sand gives way to coconut groves and sword grass, under the black slopes of an old volcano.
column: E
suits: [{column: E}]
villages: 2
ground:
  cover: grass
  colours: ["#b9d98a", "#97cb7c", "#f6eecb"]
  rock: "#5f5a58"
  earth: "#8f7c62"
  leaves: "#4fa45a"
  plants: [coconut, coconut, hibiscus, banana]
foot: {colonial: soldier, native: spearman}
habit: bush
buildings:
  stilt-house: {roof: gable, colours: ["#d3b56c", "#a67c4c"], height: 0.22, stilts: true}
  meeting-house: {roof: swept, colours: ["#c2a05a", "#96683e"], height: 0.22, length: 1.4, stilts: true}
  tent: {roof: cone, colours: ["#f4f0e4", "#e8e2d0"], height: 0.08}
pieces:
  hill: {label: volcanic cone, form: crater}
  gentle-hill: {label: rise}
  spur-hill: {label: spur, form: ridge}
  ridge: {label: ridge, form: ridge}
  wood: {label: coconut grove, plants: [coconut, coconut, banana]}
  heavy-wood: {label: rain forest, plants: [coconut, mango, banana]}
  rough: {label: lava field, plants: [boulder, banana]}
  field: {label: taro garden, crops: basins, colour: "#86c486"}
  swamp: {label: mangroves, plants: [mangrove]}
  pond: {label: lagoon, colour: "#86dcd8"}
  waterway: {label: sea, colour: "#86dcd8"}
  river: {colour: "#8fd6d8"}
  village: {label: village, grouping: scattered, chief: meeting-house, buildings: [stilt-house]}
  town: {label: town, chief: meeting-house, buildings: [stilt-house]}
  farm: {label: plantation, buildings: [stilt-house]}
  fort: {label: stockade, grouping: row, buildings: [meeting-house], walls: stakes}
  camp: {label: camp, grouping: scattered, buildings: [tent], walls: stakes}
  fortification: {label: log breastwork, walls: stakes}
  stronghold: {label: stockade, chief: meeting-house, walls: stakes}
  stream: {label: creek, colour: "#8fd6d8"}
  road: path
  bridge: {label: log bridge, walls: stakes}
