#include "campaign/opponent/planning.hpp"

#include <queue>

#include "campaign/opponent/appreciation.hpp"
#include "campaign/opponent/detachments.hpp"
#include "campaign/rules/contact/circumstances.hpp"
#include "campaign/rules/contact/occupation.hpp"

namespace vedette {
namespace {

// Gives the best task to the armies that can do it soonest and most cheaply, and then the next, until none is left.
class Staff {
 public:
  explicit Staff(const View& view)
      : view_(view),
        map_(*view.map),
        rules_(view.rules->campaign),
        appreciation_(view),
        barred_(appreciation_.barred_regions()),
        turn_days_(static_cast<int>((view.settings.date_of(view.turn + 1) - view.date).count())),
        candidates_(view.regions.size()) {}

  Plan plan() {
    for (const ArmyView& army : view_.armies) {
      if (army.side == view_.viewer && !army.detached && !army.battle) take_stock(army);
    }
    share_out_tasks();
    for (const Column& column : columns_) {
      if (!column.busy) employ(column);
    }
    for (const Team& team : teams_) send(team);
    std::ranges::sort(orders_, {}, &Order::army);
    stand_by();
    Plan plan{std::move(orders_)};
    regroup(view_, appreciation_, plan);
    return plan;
  }

 private:
  struct Column {
    const ArmyView* army;
    double strength;
    std::vector<Network::Reached> reach;  // in days
    bool busy = false;
  };
  struct Recruit {
    int column = 0;
    std::int64_t days = 0;
  };
  struct Team {
    Task task;
    std::vector<Recruit> members;
    double score = 0;
  };
  // A task of its own, or help for a team that has been chosen already.
  struct Opening {
    Task task;
    std::optional<int> team;
  };

  const RegionId& id_of(int region) const { return map_.regions()[region].id; }
  double turns_for(std::int64_t days) const { return static_cast<double>(days) / turn_days_; }
  std::int64_t turn_of(std::int64_t days) const { return (days + turn_days_ - 1) / turn_days_; }
  double strength_of(const std::vector<Recruit>& members) const {
    return sum_of(members, [&](const Recruit& each) { return columns_[each.column].strength; });
  }

  static Fact because(What reason) { return {"reason", reason}; }
  Fact because(What reason, int region) const {
    return {
        "reason", reason, {{"place", map_.regions()[region]}, mark("objective", appreciation_.is_objective(region))}};
  }

  void order(const Army& army, OrderKind kind, std::vector<RegionId> places, Fact reason) {
    const bool moves = !places.empty() && places != std::vector{army.region};
    orders_.push_back(
        {army.id, kind, std::move(places), moves ? barred_to(army) : std::set<RegionId>{}, std::move(reason)});
  }

  std::set<RegionId> barred_to(const Army& army) const {
    auto barred = barred_;
    if (const auto own = too_strong_.find(army.id); own != too_strong_.end())
      barred.insert(own->second.begin(), own->second.end());
    return barred;
  }

  // By any region at all.
  bool may_be_turned_back(const Army& army) const {
    return army.worth() <= std::ceil(view_.settings.usual_army * (rules_.country.home + rules_.country.town));
  }

  bool would_be_turned_back(const Army& army, int region) const {
    return army.worth() < appreciation_.resistance_at(region);
  }

  std::vector<Network::Reached> reach_of(const Army& army) {
    const Pace pace(appreciation_.country(), army);
    const int start = map_.index_of(army.region);
    std::vector<int>& known = days_known_[pace.km_a_day()];
    known.resize(2 * map_.survey().borders.size());
    const bool is_weak = may_be_turned_back(army);
    const auto cost = [&](int border, int to) -> std::int64_t {
      const int from = map_.link(border).a + map_.link(border).b - to;
      // Only the first border can differ between armies of one pace, as they may be part of the way over it.
      if (from == start) {
        const int first = pace.days_over(border, to);
        return first == Network::barred ? first : first + army.days_held(view_.date);
      }
      if (is_weak && would_be_turned_back(army, from)) return Network::barred;
      int& days = known[(2 * border) + (from < to ? 1 : 0)];
      if (days == 0) days = appreciation_.is_barred(from) ? Network::barred : pace.days_over(border, to);
      return days;
    };
    return map_.network().spread({start}, cost, std::numeric_limits<int>::max(), rules_.opponent.regions_weighed);
  }

