#include "campaign/story/effects.hpp"

#include "base/text/prose.hpp"
#include "battle/briefing/rulings.hpp"
#include "campaign/rules/contact/contact.hpp"
#include "campaign/rules/diplomacy/treaties.hpp"
#include "campaign/rules/forces/muster.hpp"
#include "campaign/rules/forces/prisoners.hpp"
#include "campaign/rules/forces/roster.hpp"
#include "campaign/rules/intelligence/sightings.hpp"
#include "campaign/rules/marching/orders.hpp"
#include "campaign/rules/tour/district.hpp"
#include "campaign/rules/tour/incidents.hpp"
#include "campaign/story/naming.hpp"
#include "campaign/story/numbers.hpp"
#include "campaign/story/quests.hpp"
#include "campaign/story/subjects.hpp"
#include "campaign/story/table_incidents.hpp"
#include "campaign/story/works.hpp"

namespace vedette {
namespace {

class Effect {
 public:
  Effect(Change& change, Telling& telling, const Clause& clause)
      : change_(change),
        world_(change.world),
        telling_(telling),
        cast_(telling.cast),
        clause_(clause),
        region_(region_meant(world_, clause, cast_)),
        side_(side_meant(world_, clause, cast_)) {}

  void happen() {
    using enum Keyword;
    if (changes_a_number(clause_)) {
      const bool stirs = clause_.keyword == counter && change_in(world_, clause_, cast_) != 0;
      change_number(change_, clause_, cast_);
      if (stirs) wake_watchers();
      return;
    }
    switch (clause_.keyword) {
      case then: return set_off();
      case raise: return raise_them();
      case arrives: return put_off_arrival();
      case boon: return grant_boon();
      case reveal: return show_the_enemy();
      case tempest: return raise_a_tempest();
      case hand_over: return give_region();
      case relation: return impose_relation();
      case free: return free_captive();
      case site: return add_site();
      case quest: return advance_quest();
      case monsters: return send_monsters(world_, cast_, clause_.number("points"), clause_.number("days"));
      case group:
      case alarm: return happen_on_the_table(world_, clause_, cast_);
      case man:
        // Only its result takes men out of a battle.
        if (table_cast(world_, cast_) != nullptr && clause_.text("is") != "mentioned") return;
        break;
      case build:
        if (region_) build_at(world_, clause_.text("a"), region_, cast_.beyond);
        return;
      default: break;
    }
    if (clause_.keyword >= action && clause_.keyword <= aim) {
      if (Tour* tour = changeable(world_, tour_cast(world_, cast_))) happen_in(*tour);
    } else if (Army* army = changeable(world_, army_meant(world_, clause_, cast_));
               army != nullptr && is_at_hand(world_, *army)) {
      happen_to(*army);
    }
  }

 private:
  std::string words(const char* key) const {
    return plain_words(tale_of(world_, cast_, telling_.names, clause_.text(key)));
  }
  Date days_on() const {
    return std::clamp(world_.date() + Days(clause_.number("days")), world_.date(),
                      std::max(world_.date(), last_day_of_the_calendar));
  }
  Chance dice() const {
    return world_.dice("effect")
        .branch(telling_.event)
        .branch(cast_.side.text)
        .branch(word(clause_.keyword))
        .branch(clause_.text("event"))
        .branch(world_.saga.counter("#" + telling_.event));
  }

  void follow_with(const std::string& event, const Cast& cast, Date due, BattleId battle = {}) {
    world_.saga.follow_ups[++world_.saga.last_number] = {event, cast, cast == cast_ ? telling_.names : Facts{}, due,
                                                         battle};
  }

  // One that is another side's, or another army's, starts afresh.
  Cast cast_for(const StoryEvent& next) const {
    if ((next.side && next.side != cast_.side) || (next.army && next.army != cast_.army)) return {next.side};
    Cast cast = cast_;
    if (next.region) cast.region = next.region;
    return cast;
  }

  void wake_watchers() {
    for (const EventList::Entry* entry : events_at(world_, Moment::counter)) {
      if (entry->event.at == clause_.text("name")) follow_with(entry->event.id, cast_for(entry->event), world_.date());
    }
  }

  void set_off() {
    const EventList::Entry* next = event_called(world_, clause_.text("event"));
    cast_.man_is_away = !cast_.man.empty() && man_cast(world_, cast_) == nullptr;
    if (next != nullptr && dice().whole(1, 100) <= clause_.number("chance", 100))
      follow_with(next->event.id, cast_for(next->event), days_on());
  }

