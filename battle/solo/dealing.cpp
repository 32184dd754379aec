#include "battle/solo/dealing.hpp"

#include <ranges>

#include "base/geometry/lines.hpp"
#include "battle/briefing/advantages.hpp"
#include "battle/methods/fantasygrid/board.hpp"
#include "battle/solo/mustering.hpp"
#include "battle/solo/plans.hpp"
#include "battle/solo/stations.hpp"

namespace vedette::solo {
namespace {

int dummies_for(const Position& at, int real) {
  if (!at.state.has_blinds) return 0;
  const Briefing& briefing = at.field.briefing;
  const int scouts = scouting_points(at.book.briefing, at.field.forces[at.state.player()], {});
  const int dummies = at.rules.dummies - std::min(2, scouts / at.rules.scouting_for_one_fewer) -
                      (briefing.scouting == at.state.player() ? 1 : 0) + (briefing.surprise == at.state.side ? 1 : 0);
  return std::clamp(dummies, std::min(1, at.rules.dummies), real + 1);
}

// How well a job suits these troops.
int fitness(const Troops& unit, Job job) {
  using enum Job;
  const auto rank = [job](std::initializer_list<Job> best_first) {
    const auto* found = std::ranges::find(best_first, job);
    return static_cast<int>(best_first.end() - found);
  };
  switch (unit.type) {
    case UnitType::artillery: return rank({support, hold, pin, reserve, march, snipe, delay, advance, lurk, escort});
    case UnitType::light_infantry: return rank({snipe, support, lure, escort, delay, hold, pin});
    case UnitType::infantry: return 0;
    default: return rank({flank_march, left, right, lure, plunder, reserve, escort, advance});
  }
}

class Dealer {
 public:
  Dealer(Position& position, Temperament temper)
      : at_(position), state_(position.state), temper_(temper), chance_(position.dice.branch("deal")) {}

  void deal() {
    place_markers(at_);
    const Points ground = starting_ground(at_, state_.side, Mark::Style::deployment);
    const PlanRule& plan = choose_plan(at_, temper_, ground);
    state_.plan = {plan.id, plan.name, plan.told, plan.prey, plan.not_before, temper_};

    auto units = there_at_the_start(at_.field, state_.side);
    const auto take_out = [&](const auto& test) {
      auto taken = filtered(units, test);
      std::erase_if(units, test);
      return taken;
    };
    const auto& situation = at_.field.briefing.situation;
    const auto garrison = take_out([&](const Troops& unit) { return situation && has(situation->garrison, unit.id); });
    const auto is_among = [&](const std::vector<Element>& elements) {
      return [&](const Troops& unit) { return state_.base > 0 && unit.element && has(elements, *unit.element); };
    };
    const auto summoned = take_out(is_among(at_.rules.late_elements));
    const auto lurkers = take_out(is_among(at_.rules.hidden_elements));

    deal_the_army(plan, units, ground);
    man_the_walls(garrison);
    hold_back(summoned, lurkers, ground);
    give_the_commander_a_place();
    number_the_blinds();
  }

 private:
  void deal_the_army(const PlanRule& plan, const std::vector<Troops>& units, const Points& ground) {
    const auto parties = grouped(units, state_.base > 0 ? at_.rules.most_groups_of_elements : at_.rules.most_groups);
    const int real = count_of(parties);
    const int dummies = dummies_for(at_, real);
    for (int i = 0; i < real; ++i) {
      const Job job = plan.jobs[i % plan.jobs.size()];
      // Elements are deployed for both players to see.
      state_.groups.push_back({.job = job == Job::hide && !state_.has_blinds ? Job::lurk : job});
    }
    std::vector<Group*> open;
    for (int i = 0; i < dummies; ++i) state_.groups.push_back({.job = plan.decoys[i % plan.decoys.size()]});
    for (Group& group : state_.groups | std::views::take(real)) open.push_back(&group);
    for (const std::vector<Troops>& party : parties) {
      const auto best =
          std::ranges::max_element(open, {}, [&](Group* each) { return fitness(party.front(), each->job); });
      (*best)->units = mapped(party, &Troops::id);
      open.erase(best);
    }

    // Or the dummies would always have the worse places.
    for (Group& group : state_.groups) open.push_back(&group);
    chance_.shuffle(open);
    std::ranges::stable_partition(open,
                                  [](const Group* each) { return each->job == Job::hold || each->job == Job::hide; });
    for (Group* group : open) {
      place(*group, ground);
      // So that a blind that lies still when the rest rise may yet be real.
      if (group->job == Job::lurk) group->wave = group->units.empty() ? chance_.whole(1, 3) : chance_.whole(0, 2) / 2;
    }
  }

