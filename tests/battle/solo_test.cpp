// The rules of a game against the app, one by one.
#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "battle/ground/starting_places.hpp"
#include "battle/scoring/score.hpp"
#include "battle/solo/plans.hpp"
#include "battle/solo/reactions.hpp"
#include "campaign/play/apply.hpp"
#include "tests/battle/solo_games.hpp"
#include "tests/support/fixtures.hpp"

namespace vedette::test::solo_rules {
namespace {

using Catch::Contains;
using namespace solo;

// The natives are the side that the situation is about, on firm ground with light woods.
Encounter battle_of(const std::string& situation, Seed seed = 1, const std::string& habit = "impi") {
  Encounter encounter = plain_encounter("glory", seed);
  encounter.site = Site{Hills::flat, Woods::light};
  encounter.attacker = glory::native;
  encounter.scoring = Scoring::scaled;
  encounter.rulings = {{"situation", situation + "-native"}, {"weather", "clear"}};
  encounter.solo = {.habit = habit, .temperament = Temperament::steady};
  return encounter;
}

std::shared_ptr<const Rulebook> with_no_incidents(const std::string& more = "") {
  return house_rules("solo: {incident_percent: 0" + more + "}");
}

std::vector<Group> groups_where(const SoloGame& game, const std::function<bool(const Group&)>& test) {
  return filtered(game.state().groups, test);
}

bool is_a_dummy(const Group& group) { return group.units.empty(); }
bool is_a_real_blind(const Group& group) { return group.is_on_table() && !group.units.empty(); }

void spot_everything(SoloGame& game) {
  for (const Group& blind : groups_where(game, [](const Group& each) { return each.is_on_table() && !each.spotted; }))
    game.tell(Spot{blind.number});
}

// A figure at a time, from each group in turn.
void cost_it(SoloGame& game, double percent) {
  const Force& force = game.field().forces[game.state().side];
  const double wanted = force.worth() * percent / 100;
  Result tally = game.tally();
  for (int round = 1; points_lost(force, tally) + 1 <= wanted; ++round) {
    for (const Troops& unit : force.units) {
      if (round <= unit.figures && points_lost(force, tally) + unit.points <= wanted)
        tally.losses[unit.id] = {.unsorted = round};
    }
  }
  game.submit(KeepTally{first_battle, tally});
}

}  // namespace

TEST_CASE("better scouting means fewer dummies") {
  const auto dummies_against = [](int light_horse, const std::string& better_scouts) {
    Encounter encounter = battle_of("position");
    auto& units = encounter.forces[glory::colonial].units;
    units = {{"foot", "Foot", UnitType::infantry, 100}};
    for (int troop = 0; troop < light_horse; ++troop)
      units.push_back({fmt::format("troop-{}", troop), "Troop", UnitType::light_cavalry, 4});
    encounter.rulings.insert({{"scouting", better_scouts}, {"surprise", "neither"}});
    return groups_where(SoloGame(encounter, glory::native), is_a_dummy).size();
  };
  CHECK(dummies_against(0, "native") == 4);
  CHECK(dummies_against(2, "native") == 3);
  CHECK(dummies_against(2, "colonial") == 2);
  CHECK(dummies_against(3, "colonial") == 1);
}

TEST_CASE("the player has only the enemy's points and blinds, until he spots one") {
  SoloGame game(battle_of("camp"), glory::native);
  const Force before = game.seen().field->forces[glory::native];
  CHECK(before.units.empty());
  CHECK(before.worth() == game.field().forces[glory::native].worth());
  CHECK(game.seen().encounter.forces[glory::native].units.empty());
  CHECK(game.seen().field->solo->plan == Plan{});

  const Group real = groups_where(game, is_a_real_blind).front();
  const int dummy = groups_where(game, is_a_dummy).front().number;
  game.tell(Spot{real.number}).tell(Spot{dummy});
  const Battlefield after = *game.seen().field;
  CHECK(mapped(after.forces[glory::native].units, &Troops::id) == real.units);
  CHECK(after.forces[glory::native].worth() == before.worth());
  CHECK(after.solo->group(dummy)->presence == Presence::nobody);
}

TEST_CASE("a blind that is not there, and more losses than figures, are refused with the reason") {
  SoloGame game(battle_of("camp"), glory::native);
  const Group real = groups_where(game, [](const Group& each) {
                       return is_a_real_blind(each) && each.units.front() == "horsemen";
                     }).at(0);
  const int dummy = groups_where(game, is_a_dummy).front().number;
  CHECK_THAT(game.refusal_to(Spot{40}), Contains("there is no blind 40") && Contains("on the table: 1, 2, 3"));
  CHECK_THAT(game.refusal_to(Lose{real.number, "", 1}), Contains("still a blind"));
  game.tell(Spot{real.number}).tell(Spot{dummy}).tell(Lose{real.number, "", 5});
  CHECK_THAT(game.refusal_to(Spot{dummy}), Contains("was a dummy"));
  CHECK_THAT(game.refusal_to(Spot{real.number}), Contains("spotted already: it is Horsemen"));
  CHECK_THAT(game.refusal_to(Lose{real.number, "", 8}), Contains("Horsemen cannot lose 8 figures: it has only 7 left"));
  CHECK_THAT(game.refusal_to(Lose{real.number, "", -6}), Contains("has lost only 5"));
  CHECK_THAT(game.refusal_to(Lose{0, "field-gun", 5}), Contains("only 4 left"));

  // A slip that wipes a group out can be put right.
  CHECK(game.tell(Lose{real.number, "", 7}).state().group(real.number)->presence == Presence::destroyed);
  CHECK(game.tell(Lose{real.number, "", -7}).next_turn().order_of(real.number) != nullptr);
}

TEST_CASE("a group does not shoot at a unit that stands on top of it") {
  int fights = 0;
  for (Seed seed = 1; seed <= 6; ++seed) {
    Encounter encounter = battle_of("position", seed, "hillmen");
    encounter.attacker = glory::colonial;
    encounter.rulings["situation"] = "position-colonial";
    SoloGame game(encounter, glory::native, with_no_incidents());
    spot_everything(game);
    const Group group = groups_where(game, is_a_real_blind).at(0);
    const std::string unit = game.state().markers.at(0).unit;
    const Instruction* order = game.tell(Place{0, unit, group.at + Point{0.5, 0}}).next_turn().order_of(group.number);
    REQUIRE(order != nullptr);
    CHECK(order->verb != Verb::shoot);
    fights += order->verb == Verb::fight_on ? 1 : 0;
  }
  CHECK(fights > 0);
}

TEST_CASE("an ambush lies in cover, and part of it has no marker until it is sprung") {
  int hidden_parties = 0;
  for (Seed seed = 1; seed <= 8; ++seed) {
    CAPTURE(seed);
    SoloGame game(battle_of("ambush", seed, "rush"), glory::native, with_no_incidents());
    const Going going(game.field(), battle_rules(), glory::native);
    const auto hidden = groups_where(game, [](const Group& each) { return each.presence == Presence::hidden; });
    for (const Group& party : hidden) CHECK(going.cover_at(party.at) != nullptr);
    const auto shown = game.seen().field->solo->groups;
    CHECK(shown.size() + hidden.size() == game.state().groups.size());
    CHECK(shown.back().number == count_of(shown));
    hidden_parties += count_of(hidden);

    if (!hidden.empty()) {
      SoloGame scouted = game;
      scouted.next_turn().tell(Place{0, "mounted-scouts", hidden.front().at + Point{2, 0}});
      CHECK(has(mapped(scouted.seen().field->solo->groups, &Group::units), hidden.front().units));
    }
    for (int turn = 1; turn <= 4; ++turn) game.next_turn();
    CHECK(groups_where(game, [](const Group& each) { return each.presence == Presence::hidden; }).empty());
  }
  CHECK(hidden_parties >= 8);
}

TEST_CASE("the horns of an impi go round both flanks before anybody charges") {
  SoloGame game(battle_of("camp"), glory::native, with_no_incidents(", habits: {impi: {favours: [horns], knows: []}}"));
  const Point camp = game.field().objective()->centre();
  const auto anybody_charges = [&] { return std::ranges::any_of(game.state().instructions, &Instruction::is_melee); };
  State before = game.state();
  for (int turn = 1; turn <= 6 && !(game.next_turn(), anybody_charges()); ++turn) before = game.state();
  REQUIRE(anybody_charges());
  for (const Job horn : {Job::left, Job::right}) {
    const Group& group = *find_by(before.groups, &Group::job, horn);
    const double outward = dot(group.at - camp, left_of(inward(game.field().edge_of(glory::native))));
    CHECK((horn == Job::left ? outward : -outward) > before.move);
  }
}

TEST_CASE("each landscape's people have their habit, and a colonial side fights in line") {
  const auto habit_in = [](const std::string& landscape, BattleSide side, const std::string& method = "glory") {
    Encounter encounter{.method = method, .forces = usual_forces(method), .landscape = landscape};
    return usual_habit(bare_field(encounter, battle_rules()), side, battle_rules()).id;
  };
  CHECK(habit_in("veld", glory::native) == "impi");
  CHECK(habit_in("sudan", glory::native) == "rush");
  CHECK(habit_in("frontier", glory::native) == "hillmen");
  CHECK(habit_in("veld", glory::colonial) == "regulars");
  CHECK(habit_in("heartland", glory::native, "hott") == "horde");
  CHECK(habit_in("ash-waste", glory::colonial, "hott") == "host");
  for (const Landscape& landscape : battle_rules().landscapes->all)
    CHECK(battle_rules().solo->habit(landscape.habit).id == landscape.habit);
  CHECK_THROWS_WITH(house_rules("solo: {habits: {impi: {favours: [hornz]}}}"), Contains("no plan called \"hornz\""));
  CHECK_THROWS_WITH(house_rules("solo: {habits: {impi: {reactions: {charged: [rush]}}}}"), Contains("six faces"));
}

TEST_CASE(
    "a reaction is the habit's row, one worse for each third lost, and under 1 a group that has lost half flees") {
  SoloGame game(battle_of("camp", 1, "hillmen"), glory::native);
  Battle battle = game.battle();
  battle.field->features.clear();
  const Position position(*battle.field, battle.game, battle.encounter, battle_rules());
  Group group{.spotted = true, .units = {"horsemen"}};
  const auto when_shot_at = [&](int lost, int face) {
    battle.game.tally.losses["horsemen"] = {.unsorted = lost};
    return reaction_to(position, group, Mishap::shot_at, face);
  };
  CHECK(when_shot_at(0, 4) == Reaction::carry_on);
  CHECK(when_shot_at(3, 4) == Reaction::carry_on);
  CHECK(when_shot_at(4, 4) == Reaction::take_cover);
  CHECK(when_shot_at(5, 1) == Reaction::fall_back);
  CHECK(when_shot_at(6, 1) == Reaction::flee);
  group.has_commander = true;
  CHECK(when_shot_at(4, 4) == Reaction::carry_on);
}

TEST_CASE("a charge is answered at once, and other news at the next turn") {
  const std::string always =
      ", habits: {impi: {reactions: {charged: [fall-back, fall-back, fall-back, fall-back, fall-back, fall-back], "
      "flanked: [stand, stand, stand, stand, stand, stand]}}}";
  SoloGame game(battle_of("camp"), glory::native, with_no_incidents(always));
  spot_everything(game.next_turn().next_turn());
  const auto real = groups_where(game, is_a_real_blind);
  game.tell(Befall{real[0].number, Mishap::charged})
      .tell(Befall{real[1].number, Mishap::flanked})
      .tell(Befall{real[2].number, Mishap::routed});
  CHECK(game.order_of(real[0].number)->verb == Verb::evade);
  CHECK(game.order_of(real[1].number)->verb != Verb::face);
  game.next_turn();
  CHECK(game.order_of(real[1].number)->verb == Verb::face);
  CHECK(game.order_of(real[2].number)->verb == Verb::flee);
}

TEST_CASE("a force breaks off at its mission's losses, later under a bolder leader, and a garrison never") {
  const auto breaks_off = [](const std::string& situation, BattleSide app, Temperament temper, double percent) {
    Encounter encounter = battle_of(situation);
    encounter.solo.temperament = temper;
    SoloGame game(encounter, app, with_no_incidents());
    cost_it(game.next_turn(), percent);
    return game.next_turn().state().ending == Ending::broken;
  };
  const double allowed = battle_rules().glory->mission.defend_percent[glory::colonial];
  CHECK_FALSE(breaks_off("camp", glory::colonial, Temperament::cautious, allowed - 2));
  CHECK(breaks_off("camp", glory::colonial, Temperament::cautious, allowed + 2));
  CHECK_FALSE(breaks_off("camp", glory::colonial, Temperament::bold, allowed + 13));
  CHECK(breaks_off("camp", glory::colonial, Temperament::bold, allowed + 17));
  CHECK_FALSE(breaks_off("storm", glory::colonial, Temperament::cautious, 90));
}

TEST_CASE("there is a way round either end of a long, pointed crag") {
  Battlefield field = SoloGame(battle_of("position"), glory::native).field();
  Feature crag{.id = 1, .kind = Kind::hill};
  crag.points = {{12, 24}, {33, 22}, {60, 23}, {58, 25}, {37, 27}};
  crag.tags = {Tag::impassable};
  field.features = {crag};
  const Going going(field, battle_rules(), glory::native);
  for (const double x : {14, 57}) CHECK(line_length(going.way({x, 18}, {x, 30})) == Approx(15).margin(2.9));
}

TEST_CASE("a group does what an incident says of it, whatever it has lost") {
  for (Seed seed = 1; seed <= 10; ++seed) {
    SoloGame game(battle_of("position", seed), glory::native, with_no_incidents());
    spot_everything(game.next_turn().next_turn());
    const int number = groups_where(game, is_a_real_blind).front().number;
    game.tell(Befall{number, Mishap::flanked}).state_to_change().group(number)->prompted = Reaction::flee;
    CHECK(game.next_turn().order_of(number)->verb == Verb::flee);
  }
}

TEST_CASE("the dice overrule a game that was begun against the app, and tell none of its secrets") {
  SoloGame game(battle_of("position"), glory::native);
  const Change change = vedette::apply(game.next_turn().world, Actor::umpire(), ResolveByDice{first_battle});
  CHECK_FALSE(change.finished.at(0).field->solo);
}

TEST_CASE("routed troops count towards breaking off, even if the game is ended at once") {
  SoloGame game(battle_of("position"), glory::native);
  spot_everything(game.next_turn());
  for (const Group& group : groups_where(game, is_a_real_blind)) game.tell(Befall{group.number, Mishap::routed});
  CHECK(game.tell(End{}).tally().holds_field == glory::colonial);
}

TEST_CASE("raiders burn their prize and go home if they are let alone, but not while it is guarded") {
  SoloGame game(battle_of("raid"), glory::native, with_no_incidents());
  game.next_turn();
  SoloGame guarded = game;
  guarded.tell(Place{0, "rifles", game.field().objective()->centre()});
  while (!guarded.next_turn().state().is_over) REQUIRE(guarded.battle().game.turn <= 8);
  CHECK_FALSE(guarded.tally().features.contains(game.field().objective()->id));

  for (const Marker& marker : std::vector(game.state().markers)) game.tell(Place{0, marker.unit, {1, 47}});
  while (!game.next_turn().state().is_over) REQUIRE(game.battle().game.turn <= 8);
  CHECK(game.state().ending == Ending::task_done);
  CHECK(game.tally().features.at(game.field().objective()->id) == Hold::destroyed);
  CHECK(game.tally().holds_field == glory::colonial);
  CHECK(score_battle(game.field(), game.battle().game.so_far(), battle_rules()).victor == glory::native);
  CHECK_THAT(game.refusal_to(Spot{1}), Contains("the game is over"));
}

TEST_CASE("in a meeting only three groups move on turn 1, as the special rule says") {
  SoloGame game(battle_of("meeting"), glory::native);
  CHECK(std::ranges::count_if(game.next_turn().state().instructions,
                              [](const Instruction& each) { return each.moves > 0; }) == 3);
}

TEST_CASE("the same turn comes out the same, whatever was tried and taken back") {
  SoloGame game(battle_of("position"), glory::native);
  game.next_turn().next_turn();
  SoloGame again = game;
  again.submit(SettleDispute{first_battle});
  for (int turn = 3; turn <= 8; ++turn) CHECK(game.next_turn().state() == again.next_turn().state());
}

TEST_CASE("a theatre's own incident happens on the table, and its card waits for one game turn") {
  SoloGame game(battle_of("camp"), glory::native, house_rules("solo: {incident_percent: 100}"));
  const Yaml file = Yaml::parse(R"(
- id: wasps
  when: table
  if: {group_is: a-blind}
  text: Wasps get among {group}.
  choices: [{id: look, text: Look, default: true, told: Now we see them., effects: {group: show-itself}}, {id: run, text: Run}])",
                                "");
  game.world.saga.events = std::make_shared<const EventList>(read_events(file.items(), {*rules()->decks}));
  game.world.settings.story = {StoryPart::events};
  CHECK(game.next_turn().state().incidents.empty());
  REQUIRE(game.next_turn().world.saga.decisions.size() == 1);
  const solo::Incident incident = game.state().incidents.at(0);
  CHECK(incident.names.at("group") == fmt::format("blind {}", incident.group));
  CHECK(game.entry_with("Wasps get among an enemy party") != nullptr);
  CHECK(game.next_turn().state().group(incident.group)->spotted);
  CHECK(game.state().incidents.at(1).text == "Now we see them.");
}

