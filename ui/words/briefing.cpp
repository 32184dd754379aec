#include "ui/words/briefing.hpp"

#include <fmt/args.h>

#include "base/text/prose.hpp"

namespace vedette {
namespace {

// The numbered gaps take the source's names and then its numbers.
const char* pattern_for(Basis basis) {
  switch (basis) {
    case Basis::free_text: return "{0}";
    case Basis::umpire: return "the umpire";
    case Basis::map: return "the map";
    case Basis::tour: return "the tour";
    case Basis::incident: return "the incident";
    case Basis::own_mission: return "the mission";
    case Basis::missions: return "the missions";
    case Basis::rolled: return "rolled, {roll}";
    case Basis::low_roll: return "the low roll";
    case Basis::chart: return "MWAN's chart, {roll}";
    case Basis::map_and_chart: return "the map, and MWAN's chart, {roll}";
    case Basis::column: return "GLORY column {0} ({1}), {roll}";
    case Basis::out_of_season: return "GLORY column {0} ({1}), {roll}; {2} out of season";
    case Basis::unsuited_column: return "the map, as GLORY column {0} ({1}) has nothing that suits it";
    case Basis::kept_ground: return "the ground as it lies";
    case Basis::points: return "the armies' points, to the nearest GLORY ratio";
    case Basis::ratio_table: return "GLORY's force ratios, {roll}";
    case Basis::cap: return "a cap of {0} figures a side";
    case Basis::cap_exceeded: return "a cap of {0} figures a side, but every unit keeps one";
    case Basis::agreed_ap: return "up to {0} AP a side";
    case Basis::passing_through: return "the map: attacking while passing through";
    case Basis::attacking: return "the map: attacking";
    case Basis::holding_a_feature: return "the map: attacked while holding a major feature";
    case Basis::holding_nothing: return "the map: attacked with no major feature to hold";
    case Basis::nothing_to_take: return "the map: attacking an enemy who holds no major feature";
    case Basis::good_odds: return "the map: attacking a held feature at {0}:1 or better";
    case Basis::poor_odds: return "the map: attacking at under {0}:1";
    case Basis::leadership: return "leadership and a d6: {0} {2}+{3}, {1} {4}+{5}";
    case Basis::tied_leadership: return "leadership and a d6: {0} {2}+{3}, {1} {4}+{5}, then a roll-off";
    case Basis::scouting_points: return "scouting points: {first} {0}{first_home}, {second} {1}{second_home}";
    case Basis::not_eligible: return "no side has both command and scouting";
    case Basis::surprise_roll: return "a d6 each: {0} {1} to {2}, needing a lead of {3}";
    case Basis::commander: return "chosen by the side with command";
    case Basis::unturned: return "as it lay then, {to_the_march}";
    case Basis::quarter_turn: return "turned a quarter clockwise, {to_the_march}";
    case Basis::half_turn: return "turned half round, {to_the_march}";
    case Basis::three_quarter_turn: return "turned a quarter anticlockwise, {to_the_march}";
    case Basis::figure_scale: return "{0} figures: 100p is {hundred_paces}, and a base {1}p wide";
    case Basis::allowance: return "up to {0}, with {1} or more of bad going";
    case Basis::preferred_edge: return "rolled, {roll}, preferring the {0}";
    case Basis::edges: return "HOTT";
    case Basis::shore: return "or of the shore";
    case Basis::bids: return "the bids, and a d6 for each";
  }
  return "";
}

std::string throw_text(const Throw& thrown) {
  if (thrown.faces.empty()) return "drawn from the results allowed";
  const char* by =
      thrown.by == Source::typed ? ", real dice" : (thrown.by == Source::umpire ? ", the umpire's roll" : "");
  return fmt::format("{}: {}{}", thrown.dice, fmt::join(thrown.faces, "+"), by);
}

std::string damage_text(double buildings, double bridges) {
  std::vector<std::string> damage;
  if (buildings > 0) damage.push_back(counted(buildings, "burnt building"));
  if (bridges > 0) damage.push_back(counted(bridges, "broken bridge"));
  return damage.empty() ? "" : ", with " + listed(damage);
}

std::string start_text(const Battlefield& field, BattleSide side, const std::vector<std::string>& features) {
  if (features.empty()) return fmt::format("Enters by the {} edge", word(field.edge_of(side)));
  return (field.briefing.missions.value()[side] == Mission::patrol ? "At one end of " : "At ") + listed(features);
}

std::string pieces_text(const BriefingLine& line) {
  std::vector<std::string> pieces = line.names;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (line.numbers.at(i) > 1) pieces[i] = fmt::format("{} × {}", line.numbers[i], pieces[i]);
  }
  return pieces.empty() ? "Nothing" : capitalised(listed(pieces));
}

}  // namespace

