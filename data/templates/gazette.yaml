# All the gazette's wording. A story's slots are:
#   {side}, {other}                      who won, took, raided, besieged or made terms; and against or with whom
#   {attacker}, {defender}, {incident}   of a battle; the last only in a tour
#   {place}, {day}                       where and when
#   {country}, {river}, {city}           from the map
#   {fort}, {port}, {prize}              the place's name, if it has a fort, has a port, or is a public objective
#   {besieger}, {days}                   of a siege
#   {count}, {nth}, {text}               as the phrases below use them
#
# Each key has a list of phrases, which are used in rotation. A phrase with a {slot} that the event cannot fill is passed
# over, so {fort} and {river} are safe anywhere. {Slot} gives a capital. A subject's keys are SUBJECT for the report,
# and SUBJECT-headline, -deck (under the headline), -comment (when it leads) and -brief (among the despatches).
#
# A side's name may be singular or plural, so no verb here has to agree with one. Nothing here may state as fact what
# the paper cannot know: numbers, losses, commanders, or where an army is going.

print: {columns: 3, masthead: 46, imprint: 9, banner: 22, banner_heading: 14, headline: 11.5, heading: 10.5, body: 10.5}
most_stories: 5           # with headlines of their own; further news goes among the despatches

numbers: ["no", one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
          sixteen, seventeen, eighteen, nineteen, twenty]
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth]
weekdays: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]