TEST_CASE("under HOTT the app deploys its elements in the open, within its zone, and holds back its god") {
  for (Seed seed = 1; seed <= 10; ++seed) {
    CAPTURE(seed);
    Encounter encounter{.method = "hott", .seed = seed, .forces = usual_forces("hott")};
    encounter.table = usual_table(encounter, battle_rules());
    encounter.forces.second.units.at(1).element = Element::god;
    const SoloGame game(encounter, BattleSide::second);
    const auto zone = game.field().marked(Mark::Style::deployment, BattleSide::second);
    std::vector<Box> taken;
    for (const Group& group : game.state().groups) {
      CHECK(group.is_on_table() == !has(group.units, "trolls"));
      if (!group.is_on_table()) continue;
      CHECK((group.spotted && !group.units.empty()));
      const Point half = footprint_of(game.field(), group) * 0.499;
      const Box bases{group.at - half, group.at + half};
      CHECK(std::ranges::all_of(bases.corners(), [&](Point corner) { return is_within(zone, corner); }));
      CHECK(std::ranges::none_of(taken, [&](const Box& other) { return other.meets(bases); }));
      taken.push_back(bases);
    }
    CHECK(game.seen().field->forces.second == game.field().forces.second);
  }
}

TEST_CASE("the app plays the automatic side of a campaign, unless it is told not to or the dice decide") {
  Play play = attack_on_long_vale();
  const auto side_of_the_app = [&] {
    const auto& state = play.battle().field->solo;
    return state ? std::optional(state->side) : std::nullopt;
  };
  play.set_up();
  CHECK_FALSE(side_of_the_app());
  play.submit(ChangeSide{.side = {"clans"}, .automatic = true});
  CHECK(side_of_the_app() == glory::native);
  CHECK_FALSE(Play(play).submit(ResolveByDice{first_battle}).finished.at(0).field->solo);
  play.submit(ChooseOpponent{first_battle, Plays::nobody});
  CHECK_FALSE(side_of_the_app());
  play.submit(ChooseOpponent{first_battle, Plays::colonial}).submit(NextGameTurn{first_battle, true});
  CHECK(side_of_the_app() == glory::colonial);
  CHECK_THAT(play.refusal_of(ChooseOpponent{first_battle, Plays::nobody}), Contains("the game has started"));
  CHECK(play.submit(ChooseOpponent{.battle = first_battle, .move = 5}).battle().field->solo->move == 5);
}

}  // namespace vedette::test::solo_rules
