#include "campaign/rules/contact/solo_play.hpp"

#include "battle/methods/fantasygrid/board.hpp"
#include "battle/play/methods.hpp"
#include "battle/solo/hearing.hpp"
#include "campaign/rules/contact/preparation.hpp"

namespace vedette {
namespace {

std::optional<BattleSide> side_of_the_app(const World& world, const Battle& battle) {
  const solo::Plays plays = battle.encounter.solo.plays;
  if (plays != solo::Plays::as_usual) return find_word<BattleSide>(word(plays));
  const auto is_automatic = [&](BattleSide role) {
    const Force& force = battle.encounter.forces[role];
    return std::ranges::all_of(force.contingents, [&](const Contingent& each) {
      const Side* side = find_by(world.sides, &Side::id, SideId{each.side.empty() ? force.side : each.side});
      return side != nullptr && side->automatic;
    });
  };
  return side_with_more(PerSide<bool>{is_automatic(BattleSide::first), is_automatic(BattleSide::second)});
}

Temperament temperament_of(Character chief, Temperament of_his_side) {
  if (chief == Character::grasping) return of_his_side;
  return chief == Character::cunning ? Temperament::cautious : Temperament::bold;
}

}  // namespace

std::optional<solo::Opponent> opponent_at(const World& world, const Battle& battle) {
  const auto role = side_of_the_app(world, battle);
  const Side* side = role ? find_by(world.sides, &Side::id, SideId{battle.encounter.forces[*role].side}) : nullptr;
  if (side == nullptr) return std::nullopt;
  solo::Opponent opponent{*role, side->habit, side->temperament, !method_named(battle.encounter.method).in_elements};
  const Tour* tour = find_by(world.tours, &Tour::id, battle.tour);
  if (tour != nullptr && tour->pool.side == side->id && world.tells(StoryPart::tours)) {
    opponent.temperament = temperament_of(tour->story.character, side->temperament);
    opponent.foreknown = (tour->story.intelligence + 1) / 2;
  }
  return opponent;
}

void carry_out(Change& change, const ChooseOpponent& command) {
  constexpr double shortest = 1;
  constexpr double longest = 48;
  Battle& battle = change.world.open_battle(command.battle);
  const solo::Rules& rules = *change.world.rules->battle.solo;
  solo::Wishes wishes = with_choices(battle.encounter.solo, command);
  if (command.habit && !wishes.habit.empty()) wishes.habit = rules.habit_named(wishes.habit).id;
  if (battle.game.turn > 0 && wishes != with_choices(battle.encounter.solo, {.move = command.move}))
    refuse("the game has started, so only the length of a move can change; undo takes the game's turns back");
  if (command.move && *command.move != 0 && std::clamp(*command.move, shortest, longest) != *command.move)
    throw MeasuredRefusal(phrase("a move must be from {} to {}", Inches{shortest}, Inches{longest}));
  battle.encounter.solo = wishes;
  if (battle.field && battle.field->solo) battle.field->solo->move = move_on(*battle.field, battle.encounter, rules);
  change.title = "Change how the app plays";
}

void carry_out(Change& change, const PlaySolo& command) {
  Battle& battle = ready_battle(change.world, command.battle);
  if (!battle.field->solo)
    refuse("the app plays neither side in battle {}, so there are no blinds or groups", number(battle.id));
  if (fantasygrid::board_of(*battle.field) != nullptr && !std::holds_alternative<solo::End>(command.deed))
    refuse("a board has no blinds or markers: every counter is in sight, and is moved on the board");
  solo::Position position(*battle.field, battle.game, battle.encounter, change.world.rules->battle);
  change.title = hear_of(position, command.deed);
}

}  // namespace vedette
