// The parts of a map that turns seldom change. A series of maps at one size may share them: they are then drawn once,
// and a PDF holds them once.
#pragma once

#include <array>

#include "campaign/model/map.hpp"
#include "ui/draw/canvas.hpp"

namespace vedette {

class Basemap {
 public:
  enum class Part { beyond, light, borders_and_sea, routes };

  // Forgets whatever would look different on this edition of the map, or through this lens.
  void turn_to(const std::shared_ptr<const Map>& map, const Lens& lens);

  // With none, it just draws.
  static void draw(Basemap* shared, Part part, Canvas& canvas, const Box& frame, std::function<void(Canvas&)> how);

 private:
  std::shared_ptr<const Map> map_;
  Lens lens_;
  std::array<Tracing, 4> parts_;
};

}  // namespace vedette
