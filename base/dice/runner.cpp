#include "base/dice/runner.hpp"

#include "base/geometry/lines.hpp"
#include "base/lists.hpp"

namespace vedette {
namespace {

struct Waiting {
  Prompt prompt;
};

}  // namespace

void Script::answer(const Prompt& prompt, Answer given_answer) {
  Answer accepted = prompt.accept(std::move(given_answer));
  accepted.asked = true;
  answers.push_back(std::move(accepted));
}

void Script::roll_again(const std::string& key) {
  ++attempts[key];
  std::erase_if(answers, [&](const Answer& old) { return old.question.key == key; });
  std::erase_if(given, [&](const GivenRoll& old) { return old.key == key; });
}

bool Script::can_step_back() const {
  return std::ranges::any_of(std::span(answers).subspan(history().size()), &Answer::asked);
}

void Script::step_back() {
  if (!can_step_back() && settled > 0) refuse("the set-up was begun under other rules, so its earlier steps stand");
  if (!can_step_back()) refuse("nobody has been asked anything yet, so there is no step to take back");
  while (!answers.back().asked) answers.pop_back();
  answers.pop_back();
}

void require_given_rolls_used(const std::vector<GivenRoll>& given, const Script& finished) {
  std::vector<std::string> keys;
  for (const Answer& answer : finished.answers) {
    if (!answer.dice.empty() && !has(keys, answer.question.key)) keys.push_back(answer.question.key);
  }
  for (const GivenRoll& roll : given) {
    if (!has(keys, roll.key)) refuse("this set-up has no roll called \"{}\"{}", roll.key, suggestion(roll.key, keys));
  }
}

Runner::Runner(Chance dice, Script script, bool finish) : dice_(dice), script_(std::move(script)), finish_(finish) {
  for (const Answer& answer : script_.history()) {
    occurrences_[{answer.question.key, answer.question.who}] = answer.occurrence + 1;
    if (!answer.dice.empty()) ++rolls_of_key_[answer.question.key];
    used_.push_back(answer);
  }
  for (std::size_t i = used_.size(); i < script_.answers.size(); ++i) {
    const Answer& answer = script_.answers[i];
    unused_[{answer.question.key, answer.question.who, answer.occurrence}] = i;
  }
}

std::optional<Prompt> Runner::run(const std::function<void()>& procedure) {
  try {
    procedure();
    return std::nullopt;
  } catch (Waiting& waiting) {
    stopped_ = true;
    return std::move(waiting.prompt);
  }
}

Script Runner::script() const {
  Script next = script_;
  next.answers = used_;
  if (!stopped_) return next;
  // Answers beyond the prompt may still fit once it is answered.
  std::set<std::size_t> later;
  for (const auto& [slot, index] : unused_) later.insert(index);
  for (const std::size_t index : later) {
    next.answers.push_back(script_.answers[index]);
    next.answers.back().asked = false;
  }
  return next;
}

std::vector<Answer> Runner::answers_to(std::string_view key) const {
  return filtered(used_, [&](const Answer& answer) { return answer.question.key == key; });
}

std::span<const Answer> Runner::history(std::string_view key) const {
  const auto all = script_.history();
  if (key.empty()) return all;
  const auto last = std::find_if(all.rbegin(), all.rend(), [&](const Answer& old) { return old.question.key == key; });
  return all.last(last == all.rend() ? 0 : last - all.rbegin() + 1);
}

bool Runner::recall(const Prompt& prompt) {
  const Question& question = prompt.question;
  const auto all = history();
  const auto found = std::ranges::find_if(all, [&, nth = recalled_[{question.key, question.who}]++](const Answer& old) {
    return old.question.key == question.key && old.question.who == question.who && old.occurrence == nth;
  });
  last_ = found - all.begin();
  return found != all.end() && !prompt.fault_in(*found);
}

std::optional<Answer> Runner::recorded(const Prompt& prompt) {
  const auto found = unused_.find({prompt.question.key, prompt.question.who, prompt.occurrence});
  if (found == unused_.end()) return std::nullopt;
  const std::size_t index = found->second;
  unused_.erase(found);
  const Answer& answer = script_.answers[index];
  if (!prompt.fault_in(answer)) return answer;
  // "No room" is worked out afresh. Any other answer that no longer fits takes the later ones with it.
  const bool no_room = std::holds_alternative<Placement>(prompt.wants) && answer.points.empty();
  if (!no_room) std::erase_if(unused_, [&](const auto& entry) { return entry.second > index; });
  return std::nullopt;
}

std::optional<Answer> Runner::given(const Prompt& prompt) {
  int skip = rolls_of_key_[prompt.question.key]++;
  for (const GivenRoll& roll : script_.given) {
    if (roll.key != prompt.question.key || skip-- > 0) continue;
    try {
      return prompt.accept({.source = Source::typed, .numbers = roll.faces});
    } catch (const Refusal& refusal) {
      refuse("the roll given for {}: {}", roll.key, refusal.what());
    }
  }
  return std::nullopt;
}

const Answer& Runner::ask(Prompt prompt, const std::function<Answer(Chance&)>& automatic) {
  if (recalling_ && recall(prompt)) return last_answer();
  if (before_question) before_question(count_of(used_));
  const Question& question = prompt.question;
  prompt.occurrence = occurrences_[{question.key, question.who}]++;
  const bool is_roll = std::holds_alternative<Dice>(prompt.wants);
  std::optional<Answer> answer = is_roll ? given(prompt) : std::nullopt;
  if (auto old = recorded(prompt)) answer = std::move(old);
  if (!answer) {
    const auto again = script_.attempts.find(question.key);
    const int attempt = again == script_.attempts.end() ? 0 : again->second;
    Chance chance = dice_.branch(question.key).branch(question.who).branch(prompt.occurrence).branch(attempt);
    answer = automatic(chance);
    if (is_roll && attempt > 0) answer->source = Source::umpire;
    const bool no_room = std::holds_alternative<Placement>(prompt.wants) && answer->points.empty();
    const bool is_a_person = script_.people.contains(question.who);
    // Asking for an automatic side's secret roll would give it away.
    const bool for_a_person =
        is_roll ? script_.real_dice && (is_a_person || !question.secret) : is_a_person && !no_room;
    if (for_a_person && !finish_) {
      prompt.suggestion = *answer;
      throw Waiting{std::move(prompt)};
    }
    answer->asked = for_a_person && !std::exchange(finish_noted_, true);
  }
  answer->question = question;
  answer->occurrence = prompt.occurrence;
  answer->result.clear();
  last_ = used_.size();
  return used_.emplace_back(std::move(*answer));
}

int Runner::roll(const Question& question, Dice dice) {
  const Answer& answer = ask({.question = question, .wants = dice}, [&](Chance& chance) {
    Answer rolled{.source = Source::app, .dice = dice.name()};
    for (int die = 0; die < dice.count; ++die) rolled.numbers.push_back(chance.whole(dice.lowest, dice.highest()));
    return rolled;
  });
  return sum_of(answer.numbers, std::identity{});
}

int Runner::roll_until(const Question& question, Dice die, const std::function<bool(int)>& stands) {
  constexpr int patience = 12;
  for (int tries = 0; tries < patience; ++tries) {
    const int face = roll(question, die);
    if (stands(face)) return face;
    note("rolled again");
  }
  // A long run of bad luck ends with a draw from the faces that would stand, which keeps the odds.
  std::vector<Option> faces;
  for (int face = die.lowest; face <= die.highest(); ++face) {
    if (stands(face)) faces.push_back({std::to_string(face), std::to_string(face)});
  }
  const std::string drawn =
      ask({.question = {question.key + "-drawn", "", question.text}, .wants = Choice{faces}}, [&](Chance& chance) {
        return Answer{.source = Source::app, .choice = chance.one_of(faces).id};
      }).choice;
  return std::stoi(drawn);
}

std::string Runner::choose(const Question& question, std::vector<Option> options,
                           const std::function<std::string(Chance&)>& automatic) {
  if (options.size() == 1) return options.front().id;
  const auto ids = mapped(options, &Option::id);
  const auto labels = mapped(options, &Option::label);
  std::string chosen = ask({.question = question, .wants = Choice{std::move(options)}}, [&](Chance& chance) {
                         return Answer{.source = Source::automatic, .choice = automatic(chance)};
                       }).choice;
  note(labels.at(static_cast<std::size_t>(std::ranges::find(ids, chosen) - ids.begin())));
  return chosen;
}

std::vector<int> Runner::share(const Question& question, Sharing sharing,
                               const std::function<std::vector<int>(Chance&)>& automatic) {
  return ask({.question = question, .wants = std::move(sharing)},
             [&](Chance& chance) { return Answer{.source = Source::automatic, .numbers = automatic(chance)}; })
      .numbers;
}

Points Runner::place(const Question& question, Placement placement, const std::function<Points(Chance&)>& automatic) {
  return ask({.question = question, .wants = std::move(placement)},
             [&](Chance& chance) { return Answer{.source = Source::automatic, .points = rounded(automatic(chance))}; })
      .points;
}

void Runner::note(std::string result) {
  if (last_ >= history().size()) used_.at(last_).result = std::move(result);
}

}  // namespace vedette
