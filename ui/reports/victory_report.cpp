#include "ui/reports/victory_report.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "campaign/rules/forces/careers.hpp"
#include "campaign/rules/tour/report.hpp"
#include "ui/reports/club_report.hpp"
#include "ui/reports/service_report.hpp"
#include "ui/words/events.hpp"

namespace vedette {
namespace {

std::string progress_text(const Objective& objective) {
  switch (objective.progress) {
    case Progress::open: return objective.aim == Aim::hold ? "Not held" : "Not yet";
    case Progress::holding: return "Holding";
    case Progress::met: return "Met";
    case Progress::failed: break;
  }
  return "Missed";
}

std::vector<std::string> holders_of(const Player& player) {
  std::vector<std::string> names = player.predecessors;
  if (player.is_seated()) names.push_back(player.name);
  return names;
}

bool has_had_players(const View& view) {
  return std::ranges::any_of(view.players, [](const Player& each) { return !holders_of(each).empty(); });
}

std::string names_of_players(const View& view, const std::vector<std::string>& keys) {
  std::vector<std::string> names;
  for (const Player& player : view.players) {
    for (std::size_t i = 0; const std::string& name : holders_of(player)) {
      if (has(keys, player.key(i++))) names.push_back(name);
    }
  }
  return listed(names);
}

Listing::Row record_row(const View& view, const BattleRecord& battle) {
  Listing::Row row{{number(battle.id), Cell(view.settings.calendar, battle.date),
                    view.name_of(battle.region) + (battle.incident.empty() ? "" : ": " + battle.incident),
                    view.side(battle.attacker)->name, view.side(battle.defender)->name,
                    battle.victor ? view.side(battle.victor)->name : ""},
                   std::to_string(number(battle.id))};
  const Outcome outcome = battle.outcome.value_or(Outcome{});
  const std::string level = battle.victor && battle.outcome ? titled(word(outcome.level)) : in_words(battle.ending);
  row.cells.emplace_back(level + (outcome.amended ? " (amended)" : ""),
                         battle.victor ? static_cast<int>(outcome.level) : -1);
  for (const double number : {std::abs(outcome.difference), 1.0 * outcome.attacker_lost, 1.0 * outcome.defender_lost})
    row.cells.push_back(battle.outcome ? Cell(number) : Cell());
  row.cells.emplace_back(outcome.situation);
  row.cells.emplace_back(outcome.missions);
  if (has_had_players(view)) {
    const auto sides = {names_of_players(view, battle.attacked_by), names_of_players(view, battle.defended_by)};
    row.cells.emplace_back(joined(filtered(std::vector(sides), std::not_fn(&std::string::empty)), " against "));
  }
  row.cells.emplace_back(joined(each_in_words(battle.aftermath), " "));
  return row;
}

// Each who has had the command keeps his own battles. The side's points, and the command's aims, go to whoever has it
// now.
void add_to_the_league(Listing& league, const View& view, const Player& player) {
  const SideView& side = *view.side(player.side);
  const auto holders = holders_of(player);
  for (std::size_t i = 0; i < holders.size(); ++i) {
    int battles = 0;
    int won = 0;
    for (const BattleSummary& battle : view.battles) {
      const bool attacked = has(battle.attacked_by, player.key(i));
      if (!attacked && !has(battle.defended_by, player.key(i))) continue;
      ++battles;
      won += battle.victor == (attacked ? battle.attacker : battle.defender) ? 1 : 0;
    }
    const int points =
        side.points() + sum_of(player.aims, [](const Objective& aim) { return aim.scores() ? aim.points : 0; });
    const bool is_present = i == player.predecessors.size();
    if (is_present || battles > 0)
      league.rows.push_back({{holders[i] + (is_present ? "" : " (has left)"), side.name, is_present ? points : 0,
                              battles, won, is_present ? side.regions : 0},
                             side.id.text});
  }
}

}  // namespace

Section verdict_section(const View& view) {
  if (!view.verdict) return {};
  return {"Verdict", {{.text = in_words(*view.verdict), .note = view.day(view.verdict->date)}}};
}

Section fresh_verdict_section(const View& view) {
  return view.verdict && view.verdict->date >= view.settings.date_of(view.turn - 1) ? verdict_section(view) : Section{};
}

std::string worth_text(const Objective& objective) {
  return counted(objective.points, "point") + (objective.decisive ? ", and wins outright" : "");
}

Line objective_line(const Objective& objective) {
  return {progress_text(objective), objective.text, worth_text(objective)};
}

std::string standings_line(const View& view) {
  // Where a tour's report decides the campaign, or the campaign is over, its marks say more than the points do.
  const auto is_serving = [&](const Tour& tour) { return !tour.ended && (!view.viewer || tour.side == view.viewer); };
  if (const auto tour = std::ranges::find_if(view.tours, is_serving); tour != view.tours.end()) {
    const auto decides = [](const Objective& objective) { return objective.aim == Aim::tour && objective.decisive; };
    if (view.verdict || std::ranges::any_of(view.side(tour->side)->objectives, decides))
      return fmt::format("Tour {} is {} so far; it ends on {}", tour->id,
                         word(marks_for(*tour, view.rules->campaign).grade), view.day(tour->end()));
  }
  if (view.verdict)
    return view.verdict->winner ? "Won by " + with_article(view.side(view.verdict->winner)->name) : "Drawn";
  std::vector<std::string> parts;
  const auto scoring = filtered(view.sides, [](const Side& side) { return !side.objectives.empty(); });
  if (!scoring.empty())
    parts.push_back(
        joined(mapped(scoring, [](const Side& side) { return fmt::format("{} {}", side.name, side.points()); }), ", "));
  if (view.settings.end) parts.push_back("ends on " + view.day(*view.settings.end));
  return capitalised(joined(parts, "; "));
}

Report standings_report(const View& view) {
  Report report{verdict_section(view)};
  for (const SideView& side : filtered(view.sides, std::not_fn(&Side::wild))) {
    Section section{fmt::format("{}: {}{}", side.name, counted(side.points(), "point"),
                                side.known || view.verdict ? "" : " that are known of")};
    section.lines = mapped(side.objectives, objective_line);
    section.lines.push_back({"Battles", fmt::format("{} won of {}; holds {}", side.victories, side.battles,
                                                    counted(side.regions, "region"))});
    report.push_back(section);
  }
  report = report + private_aims_report(view);
  if (view.settings.end && !view.verdict) {
    report.push_back(
        {"The end",
         {{.text = fmt::format("On {} the side with most points wins. Battles won settle a tie, and then regions.",
                               view.day(*view.settings.end))}}});
  }
  return report;
}

Listing league_listing(const View& view) {
  Listing league{"League table", {"Player", "Side", "Points", "Battles", "Won", "Regions"}, {}, "There are no sides."};
  for (const SideView& side : view.sides) {
    for (const Player& each : view.players) {
      if (each.side == side.id) add_to_the_league(league, view, each);
    }
    if (side.wild || senior_player(view.players, side.id) != nullptr) continue;
    const std::string player = side.player.empty() && side.automatic ? "Automatic" : side.player;
    league.rows.push_back(
        {{player, side.name, side.points(), side.battles, side.victories, side.regions}, side.id.text});
  }
  for (const char* column : {"Regions", "Won", "Points"}) league.sort_by(league.column_named(column), true);
  return league;
}

Listing record_listing(const View& view, const std::vector<BattleRecord>& records) {
  Listing record{"Record of battles",
                 {"Battle", "Date", "Place", "Attacker", "Defender", "Victor", "Level", "Margin", "Attacker lost",
                  "Defender lost", "Situation", "Missions", "Consequences"},
                 mapped(records, [&](const BattleRecord& battle) { return record_row(view, battle); }),
                 "No battle has been fought yet."};
  if (has_had_players(view)) record.columns.insert(record.columns.end() - 1, "Players");
  return record;
}

Listing careers_listing(const View& view) {
  Listing careers{"Commanders",
                  {"Commander", "Side", "Army", "Leadership", "Battles", "Won", "Standing"},
                  {},
                  "There are no commanders."};
  const auto add = [&](const Commander& commander, const Side& side, const std::string& army,
                       const std::string& standing, bool is_serving = false) {
    careers.rows.push_back(
        {{commander.name, side.name, army, commander.leadership, commander.battles, commander.victories, standing},
         is_serving ? service_link(commander.serial) : ""});
  };
  for (const SideView& side : view.sides) {
    for (const ArmyView& army : view.armies) {
      if (army.side != side.id || side.wild || army.seen || army.detached || army.commander.from_the_ranks) continue;
      add(army.commander, side, army.name,
          army.commander.reviews > 0 ? fmt::format("Under review ({})", army.commander.reviews) : "In command", true);
      for (const Commander& leader : army.leaders)
        add(leader, side, army.name, "Serving under " + army.commander.name, true);
    }
    for (const Career& career : side.careers)
      add(career.commander, side, career.army.text,
          fmt::format("On {} he {}", view.day(career.until), in_words(career.end)));
    for (const Commander& successor : side.successors)
      add(successor, side, "", &successor == &side.successors.front() ? "Next in line" : "Waiting for a command");
  }
  return careers;
}

Listing honours_listing(const View& view) {
  Listing honours{"Units and their honours",
                  {"Unit", "Side", "Army", "Fit", "Wounded", "Battles", "Honours", "Gains"},
                  {},
                  "There are no units."};
  for (const ArmyView& army : view.armies) {
    if (army.seen || army.detached) continue;
    for (const Unit& unit : army.units) {
      const auto won = honours_of(*view.map, unit);
      honours.rows.push_back({{unit.name, view.side(army.side)->name, army.name, unit.figures, unit.wounded,
                               unit.battles, Cell(joined(won, ", "), count_of(won)),
                               Cell(joined(mapped(unit.gains, &Boons::value_type::first), ", "), count_of(unit.gains))},
                              service_link(unit.serial)});
    }
  }
  honours.sort_by(honours.column_named("Honours"), true);
  return honours;
}

}  // namespace vedette
