#include "battle/model/setup.hpp"

namespace vedette {

bool Setup::reaches(std::string_view phase) {
  if (resumed != nullptr && !resumed->has_reached_its_phase)
    return resumed->has_reached_its_phase = phase == field.phase;
  field.phase = phase;
  return true;
}

int Setup::pieces_to_skip(const std::string& key, Kind kind, int zone) const {
  if (resumed == nullptr) return 0;
  const auto placed_one = [&](const Answer& old) { return old.question.key == key && !old.points.empty(); };
  const auto is_one = [&](const Discard& piece) { return piece.kind == kind && piece.zone == zone; };
  return static_cast<int>(std::ranges::count_if(dice.history(), placed_one) +
                          std::ranges::count_if(resumed->table.discarded, is_one) - resumed->skipped[key]);
}

bool Setup::skips(const std::string& key, Kind kind, int zone) {
  if (pieces_to_skip(key, kind, zone) == 0) return false;
  ++resumed->skipped[key];
  return true;
}

bool Setup::stopped_after(std::string_view key) const { return dice.history(key).size() == 1; }

BattleSide Setup::roll_off(const std::string& key, const std::string& text) {
  for (;;) {
    PerSide<int> faces;
    for (const BattleSide side : both_sides)
      faces[side] = dice.recalling([&] { return dice.roll(ask(key, side, text), d6); });
    const auto winner = side_with_more(faces);
    dice.note(winner ? name(*winner) : "a tie");
    if (winner) return *winner;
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

LineSource Setup::rolled(Basis basis, std::vector<std::string> names) const {
  const Answer& roll = dice.last_answer();
  return {.basis = basis, .names = std::move(names), .thrown = {roll.dice, roll.numbers, roll.source}};
}

const std::string* Setup::ruling(const BriefingLine& line) const {
  const auto found = encounter.rulings.find(line.key());
  return found == encounter.rulings.end() ? nullptr : &found->second;
}

}  // namespace vedette