  // Ships sail only from a port that is held, so a raid over the sea may have no way home.
  bool has_a_way_back(const Army& army, int region) const {
    const Pace pace(appreciation_.country(), army);
    const int home = map_.index_of(army.region);
    const auto days = [&](int border, int to) { return pace.days_over(border, to); };
    return !map_.network().cheapest_way(region, [home](int each) { return each == home; }, days).empty();
  }

  // Some armies have no choice in what they do. The rest are there to be given tasks.
  void take_stock(const ArmyView& army) {
    const int here = map_.index_of(army.region);
    const bool is_posted = find_by(view_.tours, &Tour::garrison, army.id) != nullptr && army.tour != 0;
    if (army.in_fort && !may_march_out(army, here)) return hold_out(army, here);
    if (is_posted) return order(army, OrderKind::garrison, {}, because(What::is_posted));
    if (army.tour != 0 || army.orders.kind == OrderKind::raid || keeps_its_orders(army)) return;
    if (is_the_garrison(army, here))
      return station(army, here,
                     because(appreciation_.is_objective(here) ? What::guards_objective : What::to_keep, here));
    if (army.orders.kind == OrderKind::scout && army.days_cut_off == 0 && view_.is_foggy()) {
      if (const auto post = post_for_scouts(view_, appreciation_, army))
        return order(army, OrderKind::scout, {id_of(*post)}, because(What::to_scout, *post));
    }
    Column column{&army, appreciation_.strength_of(army), reach_of(army)};
    for (const bool is_weak = may_be_turned_back(army); const auto& way : column.reach) {
      if (is_weak && would_be_turned_back(army, way.node)) too_strong_[army.id].push_back(id_of(way.node));
    }
    const bool is_worn = view_.settings.recovery && army.wounded() > rules_.opponent.rests_at * army.strength();
    if (must_find_food(column, here)) return retire(column, because(What::is_starving));
    if (army.is_shaken(view_.date)) return retire(column, because(What::is_shaken));
    if (is_token(rules_, {&army})) {
      if (!rejoin(column)) retire(column, because(What::is_too_weak));
      return;
    }
    if (is_worn && !view_.regions[here].besieged) return retire(column, because(What::must_rest));
    for (const auto& way : column.reach) candidates_[way.node].push_back({count_of(columns_), way.cost});
    columns_.push_back(std::move(column));
  }

  // A field army is not pinned behind walls by a party that it could brush aside.
  bool may_march_out(const Army& army, int here) const {
    const double strength = appreciation_.strength_of(army);
    return !view_.regions[here].besieged && army.tour == 0 && !army.is_shaken(view_.date) &&
           !appreciation_.is_small(strength) &&
           appreciation_.enemy_at(here) < rules_.opponent.detachments.remnant * strength;
  }

  // It goes hungry for longer at an objective or on its way to one, and does not turn back when the war is nearly over.
  bool must_find_food(const Column& column, int here) const {
    const Army& army = *column.army;
    const auto is_an_objective = [&](int region) { return appreciation_.is_objective(region); };
    const bool is_near_a_prize = is_an_objective(here) || is_an_objective(map_.index_of(army.destination())) ||
                                 std::ranges::any_of(map_.neighbours(here), is_an_objective);
    if (army.days_cut_off <= rules_.supply.rations_days * (is_near_a_prize ? 3 : 1) || view_.regions[here].besieged)
      return false;
    const auto* haven = haven_for(column);
    return haven == nullptr || !view_.settings.end || view_.date + Days(2 * haven->cost) < *view_.settings.end;
  }

