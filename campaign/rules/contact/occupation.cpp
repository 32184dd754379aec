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
  const std::string from = state.owner ? " from " + world.side(state.owner).name : "";
  change.alerted.insert(state.owner);
  state.owner = world.friends_of(army.side).include(region.home) ? region.home : army.side;
  state.stability = std::min(world.campaign_rules().stability_when_taken + gain, most_stability);
  state.days_eaten = 0;
  change
      .record(EntryKind::region,
              fmt::format("{} takes {}{}; its stability is {}.", army.name, region.name, from, state.stability), army,
              day)
      .news = fmt::format("{} is taken{} by {}.", region.name, from, world.side(army.side).name);
  return true;
}

}  // namespace vedette
