#include <catch2/catch.hpp>

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "tests/support/play.hpp"
#include "ui/papers/gazette/draft.hpp"
#include "ui/papers/gazette/editions.hpp"
#include "ui/papers/gazette/phrasebook.hpp"
#include "ui/papers/templates.hpp"

namespace vedette::test {
namespace {

using Catch::Contains;

class Newsstand {
 public:
  explicit Newsstand(const World& world = world_from(two_valleys)) : file(created(folder_ / "c.vedette", world)) {}

  std::string issue(int turn) { return draft_gazette(public_record(Seat(file.path())), turn); }
  std::vector<What> happenings(int turn) {
    return mapped(public_record(Seat(file.path())).events[turn], &PublicEvent::what);
  }

  void march_to_contact() {
    file.submit(march("column", "vale"));
    file.submit(EndTurn{});
  }

  // At a point a figure, 100 is a strategic victory.
  void win_for_the_crown(int spears_killed = 100) {
    file.submit(SetUp{.battle = first_battle, .finish = true});
    file.submit(RecordResult{first_battle,
                             {.holds_field = glory::colonial, .losses = {{"spears", {.killed = spears_killed}}}}});
  }

 private:
  static Path created(const Path& path, const World& world) {
    CampaignFile::create(path, world);
    return path;
  }

  ScratchFolder folder_;

 public:
  CampaignFile file;
};

Phrasebook phrasebook_of(const Yaml& file, const char* start = "1884-03-01") {
  return {file, parse_date(start), "War"};
}

}  // namespace

TEST_CASE("a result that is amended before its issue is told as it now stands, and afterwards is corrected") {
  Newsstand stand;
  stand.march_to_contact();
  stand.win_for_the_crown();
  const bool is_in_time = GENERATE(true, false);
  if (!is_in_time) stand.file.submit(EndTurn{});
  stand.file.submit(AmendResult{std::make_shared<const Battle>(stand.file.battle(first_battle)),
                                {.holds_field = glory::native, .losses = {{"rifles", {.killed = 30}}}}});
  CHECK(public_record(Seat(stand.file.path())).events[2].at(0).side.text == (is_in_time ? "clans" : "crown"));
  CHECK(has(stand.happenings(2), What::taken) == !is_in_time);
  CHECK(has(stand.happenings(is_in_time ? 2 : 3), What::amended) == !is_in_time);
}

TEST_CASE("a battle is awaited until it is fought, and then leads its turn's gazette with what it won") {
  Newsstand stand;
  stand.march_to_contact();
  CHECK(stand.happenings(2) == std::vector{What::contact});
  stand.win_for_the_crown();
  REQUIRE(stand.happenings(2) == std::vector{What::victory, What::taken});
  const PublicEvent battle = public_record(Seat(stand.file.path())).events[2].front();
  CHECK(battle.side.text == "crown");
  CHECK(battle.other.text == "clans");
  CHECK(battle.crushing);

  const Gazette gazette = read_gazette(stand.issue(2));
  CHECK(gazette.masthead == "The Two Valleys Gazette");
  CHECK(has(gazette.imprint, "Saturday, 8 March 1884"));
  const std::string report = gazette.stories.front().paragraphs.at(2).text;
  CHECK_THAT(report, Contains("Long Vale") && Contains("the Crown") && Contains("the Hill Clans"));
  CHECK_THAT(stand.issue(2), Contains("three districts") && Contains("not one district") && Contains("one victory"));
}

TEST_CASE("a deferred battle is news in the turn that it is fought, and back numbers do not change") {
  Newsstand stand;
  const std::string first = stand.issue(1);
  stand.march_to_contact();
  stand.file.submit(Defer{first_battle});
  const std::string second = stand.issue(2);
  stand.file.submit(EndTurn{});
  stand.file.submit(EndTurn{});
  stand.win_for_the_crown();
  CHECK(stand.issue(1) == first);
  CHECK(stand.issue(2) == second);
  CHECK(stand.happenings(3) == std::vector{What::contact});
  CHECK(stand.happenings(4).front() == What::victory);
  CHECK_THROWS_WITH(stand.issue(5), "there is no gazette for turn 5; this is turn 4");
}

TEST_CASE("campaigns that differ only in seed, strengths, names of armies, orders and losses have the same gazette") {
  World other = world_from(two_valleys, 987'654'321);
  other.army({"column"}).name = "Secret Column";
  other.army({"column"}).commander.name = "Major Secret";
  other.state_of({"head"}).stability = 9;
  Newsstand one;
  Newsstand two(other);
  two.file.submit(Order{{"host"}, OrderKind::fortify});
  one.march_to_contact();
  two.march_to_contact();
  CHECK(one.issue(2) == two.issue(2));
  one.win_for_the_crown(105);
  two.win_for_the_crown(110);
  for (const int turn : {1, 2}) CHECK(one.issue(turn) == two.issue(turn));
}

TEST_CASE("quiet weeks each have something different to say") {
  Newsstand stand;
  std::set<std::string> reports;
  for (int turn = 2; turn <= 5; ++turn) {
    stand.file.submit(EndTurn{});
    const Gazette gazette = read_gazette(stand.issue(turn));
    CHECK(gazette.stories.size() > 3);
    reports.insert(gazette.stories.front().paragraphs.at(1).text);
  }
  CHECK(reports.size() == 4);
}

TEST_CASE("all the news of a campaign is recognised, and every story of it has a headline") {
  const std::string theatre = GENERATE("frontier", "fantasy");
  Newsstand stand(load_theatre(theatre, 1));
  stand.file.submit_all("Play", std::vector<Command>(12, PlayTurn{}));
  const PublicRecord record = public_record(Seat(stand.file.path()));
  for (const auto& [turn, events] : record.events) {
    for (const PublicEvent& event : events) {
      INFO(event.text);
      CHECK(event.what != What::note);
    }
    for (const Story& story : read_gazette(draft_gazette(record, turn)).stories) CHECK_FALSE(story.headline.empty());
  }
  CHECK(record.events.size() > 4);
}

TEST_CASE("phrases come in rotation, pass over what they cannot fill, and follow the age") {
  const Yaml file = Yaml::parse(R"(
phrases: {fall: ["{Side} won on {day}.", "{fort} fell."], price: [a penny], slip: ["{sied}"]}
ages: [{before: 1650, phrases: {price: [a groat]}}])",
                                "words.yaml");
  Phrasebook phrases = phrasebook_of(file);
  Slots slots{{"side", "the {fort}s"}, {"day", "the 6th inst."}, {"fort", ""}};
  for (int i = 0; i < 2; ++i) CHECK(phrases.say("fall", slots) == "The {fort}s won on the 6th inst.");
  slots["fort"] = "Tokar";
  CHECK(phrases.say("fall", slots) == "Tokar fell.");
  CHECK(phrases.say("fall", slots) != "Tokar fell.");
  CHECK(phrases.say("price") == "a penny");
  CHECK(phrasebook_of(file, "1211-03-01").say("price") == "a groat");
  CHECK_THROWS_WITH(phrases.say("slip", slots), Contains("words.yaml") && Contains("no slot {sied}"));
}

