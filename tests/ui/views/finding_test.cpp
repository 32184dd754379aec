#include "ui/reports/finding.hpp"

#include <catch2/catch.hpp>

#include "tests/support/play.hpp"

namespace vedette::test {

TEST_CASE("a whole name is found before one that starts with the letters, and that before one that has them") {
  const View view = view_of(world_from(two_valleys));
  const auto found = find_in(view, "VALE");
  REQUIRE(found.size() >= 2);
  CHECK(found.front().region == RegionId{"head"});
  CHECK(found.back().region == RegionId{"vale"});
  CHECK(find_in(view, "scouts").front().army == ArmyId{"column"});
  CHECK(find_in(view, "lóng").front().region == RegionId{"vale"});
  CHECK(find_in(view, "atlantis").empty());
}

TEST_CASE("under fog, finding tells nothing of the enemy's armies or units") {
  const View view = view_of(world_from(two_valleys), {"clans"});
  CHECK(find_in(view, "River Column").empty());
  CHECK(find_in(view, "Scouts").empty());
}

TEST_CASE("a few letters name a region only if they fit one") {
  const View view = view_of(load_theatre("sudan", 1));
  CHECK(region_meant(view, "khar") == view.map->region_named("Khartoum"));
  CHECK_THROWS_WITH(region_meant(view, "abu"), Catch::Contains("Abu Hamed") && Catch::Contains("Abu Klea"));
}

}  // namespace vedette::test
