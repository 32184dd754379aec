#include <catch2/catch.hpp>

#include "tests/campaign/long_road.hpp"
#include "tests/ui/cli/shell.hpp"

namespace vedette::test::club_commands {
namespace {

using Catch::Contains;

void start(const Shell& shell, const std::string& theatre, const std::vector<std::string>& commands) {
  shell.write("t.yaml", theatre);
  shell.done("new c.vedette --theatre t.yaml --seed 7");
  for (const std::string& command : commands) shell.done(command);
}

// All that can be had for a player.
std::vector<std::string> papers_of(const std::string& player, const std::string& theatre,
                                   const std::vector<std::string>& commands) {
  const Shell shell;
  start(shell, theatre, commands);
  std::vector<std::string> papers;
  for (const char* question : {"status", "journal", "standings", "record", "careers", "league", "players", "honours"})
    papers.push_back(shell.done(fmt::format("{} c.vedette --as {}", question, player)));
  papers.push_back(shell.done("status c.vedette --json --as " + player));
  shell.done("pack c.vedette --out made --player " + player);
  shell.done("pack c.vedette --out made --mail --player " + player);
  shell.done("map c.vedette --out made/map.svg --as " + player);
  shell.done("chart c.vedette --out made/chart.svg --as " + player);
  shell.done("chronicle c.vedette --out made/story.html --as " + player);
  for (const Path& file : std::set<Path>(std::filesystem::directory_iterator(shell.folder() / "made"), {}))
    papers.push_back(read_file(file));
  return papers;
}

void check_same(const std::vector<std::string>& one, const std::vector<std::string>& other) {
  REQUIRE(one.size() == other.size());
  for (std::size_t paper = 0; paper < one.size(); ++paper) {
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(one[paper], other[paper]).in1 - one[paper].begin());
    const std::size_t from = at - std::min<std::size_t>(at, 100);
    CAPTURE(paper);
    CHECK(one[paper].substr(from, 250) == other[paper].substr(from, 250));
  }
}

}  // namespace

TEST_CASE(
    "campaigns that differ only in what a player has not yet heard, even from his own side, are the same to him") {
  // News from Bob takes three days to reach Ann, and a turn is two.
  const std::string theatre =
      with_change(long_road(sure_riders, foot("green-van", "p7")), "turn_days: 7", "turn_days: 2");
  const std::vector<std::string> quiet{"turn c.vedette"};
  const std::vector<std::string> busy{"split c.vedette red-bob red-bob-foot=10 --as Bob",
                                      "order c.vedette red-bob march p7 --as Bob",
                                      "letter c.vedette --from Bob --to Ann I attack",
                                      "tell c.vedette Bob The river rises",
                                      "player c.vedette Bob --aim 'take P8'",
                                      "order c.vedette green march p8 --as Dee",
                                      "turn c.vedette",
                                      "battle resolve c.vedette 1"};
  check_same(papers_of("Ann", theatre, quiet), papers_of("Ann", theatre, busy));
  CHECK((papers_of("Bob", theatre, quiet).front() != papers_of("Bob", theatre, busy).front()));

  const Shell shell;
  start(shell, theatre, busy);
  for (int turn = 0; turn < 2; ++turn) shell.done("turn c.vedette");
  CHECK_THAT(shell.done("journal c.vedette --as Ann"), Contains("I attack") && Contains("Contact at P7"));
}

TEST_CASE("a false sighting cannot be told from a true one") {
  const std::string couriers = GENERATE("couriers: true", "couriers: false");
  const auto theatre = [&](const std::string& van) {
    const std::string text = with_change(long_road(sure_riders, van), "couriers: true", couriers);
    return with_change(text, "campaign: {", "campaign: {orders: {estimate_percent: 0}, ");
  };
  const std::string real = theatre(foot("green-van", "p8", "p7", 100));
  const std::string still = theatre(foot("green-van", "p8", "p8", 100));
  const std::vector<std::string> planted{"plant sighting c.vedette Bob p7 100 --on 1884-03-03 --until 1884-03-15",
                                         "turn c.vedette", "turn c.vedette"};
  for (const char* player : {"Bob", "Ann"}) {
    const auto truth = papers_of(player, real, {"turn c.vedette", "turn c.vedette"});
    CHECK_THAT(truth.front(), Contains("About 100 figures at P7"));
    check_same(truth, papers_of(player, still, planted));
  }
}

