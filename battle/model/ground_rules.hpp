// The sizes of things on the table, from data/rules/ground.yaml. The published texts give few, so most are our own.
#pragma once

#include <map>

#include "base/text/yaml.hpp"
#include "battle/model/feature.hpp"
#include "battle/model/terms.hpp"

namespace vedette {

template <class Number>
struct Range {
  Number least{};
  Number most{};

  bool operator==(const Range&) const = default;
};

template <class Number, class Read>
Range<Number> read_range(const Yaml& pair, const Read& read) {
  if (pair.items().size() != 2) pair.fail("expected [least, most]");
  const Range<Number> range{read(pair.items()[0]), read(pair.items()[1])};
  if (range.least > range.most) pair.fail("expected [least, most], but the first is the greater");
  return range;
}

// Each takes [least, most], or one number for both.
Range<double> read_lengths(const Yaml& pair);
Range<int> read_counts(const Yaml& pair);

std::set<Tag> read_tags(const Yaml& entry);  // from its `tags` key, if it has one

// Shares of the table.
struct CoverRules {
  std::map<Hills, double> hills;  // the least that the map's country has
  std::map<Woods, double> woods;
  double spurs = 0;   // what is aimed at in high hills
  double passes = 0;  // and in mountains
};

struct GroundRules {
  std::map<Kind, Range<double>> across;  // a piece's greatest width
  std::map<Kind, double> widths;         // of lines
  std::map<Kind, Range<int>> buildings;
  Range<double> hilltop;
  double ford_width = 0;
  double from_water = 0;
  double from_roads = 0;
  double sea_depth = 0;
  double beach_depth = 0;
  std::map<Kind, std::vector<Kind>> substitutes;
  std::vector<Kind> made_of_buildings;
  CoverRules cover;
  double ferry_at = 0;  // the width of a river that is too deep to ford
  double depth_for_a_river = 0;
  double crossing_margin = 0;  // from the table's edge
  Range<double> garrisoned_fort;
  double room_for_a_figure = 0;  // in square inches

  static GroundRules read(const Yaml& file);
};

}  // namespace vedette
