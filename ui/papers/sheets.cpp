#include "ui/papers/sheets.hpp"

namespace vedette {

const PageStyle& sheet_style() {
  static const PageStyle style = [] {
    PageStyle sheet;
    sheet.size = a4_landscape;
    sheet.margin = 26;
    sheet.column_gap = 14;
    sheet.line_gap = 1.4;
    sheet.label_share = 0.33;
    sheet.title = {20};
    sheet.subtitle = {.size = 9.5, .colour = palette::faint_ink, .italic = true};
    sheet.section = {.size = 9.5, .bold = true, .sans = true, .spacing = 0.3};
    sheet.body = {8.4};
    sheet.note = sheet.small = {.size = 7.4, .colour = palette::faint_ink, .italic = true};
    return sheet;
  }();
  return style;
}

Sheet finish_sheet(Typesetter pages, const std::string& title, Remainder rest) {
  constexpr int columns = 4;
  while (!rest.sections.empty()) {
    pages.start_page();
    const Box below = pages.put(Heading{"", title + ", continued"}, sheet_style().inside_margins());
    // The shortest columns that hold it all, so that they come out level.
    std::vector<Box> level;
    for (int eighths = 1; eighths <= 8; ++eighths) {
      const Point end{below.high.x, std::lerp(below.low.y, below.high.y, eighths / 8.0)};
      level = sheet_style().columns_in({below.low, end}, columns);
      if (Typesetter(pages).put(rest, level).sections.empty()) break;
    }
    Remainder left = pages.put(rest, level);
    if (left.sections == rest.sections) {
      // One line is longer than a column, so it must be broken.
      pages.use_columns(columns);
      pages.add(Report{left.sections.front()});
      left = {{left.sections.begin() + 1, left.sections.end()}};
    }
    rest = std::move(left);
  }
  return pages.finish(title);
}

}  // namespace vedette
