#include "campaign/play/dice_log.hpp"

namespace vedette {
namespace {

std::optional<int> battle_meant_by(const Command& command) {
  return std::visit(
      []<class Kind>(const Kind& each) -> std::optional<int> {
        if constexpr (requires { each.battle->id; }) {
          return number(each.battle->id);
        } else if constexpr (requires { each.battle; }) {
          return number(each.battle);
        } else {
          return std::nullopt;
        }
      },
      command);
}

// A roll that is made again may well come up the same.
bool was_rolled_already(const Answer& roll, const Script& was, const Script& now) {
  const auto attempts = [&](const Script& script) {
    return script.attempts.contains(roll.question.key) ? script.attempts.at(roll.question.key) : 0;
  };
  const auto facts = [](const Answer& answer) {
    return std::tie(answer.question.key, answer.question.who, answer.occurrence, answer.numbers, answer.source);
  };
  return attempts(was) == attempts(now) &&
         std::ranges::any_of(was.answers, [&](const Answer& old) { return facts(old) == facts(roll); });
}

class DiceClerk {
 public:
  DiceClerk(const World& before, const Command& command, const Change& change)
      : before_(before), command_(command), change_(change) {}

  std::vector<DiceLine> lines() && {
    note_overrides();
    // An amended battle comes with all its old rolls.
    if (!std::holds_alternative<AmendResult>(command_)) {
      for (const Battle& battle : change_.finished) note_rolls(battle);
    }
    for (const auto& [id, battle] : change_.world.battles) note_rolls(battle);
    note_decisions();
    std::ranges::stable_sort(lines_, {}, &DiceLine::battle);
    return std::move(lines_);
  }

 private:
  void note_overrides() {
    const DiceLine line{change_.world.turn, DiceKind::ruling, battle_meant_by(command_), "Umpire"};
    if (std::holds_alternative<AmendResult>(command_)) {
      lines_.emplace_back(line).what = change_.title;
      return;
    }
    for (const Event& event : change_.journal) {
      if (event.kind != EventKind::umpire) continue;
      lines_.emplace_back(line).event = event.as_clause();
      if (event.what == What::dispute) lines_.back().kind = DiceKind::roll;
    }
  }

  void note_rolls(const Battle& battle) {
    static const Battle fresh;
    const Battle& was = before_.battles.contains(battle.id) ? before_.battles.at(battle.id) : fresh;
    note_script(battle, "setup", was.script, battle.script);
    note_script(battle, "game", was.game.script, battle.game.script);
    const auto* play = std::get_if<PlayOnBoard>(&command_);
    if (play != nullptr && play->battle == battle.id && std::holds_alternative<fantasygrid::Fight>(play->deed))
      lines_.push_back({.turn = change_.world.turn,
                        .battle = number(battle.id),
                        .what = change_.title,
                        .result = fantasygrid::board_of(*battle.field)->log.back()});
  }

  void note_script(const Battle& battle, const char* stage, const Script& was, const Script& now) {
    for (const Answer& roll : now.answers) {
      if (roll.dice.empty() || was_rolled_already(roll, was, now)) continue;
      const Question& question = roll.question;
      const auto role = find_word<BattleSide>(question.who);
      lines_.push_back({change_.world.turn, DiceKind::roll, number(battle.id),
                        role ? battle.encounter.forces[*role].name : "Umpire", question.text.text(), roll.dice,
                        fmt::format("{}", fmt::join(roll.numbers, ",")), roll.source, roll.result,
                        fmt::format("{} {} {} {}", stage, question.key, question.who, roll.occurrence)});
    }
  }

  void note_decisions() {
    for (const Event& event : change_.journal) {
      if (event.what == What::dice_decide)
        lines_.push_back({.turn = event.turn,
                          .battle = number(*event.battle),
                          .who = "Umpire",
                          .what = "Who holds the field",
                          .dice = "d100",
                          .source = Source::app,
                          .event = event.as_clause()});
    }
  }

  const World& before_;
  const Command& command_;
  const Change& change_;
  std::vector<DiceLine> lines_;
};

}  // namespace

std::vector<DiceLine> dice_of(const World& before, const Command& command, const Change& change) {
  return DiceClerk(before, command, change).lines();
}

}  // namespace vedette
