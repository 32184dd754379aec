#include "campaign/opponent/detachments.hpp"

#include "base/text/names.hpp"

namespace vedette {
namespace {

// What scouts must be able to add to a side's view, as Appreciation counts it.
constexpr double worth_watching = 0.5;

class Adjutant {
 public:
  Adjutant(const View& view, const Appreciation& appreciation, Plan& plan)
      : view_(view),
        rules_(view.rules->campaign),
        shares_(rules_.opponent.detachments),
        appreciation_(appreciation),
        plan_(plan) {
    for (const ArmyView& army : view.armies) {
      if (army.side != view.viewer) continue;
      names_.insert(folded(army.name));
      if (!army.detached && !army.battle && army.tour == 0 && !army.has_named_men()) free_.push_back(&army);
    }
    std::ranges::stable_sort(free_, std::greater{}, &Army::worth);
  }

  void regroup() {
    for (const Army* army : free_) take_in_remnants(*army);
    for (const Army* army : free_) leave_a_garrison(*army);
    send_out_scouts();
  }

 private:
  double share_of_usual(const Army& army) const {
    return appreciation_.strength_of(army) / appreciation_.usual_strength();
  }

  OrderKind kind_for(const Army& army) const {
    const Order* order = find_by(plan_.orders, &Order::army, army.id);
    return order != nullptr ? order->kind : army.orders.kind;
  }

  const RegionId& goal_of(const Army& army) const {
    const Order* order = find_by(plan_.orders, &Order::army, army.id);
    if (order == nullptr) return army.destination();
    return order->places.empty() || order->kind == OrderKind::patrol ? army.region : order->places.back();
  }

  bool has_reason(const Army& army, What reason) const {
    const Order* order = find_by(plan_.orders, &Order::army, army.id);
    return order != nullptr && order->reason && order->reason->is(reason);
  }

  bool is_a_garrison(const Army& army) const {
    return goal_of(army) == army.region &&
           (has_reason(army, What::guards_objective) || has_reason(army, What::to_keep) || army.in_fort);
  }

  bool can_spare_men(const Army& army) const {
    return !regrouped_.contains(army.id) && !view_.state_of(army.region).besieged &&
           share_of_usual(army) >= shares_.parent && !army.is_shaken(view_.date);
  }

  void take_in_remnants(const Army& army) {
    const auto has_a_duty = [&](const Army& each) {
      return kind_for(each) == OrderKind::scout || kind_for(each) == OrderKind::raid;
    };
    if (regrouped_.contains(army.id) || has_a_duty(army)) return;
    for (const Army* other : free_) {
      if (other == &army || other->region != army.region || regrouped_.contains(other->id)) continue;
      const bool goes_along = goal_of(*other) == goal_of(army) || has_reason(*other, What::to_rejoin) ||
                              has_reason(*other, What::is_too_weak);
      // A garrison takes in other remnants, and is not itself swallowed by an army that will march on tomorrow.
      const bool is_junior = !is_a_garrison(*other) && (other->worth() <= army.worth() || is_a_garrison(army));
      if (share_of_usual(*other) >= shares_.remnant || !is_junior || has_a_duty(*other) || !goes_along ||
          other->in_fort != army.in_fort || (other->is_shaken(view_.date) && !army.is_shaken(view_.date)))
        continue;
      plan_.merges.push_back({army.id, other->id});
      regrouped_.insert({army.id, other->id});
    }
  }

  // Of the units that pass, the cheapest first, up to these points. No leader's own unit goes.
  std::map<std::string, int> figures_worth(const Army& army, double points,
                                           const std::function<bool(const Unit&)>& passes) const {
    auto units = filtered(army.units, [&](const Unit& unit) {
      return passes(unit) && rules_.recovery.replaces(unit) && unit.serial != army.commander.element &&
             find_by(army.leaders, &Commander::element, unit.serial) == nullptr;
    });
    std::ranges::stable_sort(units, {}, &Unit::points);
    Army part;
    for (Unit& unit : units) {
      const int wanted = static_cast<int>(std::min(points / unit.points, 1e9));
      // A unit is not broken up for the sake of a few men.
      if (wanted < unit.figures * 3 / 4) unit.figures = wanted;
      if (unit.figures == 0 || (!part.units.empty() && unit.worth() < part.worth() / 4)) continue;
      points -= unit.worth();
      part.units.push_back(unit);
      if (points <= 0) break;
    }
    std::map<std::string, int> figures;
    if (part.units.empty() || is_token(rules_, {&part}) || 2 * part.worth() > army.worth()) return figures;
    for (const Unit& unit : part.units) figures[unit.id] = unit.figures;
    return figures;
  }

  // It is named for its chief unit, as its duty will change.
  void detach(const Army& army, std::map<std::string, int> figures, Order order) {
    const Unit& chief = *std::ranges::max_element(army.units, {}, [&](const Unit& unit) {
      return figures.contains(unit.id) ? figures.at(unit.id) * unit.points : 0;
    });
    std::string name = fitted_name("", chief.name, " detachment");
    for (int copy = 2; !names_.insert(folded(name)).second; ++copy)
      name = fitted_name("", chief.name, fmt::format(" detachment {}", copy));
    regrouped_.insert(army.id);
    plan_.detachments.push_back({{army.id, std::move(figures), name}, std::move(order)});
  }

