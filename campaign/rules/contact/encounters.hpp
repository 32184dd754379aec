// What the campaign tells a battle: the two forces, and the ground as the map has it.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

// Mountains have a month more of winter at each end. Summer is half a year from winter.
Season season_of(const Settings& settings, Date date, bool mountains = false);

// Sides keep their own roles where they can. Otherwise the invader is the colonial: the attacker, unless he is at home.
BattleSide attacker_role(const Side& attacker, const Side& defender, const Region& region);

// The battle's armies in that role, as they stand now.
Force force_of(const World& world, const Battle& battle, BattleSide role);

// `spearhead` is the attacking army that came first: the table is turned to its line of march.
Encounter encounter_for(const World& world, const Battle& battle, const Army& spearhead, BattleSide attacker);

// The campaign's own table, unless the method or the club's scenery has one.
TableSize table_for(const Settings& settings, const Encounter& encounter, const BattleRules& rules);

// What each force may be made up from: its sides' collections together. A tour's men are fielded one for one.
PerSide<Collection> collections_for(const World& world, const Battle& battle, const Encounter& encounter);

// Its table, with any damage that the result has done.
KeptGround ground_after(const Battle& battle, bool is_own);
// Keeps that for the next battle at a city or fort, or on a region's own ground.
void keep_ground(World& world, const Battle& battle);

// A world that holds nothing but this battle, so that it is saved, undone and shown like any other.
World one_off_world(const Encounter& encounter, std::shared_ptr<const Rulebook> rules, const std::string& name);

// The one that the region names, or else the one that suits it and the campaign's method.
const Landscape& landscape_of(const Settings& settings, const Rulebook& rules, const Region& region);
// That its battles are fought on, unless the players choose another.
TableSize campaign_table(const Settings& settings, const BattleRules& rules);

}  // namespace vedette
