// The one object that a procedure asks for every roll and choice.
//
// A procedure is an ordinary function, run from the top each time. Recorded answers are handed back, the app and the
// automatic player answer what is theirs, and the first question left for a person ends the run with a prompt.
#pragma once

#include <map>
#include <set>
#include <tuple>

#include <span>
#include <utility>
#include "base/dice/chance.hpp"
#include "base/dice/prompt.hpp"

namespace vedette {

struct GivenRoll {
  std::string key;
  std::vector<int> faces;

  bool operator==(const GivenRoll&) const = default;
  FIELDS(key, faces)
};

// All that is stored of a procedure, besides its starting point.
struct Script {
  std::set<std::string> people;         // who answers for himself; the automatic player answers for the rest
  bool real_dice = false;               // stop for every roll
  std::vector<GivenRoll> given;         // faces known beforehand, used in order within each key
  std::map<std::string, int> attempts;  // how often the umpire has had each key rolled again
  std::vector<Answer> answers;
  // How many of them are history: the procedure goes on from what they led to, and they are not played again.
  int settled = 0;

  bool operator==(const Script&) const = default;
  FIELDS(people, real_dice, given, attempts, settled)

  void answer(const Prompt& prompt, Answer given_answer);
  void roll_again(const std::string& key);
  bool can_step_back() const;
  void step_back();  // to the last question that a person was asked
  std::span<const Answer> history() const {
    return std::span(answers).first(std::min<std::size_t>(settled, answers.size()));
  }
};

// Refuses a given roll that the finished procedure never asked for, as that is most likely a slip of the pen.
void require_given_rolls_used(const std::vector<GivenRoll>& given, const Script& finished);

class Runner {
 public:
  // The app's dice depend only on `dice`, the key, who rolls, the occurrence and the attempt, so that undo cannot fish
  // for a better roll. With `finish`, nobody is asked anything.
  Runner(Chance dice, Script script, bool finish = false);

  // The prompt that stopped the procedure, if one did. Its checks may refer to what the procedure was building.
  std::optional<Prompt> run(const std::function<void()>& procedure);

  // The script with this run's answers.
  Script script() const;

  int roll(const Question& question, Dice dice);  // the total
  const Answer& last_answer() const { return used_.at(last_); }
  const std::vector<int>& last_faces() const { return last_answer().numbers; }
  std::vector<Answer> answers_to(std::string_view key) const;  // so far, with those that are history

  // Rolls one die until `stands` accepts the face. It must accept some face.
  int roll_until(const Question& question, Dice die, const std::function<bool(int)>& stands);

  // With one option nobody is asked.
  std::string choose(const Question& question, std::vector<Option> options,
                     const std::function<std::string(Chance&)>& automatic);

  std::vector<int> share(const Question& question, Sharing sharing,
                         const std::function<std::vector<int>(Chance&)>& automatic);

  // No points if `automatic` finds no legal place, and then nobody is asked.
  Points place(const Question& question, Placement placement, const std::function<Points(Chance&)>& automatic);

  // What the last answer meant, for the log.
  void note(std::string result);

  // The settled answers, from the last one to `key` if a key is given; none if it has had none.
  std::span<const Answer> history(std::string_view key = {}) const;
  // For questions whose answers are needed again: within `step`, those that are history are handed back in order.
  template <class Step>
  auto recalling(const Step& step) {
    const bool outer = std::exchange(recalling_, true);
    auto outcome = step();
    recalling_ = outer;
    return outcome;
  }
  // Called before each question, with the number of answers so far.
  std::function<void(int)> before_question;

  // For what no rule depends on, such as where a village's houses stand.
  Chance decoration(std::string_view purpose) const { return dice_.branch("decoration").branch(purpose); }

 private:
  using Slot = std::tuple<std::string, std::string, int>;

  const Answer& ask(Prompt prompt, const std::function<Answer(Chance&)>& automatic);
  bool recall(const Prompt& prompt);
  std::optional<Answer> recorded(const Prompt& prompt);
  std::optional<Answer> given(const Prompt& prompt);

  Chance dice_;
  Script script_;
  bool finish_;
  bool finish_noted_ = false;
  bool stopped_ = false;
  bool recalling_ = false;
  std::size_t last_ = 0;  // among those used
  std::map<Slot, std::size_t> unused_;
  std::map<std::pair<std::string, std::string>, int> occurrences_;
  std::map<std::pair<std::string, std::string>, int> recalled_;
  std::map<std::string, int> rolls_of_key_;
  std::vector<Answer> used_;
};

}  // namespace vedette
