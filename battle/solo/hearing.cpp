#include "battle/solo/hearing.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/solo/instructing.hpp"
#include "battle/solo/reckoning.hpp"

namespace vedette::solo {
namespace {

class Listener {
 public:
  explicit Listener(Position& position) : at_(position), state_(position.state), tally_(position.game.tally) {}

  std::string operator()(const Spot& deed) {
    if (!state_.has_blinds) refuse("this game has no blinds: the enemy's elements are all in sight");
    Group& blind = on_the_table(deed.blind, "blind");
    if (blind.spotted) refuse("blind {} has been spotted already: it is {}", deed.blind, name_of(blind));
    at_.reveal(blind);
    // What is not there goes nowhere.
    if (blind.units.empty())
      std::erase_if(state_.instructions, [&](const Instruction& each) { return each.group == deed.blind; });
    return fmt::format("Spot blind {}", deed.blind);
  }

  std::string operator()(const Place& deed) {
    const Box table = at_.field.table.box();
    const Point at = rounded({deed.at}).front();
    if (deed.unit.empty()) {
      Group& group = on_the_table(deed.group, "group");
      if (!table.holds(at))
        refuse("that is off the table; if group {} has run away, say that it is routed", deed.group);
      group.at = at_.going.footing_near(at);
      return fmt::format("Move group {}", deed.group);
    }
    const Troops& unit = own_unit(deed.unit);
    Marker* marker = find_by(state_.markers, &Marker::unit, deed.unit);
    if (marker == nullptr) refuse("{} is not on the table yet", unit.name);
    *marker = {deed.unit, table.nearest(at), !table.holds(at)};
    state_.is_guessing = state_.is_guessing && at_.game.turn == 0;
    for (Group& group : state_.groups) {
      const bool is_stumbled_on = group.presence == Presence::hidden && distance(group.at, at) < at_.moves(0.5);
      if (is_stumbled_on && at_.game.turn > 0) at_.reveal(group);
    }
    return fmt::format(fmt::runtime(marker->has_left ? "{} leaves the table" : "Move {}"), unit.name);
  }

  std::string operator()(const Lose& deed) {
    const Group* group = deed.unit.empty() ? &spotted(deed.group, deed.figures < 0) : nullptr;
    const auto units = group != nullptr ? units_in(at_.field, *group) : std::vector{unit_in_sight(deed.unit)};
    const std::string name = group != nullptr ? name_of(*group) : units.front().name;
    const std::string one = at_.field.forces[state_.side].one_in(units.front());
    const auto left_in = [&](const Troops& unit) { return figures_left(unit, tally_); };
    const auto lost_by = [&](const Troops& unit) { return unit.figures - left_in(unit); };
    if (const int left = sum_of(units, left_in); deed.figures > left)
      refuse("{} cannot lose {}: it has only {} left", name, counted(deed.figures, one), left);
    if (const int lost = sum_of(units, lost_by); deed.figures < -lost)
      refuse("{} cannot have {} back: it has lost only {}", name, counted(-1.0 * deed.figures, one), lost);
    // The general's own element is the last to go.
    const std::string& generals = at_.field.forces[state_.side].contingents.front().commander_with;
    const auto exposure = [&](const Troops& unit) { return left_in(unit) - (unit.id == generals ? 0.5 : 0); };
    for (int count = 0; count < deed.figures; ++count)
      ++tally_.losses[std::ranges::max(units, {}, exposure).id].unsorted;
    for (int count = 0; count > deed.figures; --count) take_one_back(std::ranges::max(units, {}, lost_by).id);
    follow_the_tally(at_);
    return fmt::format("Losses of {}", name);
  }

