# How each event is put into words: in the journal, the news, the packs and the chronicle.
#
#   {army}            a fact; several with one key are listed
#   {men;} {events+}  the same, with semicolons or only spaces between
#   {trait~}          an id, with spaces for its hyphens
#   {side} {side=}    a side's or an army's name, with "the" if it takes one; and bare, as in a line of scores
#   {the monsters}    any other name, with "the" if it takes one
#   {Side}            with a capital
#   {side:holds/hold} whichever agrees with such a name, or with a count
#   {count#}          a number, but "one" and "none" in words
#   {then>}           the same, one after another: this, and then that
#   {asked<}          its opening words
#   {title.}          with a capital and a full stop
#   {days day}        counted: one day, 2 days. An irregular plural follows a slash
#   {days@}           so many days, as they would be said: 12 days, 3 weeks, about 6 months
#   [this|or that]    the first whose facts are all known; if there is none, nothing
#
# A side that was not there knows only an event's public facts, and so reads the later choice.

# The campaign
begins: "{name} begins."
objective-met: "Objective met by {side}: {objective.}"
objective-missed: "Objective missed by {side}: {objective.}"
objective-reopened: "An objective of {side} is undecided after all: {objective.}"
verdict: "{occasion} [Victory goes to {side}[{on-battles}, on battles won|{on-regions}, on regions held].|It is a
  draw.][ Points for objectives: {scores}.]"
verdict-withdrawn: The verdict on the campaign is withdrawn, and the war goes on.

# Orders
ordered: "{Army} {army:is/are} ordered to {doing} {to}[, together with {with}][, using {means} transport][, to arrive on {arrival}][, and then to {then>}][: {reason}]."
split: "{Army} {army:is/are} formed from {figures} of {from}. {commander} commands {army:it/them}."
merged: "{Joining} {joining:joins/join} {army}, with {figures}."
detachment-chosen: "{commander} leads {figures} to {region}, leaving {left} fit in the fort."
odds-weighed: The odds against {side} at {region} are about {odds} to 1.
instructed: "{Army} [{army:has/have} a standing order: {condition}|no longer {army:has/have} a standing condition]."
handed-over: "{Army} {army:is/are} handed over to {player}."

# Marches
arrives: "{Army} {army:arrives/arrive} at {region}[ by {means}]."
passes: "{Army} {army:reaches/reach} {region}[ by {means}]."
halts: "{Army} {army:halts/halt} at {region}, and cannot {doing} {to}: {obstacle}."
loses-its-way: "{Army} {army:halts/halt}, as {gone} is no longer on the map."
sallies: "{Army} {army:sallies/sally} from the fort at {region}."
waits-at-border: "{Army} {army:waits/wait} at the border of {next} until the battle there is fought."
watches: "{Army} {army:finds/find} the enemy at {next}, and {army:watches/watch} from {region}."
meets-on-border: "{Army} {army:meets/meet} the enemy on the way from {region} to {next}."
raid-fails: "{Army} can do no harm at {region}, and {army:turns/turn} for home."
patrols-on: "{Army} [{through}{army:has/have} got through|{army:has/have} completed {army:its/their} patrol], and {army:marches/march} on to {region}."
falls-back: "{Army} {army:falls/fall} back to {region}."
draws-off: "{Army} {army:draws/draw} off to {region}."
withdraws: "{Army} [{yields}{army:gives/give} up the fort at {field} on terms, and {army:marches/march} out|{army:withdraws/withdraw}] to {region}."
shuts-itself-in: "{Army} {army:shuts/shut} {army:itself/themselves} in the fort at {region}."
waits-for-partner: "{Army} {army:waits/wait} short of {next}, so as to arrive with {partner}."
comes-up: "{Army} [{forced}{army:makes/make} a forced march|{army:presses/press} on] to the battle at {region}."
hangs-back: "{Army} {army:is/are} too shaken to attack, and {army:waits/wait} short of {next}."
gives-way: "{Army} cannot face so many at {field}, and {army:makes/make} off to {region}[, losing {figures}]."
moved-by-umpire: "{Army} {army:is/are} moved by the umpire from {from} to {region}."
stands-its-ground: "{Army} {army:stands/stand} {army:its/their} ground at {region}, so the fighting there is not over."
goes-back: "{Army} [{army:rejoins/rejoin} {whole} at|{army:goes/go} back to] {region}."
cannot-obey: "{Army} cannot carry out [{army:its/their} orders of {sent}|{army:its/their} next order]: {obstacle}."
obeys-condition: "{Army} {army:acts/act} on {army:its/their} standing order: {condition}."
goes-on: "{Army} {army:goes/go} on with {army:its/their} orders, and {army:is/are} to {order}."
hears-a-call: "{Caller} {caller:is/are} in action at {field}, and {caller:calls/call} for help. [{answers}The call reaches {army} in time.|{Army} can still
  march to the guns, if told to before the battle is set up.]"
