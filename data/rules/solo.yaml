# The app as the enemy on the table. These rules are Vedette's own, and docs/reference/solo.md explains them.
# Lengths are in moves, unless they say otherwise.

move:
  inches: 8               # on a table that is at least `full_table` each way, and less on a smaller one
  full_table: 48
  paces: 300              # under HOTT
  base_paces: 155         # the width of an element there

blinds:
  most_groups: 7          # a bigger army has several units under a blind
  most_groups_of_elements: 9
  dummies: 4              # one fewer if the player has the better scouting, and one more if he is surprised
  scouting_for_one_fewer: 3       # of his scouting points, up to twice
  seen_in_the_open: 4     # for the hint that a blind is in plain sight
  seen_in_cover: 1

moves:
  mounted: 2              # in a turn, or in a charge
  guns: 1
  column: 1               # for all, on the march
  gun_range: 5
  bad_going: 0.67         # of its pace
  keeps_off: 0.6          # from the enemy, unless it charges
  volley: 1.75            # troops who fight by fire halt at this range
  leash: 2.5              # a defender goes no further than this to attack

favoured: 5               # times as likely as a plan that a habit only knows
own_temper_percent: 40    # of leaders are a step bolder or more cautious than their side
garrison_waits_for: 3     # the turn on which it comes out to meet a relief
longest_game: 15          # turns, where the scenario sets no length
longest_board_game: 30
incident_percent: 30      # each turn after the first
# Raiders and rearguards go once their task is done, and so may an outmatched side whose leader is not bold. A garrison
# that is stormed, and a last stand, never go. Those who have fled count as lost.
spent_percent: 50         # lost, at which a side breaks off whose mission would keep it there
fights_on: {cautious: 0, steady: 5, bold: 15}     # percent, beyond the losses at which its mission lets it go

elements:                 # HOTT's moves in good going and its ranges, in paces
  moves: {horde: 200, lurker: 200, beast: 400, blade: 200, flyer: 1200, knight: 300, rider: 500, shooter: 300, spear: 200,
          warband: 200, airboat: 500, artillery: 200, cleric: 200, sneaker: 300, behemoth: 300, dragon: 1200, god: 1200,
          hero: 500, magician: 500, paladin: 500, aerial-hero: 1200}
  ranges: {shooter: 200, artillery: 500, magician: 600}     # these keep out of close combat
  come_late: [god, dragon]
  lie_hidden: [lurker]

slow_starts:              # the situations' special rules
  - {situation: camp, for: enemy, percent: [50]}
  - {situation: sally, for: enemy, percent: [50]}
  - {situation: raid, for: enemy, percent: [33]}
  - {situation: rearguard, for: enemy, percent: [33, 67]}
  - {situation: meeting, for: both, groups_a_turn: 3}
  - {situation: ambush, for: enemy, no_charge: true}

own_plans: []             # a theatre's own, each with an id
own_habits: []

