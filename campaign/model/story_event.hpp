// An event as a theatre or a deck writes it: when it may happen, to whom, and what can be done about it.
#pragma once

#include <array>
#include <memory>

#include "campaign/model/clause.hpp"

namespace vedette {

// Each can be switched off. All but the first have a deck of the same name in data/events.
WORDED_ENUM(StoryPart, events, tours, veterans, treasury, diplomacy, fantasy, table)

// One that `follows` is set off only by another.
WORDED_ENUM(Moment, never, follows, date, turn, month, season, enters, capture, loss, siege, battle, victory, defeat,
            counter, promotion, quest, posting, months_work, tour_month, incident, table)

// Among which regions one is cast, if no army or other role settles it.
WORDED_ENUM(Where, own, enemy, anywhere)

struct Upshot {
  std::vector<std::string> told;  // other words each time, in turn
  std::vector<Clause> effects;

  bool operator==(const Upshot&) const = default;
  FIELDS(told, effects)
};

struct CardChoice {
  std::string id;
  std::string text;  // with a pick, the name of what is picked follows it
  int weight = 1;
  bool is_default = false;
  int price = 0;       // from the tour's purse, or else from the treasury
  bool again = false;  // the card comes back, if there is more to be done
  std::optional<CastRole> pick;
  std::optional<Where> where;
  std::vector<Clause> conditions;
  int chance = 100;
  std::optional<Keyword> helped_by;
  Upshot upshot;
  Upshot otherwise;

  bool operator==(const CardChoice&) const = default;
  FIELDS(id, text, weight, is_default, price, again, pick, where, conditions, chance, helped_by, upshot, otherwise)
};

struct StoryEvent {
  std::string id;
  Moment when = Moment::never;
  std::string at;  // the moment's date, region, counter or kind of incident; none for any
  SideId side;     // none for each
  ArmyId army;
  RegionId region;
  std::optional<Where> where;
  std::vector<Clause> conditions;
  int chance = 100;
  int times = 0;         // at most, for a side or in a tour; 0 for no limit
  int wait = 0;          // turns, before it can happen again
  std::string pile;      // of which one at most is drawn at a time
  int hand = 0;          // how many of its choices are offered; 0 for all
  bool routine = false;  // a card whose own text is not worth the journal
  std::string headline;
  std::vector<std::string> news;  // what everybody hears, in each way of putting it
  Upshot upshot;
  std::vector<CardChoice> choices;
  Upshot won;  // if it starts a battle
  Upshot lost;

  bool operator==(const StoryEvent&) const = default;
  FIELDS(id, when, at, side, army, region, where, conditions, chance, times, wait, pile, hand, routine, headline, news,
         upshot, choices, won, lost)

  bool starts_a_fight() const;
};

// Calls `visit(clause, use)` with every one in the event.
void each_clause(auto& event, const auto& visit) {
  const auto all = [&](auto& clauses, Use use) {
    for (auto& clause : clauses) visit(clause, use);
  };
  all(event.conditions, Use::condition);
  for (auto* upshot : {&event.upshot, &event.won, &event.lost}) all(upshot->effects, Use::effect);
  for (auto& choice : event.choices) {
    all(choice.conditions, Use::condition);
    all(choice.upshot.effects, Use::effect);
    all(choice.otherwise.effects, Use::effect);
  }
}

// The ids that it gives of regions, sides, armies or other events.
std::set<std::string> named_in(const StoryEvent& event, Parameter::Sort sort);
// What its moment may be narrowed by, if anything.
std::optional<Parameter> parameter_of(Moment moment);

// Events, with the look-ups that play needs. It never changes, so that worlds can share it.
class EventList {
 public:
  struct Entry {
    StoryEvent event;
    std::set<CastRole> roles;
    std::vector<std::set<CastRole>> roles_of_conditions;
  };

  explicit EventList(std::vector<StoryEvent> events = {});
  EventList(const EventList&) = delete;
  EventList& operator=(const EventList&) = delete;

  const std::vector<Entry>& entries() const { return entries_; }
  std::vector<StoryEvent> events() const { return mapped(entries_, &Entry::event); }
  const Entry* find(const std::string& id) const;
  const std::vector<const Entry*>& at(Moment moment) const { return by_moment_.at(static_cast<std::size_t>(moment)); }

 private:
  std::vector<Entry> entries_;
  std::map<std::string, const Entry*> by_id_;
  std::vector<std::vector<const Entry*>> by_moment_;
};

const std::shared_ptr<const EventList>& no_events();

}  // namespace vedette
