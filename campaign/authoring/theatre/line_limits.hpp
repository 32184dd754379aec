// Keeps a map's lines within the limits as they are read, before any geometry is worked on them.
#pragma once

#include <string>

#include "base/geometry/point.hpp"
#include "base/text/limits.hpp"

namespace vedette {

class LineLimits {
 public:
  // `where` is a place in a file, as text or as a Yaml.
  template <class Place>
  void add_line(std::size_t count, const Place& where) {
    constexpr std::size_t for_the_line_itself = 10;
    points.require(points_ += count + for_the_line_itself, where);
  }

  // Mending an outline takes a piece for each place where it crosses itself, and a scribble has millions.
  template <class Place>
  void add_crossings(const std::vector<Points>& rings, const Place& where) {
    count_crossings(rings);
    crossings.require(crossings_, where);
  }

 private:
  static constexpr Limit points{3'000'000, "points in the map"};
  static constexpr Limit crossings = limits::long_list.counting("places where the map's outlines cross themselves");

  void count_crossings(const std::vector<Points>& rings);

  std::size_t points_ = 0;
  std::size_t crossings_ = 0;
};

}  // namespace vedette
