#include "campaign/authoring/import/maps/azgaar_provinces.hpp"

#include "base/geometry/lines.hpp"

namespace vedette::importing {
namespace {

using CellIds = std::vector<int>;

class CellGatherer {
 public:
  explicit CellGatherer(const AzgaarMap& map) : cells_(map.cells) {}

  std::vector<CellIds> gather(int otherwise) {
    std::map<int, CellIds> provinces;
    CellIds loose;
    for (const auto& [id, cell] : cells_) {
      if (cell.land) (cell.province > 0 ? provinces[cell.province] : loose).push_back(id);
    }
    for (const auto& [id, own] : provinces) add_region(own);
    const int land = sum_of(regions_, count_of<CellIds>) + count_of(loose);
    // A map with a few tiny provinces is not cut into hundreds more.
    const int size = std::max({1, provinces.empty() ? 0 : (land - count_of(loose)) / count_of(provinces),
                               land / (provinces.empty() ? otherwise : 4 * otherwise)});
    std::vector<CellIds> scraps;
    for (const CellIds& stretch : stretches_of(loose)) {
      if (count_of(stretch) * 4 <= size) {
        scraps.push_back(stretch);
        continue;
      }
      for (const CellIds& part : divided(stretch, std::max(1, (count_of(stretch) + (size / 2)) / size)))
        add_region(part);
    }
    for (const CellIds& scrap : scraps) place_scrap(scrap, size);
    return regions_;
  }

 private:
  Point centre(int id) const { return cells_.at(id).centre; }

  void add_region(const CellIds& own) {
    regions_.emplace_back();
    add_to(count_of(regions_) - 1, own);
  }

  void add_to(int region, const CellIds& own) {
    for (const int id : own) region_of_[id] = region;
    regions_[region].insert(regions_[region].end(), own.begin(), own.end());
  }

  // Each of the `seeds` takes from `free` the cells of its own state that it reaches first.
  std::vector<CellIds> spread(const CellIds& seeds, std::set<int>& free) const {
    std::vector<CellIds> parts(seeds.size());
    std::vector<std::pair<int, std::size_t>> queue;
    for (std::size_t part = 0; part < seeds.size(); ++part) {
      if (free.erase(seeds[part]) > 0) queue.emplace_back(seeds[part], part);
    }
    for (std::size_t i = 0; i < queue.size(); ++i) {
      const auto [id, part] = queue[i];
      parts[part].push_back(id);
      for (const int next : cells_.at(id).neighbours) {
        if (free.contains(next) && cells_.at(next).state == cells_.at(id).state && free.erase(next) > 0)
          queue.emplace_back(next, part);
      }
    }
    std::erase(parts, CellIds{});
    return parts;
  }

  std::vector<CellIds> stretches_of(const CellIds& ids) const {
    std::set<int> free(ids.begin(), ids.end());
    std::vector<CellIds> stretches;
    while (!free.empty()) stretches.push_back(spread({*free.begin()}, free).front());
    return stretches;
  }

  int middle_cell(const CellIds& ids) const {
    const Point middle = sum_of(ids, [&](int id) { return centre(id); }) * (1.0 / count_of(ids));
    return std::ranges::min(ids, {}, [&](int id) { return distance(centre(id), middle); });
  }

  // Seeds start far apart, and move a few times to the middle of what they have taken.
  std::vector<CellIds> divided(const CellIds& stretch, int count) const {
    CellIds seeds{stretch.front()};
    auto gaps = mapped(stretch, [&](int id) { return distance(centre(id), centre(seeds.back())); });
    while (count_of(seeds) < count) {
      seeds.push_back(stretch[std::ranges::max_element(gaps) - gaps.begin()]);
      for (std::size_t i = 0; i < stretch.size(); ++i)
        gaps[i] = std::min(gaps[i], distance(centre(stretch[i]), centre(seeds.back())));
    }
    std::vector<CellIds> parts;
    for (int round = 0; round < 5; ++round) {
      std::set<int> free(stretch.begin(), stretch.end());
      parts = spread(seeds, free);
      seeds = mapped(parts, [&](const CellIds& part) { return middle_cell(part); });
      // Cells are left only where the file lists a neighbour one way and not the other.
      parts.front().insert(parts.front().end(), free.begin(), free.end());
    }
    return parts;
  }

  // Land too small to be a region joins the nearest of its own state, unless that is far away.
  void place_scrap(const CellIds& scrap, int size) {
    const AzgaarCell& own = cells_.at(middle_cell(scrap));
    double reach = std::sqrt(area(own.outline) * size) * 2;
    std::optional<int> nearest;
    for (const auto& [id, region] : region_of_) {
      const AzgaarCell& other = cells_.at(id);
      if (other.state != own.state || distance(other.centre, own.centre) > reach) continue;
      reach = distance(other.centre, own.centre);
      nearest = region;
    }
    if (nearest) {
      add_to(*nearest, scrap);
    } else {
      add_region(scrap);
    }
  }

  const std::map<int, AzgaarCell>& cells_;
  std::vector<CellIds> regions_;
  std::map<int, int> region_of_;
};

}  // namespace

void find_neighbours(AzgaarMap& map) {
  std::map<std::pair<double, double>, std::set<int>> at_corner;
  for (const auto& [id, cell] : map.cells) {
    for (const Point corner : cell.outline) at_corner[{corner.x, corner.y}].insert(id);
  }
  std::map<std::pair<int, int>, int> corners_shared;
  for (const auto& [corner, ids] : at_corner) {
    for (const int a : ids) {
      for (const int b : ids) {
        if (a != b && ++corners_shared[{a, b}] == 2) map.cells.at(a).neighbours.push_back(b);
      }
    }
  }
}

std::vector<std::vector<int>> gather_cells(const AzgaarMap& map, int otherwise) {
  return CellGatherer(map).gather(otherwise);
}

}  // namespace vedette::importing
