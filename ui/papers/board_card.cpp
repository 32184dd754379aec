#include "ui/papers/board_card.hpp"

#include "base/text/prose.hpp"
#include "ui/draw/table/board_plan.hpp"
#include "ui/reports/card_report.hpp"

namespace vedette {
namespace {

using fantasygrid::Terrain;

constexpr double card_margin = 30;
constexpr double card_row_height = 36;
constexpr Font card_heading{.size = 10, .bold = true, .sans = true};

// The first line is large, and the rest are its small print.
void write_card_cell(Canvas& canvas, const std::string& text, const Box& cell) {
  const std::size_t end = std::min(text.find('\n'), text.size());
  const std::string usual = text.substr(0, end);
  const std::string rest = trimmed(text.substr(end));
  const Font large{
      .size = 14, .colour = usual == "0" ? palette::faint_ink : palette::ink, .bold = usual != "0", .sans = true};
  const Font small{.size = 9, .sans = true};
  if (!usual.empty()) canvas.label(usual, large, {cell.low.x + 15, cell.centre().y});
  const double left = cell.low.x + (usual.empty() ? 6 : 31);
  const double width = cell.high.x - left - 3;
  canvas.write(rest, small, {left, cell.centre().y - (canvas.measure(rest, small, width).y / 2)}, width);
}

// Gives its bottom.
double draw_card_table(Canvas& canvas, const fantasygrid::Rules& rules, const Box& paper, double top) {
  constexpr std::array<double, card_columns.size() + 2> rulings{0, 0.115, 0.285, 0.455, 0.625, 0.8, 0.9, 1};
  const auto cell = [&](std::size_t column, double height) {
    return Box{{paper.low.x + (paper.width() * rulings.at(column)), top},
               {paper.low.x + (paper.width() * rulings.at(column + 1)), top + height}};
  };
  const double head = top;
  canvas.fill(Box{{paper.low.x, top}, {paper.high.x, top + 22}}, palette::beyond);
  canvas.write("Target in", card_heading, cell(0, 22).low + Point{6, 5});
  for (std::size_t column = 0; column < card_columns.size(); ++column)
    canvas.write(card_columns.at(column), {.size = 9, .bold = true, .sans = true},
                 cell(column + 1, 22).low + Point{6, 6});
  top += 22;

  for (const std::string& name : all_words<Terrain>()) {
    const auto row = card_row(*find_word<Terrain>(name), rules);
    canvas.line({{paper.low.x, top}, {paper.high.x, top}}, {palette::faint_ink, 0.5});
    canvas.write(titled(name), card_heading, cell(0, card_row_height).low + Point{6, 12});
    for (std::size_t column = 0; column < row.size(); ++column)
      write_card_cell(canvas, row[column], cell(column + 1, card_row_height));
    top += card_row_height;
  }
  for (const double share : rulings) {
    const double x = paper.low.x + (paper.width() * share);
    canvas.line({{x, head}, {x, top}}, {palette::faint_ink, 0.5});
  }
  canvas.outline(Box{{paper.low.x, head}, {paper.high.x, top}}.corners(), {palette::ink, 1});
  return top;
}

void draw_card_notes(Canvas& canvas, const Report& notes, const Box& paper, double top) {
  const double pitch = (paper.width() + 18) / count_of(notes);
  double left = paper.low.x;
  for (const Section& section : notes) {
    double y = top + canvas.write(section.title, card_heading, {left, top}).y + 3;
    for (const Line& line : section.lines) {
      const double indent = line.label.empty() ? 0 : 19;
      canvas.write(line.label, {.size = 9, .bold = true}, {left, y});
      y += canvas.write(line.text, {9}, {left + indent, y}, pitch - 18 - indent).y + 3;
    }
    left += pitch;
  }
}

void draw_card_key(Canvas& canvas, const Box& paper) {
  Point at{paper.low.x, paper.high.y - 18};
  const auto entry = [&](const std::string& text, const std::function<void(BattleSide, const Box&)>& draw) {
    for (const BattleSide side : both_sides) {
      draw(side, box_round(at + Point{9, 0}, {18, 18}));
      at.x += 22;
    }
    at.x += canvas.write(text, {.size = 8.5, .sans = true}, at + Point{1, -5}).x + 12;
  };
  for (const std::string& arm : all_words<fantasygrid::Arm>()) {
    entry(titled(arm), [&](BattleSide side, const Box& box) {
      draw_board_counter(canvas, {.side = side, .arm = *find_word<fantasygrid::Arm>(arm)}, palette::ink, box);
    });
  }
  entry("Scouted", [&](BattleSide side, const Box& box) { draw_scouted_token(canvas, side, palette::ink, box); });
}

}  // namespace

Sheet board_card(const fantasygrid::Rules& rules) {
  const auto draw = [rules](Canvas& canvas) {
    const Box paper = Box{{}, a4_landscape}.grown(-card_margin);
    canvas.write("FantasyGrid: terrain in a fight", {20}, paper.low - Point{0, 6});
    canvas.write(
        fmt::format("Roll a d{}, and add the modifier for the target's terrain. A total of {} or more is a hit, "
                    "and removes the element.",
                    rules.die, rules.hits_on),
        {10.5}, paper.low + Point{0, 22});
    draw_card_notes(canvas, card_notes(rules), paper, draw_card_table(canvas, rules, paper, paper.low.y + 42) + 12);
    draw_card_key(canvas, paper);
    canvas.write(
        "Made by Vedette from the terrain rules for FantasyGrid. The combat die, the number to hit and the "
        "effect of a hit are Vedette's own.",
        {.size = 6.5, .colour = palette::faint_ink}, {paper.low.x, paper.high.y + 3});
  };
  return {"FantasyGrid reference card", {{a4_landscape, a4_landscape.y, draw}}};
}

}  // namespace vedette
