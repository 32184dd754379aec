# The sizes of things on the table, in inches. Only the counts of a town's and a junction's buildings are
# printed (by GLORY); the rest are Vedette's own.

across:                   # a piece's greatest width: [least, most]
  hill: [6, 10]
  wood: [6, 10]
  swamp: [6, 10]
  rough: [6, 10]
  field: [6, 10]
  island: [6, 10]         # dry ground on a board that is all swamp
  pond: [4, 7]
  oasis: [6, 8]
  village: [7, 10]
  town: [13, 17]
  farm: [9, 12]
  fort: [9, 12]
  camp: [7, 9]
  fortification: [6, 8]
  building: [2, 3]        # one that stands alone, at a junction
hilltop: [11, 15]         # GLORY's predominant hill
# When a town's or fort's table comes back, no terrain is rolled. Fortifications, siege lines and added camps are gone,
# a cut railroad is mended, and burnt buildings and broken bridges score nothing. Under GLORY and Realm of Chaos each
# side places its fortifications in its own half, the defender first; HOTT places none.
garrisoned_fort: {across: [8, 22], square_inches_a_figure: 1.5}     # the map's fort grows with its garrison

# Desert, swamp and mountains have no villages, or one by a river. Other country has no more than its landscape says,
# and one fewer in high hills or heavy woods. Realm of Chaos's chits stand as rolled, and a club's own scenery outranks
# these shares.
cover_percent:            # of the table, in a campaign
  hills: {flat: 0, low: 4, high: 11}        # the least, under every method
  woods: {open: 0, light: 3, heavy: 10}
  spurs: 17               # what the ridges and spurs of high hills aim at
  passes: 27              # and those of mountains, and of a landscape of passes

widths: {river: 2, stream: 1, road: 1.25, railroad: 1}
# Water between the attacker and the objective has a crossing within two feet of his straight way. A ferry is a ford
# that rain does not close.
ford_width: 3
ferry_at: 4               # a river this wide, with no bridge, is crossed by a ferry
depth_for_a_river: 16     # a table has one of the map's rivers for each so much of its depth, and one at least
crossing_margin: 1.5      # a crossing nearer to the table's edge than this is never the only way over

buildings:
  village: [3, 5]
  town: [10, 15]
  farm: [1, 3]
  fort: [1, 3]
  camp: [1, 3]
  road: [1, 2]            # at a junction

from_water: 0.75          # between a piece and a river's bank
from_roads: 0.25
sea_depth: 5
beach_depth: 2
substitutes:              # when a club has none of a kind left, the models that may stand for it, best first
  hill: [rough]
  wood: [rough, field]
  swamp: [rough, pond]
  rough: [swamp, ruins, field]
  field: [rough]
  island: [rough, field]
  pond: [oasis, swamp]
  oasis: [pond]
  ruins: [rough, graveyard]
  graveyard: [ruins, garden]
  village: [town, farm, inn]
  town: [village]
  farm: [inn, village]
  inn: [farm]
  fort: [stronghold, camp, fortification]
  camp: [fort, fortification]
  fortification: [earthworks, camp]
  earthworks: [fortification, field]
  stronghold: [fort, camp, building]
  river: [stream]
  stream: [river]
  railroad: [road]
  hedge: [wall]
  wall: [hedge]
  ditch: [stream]
made_of_buildings: [village, town, farm, camp]    # with no model of its own, it is made of single buildings
