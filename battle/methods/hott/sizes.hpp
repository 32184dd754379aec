// Giving a chosen piece its size and shape, or one of the club's models.
#pragma once

#include "battle/methods/hott/spare_scenery.hpp"

namespace vedette::hott {

// Whether a piece of this size and shape has a place.
using Fits = std::function<bool(const Feature&)>;

// An area feature gets its outline, centred on the origin, and a line its width. None if the club has nothing for it.
// With `fits`, only a size that passes it is allowed; if none does, the piece is the least that there is.
std::optional<Feature> size_piece(Setup& setup, const SpareScenery& spares, const Sort& sort, int number,
                                  const Fits& fits = {});

// Each way to show the piece, at its smallest. If none of them fits, nothing does.
std::vector<Feature> least_sizes(const Setup& setup, const SpareScenery& spares, const Sort& sort, int number);

// Convex and rounded, with its length along x. A `roughness` of 0 gives a true ellipse, and 1 a pebble.
Points cut_oval(Point size, double roughness, Chance chance);

}  // namespace vedette::hott
