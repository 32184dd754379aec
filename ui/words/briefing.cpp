#include "ui/words/briefing.hpp"

#include <fmt/args.h>

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/ground/starting_places.hpp"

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
    case Basis::collections: return "the figures that you own";
    case Basis::agreed_ap: return "up to {0} AP a side";
    case Basis::greater_numbers: return "{0} AP a side, and more in proportion for the greater army, up to {1}";
    case Basis::circumstances: return "the map{because}";
    case Basis::situation: return "the situation";
    case Basis::lying_in_wait: return "lying in wait";
    case Basis::has_command: return "it has command";
    case Basis::has_surprise: return "it has surprise";
    case Basis::surprised: return "it is surprised";
    case Basis::outscouted: return "it is outscouted";
    case Basis::defending: return "it defends";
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

std::string length_in_words(const Battlefield& field, double inches) {
  return field.measure == Measure::inches ? in_fractions(inches) + "″" : Inches{inches}.text(field.measure);
}

std::string circumstances_text(const Battlefield& field) {
  std::vector<std::string> sides;
  if (const auto& situation = field.briefing.situation) {
    for (const BattleSide side : {situation->side, opponent(situation->side)}) {
      const auto words = mapped(situation->parts[side].because, [](Circumstance each) { return spaced(word(each)); });
      if (!words.empty()) sides.push_back(fmt::format("{} {}", with_article(field.forces[side].name), listed(words)));
    }
  }
  return sides.empty() ? "" : ": " + joined(sides, "; ");
}

std::string situation_text(const Battlefield& field) {
  const Situation& situation = field.briefing.situation.value();
  const bool is_even = situation.prize == Prize::ground;
  return is_even ? situation.name
                 : fmt::format("{}, by {}", situation.name, with_article(field.forces[situation.side].name));
}

// With no `reach`, the method's own rule says how far in from an edge a side may stand.
std::string place_text(const Battlefield& field, BattleSide side, Start start, const std::vector<double>& reach) {
  const std::string edge = word(field.edge_of(side));
  const std::string inches = reach.empty() ? "" : length_in_words(field, reach.front());
  const auto within = [&](const std::string& what) {
    return reach.empty() ? "near " + what : fmt::format("within {} of {}", inches, what);
  };
  const auto at = [&](const Feature& place) {
    return reach.empty() ? fmt::format("At {}, or behind it by the {} edge", place.title(), edge)
                         : fmt::format("At {}, or within {} of it", place.title(), inches);
  };
  const auto road = [&] { return field.line_of_march()->title(); };
  const auto end_of_road = [&](bool near) {
    const Points line = line_of_march_for(field, side);
    return word(field.table.nearest_edge(near ? line.front() : line.back()));
  };
  switch (start) {
    case Start::edge:
      return reach.empty() ? fmt::format("By the {} edge, as shaded", edge)
                           : capitalised(within(fmt::format("the {} edge", edge)));
    case Start::all_round: return capitalised(within(fmt::format("the {} edge or either flank", edge)));
    case Start::road:
      return fmt::format("On or beside {}, {}", road(), within(fmt::format("the {} edge", end_of_road(true))));
    case Start::column: return fmt::format("In march order on {}, heading for the {} edge", road(), end_of_road(false));
    case Start::hidden:
      return fmt::format("Hidden beside {}{}", road(),
                         reach.empty() ? "" : fmt::format(", {} or more from it", inches));
    case Start::midfield:
      return fmt::format("Across {}, between a quarter and half of the way from the {} edge", road(), edge);
    case Start::walls: return at(*field.feature(field.briefing.situation->walls));
    case Start::siege_lines:
      return "In the siege lines round " + field.feature(field.briefing.situation->walls)->title();
    case Start::objective: break;
  }
  const Feature& objective = *field.objective();
  return objective.is_crossing() ? fmt::format("On the {} bank, {}", edge, within(objective.title())) : at(objective);
}

