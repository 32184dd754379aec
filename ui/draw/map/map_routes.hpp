// The lines of the campaign map: rivers, roads, railroads, sea lanes and closed borders.
#pragma once

#include "campaign/knowledge/view.hpp"
#include "ui/draw/lettering.hpp"

namespace vedette {

// Those in sight, on the page. They are worked out first, so that labels can keep off them.
class MapRoutes {
 public:
  MapRoutes(const Map& map, const Lens& lens, const std::vector<int>& in_sight);

  void keep_off(Lettering& lettering) const;
  void name_rivers(Lettering& lettering) const;
  void draw(Canvas& canvas) const;

  struct Drawn {
    const Route* route;
    Points line;
    double widest = 0;
  };

 private:
  bool from_afar_;
  std::vector<Drawn> routes_;
  std::vector<Points> sea_lanes_;
  std::vector<Points> telegraphs_;
  std::vector<Points> closed_borders_;
};

// A stretch of each, as the key shows it.
void draw_route(Canvas& canvas, Kind kind, const Points& line, double widest);
void draw_closed_border(Canvas& canvas, const Points& line);
void draw_telegraph(Canvas& canvas, const Points& line);
void draw_sea_lane(Canvas& canvas, const Points& line);

}  // namespace vedette
