// Where a piece may stand. One check serves the preview, the refusal and the automatic player.
#pragma once

#include "base/dice/prompt.hpp"
#include "battle/model/battlefield.hpp"
#include "battle/model/ground_rules.hpp"

namespace vedette {

struct Limits {
  std::string rules;  // whose rules these are, to name in a refusal
  Range<double> across{1, 1000};
  double from_edge = 0;
  double from_pieces = 0;
  double from_water = 0;
  double from_roads = 0;
  bool astride_roads = false;
  bool beside_river = false;
  std::vector<Points> cards;     // of commands, that it must keep off
  std::vector<int> zones;        // more than half of it lies in one of these; none: anywhere
  std::optional<Box> wholly_in;  // the owner's half
  int zone_limit = 0;            // none if 0, and then it counts against no zone
  bool rivers_count = false;
  int moving = 0;  // the id of the piece, if it is on the table already
};

// How a method gives its own limits to the steps that all methods share.
using LimitsByKind = std::function<Limits(Kind)>;

Fault broken_limit(const Battlefield& field, const Limits& limits, const Points& outline);

// Two parts of that check, for a method with its own rules of place.
Fault wrong_size(Range<double> across, const Points& outline);
Fault broken_outline(const Points& outline);

// The `across` of a piece that may be moved but not resized.
Range<double> own_size(const Points& outline);

// Whether the zone's limit leaves room for one more piece.
bool has_room(const Battlefield& field, const Limits& limits, int zone);

// The zone that holds more than half of it, else the zone of its centre.
int home_zone(const Table& table, const Points& outline);

// The zones that a river's centre line passes through, in order of number.
std::vector<int> river_zones(const Battlefield& field);

}  // namespace vedette
