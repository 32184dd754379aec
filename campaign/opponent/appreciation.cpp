#include "campaign/opponent/appreciation.hpp"

#include <numeric>
#include <span>

#include "campaign/rules/intelligence/sightings.hpp"
#include "campaign/rules/marching/supply.hpp"

namespace vedette {
namespace {

// Map::neighbours for every region at once, in no order.
class Neighbourhood {
 public:
  explicit Neighbourhood(const Map& map) : starts_(map.regions().size() + 1) {
    std::vector<std::pair<int, int>> open;
    for (int border = 0; border < count_of(map.survey().borders); ++border) {
      if (const Map::Link& link = map.link(border); !link.closed && !link.sea_lane) open.emplace_back(link.a, link.b);
    }
    for (const auto& [a, b] : open) {
      for (const int end : {a, b}) ++starts_[end];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    next_.resize(2 * open.size());
    for (const auto& [a, b] : open) {
      next_[--starts_[a]] = b;
      next_[--starts_[b]] = a;
    }
  }

  int regions() const { return count_of(starts_) - 1; }
  std::span<const int> of(int region) const {
    return {next_.data() + starts_[region], next_.data() + starts_[region + 1]};
  }

 private:
  std::vector<int> starts_;
  std::vector<int> next_;
};

// For each region, the borders between it and the nearest that passes the test.
template <class Test>
std::vector<int> borders_from(const Neighbourhood& neighbours, Test is_start) {
  const int count = neighbours.regions();
  std::vector<int> borders(count, count);
  std::vector<int> queue;
  for (int region = 0; region < count; ++region) {
    if (!is_start(region)) continue;
    borders[region] = 0;
    queue.push_back(region);
  }
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const int next : neighbours.of(queue[i])) {
      if (borders[next] < count) continue;
      borders[next] = borders[queue[i]] + 1;
      queue.push_back(next);
    }
  }
  return borders;
}

// The mean, leaving out pickets and garrisons, which would make every other army seem large.
double middling(std::vector<double> strengths) {
  const double total = sum_of(strengths, std::identity{});
  if (total == 0) return 1;
  const double weighted = sum_of(strengths, [](double each) { return each * each; }) / total;
  std::erase_if(strengths, [&](double each) { return each < weighted / 4; });
  return sum_of(strengths, std::identity{}) / count_of(strengths);
}

// What its gains and troubles will count for, in a battle by dice.
double edge_of(const Army& army) {
  const auto percent = [](const Boons& boons) {
    return sum_of(boons, [](const auto& boon) { return boon.second.percent; });
  };
  const double of_units = sum_of(army.units, [&](const Unit& unit) { return unit.worth() * percent(unit.gains); });
  const double of_leaders = sum_of(army.leaders, [&](const Commander& leader) { return percent(leader.gains); });
  const double more =
      percent(army.boons) + percent(army.commander.gains) + of_leaders + (of_units != 0 ? of_units / army.worth() : 0);
  return std::clamp(1 + (more / 100), 0.25, 4.0);
}

// With no end date to press them, two even sides would watch each other for ever.
double patience_left(const View& view, const OpponentRules& rules) {
  if (view.settings.end) return 1;
  int last_fought = 1;
  for (const Army& army : view.armies)
    last_fought = std::max(last_fought, army.side == view.viewer ? army.last_fought : 0);
  return 1 - std::min(rules.judgement.most_when_idle, rules.judgement.when_idle * (view.turn - last_fought));
}

}  // namespace

double defence_of(const Region& region, const ResolutionRules& rules, bool owned) {
  return rules.hills.at(region.hills.value_or(Hills::flat)) * rules.woods.at(region.woods.value_or(Woods::open)) *
         (owned && !region.city.empty() ? rules.city : 1) * (owned && region.fort ? rules.fort : 1);
}

