#include "ui/papers/chart_sheets.hpp"

#include "ui/draw/charts/charts.hpp"
#include "ui/papers/sheets.hpp"
#include "ui/reports/campaign_report.hpp"
#include "ui/reports/tour_report.hpp"

namespace vedette {
namespace {

Sheet one_page(const Heading& heading, const std::function<void(Canvas&, const Box&)>& draw) {
  Typesetter pages(sheet_style());
  const Box frame = pages.put(heading, sheet_style().inside_margins());
  pages.put(frame, [=](Canvas& canvas, Point /*at*/) { draw(canvas, frame); });
  return pages.finish(heading.title);
}

}  // namespace

Sheet chart_sheet(const View& view, std::vector<Standing> standings) {
  return one_page(campaign_heading(view), [&view, standings = std::move(standings)](Canvas& canvas, const Box& frame) {
    draw_charts(canvas, view, standings, frame);
  });
}

Sheet timeline_sheet(const View& view) {
  Heading heading = campaign_heading(view);
  heading.title += ": ledger of postings";
  return one_page(heading, [&view](Canvas& canvas, const Box& frame) {
    const double scale = std::min(1.0, frame.height() / draw_timeline(*blank_canvas(), view, {}, frame.width()));
    canvas.shifted(frame.low, scale, [&] { draw_timeline(canvas, view, {}, frame.width() / scale); });
  });
}

Sheet tour_sheet(const View& view, const Tour& tour) {
  constexpr double chart_scale = 0.8;
  const Heading heading = tour_heading(view, tour);
  Typesetter pages(sheet_style());
  auto columns = sheet_style().columns_in(pages.put(heading, sheet_style().inside_margins()), 2);
  const Point chart{columns.front().width(), 175};
  pages.put(Box{columns.front().low, columns.front().low + chart}, [&view, &tour, chart](Canvas& canvas, Point at) {
    canvas.shifted(at, chart_scale, [&] { draw_tour_chart(canvas, view, tour, {{}, chart * (1 / chart_scale)}); });
  });
  columns.front().low.y += chart.y;
  // How it was judged goes on the left, and what happened on the right.
  const Report report = tour_report(view, tour);
  const auto middle = report.begin() + 2;
  Remainder rest = pages.put({Report(report.begin(), middle)}, {columns.front()});
  rest.sections.insert(rest.sections.end(), middle, report.end());
  rest = pages.put(rest, {columns.back()});
  return finish_sheet(std::move(pages), heading.title, std::move(rest));
}

}  // namespace vedette