# Where a habit has no plan that fits, the first here that needs nothing is used.
plans:
  straight-in:
    name: Straight in
    told: Everybody was to go straight for you, with a reserve close behind to go in wherever the fight was hardest.
    for: [take, destroy]
    suits: bold
    jobs: [advance, advance, advance, support, reserve]
  horns:
    name: The chest and the horns
    told: The chest was to fix you in front while a horn ran round each flank. Then all would close at once, with the reserve behind.
    for: [take, destroy]
    prey: weakest
    jobs: [pin, left, right, reserve, left, right, pin]
  long-horn:
    name: The long horn
    told: The chest and one horn were to hold your eye, while the other horn went round out of sight and came in behind you.
    for: [take, destroy]
    needs: flank
    suits: cautious
    prey: rear
    jobs: [pin, left, flank-march, reserve, pin, flank-march, left]
    decoys: [right, pin]
  rush-from-cover:
    name: The rush from cover
    told: They were to work close from cover to cover, behind whatever fire they had. Then all would rise together, and go first for any guns.
    for: [take, destroy]
    needs: cover
    prey: guns
    jobs: [stalk, stalk, support, stalk, left, stalk, right]
  feint-right:
    name: Feint right, strike left
    told: A show was to be made on their right, mostly of dust, while the real weight came round their left.
    for: [take, destroy]
    suits: cautious
    prey: weakest
    jobs: [left, pin, left, support, left, reserve]
    decoys: [right, right, pin]
  feint-left:
    name: Feint left, strike right
    told: A show was to be made on their left, mostly of dust, while the real weight came round their right.
    for: [take, destroy]
    suits: cautious
    prey: weakest
    jobs: [right, pin, right, support, right, reserve]
    decoys: [left, left, pin]
  line:
    name: Advance in line
    told: The line was to come on steadily and shake you with its fire before it closed, while one wing worked round your flank.
    for: [take, destroy]
    jobs: [advance, advance, support, left, advance, reserve, advance]
  turn-the-flank:
    name: The turning movement
    told: The line was to hold you in front, while a column marched wide off the table and came in on your flank.
    for: [take, destroy]
    needs: flank
    suits: bold
    jobs: [pin, pin, support, flank-march, reserve, pin]
  creep-and-snipe:
    name: Shoot, then close
    told: Marksmen were to work forward from rock to rock and wear you down. The rest would go in only when you were worn, and at your weakest.
    for: [take, destroy]
    needs: cover
    suits: cautious
    prey: weakest
    not_before: 4
    jobs: [snipe, stalk, snipe, stalk, left, right]
  encircle:
    name: Ride round
    told: They were to sweep round both your flanks, shooting as they went, and close on whoever was cut off.
    for: [take, destroy, harass]
    prey: rear
    jobs: [left, right, snipe, left, right, reserve]

  stand-fast:
    name: Stand fast
    told: Every man was to stay at his post, with a reserve in hand to throw you out again if you got in.
    for: [hold, bar]
    jobs: [hold, hold, support, reserve, hold]
  hold-the-ridge:
    name: Hold the ridge
    told: The high ground was to be lined with every weapon that would reach, and the reserve kept behind it until you were on the slope.
    for: [hold, bar]
    needs: hill
    suits: cautious
    jobs: [hold, support, reserve, support, hold]
  hidden-counterstroke:
    name: The hidden counterstroke
    told: A thin line was to draw you on, while the rest lay hidden until you were close enough to be rushed.
    for: [hold, bar]
    needs: hiding
    prey: head
    jobs: [hold, hide, lurk, support, hold, lurk]
  come-out-to-meet:
    name: Out to meet them
    told: A guard was to stay behind, and the rest go out round your flanks and fall on you before you had deployed.
    for: [hold, bar]
    suits: bold
    jobs: [hold, left, right, pin, support, hold]
  sniping-screen:
    name: Snipe and slip away
    told: Marksmen were to make you pay for each yard, and be gone whenever you came close. Only the last position was to be held.
    for: [hold, bar]
    suits: cautious
    jobs: [hold, snipe, snipe, reserve, snipe, lurk]

  point-blank:
    name: At point blank
    told: Nobody was to stir until you were well in. Then they would fall on whatever was nearest, one wave after another.
    for: [ambush]
    suits: bold
    not_before: 2
    jobs: [lurk, hide, lurk, lurk, hide]
  wait-for-the-wagons:
    name: Wait for the tail
    told: The head of your column was to be let by. The blow was meant for the tail, which could least be helped.
    for: [ambush]
    suits: cautious
    prey: rear
    not_before: 3
    jobs: [lurk, hide, lurk, snipe, hide, lurk]
  stop-the-head:
    name: Stop the head
    told: Fire from the front was to halt your column, and while it bunched the rest would come in from the side.
    for: [ambush]
    prey: head
    not_before: 2
    jobs: [snipe, hide, lurk, support, lurk]
  decoy:
    name: The decoy
    told: One party was to show itself and run, and draw you after it on to the rest, who lay hidden.
    for: [ambush, harass, bar]
    needs: hiding
    not_before: 3
    jobs: [lure, hide, lurk, lurk, snipe]
    decoys: [lurk]

  snipe-and-go:
    name: Snipe and slip away
    told: They were to keep their distance, shoot from cover, and go home when they had hurt you enough.
    for: [harass]
    suits: cautious
    prey: weakest
    jobs: [snipe, snipe, stalk, snipe, reserve]
  cut-off-a-straggler:
    name: Cut off the weakest
    told: They were to work close unseen, fall on your weakest unit together, and be away before help came.
    for: [harass]
    suits: bold
    prey: weakest
    jobs: [stalk, stalk, snipe, left, right]

  smash-and-grab:
    name: In and out
    told: The swiftest were to run straight for the prize while the rest kept you off them, and then everybody would go home.
    for: [raid]
    suits: bold
    jobs: [plunder, advance, plunder, support, advance]
  draw-them-off:
    name: Draw off the guard
    told: One party was to show itself and draw your men away, while the others got in at the prize behind them.
    for: [raid]
    suits: cautious
    jobs: [plunder, lure, snipe, plunder, left]
    decoys: [right, pin]
  back-door:
    name: The back door
    told: They were to make a noise in front, while a party that you had never seen came in from the flank.
    for: [raid]
    needs: flank
    jobs: [plunder, flank-march, pin, snipe, plunder]
    decoys: [pin, stalk]

  push-on:
    name: Push on
    told: Nobody was to stop for anything that did not stand in the road.
    for: [through]
    suits: bold
    jobs: [march, march, march, escort]
  fighting-march:
    name: Fight a way through
    told: The escort was to turn and deal with whatever came near, and the rest keep moving behind it.
    for: [through]
    suits: cautious
    jobs: [escort, march, escort, escort]

  by-bounds:
    name: Back by bounds
    told: They were to make you deploy, fall back before you closed, and do it again until they had gained time enough.
    for: [delay]
    jobs: [delay]
  parting-blow:
    name: A sting in the tail
    told: Most were to fall back as if beaten, past one party that lay hidden to catch your leading troops.
    for: [delay]
    needs: hiding
    suits: bold
    prey: head
    jobs: [delay, hide, delay, delay]

