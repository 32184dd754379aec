// A smooth random field over the plane, from which coasts, ranges and weather take their shapes.
#pragma once

#include "base/dice/chance.hpp"

namespace vedette::generation {

class Noise {
 public:
  explicit Noise(Chance chance);

  // Mostly within 0.5 of nought, with swells about 1 across. Each octave adds others of half the size.
  double at(Point point, int octaves) const;

 private:
  double swell_at(Point point) const;

  Points slopes_;
};

}  // namespace vedette::generation
