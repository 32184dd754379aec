#include "battle/ground/courses.hpp"

#include "base/geometry/lines.hpp"
#include "base/geometry/nearness.hpp"

namespace vedette {
namespace {

bool keeps_off(const Feature& line, const Feature& piece) {
  if (!piece.is_piece() || piece.kind == Kind::waterway || piece.kind == Kind::island) return false;
  if (line.is_watercourse()) return piece.kind != Kind::swamp;
  // The houses of kept ground cannot make way for a new road.
  if (piece.is_settlement()) return line.kind == Kind::railroad || piece.is(Tag::kept);
  return piece.is(Tag::heavy) || (piece.kind != Kind::hill && piece.kind != Kind::wood && piece.kind != Kind::rough);
}

bool runs_along(const Feature& line, const Feature& other) {
  const double overlap = (line.width + other.width) / 2;
  Points meetings = mapped(crossings(line.points, other.points), &Station::at);
  const bool alike = line.is_watercourse() == other.is_watercourse();
  if (alike)
    meetings.insert(meetings.end(),
                    {line.points.front(), line.points.back(), other.points.front(), other.points.back()});
  const Box near = bounds(other.points).grown(overlap + 0.01);
  return std::ranges::any_of(resampled(line.points, 1), [&](Point at) {
    return near.holds(at) && distance_to_line(other.points, at) < overlap &&
           std::ranges::none_of(meetings, [&](Point meeting) { return distance(meeting, at) < (overlap * 1.5) + 0.5; });
  });
}

}  // namespace

Points meander(const Points& guide, double swing, const Box& within, Chance& chance) {
  Points bends = resampled(smoothed_line(guide, 1), chance.between(6.5, 10));
  const Points straight = bends;
  double side = chance.happens(0.5) ? 1 : -1;
  for (std::size_t i = 1; i + 1 < bends.size(); ++i) {
    const Point sideways = left_of(unit(straight[i + 1] - straight[i - 1]));
    bends[i] = within.nearest(bends[i] + sideways * (side * swing * chance.between(0.25, 1)));
    if (chance.happens(0.75)) side = -side;
  }
  return rounded(resampled(smoothed_line(bends, 3), point_spacing));
}

Points ended_at_water(const Battlefield& field, Points line) {
  for (const Feature& water : field.features) {
    if (!water.is_watercourse() && water.kind != Kind::waterway) continue;
    const auto met = crossings(line, water.is_line() ? water.points : closed(water.points));
    const auto first = std::ranges::find_if(met, [](const Station& station) { return station.along > 0.5; });
    if (first == met.end()) continue;
    Points cut{line.front()};
    double passed = 0;
    for (std::size_t i = 1; (passed += distance(line[i - 1], line[i])) < first->along - 0.2; ++i)
      cut.push_back(line[i]);
    cut.push_back(first->at);
    line = rounded(cut);
  }
  return line;
}

std::vector<const Feature*> obstacles_under(const Battlefield& field, const Feature& line) {
  const double clearance = line.is_watercourse() ? 0.3 : 0;
  return field.all([&](const Feature& other) {
    return keeps_off(line, other) && line.gap_to(other.points, clearance) <= clearance;
  });
}

Fault broken_line(const Table& table, const Points& line) {
  if (!table.box().grown(0.01).holds(bounds(line))) return "it must stay on the table";
  if (line_length(line) < 0.5) return "it is too short";
  if (!Shape::line(line).is_simple()) return "it may not cross itself";
  return std::nullopt;
}

Fault obstructed(const Battlefield& field, const Feature& line) {
  if (const auto obstacles = obstacles_under(field, line); !obstacles.empty())
    return fmt::format("it must go round {}", obstacles.front()->label());
  const bool new_water = line.is_watercourse() && line.id == 0;
  for (const Feature& other : field.features) {
    if (other.id == line.id) continue;
    if (new_water && other.is_crossing() && line.gap_to(other.points, 1) <= 1)
      return fmt::format("it must keep clear of {}", other.label());
    if (line.is_way() && other.kind == Kind::waterway && line.shape().meets(other.shape()))
      return "it must stay on dry land";
    if (other.is_line() && other.parent == 0 && runs_along(line, other)) {
      return fmt::format("it may cross {}, but not run along on top of it", other.label());
    }
  }
  return std::nullopt;
}

std::optional<Edge> exit_edge(const Battlefield& field, Point end) {
  for (const Feature* sea : field.all(Kind::waterway)) {
    if (!field.table.edge_at(end) && sea->gap_to(end) < 1.5) return field.table.nearest_edge(sea->centre());
  }
  return field.table.edge_at(end);
}

bool traverses(const Battlefield& field, const Points& line) {
  const auto first = exit_edge(field, line.front());
  const auto last = exit_edge(field, line.back());
  return first && last && first != last;
}

}  // namespace vedette
