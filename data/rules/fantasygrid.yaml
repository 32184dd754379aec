# FantasyGrid. The terrain's effects are as published. The die, the number to hit, the arms of the elements, cost,
# moves, ranges and the whole of the layout are Vedette's own.

die: 8                    # the sides of the combat die
hits_on: 5                # or more, with the modifiers added to the roll

cover:                    # on the roll of whoever strikes at a unit in this terrain
  fortification: {troops: -2, war_engine: -1}       # troops are infantry and cavalry; a war engine only when it shoots
  hill: {all: -1, skirmisher_from_war_engine: -1}
  forest: {battle: -1, scouted: 0, shooting: -2, war_engine: -3}
  forested-hill: {battle: -2, scouted: 0, shooting: -2, war_engine: -3}
  rough: {shooting: -1}   # for skirmishers and heroes
  river: {moved_in: -1}
bonuses:
  inside_fortification: 1
  war_engine_on_hill: 1
  monster_token: 1

cost: {for_each_ap: 1, most: 3}     # for each AP that the striker costs more or less than his target
no_missiles: -2           # for shooting by an element that has no range
moves: {infantry: 1, cavalry: 3, skirmisher: 2, hero: 2, monster: 2, war-engine: 1}     # areas a turn, for the app
ranges: {shooter: 2, magician: 3, artillery: 4, airboat: 1}     # in areas
avoids_on:                # a d8, or more
  forest: {skirmisher: 5, hero: 5}
  forested-hill: {skirmisher: 4, hero: 4}
falls_back_on: 8
ambushes_on:              # a d8, or more
  forest: {infantry: 8}
  forested-hill: {infantry: 8, skirmisher: 7}

natural_rolls_decide: false       # true: the top face always hits, and a 1 always misses
war_engine_cover_adds: false      # true: under trees, the cover from war engines is added to that from shooting
fortification_stops_all: false    # true: its cover from troops holds against every arm
both_sides_get_cover: true        # false: in a shared area, whoever came later has none

arms:                     # what each element fights as
  horde: infantry
  blade: infantry
  spear: infantry
  warband: infantry
  knight: cavalry
  rider: cavalry
  beast: cavalry
  flyer: cavalry
  shooter: skirmisher
  lurker: skirmisher
  sneaker: skirmisher
  hero: hero
  aerial-hero: hero
  paladin: hero
  magician: hero
  cleric: hero
  behemoth: monster
  dragon: monster
  god: monster
  artillery: war-engine
  airboat: war-engine

# The map's rivers follow the grid, a fort is a castle, and a city or camp a fortification. Roads have no effect, and no
# weather closes a river. If a rolled area is taken, has a road or is on a baseline, the roller picks from the nearest.
layout:
  area_inches: 6          # gives the table's size, unless the players name one
  home_rows: 2            # in which each side deploys
  counts_for_areas: 64    # the counts below are scaled for a board of another size
  hills: {flat: 1, low: 4, high: 7}
  woods: {open: 1, light: 4, heavy: 8}
  forested_percent: 35    # of the hills or of the woods, whichever are fewer
  rough: {firm: 2, desert: 5, swamp: 7}
  more_or_fewer: [[1, -1], [2-4, 0], [5-6, 1]]      # a d6 for each count
  town_buildings: 6       # the most that are put in one area
  # With no campaign map, a d6 for each of these.
  river_on: 5
  works: [[1-2, open], [3-5, fortification], [6, castle]]     # for the defender
