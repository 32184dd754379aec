// The commands that set a battle up and keep its game.
#pragma once

#include "battle/play/methods.hpp"
#include "battle/play/turns.hpp"
#include "campaign/model/commands.hpp"

namespace vedette {

// The question that a battle is waiting on, with what its checks refer to.
struct OpenQuestion {
  std::shared_ptr<const Rulebook> rules;
  std::shared_ptr<const Battlefield> field;
  Prompt prompt;
};

std::optional<OpenQuestion> open_question(const Battle& battle, const std::shared_ptr<const Rulebook>& rules);

void carry_out(Change& change, const SetUp& command);
void carry_out(Change& change, const GiveAnswer& command);
void carry_out(Change& change, const StepBack& command);
void carry_out(Change& change, const RuleLine& command);
void carry_out(Change& change, const RerollLine& command);
void carry_out(Change& change, const RetypeRoll& command);
void carry_out(Change& change, const NextGameTurn& command);
void carry_out(Change& change, const KeepTally& command);
void carry_out(Change& change, const SettleDispute& command);

// One of the umpire's deeds, such as "move hill 4", as the step's title and for both sides to read.
Event& on_the_record(Change& change, const BattleSummary& battle, const std::string& deed);

// Has the automatic player do whatever is left of the set-up.
Battle& finish_set_up(Change& change, BattleId id);

// Refuses a battle whose table is not finished.
Battle& ready_battle(World& world, BattleId id);

}  // namespace vedette