  std::string operator()(const Befall& deed) {
    Group& group = spotted(deed.group, false);
    if (at_.game.turn == 0) refuse("the game has not begun");
    if (group.mishaps.insert(deed.mishap).second && deed.mishap == Mishap::charged) answer_a_charge(at_, group);
    if (deed.mishap == Mishap::leaderless && group.has_commander && !tally_.commanders[state_.side] && state_.base == 0)
      tally_.commanders[state_.side] = Fate::wounded;
    return fmt::format("Group {} is {}", deed.group, spaced(word(deed.mishap)));
  }

  std::string operator()(const End& /*unused*/) {
    call_off_the_game(at_);
    return "End the game";
  }

 private:
  std::string name_of(const Group& group) const { return listed(mapped(units_in(at_.field, group), &Troops::name)); }

  const Troops& own_unit(const std::string& id) const {
    const Troops* unit = find_by(at_.field.forces[state_.player()].units, &Troops::id, id);
    if (unit == nullptr)
      refuse("{} no unit \"{}\" in this battle", with_verb(at_.field.forces[state_.player()].name, "has", "have"), id);
    return *unit;
  }

  // One of the enemy's, where a group has several and it matters which.
  const Troops& unit_in_sight(const std::string& id) const {
    const auto has_it = [&](const Group& group) { return group.spotted && has(group.units, id); };
    return std::ranges::any_of(state_.groups, has_it) ? *find_by(at_.field.forces[state_.side].units, &Troops::id, id)
                                                      : own_unit(id);
  }

  Group& on_the_table(int number, const char* noun, bool even_if_destroyed = false) {
    Group* group = state_.group(number);
    if (group != nullptr && (group->is_on_table() || (even_if_destroyed && group->presence == Presence::destroyed)))
      return *group;
    std::vector<std::string> numbers;
    for (const Group& each : state_.groups) {
      if (each.is_on_table()) numbers.push_back(std::to_string(each.number));
    }
    std::ranges::sort(numbers, {}, [](const std::string& each) { return std::pair(each.size(), each); });
    const std::string rest = numbers.empty() ? "none is on the table" : "on the table: " + listed(numbers);
    if (group == nullptr) refuse("there is no {} {}; {}", noun, number, rest);
    refuse("{} {} {}; {}", noun, number,
           group->presence == Presence::nobody
               ? "was a dummy, and has been taken off"
               : (group->presence == Presence::destroyed ? "has been wiped out" : "has left the table"),
           rest);
  }

  Group& spotted(int number, bool even_if_destroyed) {
    Group& group = on_the_table(number, "group", even_if_destroyed);
    if (!group.spotted) refuse("{} is still a blind, so spot it first", number);
    return group;
  }

  void take_one_back(const std::string& unit) {
    Losses& losses = tally_.losses.at(unit);
    const std::array parts{&losses.unsorted, &losses.captured, &losses.wounded, &losses.killed};
    --**std::ranges::find_if(parts, [](const int* part) { return *part > 0; });
    if (losses.total() == 0) tally_.losses.erase(unit);
  }

  Position& at_;
  State& state_;
  Result& tally_;
};

}  // namespace

std::string hear_of(Position& position, const Deed& deed) {
  if (position.state.is_over) refuse("the game is over, so it only remains to enter its result");
  return std::visit(Listener(position), deed);
}

std::vector<int> in_plain_sight(const Battlefield& field, const BattleRules& rules) {
  const State& state = field.solo.value();
  const Going going(field, rules, state.side);
  std::vector<int> numbers;
  for (const Group& blind : state.groups) {
    const double sight =
        state.move * (going.cover_at(blind.at) != nullptr ? rules.solo->seen_in_cover : rules.solo->seen_in_the_open);
    const auto sees_it = [&](const Marker& marker) {
      return !marker.has_left && distance(marker.at, blind.at) <= sight && going.can_see(marker.at, blind.at);
    };
    if (blind.is_on_table() && !blind.spotted && std::ranges::any_of(state.markers, sees_it))
      numbers.push_back(blind.number);
  }
  std::ranges::sort(numbers);
  return numbers;
}

}  // namespace vedette::solo
