#include "campaign/authoring/shapes/shaping.hpp"

#include <map>
#include <numeric>

#include "base/dice/chance.hpp"
#include "base/geometry/lines.hpp"
#include "base/geometry/shapes.hpp"
#include "campaign/model/rings.hpp"

namespace vedette {
namespace {

using Corner = std::pair<std::int64_t, std::int64_t>;

Corner corner_at(Point point) { return {std::llround(point.x * 1000), std::llround(point.y * 1000)}; }

// Midpoint displacement, from `a` up to but not including `b`.
void wrinkle(Point a, Point b, double swing, int depth, Chance& chance, Points& out) {
  if (depth == 0) {
    out.push_back(a);
    return;
  }
  const Point middle = between(a, b, chance.between(0.42, 0.58));
  const Point bend = middle + left_of(unit(b - a)) * chance.between(-swing, swing);
  wrinkle(a, bend, swing * 0.55, depth - 1, chance, out);
  wrinkle(bend, b, swing * 0.55, depth - 1, chance, out);
}

Points wrinkled(Point a, Point b, double swing, double finest) {
  const int depth = static_cast<int>(std::clamp(std::log2(distance(a, b) / finest) + 1, 0.0, 6.0));
  Chance chance = Chance(1).branch(corner_at(a).first).branch(corner_at(b).second);
  Points line;
  wrinkle(a, b, swing, depth, chance, line);
  line.push_back(b);
  return line;
}

// The country that the regions share out.
class Land {
 public:
  explicit Land(const Shape& shape) : shape_(shape), rings_(mapped(shape.all_rings(), closed)) {}

  // Far cheaper than cutting, and true of nearly every cell on a large map.
  bool surely_holds(const Points& points) const {
    const Box box = bounds(points);
    const auto comes_near = [&](const Points& ring) {
      return nearest_station(ring, box.centre()).offset <= distance(box.low, box.high) / 2;
    };
    return std::ranges::none_of(rings_, comes_near) && rings_enclose(rings_, box.centre());
  }

  std::vector<Points> part_of(const Points& cell) const {
    return surely_holds(cell) ? std::vector<Points>{cell} : Shape::outline(cell).repaired().within(shape_).all_rings();
  }

  double length_within(const Points& line) const {
    return surely_holds(line) ? line_length(line) : Shape::line(line).within(shape_).length();
  }

 private:
  Shape shape_;
  std::vector<Points> rings_;
};

Shape land_for(const std::vector<Region>& regions, const Points& outline, const std::vector<Sea>& seas,
               double spacing) {
  Points rim = smoothed_outline(outline, 2);
  constexpr int most_capes = 80;
  if (rim.empty()) {
    // Roughening cuts into the rim by a share of the distance between capes, which is long on a large map.
    const Shape hull = Shape::line(mapped(regions, &Region::at)).hull();
    rim = hull.grown(0.6 * std::max(spacing, hull.length() / most_capes)).all_rings().front();
  }
  rim = roughened(resampled(closed(rim), std::max(spacing * 0.5, line_length(rim) / most_capes)), 0.1,
                  std::max(spacing / 14, line_length(rim) / 600));
  rim.pop_back();
  std::vector<Shape> taken = waters_of(seas);
  for (const Region& region : regions) {
    if (!region.shape.empty()) taken.push_back(Shape::rings(region.shape));
  }
  return Shape::rings({rim}).without(Shape::all_of(taken));
}

void share_out(std::vector<Region>& regions, const std::vector<int>& points, const Shape& country, double spacing,
               RegionPairs& pairs) {
  const Points sites = mapped(points, [&](int region) { return regions[region].at; });
  Points reach = sites;
  for (const Points& ring : country.all_rings()) reach.insert(reach.end(), ring.begin(), ring.end());
  const auto cells = Shape::voronoi(sites, bounds(reach).grown(spacing));
  const Land land(country);
  const double finest = spacing / (points.size() > 1000 ? 3 : 14);

  // Each side is wrinkled once, for the two cells that share it.
  struct Side {
    Points line;
    int region;
  };
  std::map<std::pair<Corner, Corner>, Side> sides;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    Points ring;
    for (std::size_t corner = 0; corner < cells[i].size(); ++corner) {
      Point a = cells[i][corner];
      Point b = cells[i][(corner + 1) % cells[i].size()];
      if (corner_at(a) == corner_at(b)) continue;
      const bool reversed = corner_at(b) < corner_at(a);
      if (reversed) std::swap(a, b);
      const auto [side, fresh] = sides.try_emplace({corner_at(a), corner_at(b)}, Side{{}, points[i]});
      Points& line = side->second.line;
      if (fresh) {
        const double to_site = std::abs(cross(unit(b - a), sites[i] - a));
        line = wrinkled(a, b, std::min(0.16 * distance(a, b), 0.3 * to_site), finest);
      } else if (land.length_within(line) > 0.04 * distance(sites[i], regions[side->second.region].at)) {
        pairs.insert(std::minmax(points[i], side->second.region));
      }
      if (reversed) {
        ring.insert(ring.end(), line.rbegin(), line.rend() - 1);
      } else {
        ring.insert(ring.end(), line.begin(), line.end() - 1);
      }
    }
    if (ring.size() >= 3) regions[points[i]].shape = mapped(land.part_of(ring), rounded);
  }
}

}  // namespace

