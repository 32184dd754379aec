#include "ui/papers/battle_sheet.hpp"

#include "battle/play/methods.hpp"
#include "ui/draw/columns.hpp"
#include "ui/draw/table/table_plan.hpp"
#include "ui/reports/game_report.hpp"
#include "ui/reports/layout_report.hpp"
#include "ui/reports/setup_report.hpp"

namespace vedette {
namespace {

constexpr double plan_scale = 0.66;  // the plan is drawn for a screen's pixels; on paper it can be finer

// All that is needed to play belongs on the first page. How the table was made may run on.
struct SheetParts {
  Report orders;
  Section terrain;
  Report forces;
  Report making;
};

SheetParts parts_of(const Battle& battle, const BattleRules& rules) {
  const Battlefield field = field_of(battle, rules);
  return {outcome_report(battle, rules) + Report{briefing_section(battle)} + orders_report(field, rules) +
              Report{pick_list(field)},
          terrain_section(field), forces_report(field), log_report(field) + Report{rolls_section(battle)}};
}

struct FrontPage {
  PageText text;
  Box plan;
  Report crowded_out;
  Report making;  // what is left of it
};

// The text beside the plan. Each takes more from the plan than the last.
struct Margin {
  double width;
  int columns;
};
constexpr std::array margins{Margin{212, 1}, Margin{268, 1}, Margin{356, 2}};
// The plan gives up no more of its height, so that the two forces can stand side by side under it.
constexpr double most_given_to_forces = 0.2;

FrontPage front_page(Canvas& blank, const Heading& heading, const Battlefield& field, const SheetParts& parts,
                     Margin margin) {
  const Box paper = Box{{}, a4_landscape}.grown(-sheet_margin);
  const double divide = paper.high.x - margin.width;
  FrontPage page{.making = parts.making};
  const double top = set_heading(blank, heading, divide - gutter - paper.low.x, page.text) + 4;
  page.text.runs.push_back({"Laid out by Vedette from " + method_named(field.method).credit,
                            {.size = 6.5, .colour = palette::faint_ink},
                            {paper.low.x, paper.high.y + 3}});
  const double depth = paper.high.y - top - 2;
  const double natural = std::min(plan_height(field, (divide - paper.low.x + 6) / plan_scale) * plan_scale, depth);
  const auto columns_under = [&](double height) {
    return columns_in({{paper.low.x, top + height}, {divide - gutter, paper.high.y}}, count_of(parts.forces));
  };
  double height = natural;
  for (const Section& force : parts.forces)
    height = std::min(height, depth - height_of(blank, force, columns_under(0).front().width()));
  Report beside = parts.orders + Report{parts.terrain};
  if (height >= natural * (1 - most_given_to_forces)) {
    for (int i = 0; i < count_of(parts.forces); ++i)
      pour(blank, {parts.forces[i]}, {columns_under(height).at(i)}, page.text);
  } else {
    height = natural;
    beside = beside + parts.forces;
  }
  page.plan = {{paper.low.x - 10, top}, {divide - 4, top + height}};

  const auto columns = columns_in({{divide, paper.low.y - 4}, paper.high}, margin.columns);
  if (PageText with_all = page.text; pour(blank, beside + parts.making, columns, with_all).empty())
    return {with_all, page.plan};
  page.crowded_out = pour(blank, beside, columns, page.text);
  return page;
}

// The largest plan that leaves room for all that is needed to play.
FrontPage best_front_page(Canvas& blank, const Heading& heading, const Battlefield& field, const SheetParts& parts) {
  // A squarish table loses nothing to the widest margin.
  if (field.table.width < 1.1 * field.table.depth) return front_page(blank, heading, field, parts, margins.back());
  for (const Margin margin : margins) {
    FrontPage page = front_page(blank, heading, field, parts, margin);
    if (page.crowded_out.empty()) return page;
  }
  return front_page(blank, heading, field, parts, margins.front());
}

}  // namespace

std::pair<Report, Report> sheet_reports(const Battle& battle, const BattleRules& rules) {
  const SheetParts parts = parts_of(battle, rules);
  return {parts.orders, Report{parts.terrain} + parts.forces + parts.making};
}

Sheet battle_sheet(const View& view, const Battle& battle) {
  const Battlefield field = field_of(battle, view.rules->battle);
  const Heading heading = battle_heading(view, battle);
  const SheetParts parts = parts_of(battle, view.rules->battle);
  Sheet sheet{heading.title};
  with_blank_canvas([&](Canvas& blank) {
    const FrontPage page = best_front_page(blank, heading, field, parts);
    sheet.pages.push_back({a4_landscape, a4_landscape.y, [=](Canvas& canvas) {
                             draw_text(canvas, page.text);
                             const Box frame{page.plan.low * (1 / plan_scale), page.plan.high * (1 / plan_scale)};
                             canvas.shifted({}, plan_scale, [&] { draw_plan(canvas, field, plan_lens(field, frame)); });
                           }});
    add_pages(blank, page.crowded_out + page.making, sheet);
  });
  return sheet;
}

}  // namespace vedette
