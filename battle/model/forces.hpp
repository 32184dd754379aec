// What each side brings to a battle: one force, made of a contingent from each of its armies.
#pragma once

#include <array>
#include <string>
#include <vector>

#include <functional>
#include <map>
#include "base/fields.hpp"
#include "base/lists.hpp"
#include "base/text/date.hpp"
#include "base/text/yaml.hpp"
#include "battle/model/sides.hpp"
#include "battle/model/table.hpp"

namespace vedette {

enum class UnitType { infantry, light_infantry, cavalry, light_cavalry, camelry, artillery };
constexpr auto words_for(UnitType /*unused*/) {
  return std::array{"infantry", "light-infantry", "cavalry", "light-cavalry", "camelry", "artillery"};
}

// clang-format off
enum class Element {
  horde, lurker, beast, blade, flyer, knight, rider, shooter, spear, warband, airboat, artillery, cleric, sneaker,
  behemoth, dragon, god, hero, magician, paladin, aerial_hero };
constexpr auto words_for(Element /*unused*/) {
  return std::array{
    "horde", "lurker", "beast", "blade", "flyer", "knight", "rider", "shooter", "spear", "warband", "airboat",
    "artillery", "cleric", "sneaker", "behemoth", "dragon", "god", "hero", "magician", "paladin", "aerial-hero"};
}
// clang-format on

// What a campaign's numbers count.
WORDED_ENUM(Counting, figures, bases, units)
// "figure", "base" or "unit"
inline std::string one_of(Counting counting) { return word(counting).substr(0, word(counting).size() - 1); }

// One entry of a unit's profile in the club's own rules. Vedette prints it, and reads no meaning into it.
struct Trait {
  std::string heading;
  std::string value;

  bool operator==(const Trait&) const = default;
  FIELDS(heading, value)
};
using Profile = std::vector<Trait>;

// A heading keeps its place and spelling, and an empty value takes it out. Refuses what is too long, or is not text.
void set_trait(Profile& profile, const std::string& heading, const std::string& value);

// Something that tells on the table, worded for any rules: a veteran's gain, a relic, foul weather. It may be a bane.
struct Boon {
  std::string text;
  double percent = 0;  // more strength, when the dice decide
  std::optional<Date> since;
  std::optional<Date> until;
  bool is_earned = false;  // by a step of experience

  bool operator==(const Boon&) const = default;
  FIELDS(text, percent, since, until, is_earned)
};
using Boons = std::map<std::string, Boon>;  // by name

// How a unit is made up from the figures that a club owns.
struct Models {
  int in_units_of = 0;               // 0 if the battle was not scaled to a collection
  std::optional<UnitType> stand_in;  // the type of the figures that show it, if not its own
  bool are_short = false;            // the collection has none left for it
  std::string counted_with;          // the unit on the table of which it is a part, if it is too small to be one

  bool operator==(const Models&) const = default;
  FIELDS(in_units_of, stand_in, are_short, counted_with)
};

struct Troops {
  std::string id;
  std::string name;
  UnitType type = UnitType::infantry;
  int figures = 0;
  double points = 1;               // for each figure
  std::optional<Element> element;  // if it has one, `figures` counts elements
  double per_element = 1;          // the figures of its army that each figure or element on the table stands for
  Profile profile;
  std::string notes;  // for its own side alone
  Models models;

  bool operator==(const Troops&) const = default;
  FIELDS(id, name, type, figures, points, element, per_element, profile, notes, models)
  double worth() const { return figures * points; }
  // That a result has its losses under.
  const std::string& id_on_the_table() const { return models.counted_with.empty() ? id : models.counted_with; }
};

// One army's part in a battle.
struct Contingent {
  std::string army;                  // its id; none in a one-off battle
  std::string side;                  // the id of its own side, which may be an ally of the one that leads
  std::vector<std::string> leaders;  // its commander first
  std::vector<std::string> units;    // by their ids in the force
  int arrives = 0;                   // a game turn, or 0 if it is there at the start
  std::optional<Edge> edge;          // where it comes on, if not by its force's edge
  std::string commander_with;        // the unit that its commander is, or rides with, if any
  std::string name;                  // its army's
  std::string side_name;
  double days_late = 0;           // after the first of the enemy came in sight, by its real march
  std::optional<double> bearing;  // from the battlefield to where it has come from, on the map
  bool seen = false;              // by the enemy, on its way
  bool within = false;            // it starts inside the fort
  std::optional<Point> entry;     // where a late one comes on
  double left_out = 0;            // the points that a battle of elements had no room for
  std::string drawn_from;  // the unit that `commander_with` was taken out of, to give the general a line of his own
  double unspotted = 0;    // as the app's enemy sees it: the points that are still under blinds
  Boons boons;             // with its units' and its leaders', each weighed for the contingent as a whole

  bool operator==(const Contingent&) const = default;
  FIELDS(army, side, leaders, units, arrives, edge, commander_with, name, side_name, days_late, bearing, seen, within,
         entry, left_out, drawn_from, boons)

  bool is_late() const { return days_late > 0; }
  // From the enemy, as the game stands at this turn.
  bool is_hidden(int turn = 0) const { return is_late() && !seen && (arrives == 0 || turn < arrives); }
};

struct Force {
  std::string side;  // the id of the side that leads it
  std::string name;
  std::string colour;                   // #rrggbb
  std::vector<Contingent> contingents;  // that of its commander first
  int leadership = 5;
  bool at_home = false;
  bool european = false;      // or American, Mexican or Japanese, for GLORY's force ratio
  int fortifications = 0;     // pieces bought for MWAN's action
  std::vector<Troops> units;  // of all its contingents, as a set-up scales and fields them together
  int fieldworks = 0;         // those of its fortifications that it has dug on the spot

  bool guessed = false;  // as an enemy sees it: its one unit is his estimate, and with none he has no idea
  Counting counting = Counting::figures;
  std::vector<Troops> joined;  // that are on the table only as a part of one of `units`
  bool operator==(const Force&) const = default;
  FIELDS(side, name, colour, contingents, leadership, at_home, european, fortifications, units, fieldworks, counting,
         joined)
  double unspotted() const { return sum_of(contingents, &Contingent::unspotted); }
  double worth() const { return sum_of(units, &Troops::worth) + unspotted(); }
  int figures() const { return sum_of(units, &Troops::figures); }
  // "figure", or whatever else the unit's number counts.
  std::string one_in(const Troops& unit) const { return unit.element ? "element" : one_of(counting); }
  std::vector<std::string> leaders() const;  // the commander first
  double edge() const;                       // by which its boons multiply its strength
  // The first contingent has, besides its own, any unit that no other lists.
  const Contingent& contingent_of(const Troops& unit) const;
  // With only some of its contingents, and their units.
  Force only(const std::function<bool(const Contingent&)>& keep) const;
  Force at_the_start() const { return only(std::not_fn(&Contingent::is_late)); }
  Force as_known(int turn = 0) const {
    return only([turn](const Contingent& each) { return !each.is_hidden(turn); });
  }
};

struct ElementRules;

// A unit as theatre and forces files write it. With no id of its own, the id is empty.
Troops read_troops(const Yaml& unit, const ElementRules& elements, std::vector<std::string> other_keys = {});

// A colour written as #rrggbb.
std::string read_colour(const Yaml& colour);

// The two forces of a one-off battle.
PerSide<Force> read_forces(const Yaml& file, const ElementRules& elements);

}  // namespace vedette
