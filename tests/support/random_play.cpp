#include "tests/support/random_play.hpp"

#include "battle/briefing/rulings.hpp"
#include "campaign/rules/contact/preparation.hpp"
#include "campaign/story/promises.hpp"

namespace vedette::test {
namespace {

Result random_result(const Battlefield& field, Chance& chance) {
  Result result{.patrol_completed = chance.happens(0.5)};
  if (chance.happens(0.9)) result.holds_field = chance.happens(0.5) ? glory::colonial : glory::native;
  for (const BattleSide role : both_sides) {
    const double share = chance.happens(0.05) ? 1 : chance.between(0, 0.3);
    for (const Troops& unit : field.forces[role].units) {
      const int lost = static_cast<int>(unit.figures * share);
      result.losses[unit.id] =
          chance.happens(0.5) ? Losses{.unsorted = lost} : Losses{.killed = lost / 2, .wounded = lost - (lost / 2)};
    }
    if (chance.happens(0.2)) result.commanders[role] = static_cast<Fate>(chance.whole(0, 3));
  }
  for (const Feature* objective : objectives_of(field)) {
    if (chance.happens(0.3)) result.features[objective->id] = static_cast<Hold>(chance.whole(0, 3));
  }
  return result;
}

Command random_regrouping(const World& world, const Army& army, Chance& chance) {
  const Unit& unit = army.units.front();
  if (chance.happens(0.5)) return Split{army.id, {{unit.id, chance.whole(0, unit.figures)}}};
  const auto near = filtered(mapped(world.armies, [](const auto& entry) { return entry.second; }),
                             [&](const Army& other) { return other.region == army.region; });
  return Merge{army.id, chance.one_of(near).id};
}

Command random_umpiring(const World& world, const Army& army, Chance& chance) {
  switch (chance.whole(1, 6)) {
    case 1:
      return ChangeSide{
          .side = army.side, .automatic = chance.happens(0.3), .alliance = chance.happens(0.3) ? "League" : ""};
    case 2:
      return ChangeSwitches{
          .fog = chance.happens(0.8), .supply = chance.happens(0.8), .figure_cap = chance.happens(0.5) ? 0 : 40};
    case 3: {
      NextTour next{chance.whole(1, count_of(world.tours) + 1), chance.happens(0.5)};
      if (const auto& men = army.units.front().men; !men.empty()) next.staying = {chance.one_of(men).name};
      return next;
    }
    case 4: return PlayTurn{};
    default: return PostGarrison{army.id, chance.whole(1, 4)};
  }
}

Command random_club_business(const World& world, const Army& army, Chance& chance) {
  const Player player = chance.one_of(world.players);
  const RegionId place = chance.one_of(mapped(world.map->regions(), &Region::id));
  const Date soon = world.date() + Days(chance.whole(0, 10));
  switch (chance.whole(1, 12)) {
    case 1: return HandOver{army.id, player.id};
    case 2: return AnswerCall{army.id};
    case 3:
      return ChangePlayer{.player = player.id,
                          .name = chance.happens(0.4) ? "" : fmt::format("Guest {}", chance.whole(1, 9)),
                          .is_another_person = true};
    case 4: return ChangePlayer{.player = player.id, .armies = {army.id}, .away = chance.happens(0.5)};
    case 5: return Tell{player.actor(), "Rain", soon};
    case 6: return PlantSighting{.who = player.actor(), .region = place, .figures = 50, .until = soon};
    case 7: return PlantRumour{static_cast<PlantRumour::Of>(chance.whole(0, 2)), place, army.side, "Gold"};
    case 8:
      return Intercept{world.post.last_dispatch - chance.whole(0, 3),
                       static_cast<Intercept::Deed>(chance.whole(0, 4)),
                       {},
                       2,
                       "Forged"};
    case 9: return ChangeSwitches{.couriers = chance.happens(0.8)};
    case 10: return WriteLetter{player.actor(), chance.one_of(world.players).actor(), "Come"};
    default: {
      const Condition condition{static_cast<When>(chance.whole(0, 4))};
      return Instruct{army.id, condition};
    }
  }
}

Command random_answer(const World& world, Chance& chance) {
  const Decision card = chance.one_of(mapped(world.saga.decisions, [](const auto& entry) { return entry.second; }));
  const OfferedChoice choice = chance.one_of(card.choices);
  return Decide{card.cast.side, card.id, choice.id, choice.targets.empty() ? "" : chance.one_of(choice.targets).id};
}

Command random_terms(const World& world, const Army& army, const SideId& other, Chance& chance) {
  Proposal terms{army.side, other};
  const auto place = [&] { return chance.one_of(mapped(world.map->regions(), &Region::id)); };
  if (chance.happens(0.7)) terms.relation = find_word<Relation>(chance.one_of(all_words<Relation>()));
  if (chance.happens(0.2)) terms.gives = {place()};
  if (chance.happens(0.2)) terms.asks = {place()};
  if (chance.happens(0.15)) terms.pays = chance.whole(-2, 2);
  terms.prisoners = !world.saga.captives.empty() && chance.happens(0.4);
  if (world.state_of(army.region).besieged) terms.fort = army.region;
  return OfferTerms{army.side, terms, chance.happens(0.3)};
}

Command random_story_business(const World& world, const Army& army, Chance& chance) {
  const SideId other = chance.one_of(mapped(world.sides, &Side::id));
  const int kind = chance.whole(1, 10);
  if (kind <= 2) return random_terms(world, army, other, chance);
  if (kind <= 5) return DeclareWar{army.side, other};
  const auto events = mapped(events_in_play(world), [](const EventSummary& each) { return each.event.id; });
  if (kind <= 9 && !events.empty())
    return SetOffEvent{chance.one_of(events), chance.happens(0.7) ? army.side : SideId{}};
  const StoryPart part = *find_word<StoryPart>(chance.one_of(all_words<StoryPart>()));
  return ChangeSwitches{.story = {{part, chance.happens(0.8)}}};
}

Command random_order(const World& world, Chance& chance) {
  if (!world.saga.decisions.empty() && chance.happens(0.3)) return random_answer(world, chance);
  if (world.armies.empty() || chance.happens(0.3)) return EndTurn{chance.happens(0.1)};
  const Army& army = world.army(chance.one_of(mapped(world.armies, [](const auto& entry) { return entry.first; })));
  const bool is_a_club = std::ranges::any_of(world.players, &Player::is_seated);
  if (is_a_club && chance.happens(0.35)) return random_club_business(world, army, chance);
  if (world.has_enemy_of(army.side, army.region) && chance.happens(0.5))
    return Order{army.id, army.in_fort ? OrderKind::sally : OrderKind::storm};
  if (chance.happens(0.15)) return random_story_business(world, army, chance);
  if (chance.happens(0.12)) return random_regrouping(world, army, chance);
  if (chance.happens(0.2)) return random_umpiring(world, army, chance);
  Order order{army.id, chance.happens(0.5)
                           ? OrderKind::march
                           : static_cast<OrderKind>(chance.whole(0, count_of(all_words<OrderKind>()) - 1))};
  if (order.kind == OrderKind::support || chance.happens(0.15))
    order.partner = chance.one_of(mapped(world.armies, [](const auto& entry) { return entry.first; }));
  for (int places = order.kind == OrderKind::support ? 0 : chance.whole(0, 2); places > 0; --places)
    order.places.push_back(chance.one_of(mapped(world.map->regions(), &Region::id)));
  if (is_a_club && chance.happens(0.3)) order.then = {{OrderKind::march, {army.region}}, {OrderKind::fortify}};
  return order;
}

Command random_evasion(const Battle& battle, Chance& chance) {
  if (battle.tour != 0 && chance.happens(0.5))
    return SendDetachment{battle.id,
                          {{battle.encounter.forces[glory::colonial].units.front().id, chance.whole(1, 40)}}};
  if (chance.happens(0.5)) return Defer{battle.id};
  return Withdraw{battle.id, chance.happens(0.5) ? battle.attacker : battle.defender};
}

Command random_start(BattleId id, Chance& chance) {
  SetUp start{.battle = id, .method = chance.one_of(mapped(methods(), &Method::id)), .people = std::set<BattleSide>{}};
  for (const BattleSide role : both_sides) {
    if (chance.happens(0.7)) start.people->insert(role);
  }
  start.real_dice = chance.happens(0.3);
  return start;
}

Command random_ruling(const World& world, const Battle& battle, Chance& chance) {
  const auto& lines = battle.field->briefing.lines;
  if (lines.empty() || chance.happens(0.3)) return RetypeRoll{battle.id, chance.whole(1, 6), {chance.whole(1, 6)}};
  const std::string line = chance.one_of(lines).key();
  const auto options = ruling_options(line, battle.encounter.forces, world.rules->battle);
  if (options.empty() || chance.happens(0.4)) return RerollLine{battle.id, line};
  return RuleLine{battle.id, line, chance.happens(0.8) ? std::optional(chance.one_of(options).id) : std::nullopt};
}

solo::Deed random_report(const Battlefield& field, Chance& chance) {
  const int group = chance.whole(0, 9);
  const std::string unit = group < 2 ? chance.one_of(field.forces[field.solo->player()].units).id : "";
  switch (chance.whole(1, 9)) {
    case 1:
    case 2: return solo::Place{group, unit, chance.within(field.table.box().grown(3))};
    case 3:
    case 4: return solo::Lose{group, unit, chance.whole(-2, 9)};
    case 5: return solo::Befall{group, static_cast<solo::Mishap>(chance.whole(0, 5))};
    case 6: return chance.happens(0.3) ? solo::Deed(solo::End{}) : solo::Befall{group, solo::Mishap::charged};
    default: return solo::Spot{group};
  }
}

Command random_game_step(const Battle& battle, Chance& chance) {
  if (battle.field->solo && chance.happens(0.6)) return PlaySolo{battle.id, random_report(*battle.field, chance)};
  if (battle.game.turn == 0 && chance.happens(0.15))
    return ChooseOpponent{
        .battle = battle.id, .plays = static_cast<solo::Plays>(chance.whole(0, 3)), .move = chance.whole(0, 12)};
  switch (chance.whole(1, 8)) {
    case 1:
    case 2:
    case 3: return NextGameTurn{battle.id, chance.happens(0.3)};
    case 4: return KeepTally{battle.id, random_result(*battle.field, chance)};
    case 5: return SettleDispute{battle.id};
    default: return RecordResult{battle.id, random_result(*battle.field, chance)};
  }
}

}  // namespace

const char* const three_kingdoms = R"(name: Three Kingdoms
coordinates: km
sides: [{id: red, role: colonial}, {id: green, role: native}, {id: blue, successors: [Heir]}]
regions:
  - {id: keep, at: [0, 0], home: red, hills: flat, woods: open, fort: true, city: Keep}
  - {id: ford, at: [40, 0], hills: low, woods: open}
  - {id: grove, at: [80, 0], home: green, hills: flat, woods: light, fort: true}
  - {id: fen, at: [0, 40], home: red, ground: swamp}
  - {id: tower, at: [40, 40], home: blue, hills: high, woods: open, fort: true}
  - {id: heath, at: [80, 40], home: green}
rivers: [{name: Wend, through: [tower, ford]}]
roads: [{through: [keep, ford, grove]}]
special_borders: [{between: [fen, tower], river: Wend}]
armies:
  - {id: guard, side: red, region: keep, units: [{id: foot, figures: 60, points: 2}, {id: horse, type: cavalry, figures: 12}]}
  - {id: picket, side: red, region: fen, units: [{id: foot, figures: 6, points: 1.5}]}
  - {id: horde, side: green, region: grove, leaders: [Second], units: [{id: foot, figures: 90}, {id: bows, type: light-infantry, figures: 30}]}
  - {id: band, side: green, region: heath, units: [{id: foot, figures: 40}]}
  - {id: watch, side: blue, region: tower, fortifications: 1, units: [{id: foot, figures: 50}, {id: gun, type: artillery, figures: 4, points: 6}]}
)";

