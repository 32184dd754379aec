// MWAN's whole procedure, in its printed order.
#pragma once

#include "battle/model/method.hpp"

namespace vedette::mwan {

Method method();

}  // namespace vedette::mwan
