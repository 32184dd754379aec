#include "campaign/rules/tour/months.hpp"

#include "base/text/prose.hpp"
#include "campaign/rules/contact/sieges.hpp"
#include "campaign/rules/forces/careers.hpp"
#include "campaign/rules/forces/casualties.hpp"
#include "campaign/rules/forces/regrouping.hpp"
#include "campaign/rules/forces/roster.hpp"
#include "campaign/rules/marching/drafts.hpp"
#include "campaign/rules/tour/district.hpp"
#include "campaign/rules/tour/incidents.hpp"
#include "campaign/rules/tour/start_and_end.hpp"

namespace vedette {
namespace {

constexpr int months_in_a_quarter = 3;

class Duty {
 public:
  Duty(Change& change, Tour& tour, IncidentTeller teller = {})
      : change_(change),
        world_(change.world),
        rules_(world_.campaign_rules().tours),
        tour_(tour),
        teller_(std::move(teller)) {}

  void press() {
    disperse_bands();
    if (is_lost()) return finish(TourState::lost);
    while (!has_battle(true)) {
      if (tour_.incidents_due > 0) {
        --tour_.incidents_due;
        if (is_open()) next_incident();
      } else if (!tour_.fort_tested) {
        tour_.fort_tested = true;
        if (is_open()) test_the_fort();
      } else if (tour_.month < tour_.months && world_.date() >= months_after(tour_.start, tour_.month + 1)) {
        close();
        if (tour_.ended) return;
        open_month();
      } else {
        return;
      }
    }
  }

  void close() {
    bring_in_detachments();
    if (tour_.months_closed < tour_.month && !is_lost()) close_month();
    if (is_lost() || tour_.months_closed == tour_.months) finish(is_lost() ? TourState::lost : TourState::completed);
  }

 private:
  Chance dice() const { return Chance(world_.settings.seed).branch("tour").branch(tour_.id).branch(tour_.month); }
  Army& garrison() { return world_.army(tour_.garrison); }

  bool has_battle(bool waiting) const {
    return std::ranges::any_of(world_.battles, [&](const auto& entry) {
      return entry.second.tour == tour_.id && (!waiting || entry.second.holds_up_the_turn());
    });
  }

  bool is_lost() const {
    const auto found = world_.armies.find(tour_.garrison);
    return found == world_.armies.end() || found->second.region != tour_.fort || !world_.holds(tour_.side, tour_.fort);
  }

  // Whether men can come and go.
  bool is_open() const { return !is_lost() && !world_.has_enemy_of(tour_.side, tour_.fort); }

  // Those of the tour that have no battle to fight.
  std::vector<ArmyId> idle(const auto& test) const {
    std::vector<ArmyId> ids;
    for (const auto& [id, army] : world_.armies) {
      if (army.tour == tour_.id && test(army) && world_.battle_of(id) == nullptr) ids.push_back(id);
    }
    return ids;
  }

  // Its wounded fight no more in this tour.
  void send_home(const ArmyId& id, What how) {
    const Army& band = world_.army(id);
    tour_.pool.figures += band.figures();
    change_.record(how, band, {{"count", band.figures()}});
    strike_army(world_, id, Health::departed);
  }

  // Only a band that is strong enough to besiege the fort stays in the field.
  void disperse_bands() {
    const auto has_no_more_to_do = [&](const Army& army) {
      return world_.is_band(army) &&
             (army.detached || army.region != tour_.fort || (!is_lost() && !world_.state_of(tour_.fort).besieged));
    };
    for (const ArmyId& id : idle(has_no_more_to_do)) send_home(id, What::band_leaves);
  }

  // They join the garrison wherever it is, even if it has been driven from the fort.
  void bring_in_detachments() {
    for (const ArmyId& id : idle([&](const Army& army) { return !world_.is_band(army) && army.detached; })) {
      if (world_.armies.contains(tour_.garrison) && world_.battle_of(tour_.garrison) == nullptr) {
        absorb(world_, garrison(), id);
      } else if (world_.army(id).figures() == 0) {
        // With no fort to carry them to, a party of wounded is lost.
        disband(change_, id, What::destroyed);
      } else if (is_lost() && world_.has_enemy_of(tour_.side, world_.army(id).region)) {
        disband(change_, id, What::stranded);
      }
    }
  }

  void call_in_patrols() {
    const auto is_near = [&](const Army& army) {
      return army.id != tour_.garrison && has(tour_.district, army.region);
    };
    for (const ArmyId& id : idle(is_near)) absorb(world_, garrison(), id);
  }

  // How much of the month's trouble each region of the district is likely to see.
  std::vector<double> unrest() const {
    const Date month_began = months_after(tour_.start, tour_.month - 1);
    return mapped(tour_.district, [&](const RegionId& id) {
      const RegionState& state = world_.state_of(id);
      if (!world_.holds(tour_.side, id)) return 0.0;
      return temper_of(world_, tour_, id) * (most_stability - state.stability) / 5.0 *
             (state.patrolled && *state.patrolled > month_began ? rules_.patrolled : 1);
    });
  }

  void open_month() {
    ++tour_.month;
    Chance chance = dice().branch("activity");
    if (!is_open()) return wear_down_besiegers(chance);
    tour_.fort_tested = false;
    const double expected = rules_.incidents_a_month * sum_of(unrest(), std::identity{}) / count_of(tour_.district);
    for (int i = 0; i < rules_.most_incidents; ++i)
      tour_.incidents_due += chance.happens(expected / rules_.most_incidents) ? 1 : 0;
    if (tour_.incidents_due == 0 && !world_.tells(StoryPart::tours)) change_.record(What::quiet_month, garrison());
  }

