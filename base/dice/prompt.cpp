#include "base/dice/prompt.hpp"

#include "base/geometry/lines.hpp"
#include "base/lists.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

Fault fault_for(const Dice& dice, const Answer& answer) {
  if (count_of(answer.numbers) != dice.count) {
    return fmt::format("{} needs {}, not {}", dice.name(), counted(dice.count, "face"), answer.numbers.size());
  }
  for (const int face : answer.numbers) {
    if (face < dice.lowest || face > dice.highest()) {
      return fmt::format("a d{} has no face {}; it shows {} to {}", dice.sides, face, dice.lowest, dice.highest());
    }
  }
  return std::nullopt;
}

Fault fault_for(const Choice& choice, const Answer& answer) {
  if (find_by(choice.options, &Option::id, answer.choice) != nullptr) return std::nullopt;
  return fmt::format("\"{}\" is not one of the choices{}", answer.choice,
                     suggestion(answer.choice, mapped(choice.options, &Option::id)));
}

Fault fault_for(const Sharing& sharing, const Answer& answer) {
  const auto is_group = [&](int group) { return group >= 0 && group < count_of(sharing.groups); };
  if (answer.numbers.size() != sharing.items.size() || !std::ranges::all_of(answer.numbers, is_group)) {
    const std::size_t wrong = std::ranges::find_if_not(answer.numbers, is_group) - answer.numbers.begin();
    return fmt::format("give a number from {} to {} for each of the {}{}", sharing.first_number,
                       count_of(sharing.groups) + sharing.first_number - 1, sharing.items.size(),
                       answer.numbers.size() == sharing.items.size() ? ", including " + sharing.items[wrong] : "");
  }
  return sharing.check ? sharing.check(answer.numbers) : std::nullopt;
}

Fault fault_for(const Placement& placement, const Answer& answer) {
  std::size_t fewest = 3;
  if (placement.form == Placement::Form::line) fewest = 2;
  if (placement.form == Placement::Form::spot) fewest = 1;
  if (answer.points.size() < fewest) return "give a place on the table";
  return placement.check(answer.points);
}

}  // namespace

Fault citing(std::string_view rule_book, const Fault& fault) {
  return fault ? Fault(phrase("{}: {}", rule_book, *fault)) : std::nullopt;
}

Fault Prompt::fault_in(const Answer& answer) const {
  return std::visit([&](const auto& wanted) { return fault_for(wanted, answer); }, wants);
}

Answer Prompt::accept(Answer given) const {
  if (const auto* dice = std::get_if<Dice>(&wants)) {
    given.dice = dice->name();
    // Some ten-sided dice show 10 where others show 0.
    if (dice->lowest == 0) std::ranges::replace(given.numbers, dice->sides, 0);
    // Percentile dice show 100 as 00.
    if (dice->sides == 100) std::ranges::replace(given.numbers, 0, dice->sides);
  }
  given.points = rounded(given.points);
  if (const Fault fault = fault_in(given)) throw MeasuredRefusal(*fault);
  given.question = question;
  given.occurrence = occurrence;
  return given;
}

}  // namespace vedette
