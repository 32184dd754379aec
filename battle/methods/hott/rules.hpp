// The numbers of "Random Terrain for HOTT", from data/rules/hott.yaml. Lengths are paces.
#pragma once

#include "base/dice/dice.hpp"
#include "battle/model/ground_rules.hpp"

namespace vedette::hott {

inline constexpr const char* rule_book = "HOTT";

enum class Figures { mm15, mm25 };
constexpr auto words_for(Figures /*unused*/) { return std::array{"15mm", "25mm"}; }

enum class QuarterRoll { first, second, third, fourth, defender, attacker };
constexpr auto words_for(QuarterRoll /*unused*/) {
  return std::array{"first", "second", "third", "fourth", "defender", "attacker"};
}

// Clockwise from the edge that the attacker prefers.
enum class EdgeRoll { preferred, next, opposite, last };
constexpr auto words_for(EdgeRoll /*unused*/) { return std::array{"preferred", "next", "opposite", "last"}; }

enum class Outline { oval, rectangle };
constexpr auto words_for(Outline /*unused*/) { return std::array{"oval", "rectangle"}; }

// In inches.
struct Scale {
  double pace = 0;
  double base = 0;
  double board = 0;
};

// Something that the defender may choose.
struct Sort {
  std::string id;
  std::string name;
  Kind kind = Kind::hill;
  std::set<Tag> tags;
  std::vector<Outline> shapes;  // none unless it is an area feature

  // The automatic player's taste. The arrays go by Hills, Woods and Ground.
  Range<int> usual;
  double liking = 0;
  double again = 0;
  std::array<double, 3> by_hills{};
  std::array<double, 3> by_woods{};
  std::array<double, 3> by_ground{};

  bool is_area() const { return !shapes.empty(); }
  bool is_bad_going() const { return tags.contains(Tag::bad_going); }
};

struct Rules {
  struct BigBattles {
    int square = 0;
    int usual_squares = 0;
    double snap_percent = 0;
    double bad_going_per_square = 0;
    int pieces_over_squares = 0;
  };
  struct Areas {
    Range<int> across;
    int step = 0;
    double clearance = 0;  // in base widths
  };
  struct Rivers {
    Range<int> width;
    int step = 0;
    int from_other_edges = 0;
    int quarters = 0;
    double longest = 0;  // against the straight way between its ends
  };
  struct Waterway {
    Range<int> depth;
    int deep = 0;
    double deep_share = 0;
    int beach = 0;
    int island = 0;
    int island_from_shore = 0;
  };

  std::map<Figures, Scale> scales;
  int usual_ap = 0;
  int most_pieces = 0;
  int least_bad_going = 0;
  int most_waterways = 0;
  BigBattles big_battles;
  DiceTable<QuarterRoll> quarter;
  Areas areas;
  Rivers rivers;
  int road_width = 0;
  Waterway waterway;
  DiceTable<EdgeRoll> edge;
  DiceTable<EdgeRoll> big_battle_edge;
  int deployment = 0;
  int stronghold_frontage = 0;
  int stronghold_depth = 0;
  bool list_fixed_first = true;
  bool march_fixes_edges = false;
  Range<int> given_town;
  Range<int> given_other;
  std::vector<Sort> sorts;

  static Rules read(const Yaml& file);
};

}  // namespace vedette::hott
