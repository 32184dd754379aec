// The umpire's record of the dice. It only grows: a roll that is undone or replaced stays in it.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

enum class DiceKind { roll, ruling, undo, redo };
constexpr auto words_for(DiceKind /*unused*/) { return std::array{"roll", "override", "undo", "redo"}; }

enum class DiceState { stands, replaced, undone };
constexpr auto words_for(DiceState /*unused*/) { return std::array{"stands", "replaced", "undone"}; }

struct DiceLine {
  int turn = 0;
  DiceKind kind = DiceKind::roll;
  std::optional<int> battle;
  std::string who;
  std::string what;
  std::string dice;
  std::string faces;
  std::optional<Source> source;
  std::string result;
  std::string slot;                // which question of a set-up or a game it answers, if any
  std::optional<DiceState> state;  // of a roll or an override, once it is read back
  std::optional<Fact> event;       // that says what was overridden, or what the roll meant

  FIELDS(turn, kind, battle, who, what, dice, faces, source, result, slot, event)
};

// The rolls that the command made, and what the umpire overrode by it.
std::vector<DiceLine> dice_of(const World& before, const Command& command, const Change& change);

}  // namespace vedette
