#include "saves/tables/force_rows.hpp"

#include "base/text/articles.hpp"
#include "saves/tables/tables.hpp"

namespace vedette {
namespace {

CampaignRow campaign_row(const World& world) {
  return {world.settings,
          world.turn,
          world.contacts_made,
          world.upkeep_due,
          world.verdict,
          world.last_serial,
          {.latest = world.post.latest,
           .phantoms = world.post.phantoms,
           .last_dispatch = world.post.last_dispatch,
           .last_number = world.post.last_number},
          world.saga.last_number};
}

template <class Key, class Item>
void write_documents(Database& database, const char* table, const std::map<Key, Item>& before,
                     const std::map<Key, Item>& after) {
  for (const auto& [id, item] : before) {
    if (!after.contains(id)) database.run(fmt::format("DELETE FROM {} WHERE id = ?", table), id);
  }
  for (const auto& [id, item] : after) {
    if (const auto old = before.find(id); old == before.end() || old->second != item)
      database.put(table, id, to_document(item));
  }
}

template <class Key, class Item>
void read_documents(Database& database, const char* table, std::map<Key, Item>& items) {
  database.each(fmt::format("SELECT id, json FROM {}", table), [&](Row& row) {
    Item& item = items[row.next<Key>()];
    item = from_document<Item>(row.next<std::string>());
  });
}

void each_table_of_the_saga(const auto& visit) {
  visit("counters", &Saga::counters);
  visit("decisions", &Saga::decisions);
  visit("follow_ups", &Saga::follow_ups);
  visit("captives", &Saga::captives);
  visit("sites", &Saga::sites);
  visit("quests", &Saga::quests);
}

void write_saga(Database& database, const Saga& before, const Saga& after) {
  const auto numbered = [](const EventList& list) {
    std::map<int, StoryEvent> events;
    for (const EventList::Entry& entry : list.entries()) events.emplace(count_of(events) + 1, entry.event);
    return events;
  };
  if (before.events != after.events)
    write_documents(database, "events", numbered(*before.events), numbered(*after.events));
  each_table_of_the_saga(
      [&](const char* table, auto part) { write_documents(database, table, before.*part, after.*part); });
}

void read_saga(Database& database, Saga& saga) {
  each_table_of_the_saga([&](const char* table, auto part) { read_documents(database, table, saga.*part); });
  if (saga.events != no_events()) return;
  std::map<int, StoryEvent> events;
  read_documents(database, "events", events);
  if (!events.empty())
    saga.events = std::make_shared<const EventList>(mapped(events, [](const auto& each) { return each.second; }));
}

void write_players(Database& database, const World& before, const World& after) {
  for (const Player& player : before.players) {
    if (find_by(after.players, &Player::id, player.id) == nullptr) tables().players.remove(database, {player.id.text});
  }
  for (int i = 0; i < count_of(after.players); ++i) {
    const Player& player = after.players[i];
    if (i < count_of(before.players) && before.players[i] == player) continue;
    const Player* old = find_by(before.players, &Player::id, player.id);
    const PlayerRow was{old != nullptr ? *old : Player{}};
    tables().players.write(database, {player.id.text}, &was, {player, i});
  }
  write_documents(database, "dispatches", before.post.road, after.post.road);
  write_documents(database, "returns", before.post.returns, after.post.returns);
}

void drop_side(Database& database, const Side& side) {
  if (const int battle = database.one<int>("SELECT id FROM battles WHERE ? IN (attacker, defender) LIMIT 1", side.id);
      battle != 0)
    refuse("{} in battle {}, so {} in the campaign", with_verb(side.name, "was", "were"), battle,
           agreeing(side.name, "it stays", "they stay"));
  for (const char* table : {"standings", "former_armies", "event_witnesses"})
    database.run(fmt::format("DELETE FROM {} WHERE side = ?", table), side.id);
  database.run("UPDATE journal SET side = nullif(side, ?1), enemy = nullif(enemy, ?1) WHERE ?1 IN (side, enemy)",
               side.id);
  tables().sides.remove(database, {side.id.text});
}

void write_sides(Database& database, const World& before, const World& after) {
  for (const Side& side : before.sides) {
    if (find_by(after.sides, &Side::id, side.id) == nullptr) drop_side(database, side);
  }
  for (int i = 0; i < count_of(after.sides); ++i) {
    const Side& side = after.sides[i];
    if (i < count_of(before.sides) && before.sides[i] == side) continue;
    const Side* old = find_by(before.sides, &Side::id, side.id);
    const SideRow was{old != nullptr ? *old : Side{}};
    tables().sides.write(database, {side.id.text}, &was, {side, i});
  }
}

// With each one's place among the expected.
std::map<ArmyId, std::pair<const Army*, std::optional<int>>> all_armies(const World& world) {
  std::map<ArmyId, std::pair<const Army*, std::optional<int>>> armies;
  for (const auto& [id, army] : world.armies) armies[id] = {&army, std::nullopt};
  for (const Side& side : world.sides) {
    for (int place = 0; const Army& army : side.expected) armies[army.id] = {&army, place++};
  }
  return armies;
}

void write_armies(Database& database, const World& before, const World& after) {
  auto old = all_armies(before);
  for (const auto& [id, now] : all_armies(after)) {
    const auto [army, place] = old[id];
    old.erase(id);
    if (army != nullptr && *army == *now.first && place == now.second) continue;
    const ArmyRow was{army != nullptr ? *army : Army{}};
    tables().armies.write(database, {id.text}, &was, {*now.first, now.second});
  }
  for (const auto& [id, gone] : old) tables().armies.remove(database, {id.text});
}

}  // namespace

void write_forces(Database& database, const World& before, const World& after) {
  const CampaignRow was = campaign_row(before);
  tables().campaign.write(database, {"1"}, &was, campaign_row(after));
  write_sides(database, before, after);
  write_armies(database, before, after);
  write_players(database, before, after);
  write_saga(database, before.saga, after.saga);
  for (const Tour& tour : after.tours) {
    const Tour* old = find_by(before.tours, &Tour::id, tour.id);
    if (old == nullptr || *old != tour) tables().tours.write(database, {std::to_string(tour.id)}, old, tour);
  }
}

void read_forces(Database& database, World& world) {
  const auto rows = tables().campaign.read(database);
  if (rows.empty()) refuse("its campaign table is empty");
  const CampaignRow& top = rows.front();
  std::tie(world.settings, world.turn, world.contacts_made, world.upkeep_due, world.verdict, world.last_serial) =
      std::tie(top, top.turn, top.contacts_made, top.upkeep_due, top.verdict, top.last_serial);
  auto sides = tables().sides.read(database);
  std::ranges::sort(sides, {}, &SideRow::position);
  std::ranges::move(sides, std::back_inserter(world.sides));
  auto armies = tables().armies.read(database);
  std::ranges::stable_sort(armies, {}, &ArmyRow::waiting);
  for (ArmyRow& row : armies) (row.waiting ? world.side(row.side).expected.emplace_back() : world.armies[row.id]) = row;
  world.tours = tables().tours.read(database);
  auto players = tables().players.read(database);
  std::ranges::sort(players, {}, &PlayerRow::position);
  std::ranges::move(players, std::back_inserter(world.players));
  world.post = top.post;
  world.saga.last_number = top.last_in_the_saga;
  read_saga(database, world.saga);
  read_documents(database, "dispatches", world.post.road);
  read_documents(database, "returns", world.post.returns);
}

}  // namespace vedette
