// Games against the app, and a player who reports on them by script.
#pragma once

#include "tests/battle/encounters.hpp"
#include "tests/support/play.hpp"

namespace vedette::test {

// Its table is set up, and its blinds are dealt.
class SoloGame : public Play {
 public:
  SoloGame(Encounter encounter, BattleSide app, const std::shared_ptr<const Rulebook>& book = nullptr);

  const Battlefield& field() const { return *battle().field; }
  const solo::State& state() const { return *field().solo; }
  solo::State& state_to_change() { return *world.open_battle(first_battle).field->solo; }
  const Result& tally() const { return battle().game.tally; }
  Battle seen() const;  // by the player

  SoloGame& next_turn();
  SoloGame& tell(const solo::Deed& deed);
  std::string refusal_to(const solo::Deed& deed) const { return refusal_of(PlaySolo{first_battle, deed}); }
  // Null if it has none this turn.
  const solo::Instruction* order_of(int group) const;

  // From what he can see: he spots, shoots, fights, is hit, and in some games moves his markers.
  void report_by_script(Chance& chance, bool moves_markers);
};

// Empty if this turn's instructions name things on the table, and can be carried out there.
std::vector<std::string> faults_in_the_instructions(const Battle& before, const Battle& now);

}  // namespace vedette::test
