// A person with a command of his own, and what he has heard.
#pragma once

#include "campaign/model/actor.hpp"
#include "campaign/model/region_state.hpp"
#include "campaign/model/side.hpp"

namespace vedette {

// Of two pieces of news about one thing, that of the later `dispatch` stands, whichever came first.
struct RegionNews : RegionState {
  RegionId region;
  int dispatch = 0;
  bool operator==(const RegionNews&) const = default;
  MORE_FIELDS(RegionState, region, dispatch)
};

// The last that he heard of a friendly army.
struct ArmyNews {
  ArmyId army;
  int state = 0;  // among the post's returns; 0 if the army is no more
  int dispatch = 0;
  Date date;
  std::optional<Date> ordered_on;  // these two are of the last order that he sent it by rider
  std::optional<Fact> order;
  bool operator==(const ArmyNews&) const = default;
  FIELDS(army, state, dispatch, date, ordered_on, order)
};

// It is kept only while there are couriers and fog of war.
struct Knowledge {
  std::vector<RegionNews> regions;  // in the map's order
  std::vector<ArmyNews> armies;
  std::vector<Sighting> sightings;  // by number
  int forces_seen = 0;
  std::set<BattleId> battles;     // that he knows the end of
  std::set<std::string> settled;  // objectives, each by its `objective_key`
  bool operator==(const Knowledge&) const = default;
  FIELDS(regions, armies, sightings, forces_seen, battles, settled)
};

struct Player {
  PlayerId id;
  std::string name;   // none while nobody has the command
  std::string title;  // of a command that came with the theatre, such as Pearson
  SideId side;
  bool chief = false;
  bool away = false;  // the app stands in for him
  std::string address;
  ArmyId headquarters;
  RegionId place;  // where he is, under couriers
  std::vector<Objective> aims;
  bool orders_in = false;
  std::vector<std::string> predecessors;  // their names, from the first
  Knowledge knows;
  bool operator==(const Player&) const = default;
  FIELDS(id, name, title, side, chief, away, address, headquarters, place, aims, orders_in, predecessors, knows)

  bool is_seated() const { return !name.empty(); }
  Actor actor() const { return {side, id}; }
  // Ann (Pearson)
  std::string full_name() const {
    return name.empty() ? title : (title.empty() || title == name ? name : fmt::format("{} ({})", name, title));
  }
  // Of each person who has had the command, for the record of battles. The present holder is the last.
  std::string key(std::size_t holder) const { return fmt::format("{}/{}", id.text, holder); }
  std::string key() const { return key(predecessors.size()); }
};

// The side's commander-in-chief, or else its first player. Null if it has none.
inline const Player* senior_player(const std::vector<Player>& players, const SideId& side) {
  const Player* senior = nullptr;
  for (const Player& each : players) {
    if (each.side == side && each.is_seated() && (senior == nullptr || each.chief)) senior = &each;
  }
  return senior;
}

// Who commands it: its own player, or else the senior one. Null if its side has no players.
inline const Player* player_of(const std::vector<Player>& players, const Army& army) {
  const Player* own = find_by(players, &Player::id, army.player);
  return own != nullptr && own->is_seated() && own->side == army.side ? own : senior_player(players, army.side);
}

// A player by his name, his id or his command's title; one of these `sides`; or, if there are sides, the umpire.
// Refuses any other, with the nearest.
Actor person_called(const std::vector<Player>& players, const std::vector<Named>& sides, std::string_view text);

// Those who take part, each of whom is sent a pack: the players, and the sides that people play with no players.
template <class Sides>
std::vector<Actor> people_among(const Sides& sides, const std::vector<Player>& players) {
  std::vector<Actor> people;
  for (const Side& side : sides) {
    if (side.automatic) continue;
    if (senior_player(players, side.id) == nullptr) people.push_back({side.id});
    for (const Player& each : players) {
      if (each.side == side.id && each.is_seated()) people.push_back(each.actor());
    }
  }
  return people;
}

}  // namespace vedette
