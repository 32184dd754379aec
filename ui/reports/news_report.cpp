#include "ui/reports/news_report.hpp"

namespace vedette {
namespace {

struct NewsTopic {
  const char* title;
  std::vector<EntryKind> kinds;
};

// In the order in which they matter.
const std::vector<NewsTopic>& news_topics() {
  static const std::vector<NewsTopic> topics{{"The campaign", {EntryKind::campaign}},
                                         {"Sieges and supply", {EntryKind::siege, EntryKind::supply}},
                                         {"Fighting", {EntryKind::result}},
                                         {"Losses and drafts", {EntryKind::losses}},
                                         {"Commanders and garrisons", {EntryKind::career, EntryKind::tour}},
                                         {"The country", {EntryKind::region}},
                                         {"The enemy", {EntryKind::sighting}},
                                         {"Marches", {EntryKind::march}}};
  return topics;
}

// The journal has the rest: the dice behind each result, and the allies' own affairs.
bool concerns(const View& view, const JournalEntry& entry) {
  if (entry.kind == EntryKind::result) return !entry.side || !entry.news.empty();
  const bool is_routine = entry.kind == EntryKind::march || entry.kind == EntryKind::losses ||
                          entry.kind == EntryKind::sighting || entry.kind == EntryKind::supply ||
                          (entry.kind == EntryKind::region && entry.side && entry.news.empty());
  return !is_routine || !view.viewer || entry.side == view.viewer;
}

// Among three or more sides, much of the news is of other people's wars. The public word of a deed names its sides.
bool is_far_off(const View& view, const JournalEntry& entry) {
  if (!view.viewer || view.sides.size() < 3 || entry.kind == EntryKind::campaign) return false;
  return entry.side != view.viewer && entry.enemy != view.viewer &&
         entry.text.find(view.side(view.viewer)->name) == std::string::npos;
}

}  // namespace

Report news_since(const View& view, const std::vector<JournalEntry>& journal, int turn) {
  const Date since = view.settings.date_of(turn);
  const bool needs_dates = turn < view.turn - 1;
  const auto line_for = [&](const JournalEntry& entry) {
    return Line{.text = entry.text, .note = needs_dates ? long_date(entry.date) : "", .link = entry.region.text};
  };
  Report report;
  Section elsewhere{"Elsewhere"};
  for (const NewsTopic& topic : news_topics()) {
    Section& section = report.emplace_back(Section{topic.title});
    for (const JournalEntry& entry : journal) {
      if (entry.date > since && has(topic.kinds, entry.kind) && concerns(view, entry))
        (is_far_off(view, entry) ? elsewhere : section).lines.push_back(line_for(entry));
    }
  }
  return report + Report{elsewhere};
}

}  // namespace vedette