  void raise_them() {
    if (!region_ || !side_) return;
    if (!clause_.gives("name")) {
      if (const auto levies = levies_of(world_, side_); levies.contains(cast_.levy))
        raise_troops(change_, side_, region_, troops_from(world_, levies.at(cast_.levy), region_));
      return;
    }
    Levy levy{{.name = fitted_name("", words("name")),
               .type = find_word<UnitType>(clause_.text("type")).value_or(UnitType::infantry),
               .figures = std::max(1, clause_.number("figures", 1)),
               .points = static_cast<double>(std::max(1, clause_.number("points", 1))),
               .element = find_word<Element>(clause_.text("element"))}};
    if (levy.element) {
      const auto& sort = world_.rules->battle.elements.sorts.at(*levy.element);
      std::tie(levy.type, levy.points) = std::tie(sort.marches_as, sort.cost);
    }
    raise_troops(change_, side_, region_, troops_from(world_, levy, region_));
  }

  void put_off_arrival() {
    for (Side& side : world_.sides) {
      Army* due = find_by(side.expected, &Army::id, ArmyId{clause_.text("army")});
      if (due != nullptr && due->arrives)
        due->arrives = std::min(std::max(world_.date() + Days(1), *due->arrives + Days(clause_.number("days"))),
                                last_day_of_the_calendar);
    }
  }

  void grant_boon() {
    Army* army = changeable(world_, army_meant(world_, clause_, cast_));
    Unit* unit = changeable(world_, unit_cast(world_, cast_));
    Commander* leader = changeable(world_, leader_cast(world_, cast_));
    const std::string& whose = clause_.text("for");
    Boons* boons = army != nullptr ? &army->boons : nullptr;
    if (whose == "unit") boons = unit != nullptr ? &unit->gains : nullptr;
    if (whose == "leader") boons = leader != nullptr ? &leader->gains : nullptr;
    if (boons != nullptr)
      (*boons)[words("name")] = {words("text"), static_cast<double>(clause_.number("percent")), world_.date(),
                                 clause_.gives("days") ? std::optional(days_on()) : std::nullopt,
                                 telling_.when == Moment::promotion};
  }

  void show_the_enemy() {
    if (!region_ || !world_.settings.fog) return;
    Sight sight;
    for (const int index :
         regions_within(*world_.map, world_.map->index_of(region_), std::min(clause_.number("borders"), 30)))
      sight[index] = world_.campaign_rules().orders.scouts_estimate_error;
    Side& side = world_.side(cast_.side);
    for (const Sighting& seen : enemies_in_sight(world_, side.id, {}, sight, world_.date())) {
      enter_sighting(side.sightings, side.forces_seen, seen, world_.date());
      for (Player& player : world_.players) {
        if (player.side == side.id && !player.knows.regions.empty())
          enter_sighting(player.knows.sightings, player.knows.forces_seen, seen, world_.date());
      }
      change_.tell(side.id, What::sighted,
                   with_list(sighting_facts(world_, seen), "region", std::array{world_.region(seen.region)}));
    }
  }

  void raise_a_tempest() {
    const auto near = region_ ? regions_within(*world_.map, world_.map->index_of(region_), 1) : std::set<int>{};
    for (auto& [id, army] : world_.armies) {
      if (!near.contains(world_.map->index_of(army.region)) || !world_.hostile(army.side, cast_.side) ||
          !is_at_hand(world_, army))
        continue;
      army.held_until = std::max(army.held_until, std::optional(days_on()));
      army.boons[local_word(world_, army.region, "tempest")] = {local_word(world_, army.region, "tempest-does"),
                                                                -std::abs(clause_.number("percent")) + 0.0,
                                                                world_.date(), days_on()};
      change_.alert(What::weather_bound, army, {{"until", days_on()}});
    }
  }

  void give_region() {
    const auto stands_in_the_way = [&](const auto& entry) {
      return entry.second.region == region_ && !world_.allied(entry.second.side, side_);
    };
    if (!region_ || !side_ || world_.holds(side_, region_) || std::ranges::any_of(world_.armies, stands_in_the_way))
      return;
    RegionState& state = world_.state_of(region_);
    const Fact from = state.owner ? Fact("from", world_.side(state.owner)) : Fact();
    change_.alerted.insert(state.owner);
    state = {.owner = side_, .stability = world_.campaign_rules().stability_when_taken, .rolled = state.rolled};
    change_.tell(side_, What::taken, {from}, region_).publish({"from", "side"});
  }

