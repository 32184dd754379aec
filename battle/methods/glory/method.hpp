// GLORY as a layout method of its own.
#pragma once

#include "battle/model/method.hpp"

namespace vedette::glory {

Method method();

}  // namespace vedette::glory