std::string start_text(const Battlefield& field, const BriefingLine& line) {
  const BattleSide side = line.side.value();
  const auto start = field.start_of(side);
  if (!start && line.names.empty()) return fmt::format("Enters by the {} edge", word(field.edge_of(side)));
  // A method with its own cards or counters says where the troops stand.
  if (!start) return (field.state.is_empty() ? "At " : "In possession of ") + listed(line.names);
  // A board's terrain can be changed in play, and may no longer have what the side began at.
  const auto& situation = field.briefing.situation;
  const auto is_gone = [&](int id) { return id != 0 && field.feature(id) == nullptr; };
  if (situation && (is_gone(situation->objective) || is_gone(situation->walls))) return "As shaded on the plan";
  std::string text = place_text(field, side, *start, line.numbers);
  if (!field.marked(Mark::Style::garrison, side).empty())
    text += "; the garrison in " + field.feature(situation->walls)->title();
  for (const Points& way_out : field.marked(Mark::Style::way_out, side))
    text += start == Start::column
                ? ", and may leave by it"
                : fmt::format("; may leave by the {} edge", word(field.table.nearest_edge(way_out.front())));
  return text;
}

// Those who lie hidden have had the good of it already.
std::string surprise_text(const Battlefield& field, const BriefingLine& line) {
  if (!line.side) return "Neither side";
  const bool moves_freely = !line.numbers.empty() && field.start_of(*line.side) != Start::hidden;
  return field.forces[*line.side].name + (moves_freely ? ", with one free move before turn 1" : "");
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
  const auto shown = [&](std::size_t index) { return spoken(number(index)); };
  constexpr std::array rivers{"", ", with a river", ", with a branching river"};
  switch (line.topic) {
    case Topic::scene: return line.names.at(0) + (line.names.at(1).empty() ? "" : ". " + line.names[1]);
    case Topic::ground: return fmt::format("The ground of battle {}{}", shown(0), damage_text(number(1), number(2)));
    case Topic::terrain:
      return capitalised(field.briefing.terrain.value().text()) + (number(0) > 0 ? ", mountainous" : "") +
             rivers.at(static_cast<std::size_t>(field.briefing.rivers));
    case Topic::odds: {
      const Ratio ratio = field.briefing.ratio.value_or(Ratio{1, 1});
      const double off = number(1) * ratio.first / (number(0) * ratio.second);
      const bool is_off_the_table = line.source.basis == Basis::points && (off < 0.7 || off > 1.4);
      return fmt::format("{}{}: {} {} points to {} {}", is_off_the_table ? "Beyond " : "", line.choice, second,
                         shown(1), first, shown(0));
    }
    case Topic::geography:
    case Topic::weather:
    case Topic::mission: return titled(line.choice);
    case Topic::scale: {
      if (number(1) == number(2) && number(3) == number(4)) return "Both armies are on the table in full";
      // Whole units put more on the table than the scale alone would.
      const double in_all = (number(2) + number(4)) / std::max(number(1) + number(3), 1.0);
      return fmt::format("1 {} stands for about {}: {} {} for {}, {} {} for {}", one_of(field.forces.first.counting),
                         spoken(in_all), first, shown(1), shown(2), second, shown(3), shown(4));
    }
    case Topic::armies: return fmt::format("{} {} AP, {} {} AP", first, shown(0), second, shown(1));
    case Topic::start: return start_text(field, line);
    case Topic::situation: return situation_text(field);
    case Topic::surprise: return surprise_text(field, line);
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
  fill("because", circumstances_text(field));
  fill("to_the_march", "which is nearest to the line of march");
  fill("hundred_paces",
       field.measure == Measure::inches ? figure(hundred) + "″" : figure(hundred * centimetres_to_an_inch) + " cm");
  return fmt::vformat(pattern_for(source.basis), gaps);
}

}  // namespace vedette
