// Where a river may run, and where it parts round an island.
#pragma once

#include "base/dice/prompt.hpp"
#include "battle/methods/chaos/rules.hpp"
#include "battle/model/battlefield.hpp"

namespace vedette::chaos {

// The two channels leave the course at its point `fork`, and rejoin it at `meeting`.
struct Island {
  int segment = 0;
  int fork = 0;
  int meeting = 0;
  std::array<Points, 2> channels;
  Points shore;
};

// All that one river has to obey. It is a value, so that a prompt's check can keep a copy.
struct RiverTerms {
  RiverRules rules;
  Battlefield fixed;         // the table, with only what cannot be pushed aside
  std::map<int, int> chits;  // how many river chits each segment still holds
  int segment = 0;           // of the chit that was taken
  double width = 0;
  double longest = 0;           // that the club could lay
  std::optional<Feature> host;  // what a tributary flows into
  std::vector<int> host_segments;
  bool may_split = true;
  bool must_split = false;  // wherever it meets two chits

  bool has_chit(int in) const { return chits.contains(in); }
  bool splits_in(int in) const { return may_split && has_chit(in) && chits.at(in) > 1; }
  bool may_enter(int in) const { return rules.cross_segments_without_chits || has_chit(in) || has(host_segments, in); }

  Fault fault(const Points& course) const;
  // `course` must have points about an inch apart.
  std::vector<Island> islands_on(const Points& course) const;
  // With its ends drawn smoothly on to the edge or the water that they are near.
  Points tidied(Points course) const;
};

// In the order that the line enters them.
std::vector<int> segments_under(const Table& table, const Points& line);

// With points about an inch apart, as islands are measured.
Points paced(const Points& course);

}  // namespace vedette::chaos
