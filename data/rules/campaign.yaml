# The campaign rules. The published texts have none, so all of these are Vedette's own.

counting:
  in: figures             # or bases, or units. Numbers of figures in these rules are then divided by the sizes below
  base: {infantry: 4, light-infantry: 2, cavalry: 2, light-cavalry: 2, camelry: 2, artillery: 4}
  unit: {infantry: 20, light-infantry: 10, cavalry: 12, light-cavalry: 12, camelry: 12, artillery: 4}

# Half of the way over a border lies in each region, and the time is rounded up to whole days. Ships meet nobody at sea.
march:
  km_a_day: {infantry: 22, light-infantry: 26, cavalry: 32, light-cavalry: 38, camelry: 36, artillery: 20}
  # Each of these multiplies the slowest unit's speed.
  hills: {flat: 1, low: 0.9, high: 0.7}
  woods: {open: 1, light: 0.95, heavy: 0.65}
  ground: {firm: 1, desert: 0.75, swamp: 0.5}
  mountains: 0.75
  road: 1.35
  river: 1.2              # along it, where there is no road
  ford_days: 1            # to cross a river with no bridge
  # For a side that has the transport. Boats and trains run between regions that it holds; ships sail from its ports.
  km_a_day_by: {downstream: 60, upstream: 32, rail: 150, sea: 200}
  embarking_days: 1       # added to each voyage by sea

stability:
  at_the_start: 5
  when_taken: 3
  calm: {days: 28, by_troops: 5, by_patrols: 7}   # it rises by 1 in so many days, as far as this
token_force_under: 5      # figures; so few cannot take a region
token_elements_under: 3
overrun_at_odds: 8        # in points; there is then no battle in the open, and a token force is lost

# Enemies who cross one border in opposite directions fight in the region left by the one who set out first. An army is
# on the table at the start if it was there, came by the same road that day, or was told to arrive with one that was.
contact:
  late_days: 1            # an army that comes so long after the first is a late contingent; any later misses the battle
  forced_march_days: 3    # a supporting army covers so many days' usual march in that time
  settled_days: 7         # an army that has stood so long in its own country has a position, and not just a camp
  ambush_percent: {open: 50, cover: 85, scouted: 15}   # the chance that one is sprung
  besieges_at_odds: 0.8   # against the garrison, in points

# An empty fort does not hold out, and an ally's home goes back to him. A town that is nobody's only shuts its gates to
# a weaker force. A token force cannot raid, or shut a fort.
country:                  # what it takes to subdue a region, as a share of the campaign's usual army
  home_percent: 20        # for an enemy's home,
  town_percent: 25        # and for a town, besides
  turned_back_percent: 10 # of its figures, that a weaker force loses to the enemy's people
  pool_percent: 25        # at least so much of a tour's enemy turns out to defend his villages
  slips_days: 14          # a conquest with no troops near loses 1 stability in so long, and at 0 goes back

aftermath:
  levels:
    # A victory makes the victor's region more stable by this much, or the loser's less. The first row is for a
    # difference too small for either side's victory, which GLORY calls a colonial defeat.
    # Deserters are a share of the beaten natives who are left; recruits, of the smaller force in the battle.
    defeat: {colonial_stability: 0, native_stability: 1, desert_percent: 0, recruit_percent: 0}
    tactical: {colonial_stability: 1, native_stability: 2, desert_percent: 0, recruit_percent: 10}
    decisive: {colonial_stability: 2, native_stability: 3, desert_percent: 10, recruit_percent: 15}
    strategic: {colonial_stability: 3, native_stability: 4, desert_percent: 25, recruit_percent: 25}
  # Nobody is reviewed while he is shut in a fort, and nor is an unnamed officer. A commander who was outmatched, or
  # kept the field, is only reviewed for any defeat. Under printed scoring a tactical victory is a review too.
  reviews_to_relieve: 3
  assistance: {days_between: 91, figures: 20}   # at most: a draft only fills the gaps in an army's ranks
  shaken: {at_percent: 25, days: 14}            # an army that is beaten with such losses will not attack for so long
  casualties:             # percentages of losses that the result does not divide; the rest are missing
    holding_the_field: {killed: 35, wounded: 65}
    leaving_the_field: {killed: 45, wounded: 30}
  commander:              # his chance of falling is the share of his force lost, times the risk
    safe_below_percent: 25
    risk: 0.3
  successors:             # when a side's own list runs out
    names: [The second in command, The senior surviving officer, The next in line]
    leadership: {least: 3, most: 7}

