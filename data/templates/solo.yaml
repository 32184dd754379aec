# What the app says of the side that it plays on the table. The patterns are those of journal.yaml.

# Each follows the group's number. {from} is the piece that it is in, and {in} the same after "in" or "on". {to} is a
# piece, a unit of the player's or an edge. {by} is a ford or a bridge. {leaves} is marked if it goes off the table.
verbs:
  wait: "waits[ {in}], watching {to}"
  stir: "[is not ready to move yet, and stays {in}|is not ready to move yet, and faces {to}]"
  lie-low: "[lies low {in}|goes to ground, facing {to}]"
  hold: "[holds {from}|holds its ground, facing {to}]"
  stand: "halts[ {in}], facing {to}"
  face: "turns to face the threat[ {in}|, keeping an eye on {to}]"
  at-bay: "[has no way out, and stands at bay {in}|has no way out, and stands at bay before {to}]"
  back-up: "finds no room to attack, and waits its turn against {to}"
  advance: "advances {moves}[ over {by}] towards {to}"
  creep: "creeps {moves}[ over {by}] [{piece}to {to}|{in}, towards {to}|towards {to}]"
  swing: "[{piece}swings {moves} towards {to}|swings {moves}[ over {by}] round the flank of {to}]"
  march: "[{leaves}marches off by {to}, and is through|marches {moves}[ over {by}] towards {to}]"
  occupy: "goes {moves}[ over {by}] to man {to}"
  feign: "runs {moves} towards {to}, as if in panic"
  fall-back: "falls back {moves} towards {to}"
  slip-away: "slips away {moves} towards {to}"
  take-cover: "runs {moves} for the cover of {to}"
  withdraw: "[{leaves}leaves the field by {to}|withdraws {moves}[ over {by}] towards {to}]"
  flee: "[{leaves}flees from the field by {to}|flees {moves}[ over {by}] towards {to}]"
  shoot: "shoots[ from {from}] at {to}"
  spell: "casts a spell at {to}"
  charge: "charges {moves}[ from {from}][ over {by}] at {to}"
  storm: "[{dismounts}dismounts and ]storms the works held by {to}"
  fight-on: "[{repulsed}goes in again at|fights on against] {to}"
  meet: "[stands {in} to meet the charge|stands to meet the charge, facing {to}]"
  counter: "[counter-charges out of {from}|counter-charges, towards {to}]"
  evade: "runs {moves} from the charge, towards {to}"
  burn: "sets about burning {to}, and will have done it unless you charge it or get a unit in"
  melt-away: "[is nobody, only a stir {in}|is nobody, only dust before {to}]: take it off"

# A habit's own ways of putting them.
habits:
  impi:
    advance: "trots {moves}[ over {by}] towards {to}"
    swing: "[{piece}runs {moves} towards {to}|runs wide {moves}[ over {by}], round the flank of {to}]"
    wait: "sits down[ {in}], watching {to}"
    charge: "[{springs}rises and ]charges {moves}[ from {from}][ over {by}] at {to}"
  rush:
    charge: "rushes {moves}[ from {from}][ over {by}] at {to}"
  hillmen:
    shoot: "snipes[ from {from}] at {to}"
    advance: "works {moves} forward[ over {by}] towards {to}"
    charge: "rushes {moves}[ from {from}][ over {by}] at {to}, with sword and knife"
  regulars:
    advance: "advances {moves} in line[ over {by}] towards {to}"
    shoot: "fires[ from {from}] on {to}"
    swing: "[{piece}marches {moves} towards {to}|marches {moves}[ over {by}] to turn the flank of {to}]"
    meet: "[stands {in}, and fires into the charge if it can|stands facing {to}, and fires into the charge if it can]"
  horde:
    advance: "surges {moves}[ over {by}] towards {to}"
    charge: "hurls itself {moves}[ from {from}][ over {by}] at {to}"

instruction: "{group}[, {cause},] [comes on at {enters}, {along}, and |appears {lair}, and ]{deed}."
reports:                  # as the player says them
  shot-at: It has been shot at
  repulsed: It has been thrown back
  charged: It is being charged
  flanked: It has been taken in flank
  leaderless: Its leader is down
  routed: It is routed
