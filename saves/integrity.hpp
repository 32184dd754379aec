// Anyone can edit a campaign's tables, so a world is checked as it is read, before any rule relies on it.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

// Refuses a world that refers to something that it does not have.
void require_whole(const World& world);
// Refuses one in which a side's figures do not add up to those that it has had.
void require_balanced(const World& world);

}  // namespace vedette
