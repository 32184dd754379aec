#include "battle/briefing/rulings.hpp"

#include "base/text/articles.hpp"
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
  } else if (line == "situation") {
    for (const SituationRule& rule : rules.situations.all) {
      for (const BattleSide side : both_sides)
        offer(situation_choice(rule.id, side), fmt::format("{}, by {}", rule.name, with_article(forces[side].name)));
    }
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
    if (ids.empty() || (line == "situation" && !encounter.site))
      refuse("the briefing has no line \"{}\" for the umpire to choose", line);
    if (!has(ids, folded(value))) refuse("the {} cannot be \"{}\"{}", spaced(line), value, suggestion(value, ids));
  }
}

GeneralTerrain terrain_named(const std::string& id) {
  const auto parts = split(id, "-");
  if (parts.size() != 2) refuse("there is no general terrain \"{}\"; write it as low-light", id);
  return {parse_word<Hills>(parts[0], "hilliness"), parse_word<Woods>(parts[1], "kind of woods")};
}

std::string situation_choice(const std::string& id, BattleSide side) { return id + "-" + word(side); }

std::pair<std::string, BattleSide> situation_chosen(const std::string& choice) {
  const std::size_t dash = choice.rfind('-');
  return {choice.substr(0, dash), parse_word<BattleSide>(choice.substr(dash + 1), "side")};
}

Option ruling_named(const std::string& typed, const std::string& line, const Encounter& encounter,
                    const BattleRules& rules) {
  const auto options = ruling_options(line, encounter.forces, rules);
  const auto known = mapped(options, [](const Option& option) { return Named{option.id, option.label}; });
  if (line != "situation" || is_known(typed, known))
    return *find_by(options, &Option::id, match_name(typed, known, "choice for this line called"));
  const auto kinds = mapped(rules.situations.all, [](const SituationRule& rule) { return Named{rule.id, rule.name}; });
  const std::string words = folded(typed);
  std::string kind = typed;
  std::optional<BattleSide> side;
  for (const BattleSide each : both_sides) {
    for (const std::string& name : {word(each), encounter.forces[each].side, encounter.forces[each].name}) {
      const std::string ending = "-" + folded(name);
      if (!words.ends_with(ending) || is_known(kind, kinds)) continue;
      kind = words.substr(0, words.size() - ending.size());
      side = each;
    }
  }
  const SituationRule& rule = *find_by(rules.situations.all, &SituationRule::id, match_name(kind, kinds, "situation"));
  const bool stands = rule.side.defends || rule.side.start == Start::hidden;
  return *find_by(options, &Option::id,
                  situation_choice(rule.id, side.value_or(stands ? opponent(encounter.attacker) : encounter.attacker)));
}

}  // namespace vedette
