// The campaign map: everything about the ground that no battle changes. Lengths are kilometres, with y north.
#pragma once

#include <memory>
#include <optional>
#include <unordered_map>

#include "base/geometry/network.hpp"
#include "base/geometry/point.hpp"
#include "battle/model/landmark.hpp"
#include "campaign/model/ids.hpp"

namespace vedette {

struct Region {
  RegionId id;
  std::string name;
  Point at;
  std::vector<Points> shape;  // rings; the region is what lies inside an odd number of them
  std::optional<Hills> hills;
  std::optional<Woods> woods;
  Ground ground = Ground::firm;
  bool mountains = false;
  GloryRegion glory_region = GloryRegion::f;
  SideId home;
  std::string city;
  bool fort = false;
  bool port = false;
  std::optional<double> coast;  // the bearing of the sea

  bool depot = false;
  int provisions = 0;     // days that its fort can hold out; 0 for the usual
  std::string landscape;  // none for whichever suits
  std::vector<Landmark> landmarks;
  bool operator==(const Region&) const = default;
  FIELDS(id, name, at, shape, hills, woods, ground, mountains, glory_region, home, city, fort, port, coast, depot,
         provisions, landscape, landmarks)

  Surroundings surroundings() const { return {glory_region, hills, woods, ground, mountains}; }
};

enum class Crossing { none, ford, bridge };
constexpr auto words_for(Crossing /*unused*/) { return std::array{"none", "ford", "bridge"}; }

struct Border {
  RegionId a;  // the lesser id
  RegionId b;
  double length = 0;  // of the march over it
  Crossing crossing = Crossing::none;
  std::string river;  // the name of the river that is crossed
  bool closed = false;

  bool sea_lane = false;  // the only way over it is by ship
  bool telegraph = false;
  bool operator==(const Border&) const = default;
  FIELDS(a, b, length, crossing, river, closed, sea_lane, telegraph)
};

// A river, road or railroad.
struct Route {
  Kind kind = Kind::river;
  std::string name;
  std::vector<RegionId> through;  // a river's run downstream
  Points course;                  // as drawn
  double table_width = 0;         // inches; 0 for the usual

  bool operator==(const Route&) const = default;
  FIELDS(kind, name, through, course, table_width)
};

struct Sea {
  std::string name;
  Points shape;

  bool operator==(const Sea&) const = default;
  FIELDS(name, shape)
};

// The name of a stretch of country or water.
struct MapLabel {
  std::string text;
  Point at;
  double angle = 0;  // degrees anticlockwise

  bool operator==(const MapLabel&) const = default;
  FIELDS(text, at, angle)
};

// Longitude and latitude as kilometres from an origin, true to scale along the origin's parallel.
struct Projection {
  Point origin;

  bool operator==(const Projection&) const = default;
  FIELDS(origin)
  Point to_km(Point degrees) const;
  Point to_degrees(Point km) const;
  double round_the_world() const { return to_km(origin + Point{360, 0}).x; }
};

// Whether these longitudes lie in one half of the globe, but on both sides of 180 degrees.
bool straddles_180(const Points& degrees);
// For those that do: -179 as 181.
inline Point carried_past_180(Point degrees) { return {degrees.x < 0 ? degrees.x + 360 : degrees.x, degrees.y}; }

// A picture of a map, for regions to be traced over.
struct Scan {
  std::shared_ptr<const std::string> image;  // a PNG or a JPEG, as it was saved
  Box ground;                                // that it covers
  bool in_play = true;                       // shown outside the editor too

  bool operator==(const Scan& other) const {
    return ground == other.ground && in_play == other.in_play && (image == other.image || *image == *other.image);
  }
};

struct Survey {
  std::optional<Projection> projection;  // none if the theatre is given in kilometres
  std::vector<Region> regions;           // by id
  std::vector<Border> borders;           // by the ids of their regions
  std::vector<Route> routes;             // rivers, then roads, then railroads
  std::vector<Sea> seas;
  std::vector<MapLabel> labels;
  std::optional<Scan> scan;

  bool operator==(const Survey&) const = default;

  // From one chief place to the other. On a map of the whole world the short way may be over its edge.
  Point way_between(const Region& from, const Region& to) const;
};

inline bool has_a_river(const Survey& survey, const RegionId& region) {
  return std::ranges::any_of(
      survey.routes, [&](const Route& route) { return route.kind == Kind::river && has(route.through, region); });
}

// A survey with the look-ups that the rules need. It never changes, so that worlds can share it.
class Map {
 public:
  explicit Map(Survey survey);

  const Survey& survey() const { return survey_; }
  const std::vector<Region>& regions() const { return survey_.regions; }
  const Box& extent() const { return extent_; }

  bool contains(const RegionId& id) const { return index_.contains(id.text); }
  int index_of(const RegionId& id) const;
  const Region& region(const RegionId& id) const { return survey_.regions[index_of(id)]; }
  const Box& extent_of(int region) const { return extents_[region]; }
  const Region* region_at(Point point) const;  // the smallest that holds it
  RegionId region_named(std::string_view name) const;

  // A border, with what runs across it. A search reads tens of thousands, so it has all that one needs, close together.
  struct Link {
    int a = 0;
    int b = 0;
    double length = 0;
    bool closed = false;
    bool sea_lane = false;
    bool ford = false;
    bool road = false;
    bool river = false;
    bool rail = false;
    int downstream = 0;  // the region that the river flows into
  };

  // The network's nodes are the regions and its links the borders, each by index.
  const Network& network() const { return *network_; }
  const Link& link(int border) const { return links_[border]; }
  std::optional<int> border_between(int a, int b) const;
  std::vector<RegionId> neighbours(const RegionId& id) const;  // over open land borders, by id
  std::vector<int> neighbours(int region) const;

  // Regions with the same hills, woods, ground and mountains have the same terrain, of which any map has only a few.
  int terrain_of(int region) const { return terrain_of_[region]; }
  const std::vector<int>& first_of_each_terrain() const { return first_of_each_terrain_; }

 private:
  Survey survey_;
  Box extent_;
  std::vector<Box> extents_;
  std::unordered_map<std::string, int> index_;
  std::vector<Link> links_;
  std::vector<int> terrain_of_;
  std::vector<int> first_of_each_terrain_;
  std::vector<std::vector<int>> borders_of_;
  std::optional<Network> network_;
};

}  // namespace vedette
