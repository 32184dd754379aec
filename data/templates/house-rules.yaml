# The house rules in words. Each file of data/rules has a `name`, and `headings` that list its rules in order.
# A rule is known by its path in its file, with dots. A * matches one part of a path, and the first pattern in the file
# that matches is used. {1}, {2} and {3} stand for what each * matched, as `words` says it, or else with spaces for
# _ and -. Each rule has a `name` that is unique in its file, what it `says` to an umpire, and for a number its `unit`.
# One that is a word may list its `choices`.

campaign:
  name: The campaign
  words: {flat: flat country, low: low hills, high: high hills, open: open country, light: light woods,
          heavy: heavy woods, firm: firm ground}
  headings:
    Figures, bases or units:
      counting.in:
        name: Count armies in
        says: What strengths and losses are counted in. A change converts every army by the sizes below, and each unit
          keeps its points. Tours need figures.
        choices: [figures, bases, units]
      counting.base.*:
        name: A base of {1}
        says: How many figures of {1} make one base, when armies are converted.
        unit: figures
      counting.unit.*:
        name: A unit of {1}
        says: How many figures of {1} make one unit, when armies are converted.
        unit: figures
    Marching:
      march.km_a_day.*:
        name: "Day's march: {1}"
        says: How far {1} go in a day on firm, flat, open ground. An army keeps to the pace of its slowest unit.
        unit: km a day
      march.road:
        name: Pace on a road
        says: A road or railroad multiplies the speed of an army on the march by this.
        unit: × the pace
      march.river:
        name: Pace along a river
        says: Marching along a river, where there is no road, multiplies an army's speed by this.
        unit: × the pace
      march.hills.*:
        name: Pace in {1}
        says: An army's speed in {1} is multiplied by this, as well as by the woods and the ground.
        unit: × the pace
      march.mountains:
        name: Pace in mountains
        says: Mountains multiply an army's speed by this, on top of the figure for their hills.
        unit: × the pace
      march.woods.*:
        name: Pace in {1}
        says: An army's speed in {1} is multiplied by this, as well as by the hills and the ground.
        unit: × the pace
      march.ground.*:
        name: Pace over {1}
        says: An army's speed over {1} is multiplied by this, as well as by the hills and the woods.
        unit: × the pace
      march.ford_days:
        name: Delay at a ford
        says: The time added to a march that crosses a river with no bridge.
        unit: days
    Boats, trains and ships:
      march.km_a_day_by.rail:
        name: Day's journey by train
        says: How far a side that has trains moves an army in a day, along a railroad between friendly regions.
        unit: km a day
      march.km_a_day_by.sea:
        name: Day's voyage by sea
        says: How far a side that has ships moves an army in a day, along a sea lane from a friendly port.
        unit: km a day
      march.km_a_day_by.*:
        name: Day's journey by boat, {1}
        says: How far a side that has river boats moves an army {1} in a day, between friendly regions.
        unit: km a day
      march.embarking_days: {name: Time to embark, says: The time added to each voyage by sea., unit: days}
    Supply and sieges:
      supply.reach_km:
        name: Reach of supply
        says: How far supply goes overland from a home city, a home port or a depot. An army at home needs none.
        unit: km
      supply.road:
        name: Supply by road
        says: A stretch of road counts as this share of its length against the reach of supply. Lower it, and supply
          goes farther.
        unit: × the distance
      supply.rail:
        name: Supply by rail
        says: A stretch of railroad counts as this share of its length against the reach of supply. Lower it, and supply
          goes farther.
        unit: × the distance
      supply.river:
        name: Supply by river
        says: A stretch of river counts as this share of its length against the reach of supply. Lower it, and supply
          goes farther.
        unit: × the distance
      supply.sea:
        name: Supply by sea
        says: For a side that has ships, a sea lane counts as this share of its length against the reach of supply.
        unit: × the distance
      supply.rations_days:
        name: Rations carried
        says: How long an army that is cut off from supply lasts before it begins to lose men.
        unit: days
      supply.dwindle_percent:
        name: Losses from hunger
        says: The share of its figures that an army loses each week when it is cut off and its rations are gone.
        unit: per cent a week
      supply.provisions_days:
        name: Provisions in a fort
        says: How long a besieged garrison lasts before it surrenders, unless its fort has a figure of its own. It is
          never less than two turns.
        unit: days
      contact.besieges_at_odds:
        name: Strength needed for a siege
        says: Armies outside a fort besiege it only if their points are at least this many times the garrison's.
        unit: × the garrison
    Wounded and replacements:
      recovery.wounded_percent:
        name: Wounded who return
        says: The share of its wounded that an army gets back each week, if it is in supply and is neither marching nor
          fighting.
        unit: per cent a week
      recovery.leader_days:
        name: Time for a wounded leader to mend
        says: He then rejoins his army, if it is in supply, and commands it again unless a named successor does. With 0
          he never returns.
        unit: days
      recovery.replacements.region:
        name: Replacements from a home region
        says: What each home region that a side holds raises at stability 5. It raises more or less in proportion to its
          stability.
        unit: points a week
      recovery.replacements.city:
        name: Extra replacements from a city
        says: What a city adds to its home region's replacements, at stability 5.
        unit: points a week
      recovery.replacements.most:
        name: Most replacements saved up
        says: The most that a side can keep in hand. Any more are lost.
        unit: points
      recovery.drafts.muster_days:
        name: Time to muster a draft
        says: How long a draft of replacements gathers at its base, before it goes up the line of supply at the pace of
          infantry.
        unit: days
      recovery.drafts.least_figures:
        name: Smallest draft
        says: Replacements wait until an army lacks, and its side can pay for, this many figures, or a third of the army
          if that is fewer.
        unit: figures
      recovery.reform_percent:
        name: Strength of a re-formed army
        says: A lost army is raised again at home at this share of its full strength, once its side has the
          replacements.
        unit: per cent
      recovery.reform_days:
        name: Wait before an army re-forms
        says: The least time before a lost army can be raised again.
        unit: days
      recovery.never_replaced.types:
        name: Troops never replaced
        says: "The unit types whose losses no draft makes good. Type a list, such as [artillery, cavalry], or [] for
          none."
      recovery.never_replaced.elements:
        name: Elements never replaced
        says: The elements whose losses no draft makes good. Type a list, such as [hero, god], or [] for none.
    When armies meet:
      overrun_at_odds:
        name: Odds too long for a battle
        says: At these odds in points there is no battle, except at the weaker side's own fort. It makes off, or is
          overrun if it is a token force or has nowhere to go.
        unit: to 1
      contact.late_days:
        name: Time to join a battle late
        says: An army that arrives within this time of a battle's start comes on as a late contingent. Any later, and it
          misses the battle.
        unit: days
      contact.forced_march_days:
        name: Reach of a forced march
        says: An army with orders to support another joins its battle, as a late contingent, from as far away as this.
        unit: days' march
      contact.settled_days:
        name: Time to take up a position
        says: An army that has stood this long in its own country is attacked in a position, and not in its camp.
        unit: days
      contact.ambush_percent.open:
        name: Ambush in the open
        says: The chance that an ambush is sprung in a region with no woods, swamp or high hills.
        unit: per cent
      contact.ambush_percent.cover:
        name: Ambush from cover
        says: The chance that an ambush is sprung in woods, swamp or high hills.
        unit: per cent
      contact.ambush_percent.scouted:
        name: Ambush that has been sighted
        says: Under fog of war, the chance that an ambush is still sprung when the enemy has it in sight, whatever the
          country.
        unit: per cent
      orders.withdrawal.stragglers_percent:
        name: Stragglers on declining battle
        says: The share of its figures that an army loses by declining a battle.
        unit: per cent
      orders.withdrawal.outscouted_percent:
        name: Stragglers when outscouted
        says: The share lost instead if the enemy has won the scouting. An army that makes off from odds too long for a
          battle loses the same.
        unit: per cent
      orders.withdrawal.deployed_percent:
        name: Stragglers after deploying
        says: Under fog of war, the share lost instead by an army that declines once the table is being set up.
        unit: per cent
    Scouting, digging and raiding:
      orders.scouts_see:
        name: How far scouts see
        says: An army with orders to scout sees the enemy this many borders away. Other troops see across one.
        unit: borders
      orders.estimate_percent:
        name: Error in an estimate
        says: Under fog of war, the most by which an estimate of the enemy's numbers may be out, either way.
        unit: per cent
      orders.scouts_estimate_percent:
        name: Error in a scout's estimate
        says: The most by which an estimate may be out when it comes from an army with orders to scout.
        unit: per cent
      orders.days_to_dig:
        name: Time to dig fieldworks
        says: How long an army with orders to fortify takes over each piece of fieldworks.
        unit: days
      orders.most_fieldworks:
        name: Most fieldworks
        says: The most that an army can dig in one place. It loses them by moving.
        unit: pieces
      orders.raid.stability:
        name: Stability lost to a raid
        says: What a raid takes from the stability of an enemy region.
        unit: stability
      orders.raid.cuts_supply_days:
        name: Supply cut by a raid
        says: How long no supply passes through a region after it is raided.
        unit: days
    Couriers and rumour:
      couriers.pace.*:
        name: A rider's pace in {1} country
        says: How much faster than infantry a rider goes in {1} country.
        unit: × the pace
      couriers.gets_through_percent.*:
        name: Getting through {1} country
        says: The chance that a rider gets through, if the worst country on his way is {1}.
        unit: per cent
      couriers.past_an_army_percent:
        name: Getting past an enemy army
        says: What is left of that chance for each place with enemy troops that he must pass.
        unit: per cent
      couriers.through_a_siege_percent:
        name: Getting through a siege
        says: What is left of it if he must get into a besieged fort, or out of one.
        unit: per cent
      couriers.read_by_the_enemy_percent:
        name: Lost dispatches that are read
        says: Of those lost in hostile country, how many the enemy reads. Near his troops, he reads them all.
        unit: per cent
      couriers.late.percent:
        name: Riders who are late
        says: The chance that a rider who gets through is held up on the way.
        unit: per cent
      couriers.late.most_days:
        name: Longest that a rider is late
        says: One who is held up loses from one day to this many.
        unit: days
      couriers.warning_days:
        name: Warning of a battle
        says: How long before a battle opens the call for help goes out.
        unit: days
      couriers.rumour.pace:
        name: Pace of rumour
        says: How fast a rumour spreads, against a rider in friendly country.
        unit: × the pace
      couriers.rumour.vague_after_days:
        name: When a rumour grows vague
        says: After so long on the way, it no longer says who won.
        unit: days
      couriers.rumour.far_after_days:
        name: When a rumour loses its place
        says: After so long on the way, a rumour of battle gives only the direction.
        unit: days
    Taking and holding regions:
      country.home_percent:
        name: Strength to take a home region
        says: The points needed to take an enemy's home region from him, as a share of the average army at the start of
          the campaign.
        unit: per cent
      country.town_percent:
        name: Strength to take a town
        says: The further points needed to take a region with a town outside your own country, as a share of the average
          army at the start of the campaign.
        unit: per cent
      country.turned_back_percent:
        name: Losses when turned back
        says: The share of its figures that a force loses to the local people when it is too weak for the enemy region
          that it enters.
        unit: per cent
      token_force_under:
        name: Token force, in figures
        says: A force with fewer figures than this cannot take a region, raid or shut a fort.
        unit: figures
      token_elements_under:
        name: Token force, in elements
        says: A force of elements with fewer than this cannot take a region, raid or shut a fort.
        unit: elements
      stability.at_the_start:
        name: Stability at the start
        says: The stability of a new region that is given none of its own. Changing it leaves the regions on the map as
          they are.
        unit: out of 10
      stability.when_taken:
        name: Stability of a region just taken
        says: A region that changes hands starts again at this, plus whatever a victory there gains.
        unit: out of 10
      stability.calm.days:
        name: Time to calm a region
        says: Troops who stay in a friendly region, or patrol it, raise its stability by 1 in this time.
        unit: days
      stability.calm.by_troops:
        name: Most stability from troops
        says: Troops who stay in a region raise its stability no higher than this.
        unit: out of 10
      stability.calm.by_patrols:
        name: Most stability from patrols
        says: A patrol raises the least stable region on its round, but no higher than this.
        unit: out of 10
      country.slips_days:
        name: Time for a conquest to slip
        says: A conquered region with no troops in or next to it, and no patrol, loses 1 stability in this time. With
          none left it goes back to its own people.
        unit: days
      country.pool_percent:
        name: Turnout to defend villages
        says: In a garrison tour, at least this share of the enemy's men turn out against a column that enters their own
          country.
        unit: per cent
    After a battle:
      aftermath.casualties.holding_the_field.*:
        name: Share {1}, keeping the field
        says: "The share of a side's losses who are {1}, if it did not give up the field and the result does not say.
          Those neither killed nor wounded are missing."
        unit: per cent
      aftermath.casualties.leaving_the_field.*:
        name: Share {1}, leaving the field
        says: "The share of a side's losses who are {1}, if it gave up the field and the result does not say. Those
          neither killed nor wounded are missing."
        unit: per cent
      aftermath.shaken.at_percent:
        name: Losses that shake an army
        says: A beaten army is shaken if it has lost this share of its figures, counting deserters.
        unit: per cent
      aftermath.shaken.days:
        name: Time an army stays shaken
        says: How long a shaken army will not attack, storm, sally or raid. At 0 no army is ever shaken.
        unit: days
      aftermath.assistance.figures:
        name: Draft after a colonial defeat
        says: The most that a beaten colonial army is sent when it calls for help. They only fill gaps in its ranks, and
          0 sends none.
        unit: figures
      aftermath.assistance.days_between:
        name: Time between calls for help
        says: A side that has been sent help after a defeat gets no more for this long.
        unit: days
    Commanders:
      aftermath.commander.safe_below_percent:
        name: Losses that put a leader at risk
        says: If the result leaves a leader's fate to the dice, he is safe unless this share of the figures under him
          were lost.
        unit: per cent
      aftermath.commander.risk:
        name: Risk to a leader
        says: A leader at risk has this chance of falling, times the share of his figures lost. At 0.3, losing half of
          them is a chance of 15 in 100.
        unit: × the share lost
      aftermath.reviews_to_relieve:
        name: Reviews before relief
        says: A colonial commander who comes under review this many times running is relieved of his command.
        unit: reviews
      aftermath.successors.names:
        name: Titles of unnamed successors
        says: "What new commanders are called, in turn, once a side has run out of named ones. Type a list, such as [The
          second in command, The next in line]."
      aftermath.successors.leadership.least:
        name: Successor's lowest leadership
        says: The lowest leadership that can be rolled for an unnamed successor.
        unit: out of 10
      aftermath.successors.leadership.most:
        name: Successor's highest leadership
        says: The highest leadership that can be rolled for an unnamed successor.
        unit: out of 10
    What a victory brings:
      aftermath.levels.defeat.native_stability:
        name: "No victor: stability to natives"
        says: With no victor under printed scoring, a colonial region loses this and a native one gains it. A region
          also loses it when a tour's garrison declines an incident there.
        unit: stability
      aftermath.levels.defeat.colonial_stability:
        name: "No victor: stability to colonials"
        says: This has no effect, as a battle with no victor never counts for the colonial side.
        unit: stability
      aftermath.levels.defeat.desert_percent:
        name: "No victor: deserters"
        says: This has no effect, as natives desert only after a colonial victory.
        unit: per cent
      aftermath.levels.defeat.recruit_percent:
        name: "No victor: recruits"
        says: This has no effect, as natives gain recruits only by a victory.
        unit: per cent
      aftermath.levels.*.colonial_stability:
        name: "Colonial {1} win: stability"
        says: "After a {1} colonial victory, the region gains this if it is the victor's and loses it if it is the
          loser's. Between armies of elements it serves for either side."
        unit: stability
      aftermath.levels.*.desert_percent:
        name: "Colonial {1} win: deserters"
        says: The share of the surviving natives who desert after a {1} colonial victory.
        unit: per cent
      aftermath.levels.*.native_stability:
        name: "Native {1} win: stability"
        says: After a {1} native victory, the region gains this if it is the victor's and loses it if it is the loser's.
        unit: stability
      aftermath.levels.*.recruit_percent:
        name: "Native {1} win: recruits"
        says: The figures that natives gain by a {1} victory, as a share of the smaller force in the battle.
        unit: per cent
    "Battles decided by dice: strength":
      resolution.decisiveness:
        name: How much strength tells
        says: The chances of winning are as the two strengths raised to this power. At 1, odds of 2 to 1 win 67 times in
          100, and at 3 they win 89.
        unit: power
      resolution.leadership:
        name: Worth of leadership
        says: Each point of a commander's leadership over 5 adds this share to his side's strength, and each point under
          takes it off.
        unit: × strength a point
      resolution.hills.*:
        name: Defending {1}
        says: In a battle decided by dice, the defender's strength in {1} is multiplied by this.
        unit: × strength
      resolution.woods.*:
        name: Defending {1}
        says: In a battle decided by dice, the defender's strength in {1} is multiplied by this.
        unit: × strength
      resolution.city:
        name: Defending a town
        says: In a battle decided by dice, this multiplies the strength of a defender who holds a town.
        unit: × strength
      resolution.fort:
        name: Defending a fort
        says: In a battle decided by dice, this multiplies the strength of a defender who holds a fort.
        unit: × strength
      resolution.river:
        name: Defending a river
        says: In a battle decided by dice, this multiplies the strength of a defender with a river between him and the
          attacker.
        unit: × strength
      resolution.fieldworks:
        name: Defending fieldworks
        says: In a battle decided by dice, this multiplies the defender's strength once for each piece that he has dug.
        unit: × strength
      resolution.command:
        name: Worth of command
        says: In a battle decided by dice, this multiplies the strength of the side that wins the roll for command.
        unit: × strength
      resolution.scouting:
        name: Worth of scouting
        says: In a battle decided by dice, this multiplies the strength of the side with more scouting points.
        unit: × strength
      resolution.surprise:
        name: Worth of surprise
        says: In a battle decided by dice, this multiplies the strength of a side that has surprise.
        unit: × strength
      resolution.task:
        name: Loser's chance of his task
        says: An outmatched side counts as this many times stronger for its chance of doing a task that does not need
          the field. Raising it also helps any other loser of a near thing.
        unit: × strength
    "Battles decided by dice: losses":
      resolution.winner_loses_percent.least:
        name: Winner's losses in a rout
        says: What the winner loses in the easiest win between equal sides. A stronger side loses less, and a weaker one
          more.
        unit: per cent
      resolution.winner_loses_percent.most:
        name: Winner's losses in a near thing
        says: What the winner loses in the narrowest win between equal sides. A stronger side loses less, and a weaker
          one more.
        unit: per cent
      resolution.loser_loses_percent.least:
        name: Loser's losses in a near thing
        says: What the loser loses in the narrowest defeat between equal sides. A stronger side loses less, and a weaker
          one more.
        unit: per cent
      resolution.loser_loses_percent.most:
        name: Loser's losses in a rout
        says: What the loser loses in the worst defeat between equal sides. A stronger side loses less, and a weaker one
          more.
        unit: per cent
      resolution.loses_at_most_percent:
        name: Heaviest losses
        says: However weak a side is, the odds take its losses no higher than about this. By then it has run.
        unit: per cent
      resolution.broken_loses_percent:
        name: Least losses when broken
        says: The least that is lost by a side whose walls are stormed, or by a beaten army of elements, if its enemy is
          strong enough to inflict it.
        unit: per cent
      resolution.inflicts_at_most:
        name: Most that a side can inflict
        says: A side costs its enemy no more points than this times its own strength, so a handful cannot maul a host.
        unit: × strength

