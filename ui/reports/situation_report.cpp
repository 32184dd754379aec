#include "ui/reports/situation_report.hpp"

#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/areas.hpp"
#include "ui/reports/layout_report.hpp"

namespace vedette {
namespace {

std::vector<Troops> units_of(const Force& force, const Contingent& contingent) {
  return filtered(force.units, [&](const Troops& unit) { return &force.contingent_of(unit) == &contingent; });
}

}  // namespace

std::vector<Line> command_lines(const Battlefield& field, BattleSide side) {
  const Force& force = field.forces[side];
  std::vector<Line> lines;
  if (!field.briefing.situation || force.contingents.empty()) return lines;
  const Troops* general = find_by(force.units, &Troops::id, force.contingents.front().commander_with);
  if (general != nullptr && general->element && field.scoring == Scoring::elements) {
    const std::string& drawn_from = force.contingents.front().drawn_from;
    const Troops* unit = drawn_from.empty() ? general : find_by(force.units, &Troops::id, drawn_from);
    lines.push_back({"General", capitalised(force.leaders().front()),
                     fmt::format("{} ({})", drawn_from.empty() ? unit->name : "one element of " + unit->name,
                                 spaced(word(*unit->element)))});
  }
  for (const Contingent& each : force.contingents) {
    if (each.side == force.side || each.name.empty()) continue;
    lines.push_back({"Ally", fmt::format("{}: {}", each.side_name, each.name),
                     listed(mapped(units_of(force, each), &Troops::name))});
  }
  return lines;
}

std::string entry_text(const Battlefield& field, const Contingent& late) {
  if (!late.entry) return "";
  if (const auto* board = fantasygrid::board_of(field))
    return "in " + area_name(*board, fantasygrid::area_at(field, *late.entry));
  const bool is_level = late.edge == Edge::bottom || late.edge == Edge::top;
  return fmt::format("on the {} edge, {} from the {}", word(late.edge.value()),
                     length_text(field, is_level ? late.entry->x : late.entry->y), is_level ? "left" : "bottom");
}

std::string unit_text(const Troops& unit) {
  if (unit.element)
    return fmt::format("{} ({} × {}, {} AP)", unit.name, unit.figures, spaced(word(*unit.element)),
                       spoken(unit.worth()));
  return fmt::format("{} ({} {})", unit.name, unit.figures, spaced(word(unit.type)));
}

std::vector<Troops> field_army(const Battlefield& field, BattleSide side) {
  const auto& situation = field.briefing.situation;
  return filtered(field.forces[side].at_the_start().units,
                  [&](const Troops& unit) { return !situation || !has(situation->garrison, unit.id); });
}

std::vector<Line> detached_lines(const Battlefield& field, BattleSide side) {
  const Force& force = field.forces[side];
  const auto& situation = field.briefing.situation;
  std::vector<Line> lines;
  const auto garrison =
      filtered(force.units, [&](const Troops& unit) { return situation && has(situation->garrison, unit.id); });
  if (!garrison.empty() && fantasygrid::board_of(field) == nullptr)
    lines.push_back(
        {"Garrison", joined(mapped(garrison, unit_text), ", "), "in " + field.feature(situation->walls)->title()});
  for (const Contingent& late : force.contingents) {
    if (!late.is_late()) continue;
    std::vector<std::string> notes;
    if (late.entry) notes.push_back("enters " + entry_text(field, late));
    if (late.is_hidden()) notes.emplace_back("unseen by the enemy until then");
    lines.push_back({late.arrives > 0 ? fmt::format("Turn {}", late.arrives) : "Late",
                     fmt::format("{}: {}", late.name, joined(mapped(units_of(force, late), unit_text), ", ")),
                     joined(notes, "; ")});
  }
  return lines;
}

std::vector<Line> latecomers_on(const Battlefield& field, int turn) {
  std::vector<Line> lines;
  for (const BattleSide side : both_sides) {
    const Force& force = field.forces[side];
    for (const Contingent& late : force.contingents) {
      if (late.arrives != turn) continue;
      lines.push_back({.text = fmt::format("{}: {} arrives {}.", force.name, late.name, entry_text(field, late)),
                       .note = joined(mapped(units_of(force, late), unit_text), ", ")});
    }
  }
  return lines;
}

}  // namespace vedette
