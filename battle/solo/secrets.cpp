#include "battle/solo/secrets.hpp"

#include "battle/methods/mwan/state.hpp"

namespace vedette::solo {

bool keeps_secrets_from(const Battlefield& field, std::optional<BattleSide> viewer) {
  return field.solo && !field.solo->is_over && viewer != field.solo->side;
}

Force as_spotted(const Force& force, const State& state) {
  if (!state.has_blinds) return force;
  std::set<std::string> known;
  for (const Group& group : state.groups) {
    if (group.spotted) known.insert(group.units.begin(), group.units.end());
  }
  Force seen = force;
  for (const Troops& unit : force.units) {
    if (known.contains(unit.id)) continue;
    Contingent& its = seen.contingents.at(&force.contingent_of(unit) - force.contingents.data());
    its.unspotted += unit.worth();
    std::erase(its.units, unit.id);
    std::erase_if(its.boons, [&](const auto& boon) { return boon.first.starts_with(unit.name + ":"); });
    if (its.commander_with == unit.id) its.commander_with.clear();
  }
  std::erase_if(seen.units, [&](const Troops& unit) { return !known.contains(unit.id); });
  std::erase_if(seen.joined, [&](const Troops& part) { return !known.contains(part.models.counted_with); });
  return seen;
}

void keep_secrets(Battlefield& field) {
  State& state = field.solo.value();
  const BattleSide side = state.side;
  if (state.has_blinds) {
    const Force whole = std::exchange(field.forces[side], as_spotted(field.forces[side], state));
    const auto tells_of_them = [&](const LogEntry& entry) {
      const auto names = [&](const Troops& unit) { return entry.text.words.find(unit.name) != std::string::npos; };
      return entry.text.words.starts_with(whole.name + " had to close ranks") ||
             std::ranges::any_of(whole.units, names);
    };
    std::erase_if(field.log, tells_of_them);
    std::erase_if(field.stands, [&](const Stand& stand) { return stand.side == side; });
    if (auto& situation = field.briefing.situation)
      std::erase_if(situation->garrison, [&](const std::string& id) { return find_by(whole.units, &Troops::id, id); });
    std::erase_if(field.briefing.lines, [](const BriefingLine& line) { return line.topic == Topic::scale; });
    for (BriefingLine& line : field.briefing.lines) {
      if (line.source.basis == Basis::scouting_points) line.source = {Basis::free_text, {}, {"scouting points"}};
    }
    if (auto* cards = field.state.find<mwan::State>()) {
      std::erase_if(cards->commands, [&](const mwan::CommandCard& card) { return card.side == side; });
      std::erase_if(cards->arrivals, [&](const mwan::ArrivalNews& news) { return news.side == side; });
    }
  }

  state.plan = {};
  std::erase_if(state.groups, [](const Group& group) { return group.number == 0; });
  std::ranges::sort(state.groups, {}, &Group::number);
  for (Group& group : state.groups) {
    group = {group.number,
             group.at,
             group.presence,
             group.spotted,
             group.is_fleeing,
             group.spotted ? group.units : std::vector<std::string>{},
             group.spotted && group.has_commander,
             group.mishaps};
  }
}

}  // namespace vedette::solo