glory:
  name: GLORY
  words: {hot: hot weather, clear: clear weather, flat: flat country, mixed: mixed country, rough: rough country}
  headings:
    Victory:
      victory.scaled_percent.tactical:
        name: "Scaled scoring: tactical lead"
        says: The lead that wins when the tasks do not decide, as a share of both sides' points together. It is also the
          most that ground and getting through can score.
        unit: per cent
      victory.scaled_percent.*:
        name: "Scaled scoring: {1} lead"
        says: "The lead that a winner needs for a {1} victory under scaled scoring, as a share of both sides' points
          together."
        unit: per cent
      victory.levels.*:
        name: "Printed scoring: {1} lead"
        says: The lead that a side needs for a {1} victory under printed scoring, whatever the size of the battle.
        unit: points
      victory.building:
        name: Points for a building
        says: What a side scores for each building that it holds. Under scaled scoring, ground counts only if it is the
          objective or has changed hands.
        unit: points
      victory.ford_or_bridge:
        name: Points for a ford or bridge
        says: What a side scores for each ford or bridge that it holds.
        unit: points
      victory.railroad:
        name: Points for a railroad
        says: What a side scores for holding a railroad that is still whole.
        unit: points
      victory.major_feature:
        name: Points for a major feature
        says: What a side scores for holding any major feature but a road or river, besides the points for its
          buildings.
        unit: points
      victory.patrol:
        name: Points for getting through
        says: What a side scores for completing its patrol, or for getting through when that is its task.
        unit: points
      victory.carried_wounded_score:
        name: Wounded always score
        says: If true, a side scores for all the enemy's wounded. If false, it scores for them only when it holds the
          field.
    Weather:
      weather.*.wording:
        name: Your own words for {1}
        says: "The club's own words for the effect of {1} on the table, printed in place of GLORY's movement points and
          yards. Leave it empty for GLORY's own."
      weather.*.speed:
        name: Speed in {1}
        says: Moves on the table in {1} are multiplied by this. At 1 they are unchanged.
        unit: × the move
      weather.*.movement_penalty:
        name: Movement lost in {1}
        says: What is taken off each move on the table in {1}. A move always keeps at least 1.
        unit: movement points
      weather.*.visibility:
        name: Sight in {1}
        says: How far troops can see in {1}. At 0 there is no limit.
        unit: yards
      weather.*.freezes:
        name: Water freezes in {1}
        says: If true, all water and swamp is frozen in {1}, and can be crossed.
      weather.*.floods:
        name: Rivers flood in {1}
        says: If true, rivers, streams and fords cannot be crossed in {1}. Bridges and ferries can.
      weather.*.out_of_season:
        name: In place of {1} out of season
        says: "The weather that replaces {1} out of season, or in a landscape where it never snows: clear, hot, showers,
          rain, flurries or snow."
      seasonal_weather.campaigns:
        name: Seasons in a campaign
        says: If true, a campaign battle has snow and flurries only in winter.
      seasonal_weather.one_off_battles:
        name: Seasons in a one-off battle
        says: If true, a one-off battle has snow and flurries only in winter.
    Odds and missions:
      force_ratio:
        name: Force ratio table
        says: "The odds, native to colonial, of a one-off battle or a tour's incident. Type rows of [roll, ratio] that
          cover 0 to 9, such as [2-3, \"3:1\"]."
        unit: on a d10
      missions.native:
        name: Native mission table
        says: "The native mission in a one-off battle: harass, defend or ravage. Type rows of [roll, mission] that cover
          1 to 6."
        unit: on a d6
      missions.colonial:
        name: Colonial mission table
        says: "The colonial mission in a one-off battle: defend, patrol or search-and-destroy. Type rows of [roll,
          mission] that cover 1 to 6."
        unit: on a d6
      mission_limits.harass_percent:
        name: "Harass: enemy to destroy"
        says: The share of the enemy's points that harassers must destroy to succeed. Once they have, they may leave.
        unit: per cent
      mission_limits.harass_ratio:
        name: "Harass: rate of exchange"
        says: To succeed, harassers must also destroy this many times the points that they lose.
        unit: × own losses
      mission_limits.native_defend_percent:
        name: "Defend: native losses to retreat"
        says: Natives with a mission to defend may retreat once they have lost this share of their points.
        unit: per cent
      mission_limits.colonial_defend_percent:
        name: "Defend: colonial losses to retreat"
        says: Colonial troops with a mission to defend may retreat once they have lost this share of their points.
        unit: per cent
      mission_limits.search_percent:
        name: "Search and destroy: losses to retreat"
        says: A side on a search and destroy mission may retreat once it has lost this share of its points. In a
          campaign, so may harassers.
        unit: per cent
      mission_limits.patrol_percent:
        name: "Patrol: share to get through"
        says: The share of its points that a patrol, or any side that must cross the table, has to bring off it.
        unit: per cent
    Major features:
      major_features:
        name: Major feature table
        says: "What each major feature is: fort, hilltop, road, farm, river or town. Type rows of [roll, feature] that
          cover 0 to 9."
        unit: on a d10
      geographies.*.major_features:
        name: Major features in {1}
        says: "How many major features are rolled when the geography is {1}. A campaign's landmarks and added objective
          take the place of rolls."
        unit: features
      roller_controls:
        name: Roller holds a major feature
        says: If true, each major feature of a one-off battle starts as the side's that rolled it. If false, only forts,
          camps and railroads do.
      oasis_in_desert:
        name: Features that become an oasis
        says: The major features that are an oasis when they are rolled in desert. Type a list, such as [river, farm].
      farm_near_water:
        name: Farm's distance from water
        says: A farm that is farther than this from water is given a well.
        unit: inches
    Basic terrain:
      spacing:
        name: Gap between pieces
        says: The least gap between two pieces, or a piece and the edge, on a table that GLORY lays out.
        unit: inches
      geographies.*.contents:
        name: Terrain in {1}
        says: "What GLORY's own layout puts down when the geography is {1}. Type a list of rows, each with its kinds of
          piece and a count, which is a number or [least, most]."
      geographies.*.adds:
        name: Extra terrain in {1}
        says: "What a campaign's MWAN table gains in {1} if it has none of the kind; a tour's GLORY table gains only the
          fields and rough. Type rows with kinds and a count, or [] for none."
      geographies.*.dress:
        name: Look of the pieces in {1}
        says: "What MWAN's and HOTT's pieces are shown as in {1}. Type a list of [piece, look], such as [[hill, dune],
          [wood, palms]], or [] for no change."
    Regions of the world:
      regions.*.geography:
        name: "Region {1}: geography table"
        says: "The geography of a battle in GLORY's region {1}. Type rows of [roll, geography] that cover 0 to 9, such
          as [1-3, rough]."
        unit: on a d10
      regions.*.weather:
        name: "Region {1}: weather table"
        says: "The weather of a battle in GLORY's region {1}. Type rows of [roll, weather] that cover 0 to 9, such as
          [1-3, clear]."
        unit: on a d10
      regions.*.trees:
        name: "Region {1}: has trees"
        says: "If false, region {1} goes without the terrain that is marked as needing trees, such as the woods of rough
          country."
      regions.*.dry_summers:
        name: "Region {1}: dry summers"
        says: If true, the streams of rough country in region {1} are dry in summer, unless the weather floods them.
      regions.*.name:
        name: "Region {1}: name"
        says: The part of the world that column {1} of GLORY's tables stands for.