TEST_CASE("a week by post from the command line") {
  const Shell shell;
  shell.done(
      "new c.vedette --theatre zululand --seed 3 --player chelmsford=Ann --player pearson=Bob --player ntshingwayo=Di");
  shell.done("player c.vedette Bob --address bob@example.org");
  shell.done("deadline c.vedette --due 2027-01-08 --address umpire@example.org");
  shell.done("pack c.vedette --player Bob --mail --out drafts");
  CHECK_THAT(shell.read("drafts/bob-turn-1.eml"),
             Contains("To: Bob <bob@example.org>") && Contains("bob-turn-1.html") && Contains("bob-turn-1.pdf"));

  shell.write(
      "bob.eml",
      "From: bob@example.org\r\nSubject: Re: Zululand, 1879: turn 1, for Bob\r\nContent-Type: text/plain\r\n\r\n"
      "Coast Column: fortify\r\n\r\nTo Chelmsford: I wait for wagons.\r\n");
  CHECK_THAT(shell.done("orders c.vedette bob.eml"), Contains("Applied 1 order and 1 letter"));
  CHECK_THAT(shell.done("deadline c.vedette"), Contains("1 of 3 in") && Contains("Friday 8 January 2027"));
  CHECK_THAT(shell.done("road c.vedette"), Contains("I wait for wagons."));
  shell.done("undo c.vedette");
  CHECK_THAT(shell.done("road c.vedette"), !Contains("wagons"));

  CHECK_THAT(shell.refused("letter c.vedette --from Ann --to Pierson Hello"), Contains("did you mean \"Pearson\""));
  CHECK_THAT(shell.refused("order c.vedette 'Coast Column' hold --as Ann"), Contains("commanded by Bob"));
  CHECK(shell.run("intercept c.vedette 1").status == 2);
}

TEST_CASE("the league is by player, and one who takes over starts afresh") {
  const Shell shell;
  start(shell, long_road(sure_riders, foot("green-van", "p7", "p6")),
        {"turn c.vedette", "battle resolve c.vedette 1", "player c.vedette Eve --replaces Bob"});
  std::map<std::string, int> fought;
  for (const auto& row : shell.json("league c.vedette")) fought[row["player"]] = row["battles"];
  CHECK(fought == std::map<std::string, int>{{"Ann", 0}, {"Bob (has left)", 1}, {"Dee", 1}, {"Eve", 0}});
}

TEST_CASE("players, couriers and the telegraph are written to a theatre file, and read back") {
  const Shell shell;
  start(shell, long_road() + "telegraphs: [[p0, p1, p2, p3, p4, p5, p6]]\n", {"export c.vedette --out again.yaml"});
  shell.done("new d.vedette --theatre again.yaml");
  CHECK(shell.done("players d.vedette") == shell.done("players c.vedette"));
  shell.done("letter d.vedette --from Ann --to Bob By wire");
  CHECK_THAT(shell.done("journal d.vedette --as Bob"), Contains("By wire"));
  shell.done("letter d.vedette --from Ann --to Dee By rider");
  CHECK_THAT(shell.done("road d.vedette"), Contains("By rider"));
}

TEST_CASE("the umpire says who hears of a change that he makes by hand") {
  const Shell shell;
  start(shell, long_road(), {"edit set c.vedette region p3 fort=true --tell Bob --saying 'The sappers are done.'"});
  CHECK_THAT(shell.done("journal c.vedette --as Bob"), Contains("The sappers are done."));
  CHECK_THAT(shell.done("journal c.vedette --as Ann"), !Contains("sappers"));
}

}  // namespace vedette::test::club_commands
