#include "battle/methods/fantasygrid/app_turn.hpp"

#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/areas.hpp"
#include "battle/methods/fantasygrid/fight.hpp"
#include "battle/methods/fantasygrid/play.hpp"
#include "battle/scoring/score.hpp"

namespace vedette::fantasygrid {
namespace {

// In AP. To lose the general or the stronghold is to lose the game.
constexpr double worth_of_the_game = 12;
constexpr double worth_of_missiles = 2;
constexpr double for_a_step_nearer = 0.1;
constexpr double heed_of_danger = 0.9;

constexpr int patient_for = 2;  // turns in which the enemy has not moved, after which it takes ever worse odds
constexpr double eagerness_a_turn = 0.25;
constexpr int late_after = 10;  // the turn after which it does so whatever he does
constexpr double eagerness_a_late_turn = 0.04;
// It reckons to get the better of a long game, so it takes no even chance of a short one.
constexpr double confidence = 1.3;

bool has_side_in(const Board& board, int area, BattleSide side) {
  return std::ranges::any_of(board.counters,
                             [&](const Counter& each) { return !each.lost && each.area == area && each.side == side; });
}

int range_of(const Battlefield& field, const Rules& rules, const Counter& unit) {
  return rules.range_of(troops_of(field, unit).element.value());
}

double chance_of(const Blow& blow, const Rules& rules) {
  return std::clamp(1.0 * (rules.die + 1 - face_needed(blow, rules)) / rules.die, 0.0, 1.0);
}

class General {
 public:
  General(const Battlefield& field, const Game& game, const BattleRules& rules, BattleSide side)
      : field_(field), board_(*board_of(field)), rules_(*rules.fantasygrid), turn_(game.turn), side_(side) {
    for (const BattleSide each : both_sides) {
      const Force& force = field.forces[each];
      to_spare_[each] = (points_fielded(force, game.so_far()) * rules.elements.breaks_at_percent / 100) -
                        points_lost(force, game.tally);
    }
  }

  struct Choice {
    int area = 0;
    std::optional<Fight> fight;
    double merit = -1e9;
  };

  Choice best_for(const Counter& unit) const {
    Choice best;
    for (const int area : areas_in_reach(field_, rules_, unit)) {
      Counter there = unit;
      if (area != unit.area) {
        there.area = area;
        there.moved_in = true;
        there.arrived = std::numeric_limits<int>::max();
      }
      const double ground = merit_of_standing(there, unit.area);
      const auto weigh = [&](const std::optional<Fight>& fight, double merit) {
        if (merit > best.merit) best = {area, fight, merit};
      };
      weigh(std::nullopt, ground - danger_to(there, 0, 0));
      for (const Fight& fight : fights_open_to(field_, rules_, unit, area)) {
        const Counter& target = counter_numbered(board_, fight.target);
        const double hits = chance_of(blow_between(field_, there, target, fight.tactic, unit.token), rules_);
        const double falls = fight.tactic == Tactic::battle
                                 ? chance_of(blow_between(field_, target, there, fight.tactic, target.token), rules_)
                                 : 0;
        if (hits == 0) continue;
        weigh(fight, ground + (hits * worth(target)) - (falls * worth(unit)) + eagerness() -
                         ((1 - falls) * danger_to(there, target.id, hits)));
      }
    }
    return best;
  }

 private:
  double eagerness() const {
    const double for_a_still_enemy = eagerness_a_turn * (turn_ - board_.last_moved[opponent(side_)] - patient_for);
    return std::max({0.0, for_a_still_enemy, eagerness_a_late_turn * (turn_ - late_after)});
  }

  // What its loss would do to the chance of winning, in AP of the usual sort.
  double worth(const Counter& unit) const {
    const Troops& troops = troops_of(field_, unit);
    const bool is_the_general = field_.forces[unit.side].contingents.front().commander_with == unit.unit;
    const double cost = troops.points + (is_the_general ? worth_of_the_game / troops.figures : 0);
    PerSide<double> after = to_spare_;
    after[unit.side] -= cost;
    PerSide<double> one_more = to_spare_;
    ++one_more[side_];
    const double slope = prospects(one_more) - prospects(to_spare_);
    return std::min(worth_of_the_game, std::abs(prospects(after) - prospects(to_spare_)) / slope) +
           (range_of(field_, rules_, unit) > 0
                ? worth_of_missiles * std::min(1.0, std::min(to_spare_.first, to_spare_.second) / 6)
                : 0);
  }