  // A march that the theatre or a person ordered is finished, unless it leads to a hopeless fight.
  // An army that the theatre has dig in stands for the first turn.
  bool keeps_its_orders(const Army& army) const {
    const Orders& orders = army.orders;
    if (view_.turn == 1 && orders.kind == OrderKind::fortify && !orders.reason) return true;
    const auto is_hopeless = [&](const RegionId& id) {
      return appreciation_.strength_of(army) <
             appreciation_.nerve().withdraws_under * appreciation_.enemy_at(map_.index_of(id));
    };
    return !orders.reason && !orders.route.empty() && orders.kind != OrderKind::patrol && army.days_cut_off == 0 &&
           std::ranges::none_of(orders.route, is_hopeless);
  }

  // The smallest army stationed at an objective stays there, unless it is one of the side's main forces.
  bool is_the_garrison(const Army& army, int here) const {
    const auto size = [&](const Army& each) { return std::pair(appreciation_.strength_of(each), each.id); };
    const auto is_stationed = [](const Army& each) {
      return each.is_to(OrderKind::garrison) || each.is_to(OrderKind::fortify);
    };
    const auto is_smaller = [&](const Army& other) {
      return other.side == army.side && other.region == army.region && is_stationed(other) && size(other) < size(army);
    };
    return is_stationed(army) && appreciation_.must_keep(here) &&
           appreciation_.is_small(appreciation_.strength_of(army)) && std::ranges::none_of(view_.armies, is_smaller);
  }

  void hold_out(const Army& army, int here) {
    const double within = sum_of(view_.armies, [&](const Army& each) {
      return each.region == army.region && each.side == army.side ? appreciation_.strength_of(each) : 0;
    });
    const double odds = within / std::max(0.01, appreciation_.enemy_at(here) *
                                                    defence_of(map_.regions()[here], rules_.resolution, false));
    if (army.is_shaken(view_.date)) return order(army, OrderKind::garrison, {}, because(What::is_shaken));
    if (odds >= appreciation_.nerve().attacks_at && appreciation_.enemy_at(here) > 0)
      return order(army, OrderKind::sally, {}, because(What::outnumbers_besiegers));
    if (view_.provisions_at(army.region).value_or(0) <= turn_days_ && odds >= rules_.opponent.hopeless)
      return order(army, OrderKind::sally, {}, because(What::has_no_provisions));
    order(army, OrderKind::garrison, {}, because(What::is_outnumbered));
  }

  bool is_safe(const Column& column, int region) const {
    const double defended =
        column.strength * defence_of(map_.regions()[region], rules_.resolution, appreciation_.country().holds(region));
    return appreciation_.enemy_at(region) == 0 &&
           defended >= appreciation_.nerve().withdraws_under * appreciation_.threat_to(region);
  }

  // The nearest place where it is safe and fed.
  const Network::Reached* haven_for(const Column& column) const {
    const auto haven = std::ranges::find_if(column.reach, [&](const auto& each) {
      return appreciation_.is_supplied(each.node) && is_safe(column, each.node) &&
             !would_be_turned_back(*column.army, each.node);
    });
    return haven != column.reach.end() ? &*haven : nullptr;
  }

  void retire(const Column& column, const Fact& reason) {
    const auto* haven = haven_for(column);
    station(*column.army, haven != nullptr ? haven->node : map_.index_of(column.army->region), reason);
  }

  void station(const Army& army, int region, const Fact& reason) {
    const bool has_fort = map_.regions()[region].fort && appreciation_.country().holds(region);
    // Works that are dug already are worth more than surprise, and a place that must be kept is kept openly.
    const bool has_works = army.region == id_of(region) && rules_.orders.fieldworks_of(army) > 0;
    if (!has_fort && !has_works && appreciation_.threat_to(region) > 0 && appreciation_.country().is_home(region) &&
        !army.is_shaken(view_.date) && gives_cover(map_.regions()[region]) && !appreciation_.must_keep(region) &&
        !is_token(rules_, {&army}))
      return order(army, OrderKind::ambush, {id_of(region)}, because(What::to_waylay, region));
    order(army, has_fort ? OrderKind::garrison : OrderKind::fortify, {id_of(region)}, reason);
  }

