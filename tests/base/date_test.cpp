#include "base/text/date.hpp"

#include <catch2/catch.hpp>

namespace vedette::test {

TEST_CASE("a date reads the same in figures and in words") {
  const char* const text = GENERATE("1884-03-01", "1884/3/1", "1 March 1884", "1st Mar 1884", "March 1, 1884");
  CHECK(parse_date(text) == Date(std::chrono::year(1884) / 3 / 1));
}

TEST_CASE("a date is written for files and for people") {
  const Date day = parse_date("1884-02-28") + Days(1);
  CHECK(iso_date(day) == "1884-02-29");
  CHECK(long_date(day) == "29 February 1884");
  CHECK(month_of(day) == 2);
}

TEST_CASE("day and month in figures are taken only when they have one reading") {
  CHECK(iso_date(parse_date("26/01/1885")) == "1885-01-26");
  CHECK(iso_date(parse_date("01/26/1885")) == "1885-01-26");
  CHECK_THROWS_WITH(parse_date("03/04/1884"), Catch::Contains("could be day/month or month/day"));
}

TEST_CASE("a day that the calendar lacks is refused") {
  CHECK_THROWS_WITH(parse_date("1885-02-29"), Catch::Contains("not a day on the calendar"));
  CHECK_THROWS_WITH(parse_date("1 Smarch 1884"), Catch::Contains("not a day on the calendar"));
  CHECK_THROWS_WITH(parse_date("next week"), Catch::Contains("is not a date"));
}

TEST_CASE("a day that is outside the calendar is refused, and never moved into it") {
  const char* const text =
      GENERATE("-0216-08-02", "\u22120216-08-02", "2 August -216", "August 2, -216", "25/08/-0216", "2 August 216 BC",
               "2 August 216 B.C.", "0000-01-01", "10000-01-01", "1 March 18840");
  CHECK_THROWS_WITH(parse_date(text), Catch::Contains("outside the calendar"));
  CHECK(iso_date(parse_date("2-Aug-0216")) == "0216-08-02");
  CHECK_THROWS_WITH(stored_date(last_day_of_the_calendar + Days(1)), Catch::Contains("outside the calendar"));
}

}  // namespace vedette::test
