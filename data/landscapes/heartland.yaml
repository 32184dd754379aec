name: Fantasy heartland
scene: It is a land of corn and orchards, where a keep stands over every market and old stones stand in the hay.
column: I
fantasy: true
suits: [{column: I}]
villages: 3
bridges: true
made_roads: true
ground:
  cover: grass
  colours: ["#c6dc9a", "#a9cf88", "#e4e0a0"]
  autumn: ["#d6d896", "#bfca84", "#e3cf94"]
  winter: ["#cfd6b2", "#b8c8a4", "#d6d2b2"]
  rock: "#b0aca4"
  earth: "#b5a070"
  leaves: "#6fa554"
  plants: [menhir, broadleaf, toadstool, blossom, pillar]
foot: {colonial: swordsman, native: spearman}
habit: host
buildings:
  cottage: {roof: hip, colours: ["#d0b068", "#f3ead6"]}
  hall: {roof: gable, colours: ["#6f7fae", "#ece2cc"], height: 0.42, length: 1.2}
  tower: {roof: cone, colours: ["#5a6cae", "#d6d2c8"], height: 1.3}
  pavilion: {roof: cone, colours: ["#d0574a", "#f6efdc"], height: 0.3}
pieces:
  hill: {label: barrow, plants: [menhir]}
  gentle-hill: {label: down}
  steep-hill: {label: crag, form: rocky}
  spur-hill: {label: high down}
  ridge: {label: ridge}
  wood: {label: greenwood, plants: [broadleaf, broadleaf, blossom]}
  rough: {label: fallen stones, plants: [menhir, pillar]}
  field: {label: close, plants: [bush], colour: "#e9d47c"}
  pond: mere
  oasis: {label: holy well, plants: [willow]}
  stones: {label: standing stones, plants: [menhir]}
  village: {label: hamlet, chief: tower, buildings: [cottage]}
  town: {label: walled town, chief: tower, buildings: [hall, cottage, hall], walls: masonry, towers: round}
  farm: {label: grange, buildings: [cottage], walls: masonry}
  fort: {label: castle, grouping: row, chief: tower, buildings: [hall], walls: masonry, towers: round}
  camp: {label: pavilions, grouping: scattered, buildings: [pavilion], walls: stakes}
  fortification: {label: palisade, walls: stakes}
  stronghold: {label: castle, chief: tower, walls: masonry, towers: round}
  road: highway
