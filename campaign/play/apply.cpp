#include "campaign/model/commands.hpp"

#include "campaign/authoring/editing/edits.hpp"
#include "campaign/authoring/theatre/settings.hpp"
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

template <class Kind, class... Kinds>
constexpr bool is_one_of = (std::is_same_v<Kind, Kinds> || ...);

// Orders and set-ups change nothing on the map, and a turn carries on by itself.
template <class Kind>
constexpr bool has_consequences = is_one_of<Kind, Split, Merge, ChangeSide, ChangeSwitches, PostGarrison, NextTour,
                                            Withdraw, Defer, AmendResult, RecordResult, ResolveByDice>;

}  // namespace

Change apply(const World& world, const Command& command) {
  Change change{world};
  std::visit(
      [&]<class Kind>(const Kind& each) {
        carry_out(change, each);
        const std::string title = change.title;
        if (has_consequences<Kind>) carry_on(change);
        change.title = title;
      },
      command);
  return change;
}

}  // namespace vedette
