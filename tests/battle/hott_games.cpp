#include "tests/battle/hott_games.hpp"

#include "base/geometry/lines.hpp"
#include "battle/methods/hott/rules.hpp"
#include "saves/library.hpp"

namespace vedette::test {

Encounter hott_game(Seed seed, const std::map<std::string, std::string>& options) {
  static const PerSide<Force> armies = usual_forces("hott");
  Encounter encounter{.method = "hott", .seed = seed, .forces = armies};
  for (const auto& [key, value] : options) agree_option(encounter, key, value);
  encounter.table = usual_table(encounter, battle_rules());
  return encounter;
}

std::vector<GivenRoll> colonials_attack() { return faces_for("attacker", {6, 1}); }

Answer list_of(const std::vector<std::string>& pieces) {
  return {.numbers = mapped(battle_rules().hott->sorts, [&](const hott::Sort& sort) {
            return static_cast<int>(std::ranges::count(pieces, sort.id));
          })};
}

SetupRun with_list(const Encounter& encounter, const std::vector<Wanted>& list, std::vector<GivenRoll> given) {
  given = given + colonials_attack() + faces_for("quarter", mapped(list, &Wanted::face));
  SetupRun run = answered(encounter, played_until(encounter, "pieces", given), list_of(mapped(list, &Wanted::piece)));
  const auto answer_if_asked = [&](const std::string& key, const Answer& answer) {
    if (run.prompt->question.key == key) run = answered(encounter, run, answer);
  };
  for (const Wanted& wanted : list) {
    answer_if_asked("order", {.choice = wanted.piece});
    answer_if_asked("shape-" + wanted.piece, {.choice = "oval"});
    answer_if_asked("size-" + wanted.piece, wanted.piece == "river" ? Answer{.choice = std::to_string(wanted.length)}
                                                                    : Answer{.numbers = {(wanted.length / 100) - 2,
                                                                                         (wanted.breadth / 100) - 2}});
  }
  return run;
}

Points suggested_at(const SetupRun& run, Point at) {
  const Points& outline = run.prompt.value().suggestion.points;
  return rounded(moved(outline, at - bounds(outline).centre()));
}

}  // namespace vedette::test
