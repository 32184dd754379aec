// What MWAN keeps for itself: the commands, a flank march, and who has come on.
#pragma once

#include "battle/model/battlefield.hpp"

namespace vedette::mwan {

// One of MWAN's five commands, or the scouts.
struct CommandCard {
  enum class State { unplaced, placed, scouting, delayed, flanking };

  BattleSide side = glory::colonial;
  int number = 0;  // 0 for the scouts
  State state = State::unplaced;
  std::vector<std::string> units;
  std::vector<std::string> leaders;
  Points card;  // if placed

  bool operator==(const CommandCard&) const = default;
  FIELDS(side, number, state, units, leaders, card)
  std::string label() const { return number == 0 ? "the scouts" : fmt::format("command {}", number); }
};

constexpr auto words_for(CommandCard::State /*unused*/) {
  return std::array{"reinforcement", "on-table", "scouting", "delayed", "flanking"};
}

struct FlankMarch {
  BattleSide side = glory::colonial;
  Point entry;
  int first_turn = 1;  // on which it may roll to enter

  bool operator==(const FlankMarch&) const = default;
  FIELDS(side, entry, first_turn)
};

// What happened on one turn to one group that was off the table.
struct ArrivalNews {
  int turn = 0;
  BattleSide side = glory::colonial;
  std::vector<int> commands;
  bool flanking = false;
  bool entered = false;
  std::optional<Point> entry;  // none if anywhere along the side's edge will do
  Phrase text;

  bool operator==(const ArrivalNews&) const = default;
  FIELDS(turn, side, commands, flanking, entered, entry, text)
};

struct State {
  std::vector<CommandCard> commands;
  std::optional<FlankMarch> flank_march;
  std::vector<ArrivalNews> arrivals;

  bool operator==(const State&) const = default;
  FIELDS(commands, flank_march, arrivals)
  bool has_come_on(const CommandCard& command) const;
  std::vector<CommandCard> off_the_table(BattleSide side) const;                              // at the start
  std::vector<Points> cards(const std::function<bool(const CommandCard&)>& test = {}) const;  // on the table
};

// Empty on another method's table.
const State& state_of(const Battlefield& field);
inline State& state_to_change(Battlefield& field) { return *field.state.find<State>(); }

void keep_secrets(Battlefield& field, std::optional<BattleSide> viewer);

}  // namespace vedette::mwan
