#include "ui/cli/readers.hpp"

#include "campaign/play/apply.hpp"

namespace vedette::cli {
namespace {

ArmyId army_meant(const World& world, const std::string& typed) {
  const SideId alone = lone_reader(world);
  const Friends friends = world.friends_of(alone);
  std::vector<Named> own;
  std::vector<Named> all;
  for (const auto& [id, army] : world.armies) {
    all.push_back({id.text, army.name});
    if (!alone || friends.include(army.side)) own.push_back(all.back());
  }
  return {match_name(typed, is_known(typed, own) || !is_known(typed, all) ? own : all, "army")};
}

}  // namespace

SideId lone_reader(const World& world) {
  return world.settings.fog && !world.settings.one_off ? lone_player(world.sides) : SideId{};
}

Reader reader_of(const World& world, const Battle& battle, const std::optional<std::string>& named) {
  if (!named) return {};
  const Viewer viewer = viewer_named(world, battle, *named);
  if (const auto sides = names_of(world.sides); is_known(*named, sides))
    return {viewer, {match_name(*named, sides, "side")}};
  const auto role = find_word<Role>(word(viewer));
  return {viewer, role ? SideId{battle.encounter.forces[*role].side} : SideId{}};
}

Reader reader_at_the_table(const World& world, const Battle& battle) {
  const SideId alone = lone_reader(world);
  if (!alone || !battle.script.people.empty()) return {usual_viewer(battle)};
  const bool is_there = !world.hostile(alone, battle.attacker) || !world.hostile(alone, battle.defender);
  return {is_there ? viewer_for(world, battle, alone) : Viewer::players, is_there ? alone : SideId{}};
}

Command command_for_armies(const World& world, const std::vector<std::string>& typed,
                           const std::function<Command(const std::vector<ArmyId>&)>& make) {
  const auto armies = mapped(typed, [&](const std::string& name) { return army_meant(world, name); });
  const SideId alone = lone_reader(world);
  const auto is_hidden = [&](const ArmyId& id) { return alone && world.hostile(alone, world.army(id).side); };
  if (std::ranges::none_of(armies, is_hidden)) return make(armies);
  try {
    Command command = make(armies);
    vedette::apply(world, Actor::umpire(), command);
    return command;
  } catch (const Refusal&) {
    refuse("that cannot be done, and why is the enemy's secret; to be told, first have a person play his side");
  }
}

}  // namespace vedette::cli
