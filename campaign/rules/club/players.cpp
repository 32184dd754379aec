#include "campaign/rules/club/players.hpp"

#include "base/text/articles.hpp"
#include "base/text/limits.hpp"
#include "base/text/pattern.hpp"

namespace vedette {
namespace {

std::vector<Army*> armies_ever_of(World& world, const SideId& side) {
  std::vector<Army*> armies;
  for (auto& [id, army] : world.armies) {
    if (army.side == side) armies.push_back(&army);
  }
  for (Army& due : world.side(side).expected) armies.push_back(&due);
  return armies;
}

void require_unused(const World& world, const Player& player, const std::string& name) {
  const auto has_it = [&](const Player& other) { return other.id != player.id && folded(other.name) == folded(name); };
  if (folded(name) == "umpire" || folded(name) == "everyone" || is_known(name, names_of(world.sides)))
    refuse("\"{}\" could not be told from the umpire, everyone or a side; give the player another name", name);
  if (std::ranges::any_of(world.players, has_it)) refuse("there is already a player called {}", name);
}

Player& new_command(World& world, const ChangePlayer& command) {
  if (!command.name || checked_name(*command.name).empty()) refuse("give the player a name");
  if (!command.side) refuse("say which side {} plays", *command.name);
  limits::list.counting("players").require(world.players.size() + 1, "the campaign");
  const std::string stem = slug(*command.name).empty() ? "player" : slug(*command.name);
  PlayerId id{fitted_name("", stem)};
  for (int copy = 2; find_by(world.players, &Player::id, id) != nullptr; ++copy)
    id.text = fitted_name("", stem, fmt::format("-{}", copy));
  return world.players.emplace_back(Player{.id = id, .side = world.side(command.side).id});
}

// It is the club's own business, so every player knows of it at once.
void give_army(World& world, Player& player, const ArmyId& id) {
  const auto armies = armies_ever_of(world, player.side);
  Army* const* army = find_by(armies, &Army::id, id);
  if (army == nullptr) refuse("{} is not an army of {}", id.text, with_article(world.side(player.side).name));
  (*army)->player = player.id;
  for (auto& [number, state] : world.post.returns) {
    if (state.army.id == id) state.army.player = player.id;
  }
  if (!player.headquarters) player.headquarters = id;
}

// He reads the papers of whoever had his armies.
void take_seat(World& world, Player& player, const std::vector<Player>& before) {
  const Army* with = army_anywhere(world, player.headquarters);
  const Player* holder = senior_player(before, player.side);
  if (holder != nullptr && with != nullptr) {
    const auto has_it = [&](const Player& each) { return each.is_seated() && each.headquarters == with->id; };
    if (const auto there = std::ranges::find_if(before, has_it); there != before.end()) holder = &*there;
  }
  player.knows = holder != nullptr ? holder->knows : Knowledge{};
  world.side(player.side).automatic = false;
}

void announce_player(Change& change, const Player& player, const Player& was) {
  const Facts facts{{"player", (player.is_seated() ? player : was).full_name()}};
  const auto announce = [&](const char* what, const Facts& more = {}) {
    Facts all = facts;
    all.push_back(mark(what, true));
    all.insert(all.end(), more.begin(), more.end());
    change.tell(player.side, What::player_changed, all);
  };
  if (!player.is_seated()) return announce("leaves");
  if (!was.is_seated() || player.key() != was.key())
    announce("joins", {only_if(was.is_seated(), {"before", was.name})});
  if (player.chief && !was.chief) announce("chief");
  // Nobody else need know that he is away.
  if (player.away != was.away)
    change.note(What::player_changed, {facts.front(), mark(player.away ? "away" : "back", true)}).kind =
        EventKind::letter;
}

}  // namespace

void carry_out(Change& change, const ChangePlayer& command) {
  World& world = change.world;
  if (world.settings.one_off) refuse("this is a single battle, which has no players");
  const std::vector<Player> before = world.players;
  Player& player = command.player ? world.player(command.player) : new_command(world, command);
  const Player was = player;
  const std::string name = command.name ? checked_name(*command.name) : player.name;
  if (name.empty() && !was.is_seated()) refuse("nobody has the command of {}; give a player's name", was.full_name());
  if (!name.empty()) require_unused(world, player, name);
  if (was.is_seated() && name != was.name && (name.empty() || command.is_another_person)) {
    player.predecessors.push_back(was.name);
    player.address.clear();
    player.away = player.orders_in = false;
  }
  if (name.empty() && player.title.empty()) player.title = was.name + "'s command";
  player.name = name;
  for (const ArmyId& army : command.armies) give_army(world, player, army);
  if (command.headquarters) give_army(world, player, player.headquarters = command.headquarters);
  if (!was.is_seated()) take_seat(world, player, before);
  if (command.chief.value_or(false)) {
    for (Player& other : world.players) other.chief = other.chief && other.side != player.side;
  }
  player.chief = command.chief.value_or(player.chief);
  player.away = player.is_seated() && command.away.value_or(player.away);
  if (command.address) player.address = checked_address(*command.address);
  if (command.drops_aims) player.aims.clear();
  for (const Objective& aim : command.aims) {
    for (const RegionId& place : aim.places) world.map->index_of(place);
    if (aim.places.empty()) refuse("say which place the aim is about");
    player.aims.push_back(aim);
  }
  change.title = fmt::format("{} {}", name.empty() ? "Remove" : (was.is_seated() ? "Change" : "Add"),
                             name.empty() ? was.name : name);
  announce_player(change, player, was);
}

void carry_out(Change& change, const ArrangePost& command) {
  Settings& settings = change.world.settings;
  if (command.days_to_order && (*command.days_to_order < 1 || *command.days_to_order > 365))
    refuse("players have from 1 to 365 days for their orders");
  settings.by_post = command.by_post.value_or(settings.by_post);
  settings.orders_due = command.orders_due.value_or(settings.orders_due);
  settings.days_to_order = command.days_to_order.value_or(settings.days_to_order);
  if (command.address) settings.umpires_address = checked_address(*command.address);
  change.title = "Change the arrangements for the post";
}

void carry_out(Change& change, const NoteMessage& command) {
  auto& messages = change.world.side(command.side).messages;
  if (!has(messages, command.gist)) messages.push_back(command.gist);
  if (command.player && command.has_orders) change.world.player(command.player).orders_in = true;
}

void call_for_orders(World& world) {
  Settings& settings = world.settings;
  for (Side& side : world.sides) side.messages.clear();
  for (Player& player : world.players) player.orders_in = false;
  if (settings.orders_due)
    settings.orders_due = std::min(*settings.orders_due + Days(settings.days_to_order), last_day_of_the_calendar);
}

std::string checked_address(const std::string& typed) {
  static const Pattern plain(R"(^[^\s<>()\[\],;:"@\\]+@[^\s<>()\[\],;:"@\\]+$)");
  std::string address = checked_name(typed);
  if (!address.empty() && plain.find(address).empty())
    refuse("\"{}\" is not one mail address, such as ann@example.org", address);
  return address;
}

}  // namespace vedette
