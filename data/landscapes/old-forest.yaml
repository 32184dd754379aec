name: Old forest
scene: The trees here are older than any kingdom, and the paths between them are not always where they were.
column: I
fantasy: true
suits: [{column: I, woods: heavy}]
villages: 1
ground:
  cover: canopy
  colours: ["#a3c29a", "#84ad90", "#cfdaa0"]
  autumn: ["#bfc08c", "#a0ab80", "#dcc890"]
  rock: "#8f9a90"
  earth: "#8f8460"
  leaves: "#3f8468"
  plants: [toadstool, toadstool, fern, menhir, gnarled-oak]
foot: {colonial: swordsman, native: bow}
habit: bush
buildings:
  bower: {roof: beehive, colours: ["#7fae74", "#5f8c5c"], height: 0}
  hall: {roof: swept, colours: ["#5f9a80", "#d9cba4"], height: 0.3, stilts: true}
  tree-hall: {roof: tiers, colours: ["#4f9a6c", "#8a6a48"], height: 0.4}
pieces:
  hill: {label: knoll, plants: [gnarled-oak, toadstool]}
  steep-hill: {label: mossy crag, form: rocky}
  spur-hill: {label: hanger, plants: [gnarled-oak, conifer]}
  wood: {label: old oaks, plants: [gnarled-oak, gnarled-oak, conifer, toadstool]}
  rough: {label: briars, plants: [bush, toadstool, fern]}
  field: {label: glade, crops: stalks, colour: "#cfdc98"}
  swamp: {label: alder carr, plants: [willow, reeds]}
  pond: {label: still pool, colour: "#8fc6c4"}
  oasis: {label: spring, plants: [willow]}
  stones: {label: standing stones, plants: [menhir]}
  village: {label: bowers, grouping: ring, buildings: [bower], walls: thorn}
  town: {label: forest court, grouping: ring, chief: tree-hall, buildings: [hall, bower], walls: thorn}
  farm: {label: steading, buildings: [bower]}
  fort: {label: briar hold, grouping: scattered, chief: tree-hall, buildings: [bower], walls: thorn}
  camp: {label: bowers, grouping: scattered, buildings: [bower], walls: thorn}
  fortification: {label: thorn hedge, walls: thorn}
  stronghold: {label: tree hall, chief: tree-hall, walls: thorn}
  road: ride
  bridge: {label: log bridge, walls: stakes}
