// The words of a briefing, from MWAN and GLORY.
#pragma once

#include <array>

#include "base/fields.hpp"
#include "base/text/names.hpp"
#include "battle/model/sides.hpp"

namespace vedette {

enum class Hills { flat, low, high };
constexpr auto words_for(Hills /*unused*/) { return std::array{"flat", "low", "high"}; }

enum class Woods { open, light, heavy };
constexpr auto words_for(Woods /*unused*/) { return std::array{"open", "light", "heavy"}; }

struct GeneralTerrain {
  Hills hills = Hills::flat;
  Woods woods = Woods::open;

  bool operator==(const GeneralTerrain&) const = default;
  FIELDS(hills, woods)
  std::string id() const { return word(hills) + "-" + word(woods); }
  std::string text() const {
    return fmt::format("{}{}, {}{}", word(hills), hills == Hills::flat ? "" : " hills", word(woods),
                       woods == Woods::open ? "" : " woods");
  }
};

enum class Ground { firm, desert, swamp };
constexpr auto words_for(Ground /*unused*/) { return std::array{"firm", "desert", "swamp"}; }

// A column of GLORY's geography and weather tables.
enum class GloryRegion { a, b, c, d, e, f, g, h, i, j };
constexpr auto words_for(GloryRegion /*unused*/) {
  return std::array{"A", "B", "C", "D", "E", "F", "G", "H", "I", "J"};
}

enum class Geography { flat, rolling_hills, light_woods, mixed, rough, heavy_woods, swamp, desert };
constexpr auto words_for(Geography /*unused*/) {
  return std::array{"flat", "rolling-hills", "light-woods", "mixed", "rough", "heavy-woods", "swamp", "desert"};
}

enum class Weather { snow, hot, flurries, rain, showers, clear };
constexpr auto words_for(Weather /*unused*/) {
  return std::array{"snow", "hot", "flurries", "rain", "showers", "clear"};
}

enum class Season { spring, summer, autumn, winter };
constexpr auto words_for(Season /*unused*/) { return std::array{"spring", "summer", "autumn", "winter"}; }

enum class Mission { harass, defend, ravage, patrol, search_and_destroy };
constexpr auto words_for(Mission /*unused*/) {
  return std::array{"harass", "defend", "ravage", "patrol", "search-and-destroy"};
}

enum class Temperament { cautious, steady, bold };
constexpr auto words_for(Temperament /*unused*/) { return std::array{"cautious", "steady", "bold"}; }

enum class Scoring { printed, scaled, missions, elements };
constexpr auto words_for(Scoring /*unused*/) { return std::array{"printed", "scaled", "missions", "elements"}; }

// Of the sides' strengths. GLORY prints the second side's share first.
using Ratio = PerSide<int>;
inline std::string ratio_text(Ratio ratio) { return fmt::format("{}:{}", ratio.second, ratio.first); }

}  // namespace vedette