call-too-late: "A call for help from {caller}, in action at {field} on {sent}, reaches {army} too late."
marches-out: "{Army} {army:marches/march} out under the treaty, to {region}."
weather-bound: "{Army} {army:is/are} weather-bound at {region}, and cannot march before {until}."

# The country
taken: "[{Army} {army:takes/take} {region}[ from {from}]; its stability is {stability}.|{Region} is taken[ from {from}] by {side}.]"
given-back: "{Region} did not fall after all, and is held by {side}."
raided: "[{Army} {army:raids/raid} {region}, whose stability falls to {stability}, and {army:turns/turn} for home.|{Region} is raided by
  {side}.]"
stability-rises: The stability of {region} rises from {was} to {now}[, with {by} [{patrolling}on its round|there]].
stability-falls: The stability of {region} falls from {was} to {now}[{unheld}, as no troops are near].
turned-back: "{Army} {army:is/are} too weak for {country}, whose people turn {army:it/them} back to {region}[ with the loss of {figures}]."
too-few: "{Army} {army:is/are} too weak to take {region}[, which needs {needed point}]."
slips-away: "{Region} has been left without troops by {from}, and goes back to {side}."

# Before a battle
contact: "Contact at {region}: [{attackers} against {defenders}|{attacker} against {defender}][ (battle {battle})]."
incident: "{incident} at {region}[ (battle {battle})][: about {estimate} of {band} are reported].[ {Patrol} must face them
  alone.]"
deferred: "[Battle {battle}|The battle] at {region} is deferred. Its armies wait until it is fought."
ambush-found: The ambush of {army} at {region} is found before it can be sprung.
villages-defended: "{Army} {army:gathers/gather} to defend the villages of {region}."
set-up: "[{single}The battle|Battle {battle} at {region}|The battle at {region}] is set up by {method}."

# The umpire
note: "{words}"
edit: "The umpire's edit: {title.}"
ruling: "Umpire, in [{single}the battle|battle {battle} at {region}|the battle at {region}]: {deed}."
dispute: "Umpire, in [{single}the battle|battle {battle} at {region}|the battle at {region}]: a d6 of {roll} settles a dispute for {right}."
side-changed: From now on, {side} will be {changes}.
temperament-changed: From now on, {side} will be {temperament} when automatic.
rules-changed: From now on, {changes;}.
not-amended: The amendment cannot change {part}.
overruled: "The umpire [{struck}strikes out|changes] what the rules gave: “{event}”"
player-changed: "[{joins}{player} joins {side}[, in place of {before}]|{leaves}{player}
  leaves the campaign|{away}The app stands in for {player}|{back}{player} is back|{chief}{player} is commander-in-chief of {side}]."

# Results
result: "[{title}, at {region}|{situation} at {region}|{Region}]: {ending}[{declared}, by the umpire's ruling][{by-task}, by doing what was asked before giving ground][. Points: {colonial}, {native}]."
declined: "{Region}: battle is declined by {by}."
amended: "[Battle {battle}|A result] is amended. {Region}: {ending}[{declared}, by the umpire's ruling][. Points: {colonial}, {native}]."
dice-decide: "The dice decide: [{needed} or less on a d100 wins for {favoured}. A roll of {roll} gives|such odds can only give]
  the field to {winner}."
called-off: The battle at {region} is called off.

# Losses and drafts
figures-lost: "{Army} [{army:has/have} {men man/men} {health}|{army:has/have} {all} {health}|{army:loses/lose} [{total}: ]{tolls}]."
elements-lost: "{Army} {army:loses/lose} {figures}[; [{one}it will[{none} not]|{none}none will|{returning#} will] rally next turn
  ([{one}its die|each die] was thrown, and needed {roll} or more)]."
