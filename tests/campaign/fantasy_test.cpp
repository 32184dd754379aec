// Quests, lairs, rituals and relics, and the fantasy campaigns that are made of generated and imported worlds.
#include "campaign/authoring/fantasy/fantasy.hpp"

#include <catch2/catch.hpp>

#include "campaign/authoring/generator/generator.hpp"
#include "campaign/authoring/import/maps/map_import.hpp"
#include "campaign/authoring/theatre/writing.hpp"
#include "campaign/play/rehearsal.hpp"
#include "tests/campaign/tale.hpp"

namespace vedette::test::fantasy_worlds {
namespace {

using Catch::Contains;

// A hero rides 76 km a day, so the mound is two days from West. Turns are weeks.
const std::string two_hosts = R"(  - id: red
    side: red
    region: west
    leaders: [{name: Ash, calling: hero, leadership: 7, with: champion}, {name: Elm, calling: magician}]
    units: [{id: champion, element: hero}, {id: spears, element: spear, elements: 10}]
  - id: green
    side: green
    region: east
    leaders: [{name: Yew, calling: hero}]
    units: [{id: blades, element: blade, elements: 12}]
method: hott
scoring: elements
story: {fantasy: on}
sites:
  - {name: the Mound, region: b, kind: lair, guardians: trolls, element: behemoth, danger: 2, treasure: 3,
     relic: the Old Horn, gift: Reroll once.}
)";

const std::string adventures = R"(  - {id: go, when: never, effects: {quest: begun}}
  - id: door
    when: quest
    text: "{hero} is at {site}."
    choices:
      - {id: win, text: Win, effects: [{quest: achieved}, {then: fame}]}
      - {id: die, text: Die, effects: {quest: fatal}}
      - {id: try, text: Try, chance: 50, helped_by: prowess}
      - {id: leave, text: Leave, default: true}
  - id: call
    when: never
    text: "{hero} is wanted."
    choices: [{id: go, text: Go, effects: {quest: begun}}, {id: stay, text: Stay, default: true}]
  - {id: fame, when: follows, news: "{hero} has taken {relic} from {site}."}
  - {id: raid, when: never, where: own, effects: {monsters: {points: 14, days: 20}}}
  - {id: storm, when: never, region: c, effects: {tempest: {days: 10, percent: 12}}}
  - {id: sight, when: never, region: c, effects: {reveal: 1}})";

// Ash is Red's only one who can go on a quest.
Play fairyland() {
  return without_decks(with_change(plain_with_events(adventures, two_hosts), "{name: Elm, calling: magician}", "Elm"));
}

Play& set_off(Play& play, const std::string& event, const std::string& side = "red") {
  return play.submit(SetOffEvent{event, {side}});
}

Play at_the_door() {
  Play play = fairyland();
  return set_off(play, "go").end_turn();
}

Play& choose(Play& play, const std::string& choice) { return play.submit(Decide{{"red"}, "red.door", choice}); }

const Commander* leader_called(const Play& play, const std::string& name) {
  return find_by(play.army("red").leaders, &Commander::name, name);
}

std::vector<Army> monsters_in(const Play& play) {
  return filtered(mapped(play.world.armies, [](const auto& entry) { return entry.second; }),
                  [&](const Army& army) { return play.world.side(army.side).wild; });
}

World generated(Seed seed, std::optional<int> armies = {}) {
  const WorldWishes wishes{.seed = seed, .regions = 30, .sides = 2, .armies = armies};
  return as_fantasy(generate_world(wishes, read_yaml(data_folder() / "generator.yaml"), rules()), fantasy_recipe(),
                    nullptr);
}

