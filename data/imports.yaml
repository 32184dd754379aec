# What Vedette goes by when it imports a map or an army. Words match in any letter case.

# The properties of a GeoJSON feature that may hold each fact. The first that a feature has is used.
properties:
  name: [name, name_en, "name:en", nameascii, shapeName, name_3, name_2, name_1, name_long, title, label, nom, nombre,
         nome, naam, gn_name, woe_name]
  owner: [owner, side, faction, home]
  country: [admin, country, adm0name, name_0, sovereignt, nation, realm, shapeGroup, adm0_a3]
  class: [featurecla, terrain, biome, natural, landuse, landcover, waterway, water, class, kind, type, group, category]
  population: [pop_max, population, pop, pop_est, inhabitants]
  capital: [adm0cap, capital, is_capital]
  port: [port, harbour, harbor]
  fort: [fort, fortress, citadel]
  road: [highway]
  railroad: [railway]

# With more countries than this, none is made a side.
most_sides: 12

# Each kind of terrain, and the classes that mean it.
terrain:
  mountains: {hills: high, mountains: true, classes: [Range/mtn, mountain, mountainous, range, alpine]}
  highlands: {hills: high, classes: [highland, high hills, gorge, canyon]}
  hills: {hills: low, classes: [hill, hilly, low hills, rolling, rough, foothills, plateau, upland, uplands, downs]}
  plain: {hills: flat, classes: [plains, flat, lowland, lowlands, basin, valley, depression]}
  grassland: {woods: open, classes: [open, clear, grass, steppe, prairie, savanna, farmland, meadow, heath]}
  tundra: {woods: open, classes: [glacier, ice]}
  woodland: {woods: light, classes: [wood, woods, wooded, light woods, light forest, scrub, bush]}
  forest: {woods: heavy, classes: [forests, forested, heavy woods, heavy forest, dense forest, taiga]}
  jungle: {woods: heavy, glory_region: J, classes: [rainforest]}
  desert: {woods: open, ground: desert, classes: [sand, dunes]}
  swamp: {ground: swamp, classes: [swamps, wetland, wetlands, marsh, marshes, bog, fen, delta]}

# Features whose class misleads, by name.
terrain_by_name: {Sudd: swamp, Punjab: plain}

# The classes of other features.
classes:
  not_terrain: [Island, Island group, Pen/cape, Peninsula, Geoarea, Coast, Isthmus, Continent]
  lake: [lake, lakes, alkaline lake, reservoir, water, pond, lagoon]
  sea: [sea, ocean, gulf, bay, strait]
  river: [river, rivers, stream, lake centerline, river (intermittent)]
  road: [road, roads, highway, track]
  railroad: [railroad, railroads, railway, railways, rail]
  not_a_route: [canal, ferry, boundary, border, coastline]  # as any word of a line's class, or the last of its name
  outflow: [branch, distributary]                           # in the name of a river that leaves another

# The share of a region that a terrain must cover to count, and that high ground must cover to make low hills.
cover: {terrain: 0.3, foothills: 0.1}
most_labels: 10

# GLORY's column for a region, by [west, south, east, north]. The first that fits is used, and elsewhere it is I.
glory_regions:
  - {column: F, within: [22, 9, 39, 32]}
  - {column: B, within: [11, -35, 36, -20]}
  - {column: C, within: [-18, 15, 60, 36]}
  - {column: J, within: [-18, -20, 52, 15]}
  - {column: A, within: [60, 6, 92, 37]}
  - {column: J, within: [92, 6, 110, 22]}
  - {column: D, within: [92, 22, 135, 50]}
  - {column: G, within: [-118, 14, -92, 29]}
  - {column: H, within: [-170, 29, -97, 72]}
  - {column: E, within: [-180, -23, 180, 23]}

azgaar:
  # By the generator's number, from 0. Land that has no name is called after its biome's `country`.
  biomes:
    - {terrain: grassland, country: Shore}   # marine
    - {terrain: desert, country: Desert}     # hot desert
    - {terrain: desert, country: Waste}      # cold desert
    - {terrain: grassland, country: Savanna}
    - {terrain: grassland, country: Plains}  # grassland
    - {terrain: woodland, country: Bush}     # tropical seasonal forest
    - {terrain: woodland, country: Woods}    # temperate deciduous forest
    - {terrain: jungle, country: Jungle}     # tropical rainforest
    - {terrain: forest, country: Forest}     # temperate rainforest
    - {terrain: forest, country: Taiga}
    - {terrain: tundra, country: Tundra}
    - {terrain: tundra, country: Ice}        # glacier
    - {terrain: swamp, country: Marshes}     # wetland
  # For the second and later such lands in one quarter of the map.
  epithets: [Great, Old, Grey, Long, Little, Silent, Lonely, Broken, Hollow, Outer, Whispering, Forsaken]
  # Heights are from 0 to 100, and land starts at 20. Each counts where the land covered is as high or higher.
  heights: {low: 40, high: 55, mountains: 70}
  # The usual distance across a region, in km. A map outside these limits is scaled to the nearer.
  region_breadth: {least: 30, most: 150}
  # The campaign starts on the first of this month, in the map's own year or else in this one.
  calendar: {month: 4, year: 1200}
  # Into how many regions a map with no provinces is divided.
  regions_without_provinces: 40
  # In files with no routes: the least `road` of a cell on a main road.
  main_road: 5
  # The figures of the largest army. One scale serves for all.
  largest_army: 180
  # The generator counts guns, so `men` is a gun's crew. A unit that is not listed is infantry.
  units:
    infantry: {type: infantry, points: 1, men: 1}
    archers: {type: light-infantry, points: 1, men: 1}
    cavalry: {type: cavalry, points: 2, men: 1}
    artillery: {type: artillery, points: 3, men: 8}
  ships: [fleet]

