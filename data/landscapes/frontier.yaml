name: North-West Frontier
scene: Bare spurs shut the valley in on either hand, and whoever holds their crests holds the way through.
column: A
suits: [{column: A, hills: high}, {column: A, mountains: true}]
villages: 1
dry_beds: true
arid: true
passes: true
ground:
  cover: gravel
  colours: ["#dccdb0", "#c9b99c", "#d8bf98"]
  spring: ["#dad0ae", "#c3bd98", "#d6bf9a"]
  rock: "#8b8178"
  earth: "#ab9272"
  leaves: "#78906a"
  plants: [dwarf-palm, boulder, tuft, boulder]
foot: {colonial: soldier, native: marksman}
habit: hillmen
buildings:
  mud-house: {roof: flat, colours: ["#cdb48e", "#ab8e66"]}
  tower: {roof: battlements, colours: ["#cdb48e", "#b2946a"], height: 1.7, length: 0.72}
  barrack: {roof: flat, colours: ["#d9c8a8", "#b9a27e"], length: 1.7}
  shrine: {roof: dome, colours: ["#f4efe2", "#dcd0b6"], height: 0.35, length: 0.8}
  tent: {roof: cone, colours: ["#f4f0e4", "#e8e2d0"], height: 0.08}
pieces:
  hill: {label: knoll, form: ridge}
  spur-hill: {label: spur, form: ridge}
  ridge: {label: ridge, form: ridge}
  steep-hill: {label: crag, form: peak}
  wood: {label: holly oak, plants: [olive, bush, conifer]}
  waterside-wood: {label: mulberry grove, plants: [poplar, broadleaf], colour: "#86a45e"}
  heavy-wood: {label: deodar forest, plants: [conifer]}
  rough: {label: scree, plants: [boulder]}
  field: {label: terraces, crops: terraces, colour: "#aebf78"}
  oasis: {label: spring, plants: [poplar]}
  village: {label: walled village, chief: tower, buildings: [mud-house], walls: masonry, colour: "#bfa47a"}
  town: {label: walled town, chief: tower, buildings: [mud-house, mud-house, shrine, mud-house, tower], walls: masonry, towers: square, colour: "#bfa47a"}
  farm: {label: tower farm, chief: tower, buildings: [mud-house], walls: masonry}
  building: {label: tower, chief: tower}
  ziarat: {label: ziarat, chief: shrine}
  fort: {label: post, grouping: row, chief: tower, buildings: [barrack], walls: masonry, towers: square, colour: "#b9a484"}
  camp: {label: perimeter camp, grouping: scattered, buildings: [tent], walls: masonry, colour: "#a59c90"}
  native-camp: {label: sangars, grouping: scattered, buildings: [mud-house], walls: masonry, colour: "#a59c90"}
  fortification: {label: sangar, walls: masonry, colour: "#a59c90"}
  stronghold: {label: hill fort, chief: tower, walls: masonry, towers: square, colour: "#bfa47a"}
  stream: nullah
  road: road