  // A remnant makes for the nearest place where a larger army of its side will be. Gives whether there is one.
  bool rejoin(const Column& column) {
    const Army& army = *column.army;
    const auto is_with_a_host = [&](const Network::Reached& way) {
      const auto is_one = [&](const Army& other) {
        return other.side == army.side && other.destination() == id_of(way.node) && other.worth() > army.worth() &&
               other.tour == 0 && other.orders.kind != OrderKind::scout && other.orders.kind != OrderKind::raid;
      };
      return std::ranges::any_of(view_.armies, is_one) && !appreciation_.is_barred(way.node) &&
             !would_be_turned_back(army, way.node);
    };
    const auto way = std::ranges::find_if(column.reach, is_with_a_host);
    if (way == column.reach.end()) return false;
    const bool is_there = id_of(way->node) == army.region;
    order(army, is_there ? OrderKind::hold : OrderKind::march, {id_of(way->node)}, because(What::to_rejoin, way->node));
    return true;
  }

  // An army that is staying where nothing threatens it supports a neighbour that will have to fight.
  void stand_by() {
    const auto goal_of = [&](const Order& order) {
      return map_.index_of(order.places.empty() ? view_.army(order.army)->region : order.places.back());
    };
    const auto is_a_reserve = [&](const Order& order) {
      const Army& army = *view_.army(order.army);
      const int here = map_.index_of(army.region);
      return (order.kind == OrderKind::hold || order.kind == OrderKind::fortify || order.kind == OrderKind::ambush) &&
             goal_of(order) == here && !army.is_shaken(view_.date) && !appreciation_.must_keep(here) &&
             !is_token(rules_, {&army}) && appreciation_.enemy_at(here) == 0;
    };
    for (Order& reserve : orders_) {
      if (!is_a_reserve(reserve)) continue;
      const int here = goal_of(reserve);
      double most = appreciation_.threat_to(here);
      for (const Order& other : orders_) {
        const int field = goal_of(other);
        const double danger = appreciation_.enemy_at(field) + appreciation_.threat_to(field);
        if (danger <= most || other.kind == OrderKind::support || other.kind == OrderKind::scout ||
            other.kind == OrderKind::raid || !has(map_.neighbours(here), field))
          continue;
        // It would follow a partner that was farther off, and leave its own place.
        const int stands_at = map_.index_of(view_.army(other.army)->region);
        if (stands_at != here && !has(map_.neighbours(here), stands_at)) continue;
        most = danger;
        reserve = {reserve.army, OrderKind::support, {}, {}, because(What::to_support, field), other.army};
      }
    }
  }

  // An army that waits beside the enemy for the rest of its team is also on its way.
  bool is_under_way(const Army& army, const Task& task) const {
    const int goal = map_.index_of(army.destination());
    const bool gathers = army.orders.kind == OrderKind::march || army.orders.kind == OrderKind::hold;
    return goal == task.region ||
           (gathers && appreciation_.enemy_at(task.region) > 0 && map_.border_between(goal, task.region).has_value());
  }

  double score_of(const Opening& opening, const std::vector<Recruit>& members) const {
    const Task& task = opening.task;
    const double strength = strength_of(members);
    const double committed = strength_of(
        filtered(members, [&](const Recruit& each) { return is_under_way(*columns_[each.column].army, task); }));
    // A handful is little help.
    const double use = opening.team ? std::min(1.0, strength / appreciation_.usual_strength()) : 1;
    const double impatience = rules_.opponent.judgement.impatience / (task.days_left ? 2 : 1);
    return task.worth * use * std::lerp(1.0, rules_.opponent.under_way, committed / strength) /
           std::pow(1 + turns_for(members.back().days), impatience) /
           std::sqrt(0.3 + (strength / appreciation_.usual_strength()));
  }

