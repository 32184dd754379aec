// Men who are sent from a base to fill the gaps in an army's ranks. They go by its line of supply, and take time.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// Spends the side's replacements on a draft for each of these armies that has none on the way, the neediest first.
void send_replacements(Change& change, Side& side, std::vector<Army*> armies);

// GLORY's call for help after a defeat, which costs the side nothing.
void send_assistance(Change& change, Army& army, int most_figures);

bool may_have_brought_help(const Battle& battle);
// Turns back the help that was sent after that battle. Gives whether any was still on the road.
bool recall_assistance(Change& change, Side& side, const Battle& after);

// Those that are due join it. Call it only for an army that they can reach.
void receive_drafts(Change& change, Army& army);

// Its units' drafts, with those that travel together as one.
std::vector<Draft> drafts_for(const Army& army);

}  // namespace vedette