Appreciation::Appreciation(const View& view)
    : view_(view),
      country_(view.country(view.viewer)),
      rules_(country_.rules.opponent),
      nerve_(rules_.temperaments.at(country_.side.temperament)),
      supplied_(view.supply_of(view.viewer)),
      within_reach_(view.settings.supply ? supplied_regions(country_, view.date, Lines::all) : supplied_) {
  const Neighbourhood neighbours(*view.map);
  from_friends_ = borders_from(neighbours, [&](int region) { return country_.holds(region); });
  from_enemies_ =
      borders_from(neighbours, [&](int region) { return country_.friends.oppose(view.regions[region].owner); });
  std::vector<double> strengths;
  for (const Army& army : view.armies) {
    if (!country_.friends.include(army.side)) continue;
    const int region = view.map->index_of(army.region);
    if (army.in_fort) shut_in_[region] += strength_of(army);
    const bool scouts = army.orders.kind == OrderKind::scout;
    const auto seen = regions_within(*view.map, region, scouts ? country_.rules.orders.scouts_see : 1);
    in_sight_.insert(seen.begin(), seen.end());
    if (!scouts) seen_by_armies_.insert(seen.begin(), seen.end());
    if (army.side == view.viewer) strengths.push_back(strength_of(army));
  }
  usual_strength_ = middling(strengths);
  std::set<int> with_armies;
  for (const Army& army : view.armies) {
    if (army.side != view.viewer || army.in_fort || is_small(strength_of(army))) continue;
    with_armies.insert({view.map->index_of(army.region), view.map->index_of(army.destination())});
  }
  from_armies_ = borders_from(neighbours, [&](int region) { return with_armies.contains(region); });
  from_invaders_ = borders_from(neighbours, [&](int region) {
    return view.is_foggy() && from_enemies_[region] == 0 && country_.is_home(region) && !in_sight_.contains(region);
  });
  weigh_objectives();
  find_the_enemy();
  const double urgency = is_running_out_of_time() ? rules_.judgement.when_behind : patience_left(view, rules_);
  nerve_.attacks_at *= urgency;
  nerve_.storms_at *= urgency;
}

double Appreciation::strength_of(const Army& army) const {
  return army.worth() * edge_of(army) * country_.rules.resolution.for_leadership(army.commander.leadership);
}

void Appreciation::find_the_enemy() {
  const Date lately = view_.settings.date_of(view_.turn - rules_.judgement.stale_turns);
  for (const ArmyView& army : view_.armies) {
    if (!country_.friends.oppose(army.side) || army.detached) continue;
    const int region = view_.map->index_of(army.region);
    const bool is_stale = army.seen && *army.seen < lately;
    // An army at home, at a fort or at an objective is probably still there; any other may be anywhere by now.
    const Region& place = view_.map->regions()[region];
    const bool may_have_left = is_stale && !place.fort && !is_objective(region) && place.home != army.side;
    // Had it stayed in a friendly region, it would have taken the place or laid siege to it.
    const bool has_left =
        army.moved_on || (!army.in_sight && country_.holds(region) && !view_.regions[region].besieged);
    if (!has_left) enemy_[region] += strength_of(army) * (may_have_left ? rules_.judgement.lost_track_of : 1);
    if (!is_stale && !army.in_fort && !view_.side(army.side)->wild) note_threat(army);
  }
}

