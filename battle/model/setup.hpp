// What every step of a set-up works with, and the small moves that all methods share.
#pragma once

#include "base/dice/runner.hpp"
#include "battle/model/battlefield.hpp"
#include "battle/model/encounter.hpp"
#include "battle/model/rules.hpp"

namespace vedette {

inline constexpr const char* the_umpire = "umpire";

// A set-up that goes on from a table as it stands, because its answers can no longer be played from the top.
struct Resumption {
  const Battlefield& table;  // as it stood
  bool has_reached_its_phase = false;
  std::map<std::string, int> skipped{};  // by the key of the question
};

// A prompt's checks outlive the step that made them. They may refer to `field` and `rules`, and must copy the rest.
struct Setup {
  const Encounter& encounter;
  const BattleRules& rules;
  Runner& dice;
  Battlefield& field;
  Resumption* resumed = nullptr;

  // Begins a phase. False for those that a resumed set-up has behind it. In the one that it was in, a step finds its
  // own work half done, and does only the rest. Files store the name, so it never changes.
  bool reaches(std::string_view phase);
  bool is_in_resumed_phase() const { return resumed != nullptr && resumed->table.phase == field.phase; }
  // How many pieces of this question's were put down or left out before the set-up was resumed, and are yet to be
  // passed over by `skips`.
  int pieces_to_skip(const std::string& key, Kind kind, int zone = 0) const;
  bool skips(const std::string& key, Kind kind, int zone = 0);
  // Whether an answer to this key was the last to change the table before it was resumed.
  bool stopped_after(std::string_view key) const;

  Setup with(const Encounter& other) const { return {other, rules, dice, field, resumed}; }
  const std::string& name(BattleSide side) const { return field.forces[side].name; }
  static Question ask(std::string key, BattleSide who, Phrase text) {
    return {std::move(key), word(who), std::move(text)};
  }
  static Question ask_secretly(std::string key, BattleSide who, Phrase text) {
    return {std::move(key), word(who), std::move(text), true};
  }

  // Each rolls a d6, and ties are rolled again. A key serves for one roll-off, whose winner a resumed set-up recalls.
  BattleSide roll_off(const std::string& key, const std::string& text);

  // A choice between yes and no. `odds` is how often the automatic player says yes.
  bool agrees(const Question& question, const std::string& yes, const std::string& no, double odds);

  // Asks for one of the items, each offered as `option_for` gives it. `automatic` gives the automatic player's.
  template <class Item, class Describe, class Automatic>
  Item pick(const Question& question, const std::vector<Item>& items, const Describe& option_for,
            const Automatic& automatic) {
    const std::vector<Option> options = mapped(items, option_for);
    const std::string id =
        dice.choose(question, options, [&](Chance& chance) { return option_for(automatic(chance)).id; });
    return items.at(std::ranges::find(options, id, &Option::id) - options.begin());
  }
  template <class Item, class Describe>
  Item pick(const Question& question, const std::vector<Item>& items, const Describe& option_for) {
    return pick(question, items, option_for, [&](Chance& chance) { return chance.one_of(items); });
  }
  int choose_count(const Question& question, Range<int> count);

  // A source that cites the last roll.
  LineSource rolled(Basis basis, std::vector<std::string> names = {}) const;

  const std::string* ruling(const BriefingLine& line) const;
  bool has_briefed(Topic topic) const { return field.briefing.line(topic) != nullptr; }
  void brief(BriefingLine line) { field.briefing.lines.push_back(std::move(line)); }

  template <class... Args>
  void log(fmt::format_string<Gap<Args>...> text, const Args&... args) {
    Phrase entry = phrase(text, args...);
    if (entry.words.starts_with("the ")) entry.words.front() = 'T';  // of a side's name
    field.log.push_back({std::move(entry)});
  }

  const Landscape& landscape() const { return rules.landscapes->of(field.landscape); }
  // A country that the map or the players have given outranks the method's text. Any other only looks the part.
  bool follows_the_country() const { return encounter.site || !encounter.landscape.empty(); }

  // How the weather leaves the water.
  bool frozen() const { return field.briefing.weather && rules.glory->weather.at(*field.briefing.weather).freezes; }
  bool flooded() const { return field.briefing.weather && rules.glory->weather.at(*field.briefing.weather).floods; }
};

}  // namespace vedette