mwan:
  name: MWAN
  words: {flat: flat country, low: low hills, high: high hills, open: open country, light: light woods,
          heavy: heavy woods}
  headings:
    Commands and actions:
      actions:
        name: Actions for each side
        says: How many actions each side has for its commands and the ground. Command, scouting and surprise each give
          one more.
        unit: actions
      commands:
        name: Commands for each side
        says: How many cards each side divides its units among. With fewer units than this, each is a command.
        unit: cards
      deployment_reach:
        name: Deployment from a card
        says: Units are set out within this distance of their command's card.
        unit: inches
      card:
        name: Size of a command card
        says: The card that marks a command on the table. Type [short side, long side].
        unit: inches
      skirmishers_enter_heavy_forest:
        name: Skirmishers in heavy forest
        says: If true, light infantry may deploy in heavy forest. If false, they are kept out like everyone else.
      dispute:
        name: Settling a dispute
        says: "Which player is right in a dispute, whatever the layout method. Type rows of [roll, colonial or native]
          that cover 1 to 6."
        unit: on a d6
    Scouting and surprise:
      scouting.points.*:
        name: "Scouting points: {1}"
        says: What each unit of {1} adds to its side's scouting. The side with more points wins the scouting.
        unit: points a unit
      scouting.at_home:
        name: Scouting points for being at home
        says: What a side adds to its scouting in its own country.
        unit: points
      scouting.mission_factor:
        name: Units sent scouting
        says: A unit that is sent scouting counts this many times its scouting points, and comes on later.
        unit: × their points
      surprise.margin:
        name: Lead needed for surprise
        says: A side with both command and scouting gains surprise if its d6 beats the enemy's by this much or more.
        unit: on a d6
      surprise.home_bonus:
        name: Surprise bonus at home
        says: What a side in its own country adds to its die in the roll for surprise.
        unit: on a d6
      surprise.bonus_for_either_side:
        name: Home bonus for either side
        says: If true, being at home also helps a side to avoid surprise. If false, it helps only the side that may gain
          it.
      surprise.river_shift:
        name: "Surprise: shifting the river"
        says: How far a side may shift the river with its surprise action.
        unit: inches
      surprise.flank_commands:
        name: "Surprise: flanking commands"
        says: The most that a side may send on a flank march with its surprise action.
        unit: commands
      surprise.flank_leaders:
        name: "Surprise: flanking leaders"
        says: The most leaders who may go with a flank march.
        unit: leaders
    Troops off the table:
      arrivals.first_turn:
        name: First turn for reinforcements
        says: The turn on which unplaced, delayed and scouting troops begin to roll to come on.
        unit: game turn
      arrivals.highest_face:
        name: Roll for reinforcements
        says: "Reinforcements come on with this roll or less. Type one number for each turn of rolling, such as [2, 3,
          4, 5]; the last serves from then on."
        unit: on a d6
      arrivals.from_enemy:
        name: Reinforcements' gap from the enemy
        says: Reinforcements enter by their road unless the enemy is this near its end. They then enter elsewhere on
          their edge, at least this far from him.
        unit: inches
      arrivals.flank_first_turn:
        name: First turn for flankers
        says: "The game turn on which a flank march begins to roll to come on. Type rows of [roll, turn] that cover 1 to
          6."
        unit: on a d6
      arrivals.flank_highest_face:
        name: Roll for flankers
        says: A flank march comes on with this roll or less, tried each turn.
        unit: on a d6
      arrivals.flank_reach:
        name: Flankers' distance from their mark
        says: A flank march enters within this distance of the point that was chosen for it.
        unit: inches
    Terrain:
      general_terrain:
        name: General terrain chart
        says: The hills and woods of a battle for which no map gives them. Type rows that cover 2 to 12, each a roll
          with its hills and woods, or with river for a river and another roll.
        unit: on 2d6
      hills_per_zone.*:
        name: Hills to a zone in {1}
        says: How many hills go in each zone when the general terrain is {1}.
        unit: pieces
      woods_per_zone.*:
        name: Woods to a zone in {1}
        says: How many woods go in each zone when the general terrain is {1}.
        unit: pieces
      village:
        name: Roll for villages
        says: "Rolled once for each zone, and true gives a village that either player may place. Type rows of [roll,
          true or false] that cover 1 to 6."
        unit: on a d6
      swamp:
        name: Roll for swamps
        says: "Rolled for each zone with a river, and true puts a swamp on its bank. Type rows of [roll, true or false]
          that cover 1 to 6."
        unit: on a d6
      zone_side:
        name: Size of a zone
        says: The table is divided into equal zones of about this length and breadth. Smaller zones mean more of them,
          and so more terrain.
        unit: inches
      zone_limit:
        name: Most pieces in a zone
        says: The most that a zone may hold. Roads, crossings and fortifications do not count, and a campaign map's own
          pieces may go over it.
        unit: pieces
      rivers_count:
        name: Rivers count as pieces
        says: If true, a river counts against the limit of each zone that it runs through.
      spacing:
        name: Gap between pieces
        says: The least gap between two pieces, or a piece and the edge, on a table that MWAN lays out.
        unit: inches
      mountain_scale:
        name: Size of hills in mountains
        says: In mountains, the width of each hill is multiplied by this.
        unit: × the size
      diagonals_adjacent:
        name: Zones adjoin at corners
        says: If true, zones that meet only at a corner are neighbours too, for the river and for actions.
      river_from_edge:
        name: River's distance from the edge
        says: Away from its two ends, a rolled river keeps this far from the table's edges.
        unit: inches
      river_zones_apart_over:
        name: Zones before a river's ends part
        says: On a table with more zones than this, a river may not enter and leave by neighbouring zones.
        unit: zones

hott:
  name: Hordes of the Things
  words: {waterway: waterways, river: rivers, gentle-hill: gentle hills, steep-hill: steep hills,
          built-up-area: built-up areas, wood: woods, marsh: marshes, rough: rough ground, field: enclosed fields,
          road: roads}
  headings:
    The defender's choice:
      most_pieces:
        name: Most terrain pieces
        says: The most that the defender may choose, except in a big battle.
        unit: pieces
      least_bad_going:
        name: Least bad going
        says: How many of the defender's pieces must be bad going, except in a big battle.
        unit: pieces
      most_waterways:
        name: Most waterways
        says: At 1 the defender may choose a waterway, and at 0 he may not. In a campaign only the map gives one.
        unit: pieces
      list_fixed_first:
        name: Order and sizes fixed first
        says: If true, the defender fixes the order and sizes of his pieces before any roll. If false, he picks each as
          its turn comes, and sizes it after its roll.
      quarter:
        name: Roll for a piece's quarter
        says: "Where each piece goes: the first, second, third or fourth quarter, or one named by the defender or
          attacker. Type rows of [roll, result] that cover 1 to 6."
        unit: on a d6
    Edges and deployment:
      deployment:
        name: Depth of deployment
        says: Each side deploys within this distance of its own edge, or of the shore if that edge is water.
        unit: paces
      edge:
        name: Roll for the attacker's edge
        says: "The edge that the attacker gets: his preferred one, or the next, opposite or last, counting clockwise
          from it. Type rows of [roll, result] that cover 1 to 6."
        unit: on a d6
      march_fixes_edges:
        name: Missions fix the edges
        says: If true, the attacker in a one-off battle with missions keeps the edge that he marched on by, with no
          roll, as in a campaign.
      stronghold.*:
        name: Stronghold's {1}
        says: The {1} of the stronghold that the defender puts on his own edge.
        unit: paces
    The board:
      scales.*.board:
        name: Board for {1} figures
        says: The side of the square board that armies of the usual size fight on, with {1} figures.
        unit: inches
      scales.*.hundred_paces:
        name: 100 paces with {1} figures
        says: What 100 paces measure on the board with {1} figures.
        unit: mm
      scales.*.base:
        name: Base width for {1} figures
        says: The frontage of an element of {1} figures. The gap between area features is measured in these.
        unit: mm
      usual_ap:
        name: Army size for a square board
        says: Armies up to this size fight on a square board. Each further army's worth, or part of one, makes it half a
          side wider.
        unit: AP
    Big battles:
      big_battles.square:
        name: Size of a square
        says: A board is measured in squares of this side, to tell whether the battle is a big one and how much terrain
          it has.
        unit: paces
      big_battles.usual_squares:
        name: Most squares in a usual battle
        says: A board with more squares than this makes a big battle.
        unit: squares
      big_battles.pieces_over_squares:
        name: "Big battle: extra pieces"
        says: In a big battle the defender may choose one piece for each square, and this many more.
        unit: pieces
      big_battles.bad_going_per_square:
        name: "Big battle: least bad going"
        says: In a big battle the defender must choose this much bad going for each square, with the total rounded up.
        unit: pieces a square
      big_battle_edge:
        name: "Big battle: attacker's edge"
        says: "Which long edge the attacker gets in a big battle. Type rows of [roll, preferred or opposite] that cover
          1 to 6."
        unit: on a d6
      big_battles.snap_percent:
        name: Leeway in counting squares
        says: A side of the board that is this near to a whole number of squares counts as that number.
        unit: per cent
    Sizes of the terrain:
      areas.across:
        name: Size of an area feature
        says: How wide a hill, wood or other area feature may be, whichever way it is measured. Type [least, most].
        unit: paces
      areas.step:
        name: Step between area sizes
        says: The sizes of area feature that the defender is offered go up by this much.
        unit: paces
      areas.clearance:
        name: Gap round an area feature
        says: The least gap between an area feature and another, or the board's edge.
        unit: base widths
      given.town:
        name: Size of a given town
        says: How wide a town is when the map or a mission puts it on the board. Type [least, most].
        unit: paces
      given.other:
        name: Size of other given pieces
        says: How wide any other piece is when the map or a mission puts it on the board. Type [least, most].
        unit: paces
      roads.width: {name: Width of a road, says: How wide a road is on a HOTT board., unit: paces}
      rivers.width:
        name: Width of a river
        says: How wide the defender may make a river. Type [least, most].
        unit: paces
      rivers.step:
        name: Step between river widths
        says: The widths of river that the defender is offered differ by this much.
        unit: paces
      rivers.from_other_edges:
        name: River's distance from other edges
        says: A river keeps this far from the edges that it does not run between, and its ends keep as far from the
          corners.
        unit: paces
      rivers.quarters:
        name: Quarters that a river visits
        says: A river must flow through at least this many quarters of the board.
        unit: quarters
      rivers.longest:
        name: Longest course of a river
        says: A river may be this many times as long as the straight line between its ends. Raise it to allow more
          winding.
        unit: × the straight way
      waterway.depth:
        name: Width of a waterway
        says: How far a waterway reaches in from its edge. Type [least, most].
        unit: paces
      waterway.deep:
        name: Where a waterway counts as wide
        says: Only part of a waterway's length may reach farther in than this.
        unit: paces
      waterway.deep_share:
        name: Wide part of a waterway
        says: The greatest share of a waterway's length that may count as wide. At 0.5 it is half.
        unit: × its length
      waterway.beach: {name: Widest beach, says: The greatest width of the beach along a waterway., unit: paces}
      waterway.island: {name: Largest island, says: The greatest width of an island in a waterway., unit: paces}
      waterway.island_from_shore:
        name: Island's distance from the shore
        says: An island keeps at least this far from the shore.
        unit: paces
    The automatic defender's tastes:
      pieces.*.liking:
        name: Liking for {1}
        says: How likely the automatic defender is to choose {1}, weighed against his liking for the other pieces.
        unit: weight
      pieces.*.again:
        name: Liking for more {1}
        says: "The automatic defender's liking for {1} is multiplied by this for each such piece that he has already. At
          0 he takes no second one."
        unit: × the liking
      pieces.*.hills:
        name: Liking for {1}, by hills
        says: "The automatic defender's liking for {1} is multiplied by one of these, to suit the country's hills. Type
          [flat, low, high]."
        unit: × the liking
      pieces.*.woods:
        name: Liking for {1}, by woods
        says: "The automatic defender's liking for {1} is multiplied by one of these, to suit the country's woods. Type
          [open, light, heavy]."
        unit: × the liking
      pieces.*.ground:
        name: Liking for {1}, by ground
        says: "The automatic defender's liking for {1} is multiplied by one of these, to suit the country's ground. Type
          [firm, desert, swamp]."
        unit: × the liking
      pieces.*.usual:
        name: Usual size of {1}
        says: The sizes at which the automatic defender takes {1}. Type [least, most].
        unit: paces
    What each piece is:
      pieces.*.name:
        name: Name for {1}
        says: The name under which {1} will appear in the defender's list. Give each piece a different one.
      pieces.*.tags:
        name: Qualities of {1}
        says: "What is special about {1}. Type a list, such as [steep, bad-going]; only a piece with bad-going counts
          towards the least bad going."
      pieces.*.shapes:
        name: Shapes of {1}
        says: The outlines that the defender may give to {1}. Type [oval], [rectangle] or [oval, rectangle].
      pieces.*.kind:
        name: Scenery for {1}
        says: The kind of scenery that goes on the board for {1}, such as hill, wood, swamp, village or river.