# Each row of reactions is for a d6, from 1 to 6. The first habit is for any army that has no other.
habits:
  regulars:
    name: Regulars in line
    says: They keep their dressing, halt to fire by volleys, and use the bayonet only on an enemy who has been shaken.
    pace: 1
    charge: 1
    range: 3
    all_shoot: true
    volleys: 2
    favours: [line, stand-fast, hold-the-ridge, fighting-march, stop-the-head, by-bounds]
    knows: [turn-the-flank, feint-left, feint-right, point-blank, push-on, smash-and-grab, back-door, snipe-and-go]
    reactions:
      shot-at: [take-cover, stand, carry-on, carry-on, carry-on, carry-on]
      repulsed: [fall-back, fall-back, fall-back, stand, stand, rush]
      charged: [fall-back, stand, stand, stand, stand, stand]
      flanked: [fall-back, fall-back, stand, stand, stand, stand]
      leaderless: [fall-back, take-cover, stand, stand, carry-on, carry-on]
  impi:
    name: An impi
    says: The regiments move fast and in order, spread to either flank, go to ground under fire, and close with the spear all together.
    pace: 1.5
    charge: 1.5
    range: 2
    favours: [horns, point-blank, come-out-to-meet, smash-and-grab, cut-off-a-straggler, push-on]
    knows: [long-horn, decoy, hidden-counterstroke, stand-fast, wait-for-the-wagons, back-door, parting-blow, by-bounds]
    reactions:
      shot-at: [take-cover, take-cover, carry-on, carry-on, carry-on, rush]
      repulsed: [fall-back, fall-back, take-cover, take-cover, rush, rush]
      charged: [fall-back, stand, stand, rush, rush, rush]
      flanked: [fall-back, fall-back, stand, stand, stand, rush]
      leaderless: [fall-back, take-cover, take-cover, carry-on, carry-on, rush]
  rush:
    name: The rush from cover
    says: Swordsmen and spearmen work close through scrub and dry beds behind their riflemen, and cover the last stretch at a run.
    pace: 1
    charge: 2
    range: 2.5
    favours: [rush-from-cover, hidden-counterstroke, point-blank, smash-and-grab, cut-off-a-straggler]
    knows: [straight-in, feint-left, feint-right, stand-fast, come-out-to-meet, stop-the-head, wait-for-the-wagons,
            back-door, push-on, parting-blow, by-bounds]
    reactions:
      shot-at: [take-cover, carry-on, carry-on, carry-on, rush, rush]
      repulsed: [fall-back, fall-back, take-cover, rush, rush, rush]
      charged: [take-cover, stand, stand, rush, rush, rush]
      flanked: [fall-back, stand, stand, stand, rush, rush]
      leaderless: [fall-back, fall-back, take-cover, carry-on, rush, rush]
  hillmen:
    name: Hillmen
    says: Every man is a marksman who knows the ground. They shoot from above, give way before a charge, and rush only the weak or the cut off.
    pace: 1.5
    charge: 1.5
    range: 3
    all_shoot: true
    volleys: 3
    favours: [creep-and-snipe, sniping-screen, hold-the-ridge, wait-for-the-wagons, snipe-and-go, draw-them-off, by-bounds]
    knows: [rush-from-cover, encircle, hidden-counterstroke, decoy, stop-the-head, back-door, smash-and-grab,
            fighting-march, parting-blow]
    reactions:
      shot-at: [fall-back, take-cover, take-cover, carry-on, carry-on, carry-on]
      repulsed: [fall-back, fall-back, fall-back, take-cover, take-cover, stand]
      charged: [fall-back, fall-back, fall-back, fall-back, stand, rush]
      flanked: [fall-back, fall-back, fall-back, fall-back, stand, stand]
      leaderless: [flee, fall-back, fall-back, take-cover, carry-on, rush]
  bush:
    name: Bush fighters
    says: They lie close in thick cover, fire at short range, and are somewhere else when the answer comes.
    pace: 1
    charge: 1.5
    range: 2
    all_shoot: true
    volleys: 2
    elements: [shooter, lurker, sneaker]
    favours: [creep-and-snipe, hidden-counterstroke, decoy, stop-the-head, snipe-and-go, draw-them-off, parting-blow]
    knows: [rush-from-cover, encircle, sniping-screen, stand-fast, wait-for-the-wagons, back-door, fighting-march,
            by-bounds]
    reactions:
      shot-at: [fall-back, take-cover, take-cover, carry-on, carry-on, carry-on]
      repulsed: [fall-back, fall-back, fall-back, take-cover, take-cover, rush]
      charged: [fall-back, fall-back, fall-back, stand, stand, rush]
      flanked: [fall-back, fall-back, fall-back, stand, stand, stand]
      leaderless: [flee, fall-back, take-cover, take-cover, carry-on, carry-on]
  riders:
    name: Riders of the plains
    says: They keep moving, shoot from the flanks, feign flight to draw a pursuit, and charge whoever has been drawn out.
    pace: 1.5
    charge: 1.5
    range: 2
    all_shoot: true
    volleys: 2
    elements: [rider, flyer]
    favours: [encircle, decoy, draw-them-off, come-out-to-meet, by-bounds, push-on]
    knows: [feint-left, feint-right, turn-the-flank, sniping-screen, wait-for-the-wagons, smash-and-grab, snipe-and-go]
    reactions:
      shot-at: [fall-back, fall-back, carry-on, carry-on, carry-on, rush]
      repulsed: [fall-back, fall-back, fall-back, fall-back, stand, rush]
      charged: [fall-back, fall-back, fall-back, fall-back, rush, rush]
      flanked: [fall-back, fall-back, fall-back, fall-back, stand, rush]
      leaderless: [flee, fall-back, fall-back, carry-on, carry-on, rush]
  horde:
    name: A horde
    says: It comes on in a mass and by the shortest way, thinks little of its losses, and is apt to melt when its leaders fall.
    pace: 1
    charge: 1.5
    range: 2
    elements: [horde, warband, beast, behemoth]
    favours: [straight-in, come-out-to-meet, point-blank, smash-and-grab, push-on]
    knows: [horns, stand-fast, hidden-counterstroke, cut-off-a-straggler, by-bounds]
    reactions:
      shot-at: [stand, carry-on, carry-on, carry-on, rush, rush]
      repulsed: [fall-back, fall-back, stand, rush, rush, rush]
      charged: [fall-back, stand, stand, rush, rush, rush]
      flanked: [flee, fall-back, fall-back, stand, stand, rush]
      leaderless: [flee, flee, fall-back, stand, carry-on, rush]
  host:
    name: A host in array
    says: The foot keep their ranks behind the archers, the horse wait on the wings, and all go in when the banner is raised.
    pace: 1
    charge: 1.5
    range: 2
    elements: [spear, blade, knight, paladin, artillery]
    favours: [line, stand-fast, hold-the-ridge, fighting-march]
    knows: [straight-in, feint-left, feint-right, point-blank, stop-the-head, smash-and-grab, by-bounds]
    reactions:
      shot-at: [stand, carry-on, carry-on, carry-on, carry-on, rush]
      repulsed: [fall-back, fall-back, stand, stand, rush, rush]
      charged: [fall-back, stand, stand, stand, rush, rush]
      flanked: [fall-back, fall-back, stand, stand, stand, stand]
      leaderless: [flee, fall-back, stand, stand, carry-on, rush]
