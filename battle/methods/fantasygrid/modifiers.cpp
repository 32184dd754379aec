#include "battle/methods/fantasygrid/modifiers.hpp"

#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/areas.hpp"

namespace vedette::fantasygrid {
namespace {

bool is_bombardment(const Blow& blow) { return blow.tactic == Tactic::shooting && blow.attacker == Arm::war_engine; }

std::vector<Modifier> cover_of_walls(const Blow& blow, const Rules& rules) {
  if (blow.sally) return {};
  const std::string inside = "the target is inside a " + word(blow.terrain);
  if (is_bombardment(blow)) return {{rules.walls_from_war_engine, inside + ", under a war engine's fire"}};
  if (blow.attacker == Arm::infantry || blow.attacker == Arm::cavalry || rules.fortification_stops_all)
    return {{rules.walls_from_troops, inside}};
  return {{0, fmt::format("a {} is no cover from a {}{}", word(blow.terrain), spaced(word(blow.attacker)),
                          blow.attacker == Arm::war_engine ? " in battle" : "")}};
}

std::vector<Modifier> cover_of_hill(const Blow& blow, const Rules& rules) {
  std::vector<Modifier> cover{{rules.hill, "the target is on a hill"}};
  if (is_bombardment(blow) && blow.target == Arm::skirmisher)
    cover.push_back({rules.hill_skirmisher, "skirmishers on a hill are a poor mark for a war engine"});
  return cover;
}

std::vector<Modifier> cover_of_trees(const Blow& blow, const Rules& rules) {
  const TreeCover& trees = rules.trees.at(blow.terrain);
  const std::string place = blow.terrain == Terrain::forest ? "in a forest" : "on a forested hill";
  if (blow.tactic == Tactic::battle && blow.scouted)
    return {{trees.scouted, fmt::format("the target is {} that has been scouted", place)}};
  if (blow.tactic == Tactic::battle) return {{trees.battle, "the target is " + place}};

  std::vector<Modifier> cover;
  if (!is_bombardment(blow) || rules.war_engine_cover_adds)
    cover.push_back({trees.shooting, "shooting at a target " + place});
  if (is_bombardment(blow)) cover.push_back({trees.war_engine, "a war engine shooting at a target " + place});
  return cover;
}

std::vector<Modifier> cover_of_terrain(const Blow& blow, const Rules& rules) {
  switch (blow.terrain) {
    case Terrain::castle:
    case Terrain::fortification: return cover_of_walls(blow, rules);
    case Terrain::hill: return cover_of_hill(blow, rules);
    case Terrain::forest:
    case Terrain::forested_hill: return cover_of_trees(blow, rules);
    case Terrain::rough:
      if (blow.tactic == Tactic::shooting && (blow.target == Arm::skirmisher || blow.target == Arm::hero))
        return {{rules.rough, fmt::format("shooting at a {} in rough ground", word(blow.target))}};
      break;
    case Terrain::river:
      if (blow.tactic == Tactic::battle && blow.moved_in)
        return {{rules.river, "moved into the river, against a unit that was there already"}};
      break;
    case Terrain::open: break;
  }
  return {};
}

}  // namespace

std::vector<Modifier> modifiers_for(const Blow& blow, const Rules& rules) {
  std::vector<Modifier> modifiers = cover_of_terrain(blow, rules);
  if (blow.came_later && !rules.both_sides_get_cover && !is_fortified(blow.terrain) && !modifiers.empty())
    modifiers = {{0, "the target came later to this area, so it has no cover"}};

  if (blow.sally && is_fortified(blow.terrain) && blow.tactic == Tactic::battle)
    modifiers.push_back({rules.inside_fortification, "fighting from inside a " + word(blow.terrain)});
  if (blow.from_hill && is_bombardment(blow) && blow.terrain == Terrain::open)
    modifiers.push_back({rules.war_engine_on_hill, "a war engine on a hill, shooting into the open ground beside it"});
  if (blow.token && blow.attacker == Arm::monster)
    modifiers.push_back({rules.monster_token, "the monster spends its token"});
  if (const int edge = std::clamp(blow.dearer_by * rules.for_each_ap, -rules.most_for_cost, rules.most_for_cost);
      edge != 0)
    modifiers.push_back(
        {edge, fmt::format("it costs {} AP {} than its target", std::abs(blow.dearer_by), edge > 0 ? "more" : "less")});
  if (blow.tactic == Tactic::shooting && blow.element && rules.range_of(*blow.element) == 0 && rules.no_missiles != 0)
    modifiers.push_back({rules.no_missiles, "it has nothing to shoot with but what it can throw"});
  return modifiers;
}

int net_modifier(const Blow& blow, const Rules& rules) { return sum_of(modifiers_for(blow, rules), &Modifier::value); }

int face_needed(const Blow& blow, const Rules& rules) {
  const int needed = rules.hits_on - net_modifier(blow, rules);
  return rules.natural_rolls_decide ? std::clamp(needed, 2, rules.die) : std::max(needed, 1);
}

std::string signed_text(int modifier) { return modifier == 0 ? "0" : fmt::format("{:+}", modifier); }

}  // namespace vedette::fantasygrid
