#include "ui/cli/questions.hpp"

#include <iostream>

#include "base/geometry/lines.hpp"
#include "base/text/articles.hpp"
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "ui/cli/terminal.hpp"
#include "ui/papers/battle_sheet.hpp"
#include "ui/placing/held_piece.hpp"
#include "ui/reports/layout_report.hpp"
#include "ui/reports/setup_report.hpp"

namespace vedette::cli {
namespace {

constexpr const char* standing_words =
    "Press Enter to leave a question to the app. At any time you may type:\n"
    "  back      take back the last answer      finish        leave all the rest to the app\n"
    "  table     list what is on the table      draw X.png    draw the table\n"
    "  stop      go on another time\n"
    "Places are inches from the bottom left corner.\n";

std::string how_to_answer(const Dice& dice, const Answer& /*unused*/) {
  return fmt::format("  Roll {} and type {} ({} to {}).", dice.name(), dice.count == 1 ? "its face" : "each face",
                     dice.lowest, dice.highest());
}

std::string how_to_answer(const Choice& choice, const Answer& /*unused*/) {
  return joined(
      mapped(choice.options, [](const Option& option) { return fmt::format("  {}: {}", option.id, option.label); }),
      "\n");
}

std::string how_to_answer(const Sharing& sharing, const Answer& suggestion) {
  std::vector<std::string> groups;
  groups.reserve(sharing.groups.size());
  for (const std::string& group : sharing.groups)
    groups.push_back(fmt::format("{} = {}", count_of(groups) + sharing.first_number, group));
  // Plain counts need no key.
  const bool counts = sharing.first_number == 0;
  return fmt::format(
      "  Type a number for each of: {}\n  {}\n  Suggested: {}", joined(sharing.items, ", "),
      counts ? fmt::format("From {} to {}", sharing.groups.front(), sharing.groups.back()) : joined(groups, ", "),
      fmt::join(mapped(suggestion.numbers, [&](int group) { return group + sharing.first_number; }), " "));
}

std::string how_to_answer(const Placement& placement, const Answer& suggestion) {
  const HeldPiece draft(placement, suggestion.points);
  const auto place = [](Point at) { return fmt::format("{:.1f} {:.1f}", at.x, at.y); };
  if (placement.form == Placement::Form::line) {
    const auto stops = mapped(draft.handles(0), [&](const HeldPiece::Handle& handle) { return place(handle.at); });
    return "  Type X Y for each point that it runs through.\n  Suggested: " + joined(stops, "; ");
  }
  std::string text = "  Type X Y";
  if (draft.can_turn()) text += " for its centre, and if you like the degrees to turn it clockwise";
  if (draft.can_resize()) text += " and its greatest width";
  text += ".\n  Suggested: " + place(draft.centre());
  return draft.can_resize() ? fmt::format("{} 0 {:.1f}", text, greatest_width(draft.points())) : text;
}

std::vector<double> numbers_in(const std::string& typed) {
  return mapped(split(typed, " \t,;"), [](const std::string& part) {
    const auto value = parse_number(part);
    if (!value || std::abs(*value) > 1000) refuse("\"{}\" is not a number that fits here", part);
    return *value;
  });
}

Answer read_answer(const Dice& /*unused*/, const Answer& /*unused*/, const std::string& typed) {
  return {.source = Source::typed, .numbers = parse_faces(typed)};
}

Answer read_answer(const Choice& choice, const Answer& /*unused*/, const std::string& typed) {
  const auto known = mapped(choice.options, [](const Option& option) { return Named{option.id, option.label}; });
  return {.source = Source::player, .choice = match_name(typed, known, "choice")};
}

Answer read_answer(const Sharing& sharing, const Answer& /*unused*/, const std::string& typed) {
  return {.source = Source::player, .numbers = mapped(numbers_in(typed), [&](double group) {
                                      return group == std::floor(group) ? static_cast<int>(group) - sharing.first_number
                                                                        : -1;
                                    })};
}

Answer read_answer(const Placement& placement, const Answer& suggestion, const std::string& typed) {
  const auto numbers = numbers_in(typed);
  HeldPiece draft(placement, suggestion.points);
  if (placement.form == Placement::Form::line) {
    Points stops;
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) stops.push_back({numbers[i], numbers[i + 1]});
    if (numbers.size() % 2 != 0 || line_length(stops) < 1) refuse("a line needs X and Y for two places or more");
    return {.source = Source::player, .points = draft.through(stops).points()};
  }
  const std::size_t most = draft.can_resize() ? 4 : (draft.can_turn() ? 3 : 2);
  if (numbers.size() < 2 || numbers.size() > most)
    refuse("type {} numbers, starting with X and Y", most == 2 ? "2" : fmt::format("2 to {}", most));
  if (numbers.size() > 2) draft = draft.turned_by(-numbers[2] * pi / 180);
  if (numbers.size() > 3) draft = draft.resized_by(std::max(numbers[3], 0.1) / greatest_width(draft.points()));
  return {.source = Source::player, .points = draft.moved_to({numbers[0], numbers[1]}).points()};
}

// Nothing if the input has ended.
std::optional<std::string> next_line() {
  std::cout << "> " << std::flush;
  std::string line;
  if (std::getline(std::cin, line)) return trimmed(line);
  std::cout << '\n';
  return std::nullopt;
}

class Interview {
 public:
  Interview(Seat& seat, BattleId id) : seat_(seat), id_(id) {}

