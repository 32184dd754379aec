// Who plays which command, and the umpire's arrangements for the post.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

void carry_out(Change& change, const ChangePlayer& command);
void carry_out(Change& change, const ArrangePost& command);
void carry_out(Change& change, const NoteMessage& command);

// The turn has ended, so everybody has orders to give again.
void call_for_orders(World& world);

// Trimmed. Refuses what is not one plain mail address; it may be empty.
std::string checked_address(const std::string& typed);

}  // namespace vedette
