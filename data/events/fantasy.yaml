# Quests, lairs, rituals and omens, for any world that has `story: {fantasy: on}`.
# A hero may be a man or a woman, and a side's name one or many, so no text has a pronoun for the one or a verb for the
# other. Guardians are always many. A spell of 85 days covers one turn of a season, or three of a month.
events:
  # Setting out. A side has one quest at a time, unless a lair forces another on it.
  - id: call-to-adventure
    when: month
    chance: 40
    wait: 2
    routine: true
    if: {side_has: site}
    unless: {side_has: quest}
    text:
      - "{hero} has been buying old maps, and asks leave of {commander} to follow one."
      - "{hero} has had the same dream nine nights running, and can now draw the door from memory."
      - "A harper has sung of other people's deeds all evening, looking at {hero}."
      - "A raven has dropped a key at the feet of {hero}, and is waiting."
      - "A dying traveller is carried into the camp, and will give his directions to nobody but {hero}."
    choices:
      - id: go
        text: "Send {hero} to"
        pick: site
        weight: 4
        told:
          - "{hero} leaves {army} before dawn, and takes the road to {site}."
          - "{hero} swears before the whole camp to come back with {relic}, and rides for {site}."
          - "With one mule and a borrowed map, {hero} sets out for {site}."
          - "{hero} pays every debt in the camp, which alarms the camp, and goes to seek {site}."
          - "Three guides refuse to take {hero} to {site}. The fourth is deaf, and has not heard of the {guardians}."
          - "{commander} forbids it, and then lends a horse. {hero} is gone to {site}."
          - "{hero} follows a white hare out of the lines. It is making for {site}."
          - "{hero} leaves a knife stuck in the tent pole, to rust if things go ill at {site}."
          - "It is said that {relic} can be had at {site}. {hero} goes to see."
        effects: {quest: begun}
      - {id: stay, text: "{hero} is needed here", default: true}

  # At the goal. The bold way may kill, the wary way may fail, and the sure way has its price.
  - id: lair-asleep
    when: quest
    if: {site_is: lair}
    unless: {counter: region.margrave}
    text:
      - "{hero} creeps into {site}, and finds the {guardians} asleep in a heap. Under the heap is {relic}."
      - "The floor of {site} rises and falls, and {hero} sees that it is the {guardians}, breathing. Beyond them is {relic}."
    choices:
      - id: strike
        text: Kill the eldest where it lies
        weight: 3
        chance: 70
        helped_by: prowess
        told: ["{hero} strikes once, behind the ear. There would not have been time for twice.", "{hero} climbs the heap with a drawn sword. The eldest wakes in time to see who did it."]
        effects: [{quest: achieved}, {then: lair-emptied}]
        otherwise:
          told: ["{hero} raises the sword. One of them was only pretending.", "{hero} kills the eldest at a stroke, and it turns out to have been the second eldest."]
          effects: [{quest: fatal}, {counter: side.fallen}, {then: hero-devoured}]
      - id: steal
        text: Go barefoot, and steal it. If they wake, the country will suffer
        default: true
        weight: 2
        chance: 45
        helped_by: prowess
        told: ["{hero} takes all night to go ten yards barefoot. Robbed and ashamed, the {guardians} quit the country.", "{hero} moves only when they breathe out, and is three valleys away before they wake."]
        effects: [{quest: achieved}, {then: relic-stolen}]
        otherwise:
          told:
            - "A coin rolls. {hero} gets out alive, and the {guardians} come out after, all over {region}."
            - "{hero} sneezes, and runs. The {guardians} take it out on {region}."
          effects: {monsters: {points: 10, days: 100}}

  - id: lair-riddles
    when: quest
    if: {site_is: lair}
    unless: {counter: region.margrave}
    text:
      - "The eldest of the {guardians} is awake when {hero} comes to {site}, and bored. It proposes riddles, for {relic}."
      - "{hero} is expected at {site}. The {guardians} have laid a place at table, and it is not clear in what capacity."
    choices:
      - id: wager
        text: Stake your life on your wits
        weight: 3
        chance: 70
        helped_by: prowess
        told: ["{hero} asks them what it is that they are afraid of. They leave sooner than say.", "The contest lasts three nights, and {hero} wins it with a riddle learnt in the nursery."]
        effects: [{quest: achieved}, {then: lair-outwitted}]
        otherwise:
          told: ["{hero} stakes all on the ninth riddle, and says \"a shadow\". It was an echo.", "{hero} plays for life or death, and thinks of the answer a moment too late."]
          effects: [{quest: fatal}, {counter: side.fallen}, {then: hero-mourned}]
      - id: buy
        text: Pay them to go and live somewhere else
        price: 5
        told: "{hero} pays them to leave. They count it twice, and are gone by the new moon."
        effects: [{quest: achieved}, {then: relic-bought}]
      - id: flatter
        text: Flatter them, and watch for a chance
        default: true
        chance: 35
        helped_by: prowess
        told: "{hero} admires the eldest until it is persuaded to show off its one soft place."
        effects: [{quest: achieved}, {then: lair-emptied}]
        otherwise: {told: ["They enjoy being flattered, and send {hero} away with nothing but an invitation to come again.", "{hero} praises them for a week, and they never once look away from {relic}."]}

  - id: lair-at-bay
    when: quest
    if: {site_is: lair}
    unless: {counter: region.margrave}
    text:
      - "The path to {site} is paved with the shields of those who came before {hero}. The {guardians} are at home."
      - "{hero} smells {site} a day before seeing it. Herdsmen have followed at a distance, to watch."
    choices:
      - id: challenge
        text: Stand at the mouth, and call them out
        weight: 3
        chance: 65
        helped_by: prowess
        told: ["{hero} calls them out, and they can come only one at a time. It is dusk before they stop.", "{hero} breaks a spear, a sword and a shield on them, and finishes the work with a rock."]
        effects:
          - quest: achieved
          - boon: {name: Monster-slayer, text: "+1 in combat against behemoths, beasts and dragons.", percent: 3, for: leader}
          - then: lair-stormed
        otherwise:
          told: ["{hero} stands at the mouth and calls them out. There is a back door.", "{hero} sounds the challenge, and kills four. There are five.", "The herdsmen hear {hero} shouting for most of the afternoon, and then go home."]
          effects: [{quest: fatal}, {counter: side.fallen}, {then: hero-devoured}]
      - id: smoke
        text: Smoke them out with green wood
        default: true
        weight: 2
        chance: 40
        helped_by: prowess
        told: "{hero} keeps a fire of green wood going for six days, and on the seventh walks in with a sack."
        effects: [{quest: achieved}, {then: relic-stolen}]
        otherwise: {told: ["{hero} tries to smoke them out, and the wind changes.", "{hero} builds a fire to smoke them out, and it rains for a fortnight."]}

  - id: barrow-king
    when: quest
    if: {site_is: barrow}
    text:
      - "At the heart of {site} a dead king sits among his {guardians}, with {relic} on his knees. He asks {hero} whether his war is over."
      - "A dead queen keeps {relic} in {site}, and has had no news for an age. She asks {hero} who won."
    choices:
      - id: truth
        text: Say that it was lost, and is forgotten
        weight: 2
        chance: 70
        helped_by: prowess
        told: ["{hero} tells the truth. There is a long sigh, and then only dust, with {relic} lying in it.", "{hero} says that nobody remembers. \"Then we may stop,\" says the voice, and the crown rolls across the floor."]
        effects: [{quest: achieved}, {counter: unquiet}, {then: barrow-opened}]
        otherwise:
          told: "{hero} tells the truth, and it is taken badly. The stone rolls back into its place."
          effects: [{quest: fatal}, {counter: side.fallen}, {then: hero-entombed}]
      - id: lie
        text: Say that it was won. The dead find things out in the end
        weight: 2
        told: ["{hero} describes a great victory, is given {relic} with royal thanks, and does not stay for the feast.", "{hero} says that there are statues to them in every town. The dead weep, and give up {relic}."]
        effects: [{quest: achieved}, {counter: unquiet}, {then: barrow-opened}, {then: {event: lie-found-out, days: 170}}]
      - {id: silence, text: "Bow, and go out backwards", default: true, weight: 0, told: "{hero} leaves the question unanswered, and {relic} where it was."}

  - id: lie-found-out
    when: follows
    text:
      - "The dead have learned that they were lied to. They walk through the lines of {army} every night, saying so."
      - "Somebody has told the dead the truth. Every sentry of {army} now has a second, who stands just behind him."
    effects: {boon: {name: Haunted, text: "Nobody has slept. The army has one point less for command in its first three bounds.", percent: -12, days: 170}}

  - id: barrow-feast
    when: quest
    if: {site_is: barrow}
    text:
      - "There are lights in {site}. The {guardians} are at supper, and move up to make room for {hero}."
      - "{hero} comes to {site} on the one night when the {guardians} hold their games. The prize is {relic}."
    choices:
      - id: wrestle
        text: Wrestle their champion until cockcrow
        weight: 3
        chance: 70
        helped_by: prowess
        told: ["{hero} wrestles their champion, and is underneath at cockcrow but still breathing. By their rules that is a win.", "Their champion has thrown every comer for six hundred years. {hero} pulls, and his arms come off."]
        effects: [{quest: achieved}, {counter: unquiet}, {then: barrow-won}]
        otherwise:
          told: "{hero} agrees to wrestle until cockcrow. There is no cock within ten miles of {site}."
          effects: [{quest: fatal}, {counter: side.fallen}, {then: hero-entombed}]
      - id: eat
        text: Eat their bread, and be owed a guest's gift
        told: "{hero} eats the bread of the dead. It tastes of nothing, and nor does anything afterwards."
        effects:
          - quest: achieved
          - boon: {name: Grave-cold, text: "No friend will stand beside this leader's element, which never has an overlap.", percent: -4, for: leader}
          - counter: unquiet
          - then: barrow-won
      - id: wait
        text: Touch nothing, and search when they have gone
        default: true
        chance: 35
        helped_by: prowess
        told: "{hero} touches nothing. At sunrise there is a ring of toadstools, and something has been left in it."
        effects: [{quest: achieved}, {then: barrow-opened}]
        otherwise: {told: "{hero} touches nothing and waits. At sunrise there is only a green hill."}

  - id: ruin-stair
    when: quest
    if: {site_is: ruin}
    text:
      - "Under {site} is a stair, and {hero} has counted nine hundred steps when the lamp begins to fail."
      - "{hero} has been three days in {site}, and has passed the same chalk mark four times. The {guardians} are nearer each time."
    choices:
      - id: deeper
        text: Go on in the dark
        weight: 3
        chance: 75
        helped_by: prowess
        told: ["{hero} goes on without the lamp, and finds that {relic} shines a little.", "{hero} goes on in the dark, with one hand on the wall, until the wall is a door."]
        effects: [{quest: achieved}, {then: ruin-won}]
        otherwise:
          told: "{hero} goes on in the dark. The mule waits at the top for a month."
          effects: [{quest: fatal}, {counter: side.fallen}, {then: hero-mourned}]
      - id: diggers
        text: Come out, and hire fifty diggers
        price: 3
        told: "{hero} comes out and hires fifty diggers, who have the roof off in nine days."
        effects: [{quest: achieved}, {then: relic-bought}]
      - id: thread
        text: Unravel your cloak, and go as far as the thread
        default: true
        chance: 40
        helped_by: prowess
        told: "{hero} unravels a cloak for a clue, and the last inch of it reaches."
        effects: [{quest: achieved}, {then: ruin-won}]
        otherwise: {told: "{hero} unravels a cloak for a clue. It is a short cloak, and a cold ride home."}

  - id: ruin-watch
    when: quest
    if: {site_is: ruin}
    text:
      - "The {guardians} still mount guard at {site}, for a master a thousand years dead. They ask {hero} for the password."
      - "At {site} the {guardians} bar the way with crossed arms. Nobody has ever come to relieve them, and {hero} has no warrant."
    choices:
      - id: force
        text: Cut a way through
        weight: 2
        chance: 70
        helped_by: prowess
        told: ["{hero} draws. They fight by a drill that is a thousand years out of date, and it is soon over.", "{hero} goes in sword first, and does not stop to see what is following."]
        effects: [{quest: achieved}, {then: ruin-stormed}]
        otherwise:
          told: "{hero} tries to cut a way through. They have had a long time to practise."
          effects: [{quest: fatal}, {counter: side.fallen}, {then: hero-mourned}]
      - id: relieve
        text: Tell them that you are the relief
        default: true
        weight: 2
        chance: 45
        helped_by: prowess
        told: "{hero} claims to be the relief. They hand over the keys, the log and {relic}, and lie down in their ranks."
        effects: [{quest: achieved}, {then: ruin-won}]
        otherwise:
          told: "{hero} claims to be the relief. They conclude that the realm has fallen to impostors, and march into {region} to restore it."
          effects: {monsters: {points: 10, days: 100}}

  - id: ruin-rival
    when: quest
    if: {site_is: ruin}
    text:
      - "{hero} reaches {site} an hour behind one {stranger}, who is wedged in a trap and would like to discuss terms."
      - "Somebody is hanging by one foot in the gate of {site}, out of reach of the {guardians}. It is {stranger}, who knows the way in."
    choices:
      - id: share
        text: Go halves
        price: 2
        weight: 2
        chance: 85
        told: "They agree to go halves. One holds the rope and the other goes down it, and to the surprise of both nobody lets go."
        effects: [{quest: achieved}, {then: ruin-stormed}]
        otherwise: {told: "They agree to go halves. {hero} wakes with a sore head, and no purse."}
      - id: alone
        text: Step past, and go in alone
        weight: 2
        chance: 65
        helped_by: prowess
        told: "{hero} steps past and goes in alone. There was only the one trap, and it was occupied."
        effects: [{quest: achieved}, {then: relic-stolen}]
        otherwise:
          told: "{hero} steps past and goes in alone. There is a second trap."
          effects: [{quest: fatal}, {counter: side.fallen}, {then: hero-entombed}]
      - id: rescue
        text: Let the prize go, and bring the poor wretch home
        default: true
        told: "{hero} carries {stranger} out, and has a friend for life."
        effects: {boon: {name: A sworn friend, text: "Once in the game, this leader's element ignores a recoil.", percent: 3, for: leader}}

  - id: shrine-vigil
    when: quest
    if: {site_is: shrine}
    text:
      - "The {guardians} of {site} will give {relic} to whoever watches three nights, and answers no voice. The first voice is the mother of {hero}."
      - "At {site} the {guardians} ask only that {hero} sit still until morning, whatever comes. It is a long while coming."
    choices:
      - id: watch
        text: Keep the vigil
        default: true
        weight: 3
        chance: 60
        helped_by: prowess
        told: ["{hero} will never say what came last, but did not answer it.", "Morning finds {hero} grey-headed, and still there."]
        effects: [{quest: achieved}, {then: shrine-favour}]
        otherwise: {told: ["A child cries for help, and {hero} gets up. The {guardians} are kind about it.", "{hero} keeps the vigil until an hour before dawn, and is woken at noon."]}
      - id: seize
        text: Take it, and let them curse
        told: "{hero} simply takes it. Nobody lifts a hand; the {guardians} only ask how the name is spelt."
        effects: [{quest: achieved}, {then: shrine-robbed}, {then: {event: shrine-curse, days: 80}}]

  - id: shrine-curse
    when: follows
    text:
      - "The curse of the robbed shrine finds {army}. Bread will not rise, nor fires draw, and every horse is lame in the same foot."
      - "Since the shrine was robbed, no spring will run for {army}. The men can hear the water stop as they come."
    effects: [{delay: 30}, {boon: {name: Accursed, text: "The enemy may make you reroll one 6 in the game.", percent: -8, days: 170}}]

  - id: shrine-gift
    when: quest
    if: {site_is: shrine}
    text:
      - "Nothing leaves {site} unless something is left. The {guardians} show {hero} the shelves, and then {relic}."
      - "The {guardians} of {site} bring out a pair of scales, put {relic} in one pan, and look at {hero}."
    choices:
      - id: gold
        text: Leave gold
        price: 3
        weight: 2
        told: "{hero} leaves all the gold that the mule can carry. They use it to mend the roof."
        effects: [{quest: achieved}, {then: relic-bought}]
      - id: shadow
        text: Leave your shadow
        weight: 2
        told: "{hero} leaves a shadow, which is folded small and put on a shelf. Dogs will always notice."
        effects:
          - quest: achieved
          - boon: {name: Shadowless, text: "Spells against this leader are at +1.", percent: -3, for: leader}
          - then: shrine-favour
      - id: tale
        text: Offer the story of your life
        default: true
        chance: 40
        helped_by: prowess
        told: "{hero} offers a life's story, and they take it for the sake of the part that was to have been left out."
        effects: [{quest: achieved}, {then: shrine-sung}]
        otherwise: {told: "{hero} offers a life's story. The {guardians} have one like it already."}

  # What the world hears of it.
  - id: lair-emptied
    when: follows
    headline: "The terror of {region} is slain"
    news:
      - "{hero} has come out of {site} with a tooth as long as an arm, and {relic}."
      - "The {guardians} of {site} will trouble nobody again. {hero} has {relic}, and is not paying for drinks."
      - "Children are playing in the mouth of {site}. {hero} has been there before them, and has {relic}."
  - id: lair-stormed
    when: follows
    headline: "One against all"
    news:
      - "Herdsmen saw {hero} fight the {guardians} of {site} from noon until dark, and walk away with {relic}."
      - "It took {hero} a day to kill the {guardians} of {site}, and two more to find {relic} among the bones."
  - id: lair-outwitted
    when: follows
    headline: "Beaten at riddles"
    news:
      - "The {guardians} have left {site} in a sulk, and {hero} has {relic}."
      - "{hero} has talked the {guardians} out of {site}, and out of {relic}. They are said to be still thinking it over."
  - id: relic-stolen
    when: follows
    headline: "A theft at {site}"
    news:
      - "Where {relic} lay there is now a turnip. It is known to be the work of {hero}."
      - "{hero} has been seen with {relic}, and says that it was a present. At {site} they say otherwise."
      - "Somebody has been in {site}, and has left a receipt for {relic}. The hand is that of {hero}."
  - id: relic-bought
    when: follows
    headline: "Gold opens {site}"
    news:
      - "{hero} has got {relic} by paying for it. The harpers are doing what they can with this."
      - "It turns out that {relic} had a price. {hero} has paid it, and would prefer that it were not known."
      - "{hero} comes away from {site} with {relic} and an empty purse."
  - id: barrow-opened
    when: follows
    headline: "The dead give up their own"
    news:
      - "The sky looks into {site}, and {hero} has been seen with {relic}. The neighbours are salting their doorsteps."
      - "The lights have gone out at {site}, and sheep are grazing there for the first time. {hero} has {relic}."
      - "{hero} has brought {relic} up from among the dead of {site}, and has not been warm since."
      - "There is one grave the fewer to avoid. {hero} walked into {site}, and walked out with {relic}."
  - id: barrow-won
    when: follows
    headline: "A night with the dead"
    news:
      - "{hero} has been the guest of the {guardians} of {site}, and come away with {relic}."
      - "{hero} was one night at {site}, and has come back a year older, with {relic}."
  - id: ruin-won
    when: follows
    headline: "{relic} is found"
    news:
      - "{hero} has carried it into the daylight, after an age in the dark of {site}."
      - "Scholars had proved that it never existed. {hero} found it in {site}, under a shield."
      - "It lay in {site} through the fall of three kingdoms, and {hero} has wiped it on a sleeve."
  - id: ruin-stormed
    when: follows
    headline: "The fall of {site}"
    news:
      - "The noise was heard three valleys away. Out of the dust walked {hero}, with {relic}."
      - "There is a lake where {site} used to be. {hero} swam out of it, holding up {relic}."
  - id: shrine-favour
    when: follows
    headline: "{hero} is found worthy"
    news:
      - "The {guardians} of {site}, who have refused kings, have given up {relic}."
      - "The bells of {site} rang by themselves, and the {guardians} put {relic} into the hands of {hero}."
      - "{hero} comes down from {site} with {relic}, and speaks more quietly than before."
  - id: shrine-sung
    when: follows
    headline: "Bought with a tale"
    news:
      - "Pilgrims find {site} shut, and a notice on the gate. Anyone who wants {relic} is to apply to {hero}."
      - "The {guardians} of {site} have a new story to tell, and {hero} has {relic}."
  - id: shrine-robbed
    when: follows
    headline: "Sacrilege at {site}"
    news:
      - "{hero} has taken {relic} by force. The {guardians} have put out the lamps, and begun to chant."
      - "There is an empty niche at {site}, and the {guardians} have written the name of {hero} under it."
  - id: hero-devoured
    when: follows
    headline: "{hero} is dead"
    news:
      - "The {guardians} of {site} were too many. A shepherd has since found one boot."
      - "The {guardians} of {site} have a new shield on their path."
      - "{hero} went into {site} at dawn. At dusk the {guardians} came out to drink."
  - id: hero-entombed
    when: follows
    headline: "{hero} is lost"
    news:
      - "The way into {site} has closed again. Those who put an ear to the ground there wish that they had not."
      - "Grass has grown over the way into {site}, in one night, and {hero} is behind it."
  - id: hero-mourned
    when: follows
    headline: "A lament for {hero}"
    news:
      - "A riderless horse has come home from {site}. They are singing of it on both sides of the war."
      - "A place is still laid for {hero}, who went to {site} and has not come back."
      - "The sword of {hero} has been found near {site}, standing upright in the road."
  - id: margrave-laid
    when: follows
    headline: "The Margrave is laid to rest"
    news: "The black tower went out like a candle, and in every realm the knocking has stopped. {hero} has his crown."
  - id: margrave-recruits
    when: follows
    headline: "The Margrave has a new captain"
    news: "A rider in the armour of {hero} has been seen at the head of the bone knights. It does not answer to the name."

  # Lairs, which prey on open country within two borders.
  - id: lair-hungry
    when: month
    pile: lairs
    chance: 20
    wait: 3
    where: own
    if: {site_is: lair}
    text:
      - "First it was sheep, and then shepherds. Now the {guardians} of {site} have come down on {region} in a body."
      - "The beacons are alight in {region}. The {guardians} are out of {site}, and hungry."
      - "A boy of {region} threw a stone into {site}, for a dare. The {guardians} have come to return it."
      - "Carts are leaving {region} with the beds on top. Behind them come the {guardians} of {site}."
    effects: [{monsters: {points: 12, days: 120}}, {counter: {name: region.ravaged, to: 1}}]

  - id: lair-tribute
    when: month
    pile: lairs
    chance: 20
    wait: 5
    where: own
    if: {site_is: lair}
    text:
      - "The {guardians} of {site} have sent their terms to {region}: a cartload of silver by the new moon, or they will start on the shepherds."
      - "In {region} they have drawn lots for who is to be sent to the {guardians} of {site}. It has fallen on the reeve's daughter, and the reeve appeals to you."
    choices:
      - {id: pay, text: Buy them off, price: 2, weight: 2, told: ["The tribute is paid out of the treasury, and left on a flat stone. {region} sleeps.", "A cartload of silver goes up to {site}, and the carter is allowed to come back."], effects: {stability: 1}}
      - id: champion
        text: "Answer them with"
        pick: hero
        weight: 3
        told: ["What goes up the path to {site} is not the tribute but {hero}.", "{hero} offers to deliver the answer to {site} in person.", "{region} is told to keep its goods. {hero} is on the way to {site}."]
        effects: [{quest: begun}, {stability: 1}]
      - id: refuse
        text: Send nothing, and let them come
        default: true
        told: ["Nothing is sent. On the tenth night the {guardians} come to {region} to ask why.", "{region} is told to bar its doors. The {guardians} come in by the roofs."]
        effects: [{monsters: {points: 10, days: 100}}, {counter: {name: region.ravaged, to: 1}}]

  - id: lair-swarms
    when: month
    pile: lairs
    chance: 20
    times: 1
    where: own
    if: [{site_is: lair}, {turn: 5}]
    unless: [{side_is: behind}, {counter: swarming}]
    headline: "The {guardians} are loose"
    news: "Everything that lives in {site} has come down upon {region}. Nobody living has seen so many, and the smoke is visible from three realms."
    effects:
      - monsters: {points: 20, days: 190}
      - counter: {name: region.ravaged, to: 1}
      - counter: {name: swarming, to: 1}
      - then: {event: swarm-spent, days: 300}
  - {id: swarm-spent, when: follows, effects: {counter: {name: swarming, to: 0}}}   # so that a large world has one at a time

  - id: monsters-slain
    when: victory
    if: [{counter: region.ravaged}, {regions: {at_most: 0, side: enemy}}]
    text:
      - "{commander} has the heads set up along the road, and the people of {region} come out of their cellars with what they had hidden."
      - "The men of {army} are making boots of the hides. {region} will keep the day as a feast."
      - "When the largest is cut open, it is found to have eaten a tax-gatherer, with the taxes."
    effects: [{stability: 2}, {treasury: 2}, {counter: {name: region.ravaged, to: 0}}]

  - id: wyrm-smells-gold
    when: month
    pile: new-sites
    chance: 12
    if: {turn: 5}
    unless: [{side_is: behind}, {happened: wyrm-smells-gold}, {region_is: fort}]
    headline: "Wings out of the sunset"
    news: "Wyrms can smell success. A brood of them has flown in from the edge of the map, and is digging itself a home in {region}."
    effects:
      site: {name: "the Wyrm Pit of {region}", kind: lair, guardians: red wyrms, element: dragon, danger: 4, treasure: 6,
             relic: the Scale Coat, gift: "The bearer cannot be harmed by shooting."}

  - id: star-falls
    when: month
    pile: new-sites
    chance: 12
    where: anywhere
    if: {turn: 7}
    unless: {happened: star-falls}
    headline: "A star falls"
    news: "It was light enough at midnight to thread a needle. There is a pit in {region} a mile across, and things are walking about in it."
    effects:
      site: {name: "the Star Pit of {region}", kind: ruin, guardians: cinder men, element: blade, danger: 3, treasure: 3,
             relic: the Sky-Iron Sword, gift: "The bearer fights at +1 against heroes, magicians and gods."}

  - id: plough-finds-door
    when: month
    pile: new-sites
    chance: 12
    if: [{region_is: open}, {turn: 3}]
    unless: {happened: plough-finds-door}
    headline: "A door in a field"
    news: "A ploughman of {region} has turned up a bronze door, lying flat. He knocked, and is sorry to say that he was answered."
    effects:
      site: {name: "the Bronze Door of {region}", kind: barrow, guardians: bronze-masked dead, element: spear, danger: 2, treasure: 3,
             relic: the Mask of the First King, gift: "Once in the game, an enemy element next to the bearer may not move."}

  - id: tree-flowers
    when: month
    pile: new-sites
    chance: 12
    if: [{side_is: behind}, {turn: 9}]
    unless: {happened: tree-flowers}
    headline: "A wonder at {region}"
    news: "The gallows has put out leaves, and then blossom. Pilgrims say that it means the low shall be raised."
    effects:
      - site: {name: "the Flowering Gallows of {region}", kind: shrine, guardians: pardoned thieves, element: horde, danger: 1, treasure: 3,
               relic: the Slipped Noose, gift: "Once in the game, an element that would be destroyed flees instead."}

  - id: drowned-town-rises
    when: month
    pile: new-sites
    chance: 12
    where: anywhere
    if: [{region_is: river}, {turn: 13}]
    unless: {happened: drowned-town-rises}
    headline: "Bells under the river"
    news: "The river has fallen at {region}, and there are steeples in it. Somebody is ringing the bells."
    effects:
      site: {name: "the Sunken Town of {region}", kind: ruin, guardians: drowned watchmen, element: spear, danger: 2, treasure: 4,
             relic: the Dry Pebble, gift: "The army crosses rivers as if they were not there."}

  # However many sites the heroes win, there are more.
  - id: something-moves-in
    when: month
    pile: new-sites
    chance: 12
    times: 1
    if: {turn: 11}
    unless: {region_is: fort}
    text:
      - "The war has left so much carrion that ogres have settled in {region}. One of them is using a famous sword as a spit."
      - "Nobody has come down from the high farms of {region} since the army took their sons. Ogres have the place now."
      - "The old mine at {region} has new tenants. They are ogres, and have found what the last miners were buried with."
    effects:
      site: {name: "the Ogres' Den of {region}", kind: lair, guardians: ogres, element: warband, danger: 2, treasure: 3,
             relic: "the Sword of {stranger}", gift: "Once in the game, the bearer rerolls a lost combat."}

  - id: map-in-the-binding
    when: month
    pile: new-sites
    chance: 12
    times: 1
    if: {turn: 7}
    text:
      - "A clerk has found a map in the binding of a tax roll. It shows a tower in {region}, where there is none except by moonlight."
      - "A tower has been seen in a lake in {region}, with nothing on the bank to cast the reflection. There is a light in it."
      - "The swallows of {region} have always flown round a certain piece of empty air. Now a mason has walked into it."
    effects:
      site: {name: "the Unseen Tower of {region}", kind: ruin, guardians: hollow knights, element: blade, danger: 2, treasure: 3,
             relic: "the Cloak of {stranger}", gift: "Deploy the bearer after all the enemy's troops."}

  # Rituals.
  - id: ritual-of-air
    when: month
    pile: rituals
    chance: 30
    wait: 4
    routine: true
    if: {army_is: near-the-enemy}
    text:
      - "{magician} has been collecting winds in a bag, and the bag will not hold much longer."
      - "The moon is right, says {magician}, and the enemy is near enough to smell. It will not be right again for a good while."
      - "{magician} asks for a black ram, a mile of cord and no questions."
    choices:
      - id: storm
        text: Loose foul weather on
        pick: region
        where: enemy
        weight: 3
        chance: 75
        told:
          - "{magician} unties the third knot, and the sky over {region} turns the colour of a bruise."
          - "{magician} whips a pond with a willow rod. In {region} the hail is as big as loaves."
          - "{magician} whistles, and all the weather of the year goes to {region} at once."
          - "{magician} pours a jug of water over the map. The roads of {region} are gone by evening."
        effects: {tempest: {days: 45, percent: 12}}
        otherwise:
          told: ["The storm knows who woke it, and stays with {army}.", "{magician} says \"east\" for \"west\", and the tents of {army} are found in the next parish."]
          effects: {delay: 20}
      - id: mist
        text: Wrap the army in mist
        price: 1
        weight: 2
        told:
          - "{magician} boils a fleece, and {army} is not seen again for some time, even by itself."
          - "{magician} breathes on a mirror. A fog gets up, and follows {army} about like a dog."
        effects: {boon: {name: Mist-cloaked, text: "Deploy two elements after the enemy has finished.", percent: 8, days: 85}}
      - {id: rest, text: Let the weather alone, default: true}

  - id: ritual-of-sight
    when: month
    pile: rituals
    chance: 30
    wait: 4
    routine: true
    text:
      - "{magician} has filled a silver basin with ink, and has strength for one question."
      - "{magician} has fasted for nine days, and is beginning to see through things."
    choices:
      - id: scry
        text: Look upon
        pick: region
        where: enemy
        weight: 2
        told:
          - "{magician} borrows the eyes of a crow over {region}, and afterwards cannot be kept from the carrion."
          - "The ink clears, and {magician} counts the camp fires round {region}."
          - "{magician} sleeps for two days, and wakes with the mud of {region} on both feet."
        effects: {reveal: 3}
      - id: foresee
        text: Look at the next battle, though something may look back
        weight: 2
        chance: 70
        told:
          - "{magician} has seen the next battle, and draws it for the captains in spilt wine."
          - "{magician} tells the captains what the enemy is going to say at his council, with the voices."
          - "{magician} reads the liver of a goose, and finds the enemy's order of battle."
        effects: {boon: {name: Foreseen, text: "The enemy deploys first, whoever defends.", percent: 10, days: 170}}
        otherwise:
          told: ["{magician} looks ahead, and something looks back. The whole of {army} hears the screaming.", "{magician} has seen the next battle, and will not say anything, but has started giving things away."]
          effects: {shake: 45}
      - {id: rest, text: Some things are better not known, default: true}

  - id: ritual-of-bones
    when: month
    pile: rituals
    chance: 30
    wait: 4
    routine: true
    if: {holds: {}}
    text:
      - "{magician} remarks that there are more soldiers under {region} than on it, and that they need no pay."
      - "{magician} has been pacing out the old graveyards of {region}, and has a proposal that is best heard in private."
    choices:
      - id: raise
        text: Raise the dead
        weight: 3
        told:
          - "{magician} calls the roll of a forgotten army, and the fields of {region} answer to their names."
          - "{magician} sows teeth by night. The people of {region} see their grandfathers march past, and do not cheer."
          - "{magician} beats a drum with no skin on it, and the churchyards of {region} fall in by companies."
        effects: [{raise: {name: The risen dead, element: horde, figures: 4}}, {stability: -3}, {counter: unquiet}, {counter: side.risen}]
      - id: clay
        text: Make a soldier of clay instead
        price: 3
        weight: 2
        told:
          - "{magician} uses up a brickfield, and writes a word under the tongue. It stands, and takes the roof with it."
          - "The potters of {region} work for a month, and {magician} for a moment. It asks for orders."
        effects: {raise: {name: Clay giant, element: behemoth}}
      - {id: rest, text: Let them lie, default: true}

  - id: ritual-after-battle
    when: defeat
    chance: 25
    wait: 6
    if: {army_has: magician}
    text:
      - "On the night after the battle, the army's magician asks {commander} whether the fallen are to be regarded as discharged."
      - "{commander} is counting the gaps in {army} when the magician comes in, with a spade."
    choices:
      - id: raise
        text: Call them back to the colours
        weight: 2
        told: ["The fallen are called back. They come in by ones and twos, and go to their old messes, where nobody will sit with them.", "{commander} nods. At the next roll call, everybody answers."]
        effects: [{gain: 3}, {shake: 45}, {counter: unquiet}, {counter: side.risen}]
      - {id: bury, text: They have done enough, default: true, told: "{commander} has them buried deep, and the living think the better of it.", effects: {experience: 1}}

  - id: dead-want-wages
    when: month
    chance: 15
    times: 1
    if: {counter: {name: side.risen, at_least: 1}}
    text:
      - "A deputation of the dead waits on {commander}. They have worked out their back pay, from the day of burial."
      - "The dead who serve with {army} have stopped, all facing one way. Each has a hand out, for the ferryman's fee."
    choices:
      - {id: pay, text: Put a coin in every mouth, price: 3, weight: 2, told: "The dead are paid. They bite the coins, and go back to work.", effects: {counter: {name: side.risen, to: 0}}}
      - {id: argue, text: Go through their figures, default: true, told: "The paymaster goes through their claim name by name, until they lose interest.", effects: {delay: 20}}
      - id: refuse
        text: Tell them that they have no use for it
        chance: 50
        helped_by: leadership
        told: "{commander} has faced mutinies before, and stares them down, though they do not blink."
        otherwise: {told: "The dead are refused. They go back underground, and take some of the living to carry their things.", effects: {lose: {figures: 2, as: missing}}}

  # What comes of robbing graves and raising the dead, whoever did it.
  - id: graves-unquiet
    when: month
    times: 1
    if: [{counter: {name: unquiet, at_least: 3}}, {turn: 7}]
    headline: The dead will not lie
    news: "Too many graves have been opened in this war. Sextons in every realm report knocking, and say that it keeps time, like marching."

  - id: margrave-wakes
    when: month
    chance: 25
    if: [{happened: graves-unquiet}, {counter: {name: unquiet, at_least: 4}}, {turn: 10}]
    unless: [{side_is: behind}, {happened: margrave-wakes}, {region_is: fort}]
    headline: The Unburied Margrave returns
    news: "He held all these lands before there were names for them. He has raised a black tower in {region} in one night, and sent to every ruler for his rents."
    effects:
      - site: {name: the Margrave's Tower, kind: lair, guardians: bone knights, element: knight, danger: 5, treasure: 8,
               relic: the Margrave's Iron Crown, gift: "Lost hordes return for nothing, and the general fights at +1."}
      - counter: {name: region.margrave, to: 1}
      - then: {event: margrave-rides, days: 25}

  - id: margrave-at-home
    when: quest
    if: [{site_is: lair}, {counter: region.margrave}]
    text:
      - "The doors of {site} open by themselves. The Margrave looks up from a rent roll as long as a road, and asks what {hero} has brought."
      - "{hero} climbs {site} between ranks of {guardians}, who do not stir. At the top the Margrave is casting his accounts."
    choices:
      - id: fight
        text: Cold steel
        weight: 3
        chance: 65
        helped_by: prowess
        told: "He cannot be killed, having been. But {hero} strikes the crown off, and it was all that held him together."
        effects: [{quest: achieved}, {counter: {name: region.margrave, to: 0}}, {then: margrave-laid}]
        otherwise:
          told: "The blade goes through him, and rusts. He writes a new name on the roll."
          effects: [{quest: fatal}, {counter: side.fallen}, {then: margrave-recruits}]
      - id: bury
        text: A spade, and the burial service
        default: true
        weight: 2
        chance: 40
        helped_by: prowess
        told: "Nobody had ever offered. He stands bareheaded through the service, and lies down at the proper place."
        effects: [{quest: achieved}, {counter: {name: region.margrave, to: 0}}, {then: margrave-laid}]
        otherwise:
          told: "{hero} has his name wrong, and leaves by a window. The {guardians} ride out to distrain upon {region}."
          effects: {monsters: {points: 18, days: 190}}

  - id: margrave-rides
    when: follows
    where: own
    if: {site_is: lair}
    text: "The rents have not been paid. The Margrave's summons goes to every dark place, and the {guardians} of {site} obey it."
    effects: [{monsters: {points: 18, days: 190}}, {counter: {name: region.ravaged, to: 1}}]

  # New heroes and magicians.
  - id: hero-from-the-ranks
    when: month
    pile: champions
    chance: 35
    wait: 3
    unless: {side_has: hero}
    text:
      - "A scullion of {army} has pulled a cart out of a ford, with the horses. The name is {stranger}, and {commander} has found it a sword."
      - "{stranger} has held a bridge against {army} for two days, over a point of manners, and is now persuaded to join it."
      - "One {stranger}, who was reared by otters and is heir to something, offers {commander} a year's service."
      - "A knight in rusty mail has unhorsed every captain of {army} before breakfast. The shield is blank, but the name is {stranger}."
    effects: {hero: {calling: hero, leadership: 6}}

  - id: hero-avenger
    when: month
    pile: champions
    chance: 35
    if: {counter: side.fallen}
    text:
      - "{stranger} held the horses on that last quest, and has walked back to {army} with the dead hero's sword, and will not give it up."
      - "The dead hero had a child, of whom nobody knew. {stranger} has come to {army}, with the same chin."
      - "The lament for the lost hero has brought {stranger} down from the hills to {army}, meaning to deserve a better one."
    effects: [{hero: {calling: hero, leadership: 7}}, {counter: {name: side.fallen, to: 0}}]

  - id: magician-for-hire
    when: month
    pile: champions
    chance: 35
    wait: 5
    unless: {side_has: magician}
    text:
      - "{stranger} walks into the tent of {commander} without using the door, and understands that there is a vacancy for a magician with {army}."
      - "The villagers are about to burn one {stranger}, who has put the fire out three times by looking at it. They would sell to {army}."
    choices:
      - {id: hire, text: Pay what is asked, price: 2, weight: 4, told: "{stranger} is entered on the strength of {army}, as a clerk.", effects: {hero: {calling: magician, leadership: 6}}}
      - id: promise
        text: Promise the first thing that meets you at home
        weight: 2
        told: "{stranger} is promised whatever first meets the messenger at home, and agrees with worrying speed."
        effects: [{hero: {calling: magician, leadership: 6}}, {then: {event: promise-falls-due, days: 260}}]
      - {id: refuse, text: Do without, default: true, told: "There is no place for {stranger}, who bows, and leaves as a flock of starlings."}

  - id: promise-falls-due
    when: follows
    text:
      - "The magician's fee has fallen due. The first thing to meet the messenger at home was the treasurer, carrying the treasury."
      - "The first thing to come out of the gate at home was the wagon with the army's pay. The magician has been very civil about it."
    effects: {treasury: -4}

  # Bargains, curses and marvels. A side meets one at a time.
  - id: grey-pedlar
    when: month
    pile: marvels
    chance: 20
    times: 1
    if: {treasury: {at_most: 6}}
    text:
      - "A pedlar in grey, whose feet do not quite reach the road, offers a chest of gold. He will call in a year for something that you will hardly miss."
      - "There is a small grey man in the strongroom, which was locked. He would like to fill it, and will name his price next year."
    choices:
      - id: take
        text: Take the gold
        weight: 2
        told: "The grey man's gold is taken. It is good, and rather warm."
        effects: [{treasury: 6}, {then: {event: pedlar-returns, days: 360}}]
      - {id: refuse, text: Show him cold iron, default: true, told: "He is shown a horseshoe, and says that he will try next door."}

  - id: pedlar-returns
    when: follows
    text:
      - "The grey pedlar has come for his price, a year to the day. It is the luck of {commander}."
      - "The year is up, and the grey man is sitting on the bed of {commander}. He has decided on the general's nerve."
    choices:
      - {id: give, text: A bargain is a bargain, default: true, weight: 2, told: "{commander} keeps the bargain. What was promised goes into a very small box.", effects: {leadership: -2}}
      - {id: repay, text: Give him back his gold with interest, price: 7, weight: 2, told: "The gold is paid back with interest. Nobody has ever done that before, and he is quite put out."}
      - id: dice
        text: Dice with him for double or quits
        chance: 45
        told: "{commander} throws a seven with one die, and the pedlar knows when he has met a colleague."
        otherwise: {told: "{commander} dices with him for it, but they are his dice. He takes some soldiers to carry the box.", effects: [{leadership: -2}, {lose: {figures: 2, as: missing}}]}

  - id: egg-for-sale
    when: month
    pile: marvels
    chance: 20
    times: 1
    if: {region_is: home}
    text:
      - "A charcoal-burner of {region} has an egg for sale. It is the size of a barrel, and has set fire to his cart."
      - "The bakers of {region} have been using a large warm stone to prove their dough. It has begun to tap."
    choices:
      - {id: buy, text: Buy it and keep it warm, price: 2, weight: 4, told: "The egg is bedded in a lime kiln at {region}.", effects: {then: {event: egg-hatches, days: 85}}}
      - {id: smash, text: Have it broken up for the apothecaries, default: true, told: "The egg is broken up and sold to the apothecaries. Far off, something howls all night.", effects: {treasury: 1}}

  - id: egg-hatches
    when: follows
    if: {holds: {}}
    text:
      - "The egg at {region} has hatched. It eats an ox a day, and has started looking at the oxherd."
      - "What came out of the egg at {region} is now as long as a barn, and was until lately kept in one."
    choices:
      - {id: feed, text: Let it eat the country bare, weight: 3, told: "{region} goes without meat, and the creature learns to come when it is called.", effects: [{stability: -3}, {then: {event: dragon-grown, days: 85}}]}
      - {id: pay, text: Buy its oxen honestly, price: 3, weight: 3, told: "Its oxen are paid for, and the graziers of {region} drink its health.", effects: {then: {event: dragon-grown, days: 85}}}
      - id: loose
        text: Turn it out to fend for itself
        default: true
        told: "It is turned out, and looks back twice. Before long it has found a cave, and a mate."
        effects:
          site: {name: "the Foundling's Cave at {region}", kind: lair, guardians: young drakes, element: flyer, danger: 2, treasure: 3,
                 relic: the Shell Helm, gift: "Dragons will not attack the bearer."}

  - id: dragon-grown
    when: follows
    where: own
    if: {holds: {}}
    text:
      - "The hatchling of {region} has flown, and come back, and will carry a rider. It answers to Dumpling."
      - "The dragon of {region} is grown. It believes itself to be a soldier, and nobody cares to correct it."
    effects: {raise: {name: Hand-reared dragon, element: dragon}}

  - id: sleepers-wake
    when: month
    chance: 20
    times: 1
    if: [{side_is: behind}, {turn: 8}, {holds: {}}]
    text:
      - "A hill in {region} has opened, and the knights who were to sleep until their country's need ride out to {army}. They ask why nobody called them sooner."
      - "A drummer of {army} blows a horn that he found in a cave. Sixty riders in antique mail come yawning out of the rocks of {region}."
      - "The stone warriors on the tombs of {region} have got up, and reported to {commander}. Things must be as bad as they look."
      - "The old wives of {region} always said that the lake would give back its riders in the worst year. They come dripping into the camp of {army}."
    effects: {raise: {name: The Sleepers, element: knight, figures: 3}}

  - id: giant-for-hire
    when: month
    pile: marvels
    chance: 20
    times: 1
    text:
      - "A giant has been following {army} for a week, trying to keep behind trees. He would like to be a soldier."
      - "A giantess sits down across the road in front of {army}. She has quarrelled with her family, and wants to hit somebody."
    choices:
      - {id: hire, text: Find the rations, price: 3, weight: 3, told: "The giant is sworn in, with a brewing copper for a helmet.", effects: {raise: {name: Hired giant, element: behemoth}}}
      - {id: dig, text: Ask for one day's digging, default: true, told: "The giant is given a spade for a day, and the camp has a ditch that will be on maps.", effects: {fortifications: 2}}

  - id: fairy-road
    when: month
    pile: marvels
    chance: 20
    times: 1
    if: {army_is: marching}
    text:
      - "The scouts of {army} have found a green road that is on no map. There is music at the far end, and a smell of dinner."
      - "A door stands open in a hillside by the line of march. A very small person invites the whole of {army} to a wedding."
    choices:
      - id: enter
        text: Accept the invitation
        weight: 2
        chance: 60
        helped_by: leadership
        told: "{commander} dances once, thanks nobody and eats no fruit. The army comes out the same evening, with presents."
        effects: [{heal: 100}, {boon: {name: Elf-shot, text: "Once in the game, one element shoots at +2.", percent: 8, days: 260}}]
        otherwise: {told: "{commander} accepts. It is a delightful evening, and lasts two months.", effects: {delay: 60}}
      - {id: pass, text: Turn your coats and march on, default: true, told: "The men march past with wax in their ears. Some are in tears."}

  - id: wolf-sickness
    when: month
    pile: marvels
    chance: 20
    times: 1
    text:
      - "At each full moon {army} is short of a few sheep, and one company is too tired to drill."
      - "Something bit a sentry of {army} last month. Now forty men have eyebrows that meet, and the horses will not go near them."
    choices:
      - {id: cure, text: Dose them with silver, price: 1, weight: 2, told: "The company is dosed with the general's spoons, melted down. It works on nearly all."}
      - id: enlist
        text: Give them a banner of their own
        weight: 2
        chance: 65
        helped_by: leadership
        told: "The sufferers are given a banner of their own, and prove very good at night marches."
        effects: [{lose: {figures: 1, as: departed}}, {raise: {name: The Moon Company, element: beast, figures: 2}}]
        otherwise: {told: "The sufferers are given a banner of their own. They eat it, and the ensign, and make for the hills.", effects: {lose: {figures: 2, as: departed}}}
      - {id: chain, text: Chain them up three nights a month, default: true, told: "The sufferers are chained up three nights a month, and the army marches by the almanac.", effects: {delay: 10}}

  - id: river-asks-toll
    when: month
    pile: marvels
    chance: 20
    times: 1
    if: [{region_is: river}, {figures: 4}]
    text:
      - "The river at {region} stands up in its bed, and tells {commander} that it has not been given anything since the old king's time."
      - "An old woman with weed in her hair stops {army} at the ford of {region}. She says that she is the river, and that they have been washing in her."
    choices:
      - id: gift
        text: Throw in the general's plate
        price: 2
        weight: 2
        told: "The general's plate is thrown in. The river is charmed, and promises to speak to its relations."
        effects: {boon: {name: Friend of rivers, text: "The army crosses any river as if at a ford.", percent: 6, days: 360}}
      - {id: round, text: Apologise and go round by the source, default: true, told: "{commander} apologises, and takes the army round by the source.", effects: {delay: 15}}
      - id: flog
        text: Have the river flogged
        chance: 50
        helped_by: leadership
        told: "{commander} has the river flogged, and it lies down again. The men will follow anywhere after this."
        effects: {leadership: 1}
        otherwise: {told: "{commander} has the river flogged. It waits until the rearguard is half way over.", effects: {lose: 2}}

  - id: washer-at-the-ford
    when: month
    pile: marvels
    chance: 20
    times: 1
    if: {army_is: near-the-enemy}
    text:
      - "A woman is washing a bloody shirt in the stream below the camp of {army}. It has the badge of {commander}."
      - "Three crones stop the horse of {commander}, measure the rider with a piece of string, and go away to sew something."
    choices:
      - {id: heed, text: Keep out of battle until the moon has changed, default: true, told: "{commander} finds that the horses need resting.", effects: {shake: 30}}
      - id: defy
        text: Order a clean shirt
        weight: 2
        chance: 60
        helped_by: leadership
        told: "{commander} laughs, and the story goes round the fires. An army will do much for a doomed general."
        effects: {boon: {name: Fey, text: "The general fights at +1, and may not break off.", percent: 10, days: 170}}
        otherwise:
          told: "{commander} laughs, but not well."
          effects: {boon: {name: Doomed, text: "The general's element fights at −1.", percent: -8, days: 170}}

  - id: changeling-general
    when: month
    pile: marvels
    chance: 20
    times: 1
    if: {leadership: {at_most: 5}}
    text:
      - "{commander} has been much abler since getting lost in the wood, and no longer casts a reflection. The staff would like a ruling."
      - "There are two of {commander} this morning. The one with the pointed ears has already put the baggage train in order."
    choices:
      - id: keep
        text: Keep the better general
        weight: 2
        told: "Nothing is said. A saucer of milk is added to the headquarters' accounts."
        effects: [{leadership: 2}, {then: {event: changeling-called-home, days: 260}}]
      - {id: fetch, text: Get the real one back, default: true, told: "Beer is brewed in an eggshell, the creature exclaims at it, and {commander} is found in a hollow tree."}

  - id: changeling-called-home
    when: follows
    text:
      - "Horns blow in the wood, and the changeling who led {army} goes up the chimney, with the pay chest and the plans."
      - "The changeling's people have sent for it. In its place {army} finds a log, wearing the general's hat."
    effects: [{leadership: -2}, {treasury: -2}, {delay: 20}]

  - id: sword-that-talks
    when: month
    pile: marvels
    chance: 20
    times: 1
    text:
      - "{hero} has won a black sword at dice, from a man who seemed glad to lose. It hums when it is near a neck."
      - "A hand has come up out of a horse pond, and given {hero} a sword. The sword says that it is thirsty."
    choices:
      - id: keep
        text: Keep it
        weight: 2
        told: "{hero} keeps the sword, and takes to sitting apart and talking in two voices."
        effects:
          - boon: {name: The Thirsty Sword, text: "+1 in combat, and the bearer must always pursue.", percent: 8, for: leader}
          - then: {event: sword-drinks, days: 170, chance: 70}
      - {id: drown, text: Drop it down a well, default: true, told: "{hero} drops the sword down a well, where it can be heard complaining for some days."}

  - id: sword-drinks
    when: follows
    text:
      - "The Thirsty Sword has gone too long without a battle. {hero} wakes in the lines of {army}, and is not told at once how many."
      - "There was a quarrel over a blanket, and the Thirsty Sword settled it. {hero} digs the graves alone."
    effects: {lose: 2}

  - id: hero-sulks
    when: month
    pile: marvels
    chance: 20
    times: 1
    text:
      - "{commander} has been served before {hero} at dinner, and given the better end of the boar. {hero} has retired to a tent."
      - "The new song about {army} gives eleven verses to {commander}, and rhymes {hero} with something rude. One of them must be soothed."
    choices:
      - {id: gifts, text: Send gifts, price: 2, weight: 2, told: "{hero} is brought round with seven cauldrons and a horse.", effects: {boon: {name: Something to prove, text: "The first combat of a hero or magician is at +1.", percent: 6, days: 170}}}
      - id: bout
        text: Let them settle it with staves
        weight: 2
        chance: 55
        helped_by: leadership
        told: "They settle it with staves. Both end in the horse trough, and are inseparable afterwards."
        effects: {leadership: 1}
        otherwise: {told: "They settle it with staves, and {commander} is carried off on a hurdle in front of everybody.", effects: {leadership: -1}}
      - {id: ignore, text: Let the sulk run its course, default: true, told: "{hero} plays the harp, badly, for weeks.", effects: {boon: {name: A champion sulks, text: "Heroes and magicians may not move in the first two bounds.", percent: -4, days: 85}}}

  - id: apprentice
    when: month
    pile: marvels
    chance: 20
    wait: 8
    text:
      - "The apprentice of {magician} has tried the spell for mending boots. {army} now has eleven thousand boots, all left, and they are still coming."
      - "{magician} has sneezed in the middle of a word. The mules of {army} can talk, and have elected a committee."
      - "Somebody has opened the third jar in the wagon of {magician}. It has been the same morning in the camp of {army} for some time."
    effects: {delay: 12}

  - id: hill-smiths
    when: month
    pile: marvels
    chance: 20
    times: 1
    if: [{region_is: hills}, {figures: 4}]
    text:
      - "Hammers are heard under {region}. A horse that was left by a certain stone with a penny has been found shod, and the smiths would take a larger order."
      - "Short, wide persons have come up through the floor of the armoury of {army}, and are laughing at the swords."
    choices:
      - {id: order, text: Arm the front rank, price: 3, weight: 3, told: "The blades come up a shaft in bundles, and cut the string.", effects: {boon: {name: Hill-forged steel, text: "Once in the game, turn a drawn combat into a win.", percent: 7}}}
      - id: cheat
        text: Order them, and pay in gilded lead
        chance: 45
        told: "The smiths are paid in gilded lead. They are great judges of steel, and it seems of nothing else."
        effects: {boon: {name: Hill-forged steel, text: "Once in the game, turn a drawn combat into a win.", percent: 7}}
        otherwise: {told: "The smiths are paid in gilded lead, and say nothing. That night the camp goes down forty feet.", effects: [{lose: 1}, {delay: 30}]}
      - {id: decline, text: Make do, default: true, told: "No order is placed, and the hammering moves off towards the enemy's country."}

  - id: unicorn
    when: month
    pile: marvels
    chance: 20
    times: 1
    if: {region_is: home}
    text:
      - "A unicorn has been seen drinking at {region}, and the water has been sweet ever since. Its horn would pay a regiment."
      - "A bird of fire has nested on a barn in {region}, and the harvest has doubled. A dealer has named a figure for the feathers."
    choices:
      - {id: spare, text: Put it under your protection, default: true, weight: 2, told: "It is put under the realm's protection, and on every inn sign in {region}.", effects: {stability: 2}}
      - {id: hunt, text: Send for the huntsmen, weight: 2, told: "The huntsmen come, and it does not even try to get away. {region} will not forget this.", effects: [{treasury: 4}, {stability: -4}]}

  - id: pride-of-kings
    when: month
    chance: 12
    times: 1
    if: {turn: 9}
    unless: {side_is: behind}
    text:
      - "{commander} has said at dinner that not even the gods could stop {army} now. There was a short silence, and some thunder."
      - "The heralds of {army} have taken to calling {commander} the Invincible. An old man with one sandal has come to ask if that is so."
    choices:
      - {id: atone, text: Sacrifice a hundred oxen, price: 4, weight: 1, told: "A hundred oxen are sacrificed, and the smoke goes straight up."}
      - {id: barefoot, text: Walk barefoot to the nearest altar, default: true, weight: 2, told: "{commander} walks barefoot to a distant altar, and {army} waits.", effects: {delay: 60}}
      - id: repeat
        text: Say it again, louder
        weight: 2
        chance: 35
        told: "{commander} says it again, louder, and nothing happens. The army is enormously impressed."
        effects: {leadership: 1}
        otherwise:
          told: "{commander} says it again, louder. The lightning takes the standard, the tent and the best company."
          effects: [{lose: 2}, {boon: {name: Out of favour, text: "Reroll your first 6 for command.", percent: -10, days: 260}}]

  - id: god-takes-pity
    when: defeat
    chance: 25
    times: 1
    if: [{side_is: behind}, {turn: 6}]
    text:
      - "In the retreat from {region}, {commander} gives the last horse to a lame old woman. She gets up on it, and is eleven feet tall."
      - "A stranger shares the fire of {army} after the rout at {region}, and in the morning the pot is still full and the wounds are closed."
      - "The survivors of {region} shelter in a ruined chapel, and sweep it. Its small god has not had a congregation for centuries, and comes along."
    effects: [{heal: 100}, {boon: {name: A god's favour, text: "Twice in the game, reroll any die of your own.", percent: 15, days: 270}}]

  - id: sealed-cellar
    when: capture
    chance: 6
    times: 1
    if: [{region_is: town}, {figures: 1}]
    text:
      - "In the deepest cellar of {region}, {commander} finds a bottle with nine seals. A small voice inside offers a wish."
      - "The keys of {region} include one that the mayor begs {commander} not to use. Something behind that door is offering a reward."
    choices:
      - id: open
        text: Let it out
        weight: 2
        chance: 55
        told: "{commander} lets it out. It is as good as its word, and considerably larger."
        effects: {raise: {name: A grateful spirit, element: flyer, figures: 2}}
        otherwise: {told: "{commander} lets it out. It says that the offer has lapsed, and takes the roofs off {region}.", effects: [{stability: -2}, {lose: 1}]}
      - {id: seal, text: Add another seal, default: true, told: "{commander} adds another seal, and {region} thinks that it might have had a worse conqueror.", effects: {stability: 1}}

  # Omens, which all the world sees.
  - id: comet
    when: month
    pile: omens
    chance: 25
    times: 1
    if: {turn: 6}
    headline: A sword in the sky
    news: "A comet like a drawn sword hangs over the world. The astrologers agree that it means the fall of the mighty, and each is sure that his own employer is not meant."
    effects: [{then: comet-dreaded}, {then: comet-hailed}]
  - id: comet-dreaded
    when: follows
    unless: {side_is: behind}
    text:
      - "The comet points at the camp of {army}, wherever the camp is moved."
      - "The men of {army} have been winning, and can work out for themselves whom the comet is for."
      - "{commander} has forbidden {army} to look up."
    effects: {boon: {name: Under the comet, text: "The army breaks at 1 AP less than usual.", percent: -8, days: 170}}
  - id: comet-hailed
    when: follows
    if: {side_is: behind}
    text:
      - "Nobody could call {army} mighty. The men drink to the comet every night."
      - "{commander} has the comet sewn on the banners of {army}."
      - "In {army} they are sharpening their swords by the light of the comet, and whistling."
    effects: {boon: {name: The comet's own, text: "The army breaks at 1 AP more than usual.", percent: 8, days: 170}}

  - id: eclipse
    when: month
    pile: omens
    chance: 25
    times: 1
    if: {turn: 4}
    headline: Noon is put out
    news: "Something has swallowed the sun, and kept it down for an hour. Every magician in the world was seen to be taking notes."
    effects: {then: eclipse-harvest}
  - id: eclipse-harvest
    when: follows
    text:
      - "{magician} has saved some of the darkness in a jar."
      - "{magician} got a whole year's work done in the dark hour, and looks ten years older."
      - "{magician} knows what swallowed the sun, and has been promised a favour for not telling."
      - "The shadow of {magician} came back from the eclipse with some useful news."
    effects: {boon: {name: Bottled night, text: "One spell in the game is cast at +2.", percent: 5, days: 170}}

  - id: wolf-winter
    when: month
    pile: omens
    chance: 25
    times: 1
    if: {season: winter}
    headline: The wolf winter
    news: "Words freeze as they are spoken, and will not be heard until the thaw. The wolves have come into the towns, and ask to sit by the fire."
    effects: {then: wolf-winter-bites}
  - id: wolf-winter-bites
    when: follows
    unless: {army_is: at-home}
    text:
      - "Far from home, {army} burns its wagons, and then its spear shafts."
      - "A tall white woman walks down the picket line of {army}, and kisses each sentry."
      - "The orders of {commander} freeze in the air, and {army} has to thaw them in a pan."
    effects: [{lose: {figures: 1, as: wounded}}, {delay: 25}]

  - id: two-harvests
    when: month
    pile: omens
    chance: 25
    times: 1
    if: {season: autumn}
    headline: The Corn Mother walks
    news: "A barefoot woman as tall as a steeple has walked from one sea to the other, minding the hedges. Behind her the stubble is in ear again."
    effects: {then: second-harvest}
  - id: second-harvest
    when: follows
    if: {region_is: home}
    text:
      - "In {region} they have run out of barns, and are filling the temple."
      - "One of her footprints in {region} has yielded ninety sacks."
      - "She stopped at {region} to shake out her apron."
      - "The millers of {region} have paid their taxes without being asked."
    effects: [{treasury: 2}, {stability: 1}]

  - id: statues-turn
    when: month
    pile: omens
    chance: 25
    times: 1
    if: {turn: 12}
    headline: The statues turn their backs
    news: "In one night, every statue of every king has turned to face the wall. It is thought that they have seen how the war ends."