  void run() {
    std::cout << standing_words;
    while (const auto open = seat_.waiting_at(id_).question) {
      if (finishing_) {
        seat_.submit(GiveAnswer{id_, open->prompt.suggestion}, Step::joined);
      } else if (!hand_over(open->prompt.question) || !ask(open->prompt)) {
        break;
      }
    }
    if (handed_to_) clear_terminal();
  }

 private:
  Seat answerer() const { return seat_.seen_by(id_, handed_to_.value_or(seat_.usual_viewer_at(id_))); }

  bool hand_over(const Question& question) {
    if (handed_to_ && question.secret && may_see(*handed_to_, question)) return true;
    if (std::exchange(handed_to_, std::nullopt)) clear_terminal();
    if (may_see(seat_.usual_viewer_at(id_), question)) return true;
    std::cout << fmt::format("\nThe next step is secret. Hand over to {}, then press Enter.\n",
                             with_article(who_answers(seat_.battle(id_), question)));
    if (!next_line()) return false;
    handed_to_ = find_word<Viewer>(question.who);
    return true;
  }

  // What the dice and the other side have done since the last question.
  void tell_news(const Battle& battle) {
    for (const Answer& answer : battle.script.answers) {
      const bool is_news = told_.emplace(answer.question.key, answer.question.who, answer.occurrence).second;
      if (is_news && battle.state == BattleState::setting_up && !answer.question.secret)
        std::cout << fmt::format("  {}: {} [{}]\n", who_answers(battle, answer.question), answer.question.text.text(),
                                 answer_text(answer));
    }
  }

  bool ask(const Prompt& prompt) {
    const Battle battle = answerer().battle(id_);
    tell_news(battle);
    std::cout << fmt::format(
        "\n{}: {}\n{}\n", who_answers(battle, prompt.question), prompt.question.text.text(),
        std::visit([&](const auto& wanted) { return how_to_answer(wanted, prompt.suggestion); }, prompt.wants));
    while (const auto typed = next_line()) {
      if (folded(*typed) == "stop" || folded(*typed) == "quit") break;
      try {
        if (show(battle, *typed)) continue;
        answerer().submit(command_for(battle, prompt, *typed), Step::joined);
        return true;
      } catch (const Refusal& refusal) {
        std::cout << "Refused: " << refusal.what() << '\n';
      }
    }
    return false;
  }

  bool show(const Battle& battle, const std::string& typed) {
    if (folded(typed) == "table") {
      std::cout << plain_text({}, {briefing_section(battle), terrain_section(*battle.field)});
    } else if (folded(typed) == "help" || typed == "?") {
      std::cout << standing_words;
    } else if (folded(typed).starts_with("draw-")) {
      write_sheet(battle_sheet(seat_.view(), battle), path_from(trimmed(typed.substr(4))));
      std::cout << "Drawn.\n";
    } else {
      return false;
    }
    return true;
  }

  Command command_for(const Battle& battle, const Prompt& prompt, const std::string& typed) {
    if (folded(typed) == "back") return StepBack{id_};
    finishing_ = folded(typed) == "finish";
    if (finishing_ && battle.state == BattleState::setting_up) return SetUp{.battle = id_, .finish = true};
    if (finishing_ || typed.empty()) return GiveAnswer{id_, prompt.accept(prompt.suggestion)};
    const auto read = [&](const auto& wanted) { return read_answer(wanted, prompt.suggestion, typed); };
    return GiveAnswer{id_, prompt.accept(std::visit(read, prompt.wants))};
  }

  Seat& seat_;
  BattleId id_;
  bool finishing_ = false;
  std::optional<Viewer> handed_to_;
  std::set<std::tuple<std::string, std::string, int>> told_;
};

}  // namespace

void ask_questions(Seat& seat, BattleId id) {
  if (seat.waiting_at(id).question) Interview(seat, id).run();
}

}  // namespace vedette::cli
