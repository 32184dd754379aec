#include "battle/methods/hott/rivers.hpp"

#include "base/geometry/lines.hpp"
#include "base/geometry/network.hpp"
#include "base/text/prose.hpp"
#include "battle/ground/courses.hpp"

namespace vedette::hott {
namespace {

std::vector<const Feature*> waters_before(const Board& board, const Feature& river) {
  return board.field.all([&](const Feature& other) {
    return other.kind == Kind::waterway || (other.is_watercourse() && (river.id == 0 || other.id < river.id));
  });
}

// Hills, and the houses at a junction.
std::vector<const Feature*> high_and_dry(const Board& board) {
  return board.field.all(
      [](const Feature& each) { return (each.kind == Kind::hill && each.is_piece()) || each.is(Tag::junction); });
}

Points rim_of(const Feature& feature) { return feature.is_line() ? feature.points : closed(feature.points); }

// Where the centre line may go, given the edges that the river may come near.
Box river_room(const Board& board, double width, Edge from, std::optional<Edge> to) {
  const auto margin = [&](Edge edge) {
    return edge == from || edge == to ? 0 : board.inches(board.rules.rivers.from_other_edges) + (width / 2);
  };
  const Table& table = board.field.table;
  return {{margin(Edge::left), margin(Edge::bottom)},
          {table.width - margin(Edge::right), table.depth - margin(Edge::top)}};
}

// An end on one edge keeps its distance from all the rest, even from the edge at the river's other end.
bool is_clear_of_corners(const Board& board, double width, Edge edge, Point end) {
  return river_room(board, width, edge, std::nullopt).grown(0.006).holds(end);
}

// Where the centre line has both its banks on the board.
Box between_banks(const Table& table, double width) { return table.box().grown(-width / 2); }

// How far from an end a bank may still be off the board, which lets a river meet its edge at a slant.
double slant_of(double width) { return 2 * width; }

bool overhangs(const Table& table, const Feature& river) {
  const Box room = between_banks(table, river.width).grown(0.02);
  return std::ranges::any_of(resampled(river.points, river.width / 4), [&](Point at) {
    return !room.holds(at) &&
           std::min(distance(at, river.points.front()), distance(at, river.points.back())) > slant_of(river.width);
  });
}

Fault meeting_fault(const Feature& river, const Feature& water, bool joins) {
  const double whole = line_length(river.points);
  const auto crosses = [&](const Station& meeting) {
    return !joins || meeting.along < whole - (water.width / 2) - 0.1;
  };
  if (std::ranges::any_of(crossings(river.points, rim_of(water)), crosses))
    return fmt::format("a river may join {}, but not cross it", water.label());
  // Only its mouth shares the other's bed.
  const double mouth = joins ? 1.5 * (river.width + water.width) : 0;
  const Box near = bounds(water.points).grown(river.width + water.width);
  for (const Point at : resampled(river.points, river.width / 2)) {
    if (near.holds(at) && distance(at, river.points.back()) >= mouth && water.gap_to(at) < river.width / 2)
      return fmt::format("a river may join {}, but not run along in it", water.label());
  }
  return std::nullopt;
}

int quarters_reached(const Board& board, const Points& course) {
  const Points steps = resampled(course, 0.1);
  return static_cast<int>(std::ranges::count_if(all_quarters, [&](int quarter) {
    const Box part = board.quarter(quarter).grown(-0.02);
    return std::ranges::any_of(steps, [&](Point at) { return part.holds(at); });
  }));
}

// Rivers seek the sea or each other, and otherwise most run right across.
Points random_river(const Board& board, const Feature& river, int quarter, Chance& chance) {
  const Battlefield& field = board.field;
  const Edge from = chance.one_of(board.edges_of(quarter));
  Edge to = chance.happens(0.75) ? opposite(from) : chance.one_of(std::vector(all_edges.begin(), all_edges.end()));
  if (board.waterway_edge() && chance.happens(0.85)) to = *board.waterway_edge();
  const Box room = river_room(board, river.width, from, to).grown(-board.inches(30));
  const Point start = board.any_place_on(from, board.quarter(quarter), room, chance);
  Point end = board.any_place_on(to, field.table.box(), room, chance);
  Point before_end = end + inward(to) * board.inches(300);
  if (const auto rivers = field.all(Kind::river); !rivers.empty() && chance.happens(0.8)) {
    const Points& main = chance.one_of(rivers)->points;
    const Station mouth = station_at(main, line_length(main) * chance.between(0.2, 0.8));
    const Point over =
        left_of(mouth.forward) * std::copysign(board.inches(200), cross(mouth.forward, mouth.at - start));
    end = mouth.at + over;
    before_end = mouth.at - over;
  }
  const Point middle = between(between(start, end), chance.within(room), 0.3);
  // Bends are drawn for a table twice the size, so that a small board has as many as a large one.
  const double zoom = 1 / board.inches(50);
  const Points guide = scaled({start, start + inward(from) * board.inches(250), middle, before_end, end}, {}, zoom);
  const Points course = meander(guide, chance.between(2.5, 5), {room.low * zoom, room.high * zoom}, chance);
  return ended_at_water(field, rounded(scaled(course, {}, 1 / zoom)));
}

// The shortest ways round the hills, from each place where the river could start to each where it could end.
class RiverSearch {
 public:
  RiverSearch(const Board& board, Feature river, int quarter, double longest)
      : board_(board), river_(std::move(river)), quarter_(quarter), longest_(longest) {
    const Table& table = board.field.table;
    // A large table is searched more coarsely, as its pieces leave far more room.
    step_ = std::max(board.inches(50), std::max(table.width, table.depth) / 72);
    for (const Feature* piece : high_and_dry(board)) add_obstacle(*piece);
    for (const Feature* water : waters_before(board, river_)) add_obstacle(*water);
    for (const Point column : resampled({{0, 0}, {table.width, 0}}, 4 * step_)) {
      for (const Point row : resampled({{0, 0}, {0, table.depth}}, 4 * step_)) bends_.push_back(column + row);
    }
    bends_ = filtered(rounded(bends_),
                      [&](Point at) { return between_banks(table, river_.width).holds(at) && is_open(at, at); });
    // The node after the last bend is the river's start.
    for (int a = 0; a < count_of(bends_); ++a) {
      for (int b = a + 1; b <= count_of(bends_); ++b) reaches_.emplace_back(a, b);
    }
    open_between_.resize(reaches_.size());
  }

