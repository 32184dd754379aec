// One sentence of orders, such as "River Column: march to Berber via Korti".
#pragma once

#include "campaign/messages/mentions.hpp"
#include "campaign/model/commands.hpp"

namespace vedette {

// An order, a split or a merger for each army that it addresses, or nothing if they are to carry on. Refuses, with the
// nearest match, whatever is not exactly understood.
std::vector<Command> orders_in(const World& world, const NameFinder& names, const SideId& sender,
                               const std::string& sentence);

}  // namespace vedette
