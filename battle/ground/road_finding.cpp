#include "battle/ground/road_finding.hpp"

#include "base/geometry/lines.hpp"
#include "base/geometry/nearness.hpp"
#include "base/geometry/network.hpp"
#include "base/per_thread.hpp"
#include "battle/ground/courses.hpp"

namespace vedette {
namespace {

// The points that a road may go by, each joined to the eight round it.
struct RoadGrid {
  int columns = 0;
  int rows = 0;
  std::vector<double> lengths;  // of each link
  std::optional<Network> network;
};

// The last one is kept, as every road on a table wants the same.
const RoadGrid& road_grid(int columns, int rows) {
  static const PerThread<RoadGrid> grids;
  RoadGrid& kept = grids.own();
  if (kept.columns == columns && kept.rows == rows) return kept;
  RoadGrid grid{columns, rows};
  std::vector<std::pair<int, int>> links;
  for (int node = 0; node < columns * rows; ++node) {
    for (const auto& [across, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
      const int column = (node % columns) + across;
      if (column < 0 || column >= columns || (node / columns) + up >= rows) continue;
      links.emplace_back(node, node + across + (up * columns));
      grid.lengths.push_back(across != 0 && up != 0 ? std::numbers::sqrt2 : 1);
    }
  }
  grid.network.emplace(columns * rows, links);
  return kept = std::move(grid);
}

// What it costs to take a road over each part of the table.
class Going {
 public:
  Going(const Battlefield& field, Chance& chance)
      : table_(field.table),
        columns_(static_cast<int>(table_.width / point_spacing) + 1),
        rows_(static_cast<int>(table_.depth / point_spacing) + 1),
        cost_(static_cast<std::size_t>(columns_ * rows_)) {
    // Slow swells in the cost make a road wander even over bare ground.
    const Point phase = chance.within({{0, 0}, {2 * pi, 2 * pi}});
    std::vector<double> waves(columns_);
    for (int column = 0; column < columns_; ++column) waves[column] = std::sin((point(column).x / 5.5) + phase.x);
    double row_wave = 0;
    for (int node = 0; node < count_of(cost_); ++node) {
      const Point at = point(node);
      if (node % columns_ == 0) row_wave = std::sin((at.y / 6.5) + phase.y);
      const double swell = waves[node % columns_] * row_wave;
      // Pieces keep off the rim, which would otherwise be the clearest way round them.
      const double from_rim = std::min({at.x, at.y, table_.width - at.x, table_.depth - at.y});
      cost_[node] = 14 + (7 * swell) + (from_rim < 1 ? 600 : 0) + (from_rim < 3.5 ? 40 : 0);
    }
    for (const Feature& feature : field.features) {
      if (feature.is_line() && feature.parent == 0) add_line(feature);
      if (feature.is_piece() && (!feature.is_settlement() || feature.is(Tag::kept))) add_piece(feature);
      if (feature.is_crossing()) add_crossing(feature);
    }
  }

  Points way(Point from, Point to) const {
    const RoadGrid& grid = road_grid(columns_, rows_);
    const int goal = node_at(to);
    const auto nodes = grid.network->cheapest_way(
        node_at(from), [goal](int node) { return node == goal; },
        [&](int link, int node) { return std::lround(10 * grid.lengths[link] * cost_[node]); });
    Points line{from};
    for (std::size_t i = 1; i + 1 < nodes.size(); ++i) line.push_back(point(nodes[i]));
    line.push_back(to);
    return line;
  }

 private:
  Point point(int node) const {
    const int row = node / columns_;
    return {table_.width * (node % columns_) / (columns_ - 1), table_.depth * row / (rows_ - 1)};
  }

  int node_at(Point at) const {
    const Point inside = table_.box().nearest(at);
    return static_cast<int>((std::lround(inside.y / table_.depth * (rows_ - 1)) * columns_) +
                            std::lround(inside.x / table_.width * (columns_ - 1)));
  }

  template <class Visit>
  void each_node_in(const Box& box, const Visit& visit) const {
    const int low = node_at(box.low);
    const int high = node_at(box.high);
    for (int row = low / columns_; row <= high / columns_; ++row) {
      for (int column = low % columns_; column <= high % columns_; ++column) visit((row * columns_) + column);
    }
  }

  void add_line(const Feature& line) {
    const double reach = (line.width / 2) + 1.7;
    std::vector<bool> near(cost_.size());
    for (const Point at : resampled(line.points, 1)) {
      each_node_in(Box{at, at}.grown(reach), [&](int node) {
        if (near[node] || distance(point(node), at) >= reach) return;
        near[node] = true;
        cost_[node] += line.is_watercourse() ? 160 : 30;
      });
    }
  }

  // A new way makes its own crossing, well apart from those that are there.
  void add_crossing(const Feature& crossing) {
    each_node_in(bounds(crossing.points).grown(1.5), [&](int node) { cost_[node] += 200; });
  }

  void add_piece(const Feature& piece) {
    const double price = piece.kind == Kind::island  ? -5
                         : piece.kind == Kind::rough ? 250
                         : blocks_roads(piece)       ? 3000
                                                     : 400;
    each_node_in(bounds(piece.points).grown(2), [&](int node) {
      const double gap = piece.gap_to(point(node));
      // Brushing a piece is cheaper than crossing it, so that a road threads the middle of a narrow gap.
      if (gap < 2) cost_[node] += price * (gap == 0 ? 1 : 0.15 * (2 - gap) * (2 - gap));
    });
  }

  static bool blocks_roads(const Feature& piece) {
    return piece.is(Tag::heavy) || (piece.kind != Kind::hill && piece.kind != Kind::wood);
  }

  Table table_;
  int columns_;
  int rows_;
  std::vector<double> cost_;
};

// Takes the steps out of a line that follows a grid.
Points eased(Points line, int times) {
  for (int pass = 0; pass < times; ++pass) {
    const Points before = line;
    for (std::size_t i = 1; i + 1 < line.size(); ++i)
      line[i] = between(before[i], between(before[i - 1], before[i + 1]));
  }
  return line;
}

// Gives a line slow bends, and leaves its ends alone.
Points wandering(const Points& line, double swing, Chance chance) {
  const double span = line_length(line);
  const double wavelength = chance.between(22, 34);
  const double phase = chance.between(0, 2 * pi);
  Points bent_line = line;
  double passed = 0;
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    passed += distance(line[i - 1], line[i]);
    const double taper = std::sin(std::min(1.0, std::min(passed, span - passed) / 8) * pi / 2);
    const double aside = swing * taper * std::sin((2 * pi * passed / wavelength) + phase);
    bent_line[i] += left_of(unit(line[i + 1] - line[i - 1])) * aside;
  }
  return bent_line;
}

// Where the line dips into water without crossing it, moves it back on to the bank.
Points kept_dry(const Battlefield& field, Points line) {
  for (const Feature* water : field.all(&Feature::is_watercourse)) {
    const auto bridges = crossings(line, water->points);
    const double bank = (water->width / 2) + 0.5;
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
      const Station nearest = nearest_station(water->points, line[i]);
      const auto is_near = [&](const Station& bridge) { return distance(bridge.at, line[i]) < 2 * bank; };
      if (nearest.offset < bank && std::ranges::none_of(bridges, is_near))
        line[i] = field.table.box().nearest(nearest.at + unit(line[i] - nearest.at) * bank);
    }
  }
  return line;
}

}  // namespace

