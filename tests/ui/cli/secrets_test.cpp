// Two campaigns that differ only in what the Crown may not know must look the same to the Crown, whatever it asks.
#include <catch2/catch.hpp>
#include <regex>

#include "base/text/decode.hpp"
#include "battle/methods/mwan/state.hpp"
#include "campaign/rules/contact/preparation.hpp"
#include "saves/campaign_file.hpp"
#include "tests/support/play.hpp"
#include "tests/ui/cli/shell.hpp"

namespace vedette::test::secrets {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

// The clans' host is at Vale, and the rest of their war is far off. Estimates are only rounded, so that they do not
// depend on the seed.
std::string theatre(bool other, bool other_host, bool alone = false) {
  const auto either = [](bool second, const char* a, const char* b) { return second ? b : a; };
  return fmt::format(R"(name: Secrets
start: 1884-03-01
coordinates: km
rules: {{campaign: {{orders: {{estimate_percent: 0}}}}}}
sides:
  - {{id: crown, name: The Crown, role: colonial}}
  - {{id: clans, name: Hill Clans, role: native, automatic: {}, temperament: {}, successors: [{}],
      objectives: [{{stability: {}}}]}}
regions:
  - {{id: port, at: [0, 0], hills: flat, woods: open, home: crown, city: true, fort: true}}
  - {{id: vale, at: [30, 0], hills: low, woods: open, home: clans}}
  - {{id: moor, at: [60, 0], hills: low, woods: open, home: clans}}
  - {{id: fell, at: [600, 0], hills: high, woods: open, home: clans, stability: {}}}
  - {{id: tarn, at: [630, 0], hills: high, woods: open, home: clans, fort: true}}
borders: [[port, vale], [vale, moor], [fell, tarn]]
armies:
  - {{id: column, side: crown, region: port, orders: {{march: vale}}, units: [{{id: rifles, figures: 40, points: 2}}]}}
  - {{id: guard, side: crown, region: port, units: [{{id: company, figures: 30}}]}}
  - {{id: host, side: clans, region: vale, commander: {{name: {}, leadership: {}}}, fortifications: {},
      units: [{{id: a, name: {}, figures: {}}}, {{id: b, figures: 30}}, {{id: c, figures: 30}}, {{id: d, figures: 30}}]}}
  - {{name: {}, side: clans, region: fell, orders: {}, units: [{{name: {}, figures: {}}}]}}
  - {{name: {}, side: clans, region: tarn, arrives: {}, units: [{{figures: 50}}]}}
events:
  - {{id: envoy, when: never, side: crown, text: An envoy comes., choices: [{{id: hear, text: Hear him, price: 0}}]}}
  - {{id: omen, when: never, side: clans, text: "A star falls on {{army}}.", choices: [{{id: fast, text: Fast}}]}}
)",
                     alone, either(other, "bold", "cautious"), either(other, "Hidden Heir", "Secret Son"),
                     either(other, "6", "9"), either(other, "4", "8"), either(other_host, "Chief Ash", "Chief Oak"),
                     either(other_host, "3", "9"), either(other_host, "0", "2"), either(other_host, "Spears", "Axes"),
                     either(other_host, "29", "33"), either(other, "Hidden Horde", "Secret Swarm"),
                     either(other, "hold", "{march: tarn}"), either(other, "Hidden Hill Men", "Secret Slingers"),
                     either(other, "200", "310"), either(other, "Hidden Levy", "Secret Levy"),
                     either(other, "1884-03-05", "1885-03-11"));
}

// The clans have surprise, and use it for a flank march or for nothing.
World with_surprise_used_for(const std::string& action) {
  Play play(theatre(action == "pass", false));
  play.end_turn().submit(SetUp{.battle = first_battle, .people = {{glory::native}}});
  while (find_by(play.battle().field->briefing.lines, &BriefingLine::key, "surprise") == nullptr)
    play.submit(GiveAnswer{first_battle, open_question(play.battle(), play.world.rules).value().prompt.suggestion});
  play.submit(RuleLine{first_battle, "surprise", "native"});
  const std::map<std::string, std::string> choices{
      {"action", "pass"}, {"use-surprise", "yes"}, {"surprise-action", action}};
  while (const auto open = open_question(play.battle(), play.world.rules)) {
    const auto choice = choices.find(open->prompt.question.key);
    play.submit(GiveAnswer{first_battle, choice == choices.end()
                                             ? open->prompt.suggestion
                                             : Answer{.source = Source::player, .choice = choice->second}});
  }
  REQUIRE(mwan::state_of(*play.battle().field).flank_march.has_value() == (action != "pass"));
  play.world.settings.seed = play.world.battles.at(first_battle).encounter.seed = action.size();
  return play.world;
}

