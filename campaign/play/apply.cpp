#include "campaign/play/apply.hpp"

#include "campaign/authoring/editing/edits.hpp"
#include "campaign/authoring/theatre/settings.hpp"
#include "campaign/play/authority.hpp"
#include "campaign/play/sequence.hpp"
#include "campaign/rules/aftermath/aftermath.hpp"
#include "campaign/rules/aftermath/amendment.hpp"
#include "campaign/rules/aftermath/resolution.hpp"
#include "campaign/rules/aftermath/retreat.hpp"
#include "campaign/rules/contact/board_play.hpp"
#include "campaign/rules/contact/preparation.hpp"
#include "campaign/rules/forces/regrouping.hpp"
#include "campaign/rules/marching/orders.hpp"
#include "campaign/rules/tour/incidents.hpp"
#include "campaign/rules/tour/start_and_end.hpp"
#include "campaign/rules/victory/victory.hpp"
#include "campaign/umpire/battle_edits.hpp"
#include "campaign/umpire/keeping.hpp"
#include "campaign/umpire/profiles.hpp"
#include "campaign/umpire/reports.hpp"
#include "campaign/umpire/staging.hpp"

namespace vedette {
namespace {

void carry_out(Change& change, const RecordResult& command) { record_result(change, command.battle, command.result); }
void carry_out(Change& change, const ResolveByDice& command) { resolve_by_dice(change, command.battle); }

void carry_out(Change& change, const NoteMessage& command) {
  auto& messages = change.world.side(command.side).messages;
  if (!has(messages, command.gist)) messages.push_back(command.gist);
}

void carry_out(Change& change, const EditGazette& command) {
  if (command.turn < 1 || command.turn > change.world.turn)
    refuse("there is no gazette for turn {}; this is turn {}", command.turn, change.world.turn);
  change.gazettes[command.turn] = command.text;
  change.title = fmt::format("Edit the gazette of turn {}", command.turn);
}

}  // namespace

void give(Change& change, const Actor& actor, const Command& command) {
  require_authority(change.world, actor, command);
  std::visit([&](const auto& each) { carry_out(change, each); }, command);
}

Change apply(const World& world, const Actor& actor, const Command& command) {
  Change change{world};
  give(change, actor, command);
  // An edit before the war has begun only says how things stand.
  if (!std::holds_alternative<EditTheatre>(command) || world.turn > 1) remember_enemies(world, change.world);
  const std::string title = change.title;
  if (terms_of(command).then == Then::carry_on) carry_on(change);
  change.title = title;
  change.world.give_serials();
  return change;
}

}  // namespace vedette
