name: China
scene: Every level acre is paddy, the paths run along the dykes, and each village has its wall and its temple.
column: D
suits: [{column: D}]
villages: 4
bridges: true
made_roads: true
ground:
  cover: paddy
  colours: ["#cfdcab", "#b5cf9c", "#dedcae"]
  autumn: ["#e0d9a0", "#cdd096", "#e2d3a2"]
  winter: ["#d9d6b4", "#c4cbaa", "#dcd3b0"]
  rock: "#93988c"
  earth: "#b5a47c"
  leaves: "#6fa068"
  plants: [bamboo, blossom, willow]
foot: {colonial: soldier, native: swordsman}
habit: rush
buildings:
  house: {roof: swept, colours: ["#7d868c", "#efe9dc"]}
  temple: {roof: swept, colours: ["#dba63c", "#bf4a38"], height: 0.42, length: 1.1}
  pagoda: {roof: tiers, colours: ["#4f8a72", "#c5523e"], height: 0.32, length: 0.8}
  tent: {roof: cone, colours: ["#f4f0e4", "#e8e2d0"], height: 0.08}
pieces:
  hill: {label: hill, form: peak}
  gentle-hill: {label: terraced hill}
  spur-hill: {label: spur, form: ridge}
  wood: {label: bamboo grove, plants: [bamboo, bamboo, blossom, conifer]}
  waterside-wood: {label: willows, plants: [willow, bamboo]}
  rough: {label: grave mounds, plants: [boulder, bush]}
  field: {label: paddy, crops: basins, colour: "#a5cfa0"}
  pond: fish pond
  village: {label: walled village, chief: temple, buildings: [house], walls: masonry, colour: "#a9aca8"}
  town: {label: walled town, chief: pagoda, buildings: [house, house, temple, house, house], walls: masonry, towers: square, colour: "#a9aca8"}
  farm: {label: compound, chief: pagoda, buildings: [house], walls: masonry}
  fort: {label: fort, grouping: row, chief: temple, buildings: [house], walls: masonry, towers: square, colour: "#b9b29c"}
  camp: {label: stockade, grouping: scattered, buildings: [tent], walls: stakes}
  fortification: {label: earthwork, walls: earth}
  stronghold: {label: citadel, chief: pagoda, walls: masonry, towers: square, colour: "#a9aca8"}
  stream: canal
  road: raised road
  bridge: arched bridge
