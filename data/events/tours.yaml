# What happens in a garrison's tour. docs/reference/events.md explains the keys, and words.yaml has the local
# words for the {gaps}.
# Unless its conditions say otherwise, an event must read well for any garrison in any country.
# No sentence may come twice in two tours: an event that can happen N times in a tour needs 2N ways of telling it,
# unless it is drawn from a pile.
events:

  # ---- The month's work ----------------------------------------------------------------------------------------------
  # The counters ration each kind of work, and a new posting clears them.

  - id: months-work
    when: months-work
    routine: true
    effects: {counter: {name: fort.card, to: 0}}
    text:
      - "It is {month}. What is the garrison to do?"
      - "The orders for {month} have still to be written."
      - "There are men enough for one piece of work in {month}."
      - "{month} begins at {fort}. What comes first?"
      - "The officers are waiting to hear what is wanted in {month}."
      - "Everything needs doing in {month}, and one thing can be done."
      - "The sentries are posted and the bread is baked. How shall the rest of {month} be spent?"
      - "{commander} goes over the map, with {month} ahead."
      - "The villages will be watching what {fort} does in {month}."
      - "The roll is called for {month}, and the chest is opened."
      - "{band} have their plans for {month}. The garrison needs one too."
      - "{general} will ask what was done in {month}."
      - "The first of {month} finds the garrison on parade. Where is the effort to go?"
    choices:
      - id: patrol
        text: Patrol round
        pick: village
        default: true
        weight: 5
        effects: {stability: 1, patrol: there}
        told:
          - "A patrol sleeps four nights on the threshing floor at {village}, and nothing is stolen there."
          - "The patrol counts the doors at {village}, and finds more than are on any list."
          - "{headman} walks the patrol to his boundary, to be sure that it leaves."
          - "Children follow the patrol out of {village}, in step."
          - "The patrol finds warm ashes above {village}, and no one who lit them."
          - "At {village} the patrol is asked to judge between two owners of one {beast}."
          - "The patrol goes to {village} by night, and is sitting by the {water} when the place wakes."
          - "Someone on the {hill} keeps pace with the patrol all the way to {village}."
          - "The patrol learns that the map has {village} on the wrong side of the {gully}."
          - "While the patrol is there, {village} grazes its {herds} on ground that it had given up."
          - "The patrol pulls down a new {breastwork} that overlooks the path to {village}."
          - "{headman} gives the patrol {drink}, and two hours on the faults of his neighbours."
          - "The dogs of {village} have stopped barking at the patrol, or nearly."
          - "The patrol comes back from {village} footsore, with a strayed {beast}."
          - "Three strangers leave {village} by one end as the patrol comes in at the other."
          - "The patrol sees a wedding party safely to {village}, and is made to stay and eat."
          - "A herd boy of {village} shows the patrol a short cut, which is longer."
          - "The patrol lies out two nights over the track to {village}, and stops one pedlar."
          - "An old woman at {village} tells the patrol that she has seen three garrisons come and go."
          - "The market at {village} stays open until dusk, as the patrol is in sight."
          - "The patrol marks the safe way to {village} with cairns."
          - "{headman} is not at home to the patrol, though his {beast} is."
          - "The patrol buys its bread at {village}, and is seen to pay for it."
          - "Smoke goes up from height to height as the patrol nears {village}, and nobody waits for it."
      - id: pay
        text: Make a present to the headman of
        pick: village
        price: 2
        weight: 2
        if: {counter: {name: fort.presents, at_most: 3}, goodwill: {at_most: 2}}
        effects: [{goodwill: 2, counter: fort.presents, remember: a handsome present}, {counter: region.paid}]
        told:
          - "{headman} has the {money} counted twice, and then calls for {drink}."
          - "{headman} will take nothing for himself, but the {shrine} at {village} needs a wall."
          - "{headman} is given a coat of honour, and wears it to market."
          - "The present goes to {headman} after dark, at his own request."
          - "{headman} shares the present among the households of {village}, and keeps the credit."
          - "{headman} observes that his father had more, and accepts."
          - "The garrison settles a debt that {headman} has owed for eleven years."
          - "{headman} is made keeper of the road at {village}, with a wage."
      - id: punish
        text: Send a column to fine
        pick: village
        if: {counter: {name: fort.fines, at_most: 1}, goodwill: {at_most: -1}}
        effects: {counter: fort.fines, then: punitive-column}
      - id: build
        text: Strengthen the fort
        price: 1
        if: {counter: {name: fort.works, at_most: 2}, walls: {at_most: 2}}
        effects: {walls: 1, merit: 1, counter: fort.works}
        told:
          - "The ditch at {fort} is dug out until a man cannot jump it."
          - "A covered way is made to the {water}, so that no one need be shot for a drink."
          - "The scrub is cleared for three hundred paces, and the ranges are marked with white stones."
          - "A blind wall goes up inside the gate, so that there is no straight run in."
          - "The corner where the sentries could be seen against the sky is raised by a yard."
          - "An outwork is built on the knoll that has always looked into {fort}."
      - id: improve
        text: Lend men and tools to
        pick: village
        price: 2
        weight: 2
        if: {counter: {name: fort.loans, at_most: 1}, goodwill: {at_least: 0}}
        effects: {goodwill: 1, stability: 2, spirits: -1, counter: fort.loans, remember: the soldiers who came to dig}
        told:
          - "The men clear the {water} at {village}, and say that they did not enlist for it."
          - "A footbridge goes over the {gully} at {village}. {headman} sends a {beast} across before he tries it."
          - "The garrison builds {village} a grain store with a door that locks."
          - "A month of blisters gives {village} a track that will take a load to market."
      - id: drill
        text: Drill the men
        weight: 2
        if: {counter: {name: fort.drills, at_most: 2}}
        effects:
          counter: fort.drills
          boon: {name: Well drilled, text: One group may move and shoot in the same turn without penalty., percent: 10, days: 95}
        told:
          - "The men go up the {hill} and down again, by halves, until one half always covers the other."
          - "A month of shooting at jars leaves few jars, and some better shots."
          - "The alarm is sounded at all hours, until the walls can be manned in the dark without a word."
          - "Half the garrison lays ambushes for the other half, and the losers cook."
          - "Every man is taught to carry another, at a run."
          - "The leaders are told that they are dead, and the rest must finish the exercise."
      - id: rest
        text: Rest the men
        if: {counter: {name: fort.rests, at_most: 2}, spirits: {at_most: 6}}
        effects: {spirits: 2, heal: 50, counter: fort.rests}
        told:
          - "There are no parades for a fortnight, and the sick list halves."
          - "The garrison holds races, which a cook wins."
          - "Bedding is aired, kit is mended, and everybody sleeps."
          - "The men dam the {gully} and bathe, by turns, under guard."
          - "An evening of songs is got up, with one about {commander} that he takes care not to hear."
          - "Fresh meat is bought, and for a week nobody is sent anywhere."
      - id: listen
        text: Pay for news of the enemy
        price: 1
        weight: 2
        if: {counter: {name: fort.spies, at_most: 2}, intelligence: {at_most: 3}}
        effects: {intelligence: 2, counter: fort.spies}
        told:
          - "A salt carrier who goes everywhere agrees to come back by way of {fort}."
          - "The barber who shaves {band} turns out to have a good memory."
          - "A miller reports who is buying flour for more mouths than he has."
          - "Two informers are hired, and neither is told of the other. On the whole they agree."
          - "A smith lets it be known whose {weapons} he has been mending."
          - "A widow with a grievance names the houses where {band} are fed."
      - id: hunt
        text: "Hunt for {chief} near"
        pick: village
        weight: 3
        if: {counter: {name: fort.hunts, at_most: 1}, intelligence: 3, tour-month: 4, chief-is: at-large}
        effects: {intelligence: -3, counter: fort.hunts, then: hunt-for-the-chief}
      - id: envoy
        text: "Send a go-between to {chief}"
        price: 2
        if: {counter: {name: fort.envoys, at_most: 1}, tour-month: 2, chief-is: at-large}
        effects: [{grudge: -2, counter: fort.envoys}, {counter: fort.parley}]
        told:
          - "A {holy-man} whom both sides trust carries a message to {chief}, and is not turned away. It is a step towards terms."
          - "{chief} keeps the go-between waiting three days, and then talks all night. Terms are not out of the question."
          - "The go-between brings back a list of wrongs from {chief}, and some of them are true. He may yet treat."
          - "{chief} sends no answer, but he keeps the present and asks how long {commander} is staying."

  - id: punitive-column
    when: follows
    text:
      - "The column comes to {village} for a fine in {weapons}. {headman} has sent the families away, and the walls are manned."
      - "{village} has been given until dawn to pay for harbouring {band}. At dawn the lane is barricaded."
      - "The column is to throw down the {stronghold} of {headman}. His grandfather built it, and he means to keep it."
      - "A fine in {herds} is laid on {village}, which has called in its friends to dispute the sum."
    effects:
      action: {name: Punitive column, situation: position, attacker: garrison, needs: village, detachment: 14}
    won:
      effects: [{purse: 3, goodwill: -1, stability: 1, merit: 2, remember: the column and the fine}, {counter: region.fined}]
      told:
        - "{village} pays, and does not forgive."
        - "{headman} hands over the fine in silence, with his sons looking on."
        - "The column marches home with what it came for, past shut doors."
        - "The fine is paid to the last piece, and {village} will go short this year."
    lost:
      effects: {goodwill: -1, merit: -2, remember: the column that it turned back}
      told:
        - "The fine is still owing, and every village knows it."
        - "They have made a song at {village} about the column."
        - "{headman} sends to ask whether the garrison left anything behind."
        - "Nobody at {fort} speaks of the fine again."

  - id: hunt-for-the-chief
    when: follows
    text:
      - "{chief} is sleeping tonight at a farm near {village}. Whoever holds the house at the end has him."
      - "{chief} lies sick at a steading above {village}, and cannot be moved. Take the buildings, and he is taken."
      - "{chief} has come down to a burial near {village}, with a small guard. He will be in the farmhouse until morning."
      - "The spies agree that {chief} meets his paymaster at a lonely house beyond {village}. It must be rushed before he is warned."
    effects:
      action: {name: Hunt for the chief, situation: camp, attacker: garrison, needs: farm, detachment: 20}
    won:
      effects: {then: chief-run-to-earth}
    lost:
      effects: {grudge: 2}
      told:
        - "{chief} is over the {hill} by sunrise, and wants to know who talked."
        - "{chief} is carried out by the back while his guard holds the door."
        - "The attempt has only added to the name of {chief}."
        - "{chief} sends word that he is sorry to have missed {commander}."

  - id: chief-run-to-earth
    when: follows
    if: {chief-is: at-large}
    text:
      - "The house is taken, but there is a barred room at the back, and a voice that may be that of {chief}."
      - "{chief} is not among the prisoners. There is a trail of blood towards the {gully}, and an hour of daylight."
      - "Of the men who are taken, any might be {chief}, and none will say."
      - "{chief} has got into the loft with his last few followers, and pulled up the ladder."
    choices:
      - id: press
        text: Have him, whatever it costs
        weight: 2
        chance: 60
        helped_by: spirits
        effects: [{chief: caught, merit: 10, lose: {figures: 2, as: wounded}, counter: fort.caught},
                  {then: {event: chief-escapes, days: 55, chance: 40}}]
        told:
          - "{chief} is dragged out fighting, and brought to {fort} on a {beast}."
          - "It is dark before {chief} is secured, and two men will carry his marks."
          - "{chief} is found, and asks only that his hands be left free."
          - "{chief} gives up his {weapon} when he has nothing left to put in it."
        otherwise:
          effects: {grudge: 2, lose: {figures: 2, as: wounded}}
          told:
            - "It is a cousin, wearing the coat of {chief}."
            - "Two men are hurt, and {chief} is gone."
            - "Whoever it was breaks through the cordon, and leaves a shoe."
            - "By the time that it is over, {chief} has been an hour on the road."
      - id: spare
        text: Call off the men, and let him know who spared him
        default: true
        effects: [{grudge: -3, merit: 2}, {counter: {name: fort.parley, by: 2}}]
        told:
          - "{chief} walks away alive, and in debt. He may listen to terms."
          - "Food and a bandage are left where {chief} will find them. He will understand."
          - "The cordon is opened on one side, and {chief} knows that it was no mistake."
          - "{commander} says aloud that he would rather talk to {chief} than bury him, and marches off."

  # ---- A new posting, and its aims -----------------------------------------------------------------------------------

  - id: clean-slate
    when: posting
    effects:
      - counter: {name: fort.presents, to: 0}
      - counter: {name: fort.fines, to: 0}
      - counter: {name: fort.works, to: 0}
      - counter: {name: fort.loans, to: 0}
      - counter: {name: fort.drills, to: 0}
      - counter: {name: fort.rests, to: 0}
      - counter: {name: fort.spies, to: 0}
      - counter: {name: fort.hunts, to: 0}
      - counter: {name: fort.envoys, to: 0}
      - counter: {name: fort.parley, to: 0}
      - counter: {name: fort.proud-chief-writes, by: -1}
      - counter: {name: fort.cunning-chief-calls, by: -1}
      - counter: {name: fort.devout-chief-asks, by: -1}
      - counter: {name: fort.grasping-chief-offers, by: -1}
      - counter: {name: fort.chiefs-son, by: -1}
      - counter: {name: fort.chief-asks-for-his-dead, by: -1}
      - counter: {name: fort.chiefs-rival, by: -1}
      - counter: {name: fort.price-on-his-head, by: -1}
      - counter: {name: fort.old-enemy-visits, by: -1}
      - counter: {name: fort.proud-chief-challenges, by: -1}
      - counter: {name: fort.cunning-chief-forges, by: -1}
      - counter: {name: fort.devout-chief-truce, by: -1}
      - counter: {name: fort.grasping-chief-sells, by: -1}
      - counter: {name: fort.chiefs-wound, by: -1}

  - id: posted-against-a-proud-chief
    when: posting
    pile: arrival
    if: {tours-served: {at_most: 0}, chief-is: proud}
    text: "{commander} takes over {fort}, and finds a letter waiting. {chief} welcomes him as a guest, and asks when he means to leave."

  - id: posted-against-a-cunning-chief
    when: posting
    pile: arrival
    if: {tours-served: {at_most: 0}, chief-is: cunning}
    text: "{commander} takes over {fort}, a map with blanks in it, and a thick bundle of reports about {chief}. No two of them agree."

  - id: posted-against-a-devout-chief
    when: posting
    pile: arrival
    if: {tours-served: {at_most: 0}, chief-is: devout}
    text: "{commander} takes over {fort} from a man who is glad to go. Of {chief} he says only that he prays, keeps his word, and cannot be bought."

  - id: posted-against-a-grasping-chief
    when: posting
    pile: arrival
    if: {tours-served: {at_most: 0}, chief-is: grasping}
    text: "{commander} takes over {fort} and its accounts. They show what {chief} was paid to keep the peace, and the day on which he asked for more."

  - id: posted-against-an-old-enemy
    when: posting
    pile: arrival
    if: {tours-served: 1}
    unless: [{counter: fort.caught}, {counter: fort.came-in}]
    text:
      - "A new year opens at {fort}. {chief} is still out, and sends to say that he has outlasted one tour and can outlast another."
      - "The headmen come in to look over the garrison, and to remind it what was promised. {chief} has a man among them."
    effects: {grudge: 1}

  - id: posted-after-a-capture
    when: posting
    pile: arrival
    if: {tours-served: 1, counter: fort.caught}
    text:
      - "Their old leader is in prison, and {band} now follow {chief}, who has sworn to make {fort} pay for him."
      - "{chief} has had time enough to gather those whom the last capture scattered."
    effects: {grudge: 2, counter: {name: fort.caught, to: 0}}

  - id: posted-after-a-peace
    when: posting
    pile: arrival
    if: {tours-served: 1, counter: fort.came-in}
    text:
      - "The old chief keeps last year's peace, and sends what news he can. The young men have gone over to {chief}, who signed nothing."
      - "The terms still hold with those who made them. {chief} calls them bought men, and has found listeners."
    effects: {intelligence: 2, counter: {name: fort.came-in, to: 0}}

  - id: aim-win-over
    when: posting
    pile: for-the-villages
    if: {goodwill: {at_most: -1}}
    text: "{general} wants {village} won over. {headman} has not come in to {fort} since his brother was turned away from its gate."
    effects: {aim: {text: "Make {village} civil (goodwill 1)", event: aim-won-over, marks: 6}}
  - id: aim-won-over
    when: follows
    if: {goodwill: 1}
    text: "{headman} comes in to {fort} of his own accord, and sits down. {general} had not thought that it could be done."

  - id: aim-quieten
    when: posting
    pile: for-the-villages
    if: {stability: {at_most: 4}}
    text: "No carrier will go by {village} without an escort. {general} wants that road safe within the year."
    effects: {aim: {text: "Bring {village} to stability 7", event: aim-quietened, marks: 6}}
  - id: aim-quietened
    when: follows
    if: {stability: 7, goodwill: {at_least: -3}}
    text: "A carrier goes through {village} alone, asleep on his load. It goes into the report."

  - id: aim-an-ally
    when: posting
    pile: for-the-villages
    if: {goodwill: {at_least: 0, at_most: 1}}
    text: "{general} wants one village that can be relied on, and has put his finger on {village}."
    effects: {aim: {text: "Make sworn friends of {village} (goodwill 3)", event: aim-allied, marks: 5}}
  - id: aim-allied
    when: follows
    if: {goodwill: 3}
    text: "{headman} swears at the {shrine} that the enemies of {fort} are his own. He expects it to work both ways."

  - id: aim-keep-a-friend
    when: posting
    pile: for-the-villages
    if: {tours-served: 1, goodwill: 2}
    text: "{village} stood by the last garrison, and {chief} means to make an example of it. It must not be let down."
    effects: {stability: -2, aim: {text: "Have {village} friendly, at stability 6, in the tenth month", event: aim-friend-kept, marks: 7}}
  - id: aim-friend-kept
    when: follows
    if: {goodwill: 2, stability: 6, tour-month: 10}
    text: "{village} has come through the year with its roofs on. The other headmen draw their conclusions."

  - id: aim-settle-the-chief
    when: posting
    pile: for-the-garrison
    text: "The orders end with a line in another hand: {general} does not mind how {chief} is brought in, so long as he is."
    effects: {aim: {text: "Catch the enemy's chief, or bring him to terms", event: aim-chief-settled, marks: 5}}
  - id: aim-chief-settled
    when: follows
    unless: {chief-is: at-large}
    text: "{general} has the news read out at dinner, and remembers that it was his idea."

  - id: aim-fortify
    when: posting
    pile: for-the-garrison
    if: {walls: {at_most: 0}}
    text: "A goat has been seen to walk up the wall of {fort}. {general} has heard of it, and wants the place made fit to hold."
    effects: {aim: {text: Build two new works at the fort, event: aim-fortified, marks: 6}}
  - id: aim-fortified
    when: follows
    if: {walls: 2}
    text: "A plan of the new works goes to {general}, who can find nothing to add."

  - id: aim-learn-the-country
    when: posting
    pile: for-the-garrison
    text: "Nobody can tell {general} the strength of {band}, or who feeds them. The garrison is to find out."
    effects: {aim: {text: Raise intelligence to 5, event: aim-country-learnt, marks: 5}}
  - id: aim-country-learnt
    when: follows
    if: {intelligence: 5}
    text: "The account of {band} is finished, with every path, store and cousin in it."

  - id: aim-economy
    when: posting
    pile: for-the-garrison
    text: "The district costs more than it yields, and questions have been asked. {general} would like to see some of the purse again."
    effects: {aim: {text: Have 7 in the purse in the last quarter, event: aim-economised, marks: 8}}
  - id: aim-economised
    when: follows
    if: {purse: 7, tour-month: 10}
    text: "The accounts of {fort} show a balance, and are sent round the other posts as a reproach."

  - id: aim-good-heart
    when: posting
    pile: for-the-garrison
    text: "{fort} has a bad name, and the men arrive knowing it. {general} wants it to be a post that men ask for."
    effects: {spirits: -1, aim: {text: Raise the men's spirits to 8, event: aim-in-good-heart, marks: 5}}
  - id: aim-in-good-heart
    when: follows
    if: {spirits: 8}
    text: "A man who is offered a place at the base asks to stay at {fort}. {general} has the letter copied."

  # ---- Actions: raids ------------------------------------------------------------------------------------------------

  - id: herds-lifted
    when: {incident: farm-raid}
    times: 1
    text: "The {herds} of {village} are penned at an outlying farm, and raiders are coming down the {gully} for them."
    effects: {action: {name: Raid on the herds, situation: raid, attacker: enemy, needs: farm}}
    won: {told: "{headman} counts his {herds}, and makes it two more than he had.", effects: {goodwill: 1, remember: the herds that were saved}}
    lost: {told: "The pens at {village} are empty. {headman} asks what the fort is for.", effects: {goodwill: -1, remember: the herds that were lost}}

  - id: granary-raid
    when: {incident: farm-raid}
    times: 1
    text: "{village} has sold its {crop} to the garrison. {band} mean to burn the store before it can be carted."
    effects: {action: {name: Fire at the granary, situation: raid, attacker: enemy, needs: village}}
    won: {told: "The {crop} comes in to {fort}, smelling a little of smoke.", effects: {spirits: 1}}
    lost: {told: "The store burns for two days, and the garrison must buy again at famine prices.", effects: {purse: -1}}

  - id: headman-besieged
    when: {incident: farm-raid}
    times: 1
    if: {goodwill: 1}
    text: "{headman} has been too civil to the fort, and {band} have come to tell him so. A few soldiers are with him in his {stronghold}."
    effects: {action: {name: The headman's house, situation: last-stand, attacker: enemy, about: garrison, needs: farm}}
    won: {told: "{headman} shows every visitor the marks on his door.", effects: {goodwill: 1, remember: the night when the soldiers stood by it}}
    lost: {told: "{headman} buys his life with an oath to have no more to do with {fort}.", effects: {goodwill: -2, remember: what friendship with the fort cost}}

  - id: hot-pursuit
    when: {incident: farm-raid}
    times: 1
    text: "Raiders have been at {village} in the night. Their plunder slows them, and there is one place where they can be headed off."
    effects: {action: {name: Hot pursuit, situation: breakthrough, attacker: enemy, needs: road}}
    won: {told: "The plunder is laid out at {village} to be claimed, and some of it is claimed twice.", effects: {goodwill: 1, remember: the plunder that was brought back}}
    lost: {told: "The tracks go over the {hill}, and there the garrison's writ ends."}

  - id: grazing-guard
    when: {incident: farm-raid}
    times: 1
    text: "The grass near the fort is eaten bare, so its {beasts} are at a camp by {village}. The guard has just sat down to eat."
    effects: {action: {name: The grazing guard, situation: camp, attacker: enemy, needs: camp, detachment: 10}}
    won: {told: "Not a {beast} is lost, though it takes until dark to catch them."}
    lost: {told: "The garrison must hire {beasts}, and recognises some of them.", effects: {purse: -2}}

  - id: fight-for-the-water
    when: {incident: farm-raid}
    times: 1
    text: "{band} say that the {water} above {village} was theirs before there was a fort. Both sides are hurrying to be first at it."
    effects: {action: {name: Race for the water, situation: meeting, attacker: enemy}}
    won: {told: "{village} waters its fields, under guard.", effects: {goodwill: 1, remember: the water that was kept for it}}
    lost: {told: "{village} now pays {chief} for its own water, and must keep on his right side.", effects: {goodwill: -1}}

  - id: market-day
    when: {incident: farm-raid}
    times: 1
    text: "It is market day at {village}, and a good many of the customers have {weapons} under their cloaks. The picket is in the square."
    effects: {action: {name: Market day, situation: position, attacker: enemy, needs: village}}
    won: {told: "The stalls are up again by evening, and the traders make up a purse.", effects: {purse: 1}}
    lost: {told: "The traders of {village} take their goods elsewhere.", effects: {merit: -1}}

  - id: reapers
    when: {incident: farm-raid}
    times: 1
    unless: [{season: winter}, {season: spring}]
    text: "{village} is cutting its {crop}, and {band} have come for the share that they have always taken. The reapers need an hour to get clear."
    effects: {action: {name: Covering the harvest, situation: rearguard, attacker: enemy, about: garrison}}
    won: {told: "The last load is got in, with a soldier riding on top.", effects: {goodwill: 1, remember: a whole harvest}}
    lost: {told: "{band} take their share, and as much again for the trouble.", effects: {goodwill: -1, remember: a hungry year}}

  - id: informers-farm
    when: {incident: farm-raid}
    times: 1
    if: {intelligence: 1}
    text: "{chief} has found out who has been talking. The man farms near {village}, and has sent his son running to the fort."
    effects: {action: {name: The informer's farm, situation: raid, attacker: enemy, needs: farm, detachment: 10}}
    won: {told: "It is seen that the fort looks after its friends, and two more offer themselves.", effects: {intelligence: 1}}
    lost: {told: "The farm is ashes, and nobody has anything more to tell.", effects: {intelligence: -2}}

  - id: raiders-expected
    when: {incident: farm-raid}
    times: 1
    if: {intelligence: 2}
    text: "For once the news comes before the raid. They will take the lower path to {village}, and the garrison can be there first."
    effects: {action: {name: The biter bit, situation: ambush, attacker: garrison, detachment: 10}}
    won: {told: "{band} go home by another way, each wondering about the man beside him.", effects: {enemy-men: -8, grudge: 1}}
    lost: {told: "The raid goes through, and the spy wants paying all the same."}

  - id: toll-house
    when: {incident: farm-raid}
    times: 1
    text: "The toll house below {village} has a month's takings in it, a clerk, and one door. {band} have seen the clerk counting."
    effects: {action: {name: The toll house, situation: position, attacker: enemy, needs: farm, detachment: 10}}
    won: {told: "The clerk comes out from under his desk, and makes the takings right to a penny.", effects: {purse: 1}}
    lost: {told: "The road is free for the rest of the year, by order of {chief}.", effects: {purse: -1}}

  - id: families-in-flight
    when: {incident: farm-raid}
    times: 1
    text: "The outlying families of {village} are on the path with their bedding, and raiders are a mile behind. Somebody must stand between."
    effects: {action: {name: The flight from the farms, situation: rearguard, attacker: enemy, about: garrison}}
    won: {told: "The last grandmother is carried in, complaining of the pace.", effects: {goodwill: 1, remember: the soldiers who came in last}}
    lost: {told: "The people get away, with what they stand in.", effects: {goodwill: -1, remember: the homes that it lost}}

  - id: raiders-at-their-meal
    when: {incident: farm-raid}
    times: 1
    text: "The men who robbed {village} have stopped in a hollow to share out the loot, and have fallen out over it. They can be heard from the path."
    effects: {action: {name: Thieves falling out, situation: camp, attacker: garrison, needs: camp}}
    won: {told: "The loot is found already sorted into heaps.", effects: {goodwill: 1}}
    lost: {told: "Nothing could have made friends of them again so quickly."}

  - id: the-mill
    when: {incident: farm-raid}
    times: 1
    text: "The mill of {village} grinds for the garrison, and {band} have come with crowbars to break the stones."
    effects: {action: {name: The mill, situation: raid, attacker: enemy, needs: farm}}
    won: {told: "The miller is grinding again before the wounded are in.", effects: {spirits: 1}}
    lost: {told: "There is grit in the bread at {fort} until new stones can be cut.", effects: {spirits: -1}}

  - id: road-gang
    when: {incident: farm-raid}
    times: 1
    text: "Forty men of {village} are mending the road for the garrison's wages, and sleep beside their work. {chief} has forbidden it twice."
    effects: {action: {name: The road gang, situation: camp, attacker: enemy, needs: camp}}
    won: {told: "Thirty-eight are at work next morning, and ask for a rise.", effects: {merit: 1}}
    lost: {told: "The picks are found in the {gully}, and the road stays as it was.", effects: {goodwill: -1}}

  # ---- Actions: ambushes ---------------------------------------------------------------------------------------------

  - id: ambush-in-the-gully
    when: {incident: ambush}
    times: 1
    text: "The path to {village} runs for half a mile along the bed of a {gully}. Today there is not a herd boy in sight."
    effects: {action: {name: "Ambush in the {gully}", situation: ambush, attacker: enemy}}
    won: {told: "The patrol climbs out at the far end, and will go by the top in future."}
    lost: {effects: {then: left-behind}}

  - id: picket-withdraws
    when: {incident: ambush}
    times: 1
    text: "A picket has held the {hill} above {village} all day. Now it must come down, which is what {band} have been waiting for."
    effects: {action: {name: Bringing in the picket, situation: rearguard, attacker: enemy, about: garrison, detachment: 10}}
    won: {told: "The picket comes down at a run, by turns, just as it was taught.", effects: {merit: 1}}
    lost: {effects: {then: left-behind}}

  - id: false-guide
    when: {incident: ambush}
    times: 1
    if: {goodwill: {at_most: 0}}
    text: "The guide from {village} went ahead to look at the path, and has not come back. There is high ground on three sides."
    effects: {action: {name: The false guide, situation: last-stand, attacker: enemy, about: garrison}}
    won: {told: "The patrol finds its own way home, and now knows one more valley.", effects: {intelligence: 1}}
    lost: {told: "{headman} has never heard of any such guide.", effects: {goodwill: -1}}

  - id: wood-party
    when: {incident: ambush}
    times: 1
    text: "The wood party has gone to the same place near {village} three weeks running. Its arms are piled, and its axes can be heard for a mile."
    effects: {action: {name: The wood party, situation: camp, attacker: enemy, needs: camp, detachment: 10}}
    won: {told: "The party brings in its wounded, and the wood as well."}
    lost: {told: "There is cold food at {fort} for a fortnight.", effects: {spirits: -1}}

  - id: decoy
    when: {incident: ambush}
    times: 1
    if: {chief-is: at-large}
    text: "Six men are driving stolen {herds} past {village}, slowly and in full view. {chief} himself is behind the next rise."
    effects: {action: {name: The decoy, situation: ambush, attacker: enemy, chief: present, detachment: 14}}
    won: {told: "The trap was well laid, and {band} are not used to seeing one fail.", effects: {grudge: 1, merit: 2}}
    lost: {told: "The story of the six drovers is told at every fire in the district.", effects: {merit: -1}}

  - id: meeting-at-dawn
    when: {incident: ambush}
    times: 1
    text: "The light comes up near {village}, and shows the patrol another party on the same path. Each had taken the other for friends."
    effects: {action: {name: Meeting at dawn, situation: meeting, attacker: garrison}}
    won: {told: "A dropped satchel shows where they were going, and who expected them.", effects: {intelligence: 1}}
    lost: {told: "Whatever their errand was, they go on with it."}

  - id: way-home-barred
    when: {incident: ambush}
    times: 1
    text: "The patrol has stayed too long over {drink} at {village}. There is now a {breastwork} across the way home."
    effects: {action: {name: The way home, situation: breakthrough, attacker: garrison, needs: road}}
    won: {told: "The patrol is in by midnight, and asks if any supper has been kept."}
    lost: {effects: {then: left-behind}}

  - id: wire-cut
    when: {incident: ambush}
    times: 1
    if: {side-is: colonial}
    unless: {landscape: fantasy}
    text: "The telegraph is dead beyond {village}. The wire has been cut where a repair party can be seen from both sides of the valley."
    effects: {action: {name: Mending the wire, situation: position, attacker: enemy, detachment: 10}}
    won: {told: "The first message through asks why last month's return of blankets is late.", effects: {merit: 1}}
    lost: {told: "A mile of wire is gone, and {fort} hears nothing for three weeks.", effects: {intelligence: -1}}

  - id: shot-from-the-crops
    when: {incident: ambush}
    times: 1
    unless: [{season: winter}, {season: spring}]
    text: "The {crop} at {village} stands higher than a man, on both sides of the path. The leading file sees it move against the wind."
    effects: {action: {name: In the standing crops, situation: ambush, attacker: enemy}}
    won: {told: "{headman} sends in a bill for what was trampled."}
    lost: {effects: {then: left-behind}}

  - id: signal-post
    when: {incident: ambush}
    times: 1
    text: "The signallers on the {hill} above {village} break off in the middle of a word. Their escort has a low wall, and until dusk to hold it."
    effects: {action: {name: The signal post, situation: last-stand, attacker: enemy, about: garrison, detachment: 10}}
    won: {told: "The signallers finish the word, and apologise for the delay.", effects: {intelligence: 1}}
    lost: {told: "Somebody is still signalling from the {hill}, but it makes no sense.", effects: {intelligence: -1}}

  # ---- Actions: escorts ----------------------------------------------------------------------------------------------

  - id: pay-convoy
    when: {incident: convoy}
    times: 1
    text: "The quarter's pay is coming up by {village} on two {beasts}, which the escort must bring through. The date was a secret."
    effects: {action: {name: The pay escort, situation: breakthrough, attacker: garrison, needs: road}}
    won: {told: "The pay is counted at {fort}, and is right.", effects: {purse: 1}}
    lost: {told: "{band} are paid this quarter, and the garrison is not.", effects: {purse: -2, enemy-men: 10}}

  - id: sick-convoy
    when: {incident: convoy}
    times: 1
    if: {wounded: 1}
    text: "The worst of the wounded are being carried down by way of {village}. There are four litters, and the bearers cannot run."
    effects: {action: {name: The litters, situation: rearguard, attacker: enemy, about: garrison}}
    won: {told: "The litters get through, and every man at {fort} notes that they were not left.", effects: {spirits: 1}}
    lost: {told: "The litters are back at {fort}, and the men in them are the worse for it.", effects: {spirits: -1}}

  - id: shot-convoy
    when: {incident: convoy}
    times: 1
    text: "Twelve loads of {shot} are on the road below {village}. {band} need them more than the garrison does."
    effects: {action: {name: The ammunition train, situation: ambush, attacker: enemy, needs: road, detachment: 16}}
    won: {told: "There are {shot} enough now to spare some for practice.", effects: {spirits: 1}}
    lost:
      told: "The garrison will be getting those {shot} back, a few at a time."
      effects: {boon: {name: "Short of {shot}", text: No shooting at long range., percent: -8, days: 60}}

  - id: broken-axle
    when: {incident: convoy}
    times: 1
    text: "A lame {beast} has kept the convoy out after dark, short of {village}. The loads are piled in a ring, and there are stones rolling on the slope."
    effects: {action: {name: Benighted convoy, situation: camp, attacker: enemy, needs: camp}}
    won: {told: "The convoy comes in a day late, with holes in the flour sacks."}
    lost: {told: "Flour from the convoy is on sale at {village} within the week.", effects: {purse: -1}}

  - id: traders-caravan
    when: {incident: convoy}
    times: 1
    text: "Some merchants have refused {chief} his toll, on the garrison's word that the road by {village} is open. Their {beasts} keep to it, and must get through."
    effects: {action: {name: The merchants' caravan, situation: breakthrough, attacker: garrison, needs: road}}
    won: {told: "The merchants pay the garrison half of what they had refused {chief}.", effects: {purse: 2, grudge: 1}}
    lost: {told: "The merchants pay the toll, and write to {general}.", effects: {merit: -2}}

  - id: crown-the-heights
    when: {incident: convoy}
    times: 1
    text: "The convoy is halted below {village}. There is a {breastwork} on the {hill} that commands the road, and somebody must go up."
    effects: {action: {name: Clearing the heights, situation: position, attacker: garrison}}
    won: {told: "The convoy passes underneath, and its drivers hardly look up.", effects: {merit: 1}}
    lost: {told: "The convoy turns back, and {fort} goes on short rations.", effects: {spirits: -1}}

  - id: bridal-party
    when: {incident: convoy}
    times: 1
    if: {goodwill: 0}
    text: "The daughter of {headman} is to marry in the next valley. A rejected suitor rides with {band}, and her father has asked for an escort."
    effects: {action: {name: The bride's escort, situation: breakthrough, attacker: garrison, needs: road, detachment: 10}}
    won: {told: "The bride arrives on the day, and the escort is fed until it cannot march.", effects: {goodwill: 2, remember: the wedding}}
    lost: {told: "The wedding is put off, and {headman} is shamed before two valleys.", effects: {goodwill: -1, remember: the wedding that was put off}}

  # ---- Actions: searches ---------------------------------------------------------------------------------------------

  - id: arms-search
    when: {incident: village-search}
    times: 1
    text: "There are said to be thirty {weapons} under a floor at {village}. Their owners have come to fetch them on the same morning."
    effects: {action: {name: Search for arms, situation: position, attacker: garrison, needs: village}}
    won: {told: "Eleven {weapons} are found, and a great many floors are spoilt.", effects: {merit: 3, goodwill: -1, remember: the floors that were dug up}}
    lost: {told: "The {weapons} leave {village} on the shoulders of new recruits.", effects: {enemy-men: 10}}

  - id: outlaws-tower
    when: {incident: village-search}
    times: 1
    text: "{stranger}, who killed a carrier on the road, has shut himself in a {stronghold} near {village}. His hosts cannot in honour give him up."
    effects: {action: {name: "The outlaw's {stronghold}", situation: position, attacker: garrison, needs: farm}}
    won: {told: "{stranger} comes out, so that the house shall not be burnt for his sake.", effects: {merit: 2}}
    lost: {told: "{stranger} is seen at the next market, buying a new coat."}

  - id: dawn-cordon
    when: {incident: village-search}
    times: 1
    text: "Some of {band} have been sleeping at {village}. The cordon is in place by first light, and they will try to break out by the road."
    effects: {action: {name: Cordon at dawn, situation: breakthrough, attacker: enemy, needs: road}}
    won: {told: "Those who are taken have plenty to say about those who ran.", effects: {intelligence: 1, enemy-men: -5}}
    lost: {told: "The cordon closes on some warm blankets."}

  - id: hidden-stores
    when: {incident: village-search}
    times: 1
    text: "A herd boy has seen {beasts} go loaded up a blind {gully} behind {village}, and come down light. The stores are to be burnt, and the party got away."
    effects: {action: {name: The hidden stores, situation: raid, attacker: garrison, needs: camp}}
    won: {told: "With nothing to eat, a score of {band} go home.", effects: {enemy-men: -20, grudge: 1}}
    lost: {told: "By the next day the stores have been moved, and so has the herd boy."}

  - id: armourers-shop
    when: {incident: village-search}
    times: 1
    text: "A smith near {village} makes {weapons} as good as the garrison's, down to the maker's mark. His forge is to be broken up."
    effects: {action: {name: The smith's forge, situation: raid, attacker: garrison, needs: farm}}
    won: {told: "The smith watches his bellows burn, and asks whether the fort needs an armourer.", effects: {merit: 2}}
    lost: {told: "The smith puts up his prices."}

  - id: trader-held
    when: {incident: village-search}
    times: 1
    text: "The shopkeeper of {village} is being held for ransom at a camp in the hills. Half the district owes him money, and is in no hurry."
    effects: {action: {name: The kidnapped trader, situation: camp, attacker: garrison, needs: camp}}
    won: {told: "The shopkeeper is found doing his captors' accounts, and is grateful in cash.", effects: {purse: 2}}
    lost: {told: "The shopkeeper's family pay, and move away.", effects: {merit: -1}}

  - id: after-the-search
    when: {incident: village-search}
    times: 1
    text: "The search of {village} has found nothing, and taken too long. The party starts home with the sun low and every slope filling."
    effects: {action: {name: The march back, situation: rearguard, attacker: enemy, about: garrison}}
    won: {told: "The pursuit stops at the last {gully}, with some shouted advice."}
    lost: {effects: {then: left-behind}}

  - id: gun-runners
    when: {incident: village-search}
    times: 1
    text: "A string of {beasts} will pass {village} tonight, with {weapons} for {chief} under loads of salt. The garrison lies in wait."
    effects: {action: {name: The arms runners, situation: ambush, attacker: garrison, needs: road}}
    won: {told: "The {weapons} are sent to {general}, and the salt is sold.", effects: {merit: 2, purse: 1}}
    lost: {told: "{chief} has his {weapons}, and no lack of men to carry them.", effects: {enemy-men: 15}}

  # ---- Actions: risings, and the fort --------------------------------------------------------------------------------

  - id: standard-raised
    when: {incident: rising}
    times: 1
    if: {chief-is: at-large}
    text: "{chief} has raised his standard above {village}. Each day that it stands brings him fifty men."
    effects: {action: {name: The standard is raised, situation: camp, attacker: garrison, needs: camp, chief: present}}
    won: {told: "The standard hangs in the gateway of {fort}, and those who were on their way to it turn back.", effects: {merit: 3, enemy-men: -15}}
    lost: {told: "The standard is carried round the villages, and each must feed its bearers.", effects: {enemy-men: 20}}

  - id: village-in-arms
    when: {incident: rising}
    times: 1
    if: {goodwill: {at_most: -1}}
    text: "{village} has had enough of fines and searches. {headman} has sent back the garrison's last present, and loopholed his walls."
    effects: {action: {name: A village in arms, situation: position, attacker: garrison, needs: village}}
    won: {told: "{headman} submits, and is heard out. Some of what he says is put right.", effects: {goodwill: 1, remember: that it rose and was given a hearing}}
    lost: {told: "{village} governs itself for the present.", effects: {goodwill: -1, remember: the day when it beat the garrison}}

  - id: two-bands
    when: {incident: rising}
    times: 1
    text: "Men from beyond the district are marching to join {band}. They can be met at the {hill} by {village}, if the garrison is quick."
    effects: {action: {name: Before they can join, situation: meeting, attacker: garrison}}
    won: {told: "The newcomers decide that it is not their quarrel.", effects: {merit: 2}}
    lost: {told: "There are many more fires on the hills tonight.", effects: {enemy-men: 25}}

  - id: outpost-cut-off
    when: {incident: rising}
    times: 1
    text: "The country round {village} has risen in a night. A detachment that had halted at a farm there is knocking holes in the walls."
    effects: {action: {name: Cut off, situation: last-stand, attacker: enemy, about: garrison, needs: farm}}
    won: {told: "The farm has a name now, and the men who were there use it often.", effects: {merit: 3}}
    lost: {effects: {then: left-behind}}

  - id: night-escalade
    when: {incident: fort-attack}
    times: 1
    text: "The dogs at {fort} have been poisoned, and there is no moon. A sentry hears a ladder touch the wall."
    effects: {action: {name: Ladders by night, situation: storm, attacker: enemy, chief: present}}
    won: {told: "The ladders are counted in the morning, and go for firewood.", effects: {merit: 3}}

  - id: rush-at-the-gate
    when: {incident: fort-attack}
    times: 1
    text: "A load of fodder has stuck in the gateway of {fort}, and the men who brought it are throwing off their cloaks."
    effects: {action: {name: The rush at the gate, situation: storm, attacker: enemy}}
    won: {told: "The gate is shut at last, and fodder will be left outside it in future.", effects: {merit: 3}}

  - id: grand-assault
    when: {incident: fort-attack}
    times: 1
    if: {grudge: 2}
    text: "{chief} has told everyone that he will eat his dinner in {fort}. He comes by daylight, with drums."
    effects: {action: {name: Assault by daylight, situation: storm, attacker: enemy, chief: present}}
    won: {told: "{band} ask leave to carry away their dead, and are given it.", effects: {merit: 4, grudge: -2}}

  # ---- Men who are left behind ---------------------------------------------------------------------------------------

  - id: left-behind
    when: follows
    times: 2
    if: {man-is: in-the-ranks}
    text:
      - "{man} does not answer the roll that night. He was last seen near {village}, going back for a friend's {weapon}."
      - "Everyone thought that {man} was with the other party. A pedlar says that {band} have him, alive."
      - "{man} was hit in the leg above {village}, and could not be reached. He was seen to be carried off."
      - "The cap of {man} is left at the gate of {fort}, with a message that the rest of him is well."
    effects: {man: captured}

  - id: word-of-the-captive
    when: tour-month
    pile: captives
    chance: 40
    times: 2
    wait: 1
    if: {captive-is: of-the-garrison}
    unless: {counter: fort.card}
    text:
      - "{band} have brought {captive} down to a farm beyond {village}, and have named a price."
      - "A scrap of writing from {captive} comes in by way of {village}. It says where the guards sleep."
      - "{headman} has seen {captive}, thin but alive, and offers to carry a ransom."
      - "{band} will soon move {captive} from near {village} to somewhere out of reach. The men are asking what is to be done."
    effects: {counter: fort.card}
    choices:
      - id: ransom
        text: Pay the ransom
        price: 2
        weight: 2
        effects: {free: ransom, spirits: 1}
        told:
          - "The ransom is left under a stone, and next morning the sentry sees {captive} on the road."
          - "The exchange is made in a {gully}, with great politeness and every {weapon} loaded."
          - "{band} send back {captive}, with a bill for board."
          - "The garrison turns out to cheer {captive} in at the gate."
      - {id: rescue, text: Attempt a rescue, weight: 2, effects: {then: rescue-party}}
      - id: wait
        text: Wait for a better chance
        default: true
        effects: {spirits: -1}
        told:
          - "No answer is sent, and the men know it."
          - "A place is still kept at supper for {captive}."
          - "Each man at {fort} now knows what would be done for him."
          - "The matter is referred to {general}, where it rests."

  - id: rescue-party
    when: follows
    text:
      - "The party goes out barefoot, to bring {captive} away from a farm near {village}. It must reach the house, and get back."
      - "There were more volunteers than places. The farm that holds {captive} is an hour beyond {village}."
      - "A false alarm is raised on the far side of {village}, while the real party makes for the house where {band} keep {captive}."
      - "The guards at the farm above {village} have been feasting. There will be no better night to fetch {captive}."
    effects: {action: {name: The rescue, situation: raid, attacker: garrison, needs: farm, detachment: 10}}
    won:
      effects: {free: rescue, spirits: 1, merit: 2}
      told:
        - "The party comes home with {captive}, and much news of the country."
        - "The door is broken in, and a voice asks what kept them."
        - "There is no sleep at {fort} until the whole story has been heard."
        - "The chain is brought back too, and hung up in the guardroom."
    lost:
      told:
        - "The party gets near enough to hear {captive} shouting, and no nearer."
        - "{band} move {captive} that same night."
        - "The house is too well watched."
        - "The price of {captive} will not have gone down."

  # ---- The enemy's own month's work, which stops when his chief is caught or comes in ----------------------------------

  - id: enemy-tithe
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "{band} take a tithe of the {crop} at {village}, and give a receipt."
    effects: {stability: -2}

  - id: trees-ringed
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "A man of {village} who worked for the fort finds his fruit trees ringed."
    effects: {stability: -1, intelligence: -1}

  - id: chiefs-court
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "{chief} holds a court near {village}, and settles in a day what has waited a year at {fort}."
    effects: {stability: -2}

  - id: carriers-pay
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "The carriers have begun to pay {band} for leave to pass {village}."
    effects: {stability: -2}

  - id: uninvited-guests
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "Twenty of {band} quarter themselves on {village} for a week, and nobody dares to mention it."
    effects: {stability: -2}

  - id: bridge-burnt
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "The bridge below {village} is burnt, by persons whom everybody knows."
    effects: {stability: -2}

  - id: one-man-in-ten
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "{chief} asks {village} for one man from every tenth house, and gets some."
    effects: {stability: -1, enemy-men: 10}

  - id: watchman-tied
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "A watchman at {village} is found tied to his own post, without his {weapon}."
    effects: {stability: -2}

  - id: farms-given-up
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "The outlying farms of {village} are given up, as too far to run from."
    effects: {stability: -2, remember: the farms that it had to leave}

  - id: outlaw-at-home
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "An outlaw has come home to {village}, and sits in the sun at his own door."
    effects: {stability: -2}

  - id: fire-on-the-height
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "{band} have built a {breastwork} above {village}, and light a fire in it each night."
    effects: {stability: -1, spirits: -1}

  - id: mill-by-night
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "The mill at {village} grinds after dark now, and not for the village."
    effects: {stability: -1, enemy-men: 6}

  - id: chief-dines-out
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "{chief} dines at {village}, and asks {headman} who will still be here in ten years."
    effects: {goodwill: -1}

  - id: rumour-of-a-count
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "It is going round {village} that the garrison means to count the {herds}, and then to take them."
    effects: {goodwill: -1}

  - id: a-betrothal
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "A niece of {chief} is promised to a son of {headman}."
    effects: {goodwill: -1, remember: its marriage into the chief's house}

  - id: poor-mans-burial
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "{chief} pays for the burial of a poor man of {village}, and walks behind the bier."
    effects: {goodwill: -1}

  - id: herds-restored
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "{band} bring back some {herds} that were stolen from {village}, which the fort had failed to do."
    effects: {goodwill: -1, remember: who brought back its herds}

  - id: a-new-ballad
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "A singer at {village} has a new ballad about {chief}, and is asked for it twice."
    effects: {goodwill: -1}

  - id: their-fathers
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "{chief} reminds {headman} that their fathers fought on the same side."
    effects: {goodwill: -1}

  - id: seed-corn-lent
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "Seed corn comes to {village} from {chief}, as a loan with no day named."
    effects: {goodwill: -1, remember: who lent it seed corn}

  - id: a-boy-mourned
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "A boy of {village} has died fighting for {band}, and the whole place turns out to mourn him."
    effects: {goodwill: -1, remember: a boy whom the garrison killed}

  - id: old-promises
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "{chief} lets {village} know what the last garrison promised, and how much of it was done."
    effects: {goodwill: -1}

  - id: whose-man
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "{headman} is asked at the {council} whose man he is, and is slow to answer."
    effects: {goodwill: -1}

  - id: no-tax
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "{chief} gives out that no one at {village} need pay the fort's tax, and is widely believed."
    effects: {goodwill: -1, purse: -1}

  - id: cairns-moved
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "Somebody has moved the cairns that mark the way to {village}, so that they lead to the edge of a {gully}."
    effects: {stability: -1, intelligence: -1}

  - id: well-fouled
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "A dead {beast} is found in the {water} at {village}, on the morning after the patrol had drunk there."
    effects: {stability: -2}

  - id: runner-stripped
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "The runner from {village} comes in without his bag, his sandals or his shirt. He was told to say who had them."
    effects: {stability: -2}

  - id: night-drums
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "Signals go from height to height behind {village} until dawn. Nothing follows, and nobody in {fort} has slept."
    effects: {stability: -1, spirits: -1}

  - id: hay-fired
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "The fodder that the garrison had stacked at {village} goes up in one night. It had been paid for."
    effects: {stability: -1, purse: -1}

  - id: boundary-shifted
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "{band} drive their {herds} on to the grazing of {village}, and ask who is going to drive them off."
    effects: {stability: -2}

  - id: labourers-warned
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, stability: 3}
    text: "No labourer from {village} comes to work on the road. Each has found a notched stick on his doorstep."
    effects: {stability: -2}

  - id: debts-cancelled
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "{band} call on the moneylender of {village}, and burn his books. He is the only man who complains."
    effects: {goodwill: -1, remember: the day when its debts were burnt}

  - id: shrine-endowed
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "{chief} gives a new door to the {shrine} at {village}, and is prayed for by name."
    effects: {goodwill: -1}

  - id: captive-sent-home
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "A youth of {village} who carried loads for the garrison is caught by {band}. {chief} sends him home to his mother, with a present."
    effects: {goodwill: -1}

  - id: foster-son
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "{chief} sends a nephew to be brought up in the house of {headman}. It is an honour that cannot be refused."
    effects: {goodwill: -1, remember: that its headman fosters the chief's nephew}

  - id: prophecy
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "A {holy-man} at {village} has dreamt of grass growing in the gateway of {fort}. {chief} sends him a {beast}."
    effects: {goodwill: -1}

  - id: old-quarrel-healed
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "{chief} makes peace between two families of {village} who had not spoken for thirty years, and takes no fee."
    effects: {goodwill: -1}

  - id: news-from-afar
    when: tour-month
    pile: enemys-work
    chance: 75
    times: 1
    if: {chief-is: at-large, goodwill: {at_least: -1}}
    text: "It is known in {village} that the garrison's masters have lost a battle far away. It is not yet known in {fort}."
    effects: {goodwill: -1}

  # ---- The turn of the year: whichever side is losing makes an effort ---------------------------------------------------

  - id: chiefs-last-throw
    when: tour-month
    pile: effort
    chance: 50
    times: 1
    if: {chief-is: at-large, tour-month: 7, spirits: 6, stability: 7}
    text:
      - "The year has gone badly for {band}, and {chief} must do something or be left. He sells his own land to hire men, and begins by burning half of {village}."
      - "{chief} has been over the border to his wife's people, and has not come back alone. {village}, which had thought itself safe, is the first to know."
    effects: {stability: -4, grudge: 2, enemy-men: 40, remember: that it had been told it was safe}

  - id: help-is-sent
    when: tour-month
    pile: effort
    times: 1
    if: {tour-month: 6, spirits: {at_most: 4}, defeats: 2}
    text:
      - "{general} has read the returns from {fort}, and for once sends something besides advice. The draft marches in singing, with a chest on a {beast}."
      - "A strong column passes through the district, leaves men and money at {fort}, and camps for a week at {village}."
    effects: {gain: {figures: 15}, purse: 3, spirits: 2, stability: 2}

  # ---- The enemy's chief ---------------------------------------------------------------------------------------------
  # Each courtesy adds to fort.parley. With two, and little grudge, he will talk of terms.
  # A card here sets fort.card, so that the month brings no other. The pile is small, so each has a counter that keeps it
  # out of the next tour.

  - id: proud-chief-writes
    when: tour-month
    pile: chief
    chance: 40
    times: 1
    if: {chief-is: proud}
    unless: [{counter: fort.card}, {counter: fort.proud-chief-writes}]
    text: "{chief} writes to {commander} as one ruler to another. He lists his forefathers, and asks by what right {fort} stands on their grazing."
    effects: [{counter: fort.card}, {counter: {name: fort.proud-chief-writes, to: 2}}]
    choices:
      - {id: honour, text: Answer with all his titles, effects: {grudge: -1, merit: -2, counter: fort.parley},
         told: "{chief} has the answer read aloud twice. {general} thinks that it concedes too much."}
      - {id: scorn, text: Answer him as an outlaw, effects: {grudge: 2, spirits: 1, merit: 1},
         told: "The men like the answer very much, and {chief} keeps it by him."}
      - {id: ignore, text: Send no answer, default: true, effects: {grudge: 1}, told: "The messenger waits two days at the gate, and goes."}

  - id: cunning-chief-calls
    when: tour-month
    pile: chief
    chance: 40
    times: 1
    if: {chief-is: cunning}
    unless: [{counter: fort.card}, {counter: fort.cunning-chief-calls}]
    text: "The old man who sold eggs at {fort} last week, and was shown round, was {chief}. He sends his thanks."
    effects: [{counter: fort.card}, {counter: {name: fort.cunning-chief-calls, to: 2}}]
    choices:
      - {id: laugh, text: Send back the basket with a present in it, price: 1, effects: {grudge: -1, counter: fort.parley},
         told: "{chief} enjoys a man who can take a joke, and says so."}
      - {id: shut, text: Let no villager through the gate again, effects: {walls: 1, intelligence: -1},
         told: "The fort is safer, and hears no gossip."}
      - {id: hush, text: Keep it out of the report, default: true, chance: 60, told: "It goes no further than every village in the district.",
         otherwise: {told: "{general} has the story from his barber.", effects: {merit: -3}}}

  - id: devout-chief-asks
    when: tour-month
    pile: chief
    chance: 40
    times: 1
    if: {chief-is: devout}
    unless: [{counter: fort.card}, {counter: fort.devout-chief-asks}]
    text: "{chief} asks for three days' safe conduct, to pray where his father is buried at {village}. He has never broken an oath."
    effects: [{counter: fort.card}, {counter: {name: fort.devout-chief-asks, to: 2}}]
    choices:
      - {id: grant, text: Grant it, weight: 2, effects: {grudge: -2, goodwill: 1, merit: -2, counter: fort.parley, remember: the safe conduct that was kept},
         told: "{chief} comes unarmed, prays, and goes. {general} asks why he was not arrested."}
      - {id: refuse, text: Refuse, default: true, effects: {grudge: 1}, told: "{chief} prays on the {hill}, in sight of the grave and of all {village}."}

  - id: grasping-chief-offers
    when: tour-month
    pile: chief
    chance: 40
    times: 1
    if: {chief-is: grasping}
    unless: [{counter: fort.card}, {counter: fort.grasping-chief-offers}]
    text: "{chief} lets it be known that he has nothing against the garrison but its meanness. For a sum, he could overlook {village} entirely."
    effects: [{counter: fort.card}, {counter: {name: fort.grasping-chief-offers, to: 2}}]
    choices:
      - {id: pay, text: Pay him, price: 2, weight: 2, effects: {stability: 2, grudge: -1, enemy-men: 10, counter: fort.parley},
         told: "{village} is left in peace, and {chief} hires ten more men."}
      - {id: publish, text: Tell his followers what he offered, chance: 50, helped_by: intelligence, effects: {enemy-men: -30, grudge: 1, merit: 3},
         told: "They had not been told of any sum, and thirty go home.",
         otherwise: {told: "They think it a very fair price.", effects: {grudge: 2}}}
      - {id: refuse, text: Refuse, default: true, told: "{chief} says that the offer stands, but the price will not."}

  - id: chiefs-son
    when: tour-month
    pile: chief
    chance: 35
    times: 1
    if: {chief-is: at-large, tour-month: 3}
    unless: [{counter: fort.card}, {counter: fort.chiefs-son}]
    text: "A boy of twelve is picked up near {village} with a broken ankle. He will not give his name, but {headman} knows the son of {chief}."
    effects: [{counter: fort.card}, {counter: {name: fort.chiefs-son, to: 2}}]
    choices:
      - {id: return, text: Set the bone and send him home, default: true, weight: 2, effects: {grudge: -2, counter: fort.parley},
         told: "The boy goes home on a {beast}. It comes back a week later, groomed."}
      - {id: keep, text: Keep him as a hostage, effects: {grudge: 2, merit: 3, patrol: everywhere, then: {event: hostage-fetched, days: 55}},
         told: "For a month not a hen is stolen in the district. The boy studies the walls."}
  - id: hostage-fetched
    when: follows
    if: {chief-is: at-large}
    text:
      - "The son of {chief} is being sent down to {general}, by way of {village}. His father knows the day."
      - "{general} has sent for the hostage. {chief} is waiting on the road by {village}, with every man who owes him anything."
    effects: {action: {name: The hostage's escort, situation: ambush, attacker: enemy, needs: road, chief: present, detachment: 18}}
    won: {told: ["The boy is put to school, and does not answer to the name that they give him.", "The boy is delivered, and does not look back."], effects: {merit: 3}}
    lost: {told: ["The boy rides home behind his father.", "{band} have the boy again, and all that he saw at {fort}."], effects: {merit: -3}}

  - id: chief-asks-for-his-dead
    when: tour-month
    pile: chief
    chance: 35
    times: 1
    if: {chief-is: at-large, grudge: 1, victories: 1}
    unless: [{counter: fort.card}, {counter: fort.chief-asks-for-his-dead}]
    text: "An old woman comes to the gate from {chief}. His sister's son fell in the last fight, and the garrison has the young man's sword."
    effects: [{counter: fort.card}, {counter: {name: fort.chief-asks-for-his-dead, to: 2}}]
    choices:
      - {id: give, text: Send it back under escort, weight: 2, effects: {grudge: -2, spirits: -1, counter: fort.parley},
         told: "The man who took the sword is sulky. {chief} sends word that he will remember it."}
      - {id: trade, text: Ask what she can tell in return, effects: {intelligence: 2, grudge: 1}, told: "She tells, and takes the sword, and spits."}
      - {id: keep, text: Keep it, default: true, told: "The sword stays on the wall, and she stays a long while at the gate."}

  - id: chiefs-rival
    when: tour-month
    pile: chief
    chance: 35
    times: 1
    if: {chief-is: at-large, tour-month: 4}
    unless: [{counter: fort.card}, {counter: fort.chiefs-rival}]
    text: "{stranger} thinks that he should be leading {band}, and that with a little help he could show where {chief} sleeps."
    effects: [{counter: fort.card}, {counter: {name: fort.chiefs-rival, to: 2}}]
    choices:
      - {id: back, text: Back him, price: 2, weight: 2, chance: 65, helped_by: intelligence, effects: {intelligence: 3, enemy-men: -20},
         told: "{stranger} draws off his own people, and is as good as his word about the rest.",
         otherwise: {told: "{stranger} shares the money with {chief}, as they had arranged.", effects: {merit: -1}}}
      - {id: warn, text: "Warn {chief} of him", effects: {grudge: -2, counter: fort.parley, intelligence: -1},
         told: "{stranger} leaves the district in a hurry, and {chief} wonders what the garrison wants."}
      - {id: decline, text: Keep out of it, default: true, told: "{stranger} goes back to waiting."}

  - id: price-on-his-head
    when: tour-month
    pile: chief
    chance: 50
    times: 1
    if: {chief-is: at-large, grudge: 4}
    unless: {counter: fort.price-on-his-head}
    text: "{chief} has sworn not to sleep under a roof until {commander} is dead. Someone shoots into {fort} every night, at the same window."
    effects: [{spirits: -1, enemy-men: 15}, {counter: {name: fort.price-on-his-head, to: 2}}]

  - id: chief-will-treat
    when: tour-month
    pile: accord
    chance: 60
    times: 1
    if: {chief-is: at-large, counter: {name: fort.parley, at_least: 2}, grudge: {at_most: 2}, tour-month: 6}
    text:
      - "{chief} will meet {commander} at the {shrine} by {village}, with six men each. He wants a pardon, his old dues, and no new posts."
      - "{chief} comes down to {village} under safe conduct. His people are tired, he says, but he cannot go back to them with nothing."
    effects: {counter: fort.card}
    choices:
      - id: generous
        text: Give him terms that he can boast of
        price: 4
        weight: 3
        effects: {chief: reconciled, merit: 10, counter: fort.came-in, remember: the peace that was made there}
        told: ["It takes three days and a great deal of {drink}. {chief} comes in, and only the hotheads stay out.",
               "{chief} lays his {weapon} on the ground, and is handed it back. Most of his men go home to their fields."]
      - id: hard
        text: Offer a pardon and no more
        default: true
        weight: 2
        chance: 40
        helped_by: leadership
        effects: {chief: reconciled, merit: 12, counter: fort.came-in}
        told: ["{chief} looks for a long time at his own hills, and agrees.", "{chief} takes the pardon, and says that his sons may think otherwise."]
        otherwise:
          told: ["{chief} says that he has done nothing that needs pardon, and calls for his horse.", "The talk ends civilly, and nothing comes of it."]
      - id: seize
        text: Seize him at the meeting
        effects: [{chief: caught, merit: 6, goodwill: -4, stability: -2, grudge: 4, counter: fort.caught, remember: the safe conduct that was broken},
                  {then: {event: chief-escapes, days: 55, chance: 40}}]
        told: ["{chief} is taken with the cup in his hand. {headman} had pledged his own word, and will not forget it.",
               "{chief} does not struggle. He asks {village} to take note of what the garrison's word is worth."]

  - id: chief-taken-in-the-field
    when: tour-month
    if: {chief-is: caught}
    unless: {counter: fort.caught}
    text:
      - "The chief who was taken in the fighting is sent down under escort. All {village} lines the road to see him go by."
      - "{general} sends for the captured chief, and for the name of whoever took him."
    effects: {merit: 10, counter: fort.caught}

  - id: chief-escapes
    when: follows
    times: 1
    if: {chief-is: caught}
    text:
      - "{chief} was to have been sent away for trial. His cell is found empty, with the bars neatly stacked."
      - "The escort that was taking {chief} to {general} arrives without him. He is back among {band} before it has finished explaining."
    effects: {chief: at-large, grudge: 3, merit: -5, counter: {name: fort.caught, to: 0}}

  - id: old-enemy-visits
    when: tour-month
    pile: chief
    chance: 50
    times: 1
    if: {chief-is: reconciled}
    unless: {counter: fort.old-enemy-visits}
    text: "The old chief comes to dine at {fort}, and goes over their old fights with the salt and the spoons. He mentions where {chief} keeps his stores."
    effects: [{intelligence: 2}, {counter: {name: fort.old-enemy-visits, to: 2}}]

  - id: proud-chief-challenges
    when: tour-month
    pile: chief
    chance: 40
    times: 1
    if: {chief-is: proud, man-is: an-officer, tour-month: 3}
    unless: [{counter: fort.card}, {counter: fort.proud-chief-challenges}]
    text: "{chief} proposes that one man from each side should settle who is the better, with swords, at the {gully}. {man} is already taking off his coat."
    effects: [{counter: fort.card}, {counter: {name: fort.proud-chief-challenges, to: 2}}]
    choices:
      - {id: accept, text: Let him go, chance: 50, helped_by: spirits, effects: {spirits: 1, man: mentioned, grudge: -1, counter: fort.parley},
         told: "He has his man down, and helps him up. {chief} sends him a horse.",
         otherwise: {told: "He is carried back on a door, with the compliments of {chief}.",
                     effects: {man: wounded, merit: -3, counter: fort.parley}}}
      - {id: forbid, text: Forbid it, default: true, effects: {grudge: 1}, told: "{chief} has a spindle left at the gate, for the garrison to pass the time with."}

  - id: cunning-chief-forges
    when: tour-month
    pile: chief
    chance: 40
    times: 1
    if: {chief-is: cunning, goodwill: 1}
    unless: [{counter: fort.card}, {counter: fort.cunning-chief-forges}]
    text: "A letter is found on the road, in which {chief} thanks {headman} for all his help. It was lying where a patrol could hardly miss it."
    effects: [{counter: fort.card}, {counter: {name: fort.cunning-chief-forges, to: 2}}]
    choices:
      - {id: show, text: Show it to him and laugh, default: true, chance: 70, effects: {goodwill: 1, remember: that it was not doubted},
         told: "{headman} does not laugh, but he has a score of his own to settle now.",
         otherwise: {told: "{headman} laughs heartily. The letter was genuine.", effects: {intelligence: -2, merit: -1}}}
      - {id: watch, text: Have his house watched, effects: {intelligence: 1, goodwill: -1, remember: the watchers at its door},
         told: "The watchers learn a little, and are noticed on the first day."}

  - id: devout-chief-truce
    when: tour-month
    pile: chief
    chance: 40
    times: 1
    if: {chief-is: devout, tour-month: 3}
    unless: [{counter: fort.card}, {counter: fort.devout-chief-truce}]
    text: "{chief} gives notice that he will keep the holy days, and will not begin a fight in them. Everyone knows where he will be."
    effects: [{counter: fort.card}, {counter: {name: fort.devout-chief-truce, to: 2}}]
    choices:
      - {id: keep, text: Keep them too, default: true, effects: {patrol: everywhere, enemy-men: 15, counter: fort.parley},
         told: "Both sides buy sweets at the same stall in {village}, and {band} come back rested."}
      - {id: use, text: Have the worshippers followed home, effects: {intelligence: 2, grudge: 2}, told: "Three camps are found, and {chief} learns how."}

  - id: grasping-chief-sells
    when: tour-month
    pile: chief
    chance: 40
    times: 1
    if: {chief-is: grasping, tour-month: 3}
    unless: [{counter: fort.card}, {counter: fort.grasping-chief-sells}]
    text: "{chief} has come by a number of {weapons} with the garrison's mark on them. He would as soon sell them back as use them."
    effects: [{counter: fort.card}, {counter: {name: fort.grasping-chief-sells, to: 2}}]
    choices:
      - {id: buy, text: Buy them, price: 2, effects: {merit: 3, counter: fort.parley}, told: "They are reported as recovered. {chief} hopes for further business."}
      - {id: refuse, text: Decline to buy stolen goods, default: true, effects: {enemy-men: 10}, told: "He finds other takers, nearer home."}

  - id: chiefs-wound
    when: tour-month
    pile: chief
    chance: 35
    times: 1
    if: {chief-is: at-large, tour-month: 5}
    unless: [{counter: fort.card}, {counter: fort.chiefs-wound}]
    text: "An old wound of {chief} has opened, and his own people can do nothing. He asks for {doctor}, who would be taken there blindfold."
    effects: [{counter: fort.card}, {counter: {name: fort.chiefs-wound, to: 2}}]
    choices:
      - {id: send, text: Send him in good faith, weight: 2, effects: {grudge: -3, merit: -2, counter: fort.parley},
         told: "A piece of iron is got out, and {chief} will live to be a nuisance. He asks whom he has to thank."}
      - {id: count, text: Send him to count his paces, effects: {intelligence: 2, grudge: 1}, told: "It is four thousand paces, mostly uphill, with running water on the left."}
      - {id: refuse, text: Refuse, default: true, effects: {grudge: 1}, told: "{chief} gets well without help, and limps."}

  # ---- The villages --------------------------------------------------------------------------------------------------
  # One is drawn each month, and a card is then passed over one time in four.

  - id: council-on-the-road
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: {counter: fort.card}
    text: "The {council} meets at {village}, and sends for {commander}. The elders will answer for the road themselves, if the patrols keep out of their lanes."
    choices:
      - {id: trust, text: Take their word, chance: 55, helped_by: goodwill, effects: {goodwill: 1, stability: 2, remember: that its word was taken},
         told: "The elders fine two of their own young men within the week.",
         otherwise: {told: "The elders meant it, but the young men were not asked.", effects: {stability: -2}}}
      - {id: pledges, text: "Ask for ten {weapons} as a pledge", effects: {stability: 1, goodwill: -1},
         told: "Ten {weapons} are handed in, the oldest in the district."}
      - {id: thank, text: Thank them and promise nothing, default: true, told: "Everybody speaks, and the {drink} runs out."}

  - id: blood-feud
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: {counter: fort.card}
    text: "Two houses at {village} have been at feud for nine years, over one tree. The score stands at four to three, and both are buying {shot}."
    choices:
      - {id: pay, text: Pay the blood money for the odd man, price: 2, effects: {goodwill: 1, stability: 2, remember: the feud that was ended},
         told: "The two houses eat together, watching each other's hands."}
      - {id: judge, text: Sit in judgement, chance: 45, helped_by: leadership, effects: {stability: 2, merit: 1},
         told: "The award annoys both houses equally, and is kept.",
         otherwise: {told: "The losing house takes its case to {chief}.", effects: {goodwill: -1, enemy-men: 8}}}
      - {id: leave, text: Leave it to their own custom, default: true, effects: {then: {event: feud-goes-on, days: 55}},
         told: "{headman} says that this is wise, and bars his own door."}
  - id: feud-goes-on
    when: follows
    text: ["The feud at {village} stands at four all. Honour is satisfied, but nobody dares to be first into the fields.",
           "The feud at {village} has taken a man who was only passing, and so has spread to a third house."]
    effects: {stability: -1}

  - id: informer
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: {counter: fort.card}
    text: "{stranger} comes to the back gate after dark. He was with {band} until they shared some plunder unfairly, and he would like a wage."
    choices:
      - {id: hire, text: Take him on, price: 1, weight: 2, effects: {intelligence: 2, then: {event: informer-found-out, days: 80, chance: 50}},
         told: "He is entered in the books as a grass cutter."}
      - {id: arrest, text: Arrest him for what he has admitted, effects: {merit: 2, intelligence: -1}, told: "Nobody else comes to the back gate."}
      - {id: dismiss, text: Send him away, default: true, told: "He shrugs, and asks the way to the next fort."}
  - id: informer-found-out
    when: follows
    text: ["{stranger}, the grass cutter, has gone in the night. It seems that he drew a wage from both sides.",
           "{stranger} is found on the road, with his wages in his mouth."]
    effects: {intelligence: -2}

  - id: village-sickness
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: {counter: fort.card}
    text: "There is a spotted fever at {village}, and it is taking the children. {headman}, who has never asked for anything, asks for {doctor}."
    choices:
      - {id: send, text: Send help, weight: 2, chance: 65, effects: {goodwill: 2, remember: the children who lived},
         told: "After three weeks there are no new graves.",
         otherwise: {told: "The village is grateful, but the fever comes back to {fort} in the blankets.",
                     effects: {goodwill: 1, spirits: -1, lose: {figures: 6, as: wounded}}}}
      - {id: medicine, text: Leave medicine at the boundary, price: 1, effects: {goodwill: 1}, told: "The box is gone by morning, and a cheese is in its place."}
      - {id: close, text: Put the place out of bounds, default: true, effects: {goodwill: -1, remember: that nobody came in the fever},
         told: "The garrison keeps its health, and can hear the mourning from the road."}

  - id: holy-man-preaches
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: {counter: fort.card}
    text: "A wandering {holy-man} has settled at the {shrine} by {village}. He says that the land was not made for strangers to tax, and more come each day to hear him."
    choices:
      - {id: visit, text: Go unarmed and hear him, chance: 50, helped_by: leadership, effects: {goodwill: 1, stability: 1, remember: the commander who sat and listened},
         told: "He does not change his mind, but he tells the crowd that a guest is not to be harmed.",
         otherwise: {told: "He has the better of the argument, before four hundred people.", effects: {stability: -1}}}
      - {id: remove, text: Put him over the border, effects: {goodwill: -2, stability: 1, merit: 2, remember: the holy man who was driven out},
         told: "He goes quietly, and the place where he sat is heaped with flowers."}
      - {id: let, text: Let him talk, default: true, effects: {then: {event: preacher-heard, days: 55, chance: 60}}, told: "A man is sent to count the crowd."}
  - id: preacher-heard
    when: follows
    text: ["The {holy-man} has left {village} for the hills, and twenty of its young men have gone with him.",
           "The {holy-man} of {village} has blessed the {weapons} of {band}, who are finding recruits easier to come by."]
    effects: {enemy-men: 20, stability: -1}

  - id: water-dispute
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: {counter: fort.card}
    text: "Since the garrison began to draw on the {water}, the lowest fields of {village} have had none. {headman} lays a dead stalk of {crop} on the table."
    choices:
      - {id: ration, text: Ration the garrison, effects: {goodwill: 2, spirits: -1, remember: the water that was given back},
         told: "The fields turn green, and the men go unwashed."}
      - {id: dig, text: Dig for more, price: 2, chance: 70, effects: {goodwill: 1, stability: 1, walls: 1},
         told: "Water is struck inside the walls, at forty feet.", otherwise: {told: "The garrison now has a very deep, dry hole."}}
      - {id: refuse, text: The fort comes first, default: true, effects: {goodwill: -1, remember: its dry fields}, told: "{headman} leaves the stalk where it is."}

  - id: suppliant
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: {counter: fort.card}
    text: "A man runs in at the gate and claims protection. Close behind is {headman}, who says that he is a murderer and belongs to {village}."
    choices:
      - {id: shelter, text: Shelter him, effects: {goodwill: -1, intelligence: 2, remember: the murderer who was sheltered},
         told: "He can never go home, so he has no reason to keep its secrets."}
      - {id: hand, text: Hand him over, effects: {goodwill: 1, merit: -2}, told: "He is led away, and {general} asks under what law."}
      - {id: council, text: "Hold him until the {council} can hear it", default: true, chance: 50, helped_by: goodwill, effects: {stability: 1},
         told: "The elders fix a price, and his kin pay it.", otherwise: {told: "The elders cannot agree, and he slips away while they are at it."}}

  - id: failed-harvest
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: {counter: fort.card}
    text: "Blight has had the {crop} at {village}, and the tax is due. {headman} points out that {chief} feeds those who join him."
    choices:
      - {id: remit, text: Remit the tax, default: true, effects: {goodwill: 1, merit: -2, remember: the tax that was forgiven},
         told: "{general} allows it, and has a note made."}
      - {id: feed, text: Open the garrison's own store, price: 2, effects: {goodwill: 2, stability: 1, remember: the grain in the hungry year},
         told: "The line at the gate is orderly, and very long."}
      - {id: collect, text: Collect it, effects: {purse: 3, goodwill: -2, enemy-men: 10, remember: the tax in the hungry year},
         told: "It is paid in cooking pots and earrings."}

  - id: headmans-nephew
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {goodwill: 0}
    unless: {counter: fort.card}
    text: "One of three men who were caught robbing {mail} is the nephew of {headman}. His uncle has come with a fat sheep, and talks of other things."
    choices:
      - {id: free, text: Find that there is no evidence, effects: {goodwill: 2, stability: -1, remember: the nephew who was let off},
         told: "The nephew is thrashed at home, and the other two families want to know the price of a sheep."}
      - {id: try, text: Treat all three alike, default: true, effects: {goodwill: -1, stability: 1, remember: the nephew in prison},
         told: "{headman} takes his sheep home again."}
      - {id: enlist, text: Make the three of them guard what they robbed, price: 1, chance: 60, effects: {goodwill: 1, stability: 1},
         told: "Nothing on that road is ever late again.", otherwise: {told: "They go off with the next bag, and their first month's pay.", effects: {merit: -2}}}

  - id: levies-offered
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {goodwill: 1}
    unless: {counter: fort.card}
    text: "{headman} says that {village} could look after itself, if it had twenty of the garrison's spare {weapons}."
    choices:
      - {id: arm, text: Arm them, chance: 60, helped_by: goodwill, effects: {stability: 2, goodwill: 1, remember: that it was trusted with arms},
         told: "The next raiders who try {village} are sent home without their shoes.",
         otherwise: {told: "Within a month, twelve of the twenty are with {band}.", effects: {enemy-men: 12, merit: -3}}}
      - {id: refuse, text: Regret that it is not allowed, default: true, told: "{headman} says that he will try the other shop."}

  - id: beast-of-prey
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {man-is: in-the-ranks}
    unless: {counter: fort.card}
    text: "A {vermin} has taken nine of the {herds} of {village}, and now a child. {man} was a poacher once, and asks for three nights' leave."
    choices:
      - {id: go, text: Let him try, weight: 2, chance: 65, effects: {goodwill: 1, trait: marksman, remember: the soldier who killed the man-eater},
         told: "He needs one shot, on the third night, and is carried round {village} on a bedstead.",
         otherwise: {told: "The {vermin} finds him first, and he is lucky to keep the arm.", effects: {man: wounded, trait: scarred, spirits: -1}}}
      - {id: bounty, text: Offer a bounty instead, price: 1, effects: {goodwill: 1}, told: "Three skins are brought in, and the killing stops."}
      - {id: refuse, text: He is not paid to hunt, default: true, told: "{village} keeps its children indoors."}

  - id: theft-at-the-shrine
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {man-is: in-the-ranks}
    unless: {counter: fort.card}
    text: "{man} has cut firewood at the {shrine} of {village}, where not a twig has been touched in living memory. The whole village is at the gate."
    choices:
      - {id: punish, text: Punish him in front of them, effects: {goodwill: 1, spirits: -1, trait: bad-character},
         told: "The village is satisfied, and his friends say that nobody had told him."}
      - {id: amends, text: "Ask the {holy-man} what amends are due", price: 1, weight: 2, effects: {goodwill: 1, remember: the amends that were made},
         told: "It comes to a feast for the poor, at which the culprit serves."}
      - {id: shrug, text: It was only wood, default: true, effects: {goodwill: -1, remember: the axe at its holy place}, told: "They go home without a sound."}

  - id: invitation
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {goodwill: {at_most: -1}}
    unless: {counter: fort.card}
    text: "{headman}, who has no cause to love the fort, asks {commander} to a feast at {village}. A guest would bring no escort."
    choices:
      - {id: alone, text: Go alone, chance: 65, helped_by: intelligence, effects: {goodwill: 3, remember: the guest who came alone},
         told: "Some of {band} are at the same dish. Nobody touches a guest, and {headman} sees him home in person.",
         otherwise: {told: "The host is blameless, but there are men on the road home. It costs a ransom to get past them.", effects: {purse: -2, merit: -3}}}
      - {id: escort, text: Go with twenty men, effects: {goodwill: -1, stability: 1}, told: "{headman} feeds all twenty, and does not sit down himself."}
      - {id: excuse, text: Plead a cold, default: true, told: "{headman} sends a remedy."}

  - id: flood
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: {counter: fort.card}
    text: "A storm in the hills sends the {gully} down in spate. It takes a corner of the fort's store, and eleven houses at {village}."
    choices:
      - {id: village, text: Send every man to the village, effects: {goodwill: 2, purse: -2, remember: the ropes in the flood},
         told: "Thirty people are got off the roofs, while the garrison's flour goes down the valley."}
      - {id: store, text: Save the stores, default: true, told: "The stores are saved, and {village} digs itself out."}

  - id: toll-farmer
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: {counter: fort.card}
    text: "The clerk who takes the toll at {village} has been using a measure of his own. He offers the garrison's purse a share."
    choices:
      - {id: dismiss, text: Break the measure in the market place, effects: {goodwill: 1, stability: 1, merit: -2, remember: the false measure that was broken},
         told: "{village} is delighted. The clerk has an uncle who dines with {general}."}
      - {id: share, text: Take the share, effects: {purse: 3, goodwill: -1, then: {event: toll-audit, days: 80, chance: 40}},
         told: "It is entered under sundries."}
      - {id: warn, text: Warn him, default: true, told: "He is honest for nearly a month."}
  - id: toll-audit
    when: follows
    text: ["An auditor has been through the books of {fort}, and would like to know more about sundries.",
           "The toll clerk of {village} has been arrested, and has kept a list."]
    effects: {merit: -5}

  - id: refugees
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: {counter: fort.card}
    text: "Nine families whom {chief} has burnt out ask for land. There is waste ground by {village}, which {headman} says is not waste."
    choices:
      - {id: settle, text: Settle them there, effects: {goodwill: -1, stability: 1, intelligence: 1, remember: the grazing that was given away},
         told: "They have roofs up in a week, and watch the hill paths as no sentry would."}
      - {id: buy, text: Buy the ground for them, price: 2, effects: {stability: 1, intelligence: 2}, told: "{headman} finds that it was waste after all."}
      - {id: pass, text: Pass them on down the road, default: true, told: "They are given a meal, and are gone by noon."}

  - id: runaway-match
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: {counter: fort.card}
    text: "A girl of {village} has run off with one of the garrison's drivers, and they are hiding in the forage store. Her brothers are sitting outside the gate."
    choices:
      - {id: dowry, text: Pay what her family would have had, price: 1, weight: 2, effects: {goodwill: 1, spirits: 1, remember: a wedding at the fort},
         told: "The brothers come in to the wedding, and leave their {weapons} with the guard."}
      - {id: smuggle, text: Get the pair away with the next convoy, default: true, effects: {goodwill: -1, spirits: 1, remember: the girl who was smuggled away},
         told: "Two sacks of forage are loaded with unusual care."}

  - id: friends-warning
    when: tour-month
    pile: month
    times: 1
    if: {goodwill: 2}
    text: "{headman} calls to talk about the weather. He thinks that it will be unhealthy on the upper road about the new moon, and names the very spot."
    effects: {intelligence: 2}

  - id: friends-gift
    when: tour-month
    pile: month
    times: 1
    if: {goodwill: 2, wounded: 1}
    text: "The women of {village} have heard that there are wounded at {fort}. They bring honey, clean wool, and an aunt who knows more than {doctor}."
    effects: {heal: 60}

  - id: doors-shut
    when: tour-month
    pile: month
    times: 1
    if: {goodwill: {at_most: -2}}
    text: "Nobody at {village} has an egg, a bundle of straw or a {beast} to sell to the garrison. Everything must come from twice as far."
    effects: {purse: -1}

  - id: fine-remembered
    when: tour-month
    pile: month
    times: 1
    if: {counter: region.fined, goodwill: {at_most: 0}}
    text: "The eldest son of {headman} held the gate when {village} was fined. He has now gone to {chief}, and taken his friends."
    effects: {enemy-men: 12, grudge: 1}

  - id: present-remembered
    when: tour-month
    pile: month
    times: 1
    if: {counter: region.paid, goodwill: 1}
    text: "{headman} does not like to be in debt for a present. He leaves two of {band} at the gate, tied back to back."
    effects: {merit: 2, intelligence: 1}

  - id: jealous-neighbour
    when: tour-month
    pile: month
    times: 1
    if: {counter: fort.presents, goodwill: {at_most: 1}}
    unless: {counter: region.paid}
    text: "{headman} has kept the peace for nothing, and has seen others paid. A culvert near {village} falls down, so that he may be noticed."
    effects: {goodwill: -1, remember: that others were paid}

  - id: fair
    when: tour-month
    pile: month
    times: 1
    if: {stability: 6, man-is: in-the-ranks}
    text: "{village} holds its fair for the first time in years. {man} goes in for the wrestling, and is thrown so handsomely that he is asked back."
    effects: {goodwill: 1, remember: the soldier who wrestled at the fair}

  - id: stray-shot
    when: tour-month
    pile: month
    times: 1
    if: {man-is: in-the-ranks}
    text: "{man} challenges twice in the dark, and shoots. It was a deaf old man from {village}, looking for his {beast}."
    effects: {goodwill: -1, trait: shaky, remember: the old man who was shot}

  - id: herds-come-down
    when: tour-month
    pile: month
    times: 1
    text: "The wandering graziers pass through {village} with all their {herds}, as they do each year. Fewer men go on with them than came."
    effects: {enemy-men: 15, stability: -1}

  - id: tax-raised
    when: tour-month
    pile: month
    times: 1
    text: "Someone a long way off has doubled the duty on salt. The garrison first hears of it from {headman}, at the top of his voice."
    effects: {goodwill: -1, remember: the salt duty}

  - id: old-soldier
    when: tour-month
    pile: month
    times: 1
    text: "An old man of {village} walks in, salutes in a style long given up, and reports that he once served at {fort}. He has views on where the sentries stand."
    effects: {intelligence: 1}

  - id: earthquake
    when: tour-month
    pile: month
    times: 1
    if: {walls: 1}
    text: "The ground shakes for as long as it takes to run outside. The newest work at {fort} falls down, and the oldest does not."
    effects: {walls: -1}

  - id: men-go-home
    when: tour-month
    pile: month
    times: 1
    unless: {season: winter}
    text: "There is work to be done in the fields, and {band} have fields too. For some weeks the tracks round {village} are empty."
    effects: {enemy-men: -15, patrol: there}

  # ---- The garrison --------------------------------------------------------------------------------------------------

  - id: stolen-rifle
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {man-is: in-the-ranks}
    unless: {counter: fort.card}
    text: "{man} slept with his {weapon} tied to his wrist, and has woken with the string. The tracks lead towards {village}."
    choices:
      - {id: search, text: Turn the village inside out, chance: 60, helped_by: intelligence, effects: {merit: 2, goodwill: -1, remember: the search for one weapon},
         told: "It is found in a cradle, under the baby.", otherwise: {told: "Nothing is found, and much is broken.", effects: {goodwill: -2}}}
      - {id: ask, text: "Ask {headman} whether it might turn up", chance: 45, helped_by: goodwill, effects: {goodwill: 1},
         told: "It is leaning on the gate next morning, cleaned.",
         otherwise: {told: "{headman} is sorry, but it has already been sold.", effects: {then: {event: rifle-heard-again, days: 55}}}}
      - {id: stop, text: Stop it out of his pay, default: true, effects: {then: {event: rifle-heard-again, days: 55}}, told: "He will have paid for it in two years."}
  - id: rifle-heard-again
    when: follows
    text: ["Someone on the {hill} hits two of the water party, at a range that only one {weapon} in the hills could manage. {man} knows whose it was.",
           "The {weapon} that {man} lost is in good hands: two sentries are hit in one week."]
    effects: {lose: {figures: 2, as: wounded}, spirits: -1}

  - id: deserter
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {man-is: in-the-ranks, spirits: {at_most: 6}}
    unless: {counter: fort.card}
    text: "{man} went over the wall after bad news from home. {headman} has him in a barn at {village}, and asks what will be done to him."
    choices:
      - {id: example, text: Make an example of him, effects: {man: departed, merit: 2, spirits: -1}, told: "He is marched away in irons, past the whole garrison."}
      - {id: overlook, text: Say that he lost his way, default: true, chance: 65, effects: {spirits: 1, then: {event: deserter-redeemed, days: 80}},
         told: "He is back for the morning roll, and nobody looks at him.",
         otherwise: {told: "Two more lose their way that month, and are not found.", effects: {lose: {figures: 2, as: departed}, merit: -2}}}
  - id: deserter-redeemed
    when: follows
    text: ["{man}, who once lost his way, goes out under fire for a wounded driver and brings him in.",
           "When the forage catches fire, it is {man} who goes in for the {beasts}. He says that he owed one."]
    effects: {man: mentioned, trait: cool-head}

  - id: inspection
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {tour-month: {at_least: 3, at_most: 10}}
    unless: {counter: fort.card}
    text: "{general} will inspect {fort} next month. He is known to look under things."
    choices:
      - {id: polish, text: Scrub and whiten everything, effects: {spirits: -1, then: {event: inspection-passed, days: 25}},
         told: "The men whiten the stones, and then the undersides of the stones."}
      - {id: feast, text: Lay in a good dinner for him, price: 2, effects: {then: {event: inspection-passed, days: 25}},
         told: "A cook is borrowed from forty miles away."}
      - {id: as-it-is, text: Let him see it as it is, default: true, chance: 45, helped_by: spirits, effects: {then: {event: inspection-passed, days: 25}},
         told: "The men go on with their work.",
         otherwise: {told: "Nothing special is done.", effects: {then: {event: inspection-failed, days: 25}}}}
  - id: inspection-passed
    when: follows
    text: ["{general} goes over {fort} for five hours, and says that he has seen worse. His staff have never known him so warm.",
           "{general} tastes the soup, tries the gate, and asks for the name of {commander} to be spelt for him."]
    effects: {merit: 4}
  - id: inspection-failed
    when: follows
    text: ["{general} finds hens in the magazine.", "{general} reaches the middle of {fort} without being challenged, and stands there."]
    effects: {merit: -3}

  - id: fever
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: [{season: winter}, {counter: fort.card}]
    text: "Eight men are down with fever, all from the side of the fort that is nearest the ditch. It will spread, says {doctor}."
    effects: {lose: {figures: 8, as: wounded}}
    choices:
      - {id: drain, text: Hire labour to drain the ditch, price: 2, effects: {heal: 50, merit: 1}, told: "The smell goes, and then the fever."}
      - {id: camp, text: "Camp out on the {hill} for a month", effects: {walls: -1, spirits: -1}, told: "The air is better, but the empty works are robbed of their timber."}
      - {id: wait, text: Let it run its course, default: true, effects: {then: {event: fever-spreads, days: 25, chance: 60}},
         told: "The sick are moved to the shady side."}
  - id: fever-spreads
    when: follows
    text: ["The fever has gone through every room at {fort}. The burials are held early, without music.",
           "There are hardly enough men on their feet to nurse the rest, and the fever takes two who had seemed to be mending."]
    effects: [{lose: {figures: 2, as: killed}}, {lose: {figures: 6, as: wounded}}, {spirits: -1}]

  - id: survey-party
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {tour-month: {at_most: 10}}
    unless: {counter: fort.card}
    text: "A map-maker arrives, with orders to measure the country from the {hill} above {village}. {headman} says that what is measured is taxed."
    choices:
      - {id: escort, text: Give him an escort, effects: {goodwill: -1, then: survey-attacked}}
      - {id: explain, text: "Hire men of {village} to carry for him", price: 2, effects: {intelligence: 1, merit: 3},
         told: "They take him everywhere, and give him rude names for all the mountains."}
      - {id: refuse, text: Tell him that it is not safe, default: true, effects: {merit: -1}, told: "He draws what he can see from the roof, and complains."}
  - id: survey-attacked
    when: follows
    text: ["The map-maker needs an hour on the summit above {village}, and will not be hurried. His flag can be seen for ten miles.",
           "The map-maker has one more angle to take above {village}, and remarks that those bushes were not there before."]
    effects: {action: {name: The survey party, situation: last-stand, attacker: enemy, about: garrison, detachment: 10}}
    won: {told: ["The blank on the map is filled.", "The new sheet shows three paths that nobody had mentioned."], effects: {intelligence: 2, merit: 3}}
    lost: {told: ["The instruments are now in the hills.", "The map-maker is saved, but not his notebooks."], effects: {merit: -2}}

  - id: liquor-seller
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {man-is: an-nco}
    unless: {counter: fort.card}
    text: "Somebody is selling {liquor} inside the fort, and a sentry has been found asleep. It turns out to be {man}, who is the best of his rank in a fight."
    choices:
      - {id: break, text: Reduce him to the ranks, effects: {man: reduced, merit: 2, spirits: -1}, told: "He takes it without a word, and the fort is sober and glum."}
      - {id: canteen, text: Open a proper canteen, price: 1, effects: {spirits: 1}, told: "He is put in charge of it, and waters the stock himself."}
      - {id: word, text: Have a word with him, default: true, chance: 60, helped_by: leadership, told: "The jars are emptied into the ditch.",
         otherwise: {told: "The trade moves to the stables, where {general} comes to hear of it.", effects: {merit: -2, trait: bad-character}}}

  - id: young-officer
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {man-is: an-officer}
    unless: {counter: fort.card}
    text: "{man} has grown a beard, and wants to go through the camps of {band} as a dealer in {beasts}. His accent is nearly right."
    choices:
      - {id: go, text: Let him go, chance: 55, helped_by: intelligence, effects: {intelligence: 3, trait: knows-the-hills, man: mentioned},
         told: "He is back in three weeks, with a sketch of every camp and a small profit.",
         otherwise: {told: "He is known at the first fire, by the way that he sits.", effects: {man: captured, merit: -2}}}
      - {id: shave, text: Tell him to shave, default: true, told: "He shaves, and is distant at meals."}

  - id: bad-flour
    when: tour-month
    pile: month
    chance: 75
    times: 1
    unless: {counter: fort.card}
    text: "The contractor's flour is one part in four chalk. {village} has good {crop} to sell, but the contract is not the garrison's to break."
    choices:
      - {id: buy, text: Buy from the village, price: 2, effects: {goodwill: 1, spirits: 1, remember: a good price for its grain},
         told: "There is bread that bends, and {village} has money in hand."}
      - {id: complain, text: "Send a loaf to {general}", chance: 50, effects: {merit: 2, purse: 1}, told: "He breaks a tooth, and then the contractor.",
         otherwise: {told: "The reply is that other posts have not complained.", effects: {merit: -1, spirits: -1}}}
      - {id: eat, text: Eat it, default: true, effects: {spirits: -1}, told: "The men use the crusts to mark the targets."}

  - id: men-wanted-elsewhere
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {figures: 60}
    unless: {counter: fort.card}
    text: "There is trouble in another district, and {general} asks whether {fort} can spare eight men. He does not quite order it."
    choices:
      - {id: best, text: Send eight good men, effects: {lose: {figures: 8, as: departed}, merit: 5}, told: "They march off, and the guard comes round oftener for the rest."}
      - {id: worst, text: Send the four worst, chance: 55, effects: {lose: {figures: 4, as: departed}, spirits: 1, merit: 1},
         told: "The fort is a pleasanter place.",
         otherwise: {told: "All four are returned, with a note.", effects: {merit: -3}}}
      - {id: none, text: Say that none can be spared, default: true, effects: {merit: -1}, told: "{general} quite understands, and is brief about it."}

  - id: correspondent
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {side-is: colonial}
    unless: [{landscape: fantasy}, {counter: fort.card}]
    text: "A newspaper correspondent arrives, with eleven cases. He has a week in which to see a battle."
    choices:
      - {id: show, text: "Fire some volleys over {village} for him", effects: {merit: 4, goodwill: -2, remember: being shot at for a newspaper},
         told: "It makes two columns, with a drawing of a charge."}
      - {id: truth, text: "Let him hear what {headman} has to say", chance: 50, effects: {goodwill: 1, purse: 2},
         told: "A question is asked at home, and the district's grant goes up.",
         otherwise: {told: "It is printed in full, and {general} reads it at breakfast.", effects: {goodwill: 1, merit: -3}}}
      - {id: bore, text: Show him the stores, default: true, told: "He leaves on the third day, and describes the battle from the railway."}

  - id: quarrel-in-the-ranks
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {man-is: in-the-ranks, tour-month: 4}
    unless: {counter: fort.card}
    text: "The men have seen too much of one another. {man} has broken a friend's jaw over the way that he hums."
    effects: {trait: hothead}
    choices:
      - {id: march, text: "March them all to {village} and back", effects: {patrol: there, spirits: -1}, told: "By the twentieth mile they all hate {commander} instead."}
      - {id: ring, text: Put up a ring and a prize, price: 1, effects: {spirits: 2, lose: {figures: 2, as: wounded}}, told: "Every grudge in the fort is settled in an afternoon."}
      - {id: cells, text: Lock him up for a week, default: true, told: "He says that it is the first quiet that he has had."}

  - id: learns-the-tongue
    when: tour-month
    pile: month
    times: 1
    if: {man-is: in-the-ranks, tour-month: 3}
    text: "{man} has been buying onions from the same family at {village} for months, and is overheard making them laugh. He is taken off sentry duty to interpret."
    effects: {trait: speaks-the-tongue, intelligence: 1}

  - id: surgeons-mate
    when: tour-month
    pile: month
    times: 1
    if: {man-is: in-the-ranks, wounded: 2}
    text: "{man} was told to hold the lamp for {doctor}, and has ended by doing the stitching. He used to make saddles."
    effects: {trait: bonesetter, heal: 30}

  - id: shooting-match
    when: tour-month
    pile: month
    times: 1
    if: {man-is: in-the-ranks, goodwill: 0}
    text: "{village} challenges the garrison to shoot at a jar across the {gully}. {man} loses by one shot to the grandfather of {headman}."
    effects: {trait: marksman}

  - id: lost-on-the-hill
    when: tour-month
    pile: month
    times: 1
    if: {man-is: in-the-ranks}
    text: "{man} went after a strayed {beast}, and was given up for dead. Nine days later he rides it in from the wrong direction."
    effects: {trait: knows-the-hills}

  - id: no-letters
    when: tour-month
    pile: month
    times: 1
    text: "Nothing has come from home for seven weeks. Then a carrier brings a great deal of news, all of it for some other garrison."
    effects: {spirits: -1}

  - id: garrison-dog
    when: tour-month
    pile: month
    times: 1
    text: "A yellow dog has attached itself to the guard, and been put on the ration strength. It has already bitten one thief and {doctor}."
    effects: {spirits: 1}

  - id: sniper
    when: tour-month
    pile: month
    times: 1
    if: {man-is: in-the-ranks}
    text: "One of {band} shoots into {fort} each evening at supper time, and has never hit anything. At last he kills {man}."
    effects: {man: killed, spirits: -1}

  - id: draft-arrives
    when: tour-month
    pile: month
    times: 1
    if: {tour-month: 5, defeats: 1}
    text: "A few recruits who were meant for somewhere else turn up at {fort}. {commander} has them on the roll before the mistake can be noticed."
    effects: {gain: {figures: 6}}

  - id: grant-cut
    when: tour-month
    pile: month
    times: 1
    if: {purse: 4}
    text: "It has been noticed that {fort} has money unspent, from which it follows that it has been given too much."
    effects: {purse: -2}

  - id: bitter-weather
    when: tour-month
    pile: month
    times: 1
    if: {season: winter}
    text: "The worst weather in years shuts every path. The sentries are changed each half hour, and {band} stay by their own fires."
    effects: {spirits: -1, patrol: everywhere}

  - id: great-heat
    when: tour-month
    pile: month
    times: 1
    if: {season: summer}
    text: "It is too hot to touch a {weapon} by nine in the morning. Three men drop on the way back from the {water}."
    effects: {lose: {figures: 3, as: wounded}}

  - id: old-hand-remembers
    when: tour-month
    pile: month
    times: 1
    if: {man-is: a-veteran}
    text: "{man} was here last tour, and {headman} greets him by name. The new men begin to ask him things."
    effects: {goodwill: 1, trait: speaks-the-tongue}

  - id: last-years-promise
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {tours-served: 1}
    unless: {counter: fort.card}
    text: "{headman} says that last year the fort promised {village} a new roof for its {shrine}. Nothing was written down, but he has forty witnesses."
    choices:
      - {id: honour, text: Honour it, price: 2, effects: {goodwill: 2, remember: a promise that was kept}, told: "The roof goes on, and two other villages begin to remember things."}
      - {id: deny, text: Ask to see it in writing, default: true, effects: {goodwill: -1, remember: a promise that was not kept},
         told: "{headman} says that among his people it is liars who need writing."}

  # ---- Particular countries ------------------------------------------------------------------------------------------

  - id: powindahs
    when: tour-month
    pile: month
    chance: 75
    times: 1
    if: {landscape: frontier, side-is: colonial}
    unless: {counter: fort.card}
    text: "A Powindah caravan halts at {village}, two thousand camels long. By rule it must leave its arms at the fort, but {band} are on the road ahead."
    choices:
      - {id: rule, text: Keep to the rule, default: true, effects: {merit: 1, stability: -1}, told: "The caravan is robbed of forty camels, and presents the bill."}
      - {id: waive, text: Let them keep their rifles, effects: {enemy-men: -15, intelligence: 1, merit: -2}, told: "{band} try the caravan once."}

  - id: nanawatai
    when: tour-month
    pile: month
    times: 1
    if: {landscape: frontier, goodwill: {at_most: -1}, stability: 5}
    text: "The elders of {village} come to the gate with a sheep and a mullah, in the form of nanawatai, to ask that the past be closed. By their custom it cannot be refused."
    effects: {goodwill: 2, remember: that the past was closed}

  - id: haboob
    when: tour-month
    pile: country
    chance: 25
    times: 1
    if: {landscape: sudan}
    text: "A haboob comes over {fort} like a brown wall, and it is night at three in the afternoon. Sand is still coming out of the {weapons} a week later."
    effects: {boon: {name: Sand in everything, text: One group's first volley misfires., percent: -5, days: 30}}

  - id: slave-caravan
    when: tour-month
    pile: country
    chance: 25
    times: 1
    if: {landscape: sudan}
    unless: {counter: fort.card}
    text: "Two women have got away from a slaver's caravan at the wells of {village}, and say that there are thirty more. The owner is a partner of {headman}."
    choices:
      - {id: free, text: Stop the caravan, weight: 2, effects: {merit: 4, goodwill: -2, intelligence: 1, remember: the caravan that was stopped},
         told: "Thirty people build huts under the walls of {fort}. They know every well for a month's march."}
      - {id: shelter, text: Shelter the two and ask no more, default: true, told: "The caravan leaves in the night, and the women watch it go."}

  - id: lung-sickness
    when: tour-month
    pile: country
    chance: 25
    times: 1
    if: {landscape: veld}
    unless: {counter: fort.card}
    text: "Lung sickness has come to the cattle of {village}, from the garrison's own oxen. Every marriage and debt in the place is reckoned in that herd."
    choices:
      - {id: replace, text: Make good the loss, price: 3, effects: {goodwill: 2, stability: 1, remember: the cattle that were made good},
         told: "{headman} looks over each new beast, and gives it the name of one that died."}
      - {id: slaughter, text: Kill the herd before it spreads, effects: {goodwill: -2, merit: 3, remember: the killing of its cattle},
         told: "The other herds are saved, and the cattle fold at {village} stands empty."}
      - {id: apart, text: Keep the herds apart and hope, default: true, effects: {stability: -1}, told: "One beast in three is lost."}

  - id: grass-fire
    when: tour-month
    pile: country
    chance: 25
    times: 1
    if: {landscape: veld}
    text: "The grass is fired to windward of {fort}, and burns for two days. The oxen go hungry, but nothing can now come within a mile unseen."
    effects: {intelligence: 1, purse: -1}

  - id: barrow-dug-into
    when: tour-month
    pile: country
    chance: 25
    times: 1
    if: {landscape: fantasy}
    unless: {counter: fort.card}
    text: "One of the garrison has dug a gold collar out of the mound by {village}. Since then there has been one more sentry on the wall each night than was posted."
    choices:
      - {id: return, text: Put it back, default: true, effects: {goodwill: 1, spirits: -1}, told: "He is made to carry it in himself, and will not say who took it from him."}
      - {id: sell, text: Sell it, effects: {purse: 3, spirits: -2}, told: "The extra sentry now stands facing inwards."}
      - {id: enrol, text: Put the stranger on the roll, chance: 50, helped_by: leadership, effects: {walls: 1, spirits: 1},
         told: "It answers to its name, and nothing gets past that corner again.",
         otherwise: {told: "In the morning the collar is gone, and so is he.", effects: {lose: {figures: 1, as: missing}}}}

  - id: hedge-witch
    when: tour-month
    pile: country
    chance: 25
    times: 1
    if: {landscape: fantasy}
    unless: {counter: fort.card}
    text: "The wise woman of {village} offers to have her crows watch {band}. She wants no silver, only the true name of {commander}."
    choices:
      - {id: give, text: Give it, effects: {intelligence: 3, spirits: -1}, told: "The crows report each dusk. They have begun to use the name."}
      - {id: lie, text: Give her the cook's, chance: 50, effects: {intelligence: 3}, told: "The crows do their work, and the cook walks in his sleep.",
         otherwise: {told: "She laughs, and the ale at {fort} turns for a month.", effects: {spirits: -2}}}
      - {id: refuse, text: Refuse, default: true, told: "A crow sits on the gate for the rest of the year."}
