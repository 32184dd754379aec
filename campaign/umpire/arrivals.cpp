#include "campaign/umpire/arrivals.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/articles.hpp"
#include "base/text/decode.hpp"
#include "battle/briefing/fielding.hpp"
#include "battle/briefing/figure_cap.hpp"
#include "battle/briefing/latecomers.hpp"
#include "battle/methods/fantasygrid/board.hpp"
#include "battle/play/methods.hpp"
#include "campaign/rules/contact/contact.hpp"
#include "campaign/rules/contact/encounters.hpp"
#include "campaign/umpire/moving.hpp"
#include "campaign/umpire/staging.hpp"

namespace vedette {
namespace {

void require_open_to_change(const World& world, const Battle& battle) {
  if (world.settings.one_off) refuse("this is a single battle, which has no other armies");
  if (battle.tour != 0) refuse("this is an incident of a tour; choose its detachment instead");
  if (battle.state == BattleState::setting_up) refuse("the set-up is under way; finish it, and then change the armies");
}

// The game keeps what has happened in it.
void require_still_to_come(const Battle& battle, const Contingent& contingent) {
  if (battle.game.turn > 0 && contingent.arrives <= battle.game.turn)
    refuse("{} is already on the table, as this is turn {}", contingent.name, battle.game.turn);
}

Contingent& contingent_in(Force& force, const ArmyId& army) {
  return *find_by(force.contingents, &Contingent::army, army.text);
}

void lift_contingent(Battle& battle, const Contingent& contingent) {
  for (const std::string& unit : contingent.units) {
    lift_unit(*battle.field, unit);
    battle.game.tally.losses.erase(unit);
  }
}

// The line says how many are on the table, for how many of those whom the enemy knows of.
void bring_scale_up_to_date(Battle& battle) {
  Battlefield& field = *battle.field;
  BriefingLine* line = find_by(field.briefing.lines, &BriefingLine::topic, Topic::scale);
  if (line == nullptr || line->numbers.empty()) return;
  line->numbers.erase(line->numbers.begin() + 1, line->numbers.end());
  for (const BattleSide role : both_sides) {
    const Force known = field.forces[role].as_known();
    const double men = sum_of(units_of_its_armies(known),
                              [](const Troops& unit) { return std::round(unit.figures * unit.per_element); });
    line->numbers.insert(line->numbers.end(), {1.0 * known.figures(), men});
  }
}

void field_newcomer(Battle& battle, BattleSide role, const ArmyId& army, const BattleRules& rules) {
  Battlefield& field = *battle.field;
  const auto is_it = [&](const Contingent& each) { return each.army == army.text; };
  Force newcomer = battle.encounter.forces[role].only(is_it);
  if (method_named(field.method).in_elements) newcomer = in_elements(newcomer, rules.elements);
  Force& force = field.forces[role];
  force.contingents.push_back(newcomer.contingents.at(0));
  force.units.insert(force.units.end(), newcomer.units.begin(), newcomer.units.end());
  const BriefingLine* scale = field.briefing.line(Topic::scale);
  if (scale == nullptr || scale->numbers.empty()) return;
  // At the scale of the rest of its side.
  const std::size_t its = role == BattleSide::first ? 1 : 3;
  scale_contingents(force, std::max(1.0, scale->numbers.at(its + 1) / std::max(scale->numbers.at(its), 1.0)),
                    battle.encounter.collections[role], rules.briefing, is_it);
}

void describe_arrival(Form& form, Contingent& army, const Table& table) {
  if (form.whole("turn", "Comes on in turn", army.arrives, 0, most_game_turns)) {
    // All that the rules ask of the march is whether it is late.
    constexpr double a_little_late = 0.01;
    army.days_late = army.arrives > 0 ? std::max(army.days_late, a_little_late) : 0;
  }
  if (std::optional<Edge> edge; form.one_of("edge", "By the edge", edge, "Its line of march"))
    army.entry = edge ? std::optional(on_edge(table.box(), *edge, 0.5)) : std::nullopt;
  const bool has_a_place = form.field({"at", "At"}, [&](const std::string& typed) {
    const auto numbers = mapped(split(typed, ","), [](const std::string& each) { return parse_number(trimmed(each)); });
    if (numbers.size() != 2 || !numbers[0] || !numbers[1]) refuse("expected X,Y in inches, found \"{}\"", typed);
    require_on_the_table(table, {*numbers[0], *numbers[1]});
    army.entry = rounded({table.on_nearest_edge({*numbers[0], *numbers[1]})}).front();
  });
  form.flag("seen", "The enemy knows that it is coming", army.seen);
  form.finish();
  if (army.is_late()) {
    army.within = false;
    army.edge = army.entry ? std::optional(table.nearest_edge(*army.entry)) : std::nullopt;
    return;
  }
  if (has_a_place) refuse("an army that is there at the start has no place to come on; give it a turn as well");
  army.seen = true;
  army.entry.reset();
  army.edge.reset();
}

void require_somebody_there(const Force& force) {
  if (force.at_the_start().units.empty())
    refuse("{} must have an army on the table at the start", with_article(force.name));
}

}  // namespace

Deed make(Change& change, Battle& battle, const BringOn& edit) {
  World& world = change.world;
  require_open_to_change(world, battle);
  ArmyId id = edit.party.army;
  const BattleSide role = role_in(world, battle, world.army(id).side);
  const bool is_new = !has(battle.armies[role], id);
  if (!is_new && !edit.party.figures.empty()) refuse("all of {} is in this battle already", world.army(id).name);
  if (is_new) {
    id = battle.summoned.emplace_back(summon(change, edit.party, battle.region)).army;
    battle.armies[role].push_back(id);
    battle.encounter.forces[role] = force_of(world, battle, role);
    if (const RegionId& from = world.army(id).came_from)
      contingent_in(battle.encounter.forces[role], id).bearing =
          bearing_of(world.map->survey().way_between(world.region(battle.region), world.region(from)));
    if (battle.field) field_newcomer(battle, role, id, world.rules->battle);
  }
  Force& force = battle.field ? battle.field->forces[role] : battle.encounter.forces[role];
  Contingent& own = contingent_in(force, id);
  if (!is_new) require_still_to_come(battle, own);
  const bool was_late = own.is_late();
  const bool was_hidden = is_new || own.is_hidden();
  Form form(edit.values);
  describe_arrival(
      form, own,
      battle.field ? battle.field->table : Table{battle.encounter.table.width, battle.encounter.table.depth});
  require_still_to_come(battle, own);
  require_somebody_there(force);
  // The enemy knows who commands against him.
  own.seen = own.seen || &own == &force.contingents.front();
  if (battle.field) {
    if (!own.is_late() && (is_new || was_late) && fantasygrid::board_of(*battle.field) != nullptr)
      refuse("the board is already set out, so {} must come on in a turn", own.name);
    if (own.is_late() && !was_late) lift_contingent(battle, own);
    find_entries(*battle.field);
    bring_scale_up_to_date(battle);
    // So that it comes on in the same way if the table is laid again.
    Contingent& planned = contingent_in(battle.encounter.forces[role], id);
    std::tie(planned.arrives, planned.days_late, planned.entry, planned.edge, planned.seen, planned.within) =
        std::tie(own.arrives, own.days_late, own.entry, own.edge, own.seen, own.within);
  }
  const std::string when =
      own.arrives > 0 ? fmt::format("in turn {}", own.arrives) : (own.is_late() ? "late" : "at the start");
  return {fmt::format("bring on {} {}", own.name, when),
          own.is_hidden() && was_hidden ? std::optional(role) : std::nullopt};
}

Deed make(Change& change, Battle& battle, const TakeAway& edit) {
  World& world = change.world;
  require_open_to_change(world, battle);
  const std::string name = world.army(edit.army).name;
  if (world.battle_of(edit.army) != &battle) refuse("{} is not in battle {}", name, number(battle.id));
  const BattleSide role = has(battle.armies.first, edit.army) ? BattleSide::first : BattleSide::second;
  if (battle.armies[role].size() == 1) refuse("{} is the only army on its side; call the battle off instead", name);
  const Contingent gone =
      contingent_in(battle.field ? battle.field->forces[role] : battle.encounter.forces[role], edit.army);
  require_still_to_come(battle, gone);
  std::erase(battle.armies[role], edit.army);
  const Force& planned = battle.encounter.forces[role] = force_of(world, battle, role);
  (battle.attacker_role() == role ? battle.attacker : battle.defender) = {planned.side};
  if (battle.field) {
    lift_contingent(battle, gone);
    for (const std::string& leader : gone.leaders) battle.game.tally.leaders.erase(leader);
    Force& force = battle.field->forces[role];
    force = force.only([&](const Contingent& each) { return each.army != gone.army; });
    std::tie(force.side, force.name, force.colour, force.leadership) =
        std::tie(planned.side, planned.name, planned.colour, planned.leadership);
    bring_scale_up_to_date(battle);
  }
  require_somebody_there(battle.field ? battle.field->forces[role] : planned);
  if (!send_back(change, battle, edit.army) && !world.army(edit.army).in_fort) draw_off(change, world.army(edit.army));
  return {"take away " + name, gone.is_hidden() ? std::optional(role) : std::nullopt};
}

}  // namespace vedette