# One d100 decides, and the further it falls from the dividing line, the more one-sided the losses. A late contingent
# counts for the share of the game that it is there. The winner takes every objective, but a fort holds out after half
# of its side's defeats, or twice its chance of the field if that is less. It always falls when a garrison that was shut
# in it is beaten by storm.
resolution:               # by dice. Strength is points, multiplied by each of these that applies.
  leadership: 0.05        # more, for each point over 5; less, for each under
  hills: {flat: 1, low: 1.1, high: 1.2}      # for the defender
  woods: {open: 1, light: 1.05, heavy: 1.15}
  city: 1.15
  fort: 1.5
  river: 1.15
  command: 1.05
  scouting: 1.05
  surprise: 1.25
  decisiveness: 3         # the chances of winning are as the strengths raised to this power
  winner_loses_percent: {least: 6, most: 20}
  loser_loses_percent: {least: 15, most: 55}
  loses_at_most_percent: 65  # however weak it is: by then it has run
  broken_loses_percent: 35   # at least, for a side whose walls are stormed, or a beaten army of elements
  inflicts_at_most: 0.8   # a side's enemy loses no more points than this, times the side's own strength
  task: 1.9               # an outmatched side counts as so many times stronger, for its chance of doing its task
  fieldworks: 1.1         # for each piece that the defender has dug

orders:
  scouts_see: 2           # borders away; other troops see across one
  estimate_percent: 25    # how far out an estimate may be
  scouts_estimate_percent: 10
  days_to_dig: 7          # one piece of fieldworks
  most_fieldworks: 3
  raid: {stability: 2, cuts_supply_days: 21}
  withdrawal: {stragglers_percent: 5, outscouted_percent: 10, deployed_percent: 20}

# A later order overtakes an earlier. A lost report is made up for by the next, and word of a battle's end always comes.
# A telegraph or railroad carries word the same day while its places are held, and not besieged or newly raided. Every
# player starts with his side's whole order of battle, and has it again when couriers are switched on, or a region or
# side is removed. Word of a battle leaves on the day of its contact, whenever the club fights it.
couriers:
  pace: {friendly: 4, hostile: 3}                         # times that of infantry
  gets_through_percent: {friendly: 95, hostile: 83.3}     # by the worst country on the way
  past_an_army_percent: 67          # of that, for each place with enemy troops that he must pass
  through_a_siege_percent: 50       # and to get into a besieged fort, or out of one
  read_by_the_enemy_percent: 50     # of those lost in hostile country; near enemy troops, all are
  late: {percent: 15, most_days: 3}
  warning_days: 0.5                 # a call for help goes out so long before the battle opens
  rumour: {pace: 0.5, vague_after_days: 3, far_after_days: 8}   # its pace is a share of a rider's
# Allies share their supply, and passing scouts and raiders do not stop it. A side with no home city or port draws on
# all its home regions, and one with no home or depot is fed from beyond the map. A fort at peace is stocked again as
# fast as it was eaten.
supply:
  reach_km: 300           # overland. A border counts as this share of its length:
  road: 0.7
  river: 0.25
  rail: 0.1
  sea: 0.1
  rations_days: 14        # an army that is cut off lives on these, and then dwindles
  dwindle_percent: 4      # a week
  provisions_days: 42     # in a fort, unless the theatre says; never under two turns

# An army recovers only if it is in supply and has not fought this turn, and its wounded mend only while it is not
# marching. A draft is sent once it lacks `least_figures`, a third of its strength or an element. It has one on the way
# at a time, and none while its line is cut. A battery that is wholly lost with the field is lost for good.
recovery:
  wounded_percent: 20     # of the wounded, a week
  leader_days: 56         # until a wounded leader is fit for duty; 0 for never
  replacements: {region: 0.2, city: 0.4, most: 150}   # points a week from each home region at stability 5
  reform_percent: 50      # of its full strength, at which a lost army forms again
  reform_days: 42         # and no sooner than this
  drafts: {muster_days: 14, least_figures: 5}   # a draft then goes up the line of supply, at the pace of infantry
  never_replaced: {types: [artillery], elements: [artillery, hero, aerial-hero, god]}
