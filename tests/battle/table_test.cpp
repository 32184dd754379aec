// What a battle starts from: the table, the forces, the rules files and the umpire's rulings.
#include <catch2/catch.hpp>

#include "tests/battle/encounters.hpp"

namespace vedette::test {

using Catch::Contains;

TEST_CASE("a table's size is given in feet, inches or centimetres") {
  const char* const text =
      GENERATE("6x4ft", "72x48in", "6 X 4 feet", "6'x4'", "6ft by 48in", "182.88x121.92cm", "6 × 4 ft");
  CHECK(parse_table_size(text) == TableSize{72, 48});
}

TEST_CASE("a table side under 24 inches or over 30 feet is refused") {
  CHECK(parse_table_size("360x24in") == TableSize{360, 24});
  CHECK_THROWS_WITH(parse_table_size("48x23.9in"), Contains("too short"));
  CHECK_THROWS_WITH(parse_table_size("31x6ft"), Contains("too long"));
  for (const char* const text : {"6x4", "-6x4ft", "6ft", "big"})
    CHECK_THROWS_WITH(parse_table_size(text), Contains("write it as 6x4ft"));
}

TEST_CASE("each side of a table has its length in zones of 24 inches, rounded half up") {
  const auto zones = [](const char* size) {
    const Table table = Table::divided(parse_table_size(size), 24);
    return std::pair{table.columns, table.rows};
  };
  CHECK(zones("2x2ft") == std::pair{1, 1});
  CHECK(zones("6x4ft") == std::pair{3, 2});
  CHECK(zones("36x35in") == std::pair{2, 1});
  CHECK(zones("44x60in") == std::pair{2, 3});
}

TEST_CASE("a 5x3 table has three zones by two, each 20 by 18 inches") {
  const Table table = Table::divided(parse_table_size("5x3ft"), 24);
  CHECK(table.zones() == 6);
  CHECK(table.zone(1) == Box{{0, 18}, {20, 36}});
}

TEST_CASE("zones are numbered row by row, and adjacent only by a shared side") {
  const Table table = Table::divided({72, 72}, 24);
  CHECK(table.zones_along(Edge::bottom) == std::vector{7, 8, 9});
  CHECK(table.edges_of(5).empty());
  CHECK(table.adjacent(2, 5));
  CHECK_FALSE(table.adjacent(1, 5));
  CHECK_FALSE(table.adjacent(3, 4));
}

TEST_CASE("a forces file needs only each unit's figures") {
  const auto forces = read_forces(Yaml::parse("colonial: {units: [{figures: 20}, {figures: 12}]}\nnative: {units: "
                                              "[{name: Spears, figures: 40, points: 0.5}]}",
                                              "forces.yaml"),
                                  battle_rules().elements);
  CHECK(mapped(forces[glory::colonial].units, &Troops::id) == std::vector<std::string>{"infantry", "infantry-2"});
  CHECK(forces[glory::colonial].worth() == 32);
  CHECK(forces[glory::native].worth() == 20);
}

TEST_CASE("a faulty forces file is refused with its line") {
  const auto read = [](const std::string& native) {
    return read_forces(Yaml::parse("colonial: {units: [{id: a, figures: 20}]}\nnative: " + native, "forces.yaml"),
                       battle_rules().elements);
  };
  CHECK_THROWS_WITH(read("{units: [{id: a, figures: 1}]}"), Contains("forces.yaml:2") && Contains("two units have"));
  CHECK_THROWS_WITH(read("{units: [{type: cavlary, figures: 1}]}"), Contains("did you mean \"cavalry\""));
  CHECK_THROWS_WITH(read("{units: []}"), Contains("at least one unit"));
}

TEST_CASE("a house rule that breaks a table is refused with its line") {
  CHECK_THROWS_WITH(battle_rules_with("mwan:\n  swamp: [[1-4, false], [6, true]]"),
                    Contains("house.yaml:2") && Contains("no row for a roll of 5"));
  CHECK_THROWS_WITH(battle_rules_with("glory: {victory: {levels: {decisive: 10}}}"),
                    Contains("at least as much as the one below"));
}

TEST_CASE("a battle with an unknown method, or a side with no troops, is refused") {
  CHECK_THROWS_WITH(set_up(plain_encounter("mwna")), Contains("did you mean \"mwan\""));
  Encounter encounter = plain_encounter("mwan");
  encounter.forces[glory::native].units.clear();
  CHECK_THROWS_WITH(set_up(encounter), "the Native side has no troops to bring to a battle");
}

TEST_CASE("the umpire outranks the map, and the map the dice") {
  Encounter encounter = plain_encounter("mwan");
  encounter.site = Site{.hills = Hills::high};
  const std::vector<GivenRoll> flat_and_light{{"general-terrain", {3, 4}}};
  CHECK(set_up(encounter, flat_and_light).field->briefing.terrain == GeneralTerrain{Hills::high, Woods::light});
  encounter.rulings = {{"terrain", "low-open"}};
  const SetupRun run = set_up(encounter, flat_and_light);
  CHECK(run.field->briefing.terrain == GeneralTerrain{Hills::low, Woods::open});
  CHECK(run.field->briefing.line(Topic::terrain)->source.basis == Basis::umpire);
}

TEST_CASE("the umpire cannot give a line a value that it does not have") {
  Encounter encounter = plain_encounter("glory");
  encounter.rulings = {{"native-mission", "patrol"}};
  CHECK_THROWS_WITH(set_up(encounter), Contains("expected harass, defend or ravage"));
  encounter.rulings = {{"moon", "full"}};
  CHECK_THROWS_WITH(set_up(encounter), Contains("no line \"moon\""));
}

}  // namespace vedette::test
