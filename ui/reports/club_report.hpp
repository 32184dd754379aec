// What there is to say about the players, their letters, and what is on the road.
#pragma once

#include "campaign/knowledge/view.hpp"
#include "campaign/umpire/voice.hpp"
#include "ui/reports/listing.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

// Each row links to its player's id. The commands that nobody has yet come last.
Listing players_listing(const View& view);
// Whether the orders of this player, or of this side that has none, are in for the turn.
bool has_given_orders(const View& view, const Actor& person);
// Each person, and whether his orders are in.
Section orders_in_section(const View& view);
// "Orders are due by Friday 8 January 2027." Empty if no date is set.
std::string deadline_text(const View& view);
// The viewer's own, or for the umpire each player's.
Report private_aims_report(const View& view);

// `journal` is the viewer's. Those that have come since that turn began; the umpire has the players' notes and all that
// they have written.
Section new_letters_section(const View& view, const std::vector<Event>& journal, int turn);
// The rest, with those that he has written, from the latest.
Section old_letters_section(const View& view, const std::vector<Event>& journal, int turn);

// Letters and orders come first. Each row links to its dispatch's number.
Listing road_listing(const View& view, const std::vector<OnTheRoad>& road);

std::string contents_of(const View& view, const OnTheRoad& item);
// Whom he is going to, and what will become of him.
std::string rider_text(const View& view, const Dispatch& dispatch, const Rider& rider);

// "take Eshowe", or "hold Khambula and Utrecht for 3 points"
Objective aim_typed(const View& view, const std::string& text);
// A player, a side, or "everyone", who is the umpire's actor.
Actor hearer_named(const View& view, const std::string& text);

// By its title or its id, whether or not anybody has it.
PlayerId command_named(const View& view, const std::string& text);

// The umpire, each side, and each player.
std::vector<Actor> viewers_of(const View& view);

}  // namespace vedette
