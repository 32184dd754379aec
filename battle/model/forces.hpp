// The two forces in a battle. One always has GLORY's colonial role and the other its native role.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/lists.hpp"
#include "base/text/yaml.hpp"

namespace vedette {

enum class Role { colonial, native };
constexpr auto words_for(Role /*unused*/) { return std::array{"colonial", "native"}; }
inline constexpr std::array both_roles{Role::colonial, Role::native};
constexpr Role opponent(Role role) { return role == Role::colonial ? Role::native : Role::colonial; }

template <class Value>
struct PerRole {
  Value colonial{};
  Value native{};

  bool operator==(const PerRole&) const = default;
  Value& operator[](Role role) { return role == Role::colonial ? colonial : native; }
  const Value& operator[](Role role) const { return role == Role::colonial ? colonial : native; }
};

enum class UnitType { infantry, light_infantry, cavalry, light_cavalry, camelry, artillery };
constexpr auto words_for(UnitType /*unused*/) {
  return std::array{"infantry", "light-infantry", "cavalry", "light-cavalry", "camelry", "artillery"};
}

// clang-format off
enum class Element {
  horde, lurker, beast, blade, flyer, knight, rider, shooter, spear, warband, airboat, artillery, cleric, sneaker,
  behemoth, dragon, god, hero, magician, paladin, aerial_hero };
constexpr auto words_for(Element /*unused*/) {
  return std::array{
    "horde", "lurker", "beast", "blade", "flyer", "knight", "rider", "shooter", "spear", "warband", "airboat",
    "artillery", "cleric", "sneaker", "behemoth", "dragon", "god", "hero", "magician", "paladin", "aerial-hero"};
}
// clang-format on

struct Troops {
  std::string id;
  std::string name;
  UnitType type = UnitType::infantry;
  int figures = 0;
  double points = 1;               // for each figure
  std::optional<Element> element;  // if it has one, `figures` counts elements
  double per_element = 1;          // the figures of its army that each figure or element on the table stands for

  bool operator==(const Troops&) const = default;
  double worth() const { return figures * points; }
};

struct Force {
  std::string side;  // the side's id
  std::string name;
  std::string colour;                // #rrggbb
  std::vector<std::string> leaders;  // the commander first
  int leadership = 5;
  bool at_home = false;
  bool passing_through = false;  // its march goes on beyond this battle
  bool european = false;         // or American, Mexican or Japanese, for GLORY's force ratio
  int fortifications = 0;        // pieces bought for MWAN's action
  std::vector<Troops> units;
  int fieldworks = 0;  // those of its fortifications that it has dug on the spot

  bool guessed = false;  // as an enemy sees it: its one unit is his estimate, and with none he has no idea
  bool operator==(const Force&) const = default;
  double worth() const { return sum_of(units, &Troops::worth); }
  int figures() const { return sum_of(units, &Troops::figures); }
};

struct ElementRules;

// A unit as theatre and forces files write it. With no id of its own, the id is empty.
Troops read_troops(const Yaml& unit, const ElementRules& elements, std::vector<std::string> other_keys = {});

// A colour written as #rrggbb.
std::string read_colour(const Yaml& colour);

// The two forces of a one-off battle.
PerRole<Force> read_forces(const Yaml& file, const ElementRules& elements);

}  // namespace vedette
