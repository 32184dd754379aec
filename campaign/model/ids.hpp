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
using PlayerId = Id<struct Player>;

// Battles are numbered from 1 in the order of their contacts.
enum class BattleId : int {};
constexpr int number(BattleId id) { return static_cast<int>(id); }

// The lasting id of an army, a unit or a commander. No two in a campaign have the same, and none is used again.
// The ids that users type are only for finding them.
enum class Serial : int {};

// Quicker than `parse_word`, for a word that the program wrote.
template <Worded Enum>
Enum stored_word(const std::string& text) {
  const auto& words = words_for(Enum{});
  const auto found = std::ranges::find(words, text);
  return found != words.end() ? static_cast<Enum>(found - words.begin()) : parse_word<Enum>(text, "such value as");
}

// For matching what was typed against a list of sides, regions or armies.
template <class List>
std::vector<Named> names_of(const List& list) {
  return mapped(list, [](const auto& each) { return Named{each.id.text, each.name}; });
}

}  // namespace vedette