struct Stage {
  std::string name;
  bool shares_its_dice = false;  // and the host is the same in both
  std::function<void(const Shell&, bool other)> prepare;
};

Stage played(const std::string& name, bool shares_its_dice, const std::vector<std::string>& commands) {
  return {name, shares_its_dice, [=](const Shell& shell, bool other) {
            shell.write("t.yaml", theatre(other, other && !shares_its_dice));
            shell.done(fmt::format("new c.vedette --theatre t.yaml --seed {}", other && !shares_its_dice ? 424242 : 7));
            for (const std::string& command : commands) shell.done(command);
          }};
}

const std::vector<Stage>& stages() {
  static const std::vector<Stage> all{
      played("at the start", false, {}),
      played("with players", false,
             {"player c.vedette Ann --side crown", "player c.vedette Bob --side crown",
              "player c.vedette Di --side clans"}),
      played("at contact", false, {"turn c.vedette"}),
      played("when the Crown has declined", true, {"turn c.vedette", "battle withdraw c.vedette 1 crown"}),
      played("on a tour", true, {"order c.vedette column hold", "tour post c.vedette guard"}),
      played("on a board", true, {"turn c.vedette", "battle setup c.vedette 1 --auto --method fantasygrid"}),
      {"with cards and a truce", false,
       [](const Shell& shell, bool other) {
         shell.write("t.yaml", theatre(other, false));
         shell.done("new c.vedette --theatre t.yaml --seed 7");
         shell.done("event fire c.vedette envoy");
         shell.done("treaty offer c.vedette clans crown truce --impose");
         shell.done(fmt::format("edit set c.vedette side clans treasury={}", other ? 1 : 9));
         if (other) shell.done("event fire c.vedette omen");
       }},
      {"with a flank march", false, [](const Shell& shell, bool other) {
         CampaignFile::create(shell.folder() / "c.vedette", with_surprise_used_for(other ? "pass" : "flanking-attack"));
       }}};
  return all;
}

// What follows the campaign's name, in each way that the command is tried. Those that roll dice start with "!".
const std::map<std::string, std::vector<std::string>>& ways_to_ask() {
  static const auto as_crown = [](std::vector<std::string> ways) {
    for (std::string& way : ways) way += " --as crown";
    return ways;
  };
  static const std::map<std::string, std::vector<std::string>> ways{
      {"status", as_crown({"", "--json"})},
      {"turn", as_crown({""})},
      {"side", {"crown --player Ann"}},
      {"order", as_crown({"guard fortify", "'Hidden Horde' hold"})},
      {"split", as_crown({"guard company=10", "'Hidden Horde' a=1"})},
      {"merge", as_crown({"guard column", "guard 'Hidden Horde'"})},
      {"hand-over", as_crown({"guard Bob", "'Hidden Horde' Bob"})},
      {"players", as_crown({""})},
      {"battle setup", {"!1 --app-dice --automatic clans"}},
      {"battle show",
       {"1 --as crown", "1 --as crown --json", "1 --as players --json", "1 --as crown --out made/a.svg"}},
      {"battle solo", {"!1 clans --temperament steady"}},
      {"battle odds", as_crown({"1"})},
      {"battle withdraw", {"!1 crown"}},
      {"battle pack", {"1 --as crown --out made/a.pdf", "1 --as players --out made/a.pdf"}},
      {"tour post", {"!guard --enemy clans"}},
      {"tour list", as_crown({"--json"})},
      {"tour timeline", as_crown({"--out made/a.svg"})},
      {"tour report", as_crown({""})},
      {"tour roster", as_crown({"--json"})},
      {"map", as_crown({"--out made/a.svg --overlay stability",
                        "--out made/a.svg --overlay supply --supply-of clans --turn 1"})},
      {"chart", as_crown({"--out made/a.svg"})},
      {"journal", as_crown({"", "--army 'Hidden Horde'", "--region tarn"})},
      {"affairs", as_crown({""})},
      {"service", as_crown({"rifles", "'Hidden Hill Men'", "'Chief Ash'"})},
      {"decide", as_crown({"envoy hear", "omen fast"})},
      {"treaty offer", as_crown({"crown clans peace --demand 5", "crown clans --ask fell", "clans crown --pay 5"})},
      {"treaty war", as_crown({"crown clans"})},
      {"standings", as_crown({""})},
      {"record", as_crown({"--json"})},
      {"careers", as_crown({"--json"})},
      {"honours", as_crown({"--json"})},
      {"league", as_crown({"--json"})},
      {"pack", {"--side crown --out made"}},
      {"orders", {"reply.txt --side crown --skip-flagged"}},
      {"chronicle", as_crown({"--out made/a.html"})},
      {"edit show", as_crown({"army", "army host", "army 'Hidden Levy'", "army column", "unit host", "unit host a",
                              "side clans", "objective clans", "objective clans 1", "region fell", "campaign"})},
      {"edit problems", as_crown({""})},
      {"export", as_crown({"--out made/a.csv", "--out made/a.csv --army 'Hidden Horde'", "--out made/a.yaml"})},
      {"collection", {"crown", "crown infantry=20/10"}},
      {"grid scout", {"1 crown C4"}}};
  return ways;
}