  bool is_fit_for(const Recruit& recruit, const Opening& opening) const {
    const Column& column = columns_[recruit.column];
    const Army& army = *column.army;
    const Task& task = opening.task;
    if (column.busy || (task.is_small_work && !appreciation_.is_small(column.strength))) return false;
    if (task.days_left && recruit.days > *task.days_left + turn_days_) return false;
    if (task.kind != OrderKind::raid && would_be_turned_back(army, task.region)) return false;
    if (task.kind == OrderKind::raid)
      return recruit.days > 0 && recruit.days <= turn_days_ && has_a_way_back(army, task.region);
    if (appreciation_.enemy_at(task.region) == 0 || task.kind == OrderKind::besiege) return true;
    // One that has just been driven back needs a turn to rally, and no attack is put off for the sake of comfort.
    const bool is_rallying = army.last_fought == view_.turn && army.arrived == view_.date && !army.came_from;
    return !is_rallying &&
           (!opening.team || turn_of(recruit.days) <= turn_of(teams_[*opening.team].members.back().days));
  }

  // Any one army that is strong enough, or else the nearest few together.
  Team best_team(const Opening& opening) const {
    const Task& task = opening.task;
    Team best{task};
    const auto consider = [&](const std::vector<Recruit>& members) {
      if (const double score = score_of(opening, members); score > best.score)
        std::tie(best.members, best.score) = std::tie(members, score);
    };
    std::vector<Recruit> nearest;
    for (const Recruit& recruit : candidates_.at(task.region)) {
      if (!is_fit_for(recruit, opening)) continue;
      if (columns_[recruit.column].strength >= task.need) consider({recruit});
      if (strength_of(nearest) >= task.need) continue;
      nearest.push_back(recruit);
      if (strength_of(nearest) >= task.need) consider(nearest);
    }
    return best;
  }

  void offer(Opening opening) {
    queue_.emplace(best_team(opening).score, count_of(openings_));
    openings_.push_back(opening);
  }

  // Forms the team or adds to it, and looks for more help if it is still short of comfort.
  void appoint(const Team& chosen, std::optional<int> joins) {
    const int index = joins.value_or(count_of(teams_));
    if (!joins) teams_.push_back({chosen.task});
    Team& team = teams_[index];
    for (const Recruit& member : chosen.members) {
      columns_[member.column].busy = true;
      team.members.push_back(member);
    }
    std::ranges::stable_sort(team.members, {}, &Recruit::days);
    const double strength = strength_of(team.members);
    if (strength >= team.task.comfort) return;
    const double shortfall = std::min(1.0, 2 * (team.task.comfort - strength) / team.task.comfort);
    offer({{team.task.region, team.task.kind, team.task.worth * rules_.opponent.judgement.support * shortfall}, index});
  }

  void share_out_tasks() {
    for (int region = 0; region < count_of(candidates_); ++region) {
      if (candidates_[region].empty()) continue;
      std::ranges::stable_sort(candidates_[region], {}, &Recruit::days);
      for (const Task& task : appreciation_.tasks_at(region)) offer({task});
    }
    std::set<int> dealt_with;
    for (int idle = count_of(columns_); idle > 0 && !queue_.empty();) {
      const auto [hoped_for, index] = queue_.top();
      queue_.pop();
      const Opening& opening = openings_[index];
      if (!opening.team && dealt_with.contains(opening.task.region)) continue;
      const Team team = best_team(opening);
      if (team.members.empty()) continue;
      // Its best armies have gone to other tasks.
      if (team.score < hoped_for) {
        queue_.emplace(team.score, index);
        continue;
      }
      dealt_with.insert(team.task.region);
      idle -= count_of(team.members);
      appoint(team, opening.team);
    }
  }

