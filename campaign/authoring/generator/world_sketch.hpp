// A world in the making. Regions go by their place in the survey until the map is laid.
#pragma once

#include <numeric>

#include "campaign/authoring/generator/flood.hpp"
#include "campaign/model/map.hpp"

namespace vedette::generation {

// What the generator knows of a region, and a theatre does not keep.
struct RegionDetail {
  std::vector<int> neighbours;
  Points gates;  // the middle of the border with each of them
  Points shore;
  double height = 0;
  double rain = 0;
  double flow = 0;  // of all the rain that drains through it
  int drains_to = nowhere;
  bool river = false;

  Point gate_to(int region) const { return gates[std::ranges::find(neighbours, region) - neighbours.begin()]; }
};

struct WorldSketch {
  Survey survey;
  std::vector<RegionDetail> details;
  double spacing = 0;  // between neighbouring regions
  Box extent;          // of their chief places
  Points open_water;   // the open sea within sight of the map, and then its gulfs

  int size() const { return count_of(details); }
  Region& region(int index) { return survey.regions[index]; }
  const Region& region(int index) const { return survey.regions[index]; }
  Point at(int index) const { return region(index).at; }

  std::vector<int> all() const {
    std::vector<int> regions(details.size());
    std::iota(regions.begin(), regions.end(), 0);
    return regions;
  }

  template <class Cost>
  Flood reach_from(const std::vector<int>& starts, const Cost& cost) const {
    return flood(size(), starts, [&](int here) -> const auto& { return details[here].neighbours; }, cost);
  }

  // By km, from chief place to chief place.
  Flood reach_from(const std::vector<int>& starts) const {
    return reach_from(starts, [&](int from, int to) { return distance(at(from), at(to)); });
  }

  int middle_of(const std::vector<int>& regions) const {
    const Point centre = sum_of(regions, [&](int each) { return at(each); }) * (1.0 / count_of(regions));
    return std::ranges::min(regions, {}, [&](int each) { return distance(at(each), centre); });
  }
};

// As a share, from a whole number in the recipe.
inline double percent_of(const Yaml& number) { return number.number(0, 100) / 100; }

}  // namespace vedette::generation
