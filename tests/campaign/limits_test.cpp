#include <catch2/catch.hpp>

#include "campaign/messages/message.hpp"
#include "saves/imports.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/repeated.hpp"
#include "ui/words/events.hpp"

namespace vedette::test::campaign_limits {
namespace {

using Catch::Contains;
using Catch::StartsWith;

ImportedMap map_in(const std::string& bytes) {
  static const Yaml guesses = read_yaml(data_folder() / "imports.yaml");
  return import_map({{"map", bytes}}, guesses, rules(), 1);
}

// A star, each of whose sides crosses nearly all the others.
std::string scribble() {
  constexpr int points = 201;
  std::string text;
  for (int i = 0; i < points; ++i) {
    const Point at = heading(i * 100 * 2 * pi / points);
    text += fmt::format("{}[{:.4f}, {:.4f}]", i == 0 ? "[" : ", ", at.x, at.y);
  }
  return text + "]";
}

}  // namespace

TEST_CASE("a theatre with too much in it is refused by its line") {
  const auto refuses = [](const std::string& more, const char* limit) {
    CHECK_THROWS_WITH(world_from("regions: [a]\n" + more), StartsWith("theatre.yaml:2") && Contains(limit));
  };
  refuses("sides: [" + numbered("s{},", 1001) + "]", "1,000 sides");
  refuses("sides: [" + repeated("s", 201) + "]", "200 bytes in a name");
  refuses("armies: [{units: [" + repeated("a,", 1001) + "]}]", "1,000 units");
  refuses("seas: [{shape: " + repeated("1 2 ", 47'000) + "}]", "3,000,000 points");
  refuses("rules: {a: [" + repeated("a,", 10'000) + "]}", "10,000 values in house rules");
}

TEST_CASE("a scribble is refused before it is mended") {
  CHECK_THROWS_WITH(world_from("regions: [{id: a, shape: " + scribble() + "}]"), Contains("10,000 places"));
  CHECK_THROWS_WITH(map_in(R"({"type":"Polygon","coordinates":[)" + scribble() + "]}"),
                    StartsWith("map has more than 10,000 places"));
}

TEST_CASE("a map's JSON is limited, and what is of no use in it is passed over") {
  CHECK_THROWS_WITH(map_in("[\"" + repeated("a", 9'000'000) + "\"]"), Contains("map, line 1") && Contains("250 MB"));
  const World world = map_in(R"({"grid":[{"type":"Point"},[]],"type":"Polygon","notes":{"type":[1]},
                                 "coordinates":[[[0,0],[1,0],[1,1]]],"nameBases":1})")
                          .world;
  CHECK(world.map->regions().size() == 1);
}

TEST_CASE("an army list with too much in it is refused") {
  const auto refuses = [](const std::string& bytes, const char* limit) {
    CHECK_THROWS_WITH(load_army({"list", bytes}, *rules()), StartsWith("list") && Contains(limit));
  };
  refuses("Unit,Type,Figures\n" + repeated("Rifles,infantry,4\n", 1001), "1002: more than 1,000 units");
  refuses("<roster>" + repeated("<a/>", 3'500'000), "250 MB");
  refuses("<roster><forces>" + repeated("<a/>", 1001) + "</forces></roster>", "1,000 entries");
  refuses("<roster><forces><f><selections>" + repeated("<s><selections>", 60) + repeated("</selections></s>", 60) +
              "</selections></f></forces></roster>",
          "nested more than 50 deep");
}

TEST_CASE("an endless line of a message is flagged, and an endless message refused") {
  const World world = world_from(two_valleys);
  const auto meaning = [&](const std::string& line) {
    return read_message(world, line, {SideId{"crown"}}, event_text).lines.at(0).meaning;
  };
  CHECK_THAT(meaning("River Column: patrol " + repeated("vale, ", 60)), Contains("more than 50 commas"));
  CHECK_THAT(meaning(repeated("go ", 400)), Contains("more than 1,000 bytes"));
  CHECK_THROWS_WITH(meaning(repeated("a\n", 10'001)), Contains("more than 10,000 lines"));
}

}  // namespace vedette::test::campaign_limits
