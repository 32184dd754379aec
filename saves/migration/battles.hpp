// Format 1's battles and kept tables, reshaped into today's documents.
#pragma once

#include "campaign/model/battle.hpp"
#include "saves/migration/old_rows.hpp"

namespace vedette {

// None if the old file has no such battle now.
std::optional<Battle> battle_of_format_1(Database& old, const std::string& id);

KeptGround ground_of_format_1(const std::string& document);

// The window remembers the last quick battle, and may have done so in format 1.
Encounter encounter_of_any_format(const std::string& document);

}  // namespace vedette