std::string value_text(const Battlefield& field, const BriefingLine& line) {
  if (!line.free_text.empty()) return line.free_text;
  const std::string& first = field.forces.first.name;
  const std::string& second = field.forces.second.name;
  const auto number = [&](std::size_t index) { return line.numbers.at(index); };
  const auto shown = [&](std::size_t index) { return figure(number(index)); };
  constexpr std::array rivers{"", ", with a river", ", with a branching river"};
  switch (line.topic) {
    case Topic::scene: return line.names.at(0) + (line.names.at(1).empty() ? "" : ". " + line.names[1]);
    case Topic::ground: return fmt::format("The ground of battle {}{}", shown(0), damage_text(number(1), number(2)));
    case Topic::terrain:
      return capitalised(field.briefing.terrain.value().text()) + (number(0) > 0 ? ", mountainous" : "") +
             rivers.at(static_cast<std::size_t>(field.briefing.rivers));
    case Topic::odds: return fmt::format("{}: {} {} points to {} {}", line.choice, second, shown(1), first, shown(0));
    case Topic::geography:
    case Topic::weather:
    case Topic::mission: return titled(line.choice);
    case Topic::scale:
      return fmt::format("1 figure stands for about {}: {} {} for {}, {} {} for {}", shown(0), first, shown(1),
                         shown(2), second, shown(3), shown(4));
    case Topic::armies: return fmt::format("{} {} AP, {} {} AP", first, shown(0), second, shown(1));
    case Topic::start: return start_text(field, line.side.value(), line.names);
    case Topic::board:
      return fmt::format("{:.0f} × {:.0f}p{}", number(0), number(1),
                         number(2) > 0 ? ", a big battle of " + shown(2) + " squares" : "");
    case Topic::pieces: return pieces_text(line);
    case Topic::edge: return titled(line.names.at(0));
    case Topic::deployment: return fmt::format("Within {:.0f}p of each side's edge", number(0));
    case Topic::segments:
      return field.table.row_by_row(mapped(line.numbers, [](double count) { return static_cast<int>(count); }));
    default: return line.side ? field.forces[*line.side].name : "Neither side";
  }
}

std::string source_text(const Battlefield& field, const LineSource& source) {
  fmt::dynamic_format_arg_store<fmt::format_context> gaps;
  for (const std::string& name : source.names) gaps.push_back(name);
  for (const double number : source.numbers) gaps.push_back(figure(number));
  const auto fill = [&](const char* gap, const std::string& text) { gaps.push_back(fmt::arg(gap, text)); };
  const double hundred = 100 * field.pace;
  fill("roll", throw_text(source.thrown));
  fill("first", field.forces.first.name);
  fill("second", field.forces.second.name);
  fill("first_home", field.forces.first.at_home ? " (at home)" : "");
  fill("second_home", field.forces.second.at_home ? " (at home)" : "");
  fill("to_the_march", "which is nearest to the line of march");
  fill("hundred_paces",
       field.measure == Measure::inches ? figure(hundred) + "″" : figure(hundred * centimetres_to_an_inch) + " cm");
  return fmt::vformat(pattern_for(source.basis), gaps);
}

}  // namespace vedette
