#include "battle/solo/aims.hpp"

#include "battle/methods/fantasygrid/board.hpp"
#include "battle/scoring/tasks.hpp"

namespace vedette::solo {
namespace {

Aim aim_in(const Battlefield& field, const Situation& situation, BattleSide side) {
  const Part& part = situation.parts[side];
  const Feature* objective = objective_of(field);
  if (part.start == Start::hidden) return Aim::ambush;
  if (std::ranges::any_of(part.task, &Goal::through)) return Aim::through;
  if (objective == nullptr) {
    if (part.way_out == WayOut::own_edge) return Aim::delay;
    return part.start == Start::midfield ? Aim::bar : Aim::destroy;
  }
  if (field.owner_of(*objective) == side) return Aim::hold;
  return part.way_out == WayOut::own_edge || part.start == Start::walls ? Aim::raid : Aim::take;
}

}  // namespace

Aim aim_of(const Battlefield& field, BattleSide side) {
  if (field.scoring == Scoring::elements) {
    if (field.start_of(side) == Start::hidden) return Aim::ambush;
    return field.defends(side) ? Aim::hold : Aim::destroy;
  }
  if (field.briefing.situation) return aim_in(field, *field.briefing.situation, side);
  if (!field.briefing.missions) return field.defends(side) ? Aim::hold : Aim::destroy;
  switch ((*field.briefing.missions)[side]) {
    case Mission::harass: return Aim::harass;
    case Mission::defend: return Aim::hold;
    case Mission::patrol: return Aim::through;
    case Mission::ravage:
    case Mission::search_and_destroy: break;
  }
  return goal_of(field, {}, side) != nullptr ? Aim::take : Aim::destroy;
}

const Feature* goal_of(const Battlefield& field, const Result& tally, BattleSide side) {
  if (field.briefing.situation && field.scoring != Scoring::elements) return objective_of(field);
  const BattleSide owner = field.defends(side) ? side : opponent(side);
  const auto prizes = filtered(objectives_of(field), [&](const Feature* each) {
    const Hold hold = tally.hold_for_tasks(field, *each);
    return each->owner == owner && each->is_piece() && (each->is(Tag::major) || is_fastness(*each)) &&
           hold != Hold::destroyed && (owner == side || hold != held_by(side));
  });
  if (prizes.empty()) return nullptr;
  // A defender's is the one that the enemy will come to first.
  return std::ranges::min(prizes, {}, [&](const Feature* each) {
    return field.table.distance_from(field.edge_of(opponent(owner)), each->centre());
  });
}

bool has_nowhere_to_run(const Battlefield& field, BattleSide side) {
  return field.start_of(opponent(side)) == Start::all_round ||
         (field.start_of(side) == Start::walls && aim_of(field, side) == Aim::hold);
}

std::optional<double> breaks_off_at(const Battlefield& field, BattleSide side, Temperament temper,
                                    const BattleRules& rules) {
  if (field.scoring == Scoring::elements || has_nowhere_to_run(field, side)) return std::nullopt;
  const glory::MissionRule& allows = rules.glory->mission;
  double percent = allows.search_percent;
  switch (field.briefing.missions ? (*field.briefing.missions)[side] : Mission::search_and_destroy) {
    case Mission::defend: percent = allows.defend_percent[side]; break;
    case Mission::patrol: percent = 101 - allows.patrol_percent; break;
    case Mission::ravage: percent = aim_of(field, side) == Aim::raid ? percent : rules.solo->spent_percent; break;
    case Mission::harass:
    case Mission::search_and_destroy: break;
  }
  return std::min(100.0, percent + rules.solo->fights_on.at(temper));
}

int last_turn_of(const Battlefield& field, const Rules& rules) {
  return game_length(field).value_or(fantasygrid::board_of(field) != nullptr ? rules.longest_board_game
                                                                             : rules.longest_game);
}

}  // namespace vedette::solo
