#include "ui/papers/sheets.hpp"

#include <catch2/catch.hpp>

namespace vedette::test::sheets {
namespace {

Section list_of(const std::string& title, std::size_t lines) {
  return {title, std::vector<Line>(lines, {"1", "Hill"})};
}

}  // namespace

TEST_CASE("a short section waits for a column that holds it whole, and a long one is cut short") {
  Typesetter pages(sheet_style());
  const double height = pages.height_of(list_of("Terrain", 10), 200) + 1;
  const std::vector<Box> column{{{}, {200, height}}};

  const Remainder whole = pages.put({{list_of("Orders", 4), list_of("Terrain", 10)}}, column);
  CHECK(whole.sections == Report{list_of("Terrain", 10)});
  CHECK_FALSE(whole.is_begun);

  const Remainder cut = pages.put(Remainder{{list_of("Terrain", 30)}}, column);
  CHECK(cut.sections == Report{list_of("Terrain", 20)});
  CHECK(cut.is_begun);
  CHECK(pages.finish("").pages.size() == 1);
}

TEST_CASE("the rest of a sheet is set in level columns, and its page ends with them") {
  Typesetter pages(sheet_style());
  const double in_one_column = pages.height_of(list_of("Rolls", 60), 180);
  const Sheet sheet = finish_sheet(pages, "Battle 1", {{list_of("Rolls", 60)}});
  REQUIRE(sheet.pages.size() == 1);
  CHECK(sheet.pages.front().used > in_one_column / 4);
  CHECK(sheet.pages.front().used < in_one_column / 2);
}

TEST_CASE("a line of a sheet that is longer than a page runs on") {
  std::string text;
  for (int word = 0; word < 3000; ++word) text += "word ";
  Typesetter pages(sheet_style());
  const Box page = sheet_style().inside_margins();
  const Section notes{"Notes", {{.text = text}}};
  const double columns = pages.height_of(notes, sheet_style().columns_in(page, 4).front().width()) / page.height();
  REQUIRE(columns > 4);
  CHECK(finish_sheet(pages, "Battle 1", {{notes}}).pages.size() == static_cast<std::size_t>(std::ceil(columns / 4)));
}

}  // namespace vedette::test::sheets
