#include "campaign/rules/couriers/road.hpp"

#include "base/text/articles.hpp"
#include "base/text/limits.hpp"
#include "campaign/model/actor_words.hpp"
#include "campaign/rules/couriers/hearing.hpp"
#include "campaign/rules/couriers/riding.hpp"
#include "campaign/rules/forces/regrouping.hpp"
#include "campaign/rules/marching/orders.hpp"

namespace vedette {
namespace {

bool has_left(const World& world, const Actor& reader) {
  return reader.player && !world.player(reader.player).is_seated();
}

// Whoever has taken over from a player who has left.
Actor present_reader(const World& world, const Actor& reader) {
  if (!has_left(world, reader)) return reader;
  const Player* senior = senior_player(world.players, reader.side);
  return senior != nullptr ? senior->actor() : Actor{reader.side};
}

// None if word needs no rider to reach him.
RegionId place_of(const World& world, const Actor& actor) {
  const Army* with =
      actor.player && world.settings.couriers ? headquarters_of(world, world.player(actor.player)) : nullptr;
  return with != nullptr ? with->region : RegionId{};
}

// It depends on nothing that its sender or its reader has not heard of.
Chance fate_of(const World& world, const char* errand, const Actor& from, const std::string& to, Date day) {
  return Chance(world.settings.seed).branch(errand).branch(from.player.text).branch(to).branch(iso_date(day));
}

// The enemy's nearest player gets it.
void capture(Change& change, const Dispatch& dispatch, const Rider& rider, Date today) {
  const World& world = change.world;
  Facts facts{{"owner", world.side(dispatch.from.side)}, dispatch_fact(world, dispatch, rider.to)};
  if (dispatch.kind == DispatchKind::letter) facts.push_back(*dispatch.says);
  const Country country(world, rider.taken_by);
  const Rides rides(country, rider.lost_at, today);
  Rider nearest{.to = {rider.taken_by}, .due = today};
  for (const Player& player : world.players) {
    const RegionId place =
        player.is_seated() && player.side == rider.taken_by ? place_of(world, player.actor()) : RegionId{};
    if (!place || !rides.days_to(place)) continue;
    if (const Rider his = rides.rider_to(world, player.actor(), place, {}); !nearest.to.player || his.due < nearest.due)
      nearest = his;
  }
  send_off(change,
           {.kind = DispatchKind::capture,
            .from = {rider.taken_by},
            .origin = rider.lost_at,
            .sent = today,
            .riders = {nearest},
            .says = Fact("what", What::intercepted, facts)},
           today);
}

void lose(Change& change, const Dispatch& dispatch, const Rider& rider, Date today) {
  const World& world = change.world;
  if (dispatch.kind == DispatchKind::rumour) return;
  if (dispatch.kind == DispatchKind::report) {
    // It is missed by nobody, as the next makes up for it. Only the copy for the side's senior player gives strengths.
    const Player* senior = senior_player(world.players, dispatch.from.side);
    const bool has_strengths = senior != nullptr && rider.to == senior->actor() && !dispatch.news.returns.empty();
    if (!has_strengths) return;
  } else {
    change.note(What::rider_lost,
                {dispatch_fact(world, dispatch, rider.to),
                 rider.taken_by ? Fact("captor", world.side(rider.taken_by)) : Fact()},
                rider.lost_at, today);
  }
  if (rider.taken_by) capture(change, dispatch, rider, today);
}

// Gives whether he has still to catch up with a reader who has moved a day's ride or more.
bool rides_on(const World& world, const Dispatch& dispatch, Rider& rider, const RegionId& place, Date today) {
  if (!place || !rider.bound_for || place == rider.bound_for || dispatch.kind == DispatchKind::rumour) return false;
  const Country country(world, rider.to.side);
  const auto from_here = Rides(country, std::exchange(rider.bound_for, place), today).days_to(place);
  // They may have met on the way.
  const auto direct = Rides(country, dispatch.origin, dispatch.sent).whole_days_to(place);
  if (!from_here || !direct) return false;
  rider.due = std::min(today + Days(static_cast<int>(*from_here)), dispatch.sent + Days(*direct + rider.days_late));
  return rider.due > today;
}

void hand_over(Change& change, const Dispatch& dispatch, const Rider& rider, Date today) {
  World& world = change.world;
  const Actor reader = dispatch.kind == DispatchKind::capture ? present_reader(world, rider.to) : rider.to;
  if (has_left(world, reader)) return;
  const Date heard = std::clamp(rider.due, dispatch.sent, std::max(today, dispatch.sent));
  const Fact to = actor_fact("to", world, reader);
  switch (dispatch.kind) {
    case DispatchKind::letter:
      change.confide(reader, What::letter,
                     {actor_fact("from", world, dispatch.from), to, *dispatch.says,
                      dispatch.origin ? Fact("origin", world.region(dispatch.origin)) : Fact()},
                     {}, dispatch.sent, heard);
      break;
    case DispatchKind::word:
      change.confide(reader, What::word, {only_if(!reader.is_umpire(), to), *dispatch.says}, {}, heard, heard);
      break;
    case DispatchKind::capture: {
      // Two riders may be taken together with the same report.
      const Event read =
          change.confide(reader, What::intercepted, dispatch.says->parts, dispatch.origin, dispatch.sent, heard);
      if (std::ranges::count(change.journal, read) > 1) change.journal.pop_back();
      break;
    }
    default:
      if (reader.player && !world.player(reader.player).knows.regions.empty()) {
        hear(change, world.player(reader.player), dispatch, heard);
      } else if (dispatch.is_false && dispatch.says) {
        change.confide(reader, What::rumour, {*dispatch.says}, dispatch.origin, dispatch.sent, heard);
      }
      return;
  }
  change.alerted.insert(reader.side);
}

// Those who have arrived, or been lost, are taken off it.
void see_riders_in(Change& change, Dispatch& dispatch, Date today) {
  std::vector<Rider> riding;
  for (Rider& rider : std::exchange(dispatch.riders, {})) {
    if (rider.lost_on && *rider.lost_on <= today) {
      lose(change, dispatch, rider, *rider.lost_on);
    } else if (rider.lost_on || rider.due > today ||
               rides_on(change.world, dispatch, rider, place_of(change.world, rider.to), today)) {
      riding.push_back(rider);
    } else if (dispatch.kind == DispatchKind::letter && has_left(change.world, rider.to)) {
      // It waits for whoever takes the command.
      rider.due = today + Days(1);
      riding.push_back(rider);
    } else {
      hand_over(change, dispatch, rider, today);
    }
  }
  dispatch.riders = std::move(riding);
}

void obey(Change& change, const Dispatch& dispatch, Date today) {
  World& world = change.world;
  const ArmyId id = army_of(*dispatch.errand);
  const Player* player = player_of(world.players, world.army(id));
  // Later orders have overtaken it, or it is no longer his to command.
  if (world.army(id).last_orders > dispatch.sent || (player != nullptr && player->id != dispatch.from.player)) return;
  const std::string title = change.title;
  world.army(id).last_orders = dispatch.sent;
  const auto armies = world.armies;
  try {
    carry_out(change, *dispatch.errand, today);
  } catch (const Refusal& refusal) {
    world.armies = armies;
    change.alert(What::cannot_obey, world.army(id), {{"sent", dispatch.sent}, {"obstacle", refusal.what()}}, today);
  }
  change.title = title;
}

}  // namespace

void send_off(Change& change, Dispatch dispatch, Date today) {
  Post& post = change.world.post;
  if (dispatch.id == 0) dispatch.id = ++post.last_dispatch;
  if (dispatch.kind != DispatchKind::order) see_riders_in(change, dispatch, today);
  if (!dispatch.riders.empty()) post.road.emplace(dispatch.id, std::move(dispatch));
}

void deliver_word(Change& change, Date today) {
  auto& road = change.world.post.road;
  for (auto each = road.begin(); each != road.end();) {
    if (each->second.kind != DispatchKind::order) see_riders_in(change, each->second, today);
    each = each->second.riders.empty() ? road.erase(each) : std::next(each);
  }
}

void deliver_orders(Change& change, Date today, const std::set<RegionId>& fought_over) {
  World& world = change.world;
  for (auto& [id, dispatch] : world.post.road) {
    if (dispatch.kind != DispatchKind::order || dispatch.riders.empty()) continue;
    Rider& rider = dispatch.riders.front();
    if (rider.lost_on.value_or(rider.due) > today) continue;
    const auto army = world.armies.find(army_of(*dispatch.errand));
    if (rider.lost_on) {
      lose(change, dispatch, rider, *rider.lost_on);
    } else if (army != world.armies.end()) {
      if (rides_on(world, dispatch, rider, army->second.region, today) || fought_over.contains(army->second.region))
        continue;
      obey(change, dispatch, today);
    }
    dispatch.riders.clear();
  }
  std::erase_if(world.post.road, [](const auto& entry) { return entry.second.riders.empty(); });
}

void spread_rumour(Change& change, Dispatch rumour, Date today, const Actor& who) {
  const World& world = change.world;
  const Country country(world, world.sides.front().id);
  const Rides rides(country, rumour.origin, rumour.sent, Bearer::rumour);
  rumour.kind = DispatchKind::rumour;
  for (const Actor& reader : people_among(world.sides, world.players)) {
    if (!who.speaks_for(reader.side) || (who.player && who != reader)) continue;
    const RegionId place = world.hears_by_courier(reader.side) ? place_of(world, reader) : RegionId{};
    // With no couriers, what is true is known for certain.
    if (!place && rumour.is_false) rumour.riders.push_back({.to = reader, .due = rumour.sent});
    if (place) rumour.riders.push_back(rides.rider_to(world, reader, place, {}));
  }
  send_off(change, std::move(rumour), today);
}

void carry_out(Change& change, const Errand& errand, Date day) {
  if (const Order* order = std::get_if<Order>(&errand)) return give_order(change, *order, day);
  const std::size_t first = change.journal.size();
  std::visit([&](const auto& each) { carry_out(change, each); }, errand);
  for (Event& event : std::span(change.journal).subspan(first)) {
    event.date = day;
    for (Witness& witness : event.witnesses) witness.date = day;
  }
}

void carry_out(Change& change, const HandOver& command) {
  World& world = change.world;
  Army& army = world.army(command.army);
  const Player& player = world.player(command.to);
  if (!player.is_seated() || player.side != army.side)
    refuse("{} is not a player of {}", player.full_name(), with_article(world.side(army.side).name));
  if (player_of(world.players, army) == &player) refuse("{} is {}'s already", army.name, player.name);
  army.player = player.id;
  change.title = fmt::format("Hand {} over to {}", army.name, player.name);
  change.record(What::handed_over, army, {{"player", player.full_name()}});
}

void carry_out(Change& change, const WriteLetter& command) {
  const World& world = change.world;
  if (command.from.is_umpire()) refuse("say whom the letter is from");
  if (command.from == command.to)
    refuse("a letter cannot be both from and to {}", actor_in_a_sentence(world, command.from));
  const Date today = world.date();
  const Facts facts{actor_fact("from", world, command.from),
                    actor_fact("to", world, command.to),
                    {"text", checked_words(command.text)}};
  change.title = fmt::format("Write to {}", actor_in_a_sentence(world, command.to));
  change.confide(command.from, command.to.is_umpire() ? What::note_to_umpire : What::letter_sent, facts, {}, today,
                 today);
  if (command.to.is_umpire()) return;
  Dispatch letter{.from = command.from, .origin = place_of(world, command.from), .sent = today, .says = facts.back()};
  Rider rider{.to = command.to, .due = today};
  if (const RegionId place = place_of(world, command.to); place && letter.origin) {
    const Country country(world, command.from.side);
    // A second copy takes its own chance.
    const auto is_a_copy = [&](const auto& entry) {
      const Dispatch& other = entry.second;
      return other.kind == letter.kind && other.from == letter.from && other.sent == today &&
             other.riders[0].to == command.to;
    };
    const Chance chance = fate_of(world, "letter", command.from, command.to.player.text, today)
                              .branch(std::ranges::count_if(world.post.road, is_a_copy));
    rider = Rides(country, letter.origin, today).rider_to(world, command.to, place, chance);
  }
  letter.riders = {rider};
  send_off(change, std::move(letter), today);
}

void send_errand(Change& change, const Player& sender, const Errand& errand, const Fact& order) {
  World& world = change.world;
  const Date today = world.date();
  const ArmyId id = army_of(errand);
  // The rider has not left yet, so a second thought takes the place of the first.
  std::erase_if(world.post.road, [&](const auto& entry) {
    const Dispatch& other = entry.second;
    return other.errand && other.sent == today && other.from == sender.actor() && army_of(*other.errand) == id &&
           other.errand->index() == errand.index() && !std::holds_alternative<Split>(errand);
  });
  if (ArmyNews* known = find_by(world.player(sender.id).knows.armies, &ArmyNews::army, id);
      known != nullptr && (known->ordered_on != today || std::holds_alternative<Order>(errand)))
    std::tie(known->ordered_on, known->order) = std::tie(today, order);
  if (!world.armies.contains(id)) return;
  const Country country(world, sender.side);
  Dispatch dispatch{.kind = DispatchKind::order,
                    .from = sender.actor(),
                    .origin = place_of(world, sender.actor()),
                    .sent = today,
                    .says = order,
                    .errand = errand};
  dispatch.riders = {Rides(country, dispatch.origin, today)
                         .rider_to(world, {sender.side}, world.army(id).region,
                                   fate_of(world, "order", sender.actor(), id.text, today))};
  const bool is_wired = dispatch.riders.front().due == today && world.battle_of(id) == nullptr;
  is_wired ? obey(change, dispatch, today) : send_off(change, dispatch, today);
}

Fact errand_fact(const Event& event) {
  using enum What;
  static const std::map<What, What> clauses{{ordered, do_order},
                                            {split, do_split},
                                            {merged, do_merge},
                                            {instructed, do_instruct},
                                            {handed_over, do_hand_over}};
  return {"order", clauses.at(event.what), filtered(event.facts, [](const Fact& fact) {
            return !has(std::array{"region", "side", "arrival"}, fact.key);
          })};
}

Fact dispatch_fact(const World& world, const Dispatch& dispatch, const Actor& reader) {
  using enum What;
  constexpr std::array clauses{a_letter, an_order, a_report, a_rumour, a_word, a_capture};
  Facts facts{dispatch.origin ? Fact("origin", world.region(dispatch.origin)) : Fact()};
  if (dispatch.kind <= DispatchKind::order) facts.push_back(actor_fact("from", world, dispatch.from));
  if (dispatch.kind == DispatchKind::letter) facts.push_back(actor_fact("to", world, reader));
  if (dispatch.errand) {
    const Army* army = army_anywhere(world, army_of(*dispatch.errand));
    facts.insert(facts.end(), {{"army", army != nullptr ? army->name : "an army that is no more"}, *dispatch.says});
  }
  int figures = 0;
  for (const int number : dispatch.news.returns) {
    const Army& army = world.post.returns.at(number).army;
    facts.emplace_back("armies", army.name);
    figures += army.figures();
    if (number == dispatch.news.returns.back()) facts.push_back(army.counted_fact(figures));
  }
  return {"what", clauses.at(static_cast<std::size_t>(dispatch.kind)), facts};
}

std::string checked_words(const std::string& text) {
  require_text(text);
  limits::text.require(text.size(), "the message");
  if (trimmed(text).empty()) refuse("there are no words to send");
  return trimmed(text);
}

}  // namespace vedette
