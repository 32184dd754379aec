// Units' profiles in the club's own rules.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

void carry_out(Change& change, const EditProfiles& command);

}  // namespace vedette