roll-call: "[Killed: {killed}. ][Wounded: {wounded}. ][Missing: {missing}.]"
stragglers: "{Army} [{outscouted}{army:is/are} outscouted, and ]{army:loses/lose} {figures} as stragglers."
deserters: "{Army} {army:loses/lose} {figures} to desertion."
disbanded: "{Army} {army:is/are} {how}[, with the loss of {figures}].[ {commander} is lost with {army:it/them}.]"
rallies: "{Army} {army:gets/get} back {count#} of {army:its/their} losses."
wounded-return: "{Army} {army:gets/get} back {count#} of {army:its/their} wounded."
recruits: "{Army} {army:gains/gain} {count recruit}."
assisted: "{Army} {army:is/are} sent a draft of {figures} to help[, which should reach {army:it/them} from {base} by {due}]."
replacements: "{Army} {army:gains/gain} {figures} as {figures:a replacement/replacements}."
reinforced: "{Army} {army:arrives/arrive} at {region}, with {figures}[, as the enemy is at {meant}]."
held-back: "{Army} {army:is/are} held back until there is a safe place to arrive."
raised-again: "{Army} {army:is/are} raised again at {region}, with {figures}, under {commander}."
band-leaves: "{Army} {army:goes/go} back to the hills, {count} strong."
band-tires: "{Army} {army:tires/tire} of the siege, and {army:goes/go} back to the hills, {count} strong."
band-flees: "{Army} {army:makes/make} off as the relief comes up, {count} strong."
losses-amended: "{unit}[{namesakes} of {army}] lost {killed} killed, {wounded} wounded and {missing} missing, not
  {was-killed}, {was-wounded} and {was-missing}."
deserters-return: "{Army} {army:gets/get} back {count deserter}."
recruits-leave: "{Army} {army:gives/give} up {count recruit}."
army-restored: "{Army} {army:was/were} not lost after all, and {army:is/are} back in the field under {commander}."
recalled: "{Army} held the field after all."
draft-sent: A draft of {figures} for {army} is mustering at {base}, and should arrive by {due}.
draft-recalled: The draft of {figures} that was sent to help {army} is recalled.
guns-lost: "{Army} {army:has/have} lost {the unit} for good."
shaken: "{Army} {army:is/are} badly shaken, and will not attack before {until}."

# Commanders and men
succeeded: "{commander} {end}. {next} takes command of {army}."
reviewed: "{commander} is under review: {most} setbacks in a row would end his command, and he has had {reviews#}."
review-ends: "{commander} is no longer under review."
quarter-judged: "{commander} [{reviewed}is under review|has the general's confidence], with {quarter}."
keeps-command: "{commander} keeps command of {army}."
regains-command: "{commander} is restored to the command of {army}."
mentioned: "Mentioned in despatches: {men}."
promoted: "Promoted in {army}: {men;}."
leader-struck: "{leader}, of {army}, {end}."
leader-returns: "{leader} was unhurt after all, and is with {army}."
leader-mends: "{leader} is fit for duty again, and rejoins {army}."

# Supply, sieges and sightings
cut-off: "{Army} {army:is/are} cut off from supply at {region}, with rations for {days day}."
starving: "{Army} {army:is/are} out of supply, and {army:loses/lose} {figures}."
supplied: "{Army} {army:is/are} in supply again."
besieged: "{Region} is besieged by {side}."
siege-over: The siege of {region} is over.
provisions-low: "{Region} has provisions for {days more day}."
cannot-besiege: "{Army} {army:is/are} too weak to besiege {region}."
sighted: "At {region}, about {figures} of {enemy} {figures:is/are} seen by [{by}|{side}]."

# Tours
tour-begins: "Tour {tour} begins: {army} is posted at {region} until {end}, answerable for {district}."
tour-ends: Tour {tour} at {region} [{lost}ends in the loss of the fort|is completed], and is graded {grade}.
garrison-changed: "{Army} {army:is/are} made up for a new tour: {left#} {left:leaves/leave}, and {came#} {came:arrives/arrive}."
quiet-month: The villages round {region} have had a quiet month.
patrol-recalled: "{Army} {army:gives/give} up {army:its/their} round, and {army:rejoins/rejoin} the garrison."
new-leader: With {fallen} gone, {band} follow {next}.

# The story. An event's own text is its tale, and clauses.yaml words its effects
story: "[{anothers}{side=}: ][{tale}[ ({effects;})]|{effects.}]"
chosen: "[{anothers}{side=}: ][{too-late}It is too late for this: {choice.}|[{routine}{tale}|[{by-default}Left to its default[ (“{asked<}”)]|Decided]:
  {choice.}[ {tale}|{failed} It does not come off.]][ ({effects;})]]"
tidings: "[{headline.} ]{tale}"
events-stopped: "Events that would have set each other off for ever are stopped: {events}."
income: "The season adds {yield} to the {coin} of {side}[, and {help} more as {side:it is/they are} behind][, with {received}
  in tribute][, less {paid} in tribute]. [{full}No more than {now} can be kept in hand, and the rest is spent
  on other things.|That makes {now} in hand.]"
