// The numbers of Realm of Chaos, from data/rules/chaos.yaml.
#pragma once

#include "base/dice/dice.hpp"
#include "battle/model/ground_rules.hpp"
#include "battle/model/terms.hpp"

namespace vedette::chaos {

inline constexpr const char* rule_book = "Realm of Chaos";
inline constexpr Dice d100{1, 100};

enum class Form { patch, sections, round, plot, garden, hamlet, yard, ramparts, river };
constexpr auto words_for(Form /*unused*/) {
  return std::array{"patch", "sections", "round", "plot", "garden", "hamlet", "yard", "ramparts", "river"};
}

struct Building {
  Point size;  // length and breadth
  std::set<Tag> tags;
  int stock = 0;
};

struct Piece {
  std::string id;
  Form form = Form::patch;
  Kind kind = Kind::hill;
  std::set<Tag> tags;
  double area = 0;
  Range<double> across;
  int sections = 0;
  std::vector<Building> buildings;  // the chief one first
  std::optional<Kind> boundary;
};

// One result of the d100.
struct Terrain {
  std::string name;
  std::vector<Piece> pieces;  // the placer chooses one

  bool is_river() const { return pieces.front().form == Form::river; }
};

struct RiverRules {
  DiceTable<double> width;
  double widest_stream = 0;
  double narrowest = 0;
  double least_radius = 0;
  double greatest_bend = 0;  // degrees
  double channel_share = 0;
  double island_reach = 0;
  double island_breadth = 0;
  DiceTable<bool> further_crossing;
  DiceTable<Kind> crossing;
  bool cross_segments_without_chits = false;

  Kind kind_at(double inches_wide) const { return inches_wide <= widest_stream ? Kind::stream : Kind::river; }
};

struct BiddingHabits {
  double with_no_map = 0;
  double flat_and_open = 0;
  std::map<Hills, double> hills;
  std::map<Woods, double> woods;
  double desert = 0;
  double crowded = 0;
  double whim = 0;
};

struct Rules {
  double segment_side = 0;
  int highest_bid = 0;
  DiceTable<double> adjustment;
  DiceTable<Terrain> terrain;
  double section = 0;
  std::map<Kind, double> thickness;
  double rampart_thickness = 0;
  RiverRules rivers;
  BiddingHabits automatic_bids;

  static Rules read(const Yaml& file);
};

}  // namespace vedette::chaos
