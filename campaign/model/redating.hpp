// Moving an entry of the journal to the day on which it really happened.
#pragma once

#include "campaign/model/event.hpp"

namespace vedette {

// Those who knew of it at once still do.
inline void redate(Event& entry, Date day) {
  for (Witness& witness : entry.witnesses) {
    if (witness.date == entry.date) witness.date = day;
  }
  entry.date = day;
}

}  // namespace vedette
