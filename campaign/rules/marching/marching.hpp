// How long a march takes, and the quickest way.
#pragma once

#include "campaign/model/country.hpp"

namespace vedette {

// What the region's ground leaves of a day's march, as a share.
double going_in(const MarchRules& rules, const Region& region);

// The crossing of one border, by the quickest means that the side has there.
struct Leg {
  int days = 0;
  Conveyance by = Conveyance::foot;
  double hour = 1;  // how much of the last day it takes
};

// How one army gets about. The country and the army must outlive it.
class Pace {
 public:
  Pace(const Country& country, const Army& army);

  // That of its slowest unit.
  double km_a_day() const { return km_a_day_; }

  // None if the border is closed to it.
  std::optional<Leg> over(int border, int to) const;
  std::optional<Leg> between(const RegionId& from, const RegionId& to) const;

  // The same in days, less any that the army has already marched that way; or Network::barred.
  std::int64_t days_over(int border, int to) const;

  // The regions to enter on the quickest way, which goes round `avoiding` if it can. Refuses if there is no way.
  std::vector<RegionId> way(const RegionId& from, const RegionId& to, const std::set<RegionId>& avoiding) const;

  // To the end of the route, or to where it is blocked.
  int days_to_go(const Orders& orders) const;

 private:
  const Country& country_;
  const Army& army_;
  double km_a_day_ = 0;
  std::vector<double> slowness_;  // in each of the map's terrains
  int under_way_ = -1;            // the border that it is crossing
};

}  // namespace vedette
