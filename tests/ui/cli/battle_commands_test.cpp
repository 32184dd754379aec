#include <catch2/catch.hpp>

#include "base/text/decode.hpp"
#include "tests/ui/cli/shell.hpp"

namespace vedette::test {

using Catch::Contains;

TEST_CASE("given rolls are read from GLORY's tables") {
  const Shell shell;
  const auto field =
      shell.json("field --method glory --region F --roll geography=1 --roll weather=5 --table 180x120cm --seed 7");
  CHECK(field["seed"] == 7);
  CHECK(field["briefing"]["geography"] == "desert");
  CHECK(field["briefing"]["weather"] == "hot");
  CHECK(field["table"]["width"].get<double>() == Approx(180 / 2.54).margin(0.01));
  CHECK_FALSE(field.contains("result"));
  CHECK_THAT(shell.refused("field --method glory --roll weather=11"), Contains("no face 11"));
  CHECK_THAT(shell.refused("field --method glory --roll wether=1"), Contains("weather"));
  CHECK_THAT(shell.refused("field --method mwan --table 23x48in"), Contains("24"));
}

TEST_CASE("--count prints one line for each seed") {
  const Shell shell;
  const auto lines = split(shell.done("field --method mwan --seed 20 --count 3 --json"), "\n");
  REQUIRE(lines.size() == 3);
  CHECK(nlohmann::json::parse(lines[2]) == shell.json("field --method mwan --seed 22"));
}

TEST_CASE("a set-up at the terminal refuses a wrong face, stops half way, goes on, and is undone a command at a time") {
  const Shell shell;
  shell.done("field --method mwan --seed 3 --save c.vedette --bare");
  const std::string bare = shell.done("battle show c.vedette 1 --json");
  CHECK_THAT(shell.done("battle setup c.vedette 1", "3 7\n3 4\n\n\n\nback\nstop\n"), Contains("no face 7"));
  const auto half_way = shell.json("battle show c.vedette 1");
  CHECK(half_way["state"] == "setting-up");
  CHECK(half_way["rolls"][0]["faces"] == nlohmann::json::array({3, 4}));
  CHECK(half_way["rolls"][0]["source"] == "typed");

  CHECK_THAT(shell.done("battle setup c.vedette 1", std::string(400, '\n')), Contains("Hand over to"));
  CHECK(shell.json("battle show c.vedette 1")["state"] == "ready");
  shell.done("undo c.vedette");
  CHECK(shell.json("battle show c.vedette 1") == half_way);
  shell.done("undo c.vedette");
  CHECK(shell.done("battle show c.vedette 1 --json") == bare);
}

TEST_CASE("an illegal placement at the terminal is refused with its rule, and the question stands") {
  const Shell shell;
  shell.done("field --method mwan --seed 3 --save c.vedette --bare");
  std::string input;
  for (int question = 0; question < 12; ++question) input += "0 0\n\n";
  CHECK_THAT(shell.done("battle setup c.vedette 1 --app-dice --roll general-terrain=1,2", input + "finish\n"),
             Contains("Refused: MWAN"));
  CHECK(shell.json("battle show c.vedette 1")["state"] == "ready");
}

TEST_CASE("the umpire's choices are on the record") {
  const Shell shell;
  shell.march_to_contact();
  shell.done("battle setup c.vedette 'long vale' --auto");
  shell.done("battle choose c.vedette 1 weather rain");
  shell.done("battle reroll c.vedette 1 geography");
  CHECK(shell.json("battle show c.vedette 1")["briefing"]["weather"] == "rain");
  CHECK_THAT(shell.done("journal c.vedette"),
             Contains("choose \"Weather\" as Rain") && Contains("roll \"Geography\" again"));
  CHECK_THAT(shell.refused("battle reroll c.vedette 1 terrain"), Contains("the map"));
}

TEST_CASE("the game keeps its turn and a running score") {
  const Shell shell;
  shell.done("field --method mwan --seed 3 --save c.vedette");
  shell.done("battle turn c.vedette 1");
  CHECK_THAT(shell.done("battle turn c.vedette 1"), Contains("Turn 2"));
  shell.write("so-far.yaml", "holds_field: none\nlosses: {horsemen: 4}\n");
  CHECK_THAT(shell.done("battle tally c.vedette 1 so-far.yaml"), Contains("8 for casualties"));
  CHECK(shell.json("battle show c.vedette 1")["game"]["turn"] == 2);
}

TEST_CASE("--cm gives a sheet in centimetres, and leaves the JSON and the saved battle in inches") {
  const Shell shell;
  const std::string field = "field --method mwan --seed 1 ";
  CHECK_THAT(shell.done(field + "--cm"), Catch::Contains(" cm") && !Catch::Contains("″"));
  CHECK(shell.json(field + "--cm") == shell.json(field));
  shell.done(field + "--cm --save b.vedette");
  CHECK_THAT(shell.done("battle show b.vedette 1"), Catch::Contains("″"));
  CHECK_THAT(shell.done("battle show b.vedette 1 --cm"), !Catch::Contains("″"));
}

}  // namespace vedette::test
