// What a club owns: its table, and its pieces at their true sizes. Lengths are inches.
#pragma once

#include "base/text/yaml.hpp"
#include "battle/model/feature.hpp"
#include "battle/model/table.hpp"

namespace vedette {

// Some models that are all alike. The lengths of a river, road or hedge join up into any line.
struct Stock {
  Kind kind = Kind::hill;
  std::string name;
  std::set<Tag> tags;  // what it would best serve as, such as a two-contour hill
  double length = 0;
  double breadth = 0;
  int count = 1;
  bool operator==(const Stock&) const = default;
  FIELDS(kind, name, tags, length, breadth, count)
  std::string label() const;
};

struct Scenery {
  std::string name;
  std::optional<TableSize> table;
  std::vector<Stock> pieces;
  bool operator==(const Scenery&) const = default;
  FIELDS(name, table, pieces)
};

// Whether a kind is laid as a line, and so owned by its length.
bool comes_in_lengths(Kind kind);

// Its refusals give the line.
Scenery read_scenery(const Yaml& file);
// As a file that reads back the same.
std::string scenery_text(const Scenery& scenery);

// Reads 6, 6in, 2ft or 15cm.
double parse_length(std::string_view text);
// Reads 10x7, 10x7in or 25x18cm, the longer first; one length is both.
Point parse_piece_size(std::string_view text);

}  // namespace vedette