double typical_spacing(const std::vector<Region>& regions) {
  if (regions.size() < 2) return 40;
  const Box box = bounds(mapped(regions, &Region::at));
  const auto count = static_cast<double>(regions.size());
  return std::max({0.05, std::sqrt(box.width() * box.height() / count), distance(box.low, box.high) / (count - 1)});
}

Points roughened(const Points& line, double roughness, double finest) {
  Points rough{line.front()};
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Points part =
        wrinkled(line[i - 1], line[i], std::min(distance(line[i - 1], line[i]), 20 * finest) * roughness, finest);
    rough.insert(rough.end(), part.begin() + 1, part.end());
  }
  return rounded(rough);
}

RegionPairs shape_regions(std::vector<Region>& regions, const Points& outline, const std::vector<Sea>& seas) {
  const auto drawn = mapped(regions, [](const Region& region) { return !region.shape.empty(); });
  std::vector<int> points;
  for (int i = 0; i < count_of(regions); ++i) {
    if (!drawn[i]) points.push_back(i);
  }
  RegionPairs pairs;
  const double spacing = typical_spacing(regions);
  if (!points.empty()) share_out(regions, points, land_for(regions, outline, seas, spacing), spacing, pairs);
  if (has(drawn, true)) pairs.merge(touching_regions(regions, drawn));
  return pairs;
}

void arrange_regions(std::vector<Region>& regions, const std::vector<bool>& placed, const RegionPairs& borders) {
  constexpr double spacing = 40;
  Points fixed;
  for (std::size_t i = 0; i < regions.size(); ++i) {
    if (placed[i]) fixed.push_back(regions[i].at);
  }
  // A sunflower's spiral spaces any number evenly.
  const Point centre = bounds(fixed).centre() + Point{spacing / 3, spacing / 7};
  for (int i = 0; i < count_of(regions); ++i) {
    if (!placed[i]) regions[i].at = centre + heading(i * 2.39996) * (0.6 * spacing * std::sqrt(i + 0.5));
  }
  // Borders then pull like springs while all regions push apart, which is too slow for a large map.
  const int rounds = borders.empty() || regions.size() > 600 ? 0 : 300;
  for (int round = 0; round < rounds; ++round) {
    Points push(regions.size());
    for (std::size_t a = 0; a < regions.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        const Point apart = regions[a].at - regions[b].at;
        const double gap = std::max(1.0, length(apart));
        const Point force = unit(apart) * (gap < 3 * spacing ? 0.4 * spacing * spacing / gap : 0);
        push[a] += force;
        push[b] += force * -1;
      }
    }
    for (const auto& [a, b] : borders) {
      const Point apart = regions[a].at - regions[b].at;
      push[a] += apart * (-length(apart) / spacing);
      push[b] += apart * (length(apart) / spacing);
    }
    for (std::size_t i = 0; i < regions.size(); ++i) {
      if (!placed[i]) regions[i].at += unit(push[i]) * std::min(length(push[i]), spacing * (rounds - round) / rounds);
    }
  }
  for (Region& region : regions) region.at = rounded({region.at}).front();
}

}  // namespace vedette
