#include "battle/model/setup.hpp"

namespace vedette {

Role Setup::roll_off(const std::string& key, const std::string& text) {
  for (;;) {
    const int colonial = dice.roll(ask(key, Role::colonial, text), d6);
    const int native = dice.roll(ask(key, Role::native, text), d6);
    if (colonial != native) {
      const Role winner = colonial > native ? Role::colonial : Role::native;
      dice.note(name(winner));
      return winner;
    }
    dice.note("a tie");
  }
}

bool Setup::agrees(const Question& question, const std::string& yes, const std::string& no, double odds) {
  return dice.choose(question, {{"yes", yes}, {"no", no}},
                     [odds](Chance& chance) { return chance.happens(odds) ? "yes" : "no"; }) == "yes";
}

int Setup::choose_count(const Question& question, Range<int> count) {
  std::vector<Option> options;
  for (int each = count.least; each <= count.most; ++each)
    options.push_back({std::to_string(each), std::to_string(each)});
  return std::stoi(dice.choose(question, options, [&](Chance& chance) { return chance.one_of(options).id; }));
}

std::string Setup::last_roll(Dice dice_rolled) const {
  const std::string text = fmt::format("{}: {}", dice_rolled.name(), fmt::join(dice.last_faces(), "+"));
  if (dice.last_faces().empty()) return "drawn from the results allowed";
  if (dice.last_source() == Source::typed) return text + ", real dice";
  return dice.last_source() == Source::umpire ? text + ", the umpire's roll" : text;
}

const std::string* Setup::ruling(const std::string& line) const {
  const auto found = encounter.rulings.find(line);
  return found == encounter.rulings.end() ? nullptr : &found->second;
}

}  // namespace vedette