  Points any_course() {
    const Network network(count_of(bends_) + 1, reaches_);
    for (const Edge from : board_.edges_of(quarter_)) {
      for (const Edge to : all_edges) {
        // Its own edge stands for ending in another river, which frees no other edge.
        const Box room = river_room(board_, river_.width, from, to);
        const Points ends = filtered(ends_for(from, to), [&](Point at) {
          return room.holds(at) && (to == from || is_clear_of_corners(board_, river_.width, to, at));
        });
        open_to_end_.assign(bends_.size() * ends.size(), Sight::unknown);
        for (const Point start : board_.places_on(from, quarter_, step_)) {
          if (ends.empty() || !is_clear_of_corners(board_, river_.width, from, start) || !is_open(start, start))
            continue;
          if (Points course = course_from(network, start, ends, room); !course.empty()) return course;
        }
      }
    }
    return {};
  }

 private:
  enum class Sight { unknown, open, shut };
  struct Obstacle {
    const Feature* feature;
    Points rim;
    double gap;  // between its rim and the river's centre line
    Box near;
  };

  void add_obstacle(const Feature& feature) {
    const double gap = ((river_.width + feature.width) / 2) + 0.01;
    obstacles_.push_back({&feature, rim_of(feature), gap, bounds(feature.points).grown(gap)});
    if (feature.kind != Kind::hill) return;
    const Shape berth = feature.shape().hull().grown(gap + board_.inches(12)).simplified(board_.inches(8));
    const Points corners = berth.all_rings().at(0);
    bends_.insert(bends_.end(), corners.begin(), corners.end());
  }