  void impose_relation() {
    const SideId other = side_meant(world_, clause_, cast_, "with");
    const auto wanted = clause_.as<Relation>("to");
    if (!other || !cast_.side) return;
    try {
      wanted == Relation::war ? declare_war(change_, cast_.side, other)
                              : conclude(change_, {cast_.side, other, wanted, clause_.number("days")});
    } catch (const Refusal&) {
      return;
    }
  }

  void free_captive() {
    const auto found = world_.saga.captives.find(cast_.captive);
    if (found == world_.saga.captives.end()) return;
    const Captive captive = found->second;
    change_.tell(captive.captor, What::prisoners_freed,
                 {captive_fact("captives", captive), mark(clause_.text("by"), true)}, captive.region);
    clause_.text("by") == "exchange" ? exchange_prisoners(world_, captive.side, captive.captor)
                                     : set_free(world_, cast_.captive);
  }

  void add_site() {
    if (!region_) return;
    world_.saga.sites[++world_.saga.last_number] = {
        fitted_name("", words("name")),
        region_,
        clause_.as<SiteKind>("kind"),
        words("guardians"),
        find_word<Element>(clause_.text("element")).value_or(Element::horde),
        std::min(clause_.number("danger", 2), 5),
        std::min(clause_.number("treasure", 2), 100),
        words("relic"),
        words("gift")};
  }

  void advance_quest() {
    const std::string& stage = clause_.text("is");
    (stage == "begun" ? begin_quest : (stage == "achieved" ? achieve_quest : fall_on_quest))(world_, cast_);
  }

  // A few come from the largest units, where a share of each would always fall on the last.
  void take_figures(Army& army) {
    const int figures = figures_for(world_, army, clause_);
    const Health why = find_word<Health>(clause_.text("as")).value_or(Health::killed);
    if (figures > 4 * count_of(army.units)) return thin_out(world_, army, figures, why);
    std::vector<Man> men;
    for (int i = 0; i < figures; ++i) {
      Unit& unit = *std::ranges::max_element(army.units, {}, &Unit::figures);
      std::ranges::move(strike_off(world_, army, unit, 1, why, dice().branch(i)), std::back_inserter(men));
    }
    follow_senior_man(army);
    if (!men.empty() && why != Health::departed && why != Health::wounded)
      change_.record(What::roll_call, army,
                     mapped(men, [](const Man& man) { return Fact(word(man.health), man.title()); }));
  }

  void make_up(Army& army) {
    int left = figures_for(world_, army, clause_);
    for (Unit& unit : army.units) {
      const bool heals = clause_.keyword == Keyword::heal;
      const int figures = std::min(left, heals ? unit.wounded : gap_in(world_, unit));
      heals ? heal(unit, figures) : enlist(world_, army, unit, figures);
      left -= figures;
    }
  }

  void start_battle(Army& army) {
    Army* foe = changeable(world_, foe_of(world_, clause_, army));
    if (foe == nullptr) return;
    if (foe->region != army.region) {
      const bool is_next_to_it = has(world_.map->neighbours(army.region), foe->region);
      foe->orders = {};
      foe->move_to(army.region, world_.date());
      if (!is_next_to_it) foe->came_from = {};
    }
    Battle& battle = open_battle_between(change_, {foe->id}, {army.id}, *foe, {world_.date()});
    if (const std::string line = word(Topic::situation); clause_.gives("situation"))
      battle.encounter.rulings[line] =
          ruling_named(clause_.text("situation"), line, battle.encounter, world_.rules->battle).id;
    cast_.side = cast_.side ? cast_.side : army.side;
    follow_with(telling_.event, cast_, world_.date(), battle.id);
  }

