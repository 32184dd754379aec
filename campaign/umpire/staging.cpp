#include "campaign/umpire/staging.hpp"

#include "base/text/articles.hpp"
#include "base/text/names.hpp"
#include "battle/briefing/rulings.hpp"
#include "campaign/rules/aftermath/aftermath.hpp"
#include "campaign/rules/aftermath/retreat.hpp"
#include "campaign/rules/contact/contact.hpp"
#include "campaign/rules/contact/preparation.hpp"
#include "campaign/rules/forces/regrouping.hpp"
#include "campaign/rules/forces/summons.hpp"

namespace vedette {
namespace {

// The neighbour by which an army from there would come, and to which it would fall back.
RegionId way_in(const Map& map, const RegionId& from, const RegionId& to) {
  const auto neighbours = map.neighbours(to);
  if (neighbours.empty()) return {};
  return std::ranges::min(neighbours, {}, [&](const RegionId& id) {
    return length(map.survey().way_between(map.region(from), map.region(id)));
  });
}

bool is_all_of(const Army& army, const Party& party) {
  const auto goes = [&](const Unit& unit) {
    return unit.figures == (party.figures.contains(unit.id) ? party.figures.at(unit.id) : 0);
  };
  return party.figures.empty() || std::ranges::all_of(army.units, goes);
}

void require_opposed(const World& world, const StageBattle& command) {
  if (command.attackers.empty() || command.defenders.empty())
    refuse("a battle needs an army to attack, and one to defend");
  const auto side_of = [&](const Party& party) -> const Side& { return world.side(world.army(party.army).side); };
  for (const auto* parties : {&command.attackers, &command.defenders}) {
    for (const Party& party : *parties) {
      if (!side_of(party).is_friend_of(side_of(parties->front())))
        refuse("{} and {} are not allies, so they cannot fight side by side; change their alliance first",
               with_article(side_of(parties->front()).name), with_article(side_of(party).name));
    }
  }
  for (const Party& attacker : command.attackers) {
    for (const Party& defender : command.defenders) {
      if (side_of(attacker).treaties.contains(side_of(defender).id))
        refuse("{} and {} are not at war; declare it first", with_article(side_of(attacker).name),
               with_article(side_of(defender).name));
    }
  }
  if (side_of(command.attackers.front()).is_friend_of(side_of(command.defenders.front())))
    refuse("{} and {} are not enemies; change their side or their alliance first",
           world.army(command.attackers.front().army).name, world.army(command.defenders.front().army).name);
}

// The attackers go first, as it was they who came.
void part_the_armies(Change& change, const Battle& battle) {
  World& world = change.world;
  const auto still_there = [&](BattleSide role) {
    return filtered(armies_by_region(world)[battle.region],
                    [&](const Army* army) { return has(battle.armies[role], army->id); });
  };
  const auto must_fight = [&] {
    auto armies = still_there(BattleSide::first);
    std::ranges::copy(still_there(BattleSide::second), std::back_inserter(armies));
    return in_contact(world, armies);
  };
  for (const BattleSide role : {battle.encounter.attacker, opponent(battle.encounter.attacker)}) {
    for (Army* army : still_there(role)) {
      army->in_fort = army->in_fort || army->is_to(OrderKind::sally);
      stand_down(*army);
    }
    if (!must_fight()) return;
    for (Army* army : still_there(role)) {
      if (!army->in_fort) draw_off(change, *army);
    }
  }
  if (must_fight())
    refuse("neither side has anywhere to go from {}, so they would only meet again", world.name_of(battle.region));
}

}  // namespace

Summoned summon(Change& change, const Party& party, const RegionId& region) {
  World& world = change.world;
  const Army& whole = world.army(party.army);
  if (const Battle* battle = world.battle_of(whole.id))
    refuse("{} is already in battle {}", whole.name, number(battle->id));
  if (whole.detached || world.is_band(whole)) refuse("{} is out on an incident of a tour", whole.name);
  world.fix_usual_army();
  Summoned was{whole.id, {}, whole.region, whole.came_from, whole.arrived, whole.in_fort, whole.days_dug, whole.orders};
  if (!is_all_of(whole, party)) {
    const std::string name = whole.name + " detachment";
    const bool is_taken =
        std::ranges::any_of(world.armies, [&](const auto& each) { return folded(each.second.name) == folded(name); });
    carry_out(change, Split{whole.id, party.figures, is_taken ? "" : name});
    was.part_of = std::exchange(was.army, {fact_in(change.journal.back().facts, "army")->id});
    was.orders = {};
  }
  Army& army = world.army(was.army);
  if (army.region == region) return was;
  if (world.is_posted(army))
    refuse("{} is posted at {}, so only a part of it can leave", army.name, world.name_of(army.region));
  army.orders = {};
  army.move_to(region, world.date());
  army.came_from = way_in(*world.map, was.region, region);
  change.record(What::moved_by_umpire, army, {{"from", world.region(was.region)}});
  return was;
}

bool send_back(Change& change, Battle& battle, const ArmyId& id) {
  World& world = change.world;
  const Summoned* found = find_by(battle.summoned, &Summoned::army, id);
  if (found == nullptr) return false;
  const Summoned was = *found;
  std::erase(battle.summoned, was);
  if (!can_go_back(world, was)) return false;
  const Army& army = world.army(id);
  const RegionId from = army.region;
  put_back(world, was);
  if (from != army.region) change.record(What::moved_by_umpire, army, {{"from", world.region(from)}});
  if (Army* whole = army_to_rejoin(world, was)) {
    change.record(What::merged, *whole, {{"joining", army}, army.counted_fact(army.strength())});
    absorb(world, *whole, id);
  }
  return true;
}

bool draw_off(Change& change, Army& army) {
  const RegionId refuge = change.world.is_posted(army) ? RegionId{} : way_out(change.world, army, true);
  if (refuge) fall_back(change, army, refuge, What::draws_off);
  return static_cast<bool>(refuge);
}

void carry_out(Change& change, const StageBattle& command) {
  World& world = change.world;
  if (world.settings.one_off) refuse("this is a single battle, with no map to stage another on");
  const std::string& place = world.name_of(command.region);
  for (const auto& [id, battle] : world.battles) {
    if (battle.region == command.region)
      refuse("battle {} is still to be fought at {}; add the armies to that, or call it off", number(id), place);
  }
  require_opposed(world, command);
  std::vector<Summoned> summoned;
  const auto bring = [&](const Party& party) {
    if (find_by(summoned, &Summoned::army, party.army) != nullptr)
      refuse("{} is given twice", world.army(party.army).name);
    return summoned.emplace_back(summon(change, party, command.region)).army;
  };
  const auto defenders = mapped(command.defenders, bring);
  const auto attackers = mapped(command.attackers, bring);
  for (const ArmyId& id : attackers) world.army(id).in_fort = false;
  Battle& battle = open_battle_between(change, attackers, defenders, world.army(attackers.front()), {world.date()});
  battle.is_staged = true;
  if (const std::string line = word(Topic::situation); !command.situation.empty())
    battle.encounter.rulings[line] = ruling_named(command.situation, line, battle.encounter, world.rules->battle).id;
  battle.summoned = std::move(summoned);
  on_the_record(change, battle, "stage the battle");
  change.title = "Stage a battle at " + place;
}

void carry_out(Change& change, const CallOff& command) {
  World& world = change.world;
  if (world.settings.one_off) refuse("this is a single battle, so there is nothing to go back to");
  // Like one that is declined, it keeps a table that nobody but the umpire sees.
  const std::size_t before = change.journal.size();
  Battle battle = finish_set_up(change, command.battle);
  change.journal.resize(before);
  world.battles.erase(battle.id);
  battle.ending = {"ending", What::battle_called_off};
  change.record(What::called_off, battle).publish({});
  for (const Summoned& each : std::vector(battle.summoned)) send_back(change, battle, each.army);
  if (battle.tour == 0) part_the_armies(change, battle);
  for (const ArmyId& id : battle.tour != 0 ? battle.armies[glory::native] : std::vector<ArmyId>{})
    world.army(id).detached = true;
  change.title = "Call off the battle at " + world.name_of(battle.region);
  // Where each army has gone is its own side's affair.
  close_battle(change, std::move(battle), change.journal.size());
}

}  // namespace vedette