const char* const their_club = R"(couriers: true
turn_days: 2
players:
  - {id: ann, name: Ann, side: red, chief: true, armies: [guard], aims: [{take: ford}]}
  - {id: bob, name: Bob, side: red, armies: [picket]}
  - {id: cy, name: Cy, side: green, armies: [horde, band]}
)";

const char* const their_story = R"(story: {fantasy: true}
calendar: {months: [Ice, Thaw, Seed, Rain, Bloom, Hay, Heat, Corn, Fruit, Leaf, Mist, Dark], era: AR}
sites: [{name: The Pit, region: ford, kind: lair, guardians: ghouls, relic: the Horn, gift: Rally one unit.}]
events:
  - {id: omen, when: {date: 1880-01-03}, news: A comet is seen., headline: Omen, effects: {stability: {region: keep, by: -1}}}
  - id: council
    when: turn
    chance: 40
    wait: 1
    text: ["{army} halts at {region}.", "{commander} calls a council."]
    choices:
      - {id: rest, text: Rest, default: true, effects: [{heal: 50}, {delay: 2}, {counter: side.rests}]}
      - {id: dig, text: Dig at, pick: region, again: true, price: 1, effects: [{build: fort}, {provisions: 3}]}
      - {id: road, text: Clear, pick: road, effects: {build: road}}
      - {id: levy, text: Raise, pick: levy, effects: {raise: {}}}
      - {id: dare, text: Dare, chance: 50, helped_by: leadership, effects: {then: fray}, otherwise: {effects: {shake: 4}}}
  - {id: fray, when: follows, text: "{army} is set upon.", effects: {battle: ambush}, won: {effects: {treasury: 2}},
     lost: {told: It goes ill., effects: {leadership: -1}}}
  - {id: fat, when: {counter: side.rests}, if: {counter: {name: side.rests, at_least: 2}},
     effects: [{gain: {percent: 10}}, {counter: {name: side.rests, to: 0}}, {then: {event: fever, days: 3}}]}
  - {id: fever, when: follows, effects: [{lose: {percent: 10, as: wounded}}, {boon: {name: Fever, percent: -5, days: 9}}]}
  - {id: spies, when: enters, chance: 30, effects: [{reveal: 2}, {experience: 1}, {order: fortify}]}
  - {id: spoils, when: capture, effects: [{treasury: 2}, {regard: -1}, {fortifications: 1}]}
  - {id: rising, when: loss, chance: 30, where: enemy, effects: {hand_over: {}}}
  - {id: rain, when: siege, effects: {tempest: {days: 3, percent: 5}}}
  - {id: parley, when: defeat, chance: 30, effects: {relation: {to: truce, days: 5}}}
  - {id: champion, when: victory, times: 1, effects: [{hero: hero}, {raise: {name: Free Lances, type: cavalry, figures: 9}}]}
  - {id: errand, when: turn, chance: 50, text: "{hero} sets out for {site}.", effects: {quest: begun}}
  - {id: ghouls, when: month, where: own, effects: {monsters: {points: 12, days: 20}}}
  - {id: flight, when: turn, chance: 30, text: "{captive} got away.", effects: {free: escape}}
  - {id: poison, when: season, side: green, effects: {lose: {army: guard, figures: 3}}}
)";

