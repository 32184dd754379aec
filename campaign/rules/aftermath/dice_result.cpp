#include "campaign/rules/aftermath/dice_result.hpp"

#include "battle/briefing/figure_cap.hpp"
#include "battle/scoring/tasks.hpp"

namespace vedette {
namespace {

class Chronicler {
 public:
  Chronicler(const Battlefield& field, const Fortune& fortune, const Rulebook& rules, Chance dice)
      : field_(field),
        fortune_(fortune),
        rules_(rules),
        dice_(dice),
        winner_(fortune.winner),
        loser_(opponent(fortune.winner)) {}

  Result write() {
    const auto& situation = field_.briefing.situation;
    result_ = {.holds_field = winner_,
               .turns = situation && field_.scoring != Scoring::elements ? situation->turns : 0};
    for (const BattleSide side : both_sides) suffer(side, usual_share(side));
    for (const Feature* objective : objectives_of(field_)) {
      const bool holds_out = fortune_.fort_holds && is_fastness(*objective) && objective->owner;
      if (!holds_out && objective->owner != winner_) result_.features[objective->id] = held_by(winner_);
      if (holds_out) result_.features[objective->id] = held_by(objective->owner);
    }
    const Goal* goal = fortune_.loser_does_task ? goal_without_the_field(field_, loser_) : nullptr;
    if (goal != nullptr) {
      meet(*goal);
    } else if (result_.turns > 0) {
      fail();
    }
    if (is_broken()) break_the_loser();
    if (const auto patrol = patrol_of(field_); patrol && (patrol == winner_ || (goal != nullptr && goal->through)))
      result_.patrol_completed = reaches(patrol_may_lose(field_, result_, *patrol, rules_.battle), lost(*patrol));
    return result_;
  }

 private:
  double lost(BattleSide side) const { return points_lost(field_.forces[side], result_); }
  double fielded(BattleSide side) const { return points_fielded(field_.forces[side], result_); }

  double usual_share(BattleSide side) const {
    const ResolutionRules& rules = rules_.campaign.resolution;
    const Range<int> percent = side == winner_ ? rules.winner_percent : rules.loser_percent;
    const double share =
        std::lerp(percent.least, percent.most, side == winner_ ? 1 - fortune_.margin : fortune_.margin) / 100;
    const double for_the_odds = std::sqrt(fortune_.strength[opponent(side)] / fortune_.strength[side]);
    return std::min(share * std::clamp(for_the_odds, 0.3, 2.0), rules.most_lost);
  }

  // In the table's points. A handful cannot put out a share of a host.
  double most_lost(BattleSide side) const {
    const Force& force = field_.forces[side];
    return rules_.campaign.resolution.inflicts_at_most * fortune_.strength[opponent(side)] * force.worth() /
           uncapped_worth(force);
  }

  // How much of the game the unit was on the table for.
  double exposure(const Force& force, const Troops& unit) const {
    const int arrives = force.contingent_of(unit).arrives;
    if (arrives == 0 || result_.turns == 0) return 1;
    return std::max(0.0, static_cast<double>(result_.turns - arrives + 1) / result_.turns);
  }

  // Its losses become about this share of its points, and no more than `most`. The same share gives the same losses.
  void suffer(BattleSide side, double share, double most = std::numeric_limits<double>::max()) {
    const Force& force = field_.forces[side];
    Chance chance = dice_.branch(word(side));
    // An army of elements that has broken does not hold the field.
    if (side == winner_ && field_.scoring == Scoring::elements)
      most = std::min(most, (fielded(side) * rules_.battle.elements.breaks_at_percent / 100) - 0.01);
    const double limit = std::min(most, most_lost(side));
    share = std::min(share, limit / force.worth());
    double left = limit;
    int standing = force.figures();
    for (const Troops& unit : force.units) {
      const double expected = unit.figures * share * exposure(force, unit) * chance.between(0.5, 1.5);
      int figures =
          static_cast<int>(std::min({expected + chance.fraction(), 1.0 * unit.figures, (left / unit.points) + 1e-9}));
      // Somebody must be left to hold the field, and among elements an army without its general has lost.
      const bool has_the_general =
          field_.scoring == Scoring::elements && force.contingent_of(unit).commander_with == unit.id;
      if (side == winner_ && (has_the_general || standing == figures || &unit == &force.units.front()))
        figures = std::min(figures, unit.figures - 1);
      left -= figures * unit.points;
      standing -= figures;
      result_.losses.erase(unit.id);
      if (figures > 0) result_.losses[unit.id] = {.unsorted = figures};
    }
  }

