// Figures leaving and joining units. Each function keeps the side's ledger and the roster of named men in step; the
// caller writes the journal.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

// Rounded down, allowing for shares that a double cannot hold exactly.
inline int share_of(int figures, double share) { return static_cast<int>((figures * share) + 1e-9); }

// So many fit figures are wounded or lost. It falls on the men named in `first` before any other. Gives the men.
std::vector<Man> strike_off(World& world, Army& army, Unit& unit, int figures, Health why, Chance chance,
                            const std::vector<std::string>& first = {});

// The same, shared among the army's units by their size.
void thin_out(World& world, Army& army, int figures, Health why);

// The wounded are fit again.
void heal(Unit& unit, int figures);

// New figures arrive.
void enlist(World& world, Army& army, Unit& unit, int figures);

// Figures that were struck off by mistake are fit after all.
void restore(World& world, Army& army, Unit& unit, int figures, Health were);

// Everybody left in it, fit or wounded, is lost in this way, and it is taken off the map.
void strike_army(World& world, const ArmyId& id, Health why);

// The reverse, for one that was struck off as missing by mistake.
Army& restore_army(World& world, Army army);

// A new army comes on to the map.
Army& bring_on(World& world, Army army);

}  // namespace vedette
