// Setting a report in columns on a printed sheet.
#pragma once

#include "ui/draw/output.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

inline constexpr double sheet_margin = 26;
inline constexpr double gutter = 14;

struct Run {
  std::string text;
  Font font;
  Point at;
  double width = 0;
};

struct PageText {
  std::vector<Run> runs;
  std::vector<Points> rules;
  double bottom = 0;
};

// At the top left of the page. Gives how far down it reaches.
double set_heading(Canvas& canvas, const Heading& heading, double width, PageText& page);
double height_of(Canvas& canvas, const Section& section, double width);
// Pours the report into the columns, and breaks no section that a later one would hold whole.
// Gives what is left over, in which a section that was cut short says so.
Report pour(Canvas& canvas, Report report, const std::vector<Box>& columns, PageText& page);
// As many more pages as the report needs, each under the sheet's title.
void add_pages(Canvas& canvas, Report rest, Sheet& sheet);

std::vector<Box> columns_in(const Box& area, int count);
void draw_text(Canvas& canvas, const PageText& page);

}  // namespace vedette
