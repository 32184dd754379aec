#include "campaign/rules/forces/casualties.hpp"

#include "base/text/prose.hpp"
#include "battle/briefing/fielding.hpp"
#include "battle/scoring/tasks.hpp"
#include "campaign/rules/forces/careers.hpp"
#include "campaign/rules/forces/roster.hpp"

namespace vedette {
namespace {

Chance casualty_dice(const Battle& battle, const std::string& unit) { return battle.dice("casualties").branch(unit); }

Losses divided(Losses losses, const CasualtySplit& split, Chance chance) {
  for (; losses.unsorted > 0; --losses.unsorted) {
    const double roll = chance.fraction();
    ++(roll < split.killed ? losses.killed : (roll < split.killed + split.wounded ? losses.wounded : losses.captured));
  }
  return losses;
}

// From figures or elements on the table to the army's own. Rounded as a running total, so that all of a unit is all.
Losses scaled_up(const Losses& losses, double each) {
  const auto figures = [each](int count) { return static_cast<int>(std::lround(count * each)); };
  const int killed = figures(losses.killed);
  const int hit = figures(losses.killed + losses.wounded);
  const int sorted = figures(losses.total() - losses.unsorted);
  return {killed, hit - killed, sorted - hit, figures(losses.total()) - sorted};
}

// Gunners who got away have nothing to go back to. A battle with no situation was settled before guns could be lost.
bool has_left_its_guns(const Battle& battle, BattleSide role, const Troops& fielded) {
  return fielded.type == UnitType::artillery && battle.field->briefing.situation &&
         battle.result->holds_field == opponent(role) &&
         battle.result->losses_of(fielded.id_on_the_table()).total() >= fielded.figures;
}

bool is_in_elements(const Battle& battle, const Troops& fielded) { return fielded.element || battle.in_elements(); }

int return_roll(const Rulebook& rules, const Battle& battle, BattleSide role) {
  return battle.score->victor == role ? rules.battle.elements.winner_returns_on
                                      : rules.battle.elements.loser_returns_on;
}

// The men of the unit whom the result names with this fate.
std::vector<std::string> named_as(const Result& result, const Unit& unit, Fate fate) {
  std::vector<std::string> names;
  for (const Man& man : unit.men) {
    const auto is_he = [&](const auto& entry) {
      return entry.second == fate && has(std::array{folded(man.name), folded(man.title())}, folded(entry.first));
    };
    if (std::ranges::any_of(result.named, is_he)) names.push_back(man.name);
  }
  return names;
}

struct Toll {
  Fate fate;
  Health health;
  int Losses::* count;
};
constexpr std::array tolls{Toll{Fate::killed, Health::killed, &Losses::killed},
                           Toll{Fate::wounded, Health::wounded, &Losses::wounded},
                           Toll{Fate::captured, Health::missing, &Losses::captured}};

void report_losses(Change& change, const Army& army, const Losses& lost, const std::vector<Man>& struck,
                   std::optional<int> rally_roll) {
  if (rally_roll) {
    change.record(What::elements_lost, army,
                  {army.counted_fact(lost.total()),
                   {"returning", lost.wounded},
                   {"roll", *rally_roll},
                   mark("one", lost.total() == 1),
                   mark("none", lost.wounded == 0)});
  } else {
    Facts facts;
    for (const Toll& toll : tolls) {
      if (lost.*toll.count > 0)
        facts.push_back({"tolls", What::toll, {{"count", lost.*toll.count}, {"health", word(toll.health)}}});
    }
    if (facts.size() == 1) {
      facts = {*fact_in(facts.front().parts, "health"),
               struck.empty() ? Fact("all", lost.total(), Fact::Sort::figures) : Fact("men", lost.total())};
    } else {
      facts.emplace_back("total", lost.total(), Fact::Sort::figures);
    }
    change.record(What::figures_lost, army, facts);
  }
  if (!struck.empty())
    change.record(What::roll_call, army,
                  mapped(struck, [](const Man& man) { return Fact(word(man.health), man.title()); }));
}

// Its units have the ids that the battle gives them.
Army all_troops_of(const World& world, const Battle& battle) {
  Army all{.name = "this battle"};
  for (const BattleSide role : both_sides) {
    for (const ArmyId& id : battle.armies[role]) {
      for (const Unit& unit : world.army(id).units)
        all.units.emplace_back(unit).id = troops_id(battle.encounter, world.army(id), unit);
    }
  }
  return all;
}

}  // namespace

Losses losses_behind(const Rulebook& rules, const Battle& battle, BattleSide role, const Troops& fielded) {
  const Result& result = battle.result.value();
  Chance chance = casualty_dice(battle, fielded.id);
  const Losses given = result.losses_of(fielded.id_on_the_table());
  if (!is_in_elements(battle, fielded)) {
    const AftermathRules& aftermath = rules.campaign.aftermath;
    const bool has_left = result.holds_field == opponent(role);
    Losses losses = divided(scaled_up(given, fielded.per_element),
                            has_left ? aftermath.leaving_the_field : aftermath.holding_the_field, chance);
    if (has_left_its_guns(battle, role, fielded)) losses.captured += std::exchange(losses.wounded, 0);
    return losses;
  }
  // An element that will return counts as wounded until it does.
  int returning = 0;
  for (int i = 0; i < given.total(); ++i)
    returning += chance.whole(d6.lowest, d6.highest()) >= return_roll(rules, battle, role) ? 1 : 0;
  Losses elements{.killed = given.total() - returning, .wounded = returning};
  // A general with a line of his own is still one of the unit that he was drawn from.
  if (const Contingent& own = battle.field->forces[role].contingents.at(0); fielded.id == own.drawn_from) {
    const Losses general = losses_behind(rules, battle, role, {.id = own.commander_with, .element = fielded.element});
    elements.killed += general.killed;
    elements.wounded += general.wounded;
  }
  return scaled_up(elements, fielded.per_element);
}

int figures_lost(const Rulebook& rules, const Battle& battle, BattleSide role) {
  return sum_of(units_of_its_armies(battle.field->forces[role]),
                [&](const Troops& unit) { return losses_behind(rules, battle, role, unit).total(); });
}

void check_named_men(const World& world, const Battle& battle, const Result& result) {
  const Army all = all_troops_of(world, battle);
  for (const auto& [name, fate] : result.named) {
    if (man_named(all, name).health != Health::fit) refuse("{} is in hospital, and was not in this battle", name);
  }
}

void sort_named_men(const World& world, Battle& battle) {
  Result& result = battle.result.value();
  check_named_men(world, battle, result);
  const Army all = all_troops_of(world, battle);
  for (const Unit& unit : all.units) {
    for (const Toll& toll : tolls) {
      const auto names = named_as(result, unit, toll.fate);
      const int short_by = count_of(names) - result.losses_of(unit.id).*toll.count;
      if (short_by <= 0) continue;
      if (short_by > result.losses_of(unit.id).unsorted)
        refuse("the result names {} as {}, but the losses of {} are too few for that", listed(names), word(toll.fate),
               unit.name);
      result.losses[unit.id].unsorted -= short_by;
      result.losses[unit.id].*toll.count += short_by;
    }
  }
}

void take_losses(Change& change, const Battle& battle, BattleSide role, Army& army) {
  World& world = change.world;
  bool any_elements = false;
  Losses all;
  std::vector<Man> struck;
  std::vector<std::string> irreplaceable;
  const auto units = units_of_its_armies(battle.field->forces[role]);
  for (Unit& unit : army.units) {
    const std::string id = troops_id(battle.encounter, army, unit);
    const Troops* fielded = find_by(units, &Troops::id, id);
    if (unit.figures == 0 || fielded == nullptr) continue;
    ++unit.battles;
    unit.service.push_back({battle.id, id});
    for (Man& man : unit.men) man.actions += man.health == Health::fit ? 1 : 0;
    const Losses losses = losses_behind(*world.rules, battle, role, *fielded);
    const auto strike = [&](const Toll& toll, int figures, const std::vector<std::string>& names) {
      std::ranges::move(
          strike_off(world, army, unit, figures, toll.health, casualty_dice(battle, id).branch(word(toll.fate)), names),
          std::back_inserter(struck));
      all.*toll.count += figures;
    };
    // The men who are named go first, so that the dice cannot give one of them another fate.
    const auto named = mapped(tolls, [&](const Toll& toll) { return named_as(*battle.result, unit, toll.fate); });
    for (std::size_t i = 0; i < tolls.size(); ++i) strike(tolls.at(i), count_of(named[i]), named[i]);
    for (std::size_t i = 0; i < tolls.size(); ++i)
      strike(tolls.at(i), (losses.*tolls.at(i).count) - count_of(named[i]), {});
    if (unit.strength() == 0 && !world.campaign_rules().recovery.replaces(unit)) irreplaceable.push_back(unit.name);
    if (!is_in_elements(battle, *fielded)) continue;
    unit.returning += losses.wounded;
    any_elements = true;
  }
  follow_senior_man(army);
  if (all.total() > 0)
    report_losses(change, army, all, struck,
                  any_elements ? std::optional(return_roll(*world.rules, battle, role)) : std::nullopt);
  if (!irreplaceable.empty() && army.figures() > 0)
    change.record(What::guns_lost, army, with_list({}, "unit", irreplaceable));
}

void rally(Change& change, Army& army) {
  const int returning = sum_of(army.units, &Unit::returning);
  for (Unit& unit : army.units) heal(unit, std::exchange(unit.returning, 0));
  if (returning > 0) change.record(What::rallies, army, {{"count", returning}});
}

void desert(Change& change, const std::vector<Army*>& armies, int figures) {
  int left = sum_of(armies, &Army::figures);
  for (Army* army : armies) {
    const int share = left == 0 ? 0 : static_cast<int>(static_cast<std::int64_t>(figures) * army->figures() / left);
    figures -= share;
    left -= army->figures();
    if (share == 0) continue;
    thin_out(change.world, *army, share, Health::departed);
    change.record(What::deserters, *army, {{"figures", share, Fact::Sort::figures}});
  }
}

void gain_recruits(Change& change, Army& army, int figures) {
  if (figures == 0) return;
  // Recruits are not gunners or horsemen, if there is any foot to join.
  std::vector<Unit*> units;
  for (Unit& unit : army.units) {
    if (unit.type == UnitType::infantry) units.push_back(&unit);
  }
  if (units.empty()) units.push_back(&army.units.front());
  for (int i = 0; i < figures; ++i) enlist(change.world, army, *std::ranges::min(units, {}, &Unit::figures), 1);
  change.record(What::recruits, army, {{"count", figures}});
}

Army cadre_of(const RecoveryRules& rules, const Army& army) {
  Army cadre{.id = army.id, .name = army.name, .side = army.side, .region = army.region, .serial = army.serial};
  for (const Unit& unit : army.units) {
    if (army.tour != 0 || army.is_a_party || unit.full == 0 || !unit.ranks.empty() || !rules.replaces(unit)) continue;
    Unit& empty = cadre.units.emplace_back(Unit{unit, 0, 0, 0, unit.full, unit.honours});
    empty.figures = 0;
    empty.serial = unit.serial;
  }
  return cadre;
}

Event& disband(Change& change, const ArmyId& id, What how, Facts facts, std::optional<Date> day) {
  World& world = change.world;
  const Army army = world.army(id);
  strike_army(world, army.id, Health::missing);
  end_career(world, army, army.commander, {"end", What::lost_with_army}, day.value_or(world.date()));
  for (const Commander& leader : army.leaders)
    end_career(world, army, leader, {"end", What::lost_with_army}, day.value_or(world.date()));
  if (Army cadre = cadre_of(world.campaign_rules().recovery, army); !cadre.units.empty())
    world.side(army.side).expected.emplace_back(std::move(cadre)).arrived = world.date();
  const bool is_named = !army.commander.from_the_ranks && !world.is_band(army) &&
                        !has(world.campaign_rules().aftermath.successors, army.commander.name);
  return change.alert(What::disbanded, army,
                      {{"how", how, std::move(facts)},
                       only_if(is_named, {"commander", army.commander.name}),
                       only_if(army.strength() > 0, army.counted_fact(army.strength()))},
                      day);
}

void lose_army(Change& change, Battle& battle, const Army& army, What how) {
  disband(change, battle.lost.emplace_back(army).id, how);
}

std::optional<BattleSide> holder_of(const Battle& battle) {
  const Battlefield& field = *battle.field;
  const auto victor = battle.score->victor;
  if (battle.in_elements()) return victor;
  if (battle.result->holds_field || !victor || !is_won_by_tasks(field)) return battle.result->holds_field;
  // Both are still on the table as the game ends.
  const auto& part = field.briefing.situation->parts[*victor];
  if (part.way_out || (part.start == Start::walls && victor == field.attacker)) return opponent(*victor);
  return meets(field, *battle.result, *victor, {.objective = true}) ? victor : std::nullopt;
}

BattleSide role_of(const Battle& battle, const Army& army) {
  for (const Unit& unit : army.units) {
    const Service* service = find_by(unit.service, &Service::battle, battle.id);
    for (const BattleSide role : both_sides) {
      if (service != nullptr &&
          has(mapped(units_of_its_armies(battle.field->forces[role]), &Troops::id), service->unit))
        return role;
    }
  }
  // One that was never put on the table can only have been lost in the retreat.
  return battle.outcome.gave_ground.value();
}

std::string troops_id(const Encounter& encounter, const Army& army, const Unit& unit) {
  const std::string long_id = qualified_id(army, unit);
  const auto uses_it = [&](BattleSide role) {
    return find_by(encounter.forces[role].units, &Troops::id, long_id) != nullptr;
  };
  return std::ranges::any_of(both_sides, uses_it) ? long_id : unit.id;
}

}  // namespace vedette