  // A month of siege has no other incidents.
  void wear_down_besiegers(Chance& chance) {
    for (const ArmyId& id : idle([&](const Army& army) { return world_.is_band(army); })) {
      if (!world_.battlegrounds().contains(tour_.fort) && chance.happens(rules_.besiegers_tire))
        send_home(id, What::band_tires);
    }
    settle_sieges(change_);
  }

  void next_incident() {
    Chance chance = dice().branch(tour_.incidents_due);
    const auto weights = unrest();
    double pick = chance.fraction() * sum_of(weights, std::identity{});
    if (pick == 0) return;
    std::size_t place = 0;
    while (place + 1 < weights.size() && (pick -= weights[place]) >= 0) ++place;
    const RegionId region = tour_.district[place];
    IncidentKind kind = rules_.incident_table.at(chance.whole(d10.lowest, d10.highest()));
    if (kind == IncidentKind::rising && world_.state_of(region).stability > rules_.rising_at_stability)
      kind = IncidentKind::village_search;
    raise(kind, kind == IncidentKind::fort_attack ? tour_.fort : region, chance);
  }

  void raise(IncidentKind kind, const RegionId& region, Chance chance) {
    if (!can_have_an_incident(world_, tour_, kind == IncidentKind::fort_attack) ||
        teller_(change_, tour_, kind, region))
      return;
    raise_incident(change_, tour_, plain_action(rules_, kind), region, chance);
  }

  void test_the_fort() {
    const double within = sum_of(world_.armies, [&](const auto& entry) {
      return guards_the_fort(entry.second, tour_) ? entry.second.worth() : 0;
    });
    Chance chance = dice().branch("fort");
    if (chance.happens(chance_of_fort_attack(world_.campaign_rules(), tour_, within)))
      raise(IncidentKind::fort_attack, tour_.fort, chance);
  }

  void close_month() {
    tour_.months_closed = tour_.month;
    tour_.stability.push_back(world_.stability_in(tour_.district, tour_.side));
    if (world_.battle_of(tour_.garrison) != nullptr) return;
    promote(change_, garrison());
    end_month_of_story(change_, tour_);
    tour_.stability.back() = world_.stability_in(tour_.district, tour_.side);
    if (tour_.month % months_in_a_quarter == 0) judge_quarter();
    if (tour_.commanders.back().serial == garrison().commander.serial) tour_.commanders.pop_back();
    tour_.commanders.push_back(garrison().commander);
  }

  // On the quarter's actions together.
  void judge_quarter() {
    const auto actions = filtered(tour_.incidents, [&](const Incident& each) {
      return each.fought && each.month > tour_.month - months_in_a_quarter;
    });
    if (actions.empty()) return;
    const auto won = std::ranges::count(actions, 1, &Incident::outcome);
    const auto lost = std::ranges::count(actions, -1, &Incident::outcome);
    const double difference = sum_of(actions, &Incident::difference);
    const Fact account{"quarter",
                       What::quarter,
                       {{"won", static_cast<int>(won)},
                        {"lost", static_cast<int>(lost)},
                        {"points", std::abs(difference)},
                        mark("behind", difference < 0)}};
    Army& army = garrison();
    int& reviews = army.commander.reviews;
    reviews = lost > won || difference < 0 ? reviews + 1 : 0;
    // One defeat in a quiet quarter does not end a career.
    const bool has_failed = lost > won && lost > 1 && difference < 0;
    const bool can_be_relieved = !army.in_fort && tour_.month < tour_.months;
    if (can_be_relieved && (has_failed || reviews >= world_.campaign_rules().aftermath.reviews_to_relieve)) {
      ++tour_.reliefs;
      replace_commander(change_, army, What::relieved, {account}, dice().branch("successor"), world_.date());
      send_assistance(change_, army, world_.campaign_rules().aftermath.assistance_figures);
    } else {
      change_.record(What::quarter_judged, army,
                     {{"commander", army.commander.name}, mark("reviewed", reviews > 0), account});
    }
    change_.alerted.insert(tour_.side);
  }

  // A tour outlasts its deferred battles.
  void finish(TourState state) {
    const auto bands = idle([&](const Army& army) { return world_.is_band(army); });
    if (has_battle(false) || tour_.ended ||
        (state == TourState::completed && world_.battle_of(tour_.garrison) != nullptr))
      return;
    bring_in_detachments();
    if (state == TourState::completed) {
      for (const ArmyId& id : bands) send_home(id, What::band_flees);
      if (is_open()) call_in_patrols();
    }
    end_tour(change_, tour_, state);
  }

  Change& change_;
  World& world_;
  const TourRules& rules_;
  Tour& tour_;
  IncidentTeller teller_;
};

}  // namespace

void press_tours(Change& change, const IncidentTeller& teller) {
  for (Tour& tour : change.world.tours) {
    if (!tour.ended) Duty(change, tour, teller).press();
  }
}

void close_tour_months(Change& change) {
  for (Tour& tour : change.world.tours) {
    if (!tour.ended) Duty(change, tour).close();
  }
}

}  // namespace vedette
