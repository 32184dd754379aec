#include "campaign/umpire/profiles.hpp"

#include "base/text/limits.hpp"
#include "base/text/prose.hpp"
#include "campaign/rules/forces/casualties.hpp"

namespace vedette {
namespace {

// Gives whether it is a change.
bool give_profile(Troops& unit, const UnitProfile& given) {
  Profile profile;
  for (const Trait& trait : given.profile) set_trait(profile, trait.heading, trait.value);
  require_text(given.notes);
  limits::text.require(given.notes.size(), "the notes on " + unit.name);
  const std::string notes = trimmed(given.notes);
  const bool differs = profile != unit.profile || notes != unit.notes;
  unit.profile = profile;
  unit.notes = notes;
  return differs;
}

// A battle has its own copies of its troops.
bool give_in_battle(Battle& battle, const std::string& id, const UnitProfile& given) {
  bool differs = false;
  for (const BattleSide role : both_sides) {
    for (Force* force : {&battle.encounter.forces[role], battle.field ? &battle.field->forces[role] : nullptr,
                         battle.kept_table ? &battle.kept_table->forces[role] : nullptr}) {
      if (force == nullptr) continue;
      for (auto* units : {&force->units, &force->joined}) {
        if (Troops* unit = find_by(*units, &Troops::id, id)) differs = give_profile(*unit, given) || differs;
      }
    }
  }
  return differs;
}

}  // namespace

void carry_out(Change& change, const EditProfiles& command) {
  World& world = change.world;
  std::map<SideId, std::vector<std::string>> changed;
  for (const UnitProfile& given : command.units) {
    if (world.settings.one_off) {
      Battle& battle = world.open_battle(BattleId{1});
      const std::string id = unit_named({.forces = battle.encounter.forces}, given.unit);
      if (give_in_battle(battle, id, given)) changed[{}].push_back(id);
      continue;
    }
    auto* army = const_cast<Army*>(army_anywhere(world, given.army));
    if (army == nullptr) refuse("there is no army \"{}\"", given.army.text);
    Unit& unit = *find_by(army->units, &Unit::id, army->unit_named(given.unit).id);
    if (give_profile(unit, given)) changed[army->side].push_back(unit.name);
    if (const Battle* battle = world.battle_of(army->id); battle != nullptr && unit.figures > 0)
      give_in_battle(world.open_battle(battle->id), troops_id(battle->encounter, *army, unit), given);
  }
  change.title = "Change the profiles";
  for (const auto& [side, units] : changed) {
    const std::string whose =
        units.size() == 1 ? "profile of " + units.front() : "profiles of " + counted(count_of(units), "unit");
    change.tell(side, What::edit, {{"title", "Change the " + whose}});
  }
}

}  // namespace vedette
