name: Europe and eastern America
scene: It is old farming country of hedged fields, woods and church spires, with a village at every crossroads.
column: I
suits: [{}]
villages: 4
bridges: true
made_roads: true
ground:
  cover: parcels
  colours: ["#cfdda4", "#b7d094", "#e2dfa6"]
  autumn: ["#d9d9a0", "#c3cc90", "#e0cf9c"]
  winter: ["#d2d6b4", "#bec9a6", "#d6cfb0"]
  rock: "#aaa698"
  earth: "#b5a070"
  leaves: "#77a556"
  plants: [broadleaf, bush, poplar]
foot: {colonial: soldier, native: soldier}
habit: regulars
buildings:
  house: {roof: gable, colours: ["#bf6a48", "#f0e6d2"]}
  cottage: {roof: hip, colours: ["#c2a364", "#f0e6d2"]}
  church: {roof: spire, colours: ["#7f8a92", "#cfc9b8"], height: 0.9, length: 0.75}
  tent: {roof: cone, colours: ["#f4f0e4", "#e8e2d0"], height: 0.08}
pieces:
  spur-hill: {label: spur}
  ridge: {label: ridge}
  steep-hill: {form: rocky}
  wood: {plants: [broadleaf, broadleaf, broadleaf, conifer]}
  rough: {label: heath, plants: [bush]}
  field: {label: hedged field, plants: [bush], colour: "#e6d380"}
  oasis: {label: spring, plants: [broadleaf]}
  village: {chief: church, buildings: [house, cottage, house]}
  town: {chief: church, buildings: [house]}
  farm: {buildings: [house, cottage], walls: masonry}
  fort: {grouping: row, buildings: [house], walls: masonry, towers: bastions}
  camp: {grouping: scattered, buildings: [tent], walls: wagons}
  fortification: {label: redoubt, walls: earth}
  stronghold: {label: castle, chief: church, walls: masonry, towers: round}
