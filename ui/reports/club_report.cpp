#include "ui/reports/club_report.hpp"

#include "base/text/articles.hpp"
#include "base/text/decode.hpp"
#include "base/text/pattern.hpp"
#include "base/text/prose.hpp"
#include "campaign/messages/phrases.hpp"
#include "ui/reports/news_report.hpp"
#include "ui/reports/victory_report.hpp"
#include "ui/words/events.hpp"

namespace vedette {
namespace {

std::string orders_text_of(const View& view, const Actor& person) {
  if (has_given_orders(view, person)) return "In";
  const Player* player = find_by(view.players, &Player::id, person.player);
  return player != nullptr && player->away ? "The app stands in" : "Not yet";
}

// His headquarters comes first.
std::vector<std::string> armies_of(const View& view, const Player& player) {
  const auto is_his = [&](const Army& army) {
    return player.is_seated() ? player_of(view.players, army) == &player : army.player == player.id;
  };
  std::vector<std::string> names;
  for (const ArmyView& army : view.armies) {
    if (army.seen || army.detached || !is_his(army)) continue;
    names.insert(army.id == player.headquarters ? names.begin() : names.end(), army.name);
  }
  for (const Army& due : view.side(player.side)->expected) {
    if (due.arrives && is_his(due)) names.push_back(due.name + " (to come)");
  }
  return names;
}

bool is_for_the_reader(const View& view, const Event& event) {
  using enum What;
  return view.viewer ? has(std::array{letter, word, intercepted, aim_met, aim_missed}, event.what)
                     : has(std::array{note_to_umpire, letter_sent, rider_lost, aim_met, aim_missed}, event.what);
}

// One that came while orders were being written may have missed that turn's pack, so it is in the next too.
bool is_new(const View& view, const Event& event, int turn) {
  // The umpire read it when he took it in.
  if (!view.viewer && event.what == What::letter_sent) return event.turn == view.turn;
  return is_for_the_reader(view, event) && (event.turn >= turn || learned_on(event) > view.settings.date_of(turn));
}

Line letter_line(const View& view, const Event& event) {
  const bool was_carried = learned_on(event) > event.date;
  const char* verb = event.what == What::letter ? "Written" : "On";
  return {.text = event_text(event),
          .note = was_carried
                      ? fmt::format("{} {}; received {}", verb, view.day(event.date), view.day(learned_on(event)))
                      : view.day(event.date),
          .link = event.region.text};
}

std::string fate_of(const View& view, const Rider& rider) {
  if (rider.lost_on) {
    return fmt::format("will be {} at {} on {}",
                       rider.taken_by ? "taken by " + with_article(view.side(rider.taken_by)->name) : "lost",
                       view.name_of(rider.lost_at), view.day(*rider.lost_on));
  }
  return "due " + view.day(rider.due) +
         (rider.days_late > 0 ? fmt::format(", {} late", counted(rider.days_late, "day")) : "");
}

std::string reader_of(const View& view, const Dispatch& dispatch, const Rider& rider) {
  if (dispatch.errand)
    return view.army(army_of(*dispatch.errand)) != nullptr ? view.army(army_of(*dispatch.errand))->name : "Nobody";
  if (rider.to.is_umpire()) return "Everyone";
  const Player* player = find_by(view.players, &Player::id, rider.to.player);
  return player != nullptr && player->is_seated() ? player->name : view.name_of_actor(rider.to);
}

}  // namespace

Listing players_listing(const View& view) {
  Listing listing{
      "Players", {"Player", "Command", "Side", "Armies", "At", "Orders", "Address"}, {}, "There are none yet."};
  for (const bool seated : {true, false}) {
    for (const Player& player : view.players) {
      if (player.is_seated() != seated) continue;
      const bool is_known = seated && (!view.viewer || view.player == player.id);
      listing.rows.push_back(
          {{player.name, trimmed(player.title + (player.chief ? " (in chief)" : "")), view.side(player.side)->name,
            joined(armies_of(view, player), ", "), is_known && player.place ? view.name_of(player.place) : "",
            is_known ? orders_text_of(view, player.actor()) : "", player.address},
           player.id.text});
    }
  }
  return listing;
}

bool has_given_orders(const View& view, const Actor& person) {
  const Player* player = find_by(view.players, &Player::id, person.player);
  return player != nullptr ? player->orders_in : !view.side(person.side)->messages.empty();
}

Section orders_in_section(const View& view) {
  const auto people = view.people();
  const auto is_in = [&](const Actor& person) { return orders_text_of(view, person) != "Not yet"; };
  return {
      fmt::format("Orders for turn {}: {} of {} in", view.turn, std::ranges::count_if(people, is_in), people.size()),
      mapped(people, [&](const Actor& person) {
        return Line{view.name_of_actor(person), orders_text_of(view, person),
                    person.player ? view.side(person.side)->name : ""};
      })};
}

std::string deadline_text(const View& view) {
  constexpr std::array days{"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
  const auto& due = view.settings.orders_due;
  if (!due || view.verdict) return {};
  return fmt::format("Orders are due by {} {}.", days.at(std::chrono::weekday(*due).c_encoding()), long_date(*due));
}

Report private_aims_report(const View& view) {
  return mapped(filtered(view.players, std::mem_fn(&Player::is_seated)), [&](const Player& player) {
    return Section{player.id == view.player ? "Your private aims" : player.name + ": private aims",
                   mapped(player.aims, objective_line)};
  });
}

Section new_letters_section(const View& view, const std::vector<Event>& journal, int turn) {
  return {view.viewer ? "Letters" : "Letters and notes",
          mapped(filtered(journal, [&](const Event& each) { return is_new(view, each, turn); }),
                 [&](const Event& each) { return letter_line(view, each); })};
}

Section old_letters_section(const View& view, const std::vector<Event>& journal, int turn) {
  constexpr std::size_t most = 40;
  auto old = filtered(journal, [&](const Event& each) {
    return each.what == What::letter_sent || (is_for_the_reader(view, each) && !is_new(view, each, turn));
  });
  std::ranges::reverse(old);
  old.resize(std::min(old.size(), most));
  return {"", mapped(old, [&](const Event& each) { return letter_line(view, each); })};
}

Listing road_listing(const View& view, const std::vector<OnTheRoad>& road) {
  Listing listing{"On the road", {"Dispatch", "Kind", "From", "Sent", "To", "Says"}, {}, "Nothing is on the road."};
  auto items = road;
  std::ranges::stable_partition(items,
                                [](const OnTheRoad& each) { return each.dispatch.kind != DispatchKind::report; });
  std::ranges::stable_partition(items, [](const OnTheRoad& each) {
    return each.dispatch.kind != DispatchKind::report && each.dispatch.kind != DispatchKind::rumour;
  });
  for (const OnTheRoad& item : items) {
    const Dispatch& dispatch = item.dispatch;
    const std::string place = dispatch.origin ? view.name_of(dispatch.origin) : "The umpire";
    const auto readers = mapped(dispatch.riders, [&](const Rider& rider) { return rider_text(view, dispatch, rider); });
    listing.rows.push_back(
        {{dispatch.id, titled(word(dispatch.kind)) + (dispatch.is_false ? " (false)" : ""),
          dispatch.from.player ? fmt::format("{}, at {}", view.name_of_actor(dispatch.from), place) : place,
          Cell(view.settings.calendar, dispatch.sent), joined(readers, "; "), contents_of(view, item)},
         std::to_string(dispatch.id)});
  }
  return listing;
}

Objective aim_typed(const View& view, const std::string& text) {
  static const Pattern form(R"((?i)^\s*(take|hold|relieve)\s+(.+?)(?:,?\s+(?:for\s+)?(\d{1,3})\s+points?)?\s*$)");
  Pattern::Match match = form.find(text);
  if (match.empty())
    refuse("write an aim as take, hold or relieve and its place, such as \"take Eshowe for 2 points\"");
  match.resize(4);
  const auto is_a_place = [&](const std::string& name) { return is_known(name, names_of(view.map->regions())); };
  return {.aim = parse_word<Aim>(match[1], "aim"),
          .places = mapped(items_listed(match[2], is_a_place),
                           [&](const std::string& name) { return view.map->region_named(name); }),
          .points = parse_whole(match[3]).value_or(1)};
}

Actor hearer_named(const View& view, const std::string& text) {
  const bool is_everyone = is_among(slug(text), "everyone everybody all") && !is_known(text, names_of(view.sides));
  return is_everyone ? Actor::umpire() : view.actor_named(text);
}

PlayerId command_named(const View& view, const std::string& text) {
  const auto named = [](const Player& each) {
    return Named{each.id.text, each.title.empty() ? each.name : each.title};
  };
  return {match_name(text, mapped(view.players, named), "command")};
}

std::vector<Actor> viewers_of(const View& view) {
  std::vector<Actor> viewers{Actor::umpire()};
  for (const Side& side : view.sides) viewers.push_back({side.id});
  for (const Player& player : view.players) {
    if (player.is_seated()) viewers.push_back(player.actor());
  }
  return viewers;
}

std::string contents_of(const View& view, const OnTheRoad& item) {
  const Dispatch& dispatch = item.dispatch;
  if (dispatch.kind == DispatchKind::report) return capitalised(in_words(item.what));
  if (dispatch.says) {
    Fact says = *dispatch.says;
    if (dispatch.kind == DispatchKind::capture) says.parts.emplace_back("region", view.name_of(dispatch.origin));
    return in_words(says);
  }
  const SideId& owner = dispatch.news.regions.at(0).owner;
  return fmt::format("{} is now held by {}", view.name_of(dispatch.origin),
                     owner ? with_article(view.side(owner)->name) : "nobody");
}

std::string rider_text(const View& view, const Dispatch& dispatch, const Rider& rider) {
  return fmt::format("{}, {}", reader_of(view, dispatch, rider), fate_of(view, rider));
}

}  // namespace vedette
