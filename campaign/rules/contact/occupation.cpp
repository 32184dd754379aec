#include "campaign/rules/contact/occupation.hpp"

namespace vedette {

bool occupy(Change& change, const std::vector<Army*>& present, Date day, int gain) {
  World& world = change.world;
  if (present.empty()) return false;
  RegionState& state = world.state_of(present.front()->region);
  if (state.owner && !world.hostile(state.owner, present.front()->side)) return false;
  const auto takers = filtered(present, [](const Army* army) {
    return army->orders.kind != OrderKind::raid && army->orders.kind != OrderKind::scout;
  });
  if (takers.empty() || is_token(world.campaign_rules(), takers)) return false;
  const Army& army = *std::ranges::max(takers, {}, &Army::worth);
  const Region& region = world.map->region(army.region);
  const Fact from = state.owner ? Fact("from", world.side(state.owner)) : Fact();
  change.alerted.insert(state.owner);
  state.owner = world.friends_of(army.side).include(region.home) ? region.home : army.side;
  state.stability = std::min(world.campaign_rules().stability_when_taken + gain, most_stability);
  state.days_eaten = 0;
  change.record(What::taken, army, {from, {"stability", state.stability}}, day).publish({"from", "side"});
  return true;
}

void shift_stability(Change& change, const RegionId& region, int gain, Facts cause) {
  RegionState& state = change.world.state_of(region);
  const int before = std::exchange(state.stability, std::clamp(state.stability + gain, 0, most_stability));
  if (state.stability == before) return;
  cause.insert(cause.end(), {{"was", before}, {"now", state.stability}});
  change.tell(state.owner, gain > 0 ? What::stability_rises : What::stability_falls, std::move(cause), region);
}

}  // namespace vedette
