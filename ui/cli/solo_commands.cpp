// The commands under `vedette battle` for a game against the app.
#include <iostream>

#include "base/text/articles.hpp"
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "battle/model/scenery.hpp"
#include "battle/solo/position.hpp"
#include "battle/solo/rules.hpp"
#include "ui/cli/lone_player.hpp"
#include "ui/cli/program.hpp"
#include "ui/papers/solo_pages.hpp"
#include "ui/reports/layout_report.hpp"
#include "ui/reports/reaction_card.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/solo_report.hpp"
#include "ui/words/instructions.hpp"
#include "ui/words/troops.hpp"

namespace vedette::cli {
namespace {

struct SoloArguments {
  std::optional<std::string> side;
  std::optional<std::string> habit;
  std::optional<std::string> temperament;
  std::optional<std::string> move;
  std::vector<std::string> words;
  std::string who;
  std::string out;
  Paper paper = Paper::a4;
  Measure measure = Measure::inches;
};

Battle as_at_the_table(const Seat& seat, BattleId id) { return at_the_table(seat, id).battle(id); }

int number_of_a_blind(const std::string& text) {
  const auto number = parse_whole(text);
  if (!number) refuse("a blind is known by its number, and \"{}\" is none", text);
  return *number;
}

void choose_the_opponent(Seat& seat, BattleId id, const SoloArguments& given) {
  ChooseOpponent command{.battle = id};
  if (given.side) command.plays = side_for_the_app(seat.battle(id).encounter, *given.side);
  if (given.habit) command.habit = folded(*given.habit) == "usual" ? "" : *given.habit;
  if (given.temperament)
    command.temperament.emplace(folded(*given.temperament) == "usual"
                                    ? std::nullopt
                                    : std::optional(parse_word<Temperament>(*given.temperament, "temperament")));
  if (given.move) command.move = folded(*given.move) == "usual" ? 0 : parse_length(*given.move);
  seat.submit(command);
  const Battle battle = as_at_the_table(seat, id);
  const BattleRules& rules = seat.view().rules->battle;
  if (!battle.field || !battle.field->solo) {
    std::cout << (battle.field ? "The app plays neither side on the table.\n"
                               : "Noted. The blinds are dealt when the table is set up.\n");
    return;
  }
  const solo::State& state = *battle.field->solo;
  std::cout << fmt::format("The app plays {} on the table. {}: {}\n\n",
                           with_article(battle.field->forces[state.side].name), rules.solo->habit(state.habit).name,
                           rules.solo->habit(state.habit).says)
            << plain_text({}, solo_report(battle, rules) + Report{markers_section(*battle.field, battle.game.tally)});
}

void spot_blinds(Seat& seat, BattleId id, const SoloArguments& given) {
  const auto typed = mapped(split(joined(given.words, " "), " ,"), number_of_a_blind);
  const std::set numbers(typed.begin(), typed.end());
  if (numbers.empty()) refuse("give the number of a blind");
  const auto table = seat.battle(id).field;
  // Of several, one that has shown itself meanwhile need not hold up the rest.
  const auto is_still_a_blind = [&](int number) {
    return numbers.size() == 1 || !table || !table->solo || table->solo->group(number) == nullptr ||
           !table->solo->group(number)->spotted;
  };
  seat.submit_all(mapped(filtered(numbers, is_still_a_blind),
                         [&](int blind) -> Command { return PlaySolo{id, solo::Spot{blind}}; }));
  const Battle battle = as_at_the_table(seat, id);
  for (const int number : numbers)
    std::cout << "Blind " << spotting_text(*battle.field, *battle.field->solo->group(number), battle.game.tally)
              << '\n';
}

// By its letter on the plan, its id or its name. It may be one of the enemy's that has been spotted.
std::string players_unit_named(const Battlefield& field, const std::string& text) {
  const Force& force = field.forces[field.solo->player()];
  const auto named = [](const Troops& unit) { return Named{unit.id, unit.name}; };
  const auto known = mapped(force.units, named);
  if (const auto theirs = mapped(field.forces[field.solo->side].units, named);
      !is_known(text, known) && is_known(text, theirs))
    return match_name(text, theirs, "unit called");
  for (const auto& [id, letter] : unit_letters(force, field.solo->player())) {
    if (folded(letter) == folded(text) && !is_known(text, known)) return id;
  }
  return match_name(text, known, "unit of yours called");
}

solo::Deed deed_in(const std::string& text, const Battlefield& field, int group, const std::string& unit) {
  const auto parts = split(text, "=");
  const std::string key = parts.empty() ? "" : folded(parts.front());
  if (parts.size() == 2 && key == "lost") {
    const auto figures = parse_whole(parts[1]);
    if (!figures) refuse("lost= takes a whole number, not \"{}\"", parts[1]);
    return solo::Lose{group, unit, *figures};
  }
  if (parts.size() == 2 && key == "at") {
    const auto numbers = mapped(split(parts[1], ", "), parse_number);
    if (numbers.size() != 2 || !numbers[0] || !numbers[1])
      refuse("at= takes inches from the left and from the bottom, such as at=30,12; not \"{}\"", parts[1]);
    if (!field.table.box().holds(Point{*numbers[0], *numbers[1]}))
      refuse("{} is off the table, which is {} by {} inches", parts[1], figure(field.table.width),
             figure(field.table.depth));
    return solo::Place{group, unit, {*numbers[0], *numbers[1]}};
  }
  if (parts.size() == 2 && key == "off" && group == 0) {
    const Edge edge = parse_word<Edge>(parts[1], "edge");
    return solo::Place{0, unit, on_edge(field.table.box(), edge, 0.5) - inward(edge)};
  }
  if (group == 0) refuse("of your own unit, say lost=N, at=X,Y or off=EDGE; not \"{}\"", text);
  const auto mishap = find_word<solo::Mishap>(text);
  if (!mishap) refuse("of a group, say lost=N, at=X,Y, {}; not \"{}\"", listed(all_words<solo::Mishap>(), "or"), text);
  return solo::Befall{group, *mishap};
}

void mark_up(Seat& seat, BattleId id, const SoloArguments& given) {
  const Battle before = as_at_the_table(seat, id);
  // It is for the command to say why there is no such game.
  if (before.state != BattleState::ready || !before.field->solo) return seat.submit(PlaySolo{id, solo::Spot{}});
  const auto number = parse_whole(given.who);
  const std::string unit = number ? "" : players_unit_named(*before.field, given.who);
  if (number && *number < 1) refuse("groups are numbered from 1");
  seat.submit_all(mapped(given.words, [&](const std::string& text) -> Command {
    return PlaySolo{id, deed_in(text, *before.field, number.value_or(0), unit)};
  }));
  const Battle battle = as_at_the_table(seat, id);
  const Battlefield& field = *battle.field;
  for (const solo::Instruction& order : field.solo->instructions) {
    if (!has(before.field->solo->instructions, order)) std::cout << instruction_text(field, order) << '\n';
  }
  for (const solo::Group& group : field.solo->groups) {
    const bool is_found = before.field->solo->group(group.number) == nullptr;
    if (is_found) std::cout << "You have stumbled on troops in hiding.\n";
    if (group.spotted && (group.number == number || is_found || has(group.units, unit)))
      std::cout << spotting_text(field, group, battle.game.tally) << '\n';
  }
  const Troops* own = find_by(field.forces[field.solo->player()].units, &Troops::id, unit);
  if (own != nullptr)
    std::cout << fmt::format("{} has {} of {} left.\n", own->name, solo::figures_left(*own, battle.game.tally),
                             own->figures);
  if (const solo::Marker* marker = find_by(field.solo->markers, &solo::Marker::unit, unit))
    std::cout << (marker->has_left ? "It has left the table.\n"
                                   : fmt::format("It is {}.\n", from_two_edges(field, marker->at)));
  if (const solo::Group* group = field.solo->group(number.value_or(0)); group != nullptr && group->is_on_table()) {
    const auto mishaps =
        mapped(group->mishaps, [](solo::Mishap each) { return " " + solo_words("reports", word(each)) + "."; });
    std::cout << fmt::format("{} is {}.{}\n", group->number, from_two_edges(field, group->at), joined(mishaps, ""));
  }
}

void end_solo_game(Seat& seat, BattleId id) {
  seat.submit(PlaySolo{id, solo::End{}});
  std::cout << plain_text({}, solo_report(as_at_the_table(seat, id), seat.view().rules->battle))
            << "\n\"vedette battle result\", with no result file, records the tally as it stands.\n";
}

void give_the_card(const Seat& seat, BattleId id, const SoloArguments& given) {
  const BattleRules& rules = seat.view().rules->battle;
  const Battlefield field = field_of(measured_in(given.measure, as_at_the_table(seat, id)), rules);
  if (!given.out.empty()) return write_picture(reaction_card_sheet(field, rules, given.paper), given.out, false);
  const ReactionCard card = reaction_card(field, rules);
  std::cout << plain_text(card.heading, card.before) << '\n'
            << plain_text(card.reactions) << '\n'
            << plain_text({}, card.after);
}

}  // namespace

solo::Plays side_for_the_app(const Encounter& encounter, const std::string& text) {
  const auto sides = mapped(
      both_sides, [&](BattleSide role) { return Named{encounter.forces[role].side, encounter.forces[role].name}; });
  if (!is_known(text, sides) && has(std::array{"nobody", "none"}, folded(text))) return solo::Plays::nobody;
  if (!is_known(text, sides) && folded(text) == "usual") return solo::Plays::as_usual;
  return stored_word<solo::Plays>(word(side_named({.forces = encounter.forces}, text)));
}

void add_solo_commands(CLI::App& battle) {
  const auto given = std::make_shared<SoloArguments>();
  FileCommands commands(battle);
  const auto add = [&](const std::string& name, const std::string& purpose, const std::vector<std::string>& endings,
                       const auto& work) -> CLI::App& {
    return commands.add_for_battle(name, purpose, endings, [=](Seat& seat, BattleId id) { work(seat, id, *given); });
  };

  CLI::App& solo = add("solo", "Say which side the app plays on the table, and how; or show its blinds",
                       {"", "mahdists --habit rush --move 6in", "nobody"}, choose_the_opponent);
  solo.add_option("SIDE", given->side, "A side, \"nobody\", or \"usual\" for the automatic one");
  solo.add_option("--habit", given->habit, "How it fights, such as impi, rush, hillmen, regulars or horde; or usual")
      ->type_name("NAME");
  solo.add_option("--temperament", given->temperament, "Its leader's: cautious, steady, bold or usual")->type_name("T");
  solo.add_option("--move", given->move, "How long a move is, such as 6in or 15cm; or usual")->type_name("LENGTH");

  add("spot", "Turn over a blind that you have spotted", {"3", "3 5"}, spot_blinds)
      .add_option("BLIND", given->words, "Its number")
      ->required();

  CLI::App& mark =
      add("mark", "Tell the app what has befallen one of its groups, or a unit of yours",
          {"3 lost=4", "3 charged", "3 lost=2 repulsed at=30,22", "rifles at=24,18 lost=1", "B off=top"}, mark_up);
  mark.add_option("WHO", given->who, "A group's number; or a unit's letter, id or name")->required();
  mark.add_option("WHAT", given->words,
                  "lost=N, at=X,Y; for a group, " + listed(all_words<solo::Mishap>(), "or") + "; for yours, off=EDGE")
      ->required();

  add("end", "End a game against the app, and be told its plan", {""},
      [](Seat& seat, BattleId id, const SoloArguments& /*unused*/) { end_solo_game(seat, id); });

  CLI::App& card = add("card", "Print or draw the enemy's reactions, for a table with no computer",
                       {"", "--out card.pdf"}, give_the_card);
  card.add_option("--out", given->out, "A .png, .svg or .pdf file")->type_name("PICTURE");
  add_paper_option(card, given->paper);
  add_centimetres_flag(card, given->measure);
}

}  // namespace vedette::cli
