# The battle pack. The paper and its margins are in pages.yaml, and the story's sentences in scenario.yaml.

# Each page is set in the first of its sizes that holds it with a fair plan.
type:
  scenario: [11, 10.5, 10, 9.5, 9, 8.5]
  layout: [9.5, 9, 8.5, 8, 7.5, 7]
  side: [10.5, 9.5, 8.5, 8]

# The plan for laying out is at the first of these that leaves room for the rest of its page. 10 is 1:10.
scales: [2, 3, 4, 5, 6, 8, 10, 12, 15, 16, 18, 20, 24, 30, 40, 50, 60, 80, 100]

# A box stands for several figures in a unit that would need more, or more than its share of a page's roster.
most_boxes: {unit: 100, roster: 600}

# A word in braces is filled in. Each text may use only those that it has here.
words:
  key-held: "Held by {side}"
  key-major: Major feature
  key-leader: Leader
  key-letters: Units, as on the rosters

  layout: Laying out the table
  scale: "Scale 1:{scale}"
  check: "If the bar is not {paper} long, print again at 100%, not fitted to the page."
  pick-list: Pick list and key
  pick: "{pieces}: no. {numbers}"
  pick-as: "{pieces}, {numbers}"

  result-slip: "Result slip for battle {battle}"
  losses-advice: Only the number lost is needed. The dice decide whatever you leave blank.
  lost: "{figures} lost: {side}"
  late: ", from turn {turn}"
  general-lost: general lost
  holds-field: Who holds the field?
  attacker: attacker
  defender: defender
  neither: Neither side
  turns: How long?
  turns-played: turns played
  patrol: Got through
  unannounced: "Any other troops that came on, with their losses and their leaders' fates:"
  who-was-hit: "Who was wounded, killed or captured? The dice pick any that you do not name:"
  ground: Who holds the ground?
  ground-advice: Whatever you leave blank stays as it began.
  ground-follows: Left blank, it goes with the field, except a fort that was not stormed.
  objective-is: ", the objective"
  nobody: nobody
  destroyed: destroyed
  contested: held by its holder's enemy
  buildings: "{feature}: of its {buildings} buildings"
  message: "Or send the umpire a message, a line for each, with names in place of the capitals:  {lines}"

  secret: "For {side} only"
  open: "For {side}"
  secret-advice: Secret. Keep this page from the other side.
  arrivals: Apart from your main body
  flank-march: Flank march
  flank-rule: "{commands} will enter within {reach} of the mark: {place}. From turn {turn}, roll a d6 in secret each turn. It arrives on {face} or less, and may shoot and fight at once."
  off-the-table: Reinforcements
  arrival-roll: "{commands}. Roll a d6 for each, every turn. It needs {needs}."
  needs: "{face} or less on turn {turn}"
  needs-from-then: "{face} or less from turn {turn}"
  arrival-entry: "It enters by your road if no enemy is within {clear} of the end, or else anywhere on your own edge that is {clear} from the enemy. If there is no such place, it waits, and enters without a roll when there is. It may not shoot or fight on the turn that it enters."
  roster: "Your roster: {strength}. Tick a box for each that is lost"
  box-stands-for: "each box is {figures}"
  men: Your men
  men-advice: Tick each man who is wounded (W), killed (K) or captured (C), and hand this in with the result slip.
  terrain-in-a-fight: Terrain in a fight
  notes: Your plan

  sources: Sources and rolls
  credit: "Laid out by Vedette from {source}"

# The lines of that message. They must stay as Vedette reads them.
message: ["Result of battle {battle}", "Field: SIDE", "Turns played: 8", "UNIT: lost 12", "LEADER: wounded",
          "Feature 4: SIDE", "Patrol: completed"]
