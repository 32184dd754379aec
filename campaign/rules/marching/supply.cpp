#include "campaign/rules/marching/supply.hpp"

#include "base/text/prose.hpp"
#include "campaign/rules/forces/casualties.hpp"

namespace vedette {
namespace {

// A people with no cities or ports is fed from anywhere at home.
std::vector<int> sources_of(const Country& country) {
  std::vector<int> towns;
  std::vector<int> homeland;
  std::vector<int> depots;
  for (int i = 0; i < count_of(country.regions); ++i) {
    const Region& region = country.map.regions()[i];
    if (country.is_home(i)) (region.port || !region.city.empty() ? towns : homeland).push_back(i);
    if (region.depot) depots.push_back(i);
  }
  std::ranges::copy(towns.empty() ? homeland : towns, std::back_inserter(depots));
  return depots;
}

double share_of_length(const Country& country, int border) {
  const SupplyRules& rules = country.rules.supply;
  const Map::Link& link = country.map.link(border);
  if (country.map.survey().borders[border].sea_lane) return rules.sea;
  return std::min({link.rail ? rules.rail : 1, link.river ? rules.river : 1, link.road ? rules.road : 1});
}

void go_hungry(Change& change, Army& army, int days) {
  World& world = change.world;
  const SupplyRules& rules = world.campaign_rules().supply;
  if (army.days_cut_off == 0) {
    change.alert(What::cut_off, army, {{"days", rules.rations_days}});
  }
  army.days_cut_off += days;
  const double weeks = std::clamp(army.days_cut_off - rules.rations_days, 0, days) / 7.0;
  const double expected = army.figures() * (1 - std::pow(1 - rules.dwindle, weeks));
  const int lost = static_cast<int>(expected + world.dice("hunger").branch(army.id.text).fraction());
  if (lost == 0) return;
  if (lost >= army.figures()) {
    disband(change, ArmyId(army.id), What::starved);
    return;
  }
  thin_out(world, army, lost, Health::missing);
  change.record(What::starving, army, {army.counted_fact(lost)});
}

}  // namespace

std::vector<bool> supplied_regions(const Country& country, Date today, Lines lines) {
  const Map& map = country.map;
  std::vector<int> sources = sources_of(country);
  // A side with no country on the map is fed from beyond it.
  std::vector<bool> supplied(country.regions.size(), sources.empty());
  const auto is_open = [&](int region) {
    const RegionState& state = country.regions[region];
    const bool is_raided = state.raided && today - *state.raided < Days(country.rules.orders.raid_days);
    return lines == Lines::all || (!country.friends.oppose(state.owner) && !state.besieged && !is_raided);
  };
  std::erase_if(sources, [&](int region) { return !country.holds(region) || !is_open(region); });
  const auto cost = [&](int border, int to) {
    const Border& way = map.survey().borders[border];
    const bool is_closed = way.closed || (way.sea_lane && !country.side.transport.contains(Conveyance::sea));
    // Supply reaches an army in the enemy's country, but goes no farther.
    if (is_closed || !is_open(map.link(border).a + map.link(border).b - to)) return Network::barred;
    return std::max(1L, std::lround(100 * way.length * share_of_length(country, border)));
  };
  if (!sources.empty()) {
    for (const auto& reached :
         map.network().spread(sources, cost, std::lround(100 * country.rules.supply.reach), count_of(supplied)))
      supplied[reached.node] = true;
  }
  for (int i = 0; i < count_of(supplied); ++i) supplied[i] = supplied[i] || country.is_home(i);
  return supplied;
}

void feed_armies(Change& change, const std::vector<Army*>& armies) {
  World& world = change.world;
  std::map<SideId, std::vector<bool>> supplied;
  for (Army* army : armies) {
    // A fort has its own provisions, and a band lives off the country.
    if (army->in_fort || world.is_band(*army)) continue;
    if (world.settings.supply && !supplied.contains(army->side))
      supplied[army->side] = supplied_regions(Country(world, army->side), world.date());
    if (world.settings.supply && !supplied[army->side][world.map->index_of(army->region)]) {
      go_hungry(change, *army, static_cast<int>((world.date() - world.last_date()).count()));
    } else if (std::exchange(army->days_cut_off, 0) > 0) {
      change.record(What::supplied, *army);
    }
  }
}

}  // namespace vedette
