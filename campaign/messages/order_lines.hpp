// One sentence of orders, such as "River Column: march to Berber via Korti".
#pragma once

#include "campaign/messages/mentions.hpp"
#include "campaign/model/commands.hpp"

namespace vedette {

// What it tells each army that it addresses, or nothing if they are to carry on. Refuses, with the
// nearest match, whatever is not exactly understood.
// A condition that names no army is for those `last_addressed`. The world is as the sender has heard of it.
std::vector<Command> orders_in(const World& world, const NameFinder& names, const Actor& sender,
                               const std::string& sentence, const std::vector<ArmyId>& last_addressed = {});
// The same, for words that are all addressed to one army.
std::vector<Command> orders_to(const World& world, const Actor& sender, const Army& army, const std::string& text);

}  // namespace vedette
