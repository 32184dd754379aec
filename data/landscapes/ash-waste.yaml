name: Ash waste
scene: Nothing has grown here since the mountain woke. The ground is warm underfoot, and glows in its cracks.
column: I
fantasy: true
suits: [{column: I, ground: desert, hills: high}]
villages: 0
dry_beds: true
arid: true
ground:
  cover: cracks
  colours: ["#c6bfba", "#aaa2a2", "#cfb8a4"]
  rock: "#5c5458"
  earth: "#867874"
  leaves: "#8a7f70"
  plants: [dead-tree, bones, shard, shard]
foot: {colonial: swordsman, native: spearman}
habit: horde
buildings:
  hovel: {roof: hip, colours: ["#6f6668", "#8a7c74"], height: 0.2}
  dark-tower: {roof: spire, colours: ["#a8402e", "#565056"], height: 1.4, length: 0.75}
pieces:
  hill: {label: cinder cone, form: crater, colour: "#6a5c5c"}
  gentle-hill: {label: ash heap}
  spur-hill: {label: lava ridge, form: ridge}
  ridge: {label: lava ridge, form: ridge}
  wood: {label: burnt wood, plants: [dead-tree]}
  palms-wood: {label: burnt wood, plants: [dead-tree]}
  rough: {label: clinker, plants: [shard, bones]}
  field: {label: blighted field, colour: "#b5aa98"}
  swamp: {label: boiling mud, plants: [dead-tree], colour: "#b0a67c"}
  pond: {label: sulphur pool, colour: "#d9cf70"}
  oasis: {label: bitter spring, plants: [dead-tree], colour: "#d9cf70"}
  stones: {label: black stones, plants: [shard]}
  village: {label: hovels, grouping: scattered, buildings: [hovel], walls: stakes}
  town: {label: black town, chief: dark-tower, buildings: [hovel], walls: masonry, towers: square, colour: "#7a7276"}
  fort: {label: black gate, grouping: row, chief: dark-tower, buildings: [hovel], walls: masonry, towers: square, colour: "#7a7276"}
  camp: {label: war camp, grouping: scattered, walls: stakes}
  fortification: {label: stakes, walls: stakes}
  stronghold: {label: dark tower, chief: dark-tower, walls: masonry, towers: square, colour: "#7a7276"}
  stream: gully
  road: cinder road
