// How a side makes good its losses.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// The wounded of these armies come back, and the side's home regions raise replacements for them.
void recover(Change& change, Side& side, const std::vector<Army*>& armies);

// Brings on the armies that are due, as soon as there is a safe place for each.
void reinforce(Change& change, Side& side);

}  // namespace vedette
