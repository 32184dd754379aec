#include "campaign/play/sequence.hpp"

#include <span>

#include "base/text/prose.hpp"
#include "campaign/model/redating.hpp"
#include "campaign/rules/club/players.hpp"
#include "campaign/rules/contact/contact.hpp"
#include "campaign/rules/contact/sieges.hpp"
#include "campaign/rules/couriers/reports.hpp"
#include "campaign/rules/forces/casualties.hpp"
#include "campaign/rules/intelligence/sightings.hpp"
#include "campaign/rules/tour/months.hpp"
#include "campaign/rules/turn/movement.hpp"
#include "campaign/rules/upkeep/upkeep.hpp"
#include "campaign/rules/victory/victory.hpp"
#include "campaign/story/cards.hpp"
#include "campaign/story/telling.hpp"

namespace vedette {
namespace {

void require_turn_can_end(const World& world) {
  if (world.settings.one_off) refuse("this is a single battle, which has no campaign turns");
  std::vector<std::string> waiting;
  for (const auto& [id, battle] : world.battles) {
    if (battle.holds_up_the_turn())
      waiting.push_back(fmt::format("battle {} at {}", number(id), world.name_of(battle.region)));
  }
  if (!waiting.empty())
    refuse("the turn cannot end until there is a result for {}; a battle can also be deferred", listed(waiting));
}

void end_turn(Change& change) {
  World& world = change.world;
  if (world.settings.date_of(world.turn + 1) > last_day_of_the_calendar)
    refuse("this turn would end after {}, which is the last day of the calendar", long_date(last_day_of_the_calendar));
  call_for_orders(world);
  for (auto& [id, army] : world.armies) {
    army.call.reset();
    if (world.battle_of(id) == nullptr) rally(change, army);
  }
  world.fix_usual_army();
  const Meetings meetings = move_armies(change);
  // Contacts belong to the turn in which they are fought.
  ++world.turn;
  world.settings.turns.push_back({world.turn, world.date()});
  world.upkeep_due = true;
  make_contacts(change, meetings);
  pass_the_word(change);
}

void take_turn(Change& change, Playing playing) {
  require_turn_can_end(change.world);
  const bool all_automatic = playing == Playing::all_sides;
  tell_the_tours(change, all_automatic);
  follow_the_story(change, all_automatic);
  const std::size_t before = change.journal.size();
  take_defaults(change);
  follow_the_story(change, all_automatic);
  // A default is taken on the next day, and its sequel cannot come first.
  for (Event& entry : std::span(change.journal).subspan(before)) {
    if (entry.kind == EventKind::story) redate(entry, change.world.date() + Days(1));
  }
  give_automatic_orders(change, playing);
  end_turn(change);
  carry_on(change, playing);
}

// The end of a tour, a siege or an alliance can leave enemies face to face, as well as a march.
void settle_contacts(Change& change, Playing playing) {
  for (bool answered = true; answered; answered = answer_a_contact(change, playing)) {
    follow_the_story(change, playing == Playing::all_sides);
    settle_sieges(change);
    press_tours(change, tell_an_incident);
    settle_sieges(change);
    make_contacts(change);
  }
}

}  // namespace

void carry_on(Change& change, Playing playing) {
  World& world = change.world;
  if (world.settings.one_off) return;
  settle_contacts(change, playing);
  // Before the upkeep, which a rider who left the field days ago knows nothing of.
  pass_the_word(change);
  const bool turn_ends = world.upkeep_due && !world.has_contact_waiting();
  if (!world.has_contact_waiting()) {
    if (world.upkeep_due) keep_up(change);
    close_tour_months(change);
    if (turn_ends) turn_the_page(change, playing == Playing::all_sides);
    tell_the_tours(change, playing == Playing::all_sides);
    settle_contacts(change, playing);
  }
  if (!world.has_contact_waiting()) {
    judge(change);
    std::ranges::move(standings_of(world), std::back_inserter(change.standings));
  } else {
    take_stock_of_objectives(world);
  }
  observe(change);
  pass_the_word(change, {world.date(), turn_ends});
}

// It stops after a year, in case nothing is ever going to happen.
Advance::Advance(const World& world)
    : first_(world.turn), was_over_(world.verdict.has_value()), latest_(months_after(world.date(), 12)) {}

bool Advance::stops_after(const Change& change) const {
  const World& world = change.world;
  const auto is_alerted = [&](const Side& side) { return !side.automatic && change.alerted.contains(side.id); };
  return world.has_contact_waiting() || world.verdict.has_value() != was_over_ || world.date() >= latest_ ||
         std::ranges::any_of(world.sides, is_alerted);
}

std::string Advance::title_at(int turn) const {
  return turn == first_ + 1 ? fmt::format("End turn {}", first_) : fmt::format("End turns {} to {}", first_, turn - 1);
}

void carry_out(Change& change, const EndTurn& command) {
  const Advance advance(change.world);
  do {
    take_turn(change, Playing::automatic_sides);
  } while (command.until_event && !advance.stops_after(change));
  change.title = advance.title_at(change.world.turn);
}

void carry_out(Change& change, const PlayTurn& /*unused*/) {
  const int turn = change.world.turn;
  const bool was_over = change.world.verdict.has_value();
  if (!change.world.battles.empty()) carry_on(change, Playing::all_sides);
  if (change.world.verdict.has_value() == was_over) take_turn(change, Playing::all_sides);
  change.title = fmt::format("Play turn {}", turn);
}

}  // namespace vedette
