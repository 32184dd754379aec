// Something that is always on its region's table, by name and in its true direction.
#pragma once

#include "battle/model/landscape.hpp"

namespace vedette {

struct Landmark {
  static constexpr int at_the_edge = 100;

  std::string name;
  Kind kind = Kind::hill;
  std::optional<double> lies;  // its bearing from the middle of the table; none for the middle itself
  int out = 55;                // percent of the way to the edge, where a hill runs off the table
  double size = 0;             // inches long, or wide for a river or stream; 0 for the usual
  double breadth = 0;
  std::optional<double> runs;  // the bearing of its length, or of its flow
  std::set<Tag> tags;
  std::string like;                    // one of its landscape's pieces
  std::vector<std::string> buildings;  // the names of the first few
  bool on_road = false;                // the map's road goes by way of it

  bool operator==(const Landmark&) const = default;
  FIELDS(name, kind, lies, out, size, breadth, runs, tags, like, buildings, on_road)
  bool is_water() const { return kind == Kind::river || kind == Kind::stream; }
  bool is_crossing() const { return kind == Kind::ford || kind == Kind::bridge; }
  bool is_boundary() const { return kind == Kind::wall || kind == Kind::hedge || kind == Kind::ditch; }
  bool is_piece() const { return !is_water() && !is_crossing() && !is_boundary(); }
};

std::vector<Named> landmark_kinds();
std::vector<Tag> landmark_tags();
// Each refuses what a landmark cannot be, with the nearest that it can.
Kind parse_landmark_kind(std::string_view text);
Tag parse_landmark_tag(std::string_view text);

// A point of the compass, a bearing, or `centre`.
std::optional<double> parse_lies(std::string_view text);
std::string lies_text(std::optional<double> lies);

// The key of the piece that is meant. Refuses an unknown one, with the nearest.
std::string style_named(const Landscape& landscape, std::string_view name);

// Refuses one that no table of this size could hold beside the `others`, or that needs a river where there is none.
void require_to_fit(const Landmark& landmark, const std::vector<Landmark>& others, TableSize table, bool has_a_river);

}  // namespace vedette
