// What kind of battle it is, from what the armies were doing. Each kind is an entry of data/rules/situations.yaml.
#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/dice/dice.hpp"
#include "base/fields.hpp"
#include "base/text/yaml.hpp"
#include "battle/model/sides.hpp"
#include "battle/model/terms.hpp"

namespace vedette {

// What is so of one side as the armies meet. docs/reference/situations.md lists them.
WORDED_ENUM(Circumstance, attacking, defending, marching, passing, raiding, in_ambush, with_surprise, halted, standing,
            in_the_open, in_a_town, at_a_fort, behind_a_river, sallying, relieving, free_to_retire, cornered)
using Circumstances = std::set<Circumstance>;

// What is fought for. `ground` and `road` are nobody's, and the rest begin as the defender's.
WORDED_ENUM(Prize, none, ground, position, camp, crossing, road, plunder, walls, siege_lines)

WORDED_ENUM(Start, edge, road, column, hidden, objective, midfield, walls, siege_lines, all_round)
WORDED_ENUM(WayOut, own_edge, far_edge)

// One way to do a task. All that it asks for must be so.
struct Goal {
  bool field = false;      // hold it at the end
  bool objective = false;  // keep it; or take or destroy it, if the side did not begin with it
  bool through = false;    // leave by the far edge
  int lasts = 0;           // be still on the table at the end of this game turn
  int saves = 0;           // keep this percentage of its own points
  int inflicts = 0;        // cost the enemy this percentage of its own points

  bool operator==(const Goal&) const = default;
  FIELDS(field, objective, through, lasts, saves, inflicts)
};

// A side's part in one battle.
struct Part {
  Start start = Start::edge;
  std::vector<Goal> task;         // any one will do
  std::optional<WayOut> way_out;  // if leaving the table is part of its business
  Circumstances because;          // those of its circumstances that made the situation

  bool operator==(const Part&) const = default;
  FIELDS(start, task, way_out, because)
};

// As one battle has it, with nothing left to look up in the rules.
struct Situation {
  std::string id;
  std::string name;
  BattleSide side = BattleSide::first;  // that it is about: the ambusher, the raider, the rearguard
  int turns = 0;
  Prize prize = Prize::none;
  int objective = 0;  // the feature that stands for it, once that is on the table
  PerSide<Part> parts;
  std::optional<BattleSide> weaker;  // if one side is so outmatched that it is judged by its task alone
  std::string story;                 // with gaps for `told` to fill, like the special rule
  std::string special;
  std::optional<BattleSide> defender;  // if that does not simply follow the map
  std::optional<BattleSide> moves_first;
  int road = 0;                       // the feature that runs from one side's edge to the other's, if one is needed
  int walls = 0;                      // the fort or town that has a garrison
  std::vector<std::string> garrison;  // units that start within it, apart from the rest of their side
  int usual_turns = 0;                // that its tasks were written for, if the umpire has chosen another length

  bool operator==(const Situation&) const = default;
  FIELDS(id, name, side, turns, prize, objective, parts, weaker, story, special, defender, moves_first, road, walls,
         garrison, usual_turns)

  // With 0, it has its usual length again.
  void run_for(int length) {
    const int usual = usual_turns > 0 ? usual_turns : turns;
    turns = length > 0 ? length : usual;
    usual_turns = turns != usual ? usual : 0;
  }
  // A goal asks a side to last the same share of a game of any length.
  int turn_to_last(const Goal& goal) const {
    return usual_turns > 0 ? std::clamp(((2 * goal.lasts * turns) + usual_turns) / (2 * usual_turns), 1, turns)
                           : std::min(goal.lasts, turns);
  }
  std::optional<BattleSide> holder() const;        // of the objective, at the start
  std::optional<BattleSide> behind_walls() const;  // whose fort or town is stormed or besieged
  std::optional<BattleSide> who_starts(Start start) const;
  bool needs_a_road() const;
};

// A story or a special rule, with {side}, {enemy} and {objective} filled in. Refuses any other gap.
std::string told(const std::string& text, const std::string& side, const std::string& enemy,
                 const std::string& objective);

struct SituationRule {
  struct When {
    Circumstances side;
    Circumstances enemy;
    double at_least = 0;  // the side's points, for each of the enemy's
    double at_most = 0;
  };
  struct Role {
    PerSide<Mission> mission;  // for a colonial side and for a native one
    Start start = Start::edge;
    std::vector<Goal> task;
    std::vector<Goal> task_if_weaker;  // if it has another then
    std::optional<WayOut> way_out;
    bool defends = false;
    bool moves_first = false;
  };

  std::string id;
  std::string name;
  std::vector<When> when;  // any one will do
  int turns = 0;
  Prize prize = Prize::none;
  Role side;
  Role enemy;
  std::string story;
  std::string special;
};

// In inches, on a table that is at least `full_size` each way. They shrink with a smaller one.
struct StartingRules {
  double full_size = 0;
  double apart = 0;
  double edge = 0;
  double road_depth = 0;
  double beside_road = 0;
  double column = 0;
  double hidden_from = 0;
  double hidden_to = 0;
  double objective = 0;
  double crossing = 0;
  double walls = 0;
  double siege_lines = 0;
};

struct LatecomerRules {
  int earliest = 0;
  double turns_a_day = 0;
  DiceTable<int> give_or_take;
  double latest_percent = 0;  // of the game's length
};

struct SituationRules {
  std::vector<SituationRule> all;  // the first that applies is the one; a theatre's own come first
  double outmatched_at = 0;
  StartingRules starts;
  LatecomerRules latecomers;

  static SituationRules read(const Yaml& file);

  // `odds` is the first side's points for each of the second's. What fits nothing is the last entry, for the attacker.
  Situation of(const PerSide<Circumstances>& circumstances, double odds, BattleSide attacker) const;
  // The entry of this id, about this side.
  Situation named(const std::string& id, BattleSide side, double odds) const;
  PerSide<Mission> missions_in(const Situation& situation) const;
};

}  // namespace vedette
