// How the app plays a side on the table, from data/rules/solo.yaml. Lengths are in moves unless they say otherwise.
#pragma once

#include "base/text/yaml.hpp"
#include "battle/model/forces.hpp"
#include "battle/model/solo.hpp"

namespace vedette::solo {

// What its task or its mission comes down to.
WORDED_ENUM(Aim, take, destroy, hold, bar, raid, ambush, harass, through, delay)
// What a plan asks of the ground.
WORDED_ENUM(Needs, nothing, cover, hiding, hill, flank)

struct PlanRule {
  std::string id;
  std::string name;
  std::string told;
  std::vector<Aim> aims;
  Needs needs = Needs::nothing;
  Temperament suits = Temperament::steady;
  Prey prey = Prey::nearest;
  int not_before = 0;
  std::vector<Job> jobs;    // for the real groups in turn, and then round again
  std::vector<Job> decoys;  // the same, for the dummies
};

// How one kind of enemy fights.
struct Habit {
  std::string id;
  std::string name;
  std::string says;
  double pace = 1;
  double charge = 1;
  double range = 0;
  bool all_shoot = false;  // and not only its light infantry and guns
  int volleys = 0;         // that it fires before it goes in; with none, it closes at once
  std::vector<Element> elements;
  std::vector<std::string> favours;
  std::vector<std::string> knows;
  std::map<Mishap, std::vector<Reaction>> reactions;  // for each face of a d6
};

// A situation's special rule, as far as it keeps troops from moving.
struct SlowStart {
  std::string situation;
  bool is_for_the_side = false;
  bool is_for_the_enemy = false;
  std::vector<int> percent;  // that may move on each turn from the first
  int groups_a_turn = 0;
  bool no_charge = false;  // on turn 1
};

struct Rules {
  double move_inches = 0;
  double full_table = 0;
  double move_paces = 0;
  double base_paces = 0;

  int most_groups = 0;
  int most_groups_of_elements = 0;
  int dummies = 0;
  int scouting_for_one_fewer = 0;
  double seen_in_the_open = 0;
  double seen_in_cover = 0;

  double mounted_pace = 0;
  double gun_pace = 0;
  double column_pace = 0;
  double gun_range = 0;
  double bad_going = 0;
  double keeps_off = 0;  // from the enemy, unless it charges
  double volley = 0;     // the range at which troops halt to fire
  double leash = 0;      // how far a defender goes out

  int favoured = 0;  // times as likely as a plan that is only known
  int own_temper_percent = 0;
  int garrison_waits_for = 0;
  int longest_game = 0;
  int longest_board_game = 0;
  int incident_percent = 0;
  double spent_percent = 0;                  // at which a side breaks off whose mission sets no limit
  std::map<Temperament, double> fights_on;   // percent beyond its mission's limit
  std::map<Element, double> element_moves;   // in paces
  std::map<Element, double> element_ranges;  // of those that shoot
  std::vector<Element> late_elements;
  std::vector<Element> hidden_elements;
  std::vector<SlowStart> slow_starts;
  std::vector<PlanRule> plans;
  std::vector<Habit> habits;

  static Rules read(const Yaml& file);
  // The first, if house rules have taken it away.
  const Habit& habit(const std::string& id) const;
  // Refuses an unknown one.
  const Habit& habit_named(std::string_view name) const;
};

}  // namespace vedette::solo
