# The numbers of the scenario charts of the GLORY skirmish rules (1983). A d10 is numbered 0 to 9.
# A table is a list of [roll, result], and must cover its die exactly once.

force_ratio:              # native to colonial
  [[0, "5:1"], [1, "4:1"], [2-3, "3:1"], [4, "5:2"], [5, "2:1"], [6, "3:2"], [7, "1:1"], [8, "2:3"], [9, "1:2"]]

regions:
  A:
    name: India
    trees: true
    dry_summers: true
    geography: [[1-3, rough], [4-5, mixed], [6, flat], [7, light-woods], [8, swamp], [9, desert], [0, rolling-hills]]
    weather: [[1-3, clear], [4-5, snow], [6-7, hot], [8, rain], [9, showers], [0, flurries]]
  B:
    name: South Africa
    trees: true
    dry_summers: true
    geography: [[1-3, flat], [4-5, rolling-hills], [6, light-woods], [7, light-woods], [8, mixed], [9, rough], [0, heavy-woods]]
    weather: [[1-3, clear], [4-5, showers], [6-7, rain], [8, showers], [9, flurries], [0, hot]]
  C:
    name: North Africa
    trees: false
    dry_summers: true
    geography: [[1-3, light-woods], [4-5, rough], [6, flat], [7, light-woods], [8, mixed], [9, rolling-hills], [0, rough]]
    weather: [[1-3, clear], [4-5, hot], [6-7, hot], [8, clear], [9, clear], [0, showers]]
  D:
    name: China
    trees: true
    dry_summers: true
    geography: [[1-3, flat], [4-5, rolling-hills], [6, mixed], [7, light-woods], [8, rough], [9, heavy-woods], [0, mixed]]
    weather: [[1-3, clear], [4-5, showers], [6-7, snow], [8, rain], [9, flurries], [0, rain]]
  E:
    name: Tropical islands
    trees: true
    dry_summers: false
    geography: [[1-3, rough], [4-5, heavy-woods], [6, mixed], [7, light-woods], [8, swamp], [9, flat], [0, heavy-woods]]
    weather: [[1-3, clear], [4-5, hot], [6-7, rain], [8, rain], [9, hot], [0, clear]]
  F:
    name: Sudan and Egypt
    trees: false
    dry_summers: true
    geography: [[1-3, desert], [4-5, rough], [6, rolling-hills], [7, light-woods], [8, mixed], [9, swamp], [0, desert]]
    weather: [[1-3, clear], [4-5, hot], [6-7, hot], [8, clear], [9, clear], [0, showers]]
  G:
    name: Mexico
    trees: true
    dry_summers: true
    geography: [[1-3, rough], [4-5, rolling-hills], [6, desert], [7, light-woods], [8, mixed], [9, desert], [0, light-woods]]
    weather: [[1-3, clear], [4-5, hot], [6-7, showers], [8, flurries], [9, rain], [0, snow]]
  H:
    name: Western North America
    trees: true
    dry_summers: true
    geography: [[1-3, rough], [4-5, flat], [6, rolling-hills], [7, light-woods], [8, desert], [9, rolling-hills], [0, mixed]]
    weather: [[1-3, clear], [4-5, showers], [6-7, hot], [8, rain], [9, snow], [0, flurries]]
  I:
    name: Europe and eastern North America
    trees: true
    dry_summers: false
    geography: [[1-3, rolling-hills], [4-5, mixed], [6, swamp], [7, light-woods], [8, flat], [9, heavy-woods], [0, rough]]
    weather: [[1-3, clear], [4-5, showers], [6-7, flurries], [8, rain], [9, clear], [0, snow]]
  J:
    name: Tropical Africa and Indochina
    trees: true
    dry_summers: false
    geography: [[1-3, heavy-woods], [4-5, light-woods], [6, rough], [7, flat], [8, mixed], [9, rough], [0, swamp]]
    weather: [[1-3, clear], [4-5, hot], [6-7, rain], [8, rain], [9, hot], [0, rain]]

