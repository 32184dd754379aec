# How an event's effects and conditions are put into words, on cards and in the journal, and the reasons that an
# automatic side gives for its answer to terms. The patterns are those of journal.yaml.
#
# Each value of a clause is a fact. A number is also {signed-KEY}, and marked {less-KEY} if it is under 0. A word is also
# marked as {is-WORD}.

# A unit is "the Royal Sussex" in an event's text, unless its name matches this.
units_with_no_article: '^([Tt]he|[Aa]n?|[A-Z]|No\.?|King|Queen|Prince|Princess|Lord|Lady|Sir|Dame) |''s |’s '

# What each number is called. An effect adds its change, and a condition its bounds.
numbers:
  stability: stability[ of {region}]
  provisions: days of provisions[ at {region}]
  treasury: "[{coin}|treasury][ of {side}]"
  counter: "the counter {name}"
  regard: "[the regard of {with}|their regard]"
  leadership: leadership[ of {the army}]
  goodwill: goodwill
  spirits: spirits
  purse: purse
  intelligence: intelligence
  walls: works at the fort
  merit: marks
  grudge: the chief's grudge
  enemy-men: the enemy's numbers
  turn: the turn
  figures: figures[ in {the army}]
  wounded: wounded[ in {the army}]
  regions: regions held[ by {side}]
  victories: victories[ of {side}]
  defeats: defeats[ of {side}]
  prisoners: prisoners held[ by {side}]
  captives: men in enemy hands[, of {side}]
  tour-month: the month of the tour
  tours-served: tours served at the fort
  prowess: the hero's prowess against the danger
  game-turn: the game's turn
change: "{number} [{signed-by}|becomes {to}|+1]"
bounds: "{number}: [{at_least} to {at_most}|{at_least} or more|{at_most} or less|1 or more]"
denied: "not if {holds}"

effects:
  price: "[{coin}|purse] −{price}"
  treaty: "[{truce}neither may attack the other until it ends|{peace}each keeps out of the other's land|{passage}each
    may march through the other's land|{alliance}you share their wars, and what they see|{vassalage}you pay them
    tribute, and fight their wars|they pay you tribute, and fight your wars]"
  then: "[then {event}[, after {days day}][, {chance} times in 100]|more may come of it]"
  lose: "[{count}|{figures figure}|{percent}% of the army] [{is-wounded}on the sick list|{is-missing}missing|{is-departed}gone|lost][
    from {the army}]"
  gain: "[{count}|{figures figure}|{percent}% more] to fill the ranks[ of {the army}]"
  heal: "[{count}|{percent}% of the wounded] fit again[ in {the army}]"
  raise: "[a new unit, {name}|fresh troops][ at {region}]"
  order: "[{the army} {army:is/are}|the army is] ordered to {to}[: {place}]"
  delay: "[{the army}|the army] cannot march for {days@}"
  shake: "[{the army}|the army] will not attack for {days@}"
  arrives: "{the army} {army:comes/come} {days day} [{less-days}sooner|later]"
  fortifications: fieldworks {signed-by}[ for {the army}]
  experience: experience {signed-by}[ for {the army}]
  boon: "{name}[ for {the army}][, for {days@}][: {text}]"
  reveal: the enemy is seen within {borders border}[ of {region}]
  tempest: the enemy in and round [{region}|it] is weather-bound for {days@}
  hand-over: "[{region}|the region] changes hands"
  build: a {a}[ at {region}]
  battle: a battle
  relation: "[{is-vassalage}they become a vassal|{is-submission}homage to them|{is-alliance}an alliance|{is-truce}a
    truce|{is-passage}leave to march through|{to}][ with {with}][, for {days@}]"
  free: "[{ours} of yours for {theirs} of theirs|{is-exchange}each side's prisoners go home|the captivity ends]"
  action: "[an action: {name}|an action to fight]"
  patrol: trouble [{is-everywhere}in the whole district|there] is halved this month
  remember: "the village remembers: {text}"
  trait: "he gains a trait: {name~}"
  man: he is [{is-mentioned}mentioned in despatches|{is-reduced}reduced to the ranks|{is-departed}struck off the strength|{is}]
  chief: the chief [{is-caught}is caught|{is-reconciled}comes in|is at large]
  aim: "a new aim: {text}"
  hero: a {calling} joins [{the army}|the army] as one of its leaders
  site: "{name} appears on the map"
  quest: "[{is-begun}the hero leaves the army for a time|{is-achieved}the quest is won|the hero is lost]"
  monsters: monsters come out, for {days@}
  group: the enemy's group will {will}
  alarm: a blind comes on at the {on}

