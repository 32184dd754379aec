#include "battle/solo/instructing.hpp"

#include "base/geometry/lines.hpp"
#include "battle/solo/jobs.hpp"
#include "battle/solo/mustering.hpp"
#include "battle/solo/reactions.hpp"
#include "battle/solo/secrets.hpp"

namespace vedette::solo {
namespace {

bool is_a_move(const Instruction& order) { return order.moves > 0; }

void note_if_worth_telling(State& state, Instruction order) {
  using enum Verb;
  const auto is_the_same = [&](const Instruction& old) { return old.group == order.group && old.verb == order.verb; };
  const bool is_news = has(std::array{charge, storm, counter, burn, feign, flee, at_bay, slip_away}, order.verb) &&
                       std::ranges::none_of(state.highlights, is_the_same);
  const bool comes_or_goes =
      order.enters || (order.springs && order.verb != melt_away) || (order.leaves && order.verb == march);
  if (!is_news && !comes_or_goes) return;
  order.path.clear();
  state.highlights.push_back(std::move(order));
}

void carry_out(Position& at, Group& group, Instruction order) {
  State& state = at.state;
  order.group = group.number;
  order.path = rounded(order.path);
  if (is_a_move(order)) group.at = order.path.back();
  group.volleys = order.verb == Verb::shoot ? group.volleys + 1 : (is_a_move(order) ? 0 : group.volleys);
  // Those who have fired and then closed do not halt to fire again.
  if (order.verb == Verb::advance && group.last == Verb::shoot) group.volleys = at.habit.volleys;
  // To face about is not to leave off a fight.
  if (order.verb != Verb::face || !Instruction{.verb = group.last}.is_melee()) {
    group.last = order.verb;
    group.target = order.is_melee() || order.verb == Verb::shoot || order.verb == Verb::advance ? order.to.troops : "";
  }
  group.is_fleeing = order.verb == Verb::flee;
  if (order.leaves) {
    group.presence =
        order.verb == Verb::march ? Presence::through : (group.is_fleeing ? Presence::fled : Presence::withdrawn);
  }
  if (order.is_melee() && state.plan.signal == 0) state.plan.signal = at.game.turn;
  note_if_worth_telling(state, order);
  std::erase_if(state.instructions, [&](const Instruction& old) { return old.group == order.group; });
  state.instructions.push_back(std::move(order));
  std::ranges::sort(state.instructions, {}, &Instruction::group);
}

class Staff {
 public:
  explicit Staff(Position& position) : at_(position), state_(position.state), turn_(position.game.turn) {
    const auto& situation = at_.field.briefing.situation;
    // The umpire's own special rule takes the place of the situation's.
    if (!situation || !at_.field.own.special.empty()) return;
    for (const SlowStart& slow : at_.rules.slow_starts) {
      if (slow.situation != situation->id ||
          !(situation->side == state_.side ? slow.is_for_the_side : slow.is_for_the_enemy))
        continue;
      const int groups = count_of(filtered(state_.groups, std::mem_fn(&Group::is_on_table)));
      if (turn_ <= count_of(slow.percent)) may_move_ = std::max(1, groups * slow.percent[turn_ - 1] / 100);
      if (slow.groups_a_turn > 0) may_move_ = slow.groups_a_turn * turn_;
      may_charge_ = !slow.no_charge || turn_ > 1;
    }
  }

  void give_all() {
    if (state_.plan.signal == 0 && is_time_for_the_signal(at_)) state_.plan.signal = turn_;
    std::vector<Group*> groups(state_.groups.size());
    std::ranges::transform(state_.groups, groups.begin(), [](Group& group) { return &group; });
    // Those in front go first, and leave room for those behind.
    const Point forward = inward(at_.field.edge_of(state_.side)) * (state_.ending ? -1 : 1);
    std::ranges::stable_sort(groups, std::greater{}, [&](const Group* each) { return dot(each->at, forward); });
    for (Group* group : groups) give(*group);
  }

 private:
  bool springs_now(const Group& group) const {
    const double gap = at_.gap_to_foe(group.at);
    if (gap < at_.moves(0.75)) return true;
    return state_.plan.signal > 0 &&
           (gap <= Manoeuvres(at_, group).reach() + 2 || (at_.aim == Aim::ambush && state_.has_blinds));
  }

  void give(Group& group) {
    if (group.is_gone()) return;
    const bool enters = group.presence == Presence::to_come;
    const bool springs = group.presence == Presence::hidden;
    if ((enters || springs) && state_.ending) {
      group.presence = Presence::withdrawn;
      return;
    }
    if ((enters && turn_ < group.waits_for) || (springs && !springs_now(group))) return;
    if (enters) {
      group.presence = Presence::on_table;
      group.number = state_.next_number();
      group.spotted = group.spotted || !state_.has_blinds;
      if (group.job == Job::flank_march && state_.plan.signal == 0) state_.plan.signal = turn_;
    }
    if (springs) at_.reveal(group);

    const Group before = group;
    Instruction order = decide(group);
    if (!group.spotted && (gives_itself_away(order) || (group.units.empty() && is_all_known_ && !enters))) {
      at_.reveal(group = before);
      order = group.units.empty() ? Manoeuvres(at_, group).stay(Verb::melt_away) : decide(group);
      order.springs = true;
    }
    order.springs = order.springs || springs;
    order.appears = springs;
    if (enters) order.enters = before.at;
    if (is_a_move(order) && !enters) --may_move_;
    group.mishaps.clear();
    group.prompted.reset();
    group.holds_its_fire = false;
    group.losses_known = figures_left(at_.field, group, {}) - figures_left(at_.field, group, at_.game.tally);
    carry_out(at_, group, order);
  }

