#include "ui/papers/gazette/correspondent.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

// Empty where the map is silent.
std::string country_word(const Region& region) {
  if (region.ground != Ground::firm) return word(region.ground);
  if (region.mountains) return "mountains";
  if (region.woods == Woods::heavy) return "forest";
  if (region.hills && region.hills != Hills::flat) return "hills";
  if (region.woods == Woods::light) return "woods";
  return region.hills ? "plain" : "";
}

bool was_fought(const PublicEvent& event) {
  return has(std::array{What::victory, What::check, What::drawn}, event.what);
}

}  // namespace

Correspondent::Correspondent(const PublicRecord& record, Phrasebook& phrases) : view_(record.view), phrases_(phrases) {
  for (const RegionId& fort : record.besieged_at_first) sieges_[fort] = {};
  for (const Side& side : view_.sides) {
    for (const Objective& objective : side.objectives) prizes_.insert(objective.places.begin(), objective.places.end());
  }
}

// Runs are counted by date, which is not the order in which the stories are written.
void Correspondent::start_issue(int turn, const std::vector<PublicEvent>& events) {
  turn_ = turn;
  auto battles = filtered(events, was_fought);
  std::ranges::stable_sort(battles, {}, &PublicEvent::date);
  for (const PublicEvent& event : battles) {
    if (event.what != What::victory) {
      runs_[event.battle->attacker] = runs_[event.battle->defender] = 0;
      continue;
    }
    const int before = runs_[event.side];
    runs_[event.side] = std::max(before, 0) + 1;
    runs_[event.other] = std::min(runs_[event.other], 0) - 1;
    victors_run_[event.battle->id] = {before, runs_[event.side]};
    ++victories_[event.side];
  }
}

int Correspondent::weight_of(const PublicEvent& event) const {
  const Region& region = view_.map->region(event.region);
  const int fame = (prizes_.contains(region.id) ? 20 : 0) + (region.fort ? 6 : 0) + (region.city.empty() ? 0 : 4);
  switch (event.what) {
    case What::victory: return fame + (event.crushing ? 70 : 55);
    case What::check:
    case What::drawn: return fame + 50;
    case What::contact: return fame + (event.battle->turn == turn_ ? 45 : 15);
    case What::taken: return (2 * fame) + (sieges_.contains(region.id) ? 70 : 20) + (event.other ? 2 : 0);
    case What::besieged:
    case What::siege_over: return fame + 40;
    case What::battle_declined: return fame + 30;
    default: return fame + 10;
  }
}

std::string Correspondent::side_name(const SideId& side) const {
  const Side* found = view_.side(side);
  return found != nullptr ? with_article(found->name) : "";
}

std::string Correspondent::day_text(Date day) {
  const auto nth = static_cast<unsigned>(std::chrono::year_month_day(day).day());
  const Slots slots{{"nth", ordinal_figures(static_cast<int>(nth))}, {"month", view_.settings.calendar.month(day)}};
  const int months_ago = (month_of(today()) - month_of(day) + 12) % 12;
  if (months_ago > 1 || today() - day > Days(62)) return phrases_.say("day", slots);
  return phrases_.say(months_ago == 0 ? "day-this-month" : "day-last-month", slots);
}

void Correspondent::describe_place(const Region& region, Date day, Slots& slots) {
  slots["place"] = region.name;
  slots["city"] = region.city;
  slots["fort"] = region.fort ? region.name : "";
  slots["port"] = region.port ? region.name : "";
  slots["prize"] = prizes_.contains(region.id) ? region.name : "";
  slots["country"] = phrases_.say("country-" + country_word(region));
  for (const Route& route : view_.map->survey().routes) {
    if (route.kind == Kind::river && !route.name.empty() && has(route.through, region.id))
      slots["river"] = "the " + route.name.substr(folded(route.name).starts_with("the-") ? 4 : 0);
  }
  if (const auto siege = sieges_.find(region.id); siege != sieges_.end()) {
    slots["besieger"] = side_name(siege->second.by);
    const auto days = static_cast<int>((day - siege->second.since.value_or(day)).count());
    if (days > 1) slots["days"] = phrases_.number(days);
  }
}

Slots Correspondent::slots_for(const PublicEvent& event) {
  Slots slots;
  for (const char* name : {"place", "city", "fort", "port", "prize", "country", "river", "besieger", "days", "attacker",
                           "defender", "incident", "count", "nth"})
    slots[name] = "";
  slots["side"] = side_name(event.side);
  slots["other"] = side_name(event.other);
  slots["text"] = event.text;
  slots["day"] = day_text(event.date);
  if (event.region) describe_place(view_.map->region(event.region), event.date, slots);
  if (event.battle) {
    slots["attacker"] = side_name(event.battle->attacker);
    slots["defender"] = side_name(event.battle->defender);
    slots["incident"] = event.battle->incident;
  }
  return slots;
}