chaos:
  name: Realm of Chaos
  words: {flat: flat country, low: low hills, high: high hills, open: open country, light: light woods,
          heavy: heavy woods, hill: a hill, steep-hill: a steep hill, ditch: a ditch, hedge: a hedge, wall: a wall,
          wood: a wood, orchard: an orchard, hedged-garden: a hedged garden, walled-garden: a walled garden,
          three-buildings: a hamlet, farmyard: a farmyard, farmyard-with-sheds: a farmyard with sheds, inn: an inn,
          pond: a pond, river: a river, bog: a bog, graveyard: a graveyard, small: a small building,
          main: a farmhouse or inn, shed: a shed, stable: a stable}
  headings:
    Bids and chits:
      segment_side:
        name: Size of a segment
        says: The table is divided into equal segments of about this length and breadth, and the players bid for each.
        unit: inches
      highest_bid: {name: Highest bid, says: The most scenery that a player may bid for one segment., unit: pieces}
      adjustment:
        name: Adjustment to the bids
        says: "What is added to a segment's average bid before it is rounded down to a number of chits. Type rows of
          [roll, amount] that cover 1 to 6."
        unit: on a d6
      terrain:
        name: Terrain table
        says: "What each chit is. Type rows of [roll, piece] that cover 1 to 100; a row may instead give a chit's name
          and the pieces that its placer chooses from."
        unit: on a d100
    Rivers:
      rivers.cross_segments_without_chits:
        name: Rivers need no chits to pass
        says: If true, a river may flow through any segment. If false, it passes only through those with a river chit.
      rivers.width:
        name: Width of a river
        says: How wide each river is. Type rows of [roll, inches] that cover 1 to 6.
        unit: on a d6
      rivers.widest_stream:
        name: Widest stream
        says: Water no wider than this is a stream, which can be waded. In a campaign a chit gives nothing wider.
        unit: inches
      rivers.narrowest:
        name: Narrowest tributary
        says: The width that is used when none that can be rolled is narrow enough, as for a tributary of the smallest
          river.
        unit: inches
      rivers.crossing:
        name: Ford or bridge
        says: What each crossing of a river is. Type rows of [roll, ford or bridge] that cover 1 to 6.
        unit: on a d6
      rivers.further_crossing:
        name: Roll for another crossing
        says: "Whether a player who tries for another crossing in his own half gets it. Type rows of [roll, true or
          false] that cover 1 to 6."
        unit: on a d6
      rivers.least_radius:
        name: Tightest curve of a river
        says: A river never curves more tightly than a circle of this radius.
        unit: inches
      rivers.greatest_bend:
        name: Greatest bend of a river
        says: The most that a river may turn in one bend.
        unit: degrees
      rivers.island_reach:
        name: Length of river round an island
        says: Two river chits in one segment make an island. This is the distance from where the channels part to where
          they meet.
        unit: inches
      rivers.island_breadth:
        name: Breadth of an island
        says: How wide an island in a river is at its middle.
        unit: inches
      rivers.channel_share:
        name: Channels round an island
        says: The width of the channel on each side of an island, as a share of the river's.
        unit: × the width
    The automatic player's bids:
      automatic_bids.with_no_map:
        name: Usual bid with no map
        says: What the automatic player bids for a segment on average, when nothing says what the country is like.
        unit: pieces
      automatic_bids.flat_and_open:
        name: Usual bid with a map
        says: What he bids for a segment on average when the country is known, before anything is added for its hills
          and woods.
        unit: pieces
      automatic_bids.hills.*:
        name: Added to the bid in {1}
        says: What the automatic player adds to his average bid in {1}.
        unit: pieces
      automatic_bids.woods.*:
        name: Added to the bid in {1}
        says: What the automatic player adds to his average bid in {1}.
        unit: pieces
      automatic_bids.desert:
        name: Added to the bid in desert
        says: What the automatic player adds to his average bid in desert. A minus number lowers it.
        unit: pieces
      automatic_bids.crowded:
        name: Added to the bid where crowded
        says: What he adds for a segment that already has a piece in it, such as the map's town or fort. A minus number
          lowers the bid.
        unit: pieces
      automatic_bids.whim:
        name: Whim in the bids
        says: The most by which chance moves each of the automatic player's bids, either way.
        unit: pieces
    Sizes of the pieces:
      pieces.*.area: {name: "Area of {1}", says: "How much of the table is covered by {1}.", unit: square inches}
      pieces.pond.across: {name: Size of a pond, says: "How wide a pond may be. Type [least, most].", unit: inches}
      pieces.bog.across: {name: Size of a bog, says: "How wide a bog may be. Type [least, most].", unit: inches}
      pieces.graveyard.across:
        name: Size of a graveyard
        says: How long a graveyard may be. Type [least, most]; it is made narrower to keep within its area.
        unit: inches
      pieces.three-buildings.across:
        name: Room for a hamlet
        says: The room that a hamlet is allowed, by which a model of your own is chosen for it. Otherwise its buildings
          decide its size.
        unit: inches
      pieces.farmyard.across:
        name: Room for a farmyard
        says: The room that a farmyard is allowed, by which a model of your own is chosen for it. Otherwise its
          buildings decide its size.
        unit: inches
      pieces.farmyard-with-sheds.across:
        name: Room for a farmyard with sheds
        says: The room that a farmyard with sheds is allowed, by which a model of your own is chosen for it. Otherwise
          its buildings decide its size.
        unit: inches
      pieces.inn.across:
        name: Room for an inn
        says: The room that an inn is allowed, by which a model of your own is chosen for it. Otherwise its buildings
          decide its size.
        unit: inches
      pieces.*.across:
        name: Greatest size of {1}
        says: The limit on both the length and the breadth of {1}.
        unit: inches
      pieces.*.sections: {name: "Sections in {1}", says: "How many straight sections go to make {1}.", unit: sections}
      section:
        name: Length of a section
        says: The length of one section of hedge, wall, ditch or rampart.
        unit: inches
      thickness.*: {name: "Thickness of {1}", says: "How thick {1} is on the table.", unit: inches}
      rampart_thickness:
        name: Thickness of a rampart
        says: How thick the banks of earthworks and farmland are on the table.
        unit: inches
      buildings.*.length: {name: "Length of {1}", says: "How long {1} is on the table.", unit: inches}
      buildings.*.breadth: {name: "Breadth of {1}", says: "How broad {1} is on the table.", unit: inches}
    What each piece is:
      pieces.*.buildings:
        name: Buildings of {1}
        says: "The buildings that make up {1}, the chief one first. Type a list from main, small, shed and stable, such
          as [main, shed]."
      pieces.*.boundary: {name: "Boundary of {1}", says: "What encloses {1}: hedge, wall or ditch."}
      pieces.*.tags:
        name: Qualities of {1}
        says: "What is special about {1}. Type a list of words such as steep, difficult, hard-cover and impassable, in
          square brackets."
      buildings.*.tags:
        name: Label of {1}
        says: What marks {1} out from other buildings on the sheet. Type [shed] or [stable], or [] for a plain building.
      pieces.river.kind:
        name: Scenery for a river
        says: Leave this as river. It is the width that makes a river chit a river or a stream.
      pieces.*.kind:
        name: Scenery for {1}
        says: The kind of scenery that goes on the table for {1}, such as hill, wood, rough, farm or wall.
      pieces.*.form:
        name: Layout of {1}
        says: "The plan that is followed for {1}: patch, round, plot, sections, ramparts, garden, hamlet, yard or river.
          A form is refused if the piece lacks the sizes that it needs."

