// The ground as troops find it: where they can stand and go, what they can see, and where there is cover.
#pragma once

#include <map>

#include "base/geometry/network.hpp"
#include "battle/model/battlefield.hpp"
#include "battle/model/rules.hpp"

namespace vedette::solo {

// Walls and works, which are stormed and not charged.
bool is_walled(const Feature& piece);

// The field must outlive it, and keep its features.
class Going {
 public:
  // The way of `side` leads round the other's walls, unless it begins or ends within them.
  Going(const Battlefield& field, const BattleRules& rules, BattleSide side);

  bool can_stand(Point at) const;
  Point footing_near(Point at) const;
  bool is_open(Point from, Point to) const;  // in a straight line
  // The shortest, by the fords and bridges. Empty if there is none.
  Points way(Point from, Point to) const;
  int crossing_on(const Points& way) const;  // 0 for none
  bool is_bad(Point at) const;
  double share_of_pace() const { return share_of_pace_; }  // that the weather leaves

  // Hills, woods and houses that lie between hide each from the other.
  bool can_see(Point from, Point to) const;
  const Feature* cover_at(Point at) const;
  // Places in cover, a few to each piece.
  const Points& posts() const { return posts_; }
  // The nearest that the plan has a number for, if one is within `reach`.
  const Feature* piece_near(Point at, double reach) const;

 private:
  struct Boxed {
    const Feature* piece;
    Box box;

    bool holds(Point at, double margin = 0) const { return box.grown(margin).holds(at) && piece->gap_to(at) <= margin; }
  };

  bool is_on_a_crossing(Point at) const;
  void find_turning_places() const;

  const Battlefield& field_;
  std::vector<Boxed> rivers_;
  std::vector<Boxed> crossings_;
  std::vector<Boxed> barriers_;
  std::vector<Boxed> walls_;
  std::vector<Boxed> screens_;
  std::vector<Boxed> cover_;
  std::vector<Boxed> bad_;
  Points posts_;
  double share_of_pace_ = 1;
  // Most ways are straight, so these are made when one first is not.
  mutable Points turning_places_;
  mutable std::vector<std::pair<int, int>> links_;
  mutable std::optional<Network> network_;
  mutable std::map<int, bool> open_links_;
};

}  // namespace vedette::solo