prisoners-taken: "Taken prisoner by {captor}, and held at {prison}: {captives}."
prisoners-freed: "[{ransom}Ransomed|{escape}Escaped|{rescue}Rescued|{exchange}Exchanged|Set free][ from {region}]: {captives}."
hero-returns: "{hero} rejoins {army}[{forestalled}, having found that another had been to {goal} before|, back from
  {goal}]."
monsters-ravage: "{Region} is laid waste by {the monsters}, and its stability falls to {stability}."
monsters-gone: "[{beaten}What is left of {the monsters} slinks away from {place}|{Place} has seen the last of {the monsters}]."
trait-gained: "[{old-hand}With {actions action} behind him, {man} is an old hand.|{scarred}{man} is back on duty, and will carry
  the scar.|{man} has a name in the fort for a cool head.]"

# Diplomacy
terms-offered: "Envoys of {from} bring terms to {to}: {terms;}."
terms-agreed: "Agreed between {from} and {to}: {terms;}.[ The answer was: “{reason}”]"
terms-refused: "[{lapsed}The terms that {from} offered to {to} can no longer be carried out.|The envoys of {from}
  are sent home by {to}[, with this answer: “{reason}”|.][{nearly} A little more might have turned them.]]"
war-declared: "War is declared on {enemy} by {side}[{alliance}, though they were allies|{submission}, who will be a vassal no
  longer|{vassalage}, who had been overlord|{truce}, and the truce is at an end].[ It draws in {allies}.]"
word-broken: "The word of {side} is broken, and friend and foe will remember it."
truce-ends: "The truce between {side} and {enemy} has run out."
leans: "News of the battle at {place} inclines {people} towards {side}."

# Letters
letter: "From {from} to {to}[, written at {origin}]: “{text}”"
letter-sent: "{From} {from:writes/write} to {to}: “{text}”"
word: "From the umpire[ to {to}]: “{text}”"
note-to-umpire: "A note from {from} to the umpire: “{text}”"
order-sent: "{From} {from:sends/send} orders to {army}: {order}."
intercepted: "A rider of {owner} is taken at {region}. He carries {what}[: “{text}”|.]"
rider-lost: "A rider is [taken by {captor}|lost] at {region}, with {what}."
aim-met: "{player} has met a private aim: {objective.}"
aim-missed: "{player} has missed a private aim: {objective.}"
road-changed: "The umpire {deed} {what}."
planted: "The umpire has {who} [see about {figures} at {region}, from {from} until {until}.|hear a rumour from {region}. {talk}]"
rumour: "{talk}"

# Clauses: how a battle, an army or a command ended
victory: "{level} victory for {side}"
check: Defeat for {side}, though not a victory for {other}
drawn: Indecisive
battle-declined: Declined by {side=}
battle-called-off: Called off
destroyed: destroyed
cornered: cornered, and forced to surrender
starved-out: starved out, and forced to surrender
starved: broken up by hunger
stranded: cut off, and forced to surrender
overrun: overrun at {region} by {side}
struck: is {fate}
relieved: is relieved of command[ after {reviews} reviews in a row|, with {quarter}]
hands-over: hands over at the end of his tour
lost-with-army: is lost with his army

# Objectives and the verdict
to-hold: Hold {places}[ on {by}]
to-take: Take {places}[ by {by}]
to-relieve: Relieve {places}[ by {by}]
to-hold-regions: Hold {level region}[ on {by}]
to-calm: Bring [{places}|its regions] to a mean stability of {level}[ on {by}]
to-break: Break {quarry}[ by {by}]
to-win-tour: Have the better of the garrison's tour
decided: '[The objective "{objective}" is met, and decides the campaign.|The campaign is decided.]'
time-is-up: The campaign has run its course.
no-enemy-left: No enemy is left in the field.

# What an amendment cannot change
the-field: who fell back from the field, and who holds {region}
the-draft: whether {side} {side:was/were} sent a draft to help
the-verdict: the verdict on the campaign
the-losses: the losses of {unit}, which is no longer in the field
the-career: the career of {commander}, which has moved on
the-deserters: the deserters and recruits of an army that is no longer in the field
the-stability: the stability of {region}, which has changed hands since
the-men: which men were hit
the-tour: the end of tour {tour}
the-story: what came of the action in the tour's story