// From the program's own help.
void find_commands_for_a_side(const Shell& shell, const std::string& command, std::set<std::string>& found) {
  const std::string help = shell.done(command + " --help");
  const std::string usage = help.substr(0, help.find("\nExample"));
  // The umpire's own commands name a side as their subject, and never as their reader.
  const bool reads_a_campaign = command != "field";
  if (reads_a_campaign && !usage.starts_with("Umpire:") && std::regex_search(usage, std::regex(R"(\bSIDE\b)")))
    found.insert(command);
  const std::size_t list = usage.find("Subcommands:");
  if (list == std::string::npos) return;
  for (const std::string& line : split(usage.substr(list), "\n")) {
    if (line.starts_with("  ") && line[2] != ' ')
      find_commands_for_a_side(shell, trimmed(command + " " + split(line, " ").front()), found);
  }
}

// All that it prints and writes. The campaign is then put back as it was.
std::pair<int, std::string> shown_by(const Shell& shell, const std::string& command) {
  const std::string campaign = shell.read("c.vedette");
  fs::remove_all(shell.folder() / "made");
  fs::create_directory(shell.folder() / "made");
  const Outcome outcome = shell.run(command);
  std::string shown = outcome.out + outcome.error;
  for (const Path& file : std::set<Path>(fs::directory_iterator(shell.folder() / "made"), {})) {
    std::string bytes = read_file(file);
    if (const auto stamp = bytes.find("/CreationDate"); stamp != std::string::npos) bytes.erase(stamp, 32);
    shown += text_of(file.filename()) + bytes;
  }
  shell.write("c.vedette", campaign);
  return {outcome.status, shown};
}

}  // namespace

TEST_CASE("every command that can be given a side tells it the same of two campaigns that differ only in secrets") {
  std::set<std::string> commands;
  find_commands_for_a_side(Shell(), "", commands);
  const auto tried = mapped(ways_to_ask(), [](const auto& entry) { return entry.first; });
  REQUIRE(commands == std::set(tried.begin(), tried.end()));

  std::set<std::string> done;
  for (const Stage& stage : stages()) {
    const std::array<Shell, 2> twins;
    for (const Shell& shell : twins) {
      stage.prepare(shell, &shell != twins.data());
      shell.write("reply.txt", "Guard: fortify\nHidden Horde: hold");
    }
    REQUIRE(twins[0].done("status c.vedette") != twins[1].done("status c.vedette"));
    for (const auto& [command, ways] : ways_to_ask()) {
      for (const std::string& way : ways) {
        if (way.starts_with('!') && !stage.shares_its_dice) continue;
        const std::string line = fmt::format("{} c.vedette {}", command, way.substr(way.starts_with('!') ? 1 : 0));
        const auto first = shown_by(twins[0], line);
        const auto second = shown_by(twins[1], line);
        const auto at =
            static_cast<std::size_t>(std::ranges::mismatch(first.second, second.second).in1 - first.second.begin());
        const std::size_t from = at - std::min<std::size_t>(at, 80);
        if (first != second)
          FAIL_CHECK(stage.name << ": " << line << "\n"
                                << first.second.substr(from, 200) << "\n"
                                << second.second.substr(from, 200));
        if (first.first == 0) done.insert(command);
      }
    }
  }
  CHECK(done == commands);
}

