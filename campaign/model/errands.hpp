// The commands that are given to an army, and so may have to go to it by rider.
#pragma once

#include <variant>

#include "campaign/model/army.hpp"

namespace vedette {

// Who may give a command besides the umpire, who may give any.
enum class GivenBy {
  umpire,
  its_army,      // the side that has its `army`, or the player who commands it
  its_side,      // the `side` that it names
  its_garrison,  // the side whose tour it is
  its_table,     // any side that may attend its `battle`
  anyone
};
// Orders and set-ups change nothing on the map, and a turn carries on by itself. After the rest, the campaign does
// whatever needs no person.
enum class Then { wait, carry_on };
struct Terms {
  GivenBy given_by;
  Then then = Then::wait;
};

// In each, `by` is the player who sends it. With none it is the umpire's or the side's, and takes effect at once.

// It stands until it is changed. The army goes by each of `places` in turn, and does the rest at the last.
struct Order {
  static constexpr Terms terms{GivenBy::its_army};
  ArmyId army;
  OrderKind kind = OrderKind::hold;
  std::vector<RegionId> places;
  std::set<RegionId> avoiding;  // on the way
  std::optional<Fact> reason;   // an automatic side's
  ArmyId partner;               // to support, or else to arrive together with
  std::vector<Sequel> then;
  PlayerId by;
  bool operator==(const Order&) const = default;
  FIELDS(army, kind, places, avoiding, reason, partner, then, by)
};

// In place of the army's standing condition. With none, it has none.
struct Instruct {
  static constexpr Terms terms{GivenBy::its_army};
  ArmyId army;
  std::optional<Condition> condition;
  PlayerId by;
  bool operator==(const Instruct&) const = default;
  FIELDS(army, condition, by)
};

// Some figures of each unit, by its id, become a new army.
struct Split {
  static constexpr Terms terms{GivenBy::its_army, Then::carry_on};
  ArmyId army;
  std::map<std::string, int> figures;
  std::string name;
  PlayerId by;
  bool operator==(const Split&) const = default;
  FIELDS(army, figures, name, by)
};

struct Merge {
  static constexpr Terms terms{GivenBy::its_army, Then::carry_on};
  ArmyId army;
  ArmyId joining;
  PlayerId by;
  bool operator==(const Merge&) const = default;
  FIELDS(army, joining, by)
};

// To another player of its side.
struct HandOver {
  static constexpr Terms terms{GivenBy::its_army};
  ArmyId army;
  PlayerId to;
  PlayerId by;
  bool operator==(const HandOver&) const = default;
  FIELDS(army, to, by)
};

using Errand = std::variant<Order, Instruct, Split, Merge, HandOver>;

inline const ArmyId& army_of(const Errand& errand) {
  return std::visit([](const auto& each) -> const ArmyId& { return each.army; }, errand);
}

}  // namespace vedette
