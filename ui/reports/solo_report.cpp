#include "ui/reports/solo_report.hpp"

#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/board.hpp"
#include "battle/solo/hearing.hpp"
#include "ui/reports/layout_report.hpp"
#include "ui/words/instructions.hpp"
#include "ui/words/troops.hpp"

namespace vedette {
namespace {

std::string whereabouts_of(const Battlefield& field, Point at) {
  const auto is_under_it = [&](const Feature& piece) {
    return (piece.is_piece() || (piece.is_watercourse() && piece.is(Tag::dry))) &&
           piece.gap_to(at) <= (piece.is_line() ? 0.75 : 0);
  };
  const Feature* piece = find_by(field.features, is_under_it, true);
  return (piece != nullptr ? within_text(field, *piece) + ", " : "") + from_two_edges(field, at);
}

std::vector<solo::Group> groups_by_number(const Battlefield& field) {
  auto groups = field.solo->groups;
  std::ranges::stable_sort(groups, {},
                           [](const solo::Group& each) { return std::pair(each.number == 0, each.number); });
  return groups;
}

std::string formation_of(const Battlefield& field, const solo::Group& group) {
  const int files = static_cast<int>(std::lround(footprint_of(field, group).x / field.solo->base));
  const int elements = figures_left(field, group, {});
  return elements < 2 ? "" : (files < elements ? fmt::format("{} abreast; ", files) : "in line; ");
}

std::string what_became_of(const solo::Group& group) {
  switch (group.presence) {
    case solo::Presence::to_come: return "never came on";
    case solo::Presence::hidden: return "lay hidden to the end";
    case solo::Presence::destroyed: return "wiped out";
    case solo::Presence::fled: return "fled";
    case solo::Presence::withdrawn: return "withdrew";
    case solo::Presence::through: return "got through";
    default: return "";
  }
}

}  // namespace

std::string group_strength(const Battlefield& field, const solo::Group& group, const Result& tally) {
  const auto units = units_in(field, group);
  if (units.empty()) return {};
  const int brought = figures_left(field, group, {});
  const int left = figures_left(field, group, tally);
  const auto arm = [](const Troops& unit) { return spaced(unit.element ? word(*unit.element) : word(unit.type)); };
  const bool is_of_one_arm =
      std::ranges::all_of(units, [&](const Troops& unit) { return arm(unit) == arm(units.front()); });
  const std::string all = !is_of_one_arm
                              ? counted(brought, field.forces[field.solo->side].one_in(units.front()))
                              : fmt::format("{} {}{}", brought, units.front().element ? "× " : "", arm(units.front()));
  return (left < brought ? fmt::format("{} of {}", left, all) : all) +
         (group.has_commander ? ", with the commander" : "");
}

std::string spotting_text(const Battlefield& field, const solo::Group& group, const Result& tally) {
  if (group.units.empty()) return fmt::format("{} is nobody: take it off.", group.number);
  return fmt::format("{} is {}: {}.", group.number, group_name(field, group), group_strength(field, group, tally));
}

std::vector<std::string> news_of_the_turn(const Battlefield& field) {
  const solo::State& state = field.solo.value();
  auto news = mapped(
      filtered(state.incidents, [&](const solo::Incident& each) { return each.turn == state.turn && !state.is_over; }),
      incident_text);
  if (state.ending) news.insert(news.begin(), ending_text(field));
  return news;
}

Section instructions_section(const Battlefield& field) {
  if (!field.solo || field.solo->is_over) return {};
  Section section{fmt::format("Turn {}: {}", field.solo->turn, field.forces[field.solo->side].name)};
  for (const std::string& news : news_of_the_turn(field)) section.lines.push_back({.text = news});
  for (const solo::Instruction& order : field.solo->instructions)
    section.lines.push_back({.text = instruction_text(field, order)});
  if (field.solo->turn > 0 && field.solo->instructions.empty())
    section.lines.push_back(
        {.text = fantasygrid::board_of(field) != nullptr ? "You move first." : "Nothing is to be seen of the enemy."});
  return section;
}

Section blinds_section(const Battlefield& field, const Result& tally, const BattleRules& rules) {
  if (!field.solo || field.solo->is_over || field.solo->groups.empty()) return {};
  const solo::State& state = *field.solo;
  Section section{state.has_blinds ? "The enemy's blinds" : "The enemy's groups"};
  const auto in_sight = solo::in_plain_sight(field, rules);
  for (const solo::Group& group : groups_by_number(field)) {
    if (!group.is_on_table()) continue;
    const std::string what = group.spotted
                                 ? fmt::format("{}: {}", group_name(field, group), group_strength(field, group, tally))
                                 : (has(in_sight, group.number) ? "A blind, in plain sight" : "A blind");
    section.lines.push_back({std::to_string(group.number), what,
                             (state.base > 0 ? formation_of(field, group) : "") + whereabouts_of(field, group.at),
                             group.spotted ? "" : std::to_string(group.number)});
  }
  section.lines.push_back({.note = fmt::format("A move is {}.", length_text(field, state.move))});
  return section;
}

Section markers_section(const Battlefield& field, const Result& tally) {
  if (!field.solo || field.solo->is_over) return {};
  const solo::State& state = *field.solo;
  const Force& force = field.forces[state.player()];
  const auto letters = unit_letters(force, state.player());
  Section section{state.is_guessing ? "Where Vedette supposes your troops to be"
                                    : "Where you have said that your troops are"};
  for (const solo::Marker& marker : state.markers) {
    const Troops* unit = find_by(force.units, &Troops::id, marker.unit);
    if (unit == nullptr || solo::figures_left(*unit, tally) == 0) continue;
    section.lines.push_back(
        {letters.at(unit->id), unit->name, marker.has_left ? "has left the table" : whereabouts_of(field, marker.at)});
  }
  return section;
}

Section plan_section(const Battlefield& field) {
  if (!field.solo || field.solo->plan.id.empty()) return {};
  const solo::Plan& plan = field.solo->plan;
  const auto leaders = field.forces[field.solo->side].leaders();
  return {"The enemy's plan",
          {{plan.name, plan.told},
           {.text = fmt::format("{} is {}.", capitalised(leaders.empty() ? "their commander" : leaders.front()),
                                solo_words("tempers", word(plan.temper)))}}};
}

Section key_to_the_blinds(const Battlefield& field) {
  if (!field.solo || field.solo->plan.id.empty()) return {};
  const solo::State& state = *field.solo;
  Section section{state.has_blinds ? "Under the blinds" : "What each group is to do"};
  for (const solo::Group& group : groups_by_number(field)) {
    std::string note = state.is_over ? what_became_of(group) : solo_words("jobs", word(group.job));
    if (!state.is_over && group.presence == solo::Presence::hidden) note += "; " + whereabouts_of(field, group.at);
    if (!state.is_over && group.presence == solo::Presence::to_come)
      note = fmt::format("comes on in turn {}, {}", group.waits_for, from_two_edges(field, group.at));
    section.lines.push_back({group.number > 0 ? std::to_string(group.number) : "No marker",
                             group.units.empty()
                                 ? "Nobody"
                                 : fmt::format("{}: {}", group_name(field, group), group_strength(field, group, {})),
                             group.units.empty() && state.is_over ? "" : note});
  }
  const auto is_dealt = [&](const Troops& unit) {
    return std::ranges::any_of(state.groups, [&](const solo::Group& group) { return has(group.units, unit.id); });
  };
  if (const auto absent = filtered(field.forces[state.side].units, std::not_fn(is_dealt)); !absent.empty())
    section.lines.push_back(
        {"Off the table", listed(mapped(absent, &Troops::name)), state.is_over ? "never came up" : ""});
  return section;
}

Section account_section(const Battlefield& field) {
  if (!field.solo || !field.solo->is_over) return {};
  const solo::State& state = *field.solo;
  Section section{"How it went"};
  for (int turn = 1; turn <= state.turn; ++turn) {
    std::vector<std::string> told;
    // Only what befell: what it meant for the game was for the table.
    for (solo::Incident incident : state.incidents) {
      if (incident.turn != turn || incident.is_a_sequel) continue;
      incident.text.resize(std::min(incident.text.find(". "), incident.text.size() - 1) + 1);
      if (const solo::Group* group = state.group(incident.group); group != nullptr && !group->units.empty())
        incident.names["group"] += fmt::format(" ({})", group_name(field, *group));
      told.push_back(incident_text(incident));
    }
    for (const solo::Instruction& order : state.highlights) {
      if (const std::string text = order.turn == turn ? highlight_text(field, order) : ""; !text.empty())
        told.push_back(text);
    }
    if (!told.empty()) section.lines.push_back({fmt::format("Turn {}", turn), joined(told, " ")});
  }
  section.lines.push_back({.text = ending_text(field)});
  return section;
}

std::string drafted_report(const Battle& battle) {
  if (!battle.field || !battle.field->solo || battle.field->solo->turn == 0 || !battle.field->solo->is_over) return {};
  const Battlefield& field = *battle.field;
  std::vector<std::string> paragraphs;
  if (!field.solo->plan.id.empty())
    paragraphs.push_back(fmt::format("This was the plan of {}. {}", with_article(field.forces[field.solo->side].name),
                                     field.solo->plan.told));
  for (const Line& line : account_section(field).lines)
    paragraphs.push_back(line.label.empty() ? line.text : line.label + ": " + line.text);
  return joined(paragraphs, "\n");
}

Report solo_report(const Battle& battle, const BattleRules& rules) {
  if (!battle.field || !battle.field->solo) return {};
  const Battlefield& field = *battle.field;
  if (field.solo->is_over) return {account_section(field), plan_section(field), key_to_the_blinds(field)};
  return {instructions_section(field), blinds_section(field, battle.game.tally, rules), plan_section(field),
          key_to_the_blinds(field)};
}

}  // namespace vedette
