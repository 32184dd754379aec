#include "ui/draw/charts/charts.hpp"

#include "base/text/prose.hpp"
#include "ui/draw/charts/plot.hpp"
#include "ui/draw/signs.hpp"

namespace vedette {
namespace {

using Statistic = std::optional<double> (*)(const Standing&);

Plot plot_of(const View& view, const std::vector<Standing>& standings, const std::string& title, Statistic measure) {
  Plot plot{title, view.settings.start, std::max(view.date, view.settings.date_of(5))};
  plot.calendar = view.settings.calendar;
  for (const SideView& side : filtered(view.sides, std::not_fn(&Side::wild))) {
    Series& series = plot.series.emplace_back(Series{side.name, Colour::of_side(side.colour)});
    for (const Standing& standing : standings) {
      if (const auto value = measure(standing); value && standing.side == side.id)
        series.points.emplace_back(standing.date, *value);
    }
    // A tour's enemy has no troops but those that come out for an incident.
    const bool is_a_pool = std::ranges::any_of(view.tours, [&](const Tour& tour) { return tour.pool.side == side.id; });
    if (is_a_pool && std::ranges::all_of(series.points, [](const auto& point) { return point.second == 0; }))
      plot.series.pop_back();
  }
  return plot;
}

// Won is solid, lost is a cross, and anything else hollow, so that it reads without colour.
void mark_action(Canvas& canvas, Point at, int outcome) {
  canvas.disc(at, 4.2, outcome > 0 ? palette::ink : palette::paper, {palette::paper, 0.9});
  if (outcome == 0) canvas.disc(at, 3, palette::paper, {palette::ink, 0.9});
  if (outcome < 0)
    canvas.lines({{at - Point{2.4, 2.4}, at + Point{2.4, 2.4}}, {at - Point{2.4, -2.4}, at + Point{2.4, -2.4}}},
                 {palette::illegal, 1.5});
}

void draw_tour_bar(Canvas& canvas, const View& view, const Tour& tour, const TimeAxis& calendar, double y) {
  const Colour colour = Colour::of_side(view.side(tour.side)->colour);
  const Box bar{{calendar.x_of(tour.start), y}, {calendar.x_of(tour.ended.value_or(tour.end())), y + 16}};
  canvas.shape(bar.corners(), colour.faded(0.15), {colour, 1});
  canvas.fill(Box{bar.low, {std::min(bar.high.x, calendar.x_of(view.date)), bar.high.y}}, colour.faded(0.7));
  for (const Incident& incident : tour.incidents) {
    const auto month = filtered(tour.incidents, [&](const Incident& each) { return each.month == incident.month; });
    const double place = static_cast<double>(std::ranges::find(month, incident) - month.begin());
    const double x =
        std::lerp(calendar.x_of(months_after(tour.start, incident.month - 1)),
                  calendar.x_of(months_after(tour.start, incident.month)), (place + 0.5) / count_of(month));
    mark_action(canvas, {x, bar.centre().y}, incident.outcome);
  }
  const std::string state = !tour.grade ? "relief due on " + view.day(tour.end())
                                        : (tour.state == TourState::lost ? "fort lost" : word(*tour.grade));
  const std::string text = fmt::format("{}. {}: {}", tour.id, tour.garrison_name, state);
  const Font font{.size = 10.5, .sans = true};
  const double left = std::max(calendar.left, std::min(bar.low.x, calendar.right - canvas.measure(text, font).x));
  canvas.write(text, font, {left, y - 16});
}

}  // namespace

void draw_charts(Canvas& canvas, const View& view, const std::vector<Standing>& standings, const Box& frame) {
  std::array plots{plot_of(view, standings, fmt::format("Strength: {}s fit to fight", view.counts_in()),
                           [](const Standing& each) -> std::optional<double> { return each.figures; }),
                   plot_of(view, standings, "Territory: regions held",
                           [](const Standing& each) -> std::optional<double> { return each.regions; }),
                   plot_of(view, standings, "Stability: the mean of those regions",
                           [](const Standing& each) { return each.regions > 0 ? each.stability : std::nullopt; })};
  plots.back().most = most_stability;
  const double height = frame.height() / count_of(plots);
  for (double top = frame.low.y; const Plot& plot : plots) {
    draw_plot(canvas, plot, {{frame.low.x, top}, {frame.high.x, top + height - 6}});
    top += height;
  }
}

void draw_tour_chart(Canvas& canvas, const View& view, const Tour& tour, const Box& frame) {
  Series series{"", Colour::of_side(view.side(tour.side)->colour)};
  for (int month = 0; const double mean : tour.stability)
    series.points.emplace_back(months_after(tour.start, month++), mean);
  draw_plot(canvas, {"Stability of the district", tour.start, tour.end(), {series}, most_stability}, frame);
}

double draw_timeline(Canvas& canvas, const View& view, Point top_left, double width) {
  constexpr double row = 44;
  constexpr double names = 130;
  if (view.tours.empty())
    return canvas
        .write("No garrison is known to have been posted.", {.size = 12, .colour = palette::faint_ink, .italic = true},
               top_left)
        .y;
  const Date last = std::max(view.date, std::ranges::max(mapped(view.tours, &Tour::end)));
  const TimeAxis calendar{view.tours.front().start, last, top_left.x + names, top_left.x + width - 30,
                          view.settings.calendar};
  const double bottom = top_left.y + (row * count_of(view.tours)) + 6;
  calendar.draw(canvas, top_left.y + 16, bottom);
  canvas.line({{calendar.x_of(view.date), top_left.y + 18}, {calendar.x_of(view.date), bottom}},
              {palette::faint_ink.faded(0.6), 1, {3, 2}});
  auto tours = mapped(view.tours, [](const Tour& tour) { return &tour; });
  std::ranges::stable_sort(tours, {}, [&](const Tour* tour) { return view.name_of(tour->fort); });
  for (double y = top_left.y + 22; const Tour* tour : tours) {
    canvas.write(view.name_of(tour->fort), {.size = 12, .bold = true}, {top_left.x, y - 1}, names - 8);
    draw_tour_bar(canvas, view, *tour, calendar, y);
    y += row;
  }
  Point at{calendar.left + 5, bottom + 34};
  for (const auto& [outcome, text] :
       {std::pair{1, "Action won"}, {-1, "Action lost"}, {0, "Drawn, or still to be fought"}}) {
    mark_action(canvas, at, outcome);
    at.x += canvas.write(text, {.size = 10.5, .sans = true}, at + Point{9, -7.5}).x + 30;
  }
  return at.y + 12 - top_left.y;
}

}  // namespace vedette
