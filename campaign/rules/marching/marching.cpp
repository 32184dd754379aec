#include "campaign/rules/marching/marching.hpp"

namespace vedette {
namespace {

// The allowance keeps a march of exactly three days from being 3.000000000000001, and so four.
int whole_days(double days) { return 1 + static_cast<int>(std::min(days, 10'000.0) - 1e-9); }

Leg leg_of(double days, int delay, Conveyance by) {
  const int whole = whole_days(days);
  return {whole + delay, by, std::clamp(days - whole + 1, 0.0, 1.0)};
}

}  // namespace

double going_in(const MarchRules& rules, const Region& region) {
  return rules.hills.at(region.hills.value_or(Hills::flat)) * rules.woods.at(region.woods.value_or(Woods::open)) *
         rules.ground.at(region.ground) * (region.mountains ? rules.mountains : 1);
}

Pace::Pace(const Country& country, const Army& army) : country_(country), army_(army), km_a_day_(1e9) {
  for (const Unit& unit : army.units) {
    if (unit.figures > 0) km_a_day_ = std::min(km_a_day_, country.rules.march.km_a_day.at(unit.type));
  }
  const Map& map = country.map;
  slowness_ = mapped(map.first_of_each_terrain(),
                     [&](int region) { return 1 / going_in(country.rules.march, map.regions()[region]); });
  if (army.orders.route.empty()) return;
  under_way_ = map.border_between(map.index_of(army.region), map.index_of(army.orders.route.front())).value_or(-1);
}

std::optional<Leg> Pace::over(int border, int to) const {
  const MarchRules& rules = country_.rules.march;
  const Map& map = country_.map;
  const Map::Link& link = map.link(border);
  const int from = link.a + link.b - to;
  const auto can_board = [&](Conveyance by) { return country_.side.transport.contains(by) && country_.holds(from); };
  if (link.closed || country_.is_closed(to) || (link.sea_lane && !can_board(Conveyance::sea))) return std::nullopt;
  if (link.sea_lane) return leg_of(link.length / rules.sea, rules.embarking_days, Conveyance::sea);

  // Half of the way lies in each region.
  const double slowness = (slowness_[map.terrain_of(from)] + slowness_[map.terrain_of(to)]) / 2;
  const double help = link.road ? rules.road : (link.river ? rules.river : 1);
  Leg best = leg_of(link.length * slowness / (km_a_day_ * help), link.ford ? rules.ford_days : 0, Conveyance::foot);
  const auto consider = [&](bool runs, Conveyance by, double km_a_day) {
    if (runs && can_board(by) && country_.holds(to) && whole_days(link.length / km_a_day) < best.days)
      best = leg_of(link.length / km_a_day, 0, by);
  };
  if (!link.river && !link.rail) return best;
  consider(link.river, Conveyance::river, link.downstream == to ? rules.downstream : rules.upstream);
  consider(link.rail, Conveyance::rail, rules.rail);
  return best;
}

std::optional<Leg> Pace::between(const RegionId& from, const RegionId& to) const {
  const int goal = country_.map.index_of(to);
  const auto border = country_.map.border_between(country_.map.index_of(from), goal);
  return border ? over(*border, goal) : std::nullopt;
}

// Flattened, so that a search works out no more of each leg than its days.
[[gnu::flatten]] std::int64_t Pace::days_over(int border, int to) const {
  const auto leg = over(border, to);
  if (!leg) return Network::barred;
  const bool onward = border == under_way_ && country_.map.regions()[to].id != army_.region;
  return std::max(1, leg->days - (onward ? army_.orders.days_marched : 0));
}

std::vector<RegionId> Pace::way(const RegionId& from, const RegionId& to, const std::set<RegionId>& avoiding) const {
  const Map& map = country_.map;
  const int goal = map.index_of(to);
  const auto nodes = map.network().cheapest_way(
      map.index_of(from), [goal](int region) { return region == goal; },
      [&](int border, int next) {
        const std::int64_t days = days_over(border, next);
        if (days == Network::barred) return days;
        const bool shunned = next != goal && avoiding.contains(map.regions()[next].id);
        // Days count first, and distance settles a tie.
        return ((days + (shunned ? 100'000 : 0)) * 1'000'000) + std::lround(map.link(border).length);
      });
  if (country_.is_closed(goal))
    refuse("{} cannot enter {}: a truce or a peace with its holders gives no right of passage", army_.name,
           map.region(to).name);
  if (nodes.empty())
    refuse("{} cannot reach {}: no open borders lead there from {}", army_.name, map.region(to).name,
           map.region(from).name);
  std::vector<RegionId> route;
  for (std::size_t i = 1; i < nodes.size(); ++i) route.push_back(map.regions()[nodes[i]].id);
  return route;
}

int Pace::days_to_go(const Orders& orders) const {
  int days = 0;
  int marched = orders.days_marched;
  const RegionId* from = &army_.region;
  for (const RegionId& to : orders.route) {
    const auto leg = between(*std::exchange(from, &to), to);
    if (!leg) break;
    days += std::max(1, leg->days - std::exchange(marched, 0));
  }
  return days;
}

}  // namespace vedette