# `contents` is what GLORY's own layout puts on the table; an optional row is there on even odds.
# A row may be only for a region that has trees (`needs_trees`), or for the map's high hills (`needs_high_hills`).
# `dress` and `adds` are Vedette's own, for a table that another method lays out.
geographies:
  flat:
    major_features: 3
    contents: []
    dress: []
    adds:
      - {kinds: [field], count: [1, 2]}
  rolling-hills:
    major_features: 3
    contents:
      - {kinds: [hill], tags: [gentle], count: [3, 6]}
      - {kinds: [field], count: [1, 3], optional: true}
      - {kinds: [pond], count: [1, 2], optional: true}
    dress: [[hill, gentle]]
    adds: []
  light-woods:
    major_features: 2
    contents:
      - {kinds: [stream], count: 1, optional: true}
      - {kinds: [pond], count: 1, optional: true}
      - {kinds: [wood], count: [3, 6]}
    dress: []
    adds: []
  mixed:
    major_features: 2
    contents:
      - {kinds: [stream], count: 1}
      - {kinds: [road, railroad], count: 1}
      - {kinds: [wood], count: [1, 3]}
      - {kinds: [rough], count: [2, 4]}
    dress: []
    adds:
      - {kinds: [stream], count: 1}
      - {kinds: [rough], count: 2}
  rough:
    major_features: 2
    contents:
      - {kinds: [stream], count: 1, optional: true}
      - {kinds: [hill], tags: [steep], count: 1, optional: true, predominant: true}
      - {kinds: [rough], count: [6, 10]}
      - {kinds: [wood], count: [1, 3], needs_trees: true}
    dress: [[hill, crag]]
    adds:
      - {kinds: [rough], count: [3, 4]}
  heavy-woods:
    major_features: 1
    contents:
      - {kinds: [pond, stream], count: [0, 3]}
      - {kinds: [wood], count: [6, 10]}
    dress: []
    adds: []
  swamp:
    major_features: 1
    contents:             # on a dry board; one that is all swamp has its water, and dry ground for the rest
      - {kinds: [stream], count: 1}
      - {kinds: [pond], count: [1, 2]}
      - {kinds: [swamp], count: [2, 3]}
      - {kinds: [wood], count: [3, 5]}
      - {kinds: [rough], count: [3, 5]}
    dress: []
    adds:
      - {kinds: [swamp], count: [3, 5]}
      - {kinds: [pond], count: 1}
  desert:
    major_features: 2
    contents:
      - {kinds: [hill], tags: [dune], count: [3, 6], optional: true}
    dress: [[hill, dune], [wood, palms]]
    adds:
      - {kinds: [rough], tags: [scrub], count: [3, 5]}

major_features: [[0, fort], [1-2, hilltop], [3-4, road], [5-7, farm], [8, river], [9, town]]
oasis_in_desert: [river, farm, hilltop]
roller_controls: true     # house rule: false leaves all but forts and railroads neutral
farm_near_water: 6        # inches; a farm any farther has a well
spacing: 0.75             # inches between pieces

weather:                  # visibility is in yards, and 0 is no limit. A club's own wording is printed instead
  snow: {speed: 0.5, movement_penalty: 0, visibility: 100, freezes: true, floods: false, out_of_season: rain, wording: ""}
  hot: {speed: 1, movement_penalty: 1, visibility: 0, freezes: false, floods: false, wording: ""}
  flurries: {speed: 1, movement_penalty: 0, visibility: 150, freezes: false, floods: false, out_of_season: showers, wording: ""}
  rain: {speed: 1, movement_penalty: 2, visibility: 150, freezes: false, floods: true, wording: ""}
  showers: {speed: 1, movement_penalty: 0, visibility: 150, freezes: false, floods: false, wording: ""}
  clear: {speed: 1, movement_penalty: 0, visibility: 0, freezes: false, floods: false, wording: ""}
seasonal_weather: {campaigns: true, one_off_battles: false}  # house rule: snow and flurries only in winter

missions:                 # d6, for a one-off battle. GLORY prints no such table.
  native: [[1-2, harass], [3-4, defend], [5-6, ravage]]
  colonial: [[1-2, defend], [3-4, patrol], [5-6, search-and-destroy]]
mission_limits:           # percentages are of a side's starting points
  harass_ratio: 2
  harass_percent: 25
  native_defend_percent: 70
  colonial_defend_percent: 50
  search_percent: 50
  patrol_percent: 50

victory:
  building: 1
  ford_or_bridge: 5
  railroad: 10
  patrol: 10
  major_feature: 0              # house rule: points for holding any major feature
  carried_wounded_score: true   # house rule: false scores wounded only if their side gave up the field
  levels: {tactical: 30, decisive: 60, strategic: 90}
  scaled_percent: {tactical: 10, decisive: 20, strategic: 30}  # of both sides' points together; Vedette's own
