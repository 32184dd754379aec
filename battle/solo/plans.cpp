#include "battle/solo/plans.hpp"

namespace vedette::solo {
namespace {

bool has_what_it_needs(const Position& at, Needs needs, const Points& ground) {
  constexpr int enough_posts = 6;
  constexpr int enough_turns = 8;
  const auto is_in = [&](const auto& test) {
    return std::ranges::any_of(ground, [&](Point place) {
      const Feature* cover = at.going.cover_at(place);
      return cover != nullptr && test(*cover);
    });
  };
  switch (needs) {
    case Needs::nothing: break;
    case Needs::cover: return count_of(at.going.posts()) >= enough_posts;
    case Needs::hiding: return is_in(std::not_fn(is_walled));
    case Needs::hill: return is_in([](const Feature& cover) { return cover.kind == Kind::hill; });
    case Needs::flank:
      return at.state.base == 0 && last_turn_of(at.field, at.rules) >= enough_turns &&
             at.field.start_of(at.state.side) != Start::walls && flank_entry(at);
  }
  return true;
}

}  // namespace

const Habit& usual_habit(const Battlefield& field, BattleSide side, const BattleRules& rules) {
  const Force& force = field.forces[side];
  const Landscape& landscape = rules.landscapes->of(field.landscape);
  const auto share_of = [&](const Habit& habit) {
    return sum_of(force.units, [&](const Troops& unit) {
      return unit.element && has(habit.elements, *unit.element) ? unit.worth() : 0;
    });
  };
  const Habit& by_its_elements = *std::ranges::max_element(rules.solo->habits, {}, share_of);
  if (landscape.fantasy && share_of(by_its_elements) > 0) return by_its_elements;
  return rules.solo->habit(side == glory::native && !force.european ? landscape.habit : "");
}

Temperament temper_of(const std::string& leader, Temperament of_his_side, Seed seed, const Rules& rules) {
  Chance chance = Chance(seed).branch("temper").branch(leader);
  const int step = chance.happens(rules.own_temper_percent / 100.0) ? (chance.happens(0.5) ? 1 : -1) : 0;
  return static_cast<Temperament>(std::clamp(static_cast<int>(of_his_side) + step, 0, 2));
}

const PlanRule& choose_plan(const Position& position, Temperament temper, const Points& ground) {
  const Habit& habit = position.habit;
  // A garrison stays behind its walls, and so does a last stand behind whatever it has.
  const bool is_shut_in = has_nowhere_to_run(position.field, position.state.side);
  const auto weight = [&](const PlanRule& plan) {
    const int liking = has(habit.favours, plan.id) ? position.rules.favoured : (has(habit.knows, plan.id) ? 1 : 0);
    const bool goes_out = has(plan.jobs, Job::left) || has(plan.jobs, Job::snipe) || has(plan.jobs, Job::hide);
    const bool needs_a_column = plan.prey == Prey::rear || plan.prey == Prey::head;
    if (liking == 0 || (needs_a_column && position.markers().size() < 2) || !has(plan.aims, position.aim) ||
        (is_shut_in && goes_out) || !has_what_it_needs(position, plan.needs, ground))
      return 0;
    // By how far the leader's temper is from the one that it suits.
    constexpr std::array by_temper{6, 3, 1};
    return liking * by_temper.at(std::abs(static_cast<int>(temper) - static_cast<int>(plan.suits)));
  };
  const auto& plans = position.rules.plans;
  const auto weights = mapped(plans, weight);
  int roll = position.dice.branch("plan").whole(0, std::max(0, sum_of(weights, std::identity{}) - 1));
  for (std::size_t i = 0; i < plans.size(); ++i) {
    roll -= weights[i];
    if (roll < 0) return plans[i];
  }
  return *std::ranges::find_if(
      plans, [&](const PlanRule& plan) { return plan.needs == Needs::nothing && has(plan.aims, position.aim); });
}

std::optional<Point> flank_entry(const Position& position) {
  const Battlefield& field = position.field;
  const Point aim = position.goal() != nullptr ? position.goal()->centre() : position.middle_of_the_foe();
  const Point forward = inward(field.edge_of(position.state.side));
  auto flanks = filtered(all_edges, [&](Edge edge) { return dot(inward(edge), forward) == 0; });
  position.dice.branch("flank").shuffle(flanks);
  // The far one of a long table would bring it on too late to matter.
  std::ranges::stable_partition(flanks,
                                [&](Edge edge) { return field.table.distance_from(edge, aim) < position.moves(5); });
  for (const Edge edge : flanks) {
    const Point entry = field.table.box().grown(-1).nearest(field.table.abreast_on(edge, aim));
    if (position.going.can_stand(entry) && position.gap_to_foe(entry) > position.moves(1) &&
        !position.going.way(entry, aim).empty())
      return entry;
  }
  return std::nullopt;
}

}  // namespace vedette::solo