Points find_road(const Battlefield& field, const Feature& way, const Points& stops, Chance chance) {
  const Going going(field, chance);
  Points line{stops.front()};
  for (std::size_t i = 1; i < stops.size(); ++i) {
    const Points leg = going.way(stops[i - 1], stops[i]);
    line.insert(line.end(), leg.begin() + 1, leg.end());
  }
  const auto curve = [&](int times) { return resampled(smoothed_line(eased(line, times), 1), point_spacing); };
  const auto trouble_with = [&](const Points& course) {
    if (broken_line(field.table, course)) return 1000;
    const auto brushed = field.all([&](const Feature& piece) {
      const bool in_the_way = piece.is_piece() && !piece.is_settlement() && piece.kind != Kind::island;
      const Points stretch = in_the_way ? stretch_near(course, bounds(piece.points).grown(1)) : Points{};
      return !stretch.empty() && piece.shape().distance(Shape::line(stretch)) < 0.7;
    });
    return count_of(brushed) + (obstructed(field, {.kind = way.kind, .points = course, .width = way.width}) ? 100 : 0);
  };
  // The most natural curve among those that miss the most. Only a road wanders.
  const double swing = way.kind == Kind::road ? 1.1 : 0;
  Points best;
  int least = 0;
  for (const Points& trial : {wandering(curve(14), swing, chance), curve(14), curve(6), curve(2)}) {
    const Points course = rounded(kept_dry(field, trial));
    if (const int trouble = trouble_with(course); best.empty() || trouble < least) {
      best = course;
      least = trouble;
    }
    if (least == 0) break;
  }
  return best;
}

bool doubles_back(const Points& road) {
  const Points at = resampled(road, 1);
  for (std::size_t i = 6; i < at.size(); ++i) {
    if (dot(unit(at[i] - at[i - 1]), unit(at[i - 5] - at[i - 6])) < -0.2) return true;
  }
  return false;
}

Point clear_exit(const Battlefield& field, Point wanted) {
  const Edge edge = field.table.nearest_edge(wanted);
  const Point along = left_of(inward(edge));
  Point best = wanted;
  double best_score = -1e9;
  for (int step = -16; step <= 16; ++step) {
    Point at = field.table.on_nearest_edge(wanted) + along * (step * point_spacing);
    if (!field.table.box().grown(0.01).holds(at + along * 3) || !field.table.box().grown(0.01).holds(at - along * 3))
      continue;
    const auto is_a_sea_beside = [&](const Feature& sea) {
      return sea.kind == Kind::waterway && field.table.nearest_edge(sea.centre()) != edge && sea.gap_to(at) < 2.5;
    };
    if (field.has_any(is_a_sea_beside)) continue;
    for (const Feature* sea : field.all(Kind::waterway)) {
      for (int inch = 0; inch < 16 && sea->gap_to(at) < 0.7; ++inch) at += inward(edge) * 0.5;
    }
    const Point inland = at + inward(edge) * 2;
    double room = 5;
    for (const Feature& feature : field.features) {
      const bool wet = feature.kind == Kind::waterway;
      if ((feature.is_line() || feature.is_piece()) && bounds(feature.points).grown(6 + feature.width).holds(inland))
        room = std::min(room, feature.gap_to(inland) * (wet ? 2 : 1));
    }
    if (const double score = (8 * room) - std::abs(step); score > best_score) {
      best_score = score;
      best = at;
    }
  }
  return rounded({best}).front();
}

}  // namespace vedette
