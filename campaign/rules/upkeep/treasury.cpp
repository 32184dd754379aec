#include "campaign/rules/upkeep/treasury.hpp"

#include <cmath>

#include "campaign/rules/forces/muster.hpp"
#include "campaign/rules/forces/side_order.hpp"

namespace vedette {

int yield_of(const Country& country) {
  const StoryRules::Treasury& rules = country.rules.story.treasury;
  double yield = 0;
  for (std::size_t i = 0; i < country.regions.size(); ++i) {
    const RegionState& state = country.regions[i];
    if (state.owner != country.side.id || state.besieged || state.stability < rules.least_stability) continue;
    yield += (1.0 / rules.regions_for_one) + (country.map.regions()[i].city.empty() ? 0 : 1.0 / rules.towns_for_one);
  }
  return yield == 0 ? 0 : std::clamp(static_cast<int>(std::lround(yield)), rules.least, rules.most);
}

void gather_income(Change& change) {
  World& world = change.world;
  const StoryRules::Treasury& rules = world.story_rules().treasury;
  std::map<SideId, int> tribute;
  for (const Side& side : world.sides) {
    const int due = side.overlord ? share_of(yield_of(Country(world, side.id)), rules.tribute) : 0;
    tribute[side.id] -= due;
    tribute[side.overlord] += due;
  }
  for (Side& side : sides_by_id(world)) {
    const int yield = yield_of(Country(world, side.id));
    if (yield == 0) continue;
    const int help = is_behind(world.sides, side) ? rules.when_behind : 0;
    const int more = tribute[side.id];
    const int due = side.treasury + yield + help + more;
    side.treasury = std::max(side.treasury, std::min(rules.holds, due));
    change.tell(side.id, What::income,
                {{"yield", yield},
                 {"coin", side.coin()},
                 only_if(help > 0, {"help", help}),
                 only_if(more != 0, {more > 0 ? "received" : "paid", std::abs(more)}),
                 {"now", side.treasury},
                 mark("full", side.treasury < due)});
  }
}

}  // namespace vedette
