// What every step of a set-up works with, and the small moves that all methods share.
#pragma once

#include "base/dice/runner.hpp"
#include "battle/model/battlefield.hpp"
#include "battle/model/encounter.hpp"
#include "battle/play/rules.hpp"

namespace vedette {

inline constexpr const char* the_umpire = "umpire";

// A prompt's checks outlive the step that made them. They may refer to `field` and `rules`, and must copy the rest.
struct Setup {
  const Encounter& encounter;
  const BattleRules& rules;
  Runner& dice;
  Battlefield& field;

  const std::string& name(Role role) const { return field.forces[role].name; }
  static Question ask(std::string key, Role who, std::string text) {
    return {std::move(key), word(who), std::move(text)};
  }
  static Question ask_secretly(std::string key, Role who, std::string text) {
    return {std::move(key), word(who), std::move(text), true};
  }

  // Each rolls a d6, and ties are rolled again.
  Role roll_off(const std::string& key, const std::string& text);

  // A choice between yes and no. `odds` is how often the automatic player says yes.
  bool agrees(const Question& question, const std::string& yes, const std::string& no, double odds);

  int choose_count(const Question& question, Range<int> count);

  // "d10: 4", with who decided the faces if it was not the app.
  std::string last_roll(Dice dice_rolled) const;

  const std::string* ruling(const std::string& line) const;
  void brief(BriefingLine line) { field.briefing.lines.push_back(std::move(line)); }

  template <class... Args>
  void log(fmt::format_string<Args...> text, Args&&... args) {
    field.log.push_back(fmt::format(text, std::forward<Args>(args)...));
  }

  // How the weather leaves the water.
  bool frozen() const { return field.briefing.weather && rules.glory.weather.at(*field.briefing.weather).freezes; }
  bool flooded() const { return field.briefing.weather && rules.glory.weather.at(*field.briefing.weather).floods; }
};

}  // namespace vedette
