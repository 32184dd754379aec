// News as a paper tells it, which has no room for the umpire's slips.
#pragma once

#include "campaign/model/event.hpp"

namespace vedette {

// An amended result is told as it now stands, in its own place. Whatever a later entry takes back is left out, and so
// is that entry. A correction of what is not in `news` stays.
std::vector<Event> as_corrected(std::vector<Event> news);

}  // namespace vedette
