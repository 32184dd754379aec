// The river that MWAN's chart can give, and its branch.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::mwan {

void lay_river(Setup& setup);
void lay_branch(Setup& setup);

}  // namespace vedette::mwan
