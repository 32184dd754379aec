#include "campaign/rules/couriers/riding.hpp"

#include "campaign/rules/marching/marching.hpp"

namespace vedette {
namespace {

// A border by telegraph costs 1, and no line is long enough for that to make a difference.
constexpr double cost_of_a_day = 1e9;
constexpr std::int64_t least_ride = 1'000'000;

// The side of any troops there that are in the open and hostile.
SideId enemy_at(const World& world, const Friends& friends, const RegionId& place) {
  for (const auto& [id, army] : world.armies) {
    if (army.region == place && !army.detached && !army.in_fort && friends.oppose(army.side)) return army.side;
  }
  return {};
}

}  // namespace

Rides::Rides(const Country& country, const RegionId& origin, Date today, Bearer bearer)
    : country_(country),
      origin_(country.map.index_of(origin)),
      today_(today),
      bearer_(bearer),
      reached_(country.regions.size(), {.cost = Network::barred}) {
  const auto cost = [this](int border, int to) { return cost_of(border, to); };
  for (const Network::Reached& each :
       country.map.network().spread({origin_}, cost, std::numeric_limits<std::int64_t>::max(), count_of(reached_)))
    reached_[each.node] = each;
}

bool Rides::is_wired(int border) const {
  const Map::Link& link = country_.map.link(border);
  const auto is_open = [this](int region) {
    const RegionState& state = country_.regions[region];
    const bool is_cut = state.raided && today_ - *state.raided < Days(country_.rules.orders.raid_days);
    return country_.holds(region) && !state.besieged && !is_cut;
  };
  return bearer_ == Bearer::rider && (link.rail || country_.map.survey().borders[border].telegraph) &&
         is_open(link.a) && is_open(link.b);
}

std::int64_t Rides::cost_of(int border, int to) const {
  if (is_wired(border)) return 1;
  const MarchRules& march = country_.rules.march;
  const CourierRules& rules = country_.rules.couriers;
  const Border& way = country_.map.survey().borders[border];
  const Map::Link& link = country_.map.link(border);
  const bool is_rumour = bearer_ == Bearer::rumour;
  if (way.closed || (way.sea_lane && !is_rumour && !country_.side.transport.contains(Conveyance::sea)))
    return Network::barred;
  const auto slowness = [&](int region) {
    const bool is_hostile = !is_rumour && country_.friends.oppose(country_.regions[region].owner);
    return 1 / (going_in(march, country_.map.regions()[region]) * (is_hostile ? rules.hostile : rules.friendly).pace);
  };
  const double pace = march.km_a_day.at(UnitType::infantry) * (link.road ? march.road : (link.river ? march.river : 1));
  const double days = way.sea_lane ? (way.length / march.sea) + march.embarking_days
                                   : way.length * (slowness(link.a + link.b - to) + slowness(to)) / 2 / pace;
  const double slowed = std::min(days / (is_rumour ? rules.rumour_pace : 1), 10'000.0);
  return std::max<std::int64_t>(least_ride, std::llround(cost_of_a_day * slowed));
}

std::optional<double> Rides::days_to(const RegionId& place) const {
  const std::int64_t cost = reached_[country_.map.index_of(place)].cost;
  if (cost == Network::barred) return std::nullopt;
  return cost < least_ride ? 0 : static_cast<double>(cost) / cost_of_a_day;
}

std::optional<int> Rides::whole_days_to(const RegionId& place) const {
  const auto days = days_to(place);
  return days ? std::optional(static_cast<int>(std::ceil(*days - 1e-6))) : std::nullopt;
}

void Rides::face_the_dangers(const World& world, int goal, Rider& rider, Chance chance) const {
  const CourierRules& rules = country_.rules.couriers;
  double country = rules.friendly.gets_through;
  double troops = 1;
  int worst = -1;  // where he is lost, if he is
  SideId watchers;
  for (int at = goal;; at = reached_[at].from) {
    const RegionState& state = country_.regions[at];
    const bool is_an_end = at == goal || at == origin_;
    // He is among friends at each end of his ride, unless they are shut in.
    const SideId enemy = !is_an_end || (state.besieged && country_.holds(at))
                             ? enemy_at(world, country_.friends, country_.map.regions()[at].id)
                             : SideId{};
    const bool is_hostile = country_.friends.oppose(state.owner);
    if (is_hostile) country = rules.hostile.gets_through;
    if (enemy) troops *= is_an_end ? rules.through_a_siege : rules.past_an_army;
    const bool is_first = worst < 0 || (worst == goal && !is_an_end);
    if (enemy || (!watchers && (is_hostile || (is_first && country == rules.friendly.gets_through)))) worst = at;
    if (enemy) watchers = enemy;
    if (at == origin_) break;
  }
  const double fate = chance.fraction();
  const bool is_late = chance.happens(rules.late);
  const int delay = chance.whole(1, rules.most_days_late);
  if (fate < country * troops) {
    rider.days_late = is_late ? delay : 0;
    rider.due += Days(rider.days_late);
    return;
  }
  const SideId& owner = country_.regions[worst].owner;
  rider.lost_at = country_.map.regions()[worst].id;
  rider.lost_on = today_ + Days(std::max(1, whole_days_to(rider.lost_at).value_or(1)));
  const bool is_read = chance.happens(rules.read_by_the_enemy);
  rider.taken_by = watchers ? watchers : (is_read && country_.friends.oppose(owner) ? owner : SideId{});
}

Rider Rides::rider_to(const World& world, const Actor& reader, const RegionId& place,
                      std::optional<Chance> chance) const {
  const auto days = whole_days_to(place);
  Rider rider{.to = reader, .bound_for = place, .due = today_ + Days(days.value_or(1))};
  if (!days) {
    rider.lost_on = rider.due;
    rider.lost_at = country_.map.regions()[origin_].id;
  } else if (*days > 0 && chance) {
    face_the_dangers(world, country_.map.index_of(place), rider, *chance);
  }
  return rider;
}

const Army* headquarters_of(const World& world, const Player& player) {
  const Army* best = nullptr;
  const auto merit = [&](const Army& army) {
    return std::tuple(army.id == player.headquarters, player_of(world.players, army) == &player, army.worth());
  };
  for (const auto& [id, army] : world.armies) {
    if (army.side == player.side && !army.detached && (best == nullptr || merit(army) > merit(*best))) best = &army;
  }
  return best;
}

}  // namespace vedette
