// How a game against the app stands, as its commander sees it. Everything that the app decides is decided from this.
#pragma once

#include "base/dice/chance.hpp"
#include "battle/model/encounter.hpp"
#include "battle/scoring/game.hpp"
#include "battle/solo/aims.hpp"
#include "battle/solo/going.hpp"

namespace vedette::solo {

// What most of a group is.
struct Nature {
  bool is_mounted = false;
  bool is_light = false;
  bool is_guns = false;
  double range = 0;  // in inches; 0 if it does not shoot
};

std::vector<Troops> units_in(const Battlefield& field, const Group& group);
int figures_left(const Troops& unit, const Result& tally);
int figures_left(const Battlefield& field, const Group& group, const Result& tally);
// The width and depth of the ground that it stands on.
Point footprint_of(const Battlefield& field, const Group& group);
// The app's dice for a game. They are keyed by turn, group and purpose, so undo never changes a roll.
Chance dice_for(const Encounter& encounter);

// The field must have its `solo`.
struct Position {
  Position(Battlefield& its_field, Game& its_game, const Encounter& encounter, const BattleRules& all_rules);

  double moves(double count) const { return count * state.move; }
  int turns_left() const { return last_turn_of(field, rules) - game.turn + 1; }  // with this one
  const Feature* goal() const { return goal_of(field, game.tally, state.side); }
  bool holds(const Feature& piece) const { return game.tally.hold_for_tasks(field, piece) == held_by(state.side); }

  Nature nature_of(const Group& group) const;
  double share_lost(const Group& group) const;
  double share_lost(const Marker& foe) const;
  const Troops& troops_of(const Marker& foe) const;

  // The player's units that are on the table. `foes` are those of them that the app knows of.
  std::vector<const Marker*> markers() const;
  std::vector<const Marker*> foes() const;
  const Marker* nearest_foe(Point at) const;  // null if it knows of none
  double gap_to_foe(Point at) const;          // vast if it knows of none
  Point middle_of_the_foe() const;
  bool has_foe_near(const Feature& piece, double reach) const;
  // The player's walls or works that are round this place, if any.
  const Feature* walls_round(Point at) const;

  // It goes on the table if it was in hiding. A dummy is taken off.
  void reveal(Group& group);

  Battlefield& field;
  Game& game;
  State& state;
  const BattleRules& book;
  const Rules& rules;
  const Habit& habit;
  const Aim aim;
  const Going going;
  const Chance dice;
};

}  // namespace vedette::solo
