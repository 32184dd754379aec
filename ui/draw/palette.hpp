// Colours, named by what they are for. Maps and plans are on paper, so they look the same in any desktop theme.
#pragma once

#include <cstdlib>
#include <string>

namespace vedette {

struct Colour {
  double red = 0;
  double green = 0;
  double blue = 0;
  double alpha = 1;

  static constexpr Colour hex(std::uint32_t rgb) {
    return {((rgb >> 16U) & 255U) / 255.0, ((rgb >> 8U) & 255U) / 255.0, (rgb & 255U) / 255.0};
  }
  // Written as #rrggbb.
  static Colour of_side(const std::string& text) {
    return hex(text.size() == 7 ? std::strtoul(text.c_str() + 1, nullptr, 16) : 0x555555);
  }
  constexpr Colour faded(double share) const { return {red, green, blue, alpha * share}; }
  constexpr Colour towards(Colour other, double share) const {
    return {red + ((other.red - red) * share), green + ((other.green - green) * share),
            blue + ((other.blue - blue) * share), alpha};
  }
  constexpr Colour darker(double share) const { return towards({}, share); }
  constexpr bool is_light() const { return (0.3 * red) + (0.59 * green) + (0.11 * blue) > 0.62; }
};

namespace palette {
inline constexpr Colour white = Colour::hex(0xffffff);
inline constexpr Colour paper = Colour::hex(0xfaf5e6);
inline constexpr Colour beyond = Colour::hex(0xe9e2cf);  // land outside the theatre
inline constexpr Colour ink = Colour::hex(0x2b2419);
inline constexpr Colour faint_ink = Colour::hex(0x6f6450);
inline constexpr Colour shadow = ink.faded(0.22);
inline constexpr Colour sand = Colour::hex(0xf5e7c0);
inline constexpr Colour grass = Colour::hex(0xe9ebcb);
inline constexpr Colour snow = Colour::hex(0xf4f6f7);
inline constexpr Colour slope = Colour::hex(0xdfc697);
inline constexpr Colour relief = Colour::hex(0x86653a);
inline constexpr Colour leaves = Colour::hex(0x9db877);
inline constexpr Colour tree_ink = Colour::hex(0x44602f);
inline constexpr Colour crops = Colour::hex(0xe8d88f);
inline constexpr Colour marsh = Colour::hex(0xc9ddc9);
inline constexpr Colour stone = Colour::hex(0xc4bcab);
inline constexpr Colour water = Colour::hex(0xaed3e0);
inline constexpr Colour sea = Colour::hex(0xcde3e6);
inline constexpr Colour water_ink = Colour::hex(0x35708f);
inline constexpr Colour road = Colour::hex(0xf6ecd2);
inline constexpr Colour road_ink = Colour::hex(0x7d5330);
inline constexpr Colour roof = Colour::hex(0xb9714e);
inline constexpr Colour chosen = Colour::hex(0xf0a81e);
inline constexpr Colour legal = Colour::hex(0x14805a);
inline constexpr Colour illegal = Colour::hex(0xc8321e);
}  // namespace palette

}  // namespace vedette
