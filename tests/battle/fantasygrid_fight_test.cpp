#include <catch2/catch.hpp>

#include "battle/methods/fantasygrid/areas.hpp"
#include "battle/methods/fantasygrid/fight.hpp"
#include "battle/methods/fantasygrid/moves.hpp"
#include "battle/methods/fantasygrid/play.hpp"
#include "battle/play/methods.hpp"
#include "tests/battle/encounters.hpp"

namespace vedette::test {
namespace {

namespace grid = fantasygrid;
using Catch::Contains;
using grid::Arm;
using grid::Tactic;
using grid::Terrain;

template <Worded Enum>
std::vector<Enum> every() {
  return mapped(all_words<Enum>(), [](const std::string& name) { return *find_word<Enum>(name); });
}

// The rulings' table of net modifiers, a row for each terrain.
int ruled_modifier(const grid::Blow& blow) {
  const int walls = blow.attacker == Arm::infantry || blow.attacker == Arm::cavalry ? -2 : 0;
  const int nimble = blow.target == Arm::skirmisher || blow.target == Arm::hero ? -1 : 0;
  const int wading = blow.moved_in ? -1 : 0;
  const std::map<Terrain, std::array<int, 4>> table{
      // Battle; battle, scouted; shooting; shooting by a war engine.
      {Terrain::open, {0, 0, 0, 0}},
      {Terrain::fortification, {walls, walls, walls, -1}},
      {Terrain::castle, {walls, walls, walls, -1}},
      {Terrain::hill, {-1, -1, -1, blow.target == Arm::skirmisher ? -2 : -1}},
      {Terrain::forest, {-1, 0, -2, -3}},
      {Terrain::forested_hill, {-2, 0, -2, -3}},
      {Terrain::rough, {0, 0, nimble, nimble}},
      {Terrain::river, {wading, wading, 0, 0}}};
  if (blow.tactic == Tactic::battle) return table.at(blow.terrain)[blow.scouted ? 1 : 0];
  return table.at(blow.terrain)[blow.attacker == Arm::war_engine ? 3 : 2];
}

// An open 8x8 board in its first turn. Red's baseline is row 1, and Blue's is row 8.
class Skirmish {
 public:
  explicit Skirmish(const std::string& house_rules = "{}", Seed seed = 1)
      : rules_(battle_rules_with("fantasygrid: " + house_rules)),
        encounter_(plain_encounter("fantasygrid", seed)),
        field(bare_field(encounter_, rules_)) {
    field.finished = true;
    field.first_edge = Edge::bottom;
    field.forces = {{.name = "Red"}, {.name = "Blue"}};
    game.turn = 1;
  }

  int red(Arm arm, const std::string& place) { return add(glory::colonial, arm, place); }
  int blue(Arm arm, const std::string& place) { return add(glory::native, arm, place); }
  int area(const std::string& place) const { return area_named(*fantasygrid::board_of(field), place); }
  const grid::Counter& operator[](int id) const { return counter_numbered(*fantasygrid::board_of(field), id); }

  void play(const grid::Deed& deed) {
    Battlefield next = field;
    grid::play(next, game, encounter_, rules_, deed);
    field = std::move(next);
  }
  void paint(const std::string& place, Terrain terrain) { play(grid::SetTerrain{area(place), terrain}); }
  void move(int id, const std::string& place) { play(grid::Move{id, area(place)}); }
  void battle(int attacker, int target, std::vector<int> faces) {
    play(grid::Fight{.attacker = attacker, .target = target, .faces = std::move(faces)});
  }

  grid::Prospect prospect(int attacker, int target, Tactic tactic = Tactic::battle) const {
    return prospect_of(field, *rules_.fantasygrid, {attacker, target, tactic});
  }
  int modifier(int attacker, int target, Tactic tactic = Tactic::battle) const {
    return net_modifier(prospect(attacker, target, tactic).attack, *rules_.fantasygrid);
  }

 private:
  int add(BattleSide side, Arm arm, const std::string& place) {
    const int id = count_of(fantasygrid::board_of(field)->counters) + 1;
    const std::string unit = fmt::format("unit-{}", id);
    field.forces[side].units.push_back({.id = unit, .name = field.forces[side].name, .figures = 1});
    fantasygrid::board_of(field)->counters.push_back({id, side, unit, arm, area(place)});
    settle_holders(*fantasygrid::board_of(field));
    return id;
  }