  // Raises the side's losses a little at a time until `is_enough`. Gives whether they could be raised so far.
  bool bleed(BattleSide side, double share, const auto& is_enough) {
    constexpr double step = 0.03;
    for (int steps = 0; share + (steps * step) < 2.1; ++steps) {
      suffer(side, share + (steps * step));
      if (is_enough()) return true;
    }
    suffer(side, share);
    return false;
  }

  // Nobody gives up his walls, or a game of elements, for a scratch.
  bool is_broken() const {
    const auto& situation = field_.briefing.situation;
    return field_.scoring == Scoring::elements ||
           (situation && situation->prize == Prize::walls && situation->behind_walls() == loser_ &&
            result_.hold_of(field_, *objective_of(field_)) != held_by(loser_));
  }

  void break_the_loser() {
    const auto is_enough = [&] {
      return reaches(lost(loser_), fielded(loser_) * rules_.campaign.resolution.broken) &&
             (field_.scoring != Scoring::elements || lost(loser_) > lost(winner_));
    };
    if (!is_enough()) bleed(loser_, usual_share(loser_), is_enough);
  }

  void meet(const Goal& goal) {
    if (goal.lasts > 0) result_.turns = field_.briefing.situation->turn_to_last(goal);
    for (const BattleSide side : both_sides) suffer(side, usual_share(side));
    // It chose its own time to go, and so lost as a winner would.
    const double share = std::min(usual_share(loser_), rules_.campaign.resolution.winner_percent.most / 100.0);
    suffer(loser_, share, fielded(loser_) * std::min(100 - goal.saves, 90) / 100);
    bleed(winner_, usual_share(winner_), [&] { return reaches(lost(winner_), fielded(loser_) * goal.inflicts / 100); });
    // A side that is driven off with the heavier loss has no victory to show.
    if (lost(loser_) > lost(winner_)) suffer(loser_, share, lost(winner_));
    if (goal.objective) result_.features[objective_of(field_)->id] = Hold::destroyed;
    // Where its strength fell short of that, it fought on to the end.
    if (!goal.through && !did_task(field_, result_, loser_)) {
      result_.turns = field_.briefing.situation->turns;
      suffer(loser_, usual_share(loser_));
    }
  }

  // With the least losses that leave its task undone, at the game's end or else before it could have lasted.
  void fail() {
    const auto has_failed = [&] {
      if (did_task(field_, result_, loser_)) return false;
      return !score_battle(field_, result_, rules_.battle).sides[loser_].left_early;
    };
    const Feature* objective = objective_of(field_);
    if (!did_task(field_, result_, loser_) ||
        (objective != nullptr && result_.hold_of(field_, *objective) == held_by(loser_)))
      return;
    const int full_length = result_.turns;
    for (const Goal& goal : field_.briefing.situation->parts[loser_].task) {
      if (goal.lasts > 1 && goal.saves == 0)
        result_.turns = std::min(result_.turns, field_.briefing.situation->turn_to_last(goal) - 1);
    }
    suffer(winner_, usual_share(winner_));
    if (bleed(loser_, usual_share(loser_), has_failed)) return;
    result_.turns = full_length;
    for (const BattleSide side : both_sides) suffer(side, usual_share(side));
  }

  const Battlefield& field_;
  const Fortune& fortune_;
  const Rulebook& rules_;
  Chance dice_;
  BattleSide winner_;
  BattleSide loser_;
  Result result_;
};

}  // namespace

Result result_by_dice(const Battlefield& field, const Fortune& fortune, const Rulebook& rules, Chance dice) {
  return Chronicler(field, fortune, rules, dice).write();
}

const Goal* goal_without_the_field(const Battlefield& field, BattleSide side) {
  if (!field.briefing.situation || field.scoring == Scoring::elements) return nullptr;
  const Feature* objective = objective_of(field);
  const bool can_burn_it = objective != nullptr && field.owner_of(*objective) != side && can_be_destroyed(*objective) &&
                           (field.briefing.situation->prize == Prize::plunder || field.start_of(side) == Start::walls);
  const auto can_be_met = [&](const Goal& goal) { return !goal.field && (!goal.objective || can_burn_it); };
  return find_by(field.briefing.situation->parts[side].task, can_be_met, true);
}

}  // namespace vedette