fantasygrid:
  name: FantasyGrid
  words: {flat: flat country, low: low hills, high: high hills, open: open country, light: light woods,
          heavy: heavy woods, firm: firm ground, forest: in a forest, forested-hill: on a forested hill}
  headings:
    Combat:
      die:
        name: Combat die
        says: The die that is rolled to hit. Avoiding battle and ambushes use a d8 whatever this is.
        unit: sides
      hits_on:
        name: Roll to hit
        says: A blow hits if the combat die, with its modifiers added, comes to this or more.
        unit: or more
      natural_rolls_decide:
        name: Natural rolls decide
        says: If true, the top face always hits and a 1 always misses, whatever the modifiers.
      cost.for_each_ap:
        name: Cost tells
        says: Added to a roll to hit for each AP that the striker costs more than his target, and taken off for each that
          he costs less. With 0, every element hits alike.
        unit: on the roll
      cost.most:
        name: Most for cost
        says: The most that the difference in cost can add to a roll, or take off it.
        unit: on the roll
      no_missiles:
        name: Shooting with no missiles
        says: Added to the roll of an element that shoots, though it has no range.
        unit: on the roll
      moves.*:
        name: "The app's move: {1}"
        says: How far the app moves such a unit in a turn.
        unit: areas
      ranges.*:
        name: "Range: {1}"
        says: How far the app shoots with such an element. With 0, it has no missiles.
        unit: areas
      bonuses.inside_fortification:
        name: Fighting from a fortification
        says: Added to the roll in battle of a unit whose side holds the fortification that is fought over.
        unit: on the roll
      bonuses.war_engine_on_hill:
        name: War engine on a hill
        says: Added to the roll of a war engine that shoots from a hill into an open area beside it.
        unit: on the roll
      bonuses.monster_token:
        name: Monster's token
        says: Added to the roll of a monster that spends the token that it gained by entering a hill.
        unit: on the roll
    Cover:
      cover.fortification.troops:
        name: Fortification against troops
        says: Added to the roll of infantry or cavalry who strike at a unit inside a fortification or castle. A minus
          number protects it.
        unit: on the roll
      cover.fortification.war_engine:
        name: Fortification against war engines
        says: Added to the roll of a war engine that shoots at a unit inside a fortification or castle.
        unit: on the roll
      fortification_stops_all:
        name: Fortification against every arm
        says: If true, a fortification's cover from troops also holds against skirmishers, heroes, monsters, and war
          engines in battle.
      cover.hill.all:
        name: Cover on a hill
        says: Added to the roll of anyone who strikes at a unit on a bare hill. A minus number protects it.
        unit: on the roll
      cover.hill.skirmisher_from_war_engine:
        name: Skirmishers' cover on a hill
        says: Added as well when a war engine shoots at skirmishers on a bare hill.
        unit: on the roll
      cover.rough.shooting:
        name: Cover in rough ground
        says: Added to the roll of anyone who shoots at skirmishers or a hero in rough ground.
        unit: on the roll
      cover.river.moved_in:
        name: Attacking into a river
        says: Added to a unit's roll in its first battle after moving into a river, against an enemy who was there
          before.
        unit: on the roll
      cover.*.battle:
        name: Battle {1}
        says: Added to the roll in battle against a unit {1}, unless the striker's side has scouted the area.
        unit: on the roll
      cover.*.scouted:
        name: Scouted battle {1}
        says: Added instead to the roll in battle against a unit {1}, if the striker's side has scouted the area.
        unit: on the roll
      cover.*.shooting:
        name: Shooting at a unit {1}
        says: Added to the roll of anyone but a war engine who shoots at a unit {1}.
        unit: on the roll
      cover.*.war_engine:
        name: Bombarding a unit {1}
        says: Added to the roll of a war engine that shoots at a unit {1}.
        unit: on the roll
      war_engine_cover_adds:
        name: Trees count twice against engines
        says: If true, a war engine that shoots into trees takes the modifier for ordinary shooting as well as its own.
      both_sides_get_cover:
        name: Both sides get cover
        says: If true, both sides in an area have its cover. If false, whoever came later has none, unless it is in a
          fortification.
    Avoiding battle and ambushes:
      avoids_on.*.*:
        name: "Avoiding {1}: {2}"
        says: A {2} {1} avoids battle on this roll or more. At 9 he never does.
        unit: on a d8
      falls_back_on:
        name: Roll to fall back
        says: A unit that avoids battle with this roll or more may also fall back one area. At 9 it never may.
        unit: on a d8
      ambushes_on.*.*:
        name: "Ambush {1}: {2}"
        says: "When it is attacked {1} that the enemy has not scouted, any {2} unit strikes first on this roll or more.
          At 9 it never does."
        unit: on a d8
    The board:
      layout.area_inches:
        name: Size of an area
        says: The side of one area of the grid. It gives the table's size, unless the players name a table.
        unit: inches
      layout.home_rows:
        name: Rows for deployment
        says: How many rows each side deploys in at its own edge, up to half of the board.
        unit: rows
      layout.hills.*:
        name: Hill areas in {1}
        says: How many areas are hills when the general terrain is {1}, before the roll for more or fewer.
        unit: areas
      layout.woods.*:
        name: Forest areas in {1}
        says: How many areas are forest when the general terrain is {1}, before the roll for more or fewer.
        unit: areas
      layout.rough.*:
        name: "Rough areas: {1}"
        says: How many areas are rough when the region is {1}, before the roll for more or fewer.
        unit: areas
      layout.forested_percent:
        name: Forested hills
        says: The share of the hills or of the forests, whichever are fewer, that are joined into forested hills.
        unit: per cent
      layout.more_or_fewer:
        name: Roll for more or fewer
        says: What is added to each count of hills, forests and rough. Type rows of [roll, amount] that cover 1 to 6.
        unit: on a d6
      layout.counts_for_areas:
        name: Board that the counts are for
        says: The counts of hills, forests and rough are for a board of this many areas, and are scaled for any other.
        unit: areas
      layout.river_on:
        name: Roll for a river
        says: With no campaign map, and no river from the general terrain, the board has one on this roll or more. At 7
          the roll never gives one.
        unit: on a d6
      layout.works:
        name: Roll for the defender's works
        says: "What the defender has with no campaign map: open for nothing, fortification or castle. Type rows of
          [roll, result] that cover 1 to 6."
        unit: on a d6
      layout.town_buildings:
        name: Most buildings in an area
        says: The most that are put in one area for a town, fort or camp.
        unit: buildings
    What each element fights as:
      arms.*:
        name: "Fights as: {1}"
        says: "The arm that each {1} element fights as: infantry, cavalry, skirmisher, hero, monster or war-engine."

elements:
  name: Armies of elements
  headings:
    Winning and losing:
      breaks_at_percent:
        name: Losses that break an army
        says: An army of elements breaks when it has lost this share of its AP.
        unit: per cent
      returns_on.winner:
        name: Winner's lost elements return
        says: In a campaign, each element that the winner lost is back for the next turn on this roll or more. At 7 none
          is.
        unit: on a d6
      returns_on.loser:
        name: Loser's lost elements return
        says: In a campaign, each element lost by a side that did not win is back for the next turn on this roll or
          more. At 7 none is.
        unit: on a d6
      most_ap_percent:
        name: Most that the larger army fields
        says: In a campaign the larger army keeps its lead in proportion, up to this share of the agreed AP. At 100
          neither side starts with more than was agreed.
        unit: per cent
      never_generals:
        name: Elements that cannot be general
        says: "The elements that a player may not choose as general while he has any other, unless the army names one
          itself. Type a list, such as [god, dragon]."
    Costs:
      elements.*.cost: {name: "Cost: {1}", says: "What one {1} element costs in army points.", unit: AP}
    Figures into elements:
      basing.*.element:
        name: Element for {1}
        says: "The element that a unit of {1} is fielded as when it is listed in figures, such as spear, shooter or
          knight."
      basing.*.figures:
        name: "Figures to an element: {1}"
        says: How many figures of {1} make one element. A unit is rounded to the nearest whole element.
        unit: figures
    On the campaign map:
      elements.*.marches_as:
        name: "Marches as: {1}"
        says: "The unit type, and so the pace, that a newly listed {1} element takes: infantry, light-infantry, cavalry,
          light-cavalry, camelry or artillery."

