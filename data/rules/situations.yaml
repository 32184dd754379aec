# What kind of battle a contact is. These rules are Vedette's own, and docs/reference/situations.md explains each key.
# An entry is about one `side`, which may be either army; the other is its `enemy`. The first entry that applies is used.

outmatched_at: 1.75       # to 1, in points: the weaker side is then judged by its task, which may be an easier one
own: []                   # a theatre's own entries, each with an id, are tried before the rest

starts:                   # in inches; on a smaller table they shrink in proportion
  full_size: 48           # the table's shorter side
  apart: 12               # between the two sides, where there is room
  edge: 8                 # in from it
  road_depth: 12          # a side on its road: in from the edge,
  beside_road: 7          # and out from the road
  column: 3               # out from the road, for a column in march order
  hidden_from: 9          # out from the road, for those who lie in wait
  hidden_to: 18
  objective: 6            # round it
  crossing: 12            # round a ford or bridge, on the holder's bank
  walls: 3
  siege_lines: 12         # out from the walls

latecomers:
  earliest: 2             # the game turn for a contingent that is hardly late at all
  turns_a_day: 2.5        # more, for each day's march that it had still to make
  give_or_take: [[1-2, -1], [3-4, 0], [5-6, 1]]     # on a d6
  latest_percent: 67      # of the game's length

