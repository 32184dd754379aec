# Veterans, prisoners, the treasury, diplomacy, a tour's story and quests. All of these rules are Vedette's own.
# The events themselves are in data/events.

events:
  help_percent: 6         # more chance for a choice, for each point of whatever helps it
  longest_chain: 12       # times that one event may be set off by others in one go

veterans:
  for_a_battle: 1         # experience, won or lost
  for_a_victory: 1        # besides
  steps: [5, 10, 16]      # at each, the player picks a gain
  most_in_a_turn: 1       # cards for one side; the rest wait their turn

# Freed men rejoin their unit if it has room, and otherwise count as replacements.
prisoners_percent: 60     # of the missing, when the enemy holds the field

# A side is behind when half the sides or more have more points from public objectives, or as many and more victories.
# What the money buys is in data/events/treasury.yaml.
treasury:                 # each season
  regions_for_one: 7
  towns_for_one: 3
  least_stability: 3      # a more restless region yields nothing, and nor does one that is besieged
  least: 1
  most: 8
  holds: 16               # any more is spent on other things
  when_behind: 2
  tribute_percent: 34     # of a vassal's income
  levy_percent: 17        # of a usual army: the size of a levy, for a side that has no list of its own

diplomacy:
  truce_turns: 3
  pledge_days: 365        # for which a peace or an alliance is sworn
  broken_word: {stability: 1, regions: 5, treasury: 3}   # the steadiest of its regions each lose so much
  leans_at: 3             # regard, at which a minor people offers itself to the victor
  acts_percent: 25        # the chance in a turn that an automatic side thinks of treaties
  motives:                # it accepts terms that add up to more than nothing
    truce: -1.5
    peace: -3
    passage: -1.5
    alliance: -2
    submission: -7        # becoming a vassal
    vassal: 4             # gaining one
    cautious: 1
    bold: -1
    other_wars: 2.5       # it has another enemy on its borders
    far_apart: 3.5        # the two have no border
    stronger: 2.5         # the other has a third more regions
    weaker: -1.5
    wants_land: -3        # the other holds its home, or an objective of its own
    besieging: -3
    common_enemy: 4.5
    new_enemies: -1.5     # for each that the alliance would bring to its borders
    too_mighty: -6        # the alliance would hold over half of the land, or have nobody left to fight
    old_allies: -4        # it would have to forsake them
    desperate: 7          # it has lost a battle and half of its home, or else three quarters
    regard: 1             # for each point
    broken_word: -3       # for each time that the other has broken his
    region: 1.5
    town: 2
    objective: 7
    money: 0.6
    prisoners: 2
    fort: 4
    fighting-on: -100     # land or money is asked by an enemy who offers no peace
    leading: -2           # it is ahead of the other on points

tours:
  purse: 4                # the political fund, at the start
  purse_a_month: 1
  incidents_percent: 80   # of the usual number, as events bring others
  goodwill_percent: 15    # less trouble in a village for each point of goodwill, and more for ill will
  grudge_percent: 10      # more trouble, and larger bands, for each point of the chief's grudge
  without_a_chief_percent: 55   # of the trouble, once he is caught or has come in
  walls_deter_percent: 25       # off the chance of an attack on the fort, for each work built
  village_stirs_percent: 25     # the chance in a month that a friendly village grows steadier, or a hostile one less
  spirits_percent: 3      # of strength by dice, for each point over 5; as much off for each under
  intelligence_percent: 2
  walls_percent: 10
  old_hand_at: 5          # actions
  goodwill_marks: 10      # in the report, for each point that the villages' mean goodwill has gained

traits:                   # what each does on the table, for a man who has it
  old-hand: Those beside him may reroll one failed test of nerve in the game.
  scarred: He ignores the first light wound.
  cool-head: He may act first once in the game, out of turn.
  marksman: He shoots one grade better.
  knows-the-hills: Those with him cross rough ground at full speed.
  speaks-the-tongue: He may question a villager, to learn of one hidden enemy.
  bonesetter: Once in the game he may put a wounded man back on his feet.
  hothead: He must charge any enemy within reach, and fights one grade better when he does.
  shaky: He tests his nerve one grade worse.
  bad-character: He will not volunteer, and slips away to loot any building beside him.

quests:
  pace: 2                 # times that of light cavalry
  relic_percent: 6        # more strength by dice, for the army that has one
