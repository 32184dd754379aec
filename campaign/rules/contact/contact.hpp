// When hostile armies in one region have to fight, and who defends.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// The armies of the map: all but those that are out on a tour's incidents.
std::map<RegionId, std::vector<Army*>> armies_by_region(World& world);

bool any_hostile(const World& world, const std::vector<Army*>& armies);

// Whether any of these armies, which share a region, must fight. One shut in a fort need not unless it is stormed.
bool in_contact(const World& world, const std::vector<Army*>& present);

// How armies came together in one region.
struct Meeting {
  Date day;
  std::map<ArmyId, double> days_late;  // of those that were not there at the start
};
using Meetings = std::map<RegionId, Meeting>;

// The first of each list leads it, and all are in the region of the `spearhead`, who is one of the attackers.
Battle& open_battle_between(Change& change, const std::vector<ArmyId>& attackers, const std::vector<ArmyId>& defenders,
                            const Army& spearhead, const Meeting& met);
// Opens a battle between the two sides that were there first, with their allies, if they are in contact.
void make_contact(Change& change, std::vector<Army*> present, const std::optional<Meeting>& meeting = {});
// The same in every region where no battle is open.
void make_contacts(Change& change, const Meetings& meetings = {});

// When and from where its army comes, and whether the enemy has seen it.
void note_arrival(const World& world, const Battle& battle, BattleSide role, Contingent& contingent, double days_late);
// Gives the battle its number, and enters it in the world.
Battle& open_contact(World& world, Battle battle);

// The last way to settle who defends. It depends on the side, never on the order of any list.
double low_roll(const World& world, const Army& army, Date day);

// The role in which the side or an ally of it fights. Refuses a side that has none.
BattleSide role_in(const World& world, const Battle& battle, const SideId& side);

}  // namespace vedette