  // The last reach may run up to water, which the full check then judges.
  bool is_open(Point a, Point b, bool last = false) const {
    const Points reach{a, b};
    const Box box = bounds(reach);
    return std::ranges::none_of(obstacles_, [&](const Obstacle& other) {
      if (!other.near.meets(box)) return false;
      const auto met = crossings(reach, other.rim);
      if (last && other.feature->kind != Kind::hill) return !met.empty() && distance(met.front().at, b) > 0.1;
      if (!met.empty() || std::min(other.feature->gap_to(a), other.feature->gap_to(b)) <= river_.width / 2) return true;
      return a != b &&
             std::ranges::any_of(other.rim, [&](Point at) { return nearest_station(reach, at).offset < other.gap; });
    });
  }

  bool is_open(Sight& known, Point a, Point b, bool last) const {
    if (known == Sight::unknown) known = is_open(a, b, last) ? Sight::open : Sight::shut;
    return known == Sight::open;
  }

  Points ends_for(Edge from, Edge to) const {
    if (to != from) return rounded(resampled(board_.baseline(to), step_));
    Points ends;
    for (const Feature* water : board_.field.all(&Feature::is_watercourse))
      std::ranges::copy(rounded(resampled(water->points, step_)), std::back_inserter(ends));
    return ends;
  }

  bool leaves_the_edge(Point start, Point bend) const {
    const double share = std::min(1.0, slant_of(river_.width) / distance(start, bend));
    return between_banks(board_.field.table, river_.width).holds(between(start, bend, share));
  }

  bool is_short_enough(double length, Point start, Point end) const {
    return length <= std::min(longest_, board_.rules.rivers.longest * distance(start, end));
  }

  bool is_legal(const Points& course) {
    river_.points = course;
    return !river_fault(board_, river_);
  }

  // The course with its corners cut as far as the rules allow.
  Points rounded_off(const Points& course) {
    for (const double stretch : {8 * step_, 4 * step_, 2 * step_}) {
      Points smooth = rounded(resampled(smoothed_line(resampled(course, stretch), 2), 1.5 * step_));
      if (is_legal(smooth)) return smooth;
    }
    return course;
  }

  Points course_from(const Network& network, Point start, const Points& ends, const Box& room) {
    for (const Point end : ends) {
      const bool leaves = board_.rules.rivers.quarters == 1 || board_.quarter_at(end) != quarter_;
      if (leaves && distance(start, end) <= longest_ && is_open(start, end, true) && is_legal({start, end}))
        return {start, end};
    }
    const int source = count_of(bends_);
    const auto place_of = [&](int node) { return node == source ? start : bends_[node]; };
    const auto cost = [&](int reach, int to) {
      const auto [a, b] = reaches_[reach];
      return room.holds(place_of(to)) ? 1 + static_cast<std::int64_t>(1e6 * distance(place_of(a), place_of(b)))
                                      : Network::barred;
    };
    const auto can_flow = [&](int reach) {
      const auto [a, b] = reaches_[reach];
      return b == source ? leaves_the_edge(start, bends_[a]) && is_open(start, bends_[a])
                         : is_open(open_between_[reach], bends_[a], bends_[b], false);
    };
    Points whole;
    const auto leads_to_an_end = [&](const std::vector<int>& way) {
      if (way.back() != source) whole = finished(mapped(way, place_of), way.back(), ends);
      return !whole.empty();
    };
    return network.first_way(source, leads_to_an_end, cost, can_flow).empty() ? Points{} : rounded_off(whole);
  }

  Points finished(const Points& course, std::size_t bend, const Points& ends) {
    const double length = line_length(course);
    const auto is_away = [&](Point at) { return !board_.quarter(quarter_).grown(0.02).holds(at); };
    const bool has_left = board_.rules.rivers.quarters == 1 || std::ranges::any_of(course, is_away);
    for (std::size_t i = 0; i < ends.size(); ++i) {
      if ((!has_left && !is_away(ends[i])) ||
          !is_short_enough(length + distance(course.back(), ends[i]), course.front(), ends[i]) ||
          !is_open(open_to_end_[(bend * ends.size()) + i], course.back(), ends[i], true))
        continue;
      Points whole = course;
      whole.push_back(ends[i]);
      if (is_legal(whole)) return whole;
      // What is left to fail is the last reach, and it will from any other start.
      open_to_end_[(bend * ends.size()) + i] = Sight::shut;
    }
    return {};
  }

