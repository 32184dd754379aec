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
  double move = 0;   // in inches, under HOTT; otherwise its habit says

  // As HOTT's shooters and magicians do.
  bool keeps_its_distance() const { return move > 0 && range > 0; }
};

std::vector<Troops> units_in(const Battlefield& field, const Group& group);
int figures_left(const Troops& unit, const Result& tally);
int figures_left(const Battlefield& field, const Group& group, const Result& tally);
struct Ranks {
  int abreast = 1;
  int deep = 1;
};
Ranks ranks_of(const Battlefield& field, const Group& group);
// A frontage and a depth, as lengths across and down the table. The armies' lines run along their edges.
Point as_elements_face(const Battlefield& field, Point size);
// The ground that it stands on, across and down the table.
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
  // Whether any of his units is in the piece, or at either end of a crossing.
  bool is_guarded(const Feature& piece) const;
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
