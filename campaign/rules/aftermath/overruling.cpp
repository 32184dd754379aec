#include "campaign/rules/aftermath/overruling.hpp"

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

// Its kind alone will do, and an army may be given by its name.
bool answers_to(const std::string& typed, const Consequent& consequent, const Event& event) {
  const Fact* army = fact_in(event.facts, "army");
  const std::string kind = word(consequent.what);
  const std::string wanted = slug(joined(split(typed, "."), " "));
  const auto is_of = [&](const std::string& whose) { return wanted == slug(kind + " " + whose); };
  return typed == consequent.key() || wanted == kind || is_of(consequent.whose) ||
         (army != nullptr && consequent.what != Consequence::fate && (is_of(army->text) || is_of(army->id)));
}

std::string tidied(const std::string& typed, const Consequent& consequent, const World& world, const Battle& battle) {
  if (has(std::array{"none", "no", "off", "false", "unhurt"}, folded(typed))) return struck_out;
  const Alternatives allowed = alternatives_to(consequent.what, *world.map, battle);
  if (!allowed.choices.empty()) {
    const std::string id =
        match_name(typed, allowed.choices, fmt::format("choice for \"{}\" called", consequent.key()));
    if (consequent.what == Consequence::retreat && world.battlegrounds().contains({id}))
      refuse("nobody can fall back to {} until the battle there is fought", world.name_of({id}));
    return id;
  }
  const auto number = parse_whole(typed);
  if (allowed.most == 0) refuse("\"{}\" can be struck out, with none, but not changed", consequent.key());
  if (!number || *number < 0 || *number > allowed.most)
    refuse("\"{}\" takes none, or a number from 0 to {}, and not \"{}\"", consequent.key(), allowed.most, typed);
  return std::to_string(*number);
}

void give_fate(Result& result, const Battlefield& field, const std::string& leader, const std::string& ruling) {
  for (const BattleSide side : both_sides) {
    if (has(field.forces[side].leaders(), leader))
      result.set_fate(field, side, leader, find_word<Fate>(ruling).value_or(Fate::unhurt));
  }
}

// The dice may have spared a leader who fell on the table. Gives whether one of those `asked` was such a ruling.
bool give_an_unforeseen_fate(Result& result, const Battlefield& field, std::map<std::string, std::string>& asked) {
  const std::string start = word(Consequence::fate) + ".";
  for (const auto& [key, ruling] : asked) {
    const auto fate = key.starts_with(start) ? find_word<Fate>(folded(ruling)) : std::nullopt;
    const auto leaders = leaders_called(field, fate ? key.substr(start.size()) : "");
    if (!fate || leaders.size() != 1) continue;
    result.set_fate(field, leaders[0].first, leaders[0].second, fate);
    asked.erase(std::string(key));
    return true;
  }
  return false;
}

}  // namespace

Alternatives alternatives_to(Consequence what, const Map& map, const Battle& battle) {
  const RegionId& field = battle.region;
  constexpr int most_figures = 100'000;
  switch (what) {
    case Consequence::retreat: {
      auto regions = names_of(map.regions());
      std::erase_if(regions, [&](const Named& each) { return each.id == field.text; });
      std::ranges::sort(regions, {}, [near = map.neighbours(field)](const Named& each) {
        return std::pair(!has(near, RegionId{each.id}), each.name);
      });
      return {regions};
    }
    case Consequence::region: {
      std::map<std::string, Named> sides;
      for (const BattleSide role : both_sides) {
        for (const Contingent& army : battle.encounter.forces[role].contingents)
          sides[army.side] = {army.side, army.side_name};
      }
      // Only allies have a choice of who takes it.
      return sides.size() > 2 ? Alternatives{mapped(sides, [](const auto& each) { return each.second; })}
                              : Alternatives{};
    }
    case Consequence::command: return {{{"review", "Under review"}, {"relieved", "Relieved of command"}}};
    case Consequence::fate: return {{{"wounded", "Wounded"}, {"killed", "Killed"}, {"captured", "Captured"}}};
    case Consequence::stability: return {.most = most_stability, .counts = "New stability"};
    case Consequence::shaken: return {.most = 1000, .counts = "Days"};
    case Consequence::draft:
    case Consequence::deserters:
    case Consequence::recruits: return {.most = most_figures, .counts = "How many"};
    case Consequence::honours: break;
  }
  return {};
}

// One ruling can bring another consequence about, so they are taken in the order in which things happen.
std::vector<Facts> take_rulings(const World& world, const Battle& battle, Result& result,
                                const std::function<std::vector<Event>(const Result&)>& try_out) {
  auto asked = std::exchange(result.consequences, {});
  std::vector<Facts> overruled;
  while (!asked.empty()) {
    std::vector<std::string> keys;
    const std::size_t waiting = asked.size();
    for (const Event& event : try_out(result)) {
      const auto consequent = consequent_of(event.what, event.facts);
      if (!consequent || result.consequences.contains(consequent->key())) continue;
      if (!has(keys, consequent->key())) keys.push_back(consequent->key());
      const auto given =
          std::ranges::find_if(asked, [&](const auto& each) { return answers_to(each.first, *consequent, event); });
      if (given == asked.end()) continue;
      const std::string ruling = result.consequences[consequent->key()] =
          tidied(given->second, *consequent, world, battle);
      if (consequent->what == Consequence::fate) give_fate(result, *battle.field, consequent->whose, ruling);
      overruled.push_back({event.as_clause(), mark("struck", ruling == struck_out)});
      asked.erase(given);
      break;
    }
    if (asked.size() == waiting && give_an_unforeseen_fate(result, *battle.field, asked)) continue;
    if (asked.size() == waiting)
      refuse("this result has no consequence \"{}\" to overrule{}", asked.begin()->first,
             keys.empty() ? "" : "; it has " + listed(keys));
  }
  return overruled;
}

}  // namespace vedette
