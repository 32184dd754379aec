#include "ui/reports/solo_report.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/board.hpp"
#include "battle/scoring/tasks.hpp"
#include "battle/solo/hearing.hpp"
#include "ui/reports/layout_report.hpp"
#include "ui/words/events.hpp"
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
  const int files = ranks_of(field, group).abreast;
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
  Section section{state.turn == 0 && state.has_blinds ? "The enemy's blinds" : "The enemy on the table"};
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
  if (state.base == 0) section.lines.push_back({.note = fmt::format("A move is {}.", length_text(field, state.move))});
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
  std::ranges::sort(section.lines, {}, [](const Line& line) { return std::pair(line.label.size(), line.label); });
  return section;
}

Section caution_section(const Battlefield& field) {
  if (!field.solo || !field.solo->is_over || !field.solo->is_guessing || field.solo->turn == 0 ||
      field.solo->markers.empty())
    return {};
  return {"",
          {{.text = solo_words("closing", "supposed", {mark("patrol", patrol_of(field) == field.solo->player())})}}};
}

Report unmarked_parties(const Battlefield& field, const BattleRules& rules) {
  const solo::State& state = field.solo.value();
  const auto who = [&](const auto& is_there) {
    const auto parties = mapped(filtered(state.groups, is_there), [&](const solo::Group& group) {
      return fmt::format("{}: {}, {}", group_name(field, group), group_strength(field, group, {}),
                         from_two_edges(field, group.at));
    });
    return parties.empty() ? "Nobody" : joined(parties, "; ");
  };
  const solo::Going going(field, rules, state.side);
  std::set<int> pieces;
  for (const Point post : going.posts()) {
    if (const Feature* cover = going.cover_at(post)) pieces.insert(cover->id);
  }
  Section hidden{"In hiding, with no blind"};
  for (const int id : pieces) {
    hidden.lines.push_back({capitalised(field.feature(id)->title()), who([&](const solo::Group& group) {
                              return group.presence == solo::Presence::hidden &&
                                     going.cover_at(group.at) == field.feature(id);
                            })});
  }
  Section coming{"Coming on unannounced"};
  for (int turn = 2; turn <= 5; ++turn) {
    coming.lines.push_back({fmt::format("Turn {}", turn), who([&](const solo::Group& group) {
                              return group.presence == solo::Presence::to_come && group.waits_for == turn;
                            })});
  }
  return {hidden, coming};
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
  Section section{state.has_blinds ? "Under the blinds" : "The enemy's groups"};
  for (const solo::Group& group : groups_by_number(field)) {
    std::string note = state.is_over ? what_became_of(group) : solo_words("jobs", word(group.job));
    if (!state.is_over && group.presence == solo::Presence::hidden) note += "; " + whereabouts_of(field, group.at);
    if (!state.is_over && group.presence == solo::Presence::to_come)
      note = fmt::format("comes on in turn {}, {}", group.waits_for, from_two_edges(field, group.at));
    section.lines.push_back({group.number > 0 ? std::to_string(group.number) : "No marker",
                             group.units.empty()
                                 ? "Nobody"
                                 : fmt::format("{}: {}", group_name(field, group), group_strength(field, group, {})),
                             group.units.empty() ? "" : note});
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
  std::vector<std::string> closing;
  const auto close_with = [&](const char* key, const Force& force, const auto& is_among_them) {
    const auto units = filtered(force.units, is_among_them);
    if (!units.empty()) closing.push_back(capitalised(solo_words("closing", key, who_facts(force, units))));
  };
  close_with("wiped-out", field.forces[state.side], [&](const Troops& unit) {
    return std::ranges::any_of(state.groups, [&](const solo::Group& group) {
      return group.presence == solo::Presence::destroyed && has(group.units, unit.id);
    });
  });
  close_with("through", field.forces[state.player()], [&](const Troops& unit) {
    const solo::Marker* marker = find_by(state.markers, &solo::Marker::unit, unit.id);
    return patrol_of(field) == state.player() && marker != nullptr && marker->has_left &&
           field.table.nearest_edge(marker->at) != field.edge_of(state.player());
  });
  closing.push_back(ending_text(field));
  section.lines.push_back({.text = joined(closing, " ")});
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
  if (field.solo->is_over)
    return {battle.result ? Section{} : caution_section(field), account_section(field), plan_section(field),
            key_to_the_blinds(field)};
  return {instructions_section(field), blinds_section(field, battle.game.tally, rules), plan_section(field),
          key_to_the_blinds(field)};
}

}  // namespace vedette
