#include "ui/papers/gazette/public_record.hpp"

#include "base/text/prose.hpp"
#include "ui/papers/corrections.hpp"
#include "ui/words/events.hpp"

namespace vedette {
namespace {

SideId side_under(const Facts& facts, const char* key) {
  const Fact* fact = fact_in(facts, key);
  return {fact != nullptr ? fact->id : ""};
}

void read_ending(const View& view, const Event& event, PublicEvent& news) {
  const BattleSummary& battle = news.battle.emplace(*find_by(view.battles, &BattleSummary::id, *event.battle));
  const Fact& ending = event.what == What::declined ? *battle.ending : *fact_in(event.facts, "ending");
  const Fact* level = fact_in(ending.parts, "level");
  news.what = stored_word<What>(ending.text);
  news.date = battle.date;
  news.side = side_under(ending.parts, "side");
  if (news.side) news.other = news.side == battle.attacker ? battle.defender : battle.attacker;
  if (const Fact* situation = fact_in(event.facts, "situation")) news.situation = situation->text;
  news.crushing = level != nullptr && find_word<Level>(level->text) >= Level::decisive;
}

// An event's own words, without what it does by the rules.
void read_tidings(const Event& event, PublicEvent& news) {
  news.what = What::tidings;
  if (const Fact* tale = fact_in(event.facts, "tale")) news.text = in_words(*tale);
  if (const Fact* headline = fact_in(event.facts, "headline")) news.headline = in_words(*headline);
}

// A vassal comes first.
void read_treaty(const Event& event, PublicEvent& news) {
  news.side = side_under(event.facts, "from");
  news.other = side_under(event.facts, "to");
  const Facts& first = fact_in(event.facts, "terms")->parts;
  for (const Relation each : {Relation::truce, Relation::peace, Relation::passage, Relation::alliance}) {
    if (fact_in(first, word(each)) != nullptr) news.relation = each;
  }
  if (fact_in(first, "vassal") == nullptr) return;
  news.relation = Relation::vassalage;
  news.side = side_under(first, "vassal");
  news.other = side_under(first, "overlord");
}

// Of an event that befalls everybody, the news is what is printed if it has any, and otherwise its own text.
bool is_unfit_to_print(const Event& entry, const Event* last) {
  if (entry.what != What::story) return entry.what == What::events_stopped;
  const bool has_been_told = last != nullptr && last->what == What::tidings &&
                             *fact_in(last->facts, "event") == *fact_in(entry.facts, "event");
  return has_been_told || fact_in(entry.facts, "tale") == nullptr;
}

PublicEvent public_event(const View& view, const Event& event) {
  PublicEvent news{
      event.what,       event.date, event.region, side_under(event.facts, "side"), side_under(event.facts, "from"),
      event_text(event)};
  if (event.what == What::amended) {
    news.text = in_words(What::result, {{"region", view.map->region(event.region)}, *fact_in(event.facts, "ending")});
  } else if (event.ends_a_battle()) {
    read_ending(view, event, news);
  } else if (event.what == What::objective_met || event.what == What::objective_missed) {
    news.objective = *fact_in(event.facts, "objective");
    news.text = capitalised(in_words(news.objective));
    if (news.text.ends_with('.')) news.text.pop_back();
  } else if (event.kind == EventKind::story) {
    read_tidings(event, news);
  } else if (event.what == What::terms_agreed) {
    read_treaty(event, news);
  } else if (has(std::array{What::war_declared, What::word_broken, What::truce_ends}, event.what)) {
    news.other = side_under(event.facts, "enemy");
  } else if (!has(std::array{What::verdict, What::verdict_withdrawn, What::taken, What::raided, What::besieged,
                             What::siege_over, What::slips_away},
                  event.what)) {
    news.what = What::note;
  }
  return news;
}

std::map<int, std::vector<Event>> news_by_issue(const Seat& outsider) {
  std::map<int, std::vector<Event>> issues;
  const Event* last = nullptr;
  for (const Event& entry : outsider.journal(std::numeric_limits<int>::max())) {
    if (is_unfit_to_print(entry, std::exchange(last, &entry))) continue;
    // Contacts come from the list of battles, and the first issue has its own way to say that the campaign begins.
    if (entry.kind == EventKind::contact || entry.what == What::begins) continue;
    issues[entry.turn + (entry.date > outsider.view().settings.date_of(entry.turn) ? 1 : 0)].push_back(entry);
  }
  return issues;
}

// A battle is reported as expected in every issue from its own turn until the one that has its result.
void add_battles_awaited(PublicRecord& record, const std::map<BattleId, int>& reported_in) {
  for (const BattleSummary& battle : record.view.battles) {
    int until = battle.state == BattleState::done ? battle.turn : record.view.turn + 1;
    if (reported_in.contains(battle.id)) until = reported_in.at(battle.id);
    for (int turn = battle.turn; turn < until; ++turn)
      record.events[turn].push_back(
          {.what = What::contact, .date = battle.date, .region = battle.region, .battle = battle});
  }
}

}  // namespace

PublicRecord public_record(const Seat& seat) {
  const Seat outsider = seat.in_public();
  if (outsider.view().settings.one_off) refuse("{} holds a single battle, and has no gazette", text_of(seat.path()));
  PublicRecord record{outsider.view()};
  const View& view = record.view;
  std::map<BattleId, int> reported_in;
  std::set<RegionId> had_siege_news;
  for (auto& [turn, news] : news_by_issue(outsider)) {
    // What is put right before it has been printed needs no apology.
    for (const Event& entry : as_corrected(std::move(news))) {
      PublicEvent event = public_event(view, entry);
      if (event.battle) reported_in[event.battle->id] = turn;
      if (entry.kind == EventKind::siege && had_siege_news.insert(event.region).second &&
          event.what == What::siege_over)
        record.besieged_at_first.insert(event.region);
      record.events[turn].push_back(std::move(event));
    }
  }
  add_battles_awaited(record, reported_in);
  for (const Region& region : view.map->regions()) {
    if (view.state_of(region.id).besieged && !had_siege_news.contains(region.id))
      record.besieged_at_first.insert(region.id);
  }
  for (const Standing& standing : outsider.standings())
    record.regions_held[standing.turn][standing.side] = standing.regions;
  for (const SideView& side : view.sides) record.regions_held[view.turn][side.id] = side.regions;
  return record;
}

}  // namespace vedette