  void happen_to(Army& army) {
    switch (clause_.keyword) {
      case Keyword::lose: return take_figures(army);
      case Keyword::gain:
      case Keyword::heal: return make_up(army);
      case Keyword::battle: return start_battle(army);
      case Keyword::delay: army.held_until = std::max(army.held_until, std::optional(days_on())); return;
      case Keyword::shake: army.shaken_until = std::max(army.shaken_until, std::optional(days_on())); return;
      case Keyword::fortifications:
        army.fortifications = std::clamp(army.fortifications + clause_.number("by"), 0, 12);
        return;
      case Keyword::experience:
        for (Unit& unit : army.units) unit.seasoning += clause_.number("by");
        return;
      case Keyword::hero:
        world_.give_serial(army.leaders.emplace_back(
            Commander{.name = plain_words(tale_of(world_, cast_, telling_.names, "{stranger}")),
                      .leadership = std::clamp(clause_.number("leadership", 5), 1, 10),
                      .calling = clause_.as<Calling>("calling")}));
        return;
      default: break;
    }
    try {
      const auto places =
          clause_.gives("place") ? std::vector<RegionId>{{clause_.text("place")}} : std::vector<RegionId>{};
      give_order(change_, {army.id, clause_.as<OrderKind>("to"), places}, world_.date());
    } catch (const Refusal&) {
      return;
    }
  }

  void start_action(Tour& tour) {
    const auto role = [&](const char* key) {
      return clause_.text(key) == "garrison" ? glory::colonial : glory::native;
    };
    TourAction action =
        plain_action(world_.campaign_rules().tours, telling_.incident.value_or(IncidentKind::village_search));
    action.brings_the_chief = clause_.gives("chief");
    action.event = telling_.event;
    action.is_today = !telling_.incident;
    std::string note = telling_.tale.parts.empty() ? "" : plain_words(telling_.tale);
    std::erase_if(note, [](char letter) { return letter == '{' || letter == '}'; });
    action.rule = {{words("name"), clause_.text("situation"), role(clause_.gives("about") ? "about" : "attacker"),
                    find_word<Kind>(clause_.text("needs") == "road" ? "" : clause_.text("needs")), note},
                   role("attacker"),
                   clause_.text("needs") == "road",
                   std::max(1, clause_.number("detachment", action.rule.usual_detachment))};
    const RegionId place =
        action.kind != IncidentKind::fort_attack && has(tour.district, cast_.region) ? cast_.region : tour.fort;
    if (const Battle* battle = raise_incident(change_, tour, action, place, dice())) {
      cast_.man_is_away = !cast_.man.empty() && man_cast(world_, cast_) == nullptr;
      follow_with(telling_.event, cast_, world_.date(), battle->id);
    }
  }

  void befall_the_man(Tour& tour) {
    const std::string& fate = clause_.text("is");
    for (auto& [id, army] : world_.armies) {
      for (Unit& unit : army.units) {
        Man* man = army.tour == tour.id ? find_by(unit.men, &Man::name, cast_.man) : nullptr;
        if (man == nullptr) continue;
        man->mentions += fate == "mentioned" ? 1 : 0;
        if (fate == "reduced" && man->rank > Rank::lieutenant && man->rank < Rank::ranker) man->rank = Rank::ranker;
        const auto health = fate == "captured" ? Health::missing : find_word<Health>(fate);
        if (!health || man->health != Health::fit || army.figures() < 2 || world_.battle_of(id) != nullptr) return;
        strike_off(world_, army, unit, 1, *health, dice(), {cast_.man});
        follow_senior_man(army);
        if (fate == "captured") take_prisoner(world_, tour, unit, cast_.man);
        return;
      }
    }
  }

  void happen_in(Tour& tour) {
    Village* village = changeable(world_, village_cast(world_, cast_));
    switch (clause_.keyword) {
      case Keyword::action: return start_action(tour);
      case Keyword::man: return befall_the_man(tour);
      case Keyword::chief: return settle_with_the_chief(change_, tour, clause_.as<ChiefsFate>("is"));
      case Keyword::aim:
        tour.story.aims.push_back({words("text"), clause_.text("event"), region_, clause_.number("marks")});
        return;
      case Keyword::remember:
        if (village != nullptr) village->memory = words("text");
        return;
      case Keyword::trait:
        if (Man* man = changeable(world_, man_cast(world_, cast_))) man->traits.insert(folded(clause_.text("name")));
        return;
      default: break;
    }
    // It counts for the month that is to come.
    for (const RegionId& id : tour.district) {
      if (id == region_ || clause_.text("where") == "everywhere")
        world_.state_of(id).patrolled = std::min(world_.date() + Days(1), last_day_of_the_calendar);
    }
  }

  Change& change_;
  World& world_;
  Telling& telling_;
  Cast& cast_;
  const Clause& clause_;
  RegionId region_;
  SideId side_;
};

}  // namespace

void bring_about(Change& change, Telling& telling, const Clause& effect) {
  if (terms_of(effect.keyword, Use::effect) != nullptr) Effect(change, telling, effect).happen();
}

}  // namespace vedette