  // An army with no task of its own helps with a fight, or else keeps order where it is.
  void employ(const Column& column) {
    if (column.strength < rules_.opponent.detachments.remnant * appreciation_.usual_strength() && rejoin(column))
      return;
    const Team* best = nullptr;
    double best_score = 0;
    for (const Team& team : teams_) {
      const auto* way = find_by(column.reach, &Network::Reached::node, team.task.region);
      const bool can_help = way != nullptr && team.task.need > 0 && !would_be_turned_back(*column.army, way->node);
      const double score = can_help ? team.task.worth / (1 + turns_for(way->cost)) : 0;
      if (score > best_score) std::tie(best, best_score) = std::pair(&team, score);
    }
    const int here = map_.index_of(column.army->region);
    if (best != nullptr)
      return approach(*column.army, best->task, best->task.kind == OrderKind::hold,
                      because(What::to_support, best->task.region));
    if (!appreciation_.is_supplied(here) || !is_safe(column, here)) return retire(column, because(What::is_exposed));
    keep_order(*column.army, here, because(What::finds_no_prey));
  }

  void keep_order(const Army& army, int here, const Fact& reason) {
    if (appreciation_.threat_to(here) > 0) return station(army, here, reason);
    const auto beat = filtered(map_.neighbours(here), [&](int next) {
      return appreciation_.country().holds(next) && view_.regions[next].stability < rules_.calm.by_troops &&
             appreciation_.enemy_at(next) + appreciation_.threat_to(next) == 0;
    });
    if (beat.empty() || map_.regions()[here].fort) return station(army, here, reason);
    order(army, OrderKind::patrol, {id_of(beat.front())}, because(What::is_restless, beat.front()));
  }

  // All the way, or to the last region before it.
  void approach(const Army& army, const Task& task, bool all_the_way, const Fact& reason) {
    const RegionId& goal = id_of(task.region);
    if (task.kind == OrderKind::hold) return station(army, task.region, reason);
    if (army.region == goal && army.in_fort) return order(army, OrderKind::sally, {}, reason);
    if (army.region == goal)
      return order(army, task.kind == OrderKind::march ? OrderKind::hold : task.kind, {}, reason);
    if (all_the_way) return order(army, task.kind, {goal}, reason);
    const auto way = Pace(appreciation_.country(), army).way(army.region, goal, barred_to(army));
    if (way.size() == 1) return order(army, OrderKind::hold, {}, reason);
    order(army, OrderKind::march, {way[way.size() - 2]}, reason);
  }

  // Those who would come to a fight a turn before the rest wait for them.
  void send(const Team& team) {
    const Task& task = team.task;
    const bool joins_a_siege = task.kind == OrderKind::besiege && view_.regions[task.region].besieged;
    const bool waits = !joins_a_siege && appreciation_.enemy_at(task.region) > 0;
    for (const Recruit& member : team.members) {
      const Army& army = *columns_[member.column].army;
      if (task.kind == OrderKind::hold && member.days == 0) {
        keep_order(army, task.region, because(task.reason, task.region));
      } else if (!waits || turn_of(member.days) == turn_of(team.members.back().days)) {
        approach(army, task, true, because(task.reason, task.region));
        const Army& last = *columns_[team.members.back().column].army;
        if (waits && member.days > 0 && last.id != army.id) orders_.back().partner = last.id;
      } else if (member.days == 0) {
        order(army, task.kind == OrderKind::storm ? OrderKind::besiege : OrderKind::hold, {},
              because(What::waits_for_troops));
      } else {
        approach(army, task, false, because(What::to_gather, task.region));
      }
    }
  }

  const View& view_;
  const Map& map_;
  const CampaignRules& rules_;
  Appreciation appreciation_;
  std::set<RegionId> barred_;
  std::map<ArmyId, std::vector<RegionId>> too_strong_;  // the regions that would turn each back
  int turn_days_;
  std::map<double, std::vector<int>> days_known_;  // by pace, over each border each way; 0 until it is wanted
  std::vector<Column> columns_;
  std::vector<std::vector<Recruit>> candidates_;  // for each region, the columns that can reach it
  std::vector<Opening> openings_;
  std::priority_queue<std::pair<double, int>> queue_;  // of openings, by the best score that each could have
  std::vector<Team> teams_;
  std::vector<Order> orders_;
};

}  // namespace

Plan plan_turn(const View& view) { return Staff(view).plan(); }

}  // namespace vedette
