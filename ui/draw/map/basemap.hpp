// The parts of a map that no turn changes. A series of maps of one ground, at one size, may share them: they are then
// drawn once, and a PDF holds them once.
#pragma once

#include <array>

#include "ui/draw/canvas.hpp"

namespace vedette {

class Basemap {
 public:
  enum class Part { beyond, light, borders_and_sea, routes };

  // With none, it just draws.
  static void draw(Basemap* shared, Part part, Canvas& canvas, const Box& frame, std::function<void(Canvas&)> how) {
    if (shared == nullptr) return how(canvas);
    Tracing& tracing = shared->parts_.at(static_cast<std::size_t>(part));
    tracing = {frame, std::move(how), tracing.made};
    canvas.stamp(tracing, {});
    tracing.draw = {};
  }

 private:
  std::array<Tracing, 4> parts_;
};

}  // namespace vedette
