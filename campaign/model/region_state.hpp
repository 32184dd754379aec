// All that the war can change about a region.
#pragma once

#include "base/text/date.hpp"
#include "campaign/model/ids.hpp"
#include "campaign/model/map.hpp"

namespace vedette {

struct RegionState {
  SideId owner;
  int stability = 0;
  std::optional<GeneralTerrain> rolled;  // where the map is silent: rolled for the first battle, and kept

  std::optional<Date> besieged;  // since when
  int days_eaten = 0;            // of its fort's provisions
  std::optional<Date> raided;    // each of these is the last time
  std::optional<Date> patrolled;
  std::optional<Date> calmed;
  bool conquered = false;  // in this war, from the people whose home it is
  int days_unheld = 0;     // for which its conqueror has had no troops near, since it last cost him stability
  bool operator==(const RegionState&) const = default;
  FIELDS(owner, stability, rolled, besieged, days_eaten, raided, patrolled, calmed, conquered, days_unheld)

  // As much as those who do not hold it can know.
  RegionState from_outside() const {
    return {.owner = owner, .rolled = rolled, .besieged = besieged, .raided = raided};
  }
};

}  // namespace vedette