revealed: "It is {troops}."
causes:
  shot-at: under fire
  repulsed: thrown back
  charged: being charged
  flanked: taken in flank
  leaderless: leaderless
  routed: routed

# For the account of the game, which is in the present, as its incidents are.
told:
  enters: "{who} [{one}comes|come] on at {enters}"
  springs: "{who} [{one}appears|show themselves][ {in}]"
  shoot: "{who} [{spell}[{one}casts|cast] a spell at|[{one}opens|open] fire[ from {from}] on] {to}"
  charge: "{who} [{springs}[{one}breaks|break] cover and ][{one}charges|charge] {to}"
  storm: "{who} [{one}goes|go] at the works held by {to}"
  counter: "{who} [{one}meets|meet] a charge with a charge"
  burn: "{who} [{one}gets|get] into {to}"
  feign: "{who} [{one}makes|make] a show of running away"
  slip-away: "{who} [{one}slips|slip] away towards {to}"
  flee: "{who} [{one}breaks and runs|break and run]"
  at-bay: "{who} [{one}stands|stand] at bay"
  march: "{who} [{one}gets|get] through"

# As it is announced while the game goes on, and as it is told afterwards.
breaking-off:
  broken: "the enemy has had enough, and breaks off."
  task-done: "the enemy has done his task, and draws off."
endings:
  broken: "the enemy has lost all that he can bear, and breaks off after turn {turn}."
  task-done: "the enemy has done his task, and draws off after turn {turn}."
  got-through: "By the end of turn {turn}, the enemy has got through."
  destroyed: "By the end of turn {turn}, the enemy has nobody left on the field."
  victorious: "By the end of turn {turn}, the enemy has won the field."
  left-alone: "By the end of turn {turn}, the enemy has the field to himself."
  nightfall: "Time runs out with turn {turn}."
  called: "[The game is ended in turn {turn}.|The blinds have been turned over.]"

closing:
  wiped-out: "{who} [{one}is lost|are wiped out]."
  through: "{who} [{one}gets|get] through."
  supposed: "Your markers were only where Vedette supposed them to be, so check who holds the ground[{patrol}, and whether you got through]."

tempers: {cautious: a cautious leader, steady: a steady leader, bold: a bold leader}

# The card, for a table with no computer.
reactions:
  carry-on: Carries on
  rush: Rushes
  stand: Stands
  take-cover: Takes cover
  fall-back: Falls back
  flee: Flees
meanings:
  rush: It charges the nearest enemy, or makes for him. Guns, and men behind their own walls, stand.
  stand: It halts, faces the threat, and shoots if it can.
  take-cover: It makes for cover within a move, or lies down. Mounted troops fall back.
  fall-back: It goes one turn's move away, to cover if there is any. Men behind their own walls stand.
  flee: It runs for its own edge, as far as it could charge, and does not come back.
mishaps:
  shot-at: It is shot at, or loses men
  repulsed: It is thrown back
  charged: It is charged (roll at once)
  flanked: It is taken in flank
  leaderless: Its leader is down
aims:
  take: makes for {goal}, and attacks whoever bars the way
  destroy: makes for your nearest unit
  hold: "stays at its post, and attacks only those who [get into {goal}|come within a move]"
  bar: stays across the road, and goes after any who get past
  raid: makes for {goal}, spends a turn there, and goes home
  ambush: lies still until you are within a charge, and then falls on you
  harass: works forward by cover, shoots, and attacks only your weakest unit
  through: marches along the road, and fights only those who stand in it
  delay: shoots, and falls back whenever you are within 1½ moves
jobs:
  advance: goes straight in
  pin: halts two moves off, and goes in with the rest
  left: goes round by its own left, and then closes
  right: goes round by its own right, and then closes
  stalk: creeps from cover to cover, and goes in with the rest
  lurk: lies still until you are within a charge
  hide: lies hidden until you are within a charge
  lure: comes close, and then runs to draw you on
  snipe: shoots from cover, and slips away from anybody within a move
  support: finds a place to shoot from
  hold: keeps its post
  reserve: stays back until it is needed
  plunder: runs for the objective
  march: keeps marching
  escort: marches, but turns on whoever comes near
  delay: shoots, and falls back before you close
  flank-march: comes on at the flank
