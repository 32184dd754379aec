#include "campaign/rules/aftermath/retreat.hpp"

#include "base/text/articles.hpp"
#include "campaign/rules/aftermath/aftermath.hpp"
#include "campaign/rules/contact/contact.hpp"
#include "campaign/rules/contact/occupation.hpp"
#include "campaign/rules/contact/preparation.hpp"
#include "campaign/rules/forces/muster.hpp"

namespace vedette {
namespace {

void withdraw_army(Change& change, Battle& battle, BattleSide role, Army& army, bool has_deployed) {
  World& world = change.world;
  const bool yields = is_stormed(battle, role);
  if ((army.in_fort && !yields) || army.detached) return;
  const OrderRules& rules = world.campaign_rules().orders;
  const bool outscouted = !has_deployed && battle.field->briefing.scouting == opponent(role);
  const double share =
      has_deployed ? rules.stragglers_deployed : (outscouted ? rules.stragglers_outscouted : rules.stragglers);
  const Contingent* own = find_by(battle.encounter.forces[role].contingents, &Contingent::army, army.id.text);
  // One that had not yet come up has only to turn round.
  const int stragglers = own != nullptr && own->days_late > 0 ? 0 : share_of(army.figures(), share);
  thin_out(world, army, stragglers, Health::missing);
  (role == battle.attacker_role() ? battle.outcome.attacker_lost : battle.outcome.defender_lost) += stragglers;
  if (stragglers > 0) {
    change.record(What::stragglers, army, {army.counted_fact(stragglers), mark("outscouted", outscouted)});
  }
  if (!yields && can_reach_the_fort(world, army, role != battle.attacker_role())) return shut_in(change, army);
  fall_back(change, army, way_out(world, army, false), What::withdraws, {mark("yields", army.in_fort)});
}

}  // namespace

bool still_has_the_fort(const Battle& battle, BattleSide role) {
  const auto works = battle.field->all([&](const Feature& each) {
    return (each.kind == Kind::fort && each.is(Tag::from_map)) || (each.kind == Kind::stronghold && each.owner == role);
  });
  const auto is_held = [&](const Feature* each) {
    return battle.result->hold_of(*battle.field, *each) == held_by(role);
  };
  return !works.empty() && std::ranges::all_of(works, is_held);
}

bool is_stormed(const Battle& battle, BattleSide role) {
  const auto& contingents = battle.encounter.forces[role].contingents;
  return role != battle.encounter.attacker &&
         std::ranges::all_of(contingents, [](const Contingent& each) { return each.within || each.days_late > 0; });
}

void shut_in(Change& change, Army& army) {
  army.orders = {OrderKind::garrison};
  army.in_fort = true;
  change.record(What::shuts_itself_in, army);
}

std::string obstacle_to_withdrawal(const World& world, const Battle& battle, BattleSide role) {
  if (world.settings.one_off) return "this is a single battle, with nowhere to withdraw to";
  if (battle.game.turn > 0) return "the game has started; enter its result instead";
  const auto armies = mapped(battle.armies[role], [&](const ArmyId& id) { return &world.army(id); });
  if (world.is_band(*armies.front())) return armies.front()->name + " has come to fight";
  if (battle.tour != 0) return armies.front()->detached ? "" : "it is the fort that is attacked";
  if (battle.encounter.site->circumstances[opponent(role)].contains(Circumstance::in_ambush))
    return armies.front()->name + " has walked into an ambush";
  if (is_stormed(battle, role)) {
    const auto is_trapped = [&](const Army* army) { return army->tour != 0 || !way_out(world, *army, false); };
    return std::ranges::any_of(armies, is_trapped)
               ? armies.front()->name + " is shut in the fort that is being stormed, and cannot leave it"
               : "";
  }
  for (const Army* army : armies) {
    if (!can_reach_the_fort(world, *army, role != battle.attacker_role()) && !way_out(world, *army, false))
      return army->name + " has nowhere to go";
  }
  // A token force cannot shut a fort, so the two would only meet again.
  const auto enemy = mapped(battle.armies[opponent(role)], [&](const ArmyId& id) { return &world.army(id); });
  const bool to_the_fort = can_reach_the_fort(world, *armies.front(), role != battle.attacker_role());
  return to_the_fort && is_token(world.campaign_rules(), enemy) ? "so few of the enemy cannot shut it in its fort" : "";
}

void carry_out(Change& change, const Withdraw& command) {
  World& world = change.world;
  const BattleSide role = role_in(world, world.open_battle(command.battle), command.side);
  const std::string name = with_article(world.side(command.side).name);
  if (const std::string obstacle = obstacle_to_withdrawal(world, world.open_battle(command.battle), role);
      !obstacle.empty())
    refuse("{} cannot withdraw from battle {}: {}", name, number(command.battle), obstacle);
  // The table has shown it the enemy's true strength, which is not to be had for nothing.
  const bool has_deployed = world.settings.fog && world.open_battle(command.battle).field.has_value();
  // The set-up says who has outscouted whom.
  const std::size_t before = change.journal.size();
  Battle battle = finish_set_up(change, command.battle);
  change.journal.resize(before);
  world.battles.erase(battle.id);
  battle.ending = {"ending", What::battle_declined, {{"side", world.side(command.side)}}};
  battle.outcome.gave_ground = role;
  change.title = "Withdraw from " + world.name_of(battle.region);

  change.record(What::declined, battle, {{"by", world.side(command.side)}}).publish({"by"});
  for (const ArmyId& id : battle.armies[role]) withdraw_army(change, battle, role, world.army(id), has_deployed);
  for (const ArmyId& id : battle.armies[opponent(role)]) stand_down(world.army(id));
  const auto present = armies_by_region(world)[battle.region];
  if (battle.tour == 0 && !any_hostile(world, present)) occupy(change, present, world.date());
  close_battle(change, std::move(battle), before + 1);
}

void carry_out(Change& change, const Defer& command) {
  World& world = change.world;
  Battle& battle = world.open_battle(command.battle);
  if (world.settings.one_off) refuse("this is a single battle, so nothing is waiting for it");
  if (std::exchange(battle.deferred, true)) refuse("battle {} is already deferred", number(battle.id));
  change.title = "Defer the battle at " + world.name_of(battle.region);
  change.record(What::deferred, battle).publish({});
}

}  // namespace vedette
