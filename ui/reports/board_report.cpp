#include "ui/reports/board_report.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/areas.hpp"

namespace vedette {
namespace {

using fantasygrid::Board;
using fantasygrid::Counter;
using fantasygrid::Terrain;

std::string counter_state(const Counter& unit) {
  return fmt::format("{}{}{}", spaced(word(unit.arm)), unit.token ? ", with a token" : "",
                     unit.avoiding ? ", avoiding battle" : "");
}

Section before_the_blows(const Battlefield& field, const fantasygrid::Rules& rules, const fantasygrid::Fight& fight,
                         const fantasygrid::Prospect& prospect) {
  const std::string target = counter_name(field, counter_numbered(*fantasygrid::board_of(field), fight.target));
  Section section{"Before the blows"};
  if (fight.avoid) {
    section.lines.push_back(
        {fmt::format("{}+", *prospect.avoids_on), fmt::format("on a d8, {} avoids the battle", target),
         fight.fall_back ? fmt::format("On {} it falls back one area, if the way is clear.", rules.falls_back_on)
                         : ""});
  }
  if (prospect.ambushes_on) {
    section.lines.push_back({fmt::format("{}+", *prospect.ambushes_on),
                             fmt::format("on a d8, {} springs an ambush", target),
                             "It then strikes first, and only an attacker who survives strikes back."});
  }
  if (prospect.ambush_scouted) section.lines.push_back({.text = "There can be no ambush, as the area is scouted."});
  return section;
}

}  // namespace

std::string counter_text(const Battlefield& field, const Counter& counter) {
  return fmt::format("{} ({}), {}", counter_name(field, counter), spaced(word(counter.arm)),
                     counter.lost ? "lost" : area_name(*fantasygrid::board_of(field), counter.area));
}

Section blow_section(std::string title, const fantasygrid::Blow& blow, const fantasygrid::Rules& rules) {
  Section section{std::move(title)};
  for (const fantasygrid::Modifier& modifier : modifiers_for(blow, rules))
    section.lines.push_back({fantasygrid::signed_text(modifier.value), capitalised(modifier.reason)});
  const int needed = face_needed(blow, rules);
  const int net = net_modifier(blow, rules);
  const std::string sum = section.lines.empty() ? "No modifier" : "Modifier " + fantasygrid::signed_text(net);
  section.lines.push_back({.text = needed > rules.die
                                       ? fmt::format("{}: no roll of a d{} can hit", sum, rules.die)
                                       : fmt::format("{}: hits on {} or more on a d{}, {} in {}", sum, needed,
                                                     rules.die, rules.die + 1 - needed, rules.die),
                           .note = blow.terrain == Terrain::castle && !blow.sally ? siege_note : ""});
  return section;
}

Report fight_report(const Battlefield& field, const fantasygrid::Rules& rules, const fantasygrid::Fight& fight) {
  const fantasygrid::Prospect prospect = prospect_of(field, rules, fight);
  const auto name = [&](int id) { return counter_name(field, counter_numbered(*fantasygrid::board_of(field), id)); };
  Report report{before_the_blows(field, rules, fight, prospect),
                blow_section(fmt::format("{} {} {}", name(fight.attacker), prospect.reply ? "strikes" : "shoots at",
                                         name(fight.target)),
                             prospect.attack, rules)};
  if (prospect.reply) report.push_back(blow_section(name(fight.target) + " strikes back", *prospect.reply, rules));
  return report;
}

Section stations_section(const Battlefield& field, BattleSide side) {
  const Board& board = *fantasygrid::board_of(field);
  Section section{field.forces[side].name};
  for (const Counter& unit : board.counters) {
    if (unit.side != side) continue;
    section.lines.push_back({unit.lost ? "—" : area_name(board, unit.area), counter_name(field, unit),
                             unit.lost ? "lost" : counter_state(unit)});
  }
  const auto scouted = mapped(board.scouted[side], [&](int area) { return area_name(board, area); });
  if (!scouted.empty()) section.lines.push_back({.text = "Has scouted " + listed(scouted)});
  return section;
}

Section board_rules_section(const Battlefield& field, const fantasygrid::Rules& rules) {
  if (fantasygrid::board_of(field) == nullptr) return {};
  const Board& board = *fantasygrid::board_of(field);
  Section section{"The board",
                  {{.text = fmt::format("{} × {} areas. A hit is {} or more on a d{}, and removes an element.",
                                        board.columns, board.rows, rules.hits_on, rules.die)}}};
  for (const int area : all_areas(board)) {
    if (!is_fortified(terrain_in(board, area))) continue;
    const auto holder = holder_of(board, area);
    section.lines.push_back(
        {area_name(board, area), fmt::format("{}, held by {}", titled(word(terrain_in(board, area))),
                                             holder ? with_article(field.forces[*holder].name) : "nobody")});
  }
  if (field.solo) {
    const auto moves = mapped(
        rules.moves, [](const auto& each) { return fmt::format("{} {}", spaced(word(each.first)), each.second); });
    const auto ranges =
        mapped(rules.ranges, [](const auto& each) { return fmt::format("{} {}", word(each.first), each.second); });
    section.lines.push_back(
        {"A turn", "Each unit may move and then fight once. The app keeps to these limits, and trusts you to.",
         fmt::format(
             "Areas moved: {}. A move ends at the enemy, or in any ground but open ground and hills. Ranges: {}. "
             "An engine moves or shoots.",
             joined(moves, ", "), joined(ranges, ", "))});
  }
  if (has(board.terrain, Terrain::castle)) section.lines.push_back({.note = siege_note});
  return section;
}

Section board_log(const Battlefield& field) {
  if (fantasygrid::board_of(field) == nullptr) return {};
  return {"On the board",
          mapped(fantasygrid::board_of(field)->log, [](const std::string& entry) { return Line{.text = entry}; })};
}

Section latest_deeds(const Battlefield& field, int most) {
  Section section = board_log(field);
  section.title = "Latest on the board";
  std::ranges::reverse(section.lines);
  section.lines.resize(static_cast<std::size_t>(std::min(most, count_of(section.lines))));
  return section;
}

std::string board_diagram(const Battlefield& field) {
  constexpr std::array signs{".", "CSTL", "FORT", "hill", "wood", "w.hl", "rgh", "~~~~"};
  const Board& board = *fantasygrid::board_of(field);
  const auto cells = mapped(all_areas(board), [&](int area) {
    const auto ids = mapped(counters_in(board, area), [](const Counter& unit) { return std::to_string(unit.id); });
    return std::pair<std::string, std::string>(signs.at(static_cast<std::size_t>(terrain_in(board, area))),
                                               joined(ids, ","));
  });
  const std::size_t width =
      2 +
      std::ranges::max(mapped(cells, [](const auto& cell) { return std::max<std::size_t>(cell.second.size(), 4); }));
  const auto row_of = [&](const std::string& label, const std::function<std::string(int)>& cell) {
    std::string row = fmt::format("{:>3} ", label);
    for (int column = 0; column < board.columns; ++column) row += fmt::format("{:^{}}", cell(column), width);
    return row.erase(row.find_last_not_of(' ') + 1) + "\n";
  };
  std::string text = row_of("", [&](int column) { return area_name(board, column).substr(0, 1); });
  for (int row = board.rows - 1; row >= 0; --row) {
    const auto cell = [&](int column) { return cells.at((row * board.columns) + column); };
    text += row_of(std::to_string(row + 1), [&](int column) { return cell(column).first; });
    text += row_of("", [&](int column) { return cell(column).second; });
  }
  std::vector<std::string> key;
  for (const Terrain terrain : std::set(board.terrain.begin(), board.terrain.end()))
    key.push_back(fmt::format("{} {}", signs.at(static_cast<std::size_t>(terrain)), spaced(word(terrain))));
  return text + "    " + joined(key, "   ") + "\n";
}

}  // namespace vedette
