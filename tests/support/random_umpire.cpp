#include "tests/support/random_umpire.hpp"

#include "campaign/authoring/editing/edits.hpp"
#include "campaign/model/consequence.hpp"
#include "campaign/umpire/battle_edits.hpp"
#include "campaign/umpire/table_things.hpp"

namespace vedette::test {
namespace {

Party any_party(const World& world, Chance& chance) {
  if (world.armies.empty()) return {};
  const Army& army = world.army(chance.one_of(mapped(world.armies, [](const auto& entry) { return entry.first; })));
  if (army.units.empty() || chance.happens(0.6)) return {army.id};
  return {army.id, {{army.units.front().id, chance.whole(1, std::max(1, army.units.front().figures))}}};
}

BattleEdit any_table_edit(const Battlefield& field, Chance& chance) {
  const Point at{chance.between(0, field.table.width + 1), chance.between(0, field.table.depth + 1)};
  const TableThing thing = chance.one_of(things_on(field));
  const Values settings{{"name", "<b>Kop & 'Co'"},
                        {"size", "3"},
                        {"size", "30"},
                        {"turn", "75"},
                        {"points", "20"},
                        {"objective", "true"},
                        {"holder", field.forces.second.side},
                        {"buildings", "2"},
                        {"tags", "impassable"}};
  switch (chance.whole(1, 4)) {
    case 1: return {AddToTable{chance.one_of(kinds_to_add()).id, {at}}};
    case 2: return {MoveOnTable{thing.id, at}};
    case 3: return {SetOnTable{thing.id, {chance.one_of(settings)}}};
    default: return {TakeOffTable{thing.id}};
  }
}

BattleEdit any_scenario_edit(const World& world, const Battle& battle, Chance& chance) {
  const std::string side = battle.encounter.forces[static_cast<BattleSide>(chance.whole(0, 1))].side;
  const Values parts{{"title", "A <Day> & a Night"},
                     {"story", "One.\nTwo."},
                     {"turns", "5"},
                     {"mission." + side, "Stay."},
                     {"notes." + side, "Hush."}};
  const Party party = any_party(world, chance);
  if (chance.happens(0.3)) return {WriteScenario{{chance.one_of(parts)}}};
  if (chance.happens(0.3)) return {TakeAway{party.army}};
  return {BringOn{party, {{"turn", std::to_string(chance.whole(0, 3))}}}};
}

Command any_declaration(const Battle& battle, Chance& chance) {
  Result result{.declared = Declaration{}};
  if (chance.happens(0.8))
    result.declared = {static_cast<BattleSide>(chance.whole(0, 1)), static_cast<Level>(chance.whole(1, 3))};
  result.holds_field = result.declared->victor;
  for (const BattleSide side : both_sides) result.losses_in_all[side] = chance.whole(0, 6);
  if (chance.happens(0.5)) result.consequences[chance.one_of(all_words<Consequence>())] = struck_out;
  return RecordResult{battle.id, result};
}

Command any_campaign_ruling(const World& world, Chance& chance) {
  const SideId side = chance.one_of(mapped(world.sides, &Side::id));
  const Party party = any_party(world, chance);
  if (chance.happens(0.1))
    return ChangeSide{
        .side = side,
        .collection = Collection{{UnitType::infantry, chance.whole(10, 60), 10}, {UnitType::cavalry, 6, 6}}};
  if (chance.happens(0.03))
    return as_command(
        {SetProperties{{{Subject::rules, "campaign"}}, {{"counting.in", chance.one_of(all_words<Counting>())}}}});
  if (chance.happens(0.1) && party.army)
    return EditProfiles{{{party.army, world.army(party.army).units.at(0).id, {{"Quality", "Raw"}}, "Footsore"}}};
  return StageBattle{chance.one_of(mapped(world.map->regions(), &Region::id)), {party}, {any_party(world, chance)}};
}

}  // namespace

Command random_umpires_command(const Play& play, Chance& chance) {
  const World& world = play.world;
  if (world.battles.empty() || (!world.settings.one_off && chance.happens(0.1)))
    return any_campaign_ruling(world, chance);
  const Battle& battle =
      world.battles.at(chance.one_of(mapped(world.battles, [](const auto& entry) { return entry.first; })));
  if (chance.happens(0.04)) return CallOff{battle.id};
  if (chance.happens(0.08)) return any_declaration(battle, chance);
  if (!battle.field || chance.happens(0.3)) return as_command(battle.id, any_scenario_edit(world, battle, chance));
  if (chance.happens(0.1)) return KeepGround{std::make_shared<const Battle>(battle), chance.whole(0, 2)};
  return as_command(battle.id, any_table_edit(*battle.field, chance));
}

}  // namespace vedette::test
