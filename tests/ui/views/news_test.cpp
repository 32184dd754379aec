#include <catch2/catch.hpp>

#include "campaign/play/apply.hpp"
#include "saves/library.hpp"
#include "tests/support/play.hpp"
#include "ui/reports/campaign_report.hpp"
#include "ui/reports/news_report.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/tour_report.hpp"
#include "ui/reports/victory_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {

TEST_CASE("a garrison is told its marks, and the chance of an attack on its fort") {
  Play play(load_theatre("frontier", 1));
  const auto summary = [&] {
    const View view = view_of(play.world, SideId{"british"});
    return plain_text({}, {tour_summary(view, view.tours.front())});
  };
  CHECK_THAT(summary(), Catch::Contains("Adequate: 0 marks") && Catch::Contains("a creditable report needs 12"));
  CHECK_THAT(summary(), Catch::Contains("a 3% chance of an attack"));
  CHECK(standings_line(view_of(play.world)) == "Tour 1 is adequate so far; it ends on 1 March 1896");

  // 55 men at 3 points are 165 of the garrison's 332, and 3% + 90% of a half squared is 25%.
  play.submit(Split{{"garrison"}, {{"company", 55}}, "Patrol"});
  play.submit(Order{view_of(play.world).army_named("Patrol"), OrderKind::patrol, {{"sarkot"}}});
  CHECK_THAT(summary(), Catch::Contains("a 25% chance of an attack"));
}

TEST_CASE("among four realms, the news of other people's wars comes last") {
  const View view = view_of(load_theatre("fantasy", 1), SideId{"caldrey"});
  const auto taken = [&](const char* region, const char* by, const Fact& from) {
    const Facts facts{
        {"region", view.map->region(view.map->region_named(region))}, {"side", *view.side(view.side_named(by))}, from};
    return Event{2,           view.date + Days(1),
                 What::taken, EventKind::region,
                 {},          {},
                 {},          {},
                 facts,       {{{}, view.date, Known::outline}}};
  };
  const std::string own = "Tiltfield is taken from the Kingdom of Caldrey by the Satraps of Ozhkar.";
  const std::string other = "Tollen is taken by the Jarls of Skarrow.";
  const Report news = news_since(view,
                                 {taken("Tollen", "Jarls of Skarrow", {}),
                                  taken("Tiltfield", "Satraps of Ozhkar", {"from", *view.side({"caldrey"})})},
                                 1);
  CHECK(mapped(find_by(news, &Section::title, "The country")->lines, &Line::text) == std::vector{own});
  CHECK(news.back().title == "Elsewhere");
  CHECK(mapped(news.back().lines, &Line::text) == std::vector{other});
}

TEST_CASE("an ally's own events are left to the journal") {
  const View view = view_of(load_theatre("fantasy", 1), SideId{"caldrey"});
  const auto told_to = [&](const SideId& side, const char* words) {
    return Event{.turn = 2,
                 .date = view.date + Days(1),
                 .what = What::story,
                 .kind = EventKind::story,
                 .side = side,
                 .facts = {{"words", words}},
                 .witnesses = {{side, view.date, Known::outline}}};
  };
  const SideId ally = view.side_named("Jarls of Skarrow");
  CHECK_THAT(plain_text({}, news_since(view, {told_to({"caldrey"}, "Ours."), told_to(ally, "Theirs.")}, 1)),
             Catch::Contains("Ours.") && !Catch::Contains("Theirs."));
}

TEST_CASE("a span of days is given as it would be said") {
  const auto [days, said] = GENERATE(table<int, std::string>({{1, "one day"},
                                                              {12, "12 days"},
                                                              {21, "3 weeks"},
                                                              {25, "25 days"},
                                                              {45, "about 6 weeks"},
                                                              {60, "2 months"},
                                                              {170, "about 6 months"},
                                                              {360, "a year"}}));
  CHECK(worded("{days@}", {{"days", days}}) == said);
}

TEST_CASE("rules that are switched on together are named together") {
  World world = world_from(two_valleys);
  world.settings.fog = world.settings.supply = false;
  world.settings.recovery = true;
  ChangeSwitches switches;
  switches.fog = switches.supply = true;
  switches.recovery = false;
  CHECK(event_text(vedette::apply(world, Actor::umpire(), switches).journal.at(0)) ==
        "From now on, fog of war and supply are on; recovery is off.");
}

TEST_CASE("a guess at an army of elements is in elements") {
  PerSide<Force> forces;
  forces.first.units = {{.id = "spears", .figures = 3, .element = Element::spear}};
  forces.second.units = {{.id = "estimate", .figures = 9}};
  forces.second.guessed = true;
  CHECK(strength_text(forces, BattleSide::second) == "About 9 elements");
  forces.first.units.front().element.reset();
  CHECK(strength_text(forces, BattleSide::second) == "About 9 figures");
}

TEST_CASE("a theatre's name heads its background, and does not stand alone") {
  View view = view_of(load_theatre("fantasy", 1));
  view.settings.background = "The old king is dead.";
  CHECK_THAT(plain_text({}, {background_section(view)}),
             Catch::Contains(view.settings.name) && Catch::Contains("The old king is dead."));
  view.settings.background.clear();
  CHECK_THAT(plain_text({}, {background_section(view)}), !Catch::Contains(view.settings.name));
}

}  // namespace vedette::test