// Four realms in a row, of one cell each, beside a cell of sea. `ties` are the `diplomacy` of each.
ImportedMap four_realms(const std::array<std::string, 4>& ties, bool plain = false) {
  const std::array names{"Arn", "Bex", "Cor", "Dun"};
  std::string cells = R"({"i":0,"v":[0,2,3,1],"c":[1],"h":5,"biome":0})";
  std::string vertices = R"({"p":[0,0]},{"p":[0,40]},{"p":[40,0]},{"p":[40,40]})";
  std::string states = R"({"i":0,"name":"Neutrals"})";
  std::string provinces = "0";
  for (int i = 1; i <= 4; ++i) {
    cells +=
        fmt::format(R"(,{{"i":{0},"v":[{1},{2},{3},{4}],"c":[{5},{6}],"h":25,"biome":4,"state":{0},"province":{0}}})",
                    i, 2 * i, (2 * i) + 2, (2 * i) + 3, (2 * i) + 1, i - 1, i < 4 ? i + 1 : i - 1);
    vertices += fmt::format(R"(,{{"p":[{0},0]}},{{"p":[{0},40]}})", 40 * (i + 1));
    provinces += fmt::format(R"(,{{"i":{},"name":"{}land"}})", i, names.at(i - 1));
    states += fmt::format(
        R"(,{{"i":{0},"name":"{1}","diplomacy":[{2}],"military":[{{"name":"{1} Foot","cell":{0},"u":{{"infantry":{3}}}}}]}})",
        i, names.at(i - 1), ties.at(i - 1), i == 1 ? 9000 : 100);
  }
  const std::string json = fmt::format(
      R"({{"info":{{"mapName":"Row"}},"settings":{{"distanceScale":"1","distanceUnit":"km","options":{{"year":394,"eraShort":"KE"}}}},
      "notes":[{{"id":"marker0","name":"Mount Ire"}},{{"id":"marker1","name":"Dungeon"}},{{"id":"marker2","name":"The Jolly Eel"}}],
      "pack":{{"cells":[{}],"vertices":[{}],"provinces":[{}],"states":[{}],"burgs":[{{}}],
      "markers":[{{"i":0,"type":"volcanoes","cell":2}},{{"i":1,"type":"dungeons","cell":4}},{{"i":2,"type":"inns","cell":1}}]}}}})",
      cells, vertices, provinces, states);
  return import_map({{"full.json", json}}, read_yaml(data_folder() / "imports.yaml"), rules(), 1,
                    plain ? nullptr : &fantasy_recipe());
}

const std::array<std::string, 4> old_quarrels{
    R"("x","x","Suzerain","Enemy","Friendly")", R"("x","Vassal","x","Neutral","Neutral")",
    R"("x","Enemy","Neutral","x","Suspicion")", R"("x","Friendly","Neutral","Suspicion","x")"};

Relation between(const World& world, const std::string& one, const std::string& other) {
  return world.side({one}).relation_to(world.side({other}));
}

}  // namespace

TEST_CASE("a hero who has set out is not offered for a second quest", "[fantasy]") {
  Play play = fairyland();
  set_off(set_off(play, "call"), "call").submit(Decide{{"red"}, "red.call", "go"});
  CHECK(story::choices_on(play, "red.call-2") == story::Ids{"stay"});
}