  void place(Group& group, const Points& ground) {
    const auto is_its = [&](const Stand& stand) {
      return stand.edited && stand.side == state_.side && has(group.units, stand.unit);
    };
    const Stand* by_the_umpire = find_by(at_.field.stands, is_its, true);
    if (const auto entry =
            group.job == Job::flank_march && by_the_umpire == nullptr ? flank_entry(at_) : std::nullopt) {
      group.at = *entry;
      group.presence = Presence::to_come;
      group.waits_for = 3 + at_.dice.branch("flank-march").whole(0, 1);
      return;
    }
    group.at = by_the_umpire != nullptr ? at_.going.footing_near(centre_of(by_the_umpire->outline))
                                        : station_for(at_, group, ground, placed_, chance_);
    if (group.job == Job::hide && at_.going.cover_at(group.at) != nullptr) group.presence = Presence::hidden;
    placed_.push_back(group);
  }

  void man_the_walls(const std::vector<Troops>& garrison) {
    const Points within = garrison.empty() ? Points{} : starting_ground(at_, state_.side, Mark::Style::garrison);
    for (const std::vector<Troops>& party : grouped(garrison, 2)) {
      Group group{.units = mapped(party, &Troops::id), .job = Job::advance, .waits_for = at_.rules.garrison_waits_for};
      place(group, within);
      state_.groups.push_back(group);
    }
  }

  // HOTT deploys neither gods and dragons, which are summoned, nor lurkers.
  void hold_back(const std::vector<Troops>& summoned, const std::vector<Troops>& lurkers, const Points& ground) {
    const Table& table = at_.field.table;
    const Edge edge = at_.field.edge_of(state_.side);
    const Point baseline = at_.going.footing_near(table.abreast_on(edge, table.box().centre()) + inward(edge));
    for (const Troops& unit : summoned) {
      state_.groups.push_back(
          {.at = baseline, .presence = Presence::to_come, .units = {unit.id}, .waits_for = chance_.whole(2, 5)});
    }
    const Points bad_going = filtered(
        at_.going.posts(), [&](Point post) { return at_.going.is_bad(post) && at_.gap_to_foe(post) > at_.moves(1.5); });
    for (const Troops& unit : lurkers) {
      Group group{.presence = Presence::hidden, .units = {unit.id}, .job = Job::hide};
      group.at = bad_going.empty() ? station_for(at_, group, ground, placed_, chance_) : chance_.one_of(bad_going);
      state_.groups.push_back(group);
    }
  }

  void give_the_commander_a_place() {
    const std::string& rides_with = at_.field.forces[state_.side].contingents.front().commander_with;
    const auto claim = [&](const Group& group) {
      if (has(group.units, rides_with)) return 4;
      if (group.units.empty() || !group.is_on_table() || at_.nature_of(group).is_guns) return 0;
      return group.job == Job::reserve ? 3 : (has(std::array{Job::hold, Job::pin, Job::march}, group.job) ? 2 : 1);
    };
    const auto best = std::ranges::max_element(state_.groups, {}, claim);
    if (best != state_.groups.end() && claim(*best) > 0) best->has_commander = true;
  }

  // From the left, so that a number tells nothing.
  void number_the_blinds() {
    std::ranges::stable_sort(state_.groups, {},
                             [](const Group& each) { return std::pair(!each.is_on_table(), each.at.x); });
    for (Group& group : state_.groups) {
      if (!group.is_on_table()) continue;
      group.number = state_.next_number();
      group.spotted = !state_.has_blinds;
    }
  }

  Position& at_;
  State& state_;
  Temperament temper_;
  Chance chance_;
  std::vector<Group> placed_;
};

void show_what_is_foreknown(Position& at, int count) {
  std::vector<Group*> real;
  for (Group& group : at.state.groups) {
    if (!group.units.empty() && !group.spotted && group.presence != Presence::to_come) real.push_back(&group);
  }
  at.dice.branch("foreknown").shuffle(real);
  for (Group* group : real | std::views::take(count)) at.reveal(*group);
}

}  // namespace

double move_on(const Battlefield& field, const Encounter& encounter, const Rules& rules) {
  if (encounter.solo.move > 0) return encounter.solo.move;
  if (field.pace > 0) return rules.move_paces * field.pace;
  const double share = std::min(1.0, std::min(field.table.width, field.table.depth) / rules.full_table);
  return std::max(1.0, std::round(2 * share * rules.move_inches) / 2);
}

void deal(Battlefield& field, Game& game, const Encounter& encounter, const BattleRules& rules,
          const Opponent& opponent) {
  const Wishes& wishes = encounter.solo;
  const std::string& habit = wishes.habit.empty() ? opponent.habit : wishes.habit;
  field.solo = State{.side = opponent.side,
                     .habit = habit.empty() ? usual_habit(field, opponent.side, rules).id : habit,
                     .move = move_on(field, encounter, *rules.solo),
                     .base = rules.solo->base_paces * field.pace,
                     .has_blinds = opponent.has_blinds};
  const Temperament temper = wishes.temperament.value_or(
      temper_of(field.forces[opponent.side].leaders().front(), opponent.temperament, encounter.seed, *rules.solo));
  field.solo->plan.temper = temper;
  // A board has its own counters.
  if (!field.finished || fantasygrid::board_of(field) != nullptr) return;
  Position position(field, game, encounter, rules);
  Dealer(position, temper).deal();
  show_what_is_foreknown(position, opponent.foreknown);
}

}  // namespace vedette::solo
