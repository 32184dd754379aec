// The true shape of each piece with its parts, before it has a place.
#pragma once

#include "base/dice/chance.hpp"
#include "battle/methods/chaos/rules.hpp"

namespace vedette::chaos {

// About the origin, with its length along x.
struct Design {
  Feature whole;
  std::vector<Feature> parts;
};

// A piece is first offered as it looks best, and then as small as its rule allows.
enum class Fit { roomy, tight };

// How the sections of a hedge, wall or ditch are joined.
enum class Run { straight, curved, corner, zigzag };
constexpr auto words_for(Run /*unused*/) { return std::array{"straight", "curved", "corner", "zigzag"}; }

// Any piece but a river or a run of sections.
Design design_of(const Rules& rules, const Piece& piece, Fit fit, Chance chance);
Design design_of(const Rules& rules, const Piece& piece, Run run, Chance chance);

}  // namespace vedette::chaos
