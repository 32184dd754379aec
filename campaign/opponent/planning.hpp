// An automatic side's orders for a turn.
#pragma once

#include "campaign/knowledge/view.hpp"

namespace vedette {

// For the viewer's own armies, from nothing but the view. Each order has its reason.
std::vector<Order> plan_turn(const View& view);

}  // namespace vedette
