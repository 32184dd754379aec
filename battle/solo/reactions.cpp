#include "battle/solo/reactions.hpp"

#include "base/dice/dice.hpp"

namespace vedette::solo {
namespace {

Order standing(const Manoeuvres& can, std::optional<Mishap> cause) {
  if (cause == Mishap::charged) return can.stay(Verb::meet);
  if (cause == Mishap::flanked) return can.stay(Verb::face);
  const Order order = can.shoot();
  return order ? order : can.stay(Verb::stand);
}

Order rushing(const Position& position, const Group& group, const Manoeuvres& can, std::optional<Mishap> cause) {
  const Marker* foe = position.nearest_foe(group.at);
  if (foe == nullptr || can.nature().is_guns || can.is_within_own_walls()) return standing(can, cause);
  if (cause == Mishap::charged) return can.stay(Verb::counter);
  if (Order order = can.charge(*foe)) return order;
  // Nobody is goaded into running across half the table.
  return distance(foe->at, group.at) < 2 * can.reach() ? can.go_for(*foe) : std::nullopt;
}

}  // namespace

Reaction reaction_to(const Position& position, const Group& group, Mishap mishap, int face) {
  if (mishap == Mishap::routed) return Reaction::flee;
  const double lost = position.share_lost(group) + 1e-9;
  const int score = face - static_cast<int>(3 * lost) - (group.is_leaderless ? 1 : 0) +
                    (group.spotted && group.has_commander && !group.is_leaderless ? 1 : 0) +
                    (position.going.cover_at(group.at) != nullptr ? 1 : 0);
  if (score < 1) return lost >= 0.5 ? Reaction::flee : Reaction::fall_back;
  return position.habit.reactions.at(mishap).at(std::min(score, d6.sides) - 1);
}

Reaction rolled_reaction(const Position& position, const Group& group, Mishap mishap) {
  Chance die = position.dice.branch(word(mishap)).branch(position.game.turn).branch(group.number);
  return reaction_to(position, group, mishap, die.whole(1, d6.sides));
}

Order reacting(const Position& position, const Group& group, Reaction reaction, std::optional<Mishap> cause) {
  const Manoeuvres can(position, group);
  const bool is_cornered = has_nowhere_to_run(position.field, position.state.side);
  const bool stays_put = can.is_within_own_walls() || (is_cornered && position.going.cover_at(group.at) != nullptr);
  Order order;
  switch (reaction) {
    case Reaction::carry_on: return std::nullopt;
    case Reaction::rush: order = rushing(position, group, can, cause); break;
    case Reaction::stand: order = standing(can, cause); break;
    case Reaction::take_cover:
      if (cause == Mishap::charged || can.nature().is_guns) {
        order = standing(can, cause);
      } else if (order = can.nature().is_mounted ? can.give_ground(Verb::fall_back) : can.take_cover(); !order) {
        order = can.nature().is_mounted ? standing(can, cause) : can.stay(Verb::lie_low);
      }
      break;
    case Reaction::fall_back:
      if (!stays_put) order = can.give_ground(cause == Mishap::charged ? Verb::evade : Verb::fall_back);
      if (!order) order = standing(can, cause);
      break;
    case Reaction::flee:
      if (!is_cornered) order = can.leave(Verb::flee);
      if (!order) order = can.stay(Verb::at_bay);
  }
  if (order) order->cause = cause;
  return order;
}

}  // namespace vedette::solo
