// The umpire's say on what follows from a result.
#pragma once

#include "campaign/model/change.hpp"
#include "campaign/model/consequence.hpp"

namespace vedette {

// What may be put in a consequence's place, besides striking it out: one of `choices`, or a number up to `most`.
struct Alternatives {
  std::vector<Named> choices;
  int most = 0;
  const char* counts = "";  // what the number is
};

// An army may be sent to any region. Those that border the battle's come first.
Alternatives alternatives_to(Consequence what, const Map& map, const Battle& battle);

// Tidies the result's `consequences`, and says of each what it has overruled. `try_out` gives
// what would follow from a result. Refuses one that nothing answers to, or that cannot be so.
std::vector<Facts> take_rulings(const World& world, const Battle& battle, Result& result,
                                const std::function<std::vector<Event>(const Result&)>& try_out);

}  // namespace vedette
