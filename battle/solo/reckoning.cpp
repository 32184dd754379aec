#include "battle/solo/reckoning.hpp"

#include "base/geometry/lines.hpp"
#include "battle/ground/starting_places.hpp"
#include "battle/methods/fantasygrid/board.hpp"
#include "battle/scoring/score.hpp"
#include "battle/scoring/tasks.hpp"

namespace vedette::solo {
namespace {

bool is_on_a_board(const Position& at) { return fantasygrid::board_of(at.field) != nullptr; }

void settle_the_ground(Position& at) {
  Result& tally = at.game.tally;
  const auto has_kept_its_place = [](const Group& group) {
    return group.is_on_table() && !group.is_fleeing && !group.mishaps.contains(Mishap::repulsed) &&
           !group.mishaps.contains(Mishap::routed);
  };
  for (const Feature* piece : objectives_of(at.field)) {
    const Hold before = tally.hold_for_tasks(at.field, *piece);
    if (piece->is_line() || before == Hold::destroyed) continue;
    const auto there = filtered(at.state.groups, [&](const Group& group) {
      return has_kept_its_place(group) && piece->gap_to(group.at) <= 0.5;
    });
    const bool is_contested = at.is_guarded(*piece);
    const auto has_burnt_it = [&](const Group& group) {
      return piece == at.goal() && group.last == Verb::burn && !group.mishaps.contains(Mishap::charged);
    };
    Hold now = before;
    if (!is_contested && std::ranges::any_of(there, has_burnt_it)) {
      now = can_be_destroyed(*piece) && !is_fastness(*piece) ? Hold::destroyed : held_by(at.state.side);
    } else if (!is_contested && at.aim != Aim::raid && std::ranges::any_of(there, &Group::spotted)) {
      now = held_by(at.state.side);
    } else if (is_contested && there.empty() && !at.state.is_guessing) {
      now = held_by(at.state.player());
    }
    if (now == before) continue;
    tally.features.erase(piece->id);
    if (now != tally.hold_for_tasks(at.field, *piece)) tally.features[piece->id] = now;
  }
}

// The tally, if the side went now.
Result on_leaving(const Position& at, BattleSide side) {
  Result result = at.game.so_far();
  result.holds_field = opponent(side);
  // Raiders carry off what they have taken.
  if (aim_of(at.field, side) != Aim::raid)
    std::erase_if(result.features, [&](const auto& held) { return held.second == held_by(side); });
  return result;
}

bool has_done_its_task(const Position& at) {
  const Battlefield& field = at.field;
  const BattleSide side = at.state.side;
  if (field.scoring == Scoring::elements || has_nowhere_to_run(field, side)) return false;
  const Result leaving = on_leaving(at, side);
  if (!field.briefing.situation) {
    const auto mission =
        at.aim == Aim::harass ? score_battle(field, leaving, at.book).sides[side].mission : std::nullopt;
    return mission && mission->success;
  }
  const bool came_to_go = at.aim == Aim::raid || at.aim == Aim::delay;
  const Feature* goal = at.goal();
  // With the prize burnt there is nothing left to stay for, whatever it has cost.
  if (at.aim == Aim::raid && goal != nullptr && leaving.features.contains(goal->id)) return true;
  if (!came_to_go && (at.state.plan.temper == Temperament::bold || at.aim == Aim::through)) return false;
  return std::ranges::any_of(field.briefing.situation->parts[side].task, [&](const Goal& each) {
    return !each.field && !each.objective && meets(field, leaving, side, each);
  });
}

// Whether enough of the side's points are among `through`.
bool are_enough_through(const Position& at, BattleSide side, const std::vector<Troops>& through) {
  const Result& tally = at.game.tally;
  const double points = sum_of(through, [&](const Troops& unit) { return figures_left(unit, tally) * unit.points; });
  return patrol_of(at.field) == side && reaches(patrol_may_lose(at.field, tally, side, at.book),
                                                points_fielded(at.field.forces[side], tally) - points);
}

void see_who_is_through(Position& at) {
  const BattleSide player = at.state.player();
  PerSide<std::vector<Troops>> through;
  for (const Group& group : at.state.groups) {
    if (group.presence == Presence::through)
      std::ranges::copy(units_in(at.field, group), std::back_inserter(through[at.state.side]));
  }
  for (const Marker& marker : at.state.markers) {
    const Troops* unit = find_by(at.field.forces[player].units, &Troops::id, marker.unit);
    if (unit != nullptr && marker.has_left && at.field.table.nearest_edge(marker.at) != at.field.edge_of(player))
      through[player].push_back(*unit);
  }
  if (std::ranges::any_of(both_sides, [&](BattleSide side) { return are_enough_through(at, side, through[side]); }))
    at.game.tally.patrol_completed = true;
}

bool expects_anybody(const Position& at, BattleSide side) {
  std::set<std::string> mustered;
  for (const Group& group : at.state.groups) mustered.insert(group.units.begin(), group.units.end());
  for (const Marker& marker : at.state.markers) mustered.insert(marker.unit);
  const Force& force = at.field.forces[side];
  return std::ranges::any_of(force.units, [&](const Troops& unit) {
    return !mustered.contains(unit.id) && figures_left(unit, at.game.tally) > 0 &&
           force.contingent_of(unit).arrives <= last_turn_of(at.field, at.rules);
  });
}

void finish(Position& at, Ending ending) {
  end_the_game(at.field, ending);
  Result& tally = at.game.tally;
  ending = *at.state.ending;
  const int turns = tally.turns;
  if (ending < Ending::nightfall)
    tally = on_leaving(at, ending <= Ending::destroyed ? at.state.side : at.state.player());
  tally.turns = turns;
  // Nobody holds a field with nobody.
  if (tally.holds_field && has_nobody_left(at.field.forces[*tally.holds_field], at.game.so_far()))
    tally.holds_field.reset();
  const auto patrol = patrol_of(at.field);
  tally.patrol_completed = tally.patrol_completed && patrol &&
                           reaches(patrol_may_lose(at.field, at.game.so_far(), *patrol, at.book),
                                   points_lost(at.field.forces[*patrol], tally));
}

void see_if_it_breaks_off(Position& at) {
  State& state = at.state;
  const Force& force = at.field.forces[state.side];
  const Result tally = at.game.so_far();
  const auto limit = breaks_off_at(at.field, state.side, state.plan.temper, at.book);
  const double run_away = sum_of(state.groups, [&](const Group& group) {
    const auto left = [&](const Troops& unit) { return figures_left(unit, tally) * unit.points; };
    return group.is_fleeing || group.mishaps.contains(Mishap::routed) ? sum_of(units_in(at.field, group), left) : 0;
  });
  if (has_done_its_task(at)) {
    state.ending = Ending::task_done;
  } else if (limit && reaches(100 * (points_lost(force, tally) + run_away), *limit * points_fielded(force, tally))) {
    state.ending = Ending::broken;
  }
  if (state.ending) state.ending_turn = at.game.turn;
}

void take_stock(Position& at, bool is_the_end) {
  if (is_on_a_board(at)) return end_if_decided(at);
  follow_the_tally(at);
  settle_the_ground(at);
  see_who_is_through(at);
  end_if_decided(at);
  if (at.state.ending) return;
  see_if_it_breaks_off(at);
  // At the very end it has no need to give up the field, unless it is beaten.
  if (is_the_end && at.state.ending == Ending::task_done && at.aim != Aim::raid) at.state.ending.reset();
}

// Until the player says where his troops are, they are taken to do what their task suggests.
void guess_the_players_move(Position& at) {
  const BattleSide side = at.state.player();
  const Aim aim = aim_of(at.field, side);
  if (is_defensive(aim) || aim == Aim::ambush || at.markers().empty()) return;
  const Going going(at.field, at.book, side);
  const Points road = aim == Aim::through ? line_of_march_for(at.field, side) : Points{};
  const Feature* goal = goal_of(at.field, at.game.tally, side);
  const auto seen = filtered(at.state.groups, std::mem_fn(&Group::is_on_table));
  const Point middle = sum_of(at.markers(), &Marker::at) * (1.0 / count_of(at.markers()));
  for (Marker& marker : at.state.markers) {
    if (!has(at.markers(), &marker)) continue;
    const auto gap = [&](const Group& group) { return distance(group.at, marker.at); };
    const Group* nearest = seen.empty() ? nullptr : &*std::ranges::min_element(seen, {}, gap);
    const bool is_a_gun = at.troops_of(marker).type == UnitType::artillery && road.empty();
    // All but a column halt to fight whatever they can see, and go warily near a blind.
    const double halts_at = nearest == nullptr ? 0 : (nearest->spotted && road.empty() ? (is_a_gun ? 3 : 1.5) : 0.6);
    const double room = nearest != nullptr ? gap(*nearest) - at.moves(halts_at) : at.moves(1);
    const bool presses_on = road.empty() || nearest == nullptr || nearest->spotted;
    Point bound = goal != nullptr ? goal->centre() : (nearest != nullptr ? nearest->at : middle);
    bound += (marker.at - middle) * 0.7;
    if (!road.empty())
      bound =
          station_at(road, std::min(nearest_station(road, marker.at).along + at.moves(1), line_length(road) - 1)).at;
    const Points way = going.way(marker.at, bound);
    if (way.empty() || (room <= 0 && presses_on)) continue;
    const Point next = station_at(way, std::min({presses_on ? room : at.moves(1), at.moves(1), line_length(way)})).at;
    const Feature* cover = going.cover_at(next);
    const bool is_walled_off = cover != nullptr && is_walled(*cover) && at.holds(*cover);
    if (going.can_stand(next) && !is_walled_off) marker.at = rounded({next}).front();
  }
}

}  // namespace

void follow_the_tally(Position& position) {
  for (Group& group : position.state.groups) {
    if (group.units.empty()) continue;
    const int left = figures_left(position.field, group, position.game.tally);
    if (!group.spotted && !group.is_gone() && left < figures_left(position.field, group, {})) position.reveal(group);
    if (group.is_on_table() && left == 0) group.presence = Presence::destroyed;
    if (group.presence == Presence::destroyed && left > 0) group.presence = Presence::on_table;
  }
}

void end_if_decided(Position& position) {
  const State& state = position.state;
  const Result tally = position.game.so_far();
  if (position.field.scoring == Scoring::elements) {
    const auto sides = score_battle(position.field, tally, position.book).sides;
    const bool has_broken = !sides[state.side].broken.empty();
    const bool has_broken_him = !sides[state.player()].broken.empty();
    if (has_broken && has_broken_him) return finish(position, Ending::called);
    if (has_broken || has_broken_him) return finish(position, has_broken ? Ending::broken : Ending::victorious);
  }
  const auto is_in_it = [](const Group& group) { return !group.is_gone() && !group.units.empty(); };
  const bool is_there = is_on_a_board(position) ? !has_nobody_left(position.field.forces[state.side], tally)
                                                : std::ranges::any_of(state.groups, is_in_it) ||
                                                      (!state.ending && expects_anybody(position, state.side));
  if (!is_there) {
    const bool is_through =
        find_by(state.groups, &Group::presence, Presence::through) != nullptr && tally.patrol_completed;
    return finish(position, is_through ? Ending::got_through : Ending::destroyed);
  }
  if (has_nobody_left(position.field.forces[state.player()], tally) && !expects_anybody(position, state.player()))
    return finish(position, Ending::victorious);
  if (!is_on_a_board(position) && position.markers().empty() && !expects_anybody(position, state.player()))
    finish(position, Ending::left_alone);
}

void close_the_turn(Position& position) {
  State& state = position.state;
  if (position.game.turn == 0 || state.is_over) return;
  const bool is_dark = position.game.turn >= last_turn_of(position.field, position.rules);
  take_stock(position, is_dark);
  if (!state.is_over && is_dark) finish(position, Ending::nightfall);
  if (!state.is_over && state.is_guessing && !is_on_a_board(position)) guess_the_players_move(position);
}

void call_off_the_game(Position& position) {
  if (position.game.turn > 0) take_stock(position, true);
  if (!position.state.is_over) finish(position, Ending::called);
}

void end_the_game(Battlefield& field, Ending unless_it_has_broken_off) {
  State& state = field.solo.value();
  if (state.is_over) return;
  // One who has done his task may yet be left with the field.
  const bool is_overtaken =
      unless_it_has_broken_off == Ending::victorious || unless_it_has_broken_off == Ending::left_alone;
  if (!state.ending || is_overtaken) {
    state.ending = unless_it_has_broken_off;
    state.ending_turn = state.turn;
  }
  state.is_over = true;
  state.instructions.clear();
  for (Group& group : state.groups) {
    if (group.number == 0) group.number = state.next_number();
    if (group.units.empty() && !group.is_gone()) group.presence = Presence::nobody;
    group.spotted = true;
  }
}

}  // namespace vedette::solo
