#include "campaign/play/apply.hpp"

#include "campaign/authoring/editing/edits.hpp"
#include "campaign/authoring/theatre/settings.hpp"
#include "campaign/knowledge/heard.hpp"
#include "campaign/play/authority.hpp"
#include "campaign/play/sequence.hpp"
#include "campaign/play/solo_games.hpp"
#include "campaign/rules/aftermath/aftermath.hpp"
#include "campaign/rules/aftermath/amendment.hpp"
#include "campaign/rules/aftermath/resolution.hpp"
#include "campaign/rules/aftermath/retreat.hpp"
#include "campaign/rules/club/players.hpp"
#include "campaign/rules/contact/board_play.hpp"
#include "campaign/rules/contact/preparation.hpp"
#include "campaign/rules/contact/solo_play.hpp"
#include "campaign/rules/couriers/reports.hpp"
#include "campaign/rules/couriers/riding.hpp"
#include "campaign/rules/couriers/road.hpp"
#include "campaign/rules/forces/regrouping.hpp"
#include "campaign/rules/marching/orders.hpp"
#include "campaign/rules/tour/incidents.hpp"
#include "campaign/rules/tour/start_and_end.hpp"
#include "campaign/rules/turn/cooperation.hpp"
#include "campaign/rules/victory/victory.hpp"
#include "campaign/story/cards.hpp"
#include "campaign/story/envoys.hpp"
#include "campaign/story/telling.hpp"
#include "campaign/umpire/battle_edits.hpp"
#include "campaign/umpire/keeping.hpp"
#include "campaign/umpire/profiles.hpp"
#include "campaign/umpire/reports.hpp"
#include "campaign/umpire/staging.hpp"
#include "campaign/umpire/voice.hpp"

namespace vedette {
namespace {

void carry_out(Change& change, const RecordResult& command) { record_result(change, command.battle, command.result); }
void carry_out(Change& change, const ResolveByDice& command) { resolve_by_dice(change, command.battle); }

void carry_out(Change& change, const EditGazette& command) {
  if (command.turn < 1 || command.turn > change.world.turn)
    refuse("there is no gazette for turn {}; this is turn {}", command.turn, change.world.turn);
  change.gazettes[command.turn] = command.text;
  change.title = fmt::format("Edit the gazette of turn {}", command.turn);
}

// His own army sets out by his own map, and learns on the way what he has not heard.
void obey_at_once(Change& change, Change& trial, const Errand& errand) {
  if (!std::holds_alternative<Order>(errand)) return carry_out(change, errand, change.world.date());
  change.world.army(army_of(errand)).orders = trial.world.army(army_of(errand)).orders;
  std::ranges::move(trial.journal, std::back_inserter(change.journal));
}

// One to an army that he is not with goes by rider. It is tried on the campaign as he has heard of it, so that a
// refusal tells him nothing new.
void give_as(Change& change, const Player& sender, const Errand& errand) {
  World& world = change.world;
  world.player(sender.id).orders_in = world.player(sender.id).orders_in || !sender.away;
  const Army* with = world.settings.couriers ? headquarters_of(world, sender) : nullptr;
  const auto army = world.armies.find(army_of(errand));
  const bool is_there = with == nullptr || (army != world.armies.end() && army->second.region == with->region);
  const Player* out = out_of_touch(world, sender.actor());
  if (is_there && out == nullptr) return carry_out(change, errand, world.date());
  Change trial{out != nullptr ? world_as_heard(world, *out) : world};
  const Army addressee = trial.world.army(army_of(errand));
  carry_out(trial, errand, world.date());
  change.title = trial.title;
  if (is_there) return obey_at_once(change, trial, errand);
  if (trial.journal.empty()) return;
  const Fact order = errand_fact(trial.journal.front());
  change.confide(sender.actor(), What::order_sent, {{"from", sender.full_name()}, {"army", addressee}, order}, {},
                 world.date(), world.date());
  send_errand(change, sender, errand, order);
}

template <class Kind>
void give_one(Change& change, const Actor& actor, const Kind& command) {
  if constexpr (requires { command.by; }) {
    if (const PlayerId& by = actor.player ? actor.player : command.by) {
      const Player& sender = change.world.player(by);
      require_authority(change.world, sender.actor(), command);
      return give_as(change, sender, command);
    }
  }
  carry_out(change, command);
}

}  // namespace

void give(Change& change, const Actor& actor, const Command& command) {
  require_authority(change.world, actor, command);
  std::visit([&](const auto& each) { give_one(change, actor, each); }, command);
}

Change apply(const World& world, const Actor& actor, const Command& command) {
  Change change{world};
  give(change, actor, command);
  // An edit before the war has begun only says how things stand.
  if (!std::holds_alternative<EditTheatre>(command) || world.turn > 1) remember_enemies(world, change.world);
  const std::string title = change.title;
  tidy_the_story(change.world);
  if (terms_of(command).then == Then::carry_on) carry_on(change);
  keep_up_solo_games(world, change);
  tidy_the_story(change.world);
  change.world.give_serials();
  let_calls_lapse(change.world);
  pass_the_word(change);
  tidy_the_post(change.world);
  change.title = title;
  return change;
}

}  // namespace vedette
