#include "battle/scoring/checks.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/scoring/score.hpp"
#include "battle/scoring/tasks.hpp"

namespace vedette {
namespace {

// Beyond these, losses have more likely been put against the wrong side, or given a digit too many.
constexpr double wrecked_share = 0.75;
constexpr double untouched_share = 0.05;
constexpr double most_for_each_point = 10;

class Inquiry {
 public:
  Inquiry(const Battlefield& field, const Result& result, const BattleRules& rules)
      : field_(field), result_(result), rules_(rules), score_(score_battle(field, result, rules)) {}

  Objections findings() {
    if (is_blank(field_, result_) && !result_.declared)
      doubt("the result is blank: nobody holds the field, and nothing was lost");
    check_patrol();
    check_turns();
    for (const auto& [man, fate] : result_.named) check_officer(man, fate);
    for (const BattleSide side : both_sides) {
      check_field(side);
      check_losses(side);
      check_captives(side);
      for (const Contingent& contingent : field_.forces[side].contingents) {
        check_arrival(side, contingent);
        check_general(side, contingent);
      }
    }
    for (const auto& [id, hold] : result_.features) {
      if (const Feature* feature = field_.feature(id)) check_ground(*feature, hold);
    }
    return found_;
  }

 private:
  template <class... Args>
  void deny(fmt::format_string<Args...> text, Args&&... args) {
    found_.contradictions.push_back(fmt::format(text, std::forward<Args>(args)...));
  }

  template <class... Args>
  void doubt(fmt::format_string<Args...> text, Args&&... args) {
    found_.doubts.push_back(fmt::format(text, std::forward<Args>(args)...));
  }

  std::string name(BattleSide side) const { return with_article(field_.forces[side].name); }
  std::string form(BattleSide side, const char* one, const char* many) const {
    return agreeing(field_.forces[side].name, one, many);
  }
  std::string holds(BattleSide side) const { return with_verb(field_.forces[side].name, "holds", "hold"); }
  std::string it_has(BattleSide side) const { return form(side, "it has", "they have"); }
  bool is_gone(BattleSide side) const { return has_nobody_left(field_.forces[side], result_); }
  double lost(BattleSide side) const { return points_lost(field_.forces[side], result_); }
  double fielded(BattleSide side) const { return points_fielded(field_.forces[side], result_); }

  std::vector<std::string> leaders_who_are(BattleSide side, Fate fate) const {
    return filtered(field_.forces[side].leaders(),
                    [&](const std::string& leader) { return result_.fate_of(field_, side, leader) == fate; });
  }

  void check_patrol() {
    if (!result_.patrol_completed) return;
    const auto side = patrol_of(field_);
    if (!side) {
      if (field_.briefing.missions && (*field_.briefing.missions)[glory::colonial] == Mission::patrol)
        return doubt("getting through is no part of the task of {}, so it counts for nothing", name(glory::colonial));
      return deny("a patrol cannot have got through, as neither side had that to do");
    }
    const double most = patrol_may_lose(field_, result_, *side, rules_);
    if (!reaches(most, lost(*side))) {
      deny("{} cannot have got through: {} lost {} of {} {} points, and may lose only {}", name(*side),
           form(*side, "it", "they"), spoken(lost(*side)), form(*side, "its", "their"), spoken(fielded(*side)),
           spoken(at_most(most, field_.forces[*side])));
    }
  }

  void check_turns() {
    const auto& situation = field_.briefing.situation;
    if (!situation || field_.scoring == Scoring::elements) return;
    if (result_.turns > situation->turns)
      doubt("{} turns were played, though the game was to end after {}", result_.turns, situation->turns);
    const auto master = master_of(field_, result_);
    if (result_.turns > 0 || !master || result_.declared || !is_won_by_tasks(field_)) return;
    Result longer = result_;
    longer.turns = situation->turns;
    if (score_battle(field_, longer, rules_).victor != score_.victor) {
      doubt("the number of turns is not given, so {} {} taken not to have lasted, which decides the verdict",
            name(opponent(*master)), form(opponent(*master), "is", "are"));
    }
  }

  // An officer of a garrison is both a leader and one of its named men.
  void check_officer(const std::string& man, Fate fate) {
    const auto called_so = leaders_called(field_, man);
    if (called_so.size() != 1) return;
    const auto& [side, leader] = called_so.front();
    if (const auto as_leader = result_.fate_of(field_, side, leader); as_leader && as_leader != fate)
      deny("{} cannot be both {} and {}", leader, word(*as_leader), word(fate));
  }

  void check_field(BattleSide side) {
    const BattleSide enemy = opponent(side);
    if (!result_.holds_field && is_gone(enemy) && !is_gone(side))
      doubt("neither side holds the field, though only {} {} anybody left on it", name(side),
            form(side, "has", "have"));
    if (result_.holds_field != side) return;
    if (is_gone(side)) return deny("{} cannot hold the field, as {} nobody left on it", name(side), it_has(side));
    if (!score_.sides[side].broken.empty() && score_.sides[enemy].broken.empty())
      doubt("{} the field, though {} {} and {} enemy has not broken", holds(side), it_has(side),
            score_.sides[side].broken, form(side, "its", "their"));
  }