Actor random_actor(const World& world, Chance& chance) {
  if (const auto seated = filtered(world.players, std::mem_fn(&Player::is_seated));
      !seated.empty() && chance.happens(0.6))
    return chance.one_of(seated).actor();
  return chance.happens(0.5) ? Actor::umpire() : Actor{chance.one_of(mapped(world.sides, &Side::id))};
}

Command random_command(const Play& play, Chance& chance) {
  const World& world = play.world;
  if (!play.finished.empty() && chance.happens(0.03)) {
    // As it was last amended.
    const BattleId id = play.finished[chance.whole(0, count_of(play.finished) - 1)].id;
    const Battle& old = *std::ranges::find(play.finished.rbegin(), play.finished.rend(), id, &Battle::id);
    return AmendResult{std::make_shared<const Battle>(old), random_result(*old.field, chance)};
  }
  if (world.battles.empty() || chance.happens(world.has_contact_waiting() ? 0.03 : 0.6))
    return random_order(world, chance);
  const Battle& battle =
      world.battles.at(chance.one_of(mapped(world.battles, [](const auto& entry) { return entry.first; })));
  if (chance.happens(battle.field ? 0.02 : 0.25)) return random_evasion(battle, chance);
  if (chance.happens(battle.field ? 0.03 : 0.3)) return ResolveByDice{battle.id};
  if (!battle.field || chance.happens(0.02)) return random_start(battle.id, chance);
  if (chance.happens(0.15)) return random_ruling(world, battle, chance);
  if (chance.happens(0.08)) return StepBack{battle.id};
  if (battle.state == BattleState::setting_up && chance.happens(0.15))
    return SetUp{.battle = battle.id, .finish = true};
  if (const auto open = open_question(battle, world.rules)) return GiveAnswer{battle.id, open->prompt.suggestion};
  return random_game_step(battle, chance);
}

}  // namespace vedette::test
