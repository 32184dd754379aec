#include "campaign/rules/upkeep/replacements.hpp"

#include "campaign/rules/forces/careers.hpp"
#include "campaign/rules/forces/muster.hpp"
#include "campaign/rules/marching/drafts.hpp"

namespace vedette {
namespace {

double weeks_gone(const World& world) { return static_cast<double>((world.date() - world.last_date()).count()) / 7; }

// The place that was meant if it is safe, else the side's nearest safe home city, else its nearest safe home region.
RegionId place_to_muster(const World& world, const Army& army, bool only_at_home) {
  const Friends friends = world.friends_of(army.side);
  const auto is_safe = [&](const RegionId& id) {
    return !friends.oppose(world.state_of(id).owner) && !world.has_enemy_of(army.side, id);
  };
  if (!only_at_home && is_safe(army.region)) return army.region;
  std::vector<const Region*> home;
  for (const Region& region : world.map->regions()) {
    if (region.home == army.side) home.push_back(&region);
  }
  const Point meant = world.map->region(army.region).at;
  std::ranges::stable_sort(home, {}, [&](const Region* region) {
    return std::pair(region->city.empty() && !region->port, distance(region->at, meant));
  });
  const auto found = std::ranges::find_if(home, [&](const Region* region) { return is_safe(region->id); });
  return found != home.end() ? (*found)->id : RegionId{};
}

void mend_wounded(Change& change, Army& army) {
  const double share = 1 - std::pow(1 - change.world.campaign_rules().recovery.wounded, weeks_gone(change.world));
  // Rounded over the army as a whole, or one of many small units would be whole again in a week.
  int in_hospital = 0;
  int mended = 0;
  for (Unit& unit : army.units) {
    in_hospital += unit.wounded - unit.returning;
    const int figures = static_cast<int>(std::ceil((in_hospital * share) - 1e-9)) - mended;
    heal(unit, figures);
    mended += figures;
  }
  if (mended > 0) change.record(What::wounded_return, army, {{"count", mended}});
}

void raise_replacements(const World& world, Side& side) {
  const RecoveryRules& rules = world.campaign_rules().recovery;
  for (int i = 0; i < count_of(world.regions); ++i) {
    const Region& region = world.map->regions()[i];
    const RegionState& state = world.regions[i];
    if (state.owner != side.id || region.home != side.id || state.besieged) continue;
    side.replacements +=
        (rules.from_region + (region.city.empty() ? 0 : rules.from_city)) * weeks_gone(world) * state.stability / 5;
  }
  side.replacements = std::min(std::round(side.replacements * 1000) / 1000, rules.most_waiting);
}

// Gives whether replacements are still being saved up for it.
bool raise_again(Change& change, Side& side, std::vector<Army>::iterator lost) {
  World& world = change.world;
  const RecoveryRules& rules = world.campaign_rules().recovery;
  Army army = *lost;
  const double full = sum_of(army.units, [](const Unit& unit) { return unit.full * unit.points; });
  const double share = std::min(rules.reform_at, rules.most_waiting / full);
  army.region = place_to_muster(world, army, true);
  if (side.replacements < share * full - 1e-9 || !army.region || world.date() - army.arrived < Days(rules.reform_days))
    return true;
  for (Unit& unit : army.units) unit.figures = share_of(unit.full, share);
  if (army.figures() == 0) army.units.front().figures = 1;
  side.replacements = std::max(0.0, side.replacements - army.worth());
  army.commander = next_commander(world, army, world.dice("raising").branch(army.id.text));
  side.expected.erase(lost);
  change.alert(What::raised_again, army, {army.counted_fact(army.figures()), {"commander", army.commander.name}});
  bring_on(world, army);
  return false;
}

}  // namespace

void recover(Change& change, Side& side, const std::vector<Army*>& armies) {
  World& world = change.world;
  auto fed = filtered(armies, [&](const Army* army) {
    return army->days_cut_off == 0 && !army->in_fort && army->last_fought != world.turn && !world.is_band(*army);
  });
  for (Army* army : fed) receive_drafts(change, *army);
  if (!world.settings.recovery) return;
  for (Army* army : fed) {
    if (army->orders.route.empty()) mend_wounded(change, *army);
  }
  mend_leaders(change, side, fed);
  raise_replacements(world, side);
  const auto lost =
      std::ranges::find_if(side.expected, [](const Army& each) { return !each.arrives && !each.units.empty(); });
  if (lost != side.expected.end() && raise_again(change, side, lost)) return;
  // A garrison on a tour has to make do with the men it has.
  std::erase_if(fed, [](const Army* army) { return army->tour != 0; });
  send_replacements(change, side, fed);
}

void reinforce(Change& change, Side& side) {
  World& world = change.world;
  for (auto due = side.expected.begin(); due != side.expected.end();) {
    const bool is_due = due->arrives && *due->arrives <= world.date() && due->figures() > 0;
    const RegionId place = is_due ? place_to_muster(world, *due, false) : RegionId{};
    if (!place) {
      if (is_due && *due->arrives > world.last_date()) change.alert(What::held_back, *due);
      ++due;
      continue;
    }
    Army army = *due;
    due = side.expected.erase(due);
    const RegionId meant = std::exchange(army.region, place);
    if (meant != place) army.orders = {};
    change.alert(What::reinforced, army,
                 {army.counted_fact(army.figures()), only_if(meant != place, {"meant", world.region(meant)})});
    bring_on(world, army);
  }
}

}  // namespace vedette