// The stem of its keys in the phrasebook.
std::string Correspondent::subject_of(const PublicEvent& event) const {
  switch (event.what) {
    case What::victory:
      if (!event.battle->incident.empty()) return event.crushing ? "skirmish-rout" : "skirmish";
      if (event.crushing) return "rout";
      return event.side == event.battle->attacker ? "victory" : "repulse";
    case What::check: return "check";
    case What::drawn: return "drawn";
    case What::battle_declined: return "declined";
    case What::contact: return event.battle->turn == turn_ ? "facing" : "still-facing";
    case What::taken:
      if (sieges_.contains(event.region)) return "fallen";
      if (lost_by_.contains(event.region) && lost_by_.at(event.region) == event.side) return "retaken";
      return event.other ? "taken" : "occupied";
    case What::slips_away: return "slipped";
    case What::besieged: return "besieged";
    case What::siege_over: return "relieved";
    default: return "raided";
  }
}

std::string Correspondent::opening_of(const PublicEvent& event, const Slots& slots) {
  const BattleSummary& battle = *event.battle;
  if (!battle.incident.empty()) {
    const std::string known = phrases_.say("opening-" + slug(battle.incident), slots);
    return known.empty() ? phrases_.say("opening-incident", slots) : known;
  }
  if (!event.situation.empty()) {
    if (std::string known = phrases_.say("opening-" + slug(event.situation), slots); !known.empty()) return known;
  }
  const auto siege = sieges_.find(battle.region);
  if (siege == sieges_.end()) return phrases_.say("opening", slots);
  return phrases_.say(siege->second.by == battle.attacker ? "opening-assault" : "opening-siege", slots);
}

std::string Correspondent::battle_report(const PublicEvent& event) {
  Slots slots = slots_for(event);
  std::vector<std::string> sentences{opening_of(event, slots)};
  sentences.push_back(phrases_.say(subject_of(event), slots));
  if (const int battles = ++battles_at_[event.region]; battles > 1) {
    slots["nth"] = phrases_.ordinal(battles);
    sentences.push_back(phrases_.say("fought-over-again", slots));
  }
  const auto [before, run] = victors_run_[event.battle->id];
  slots["count"] = phrases_.number(run);
  slots["nth"] = phrases_.ordinal(run);
  if (run > 2) sentences.push_back(phrases_.say("run-of-victories", slots));
  if (before < -1) sentences.push_back(phrases_.say("turn-of-fortune", slots));
  return joined(sentences, " ");
}

std::vector<std::string> Correspondent::reports(const std::vector<PublicEvent>& events, bool briefly) {
  const bool changes_hands = find_by(events, &PublicEvent::what, What::taken) != nullptr;
  std::vector<std::string> paragraphs;
  const PublicEvent* last = nullptr;
  for (const PublicEvent& event : events) {
    // What came of a deferred battle bears the day when it was played.
    const bool follows_a_battle =
        last != nullptr && was_fought(*last) && (event.date == last->date || event.date == today());
    const std::string subject = subject_of(event);
    if (was_fought(event)) {
      paragraphs.push_back(battle_report(event));
    } else if (follows_a_battle && (subject == "taken" || subject == "occupied" || subject == "retaken")) {
      paragraphs.back() += " " + phrases_.say("taken-in-battle", slots_for(event));
    } else if (event.what != What::siege_over || !changes_hands) {
      const Slots slots = slots_for(event);
      const std::string brief = briefly ? phrases_.say(subject + "-brief", slots) : "";
      paragraphs.push_back(brief.empty() ? phrases_.say(subject, slots) : brief);
    }
    if (event.what == What::taken) lost_by_[event.region] = event.other;
    last = &event;
  }
  // Only now, as the journal may end a siege just before it tells of the fall.
  for (const PublicEvent& event : events) {
    if (event.what == What::besieged) sieges_[event.region] = {event.side, event.date};
    if (event.what == What::siege_over) sieges_.erase(event.region);
  }
  return paragraphs;
}

Story Correspondent::story(const std::vector<PublicEvent>& events, bool leads) {
  const PublicEvent& chief =
      *std::ranges::max_element(events, {}, [&](const PublicEvent& event) { return weight_of(event); });
  const std::string subject = subject_of(chief);
  const Slots slots = slots_for(chief);
  Story story{capitalised(phrases_.say(subject + "-headline", slots))};
  story.add(capitalised(phrases_.say(subject + "-deck", slots)), true);
  if (leads) story.add(phrases_.say("byline", slots), true);
  for (const std::string& paragraph : reports(events, false)) story.add(paragraph);
  if (!leads) return story;
  // What it means, unless later events in the same place have overtaken it.
  const auto overtakes = [&](const PublicEvent& event) {
    return &event > &chief && (event.battle || (event.side && event.side != chief.side));
  };
  const std::string place = phrases_.say(slots.at("prize").empty() ? "about-the-place" : "about-the-prize", slots);
  story.add(place + " " + (std::ranges::any_of(events, overtakes) ? "" : phrases_.say(subject + "-comment", slots)));
  return story;
}

std::string Correspondent::despatch(const std::vector<PublicEvent>& events) {
  return phrases_.say("despatch",
                      {{"place", view_.name_of(events.front().region)}, {"text", joined(reports(events, true), " ")}});
}

std::vector<Slots> Correspondent::sieges_apart_from(const std::set<RegionId>& places) {
  std::vector<Slots> sieges;
  for (const auto& [fort, siege] : sieges_) {
    if (!places.contains(fort)) sieges.push_back(slots_for({.date = today(), .region = fort}));
  }
  return sieges;
}

}  // namespace vedette
