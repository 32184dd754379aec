#include "ui/reports/game_report.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/methods/mwan/arrivals.hpp"
#include "battle/scoring/checks.hpp"
#include "battle/scoring/tasks.hpp"
#include "ui/reports/situation_report.hpp"
#include "ui/reports/solo_report.hpp"
#include "ui/words/events.hpp"

namespace vedette {
namespace {

std::string points_text(const SideScore& side) {
  std::string text = fmt::format("{} for casualties, {} for ground", spoken(side.casualties), spoken(side.ground));
  if (side.prizes > 0) text += fmt::format(", {} for objectives", spoken(side.prizes));
  return side.patrol > 0 ? fmt::format("{}, {} for getting through", text, spoken(side.patrol)) : text;
}

// The figures that bear on a task, each once however many of its goals ask for it.
std::string standing_text(const Battlefield& field, const Result& result, BattleSide side) {
  std::vector<std::string> facts;
  for (const Goal& goal : field.briefing.situation->parts[side].task) {
    for (const Demand& demand : demands_of(field, result, side, goal)) {
      if (!demand.stands.empty() && !has(facts, demand.stands)) facts.push_back(demand.stands);
    }
  }
  return joined(facts, "; ");
}

Section points_of(const Battlefield& field, const Score& score) {
  Section points{"Score"};
  for (const BattleSide side : both_sides) {
    const SideScore& own = score.sides[side];
    const std::string& name = field.forces[side].name;
    if (field.scoring == Scoring::elements) {
      const char* unbroken = score.victor == opponent(side) ? "concedes before it is broken" : "not broken";
      points.lines.push_back({name, fmt::format("Has destroyed {} AP of the enemy", spoken(own.casualties)),
                              own.broken.empty() ? unbroken : "broken: " + own.broken});
    } else if (field.scoring != Scoring::missions) {
      points.lines.push_back({name, spoken_count(own.points(), "point"), points_text(own)});
    }
  }
  return points;
}

Section with_the_verdict(Section points, const Battlefield& field, const Score& score) {
  points.lines.insert(points.lines.begin(), {.text = verdict_text(field, score), .note = reason_text(field, score)});
  for (const std::string& remark : early_leavers(field, score)) points.lines.push_back({.text = remark});
  return points;
}

std::string leave_text(const SideScore& own) {
  if (!own.mission) return {};
  return own.mission->may_leave ? " May leave the field." : " May not leave the field.";
}

Section tasks_of(const Battlefield& field, const Result& result, const Score& score, bool in_play) {
  Section tasks{in_play ? "How the tasks stand" : "Tasks"};
  if (result.declared) return tasks;
  for (const BattleSide side : both_sides) {
    const SideScore& own = score.sides[side];
    tasks.lines.push_back({field.forces[side].name,
                           fmt::format("{}: {}{}", own.task_done ? "Done" : "Not done", task_text(field, side, result),
                                       in_play && !result.holds_field ? leave_text(own) : ""),
                           standing_text(field, result, side)});
  }
  return tasks;
}

Section missions_of(const Battlefield& field, const Score& score, bool in_play) {
  Section missions{"Progress of the missions"};
  for (const BattleSide side : both_sides) {
    const SideScore& own = score.sides[side];
    if (!own.mission || !field.tells_of_glory()) continue;
    missions.lines.push_back({field.forces[side].name,
                              fmt::format("{}: {}.{}", titled(word((*field.briefing.missions)[side])),
                                          own.mission->success ? "achieved" : "not achieved",
                                          in_play && field.scoring != Scoring::elements ? leave_text(own) : ""),
                              own.mission->progress});
  }
  return missions;
}

Section sentences_under(const std::string& title, const std::vector<std::string>& clauses) {
  return {title, mapped(clauses, [](const std::string& clause) { return Line{.text = sentence(clause)}; })};
}

Section still_to_come(const Battle& battle, const mwan::ArrivalRule& rule) {
  Section section{"Still to come"};
  const Battlefield& field = *battle.field;
  const mwan::State& state = mwan::state_of(field);
  const auto is_awaited = [&](const mwan::CommandCard& command) { return !state.has_come_on(command); };
  for (const BattleSide side : both_sides) {
    const auto awaited = mapped(filtered(state.off_the_table(side), is_awaited), &mwan::CommandCard::label);
    if (!awaited.empty()) section.lines.push_back({field.forces[side].name, capitalised(listed(awaited))});
  }
  if (const int turn = std::max(battle.game.turn + 1, rule.first_turn); !section.lines.empty()) {
    section.lines.push_back({.note = fmt::format("On turn {}, reinforcements need {} or less on a d6.", turn,
                                                 mwan::arrives_on(rule, turn))});
  }
  for (const BattleSide side : both_sides) {
    for (const Contingent& late : field.forces[side].contingents) {
      if (late.arrives > battle.game.turn)
        section.lines.push_back(
            {field.forces[side].name, fmt::format("{}, on turn {}", late.name, late.arrives), entry_text(field, late)});
    }
  }
  return section;
}

}  // namespace

std::vector<std::string> early_leavers(const Battlefield& field, const Score& score) {
  std::vector<std::string> remarks;
  for (const BattleSide side : both_sides) {
    const std::string& name = field.forces[side].name;
    if (score.sides[side].left_early) {
      remarks.push_back(fmt::format("{} left the field before {} mission allowed, so that mission fails.",
                                    capitalised(with_article(name)), agreeing(name, "its", "their")));
    }
  }
  return remarks;
}

Report working_report(const Battlefield& field, const Result& result, const BattleRules& rules) {
  const Score score = score_battle(field, result, rules);
  Report report{points_of(field, score),
                is_won_by_tasks(field) ? tasks_of(field, result, score, true) : missions_of(field, score, true)};
  if (!result.holds_field || field.scoring != Scoring::printed) return report;
  // It may be so, but more often the features have been forgotten.
  const BattleSide loser = opponent(*result.holds_field);
  const auto kept = filtered(objectives_of(field), [&](const Feature* each) {
    return each->owner == loser && !result.features.contains(each->id);
  });
  if (!kept.empty()) {
    report.front().lines.push_back(
        {.text = fmt::format("{} for {}, though {} lost the field.",
                             capitalised(with_verb(field.forces[loser].name, "still scores", "still score")),
                             listed(mapped(kept, &Feature::label)),
                             agreeing(field.forces[loser].name, "it has", "they have"))});
  }
  return report;
}

Report score_report(const Battlefield& field, const Result& result, const BattleRules& rules) {
  Report report = working_report(field, result, rules);
  report.front() = with_the_verdict(report.front(), field, score_battle(field, result, rules));
  return report;
}

Report objections_report(const Battlefield& field, const Result& result, const BattleRules& rules) {
  const Objections objections = objections_to(field, result, rules);
  return {sentences_under("This cannot be so", objections.contradictions),
          sentences_under("Is this right?", objections.doubts)};
}

std::string score_line(const Battlefield& field, const Score& score) {
  // A task may be won from behind on points, which would only puzzle beside the verdict.
  if (field.scoring == Scoring::missions || is_won_by_tasks(field) || score.decider == Decider::umpire)
    return verdict_text(field, score);
  return fmt::format("{} to {}: {}", spoken(score.sides.first.points()), spoken(score.sides.second.points()),
                     verdict_text(field, score));
}

Report arrivals_report(const Battle& battle, const BattleRules& rules) {
  Report report;
  for (int turn = battle.game.turn; turn > 0; --turn) {
    Section& section = report.emplace_back(Section{fmt::format("Turn {}", turn), latecomers_on(*battle.field, turn)});
    for (const mwan::ArrivalNews& news : mwan::state_of(*battle.field).arrivals) {
      if (news.turn == turn) section.lines.push_back({.text = news.text.text(battle.field->measure)});
    }
    if (section.lines.empty() && turn == battle.game.turn && !battle.field->solo)
      section.lines.push_back({.text = "Nobody has arrived this turn."});
    if (const auto last = game_length(*battle.field);
        last && turn == battle.game.turn && turn >= *last && !(battle.field->solo && battle.field->solo->is_over))
      section.lines.push_back(
          {.text = turn == *last ? "This is the last turn." : fmt::format("The game was to end with turn {}.", *last)});
  }
  if (battle.state == BattleState::ready)
    report.insert(report.begin() + (report.empty() ? 0 : 1), still_to_come(battle, rules.mwan->arrivals));
  return report;
}

Section losses_section(const Battlefield& field, const Result& result) {
  Section section{"Losses"};
  for (const BattleSide side : both_sides) {
    std::vector<std::string> units;
    for (const Troops& unit : field.forces[side].units) {
      const int lost = result.losses_of(unit.id).total();
      if (lost > 0) units.push_back(fmt::format("{} {} of {}", unit.name, lost, unit.figures));
    }
    section.lines.push_back({field.forces[side].name, units.empty() ? "None" : joined(units, ", ")});
  }
  return section;
}

Report outcome_report(const Battle& battle, const BattleRules& rules) {
  const Section aftermath{
      "Aftermath", mapped(each_in_words(battle.aftermath), [](const std::string& text) { return Line{.text = text}; })};
  if (battle.was_declined()) return {{"Result", {{.text = in_words(battle.ending)}}}, aftermath};
  if (!battle.field) return {};
  const Battlefield& field = *battle.field;
  if (!battle.result) {
    if (battle.game.turn == 0 && battle.game.tally == Result{}) return solo_report(battle, rules);
    Report report = score_report(field, battle.game.so_far(), rules);
    report.front().title = "Score so far";
    Report arrivals = arrivals_report(battle, rules);
    // This turn's, and who is still to come.
    if (field.solo) arrivals.resize(std::min<std::size_t>(arrivals.size(), 2));
    return solo_report(battle, rules) + arrivals + report + Report{losses_section(field, battle.game.tally)};
  }
  const Result& result = *battle.result;
  Section verdict = with_the_verdict(points_of(field, *battle.score), field, *battle.score);
  verdict.title = "Result";
  verdict.lines.push_back(
      {"Holds the field", result.holds_field ? field.forces[*result.holds_field].name : "Neither side"});
  if (result.turns > 0) verdict.lines.push_back({"Turns played", figure(result.turns)});
  return Report{verdict,
                is_won_by_tasks(field) ? tasks_of(field, result, *battle.score, false)
                                       : missions_of(field, *battle.score, false),
                losses_section(field, result), aftermath} +
         solo_report(battle, rules);
}

Section odds_section(const Battle& battle, const Odds& odds) {
  return {odds.guessed ? "Odds by dice, as far as you can judge" : "Odds, if it is resolved by dice",
          mapped(both_sides, [&](BattleSide side) {
            return Line{battle.encounter.forces[side].name, fmt::format("{}% to hold the field", odds.percent[side]),
                        // The working would tell who is going to have command and surprise.
                        battle.state == BattleState::ready ? odds.working[side] : ""};
          })};
}

}  // namespace vedette