  double prospects(const PerSide<double>& spare) const {
    const double own = spare[side_];
    const double his = spare[opponent(side_)];
    if (own <= 0 || his <= 0) return own > 0 ? 1 : 0;
    return 1 / (1 + std::exp((his - (confidence * own)) / std::sqrt(0.8 * (own + his + 2))));
  }

  // What the enemy's best attack on it next turn would gain him. `hits` is the chance that `target` is gone by then.
  double danger_to(const Counter& unit, int target, double hits) const {
    double worst = 0;
    double all = 0;
    for (const Counter& enemy : board_.counters) {
      if (enemy.lost || enemy.side == unit.side) continue;
      const int steps = steps_between(board_, enemy.area, unit.area);
      const int moves = rules_.moves.at(enemy.arm);
      const int range = range_of(field_, rules_, enemy);
      Counter comer = enemy;
      comer.area = unit.area;
      double gain = 0;
      if (steps <= moves)
        gain = (chance_of(blow_between(field_, comer, unit, Tactic::battle, false), rules_) * worth(unit)) -
               (chance_of(blow_between(field_, unit, comer, Tactic::battle, false), rules_) * worth(enemy));
      if (range > 0 && steps > 0 && steps <= range + (enemy.arm == Arm::war_engine ? 0 : moves))
        gain =
            std::max(gain, chance_of(blow_between(field_, enemy, unit, Tactic::shooting, false), rules_) * worth(unit));
      gain *= (enemy.id == target ? 1 - hits : 1) * (steps == 0 ? 2 : 1);
      worst = std::max(worst, gain);
      all += gain;
    }
    return heed_of_danger / (1 + (2 * eagerness())) * (worst + (0.3 * (all - worst)));
  }

  double merit_of_standing(const Counter& unit, int came_from) const {
    const auto is_a_castle = [&](int area) { return terrain_in(board_, area) == Terrain::castle; };
    const auto garrison = [&](int area) {
      return count_of(filtered(counters_in(board_, area), [&](const Counter& each) { return each.side == unit.side; }));
    };
    double merit = 0;
    if (is_a_castle(unit.area) && holder_of(board_, unit.area) != unit.side &&
        !has_side_in(board_, unit.area, opponent(unit.side)))
      merit += worth_of_the_game;
    if (is_a_castle(came_from) && holder_of(board_, came_from) == unit.side && unit.area != came_from &&
        garrison(came_from) <= 2)
      merit -= worth_of_the_game / garrison(came_from) / garrison(came_from);
    if (is_a_castle(unit.area) && holder_of(board_, unit.area) == unit.side && unit.area != came_from &&
        garrison(unit.area) == 0)
      merit += worth_of_the_game / 2;
    // It draws near to whoever it would do best against. A defender lets them come, for a while.
    const bool waits = field_.defends(unit.side) && turn_ <= 2;
    double nearest = 1e9;
    for (const Counter& enemy : board_.counters) {
      if (enemy.lost || enemy.side == unit.side) continue;
      const int beyond = std::abs(steps_between(board_, unit.area, enemy.area) - range_of(field_, rules_, unit));
      nearest =
          std::min(nearest, beyond + std::max(0.0, troops_of(field_, enemy).points - troops_of(field_, unit).points));
    }
    if (nearest < 1e9 && !waits) merit -= for_a_step_nearer * (1 + (4 * eagerness())) * nearest;
    return merit + (unit.area == came_from ? 0.01 : 0) -
           (0.03 * garrison(unit.area) * (unit.area == came_from ? 0 : 1));
  }

