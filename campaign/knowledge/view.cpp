#include "campaign/knowledge/view.hpp"

#include "campaign/knowledge/present_names.hpp"
#include "campaign/rules/contact/sieges.hpp"
#include "campaign/rules/intelligence/sightings.hpp"
#include "campaign/rules/marching/supply.hpp"
#include "campaign/rules/victory/objective_text.hpp"

namespace vedette {
namespace {

SideView seen_from_outside(const Side& side) {
  return {{.id = side.id,
           .name = side.name,
           .role = side.role,
           .colour = side.colour,
           .automatic = side.automatic,
           .player = side.player,
           .alliance = side.alliance,
           .transport = side.transport,
           .objectives = filtered(side.objectives, std::mem_fn(&Objective::is_public)),
           .battles = side.battles,
           .victories = side.victories,
           .collection = side.collection},
          false};
}

ArmyView estimate_from(const View& view, const Sighting& sighting) {
  ArmyView army{{.id = {fmt::format("seen-{}", sighting.number)},
                 .name = fmt::format("{} force {}", view.side(sighting.side)->name, sighting.number),
                 .side = sighting.side,
                 .region = sighting.region,
                 .arrived = sighting.date,
                 .in_fort = sighting.in_fort,
                 .commander = {"Not known"}}};
  army.units.push_back({{"estimate", "Estimate", sighting.arm, sighting.figures, sighting.points / sighting.figures}});
  army.seen = sighting.date;
  army.in_sight = sighting.in_sight;
  army.moved_on = sighting.moved_on;
  return army;
}

void add_sides(View& view, const World& world) {
  const Friends friends = world.friends_of(view.viewer);
  for (const Side& side : world.sides) {
    SideView& seen = view.sides.emplace_back(view.is_foggy() && !friends.include(side.id) ? seen_from_outside(side)
                                                                                          : SideView{side});
    seen.regions = static_cast<int>(std::ranges::count(world.regions, side.id, &RegionState::owner));
    // They name the armies that were seen.
    seen.sightings.clear();
    if (view.verdict) seen.objectives = side.objectives;
    for (Objective& objective : seen.objectives) objective.text = objective_text(world, objective);
  }
}

void add_armies(View& view, const World& world) {
  std::map<ArmyId, BattleId> engaged;
  for (const auto& [id, battle] : world.battles) {
    for (const BattleSide role : both_sides) {
      for (const ArmyId& army : battle.armies[role]) engaged[army] = id;
    }
  }
  for (const auto& [id, army] : world.armies) {
    if (!view.knows(army.side)) continue;
    ArmyView& seen = view.armies.emplace_back(ArmyView{army});
    SideView& side = *find_by(view.sides, &Side::id, army.side);
    side.fit += army.figures();
    side.wounded += army.wounded();
    if (engaged.contains(id)) seen.battle = engaged.at(id);
    if (army.orders.route.empty()) continue;
    const Country country(world, army.side);
    const Pace pace(country, army);
    seen.arrival = world.date() + Days(pace.days_to_go(army.orders));
    if (const auto leg = pace.between(army.region, army.orders.route.front()))
      seen.progress = std::min(1.0, static_cast<double>(army.orders.days_marched) / leg->days);
  }
  for (ArmyView& army : view.armies) {
    ArmyView* partner =
        army.orders.kind != OrderKind::support ? find_by(view.armies, &Army::id, army.orders.partner) : nullptr;
    if (partner != nullptr && army.arrival && partner->arrival && partner->destination() == army.destination())
      army.arrival = partner->arrival = std::max(army.arrival, partner->arrival);
  }
  if (!view.is_foggy()) return;
  for (const Sighting& sighting : world.side(view.viewer).sightings)
    view.armies.push_back(estimate_from(view, sighting));
}

void give_present_names(View& view, const PresentNames& names) {
  if (view.verdict) names.update(view.verdict->facts);
  for (BattleSummary& battle : view.battles) names.update(battle.ending);
  for (ArmyView& army : view.armies) names.update(army.orders.reason);
  for (SideView& side : view.sides) {
    for (Career& career : side.careers) names.update(career.army);
  }
}

void add_tours(View& view, const World& world) {
  for (const Tour& tour : world.tours) {
    if (!view.knows(tour.side)) continue;
    Tour& seen = view.tours.emplace_back(tour);
    if (!view.is_foggy() || tour.ended) continue;
    const double error = world.campaign_rules().orders.estimate_error;
    const Chance chance = Chance(world.settings.seed).branch("pool").branch(tour.id);
    // With its bands, or the drop would give away their size.
    const int figures =
        tour.pool.figures + sum_of(world.armies, [&](const auto& entry) {
          return entry.second.tour == tour.id && world.is_band(entry.second) ? entry.second.figures() : 0;
        });
    seen.pool.figures = figures == 0 ? 0 : estimate_of(figures, error, chance);
    seen.pool.at_first = estimate_of(tour.pool.at_first, error, chance);
    seen.incidents_due = 0;
  }
}

}  // namespace

std::optional<int> View::provisions_at(const RegionId& id) const {
  if (!map->region(id).fort || !knows(state_of(id).owner)) return std::nullopt;
  return provisions_of(map->region(id), settings, rules->campaign.supply) - state_of(id).days_eaten;
}

ArmyId View::army_named(std::string_view text) const { return {match_name(text, names_of(armies), "army")}; }

SideId View::side_named(std::string_view text) const { return {match_name(text, names_of(sides), "side")}; }

std::vector<BattleSummary> View::waiting() const {
  return filtered(battles, [](const BattleSummary& battle) { return battle.state != BattleState::done; });
}

std::vector<bool> View::supply_of(const SideId& id) const {
  return settings.supply ? supplied_regions(country(id), date) : std::vector(regions.size(), true);
}

MarchPlan View::plan(const Order& order) const {
  const ArmyView* ordered = army(order.army);
  if (ordered == nullptr || ordered->seen) refuse("there is no army \"{}\" to give orders to", order.army.text);
  return plan_order(country(ordered->side), *ordered, order, date);
}

std::vector<Event> View::told(std::vector<Event> events) const {
  if (!is_foggy()) return events;
  for (Event& event : events) {
    std::erase_if(event.witnesses, [&](const Witness& witness) { return witness.side && witness.side != viewer; });
    if (find_by(event.witnesses, &Witness::known, Known::whole) != nullptr) continue;
    event.side = event.enemy = {};
    std::erase_if(event.facts, [](const Fact& fact) { return !fact.is_public; });
  }
  std::erase_if(events, [](const Event& event) { return event.witnesses.empty(); });
  return events;
}

std::vector<BattleRecord> View::told(std::vector<BattleRecord> records) const {
  for (BattleRecord& record : records) {
    if (record.declined_by ? knows(record.declined_by) : knows(record.attacker) || knows(record.defender)) continue;
    record.outcome.reset();
    record.aftermath.clear();
  }
  return records;
}

std::vector<Standing> View::told(std::vector<Standing> standings) const {
  for (Standing& standing : standings) {
    if (!knows(standing.side)) standing = {standing.turn, standing.date, standing.side, standing.regions};
  }
  return standings;
}

View view_of(const World& world, const SideId& viewer, std::vector<BattleSummary> past) {
  View view{.viewer = viewer ? world.side(viewer).id : viewer,
            .settings = world.settings,
            .turn = world.turn,
            .date = world.date(),
            .map = world.map,
            .rules = world.rules,
            .regions = world.regions,
            .battles = std::move(past),
            .verdict = world.verdict};
  if (viewer) view.settings.seed = 0;
  view.settings.usual_army = world.usual_army();
  for (const auto& [id, battle] : world.battles) view.battles.push_back(battle);
  std::ranges::sort(view.battles, {}, &BattleSummary::id);
  add_sides(view, world);
  for (RegionState& state : view.regions) {
    if (!view.knows(state.owner))
      state = {.owner = state.owner, .rolled = state.rolled, .besieged = state.besieged, .raided = state.raided};
  }
  add_armies(view, world);
  add_tours(view, world);
  give_present_names(view, PresentNames(world));
  return view;
}

View outsiders_view(const View& whole) {
  View view{.viewer = {"outsider"},
            .settings = whole.settings,
            .turn = whole.turn,
            .date = whole.date,
            .map = whole.map,
            .battles = whole.battles,
            .verdict = whole.verdict};
  view.settings.seed = 0;
  view.settings.fog = true;
  for (const RegionState& state : whole.regions)
    view.regions.push_back({.owner = state.owner, .besieged = state.besieged});
  for (const SideView& side : whole.sides) {
    const auto objectives = filtered(side.objectives, std::mem_fn(&Objective::is_public));
    view.sides.push_back({{.id = side.id, .name = side.name, .objectives = objectives}, false, 0, 0, side.regions});
  }
  for (BattleSummary& battle : view.battles) battle.estimate = 0;
  return view;
}

}  // namespace vedette
