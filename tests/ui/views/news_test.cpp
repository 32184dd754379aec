#include <catch2/catch.hpp>

#include "saves/library.hpp"
#include "tests/support/play.hpp"
#include "ui/reports/campaign_report.hpp"
#include "ui/reports/news_report.hpp"
#include "ui/reports/tour_report.hpp"
#include "ui/reports/victory_report.hpp"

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

TEST_CASE("a theatre's name heads its background, and does not stand alone") {
  View view = view_of(load_theatre("fantasy", 1));
  view.settings.background = "The old king is dead.";
  CHECK_THAT(plain_text({}, {background_section(view)}),
             Catch::Contains(view.settings.name) && Catch::Contains("The old king is dead."));
  view.settings.background.clear();
  CHECK_THAT(plain_text({}, {background_section(view)}), !Catch::Contains(view.settings.name));
}

}  // namespace vedette::test
