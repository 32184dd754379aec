name: American West
scene: The prairie rolls away under a huge sky, with pines on the bluffs and cottonwoods in the creek bottoms.
column: H
suits: [{column: H}]
villages: 1
ground:
  cover: grass
  colours: ["#dfd9a8", "#c5cca4", "#e6d6a0"]
  spring: ["#d6daa4", "#bccba0", "#e0d8a4"]
  rock: "#b9a88c"
  earth: "#c4ac7c"
  leaves: "#6a9270"
  plants: [sage, sage, bison, sage, conifer]
foot: {colonial: soldier, native: bow}
habit: riders
buildings:
  lodge: {roof: lodge, colours: ["#f0e4c6", "#b5523a"], height: 0}
  log-cabin: {roof: gable, colours: ["#9a8a70", "#96683e"]}
  store: {label: frame building, roof: gable, colours: ["#a8a49a", "#cfae7c"], height: 0.5}
  tent: {roof: cone, colours: ["#f4f0e4", "#e8e2d0"], height: 0.08}
pieces:
  hill: {label: butte, form: flat-topped}
  gentle-hill: {label: swell}
  dune-hill: {label: sandhill, form: dune}
  spur-hill: {label: bluffs, form: ridge, plants: [conifer]}
  wood: {label: pines, plants: [conifer]}
  palms-wood: {label: junipers, plants: [bush, conifer]}
  waterside-wood: {label: cottonwoods, plants: [broadleaf, poplar], colour: "#9db466"}
  rough: {label: breaks, plants: [sage]}
  field: {label: corn patch, crops: stalks, colour: "#c9c67c"}
  swamp: slough
  pond: water hole
  oasis: {label: spring, plants: [broadleaf]}
  village: {label: camp circle, grouping: ring, buildings: [lodge]}
  town: {label: town, buildings: [store, log-cabin, store]}
  farm: {label: ranch, buildings: [log-cabin]}
  fort: {label: log fort, grouping: row, buildings: [log-cabin], walls: stakes, towers: square}
  camp: {label: wagon corral, grouping: scattered, buildings: [tent], walls: wagons}
  native-camp: {label: camp circle, grouping: ring, buildings: [lodge]}
  fortification: {label: rifle pits, walls: earth}
  stronghold: {label: log fort, chief: log-cabin, walls: stakes, towers: square}
  stream: creek
  dry-stream: coulee
  road: trail
  bridge: {label: trestle bridge, walls: stakes}