  const Battlefield& field_;
  const Board& board_;
  const Rules& rules_;
  int turn_;
  BattleSide side_;
  PerSide<double> to_spare_;  // the AP whose loss would break each army
};

bool has_an_army_broken(const Battlefield& field, const Game& game, const BattleRules& rules) {
  const auto sides = score_battle(field, game.so_far(), rules).sides;
  return !sides.first.broken.empty() || !sides.second.broken.empty();
}

}  // namespace

std::vector<int> areas_in_reach(const Battlefield& field, const Rules& rules, const Counter& unit) {
  const Board& board = *board_of(field);
  std::vector<int> reached{unit.area};
  std::size_t next = 0;
  for (int step = 0; step < rules.moves.at(unit.arm); ++step) {
    for (const std::size_t last = reached.size(); next < last; ++next) {
      const int from = reached[next];
      const bool is_easy = terrain_in(board, from) == Terrain::open || terrain_in(board, from) == Terrain::hill;
      if (step > 0 && (!is_easy || has_side_in(board, from, opponent(unit.side)))) continue;
      for (const int area : all_areas(board)) {
        if (steps_between(board, from, area) == 1 && !has(reached, area)) reached.push_back(area);
      }
    }
  }
  return reached;
}

std::vector<Fight> fights_open_to(const Battlefield& field, const Rules& rules, const Counter& unit, int area) {
  const Board& board = *board_of(field);
  const bool is_engaged = has_side_in(board, area, opponent(unit.side));
  const int range = unit.arm == Arm::war_engine && area != unit.area ? 0 : range_of(field, rules, unit);
  std::vector<Fight> fights;
  for (const Counter& enemy : board.counters) {
    if (enemy.lost || enemy.side == unit.side) continue;
    if (enemy.area == area && !enemy.avoiding && !unit.avoiding) fights.push_back({unit.id, enemy.id});
    if (!is_engaged && steps_between(board, area, enemy.area) <= range)
      fights.push_back({unit.id, enemy.id, Tactic::shooting});
  }
  return fights;
}

Fight as_the_target_would_have_it(const Battlefield& field, const Rules& rules, Fight fight) {
  if (fight.tactic != Tactic::battle) return fight;
  const Prospect prospect = prospect_of(field, rules, fight);
  fight.target_token = counter_numbered(*board_of(field), fight.target).token;
  fight.avoid = fight.fall_back =
      prospect.avoids_on && chance_of(prospect.attack, rules) >= chance_of(*prospect.reply, rules);
  return fight;
}

std::vector<solo::Instruction> play_a_turn(Battlefield& field, Game& game, const Encounter& encounter,
                                           const BattleRules& rules, BattleSide side) {
  const Rules& own = *rules.fantasygrid;
  const auto counter = [&](int id) -> const Counter& { return counter_numbered(*board_of(field), id); };
  auto waiting =
      mapped(filtered(board_of(field)->counters, [&](const Counter& each) { return each.side == side; }), &Counter::id);
  // Those who can shoot do so before anybody closes, and then the strongest have their pick.
  std::ranges::stable_sort(waiting, std::greater{}, [&](int id) {
    return std::pair(range_of(field, own, counter(id)) > 0, troops_of(field, counter(id)).points);
  });
  std::vector<solo::Instruction> done;
  for (const int id : waiting) {
    if (counter(id).lost || has_an_army_broken(field, game, rules)) continue;
    const int from = counter(id).area;
    auto [area, fight, merit] = General(field, game, rules, side).best_for(counter(id));
    const auto told_before = std::ssize(board_of(field)->log);
    solo::Instruction deed{.turn = game.turn, .group = id, .verb = solo::Verb::on_the_board};
    if (area != from) {
      play(field, game, encounter, rules, Move{id, area});
      deed.path = {area_box(field, from).centre(), area_box(field, area).centre()};
      deed.moves = steps_between(*board_of(field), from, area);
    }
    if (fight) {
      fight->attacker_token = counter(id).token;
      if (fight->tactic == Tactic::shooting && deed.path.empty())
        deed.path = {area_box(field, from).centre(), area_box(field, counter(fight->target).area).centre()};
      // The player is not asked, so his unit does what is best for it.
      play(field, game, encounter, rules, as_the_target_would_have_it(field, own, *fight));
    }
    const auto& log = board_of(field)->log;
    deed.deeds =
        log.begin() + told_before == log.end()
            ? fmt::format("{} stays in {}.", counter_name(field, counter(id)), area_name(*board_of(field), from))
            : joined({log.begin() + told_before, log.end()}, " ");
    done.push_back(std::move(deed));
  }
  return done;
}

}  // namespace vedette::fantasygrid