  void leave_a_garrison(const Army& army) {
    const int here = view_.map->index_of(army.region);
    const Region& place = view_.map->regions()[here];
    const auto stays = [&](const Army& other) {
      return other.side == army.side && other.region == army.region && goal_of(other) == army.region;
    };
    const auto is_left = [&](const Detachment& each) { return has(each.order.places, army.region); };
    // In the open, at home, a handful would only be lost.
    if (!can_spare_men(army) || !appreciation_.must_keep(here) || (!place.fort && !view_.regions[here].conquered) ||
        std::ranges::any_of(view_.armies, stays) || std::ranges::any_of(plan_.detachments, is_left))
      return;
    const auto is_foot = [](const Unit& unit) {
      return unit.type == UnitType::infantry || unit.type == UnitType::light_infantry;
    };
    auto figures = figures_worth(army, shares_.garrison * appreciation_.usual_strength(), is_foot);
    if (figures.empty()) return;
    detach(army, std::move(figures),
           {{},
            place.fort ? OrderKind::garrison : OrderKind::fortify,
            {place.id},
            {},
            Fact("reason", What::to_keep, {{"place", place}})});
  }

  void send_out_scouts() {
    const auto scouts =
        std::ranges::count_if(free_, [&](const Army* army) { return kind_for(*army) == OrderKind::scout; });
    const auto field_armies =
        std::ranges::count_if(free_, [&](const Army* army) { return share_of_usual(*army) >= shares_.remnant; });
    if (!view_.is_foggy() || (scouts + 1) * shares_.armies_for_each_scout > field_armies + 1) return;
    const auto is_light = [](const Unit& unit) {
      return unit.type == UnitType::light_cavalry || unit.type == UnitType::camelry;
    };
    const auto is_nimble = [](const Unit& unit) { return unit.type == UnitType::light_infantry; };
    for (const auto& passes : std::array<std::function<bool(const Unit&)>, 2>{is_light, is_nimble}) {
      for (const Army* army : free_) {
        // An army keeps its light troops for a battle that is at hand.
        const int here = view_.map->index_of(army->region);
        if (!can_spare_men(*army) || appreciation_.threat_to(here) + appreciation_.enemy_at(here) > 0 ||
            !army->orders.reason)
          continue;
        auto figures = figures_worth(*army, shares_.scouts * appreciation_.usual_strength(), passes);
        if (figures.empty()) continue;
        Army party = *army;
        party.orders = {};
        std::erase_if(party.units, [&](const Unit& unit) { return !figures.contains(unit.id); });
        const auto post = post_for_scouts(view_, appreciation_, party);
        if (!post) continue;
        const Region& place = view_.map->regions()[*post];
        return detach(*army, std::move(figures),
                      {{}, OrderKind::scout, {place.id}, {}, Fact("reason", What::to_scout, {{"place", place}})});
      }
    }
  }

  const View& view_;
  const CampaignRules& rules_;
  const OpponentRules::Detachments& shares_;
  const Appreciation& appreciation_;
  Plan& plan_;
  std::vector<const Army*> free_;  // the strongest first
  std::set<ArmyId> regrouped_;
  std::set<std::string> names_;
};

}  // namespace

void regroup(const View& view, const Appreciation& appreciation, Plan& plan) {
  Adjutant(view, appreciation, plan).regroup();
}

std::optional<int> post_for_scouts(const View& view, const Appreciation& appreciation, const Army& scouts) {
  constexpr int regions_weighed = 24;
  const Map& map = *view.map;
  const Pace pace(appreciation.country(), scouts);
  const std::int64_t turn_days = (view.settings.date_of(view.turn + 1) - view.date).count();
  const auto days = [&](int border, int to) {
    return appreciation.enemy_at(to) > 0 ? Network::barred : pace.days_over(border, to);
  };
  std::vector<int> other_posts;
  for (const Army& other : view.armies) {
    if (other.orders.kind == OrderKind::scout && other.id != scouts.id)
      other_posts.push_back(map.index_of(other.destination()));
  }
  const auto is_taken = [&](int region) {
    return std::ranges::any_of(other_posts,
                               [&](int post) { return post == region || map.border_between(post, region); });
  };
  std::optional<int> best;
  double best_score = worth_watching;
  for (const auto& way : map.network().spread({map.index_of(scouts.region)}, days, 2 * turn_days, regions_weighed)) {
    if (!appreciation.is_supplied(way.node) || appreciation.enemy_at(way.node) > 0 || is_taken(way.node)) continue;
    const double danger = appreciation.threat_to(way.node) > 0 ? 2 : 1;
    const double score = appreciation.view_from(way.node) / danger /
                         (1 + (static_cast<double>(way.cost) / static_cast<double>(turn_days)));
    if (score > best_score) std::tie(best, best_score) = std::pair(way.node, score);
  }
  return best;
}

}  // namespace vedette
