// Events: their words, their names, who knows of them, and searching them.
#include <catch2/catch.hpp>

#include "campaign/authoring/editing/edits.hpp"
#include "campaign/rules/victory/objective_text.hpp"
#include "saves/library.hpp"
#include "tests/campaign/plain.hpp"
#include "tests/support/play.hpp"
#include "ui/papers/gazette/draft.hpp"
#include "ui/reports/journal_search.hpp"
#include "ui/reports/json.hpp"
#include "ui/reports/victory_report.hpp"

namespace vedette::test {
namespace {

struct Campaign {
  explicit Campaign(const World& world = world_from(two_valleys)) { CampaignFile::create(path, world); }
  ScratchFolder folder;
  Path path = folder / "c.vedette";
};

std::string whole_story(const Seat& seat) {
  std::string story = joined(mapped(seat.journal(100'000), event_text), "\n");
  for (int turn = 1; turn <= seat.turn(); ++turn) story += draft_gazette(public_record(seat), turn);
  return story + listing_json(record_listing(seat.view(), seat.record())) + status_json(seat.view());
}

std::string with_every(std::string text, const std::string& was, const std::string& now) {
  for (auto at = text.find(was); at != std::string::npos; at = text.find(was, at + now.size()))
    text.replace(at, was.size(), now);
  return text;
}

}  // namespace

TEST_CASE("every event has its wording, and is filed under its own heading") {
  const Yaml file = read_yaml(data_folder() / "templates" / "journal.yaml");
  CHECK(mapped(file.entries(), &Yaml::key) == all_words<What>());
  const auto kinds = mapped(std::array{What::verdict, What::merged, What::withdraws, What::raided, What::deferred,
                                       What::set_up, What::not_amended, What::dice_decide, What::army_restored,
                                       What::promoted, What::supplied, What::provisions_low, What::sighted,
                                       What::new_leader, What::trait_gained, What::leans, What::planted, What::rumour},
                            kind_of);
  CHECK(mapped(kinds, word<EventKind>) == all_words<EventKind>());
}

TEST_CASE("every condition and effect of an event has its wording") {
  const auto in_full = [](Keyword keyword, Use use) {
    Clause clause{keyword};
    for (const Parameter& parameter : terms_of(keyword, use)->parameters) {
      using enum Parameter::Sort;
      const std::map<Parameter::Sort, std::string> examples{
          {number, "2"}, {date, "1884-03-08"}, {region, "vale"}, {side, "clans"}, {army, "host"}};
      const auto example = examples.find(parameter.sort);
      clause.values[parameter.key] =
          example != examples.end() ? example->second : (parameter.words.empty() ? "thing" : parameter.words.front());
    }
    return clause;
  };
  StoryEvent event{.id = "all", .when = Moment::turn};
  for (const std::string& name : keywords_for(Use::condition))
    event.conditions.push_back(in_full(*find_word<Keyword>(name), Use::condition));
  for (const std::string& name : keywords_for(Use::effect))
    event.upshot.effects.push_back(in_full(*find_word<Keyword>(name), Use::effect));
  World world = world_from(two_valleys);
  world.saga.events = std::make_shared<const EventList>(std::vector{event});
  const EventSummary summary = events_in_play(world).at(0);
  for (const Facts* clauses : {&summary.conditions, &summary.effects}) {
    const auto words = each_in_words(*clauses);
    CHECK(std::set(words.begin(), words.end()).size() == clauses->size());
    for (const std::string& each : words) CHECK_THAT(each, !Catch::Equals("") && !Catch::Contains("{"));
  }
}

TEST_CASE("a name is never read as a part of the wording") {
  const Army army{.name = "[A|B] {region}"};
  CHECK(in_words(What::supplied, {{"army", army}}) == "[A|B] {region} is in supply again.");
  CHECK(in_words(What::disbanded, {{"army", army}, {"how", What::destroyed}, army.counted_fact(1)}) ==
        "[A|B] {region} is destroyed, with the loss of one figure.");
}

TEST_CASE("an army's name takes its article, and its verbs agree") {
  const auto told = [](const char* name) {
    return in_words(What::stands_its_ground, {{"army", Army{.name = name}}, {"region", "Korti"}});
  };
  CHECK_THAT(told("Desert Column"), Catch::StartsWith("The Desert Column stands its ground at Korti"));
  CHECK_THAT(told("Wood's Column"), Catch::StartsWith("Wood's Column stands its ground"));
  CHECK_THAT(told("Ansar of Berber"), Catch::StartsWith("The Ansar of Berber stand their ground"));
  CHECK_THAT(told("Manasir and Robatab"), Catch::StartsWith("Manasir and Robatab stand their ground"));
  const Region marsh{.name = "The Saltings"};
  CHECK(worded("{Region}, and at {region}", {{"region", marsh}}) == "The Saltings, and at the Saltings");
  CHECK(worded("{joining} join {army}", {{"joining", Army{.name = "Scouts"}}, {"army", Army{.name = "The Host"}}}) ==
        "the Scouts join the Host");
}

TEST_CASE("a long text is recalled by its first sentence, or by eight words of a long one") {
  CHECK(worded("{asked<}", {{"asked", "A man of the hills asks for grain, and for water, and for a day of rest."}}) ==
        "A man of the hills asks for grain…");
  CHECK(worded("{asked<}", {{"asked", "A spy is caught. Sir Bartle wants him tried."}}) == "A spy is caught.");
}

TEST_CASE("strengths are given in elements where the armies are of elements") {
  CHECK(view_of(load_theatre("fantasy", 1)).counts_in() == "element");
  CHECK(view_of(load_theatre("sudan", 1)).counts_in() == "figure");
}

TEST_CASE("an objective reads the same in an event as in the standings") {
  const World world = world_from(two_valleys);
  for (const std::string& aim : all_words<Aim>()) {
    for (const auto by : {std::optional<Date>(), std::optional(world.date())}) {
      const Objective objective{
          .aim = *find_word<Aim>(aim), .places = {{"port"}, {"vale"}}, .level = 3, .by = by, .quarry = "Host"};
      CHECK(in_words(objective_fact(world, objective)) == objective_text(world, objective));
    }
  }
}

TEST_CASE("renaming a side, a region or an army changes only that name in the journal, the record and every gazette") {
  const Campaign campaign(
      world_from(with_change(two_valleys, "role: colonial}", "role: colonial, objectives: [{take: vale}]}")));
  Seat seat(campaign.path);
  seat.submit(march("column", "vale"));
  seat.submit(EndTurn{});
  seat.submit(ResolveByDice{first_battle});
  for (int turn = 0; turn < 6; ++turn) seat.submit(PlayTurn{});
  const auto [thing, was, now] =
      GENERATE(table<Thing, std::string, std::string>({{{Subject::side, "clans"}, "Hill Clans", "Moor Tribes"},
                                                       {{Subject::region, "vale"}, "Long Vale", "Deep Glen"},
                                                       {{Subject::army, "column"}, "River Column", "Field Force"}}));
  const SideId reader = GENERATE(SideId{}, SideId{"clans"});
  const std::string before = whole_story(seat.as({reader}));
  REQUIRE_THAT(before, Catch::Contains(was));
  seat.submit(as_command({SetProperties{{thing}, {{"name", now}}}}));
  const std::string edit = fmt::format("\nThe umpire's edit: Rename {} as {}.", was, now);
  CHECK(with_every(whole_story(seat.as({reader})), edit, "") == with_every(before, was, now));
}

TEST_CASE("the gazette does not print a verdict that was withdrawn in the same turn") {
  const Campaign campaign;
  Seat seat(campaign.path);
  seat.submit(as_command({AddThing{{Subject::objective, "clans"}, {{"aim", "break"}, {"decisive", "true"}}}}));
  seat.submit(march("column", "vale"));
  seat.submit(EndTurn{});
  seat.submit(SetUp{.battle = first_battle, .finish = true});
  seat.submit(RecordResult{first_battle, {glory::native, {{"rifles", {40}}, {"scouts", {12}}}}});
  const auto has_verdict = [&] {
    return find_by(public_record(seat).events.at(2), &PublicEvent::what, What::verdict) != nullptr;
  };
  REQUIRE(has_verdict());
  seat.submit(
      AmendResult{std::make_shared<const Battle>(seat.battle(first_battle)), {glory::native, {{"rifles", {4}}}}});
  CHECK_FALSE(has_verdict());
  CHECK_THAT(whole_story(seat.as({{"clans"}})), Catch::Contains("River Column was not lost after all"));
}

TEST_CASE("an army that is no more keeps its last name, though another now has its id") {
  const Campaign campaign;
  Seat seat(campaign.path);
  const Split split{{"column"}, {{"scouts", 12}}, "Wing"};
  seat.submit(split);
  seat.submit(as_command({SetProperties{{{Subject::army, "wing"}}, {{"name", "Lancers"}}}}));
  seat.submit(Merge{{"column"}, {"wing"}});
  seat.submit(split);
  const auto splits =
      mapped(filtered(seat.journal(100), [](const Event& event) { return event.what == What::split; }), event_text);
  CHECK_THAT(splits.at(0), Catch::StartsWith("The Lancers are formed"));
  CHECK_THAT(splits.at(1), Catch::StartsWith("Wing is formed"));
}

TEST_CASE("a new ally does not read your past, and an old one does not forget what he was told") {
  const Campaign campaign(world_from(with_change(two_valleys, "regions:", "  - {id: guild}\nregions:")));
  Seat seat(campaign.path);
  const auto orders_known = [&] { return Journal(seat.as({{"guild"}})).find({.kind = EventKind::order}).size(); };
  seat.submit(Order{{"column"}, OrderKind::fortify});
  seat.submit(ChangeSide{.side = {"crown"}, .alliance = "League"});
  seat.submit(ChangeSide{.side = {"guild"}, .alliance = "League"});
  CHECK(orders_known() == 0);
  seat.submit(Order{{"column"}, OrderKind::garrison});
  seat.submit(ChangeSide{.side = {"guild"}, .alliance = ""});
  seat.submit(march("column", "vale"));
  CHECK(orders_known() == 1);
}

TEST_CASE("the journal is searched by words, army, region and kind") {
  const Campaign campaign;
  Seat file(campaign.path);
  file.submit(Split{{"column"}, {{"scouts", 12}}, "River Column Rear"});
  const ArmyId rear = file.view().army_named("River Column Rear");
  file.submit(march(rear.text, "head"));
  file.submit(Merge{{"column"}, rear});
  file.submit(march("host", "sand"));
  const Journal journal(file);
  CHECK(journal.find({.kind = EventKind::order}).size() == 4);
  CHECK(journal.find({.army = journal.army_named("river column rear")}).size() == 3);
  CHECK(journal.find({.army = journal.army_named("column")}).size() == 2);
  CHECK(journal.find({.region = journal.region_named("The Sands")}).size() == 1);
  CHECK(journal.find({"HÉAD  rear"}).size() == 1);
  CHECK(journal.find({.words = "rear", .kind = EventKind::siege}).empty());
  CHECK(journal.find({"%"}).empty());

  const Journal clans(file.as({{"clans"}}));
  CHECK_THROWS_WITH(clans.army_named(rear.text), Catch::Contains("no army") && !Catch::Contains("River Column"));
  CHECK(clans.find({"column"}).empty());
  CHECK(clans.find({.army = journal.army_named("column")}).empty());
  CHECK(clans.find({.kind = EventKind::order}).size() == 1);
}

}  // namespace vedette::test
