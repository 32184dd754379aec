#include "campaign/knowledge/view.hpp"

#include "base/text/prose.hpp"
#include "campaign/knowledge/heard.hpp"
#include "campaign/knowledge/present_names.hpp"
#include "campaign/rules/contact/sieges.hpp"
#include "campaign/rules/couriers/riding.hpp"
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
           .collection = side.collection,
           .currency = side.currency,
           .treaties = side.treaties,
           .overlord = side.overlord,
           .pledged_until = side.pledged_until,
           .broken_word = side.broken_word,
           .minor = side.minor,
           .wild = side.wild},
          false};
}

ArmyView estimate_from(const View& view, const World& world, const Sighting& sighting) {
  ArmyView army{{.id = {fmt::format("seen-{}", sighting.number)},
                 .name = fmt::format("{} (force {})", view.side(sighting.side)->name, sighting.number),
                 .side = sighting.side,
                 .region = sighting.region,
                 .arrived = sighting.date,
                 .in_fort = sighting.in_fort,
                 .commander = {"Not known"}}};
  army.units.push_back({{"estimate", "Estimate", sighting.arm, sighting.figures, sighting.points / sighting.figures}});
  army.seen = sighting.date;
  army.in_sight = sighting.in_sight;
  army.moved_on = sighting.moved_on;
  army.in_elements = is_in_elements(world, sighting);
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
    seen.arrival = world.date() + Days(pace.days_to_go(army.orders) + army.days_held(world.date()));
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
    view.armies.push_back(estimate_from(view, world, sighting));
}

void add_the_story(View& view, const World& world) {
  for (const auto& [id, decision] : world.saga.decisions) {
    if (!view.viewer || decision.cast.side == view.viewer) view.decisions.push_back(decision);
  }
  std::ranges::stable_sort(view.decisions, {}, &Decision::routine);
  for (const auto& [number, captive] : world.saga.captives) {
    if (view.knows(captive.side) || view.knows(captive.captor)) view.captives.push_back(captive);
  }
  for (const auto& [number, site] : world.saga.sites) view.sites.push_back(site);
  for (const auto& [number, quest] : world.saga.quests) {
    if (view.knows(quest.side)) view.quests.push_back(quest);
  }
}

void give_present_names(View& view, const PresentNames& names) {
  if (view.verdict) names.update(view.verdict->facts);
  for (BattleSummary& battle : view.battles) names.update(battle.ending);
  for (Decision& decision : view.decisions) names.update(decision.text);
  for (ArmyView& army : view.armies) names.update(army.orders.reason);
  for (SideView& side : view.sides) {
    for (Career& career : side.careers) names.update(career.army);
  }
}

void add_players(View& view, const World& world) {
  view.players.clear();
  for (const Player& player : world.players) {
    Player& seen = view.players.emplace_back(Player{player.id, player.name, player.title, player.side, player.chief});
    seen.predecessors = player.predecessors;
    const bool is_his = !view.viewer || view.player == player.id;
    if (is_his || view.verdict) seen.aims = player.aims;
    for (Objective& aim : seen.aims) aim.text = objective_text(world, aim);
    if (!is_his) continue;
    std::tie(seen.away, seen.address, seen.orders_in) = std::tie(player.away, player.address, player.orders_in);
    if (const Army* with = headquarters_of(world, player))
      std::tie(seen.headquarters, seen.place) = std::tie(with->id, with->region);
  }
}

void date_the_reports(View& view, const World& world, const Player& player) {
  view.by_courier = true;
  for (ArmyView& army : view.armies) {
    const ArmyNews* news = find_by(player.knows.armies, &ArmyNews::army, army.id);
    if (army.seen || news == nullptr) continue;
    if (news->ordered_on > army.last_orders)
      std::tie(army.ordered_on, army.order_sent) = std::tie(news->ordered_on, news->order);
    if (world.armies.contains(army.id) && army_as_heard(world, player, army.id) == &world.army(army.id)) continue;
    army.reported = news->date;
    if (army.arrival) *army.arrival -= view.date - news->date;
  }
  std::erase_if(view.tours, [&](const Tour& tour) { return tour.fort != player.place; });
  for (const BattleSummary& battle : view.battles) {
    if (battle.state != BattleState::done || battle.ending->is(What::battle_declined) ||
        battle.ending->is(What::battle_called_off))
      continue;
    for (SideView& side : view.sides) {
      side.battles += side.id == battle.attacker || side.id == battle.defender ? 1 : 0;
      side.victories += side.id == battle.victor ? 1 : 0;
    }
  }
}

// Whether the viewer is that witness, or is one of them.
bool is_witness(const View& view, const Event& event, const Witness& witness) {
  if (witness.player) return witness.player == view.player;
  return (!witness.side || witness.side == view.viewer) && (!view.by_courier || event.tidings == 0);
}

void forget_battle_numbers(Facts& facts) {
  std::erase_if(facts, [](const Fact& fact) { return fact.key == "battle"; });
  for (Fact& fact : facts) forget_battle_numbers(fact.parts);
}

// Gives false if the viewer does not know of it at all.
bool keep_what_is_known(const View& view, Event& event) {
  const bool knows_all = !view.viewer || (!view.is_foggy() && !event.is_private());
  if (knows_all) {
    if (!event.is_private())
      std::erase_if(event.witnesses, [](const Witness& each) { return static_cast<bool>(each.player); });
    // The umpire has the truth, and no need of what each player makes of it.
    return event.kind != EventKind::rumour;
  }
  const bool is_public = event.is_public();
  std::erase_if(event.witnesses, [&](const Witness& each) { return !is_witness(view, event, each); });
  if (event.witnesses.empty()) return false;
  if (is_public && !event.is_public()) event.witnesses.push_back({{}, event.date, Known::outline});
  if (view.by_courier) forget_battle_numbers(event.facts);
  if (find_by(event.witnesses, &Witness::known, Known::whole) != nullptr) return true;
  event.side = event.enemy = {};
  std::erase_if(event.facts, [](const Fact& fact) { return !fact.is_public; });
  return true;
}

