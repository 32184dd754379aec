// One thing on the table: a hill, a river, a house.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>

#include "base/geometry/shapes.hpp"
#include "battle/model/forces.hpp"

namespace vedette {

// clang-format off
enum class Kind {
  hill, wood, swamp, rough, field, pond, oasis, village, town, farm, fort, camp, fortification, building,
  river, stream, road, railroad, wall, ford, bridge, waterway, beach, island,
  hedge, ditch, ruins, garden, inn, graveyard, earthworks, stronghold, objective, wagons, note };
constexpr auto words_for(Kind /*unused*/) {
  return std::array{
    "hill", "wood", "swamp", "rough", "field", "pond", "oasis", "village", "town", "farm", "fort", "camp",
    "fortification", "building", "river", "stream", "road", "railroad", "wall", "ford", "bridge", "waterway", "beach",
    "island", "hedge", "ditch", "ruins", "garden", "inn", "graveyard", "earthworks", "stronghold",
    "objective", "wagons", "note"};
}

enum class Tag {
  from_map, major, heavy, two_contour, steep, gentle, dune, crag, scrub, palms, boulders, cornfield, brush, dry,
  causeway, track, branch, along_edge, whole_board, well, junction, patrol_route, added, improvise,
  bad_going, marsh, orchard, bog, debris, rampart, stable, shed, difficult, hard_cover, impassable, castle, wooded,
  kept, destroyed, landmark, spur, unbridged, ferry, edited };
constexpr auto words_for(Tag /*unused*/) {
  return std::array{
    "from-map", "major", "heavy", "two-contour", "steep", "gentle", "dune", "crag", "scrub", "palms", "boulders",
    "cornfield", "brush", "dry", "causeway", "track", "branch", "along-edge", "whole-board", "well", "junction",
    "patrol-route", "added", "improvise", "bad-going", "marsh", "orchard", "bog", "debris", "rampart", "stable", "shed",
    "difficult", "hard-cover", "impassable", "castle", "wooded", "kept", "destroyed", "landmark", "spur", "unbridged",
    "ferry", "edited"};
}
// clang-format on

struct Feature {
  int id = 0;
  Kind kind = Kind::hill;
  Points points;  // a centre line if it has a width, else an outline
  double width = 0;
  std::set<Tag> tags;
  std::optional<BattleSide> owner;  // at the start; a part has its parent's
  int parent = 0;
  int zone = 0;       // the zone, segment or quarter that its method counts it in, if any
  int buildings = 0;  // how many it has
  std::string name;   // from the map
  int rolled = 0;     // the roll on its method's table of pieces, if it came from one
  int stock = 0;      // which of the club's scenery shows it, counting from 1
  std::string like;   // the piece of its landscape that it is, if its kind and tags do not say
  std::string local;  // what such a thing is called there
  double worth = 0;   // the points that the umpire gives for holding it

  bool operator==(const Feature&) const = default;
  FIELDS(id, kind, points, width, tags, owner, parent, zone, buildings, name, rolled, stock, like, local, worth)
  bool is(Tag tag) const { return tags.contains(tag); }
  bool is_line() const { return width > 0; }
  bool is_watercourse() const { return kind == Kind::river || kind == Kind::stream; }
  bool is_way() const { return kind == Kind::road || kind == Kind::railroad; }
  bool is_crossing() const { return kind == Kind::ford || kind == Kind::bridge; }
  bool is_settlement() const { return kind == Kind::village || kind == Kind::town; }

  // The umpire's. It is for one battle, and may lie on anything.
  bool is_marker() const { return kind >= Kind::objective; }
  // A piece stands on its own and takes up room: not a line, a part of something, or the ground under everything.
  bool is_piece() const;

  Shape shape() const;
  Point centre() const;

  // From edge to edge, and negative or zero if they overlap. Anything over `enough` may be given as more than it is.
  double gap_to(const Points& outline, double enough) const;
  double gap_to(Point point) const;

  // In the rules' words.
  std::string description() const;  // two-contour hill
  std::string label() const;        // two-contour hill 4
  // In the country's, for the players.
  std::string local_name() const;  // kopje
  std::string title() const;       // kopje 4, or Shiyane (4)
};

}  // namespace vedette
