#include "ui/reports/history_report.hpp"

#include "base/text/csv.hpp"
#include "base/text/prose.hpp"
#include "ui/words/events.hpp"

namespace vedette {
namespace {

// An edit may have taken it off the map.
const Region* region_of_entry(const View& view, const Event& entry) {
  return find_by(view.map->regions(), &Region::id, entry.region);
}

std::string dice_source_text(Source source) {
  if (source == Source::typed) return "Real dice";
  return source == Source::umpire ? "Rolled again" : "App";
}

Listing::Row dice_row(const DiceLine& line) {
  const std::string event = in_words(line.event);
  return {{line.turn, line.battle ? Cell(*line.battle) : Cell(), titled(word(line.kind)),
           line.state ? titled(word(*line.state)) : "", line.who, line.what.empty() ? event : line.what, line.dice,
           line.faces, line.source ? dice_source_text(*line.source) : "",
           line.what.empty() || event.empty() ? line.result : event},
          line.battle ? std::to_string(*line.battle) : ""};
}

}  // namespace

Report turn_news_report(const View& view, const std::vector<Event>& news) {
  using enum EventKind;
  const std::vector<std::pair<std::string, std::vector<EventKind>>> topics{{"The campaign", {campaign, umpire}},
                                                                           {"Fighting", {contact, setup, result}},
                                                                           {"Sieges and supply", {siege, supply}},
                                                                           {"The country", {region}},
                                                                           {"Losses and drafts", {losses}},
                                                                           {"Commanders and men", {career, tour}},
                                                                           {"Sightings", {sighting}},
                                                                           {"Marches", {march}},
                                                                           {"Orders", {order}}};
  if (news.empty()) return {{"", {{.text = "There was nothing to report."}}}};
  return mapped(topics, [&](const auto& topic) {
    Section section{topic.first};
    for (const Event& entry : news) {
      if (has(topic.second, entry.kind))
        section.lines.push_back(
            {.text = event_text(entry), .link = region_of_entry(view, entry) != nullptr ? entry.region.text : ""});
    }
    return section;
  });
}

Listing journal_listing(const View& view, const std::vector<Event>& entries) {
  std::map<RegionId, std::string> places;
  for (const Region& region : view.map->regions()) places[region.id] = region.name;
  const auto row = [&](const Event& entry) {
    return Listing::Row{{entry.turn, Cell(view.settings.calendar, entry.date), titled(word(entry.kind)),
                         places[entry.region], event_text(entry)}};
  };
  return {
      "Journal", {"Turn", "Date", "Kind", "Region", "Entry"}, mapped(entries, row), "Nothing in the journal matches."};
}

Listing dice_listing(const std::vector<DiceLine>& lines) {
  return {"Dice log",
          {"Turn", "Battle", "Kind", "State", "Who", "What", "Dice", "Faces", "Source", "Result"},
          mapped(lines, dice_row),
          "Nothing has been rolled, overridden or undone."};
}

std::string taken_back_text(const TakenBack& taken) {
  return counted(count_of(taken.steps), "step") +
         (taken.battles.empty() ? "" : " and " + counted(count_of(taken.battles), "battle"));
}

Report taken_back_report(const View& view, const TakenBack& taken) {
  const auto battle_line = [&](const BattleSummary& battle) {
    return Line{fmt::format("Battle {}", number(battle.id)),
                view.name_of(battle.region) + ": " + in_words(battle.ending)};
  };
  const auto step_line = [](const auto& step) { return Line{fmt::format("Turn {}", step.first), step.second}; };
  return {{"Results taken back", mapped(taken.battles, battle_line)},
          {"Steps taken back", mapped(taken.steps, step_line)}};
}

std::string listing_csv(const Listing& listing) {
  std::vector<std::vector<std::string>> rows{listing.columns};
  for (const Listing::Row& row : listing.rows)
    rows.push_back(mapped(row.cells, [](const Cell& cell) {
      return cell.date ? iso_date(*cell.date) : (cell.is_number ? figure(*cell.order) : cell.text);
    }));
  return write_csv(rows);
}

}  // namespace vedette
