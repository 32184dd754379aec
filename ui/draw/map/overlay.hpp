// What the colours of the campaign map stand for.
#pragma once

#include "campaign/knowledge/view.hpp"
#include "ui/draw/canvas.hpp"

namespace vedette {

enum class Overlay { control, stability, supply };
constexpr auto words_for(Overlay /*unused*/) { return std::array{"control", "stability", "supply"}; }

struct Tint {
  Colour colour;
  bool is_hatched = false;  // where the map has no figure to say the same
};
void draw_hatching(Canvas& canvas, const Box& box);

struct MapStyle {
  Overlay overlay = Overlay::control;
  SideId supply_of;        // none for the viewer, or else the first side
  bool in_editor = false;  // where a scan is always shown
  bool operator==(const MapStyle&) const = default;
};

// A colour for each region of the map; none at all for the plain map of control.
std::vector<Tint> overlay_tints(const View& view, const MapStyle& style);
std::vector<std::pair<std::string, Tint>> overlay_key(const View& view, const MapStyle& style);

}  // namespace vedette