standard:
  relief:
    name: Relief
    when: [{side: [relieving]}]
    turns: 12
    objective: siege-lines
    defender: enemy
    side:
      {colonial: search-and-destroy, native: ravage, start: road, task: [{field: true}, {objective: true, lasts: 12}],
       if_weaker: [{field: true}, {objective: true, lasts: 9}]}
    enemy:
      {colonial: defend, native: defend, start: siege-lines, task: [{field: true}, {objective: true}],
       if_weaker: [{field: true}, {objective: true}, {lasts: 9, saves: 50}]}
    story: >-
      The garrison has counted its rations and watched the road, and now there is a column on it. {side} must break the
      siege lines to reach the walls. {enemy} must face both ways at once.
    special: >-
      The garrison may not leave its walls until it can see the relieving column, or until turn 3.

  sally:
    name: Sally
    when: [{side: [sallying]}]
    turns: 8
    objective: siege-lines
    defender: enemy
    moves_first: side
    side:
      {colonial: search-and-destroy, native: ravage, start: walls, task: [{field: true}, {objective: true, saves: 60}],
       if_weaker: [{field: true}, {objective: true, saves: 50}]}
    enemy:
      {colonial: defend, native: defend, start: siege-lines, task: [{field: true}, {objective: true}],
       if_weaker: [{field: true}, {objective: true}, {lasts: 6, saves: 50}]}
    story: >-
      The gates are opening. {side} will wait behind walls no longer, and must be in among the siege works before the
      alarm has gone round. {enemy} had expected another quiet day.
    special: >-
      In turn 1 only half of the besiegers' units may move or shoot.

  ambush:
    name: Ambush
    when: [{side: [in-ambush], enemy: [marching]}, {side: [with-surprise], enemy: [marching, in-the-open], at_most: 2.75}]
    turns: 8
    objective: road
    moves_first: side
    way_out: {enemy: far-edge}
    side:
      {colonial: search-and-destroy, native: harass, start: hidden, task: [{field: true}],
       if_weaker: [{field: true}, {inflicts: 40, saves: 60}]}
    enemy:
      {colonial: patrol, native: harass, start: column, task: [{field: true}, {through: true, saves: 50}],
       if_weaker: [{field: true}, {through: true, saves: 50}, {lasts: 6, saves: 50}]}
    story: >-
      A column is strung out along the road, and its scouts have seen nothing. {side} will let it come well in before
      giving the signal. {enemy} must form up under attack, or push on and get clear.
    special: >-
      The ambushers' player notes where each unit lies, near its card if there are cards, and puts it on the table when it
      moves or shoots. The column may not charge in turn 1.

  raid:
    name: Raid
    when: [{side: [raiding, attacking]}, {side: [attacking], enemy: [halted], at_most: 0.45},
           {side: [attacking], enemy: [standing], at_most: 0.45}]
    turns: 8
    objective: plunder
    defender: enemy
    moves_first: side
    way_out: {side: own-edge}
    side: {colonial: search-and-destroy, native: ravage, start: edge, task: [{field: true}, {objective: true, saves: 50}]}
    enemy:
      {colonial: defend, native: defend, start: objective, task: [{objective: true}],
       if_weaker: [{objective: true}, {inflicts: 50, saves: 50}]}
    story: >-
      {side} did not come to stay. There are stores to burn and stock to drive off at {objective}, and then the way home
      is the way they came. {enemy} will have little warning.
    special: >-
      A raiding unit that spends a whole turn at the objective, with no enemy in contact, destroys it. In turn 1 only a
      third of the defenders' units may move.

  storm:
    name: Storm
    when: [{side: [attacking], enemy: [at-a-fort]}, {side: [attacking], enemy: [in-a-town, standing], at_most: 2.75}]
    turns: 12
    objective: walls
    defender: enemy
    side:
      {colonial: search-and-destroy, native: ravage, start: edge, task: [{objective: true}],
       if_weaker: [{objective: true}, {inflicts: 50, saves: 50}]}
    enemy: {colonial: defend, native: defend, start: walls, task: [{objective: true}]}   # no loss of the walls is a victory
    story: >-
      {enemy} had time to bar the way into {objective} and man the walls. {side} will not wait for hunger to do the
      work, and must be inside by dark.
    special: >-
      One attacking unit in three has the means to climb the walls. A unit on them ignores the first retreat that is
      forced on it.

  rearguard:
    name: Rearguard
    when: [{side: [free-to-retire], at_most: 0.364}]
    turns: 8
    objective: none
    defender: side
    way_out: {side: own-edge}
    side: {colonial: patrol, native: harass, start: midfield, task: [{field: true}, {lasts: 7}, {lasts: 5, saves: 60}]}
    enemy: {colonial: search-and-destroy, native: harass, start: edge, task: [{field: true}]}
    story: >-
      {side} cannot hope to beat so many. But the road behind is open, and every hour that {enemy} must spend in
      deploying is an hour gained for the baggage and the wounded.
    special: >-
      The pursuers are strung out: a third of their units may move in turn 1, two thirds in turn 2, and then all.

  last-stand:
    name: Last stand
    when: [{side: [cornered], at_most: 0.364}]
    turns: 8
    objective: position
    defender: side
    side: {colonial: defend, native: defend, start: objective, task: [{field: true}, {lasts: 6}]}
    enemy: {colonial: search-and-destroy, native: ravage, start: all-round, task: [{field: true}]}
    story: >-
      There is no way out. {side} must stand at {objective}, against far greater numbers. {enemy} can close in from
      three sides, and all that is left to settle is how long it takes.
    special: >-
      The defenders have nowhere to run, so a unit that would rout stays where it is instead.

  crossing:
    name: River crossing
    when: [{side: [attacking], enemy: [behind-a-river]}]
    turns: 10
    objective: crossing
    defender: enemy
    side:
      {colonial: search-and-destroy, native: ravage, start: edge, task: [{objective: true}],
       if_weaker: [{objective: true}, {inflicts: 50, saves: 50}]}
    enemy:
      {colonial: defend, native: defend, start: objective, task: [{objective: true}],
       if_weaker: [{objective: true}, {lasts: 7, saves: 50}]}
    story: >-
      {side} must get over the river, and {objective} is the best place to do it. {enemy} got there first, and will be
      waiting on the far bank.
    special: >-
      The crossing is held by whoever alone has a unit in good order at the defenders' end of it.

  breakthrough:
    name: Breakthrough
    when: [{side: [attacking, passing], enemy: [halted]}, {side: [attacking, passing], enemy: [standing]}, {side: [raiding]}]
    turns: 10
    objective: road
    defender: enemy
    way_out: {side: far-edge}
    side: {colonial: patrol, native: harass, start: road, task: [{field: true}, {through: true, saves: 50}]}
    enemy:
      {colonial: search-and-destroy, native: harass, start: midfield, task: [{objective: true}],
       if_weaker: [{objective: true}, {inflicts: 50, saves: 50}]}
    story: >-
      {side} must be somewhere else, and the road there is barred. There is no need for a victory, only to get past with
      enough men to matter. {enemy} must see that they do not.
    special: >-
      A unit that leaves by the far end of the road has got through, and does not come back.

  meeting:
    name: Meeting engagement
    when: [{side: [attacking, marching], enemy: [marching]}]
    turns: 10
    objective: ground
    side: &meets
      {colonial: search-and-destroy, native: ravage, start: road, task: [{field: true}, {objective: true, lasts: 10}],
       if_weaker: [{field: true}, {objective: true, lasts: 10}, {lasts: 7, inflicts: 25, saves: 60}]}
    enemy: *meets
    story: >-
      Two columns on the march have run into each other. {side} and {enemy} can both see that whoever gets to
      {objective} first will have the best of the day.
    special: >-
      Each side is still in column: only three of its units may move in turn 1, and three more in each turn after.

  camp:
    name: Attack on a camp
    when: [{side: [attacking], enemy: [halted, in-the-open]}]
    turns: 12
    objective: camp
    defender: enemy
    side:
      {colonial: search-and-destroy, native: ravage, start: edge, task: [{objective: true}],
       if_weaker: [{objective: true}, {inflicts: 50, saves: 50}]}
    enemy:
      {colonial: defend, native: defend, start: objective, task: [{objective: true}],
       if_weaker: [{objective: true}, {lasts: 8, saves: 40}]}
    story: >-
      {enemy} had halted in the open, with the animals out grazing and the cooking fires lit. The pickets have just come
      running in. {side} will be close behind them.
    special: >-
      The camp is not yet under arms: in turn 1 only half of the defenders' units may move.

  position:
    name: Attack on a position
    when: [{side: [attacking]}]
    turns: 12
    objective: position
    defender: enemy
    side:
      {colonial: search-and-destroy, native: ravage, start: edge, task: [{objective: true}],
       if_weaker: [{objective: true}, {inflicts: 50, saves: 50}]}
    enemy:
      {colonial: defend, native: defend, start: objective, task: [{objective: true}],
       if_weaker: [{objective: true}, {lasts: 8, saves: 50}]}
    story: >-
      {enemy} chose this ground, and will not leave it for the asking. {side} can see that {objective} is the key to the
      position, and must take it.
    special: >-
      The defenders have had time to pace out the ranges, so each unit may roll its first shot again.
