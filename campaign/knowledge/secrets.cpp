#include "campaign/knowledge/secrets.hpp"

#include "battle/briefing/latecomers.hpp"
#include "battle/play/methods.hpp"
#include "battle/solo/secrets.hpp"
#include "campaign/knowledge/heard.hpp"
#include "campaign/rules/contact/contact.hpp"
#include "campaign/rules/intelligence/sightings.hpp"

namespace vedette {
namespace {

// From its sightings, so that the contact agrees with its map. A tour's parties are never sighted.
Troops estimate_for(const World& world, const Battle& battle, BattleSide enemy, const SideId& observer) {
  const Force& force = battle.encounter.forces[enemy];
  Troops estimate{"estimate", "Estimate"};
  double worth = 0;
  for (const Sighting& seen : world.side(observer).sightings) {
    if (!has(battle.armies[enemy], seen.army)) continue;
    estimate.figures += seen.figures;
    worth += seen.points;
  }
  if (estimate.figures == 0) {
    estimate.figures =
        battle.tour != 0 && enemy == glory::native
            ? battle.estimate
            : estimate_of(force.figures(), world.campaign_rules().orders.estimate_error, battle.dice("estimate"));
    worth = force.worth() * estimate.figures / force.figures();
  }
  // Their worth is judged roughly too, or it would be a check on their number.
  estimate.points = std::max(0.25, std::round(4 * worth / estimate.figures) / 4);
  return estimate;
}

Force force_from_outside(const Force& force) {
  return {.side = force.side,
          .name = force.name,
          .colour = force.colour,
          .contingents = {{.side = force.side, .leaders = {"Not known"}}},
          .at_home = force.at_home,
          .european = force.european,
          .guessed = true,
          .counting = force.counting};
}

void forget_notes(Force& force) {
  for (auto* units : {&force.units, &force.joined}) {
    for (Troops& unit : *units) unit.notes.clear();
  }
}

bool was_there(const World& world, const BattleSummary& battle, const SideId& side) {
  return world.allied(side, battle.attacker) || world.allied(side, battle.defender);
}

// Takes out the other side's late contingents that have not been seen, until the game reaches their turn.
void withhold_latecomers(Battle& battle, Viewer viewer) {
  if (!battle.encounter.site || (battle.state == BattleState::done && !battle.was_declined())) return;
  const int turn = std::max(battle.game.turn, battle.game.tally.turns);
  for (const BattleSide role : both_sides) {
    if (viewer == viewer_for(role)) continue;
    Force& force = battle.encounter.forces[role];
    const Force fielded = battle.field ? battle.field->forces[role]
                                       : from_its_first_army(force, battle.encounter.site->circumstances[role]);
    for (const Contingent& unseen : fielded.contingents) {
      if (!unseen.is_hidden(turn)) continue;
      force = force.only([&](const Contingent& each) { return each.army != unseen.army; });
      std::erase(battle.armies[role], ArmyId{unseen.army});
      for (const std::string& unit : unseen.units) battle.game.tally.losses.erase(unit);
      for (const std::string& leader : unseen.leaders) battle.game.tally.leaders.erase(leader);
    }
    if (battle.field) battle.field->forces[role] = fielded.as_known(turn);
  }
}

}  // namespace

bool may_attend(const World& world, const BattleSummary& battle, const Actor& actor) {
  const Player* player = out_of_touch(world, actor);
  if (player != nullptr && battle.state != BattleState::done) return is_present_at(world, *player, battle);
  if (player != nullptr && !player->knows.battles.contains(battle.id)) return false;
  return !world.settings.fog || was_there(world, battle, actor.side);
}

Viewer viewer_for(const World& world, const Battle& battle, const SideId& side) {
  if (!world.settings.fog && !was_there(world, battle, side)) return Viewer::players;
  return viewer_for(role_in(world, battle, side));
}

Viewer usual_viewer(const Battle& battle) {
  const auto& people = battle.script.people;
  if (people.size() < 2 && battle.field && battle.field->solo) return viewer_for(battle.field->solo->player());
  if (people.empty()) return Viewer::umpire;
  return people.size() > 1 ? Viewer::players : parse_word<Viewer>(*people.begin(), "side");
}

bool may_see(Viewer viewer, const Question& question) {
  return !question.secret || viewer == Viewer::umpire || question.who == word(viewer);
}

Battle as_seen_by(const World& world, Battle battle, Viewer viewer, const SideId& side) {
  const bool is_committed = battle.field && !battle.was_declined();
  if (viewer == Viewer::umpire || is_committed || world.settings.one_off || (!world.settings.fog && battle.tour == 0))
    return table_as_seen_by(std::move(battle), viewer);
  withhold_latecomers(battle, viewer);
  const std::optional<BattleSide> own = find_word<BattleSide>(word(viewer));
  const PerSide<Force> forces = battle.encounter.forces;
  for (const BattleSide role : both_sides) {
    if (role == own || (!world.settings.fog && role == glory::colonial)) continue;
    Force seen = force_from_outside(forces[role]);
    if (!battle.was_declined() && (own || !world.settings.fog))
      seen.units = {estimate_for(world, battle, role, side ? side : SideId{forces[opponent(role)].side})};
    battle.encounter.forces[role] = std::move(seen);
  }
  if (battle.outcome.gave_ground != own) battle.aftermath.clear();
  battle.field.reset();
  battle.script.answers.clear();
  return table_as_seen_by(std::move(battle), viewer);
}

Battle table_as_seen_by(Battle battle, Viewer viewer) {
  if (viewer == Viewer::umpire) return battle;
  battle.encounter.seed = 0;
  battle.has_seed = false;
  battle.lost.clear();
  battle.kept_table.reset();
  battle.summoned.clear();
  for (const BattleSide role : both_sides) {
    if (viewer == viewer_for(role)) continue;
    battle.encounter.notes[role].clear();
    forget_notes(battle.encounter.forces[role]);
    if (battle.field) forget_notes(battle.field->forces[role]);
  }
  withhold_latecomers(battle, viewer);
  if (battle.state == BattleState::done) return battle;
  const auto own = find_word<BattleSide>(word(viewer));
  const bool has_blinds =
      battle.field && solo::keeps_secrets_from(*battle.field, own) && battle.field->solo->has_blinds;
  const std::string app = has_blinds ? word(battle.field->solo->side) : "";
  if (has_blinds) {
    Force& force = battle.encounter.forces[battle.field->solo->side];
    force = as_spotted(force, *battle.field->solo);
  }
  if (battle.field) battle.field = as_seen_by(std::move(*battle.field), own);
  for (Script* script : {&battle.script, &battle.game.script}) {
    const auto is_hidden = [&](const Answer& answer) {
      // How the app divides and places its troops, and its rolls for them to come on.
      const bool is_the_apps = answer.question.who == app && (answer.dice.empty() || script == &battle.game.script);
      return !may_see(viewer, answer.question) || is_the_apps;
    };
    script->settled -= static_cast<int>(std::ranges::count_if(script->history(), is_hidden));
    std::erase_if(script->answers, is_hidden);
  }
  return battle;
}

std::optional<Odds> odds_as_seen(const World& world, const Battle& seen, Viewer viewer) {
  if (viewer == Viewer::umpire) return odds_of(world, seen.id);
  if (seen.state == BattleState::ready || (!world.settings.fog && seen.tour == 0)) {
    // They are the odds of the battle as he knows it, and say no more than that.
    World as_known = world;
    withhold_latecomers(as_known.open_battle(seen.id), viewer);
    return odds_of(as_known, seen.id);
  }
  const PerSide<Force>& forces = seen.encounter.forces;
  if (forces[glory::colonial].units.empty() || forces[glory::native].units.empty()) return std::nullopt;
  return guessed_odds(seen.encounter, world.campaign_rules().resolution);
}

}  // namespace vedette
