#include "campaign/authoring/theatre/players.hpp"

#include "base/text/articles.hpp"
#include "campaign/authoring/theatre/objectives.hpp"
#include "campaign/rules/club/players.hpp"

namespace vedette {
namespace {

void assign_armies(const Yaml& entry, const Directories& names, World& world, Player& player) {
  for (const Yaml& reference : entry.items_of("armies")) {
    const ArmyId id{names.armies.id_of(reference)};
    Army* army = world.armies.contains(id) ? &world.army(id) : find_by(world.side(player.side).expected, &Army::id, id);
    if (army == nullptr || army->side != player.side)
      reference.fail("{} is not an army of {}", army_anywhere(world, id)->name,
                     with_article(world.side(player.side).name));
    if (army->player && army->player != player.id)
      reference.fail("{} is commanded by {} already", army->name, world.player(army->player).full_name());
    army->player = player.id;
    if (!player.headquarters) player.headquarters = id;
  }
}

Player read_player(const Yaml& entry, const Named& named, bool is_seated, const Directories& names, World& world) {
  Player player{.id = {named.id},
                .name = is_seated ? named.name : "",
                .title = is_seated ? entry.name_or("title") : named.name,
                .side = {names.sides.id_of(entry["side"])},
                .chief = entry.flag_or("chief", false)};
  if (const Yaml* address = entry.find("address")) player.address = address->through(checked_address);
  for (const Player& other : world.players) {
    if (player.chief && other.chief && other.side == player.side)
      entry["chief"].fail("{} is this side's commander-in-chief already", other.full_name());
    if (is_seated && folded(other.name) == folded(player.name))
      entry.fail("there is already a player called {}", player.name);
  }
  assign_armies(entry, names, world, player);
  player.aims = mapped(entry.items_of("aims"), [&](const Yaml& aim) { return read_objective(aim, names, world); });
  return player;
}

}  // namespace

void read_players(const Yaml& theatre, const Directories& names, World& world) {
  std::vector<Yaml> entries = theatre.items_of("players");
  const std::size_t seated = entries.size();
  std::ranges::copy(theatre.items_of("commands"), std::back_inserter(entries));
  Directory players("player", entries);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    entries[i].allow_only({"id", "name", "title", "side", "armies", "chief", "address", "aims"});
    world.players.push_back(read_player(entries[i], players.enter(entries[i]), i < seated, names, world));
  }
  world.settings.by_post = theatre.flag_or("by_post", seated > 1);
}

}  // namespace vedette