  BattleRules rules_;
  Encounter encounter_;

 public:
  Battlefield field;
  Game game;
};

}  // namespace

TEST_CASE("every terrain, tactic, attacker, target and scouting has the modifier of the rulings' table") {
  int tried = 0;
  for (const Terrain terrain : every<Terrain>()) {
    for (const Tactic tactic : every<Tactic>()) {
      for (const Arm attacker : every<Arm>()) {
        for (const Arm target : every<Arm>()) {
          for (int flags = 0; flags < 4; ++flags, ++tried) {
            const grid::Blow blow{terrain, tactic, attacker, target, flags % 2 == 1, flags >= 2};
            CAPTURE(word(terrain), word(tactic), word(attacker), word(target), blow.scouted, blow.moved_in);
            CHECK(net_modifier(blow, *battle_rules().fantasygrid) == ruled_modifier(blow));
          }
        }
      }
    }
  }
  CHECK(tried == 8 * 2 * 6 * 6 * 4);
}

TEST_CASE("FantasyGrid's switches give the other reading of each rule") {
  const auto under = [](const std::string& yaml) { return *battle_rules_with("fantasygrid: " + yaml).fantasygrid; };
  const grid::Blow bombardment{Terrain::forest, Tactic::shooting, Arm::war_engine};
  CHECK(net_modifier(bombardment, under("{war_engine_cover_adds: true}")) == -5);
  CHECK(net_modifier({.terrain = Terrain::forested_hill, .scouted = true},
                     under("{cover: {forested-hill: {scouted: -1}}}")) == -1);
  CHECK(net_modifier({Terrain::fortification, Tactic::battle, Arm::monster},
                     under("{fortification_stops_all: true}")) == -2);
  CHECK(net_modifier({.terrain = Terrain::hill, .came_later = true}, under("{}")) == -1);
  CHECK(net_modifier({.terrain = Terrain::hill, .came_later = true}, under("{both_sides_get_cover: false}")) == 0);
  CHECK(face_needed(bombardment, under("{hits_on: 6}")) == 9);
  CHECK(face_needed(bombardment, under("{hits_on: 6, natural_rolls_decide: true}")) == 8);
  CHECK_THROWS_WITH(under("{layout: {works: [[1-6, hill]]}}"), Contains("open, fortification or castle"));
}

TEST_CASE("blows in a battle fall together, hit on 5, and go on the tally") {
  Skirmish board;
  const int red = board.red(Arm::infantry, "C4");
  const int blue = board.blue(Arm::cavalry, "C5");
  CHECK_THROWS_WITH(board.battle(red, blue, {5, 5}), Contains("must first move from C4 to C5"));
  board.move(red, "C5");
  board.battle(red, blue, {4, 4});
  CHECK(board.game.tally == Result{});
  CHECK_THROWS_WITH(board.battle(red, blue, {5}), Contains("a d8 for Blue 2 to hit"));
  CHECK_THROWS_WITH(board.battle(red, blue, {5, 5, 5}), Contains("1 face too many"));
  CHECK_THROWS_WITH(board.battle(red, blue, {9, 5}), Contains("no face 9"));
  board.battle(red, blue, {5, 5});
  CHECK((board[red].lost && board[blue].lost));
  CHECK(board.game.tally.losses ==
        std::map<std::string, Losses>{{"unit-1", {.unsorted = 1}}, {"unit-2", {.unsorted = 1}}});
  CHECK_THROWS_WITH(board.move(red, "A1"), Contains("has been lost"));
  board.play(grid::SetLost{red, false});
  CHECK(board.game.tally.losses == std::map<std::string, Losses>{{"unit-2", {.unsorted = 1}}});
}

TEST_CASE("a war engine on a hill gains 1 only into open ground that shares a side, and nobody shoots back") {
  Skirmish board;
  board.paint("C4", Terrain::hill);
  board.paint("B4", Terrain::rough);
  const int engine = board.red(Arm::war_engine, "C4");
  const int beside = board.blue(Arm::infantry, "C5");
  CHECK(board.modifier(engine, beside, Tactic::shooting) == 1);
  for (const char* place : {"D5", "C6", "B4"})
    CHECK(board.modifier(engine, board.blue(Arm::infantry, place), Tactic::shooting) == 0);
  CHECK(board.modifier(board.red(Arm::skirmisher, "C4"), beside, Tactic::shooting) == 0);
  board.paint("C4", Terrain::forested_hill);
  CHECK(board.modifier(engine, beside, Tactic::shooting) == 0);
  board.paint("C4", Terrain::hill);
  board.play(grid::Fight{.attacker = engine, .target = beside, .tactic = Tactic::shooting, .faces = {4}});
  CHECK((board[beside].lost && !board[engine].lost));
}

TEST_CASE("the holder of a castle is inside it until his last unit there falls") {
  Skirmish board;
  board.paint("D7", Terrain::castle);
  const int castle = board.field.features.front().id;
  const int garrison = board.blue(Arm::infantry, "D7");
  const int stormer = board.red(Arm::infantry, "D6");
  board.move(stormer, "D7");
  CHECK(board.modifier(stormer, garrison) == -2);
  CHECK(board.modifier(garrison, stormer) == 1);
  CHECK(board.modifier(garrison, stormer, Tactic::shooting) == 0);
  board.battle(stormer, garrison, {6, 3});
  CHECK(board.game.tally == Result{});
  board.battle(stormer, garrison, {7, 3});
  CHECK(holder_of(*fantasygrid::board_of(board.field), board.area("D7")) == glory::colonial);
  CHECK(board.game.tally.features == std::map<int, Hold>{{castle, held_by(glory::colonial)}});
  CHECK(board.modifier(board.blue(Arm::cavalry, "D7"), stormer) == -2);
}

TEST_CASE("the river costs 1 in the first battle after moving in, against those who were there") {
  Skirmish board;
  board.paint("C4", Terrain::river);
  const int first = board.blue(Arm::infantry, "C4");
  const int wader = board.red(Arm::infantry, "C3");
  const int last = board.blue(Arm::infantry, "C5");
  board.move(wader, "C4");
  board.move(last, "C4");
  CHECK(board.modifier(wader, first) == -1);
  CHECK(board.modifier(first, wader) == 0);
  CHECK(board.modifier(wader, last) == 0);
  CHECK(board.modifier(last, wader) == -1);
  board.battle(wader, first, {5, 1});
  CHECK_FALSE(board[first].lost);
  CHECK(board.modifier(wader, first) == 0);
}

TEST_CASE("a monster gains its token by entering a hill, keeps it from hill to hill, and spends it once") {
  Skirmish board;
  for (const char* place : {"A2", "B2"}) board.paint(place, Terrain::hill);
  board.paint("C2", Terrain::forested_hill);
  const int troll = board.red(Arm::monster, "A1");
  const int foot = board.blue(Arm::infantry, "A1");
  board.game.turn = 0;
  board.move(troll, "A2");
  CHECK_FALSE(board[troll].token);
  board.game.turn = 1;
  for (const auto& [place, token] : {std::pair{"B2", true}, {"A2", true}, {"C2", false}, {"B2", true}}) {
    board.move(troll, place);
    CHECK(board[troll].token == token);
  }
  board.move(foot, "B2");
  CHECK_THROWS_WITH(board.play(grid::SetToken{foot}), Contains("only a monster on a hill"));

  SECTION("unspent, the hill turns a 5 into a miss") {
    board.battle(troll, foot, {5, 1});
    CHECK((!board[foot].lost && board[troll].token));
  }
  SECTION("spent, it makes up for the hill") {
    board.play(grid::Fight{.attacker = foot, .target = troll, .target_token = true, .faces = {1, 5}});
    CHECK((board[foot].lost && !board[troll].token));
  }
}

TEST_CASE("skirmishers and heroes avoid battle on 5 in a forest and 4 on a forested hill, once a turn") {
  const auto [terrain, needed] = GENERATE(table<Terrain, int>({{Terrain::forest, 5}, {Terrain::forested_hill, 4}}));
  const Arm arm = GENERATE(Arm::skirmisher, Arm::hero);
  Skirmish board;
  board.paint("C5", terrain);
  board.play(grid::SetScouted{glory::colonial, board.area("C5")});
  const int red = board.red(Arm::infantry, "C5");
  const int shy = board.blue(arm, "C5");
  const auto avoid = [&](int target, std::vector<int> faces) {
    board.play(
        grid::Fight{.attacker = red, .target = target, .avoid = true, .fall_back = true, .faces = std::move(faces)});
  };
  CHECK_THROWS_WITH(avoid(board.blue(Arm::cavalry, "C5"), {8}), Contains("cannot avoid"));
  avoid(shy, {needed - 1, 1, 1});
  CHECK_THROWS_WITH(avoid(shy, {8}), Contains("already tried"));

  grid::start_turn(board.field, 2);
  avoid(shy, {needed});
  CHECK(board[shy].area == board.area("C5"));
  CHECK_THROWS_WITH(board.prospect(red, shy), Contains("has avoided battle"));
  CHECK_THROWS_WITH(board.prospect(shy, red), Contains("has avoided battle"));
  CHECK(board.modifier(red, shy, Tactic::shooting) == -2);
  grid::start_turn(board.field, 3);
  CHECK(board.modifier(red, shy) == 0);
}

TEST_CASE("on an 8 an avoider may fall straight back, unless the enemy or the edge is behind it") {
  const auto after = [](const std::string& place, int face, bool willing, const std::string& enemy) {
    Skirmish board;
    board.paint(place, Terrain::forest);
    const int red = board.red(Arm::infantry, place);
    const int hero = board.blue(Arm::hero, place);
    board.red(Arm::cavalry, enemy);
    board.play(grid::Fight{.attacker = red, .target = hero, .avoid = true, .fall_back = willing, .faces = {face}});
    CHECK(board[hero].avoiding);
    return area_name(*fantasygrid::board_of(board.field), board[hero].area);
  };
  CHECK(after("C5", 8, true, "C4") == "C6");
  CHECK(after("C5", 7, true, "C4") == "C5");
  CHECK(after("C5", 8, false, "C4") == "C5");
  CHECK(after("C5", 8, true, "C6") == "C5");
  CHECK(after("C8", 8, true, "C4") == "C8");
}

TEST_CASE("infantry ambush on 8 under any trees, and skirmishers on 7 but only on a forested hill") {
  for (const Terrain terrain : every<Terrain>()) {
    Skirmish board;
    if (terrain != Terrain::open) board.paint("C5", terrain);
    const int red = board.red(Arm::cavalry, "C5");
    for (const Arm arm : every<Arm>()) {
      int needed = 0;
      if (arm == Arm::infantry && (terrain == Terrain::forest || terrain == Terrain::forested_hill)) needed = 8;
      if (arm == Arm::skirmisher && terrain == Terrain::forested_hill) needed = 7;
      CHECK(board.prospect(red, board.blue(arm, "C5")).ambushes_on.value_or(0) == needed);
    }
  }
}

TEST_CASE("an ambusher strikes first and once, and only the attacker's own scouting prevents it") {
  Skirmish board;
  board.paint("C5", Terrain::forest);
  const int red = board.red(Arm::cavalry, "C5");
  const int lurker = board.blue(Arm::infantry, "C5");
  SECTION("a slain attacker never strikes") {
    board.battle(red, lurker, {8, 6});
    CHECK((board[red].lost && !board[lurker].lost));
  }
  SECTION("a survivor strikes back; the forest covers both") {
    board.battle(red, lurker, {8, 5, 6});
    CHECK((!board[red].lost && board[lurker].lost));
  }
  SECTION("with no ambush both fall") {
    board.battle(red, lurker, {7, 6, 6});
    CHECK((board[red].lost && board[lurker].lost));
  }
  SECTION("scouting") {
    board.play(grid::SetScouted{glory::native, board.area("C5")});
    CHECK(board.prospect(red, lurker).ambushes_on == 8);
    CHECK(board.modifier(red, lurker) == -1);
    board.play(grid::SetScouted{glory::colonial, board.area("C5")});
    board.battle(red, lurker, {5, 1});
    CHECK(board[lurker].lost);
  }
}

TEST_CASE("the app's dice hit half the time in the open, and another order of fights does not change them") {
  Skirmish start;
  constexpr int pairs = 200;
  for (int pair = 0; pair < pairs; ++pair) {
    start.red(Arm::infantry, "C4");
    start.blue(Arm::infantry, "C4");
  }
  Skirmish forwards = start;
  Skirmish backwards = start;
  for (int pair = 0; pair < pairs; ++pair) {
    forwards.battle((2 * pair) + 1, (2 * pair) + 2, {});
    backwards.battle((2 * (pairs - pair)) - 1, 2 * (pairs - pair), {});
  }
  CHECK(forwards.game.tally == backwards.game.tally);
  // 400 blows at even odds have a standard deviation of 10.
  CHECK(forwards.game.tally.losses.size() == Approx(pairs).margin(35));
}

}  // namespace vedette::test