TEST_CASE("a hero on a quest takes his element with him, and comes back with the relic and the treasure", "[fantasy]") {
  Play play = at_the_door();
  CHECK(leader_called(play, "Ash") == nullptr);
  CHECK(play.army("red").worth() == 20);
  CHECK(flaw_in(play.world).empty());
  choose(play, "win");
  CHECK(play.world.saga.sites.empty());
  CHECK(side_of(play, "red").treasury == 3);
  CHECK_THAT(read_by(play, "green"), Contains("Ash has taken the Old Horn from the Mound.") && !Contains("Ash is at"));
  play.end_turn();
  REQUIRE(leader_called(play, "Ash") != nullptr);
  CHECK(leader_called(play, "Ash")->gains.at("The Old Horn").text == "Reroll once.");
  CHECK(play.army("red").worth() == 24);
  CHECK(play.world.saga.quests.empty());
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("a relic goes into battle with its bearer", "[fantasy]") {
  Play play = at_the_door();
  choose(play, "win").end_turn().submit(march("red", "b")).submit(march("green", "b")).end_turn();
  const Encounter& encounter = play.battle().encounter;
  for (const BattleSide role : both_sides) {
    const Force& force = encounter.forces[role];
    CHECK(force.edge() == Approx(force.side == "red" ? 1 + (play.world.story_rules().relic_percent / 100.0) : 1));
  }
}

TEST_CASE("a hero who falls does not come back, and one who turns away leaves the site as it was", "[fantasy]") {
  const std::string choice = GENERATE("die", "leave");
  Play play = at_the_door();
  choose(play, choice).end_turn();
  CHECK((leader_called(play, "Ash") != nullptr) == (choice == "leave"));
  CHECK(play.army("red").worth() == (choice == "leave" ? 24 : 20));
  CHECK(side_of(play, "red").careers.size() == (choice == "leave" ? 0 : 1));
  CHECK(play.world.saga.sites.size() == 1);
  CHECK(play.world.saga.quests.empty());
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("prowess is leadership less the danger, and each point over 3 helps", "[fantasy]") {
  const Play play = at_the_door();
  const auto& choices = play.world.saga.decisions.at("red.door").choices;
  CHECK(find_by(choices, &CardChoice::id, std::string("try"))->chance ==
        50 + ((7 - 2 - 3) * play.world.story_rules().help_percent));
}

TEST_CASE("of two heroes who come to one site together, the first to set out has it", "[fantasy]") {
  Play play = fairyland();
  set_off(set_off(play, "go"), "go", "green").end_turn();
  CHECK(play.world.saga.decisions.size() == 1);
  choose(play, "win").end_turn();
  CHECK(play.army("green").leaders.size() == 1);
  CHECK_THAT(read_by(play, "green"), Contains("another had been to the Mound before"));
}

TEST_CASE("a lair's monsters lay waste the nearest open country, take none of it, and go home", "[fantasy]") {
  Play play = fairyland();
  set_off(set_off(play, "raid"), "raid");
  const auto out = monsters_in(play);
  REQUIRE(out.size() == 1);
  CHECK(out.front().name == "The horde from the Mound");
  CHECK(out.front().region.text == "a");
  // Two thirds of 14 AP buys two behemoths, and the rest are hordes.
  CHECK(mapped(out.front().units, &Unit::figures) == std::vector{2, 6});
  end_turns(play, 2);
  CHECK(monsters_in(play).front().days_cut_off == 0);
  CHECK(play.region("a").stability == 5 - 2);
  CHECK(play.region("a").owner.text == "red");
  CHECK(monsters_in(play.end_turn()).empty());
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("an army that marches on monsters has a battle", "[fantasy]") {
  Play play = fairyland();
  set_off(play, "raid").submit(march("red", "a")).end_turn();
  CHECK(play.battle().region.text == "a");
  CHECK(play.world.side(play.battle().defender).wild);
}

TEST_CASE("a tempest holds the enemy within one border until it has blown over", "[fantasy]") {
  Play play = fairyland();
  set_off(play, "storm").submit(march("green", "c")).submit(march("red", "a")).end_turn();
  CHECK(play.place_of("red") == "a");
  CHECK(play.army("red").boons.empty());
  CHECK(play.place_of("green") == "east");
  CHECK(play.army("green").boons.begin()->second.percent == -12);
  play.end_turn();
  CHECK(play.place_of("green") == "c");
  CHECK(play.army("green").boons.empty());
}

TEST_CASE("far sight shows an army that no scout has seen", "[fantasy]") {
  Play play = fairyland();
  CHECK(side_of(play, "red").sightings.empty());
  set_off(play, "sight");
  CHECK(mapped(side_of(play, "red").sightings, &Sighting::region) == std::vector{RegionId{"east"}});
}

TEST_CASE("the shipped ritual raises four hordes, and the country takes it ill", "[fantasy]") {
  Play play(plain_with(two_hosts));
  set_off(play, "ritual-of-bones").submit(Decide{{"red"}, "red.ritual-of-bones", "raise"});
  CHECK(play.army("red").unit_named("The risen dead").figures == 4);
  CHECK(play.region("west").stability == 5 - 3);
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("a world's calendar names its months and its era, and must have twelve", "[fantasy]") {
  const World world = load_theatre("fantasy", 1);
  CHECK(world.settings.calendar.day(world.date()) == "1 Thaw 1211 AF");
  CHECK_THROWS_WITH(world_from(plain_with(two_hosts) + "calendar: {months: [Wet, Dry]}"), Contains("twelve months"));
}

TEST_CASE("each realm of Aumbrel has two who can go on a quest, and a magician", "[fantasy]") {
  const World world = load_theatre("fantasy", 1);
  for (const Side& side : world.sides) {
    int questers = 0;
    int magicians = 0;
    for (const auto& [id, army] : world.armies) {
      if (army.side != side.id) continue;
      questers +=
          count_of(filtered(army.leaders, [](const Commander& each) { return each.calling != Calling::soldier; }));
      magicians += army.commander.calling == Calling::magician ||
                           find_by(army.leaders, &Commander::calling, Calling::magician) != nullptr
                       ? 1
                       : 0;
    }
    CHECK(questers == 2);
    CHECK(magicians == 1);
  }
}

TEST_CASE("a generated fantasy world has even sides of lawful armies, and reads back from its file", "[fantasy]") {
  const World world = generated(GENERATE(1U, 2U), GENERATE(std::optional<int>(), std::optional(7)));
  CHECK(world.tells(StoryPart::fantasy));
  CHECK(world.saga.sites.size() == 30 / 6);
  std::map<SideId, double> points;
  for (const auto& [id, army] : world.armies) {
    points[army.side] += army.worth();
    CHECK(army.worth() >= 24);
    CHECK(2 * sum_of(army.units, [](const Unit& unit) { return unit.points >= 3 ? unit.worth() : 0; }) <= army.worth());
  }
  CHECK(points.begin()->second == points.rbegin()->second);
  CHECK(world_from(theatre_text(world, shipped_rules()), world.settings.seed) == world);
}

TEST_CASE("a generated fantasy world plays to a verdict, with battles and quests", "[fantasy]") {
  for (Seed seed = 1; seed <= static_cast<Seed>(seeds_to_try(1)); ++seed) {
    int battles = 0;
    bool has_had_a_quest = false;
    const World end = play_out(generated(seed), seed, [&](const Change& turn) {
      REQUIRE(flaw_in(turn.world).empty());
      battles += count_of(turn.finished);
      has_had_a_quest = has_had_a_quest || !turn.world.saga.quests.empty();
    });
    CHECK(end.verdict);
    CHECK(battles > 0);
    CHECK(has_had_a_quest);
  }
}

TEST_CASE("Azgaar's vassals, wars and friendships are kept, and a vassal has his overlord's war", "[fantasy]") {
  const World world = four_realms(old_quarrels).world;
  CHECK(world.side({"bex"}).overlord.text == "arn");
  CHECK(between(world, "arn", "cor") == Relation::war);
  CHECK(between(world, "bex", "cor") == Relation::war);
  CHECK(between(world, "arn", "dun") == Relation::passage);
  CHECK(between(world, "cor", "dun") == Relation::peace);
  CHECK(world.settings.calendar.era == "KE");
  CHECK(world_from(theatre_text(world, shipped_rules())) == world);
  CHECK(between(four_realms(old_quarrels, true).world, "cor", "dun") == Relation::war);
}

TEST_CASE("a realm that is the ally of two enemies joins the first, and its war", "[fantasy]") {
  const World world =
      four_realms({R"("x","x","Ally","Enemy")", R"("x","Ally","x","Ally")", R"("x","Enemy","Ally","x")", ""}).world;
  CHECK(between(world, "arn", "bex") == Relation::alliance);
  CHECK(between(world, "arn", "cor") == Relation::war);
  CHECK(between(world, "bex", "cor") == Relation::war);
}

TEST_CASE("a map with no wars is given some, and every realm has an army, a hero and something to win", "[fantasy]") {
  const World world = four_realms({}).world;
  CHECK(world.settings.end == months_after(world.settings.start, 24));
  for (const Side& side : world.sides) {
    CHECK(std::ranges::any_of(world.sides, [&](const Side& other) { return world.hostile(side.id, other.id); }));
    CHECK(side.objectives.size() >= 2);
  }
  REQUIRE(world.armies.size() == 4);
  for (const auto& [id, army] : world.armies) {
    CHECK(army.worth() == (army.side.text == "arn" ? 24 : 18));
    CHECK(mapped(army.leaders, &Commander::calling) == std::vector{Calling::hero, Calling::magician});
  }
}

TEST_CASE("Azgaar's markers become sites, but for those with nothing in them", "[fantasy]") {
  const ImportedMap map = four_realms(old_quarrels);
  const auto sites = mapped(map.world.saga.sites, [](const auto& entry) { return entry.second; });
  REQUIRE(sites.size() >= 2);
  CHECK(sites[0].name == "Mount Ire");
  CHECK(sites[0].kind == SiteKind::lair);
  CHECK(sites[0].region.text == "bexland");
  CHECK_THAT(sites[1].name, Catch::EndsWith(" of Dunland"));
  CHECK(sites[1].kind == SiteKind::ruin);
  CHECK(find_by(sites, &QuestSite::name, std::string("The Jolly Eel")) == nullptr);
  CHECK(std::ranges::any_of(
      map.notes, [](const ImportNote& note) { return note.text.find("The Jolly Eel") != std::string::npos; }));
}

}  // namespace vedette::test::fantasy_worlds
