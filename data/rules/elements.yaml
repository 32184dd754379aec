# Armies of elements, for HOTT and FantasyGrid. The costs, the 24 AP army and its breaking point are those of Hordes of
# the Things. The rest is Vedette's own.
elements:                 # the cost in AP, and the pace on the campaign map
  horde: {cost: 1, marches_as: infantry}
  lurker: {cost: 1, marches_as: light-infantry}
  beast: {cost: 2, marches_as: light-cavalry}
  blade: {cost: 2, marches_as: infantry}
  flyer: {cost: 2, marches_as: light-cavalry}
  knight: {cost: 2, marches_as: cavalry}
  rider: {cost: 2, marches_as: light-cavalry}
  shooter: {cost: 2, marches_as: light-infantry}
  spear: {cost: 2, marches_as: infantry}
  warband: {cost: 2, marches_as: infantry}
  airboat: {cost: 3, marches_as: cavalry}
  artillery: {cost: 3, marches_as: artillery}
  cleric: {cost: 3, marches_as: infantry}
  sneaker: {cost: 3, marches_as: light-infantry}
  behemoth: {cost: 4, marches_as: cavalry}
  dragon: {cost: 4, marches_as: cavalry}
  god: {cost: 4, marches_as: cavalry}
  hero: {cost: 4, marches_as: cavalry}
  magician: {cost: 4, marches_as: cavalry}
  paladin: {cost: 4, marches_as: cavalry}
  aerial-hero: {cost: 6, marches_as: cavalry}
basing:                   # what a unit that is listed in figures is fielded as, and about how many make an element
  infantry: {element: spear, figures: 10}
  light-infantry: {element: shooter, figures: 10}
  cavalry: {element: knight, figures: 6}
  light-cavalry: {element: rider, figures: 6}
  camelry: {element: rider, figures: 10}
  artillery: {element: artillery, figures: 4}
breaks_at_percent: 50     # of its AP lost
# In a campaign the winner gains 1 stability, or 2 for a decisive win. GLORY's desertions, drafts, recruits and reviews
# do not apply. An army that loses every element is destroyed, and elements left in camp take no losses.
returns_on: {loser: 4, winner: 3}     # a lost element is back next turn on this or more, on a d6
# Late contingents bring up to the agreed AP more. A battle that is decided by dice weighs the whole armies.
most_ap_percent: 200      # of the agreed AP: in a campaign the greater army fields more, in proportion, up to this
never_generals: [god, dragon, paladin, lurker, sneaker]     # unless the army has nothing else, or names one itself
