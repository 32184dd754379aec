#include "ui/reports/scenario_report.hpp"

#include "base/text/articles.hpp"
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "battle/briefing/conditions.hpp"
#include "battle/scoring/mission_states.hpp"
#include "ui/reports/board_report.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/situation_report.hpp"
#include "ui/words/briefing.hpp"
#include "ui/words/troops.hpp"

namespace vedette {
namespace {

std::string told_of(const Battlefield& field, const std::string& text) {
  const Situation& situation = *field.briefing.situation;
  const Feature* objective = field.objective();
  std::string place = "the objective";
  if (objective != nullptr)
    place = objective->name.empty() || objective->is_line() ? "the " + objective->local_name()
                                                            : in_a_sentence(objective->name);
  return with_capitals(told(text, with_article(field.forces[situation.side].name),
                            with_article(field.forces[opponent(situation.side)].name), place));
}

std::string objective_text(const Battlefield& field, const Feature& objective) {
  const std::string text = capitalised(objective.title());
  const std::string worth = objective.worth > 0 ? fmt::format(" It is worth {} to whoever holds it at the end.",
                                                              counted(objective.worth, "point"))
                                                : "";
  if (objective.is_line()) return text + ", and the way along it." + worth;
  const auto owner = field.owner_of(objective);
  return text +
         (owner ? fmt::format(", held by {}.", with_article(field.forces[*owner].name)) : ", which nobody holds yet.") +
         worth;
}

std::string start_of(const Battlefield& field, BattleSide side) {
  const BriefingLine* start = field.briefing.line(Topic::start, side);
  return start != nullptr ? sentence(value_text(field, *start)) : "";
}

// What it must do, and then when it may leave or what its mission asks.
Line task_line(const Battlefield& field, BattleSide side, const BattleRules& rules) {
  Line line{field.forces[side].name};
  const bool has_a_mission = field.briefing.missions && field.tells_of_glory();
  if (!field.own.missions[side].empty()) {
    line.text = field.own.missions[side];
  } else if (const std::string task = field.finished ? how_to_win(field, side) : ""; !task.empty()) {
    line.text = task;
    if (has_a_mission && !field.own.has_missions()) line.note = mission_orders(field, side, rules);
  } else if (has_a_mission) {
    line.text =
        fmt::format("{}. {}", titled(word((*field.briefing.missions)[side])), mission_orders(field, side, rules));
    if (field.scoring == Scoring::elements) line.note = "This is for the story, and does not score.";
  } else if (field.finished) {
    line.text = field.defends(side) ? "Defend, " : "Attack, ";
    line.text +=
        field.scoring == Scoring::elements ? "and break the enemy's army." : "and drive the enemy from the field.";
  }
  return line;
}

std::string weather_text(const Battlefield& field, const BattleRules& rules) {
  if (!field.briefing.weather) return "";
  glory::WeatherRule rule = rules.glory->weather.at(*field.briefing.weather);
  if (!field.tells_of_glory()) rule.movement_penalty = rule.visibility = 0;
  // A board's rivers never stop a move, whatever the weather.
  if (fantasygrid::board_of(field) != nullptr ||
      (!field.tells_of_glory() && !field.has_any(std::mem_fn(&Feature::is_watercourse))))
    rule.floods = rule.freezes = false;
  const auto effects = weather_effects(rule);
  return fmt::format("{}{}", titled(word(*field.briefing.weather)),
                     effects.empty() ? ", with no effect on play." : ". " + joined(effects, " "));
}

Section conditions_section(const Battlefield& field, const BattleRules& rules) {
  Section section{"Weather and special rules"};
  const auto add = [&](const std::string& label, const std::string& text) {
    if (!text.empty()) section.lines.push_back({label, text});
  };
  add("Weather", weather_text(field, rules));
  const auto& situation = field.briefing.situation;
  if (field.own.special.empty() && situation && !situation->special.empty())
    add(special_rule, told_of(field, situation->special));
  for (const std::string& rule : split(field.own.special, "\n")) add(special_rule, trimmed(rule));
  for (const BriefingLine& line : field.briefing.lines) {
    using enum Topic;
    const bool is_an_advantage = line.side && has(std::array{surprise, deploys_first, first_move}, line.topic);
    if (is_an_advantage || has(std::array{scale, board, deployment}, line.topic))
      add(line.label(field.forces), sentence(value_text(field, line)));
  }
  if (const auto turns = game_length(field)) {
    add("Game length", sentence(counted(*turns, "turn")));
  } else if (field.finished) {
    add("Play until", field.scoring == Scoring::elements ? "An army breaks." : "One side has won or left the field.");
  }
  std::ranges::copy(board_rules_section(field, *rules.fantasygrid).lines, std::back_inserter(section.lines));
  return section;
}

// Armies of elements fight to break each other, wherever they meet, so no story of a race or a road is true of them.
std::string story_of_the_situation(const Battlefield& field) {
  using enum Prize;
  const auto& situation = field.briefing.situation;
  if (!situation || (!field.tells_of_glory() && has(std::array{none, ground, road, plunder}, situation->prize)))
    return "";
  return told_of(field, situation->story);
}

std::string arms_text(const Force& force) {
  std::map<std::string, int> arms;
  for (const Troops& unit : force.units)
    arms[spaced(unit.element ? "× " + word(*unit.element) : word(unit.type))] += unit.figures;
  return listed(mapped(arms, [](const auto& arm) { return fmt::format("{} {}", arm.second, arm.first); }));
}

std::vector<std::string> state_of_own_armies(const View& view, const Battle& battle, BattleSide side) {
  std::vector<std::string> told;
  for (const ArmyView& army : view.armies) {
    if (army.battle != battle.id || !has(battle.armies[side], army.id)) continue;
    const Commander& leader = army.commander;
    if (army.id == battle.armies[side].front() && leader.battles > 0) {
      told.push_back(scenario_sentence("your-record", {{"won", leader.victories},
                                                       {"battles", leader.battles},
                                                       mark("one", leader.battles == 1),
                                                       mark("none", leader.victories == 0),
                                                       mark("reviewed", leader.reviews > 0)}));
    }
    const Fact name{"army", army};
    if (army.days_cut_off > 0) told.push_back(scenario_sentence("hungry", {name, {"days", army.days_cut_off}}));
    if (army.wounded() > 0) told.push_back(scenario_sentence("wounded", {name, {"count", army.wounded()}}));
  }
  return told;
}

}  // namespace

Scenario scenario_of(const Battlefield& field, const BattleRules& rules, const Backdrop& backdrop) {
  Scenario scenario{
      {"The story so far"}, {"The tasks"}, conditions_section(field, rules), {"How the battle is won"}, {"At stake"}};
  const BriefingLine* scene = field.briefing.line(Topic::scene);
  const std::string incident = scene == nullptr ? "" : (scene->names.empty() ? scene->free_text : scene->names.back());
  const std::vector drafted{backdrop.story, incident, story_of_the_situation(field)};
  for (const std::string& paragraph : field.own.story.empty() ? drafted : split(field.own.story, "\n")) {
    if (!paragraph.empty()) scenario.story.lines.push_back({.text = paragraph});
  }
  for (const Feature& feature : field.features) {
    if (feature.worth > 0 || (&feature == field.objective() && field.tells_of_glory() && field.own.keeps_a_task()))
      scenario.tasks.lines.push_back({"Objective", objective_text(field, feature)});
  }
  for (const BattleSide side : {field.attacker, opponent(field.attacker)}) {
    Line task = task_line(field, side, rules);
    if (const std::string start = start_of(field, side); !start.empty())
      task.note = trimmed(fmt::format("Start: {} {}", start, task.note));
    if (!task.text.empty()) scenario.tasks.lines.push_back(std::move(task));
  }
  for (const std::string& paragraph : split(field.finished ? scoring_text(field, rules) : "", "\n"))
    scenario.victory.lines.push_back({.text = paragraph});
  for (const std::string& stake : backdrop.stakes) scenario.stakes.lines.push_back({.text = stake});
  return scenario;
}

Heading scenario_heading(const View& view, const Battle& battle) {
  Heading heading = heading_without_seed(view, battle);
  const std::string& own = battle.encounter.own.title;
  const std::string& place = view.name_of(battle.region);
  if (view.settings.one_off || !battle.field || !battle.field->briefing.situation) return heading;
  const std::string& action = battle.incident.empty() ? battle.field->briefing.situation->name : battle.incident;
  const std::string rest = battle.incident.empty()
                               ? heading.subtitle
                               : heading.subtitle.substr(heading.subtitle.find(view.day(battle.date)));
  return {own.empty() ? fmt::format("{} at {}", action, place) : own,
          fmt::format("{}, battle {}{}  ·  {}", view.settings.name, number(battle.id),
                      own.empty() ? "" : " at " + place, rest)};
}

Section orders_section(const Battle& battle, BattleSide side, const BattleRules& rules, const View* view) {
  const Battlefield& field = *battle.field;
  const Force& force = field.forces[side];
  const auto& site = battle.encounter.site;
  const bool has_marched = site && side == field.attacker && battle.tour == 0 && !site->came_from.empty() &&
                           site->circumstances[side].contains(Circumstance::marching) &&
                           !site->circumstances[side].contains(Circumstance::sallying);
  std::vector told{scenario_sentence(
      "you", {{"leader", force.leaders().empty() ? "in command" : in_a_sentence(force.leaders().front())},
              only_if(site && !is_named_for_its_leader(force), {"armies", armies_text(force)}),
              {"strength", strength_text(force.at_the_start())},
              has_marched ? Fact("from", site->came_from) : Fact(),
              mark("home", force.at_home)})};
  if (view != nullptr) std::ranges::copy(state_of_own_armies(*view, battle, side), std::back_inserter(told));
  Line task = task_line(field, side, rules);
  task.label = "Your task";
  Section section{"Your orders", {{.text = joined(told, " ")}, task}};
  if (const std::string& notes = battle.encounter.notes[side]; !notes.empty())
    section.lines.push_back({"For your eyes", notes});
  if (const std::string start = start_of(field, side); !start.empty()) {
    section.lines.push_back({"Start", start});
  } else if (field.edges_known) {
    section.lines.push_back({"Your edge", titled(word(field.edge_of(side)))});
  }
  if (const auto leaders = force.leaders(); leaders.size() > 1)
    section.lines.push_back({"Under you", capitalised(listed({leaders.begin() + 1, leaders.end()}))});
  std::ranges::copy(command_lines(field, side), std::back_inserter(section.lines));
  return section;
}

Section secret_notes_section(const Battle& battle) {
  Section section{"Secret notes"};
  for (const BattleSide side : both_sides) {
    for (const std::string& paragraph : split(battle.encounter.notes[side], "\n"))
      section.lines.push_back({battle.encounter.forces[side].name, paragraph});
  }
  return section;
}

Section enemy_section(const Battle& battle, BattleSide side) {
  const Battlefield& field = *battle.field;
  const BattleSide other = opponent(side);
  const Force enemy = field.forces[other].at_the_start();
  const std::string arms = enemy.unspotted() > 0 ? "" : arms_text(enemy) + ", in all ";
  Section section{
      "What you know of the enemy",
      {{.text = with_capitals(fmt::format("{}: {}{}.", led_armies_text(enemy), arms, strength_text(enemy)))}}};
  const auto letters = unit_letters(enemy, other);
  const auto unit_in_brief = [&](const Troops& unit) {
    const std::string letter = !is_lettered(field, other) ? "" : fmt::format("[{}] ", letters.at(unit.id));
    return fmt::format("{}{}, {} at {}", letter, unit.name, unit.figures,
                       unit.element ? in_fractions(unit.points) + " AP" : counted(unit.points, "point"));
  };
  if (!enemy.units.empty())
    section.lines.push_back({.note = sentence(joined(mapped(enemy.units, unit_in_brief), "; "))});
  if (const std::string start = start_of(field, other); !start.empty()) section.lines.push_back({"They start", start});
  std::ranges::copy(command_lines(field, other), std::back_inserter(section.lines));
  std::ranges::copy(detached_lines(field, other), std::back_inserter(section.lines));
  // Every such page has this, so that it gives nothing away.
  if (field.briefing.situation && battle.tour == 0) section.lines.push_back({.note = scenario_sentence("unseen")});
  return section;
}

}  // namespace vedette