  void check_losses(BattleSide side) {
    const BattleSide enemy = opponent(side);
    if (result_.holds_field == side && !is_gone(side) && lost(side) >= wrecked_share * fielded(side) &&
        lost(enemy) <= untouched_share * fielded(enemy) && score_.sides[enemy].left_early) {
      doubt("{} the field after losing {} of {} {} points, against an enemy who lost {}", holds(side),
            spoken(lost(side)), form(side, "its", "their"), spoken(fielded(side)), spoken(lost(enemy)));
    }
    if (lost(side) > most_for_each_point * fielded(enemy)) {
      doubt("{} lost {} points to an enemy who had only {} in all", name(side), spoken(lost(side)),
            spoken(fielded(enemy)));
    }
  }

  void check_captives(BattleSide side) {
    const BattleSide enemy = opponent(side);
    std::vector<std::string> captives = leaders_who_are(side, Fate::captured);
    if (!captives.empty() && result_.holds_field == side && !is_gone(enemy))
      doubt("{} the field, but {} the enemy carry off {}", holds(side), form(side, "lets", "let"), listed(captives));
    const int taken =
        sum_of(field_.forces[side].units, [&](const Troops& unit) { return result_.losses_of(unit.id).captured; });
    if (taken > 0)
      captives.push_back(fmt::format("{} of {}", counted(taken, one_of(field_.forces[side].counting)), name(side)));
    if (!captives.empty() && is_gone(enemy))
      deny("{} cannot have been captured, as {} {} nobody left to guard prisoners", listed(captives), name(enemy),
           form(enemy, "has", "have"));
    const auto unhurt = leaders_who_are(side, Fate::unhurt);
    if (!unhurt.empty() && is_gone(side) && result_.holds_field == enemy && field_.scoring != Scoring::elements)
      doubt("{} got away unhurt, though {} lost every man", listed(unhurt), name(side));
  }

  void check_arrival(BattleSide side, const Contingent& contingent) {
    if (result_.turns == 0 || contingent.arrives <= result_.turns || !was_hit(field_.forces[side], contingent, result_))
      return;
    deny("{} cannot have lost anybody: it comes on in turn {}, and only {} played",
         contingent.name.empty() ? "a late contingent of " + name(side) : contingent.name, contingent.arrives,
         counted(result_.turns, "turn was", "turns were"));
  }

  // Among figures a leader only rides with a unit, and may outlive it. Among elements he is one.
  void check_general(BattleSide side, const Contingent& contingent) {
    const Troops* unit = find_by(field_.forces[side].units, &Troops::id, contingent.commander_with);
    if (field_.scoring != Scoring::elements || unit == nullptr || contingent.leaders.empty()) return;
    const std::string& general = contingent.leaders.front();
    const auto fate = result_.fate_of(field_, side, general);
    const int elements_lost = result_.losses_of(unit->id).total();
    if (fate == Fate::unhurt && elements_lost >= unit->figures)
      deny("{} cannot be unhurt, as that general's own element, {}, is lost", general, unit->name);
    if (fate.value_or(Fate::unhurt) != Fate::unhurt && elements_lost == 0)
      doubt("{} is {}, but that general's own element, {}, is not among the losses", general, word(*fate), unit->name);
  }

  void check_ground(const Feature& feature, Hold hold) {
    if (hold == Hold::destroyed && !can_be_destroyed(feature))
      doubt("{} is said to be destroyed, which ground can hardly be", feature.label());
    if (hold == Hold::destroyed && is_fastness(feature) && is_won_by_tasks(field_))
      doubt("{} is said to be destroyed, but it will be on the map next turn; say who holds it", feature.label());
    const auto holder = holder_of(hold);
    if (!holder || feature.parent != 0) return;
    if (is_gone(*holder) && !(is_fastness(feature) && feature.owner == holder))
      return doubt("{} {}, though {} nobody left", holds(*holder), feature.label(), it_has(*holder));
    if (&feature != objective_of(field_) || result_.holds_field != opponent(*holder) || is_fastness(feature)) return;
    // Raiders may well carry off what they came for, and go.
    const bool carried_off = feature.owner != holder &&
                             has(std::array{Prize::plunder, Prize::siege_lines}, field_.briefing.situation->prize);
    if (!carried_off && field_.briefing.situation->prize != Prize::walls)
      doubt("{} {}, the objective, though {} given up the field", holds(*holder), feature.label(), it_has(*holder));
  }

  const Battlefield& field_;
  const Result& result_;
  const BattleRules& rules_;
  Score score_;
  Objections found_;
};

}  // namespace

Objections objections_to(const Battlefield& field, const Result& result, const BattleRules& rules) {
  return Inquiry(field, result, rules).findings();
}

void require_possible(const Battlefield& field, const Result& result, const BattleRules& rules) {
  check_result(field, result);
  const auto contradictions = objections_to(field, result, rules).contradictions;
  if (!contradictions.empty()) refuse("{}", joined(contradictions, "; and "));
}

}  // namespace vedette
