// The umpire's edits to a battle that is not over. Points are inches from the table's bottom left corner.
#pragma once

#include "campaign/authoring/editing/form.hpp"
#include "campaign/model/commands.hpp"

namespace vedette {

// Each `what` is as `thing_on` takes it. A line may be given several points, and anything else has one.
struct AddToTable {
  std::string kind;
  Points at;
  Values values;
};

struct MoveOnTable {
  std::string what;
  Point to;
};

// To the outline or the course that it has been dragged to.
struct ReshapeOnTable {
  std::string what;
  Points points;
};

struct SetOnTable {
  std::string what;
  Values values;
};

// A unit is only lifted, and stays in the battle.
struct TakeOffTable {
  std::string what;
};

struct WriteScenario {
  Values values;
};

// Adds the army if it is not in the battle, and says when and where it comes on.
struct BringOn {
  Party party;
  Values values;
};

struct TakeAway {
  ArmyId army;
};

struct BattleEdit {
  std::variant<AddToTable, MoveOnTable, ReshapeOnTable, SetOnTable, TakeOffTable, WriteScenario, BringOn, TakeAway>
      what;
};

// What an edit has done, for the record: "move hill 4".
struct Deed {
  std::string text;
  std::optional<BattleSide> secret_of;
};

inline Command as_command(BattleId battle, BattleEdit edit) {
  return EditBattle{battle, std::make_shared<const BattleEdit>(std::move(edit))};
}

void carry_out(Change& change, const EditBattle& command);

}  // namespace vedette
