# The numbers of the battlefield set-up rules in MWAN no. 123 (2003). Lengths are inches.
# A table is a list of [roll, result], and must cover its dice exactly once.

general_terrain:          # 2d6
  - [2, river]
  - [3, {hills: high, woods: light}]
  - [4, {hills: flat, woods: heavy}]
  - [5, {hills: flat, woods: open}]
  - [6, {hills: low, woods: light}]
  - [7, {hills: flat, woods: light}]
  - [8, {hills: low, woods: open}]
  - [9, {hills: high, woods: open}]
  - [10, {hills: low, woods: heavy}]
  - [11, {hills: high, woods: heavy}]
  - [12, river]

zone_side: 24
diagonals_adjacent: false             # house rule: zones that meet at a corner are adjacent too

river_zones_apart_over: 4             # with more zones than this, a river's two zones are not adjacent
river_from_edge: 12
swamp: [[1-5, false], [6, true]]      # d6 for each zone with a river
village: [[1-2, true], [3-6, false]]  # d6 for each zone

hills_per_zone: {flat: 0, low: 1, high: 2}
woods_per_zone: {open: 0, light: 1, heavy: 2}
spacing: 2                            # between pieces, and from the edge
zone_limit: 4
rivers_count: false                   # house rule: a river counts against its zones' limit
mountain_scale: 1.25
skirmishers_enter_heavy_forest: true  # house rule

scouting:
  points: {infantry: 0, light-infantry: 1, cavalry: 0, light-cavalry: 2, camelry: 0, artillery: 0}  # for each unit
  at_home: 4
  mission_factor: 2

surprise:
  margin: 3
  home_bonus: 1
  bonus_for_either_side: true         # house rule: false gives it only to the side that may gain surprise
  river_shift: 12
  flank_commands: 2
  flank_leaders: 1

commands: 5
# An enemy's command cannot be shifted out of a village or a fortification.
actions: 6
card: [3, 5]
deployment_reach: 6

# With the enemy within `from_enemy` of its road, a group comes on elsewhere on its edge. With no such place it waits,
# and need not roll again. Flankers whose mark is all sea come on at the nearest dry ground.
arrivals:
  first_turn: 2
  highest_face: [2, 3, 4, 5]          # on each turn of rolling; the last goes on for ever
  from_enemy: 6
  flank_first_turn: [[1-2, 1], [3-4, 2], [5-6, 3]]
  flank_highest_face: 2
  flank_reach: 6

dispute: [[1-3, colonial], [4-6, native]]
