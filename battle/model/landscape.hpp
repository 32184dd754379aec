// What a country looks like, how thickly it is settled, and what its people call things. Each is a file of
// data/landscapes, and docs/reference/landscapes.md explains the keys. Colours are written #rrggbb.
#pragma once

#include <map>

#include "base/dice/chance.hpp"
#include "battle/model/feature.hpp"
#include "battle/model/terms.hpp"

namespace vedette {

WORDED_ENUM(Cover, grass, sand, gravel, canopy, parcels, paddy, heather, cracks, drifts, reeds)
WORDED_ENUM(HillForm, rounded, rocky, flat_topped, ridge, peak, crater, dune)
WORDED_ENUM(Crops, furrows, stalks, basins, terraces)
WORDED_ENUM(Grouping, street, ring, scattered, row)
WORDED_ENUM(Walls, none, thorn, stakes, masonry, earth, bags, wagons)
WORDED_ENUM(Towers, none, round, square, bastions)
WORDED_ENUM(Roof, gable, hip, flat, battlements, dome, swept, tiers, steps, spire, cone, beehive, lodge)

struct BuildingStyle {
  std::string label;
  Roof roof = Roof::gable;
  std::string roof_colour;
  std::string wall_colour;
  double height = 0;  // of its walls, for each inch of its breadth
  double length = 0;  // against that of a usual house
  bool stilts = false;

  bool is_round() const { return roof >= Roof::cone; }
};

struct PieceStyle {
  std::string label;  // none if it has no local name
  HillForm form = HillForm::rounded;
  std::vector<std::string> plants;  // signs of data/signs.yaml
  Crops crops = Crops::furrows;
  Grouping grouping = Grouping::street;
  std::string chief_building;  // one, before the rest
  std::vector<std::string> buildings;
  Walls walls = Walls::none;
  Towers towers = Towers::none;
  std::string colour;  // of its walls, crop, rock or water, if not the usual
  bool pen = false;    // for cattle, in the middle
};

// What a landscape is chosen by, where nobody has named one. As a condition, what it leaves out matches anything.
struct Surroundings {
  std::optional<GloryRegion> column;
  std::optional<Hills> hills;
  std::optional<Woods> woods;
  std::optional<Ground> ground;
  bool mountains = false;
};

struct Landscape {
  std::string id;
  std::string name;
  std::string scene;  // a sentence, for the story of a battle with no campaign
  GloryRegion column = GloryRegion::i;
  bool fantasy = false;
  std::vector<Surroundings> suits;

  int villages = 0;  // the most on a 6x4 table, in its ordinary country
  bool bridges = false;
  bool made_roads = false;
  bool dry_beds = false;
  bool arid = false;  // no ponds, and fields only by a river or a city
  bool passes = false;
  std::string in_snow;  // if it has none itself, the landscape of its column that does

  Cover cover = Cover::grass;
  std::map<Season, std::vector<std::string>> colours;  // three tints of the ground
  std::string rock;
  std::string earth;
  std::string leaves;
  std::vector<std::string> plants;  // that stand here and there in the open
  PerSide<std::string> foot;        // the signs for infantry
  std::string habit;                // by which its own people fight, from data/rules/solo.yaml

  std::map<std::string, BuildingStyle> buildings;
  std::map<std::string, PieceStyle> pieces;

  // The one that it is `like`; else one for a tag of its kind, such as steep-hill; else its kind's.
  const PieceStyle& style_of(const Feature& piece) const;
  // Of the building at this place, from 0, among those of `whole`.
  const BuildingStyle& building_of(const Feature& whole, int place) const;
  std::string label_of(const Feature& piece) const;
};

struct Landscapes {
  std::vector<Landscape> all;

  // `files` has a key for each.
  static Landscapes read(const Yaml& files);

  std::vector<Named> names() const;
  // Refuses an unknown one, with the nearest.
  const Landscape& named(std::string_view name) const;
  // The one of this id, if there is still such a file. Otherwise, the one with the most conditions that all hold.
  const Landscape& of(const std::string& id, const Surroundings& here = {}, bool fantasy = false) const;
};

}  // namespace vedette
