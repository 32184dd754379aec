#include "ui/reports/setup_report.hpp"

#include <ranges>

#include "base/geometry/lines.hpp"
#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/play/methods.hpp"
#include "ui/reports/board_report.hpp"
#include "ui/reports/layout_report.hpp"
#include "ui/reports/profiles_report.hpp"
#include "ui/reports/situation_report.hpp"
#include "ui/words/briefing.hpp"
#include "ui/words/troops.hpp"

namespace vedette {
namespace {

Measure measure_of(const Battle& battle) { return battle.field ? battle.field->measure : Measure::inches; }

Section force_section(const Battlefield& field, BattleSide side) {
  const Force& force = field.forces[side];
  Section section{force.name};
  if (force.guessed) return {force.name, {{.text = strength_text(field.forces, side)}}};
  section.lines.push_back(
      {.text = strength_text(force), .note = force.leaders().empty() ? "" : "led by " + listed(force.leaders())});
  const auto add = [&](const std::vector<Line>& lines) {
    section.lines.insert(section.lines.end(), lines.begin(), lines.end());
  };
  add(command_lines(field, side));
  if (fantasygrid::board_of(field) != nullptr && field.finished) {
    add(stations_section(field, side).lines);
    add(detached_lines(field, side));
    add(profile_lines(force));
    return section;
  }
  const auto letters = unit_letters(force, side);
  const auto lettered = [&](const Troops& unit) {
    return !is_lettered(field, side) ? unit_text(unit) : fmt::format("[{}] {}", letters.at(unit.id), unit_text(unit));
  };
  std::vector<Troops> elsewhere = field_army(field, side);
  for (const mwan::CommandCard& command : mwan::state_of(field).commands) {
    if (command.side != side) continue;
    const auto is_in_it = [&](const Troops& unit) { return has(command.units, unit.id); };
    std::string text = joined(mapped(filtered(force.units, is_in_it), lettered), ", ");
    if (!command.leaders.empty()) text += ", with " + listed(command.leaders);
    section.lines.push_back({command.number == 0 ? "Scouts" : fmt::format("C{}", command.number),
                             text.empty() ? "Secret" : text, whereabouts(field, command)});
    std::erase_if(elsewhere, is_in_it);
  }
  for (const Troops& unit : elsewhere) section.lines.push_back({.text = lettered(unit)});
  add(detached_lines(field, side));
  add(profile_lines(force));
  return section;
}

}  // namespace

std::string whereabouts(const Battlefield& field, const mwan::CommandCard& command) {
  switch (command.state) {
    case mwan::CommandCard::State::placed:
      // Blinds and markers have taken the cards' place.
      if (field.solo && (command.side == field.solo->side || field.solo->turn > 0)) return "on the table at the start";
      return "on the table, " + from_two_edges(field, centre_of(command.card));
    case mwan::CommandCard::State::scouting: return "scouting; returns as a reinforcement";
    case mwan::CommandCard::State::delayed: return "delayed; comes as a reinforcement";
    case mwan::CommandCard::State::flanking: return "marching round the flank";
    case mwan::CommandCard::State::unplaced: break;
  }
  return "off the table";
}

std::string strength_text(const PerSide<Force>& forces, BattleSide side) {
  const Force& force = forces[side];
  const std::vector<Troops>& own = forces[opponent(side)].units;
  const bool is_in_elements = force.guessed && !force.units.empty() && !own.empty() && own.front().element;
  return is_in_elements ? "About " + counted(force.figures(), "element") : strength_text(force);
}

std::string strength_text(const Force& force) {
  if (force.guessed)
    return force.units.empty() ? "Strength not known" : "About " + counted(force.figures(), one_of(force.counting));
  if (force.unspotted() > 0) {
    return fmt::format("{}, {} under blinds", counted(std::round(force.worth()), "point"),
                       force.units.empty() ? "all" : "some");
  }
  if (!force.units.empty() && force.units.front().element)
    return fmt::format("{}, {} AP", counted(force.figures(), "element"), spoken(force.worth()));
  return fmt::format("{}, {}", counted(force.figures(), one_of(force.counting)),
                     counted(std::round(force.worth()), "point"));
}

Heading battle_heading(const View& view, const Battle& battle) {
  Heading heading = heading_without_seed(view, battle);
  if (view.settings.one_off && battle.has_seed) heading.subtitle += fmt::format("  ·  seed {}", battle.encounter.seed);
  return heading;
}

Heading heading_without_seed(const View& view, const Battle& battle) {
  const Encounter& encounter = battle.encounter;
  std::vector<std::string> facts;
  if (!view.settings.one_off) {
    if (!battle.incident.empty()) facts.push_back(battle.incident);
    facts.push_back(view.day(battle.date));
    facts.push_back(capitalised(fmt::format("{} against {}", with_article(view.side(battle.attacker)->name),
                                            with_article(view.side(battle.defender)->name))));
  }
  const std::string size = measure_of(battle) == Measure::centimetres
                               ? fmt::format("{:.0f} × {:.0f} cm", encounter.table.width * centimetres_to_an_inch,
                                             encounter.table.depth * centimetres_to_an_inch)
                               : encounter.table.text();
  facts.push_back(fmt::format("{} on {}", method_named(encounter.method).name, size));
  const std::string& own = encounter.own.title;
  if (view.settings.one_off) return {own.empty() ? view.settings.name : own, joined(facts, "  ·  ")};
  const std::string& place = view.name_of(battle.region);
  return {fmt::format("Battle {}: {}", number(battle.id), own.empty() ? place : fmt::format("{} ({})", own, place)),
          joined(facts, "  ·  ")};
}

Battle measured_in(Measure measure, Battle battle) {
  if (battle.field && measure != Measure::inches) battle.field->measure = measure;
  return battle;
}

Battlefield field_of(const Battle& battle, const BattleRules& rules) {
  return battle.field ? *battle.field : bare_field(battle.encounter, rules);
}

std::string who_answers(const Battle& battle, const Question& question) {
  const auto side = find_word<BattleSide>(question.who);
  return side ? battle.encounter.forces[*side].name : "Umpire";
}

std::set<BattleSide> people_of(const View& view, const Battle& battle) {
  std::set<BattleSide> people;
  for (const BattleSide side : both_sides) {
    if (!view.side({battle.encounter.forces[side].side})->automatic) people.insert(side);
  }
  return people;
}

Section briefing_section(const Battle& battle) {
  Section section{"Where the briefing came from"};
  if (!battle.field) return section;
  const Battlefield& field = *battle.field;
  for (const BriefingLine& line : field.briefing.lines) {
    const bool locked = battle.encounter.rulings.contains(line.key());
    section.lines.push_back({line.label(field.forces), value_text(field, line),
                             source_text(field, line.source) + (locked ? "; locked" : ""), line.key()});
  }
  return section;
}

Report forces_report(const Battlefield& field) {
  return {force_section(field, field.attacker), force_section(field, opponent(field.attacker))};
}

Section left_out_section(const Battlefield& field) {
  std::map<std::pair<Kind, std::string>, int> alike;
  for (const Discard& piece : field.discarded) ++alike[{piece.kind, piece.reason.text(field.measure)}];
  Section section{"Left out"};
  for (const auto& [piece, count] : alike) {
    section.lines.push_back({.text = fmt::format("{}{}: {}", count > 1 ? fmt::format("{} × ", count) : "",
                                                 titled(word(piece.first)), piece.second)});
  }
  return section;
}

Report log_report(const Battlefield& field) {
  return {left_out_section(field),
          {"Set-up",
           mapped(field.log, [&](const LogEntry& entry) { return Line{.text = entry.text.text(field.measure)}; })},
          board_log(field)};
}

std::string answer_text(const Answer& answer) {
  if (answer.dice.empty()) return answer.result.empty() ? "done" : answer.result;
  std::string text = fmt::format("{} on {}", fmt::join(answer.numbers, ", "), answer.dice);
  if (answer.source == Source::typed) text += ", real dice";
  if (answer.source == Source::umpire) text += ", the umpire's reroll";
  return answer.result.empty() ? text : text + ": " + answer.result;
}

Section rolls_section(const Battle& battle) {
  Section section{"Rolls"};
  for (const Answer& answer : battle.script.answers) {
    if (answer.dice.empty()) continue;
    const std::string count = std::to_string(section.lines.size() + 1);
    section.lines.push_back(
        {count,
         fmt::format("{} ({})", answer.question.text.text(measure_of(battle)), who_answers(battle, answer.question)),
         answer_text(answer), count});
  }
  return section;
}

Section latest_steps(const Battle& battle, int most) {
  Section section{"Latest steps"};
  for (const Answer& answer : battle.script.answers | std::views::reverse | std::views::take(most)) {
    section.lines.push_back({.text = fmt::format("{}: {}", who_answers(battle, answer.question),
                                                 answer.question.text.text(measure_of(battle))),
                             .note = answer_text(answer)});
  }
  return section;
}

}  // namespace vedette
