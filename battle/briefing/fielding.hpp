// Putting armies on the table as elements.
#pragma once

#include "battle/model/method.hpp"

namespace vedette {

// The agreed size of each army.
const MethodOption& ap_option();

// The force with each unit counted in elements and priced in AP.
Force in_elements(Force force, const ElementRules& rules);

// The force's units as its armies list them, which is without the general's own line if he was given one, and with
// those that were joined to others.
std::vector<Troops> units_of_its_armies(const Force& force);

// Each side fields up to the agreed AP from its army, and is asked which elements if it has more. In a campaign
// the greater army may field more, latecomers come on top of that, and each general is an element with a line of his
// own.
void field_elements(Setup& setup);

}  // namespace vedette
