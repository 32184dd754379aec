#include "ui/papers/tour_sheet.hpp"

#include "ui/draw/charts/charts.hpp"
#include "ui/draw/columns.hpp"
#include "ui/reports/tour_report.hpp"

namespace vedette {

Sheet tour_sheet(const View& view, const Tour& tour) {
  constexpr double chart_height = 170;
  constexpr double chart_scale = 0.8;
  const Heading heading = tour_heading(view, tour);
  Sheet sheet{heading.title};
  with_blank_canvas([&](Canvas& blank) {
    const Box paper = Box{{}, a4_landscape}.grown(-sheet_margin);
    PageText page;
    const double top = set_heading(blank, heading, paper.width(), page) + 8;
    auto columns = columns_in({{paper.low.x, top}, paper.high}, 2);
    const Box chart{columns.front().low, {columns.front().high.x, top + chart_height}};
    columns.front().low.y += chart_height;
    // How it was judged goes on the left, and what happened on the right.
    const Report report = tour_report(view, tour);
    const auto middle = report.begin() + 2;
    Report rest = pour(blank, {report.begin(), middle}, {columns.front()}, page);
    rest = pour(blank, rest + Report(middle, report.end()), {columns.back()}, page);
    sheet.pages.push_back({a4_landscape, page.bottom + sheet_margin, [&view, &tour, page, chart](Canvas& canvas) {
                             draw_text(canvas, page);
                             canvas.shifted(chart.low, chart_scale, [&] {
                               draw_tour_chart(canvas, view, tour, {{}, (chart.high - chart.low) * (1 / chart_scale)});
                             });
                           }});
    add_pages(blank, std::move(rest), sheet);
  });
  return sheet;
}

}  // namespace vedette
