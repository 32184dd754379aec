// FantasyGrid: a board of square areas, each of one terrain, on which the battle itself can be fought.
#pragma once

#include "battle/model/method.hpp"

namespace vedette::fantasygrid {

Method method();

}  // namespace vedette::fantasygrid
