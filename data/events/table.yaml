# Incidents on the table, in a game against the app. One is drawn now and then as a game turn begins: whichever fits and
# has happened least. They assume no rules, so each says what befalls in words that any rules can follow. What is
# in [square brackets] is for the table only, and is left out of the journal.

events:
  # The player's own men

  - id: table-gun-jams
    when: table
    if: [{troops_are: guns}, {troops_are: under-fire}, {side_is: colonial}]
    unless: {troops_are: elements}
    text:
      - A round sticks fast in the breech of {troops}. [The piece cannot fire this turn.]
      - Grit has got into the works of {troops}. [The crew must spend this turn clearing it, and cannot fire.]

  - id: table-gun-wheel
    when: table
    if: {troops_are: guns}
    unless: {troops_are: in-cover}
    text: A wheel has sunk to the axle, and holds up {troops}. [The crew may fire this turn, but not move.]

  - id: table-pouches
    when: table
    if: [{troops_are: foot}, {troops_are: under-fire}, {game_turn: 4}]
    unless: {troops_are: elements}
    text: The men of {troops} are feeling in the bottoms of their pouches, and the reserve has not come up.
    choices:
      - id: husband
        text: Make every shot count
        default: true
        told: They fire slowly, and with care. [Only half of the men of {troops} may shoot, this turn and the next.]
      - id: fetch
        text: Stop, and send back for more
        told: The boxes are brought up. [The men of {troops} may not shoot this turn. After that they have all they need.]

  - id: table-officer-down
    when: table
    if: [{troops_are: hit}, {troops_are: under-fire}]
    unless: [{troops_are: in-cover}, {troops_are: elements}, {troops_are: guns}]
    text: An officer of {troops} is down in the open[, half a move] in front of his men, and is seen to raise an arm.
    choices:
      - id: fetch
        text: Send men out for him
        chance: 67
        told: They bring him in. [The men of {troops} do nothing else this turn, but may reroll their next test of nerve.]
        otherwise:
          told: They bring him in, but another man falls in doing it. [It costs {troops} one more figure, and the rest do nothing else this turn.]
      - id: leave
        text: He must take his chance
        default: true
        told: He is left where he lies. [The men of {troops} must reroll the next test of nerve that they pass.]

  - id: table-stray-horses
    when: table
    if: [{troops_are: mounted}, {troops_are: under-fire}]
    unless: {troops_are: elements}
    text: The mounts of {troops} have taken fright. [The unit may not charge this turn, and moves only half as far.]

  - id: table-hot-heads
    when: table
    if: [{troops_are: mounted}, {group_is: foot}, {group_is: near}]
    text: The leader of {troops} has seen {group}, and has drawn his sword without waiting for orders.
    choices:
      - id: let
        text: Let him go
        default: true
        told: Away they go. [This turn {troops} must ride straight at {group}, and charge if they can. They may reroll one die in the fight.]
      - id: recall
        text: Call him back
        chance: 67
        told: He obeys, with a bad grace[, and {troops} stay where they are this turn].
        otherwise: {told: "He does not hear, or says so afterwards. [This turn {troops} must ride straight at {group}.]"}

  - id: table-steady
    when: table
    if: [{troops_are: foot}, {troops_are: hit}]
    text:
      - An old hand walks along the front of {troops} as if nothing were the matter. [They pass their next test of nerve.]
      - Somebody in {troops} starts a song, and the rest take it up. [They pass their next test of nerve.]

  - id: table-order-astray
    when: table
    if: [{troops_are: foot}, {game_turn: 3}]
    unless: [{troops_are: under-fire}, {troops_are: in-cover}]
    text: The man with the orders for {troops} has lost his way. [The unit stays where it is this turn.]

  - id: table-thirst
    when: table
    if: [{weather: hot}, {troops_are: foot}, {game_turn: 4}]
    text: The last of the water is gone, and the men of {troops} are dropping. [They move only half as far this turn.]

  - id: table-damp
    when: table
    if: [{weather: rain}, {troops_are: under-fire}]
    unless: {troops_are: mounted}
    text: The rain comes down harder than ever. [Nobody on either side can shoot at more than two moves this turn.]

  - id: table-smoke
    when: table
    if: [{troops_are: foot}, {group_is: near}, {group_is: hit}]
    unless: [{troops_are: elements}, {group_is: hand-to-hand}, {group_is: guns}]
    text: Smoke hangs thick in front of {troops}, and {group} makes the most of it. [They can see only one move this turn.]
    effects: {group: rush}

  - id: table-short-cut
    when: table
    if: [{troops_are: foot}, {piece_is: overgrown}]
    text: The men of {troops} have found a path through {piece}. [It does not slow them for the rest of the game.]

  - id: table-soft-going
    when: table
    if: {piece_is: wet}
    text: The ground round {piece} is softer than it looked. [From now on, guns and mounts move at half speed within half a move of it.]

  - id: table-fire
    when: table
    if: [{group_is: shooting}, {piece_is: overgrown}]
    unless: [{weather: rain}, {weather: showers}, {weather: snow}, {weather: flurries}]
    text: Burning wadding has set fire to {piece}. [Nobody can see through the smoke, or into it, this turn or the next.]

  - id: table-villagers
    when: table
    if: [{troops_are: foot}, {piece_is: built}]
    unless: {troops_are: in-cover}
    text: Frightened animals break out of {piece} and run among {troops}[, who can neither shoot nor charge this turn].

  # The enemy

  - id: table-glint
    when: table
    if: [{group_is: a-blind}, {group_is: in-cover}]
    text:
      - Birds get up over {group}, and every eye turns that way. [It is spotted.]
      - The light catches something at {group}. [It is spotted.]
    effects: {group: show-itself}

  - id: table-scout-returns
    when: table
    if: [{troops_are: mounted}, {group_is: a-blind}]
    text: A rider of {troops} has been close enough to count heads, and gallops back. He has spotted {group}.
    effects: {group: show-itself}

  - id: table-dust
    when: table
    if: [{enemy_has: an-open-flank}, {game_turn: {at_most: 6}}]
    text:
      - Something is moving, out beyond the flank. [A new blind comes on.]
      - A picket on the flank fires a shot, and comes running in. [A new blind comes on.]
    effects: {alarm: flank}

  - id: table-young-men
    when: table
    if: [{group_is: foot}, {group_is: near}]
    unless: [{group_is: hand-to-hand}, {group_is: with-the-commander}]
    text: The young men of {group} will be held back no longer, whatever their leaders say.
    effects: {group: rush}

  - id: table-quarrel
    when: table
    if: {group_is: foot}
    unless: [{group_is: near}, {group_is: with-the-commander}]
    text: The leaders of {group} cannot agree on what was ordered, and their men wait while they settle it.
    effects: {group: stand}

  - id: table-banner-falls
    when: table
    if: [{group_is: hit}, {group_is: foot}]
    unless: {group_is: hand-to-hand}
    text: The man who was leading {group} forward has fallen, and those behind him go to ground.
    effects: {group: take-cover}

  - id: table-wounded-carried
    when: table
    if: [{group_is: hit}, {game_turn: 4}]
    unless: [{group_is: hand-to-hand}, {group_is: guns}]
    text: The men of {group} will not leave their wounded lying, and draw off to get them away.
    effects: {group: fall-back}

  - id: table-commander-rides-up
    when: table
    if: [{group_is: with-the-commander}, {group_is: near}]
    unless: {group_is: hand-to-hand}
    text: The enemy's commander has put himself at the head of {group}. [Any hit on it this turn may be on him.]
    effects: {group: rush}

  - id: table-enemy-gun
    when: table
    if: [{group_is: guns}, {group_is: shooting}]
    text: The gunners of {group} have found the range. [Reroll one of their dice that misses this turn.]

  - id: table-marksman
    when: table
    if: [{troops_are: under-fire}, {group_is: shooting}, {group_is: in-cover}]
    unless: {troops_are: elements}
    text: Somebody in {group} can really shoot. [The first hit that it scores this turn falls on a leader.]

  # A garrison's own men

  - id: table-man-stands
    when: table
    if: [{man_is: in-the-ranks}, {troops_are: foot}, {troops_are: hit}]
    times: 2
    text: "{man} stands over a fallen comrade, and will not be moved. [The men of {troops} ignore their next retreat.]"
    effects: {man: mentioned}

  - id: table-man-cut-off
    when: table
    if: [{man_is: an-nco}, {troops_are: foot}, {troops_are: under-fire}]
    unless: {troops_are: in-cover}
    times: 2
    text: "{man} has gone too far out with two men, and is calling for help."
    choices:
      - id: go
        text: Go out to him
        told: They go out to him. [This turn {troops} must move straight towards the nearest enemy, and may not shoot.] The men will remember it.
        effects: {spirits: 1}
      - id: stay
        text: Keep the line
        default: true
        told: He gets back by himself, and has something to say about it afterwards.
        effects: {spirits: -1}
