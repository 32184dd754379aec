#include "ui/draw/columns.hpp"

#include <span>
#include <utility>
#include "base/lists.hpp"

namespace vedette {
namespace {

// Text that stays together in one column.
struct Paragraph {
  std::vector<Run> runs;
  double height = 0;
  double rule = 0;  // how far down its title is underlined, if it has one
};

Paragraph set_line(Canvas& canvas, const std::string& title, const Line& line, double width) {
  Paragraph paragraph;
  const auto add = [&](const std::string& text, const Font& font, double left, double top) {
    if (text.empty()) return top;
    paragraph.runs.push_back({text, font, {left, top}, width - left});
    return top + canvas.measure(text, font, width - left).y;
  };
  const double under_title = add(title, {.size = 9.5, .bold = true, .sans = true, .spacing = 0.3}, 0, 5);
  double top = title.empty() ? 0 : under_title + 3;
  paragraph.rule = title.empty() ? 0 : under_title + 0.5;
  const Font label{.size = 8.4, .bold = true};
  const Font body{8.4};
  const Font small{.size = 7.4, .colour = palette::faint_ink, .italic = true};
  const double indent = line.label.empty() ? 0 : (line.label.size() <= 3 ? 15 : std::min(width * 0.33, 76.0));
  double under_label = top;
  if (!line.label.empty()) {
    paragraph.runs.push_back({line.label, label, {0, top}, indent < 20 ? 0 : indent - 5});
    under_label += canvas.measure(line.label, label, paragraph.runs.back().width).y;
  }
  // The note goes on the text's own line if there is room.
  const double text_end = indent + canvas.measure(line.text, body).x + 4;
  const bool one_line = !line.text.empty() && text_end + canvas.measure(line.note, small).x < width;
  if (one_line) add(line.note, small, text_end, top + 0.9);
  top = add(line.text, body, indent, top);
  if (!one_line) top = add(line.note, small, indent, top);
  top = std::max(top, under_label);
  paragraph.height = top + 1.4;
  return paragraph;
}

// A longer section would leave too much of a column empty, if it waited for the next page.
constexpr std::size_t most_lines_kept_whole = 16;

// `later` are the columns after the one that has this `room` left.
bool should_wait(Canvas& canvas, const Section& section, const Box& room, std::span<const Box> later) {
  if (section.title.empty() || section.lines.size() > most_lines_kept_whole) return false;
  const auto fits = [&](const Box& box) { return height_of(canvas, section, box.width()) <= box.height(); };
  return !fits(room) && (later.empty() || std::ranges::any_of(later, fits));
}

}  // namespace

double height_of(Canvas& canvas, const Section& section, double width) {
  return sum_of(section.lines, [&](const Line& line) {
    return set_line(canvas, &line == section.lines.data() ? section.title : "", line, width).height;
  });
}

double set_heading(Canvas& canvas, const Heading& heading, double width, PageText& page) {
  double top = sheet_margin - 4;
  for (const Run& run :
       {Run{heading.title, {20}}, Run{heading.subtitle, {.size = 9.5, .colour = palette::faint_ink, .italic = true}}}) {
    if (run.text.empty()) continue;
    page.runs.push_back({run.text, run.font, {sheet_margin, top}, width});
    top += canvas.measure(run.text, run.font, width).y;
  }
  return top;
}

Report pour(Canvas& canvas, Report report, const std::vector<Box>& columns, PageText& page) {
  const std::string continued = ", continued";
  std::string begun;
  std::span later(columns);
  for (const Box& column : columns) {
    later = later.subspan(1);
    double top = column.low.y;
    while (!report.empty()) {
      Section& section = report.front();
      if (section.lines.empty()) {
        report.erase(report.begin());
        begun.clear();
        continue;
      }
      const Paragraph paragraph = set_line(canvas, section.title, section.lines.front(), column.width());
      // Only a whole page's column takes a paragraph that is too long for it, as no other would do better.
      const bool hopeless = top == column.low.y && column.height() > a4_landscape.y * 0.8;
      const bool waits = should_wait(canvas, section, {{column.low.x, top}, column.high}, later);
      if ((waits || top + paragraph.height > column.high.y) && !hopeless) break;
      for (Run run : paragraph.runs) {
        run.at += {column.low.x, top};
        page.runs.push_back(std::move(run));
      }
      if (paragraph.rule > 0) {
        const double under = top + paragraph.rule;
        page.rules.push_back({{column.low.x, under}, {column.high.x, under}});
      }
      top += paragraph.height;
      page.bottom = std::max(page.bottom, top);
      if (!section.title.empty()) begun = std::exchange(section.title, {});
      section.lines.erase(section.lines.begin());
    }
  }
  if (!begun.empty()) report.front().title = begun.ends_with(continued) ? begun : begun + continued;
  std::erase_if(report, [](const Section& section) { return section.lines.empty(); });
  return report;
}

void add_pages(Canvas& canvas, Report rest, Sheet& sheet) {
  const Box paper = Box{{}, a4_landscape}.grown(-sheet_margin);
  while (!rest.empty()) {
    // The shortest columns that hold it all, so that they come out level.
    PageText page;
    Report left;
    for (int eighths = 1; eighths <= 8; ++eighths) {
      page = {};
      const double top = set_heading(canvas, {"", sheet.title + ", continued"}, paper.width(), page);
      const Box area{{paper.low.x, top}, {paper.high.x, std::lerp(top, paper.high.y, eighths / 8.0)}};
      left = pour(canvas, rest, columns_in(area, 4), page);
      if (left.empty()) break;
    }
    rest = std::move(left);
    sheet.pages.push_back({a4_landscape, page.bottom + sheet_margin, [page](Canvas& own) { draw_text(own, page); }});
  }
}

std::vector<Box> columns_in(const Box& area, int count) {
  const double width = (area.width() - (gutter * (count - 1))) / count;
  std::vector<Box> columns;
  for (int column = 0; column < count; ++column) {
    const double left = area.low.x + (column * (width + gutter));
    columns.push_back({{left, area.low.y}, {left + width, area.high.y}});
  }
  return columns;
}

void draw_text(Canvas& canvas, const PageText& page) {
  for (const Run& run : page.runs) canvas.write(run.text, run.font, run.at, run.width);
  canvas.lines(page.rules, {palette::faint_ink, 0.4});
}

}  // namespace vedette
