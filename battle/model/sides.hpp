// The two sides of a battle. Which is first says nothing of who attacks, or of which edge he has.
#pragma once

#include <array>
#include <optional>

namespace vedette {

enum class BattleSide { first, second };
// Files, flags and JSON know a side by the role that GLORY gives it.
constexpr auto words_for(BattleSide /*unused*/) { return std::array{"colonial", "native"}; }

inline constexpr std::array both_sides{BattleSide::first, BattleSide::second};
constexpr BattleSide opponent(BattleSide side) {
  return side == BattleSide::first ? BattleSide::second : BattleSide::first;
}

template <class Value>
struct PerSide {
  Value first{};
  Value second{};

  bool operator==(const PerSide&) const = default;
  Value& operator[](BattleSide side) { return side == BattleSide::first ? first : second; }
  const Value& operator[](BattleSide side) const { return side == BattleSide::first ? first : second; }
};

// The side that has more, unless they are level.
template <class Value>
std::optional<BattleSide> side_with_more(const PerSide<Value>& values) {
  if (values.first == values.second) return std::nullopt;
  return values.first > values.second ? BattleSide::first : BattleSide::second;
}

// The roles that GLORY's tables give to the sides. Only a rule of GLORY's should name them.
namespace glory {
inline constexpr BattleSide colonial = BattleSide::first;
inline constexpr BattleSide native = BattleSide::second;
}  // namespace glory

}  // namespace vedette