TEST_CASE("a lone player's commands are answered with only what his side knows") {
  const std::array<Shell, 2> twins;
  for (const Shell& shell : twins) {
    shell.write("t.yaml", theatre(&shell != twins.data(), false, true));
    shell.done("new c.vedette --theatre t.yaml --seed 7");
  }
  for (const char* command :
       {"order c.vedette nobody hold", "order c.vedette 'Hidden Hord' hold", "merge c.vedette column nobody",
        "split c.vedette column rifles=10", "merge c.vedette column column-2", "rules c.vedette --figure-cap 200",
        "side c.vedette crown --player Ann", "turn c.vedette", "battle odds c.vedette 1", "battle defer c.vedette 1",
        "undo c.vedette", "battle setup c.vedette 1 --auto", "battle turn c.vedette 1 --auto",
        "battle resolve c.vedette 1", "tour post c.vedette guard", "turn c.vedette"}) {
    INFO(command);
    const auto said = mapped(twins, [&](const Shell& shell) {
      const Outcome outcome = shell.run(command);
      return outcome.out + outcome.error;
    });
    CHECK(said[0] == said[1]);
    CHECK_THAT(said[0], !Contains("seen by Hill Clans") && !Contains("Hidden Horde"));
  }
}

TEST_CASE("a lone player who names an enemy army is not told where it is or what it has") {
  const Shell shell;
  shell.done("new c.vedette --theatre zululand --seed 7");
  shell.done("side c.vedette zulu --automatic");
  for (const char* command : {"split c.vedette \"King's Reserve\" nothing", "tour post c.vedette \"King's Reserve\"",
                              "order c.vedette \"King's Reserve\" sally"}) {
    const Outcome outcome = shell.run(command);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.error, Contains("enemy's secret") && !Contains("Ulundi") && !Contains("iMbube"));
  }
  shell.done("order c.vedette \"King's Reserve\" fortify");
  CHECK(shell.run("undo c.vedette").out == "Undone: King's Reserve: fortify\n");
}

TEST_CASE("the enemy is not told what declining an incident has cost the garrison's district") {
  const Shell shell;
  for (const char* command :
       {"new c.vedette --theatre frontier --seed 7", "turn c.vedette", "battle withdraw c.vedette 1 british"})
    shell.done(command);
  CHECK_THAT(shell.run("journal c.vedette --as british").out, Contains("falls from"));
  CHECK_THAT(shell.run("journal c.vedette --as marwezai").out, Contains("is declined") && !Contains("falls from"));
}

TEST_CASE("until the table is set up a side has its estimate of the enemy, and odds made from that") {
  const Shell shell;
  shell.write("t.yaml", theatre(false, true));
  shell.done("new c.vedette --theatre t.yaml --seed 7");
  shell.done("turn c.vedette");
  shell.done("pack c.vedette --side crown --out packs");
  CHECK_THAT(shell.read("packs/crown-turn-2.html"), Contains("About 120 figures") && !Contains("123 figures"));
  const auto host = shell.json("battle show c.vedette 1 --as crown")["forces"]["native"];
  CHECK((host["estimate"] == 120 && host["units"].empty()));
  // 80 points against 120 on low hills, which is 132: 80 cubed is 18% of the two cubes together.
  CHECK_THAT(shell.done("battle odds c.vedette 1 --as crown"), Contains("18% to hold the field"));
  shell.done("battle setup c.vedette 1 --auto");
  CHECK_THAT(shell.done("battle show c.vedette 1 --as crown"), Contains("123 figures"));
  shell.done("undo c.vedette");
  shell.done("battle withdraw c.vedette 1 crown");
  CHECK_THAT(shell.done("battle show c.vedette 1 --as crown"),
             Contains("Declined") && !Contains("123") && !Contains("Axes"));
  CHECK(shell.json("battle show c.vedette 1")["seed"] == 7);
}

TEST_CASE("a flank march that 0.1.0 logged is hidden too") {
  const Shell shell;
  fs::copy_file(path_from(VEDETTE_SOURCE_FOLDER) / "saves/formats/1/flank-march.vedette", shell.folder() / "c.vedette");
  shell.done("undo c.vedette");  // the turn on which it came on
  CHECK_THAT(shell.done("battle show c.vedette 1"), Contains("flanking attack") && Contains("seed 99"));
  CHECK_THAT(shell.done("battle show c.vedette 1 --as players"), !Contains("flank") && !Contains("seed"));
}

TEST_CASE("a side that is called Umpire is not given the umpire's view") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  shell.done("edit set c.vedette side crown name=Umpire");
  CHECK(shell.done("status c.vedette --as Umpire") == shell.done("status c.vedette --as crown"));
}

}  // namespace vedette::test::secrets
