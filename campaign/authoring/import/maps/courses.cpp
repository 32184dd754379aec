#include "campaign/authoring/import/maps/courses.hpp"

#include "base/geometry/lines.hpp"
#include "campaign/model/rings.hpp"

namespace vedette::importing {
namespace {

// Adds to the end of `line` for as long as a piece meets it. Gives how much more was drawn with it than against it.
double lengthen(Points& line, std::vector<Points>& pieces, double tolerance) {
  double agreement = 0;
  while (true) {
    const auto meets = [&](Point end) { return distance(end, line.back()) <= tolerance; };
    const auto next =
        std::ranges::find_if(pieces, [&](const Points& piece) { return meets(piece.front()) || meets(piece.back()); });
    if (next == pieces.end()) return agreement;
    const bool backwards = distance(next->back(), line.back()) < distance(next->front(), line.back());
    if (backwards) std::ranges::reverse(*next);
    agreement += line_length(*next) * (backwards ? -1 : 1);
    line.insert(line.end(), next->begin(), next->end());
    pieces.erase(next);
  }
}

// A river is often left undrawn through a lake, so a piece that starts soon after another ends is its continuation.
void bridge_gaps(std::vector<Points>& lines) {
  constexpr double widest_gap = 0.15;  // of the longer piece
  for (std::size_t upper = 0; upper < lines.size(); ++upper) {
    while (!lines[upper].empty()) {
      const auto gap = [&](const Points& line) {
        return line.empty() || &line == &lines[upper] ? HUGE_VAL : distance(lines[upper].back(), line.front());
      };
      Points& lower = *std::ranges::min_element(lines, {}, gap);
      const auto [shorter, longer] = std::minmax({line_length(lines[upper]), line_length(lower)});
      if (gap(lower) > std::min(widest_gap * longer, shorter)) break;
      lines[upper].insert(lines[upper].end(), lower.begin(), lower.end());
      lower.clear();
    }
  }
  std::erase(lines, Points{});
}

// What one end of a river meets.
struct RiverEnd {
  bool water = false;          // the middle of another river
  bool mouth = false;          // of another
  bool longer_source = false;  // the start of a longer river
  bool is_free() const { return !water && !mouth && !longer_source; }
};

RiverEnd end_at(Point at, const Course& own, const IncomingMap& incoming, const std::vector<Box>& boxes,
                double tolerance) {
  RiverEnd end;
  for (std::size_t i = 0; i < incoming.courses.size(); ++i) {
    const Course& other = incoming.courses[i];
    if (&other == &own || other.kind != Kind::river || !boxes[i].holds(at)) continue;
    if (distance(other.line.back(), at) <= tolerance) {
      end.mouth = true;
    } else if (distance(other.line.front(), at) <= tolerance) {
      end.longer_source = end.longer_source || line_length(other.line) > line_length(own.line);
    } else if (nearest_station(other.line, at).offset <= tolerance) {
      end.water = true;
    }
  }
  return end;
}

class RouteTracer {
 public:
  explicit RouteTracer(const IncomingMap& incoming)
      : incoming_(incoming),
        finder_(incoming.regions),
        breadth_(usual_breadth(incoming.regions)),
        next_to_(incoming.regions.size()) {
    for (const auto& [a, b] : incoming.borders) {
      next_to_[a].push_back(b);
      next_to_[b].push_back(a);
    }
  }

  // More than one, if it leaves the map and comes back.
  std::vector<Route> trace(const Course& course) const {
    constexpr double most_steps = 20'000;
    const double step = std::max(breadth_ / 100, line_length(course.line) / most_steps);
    std::vector<Route> routes;
    Points line;
    Points outside;
    std::vector<int> through;
    const auto finish = [&] {
      if (through.size() > 1 || line_length(line) > breadth_ / 5) routes.push_back(route(course, line, through));
      line.clear();
      through.clear();
    };
    for (const Point at : resampled(course.line, step)) {
      const int region = finder_.holding(at, through.empty() ? -1 : through.back());
      if (region < 0) {
        outside.push_back(at);
        continue;
      }
      // A river that is the frontier strays off the map a little, and a lake may be a hole in it.
      if (!through.empty() && (count_of(outside) * step > breadth_ / 2 || !enter(through, region, at))) finish();
      if (through.empty()) {
        through.push_back(region);
      } else {
        line.insert(line.end(), outside.begin(), outside.end());
      }
      outside.clear();
      line.push_back(at);
    }
    if (!line.empty() && !outside.empty()) line.push_back(outside.front());
    finish();
    return routes;
  }

 private:
  bool adjoin(int a, int b) const { return has(next_to_[a], b); }

  // A line that goes through a corner is taken round it, by a region that borders both.
  bool enter(std::vector<int>& through, int region, Point at) const {
    const int last = through.back();
    if (last == region) return true;
    if (!adjoin(last, region)) {
      const auto ways = filtered(next_to_[last], [&](int way) {
        return adjoin(way, region) && finder_.extent_of(way).grown(breadth_ / 20).holds(at);
      });
      if (ways.empty()) return false;
      through.push_back(std::ranges::min(ways, {}, [&](int way) { return distance(incoming_.regions[way].at, at); }));
    }
    through.push_back(region);
    return true;
  }