# An automatic side's reasons
is-posted: the post must be held
guards-objective: "{place} is an objective, and must not be left empty"
is-starving: the troops are starving, and must get back into supply
is-too-weak: there are too few to do anything until the ranks are made up
must-rest: the wounded need rest
outnumbers-besiegers: the garrison is stronger than the besiegers
has-no-provisions: the provisions are at an end
is-outnumbered: the besiegers are too strong to attack
to-support: to support the army at {place}
is-exposed: the position is exposed
finds-no-prey: no enemy is weak enough to attack
is-restless: "{place} is restless"
waits-for-troops: more troops are awaited
to-gather: to gather strength against {place}
to-lift-siege: to lift the siege of {place}[{objective}, which is an objective]
to-drive-out: to drive the enemy from {place}[{objective}, which is an objective]
can-storm: the garrison is weak enough to be stormed
can-starve: "{place} is too strong to storm, but can be starved"
has-good-odds: the odds are good against the enemy at {place}[{objective}, which is an objective]
to-shut-in: to shut the enemy in at {place}[{objective}, which is an objective]
to-win-back: to win back {place}[{objective}, which is an objective]
to-seize: to take {place}[{objective}, which is an objective]
can-spoil: "{place} could not be held, but it can be spoiled"
enemy-is-near: the enemy is near {place}
enemy-may-come: the enemy may be making for {place}
to-scout: to watch the country beyond {place}
to-hunt: to hunt down the enemy's party at {place}
to-waylay: the enemy may pass through {place}, where there is cover
to-rejoin: to rejoin a larger army at {place}
is-shaken: the troops have been badly beaten, and must recover
to-keep: "{place} would slip away if it were left empty"

# Orders that are still to be carried out, and what is on the road
step: "{doing}[ {to}]"
when-attacked: "if attacked[ by more than {twice}twice its strength|{once} by a stronger force| by more than {odds} times its
  strength], withdraw"
when-outnumbered: "if it meets [{twice}more than twice its strength|{once}a stronger force|more than {odds} times its
  strength], withdraw"
when-enemy-near: if the enemy is near, {order}
when-cut-off: if cut off from supply, {order}
when-called: if called for help, march to the guns
do-order: "{doing} {to}[, together with {with}][, and then {then>}]"
do-split: split off {figures} as {army}
do-merge: merge with {joining}
do-instruct: "[{condition}|no standing condition]"
do-hand-over: take its orders from {player}
a-letter: a letter from {from} to {to}
an-order: orders from {from} to {army}[, to {order}]
a-report: "a report [of {armies} ]from {origin}[, which gives their strength as {figures}]"
a-rumour: a rumour from {origin}
a-word: word from the umpire
a-call: a call for help from {caller} to {army}
a-capture: a dispatch that was captured at {origin}

# Rumours. One that has come far has lost some of its facts
talk-of-battle: "[It is said that there has been a battle at {place}, and that the day went to {victor}.|There is talk of a
  battle at {place}.|There is talk of fighting, far off to the {direction}.]"
talk-of-fall: "[It is said that {place} has fallen to {victor}.|There is talk that {place} has fallen.]"
talk-of-siege: It is said that {place} is besieged.
talk-of-relief: It is said that the siege of {place} is over.
talk-of-raid: It is said that {place} has been raided.
talk: "It is said, from [{place}|far off to the {direction}]: “{text}”"

# Clauses of the story. All but the terms are worded by clauses.yaml, or by the event itself
tale: "{says}"
effect: "{keyword}"
terms: "[{truce}a truce of {days day}|{peace}peace|{passage}peace, with leave to march through|{alliance}an
  alliance|homage from {vassal} to {overlord}|{land} to go to {gainer}|{sum} {coin} from {payer}|{prisoners}all
  prisoners to go home|the fort at {fort} to be given up, and its garrison to march out]"
motive: "{keyword}"

# Others
score: "{side=} {points}"
toll: "{count} {health}"
quarter: "{won action} won and {lost#} lost in the quarter, and {points point} [{behind}behind|ahead]"
promotion: "{man} to {rank}"
way-closed: the way to {next} is closed
partner-turned: the other army is no longer going there
partner-gone: that army is no longer in the field, or can no longer be reached
automatic: "[{on}automatic|played by a person]"
player: "[in the hands of {name}|without a named player]"
alliance: "[in the alliance called {name}|in no alliance]"
rule: "{rule} {rule:is/are} {setting}"
figure-cap: "[a side may put {figures} figures on the table|there is no figure cap]"
earlier-aftermath: "Before the amendment: {events+}"
collection: "[fielded from the club's own {count figure}|fielded with no regard to a collection]"