ground:
  name: Scenery and its sizes
  words: {flat: flat country, low: low hills, high: high hills, open: open country, light: light woods,
          heavy: heavy woods, hill: a hill, wood: a wood, swamp: a swamp, rough: rough ground, field: a field,
          island: an island, pond: a pond, oasis: an oasis, village: a village, town: a town, farm: a farm,
          fort: a fort, camp: a camp, fortification: a fortification, graveyard: a graveyard, inn: an inn,
          stronghold: a stronghold, river: a river, stream: a stream, road: a road, railroad: a railroad,
          hedge: a hedge, wall: a wall, ditch: a ditch}
  headings:
    Sizes of the pieces:
      across.island:
        name: Size of dry ground in a swamp
        says: The greatest width of a patch of dry ground on a board that is all swamp. Type [least, most].
        unit: inches
      across.building:
        name: Size of a lone building
        says: The size of a building at a road junction. Type [least, most]; it is made as long as the first.
        unit: inches
      across.*:
        name: Size of {1}
        says: The width of {1} at its widest, where the layout method has no size of its own. Type [least, most].
        unit: inches
      hilltop:
        name: Size of a commanding hill
        says: "The greatest width of GLORY's hilltop or great hill, and of a hill that is a battle's objective. Type
          [least, most]."
        unit: inches
      garrisoned_fort.across:
        name: Size of a garrisoned fort
        says: "The map's fort grows with its garrison between these widths, as far as the table allows. Type [least,
          most]."
        unit: inches
      garrisoned_fort.square_inches_a_figure:
        name: Room in a fort for each figure
        says: The ground that the map's fort allows for each figure of its garrison. Raise it for larger bases.
        unit: square inches
      buildings.road:
        name: Buildings at a junction
        says: How many buildings stand where GLORY's roads meet. Type [least, most].
        unit: buildings
      buildings.*: {name: "Buildings in {1}", says: "How many buildings {1} has. Type [least, most].", unit: buildings}
    Rivers, roads and the sea:
      widths.*:
        name: Width of {1}
        says: How wide {1} is on the table, unless the layout method or your own scenery gives another width.
        unit: inches
      ford_width: {name: Width of a ford, says: How much of a river's length a ford takes up., unit: inches}
      ferry_at:
        name: River too wide to ford
        says: A river of the map that is at least this wide has ferries in place of fords.
        unit: inches
      depth_for_a_river:
        name: Depth of table for each river
        says: A table has one of the map's rivers for each so much of its depth, and one at least.
        unit: inches
      crossing_margin:
        name: Crossings at the edge
        says: A ford or bridge nearer to the table's edge than this is never the only way over.
        unit: inches
      from_water:
        name: Gap from water
        says: The least gap between a piece and the bank of a river or stream.
        unit: inches
      from_roads:
        name: Gap from roads
        says: The least gap between a piece and a road or railroad. A village or town may stand astride a road.
        unit: inches
      sea_depth:
        name: Reach of the sea
        says: About how far the map's sea comes in from the edge of a full-sized table.
        unit: inches
      beach_depth:
        name: Width of the beach
        says: About how wide the beach is along the map's sea, on a full-sized table.
        unit: inches
    Hills and woods in a campaign:
      cover_percent.hills.*:
        name: Least hills in {1}
        says: In a region of {1}, hills are added until they cover this share of the table.
        unit: per cent
      cover_percent.woods.*:
        name: Least woods in {1}
        says: In a region of {1}, woods are added until they cover this share of the table.
        unit: per cent
      cover_percent.spurs:
        name: Ridges and spurs in high hills
        says: The share of the table that ridges and spurs aim to cover in a region of high hills.
        unit: per cent
      cover_percent.passes:
        name: Spurs in mountains
        says: The share of the table that spurs aim to cover in mountains, or in a landscape of passes.
        unit: per cent
    When your scenery runs out:
      substitutes.*:
        name: Stand-ins for {1}
        says: "The kinds of model that may stand for {1} when the club has none left. Type a list in square brackets,
          best first, or [] for none."
      made_of_buildings:
        name: Made of single buildings
        says: "The pieces that are put together from single buildings when the club has no model of them. Type a list,
          such as [village, farm]."

briefing:
  name: From map to table
  headings:
    Figures that you own:
      stand_ins.*:
        name: Stand-ins for {1}
        says: The types whose figures may stand in for {1} when a side's collection is short. Type a list in square
          brackets, best first.
    Geography:
      geographies:
        name: Geographies that suit a region
        says: Which of GLORY's geographies a region may have; any other is rolled again. Type a list of rows, each with
          any of ground, hills and woods, and the geographies allowed; the first row that fits is used.

situations:
  name: Battle situations
  words: {relief: Relief, sally: Sally, ambush: Ambush, raid: Raid, storm: Storm, rearguard: Rearguard,
          last-stand: Last stand, crossing: Crossing, breakthrough: Breakthrough, meeting: Meeting, camp: Camp,
          position: Position, side: attacker, enemy: defender}
  headings:
    Length and odds:
      standard.*.turns:
        name: "{1}: length of the game"
        says: How long a battle in this situation lasts. It cannot be fewer turns than one of its tasks asks a side to
          last.
        unit: game turns
      outmatched_at:
        name: Odds at which a side is outmatched
        says: At these odds in points or worse, the weaker side wins by doing its task whatever the score, and may be
          given an easier one.
        unit: to 1
    What the sheet says:
      standard.*.special:
        name: "{1}: special rule"
        says: The rule that is printed for the players to apply in this situation. The words side, enemy and objective,
          each in curly brackets, are replaced by their names.
      standard.*.story:
        name: "{1}: story"
        says: The story that opens the scenario. The words side, enemy and objective, each in curly brackets, are
          replaced by their names.
      standard.*.name: {name: "{1}: name", says: What this situation is called on the sheet and in the journal.}
    Late contingents:
      latecomers.earliest:
        name: Earliest turn for latecomers
        says: The turn on which a contingent is due if it is hardly late at all. The roll never brings it on sooner.
        unit: game turn
      latecomers.turns_a_day:
        name: Delay for latecomers
        says: The turns added for a contingent that is as late as the campaign allows, which is usually a day. One less
          late waits in proportion.
        unit: game turns
      latecomers.give_or_take:
        name: Roll for latecomers
        says: "The turns that a secret roll adds to a contingent's arrival, or takes off. Type rows of [roll, turns]
          that cover 1 to 6."
        unit: on a d6
      latecomers.latest_percent:
        name: Latest arrival
        says: A late contingent always comes on within this share of the game's length.
        unit: per cent
    Distances at the start:
      starts.apart:
        name: Gap between the sides
        says: How far apart the two sides start where there is room, except in an ambush or a siege, or when each is on
          its own edge.
        unit: inches
      starts.edge:
        name: Depth of a start on the edge
        says: A side that starts on its own edge, or all round, deploys within this distance of the edge.
        unit: inches
      starts.road_depth:
        name: Depth of a start on the road
        says: A side that starts on its road deploys within this distance of its own edge.
        unit: inches
      starts.beside_road:
        name: Spread of a start on the road
        says: A side that starts on its road deploys within this distance of it. One that bars the road in midfield
          spreads two and a half times as far.
        unit: inches
      starts.column:
        name: Spread of a marching column
        says: A column in march order starts within this distance of the road.
        unit: inches
      starts.hidden_from:
        name: Ambushers' least distance
        says: Troops who lie in wait start at least this far from the road.
        unit: inches
      starts.hidden_to:
        name: Ambushers' greatest distance
        says: Troops who lie in wait start no farther than this from the road. It must be 3 or more over their least
          distance.
        unit: inches
      starts.objective:
        name: Spread round an objective
        says: A side that starts at the objective deploys within this distance of it.
        unit: inches
      starts.crossing:
        name: Spread round a crossing
        says: A side that holds a ford or bridge deploys within this distance of it, on its own bank.
        unit: inches
      starts.walls:
        name: Spread round the walls
        says: A garrison starts in its fort or town, or within this distance of it.
        unit: inches
      starts.siege_lines:
        name: Siege lines from the walls
        says: About how far out from the walls the besiegers' works lie.
        unit: inches
      starts.full_size:
        name: Table that the distances are for
        says: On a table whose shorter side is less than this, all the starting distances shrink in proportion.
        unit: inches
    Who starts where:
      standard.ambush.side.start:
        name: "Ambush: ambushers' start"
        says: "The starting place of the ambushers: edge, all-round, road, column, hidden, midfield, objective, walls or
          siege-lines."
      standard.ambush.enemy.start:
        name: "Ambush: column's start"
        says: "The starting place of the ambushed column: edge, all-round, road, column, hidden, midfield, objective,
          walls or siege-lines."
      standard.rearguard.side.start:
        name: "Rearguard: rearguard's start"
        says: "The starting place of the rearguard: edge, all-round, road, column, hidden, midfield, objective, walls or
          siege-lines."
      standard.rearguard.enemy.start:
        name: "Rearguard: pursuers' start"
        says: "The starting place of the pursuers: edge, all-round, road, column, hidden, midfield, objective, walls or
          siege-lines."
      standard.last-stand.side.start:
        name: "Last stand: defender's start"
        says: "The starting place of the defender: edge, all-round, road, column, hidden, midfield, objective, walls or
          siege-lines."
      standard.last-stand.enemy.start:
        name: "Last stand: attacker's start"
        says: "The starting place of the attacker: edge, all-round, road, column, hidden, midfield, objective, walls or
          siege-lines."
      standard.*.*.start:
        name: "{1}: {2}'s start"
        says: "The starting place of the {2}: edge, all-round, road, column, hidden, midfield, objective, walls or
          siege-lines."
      standard.*.moves_first:
        name: "{1}: who moves first"
        says: Type side for the army that makes the sally, ambush or raid, or enemy for the other.
      standard.*.way_out.side:
        name: "{1}: way off the table"
        says: "Where the way out is marked for the raiders, the rearguard or the army that is breaking through: own-edge
          or far-edge."
      standard.*.way_out.enemy:
        name: "{1}: way off the table"
        says: "Where the way out is marked for the ambushed column: own-edge or far-edge."
    Objectives and tasks:
      standard.*.objective:
        name: "{1}: objective"
        says: "What is fought for: none; ground or road, which are nobody's; or the defender's position, camp, crossing,
          plunder, walls or siege-lines."
      standard.ambush.side.task:
        name: "Ambush: ambushers' task"
        says: A list of ways for the ambushers to win, of which any one will do. Each way joins any of field, objective
          and through (true), lasts (turns), and saves and inflicts (per cent of its own points).
      standard.ambush.enemy.task:
        name: "Ambush: column's task"
        says: A list of ways for the ambushed column to win, of which any one will do. Each way joins any of field,
          objective and through (true), lasts (turns), and saves and inflicts (per cent of its own points).
      standard.rearguard.side.task:
        name: "Rearguard: rearguard's task"
        says: A list of ways for the rearguard to win, of which any one will do. Each way joins any of field, objective
          and through (true), lasts (turns), and saves and inflicts (per cent of its own points).
      standard.rearguard.enemy.task:
        name: "Rearguard: pursuers' task"
        says: A list of ways for the pursuers to win, of which any one will do. Each way joins any of field, objective
          and through (true), lasts (turns), and saves and inflicts (per cent of its own points).
      standard.last-stand.side.task:
        name: "Last stand: defender's task"
        says: A list of ways for the defender to win, of which any one will do. Each way joins any of field, objective
          and through (true), lasts (turns), and saves and inflicts (per cent of its own points).
      standard.last-stand.enemy.task:
        name: "Last stand: attacker's task"
        says: A list of ways for the attacker to win, of which any one will do. Each way joins any of field, objective
          and through (true), lasts (turns), and saves and inflicts (per cent of its own points).
      standard.*.*.task:
        name: "{1}: {2}'s task"
        says: "A list of ways for the {2} to win, of which any one will do. Each way joins any of field, objective and
          through (true), lasts (turns), and saves and inflicts (per cent of its own points)."
      standard.ambush.side.if_weaker:
        name: "Ambush: ambushers' task if weaker"
        says: "The ways for the ambushers to win when outmatched, in place of the usual task and typed like it. Type []
          to keep the usual task."
      standard.ambush.enemy.if_weaker:
        name: "Ambush: column's task if weaker"
        says: "The ways for the ambushed column to win when outmatched, in place of the usual task and typed like it.
          Type [] to keep the usual task."
      standard.*.*.if_weaker:
        name: "{1}: {2}'s task if weaker"
        says: "The ways for the {2} to win when outmatched, in place of the usual task and typed like it. Type [] to
          keep the usual task."
    GLORY missions:
      standard.ambush.side.*:
        name: "Ambush: ambushers' {1} mission"
        says: "The GLORY mission of the ambushers when {1}. Colonials may have defend, patrol or search-and-destroy, and
          natives defend, harass or ravage."
      standard.ambush.enemy.*:
        name: "Ambush: column's {1} mission"
        says: "The GLORY mission of the ambushed column when {1}. Colonials may have defend, patrol or
          search-and-destroy, and natives defend, harass or ravage."
      standard.rearguard.side.*:
        name: "Rearguard: rearguard's {1} mission"
        says: "The GLORY mission of the rearguard when {1}. Colonials may have defend, patrol or search-and-destroy, and
          natives defend, harass or ravage."
      standard.rearguard.enemy.*:
        name: "Rearguard: pursuers' {1} mission"
        says: "The GLORY mission of the pursuers when {1}. Colonials may have defend, patrol or search-and-destroy, and
          natives defend, harass or ravage."
      standard.last-stand.side.*:
        name: "Last stand: defender's {1} mission"
        says: "The GLORY mission of the defender when {1}. Colonials may have defend, patrol or search-and-destroy, and
          natives defend, harass or ravage."
      standard.last-stand.enemy.*:
        name: "Last stand: attacker's {1} mission"
        says: "The GLORY mission of the attacker when {1}. Colonials may have defend, patrol or search-and-destroy, and
          natives defend, harass or ravage."
      standard.*.*.colonial:
        name: "{1}: {2}'s colonial mission"
        says: "The GLORY mission of the {2} when colonial: defend, patrol or search-and-destroy. Only a side that begins
          with the objective can defend."
      standard.*.*.native:
        name: "{1}: {2}'s native mission"
        says: "The GLORY mission of the {2} when native: defend, harass or ravage. Only a side that begins with the
          objective can defend."
    Which situation is used:
      standard.*.when:
        name: "{1}: when it applies"
        says: A list of rows, of which any one will do, and the first situation that fits is used. Each row lists what
          must be so of the side and its enemy, such as marching, and may bound the side's odds with at_least and
          at_most.
      standard.*.defender:
        name: "{1}: who defends"
        says: Which army defends, and so begins with any objective that can be held. Type side for the army that the
          situation is about, such as the raider or the rearguard, or enemy for the other.
      own:
        name: Your own situations
        says: "Further situations, which are tried before the standard ones. Type a list of entries, each with an id and
          the same keys as a standard situation, or [] for none."

tours:
  name: Garrison tours
  words: {farm-raid: Farm raid, ambush: Ambush, convoy: Convoy, village-search: Village search,
          fort-attack: Fort attack, rising: Rising, captain: Captains, lieutenant: Lieutenants, senior-nco: Senior NCOs,
          sergeant: Sergeants, corporal: Corporals, private: Privates, british: British, pashtun: Pashtun,
          sudanese: Sudanese, zulu: Zulu, invented: Invented}
  headings:
    The tour:
      months:
        name: Length of a tour
        says: How long a garrison is posted for, unless its posting says otherwise.
        unit: months
      activity.incidents_a_month:
        name: Incidents a month
        says: The average in a district at stability 5. There are twice as many at 0, and none at 10.
        unit: incidents
      activity.most_in_a_month:
        name: Most incidents in a month
        says: No month has more than this, besides any attack on the fort that follows them.
        unit: incidents
      activity.patrolled:
        name: Trouble in a patrolled region
        says: A region's share of the incidents is multiplied by this if a patrol was there that month. Lower it, and
          patrols do more good.
        unit: × the trouble
      activity.table:
        name: Incident table
        says: "What each incident is: farm-raid, ambush, convoy, village-search, rising or fort-attack. Type rows of
          [roll, incident] that cover 0 to 9."
        unit: on a d10
      activity.rising_at_stability:
        name: Highest stability for a rising
        says: In a region more stable than this, a rising is only a village to search.
        unit: out of 10
      stay_on_percent:
        name: Men who stay for the next tour
        says: The share of the old garrison who stay on, with their records, when a fresh one relieves it.
        unit: per cent
    The enemy:
      pool.for_each_figure:
        name: Enemy's numbers
        says: How many figures the enemy has in the district for each of the garrison's, unless the theatre says.
        unit: × the garrison
      pool.points_percent:
        name: Worth of an enemy figure
        says: The points of one enemy figure, as a share of the garrison's average figure, unless the theatre says.
        unit: per cent
      pool.rifles_percent:
        name: Marksmen in a band
        says: The share of each enemy band who are marksmen. The rest are warriors, who fight hand to hand.
        unit: per cent
      pool.smallest_band:
        name: Smallest band
        says: No band is smaller than this, and an enemy with fewer men left gives no more trouble.
        unit: figures
      pool.recovers_percent:
        name: Enemy's recovery between tours
        says: The share of his losses that the enemy makes good before the next tour.
        unit: per cent
    The fort:
      fort.attack_percent:
        name: Chance of an attack on the fort
        says: The chance that the enemy attacks a fort whose garrison is all there and fit.
        unit: per cent a month
      fort.weak_percent:
        name: Added chance against a weak fort
        says: This is added to the chance, times the square of the share of the garrison that is away, wounded or lost.
          With half away, a quarter of it is added.
        unit: per cent a month
      fort.sized_against_percent:
        name: Size of an attack on the fort
        says: The attackers number GLORY's force ratio times this share of the garrison as it was posted, if the enemy
          has so many.
        unit: per cent
      fort.besiegers_tire_percent:
        name: Chance that besiegers go home
        says: The chance each month that a band gives up its siege of the fort.
        unit: per cent a month
    Detachments:
      incidents.fort-attack.usual_detachment:
        name: "Fort attack: usual detachment"
        says: This has no effect, as everyone in the fort fights and the attack is sized against the garrison.
        unit: figures
      incidents.*.usual_detachment:
        name: "{1}: usual detachment"
        says: The enemy's band is this times GLORY's force ratio. It is also the least that the app sends, if the
          garrison can spare so many.
        unit: figures
      activity.odds_sought:
        name: Odds that a detachment seeks
        says: When the app chooses the detachment, it sends enough for these odds in points against the band that is
          reported.
        unit: to 1
      activity.most_sent:
        name: Largest detachment
        says: The most that the app sends for the sake of better odds. It never sends more than half of the garrison.
        unit: figures
    The report:
      report.actions:
        name: Marks for actions
        says: The marks for winning every action, or the marks off for losing them all. Between the two it goes by wins
          less losses, as a share of all.
        unit: marks
      report.stability:
        name: Marks for stability
        says: The marks for each point that the district's average stability has gained, or off for each point lost.
        unit: marks
      report.losses:
        name: Marks off for losses
        says: This is taken off, times the share of the garrison that is killed or missing.
        unit: marks
      report.relief:
        name: Marks off for a relief
        says: This is taken off for each commander who is relieved during the tour.
        unit: marks
      report.grades.*:
        name: Marks to be graded {1}
        says: The least total for a tour to be graded {1}. The loss of the fort is always disastrous.
        unit: marks
      report.wins_with:
        name: Grade that wins
        says: "The least grade that meets a side's tour objective: poor, adequate, creditable or distinguished."
    The roster:
      most_named:
        name: Largest garrison with a roster
        says: A garrison up to this size is given a name and a record for every man when it is posted.
        unit: figures
      company.*:
        name: "{1} in a company"
        says: How many of this rank a model company has. A unit with no ranks of its own is given them in the same
          proportions.
        unit: men
      names.*.given:
        name: "{1} first names"
        says: The first names that are drawn for the men of a side that uses this list. Type them in square brackets,
          with commas between.
      names.*.family:
        name: "{1} family names"
        says: The family names that are drawn for the men of a side that uses this list. Type them in square brackets,
          with commas between.
    What each incident is:
      incidents.*.name: {name: "{1}: name", says: What this incident is called in the news and on the sheet.}
      incidents.*.note:
        name: "{1}: story"
        says: The words that set the scene for this incident, in place of its situation's story.
      incidents.*.attacker:
        name: "{1}: who attacks"
        says: Type colonial if the garrison attacks in this incident, or native if the enemy does.
      incidents.*.situation:
        name: "{1}: situation"
        says: The battle situation that this incident is fought as, such as raid, ambush, breakthrough, position, camp
          or storm.
      incidents.*.about:
        name: "{1}: whose situation"
        says: "Who takes the situation's leading part, such as the raider or the ambusher: colonial for the garrison, or
          native for the enemy."
      incidents.*.needs:
        name: "{1}: what the table needs"
        says: Type farm, village or camp to make that the objective, road to be sure of a road, or nothing to leave it
          to the situation.

opponent:
  name: Automatic sides
  words: {cautious: Cautious, steady: Steady, bold: Bold}
  headings:
    Temperament:
      temperaments.*.attacks_at:
        name: "{1} side: odds to attack"
        says: The odds that a side of this temperament wants before it attacks. They are its own strength against what
          it believes the enemy's to be, allowing for his ground.
        unit: to 1
      temperaments.*.storms_at:
        name: "{1} side: odds to storm"
        says: The odds that a side of this temperament wants before it storms a fort, allowing for the walls.
        unit: to 1
      temperaments.*.withdraws_under:
        name: "{1} side: odds to withdraw"
        says: At worse odds than these, a side of this temperament declines battle if it can.
        unit: to 1
      temperaments.*.defence:
        name: "{1} side: care for defence"
        says: This multiplies the worth of defending its own regions. Raise it to keep more armies at home.
        unit: × the worth
      hopeless_under:
        name: Hopeless odds
        says: Raiders, ambushers and armies that defend their own country stand and fight down to these odds. Below
          them, even a starving garrison will not sally.
        unit: to 1
      judgement.when_behind:
        name: Boldness when losing
        says: A side that is behind on points in the second half of a campaign multiplies the odds that it wants by
          this. Lower it for a bolder finish.
        unit: × the odds
      judgement.when_idle:
        name: Boldness from idleness
        says: In a campaign with no end date, this share comes off the odds that it wants for each turn without a
          battle. At 0.05 that is a twentieth.
        unit: share a turn
      judgement.most_when_idle:
        name: Most boldness from idleness
        says: The greatest share that idleness can take off the odds that it wants.
        unit: share
      rests_at_wounded_percent:
        name: Wounded before an army rests
        says: An army with more than this share of its men wounded retires to a safe place to recover.
        unit: per cent
    What it fights for:
      worth.objective:
        name: Worth of its own objective
        says: What one of its own objectives adds to the worth of a place, if it is of average points. A decisive one
          counts double.
        unit: worth
      worth.enemy_objective:
        name: Worth of an enemy's objective
        says: What one of the enemy's objectives adds to the worth of a place, if it is of average points. A decisive
          one counts double.
        unit: worth
      worth.region:
        name: Worth of a region
        says: What any region is worth to take or to keep. An automatic side gives its armies the tasks that are worth
          most for the march.
        unit: worth
      worth.city: {name: Worth of a city, says: What a city adds to the worth of its region., unit: worth}
      worth.fort: {name: Worth of a fort, says: What a fort adds to the worth of its region., unit: worth}
      worth.home:
        name: Worth of home ground
        says: What is added to the worth of a region in its own country.
        unit: worth
      worth.enemy_army:
        name: Worth of beating an army
        says: The worth of beating an enemy as strong as its own usual army. It is more or less in proportion, up to
          double.
        unit: worth
      judgement.invader:
        name: Worth of beating an invader
        says: This multiplies the worth of beating an army that is in its own country.
        unit: × the worth
      worth.raider:
        name: Worth of hunting a party
        says: What is added for hunting down a small enemy party that is loose in its own country, or in a region that
          it holds.
        unit: worth
      worth.siege:
        name: Worth of lifting a siege
        says: What is added for marching to the relief of a besieged place.
        unit: worth
      worth.raid:
        name: Liking for raids
        says: This multiplies the worth of a raid on an enemy region. Raise it for more raiding.
        unit: × the worth
      worth.blockade:
        name: Liking for sieges
        says: A siege is worth this share of taking the fort by storm. Raise it, and more forts are starved out.
        unit: × the worth
      worth.watch:
        name: Liking for guard duty
        says: Guarding an objective within three borders of the enemy's land is worth this share of defending it, even
          with no enemy in sight.
        unit: × the worth
      worth.under_way:
        name: Keeping to a plan
        says: This multiplies the worth of the task that an army is already on its way to. Raise it, and armies change
          their minds less.
        unit: × the worth
      out_of_supply:
        name: Worth of a place beyond supply
        says: This multiplies the worth of a region that its supply could not reach. An objective there is marked down
          less.
        unit: × the worth
      judgement.impatience:
        name: Dislike of long marches
        says: A task's worth is divided by one more than its turns of marching, raised to this power, or half of it for
          the relief of an objective. Raise it to keep armies to what is near.
        unit: power
      judgement.comfort:
        name: Margin wanted in a fight
        says: It looks for more armies to join an attack until they have this many times the strength that is needed.
        unit: × the need
      judgement.support:
        name: Worth of joining a fight
        says: Sending a further army to make up that margin is worth up to this share of the fight itself.
        unit: × the worth
      regions_weighed:
        name: Regions that each army considers
        says: An army looks for tasks in only this many of the nearest regions. More take longer on a large map.
        unit: regions
    Garrisons and scouts:
      detachments.garrison:
        name: Size of a garrison
        says: What a large army leaves behind when it marches on from a place that must be kept.
        unit: × its usual army
      detachments.scouts:
        name: Size of a scouting party
        says: The most light troops that it splits off to scout, under fog of war.
        unit: × its usual army
      detachments.armies_for_each_scout:
        name: Armies for each scouting party
        says: It keeps about one party of scouts out for this many armies.
        unit: armies
      detachments.parent:
        name: Army that can spare men
        says: Only an army at least this strong is asked for a garrison or for scouts.
        unit: × its usual army
      detachments.remnant:
        name: Army too small to stay apart
        says: A weaker army than this joins a larger one if it has no duty of its own. An enemy force as weak is treated
          as a mere party.
        unit: × its usual army
      judgement.small_army:
        name: Army small enough for odd jobs
        says: Only armies weaker than this are sent raiding, or kept on guard where no enemy threatens.
        unit: × its usual army
    What it expects of the enemy:
      judgement.at_an_objective:
        name: Enemy expected at an objective
        says: Under fog of war, the strength that it expects at an objective of average points that it cannot see.
        unit: × its usual army
      judgement.at_a_town:
        name: Enemy expected at a town or fort
        says: Under fog of war, the strength that it expects at an enemy town or fort that it cannot see.
        unit: × its usual army
      judgement.for_each_border:
        name: Enemy expected deeper in
        says: The strength that it expects for each border beyond the first from friendly land, up to one whole army.
        unit: × its usual army
      judgement.invader_fades:
        name: Fading of an unseen invader
        says: When it loses home regions out of its sight, it expects an army at its objectives next to them, and this
          much less for each further border.
        unit: × its usual army
      judgement.dug_in:
        name: Allowance for a defender
        says: It multiplies a defender's strength by this, for the leaders and fieldworks that it cannot see.
        unit: × his strength
      judgement.joins_a_defence:
        name: Enemy expected to join in
        says: The share of the enemy's nearby armies that it expects to join the defence of a place that it attacks.
        unit: × his strength
      judgement.two_borders_away:
        name: Threat from two borders away
        says: The share of an enemy army that counts as a threat to a region two borders from it.
        unit: × his strength
      judgement.lost_track_of:
        name: Threat from an army lost to sight
        says: The share of an enemy army that still counts when it may have moved on, or when it is tied to a siege.
        unit: × his strength
      judgement.stale_turns:
        name: Life of a sighting
        says: An enemy army that was last seen longer ago than this no longer counts as a threat to the regions round
          it.
        unit: turns

story:
  name: The story
  headings:
    Events:
      events.help_percent:
        name: Help for a choice
        says: A choice that may fail is this much likelier to come off for each point of whatever helps it, such as
          leadership.
        unit: per cent
      events.longest_chain:
        name: Longest chain
        says: How often one event may be set off by others in one go, before the chain is stopped and named.
        unit: times
    Veterans and prisoners:
      veterans.for_a_battle:
        name: Experience for a battle
        says: What a unit or a leader gains from any battle, won or lost.
        unit: points
      veterans.for_a_victory:
        name: Experience for a victory
        says: What it gains besides, if the battle is won.
        unit: points
      veterans.steps:
        name: Steps of experience
        says: At each of these totals, the player picks a gain.
      veterans.most_in_a_turn:
        name: Gains in a turn
        says: How many cards for gains one side gets in a turn. The rest wait.
        unit: cards
      prisoners_percent:
        name: Prisoners
        says: The share of the missing who are taken, when the enemy holds the field.
        unit: per cent
    The treasury:
      treasury.regions_for_one:
        name: Regions that yield 1
        says: Each season, a side gets 1 for so many of its regions.
        unit: regions
      treasury.towns_for_one:
        name: Towns that yield 1
        says: It gets 1 more for so many of its towns.
        unit: towns
      treasury.least_stability:
        name: Stability to yield
        says: A more restless region yields nothing, and nor does one that is besieged.
        unit: stability
      treasury.least:
        name: Least income
        says: A side's land yields at least this in a season.
        unit: a season
      treasury.most:
        name: Most income
        says: A side's land yields at most this in a season.
        unit: a season
      treasury.holds:
        name: Largest treasury
        says: Income does not raise a treasury above this.
        unit: in hand
      treasury.when_behind:
        name: Help when behind
        says: A side that is behind gets this much more each season.
        unit: a season
      treasury.tribute_percent:
        name: Tribute
        says: The share of a vassal's income that goes to his overlord.
        unit: per cent
      treasury.levy_percent:
        name: Size of a levy
        says: As a share of the usual army, for a side that has no list of levies.
        unit: per cent
    Diplomacy:
      diplomacy.truce_turns:
        name: Usual truce
        says: How long a truce lasts, unless its terms say.
        unit: turns
      diplomacy.pledge_days:
        name: Length of an oath
        says: To end a peace or an alliance sooner than this is to break your word.
        unit: days
      diplomacy.broken_word.stability:
        name: "Broken word: stability"
        says: What each of the steadiest regions loses when their side breaks its word.
        unit: stability
      diplomacy.broken_word.regions:
        name: "Broken word: regions"
        says: How many regions lose that stability.
        unit: regions
      diplomacy.broken_word.treasury:
        name: "Broken word: treasury"
        says: What the treasury loses when its side breaks its word.
        unit: in hand
      diplomacy.leans_at:
        name: Regard to submit
        says: A minor people offers itself to a side once its regard is this high. A broken word loses as much.
        unit: regard
      diplomacy.acts_percent:
        name: Thoughts of treaties
        says: The chance in a turn that an automatic side considers offering terms or going to war.
        unit: per cent
      diplomacy.motives.*:
        name: Weight of {1}
        says: What this counts for when an automatic side judges terms. It accepts those that add up to more than
          nothing.
        unit: points
    A tour's story:
      tours.purse:
        name: Purse at the start
        says: What the commander has to pay headmen and builders with when a tour begins.
        unit: in the purse
      tours.purse_a_month:
        name: Purse each month
        says: What is added to the purse at the end of each month.
        unit: in the purse
      tours.incidents_percent:
        name: Incidents, with a story
        says: The share of the usual incidents that are rolled, as events bring others.
        unit: per cent
      tours.goodwill_percent:
        name: Trouble and goodwill
        says: A village has this much less trouble for each point of goodwill, and more for ill will.
        unit: per cent
      tours.grudge_percent:
        name: Trouble and the grudge
        says: There is this much more trouble for each point of the chief's grudge.
        unit: per cent
      tours.without_a_chief_percent:
        name: Trouble without the chief
        says: The share of the trouble that goes on once he is caught or has come in.
        unit: per cent
      tours.walls_deter_percent:
        name: Walls deter
        says: Each work that is built takes this off the chance of an attack on the fort.
        unit: per cent
      tours.village_stirs_percent:
        name: A village stirs
        says: The chance in a month that a friendly village grows steadier, or a hostile one less so.
        unit: per cent
      tours.spirits_percent:
        name: Strength from spirits
        says: When the dice decide, the garrison gains this for each point of spirits over 5, and loses it for each
          under.
        unit: per cent
      tours.intelligence_percent:
        name: Strength from intelligence
        says: When the dice decide, the garrison gains this for each point of intelligence.
        unit: per cent
      tours.walls_percent:
        name: Strength from walls
        says: When the dice decide an attack on the fort, the garrison gains this for each work.
        unit: per cent
      tours.old_hand_at:
        name: An old hand
        says: How many actions make a man an old hand.
        unit: actions
      tours.goodwill_marks:
        name: Marks for goodwill
        says: In the report, for each point that the villages' mean goodwill has gained.
        unit: marks
      traits.*:
        name: "Trait: {1}"
        says: What it does on the table, as the battle sheet prints it.
    Quests:
      quests.pace:
        name: Pace of a hero
        says: How fast a hero on a quest goes, against light cavalry.
        unit: × the pace
      quests.relic_percent:
        name: Strength from a relic
        says: When the dice decide, an army that has a relic gains this.
        unit: per cent

solo:
  name: The app on the table
  words: {cautious: a cautious leader, steady: a steady leader, bold: a bold leader}
  headings:
    Lengths:
      move.inches:
        name: "Length of a move"
        says: "How far ordinary foot go in a turn under your rules. Every other length is in moves."
        unit: inches
      move.full_table:
        name: "Table for a full move"
        says: "On a table whose shorter side is less than this, a move shrinks in proportion."
        unit: inches
      move.paces:
        name: "A move under HOTT"
        says: "The length of a move in a game of Hordes of the Things."
        unit: paces
      move.base_paces:
        name: "A base under HOTT"
        says: "The width of one element, for deploying them side by side."
        unit: paces
      moves.mounted:
        name: "Pace of mounted troops"
        says: "How far mounted troops go in a turn or a charge, once they are spotted."
        unit: moves
      moves.guns:
        name: "Pace of guns"
        says: "How far guns go in a turn."
        unit: moves
      moves.column:
        name: "Pace of a column"
        says: "How far everybody goes in a turn, in a force that has to get through."
        unit: moves
      moves.gun_range:
        name: "Range of guns"
        says: "The furthest that the app fires its guns."
        unit: moves
      moves.bad_going:
        name: "Bad going"
        says: "The app expects all but light infantry to be slowed so much by woods, swamps, rough ground and steep
          hills."
        unit: × the pace
      moves.keeps_off:
        name: "Distance kept"
        says: "A group that does not charge halts this far from your troops."
        unit: moves
      moves.volley:
        name: "Volley range"
        says: "Attackers who fight by fire halt to shoot at this range."
        unit: moves
      moves.leash:
        name: "How far a defender goes out"
        says: "A defender leaves his post only for an enemy who is this near, unless his plan says otherwise."
        unit: moves
    Blinds:
      blinds.most_groups:
        name: "Most real blinds"
        says: "An army with more units than this has several under one blind."
        unit: groups
      blinds.most_groups_of_elements:
        name: "Most groups under HOTT"
        says: "The groups into which the app forms its elements."
        unit: groups
      blinds.dummies:
        name: "Dummies"
        says: "Against a player with no scouts. There is one fewer if he has the better scouting, and one more if he is
          surprised."
        unit: blinds
      blinds.scouting_for_one_fewer:
        name: "Scouting for one dummy fewer"
        says: "So many of the player's scouting points take away a dummy, up to two."
        unit: points
      blinds.seen_in_the_open:
        name: "Plain sight, in the open"
        says: "Within this distance the app hints that a blind in the open could be spotted."
        unit: moves
      blinds.seen_in_cover:
        name: "Plain sight, in cover"
        says: "Within this distance the app hints that a blind in cover could be spotted."
        unit: moves
    The game:
      incident_percent:
        name: "Chance of an incident"
        says: "The chance that something happens, in each game turn after the first."
        unit: per cent
      longest_game:
        name: "Longest game"
        says: "A game against the app ends with this turn, if its scenario sets no length."
        unit: turns
      longest_board_game:
        name: "Longest game on a board"
        says: "A game against the app on a FantasyGrid board ends with this turn, if no army has broken."
        unit: turns
      garrison_waits_for:
        name: "Garrison comes out"
        says: "The first turn on which a garrison leaves its walls to meet a relief."
        unit: game turn
      spent_percent:
        name: "Spent"
        says: "The losses at which a side breaks off even though its mission forbids it."
        unit: per cent
      fights_on.*:
        name: "Fights on under {1}"
        says: "How much more than its mission asks a side will lose under such a leader, before it breaks off."
        unit: per cent
      own_temper_percent:
        name: "Leaders with their own temper"
        says: "The share of leaders who are a step bolder or more cautious than their side."
        unit: per cent
      slow_starts:
        name: "Slow starts"
        says: "The situations whose special rules keep troops from moving at first. Each entry names a situation, says
          whether it is for its side, its enemy or both, and gives percent, groups_a_turn or no_charge."
      elements.moves.*:
        name: "Move: {1}"
        says: "How far the app moves a {1} element under HOTT. A group goes at the pace of its slowest."
        unit: paces
      elements.ranges.*:
        name: "Range: {1}"
        says: "How far off the app attacks with a {1} element under HOTT, which it keeps out of close combat."
        unit: paces
      elements.come_late:
        name: "Elements that are summoned"
        says: "Under HOTT the app does not deploy these, but brings them on later."
      elements.lie_hidden:
        name: "Elements that lurk"
        says: "Under HOTT the app hides these in bad going."
    Habits:
      habits.*.name:
        name: "Habit {1}: name"
        says: "What the habit is called on the card."
      habits.*.says:
        name: "Habit {1}: in words"
        says: "How the card describes it."
      habits.*.pace:
        name: "Habit {1}: pace"
        says: "How far its foot and its blinds go in a turn."
        unit: moves
      habits.*.charge:
        name: "Habit {1}: charge"
        says: "How far its foot will charge."
        unit: moves
      habits.*.range:
        name: "Habit {1}: range"
        says: "The furthest that its small arms fire."
        unit: moves
      habits.*.all_shoot:
        name: "Habit {1}: all shoot"
        says: "If true, all but its heavy horse shoot. If false, only its light infantry and guns do."
      habits.*.volleys:
        name: "Habit {1}: volleys"
        says: "How often its attackers fire from close range before they go in."
        unit: turns
      habits.*.elements:
        name: "Habit {1}: elements"
        says: "A fantasy army has this habit if most of it is of these elements."
      habits.*.favours:
        name: "Habit {1}: favourite plans"
        says: "The plans that it is likeliest to use."
      habits.*.knows:
        name: "Habit {1}: other plans"
        says: "The plans that it uses now and then."
      habits.*.reactions.*:
        name: "Habit {1}: when {2}"
        says: "What a group does on each face of a d6: carry-on, rush, stand, take-cover, fall-back or flee."
      own_habits:
        name: "Your own habits"
        says: "Further habits. Type a list of entries, each with an id and the same keys as a standard habit, or [] for
          none."
    Plans:
      favoured:
        name: "Favourite plans"
        says: "How much likelier a plan is if a habit favours it than if it only knows it."
        unit: times
      plans.*.name:
        name: "Plan {1}: name"
        says: "What the plan is called when it is told."
      plans.*.told:
        name: "Plan {1}: in words"
        says: "What the player is told of it after the game."
      plans.*.for:
        name: "Plan {1}: aims"
        says: "The aims that it serves: take, destroy, hold, bar, raid, ambush, harass, through or delay."
      plans.*.needs:
        name: "Plan {1}: ground"
        says: "What the table must have for it."
        choices: [nothing, cover, hiding, hill, flank]
      plans.*.suits:
        name: "Plan {1}: leader"
        says: "The sort of leader who is likeliest to choose it."
        choices: [cautious, steady, bold]
      plans.*.prey:
        name: "Plan {1}: target"
        says: "Which of your units its groups would rather attack."
        choices: [nearest, guns, weakest, rear, head]
      plans.*.not_before:
        name: "Plan {1}: signal"
        says: "The first turn on which those who wait may go in, unless they are found out."
        unit: game turn
      plans.*.jobs:
        name: "Plan {1}: jobs"
        says: "The jobs that are given to the real groups in turn."
      plans.*.decoys:
        name: "Plan {1}: decoys"
        says: "The jobs that are given to the dummies in turn."
      own_plans:
        name: "Your own plans"
        says: "Further plans. Type a list of entries, each with an id and the same keys as a standard plan, or [] for
          none."