// To the regions within two borders of it, and less to those that it needs more than a turn to reach.
void Appreciation::note_threat(const ArmyView& enemy) {
  const Map& map = *view_.map;
  const int region = map.index_of(enemy.region);
  const Pace pace(country_, enemy);
  const auto days_between = [&](int from, int to) {
    return pace.over(*map.border_between(from, to), to).value_or(Leg{10'000}).days;
  };
  const auto turn_days = static_cast<double>((view_.settings.date_of(view_.turn + 1) - view_.date).count());
  Amounts shares;
  const auto note = [&](int near, double share, int days) {
    shares[near] = std::max(shares[near], share * std::min(1.0, turn_days / days));
  };
  for (const int next : map.neighbours(region)) {
    const int days = days_between(region, next);
    note(next, 1, days);
    for (const int beyond : map.neighbours(next)) {
      if (const int all = days + days_between(next, beyond); all <= 2 * turn_days)
        note(beyond, rules_.judgement.two_borders_away, all);
    }
  }
  shares.erase(region);
  // Besiegers are loath to leave their siege.
  const bool is_doubtful = enemy.moved_on || view_.regions[region].besieged;
  for (const auto& [near, share] : shares)
    threat_[near] += share * strength_of(enemy) * (is_doubtful ? rules_.judgement.lost_track_of : 1);
}

void Appreciation::weigh_objectives() {
  for (const Side& side : view_.sides) {
    const bool is_own = side.id == view_.viewer;
    const double usual_points = std::max(1.0, sum_of(side.objectives, [](const Objective& each) {
                                                return static_cast<double>(each.points);
                                              }) / std::max(1, count_of(side.objectives)));
    for (const Objective& objective : side.objectives) {
      if (objective.is_settled() || (!is_own && !country_.friends.oppose(side.id))) continue;
      const double worth = (is_own ? rules_.objective : rules_.enemy_objective) * (objective.decisive ? 2 : 1);
      weigh_objective(objective, worth * objective.points / usual_points, is_own);
    }
  }
}

void Appreciation::weigh_objective(const Objective& objective, double worth, bool is_own) {
  if (is_own && objective.aim == Aim::regions) for_any_region_ += rules_.region;
  auto places = mapped(objective.places, [&](const RegionId& id) { return view_.map->index_of(id); });
  const auto held = filtered(places, [&](int region) { return country_.holds(region); });
  // One of its places is enough to deny the enemy an objective.
  if (!is_own && !held.empty()) places = held;
  for (const int region : places) objectives_[region] += worth / std::sqrt(places.size());
}

bool Appreciation::is_running_out_of_time() const {
  const Settings& settings = view_.settings;
  const auto is_ahead = [&](const Side& side) {
    return country_.friends.oppose(side.id) && side.points() > country_.side.points();
  };
  return settings.end && *settings.end - view_.date < view_.date - settings.start &&
         std::ranges::any_of(view_.sides, is_ahead);
}

// 0 where there is no objective, 1 for a middling one, and at most 2.
double Appreciation::importance_of(int region) const {
  return std::min(2.0, std::sqrt(at(objectives_, region) / std::max(1.0, rules_.objective)));
}

// The strength that it is prudent to expect, where none has been seen.
double Appreciation::unseen_at(int region) const {
  const Region& place = view_.map->regions()[region];
  const double for_depth = std::clamp(rules_.judgement.for_each_border * (from_friends_[region] - 1), 0.0, 1.0);
  if (!view_.is_foggy() || in_sight_.contains(region) || !view_.regions[region].owner)
    return usual_strength_ * for_depth;
  const double for_town = place.fort || !place.city.empty() ? rules_.judgement.at_a_town : 0;
  return usual_strength_ * std::max({for_depth, for_town, rules_.judgement.at_an_objective * importance_of(region)});
}

// Everybody hears when a region changes hands, so an invader can be guessed at before he is seen.
double Appreciation::unseen_near(int region) const {
  if (from_invaders_[region] == count_of(from_invaders_)) return 0;
  return usual_strength_ * importance_of(region) *
         std::max(0.0, 1 - (rules_.judgement.invader_fades * (from_invaders_[region] - 1)));
}

bool Appreciation::must_keep(int region) const {
  const Region& place = view_.map->regions()[region];
  const RegionState& state = view_.regions[region];
  if (!country_.holds(region)) return false;
  return is_objective(region) || (state.conquered && (place.depot || place.fort));
}

double Appreciation::view_from(int region) const {
  if (from_enemies_[region] > country_.rules.orders.scouts_see) return 0;
  return sum_of(regions_within(*view_.map, region, country_.rules.orders.scouts_see), [&](int seen) {
    if (seen_by_armies_.contains(seen) || from_enemies_[seen] > 0) return 0.0;
    return (1 + (2 * importance_of(seen))) / std::pow(1.0 + from_armies_[seen], 2);
  });
}

std::set<RegionId> Appreciation::barred_regions() const {
  std::set<RegionId> barred;
  for (const auto& [region, strength] : enemy_) {
    if (is_barred(region)) barred.insert(view_.map->regions()[region].id);
  }
  return barred;
}

double Appreciation::worth_of(int region) const {
  const Region& place = view_.map->regions()[region];
  const double own = rules_.region + for_any_region_ + (place.city.empty() ? 0 : rules_.city) +
                     (place.fort ? rules_.fort : 0) + (country_.is_home(region) ? rules_.home : 0);
  const double fed = within_reach_[region] || place.depot ? 1 : rules_.out_of_supply;
  return (own * fed) + (at(objectives_, region) * std::sqrt(fed));
}

std::vector<Task> Appreciation::attacks_on(int region) const {
  const Region& place = view_.map->regions()[region];
  const bool besieged = view_.regions[region].besieged.has_value();
  const double enemy = enemy_at(region);
  const double defended =
      enemy * rules_.judgement.dug_in * defence_of(place, country_.rules.resolution, !country_.holds(region));
  const double need = (defended + (rules_.judgement.joins_a_defence * threat_to(region))) * nerve_.attacks_at;
  const double worth = worth_of(region) + (rules_.enemy_army * std::min(2.0, enemy / usual_strength_) *
                                           (country_.is_home(region) ? rules_.judgement.invader : 1));
  if (enemy < rules_.detachments.remnant * usual_strength_ && !besieged &&
      (country_.holds(region) || country_.is_home(region))) {
    const double safe_anyway = shut_in_.contains(region) ? worth_of(region) : 0;
    return {{region, OrderKind::march, worth - safe_anyway + rules_.raider, need, What::to_hunt, need}};
  }
  if (country_.holds(region)) {
    const double within = at(shut_in_, region);
    return {{region, OrderKind::march, worth + (besieged ? rules_.siege : 0), std::max(need - within, need / 3),
             besieged ? What::to_lift_siege : What::to_drive_out, (need * rules_.judgement.comfort) - within, false,
             besieged && is_objective(region) ? view_.provisions_at(place.id) : std::nullopt}};
  }
  if (is_invested(region)) {
    const double to_storm = defended * nerve_.storms_at;
    return {{region, OrderKind::storm, worth, to_storm, What::can_storm, to_storm * rules_.judgement.comfort},
            {region, OrderKind::besiege, worth * rules_.blockade, enemy, What::can_starve,
             std::max(to_storm, enemy + threat_to(region))}};
  }
  std::vector<Task> tasks{
      {region, OrderKind::march, worth, need, What::has_good_odds, need * rules_.judgement.comfort}};
  if (place.fort) {
    tasks.push_back({region, OrderKind::besiege, worth * rules_.blockade, defended, What::to_shut_in, need});
  }
  return tasks;
}

std::vector<Task> Appreciation::advances_on(int region) const {
  const RegionState& state = view_.regions[region];
  const double threat = threat_to(region);
  const double need = std::max(threat / nerve_.attacks_at, unseen_at(region) * nerve_.attacks_at);
  std::vector<Task> tasks{{region, OrderKind::march, worth_of(region), need,
                           country_.is_home(region) ? What::to_win_back : What::to_seize,
                           is_objective(region) ? need * rules_.judgement.comfort : 0}};
  const bool is_spoiled = state.raided && view_.date - *state.raided < Days(2 * country_.rules.orders.raid_days);
  if (!state.owner || is_spoiled || from_friends_[region] > 1 || (threat == 0 && within_reach_[region])) return tasks;
  // What lies next to an enemy army probably feeds it.
  const double worth = rules_.region + (rules_.enemy_army * std::min(1.0, threat / usual_strength_));
  tasks.push_back({region, OrderKind::raid, worth * rules_.raid, unseen_at(region), What::can_spoil, 0, true});
  return tasks;
}

std::vector<Task> Appreciation::defences_of(int region) const {
  const Region& place = view_.map->regions()[region];
  const double worth = worth_of(region) * nerve_.defence;
  const double threat = std::max(threat_to(region), unseen_near(region));
  const double to_match = threat / defence_of(place, country_.rules.resolution, true);
  std::vector<Task> tasks;
  if (threat > 0) {
    tasks.push_back({region, OrderKind::hold, worth * std::min(1.0, threat / usual_strength_) / 2,
                     to_match / nerve_.attacks_at, threat_to(region) > 0 ? What::enemy_is_near : What::enemy_may_come,
                     to_match * nerve_.attacks_at});
  }
  const RegionState& state = view_.regions[region];
  if (must_keep(region) && state.conquered && state.stability < country_.rules.stability_when_taken)
    tasks.push_back({region, OrderKind::hold, worth, 0, What::to_keep});
  if (is_objective(region) && from_enemies_[region] <= 3) {
    // Any garrison makes a fort cost the enemy a siege.
    const bool delays = place.fort && threat > 0;
    tasks.push_back({region, OrderKind::hold, worth * rules_.watch * (delays ? 2 : 1),
                     place.fort ? 0 : to_match * nerve_.withdraws_under, What::guards_objective, 0, !delays});
  }
  return tasks;
}

std::vector<Task> Appreciation::tasks_at(int region) const {
  const SideId& owner = view_.regions[region].owner;
  if (owner && !country_.holds(region) && !country_.friends.oppose(owner)) return {};
  if (enemy_at(region) > 0) return attacks_on(region);
  return country_.holds(region) ? defences_of(region) : advances_on(region);
}

}  // namespace vedette
