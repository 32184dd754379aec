// The umpire's edits, to a theatre that is being made or to a campaign under way. Points are the map's kilometres.
#pragma once

#include "campaign/authoring/editing/form.hpp"
#include "campaign/authoring/editing/things.hpp"
#include "campaign/model/commands.hpp"

namespace vedette {

// Painting is setting the same values on several regions.
struct SetProperties {
  std::vector<Thing> things;
  Values values;
  std::string title;  // for the record, if the keys would mean nothing to a reader
};

// A side or an army; a unit or an objective, of the owner in `id`; or the border between two regions.
struct AddThing {
  Thing thing;
  Values values;
};

struct RemoveThing {
  Thing thing;
};

// On land it takes the ground that is nearer to it than to other places. Off it, it also brings new land within
// `reach`.
struct AddRegion {
  Point at;
  double reach = 0;  // 0 for one that suits the map
  Values values;
};

// It takes all the ground within the outline.
struct DrawRegion {
  Points outline;
  Values values;
};

// Within its own ground only its chief place moves. Otherwise its neighbours share that out, and it starts afresh.
struct MoveRegion {
  RegionId region;
  Point to;
};

// It gains the ground within the outline, or loses it.
struct ReshapeRegion {
  RegionId region;
  Points outline;
  bool gains = true;
};

struct MergeRegions {
  RegionId kept;
  RegionId joining;
};

struct DrawSea {
  Points outline;
  Values values;
};

// A river is drawn downstream.
struct DrawRoute {
  Kind kind = Kind::river;
  Points course;
  Values values;
};

struct AddLabel {
  Point at;
  Values values;
};

struct LayScan {
  std::string file;  // only for messages
  std::string image;
};

// The whole map is scaled, so that these two points are so far apart.
struct SetScale {
  Point from;
  Point to;
  double km = 0;
};

struct AddUnits {
  ArmyId army;
  std::vector<Troops> units;
};

struct Edit {
  std::variant<SetProperties, AddThing, RemoveThing, AddRegion, DrawRegion, MoveRegion, ReshapeRegion, MergeRegions,
               DrawSea, DrawRoute, AddLabel, LayScan, SetScale, AddUnits>
      what;
};

inline Command as_command(Edit edit) { return EditTheatre{std::make_shared<const Edit>(std::move(edit))}; }

void carry_out(Change& change, const EditTheatre& command);

std::vector<Property> properties_of(const World& world, const Thing& thing);

// Whatever `after` has that `before` has not, such as the region that an edit has just made.
std::optional<Thing> newcomer(const World& before, const World& after);

}  // namespace vedette
