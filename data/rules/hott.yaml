# "Random Terrain for HOTT" (2012). Lengths are paces unless they say otherwise. docs/reference/hott.md has the rulings.

scales:                   # 100 paces and a base's width in millimetres, and the side of the usual board in inches
  15mm: {hundred_paces: 25.4, base: 40, board: 24}
  25mm: {hundred_paces: 40, base: 60, board: 36}
usual_ap: 24              # each further army of this size makes the board half a side wider

most_pieces: 5
# It binds the choice and not the table, and falls to match a club's own scenery. A campaign's map features are extra.
least_bad_going: 2
most_waterways: 1
big_battles:
  square: 1200
  usual_squares: 4        # a board of more is a big battle
  snap_percent: 5         # a side this near a whole number of squares counts as that
  bad_going_per_square: 0.5
  pieces_over_squares: 1

quarter: [[1, first], [2, second], [3, third], [4, fourth], [5, defender], [6, attacker]]

areas:
  across: [200, 800]
  step: 100               # between the sizes on offer
  clearance: 1            # in base widths
rivers: {width: [50, 200], step: 50, from_other_edges: 400, quarters: 2, longest: 1.5}
roads: {width: 80}
waterway: {depth: [200, 600], deep: 300, deep_share: 0.5, beach: 200, island: 300, island_from_shore: 100}

# The attacker's edge, counted clockwise from the one that he prefers.
edge: [[1, next], [2, opposite], [3, last], [4-6, preferred]]
big_battle_edge: [[1-3, opposite], [4-6, preferred]]
deployment: 600
stronghold: {frontage: 300, depth: 250}

# House rules
list_fixed_first: true        # false: each piece is picked when its turn comes, and sized after its roll
march_fixes_edges: false      # true: with missions the attacker keeps the edge that he marched on by, as in a campaign

# The rest is Vedette's own.
given: {town: [600, 800], other: [400, 550]}    # across what the map or a mission puts on the board

# What the defender may choose, in the order that the automatic player places it, and at the sizes that he takes.
# His `liking` is multiplied by `again` for each that he has already, and by the country's entry in
# hills: [flat, low, high], woods: [open, light, heavy] and ground: [firm, desert, swamp].
pieces:
  waterway: {name: waterway, kind: waterway, liking: 1.8, again: 0}
  river: {name: river, kind: river, liking: 3.2, again: 0.25}
  gentle-hill: {name: gentle hill, kind: hill, tags: [gentle], shapes: [oval], usual: [400, 700],
                liking: 4, again: 0.5, hills: [0.15, 1.5, 1.5], ground: [1, 2, 0.2]}
  steep-hill: {name: steep hill, kind: hill, tags: [steep, bad-going], shapes: [oval], usual: [300, 500],
               liking: 2, again: 0.6, hills: [0, 1, 6], ground: [1, 1, 0.2]}
  built-up-area: {name: built-up area, kind: village, tags: [bad-going], shapes: [oval, rectangle], usual: [400, 500],
                  liking: 1.4, again: 0.1, ground: [1, 0.3, 0.3]}
  wood: {name: wood, kind: wood, tags: [bad-going], shapes: [oval], usual: [300, 500],
         liking: 4, again: 0.6, woods: [0, 1.3, 4], ground: [1, 0.3, 1]}
  marsh: {name: marsh, kind: swamp, tags: [marsh, bad-going], shapes: [oval], usual: [300, 500],
          liking: 1.1, again: 0.5, hills: [1.3, 0.8, 0.2], ground: [1, 0, 16]}
  rough: {name: rough ground, kind: rough, tags: [bad-going], shapes: [oval], usual: [300, 500],
          liking: 1.6, again: 0.5, ground: [1, 5, 0.5]}
  field: {name: enclosed field, kind: field, tags: [bad-going], shapes: [rectangle], usual: [300, 500],
          liking: 1.3, again: 0.5, hills: [1.6, 1, 0.3], woods: [1.3, 1, 0.3], ground: [1, 0, 0.2]}
  road: {name: road, kind: road, liking: 5, again: 0.25}