  // A river that is a border weaves between its banks. It comes back to a region only to end there, or to get on.
  std::vector<int> without_weaving(const std::vector<int>& through) const {
    std::vector<int> kept;
    for (std::size_t i = 0; i < through.size(); ++i) {
      if (!kept.empty() && kept.back() == through[i]) continue;
      const bool is_needless = has(kept, through[i]) && i + 1 < through.size() &&
                               (kept.back() == through[i + 1] || adjoin(kept.back(), through[i + 1]));
      if (!is_needless) kept.push_back(through[i]);
    }
    return kept;
  }

  Route route(const Course& course, const Points& line, const std::vector<int>& through) const {
    Points drawn = without_repeated_points(rounded(thinned(line, breadth_ / 150)));
    if (drawn.size() < 2) drawn.push_back(rounded({drawn.front() + Point{0.01, 0}}).front());
    return {course.kind, course.name,
            mapped(without_weaving(through), [&](int region) { return incoming_.regions[region].id; }), drawn};
  }

  const IncomingMap& incoming_;
  RegionFinder finder_;
  double breadth_;
  std::vector<std::vector<int>> next_to_;
};

}  // namespace

Points thinned(const Points& line, double tolerance) {
  const auto lines = Shape::line(line).simplified(tolerance).all_lines();
  return lines.empty() ? line : lines.front();
}

std::vector<Course> joined_up(std::vector<Course> pieces, double tolerance, Notes& notes) {
  std::map<std::pair<Kind, std::string>, std::vector<Points>> by_name;
  for (Course& piece : pieces) by_name[{piece.kind, piece.name}].push_back(std::move(piece.line));
  std::vector<Course> courses;
  for (auto& [named, lines] : by_name) {
    std::ranges::stable_sort(lines, std::greater{}, line_length);
    std::vector<Points> whole;
    while (!lines.empty()) {
      Points line = std::move(lines.front());
      lines.erase(lines.begin());
      double agreement = line_length(line);
      agreement += lengthen(line, lines, tolerance);
      std::ranges::reverse(line);
      agreement -= lengthen(line, lines, tolerance);
      if (agreement >= 0) std::ranges::reverse(line);
      whole.push_back(std::move(line));
    }
    const auto& [kind, name] = named;
    const std::size_t before = whole.size();
    if (kind == Kind::river && !name.empty()) bridge_gaps(whole);
    if (whole.size() < before) notes.repaired("Gaps in rivers are joined up", name);
    for (Points& line : whole) courses.push_back({kind, name, std::move(line)});
  }
  // The longest get the first choice of room for their names.
  std::ranges::stable_sort(courses, std::greater{}, [](const Course& course) { return line_length(course.line); });
  return courses;
}

void turn_downstream(IncomingMap& incoming, const std::function<bool(const Course&)>& known, double tolerance,
                     Notes& notes) {
  const auto boxes =
      mapped(incoming.courses, [&](const Course& course) { return bounds(course.line).grown(tolerance); });
  const RegionFinder finder(incoming.regions);
  for (Course& river : incoming.courses) {
    if (river.kind != Kind::river || known(river)) continue;
    const RiverEnd first = end_at(river.line.front(), river, incoming, boxes, tolerance);
    const RiverEnd last = end_at(river.line.back(), river, incoming, boxes, tolerance);
    const bool starts_at_its_mouth =
        first.water ? !last.water && !last.longer_source : first.longer_source && !first.mouth && last.is_free();
    if (!starts_at_its_mouth) continue;
    std::ranges::reverse(river.line);
    if (std::ranges::any_of(river.line, [&](Point at) { return finder.holding(at) >= 0; }))
      notes.repaired("Rivers turned round, to flow into the river that they join",
                     river.name.empty() ? "one with no name" : river.name);
  }
}

std::vector<Route> routes_of(const IncomingMap& incoming, Notes& notes) {
  const RouteTracer tracer(incoming);
  std::vector<Route> routes;
  for (const Course& course : incoming.courses) {
    const auto traced = tracer.trace(course);
    // The longest piece of a name comes first, so its side channels go unremarked.
    if (traced.empty() && (course.name.empty() || find_by(routes, &Route::name, course.name) == nullptr)) {
      notes.skipped("Rivers and roads that are off the map, or too short to matter",
                    course.name.empty() ? fmt::format("a {} with no name", word(course.kind)) : course.name);
    }
    routes.insert(routes.end(), traced.begin(), traced.end());
  }
  for (const Road& road : incoming.roads)
    routes.push_back({Kind::road, {}, {incoming.regions[road.from].id, incoming.regions[road.to].id}, road.line});
  return routes;
}

}  // namespace vedette::importing