# The headings of a spreadsheet's columns, the surest first. Spaces and punctuation in them make no difference.
region_sheet:
  columns:
    name: [name, region name, region, province, territory, area, district, place, location, zone, hex]
    id: [id, region id, code, key, number, "no", "#"]
    terrain: [terrain, terrain type, biome, landscape, type]
    hills: [hills]
    woods: [woods]
    ground: [ground]
    owner: [owner, owned by, held by, controlled by, controller, control, side, faction, player, nation, realm, ruler]
    home: [home, home side, home territory, homeland]
    city: [city, town, settlement, capital]
    fort: [fort, fortress, castle, stronghold]
    port: [port, harbour, harbor]
    longitude: [longitude, lon, long, lng]
    latitude: [latitude, lat]
    x: [x, easting, x coordinate, column, col]
    y: [y, northing, y coordinate, row]
    neighbours: [neighbours, neighbors, neighbour, neighbor, borders, border, adjacent, adjacent to, adjacent regions,
                 adjacency, connections, connects to, links, next to]
  ticked: ["yes", "y", "true", "1", x, ✓, ✔]
  unticked: ["no", "n", "false", "0", none, "-"]
  nobody: [none, nobody, neutral, unowned, unclaimed, n/a, "-"]
  # X and Y that put regions closer than `under` are steps on a grid, each of so many km.
  grid: {under: 3, km: 40}

armies:
  columns:
    name: [unit name, unit, name, regiment, formation, battalion, company, squad, warband, troops, description, title]
    figures: [figures, figs, figure count, number of figures, no of figures, no of figs, head count, models, model count,
              number of models, miniatures, minis, strength, men, unit size, size, count, quantity, qty, number, "no"]
    type: [type, unit type, troop type, arm, class, category, branch, kind]
    each: [points per figure, points per fig, points each, pts per figure, pts per fig, pts each, points/figure, points/fig,
           pts/figure, pts/fig, points per model, pts per model, points/model, pts/model, cost per figure,
           cost per model, cost each, per figure, each, ppm]
    total: [total points, total pts, points total, total cost, unit points, unit cost, points per unit, total]
    points: [points, pts, point value, points value, cost, value]
    element: [element, element type]
    elements: [elements]
    ap: [ap, army points, ap each, total ap]
    army: [army]
    id: [id]
    notes: [notes, note, remarks, comments]
  # Every other column is kept as the unit's profile, but for these.
  no_profile: [wounded, "no", number, total, total points, total pts, points, pts]
  # Headings of the columns above that a club's rules use too.
  also_profile: [class, category, strength, size]
  # A row with one of these in its name is a total, unless it is described like a unit and adds up to nothing.
  totals: [total, totals, subtotal, subtotals, sub-total, grand total, army total, total points, total figures, sum, in all,
           altogether, summe, zwischensumme, gesamt, insgesamt, totaal, subtotaal, totale, totalt, sous-total]
  # A row with one of these may be a total, if the rows beside it add up to it.
  groups: [brigade, division, corps, army, force, forces, wing, column, all, whole, overall, combined, strength, infantry,
           cavalry, artillery, foot, horse]
  # Columns that name the units only if no other does.
  remarks: [description, title]
  # Words in a unit's type, name or categories. The first type that has one of them is taken.
  types:
    artillery: [artillery, arty, art, gun, cannon, battery, howitzer, mortar, gatling, gardner, maxim, rocket, catapult,
                trebuchet, ballista, bolt thrower, war machine, war engine]
    camelry: [camelry, camel]
    light-cavalry: [light cavalry, light cav, lt cav, lt cavalry, lc, light horse, irregular cavalry, irregular horse,
                    horse archer, hussar, light dragoon, mounted infantry, cossack]
    cavalry: [cavalry, cav, hc, horse, horsemen, mounted, lancer, dragoon, cuirassier, knights, rider, chariot, bike, biker]
    light-infantry: [light infantry, light inf, lt inf, lt infantry, li, light foot, skirmisher, scout, sniper, jaeger]
    infantry: [infantry, inf, foot, line, rifle, warrior, spear, spearmen, swordsmen, pike, archer, militia]
  # In a roster: the names of the cost that is points, and the kinds of profile that describe a figure.
  costs: [pts, pt, points, point, point(s)]
  profiles: [unit, model, hero, warrior]
  # An option that is only these words and one number gives the size of its unit, as "5 Models" does. So does one of
  # `formations` with a number in brackets. With a word of `more`, it adds to the figures that are listed.
  size:
    words: [model, models, figure, figures, figs, miniatures, man, men, strong, size]
    formations: [unit, squad, troop, regiment, horde, legion, mob]
    more: [additional, extra, more, add]
    filling: [of, x, a]
