#include "campaign/story/teller.hpp"

#include "campaign/knowledge/heard.hpp"
#include "campaign/rules/tour/incidents.hpp"
#include "campaign/story/cards.hpp"
#include "campaign/story/casting.hpp"
#include "campaign/story/naming.hpp"
#include "campaign/story/subjects.hpp"

namespace vedette {
namespace {

std::string tally_key(const StoryEvent& event, const Cast& cast) {
  return fmt::format("#{}@{}", event.id, cast.tour != 0 ? std::to_string(cast.tour) : cast.side.text);
}

bool is_for_everybody(const EventList::Entry& entry) {
  return !entry.event.side && !entry.roles.contains(CastRole::side);
}

}  // namespace

std::vector<SideId> Teller::sides() const {
  auto ids = mapped(filtered(world_.sides, std::not_fn(&Side::wild)), &Side::id);
  std::ranges::sort(ids);
  return ids;
}

Chance Teller::dice(const StoryEvent& event, const Cast& cast) const {
  return world_.dice("event")
      .branch(tally_key(event, cast))
      .branch(cast.region.text)
      .branch(world_.saga.counter("#" + event.id));
}

// One that was missed, as when events were switched off, stays missed.
bool Teller::is_due(const StoryEvent& event) const {
  if (event.when != Moment::date) return true;
  const Date date = read_stored_date(event.at);
  return date <= world_.date() && (world_.turn <= 2 ? date >= world_.settings.start : date > world_.last_date());
}

bool Teller::is_within_its_limits(const StoryEvent& event, const Cast& cast) const {
  const int most = event.when == Moment::date ? 1 : event.times;
  return (most == 0 || world_.saga.counter(tally_key(event, cast)) < most) &&
         (event.wait == 0 || world_.saga.counter(tally_key(event, cast) + "/next") <= world_.turn);
}

const Player* Teller::decider(const Cast& cast) const {
  const Army* army = army_meant(world_, {}, cast);
  return army != nullptr && army->side == cast.side ? player_of(world_.players, *army)
                                                    : senior_player(world_.players, cast.side);
}

const World& Teller::known_to(const Cast& cast) {
  const Player* player = cast.side && !is_automatic(cast.side) ? decider(cast) : nullptr;
  if (player == nullptr || player->knows.regions.empty()) return world_;
  auto found = heard_.find(player->id);
  if (found == heard_.end()) found = heard_.emplace(player->id, world_as_heard(world_, *player)).first;
  // He knows what he has to spend.
  found->second.side(cast.side).treasury = world_.side(cast.side).treasury;
  found->second.saga.counters = world_.saga.counters;
  return found->second;
}

// No rider could fetch an answer in time, and the card itself would be news.
bool Teller::is_left_to_the_man_on_the_spot(const StoryEvent& event, const Cast& cast) const {
  const Player* player = decider(cast);
  const bool is_local = (event.when >= Moment::enters && event.when <= Moment::defeat) || cast.tour != 0;
  const RegionId& place = cast.tour != 0 ? world_.tour(cast.tour).fort : cast.region;
  return is_local && player != nullptr && !player->knows.regions.empty() && player->place != place;
}

std::optional<Cast> Teller::cast_for(const EventList::Entry& entry, const Cast& cast, bool insists) {
  const StoryEvent& event = entry.event;
  Cast start = cast;
  if (event.army && !start.army) start.army = event.army;
  // One that names an army and no side is for that army's side.
  if (const Army* army = army_meant(world_, {}, {.army = event.army});
      army != nullptr && !event.side && army->side != cast.side)
    return std::nullopt;
  const bool asks_a_player = !event.choices.empty() && !is_left_to_the_man_on_the_spot(event, cast);
  auto whole =
      cast_event(asks_a_player ? known_to(start) : world_, entry, start, dice(event, cast).branch("cast"), !insists);
  const Tour* tour = whole ? tour_cast(world_, *whole) : nullptr;
  if (tour != nullptr && event.starts_a_fight() && !can_have_an_incident(world_, *tour, event.when == Moment::incident))
    return std::nullopt;
  return whole && (insists || is_within_its_limits(event, *whole)) ? whole : std::nullopt;
}

bool Teller::has_run_away(const std::string& event, const SideId& side) {
  const bool is_too_often = ++change_.set_off[event + "@" + side.text] > world_.story_rules().longest_chain;
  was_stopped_ = was_stopped_ || is_too_often;
  return is_too_often;
}

bool Teller::happen(const EventList::Entry& entry, const Cast& cast, const Facts& names) {
  const StoryEvent& event = entry.event;
  if (event.starts_a_fight() && event.when != Moment::follows && has_run_away(event.id, cast.side)) return false;
  const bool asks_a_person =
      !event.choices.empty() && !is_automatic(cast.side) && !is_left_to_the_man_on_the_spot(event, cast);
  Telling telling{event.id, event.when, cast, names,
                  event.when == Moment::incident ? find_word<IncidentKind>(event.at) : std::nullopt};
  for (Fact& name : names_in(asks_a_person ? known_to(cast) : world_, cast)) {
    if (fact_in(telling.names, name.key) == nullptr) telling.names.push_back(std::move(name));
  }
  const PlayerId player = asks_a_person && decider(cast) != nullptr ? decider(cast)->id : PlayerId{};
  const auto draw_up = [&] { return card_for(asks_a_person ? known_to(cast) : world_, event, telling, player); };
  auto card = event.routine && !event.choices.empty() ? draw_up() : std::nullopt;
  if (event.routine && !event.choices.empty() && !card) return false;

  change_.happened.push_back(event.id);
  ++world_.saga.counters["#" + event.id];
  if (event.times > 0 || event.when == Moment::date) ++world_.saga.counters[tally_key(event, cast)];
  if (event.wait > 0) world_.saga.counters[tally_key(event, cast) + "/next"] = world_.turn + event.wait + 1;
  if (!event.news.empty()) {
    Fact headline = event.headline.empty() ? Fact() : tale_of(world_, cast, telling.names, event.headline);
    headline.key = event.headline.empty() ? "" : "headline";
    const std::string& news = event.news[(world_.saga.counter("#" + event.id) - 1) % event.news.size()];
    change_.announce(What::tidings, {tale_of(world_, cast, telling.names, news), headline, {"event", event.id}});
  }
  play_out(change_, telling, event.routine ? Upshot{{}, event.upshot.effects} : event.upshot, What::story, {}, player);
  if (!event.routine && !event.choices.empty()) card = draw_up();
  if (card && !event.routine) card->text = telling.tale;
  if (card) asks_a_person ? put_to_its_side(change_, std::move(*card)) : answer_by_weight(change_, std::move(*card));
  return true;
}

bool Teller::tell(const EventList::Entry& entry, const Cast& cast, const Facts& names, bool insists) {
  if (!insists && (entry.event.when == Moment::never || dice(entry.event, cast).whole(1, 100) > entry.event.chance))
    return false;
  if (cast.side || is_for_everybody(entry)) {
    const auto whole = cast_for(entry, cast, insists);
    return whole && happen(entry, *whole, names);
  }
  bool any = false;
  for (const SideId& side : sides()) {
    if (!entry.event.side || entry.event.side == side) any = tell(entry, {side}, {}, insists) || any;
  }
  return any;
}

// From a pile comes whichever fits and has happened least, so a campaign sees them all before it sees one twice.
bool Teller::draw(const Entries& entries, const Cast& cast) {
  bool any = false;
  std::map<std::string, Entries> piles;
  for (const EventList::Entry* entry : entries) {
    const StoryEvent& event = entry->event;
    if (!is_due(event) || !is_within_its_limits(event, cast)) continue;
    const bool is_alone = event.pile.empty() && event.when != Moment::incident && event.when != Moment::quest &&
                          event.when != Moment::promotion && event.when != Moment::table;
    is_alone ? void(any = tell(*entry, cast, {}) || any) : piles[event.pile].push_back(entry);
  }
  for (auto& [name, pile] : piles) {
    world_.dice("pile").branch(name).branch(cast.side.text).branch(cast.region.text).shuffle(pile);
    std::ranges::stable_sort(pile, {},
                             [&](const EventList::Entry* entry) { return world_.saga.counter("#" + entry->event.id); });
    for (const EventList::Entry* entry : pile) {
      const auto whole = cast_for(*entry, cast, false);
      if (!whole) continue;
      if (dice(entry->event, cast).whole(1, 100) > entry->event.chance) break;
      if (!happen(*entry, *whole, {})) continue;
      any = true;
      break;
    }
  }
  return any;
}

bool Teller::tell(Moment moment, const Cast& cast, const std::string& at) {
  const auto suits = [&](const EventList::Entry* entry) {
    const StoryEvent& event = entry->event;
    // A unit's promotion is no leader's.
    if (moment == Moment::promotion && entry->roles.contains(CastRole::unit) != cast.has(CastRole::unit)) return false;
    return (!event.side || event.side == cast.side) && (event.at.empty() || event.at == at) &&
           (!event.army || !cast.army || event.army == cast.army);
  };
  return draw(filtered(events_at(world_, moment), suits), cast);
}

void Teller::tell_all(Moment moment) {
  const auto all = events_at(world_, moment);
  draw(filtered(all, [](const EventList::Entry* entry) { return is_for_everybody(*entry); }), {});
  for (const SideId& side : all.empty() ? std::vector<SideId>{} : sides()) {
    const auto is_its = [&](const EventList::Entry* entry) {
      return !is_for_everybody(*entry) && (!entry->event.side || entry->event.side == side);
    };
    // One that has been driven from the map has no more story.
    const bool is_in_the_war =
        find_by(world_.regions, &RegionState::owner, side) != nullptr ||
        std::ranges::any_of(world_.armies, [&](const auto& entry) { return entry.second.side == side; });
    draw(filtered(all,
                  [&](const EventList::Entry* entry) { return is_its(entry) && (is_in_the_war || entry->event.side); }),
         {side});
  }
}

}  // namespace vedette
