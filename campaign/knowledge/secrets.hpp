// A battle as someone may see it. Reports and windows are given this, so they have nothing to leak.
#pragma once

#include "campaign/model/world.hpp"
#include "campaign/rules/aftermath/resolution.hpp"

namespace vedette {

// `players` is what both sides know, for a screen or a sheet that they share.
enum class Viewer { colonial, native, players, umpire };
constexpr auto words_for(Viewer /*unused*/) { return std::array{"colonial", "native", "players", "umpire"}; }
constexpr Viewer viewer_for(BattleSide role) { return static_cast<Viewer>(role); }

// Under fog, only the sides that are there and their allies. With none, anybody may keep the table for them.
// With couriers, a player must be there himself, or have heard how it ended.
bool may_attend(const World& world, const BattleSummary& battle, const Actor& actor);

// A side sees as its ally does. Under fog, one that was not there is refused.
Viewer viewer_for(const World& world, const Battle& battle, const SideId& side);
// Whoever is at the screen: the people who play the set-up, or else the umpire.
Viewer usual_viewer(const Battle& battle);
bool may_see(Viewer viewer, const Question& question);
// Under fog, a side has only its estimate of the enemy until the table is being set up, and learns no more from a
// battle that is declined. `side` is whose estimate, if not that of the side that leads.
Battle as_seen_by(const World& world, Battle battle, Viewer viewer, const SideId& side = {});

// The same, for a battle that has its table. One that has been fought keeps only its seed secret.
Battle table_as_seen_by(Battle battle, Viewer viewer);

// As the viewer can judge them, from a battle as he sees it. None if he has no idea of a side's strength.
std::optional<Odds> odds_as_seen(const World& world, const Battle& seen, Viewer viewer);

}  // namespace vedette
