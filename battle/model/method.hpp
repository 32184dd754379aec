// What a layout method tells the rest of Vedette. Front ends learn all that they know of it from here.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette {

// Something that the players agree beforehand, such as the size of their figures.
struct MethodOption {
  std::string key;
  std::string label;
  std::vector<std::string> choices;  // the first is the usual one
  // Gives the tidy form of what was typed, or refuses it. Without it, only the choices are allowed.
  std::function<std::string(const std::string&)> read;

  // What the players agreed, or else the usual choice.
  const std::string& in(const Encounter& encounter) const {
    return encounter.options.contains(key) ? encounter.options.at(key) : choices.front();
  }
};

struct Limits;

struct Method {
  std::string id;
  std::string name;
  std::string credit;
  void (*lay_out)(Setup&) = nullptr;
  // Raise it whenever the same answers would no longer give the same table, even by a change to a common step.
  int revision = 1;

  // The rest may be left out.
  std::vector<MethodOption> options;
  bool in_elements = false;                  // its armies are elements, and it is won by breaking one
  bool fantasy = false;                      // so its tables have a fantasy landscape, where no real one is meant
  std::string usual_forces = "forces.yaml";  // the file in data/, for a one-off battle
  bool keeps_ground = true;                  // a city or fort is fought over again on the same table
  // The table that it is played on unless the players name one.
  TableSize (*usual_table)(const Encounter&, const BattleRules&) = nullptr;
  // Marks out the bare table.
  void (*prepare)(Battlefield&, const Encounter&, const BattleRules&) = nullptr;
  // Where it lets a piece of this kind stand, to judge the umpire's edits by. Without it, that is as in GLORY.
  Limits (*limits)(const Setup&, Kind) = nullptr;
  // Its game turn. The first is called once as a turn begins. The second asks for the rolls of every turn up to this
  // one, and is run again from the top after each answer, as a set-up is.
  void (*begin_turn)(Battlefield&, const BattleRules&, int turn) = nullptr;
  void (*roll_for_turns)(Setup&, int turn) = nullptr;
  // Takes out of its own state what the viewer may not know. With no viewer, it leaves what both players know.
  void (*keep_secrets)(Battlefield&, std::optional<BattleSide> viewer) = nullptr;
};

}  // namespace vedette
