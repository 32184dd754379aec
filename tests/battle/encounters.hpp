// Battles to set up, and ways to steer a set-up.
#pragma once

#include "battle/methods/mwan/state.hpp"
#include "battle/play/methods.hpp"
#include "battle/play/turns.hpp"

namespace vedette::test {

const BattleRules& battle_rules();

// The shipped rules with some changed, as in "mwan: {rivers_count: true}".
BattleRules battle_rules_with(const std::string& yaml);

// The shipped forces on a 6x4 table, with no map and no objectives.
Encounter plain_encounter(const std::string& method, Seed seed = 1);

// As `plain_encounter`, with the region, season, switches and fortifications drawn from the seed.
Encounter any_one_off(const std::string& method, Seed seed);

// As `any_one_off`, at a place with some mix of rivers, roads, railroad, coast, city and fort.
Encounter anywhere_on_a_map(const std::string& method, Seed seed);

inline constexpr std::array twelve_situations{"meeting",    "position",     "camp",  "ambush",
                                              "crossing",   "breakthrough", "raid",  "rearguard",
                                              "last-stand", "storm",        "sally", "relief"};

// Moves the side's last unit into a contingent of its own, which comes from `bearing` if it is late.
Contingent& detach_last_unit(Encounter& encounter, BattleSide side, const std::string& army, double days_late = 0,
                             double bearing = 0);

// About either side, with a garrison and latecomers now and then, and armies of elements in half of their own games.
Encounter some_battle_of(const std::string& situation, const std::string& method, Seed seed);

// Set up to the end by the automatic player, with `given` in place of the app's dice.
SetupRun set_up(const Encounter& encounter, std::vector<GivenRoll> given = {},
                const BattleRules& rules = battle_rules());

// A set-up whose steps a test takes one at a time, with `given` in place of the app's dice.
struct Steps {
  explicit Steps(Encounter start, std::vector<GivenRoll> given = {}, const BattleRules& rules = battle_rules());
  Steps(const Steps&) = delete;
  Steps& operator=(const Steps&) = delete;
  ~Steps() = default;

  Encounter encounter;
  Runner dice;
  Battlefield field;
  Setup setup;
};

// One roll of a single die for each face, in order.
std::vector<GivenRoll> faces_for(const std::string& key, const std::vector<int>& faces);
std::vector<GivenRoll> operator+(std::vector<GivenRoll> rolls, const std::vector<GivenRoll>& more);

// Two people take every suggestion until `key` is asked.
SetupRun played_until(const Encounter& encounter, const std::string& key, std::vector<GivenRoll> given = {});

// The run that follows from this answer to its prompt.
SetupRun answered(const Encounter& encounter, SetupRun run, Answer answer, const BattleRules& rules = battle_rules());

// Takes every suggestion until `key` is asked, or to the end.
SetupRun continued_until(const Encounter& encounter, SetupRun run, const std::string& key);

// The rule that the prompt names against these points; empty if they are legal.
std::string objection_to(const SetupRun& run, const Points& points);

std::string objection_to_numbers(const SetupRun& run, const std::vector<int>& numbers);
// Its entries in inches, one after another.
std::string log_of(const SetupRun& run);
std::vector<std::string> choices_in(const SetupRun& run);
std::vector<Answer> answers_to(const Script& script, const std::string& key);

}  // namespace vedette::test
