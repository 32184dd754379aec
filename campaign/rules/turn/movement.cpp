#include "campaign/rules/turn/movement.hpp"

#include "base/text/prose.hpp"
#include "campaign/rules/contact/contact.hpp"
#include "campaign/rules/contact/occupation.hpp"
#include "campaign/rules/contact/sieges.hpp"
#include "campaign/rules/forces/casualties.hpp"
#include "campaign/rules/marching/orders.hpp"

namespace vedette {
namespace {

class Movement {
 public:
  explicit Movement(Change& change)
      : change_(change), world_(change.world), rules_(world_.campaign_rules()), waiting_(world_.battlegrounds()) {
    for (const Side& side : world_.sides) countries_.try_emplace(side.id, world_, side.id);
  }

  void play() {
    sally();
    const Date last_day = world_.settings.date_of(world_.turn + 1);
    for (today_ = world_.date() + Days(1); today_ <= last_day; today_ += Days(1)) {
      const auto marchers = set_out();
      meet_on_borders(marchers);
      arrive(marchers);
      for (auto& [region, present] : armies_by_region(world_)) {
        if (!waiting_.contains(region)) spend_the_day(present);
      }
    }
  }

 private:
  struct Marcher {
    Army* army;
    Leg leg;

    double progress() const { return static_cast<double>(army->orders.days_marched) / leg.days; }
  };

  // A besieged army can march only by coming out to fight.
  void sally() {
    for (auto& [id, army] : world_.armies) {
      const bool comes_out = army.orders.kind == OrderKind::sally || !army.orders.route.empty();
      if (!army.in_fort || !comes_out || waiting_.contains(army.region)) continue;
      army.in_fort = false;
      army.came_from = {};  // so that the way it came is back into the fort
      army.arrived = world_.date() + Days(1);
      change_.record(What::sallies, army);
    }
  }

  Fact next_of(const Army& army) const { return {"next", world_.region(army.orders.route.front())}; }

  void halt(Army& army, const Fact& obstacle) {
    Facts facts = orders_facts(*world_.map, army);
    facts.push_back(obstacle);
    change_.alert(What::halts, army, facts, today_);
    army.orders = {};
  }

  // None if it has to halt.
  std::optional<Leg> next_leg(Army& army) {
    const Country& country = countries_.at(army.side);
    const bool homeward = army.orders.kind == OrderKind::raid && army.orders.onward.empty();
    const std::string obstacle = homeward ? "" : obstacle_to(country, army.orders.kind, army.destination());
    const auto leg = Pace(country, army).between(army.region, army.orders.route.front());
    if (leg && obstacle.empty()) return leg;
    halt(army, leg ? Fact("obstacle", obstacle) : Fact("obstacle", What::way_closed, {next_of(army)}));
    return std::nullopt;
  }

  void wait_at_the_border(Army& army, const Leg& leg) {
    army.orders.days_marched = leg.days - 1;
    if (!held_up_.insert(army.id).second) return;
    change_.record(What::waits_at_border, army, {next_of(army)}, today_);
  }

  // Armies that face an enemy stand where they are; the rest march for a day.
  std::vector<Marcher> set_out() {
    std::vector<Army*> free;
    for (const auto& [region, present] : armies_by_region(world_)) {
      const bool contested = waiting_.contains(region) || in_contact(world_, present);
      for (Army* army : present) {
        if (contested) army->orders.days_marched = 0;
        if (!contested && !army->orders.route.empty()) free.push_back(army);
      }
    }
    std::vector<Marcher> marchers;
    for (Army* army : free) {
      const auto leg = next_leg(*army);
      if (!leg) continue;
      const RegionId next = army->orders.route.front();
      if (army->orders.kind == OrderKind::scout && world_.has_enemy_of(army->side, next)) {
        change_.alert(What::watches, *army, {next_of(*army)}, today_);
        army->orders = {OrderKind::scout};
        continue;
      }
      if (++army->orders.days_marched >= leg->days && waiting_.contains(next)) wait_at_the_border(*army, *leg);
      marchers.push_back({army, *leg});
    }
    return marchers;
  }

