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
  if (link.sea_lane) return rules.sea;
  return std::min({link.rail ? rules.rail : 1, link.river ? rules.river : 1, link.road ? rules.road : 1});
}

// In hundredths of a kilometre overland.
std::int64_t carriage_over(const Country& country, int border) {
  const Map::Link& way = country.map.link(border);
  if (way.closed || (way.sea_lane && !country.side.transport.contains(Conveyance::sea))) return Network::barred;
  return std::max<std::int64_t>(1, std::llround(100 * way.length * share_of_length(country, border)));
}

bool lets_supply_through(const Country& country, int region, Date today) {
  const RegionState& state = country.regions[region];
  const bool is_raided = state.raided && today - *state.raided < Days(country.rules.orders.raid_days);
  return !country.friends.oppose(state.owner) && !country.is_closed(region) && !state.besieged && !is_raided;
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
  const auto is_open = [&](int region) { return lines == Lines::all || lets_supply_through(country, region, today); };
  std::erase_if(sources, [&](int region) { return !country.holds(region) || !is_open(region); });
  // A search takes one region's borders together.
  std::pair last{-1, false};
  const auto cost = [&](int border, int to) {
    const int from = map.link(border).a + map.link(border).b - to;
    if (from != last.first) last = {from, is_open(from)};
    // Supply reaches an army in the enemy's country, but goes no farther.
    return last.second ? carriage_over(country, border) : Network::barred;
  };
  if (!sources.empty()) {
    for (const auto& reached :
         map.network().spread(sources, cost, std::llround(100 * country.rules.supply.reach), count_of(supplied)))
      supplied[reached.node] = true;
  }
  for (int i = 0; i < count_of(supplied); ++i) supplied[i] = supplied[i] || country.is_home(i);
  return supplied;
}

std::optional<SupplyLine> line_to(const Country& country, const RegionId& place, Date today, Lines lines) {
  const Map& map = country.map;
  const std::vector<int> sources = sources_of(country);
  if (sources.empty()) return SupplyLine{place};
  const auto is_open = [&](int region) { return lines == Lines::all || lets_supply_through(country, region, today); };
  // A depot only passes on what it is sent, unless the side has nothing else.
  const auto bases = filtered(sources, [&](int region) { return country.holds(region) && is_open(region); });
  const auto way_to = [&](const std::vector<int>& goals) {
    return map.network().cheapest_way(
        map.index_of(place), [&](int region) { return has(goals, region); },
        [&](int border, int to) { return is_open(to) ? carriage_over(country, border) : Network::barred; });
  };
  const auto at_home = filtered(bases, [&](int region) {
    const Region& base = map.regions()[region];
    return country.is_home(region) && (!base.depot || base.port || !base.city.empty());
  });
  const auto way = bases.empty() ? std::vector<int>{} : way_to(at_home.empty() ? bases : at_home);
  if (way.empty()) return std::nullopt;
  SupplyLine line{map.regions()[way.back()].id};
  for (std::size_t i = 1; i < way.size(); ++i)
    line.km += static_cast<double>(carriage_over(country, *map.border_between(way[i - 1], way[i]))) / 100;
  return line;
}

void feed_armies(Change& change, const std::vector<Army*>& armies) {
  World& world = change.world;
  std::map<SideId, std::vector<bool>> supplied;
  for (Army* army : armies) {
    // A fort has its own provisions, and a band or a monster lives off the country.
    if (army->in_fort || world.is_band(*army) || world.side(army->side).wild) continue;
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
