#include "ui/reports/rehearsal_report.hpp"

#include "base/text/prose.hpp"
#include "ui/reports/json_values.hpp"

namespace vedette {
namespace {

std::string in_a_hundred(int count, int all) {
  const std::int64_t percent = std::lround(100.0 * count / std::max(1, all));
  return percent == 0 && count > 0 ? "under 1%" : fmt::format("{}%", percent);
}

std::string for_each_run(int total, const Rehearsal& rehearsal) {
  return figure(std::round(10.0 * total / rehearsal.runs) / 10);
}

std::string odds_band(std::size_t band) {
  const auto& bands = Rehearsal::odds_bands;
  if (band == bands.size()) return fmt::format("Over {} to 1", in_fractions(bands.back()));
  return band == 0 ? fmt::format("Up to {} to 1", in_fractions(bands.front()))
                   : fmt::format("{} to {} to 1", in_fractions(bands.at(band - 1)), in_fractions(bands.at(band)));
}

std::vector<SideView> contenders(const View& view) { return filtered(view.sides, std::not_fn(&Side::wild)); }

Section wins_section(const View& view, const Rehearsal& rehearsal) {
  Section section{"Who wins"};
  const auto add = [&](const std::string& label, int count, const std::string& note = {}) {
    section.lines.push_back({label, fmt::format("{} of {}", count, rehearsal.runs), note});
  };
  for (const Side& side : contenders(view)) add(side.name, rehearsal.wins.at(side.id));
  if (rehearsal.drawn > 0) add("Drawn", rehearsal.drawn);
  if (rehearsal.unfinished > 0)
    add("Undecided", rehearsal.unfinished,
        fmt::format("after {} turns, as the campaign has no end date", turns_without_an_end));
  if (rehearsal.with_a_laggard > 0)
    section.lines.push_back({"From behind", fmt::format("{} of {}", rehearsal.comebacks, rehearsal.with_a_laggard),
                             "won by a side that was behind at half time"});
  return section;
}

Section battles_fought_section(const Rehearsal& rehearsal) {
  return {"In a campaign, on average",
          {{"Turns", for_each_run(rehearsal.turns, rehearsal)},
           {"Battles fought", for_each_run(rehearsal.battles, rehearsal)},
           {"Battles declined", for_each_run(rehearsal.declined, rehearsal)}}};
}

Section odds_section(const Rehearsal& rehearsal) {
  Section section{"Odds, in points"};
  for (std::size_t band = 0; band < rehearsal.odds.size() && rehearsal.battles > 0; ++band)
    section.lines.push_back({odds_band(band), in_a_hundred(rehearsal.odds.at(band), rehearsal.battles)});
  return section;
}

Section situations_section(const View& view, const Rehearsal& rehearsal) {
  const auto count = [&](const SituationRule& rule) {
    return rehearsal.situations.contains(rule.id) ? rehearsal.situations.at(rule.id) : 0;
  };
  auto all = view.rules->battle.situations.all;
  std::ranges::stable_sort(all, std::greater{}, count);
  Section section{"Situations"};
  std::vector<std::string> never;
  for (const SituationRule& rule : all) {
    if (count(rule) > 0) section.lines.push_back({rule.name, in_a_hundred(count(rule), rehearsal.battles)});
    if (count(rule) == 0) never.push_back(rule.name);
  }
  if (!never.empty() && rehearsal.battles > 0) section.lines.push_back({"Never", joined(never, "; ")});
  return section;
}

Section events_section(const Rehearsal& rehearsal) {
  if (rehearsal.events.empty()) return {};
  std::vector<std::pair<std::string, int>> all(rehearsal.events.begin(), rehearsal.events.end());
  std::ranges::stable_sort(all, std::greater{}, &std::pair<std::string, int>::second);
  std::vector<std::string> fired;
  std::vector<std::string> never;
  for (const auto& [id, times] : all)
    times > 0 ? fired.push_back(fmt::format("{} {}", id, times)) : never.push_back(id);
  return {fmt::format("Events that happen: {} of {}", fired.size(), all.size()),
          {{"In all the runs", fired.empty() ? "None" : joined(fired, ", ")},
           {"Never", never.empty() ? "None" : joined(never, ", ")}}};
}

Section objectives_met_section(const Side& side, const Rehearsal& rehearsal) {
  Section section{"Objectives met: " + side.name};
  for (std::size_t i = 0; i < side.objectives.size(); ++i)
    section.lines.push_back(
        {in_a_hundred(rehearsal.objectives_met.at(side.id).at(i), rehearsal.runs), side.objectives[i].text});
  return section;
}

Section unvisited_section(const View& view, const Rehearsal& rehearsal) {
  constexpr std::size_t most_named = 60;
  auto names = mapped(rehearsal.unvisited, [&](const RegionId& id) { return view.name_of(id); });
  std::ranges::sort(names);
  if (const std::size_t all = names.size(); all > most_named) {
    names.resize(most_named);
    names.push_back(fmt::format("{} more", all - most_named));
  }
  return {fmt::format("Regions that nobody visits: {} of {}", rehearsal.unvisited.size(), view.regions.size()),
          {{.text = names.empty() ? "An army comes to every one." : listed(names) + "."}}};
}

}  // namespace

Heading rehearsal_heading(const View& view, const Rehearsal& rehearsal) {
  return {view.settings.name, fmt::format("{} with every side automatic, from seed {}",
                                          counted(rehearsal.runs, "rehearsal"), rehearsal.seed)};
}

Report rehearsal_report(const View& view, const Rehearsal& rehearsal) {
  Report report{wins_section(view, rehearsal), battles_fought_section(rehearsal), odds_section(rehearsal),
                situations_section(view, rehearsal), events_section(rehearsal)};
  for (const Side& side : contenders(view)) report.push_back(objectives_met_section(side, rehearsal));
  report.push_back(unvisited_section(view, rehearsal));
  return report;
}

std::string rehearsal_json(const View& view, const Rehearsal& rehearsal) {
  Json wins = Json::object();
  Json objectives = Json::object();
  for (const Side& side : contenders(view)) {
    wins[side.id.text] = rehearsal.wins.at(side.id);
    objectives[side.id.text] = rehearsal.objectives_met.at(side.id);
  }
  Json odds = Json::array();
  for (std::size_t band = 0; band < rehearsal.odds.size(); ++band) {
    odds.push_back(
        {{"up_to", band < Rehearsal::odds_bands.size() ? json_number(Rehearsal::odds_bands.at(band)) : Json()},
         {"battles", rehearsal.odds.at(band)}});
  }
  return one_line({{"runs", rehearsal.runs},
                   {"seed", rehearsal.seed},
                   {"wins", wins},
                   {"drawn", rehearsal.drawn},
                   {"unfinished", rehearsal.unfinished},
                   {"turns", rehearsal.turns},
                   {"battles", rehearsal.battles},
                   {"declined", rehearsal.declined},
                   {"situations", Json(rehearsal.situations)},
                   {"odds", odds},
                   {"events", Json(rehearsal.events)},
                   {"behind_at_half_time", rehearsal.with_a_laggard},
                   {"comebacks", rehearsal.comebacks},
                   {"objectives", objectives},
                   {"unvisited", mapped(rehearsal.unvisited, &RegionId::text)}});
}

}  // namespace vedette
