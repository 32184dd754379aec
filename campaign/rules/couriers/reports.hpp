// Turning what has happened into reports and rumours, for players who know only what reaches them.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

struct Occasion {
  Date today;
  bool is_routine = false;    // every army reports, whether or not it has news
  std::set<RegionId> veiled;  // where armies are meeting, and who has come is not to be seen yet
};

// An army reports when something has happened to it, or it sees an enemy afresh. Then all that is due is delivered.
// It may be called at any time, as it takes up no event twice.
void pass_the_word(Change& change, const Occasion& occasion);
inline void pass_the_word(Change& change) { pass_the_word(change, {change.world.date()}); }

// Drops the returns that nobody has any more.
void tidy_the_post(World& world);

}  // namespace vedette
