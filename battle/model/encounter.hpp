// The starting point of a battle's set-up: who meets whom, where, and under which rules.
#pragma once

#include <map>

#include "base/dice/chance.hpp"
#include "battle/model/collection.hpp"
#include "battle/model/landmark.hpp"
#include "battle/model/own_scenario.hpp"
#include "battle/model/scenery.hpp"
#include "battle/model/situation.hpp"
#include "battle/model/solo.hpp"
#include "battle/model/table.hpp"
#include "battle/model/terms.hpp"

namespace vedette {

// A river, road or railroad of the map. Bearings are degrees from north, looking out from the battlefield.
struct Course {
  Kind kind = Kind::river;
  std::string name;
  double from = 0;
  std::optional<double> to;  // none if it ends here
  double width = 0;          // on the table; 0 for the usual
  bool crossed = false;      // the attacker has to cross it, so it lies between the armies
  bool bridged = true;       // if not, a road goes through it by a ford

  bool operator==(const Course&) const = default;
  FIELDS(kind, name, from, to, width, crossed, bridged)
};

// A battle whose situation is fixed beforehand, such as an incident of a garrison's tour.
struct Scene {
  std::string name;
  std::string situation;
  BattleSide side = BattleSide::first;  // that the situation is about
  std::optional<Kind> objective;        // in place of the situation's usual one
  std::string note;                     // in place of its story

  bool operator==(const Scene&) const = default;
  FIELDS(name, situation, side, objective, note)
};

// A table as the last battle there left it.
struct KeptGround {
  Table table;
  std::vector<Feature> features;
  int battle = 0;       // its number
  bool is_own = false;  // the umpire has made it the region's, so no other table takes its place
  bool operator==(const KeptGround&) const = default;
  FIELDS(table, features, battle, is_own)
};

// What a campaign map says about the place.
struct Site {
  std::optional<Hills> hills;
  std::optional<Woods> woods;
  Ground ground = Ground::firm;
  double march = 0;  // the bearing of the attacker's advance
  std::vector<Course> courses;
  std::optional<double> coast;  // the bearing of the sea
  std::string city;
  bool fort = false;
  std::optional<BattleSide> owner;

  std::optional<Scene> scene;
  std::optional<KeptGround> kept;
  PerSide<Circumstances> circumstances;
  std::vector<Landmark> landmarks;
  std::optional<double> rises;  // the bearing of the higher country round about
  std::string came_from;        // the name of the region that the attacker has left
  bool operator==(const Site&) const = default;
  FIELDS(hills, woods, ground, march, courses, coast, city, fort, owner, scene, kept, circumstances, landmarks, rises,
         came_from)

  // A river of the map that is a landmark too has the same name.
  const Landmark* landmark_for(const Course& course) const {
    const auto is_it = [&](const Landmark& each) {
      return each.kind == course.kind && folded(each.name) == folded(course.name);
    };
    return find_by(landmarks, is_it, true);
  }
};

struct Encounter {
  std::string method = "mwan";
  Seed seed = 1;
  std::string identity;  // turn, place and sides: with the seed, it fixes the app's dice
  TableSize table;
  GloryRegion region = GloryRegion::f;
  Season season = Season::spring;
  bool mountains = false;
  bool objectives = false;   // add GLORY's major features and missions to another method
  bool conditions = false;   // roll GLORY's ratio, geography and weather even with no objectives
  bool substitutes = false;  // the players have agreed to MWAN's substitute pieces
  Scoring scoring = Scoring::printed;
  BattleSide attacker = glory::colonial;
  PerSide<Force> forces;
  std::optional<Site> site;                    // none for a one-off battle
  std::map<std::string, std::string> rulings;  // briefing lines that the umpire has chosen or locked

  std::map<std::string, std::string> options;  // those of the method; what is left out is as usual
  std::optional<Scenery> scenery;              // none if any piece can be had
  int figure_cap = 0;                          // the most that a side may put on the table; 0 for no limit
  std::string landscape;                       // none for whichever suits
  PerSide<Collection> collections;
  OwnScenario own;
  PerSide<std::string> notes;  // from the umpire, for one side's eyes
  solo::Wishes solo;
  bool operator==(const Encounter&) const = default;
  FIELDS(method, seed, identity, table, region, season, mountains, objectives, conditions, substitutes, scoring,
         attacker, forces, site, rulings, options, scenery, figure_cap, landscape, collections, own, notes, solo)
};

}  // namespace vedette
