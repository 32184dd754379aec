# Envoys, hostages, vassals and allies. `regard` is what the other side thinks of this one, and an automatic side
# weighs it whenever it is offered terms or thinks of war.
events:
  - id: leave-to-bury-the-dead
    when: victory
    chance: 12
    times: 2
    wait: 12
    if: {turn: 4, figures: 5}
    text:
      - An unarmed party from {enemy} comes to {region}, and asks leave to carry away the dead.
      - Two messengers from {enemy} are led blindfold into the camp at {region}. They ask for time to bring in the dead and the wounded.
    choices:
      - id: grant
        text: Grant it, and stand still meanwhile
        default: true
        weight: 2
        told: ["For two days both sides go about the field together.", "The dead are carried off, and the courtesy is not forgotten."]
        effects: [{regard: 2}, {delay: 2}]
      - id: question
        text: Hold them, and question them
        told: ["They tell what they know. Their people hear how they were used.", "It is learnt where the enemy has gone, at some cost in good name."]
        effects: [{regard: -2}, {reveal: 2}]

  - id: hostages-for-the-truce
    when: month
    pile: envoys
    chance: 40
    wait: 6
    if: {stands_at: truce, region_is: town}
    text:
      - The envoy of {enemy} would trust the truce better if six children of the first families of {region} were his guests.
      - Words are wind, says the envoy of {enemy}. He asks for hostages from {region}.
    choices:
      - id: give
        text: Send them
        told: ["They go in their best clothes. {region} does not forgive it.", "The hostages are well treated, and their mothers are not consoled."]
        effects: [{regard: 3}, {stability: -2}]
      - {id: refuse, text: Your word must be enough, default: true, effects: {regard: -1}}

  - id: raid-in-time-of-truce
    when: month
    pile: envoys
    chance: 40
    wait: 6
    if: {stands_at: truce}
    text:
      - Foragers of {army} have driven off herds that belong to {enemy}, truce or no truce.
      - Some of {army} have stopped a caravan under the protection of {enemy}, and say that they had not heard of the truce.
    choices:
      - id: restore
        text: Send it all back
        default: true
        told: ["It is returned, with the ringleader tied on top.", "All is given back that had not been eaten."]
        effects: {regard: 1}
      - id: keep
        text: Keep it
        told: ["The envoy is told that nothing is known of the matter.", "The envoy dines on his own beef, and knows it."]
        effects: [{treasury: 2}, {regard: -3}]

  - id: an-envoy-insulted
    when: month
    pile: envoys
    chance: 20
    wait: 8
    if: {turn: 4, stands_at: peace, region_is: home}
    text:
      - Your envoy to {enemy} was kept three days at the gate, and then seated with the grooms. All {region} is talking of it.
      - Your gifts to {enemy} have come back unopened, and were carried through {region} for all to see.
    choices:
      - id: swallow
        text: Take no notice
        default: true
        told: ["The peace is kept, and thought a poor one.", "Nothing is said, except in every market."]
        effects: [{stability: -1}, {regard: 1}]
      - id: answer
        text: Answer in kind
        told: ["Their envoy goes home facing the tail of his mule.", "The reply is short, and is soon being sung."]
        effects: [{stability: 2}, {regard: -3}]
      - id: amends
        text: Demand amends
        chance: 50
        told: ["A chamberlain is blamed, and a present follows.", "It was all a mistake, they say, and they pay for it."]
        effects: {treasury: 2}
        otherwise: {told: ["The demand is read aloud at a feast.", "No answer comes at all."], effects: {regard: -2}}

  - id: an-ally-asks-for-help
    when: month
    pile: envoys
    chance: 15
    wait: 8
    if: {turn: 4, stands_at: alliance, defeats: {side: enemy, at_least: 1}}
    text:
      - An envoy from {enemy} reads out what the war has cost his people, and asks what it has cost yours.
      - There is not enough to feed the troops of {enemy} until harvest. Your allies are too proud to ask more than once.
    choices:
      - id: give
        text: Send what they need
        price: 2
        weight: 2
        told: ["It is sent, and no receipt is asked.", "The envoy goes home with more than he had hoped for."]
        effects: [{treasury: {side: enemy, by: 2}}, {regard: 2}]
      - id: regret
        text: Send your regrets
        default: true
        told: ["The envoy bows, and remembers.", "He says that he quite understands."]
        effects: {regard: -2}

  - id: allies-quarrel-over-spoils
    when: month
    pile: envoys
    chance: 15
    wait: 8
    if: {turn: 4, stands_at: alliance, victories: 2}
    text:
      - An envoy from {enemy} claims a share of your spoils. His people kept the enemy busy, he says, while you took them.
      - The treaty with {enemy} speaks of halving all gains. Their copy does, at least.
    choices:
      - id: share
        text: Share with them
        price: 1
        weight: 2
        told: ["One divides, and the other chooses.", "They take their half, and call it the smaller."]
        effects: [{treasury: {side: enemy, by: 1}}, {regard: 1}]
      - id: lawyers
        text: Have the two copies compared
        default: true
        told: ["The clerks are still at it.", "The clerks agree on the date."]
        effects: {regard: -1}
      - id: keep
        text: Keep it all
        told: ["They are invited to win some of their own.", "Their envoy leaves before the feast."]
        effects: [{treasury: 2}, {regard: -3}]

  - id: an-alliance-in-doubt
    when: month
    pile: envoys
    chance: 50
    wait: 6
    if: {stands_at: alliance, regard: {at_most: -3}}
    text:
      - Your enemies' envoys have been seen at the table of {enemy}, and yours have not been asked.
      - At the council of {enemy} it is now said openly that the alliance was a mistake.
    choices:
      - id: mend
        text: Go to them with gifts
        price: 3
        weight: 4
        told: ["The oaths are sworn again, a little louder than before.", "It takes nine days of feasting, but they are friends again."]
        effects: {regard: 4}
      - id: part
        text: Part in peace while you can
        told: ["Each sends back the other's gifts, and the alliance is at an end.", "The treaty is burnt before witnesses, without hard words."]
        effects: {relation: peace}
      - {id: wait, text: They need you too much to leave, default: true, weight: 3}

  - id: a-restless-vassal
    when: month
    pile: envoys
    chance: 35
    wait: 5
    if: {stands_at: vassalage}
    text:
      - The tribute of {enemy} is late, and comes with a long account of the harvest.
      - Walls are being mended all over the lands of {enemy}, and your vassals cannot say against whom.
    choices:
      - id: forgive
        text: Ease their burden
        price: 1
        weight: 2
        told: ["A year's dues are forgiven, and they are almost grateful.", "Their heir is given a place at your right hand."]
        effects: {regard: 2}
      - id: squeeze
        text: Send collectors, with an escort
        told: ["The collectors find plenty, under the floors.", "It is paid to the last measure, in silence."]
        effects: [{treasury: 2}, {treasury: {side: enemy, by: -2}}, {regard: -3}]
      - {id: wait, text: Let it pass, default: true}

  - id: the-overlords-demand
    when: month
    pile: envoys
    chance: 35
    wait: 5
    if: {stands_at: submission, region_is: home}
    text:
      - An envoy from {enemy} wants a gift over and above the tribute, and thinks that {region} could find it.
      - A steward from {enemy} has come to count the herds of {region}.
    choices:
      - id: pay
        text: Let the people pay
        told: ["{region} pays, and asks whose side you are on.", "The steward is content, which is more than {region} is."]
        effects: [{stability: -2}, {treasury: {side: enemy, by: 1}}, {regard: 2}]
      - id: delay
        text: Promise, and do nothing
        default: true
        told: ["The steward is shown a great many empty barns.", "The herds are in the hills until he has gone."]
        effects: {regard: -1}
