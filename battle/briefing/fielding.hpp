// Putting armies on the table as elements.
#pragma once

#include "battle/model/method.hpp"

namespace vedette {

// The agreed size of each army.
const MethodOption& ap_option();

// The force with each unit counted in elements and priced in AP.
Force in_elements(Force force, const ElementRules& rules);

// Each side fields up to the agreed AP from its army, and is asked which elements if it has more.
void field_elements(Setup& setup);

}  // namespace vedette
