#include "ui/draw/map/overlay.hpp"

namespace vedette {
namespace {

// Orange to teal, which colour-blind readers can tell apart, and nobody takes for the sea.
constexpr Colour trouble = Colour::hex(0xe08a4a);
constexpr Colour comfort = Colour::hex(0x5fa88c);
constexpr Tint unknown{Colour::hex(0xd9d5cb)};

Tint tint_for_stability(int stability) {
  const double off_middle = (2.0 * stability / most_stability) - 1;
  return {palette::paper.towards(off_middle < 0 ? trouble : comfort, std::abs(off_middle))};
}

Tint tint_for_supply(bool supplied) {
  return {palette::paper.towards(supplied ? comfort : trouble, supplied ? 0.6 : 0.3), !supplied};
}

const Side* side_supplied(const View& view, const MapStyle& style) {
  if (const Side* side = view.side(style.supply_of ? style.supply_of : view.viewer)) return side;
  return view.sides.empty() ? nullptr : &view.sides.front();
}

}  // namespace

void draw_hatching(Canvas& canvas, const Box& box) {
  constexpr double apart = 6;
  std::vector<Points> lines;
  for (int i = 0; i * apart < box.width() + box.height(); ++i)
    lines.push_back({box.low + Point{i * apart, 0}, box.low + Point{(i * apart) - box.height(), box.height()}});
  canvas.clipped(box, [&] { canvas.lines(lines, {trouble.darker(0.35).faded(0.4), 0.7}); });
}

std::vector<Tint> overlay_tints(const View& view, const MapStyle& style) {
  if (style.overlay == Overlay::stability) {
    return mapped(view.regions, [&](const RegionState& state) {
      return state.owner && view.stability_of(state) ? tint_for_stability(state.stability) : unknown;
    });
  }
  const Side* side = side_supplied(view, style);
  return style.overlay == Overlay::supply && side != nullptr ? mapped(view.supply_of(side->id), tint_for_supply)
                                                             : std::vector<Tint>{};
}

std::vector<std::pair<std::string, Tint>> overlay_key(const View& view, const MapStyle& style) {
  if (style.overlay == Overlay::stability) {
    return {{"Stability 0", tint_for_stability(0)},
            {"5", tint_for_stability(most_stability / 2)},
            {"10", tint_for_stability(most_stability)},
            {view.is_foggy() ? "Not known" : "Nobody's", unknown}};
  }
  const Side* side = side_supplied(view, style);
  if (style.overlay == Overlay::control || side == nullptr) return {};
  return {{"In supply for " + side->name, tint_for_supply(true)}, {"Out of supply", tint_for_supply(false)}};
}

}  // namespace vedette
