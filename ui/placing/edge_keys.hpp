// The keys of the view for the table's edge, with no toolkit: what each means, and what the next one will.
#pragma once

#include "campaign/model/battle.hpp"
#include "campaign/model/commands.hpp"
#include "ui/draw/table/solo_plan.hpp"

namespace vedette {

// A group's number chooses it, and spots it if it is a blind. A letter chooses one of the player's units. The next key
// is then about that: a figure for its losses, or a letter for what has befallen it. Space goes on to the next turn.
class EdgeKeys {
 public:
  static constexpr char next = ' ';
  static constexpr char end = '\x13';
  static constexpr char up = '\x11';
  static constexpr char down = '\x12';

  // A letter is a capital. `card` is one that waits for this table, or null.
  std::vector<Command> press(char key, const Battle& battle, const Decision* card, const BattleRules& rules);
  // As by a click. It gives the command to spot a blind that was chosen already.
  std::vector<Command> choose(const Token& token, const Battle& battle);
  void put_down() { chosen_ = {}; }

  const Token& chosen() const { return chosen_; }
  // Each key that means something now, and what.
  std::vector<std::pair<std::string, std::string>> help(const Battle& battle, const Decision* card,
                                                        const BattleRules& rules) const;

 private:
  std::vector<Command> about_the_chosen(char key, const Battle& battle);
  void step(int by, const Battlefield& field);

  Token chosen_;
};

// For drawing: without the player's units that are wiped out, or the app's lost elements.
Battlefield without_the_fallen(Battlefield field, const Result& tally);

}  // namespace vedette
