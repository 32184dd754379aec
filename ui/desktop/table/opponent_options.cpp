#include "ui/desktop/table/opponent_options.hpp"

#include "base/text/prose.hpp"
#include "battle/solo/rules.hpp"
#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/preferences/preferences.hpp"

namespace vedette::desktop {

void add_opponent_options(wxFlexGridSizer* grid, wxWindow* parent, const Encounter& encounter,
                          std::optional<BattleSide> usual, const BattleRules& rules,
                          const std::function<void(const ChooseOpponent&)>& changed) {
  const solo::Wishes& wishes = encounter.solo;
  const auto side = wishes.plays == solo::Plays::as_usual ? usual : find_word<BattleSide>(word(wishes.plays));
  wxChoice* plays =
      make_choice(parent, "app-plays", {"Neither side", encounter.forces.first.name, encounter.forces.second.name},
                  side ? static_cast<int>(*side) + 1 : 0,
                  [=](int index) { changed({.plays = static_cast<solo::Plays>(index + 1)}); });
  add_field(grid, "The app plays",
            with_tip(plays, "On the table, it hides this side under blinds and says what each group does"));
  if (!side || encounter.method == "fantasygrid") return;

  std::vector<std::string> ids{""};
  std::vector<std::string> names{"Is usual for such troops"};
  for (const solo::Habit& habit : rules.solo->habits) {
    ids.push_back(habit.id);
    names.push_back(habit.name);
  }
  const auto chosen = has(ids, wishes.habit) ? std::ranges::find(ids, wishes.habit) - ids.begin() : 0;
  add_field(grid, "They fight as", make_choice(parent, "app-habit", names, static_cast<int>(chosen), [=](int index) {
              changed({.habit = ids.at(index)});
            }));
  add_field(grid, "Their leader",
            make_choice(parent, "app-temper", {"Is not known to you", "Is cautious", "Is steady", "Is bold"},
                        wishes.temperament ? static_cast<int>(*wishes.temperament) + 1 : 0, [=](int index) {
                          ChooseOpponent command;
                          command.temperament.emplace(index == 0 ? std::nullopt
                                                                 : std::optional(static_cast<Temperament>(index - 1)));
                          changed(command);
                        }));

  const Measure measure = chosen_measure();
  const double inch = measure == Measure::inches ? 1 : 1 / centimetres_to_an_inch;
  std::vector<double> lengths{0};
  for (const int length :
       measure == Measure::inches ? std::vector{3, 4, 5, 6, 8, 10, 12} : std::vector{8, 10, 12, 15, 20, 25, 30})
    lengths.push_back(length * inch);
  if (!has(lengths, wishes.move)) lengths.push_back(wishes.move);
  const auto labels = mapped(
      lengths, [&](double inches) { return inches == 0 ? "As the house rules say" : Inches{inches}.text(measure); });
  wxChoice* move = make_choice(parent, "app-move", labels,
                               static_cast<int>(std::ranges::find(lengths, wishes.move) - lengths.begin()),
                               [=](int index) { changed({.move = lengths.at(index)}); });
  add_field(grid, "A move is", with_tip(move, "How far your rules let ordinary foot go in a turn"));
}

}  // namespace vedette::desktop
