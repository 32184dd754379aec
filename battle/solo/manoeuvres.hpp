// What one group can be told to do from where it stands. Each gives nothing if it cannot be done there.
#pragma once

#include "battle/solo/position.hpp"

namespace vedette::solo {

using Order = std::optional<Instruction>;

// A blind moves as its habit's foot, whatever is under it, so that how it moves tells nothing.
class Manoeuvres {
 public:
  Manoeuvres(const Position& position, const Group& group);

  const Nature& nature() const { return nature_; }
  double pace() const;   // in inches
  double reach() const;  // of a charge
  bool is_within_own_walls() const;

  Instruction stay(Verb verb) const;
  // As far along the way as a turn takes it, and short of the enemy.
  Order go(Verb verb, Point goal, const Mention& to) const;
  Order go(Verb verb, Point goal) const { return go(verb, goal, mention_of(goal)); }
  Order follow(Verb verb, const Points& way, const Mention& to) const;
  Order go_for(const Marker& foe, Verb verb = Verb::advance) const { return go(verb, foe.at, {.troops = foe.unit}); }
  Order charge(const Marker& foe) const;
  // With what is really there, at the best mark within `most` inches.
  Order shoot(double most = 1e6) const;

  // To cover that is further from the enemy, or else straight back.
  Order give_ground(Verb verb) const;
  Order take_cover() const;
  // By its way home, or by any edge that is open to it.
  Order leave(Verb verb) const;

  // The one that its plan would have it go for. Null if it knows of none.
  const Marker* prey() const;
  // The best of the places in cover that are free and within a turn's reach, if `liking` gives any a number.
  std::optional<Point> best_post(const std::function<std::optional<double>(Point)>& liking) const;
  Mention mention_of(Point place) const;

 private:
  Instruction begun(Verb verb, const Mention& to) const;
  bool is_free(Point place) const;
  double dislike_of(const Marker& foe) const;
  Points with_room_at_the_end(Points path, double longest) const;

  const Position& at_;
  const Group& group_;
  Nature nature_;
};

}  // namespace vedette::solo
