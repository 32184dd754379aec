// How long word takes to cross the map, and whether it gets there.
#pragma once

#include "campaign/model/country.hpp"

namespace vedette {

enum class Bearer { rider, rumour };

// The quickest ways from one place. A rider takes the telegraph where his side holds the line. The country must outlive
// this.
class Rides {
 public:
  Rides(const Country& country, const RegionId& origin, Date today, Bearer bearer = Bearer::rider);

  // None if no way leads there.
  std::optional<double> days_to(const RegionId& place) const;
  // The same in whole days, so that only the telegraph is there on the day.
  std::optional<int> whole_days_to(const RegionId& place) const;
  // One who sets out today. `chance` settles whether he is late, lost or taken; with none he is sure to be on time.
  Rider rider_to(const World& world, const Actor& reader, const RegionId& place, std::optional<Chance> chance) const;

 private:
  bool is_wired(int border) const;
  std::int64_t cost_of(int border, int to) const;
  void face_the_dangers(const World& world, int goal, Rider& rider, Chance chance) const;

  const Country& country_;
  int origin_;
  Date today_;
  Bearer bearer_;
  std::vector<Network::Reached> reached_;  // in the map's order
};

// Where the player is: with his headquarters, or else with the strongest army of his own or of his side. Null if his
// side has none on the map.
const Army* headquarters_of(const World& world, const Player& player);

}  // namespace vedette