TEST_CASE("days are named as a newspaper would") {
  CHECK(mapped(std::array{1, 2, 3, 4, 11, 13, 20, 22, 31}, ordinal_figures) ==
        split("1st 2nd 3rd 4th 11th 13th 20th 22nd 31st", " "));
  CHECK(in_capitals("Légion étrangère") == "LÉGION ÉTRANGÈRE");
}

TEST_CASE("names stay text in the editable gazette, the web page and Markdown") {
  const Gazette gazette{
      "Argyll & Sutherland <\"A\">",
      {"No. 1"},
      {{"*Stars* [and](links)", {{"=1+1", true}, {"# 1 Company"}, {"1. Foot_guards"}, {"<script>{{masthead}}"}}}}};
  CHECK(read_gazette(gazette_text(gazette)) == gazette);
  CHECK_THAT(gazette_html(gazette), Contains("<h1>Argyll &amp; Sutherland &lt;&quot;A&quot;&gt;</h1>") &&
                                        Contains("&lt;script&gt;{{masthead}}") && !Contains("<script"));
  CHECK(gazette_markdown(gazette) == R"md(# Argyll \& Sutherland \<"A"\>

*No. 1*

## \*Stars\* \[and\](links)

### \=1+1

\# 1 Company

1\. Foot\_guards

\<script\>{{masthead}}
)md");
}

TEST_CASE("a long gazette runs on to more pages, even with no space to break at") {
  const auto pages = [](const std::string& text) { return gazette_sheet(read_gazette(text), Paper::a4).pages.size(); };
  CHECK(pages("The Times") == 1);
  // Three columns of under 60 lines, of under 45 letters, hold fewer than 8,100.
  CHECK(pages("The Times\n\n" + std::string(9000, 'n')) > 1);
}

}  // namespace vedette::test
