# The sentences of a scenario. They are patterns, as in journal.yaml. A side's name may be one or many, so no verb
# here agrees with one.
sentences:
  first-meeting: Until today, {side} and {enemy} had not met in the field.
  last-won: "[{here}Here at|At] {place} on {date}, {victor} [{tactical}had the better of|{decisive}soundly
    beat|routed] {loser}."
  last-drawn: "[{here}Here at|At] {place} on {date}, {side} and {enemy} fought without a decision."
  run: It made {count} victories running.
  run-ended: It was a change of fortune, after {count} defeats in a row.
  fought-here: There was fighting at {place} before, on {date}[, when the day went to {victor}].
  gains: "[{since}Since then|Lately,] {places} [{one}has|have] fallen to {side}."
  more-places: "{count} other places"
  gains-answered: In return, {places} [{one}has|have] gone to {side}.
  taken-here: "{place} itself was taken by {side} on {date}."
  raided-here: "{place} was raided by {side} on {date}."
  besieged: "{place} has been under siege since {date}."
  approach: "{armies}[{led},] [crossed the {river}|marched {direction}] from {from}, and at {place} came upon
    {enemy}."
  no-approach: Now, at {place}, {armies}[{led},] must face {enemy}.
  one-off: Here {side}[, under {leader},] will try conclusions with {enemy}[, under {enemy-leader}].

  unheld: Nobody holds {place}[, with {prizes}]. It lies open to the side that keeps the field.
  held: If {holder} must give up the field, {place}[, with {prizes},] lies open to {enemy}.[{fort} The fort would still
    have to be stormed or starved out.] If not, it is {enemy} who must fall back.
  storm: If the fort falls, {place}[, with {prizes},] passes to {enemy}, and a garrison that has nowhere to go must
    surrender.
  siege: The siege of {place}[, with {prizes},] goes on unless {enemy} can be driven from the lines.
  raid: The raiders take no ground. Unless they are beaten off, {place} is plundered, its stability falls, and no
    supplies pass through it for a time.
  incident: The result raises or lowers the stability of {place}, and goes into the commander's report for the year.
  cornered: There is no line of retreat for {side}. An army that is driven from this field surrenders.
  through: But if {side} can get through, the march goes on, whoever holds the field.
  aims: "Campaign aims of {side}: {aims;}."
  aim: "{aim} ({points point}[{decisive}, and the campaign])"

  you: >-
    You are {leader}, and you command [{armies}: ]{strength}.[ You have marched from {from}.][{home} This is your own country.]
  your-record: "[{one}Your one battle so far was [{none}no|a] victory|You have won [{none}none|{won}] of your {battles}
    battles][{reviewed}, and your command is under review]."
  hungry: "{army} {army:has/have} been out of supply for {days day}."
  wounded: "{army} {army:has/have} {count#} wounded who cannot fight."
  unseen: There may be others on the march that your scouts have not seen.