// Word that a battle has begun is no news to one who has heard how it ended.
void drop_overtaken_contacts(std::vector<Event>& known) {
  std::map<BattleId, Date> ended;
  for (const Event& event : known) {
    if (event.kind == EventKind::result && event.battle) ended.emplace(*event.battle, event.witnesses.front().date);
  }
  std::erase_if(known, [&](const Event& event) {
    return event.what == What::contact && event.battle && ended.contains(*event.battle) &&
           ended.at(*event.battle) < event.witnesses.front().date;
  });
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

std::string View::counted_in(const ArmyView& army, int count) const {
  return army.in_elements ? counted(count, "element") : army.counted_figures(count, rules->campaign.counting.in);
}

std::string View::counts_in(const SideId& whose) const {
  bool any = false;
  for (const ArmyView& each : armies) {
    if (each.units.empty() || (whose && each.side != whose)) continue;
    if (!each.in_elements && !each.units.front().element) return std::string(one_of(rules->campaign.counting.in));
    any = true;
  }
  return std::string(any ? "element" : one_of(rules->campaign.counting.in));
}

SideId View::side_named(std::string_view text) const {
  const Actor actor = actor_named(text);
  return actor.side ? actor.side : SideId{match_name(text, names_of(sides), "side")};
}

std::string View::name_of_actor(const Actor& actor) const {
  if (actor.is_umpire()) return "the umpire";
  return actor.player ? find_by(players, &Player::id, actor.player)->full_name() : side(actor.side)->name;
}

Actor View::player_named(std::string_view text) const {
  if (std::ranges::none_of(players, &Player::is_seated))
    refuse("there is no player \"{}\", as this campaign has none", text);
  return person_called(players, {}, text);
}

Actor View::actor_named(std::string_view text) const { return person_called(players, names_of(sides), text); }

bool View::commands(const ArmyView& army) const {
  if (army.seen || !actor().speaks_for(army.side)) return false;
  return !player || player_of(players, army)->id == player;
}

std::string View::battle_called(const BattleSummary& battle) const {
  return by_courier ? "the battle at " + name_of(battle.region) : fmt::format("battle {}", number(battle.id));
}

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
  const bool is_alone = !viewer && std::ranges::count(sides, false, &Side::automatic) == 1;
  const SideId reader = is_alone ? find_by(sides, &Side::automatic, false)->id : viewer;
  std::vector<Event> known;
  for (Event& event : events) {
    if (!keep_what_is_known(*this, event)) continue;
    // A side's story says "you".
    if ((event.what == What::story || event.what == What::chosen) && event.side && event.side != reader)
      event.facts.push_back(mark("anothers", true));
    known.push_back(std::move(event));
  }
  if (by_courier) drop_overtaken_contacts(known);
  return known;
}

std::vector<BattleRecord> View::told(std::vector<BattleRecord> records) const {
  if (by_courier)
    std::erase_if(records,
                  [&](const BattleRecord& each) { return find_by(battles, &BattleSummary::id, each.id) == nullptr; });
  for (BattleRecord& record : records) {
    if (record.declined_by ? knows(record.declined_by) : knows(record.attacker) || knows(record.defender)) continue;
    record.outcome.reset();
    record.aftermath.clear();
  }
  return records;
}

std::vector<Standing> View::told(std::vector<Standing> standings) const {
  // They are true totals, which nobody in the field has.
  if (by_courier && !verdict) std::erase_if(standings, [](const Standing& each) { return each.turn > 1; });
  for (Standing& standing : standings) {
    if (!knows(standing.side)) standing = {standing.turn, standing.date, standing.side, standing.regions};
  }
  return standings;
}

PlayerId decider_of(const World& world, const Decision& decision) {
  const Player* own = find_by(world.players, &Player::id, decision.player);
  if (own == nullptr || !own->is_seated() || own->side != decision.cast.side)
    own = senior_player(world.players, decision.cast.side);
  return own != nullptr ? own->id : PlayerId{};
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
    if (!view.knows(state.owner)) state = state.from_outside();
  }
  add_armies(view, world);
  add_tours(view, world);
  add_the_story(view, world);
  add_players(view, world);
  give_present_names(view, PresentNames(world));
  return view;
}

View view_for(const World& world, const Actor& actor, std::vector<BattleSummary> past) {
  const Player* player = out_of_touch(world, actor);
  if (player != nullptr)
    std::erase_if(past, [&](const BattleSummary& battle) { return !player->knows.battles.contains(battle.id); });
  const auto heard = player != nullptr ? std::optional(world_as_heard(world, *player)) : std::nullopt;
  const World& known = heard ? *heard : world;
  View view = view_of(known, actor.side, std::move(past));
  view.player = actor.player;
  if (actor.player) {
    add_players(view, known);
    std::erase_if(view.decisions, [&](const Decision& each) { return decider_of(world, each) != actor.player; });
  }
  if (player != nullptr) date_the_reports(view, world, *player);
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
    view.sides.push_back(
        {{.id = side.id, .name = side.name, .objectives = objectives, .wild = side.wild}, false, 0, 0, side.regions});
  }
  for (BattleSummary& battle : view.battles) battle.estimate = 0;
  return view;
}

}  // namespace vedette