# The manner of the later nineteenth century. The earlier ages, at the end, replace some of it.
phrases:
  masthead: ["The {name} Gazette"]
  imprint-number: ["No. {number}"]
  imprint-date: ["{weekday}, {date}"]
  imprint-price: [Price One Penny]
  byline:
    - (By telegraph, from our Special Correspondent.)
    - (From our own Correspondent.)
    - (By runner to the nearest wire.)
    - (From a Correspondent at the front.)
    - (By telegraph. Delayed in transmission.)
  day-this-month: ["the {nth} inst."]
  day-last-month: ["the {nth} ult."]
  day: ["the {nth} of {month}"]
  despatch: ["{place}.— {text}"]
  despatches-headline: [Latest despatches, From the seat of war, Further intelligence, Telegrams in brief]

  # The country, to follow "in".
  country-desert: [a waste of sand and stone, a waterless and glaring desert, a wilderness of gravel and thorn]
  country-swamp: [a wilderness of reeds and standing water, low and feverish marshland]
  country-mountains: [a tangle of crags and defiles, wild and precipitous country]
  country-forest: [thick and almost trackless forest, dense woodland]
  country-hills: [broken and hilly country, a country of ridges and ravines, rolling upland]
  country-woods: [close and wooded country, a country of thickets and clearings]
  country-plain: [flat and open country, a wide and level plain]
  about-the-place:
    - "{place}, as a glance at the map will show, lies in {country}."
    - "Travellers describe {place} as lying in {country}, and few have cared to go twice."
    - "{place} stands upon {river}, and whoever holds it has a hand upon the traffic of that stream."
    - "{fort} is a place of some strength, and has always been reckoned the key of its district."
    - "{city} is the principal town of those parts, and in quieter times has a considerable trade."
    - "{port} has a harbour, which is more than can be said for most places in the news."
    - "{place} is a name which few of our readers could have found upon the map a year ago."
    - "The approach to {place} is through {country}, and nobody but a map-maker would speak of a road."
  about-the-prize:
    - "It is no secret that {prize} is among the chief objects of the war."
    - "Few places upon the map have been more anxiously watched than {prize}."
    - "The importance of {prize} can hardly be overstated, though several of our contemporaries have made the attempt."
    - "Whoever holds {prize} at the last will have much to show for the campaign."

  # The first issue and the last.
  outbreak-headline: [The campaign opens, A state of war, The appeal to arms]
  outbreak-deck: ["{sides} in the field"]
  outbreak:
    - "The issue now rests with {sides}. This journal has made arrangements, at great expense, to lay before its readers
       all that may be known of the operations, and nothing that could be of service to an enemy."
  aims-headline: [What is at stake]
  aims: ["The declared objects of {side} are these. {text}"]
  war-won-headline: [The war is over, End of the campaign]
  war-won-deck: ["The honours rest with {side}"]
  war-won: ["We have the honour to announce that the contest is at an end, and has gone in favour of {side}. The official
             notice runs thus: {text}"]
  war-drawn-headline: [The war is over]
  war-drawn-deck: [Neither side the master]
  war-drawn: ["The contest is at an end, and nobody can be said to have won it. The official notice runs thus: {text}"]
  war-over-comment:
    - It will be for the historian to apportion the praise and the blame. We understand that several of the officers
      concerned have already approached their publishers.

  # A battle: how it began, and then how it ended. {side} won, and {other} lost.
  opening:
    - "An engagement was fought at {place} on {day}, when {attacker} advanced against {defender}."
    - "On {day} {attacker} came up with {defender} at {place}, in {country}, and at once gave battle."
    - "News has been received of a battle at {place}, where {attacker} fell upon {defender} on {day}."
    - "The long-expected collision took place on {day} at {place}, {attacker} being the assailants and {defender} standing
       on the defensive."
    - "Heavy fighting is reported from {place}, on {river}, where on {day} {attacker} moved to the attack of {defender}."
    - "Within sight of the walls of {fort}, {attacker} on {day} brought {defender} to action."
  opening-assault:
    - "Weary of waiting before {place}, {attacker} on {day} delivered an assault upon {defender}."
    - "The siege of {place} came to a crisis on {day}, when {attacker} went forward against {defender}."
  opening-siege:
    - "There has been fighting in the lines before {place}, where on {day} {attacker} attacked {defender}."
    - "On {day} {attacker} fell upon {defender} under the walls of beleaguered {place}."
  # By the name of a situation.
  opening-ambush:
    - "An ambush was sprung at {place} on {day}, and {attacker} and {defender} were at close quarters in a moment."
    - "On {day} the road through {place} was the scene of an ambuscade, which set {attacker} and {defender} by the ears."
  opening-meeting-engagement:
    - "Columns of {attacker} and of {defender} ran into one another on {day} at {place}, both being upon the march."
    - "At {place} on {day} the advanced guards of {attacker} and {defender} met, and each sent back for the rest."
  opening-attack-on-a-camp:
    - "The camp of {defender} at {place} was attacked on {day} by {attacker}."
    - "On {day} {attacker} came down upon {defender}, who had halted in the open at {place}."
  opening-river-crossing: ["On {day} {attacker} attempted the passage of the river at {place}, in the face of {defender}."]
  opening-breakthrough:
    - "A column of {attacker}, finding the road at {place} barred by {defender}, tried on {day} to force it."
  opening-rearguard:
    - "On {day} {attacker} came up with a small body of {defender} at {place}, which turned to dispute the road."
    - "A rearguard of {defender} was overtaken on {day} at {place} by far greater numbers of {attacker}."
  opening-last-stand: ["On {day} a small body of {defender} was surrounded at {place} by {attacker}, and stood at bay."]
  opening-raid: ["On {day} a party of {attacker} made a dash at the stores and cattle of {defender}, at {place}."]
  opening-incident: ["{incident} is the heading of a report from {place}, where {attacker} attacked {defender} on {day}."]
  opening-raid-on-a-farm:
    - "On {day} a party of {attacker} came down upon a farm at {place}, with an eye to the stock and the standing crops,
       and found a detachment of {defender} in the way."
    - "A farm at {place} was attacked on {day} by raiders of {attacker}, and it fell to {defender} to protect it."
    - "The farmers of {place} were roused on {day} by the cry that {attacker} had come, and looked to {defender} for help."
  opening-ambushed-patrol:
    - "A patrol of {defender}, going its rounds near {place} on {day}, was fired upon from cover by {attacker}."
    - "On {day} {attacker} lay in wait near {place}, in {country}, for a patrol of {defender}."
  opening-convoy:
    - "A convoy under the escort of {defender} was beset by {attacker} on {day}, on the road through {place}."
    - "The wagons of {defender} had got as far as {place} on {day}, when {attacker} appeared on both sides of the road."
  opening-search-of-a-village:
    - "On {day} a party of {attacker} marched to search a village at {place}, and found {defender} at home."
    - "A search for arms at {place}, undertaken by {attacker} on {day}, was resisted from the houses by {defender}."
    - "A village at {place} was surrounded on {day} by {attacker}, and the summons was answered by {defender} with a volley."
  opening-attack-on-the-fort:
    - "On {day} {attacker} came in force against {place} itself, and every man of {defender} was called to the walls."
    - "The alarm was sounded at {place} on {day}, when {attacker} made an attempt upon the post held by {defender}."
  opening-rising:
    - "The standard of revolt having been raised at {place} by {defender}, a column of {attacker} marched on {day} to put it down."
    - "On {day} {attacker} moved against a gathering of {defender}, who had risen in arms at {place}."
  fought-over-again:
    - "It is the {nth} action to be fought on that ground."
    - "The people of {place} have now seen fighting for the {nth} time, and are said to be heartily tired of it."
    - "This is the {nth} time that {place} has figured in the list of engagements."
  run-of-victories:
    - "That makes {count} successes in a row for {side}."
    - "It is the {nth} victory running to be credited to {side}."
    - "Fortune has now favoured {side} {count} times together, and is not known for her constancy."
  turn-of-fortune:
    - "After the late reverses, the news will be doubly welcome to the friends of {side}."
    - "A run of ill fortune for {side} is thus broken at last."

  victory-headline: ["Battle of {place}", "Victory at {place}", "Sharp fighting at {place}", "The action at {place}"]
  victory-deck: ["Success of {side}", "{other} worsted", "The attack carried through by {side}"]
  victory:
    - "The attack was pressed home, and by evening the advantage lay plainly with {side}."
    - "After a stubborn contest {other} had the worst of it, and the day went to {side}."
    - "The issue hung for some time in doubt, but {side} would not be denied."
    - "All accounts agree that {other} fought well, and that {side} fought better."
  victory-comment:
    - "It is a real success for {side}, though it would be rash to suppose that we have heard the last of {other}."
    - "One victory does not make a campaign, and much will depend upon the use which is made of this one."
    - "Military opinion, which last month foretold the contrary, now holds that the result was never in doubt."
  repulse-headline: ["Attack repulsed at {place}", "The stand at {place}", "Battle of {place}", "A repulse at {place}"]
  repulse-deck: ["Stout defence by {side}", "{other} beaten off", "The attempt of {other} fails"]
  repulse:
    - "The attack was met with great steadiness, and the day ended in favour of {side}."
    - "Again and again {other} came on, but to no purpose, and the honours remain with {side}."
    - "The attempt miscarried, and {side} had decidedly the better of the encounter."
  repulse-comment:
    - "It will be asked on what information {other} ventured the attack, and we doubt that the answer will satisfy."
    - "A good defence does not end a war, but {side} may fairly be content with the day's work."
  rout-headline: ["Great battle at {place}", "A signal victory at {place}", "Disaster to {other} at {place}"]
  rout-deck: ["Triumph of {side}", "Complete success of {side}"]
  rout:
    - "The result admits of no dispute. It is a crushing victory for {side}, and for {other} nothing short of a calamity."
    - "Before the day was out {other} had been utterly overthrown, and {side} had gained such a victory as is seldom
       seen twice in one war."
    - "We do not remember a more complete reverse than that which {side} then inflicted upon {other}."
  rout-comment:
    - "Among the friends of {other} the news has been received with consternation, and an inquiry is loudly demanded."
    - "The effect upon the country must be immense. Those who were wavering will now discover that they have always
       admired {side}."
  skirmish-headline: ["{incident} at {place}", "Skirmish at {place}", "The affair at {place}", "Shots at {place}"]
  skirmish-deck: ["The advantage with {side}", "{other} foiled", "Smart work by {side}"]
  skirmish:
    - "A brisk exchange followed, in which {side} had the better of it."
    - "The affair was short and sharp, and ended to the advantage of {side}."
    - "After an hour of scrambling and firing, {other} had little to show for it, and the credit goes to {side}."
    - "Both parties claim the success, but impartial witnesses give it to {side}."
  skirmish-comment:
    - "Such affairs make no great figure at home, but it is by them that a district is kept or lost."
    - "The villagers, who have to live with both parties, are drawing their own conclusions."
    - "Nobody who knows the country supposes that {other} will let the matter rest."
    - "The story has lost nothing on its way round the district, where the numbers engaged have already been trebled."
  skirmish-rout-headline: ["Severe fighting at {place}", "{incident} at {place}", "A hot day at {place}"]
  skirmish-rout-deck: ["Complete success of {side}", "A hard lesson for {other}", "{other} roughly handled"]
  skirmish-rout:
    - "It ended in the complete discomfiture of {other}, and {side} could hardly have wished it better."
    - "What followed was all on one side, and {other} will not soon forget it."
    - "Everything went right for {side}, and for {other} everything went wrong."
  skirmish-rout-comment:
    - "The name of {side} stands higher in the district than it has for many a day."
    - "There will be hard questions in the councils of {other}, and there ought to be."
  check-headline: ["A check at {place}", "Hard fighting at {place}", "Grave news from {place}"]
  check-deck: ["Disappointment for {side}", "A costly day, and little to show for it"]
  check:
    - "More was expected of {side} than was performed, and the day must be counted a reverse, though it gave {other} no
       victory to boast of."
    - "It cannot be called a victory for {other}; but {side} needed one, and did not get it."
  check-comment:
    - "The official account speaks of a reconnaissance in force. The public has learnt what that expression means."
    - "Questions are certain to be asked, and the friends of {side} would do well to have the answers ready."
  drawn-headline: ["Indecisive action at {place}", "A drawn fight at {place}", "Confused fighting at {place}"]
  drawn-deck: [Both sides claim the day, Nothing settled, Honours even]
  drawn:
    - "When the firing died away, neither had gained anything that could be called an advantage."
    - "Each side claims to have had the better of it, from which we conclude that neither did."
    - "The affair ended much as it began, and has settled nothing."
  drawn-comment:
    - "The work will evidently all have to be done over again."
    - "We may expect to hear of {attacker} and {defender} again before long."
  declined-headline: ["Battle refused at {place}", "A retirement from {place}"]
  declined-deck: ["{side} in retreat", "{other} left in possession of the field"]
  declined:
    - "At {place} on {day}, {side} found {other} in front, and thought it best to retire without an engagement."
    - "There was to have been a battle at {place}, but {side} drew off, and left {other} with nobody to fight."
  declined-comment: ["The movement is described as strategic. It was certainly rapid.",
                     "Prudence is a military virtue, though few monuments have been raised to it."]
  facing-headline: ["Battle imminent at {place}", "Face to face at {place}", "The crisis at {place}"]
  facing-deck: ["{attacker} in touch with {defender}", News hourly expected]
  facing:
    - "On {day} {attacker} came upon {defender} at {place}. The outposts are in touch, and a fight cannot be long delayed."
    - "As we go to press, {attacker} and {defender} are within sight of one another at {place}. The result is awaited
       with the keenest anxiety."
    - "Word comes from {place} that {attacker} advanced on {day} against {defender}. Of the issue nothing is yet known."
  facing-comment: ["We shall not insult our readers by a prophecy.",
                   "A crowd has stood all day outside this office, and we have had nothing to tell it."]
  still-facing-headline: ["Still no battle at {place}", "The suspense at {place}"]
  still-facing-deck: [Each waits upon the other]
  still-facing:
    - "At {place}, {attacker} and {defender} remain face to face, as they have been since {day}."
    - "Nothing has yet been decided between {attacker} and {defender} at {place}, where the sentries are said to know one
       another by sight."

  # Ground that changes hands. {side} took it from {other}.
  taken-in-battle:
    - "{place} has in consequence passed into the hands of {side}."
    - "The prize of the day was {place} itself, which is now held by {side}."
    - "With the field went the district, and the flag of {side} now flies over {place}."
  taken-headline: ["Capture of {place}", "{place} taken", "{place} changes hands", "{place} occupied"]
  taken-deck: ["A gain for {side}", "A loss for {other}", "Advance of {side}"]
  taken:
    - "We learn that {place} was entered on {day} by {side}, and that the authority of {other} is at an end there."
    - "On {day} {side} took possession of {place}, hitherto held for {other}. The notables have made their submission,
       with the readiness of long practice."
    - "It is confirmed that {place} has been lost by {other}. The advanced guard of {side} marched in on {day}."
    - "The colours of {side} were hoisted on {day} over {fort}, and those of {other} taken down."
  taken-brief:
    - "Taken from {other} by {side} on {day}."
    - "{Side} marched in on {day}, and the officers of {other} have left."
    - "Lost by {other} on {day}, and now in the hands of {side}."
    - "The district submitted to {side} on {day}, having until then obeyed {other}."
  taken-comment:
    - "It is one thing to take a district and another to keep it, as {other} can testify."
    - "The friends of {other} now declare that the place was of no value, a discovery which they have made rather late."
    - "Where {side} will be heard of next is the question in every mouth."
    - "Each such step lengthens the road behind {side}, and that road has to be guarded."
  retaken-headline: ["{place} retaken", "Recovery of {place}"]
  retaken-deck: ["Once more with {side}", "{other} turned out"]
  retaken:
    - "{place} was recovered from {other} on {day} by {side}. The inhabitants had prudently kept the old flags."
    - "On {day} {side} returned to {place}, and put an end to the rule of {other} there."
  retaken-brief: ["Recovered from {other} by {side} on {day}.", "Once more in the hands of {side}, since {day}."]
  retaken-comment: ["Our map-maker begs that the parties will make up their minds."]
  slipped-headline: ["{place} slips away", "A conquest undone at {place}"]
  slipped-deck: ["Left empty by {other}", "The people declare for {side}"]
  slipped:
    - "The people of {place}, having seen no troops of {other} for some time, have gone back to {side}."
    - "No garrison was left by {other} at {place}, and on {day} it declared once more for {side}."
  slipped-brief: ["Left unheld by {other}, and gone back to {side}.", "Declared again for {side} on {day}."]
  slipped-comment: ["A country is not held by having once been marched through."]
  occupied-headline: ["Occupation of {place}", "{place} annexed"]
  occupied-deck: ["{side} first on the ground"]
  occupied:
    - "{place}, which had so far owned no master, was occupied on {day} by {side}."
    - "On {day} {side} entered {place}, and relieved its people of their independence."
  occupied-brief: ["Occupied by {side} on {day}.", "Neutral no longer, {side} having marched in on {day}.",
                   "Placed on {day} under the protection of {side}, which it had not asked for."]
  occupied-comment: ["There will soon be nothing left to take, except from those who will fight for it."]
  raided-headline: ["Raid on {place}", "{place} laid waste"]
  raided-deck: ["A descent by {side}", Alarm in the district]
  raided:
    - "Raiders of {side} swept through {place} on {day}, driving off cattle and burning what they could not carry."
    - "On {day} {side} made a sudden descent upon {place}, did what mischief could be done in a day, and made off."
  raided-brief: ["Raided on {day} by {side}. The damage is considerable.", "Harried by {side} on {day}."]
  raided-comment: ["The inhabitants ask what they pay taxes for, and it is not easy to tell them."]

  # Sieges.
  besieged-headline: ["{place} besieged", "Investment of {place}", "{place} cut off"]
  besieged-deck: ["{side} before the walls", The garrison shut in]
  besieged:
    - "Since {day} {place} has been closely invested by {side}. The gates are shut, and nothing goes in or out."
    - "On {day} {side} sat down before {place}, whose garrison has retired within the works."
    - "Communication with {place} ceased on {day}, and it is now certain that the place is under siege."
  besieged-comment: ["Everything now depends on the state of the storehouses, of which nobody outside can speak.",
                     "Unless help is sent, and sent in time, such things have only one ending."]
  holds-out-headline: ["{place} still holds out", "The siege of {place}", "Anxiety for {place}", "No word from {place}"]
  holds-out-deck: ["{days} days under siege", The flag still flying, The garrison unsubdued]
  holds-out:
    - "{place} has now been shut up for {days} days by {besieger}, and shows no sign of yielding."
    - "A messenger who has passed the lines reports that the flag still flies over {place}. More he could not, or would not, say."
    - "There is no change at {place}, where besiegers and besieged continue to watch one another over the walls."
    - "Every rumour of the fall of {place} has so far proved false. The garrison holds on, and looks for relief."
  holds-out-brief:
    - "The siege has now lasted {days} days."
    - "The garrison still holds out."
    - "Still closely invested by {besieger}."
    - "The flag was flying when last seen."
    - "No relief has come, and there has been no surrender."
    - "A report of its fall, current yesterday, is without foundation."
    - "A scrap of paper smuggled through the lines says only, “We are here still.”"
    - "Nothing has changed, except that the garrison has waited longer."
    - "The besiegers are still outside, which is all that the besieged ask."
  fallen-headline: ["Fall of {place}", "{place} has fallen"]
  fallen-deck: ["The siege at an end: {side} within the walls"]
  fallen:
    - "{place} has fallen. The long defence is over, and the place has passed from {other} to {side}."
    - "After a siege of {days} days, {place} is in the hands of {side}."
    - "The siege of {place} has ended in the way that its friends had feared, and the keys are with {side}."
  fallen-comment: ["It will long be debated whether {other} could have done more to save it.",
                   "The defenders did all that could be asked of them, and the blame, if there is any, lies elsewhere."]
  relieved-headline: ["Siege of {place} raised", "{place} saved", "Deliverance of {place}"]
  relieved-deck: [The gates open again, "The end of {days} anxious days"]
  relieved:
    - "The siege of {place} is at an end, and the garrison may once more walk outside its own walls."
    - "After {days} days the lines before {place} are empty, and {besieger} must go without the prize."
  relieved-comment: ["The defenders have earned their dinner, and we trust that somebody has thought to bring it."]

  # An issue with no news. Only the two sides hear of an overrun, so none of this may say that nobody has fought.
  lull-headline: [No word from the front, The public in the dark, No news from the front, Waiting for the despatches]
  lull-deck: [Nothing to report, Rumours and denials, "What are the commanders about?"]
  lull:
    - No engagement has been reported since our last, and no place has changed hands. It does not follow that nothing
      is being done.
    - No despatch has come in since our last number. Our correspondent, having nothing to send, has sent it at
      considerable length.
    - We have no battle to record. The authorities, on being applied to, state that all is proceeding according to plan,
      but decline to say whose.
    - Not a shot has been reported since we last went to press, and the map stands exactly as it did.
  long-lull-headline: [The long silence, Still no news, "When shall we hear?", The war stands still]
  long-lull-deck: [Public impatience, Another blank in the record, The armchair strategists at a loss]
  long-lull:
    - "For the {nth} number in succession we have no fighting to report. The public, which was promised a war, begins to
       ask what has become of it."
    - The silence has now lasted so long that old hands are growing uneasy. They have known such silences before, and did
      not like what came after.
    - Again there is nothing from the front but requests for boots, tobacco and something to read.
  lull-comment:
    - Armies do not advertise their marches, and the next news may come from a quarter where nobody is looking.
    - Of the rumours now current, each is contradicted by at least two others, and we spare our readers all of them.
    - Those who know least are, as usual, the most positive about what will happen next.
    - The time is doubtless being spent on forage, transport and drill, which win wars and sell no newspapers.
    - We counsel patience, and a continued subscription.
  peace-headline: [After the war, The country at peace]
  peace: [The verdict has been given and the guns are silent. There remain only the accounts to be settled.,
          Nothing has occurred to disturb the settlement. The survivors are fighting their battles again over dinner.]

  # The columns that every issue may have.
  objectives-headline: [The objects of the war]
  objective-met: ["“{text}”: such was the task before {side}, and it has been done.",
                  "One declared object of {side} is achieved: “{text}”."]
  objective-missed: ["“{text}”: so ran the hopes of {side}, and they must now be given up.",
                     "One declared object of {side} is now past attaining: “{text}”."]
  # War and peace between {side} and {other}. {text} is the announcement. A vassal is {side}, and so is a breaker of oaths.
  treaty-truce-headline: [A truce, The guns are silent, A suspension of arms]
  treaty-truce-deck: ["Agreed between {side} and {other}"]
  treaty-truce: ["Flags of truce passed on {day}, with this result. {text}",
                 "We learn that the outposts have had orders not to fire. {text}"]
  treaty-truce-comment: ["Both parties will employ the interval in preparing for its end.",
                         "It is remarked that neither party has countermanded its orders for ammunition."]
  treaty-peace-headline: [Peace, Peace is signed, The sword is sheathed]
  treaty-peace-deck: ["Terms between {side} and {other}"]
  treaty-peace: ["The signatures were exchanged on {day}. {text}", "The negotiations were brought to an end on {day}. {text}"]
  treaty-peace-comment: ["Each party is understood to have told its own people that the other asked for it.",
                         "The peace is described as lasting, as was the one before."]
  treaty-passage-headline: [The frontier is opened, A right of way]
  treaty-passage-deck: ["An understanding between {side} and {other}"]
  treaty-passage: ["A convention was signed on {day}. {text}"]
  treaty-passage-comment: ["Those who live along the road have begun to count their poultry."]
  treaty-alliance-headline: [A new alliance, Common cause]
  treaty-alliance-deck: ["{side} and {other} in league"]
  treaty-alliance: ["What has long been whispered was made public on {day}. {text}", "The balance shifted on {day}. {text}"]
  treaty-alliance-comment: ["The quarrels of each are now the quarrels of both.",
                            "The question of who is to command has been left for a happier moment."]
  treaty-vassalage-headline: ["Submission of {side}"]
  treaty-vassalage-deck: ["A gain for {other}"]
  treaty-vassalage: ["The envoys of {side} were received on {day}, and were not asked to sit. {text}"]
  treaty-vassalage-comment: ["The arrangement will hold for as long as the fortunes of {other} do."]
  treaty-other-headline: [Terms are agreed, A bargain is struck]
  treaty-other-deck: ["Between {side} and {other}"]
  treaty-other: ["Envoys met on {day}, and did not part empty-handed. {text}"]
  war-declared-headline: [War is declared, A rupture, The envoys are recalled]
  war-declared-deck: ["{side} against {other}"]
  war-declared: ["The last hope of an accommodation was given up on {day}. {text}",
                 "A note was delivered on {day} which admits of only one reply. {text}"]
  war-declared-comment: ["Each party has been forced into it, with the greatest reluctance, by the other.",
                         "The frontier villages did not wait for the announcement, and are already on the road."]
  word-broken-headline: [A breach of faith, A treaty torn up]
  word-broken-deck: ["The word of {side}"]
  word-broken: ["This was done in the teeth of a sworn engagement, and the word of {side} will be taken at a discount hereafter.",
                "A solemn pledge has been set aside by {side}, and even at home the thing is ill thought of."]
  truce-ends-headline: [The truce is at an end, Hostilities resumed]
  truce-ends-deck: ["{side} and {other} again at war"]
  truce-ends: ["The truce between {side} and {other} ran out on {day}, and nothing has been put in its place."]
  briefs-headline: [News in brief, From all quarters, We are informed]

  position-headline: [The state of the war, How matters stand, The position]
  position: ["The map shows {regions} under {side}.", "We count {regions} in the hands of {side}.",
             "The territory of {side} stands at {regions}."]
  position-gain: ["The flag of {side} now flies over {regions}, or {count} more than at our last.",
                  "A gain of {count} brings {side} to {regions}.", "We now count {regions} for {side}, an increase of {count}."]
  position-loss: ["The loss of {count} leaves {side} with {regions}.",
                  "The share of {side} has shrunk to {regions}, or {count} fewer than at our last.",
                  "We now count {regions} for {side}, a decrease of {count}."]
  position-victories: ["To this may be added {victories} in the field.", "That side can point to {victories}.",
                       "The record in battle is {victories}."]
  regions-none: [not one district]
  regions-one: [a single district]
  regions-many: ["{count} districts"]
  victories-one: [one victory]
  victories-many: ["{count} victories"]
  time-is-short: ["Whatever is to be done must be done by {date}.", "The reckoning is fixed for {date}, and time grows short.",
                  "Little time remains, for the account will be closed on {date}."]
  notices-headline: [Official notices]
  correction: ["We regret that an earlier report was imperfect. The corrected account reads: “{text}”"]

  sketch-headline: ["A letter from {place}", "Notes on {place}", "The seat of war: {place}"]
  sketch:
    - Our correspondent found the people civil, the water doubtful and the fleas beyond all praise for their enterprise.
    - The inhabitants follow the war closely, and have a price ready for whichever army should arrive first.
    - There is one lodging for strangers, of which the less said the better, and a view which repays the climb.
    - The oldest inhabitant remembers three previous campaigns, and does not think much of this one.
    - Our artist has made a drawing of the place, which was eaten on the way down by a baggage animal.
    - Eggs have doubled in price since the war began, and opinions may still be had for nothing.
    - Our correspondent asked three persons the distance to the next village, and was told an hour, a day, and that there is none.
  letter-headline: [To the Editor]
  letter:
    - Sir,— I have never visited the seat of war, and can therefore judge it without prejudice. The whole thing could be
      finished in a fortnight. I am, Sir, yours, A RETIRED COLONEL.
    - Sir,— My nephew writes from the front that he is well, and wants money. As this is exactly what he wrote from
      school, I conclude that the hardships have been exaggerated. AN AUNT.
    - Sir,— Your map of the operations does not agree with my atlas, which has been in the family for sixty years and has
      never given trouble before. A CONSTANT READER.
    - Sir,— Might I ask, as one who is to pay for this war, to be told from time to time who is winning it? A RATEPAYER.
    - Sir,— I have invented a portable bridge which is also a bath. The authorities have not answered my eleven letters,
      and the nation shall judge between us. INGENIOUS.
    - Sir,— In my day we marched thirty miles before breakfast, and there was no breakfast. VETERAN.
    - Sir,— The ladies of this parish have knitted four hundred mufflers, and would be glad to learn what the climate is. A CURATE.
    - Sir,— It is whispered that the fate of armies is settled by a few persons standing round a table and throwing dice.
      I trust that you will contradict this. INDIGNANT.
  miscellany-headline: [Miscellany, Notes of the day, Home and general]
  winter:
    - The cold is severe, and the price of firewood is spoken of with more feeling than the war.
    - Winter has the roads in a shocking state, and the carriers will promise nothing.
    - There was a hard frost again last night. Sentries are advised to be thankful that it is not rain.
  miscellany:
    - The markets are dull. Forage is dear, and mules are not to be had at any price.
    - A lecture on the campaign, with dissolving views, had to be abandoned when the audience took sides.
    - A consignment of boots has reached the base. It is hoped that the left feet will follow shortly.
    - The fund for soldiers' families has received a further twelve pounds, and a parrot.
    - A gentleman who foretold the whole course of the war has been asked to do so next time in advance.
    - The mails are late again. The Post Office blames the military, and the military have not received the letter.
    - A new waltz has been named after the campaign. It is thought to be rather long, and to go round in circles.
    - The makers of lead soldiers report a brisk demand, chiefly from persons who say that they have nephews.
    - A contractor has been fined for supplying tinned beef older than the men who were to eat it.
    - The price of coloured pins has risen sharply, every household having now its own map.
    - A regimental goat, reported missing in our last, has rejoined, and offers no explanation.
    - The Geographical Society regrets that two of the rivers on its map of the theatre are creases.
  advertisement-headline: [Advertisement]
  advertisement:
    - PILBEAM'S CAMPAIGN PILLS. For fever, fatigue and want of resolution. No general should be without them.
    - THE PATENT FOLDING BEDSTEAD. Shuts in an instant, and now seldom while occupied.
    - WANTED, by an officer proceeding to the front, a quiet horse, accustomed to retire in good order.
    - HOBDAY'S FIELD GLASSES bring the enemy ten times nearer. May be reversed if this is not desired.
    - MARCHANT'S ESSENCE OF BEEF. An ox in a teacup. As supplied to besieged garrisons, when practicable.
    - LOST, between the base and the front, eleven wagons. The finder may keep the mules.
    - GRIMSHAW'S WATERPROOF CAPE. Water, once inside, is guaranteed not to escape.
    - FOR SALE, a plan of campaign, as new. The owner has had no opportunity of using it.
    - TO OFFICERS. Memoirs written, and responsibility transferred, at moderate charges. Apply at this office.
    - DR. FENN'S MOUSTACHE POMADE holds its position when all else has given way.
    - THE TRAVELLER'S FILTER removes from any water all creatures larger than a shrimp.

# A campaign that starts before one of these years takes a key from the first such age that has it.
ages:
  - before: 1650
    phrases:
      masthead: ["Tidings of {campaign}"]
      imprint-number: ["Sheet {number}"]
      imprint-date: ["Cried on {weekday}, {date}"]
      imprint-price: [One Farthing]
      byline: [(As it was told by a herald.), (From a letter brought by a swift rider.), (Sworn to by a pedlar who was there.),
               (Set down by a clerk who follows the host.)]
      day-this-month: ["the {nth} day of {month}"]
      day-last-month: ["the {nth} day of {month}"]
      day: ["the {nth} day of {month}"]
      despatches-headline: [Other tidings, Brought in by riders, From the marches, Heard at the gate]
      about-the-place:
        - "{place} lies in {country}, as all pilgrims know to their cost."
        - "The road to {place} runs through {country}, and is not to be taken after dark."
        - "{place} stands upon {river}, and takes toll of all that floats by."
        - "{fort} is a strong place, and its walls were old in our grandfathers' time."
        - "{city} is a fair town, with a market and more taverns than it needs."
        - "Many ships put in at {port}, and not all of them honest."
        - "Of {place} the old chronicles say little, and that little unkindly."
      about-the-prize:
        - "All the world knows that {prize} is among the things for which this war was begun."
        - "There is no lord in the land who has not dreamed of {prize}."
        - "It is an old saying that whoever would be great must first have {prize}."
        - "More than one oath has been sworn concerning {prize}, and not all of them can be kept."
        - "Men who never saw {prize} have died for it, and more will."
        - "When the reckoning comes, it will be asked who has {prize}."
      outbreak-headline: [The banners are raised]
      outbreak: ["Be it known that the quarrel lies now between {sides}. What befalls shall be truly set down in these
                  sheets, so far as honest folk may learn it."]
      aims-headline: [What each has sworn]
      aims: ["The heralds of {side} proclaim these vows. {text}"]
      war-won: ["Let the bells be rung, for the war is ended, and the mastery is with {side}. Thus say the heralds: {text}"]
      war-over-comment: ["The minstrels are already at work upon it, and by next year nobody who was there will know the tale."]
      opening:
        - "On {day} the host of {attacker} came against {defender} at {place}, and there they joined battle."
        - "At {place}, in {country}, the banners of {attacker} were advanced on {day} against {defender}."
        - "Riders bring word of a great fight at {place}, where on {day} {attacker} set upon {defender}."
        - "The trumpets sounded at {place} on {day}, and {attacker} went forward against the array of {defender}."
        - "Beside {river}, at {place}, {defender} stood on {day} to abide the onset of {attacker}."
        - "The watch on the walls of {fort} saw {attacker} come on against {defender} on {day}."
      opening-ambush: ["An ambush was laid at {place}, and so on {day} {attacker} and {defender} came suddenly to blows."]
      opening-meeting-engagement:
        - "On {day} the foreriders of {attacker} and of {defender} met upon the road at {place}, and the hosts followed."
        - "Marching each to seek the other, {attacker} and {defender} came face to face at {place} on {day}."
        - "Neither {attacker} nor {defender} had looked for battle at {place} on {day}, but neither would give the road."
      opening-river-crossing: ["On {day} {attacker} rode into the water at {place}, with {defender} on the farther bank."]
      opening-breakthrough: ["On {day} {attacker} sought to cut a way through {defender}, who held the road at {place}."]
      slipped: ["No watch was kept by {other} in {place}, and its folk have returned to their old lord, {side}."]
      fought-over-again:
        - "It is the {nth} battle in that place, and the crows there are grown too fat to fly."
        - "Thus for the {nth} time the fields of {place} have been trampled."
        - "The ploughmen of {place}, who have now seen their {nth} battle, turn up more iron than stones."
      victory-headline: ["The field of {place}", "A battle won at {place}", "The onset at {place}"]
      victory-deck: ["The day goes to {side}", "{other} put to the worse", "How {side} prevailed"]
      victory:
        - "Long and hard was the fighting, but at the last {other} gave way, and {side} had the victory."
        - "The line of {other} bent, and then broke, and the glory of the day is with {side}."
        - "Many good blows were struck on either part, yet {side} struck the last."
        - "By sundown the heralds were agreed, and cried the day for {side}."
      victory-comment:
        - "There is feasting in the halls of {side}, and in those of {other} a great sharpening of swords."
        - "The astrologers say that they foresaw it, and only forbore to speak."
        - "Yet the wheel turns, and those who are uppermost should hold tight."
      repulse-headline: ["The stand at {place}", "How {place} was held", "An onset broken at {place}", "A bloody day at {place}",
                         "The battle of {place}"]
      repulse-deck: ["The shields of {side} hold firm", "A sorry day for {other}", "{other} thrown back", "How {side} stood fast", "The pride of {other} humbled"]
      repulse:
        - "But {side} stood like a wall, and {other} broke upon it."
        - "Thrice they came on and thrice were thrown back, and the day remained with {side}."
        - "It had been better for {other} to have stayed at home, for {side} had the victory."
        - "The onset was fierce but soon spent, and at evening the singing was all in the camp of {side}."
        - "They were received on the spear-points, and the heralds gave the day to {side}."
        - "For all the boasting of {other}, not a yard would {side} give, and so won the day."
        - "The fight lasted from the dew to the dusk, and ended in the shame of {other}."
      repulse-comment:
        - "It is said that the omens were against {other}, and that the soothsayer who said so has been dismissed."
        - "A ballad has been made of it already, which it is unwise to sing in the hearing of {other}."
        - "Those who counselled {other} to this venture are now very hard to find."
      rout-headline: ["A great slaughter at {place}", "The ruin of a host at {place}"]
      rout: ["Never was a host so broken as that of {other}, and the fame of {side} will last as long as there are harps.",
             "Then {other} fled, and {side} followed until the horses could go no farther."]
      rout-comment: ["The bells are ringing in all the lands of {side}, and in those of {other} they toll."]
      check-comment: ["The heralds of {side} call it a trial of strength, and do not say whose was found wanting."]
      run-of-victories: ["That is {count} fields together won by {side}.", "So for the {nth} time running the luck is with {side}."]
      turn-of-fortune: ["So the luck of {side} has turned at last.", "It is long since {side} had such cause to light a bonfire."]
      drawn: ["They fought until they could not see, and neither had the mastery.",
              "The heralds of both parts cried victory, and have since come to blows themselves."]
      facing-headline: ["The hosts are met at {place}", "Battle is offered at {place}"]
      facing-deck: ["{attacker} arrayed against {defender}"]
      facing:
        - "On {day} {attacker} came within sight of {defender} at {place}, and each can count the other's fires."
        - "At {place} the defiance of {attacker} has been carried to {defender}, and the next rider must bring word of a battle."
      facing-comment: [Let those who have kin in either host pray for them.]
      taken-in-battle:
        - "So {place} is won, and does homage to {side}."
        - "That night the banner of {side} was set up over {place}."
        - "With the battle went the land, and {place} now pays its dues to {side}."
      taken-headline: ["{place} is taken", "The winning of {place}", "A new lord for {place}", "{place} yields"]
      taken-deck: ["Wrested from {other}", "The power of {side} increased", "Ill tidings for {other}"]
      taken:
        - "On {day} {side} rode into {place}, and the folk there, who had been sworn to {other}, were sworn anew."
        - "{place} is no longer held for {other}, for on {day} its elders came out bareheaded and made their peace with {side}."
        - "The keys of {fort} were given up on {day} to {side}, and the badge of {other} struck from the gate."
        - "Since {day} the writ of {other} runs no more in {place}, and the stewards of {side} are counting the barns."
      taken-brief:
        - "Won from {other} by {side} on {day}."
        - "The reeve did homage to {side} on {day}, and has burnt his letters from {other}."
        - "Since {day} its rents go to {side}, and {other} may whistle for them."
        - "The banner of {other} came down on {day}, and that of {side} went up."
        - "{Side} came on {day}, and the bailiffs of {other} did not stay to argue."
        - "Lost by {other}, and held since {day} for {side}."
      taken-comment:
        - "Oaths so quickly sworn may be as quickly forgotten, as {other} could tell."
        - "The common people ask only whether the new tax will be instead of the old, or as well."
        - "It is not thought that {other} will bear this meekly."
      retaken:
        - "On {day} {side} came again to {place}, and drove out the stewards of {other}. The old banner was found under a bed."
        - "{place} has gone back to {side}, and since {day} nobody there can be found who ever cheered for {other}."
        - "After its time under {other}, {place} opened its gates on {day} to {side}, and swore that it had been forced."
        - "On {day} {side} won back {place}, and {other} had only the trouble of having taken it."
      retaken-headline: ["{place} is won back", "{place} returns to its lord", "The wheel turns at {place}"]
      retaken-brief: ["Won back from {other} by {side} on {day}.", "Returned on {day} to its former obedience, under {side}.",
                      "{Side} came back on {day}, with a list of those who had been civil to {other}."]
      retaken-comment: [The innkeeper has had his sign painted differently on each side.,
                        The folk there have sworn so many oaths that they now do it without waking.]
      occupied-headline: ["{place} is claimed", "A lord for {place}"]
      occupied: ["{place}, which bowed to no lord, has bowed since {day} to {side}.",
                 "On {day} {side} came to {place}, and finding no master there, supplied the want.",
                 "The riders of {side} were first into {place}, on {day}, and claimed all that they could see.",
                 "The free folk of {place} learned on {day} that they had always belonged to {side}.",
                 "On {day} the banner of {side} was planted in {place}, where no banner had been."]
      occupied-brief: ["Claimed for {side} on {day}.", "Lordless until {day}, when {side} came.",
                       "Taken on {day} into the keeping of {side}, unasked.", "The banner of {side} was planted here on {day}."]
      besieged-headline: ["{place} is beleaguered", "The leaguer of {place}"]
      besieged: ["On {day} {side} laid siege to {place}. The bridge is up, and the carpenters are at work on ladders.",
                 "The tents of {side} have stood round {place} since {day}, and not a cat can get in or out.",
                 "{place} is beleaguered since {day}, and those within have answered the summons rudely."]
      lull-headline: [No tidings of battle, No word of the hosts, The heralds are dumb]
      lull-deck: [Only the crows know, Much talk and no news]
      lull:
        - No battle has been cried since our last sheet, and no land has changed its lord. Yet the smiths are busy.
        - The riders have come in with empty satchels, and have been paid accordingly.
      long-lull: ["For the {nth} time together there are no deeds to tell of, and the minstrels have gone back to love songs.",
                  "Still the lords keep their own counsel, and their men eat up the country."]
      long-lull-deck: [The people murmur, Rust on the armour]
      lull-comment: ["The wise say that a still pool is the deepest, and keep their cattle near the house.",
                     "Each tavern knows where the next blow will fall, and no two taverns agree."]
      peace: ["The war is judged and done. Swords are going cheap, and ploughs are not to be had."]
      treaty-truce-headline: [A truce is cried, The swords are put up]
      treaty-truce: ["On {day} the heralds met between the hosts, and this was cried. {text}"]
      treaty-truce-comment: [The smiths have not been sent home., "The wise will get in their hay while it lasts."]
      treaty-peace-headline: [Peace is sworn, The bells are rung for peace]
      treaty-peace: ["On {day} oaths were taken before many witnesses. {text}"]
      treaty-passage-headline: [The roads are opened]
      treaty-passage: ["Letters of safe conduct were sealed on {day}. {text}"]
      treaty-alliance-headline: [A league is sworn, Two banners in one camp]
      treaty-alliance: ["On {day} two lords drank from one cup, each having first seen it tasted. {text}"]
      treaty-vassalage-headline: ["The homage of {side}"]
      treaty-vassalage: ["On {day} the lords of {side} knelt, and put their hands between another's. {text}"]
      war-declared-headline: [The gauntlet is thrown down, A defiance, War is cried]
      war-declared: ["On {day} a herald rode in with a defiance, and did not stay to dine. {text}"]
      word-broken-headline: [An oath is broken, Forsworn]
      word-broken: ["An oath was broken in the doing of it, and the seal of {side} is now worth the wax."]
      truce-ends-headline: [The truce is run out]
      briefs-headline: [It is also told, From near and far]
      position-headline: [The tally of lands, How the realms stand]
      position: ["To {side}, {regions}."]
      position-gain: ["To {side}, {regions}, being {count} more than before."]
      position-loss: ["To {side}, {regions}, being {count} fewer than before."]
      position-victories: ["Their minstrels sing of {victories}.", "They boast of {victories}.", "The heralds allow them {victories}."]
      regions-none: [not a foot of land]
      regions-one: [a single lordship]
      regions-many: ["{count} lordships"]
      notices-headline: [Proclamations]
      sketch-headline: ["A pilgrim's report of {place}", "Concerning {place}"]
      sketch:
        - The ale there is thin and the people thinner, but they will show a stranger the road, especially the road out.
        - They have a well there that cures all ills, and a graveyard no smaller than other people's.
        - Its folk keep one banner of every colour in a chest, against whoever may come.
        - A giant is said to have lived there once, and the prices are still fitted to him.
      letter-headline: [Nailed to our door]
      letter:
        - To the lords of both parts. That was my barley. A HUSBANDMAN.
        - I have followed the host a twelvemonth for a share of the spoil, and my share so far is a cough. A SPEARMAN.
        - In my youth a war was over by harvest, and we were home to get it in. AN OLD KNIGHT.
        - It is said that our fates are ruled by giants, who stand about a great table casting dice. I was put in the
          stocks for saying so. A HERMIT.
        - Whoever borrowed my ladder for a siege is asked to say which. A THATCHER.
      miscellany-headline: [Signs and wonders, Talk of the market]
      winter: ["The frost is hard, and wolves have been seen at the town's end.", "The ways are deep in mire, and no carter will stir.",
               "Snow lies on the passes, and firewood is dearer than wine."]
      miscellany:
        - A hairy star was seen three nights together. All parties have claimed it.
        - A calf has been born with two heads, which do not agree about the war.
        - Salt is up by a penny, and arrows are not to be had for love.
        - It rained frogs at the fair. The learned hold that this signifies frogs.
        - A man who sold charms against arrows has been asked to show their virtue, and has left the town.
        - The great bell rang of itself at midnight. The sexton, who was found beneath it, knows nothing.
        - Ravens have been flying eastward, and afterwards westward. The augurs ask for more time.
        - An alchemist has turned a great sum of gold into nothing at all, and hopes soon to reverse the process.
        - A fish was taken with a ring in its belly. Four ladies have claimed the ring, and a cat the fish.
        - The miller has been found to have honest weights, and people are coming from far off to see them.
        - A knight who vowed not to wash until the war is won has been given a tent to himself.
      advertisement-headline: [Cried for a fee]
      advertisement:
        - HOB THE ARMOURER beats out dents while you wait. It is better to take the helm off first.
        - STOUT FELLOWS WANTED, to carry a ladder a short way. Wages paid afterwards.
        - MOTHER GURNEY'S SALVE, for cuts, burns and curses. None who died of them has complained.
        - FOR SALE, a war-horse, very swift, especially homeward.
        - PEDIGREES FOUND, and ancient claims to any province drawn up, on parchment aged to order.
        - AT THE SIGN OF THE BOAR, good beds, and seldom more than four to each.
        - STRAYED, a battering ram. It answers to nothing.
        - BANNERS DYED overnight, in the colours of whoever is coming.
        - A MINSTREL will put your name into any battle for sixpence, or leave it out for a shilling.
        - PIES, hot. Ask no questions about the siege.
  - before: 1850
    phrases:
      masthead: ["The {name} Courant"]
      imprint-price: [Price Sixpence]
      byline: [(By express.), (Extract of a letter from an officer.), (From the mails which arrived this morning.)]
      despatches-headline: [Latest despatches, From the seat of war, Foreign intelligence]
      miscellany:
        - The funds are dull. Forage is dear, and remounts are not to be had at any price.
        - A consignment of shoes has reached the army. It is hoped that the soles will follow shortly.
        - A gentleman who foretold the whole course of the war has been asked to do so next time in advance.
        - Three mails are now due, the wind being contrary.
        - A dispute upon the conduct of the campaign was settled on Tuesday at twelve paces. Both gentlemen missed.
        - A contractor has been fined for supplying biscuit older than the men who were to eat it.
        - A new country dance has been named after the campaign. It consists of advancing and retiring.
      advertisement:
        - DR. PILBEAM'S CORDIAL DROPS, for agues, fatigue and want of resolution. No general should be without them.
        - WANTED, by an officer joining the army, a quiet horse, accustomed to retire in good order.
        - TO BE SOLD, a commission in a marching regiment, the owner having learnt that it marches.
        - LOST, upon the high road, eleven wagons. The finder may keep the drivers.
        - ALL SPIRITED YOUNG MEN are invited to apply to the sergeant at the Red Lion, who is buying.
        - JUST PUBLISHED, The Art of War Made Easy, by a Prisoner.
