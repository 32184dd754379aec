#include "ui/reports/news_report.hpp"

#include "ui/words/events.hpp"

namespace vedette {
namespace {

struct NewsTopic {
  const char* title;
  std::vector<EventKind> kinds;
};

// In the order in which they matter.
const std::vector<NewsTopic>& news_topics() {
  static const std::vector<NewsTopic> topics{{"The campaign", {EventKind::campaign}},
                                             {"Sieges and supply", {EventKind::siege, EventKind::supply}},
                                             {"Diplomacy", {EventKind::diplomacy}},
                                             {"Fighting", {EventKind::result, EventKind::contact}},
                                             {"The country", {EventKind::region}},
                                             {"Events", {EventKind::story}},
                                             {"Rumours", {EventKind::rumour}},
                                             {"Losses and drafts", {EventKind::losses}},
                                             {"Commanders and garrisons", {EventKind::career, EventKind::tour}},
                                             {"Sightings", {EventKind::sighting}},
                                             {"Marches", {EventKind::march}}};
  return topics;
}

// The journal has the rest: the dice behind each result, and the allies' own affairs.
bool concerns(const View& view, const Event& entry) {
  // Anybody else has the contact itself before him.
  if (entry.kind == EventKind::contact) return view.by_courier && entry.what == What::contact;
  if (entry.kind == EventKind::result) return entry.is_public();
  const bool is_routine =
      entry.kind == EventKind::march || entry.kind == EventKind::losses || entry.kind == EventKind::sighting ||
      entry.kind == EventKind::supply ||
      ((entry.kind == EventKind::region || entry.kind == EventKind::story) && entry.side && !entry.is_public());
  return !is_routine || !view.viewer || entry.side == view.viewer;
}

// Among three or more sides, much of the news is of other people's wars. The public word of a deed names its sides.
bool is_far_off(const View& view, const Event& entry) {
  if (!view.viewer || view.sides.size() < 3 || entry.kind == EventKind::campaign || entry.is_private()) return false;
  const Region* place = find_by(view.map->regions(), &Region::id, entry.region);
  if (place != nullptr && view.regions[view.map->index_of(place->id)].owner == view.viewer) return false;
  return entry.side != view.viewer && entry.enemy != view.viewer &&
         !has(ids_in(entry.facts, Fact::Sort::side), view.viewer.text);
}

}  // namespace

Report news_since(const View& view, const std::vector<Event>& journal, int turn) {
  const Date since = view.settings.date_of(turn);
  const bool needs_dates = turn < view.turn - 1 || view.by_courier;
  const auto line_for = [&](const Event& entry) {
    return Line{.text = event_text(entry), .note = needs_dates ? dates_of(view, entry) : "", .link = entry.region.text};
  };
  Report report;
  Section elsewhere{"Elsewhere"};
  for (const NewsTopic& topic : news_topics()) {
    Section& section = report.emplace_back(Section{topic.title});
    for (const Event& entry : journal) {
      if (learned_on(entry) > since && has(topic.kinds, entry.kind) && concerns(view, entry))
        (is_far_off(view, entry) ? elsewhere : section).lines.push_back(line_for(entry));
    }
  }
  return report + Report{elsewhere};
}

Date learned_on(const Event& event) {
  Date day = event.date;
  for (const Witness& witness : event.witnesses) day = std::max(day, witness.date);
  return day;
}

std::string dates_of(const View& view, const Event& event) {
  return view.day(event.date) + (learned_on(event) > event.date ? "; heard " + view.day(learned_on(event)) : "");
}

}  // namespace vedette
