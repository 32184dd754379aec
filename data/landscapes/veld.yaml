name: South African veld
scene: It is open grass country, broken by stony kopjes and by dongas that could hide a regiment.
column: B
suits: [{column: B}]
villages: 1
dry_beds: true
ground:
  cover: grass
  colours: ["#d9cf8c", "#c3c47c", "#dcbd82"]
  summer: ["#d6cd88", "#bec076", "#dabf82"]
  winter: ["#e0cf92", "#d3c384", "#d9b982"]
  rock: "#8f7f6c"
  earth: "#b9875a"
  leaves: "#7f9a56"
  plants: [aloe, acacia, aloe, anthill]
foot: {colonial: soldier, native: shield}
habit: impi
buildings:
  beehive-hut: {roof: beehive, colours: ["#d9b966", "#b8964c"], height: 0}
  cottage: {roof: hip, colours: ["#b99a5e", "#f1ebdc"]}
  long-house: {label: thatched building, roof: hip, colours: ["#b99a5e", "#d9cdb4"], length: 2.1}
  iron-house: {label: iron-roofed house, roof: gable, colours: ["#b4bcc0", "#efe8d8"]}
  church: {roof: spire, colours: ["#9aa3a8", "#f1ebdc"], height: 0.8, length: 0.7}
  tent: {roof: cone, colours: ["#f4f0e4", "#e8e2d0"], height: 0.08}
pieces:
  hill: {label: kopje, form: rocky}
  gentle-hill: {label: rise}
  steep-hill: {label: flat-topped hill, form: flat-topped}
  two-contour-hill: {label: flat-topped hill, form: flat-topped}
  spur-hill: {label: escarpment, form: flat-topped}
  ridge: {label: ridge, form: flat-topped}
  mountain: {label: mountain, form: flat-topped, colour: "#9a8468"}
  conical-hill: {label: conical hill, form: peak}
  nek: {label: nek}
  wood: {label: thorn bush, plants: [acacia, bush, acacia, euphorbia]}
  heavy-wood: {label: forest, plants: [broadleaf, bush]}
  rough: {label: stony ground, plants: [aloe]}
  field: {label: mealie field, crops: stalks, colour: "#a9bd68"}
  swamp: vlei
  pond: pan
  village: {label: kraal, grouping: ring, buildings: [beehive-hut], walls: thorn, pen: true}
  royal-homestead: {label: royal homestead, grouping: ring, buildings: [beehive-hut], walls: stakes, pen: true}
  town: {label: dorp, chief: church, buildings: [iron-house, cottage, iron-house]}
  farm: {label: homestead, grouping: scattered, buildings: [beehive-hut]}
  mission: {label: mission station, grouping: row, buildings: [long-house], walls: bags}
  fort: {label: earth fort, grouping: row, buildings: [iron-house, tent], walls: earth, towers: bastions}
  camp: {label: camp, grouping: scattered, buildings: [tent]}
  native-camp: {label: bivouac, grouping: ring, buildings: [beehive-hut], walls: thorn}
  fortification: {label: laager, walls: wagons}
  native-fortification: {label: stone breastwork, walls: masonry}
  stronghold: {label: royal homestead, chief: beehive-hut, walls: stakes}
  stream: spruit
  dry-stream: donga
  road: wagon track
  ford: drift
  ferry-ford: pont
  bridge: {label: trestle bridge, walls: stakes}
