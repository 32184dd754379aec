# The forces of a one-off Realm of Chaos battle when none are given. Points are for each figure.
colonial:
  name: The Free Company
  commander: {name: the captain, leadership: 5}
  leaders: [the ensign]
  units:
    - {id: halberdiers, name: Halberdiers, type: infantry, figures: 20, points: 1}
    - {id: pikemen, name: Pikemen, type: infantry, figures: 20, points: 1}
    - {id: swordsmen, name: Swordsmen, type: infantry, figures: 20, points: 1}
    - {id: crossbowmen, name: Crossbowmen, type: light-infantry, figures: 20, points: 1}
    - {id: lancers, name: Lancers, type: cavalry, figures: 8, points: 3}
    - {id: cannon, name: Cannon, type: artillery, figures: 4, points: 4}
native:
  name: The Warband
  commander: {name: the champion, leadership: 5}
  leaders: [the sorcerer]
  units:
    - {id: chosen, name: The Chosen, type: infantry, figures: 12, points: 3}
    - {id: reavers, name: Reavers, type: infantry, figures: 20, points: 1}
    - {id: beastmen, name: Beastmen, type: infantry, figures: 20, points: 1}
    - {id: outcasts, name: Outcasts, type: light-infantry, figures: 20, points: 1}
    - {id: black-riders, name: Black Riders, type: cavalry, figures: 8, points: 3}
