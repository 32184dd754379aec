// How the things in a world refer to each other.
#pragma once

#include "base/fields.hpp"
#include "base/id.hpp"
#include "base/lists.hpp"
#include "base/text/names.hpp"

namespace vedette {

using RegionId = Id<struct Region>;
using SideId = Id<struct Side>;
using ArmyId = Id<struct Army>;

// Battles are numbered from 1 in the order of their contacts.
enum class BattleId : int {};
constexpr int number(BattleId id) { return static_cast<int>(id); }

// For matching what was typed against a list of sides, regions or armies.
template <class List>
std::vector<Named> names_of(const List& list) {
  return mapped(list, [](const auto& each) { return Named{each.id.text, each.name}; });
}

}  // namespace vedette