  bool gives_itself_away(const Instruction& order) const {
    const Feature* goal = at_.goal();
    const bool seizes_ground =
        goal != nullptr && !at_.holds(*goal) && is_a_move(order) && goal->gap_to(order.path.back()) <= 0;
    return order.verb == Verb::shoot || order.verb == Verb::burn || order.is_melee() || seizes_ground ||
           (order.leaves && order.verb == Verb::march);
  }

  Instruction decide(Group& group) const {
    const Manoeuvres can(at_, group);
    Instruction order = as_it_would_like(group, can);
    if (is_a_move(order) && turn_ < group.waits_for) return can.stay(Verb::hold);
    if (is_a_move(order) && may_move_ <= 0) return can.stay(Verb::stir);
    const bool fights = order.is_melee() || order.verb == Verb::shoot;
    if (fights && group.holds_its_fire && can.prey() != nullptr)
      return can.go_for(*can.prey()).value_or(can.stay(Verb::stand));
    if (order.is_melee() && !may_charge_) return can.stay(Verb::stand);
    return order;
  }

  Instruction as_it_would_like(Group& group, const Manoeuvres& can) const {
    if (group.is_fleeing) return *reacting(at_, group, Reaction::flee, std::nullopt);
    // A charge has had its answer.
    const auto mishaps = filtered(group.mishaps, [](Mishap each) { return each != Mishap::charged; });
    const auto worst = mishaps.empty() ? std::nullopt : std::optional(mishaps.back());
    if (state_.ending && worst != Mishap::routed) return can.leave(Verb::withdraw).value_or(can.stay(Verb::at_bay));
    // So has a group of which an incident has said what it does.
    const bool has_been_tried = (group.mishaps.contains(Mishap::charged) && worst == Mishap::shot_at) ||
                                (group.prompted && worst != Mishap::routed);
    const Reaction reaction =
        worst && !has_been_tried ? rolled_reaction(at_, group, *worst) : group.prompted.value_or(Reaction::carry_on);
    // Those who are hand to hand are not put off by their losses, unless they give way.
    const bool is_locked = Instruction{.verb = group.last}.is_melee() && worst == Mishap::shot_at &&
                           at_.gap_to_foe(group.at) < at_.moves(at_.rules.keeps_off) && reaction < Reaction::fall_back;
    if (Order order = is_locked ? std::nullopt : reacting(at_, group, reaction, has_been_tried ? std::nullopt : worst))
      return *order;
    return by_its_job(at_, group);
  }

  Position& at_;
  State& state_;
  int turn_;
  int may_move_ = std::numeric_limits<int>::max();
  bool may_charge_ = true;
  // With the whole army spotted, a dummy deceives nobody.
  bool is_all_known_ = as_spotted(at_.field.forces[state_.side], state_).unspotted() == 0;
};

}  // namespace

void give_instructions(Position& position) {
  State& state = position.state;
  state.turn = position.game.turn;
  state.instructions.clear();
  muster_latecomers(position);
  const Force& force = position.field.forces[state.side];
  const bool has_lost_its_commander = position.game.tally.commanders[state.side].value_or(Fate::unhurt) != Fate::unhurt;
  const bool has_just_heard = has_lost_its_commander && !std::exchange(state.is_leaderless, true);
  for (Group& group : state.groups) {
    if (!group.is_on_table() || !group.spotted) continue;
    const int lost = figures_left(position.field, group, {}) - figures_left(position.field, group, position.game.tally);
    if (lost > group.losses_known) group.mishaps.insert(Mishap::shot_at);
    if (has_just_heard) group.mishaps.insert(Mishap::leaderless);
  }
  const auto has_met_him = [&](const Group& group) {
    return group.is_on_table() &&
           (!group.mishaps.empty() || std::ranges::any_of(position.markers(), [&](const Marker* foe) {
             return distance(foe->at, group.at) < position.moves(0.5);
           }));
  };
  state.is_alarmed =
      state.is_alarmed || points_lost(force, position.game.tally) > 0 || std::ranges::any_of(state.groups, has_met_him);
  std::vector<int> bereaved;
  for (const Group& group : state.groups) {
    if (group.mishaps.contains(Mishap::leaderless)) bereaved.push_back(group.number);
  }
  Staff(position).give_all();
  // From its next test on.
  for (const int number : bereaved) state.group(number)->is_leaderless = true;
}

void answer_a_charge(Position& position, Group& group) {
  position.state.is_alarmed = true;
  const Reaction reaction = group.is_fleeing ? Reaction::flee : rolled_reaction(position, group, Mishap::charged);
  const Order order =
      reacting(position, group, reaction == Reaction::carry_on ? Reaction::stand : reaction, Mishap::charged);
  carry_out(position, group, order.value());
}

}  // namespace vedette::solo
