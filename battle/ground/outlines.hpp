// The supply of pieces: an outline of any kind and size, and no two alike.
#pragma once

#include "base/dice/chance.hpp"
#include "battle/model/feature.hpp"

namespace vedette {

// Centred on the origin with its length along x, and `across` at its greatest width.
Points cut_outline(const Feature& piece, double across, Chance& chance);

}  // namespace vedette