conditions:
  holds: "[{side} {side:holds/hold}|the side holds] [{region}|the region]"
  region-is: "[{region}|the region] counts as {is}"
  army-is: "[{the army} {army:is/are}|the army is] {is}"
  army-at: "[{the army} {army:is/are}|the army is] at {region}"
  army-has: "[{the army} {army:has/have}|the army has] {troops}"
  in-the-field: "{the army} {army:is/are} in the field"
  after: it is after {date}
  before: it is before {date}
  season: it is {is}
  landscape: the landscape[ at {region}] is {is}
  happened: "{event} has happened"
  side-is: "[{side} {side:is/are}|the side is] {is}"
  side-has: "[{side} {side:has/have}|the side has] a {a}"
  stands-at: the two sides stand at {relation}
  unit-is: the unit is {is}
  has-gain: it has {name}
  man-is: the man is {is}
  has-trait: the man has the trait {name~}
  chief-is: the chief is {is}
  site-is: the site is a {is}
  captive-is: the captive is {is}
  troops-are: the player's unit is {is}
  group-is: the enemy's group is {is}
  piece-is: the piece is {is}
  enemy-has: the enemy has {is}
  weather: the weather is {is}

# By what weighed most, as data/rules/story.yaml lists them: when it agrees, and when it refuses.
motives:
  truce: ["A rest will suit us both.", "Why should we give you time to breathe?"]
  peace: ["There has been enough of this war.", "We have not finished with you."]
  passage: ["The road is open to you.", "No army of yours marches over our land."]
  alliance: ["We shall do better together.", "We will not be tied to your quarrels."]
  submission: ["We will serve.", "We bow to nobody."]
  vassal: ["Your homage is welcome.", "We have no use for your homage."]
  cautious: ["We never loved a gamble.", "The risk is too great."]
  bold: ["It is a bold stroke, and we like it.", "We would sooner fight."]
  other-wars: ["We have another enemy to attend to.", "We have wars enough."]
  far-apart: ["Our lands do not touch, and we have no quarrel.", "You are too far off to matter."]
  stronger: ["You are the stronger, and we know it.", "You are too strong to be trusted."]
  weaker: ["We can afford to be generous.", "You are in no state to name terms."]
  wants-land: ["The land can wait.", "You hold land that we mean to have."]
  besieging: ["The siege has cost us enough.", "Your fort is about to fall. We can wait."]
  common-enemy: ["Your enemy is ours.", "We can deal with our enemy alone."]
  new-enemies: ["Let them come.", "It would bring your enemies to our borders."]
  too-mighty: ["Nobody could stand against us.", "Together we should be too great, and you the greater."]
  old-allies: ["Our old friends have done little for us.", "We will not forsake our friends."]
  desperate: ["Half our country is lost, and we have no choice.", "We have nothing left to lose."]
  regard: ["You have earned our respect.", "We have not forgotten how you used us."]
  broken-word: ["We will trust you once more.", "You have broken your word before."]
  region: ["The land is worth it.", "We will not give up our land."]
  town: ["The town is worth it.", "We will not give up a town."]
  objective: ["That place is what we went to war for.", "That place is what we are fighting for."]
  money: ["We can use the money.", "You ask too much."]
  prisoners: ["We want our people home.", "We hold more of yours than you of ours."]
  fort: ["Enough men have died at that fort.", "The fort can hold out yet."]
  leading: ["We can afford it.", "We are winning. Why should we stop?"]
  fighting-on: ["We will fight on.", "You shall have neither land nor money from us without a peace."]
