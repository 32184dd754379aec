// What an army does by itself: the next of a run of orders, or what its standing condition tells it to.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// At the end of a day, for each army that is not in one of the places that are `fought_over`.
void follow_standing_orders(Change& change, Date today, const std::set<RegionId>& fought_over);

// Whether the army's condition tells it to decline a battle against so many times its own points.
bool is_to_withdraw(const Army& army, bool is_attacked, double odds);

}  // namespace vedette
