#include "battle/briefing/rulings.hpp"

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"

namespace vedette {

std::vector<Option> ruling_options(const std::string& line, const PerSide<Force>& forces, const BattleRules& rules) {
  std::vector<Option> options;
  const auto offer = [&](const std::string& id, const std::string& label) {
    if (find_by(options, &Option::id, id) == nullptr) options.push_back({id, capitalised(label)});
  };
  if (line == "terrain") {
    for (const Hills hills : {Hills::flat, Hills::low, Hills::high}) {
      for (const Woods woods : {Woods::open, Woods::light, Woods::heavy}) {
        offer(GeneralTerrain{hills, woods}.id(), GeneralTerrain{hills, woods}.text());
      }
    }
  } else if (line == "geography" || line == "weather") {
    for (const auto& id : line == "weather" ? all_words<Weather>() : all_words<Geography>()) offer(id, spaced(id));
  } else if (line == "odds") {
    for (const auto& [face, ratio] : rules.glory->force_ratio) offer(ratio_text(ratio), ratio_text(ratio));
  } else if (line == "command" || line == "scouting" || line == "surprise") {
    for (const BattleSide side : both_sides) offer(word(side), forces[side].name);
    if (line != "command") offer(neither_side, "neither side");
  }
  for (const BattleSide side : both_sides) {
    if (line != word(side) + "-mission") continue;
    for (const auto& [face, mission] : rules.glory->missions[side]) offer(word(mission), spaced(word(mission)));
  }
  return options;
}

void check_rulings(const Encounter& encounter, const BattleRules& rules) {
  for (const auto& [line, value] : encounter.rulings) {
    const auto ids = mapped(ruling_options(line, encounter.forces, rules), &Option::id);
    if (ids.empty()) refuse("the briefing has no line \"{}\" for the umpire to choose", line);
    if (!has(ids, folded(value))) refuse("the {} cannot be \"{}\"{}", spaced(line), value, suggestion(value, ids));
  }
}

GeneralTerrain terrain_named(const std::string& id) {
  const auto parts = split(id, "-");
  if (parts.size() != 2) refuse("there is no general terrain \"{}\"; write it as low-light", id);
  return {parse_word<Hills>(parts[0], "hilliness"), parse_word<Woods>(parts[1], "kind of woods")};
}

}  // namespace vedette
