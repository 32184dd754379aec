#include "campaign/rules/turn/standing_orders.hpp"

#include "campaign/rules/intelligence/sightings.hpp"
#include "campaign/rules/marching/orders.hpp"

namespace vedette {
namespace {

bool has_done_its_order(const World& world, const Army& army) {
  if (!army.orders.route.empty() || army.in_fort) return false;
  switch (army.orders.kind) {
    case OrderKind::hold: return true;
    case OrderKind::fortify: return world.campaign_rules().orders.fieldworks_of(army) > 0;
    case OrderKind::besiege:
    case OrderKind::storm: return world.holds(army.side, army.region);
    // It has been there as a turn began, which is when a side takes stock of what it sees.
    case OrderKind::scout: return army.arrived <= world.date();
    default: return false;
  }
}

bool is_met(const World& world, const Army& army, Date today) {
  if (!army.condition || !army.condition->takes_an_order() || army.in_fort) return false;
  if (army.condition->when == When::cut_off) return army.days_cut_off > 0;
  const auto seen = enemies_in_sight(world, army.side, {&army}, sight_of(world, {&army}), today);
  return std::ranges::any_of(seen, [](const Sighting& each) { return !each.in_fort; });
}

// It is no new order, so the journal has only that it has come into force.
void take_up(Change& change, Army& army, const Sequel& next, std::vector<Sequel> rest, What why, Fact what,
             Date today) {
  const std::string title = change.title;
  const std::size_t entries = change.journal.size();
  const bool is_there = next.kind == OrderKind::march && next.places == std::vector{army.region};
  try {
    give_order(change,
               is_there ? Order{army.id} : Order{army.id, next.kind, next.places, next.avoiding, {}, next.partner},
               today);
    army.orders.then = std::move(rest);
    change.journal.resize(entries);
    change.record(why, army, {std::move(what)}, today);
  } catch (const Refusal& refusal) {
    army.orders.then.clear();
    change.alert(What::cannot_obey, army, {{"obstacle", refusal.what()}}, today);
  }
  change.title = title;
}

}  // namespace

void follow_standing_orders(Change& change, Date today, const std::set<RegionId>& fought_over) {
  World& world = change.world;
  for (auto& [id, army] : world.armies) {
    if (army.detached || fought_over.contains(army.region)) continue;
    if (is_met(world, army, today)) {
      const Condition condition = *std::exchange(army.condition, std::nullopt);
      change.alerted.insert(army.side);
      take_up(change, army, condition.order, {}, What::obeys_condition, condition_fact(*world.map, condition), today);
    } else if (!army.orders.then.empty() && has_done_its_order(world, army)) {
      const std::vector<Sequel> run = army.orders.then;
      take_up(change, army, run.front(), {run.begin() + 1, run.end()}, What::goes_on,
              sequel_fact("order", *world.map, run.front()), today);
    }
  }
}

bool is_to_withdraw(const Army& army, bool is_attacked, double odds) {
  const auto& condition = army.condition;
  return condition && odds > condition->odds &&
         (condition->when == When::outnumbered || (condition->when == When::attacked && is_attacked));
}

}  // namespace vedette
