#include "campaign/rules/diplomacy/treaties.hpp"

#include "base/text/articles.hpp"
#include "campaign/rules/contact/occupation.hpp"
#include "campaign/rules/forces/prisoners.hpp"
#include "campaign/rules/marching/falling_back.hpp"

namespace vedette {
namespace {

using Bloc = std::vector<SideId>;

Bloc bloc_of(const World& world, const SideId& side) {
  return filtered(mapped(world.sides, &Side::id), [&](const SideId& each) { return world.allied(each, side); });
}

// Those who go where it goes.
Bloc with_its_vassals(const World& world, const SideId& side) {
  return filtered(bloc_of(world, side),
                  [&](const SideId& each) { return each == side || world.side(each).overlord == side; });
}

void write_treaties(World& world, const Bloc& ones, const Bloc& others, const std::optional<Treaty>& treaty) {
  for (const SideId& one : ones) {
    for (const SideId& other : others) write_treaty(world, one, other, treaty);
  }
}

// Any open battle or tour that sets one of these against one of those, in words.
std::string quarrel_between(const World& world, const Bloc& ones, const Bloc& others) {
  const auto divides = [&](const SideId& a, const SideId& b) {
    return (has(ones, a) && has(others, b)) || (has(ones, b) && has(others, a));
  };
  for (const auto& [id, battle] : world.battles) {
    if (divides(battle.attacker, battle.defender))
      return fmt::format("the battle at {} must be fought first", world.name_of(battle.region));
  }
  for (const Tour& tour : world.tours) {
    if (!tour.ended && divides(tour.side, tour.pool.side)) return "a garrison's tour sets one against the other";
  }
  return {};
}

std::string obstacle_to_changing_sides(const World& world, const SideId& side) {
  return quarrel_between(world, bloc_of(world, side),
                         mapped(filtered(world.sides, std::not_fn(&Side::wild)), &Side::id));
}

// The side that leaves its own alliance, if it has one, for the other's.
SideId joiner_of(const World& world, const Proposal& proposal) {
  if (proposal.relation == Relation::vassalage) return proposal.to;
  const bool brings_him_in = bloc_of(world, proposal.to) == with_its_vassals(world, proposal.to) &&
                             bloc_of(world, proposal.from) != with_its_vassals(world, proposal.from);
  return proposal.relation == Relation::alliance && brings_him_in ? proposal.to : proposal.from;
}

void require_possible_relation(const World& world, const Proposal& proposal) {
  const Side& from = world.side(proposal.from);
  const Side& to = world.side(proposal.to);
  const Relation now = from.relation_to(to);
  if (proposal.relation == Relation::war) refuse("war is declared, and not offered");
  if (proposal.relation == now && now != Relation::truce)
    refuse("{} and {} have that already", with_article(from.name), with_article(to.name));
  if (proposal.relation == Relation::truce && now > Relation::truce)
    refuse("{} and {} are not at war", with_article(from.name), with_article(to.name));
  for (const auto& [one, other] : {std::pair{&from, &to}, {&to, &from}}) {
    if (one->overlord && one->overlord != other->id)
      refuse("{} a vassal, so {} treaties are made by {}", with_verb(one->name, "is", "are"),
             agreeing(one->name, "its", "their"), with_article(world.side(one->overlord).name));
  }
  std::string obstacle = quarrel_between(world, bloc_of(world, from.id), bloc_of(world, to.id));
  if (obstacle.empty() && (proposal.relation >= Relation::alliance || now >= Relation::alliance))
    obstacle = obstacle_to_changing_sides(world, joiner_of(world, proposal));
  if (!obstacle.empty()) throw Refusal(obstacle);
}

void require_free_to_cede(const World& world, const SideId& side, const RegionId& region) {
  const std::string& name = world.name_of(region);
  if (world.state_of(region).owner != side) refuse("{} is not held by {}", name, with_article(world.side(side).name));
  if (world.battlegrounds().contains(region)) refuse("the battle at {} must be fought first", name);
  if (std::ranges::any_of(world.tours, [&](const Tour& tour) { return !tour.ended && tour.fort == region; }))
    refuse("a garrison is posted at {}, and may not give it up", name);
}

// To the nearest region of its friends where there is no enemy. With none, it stays.
void march_out(Change& change, Army& army) {
  const World& world = change.world;
  const Region* best = nullptr;
  const Point here = world.region(army.region).at;
  for (const Region& region : world.map->regions()) {
    if ((best == nullptr || distance(region.at, here) < distance(best->at, here)) &&
        world.holds(army.side, region.id) && !world.has_enemy_of(army.side, region.id))
      best = &region;
  }
  if (best != nullptr && world.battle_of(army.id) == nullptr && !army.detached)
    fall_back(change, army, best->id, What::marches_out);
}

void cede(Change& change, const RegionId& region, const SideId& to) {
  World& world = change.world;
  RegionState& state = world.state_of(region);
  const SideId from = state.owner;
  const SideId& home = world.region(region).home;
  state = {.owner = to,
           .stability = world.campaign_rules().stability_when_taken,
           .rolled = state.rolled,
           .besieged = state.besieged,
           .conquered = home && home != to};
  for (auto& [id, army] : world.armies) {
    if (army.region == region && world.allied(army.side, from) && !world.allied(army.side, to)) march_out(change, army);
  }
}

void give_offence(World& world, const SideId& id, const Bloc& wronged) {
  for (const SideId& each : wronged) world.side(each).regard[id] -= world.story_rules().diplomacy.leans_at;
}

void break_word(Change& change, const SideId& id, const Bloc& wronged) {
  World& world = change.world;
  const StoryRules::Diplomacy& rules = world.story_rules().diplomacy;
  Side& side = world.side(id);
  ++side.broken_word;
  side.treasury = std::max(0, side.treasury - rules.broken_treasury);
  give_offence(world, id, wronged);
  change.announce(What::word_broken, {{"side", side}});
  auto own = filtered(mapped(world.map->regions(), &Region::id),
                      [&](const RegionId& region) { return world.state_of(region).owner == id; });
  std::ranges::stable_sort(own, std::greater{},
                           [&](const RegionId& region) { return world.state_of(region).stability; });
  own.resize(std::min(count_of(own), rules.broken_regions));
  for (const RegionId& region : own) shift_stability(change, region, -rules.broken_stability);
}

// Gives the allies that it has left behind. Its vassals go with it.
Bloc leave_alliance(World& world, const SideId& id) {
  const Bloc going = with_its_vassals(world, id);
  Bloc staying = filtered(bloc_of(world, id), [&](const SideId& each) { return !has(going, each); });
  if (staying.empty()) return staying;
  world.side(id).overlord = {};
  world.side(id).pledged_until.reset();
  for (const SideId& each : going)
    world.side(each).alliance = going.size() > 1 ? fitted_name("The Realm of ", with_article(world.side(id).name)) : "";
  if (staying.size() == 1) world.side(staying.front()).alliance.clear();
  return staying;
}

std::string name_for_an_alliance(const World& world, const SideId& host) {
  const auto is_its_town = [&](const Region& region) { return region.home == host && !region.city.empty(); };
  const Region* town = find_by(world.map->regions(), is_its_town, true);
  const std::string stem =
      fitted_name("The League of ", town != nullptr ? town->city : with_article(world.side(host).name));
  std::string name = stem;
  for (int copy = 2; find_by(world.sides, &Side::alliance, name) != nullptr; ++copy)
    name = fitted_name("", stem, fmt::format(" {}", copy));
  return name;
}

// An ally brings his wars with him. A vassal has only his overlord's.
void join(Change& change, const SideId& joiner, const SideId& host, bool as_a_vassal) {
  World& world = change.world;
  const Date pledge =
      std::min(world.date() + Days(world.story_rules().diplomacy.pledge_days), last_day_of_the_calendar);
  const bool were_allies = world.allied(joiner, host);
  const bool was_pledged = world.side(joiner).pledged_until > world.date();
  const Bloc forsaken = were_allies ? Bloc{} : leave_alliance(world, joiner);
  if (was_pledged && !forsaken.empty() && !as_a_vassal) {
    break_word(change, joiner, forsaken);
  } else {
    give_offence(world, joiner, forsaken);
  }
  const Bloc coming = with_its_vassals(world, joiner);
  const Bloc hosts = bloc_of(world, host);
  for (const Side& third : world.sides) {
    if (has(coming, third.id) || has(hosts, third.id)) continue;
    const auto& treaties = world.side(host).treaties;
    const bool is_war =
        !treaties.contains(third.id) || (!as_a_vassal && !has(forsaken, third.id) && world.hostile(joiner, third.id));
    const auto treaty = is_war ? std::nullopt : std::optional(treaties.at(third.id));
    for (const Bloc* bloc : {&coming, &hosts}) write_treaties(world, *bloc, {third.id}, treaty);
  }
  if (hosts.size() == 1) world.side(host).alliance = name_for_an_alliance(world, host);
  for (const SideId& each : coming) {
    Side& side = world.side(each);
    for (const SideId& other : were_allies || as_a_vassal ? Bloc{} : hosts) {
      side.former_enemies.insert(other);
      world.side(other).former_enemies.insert(each);
    }
    side.alliance = world.side(host).alliance;
    if (as_a_vassal) side.overlord = host;
  }
  if (!as_a_vassal) world.side(joiner).overlord = {};
  if (world.side(host).overlord == joiner) world.side(host).overlord = {};
  world.side(joiner).pledged_until = world.side(host).pledged_until = pledge;
  tidy_treaties(world);
}

int days_of_truce(const World& world, const Proposal& proposal) {
  const Date usual = world.settings.date_of(world.turn + world.story_rules().diplomacy.truce_turns);
  return proposal.days > 0 ? proposal.days : static_cast<int>((usual - world.date()).count());
}

void change_relation(Change& change, const Proposal& proposal) {
  World& world = change.world;
  const Relation relation = proposal.relation.value();
  if (relation >= Relation::alliance) {
    const SideId joiner = joiner_of(world, proposal);
    join(change, joiner, joiner == proposal.to ? proposal.from : proposal.to, relation != Relation::alliance);
  } else {
    if (world.allied(proposal.from, proposal.to))
      leave_alliance(world, world.side(proposal.to).overlord == proposal.from ? proposal.to : proposal.from);
    const int days =
        relation == Relation::truce ? days_of_truce(world, proposal) : world.story_rules().diplomacy.pledge_days;
    write_treaties(world, bloc_of(world, proposal.from), bloc_of(world, proposal.to),
                   Treaty{relation, std::min(world.date() + Days(days), last_day_of_the_calendar)});
  }
  // Under a truce they stand where they are.
  for (auto& [id, army] : world.armies) {
    const SideId& owner = world.state_of(army.region).owner;
    if (owner && world.side(army.side).relation_to(world.side(owner)) == Relation::peace) march_out(change, army);
  }
}

}  // namespace

void write_treaty(World& world, const SideId& one, const SideId& other, const std::optional<Treaty>& treaty) {
  for (const auto& [own, with] : {std::pair{one, other}, {other, one}}) {
    world.side(own).treaties.erase(with);
    if (treaty && own != with) world.side(own).treaties.emplace(with, *treaty);
  }
}

void tidy_treaties(World& world) {
  for (Side& side : world.sides) {
    const auto other = [&](const SideId& id) { return find_by(world.sides, &Side::id, id); };
    std::erase_if(side.treaties, [&](const auto& each) {
      return other(each.first) == nullptr || side.is_friend_of(*other(each.first));
    });
    std::erase_if(side.regard, [&](const auto& each) { return other(each.first) == nullptr; });
    if (side.overlord && (other(side.overlord) == nullptr || !side.is_friend_of(*other(side.overlord))))
      side.overlord = {};
  }
}

void require_possible(const World& world, const Proposal& proposal) {
  const Side& from = world.side(proposal.from);
  const Side& to = world.side(proposal.to);
  if (from.id == to.id)
    refuse("{} cannot make terms with {}", with_article(from.name), agreeing(from.name, "itself", "themselves"));
  if (from.wild || to.wild) refuse("there is no treating with {}", (from.wild ? from : to).name);
  if (proposal == Proposal{from.id, to.id, {}, proposal.days}) refuse("say what is offered");
  if (proposal.days < 0 || proposal.days > 10'000) refuse("a truce lasts from 1 to 10,000 days");
  if (proposal.relation) require_possible_relation(world, proposal);
  for (const RegionId& region : proposal.gives) require_free_to_cede(world, from.id, region);
  for (const RegionId& region : proposal.asks) require_free_to_cede(world, to.id, region);
  if (proposal.pays != 0 && !world.tells(StoryPart::treasury)) refuse("this campaign has no treasury to pay from");
  if (proposal.pays > from.treasury)
    refuse("{} only {} {}", with_verb(from.name, "has", "have"), from.treasury, from.coin());
  const auto is_between_them = [&](const auto& entry) {
    return std::minmax(entry.second.side, entry.second.captor) == std::minmax(from.id, to.id);
  };
  if (proposal.prisoners && std::ranges::none_of(world.saga.captives, is_between_them))
    refuse("neither {} nor {} holds any prisoners of the other's", with_article(from.name), with_article(to.name));
  if (!proposal.fort) return;
  const bool is_ours = world.state_of(proposal.fort).owner == from.id;
  require_free_to_cede(world, is_ours ? from.id : to.id, proposal.fort);
  const auto besieges_it = [&](const auto& entry) {
    return entry.second.region == proposal.fort && entry.second.side == (is_ours ? to.id : from.id);
  };
  if (!world.state_of(proposal.fort).besieged || std::ranges::none_of(world.armies, besieges_it))
    refuse("{} is not besieged by {}", world.name_of(proposal.fort), (is_ours ? to : from).name);
}

Facts terms_facts(const World& world, const Proposal& proposal) {
  const Side& from = world.side(proposal.from);
  const Side& to = world.side(proposal.to);
  Facts facts{{"from", from}, {"to", to}};
  const auto add = [&](bool so, Facts parts) {
    if (so) facts.emplace_back("terms", What::terms, std::move(parts));
  };
  const auto land = [&](const std::vector<RegionId>& places, const Side& gainer) {
    return with_list({{"gainer", gainer}}, "land",
                     mapped(places, [&](const RegionId& id) { return world.region(id); }));
  };
  if (proposal.relation >= Relation::vassalage) {
    const bool submits = proposal.relation == Relation::submission;
    add(true, {{"vassal", submits ? from : to}, {"overlord", submits ? to : from}});
  } else if (proposal.relation) {
    add(true, {mark(word(*proposal.relation), true), {"days", days_of_truce(world, proposal)}});
  }
  add(!proposal.gives.empty(), land(proposal.gives, to));
  add(!proposal.asks.empty(), land(proposal.asks, from));
  const Side& payer = proposal.pays > 0 ? from : to;
  add(proposal.pays != 0, {{"sum", std::abs(proposal.pays)}, {"coin", payer.coin()}, {"payer", payer}});
  add(proposal.prisoners, {mark("prisoners", true)});
  if (proposal.fort) add(true, {{"fort", world.region(proposal.fort)}});
  return facts;
}

void conclude(Change& change, const Proposal& proposal) {
  World& world = change.world;
  require_possible(world, proposal);
  if (const Side& to = world.side(proposal.to); -proposal.pays > to.treasury)
    refuse("{} only {} {}", with_verb(to.name, "has", "have"), to.treasury, to.coin());
  change.announce(What::terms_agreed, terms_facts(world, proposal));
  change.alerted.insert({proposal.from, proposal.to});
  world.side(proposal.from).treasury -= proposal.pays;
  world.side(proposal.to).treasury += proposal.pays;
  if (proposal.fort)
    cede(change, proposal.fort, world.state_of(proposal.fort).owner == proposal.from ? proposal.to : proposal.from);
  for (const RegionId& region : proposal.gives) cede(change, region, proposal.to);
  for (const RegionId& region : proposal.asks) cede(change, region, proposal.from);
  if (proposal.relation) change_relation(change, proposal);
  if (proposal.prisoners || proposal.relation >= Relation::alliance)
    exchange_prisoners(world, proposal.from, proposal.to);
}

std::string obstacle_to_war(const World& world, const SideId& side, const SideId& enemy) {
  const Side& own = world.side(side);
  if (side == enemy)
    return with_article(own.name) + " cannot make war on " + agreeing(own.name, "itself", "themselves");
  if (world.hostile(side, enemy))
    return fmt::format("{} at war with {} already", with_verb(own.name, "is", "are"),
                       with_article(world.side(enemy).name));
  if (own.overlord && own.overlord != enemy)
    return fmt::format("{} a vassal, and must first throw off {}", with_verb(own.name, "is", "are"),
                       with_article(world.side(own.overlord).name));
  return world.allied(side, enemy) ? obstacle_to_changing_sides(world, side) : "";
}

void declare_war(Change& change, const SideId& side, const SideId& enemy) {
  World& world = change.world;
  if (const std::string obstacle = obstacle_to_war(world, side, enemy); !obstacle.empty()) throw Refusal(obstacle);
  const Relation was = world.side(side).relation_to(world.side(enemy));
  const bool was_sworn = is_war_treachery(world.side(side), world.side(enemy), world.date());
  if (world.allied(side, enemy)) leave_alliance(world, was == Relation::vassalage ? enemy : side);
  const Bloc attacked = bloc_of(world, enemy);
  const Bloc attackers = bloc_of(world, side);
  write_treaties(world, attackers, attacked, std::nullopt);
  Facts facts{{"side", world.side(side)}, {"enemy", world.side(enemy)}, mark(word(was), true)};
  for (const Bloc* bloc : {&attackers, &attacked}) {
    for (const SideId& each : *bloc)
      facts.push_back(only_if(each != side && each != enemy, {"allies", world.side(each)}));
  }
  change.announce(What::war_declared, facts);
  change.alerted.insert(attacked.begin(), attacked.end());
  if (was_sworn) break_word(change, side, attacked);
}

void end_truces(Change& change) {
  World& world = change.world;
  for (const Side& side : world.sides) {
    for (const auto& [other, treaty] : std::map(side.treaties)) {
      if (treaty.relation != Relation::truce || treaty.until > world.date() || !side.treaties.contains(other)) continue;
      write_treaties(world, bloc_of(world, side.id), bloc_of(world, other), std::nullopt);
      change.alerted.insert({side.id, other});
      change.announce(What::truce_ends, {{"side", side}, {"enemy", world.side(other)}});
    }
  }
}

}  // namespace vedette
