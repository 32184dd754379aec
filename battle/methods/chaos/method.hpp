// Realm of Chaos: the players bid for scenery segment by segment, roll for each piece, and place them in turn.
#pragma once

#include "battle/model/method.hpp"

namespace vedette::chaos {

Method method();

}  // namespace vedette::chaos