  const Board& board_;
  Feature river_;
  int quarter_;
  double longest_;
  double step_ = 0;
  std::vector<Obstacle> obstacles_;
  Points bends_;
  std::vector<std::pair<int, int>> reaches_;  // between any two bends
  std::vector<Sight> open_between_;
  std::vector<Sight> open_to_end_;
};

}  // namespace

Fault river_fault(const Board& board, const Feature& river) {
  const Rules::Rivers& rule = board.rules.rivers;
  const Table& table = board.field.table;
  const Points& course = river.points;
  if (Fault fault = broken_line(table, course)) return fault;
  const auto waters = waters_before(board, river);
  const auto water_at = [&](Point at) -> const Feature* {
    const auto found = std::ranges::find_if(waters, [&](const Feature* water) { return water->gap_to(at) <= 0.05; });
    return found == waters.end() ? nullptr : *found;
  };
  const auto from = table.edge_at(course.front());
  const auto wets_its_source = [&](const Feature* water) { return water->gap_to(course.front()) <= river.width / 2; };
  if (!from || std::ranges::any_of(waters, wets_its_source)) return "a river starts at a board edge, on dry land";
  const Feature* joined = water_at(course.back());
  const auto to = joined != nullptr && !joined->is_line() ? board.waterway_edge() : table.edge_at(course.back());
  if (joined == nullptr && (!to || to == from)) return "a river ends at a different edge, a river or the waterway";
  if (!river_room(board, river.width, *from, to).grown(0.006).holds(bounds(course)))
    return fmt::format("a river stays {}p from every edge but those that it runs between", rule.from_other_edges);
  if (!is_clear_of_corners(board, river.width, *from, course.front()) ||
      (to && to != from && !is_clear_of_corners(board, river.width, *to, course.back())))
    return fmt::format("a river starts and ends at least {}p from a corner", rule.from_other_edges);
  if (overhangs(table, river)) return "between its ends, both banks of a river stay on the board";
  if (line_length(course) > rule.longest * distance(course.front(), course.back()))
    return fmt::format("a river is at most {} times as long as the straight way between its ends",
                       figure(rule.longest));
  if (quarters_reached(board, course) < rule.quarters)
    return fmt::format("a river flows through at least {} quarters", rule.quarters);
  for (const Feature* water : waters) {
    if (Fault fault = meeting_fault(river, *water, water->gap_to(course.back()) <= 0.05)) return fault;
  }
  for (const Feature* piece : high_and_dry(board)) {
    if (river.gap_to(piece->points, 0) <= 0) return fmt::format("a river may not run through {}", piece->label());
  }
  return std::nullopt;
}

Points find_river(const Board& board, const Feature& river, int quarter, double longest, Chance chance, Wanted wanted) {
  constexpr int attempts = 60;
  Feature tried = river;
  Points best;
  std::size_t fewest = 0;
  const int enough = wanted == Wanted::best ? 6 : 1;  // to choose among
  for (int i = 0, weighed = 0; i < attempts && weighed < enough && (best.empty() || fewest > 0); ++i) {
    tried.points = random_river(board, river, quarter, chance);
    if (line_length(tried.points) > longest || !board.quarter(quarter).holds(tried.points.front()) ||
        river_fault(board, tried))
      continue;
    ++weighed;
    const auto flooded = board.field.all([&](const Feature& piece) {
      const bool wet = piece.kind == Kind::waterway || piece.kind == Kind::swamp;
      return (piece.is_piece() || piece.is_crossing()) && !wet && tried.gap_to(piece.points, 0) <= 0;
    });
    if (!best.empty() && flooded.size() >= fewest) continue;
    best = tried.points;
    fewest = flooded.size();
  }
  return best.empty() ? RiverSearch(board, river, quarter, longest).any_course() : best;
}

}  // namespace vedette::hott
