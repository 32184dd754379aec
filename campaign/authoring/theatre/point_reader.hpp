// The points of a theatre file, which are in degrees or kilometres, as the map's kilometres.
#pragma once

#include "base/text/yaml.hpp"
#include "campaign/model/map.hpp"

namespace vedette {

class PointReader {
 public:
  // Degrees are measured from the theatre's `origin`, or else from the middle of its regions.
  explicit PointReader(const Yaml& theatre);

  const std::optional<Projection>& projection() const { return projection_; }
  Point point(const Yaml& pair) const;
  // With no point twice running, and an outline's first not repeated at its end.
  Points points(const Yaml& list, std::size_t fewest) const;
  // Exactly as it is written.
  Points ring(const Yaml& list) const;

 private:
  Point on_the_globe(Point at, const Yaml& where) const;
  Point raw_point(const Yaml& pair) const;
  Points raw_points(const Yaml& list) const;
  Points in_km(Points read) const;

  bool in_km_;
  bool past_180_ = false;
  std::optional<Projection> projection_;
};

}  // namespace vedette