  // Enemies who cross one border in opposite directions never slip past each other, except at sea.
  void meet_on_borders(const std::vector<Marcher>& marchers) {
    std::map<std::pair<RegionId, RegionId>, std::vector<Marcher>> on_border;
    for (const Marcher& marcher : marchers) {
      if (marcher.leg.by != Conveyance::sea)
        on_border[std::minmax(marcher.army->region, marcher.army->orders.route.front())].push_back(marcher);
    }
    for (const auto& [border, crossing] : on_border) {
      std::vector<Army*> met;
      for (const Marcher& own : crossing) {
        const auto meets = [&](const Marcher& other) {
          return other.army->region != own.army->region && world_.hostile(other.army->side, own.army->side) &&
                 own.progress() + other.progress() >= 1 - 1e-9;
        };
        if (std::ranges::any_of(crossing, meets)) met.push_back(own.army);
      }
      if (!met.empty()) clash(met);
    }
  }

  // The fight is in the region that the defender was leaving. He is whoever was on the border first.
  void clash(const std::vector<Army*>& met) {
    const Army& defender = *std::ranges::min(met, {}, [&](const Army* army) {
      return std::tuple(-army->orders.days_marched,
                        !countries_.at(army->side).friends.include(world_.state_of(army->region).owner),
                        low_roll(world_, *army, today_));
    });
    const RegionId field = defender.region;
    change_.record(What::meets_on_border, defender, {next_of(defender)}, today_);
    for (Army* army : met) {
      army->orders.days_marched = 0;
      if (army->region != field) army->move_to(field, today_);
    }
  }

  void arrive(const std::vector<Marcher>& marchers) {
    for (const auto& [army, leg] : marchers) {
      if (army->orders.days_marched < leg.days) continue;
      army->move_to(RegionId(army->orders.route.front()), today_);
      if (army->orders.kind == OrderKind::patrol) continue;
      const bool there = army->orders.route.empty();
      if (there) change_.alerted.insert(army->side);
      change_.record(there ? What::arrives : What::passes, *army,
                     {only_if(leg.by != Conveyance::foot, {"means", word(leg.by)})}, today_);
    }
  }

  void spend_the_day(std::vector<Army*>& present) {
    settle_siege(change_, present, today_);
    if (in_contact(world_, present)) overrun(present);
    if (!any_hostile(world_, present)) occupy(change_, present, today_);
    if (in_contact(world_, present)) return;
    for (Army* army : present) {
      RegionState& state = world_.state_of(army->region);
      if (army->is_to(OrderKind::fortify) && army->arrived < today_) ++army->days_dug;
      if (army->is_to(OrderKind::raid)) strike(*army, state);
      if (army->orders.kind == OrderKind::patrol && !is_token(rules_, {army})) state.patrolled = today_;
    }
  }

  // A token force cannot hold an army up for a week, unless it has a fort of its own to stand in.
  void overrun(std::vector<Army*>& present) {
    const auto with = [&](const Army* own) {
      return filtered(present,
                      [&](const Army* army) { return !army->in_fort && !world_.hostile(army->side, own->side); });
    };
    const auto worth = [&](const Army* own) { return sum_of(with(own), &Army::worth); };
    const Army* strongest = std::ranges::max(present, {}, worth);
    const RegionId region = strongest->region;
    const auto doomed = filtered(present, [&](const Army* army) {
      const bool has_fort =
          world_.map->region(region).fort && countries_.at(army->side).friends.include(world_.state_of(region).owner);
      return !has_fort && is_token(rules_, with(army)) && worth(strongest) >= rules_.overrun_at_odds * worth(army);
    });
    const Facts how{{"region", world_.region(region)}, {"side", world_.side(strongest->side)}};
    std::erase_if(present, [&](Army* army) { return has(doomed, army); });
    for (const Army* army : doomed)
      change_.show(disband(change_, ArmyId(army->id), What::overrun, how, today_), strongest->side);
  }

  // A raid spoils a region and cuts supply through it, and then makes for home.
  void strike(Army& army, RegionState& state) {
    const bool finds_prey = countries_.at(army.side).friends.oppose(state.owner) && !is_token(rules_, {&army});
    army.orders.route = std::exchange(army.orders.onward, {});
    if (!finds_prey) {
      change_.record(What::raid_fails, army, {}, today_);
      return;
    }
    state.stability = std::max(0, state.stability - rules_.orders.raid_stability);
    state.raided = today_;
    change_.alerted.insert(state.owner);
    change_.record(What::raided, army, {{"stability", state.stability}}, today_).publish({"side"});
  }

  Change& change_;
  World& world_;
  const CampaignRules& rules_;
  std::set<RegionId> waiting_;  // for a deferred battle
  std::set<ArmyId> held_up_;    // by one of those
  std::map<SideId, Country> countries_;
  Date today_;
};

}  // namespace

void move_armies(Change& change) { Movement(change).play(); }

}  // namespace vedette
