#include "campaign/rules/forces/roster.hpp"

#include "base/text/prose.hpp"

namespace vedette {
namespace {

std::set<std::string> names_in_use(const World& world) {
  std::set<std::string> names;
  const auto note = [&](const std::vector<Man>& men) {
    for (const Man& man : men) names.insert(man.name);
  };
  for (const auto& [id, army] : world.armies) {
    for (const Unit& unit : army.units) note(unit.men);
  }
  for (const Tour& tour : world.tours) {
    note(tour.gone);
    note(tour.survivors);
  }
  return names;
}

Rank lowest_rank_in(const Unit& unit) { return unit.type == UnitType::artillery ? Rank::gunner : Rank::ranker; }

Ranks usual_establishment(const Unit& unit, const TourRules& rules) {
  const int company = std::max(1, sum_of(rules.company, [](const auto& entry) { return entry.second; }));
  Ranks ranks;
  int left = unit.strength();
  for (const auto& [rank, count] : rules.company) {
    const int share = std::min(left, ((count * unit.strength()) + (company / 2)) / company);
    if (rank >= Rank::ranker || share == 0) continue;
    ranks[rank] = share;
    left -= share;
  }
  ranks[lowest_rank_in(unit)] = left;
  return ranks;
}

// Counting those of the unit who are away with another part of the garrison.
int serving_as(const World& world, const Army& army, const Unit& unit, Rank rank) {
  auto count = std::ranges::count(unit.men, rank, &Man::rank);
  for (const auto& [id, other] : world.armies) {
    if (army.tour == 0 || other.tour != army.tour || id == army.id) continue;
    if (const Unit* part = find_by(other.units, &Unit::id, unit.id))
      count += std::ranges::count(part->men, rank, &Man::rank);
  }
  return static_cast<int>(count);
}

Rank rank_for_duty(int place, int figures) {
  constexpr int section = 8;
  if (place == 0 && figures >= 2 * section) return Rank::lieutenant;
  if (place % section > 1) return Rank::ranker;
  return place % section == 0 ? Rank::sergeant : Rank::corporal;
}

}  // namespace

std::string invented_name(const World& world, const SideId& side, Chance& chance) {
  const auto& lists = world.campaign_rules().tours.names;
  const auto own = lists.find(world.side(side).names);
  const NameList& list = (own != lists.end() ? own : lists.begin())->second;
  const std::string given = chance.one_of(list.given);
  return given + " " + chance.one_of(list.family);
}

void name_men(const World& world, const Army& army, Unit& unit) {
  if (unit.ranks.empty()) unit.ranks = usual_establishment(unit, world.campaign_rules().tours);
  auto taken = names_in_use(world);
  for (const Man& man : unit.men) taken.insert(man.name);
  Chance chance = world.dice("names").branch(army.id.text).branch(unit.id);
  while (count_of(unit.men) < unit.strength()) {
    const auto gap = std::ranges::find_if(
        unit.ranks, [&](const auto& entry) { return serving_as(world, army, unit, entry.first) < entry.second; });
    const Rank rank = gap != unit.ranks.end() ? gap->first : lowest_rank_in(unit);
    std::string name = invented_name(world, army.side, chance);
    // When the names run out, men are told apart by number, as in any regiment.
    for (int tries = 1; taken.contains(name); ++tries)
      name = invented_name(world, army.side, chance) + (tries > 20 ? fmt::format(" {}", chance.whole(100, 9999)) : "");
    taken.insert(name);
    const bool is_fit = std::ranges::count(unit.men, Health::fit, &Man::health) < unit.figures;
    unit.men.push_back(
        {.name = name, .rank = rank, .joined_as = rank, .health = is_fit ? Health::fit : Health::wounded});
  }
}

void name_ranked_units(const World& world, Army& army) {
  for (Unit& unit : army.units) {
    if (!unit.ranks.empty()) name_men(world, army, unit);
  }
}

const Man& man_named(const Army& army, std::string_view text) {
  std::vector<Named> known;
  for (const Unit& unit : army.units) {
    for (const Man& man : unit.men) known.push_back({man.name, man.title()});
  }
  const std::string name = match_name(text, known, "man of " + army.name + " called");
  const auto has_him = [&](const Unit& unit) { return find_by(unit.men, &Man::name, name) != nullptr; };
  return *find_by(std::ranges::find_if(army.units, has_him)->men, &Man::name, name);
}

std::vector<Man> tell_off(Unit& unit, int figures, const std::vector<std::string>& wanted) {
  std::vector<Man> party;
  while (count_of(party) < figures && !unit.men.empty()) {
    const int sought = static_cast<int>(rank_for_duty(count_of(party), figures));
    const auto next = std::ranges::min_element(unit.men, {}, [&](const Man& man) {
      // Ties go by lot and not by the roll's order, so that a party that is called back and sent again is the same men.
      return std::tuple(man.health, !has(wanted, man.name), std::abs(static_cast<int>(man.rank) - sought), man.actions,
                        Chance(0).branch(man.name).fraction());
    });
    party.push_back(*next);
    unit.men.erase(next);
  }
  return party;
}

void follow_senior_man(Army& army) {
  if (!army.commander.from_the_ranks) return;
  const auto seniority = [](const Man& man) { return std::tuple(man.health, man.rank, -man.actions); };
  const Man* senior = nullptr;
  for (const Unit& unit : army.units) {
    for (const Man& man : unit.men) {
      if (senior == nullptr || seniority(man) < seniority(*senior)) senior = &man;
    }
  }
  if (senior != nullptr) army.commander.name = senior->title();
}

void promote(Change& change, Army& garrison) {
  Facts promoted;
  for (Unit& unit : garrison.units) {
    for (const auto& [rank, places] : unit.ranks) {
      for (int gaps = places - serving_as(change.world, garrison, unit, rank); gaps > 0 && rank < Rank::ranker;
           --gaps) {
        const Rank above = rank;
        const auto is_eligible = [above](const Man& man) { return man.rank > above && man.rank <= Rank::gunner; };
        const auto next = std::ranges::min_element(unit.men, {}, [&](const Man& man) {
          return std::tuple(!is_eligible(man), man.rank, -man.mentions, -man.actions);
        });
        if (next == unit.men.end() || !is_eligible(*next)) break;
        promoted.push_back({"men", What::promotion, {{"man", next->title()}, {"rank", rank_name(rank)}}});
        next->rank = rank;
      }
    }
  }
  if (!promoted.empty()) change.record(What::promoted, garrison, promoted);
}

}  // namespace vedette
