// What happened on the table, as the players report it.
#pragma once

#include <map>

#include "battle/model/battlefield.hpp"

namespace vedette {

struct Losses {
  int killed = 0;
  int wounded = 0;
  int captured = 0;
  int unsorted = 0;  // lost, with the dice left to say how

  bool operator==(const Losses&) const = default;
  FIELDS(killed, wounded, captured, unsorted)
  int total() const { return killed + wounded + captured + unsorted; }
};

enum class Hold { first, second, none, destroyed };
constexpr auto words_for(Hold /*unused*/) { return std::array{"colonial", "native", "none", "destroyed"}; }
constexpr Hold held_by(std::optional<BattleSide> side) { return !side ? Hold::none : static_cast<Hold>(*side); }
constexpr std::optional<BattleSide> holder_of(Hold hold) {
  return hold == Hold::first || hold == Hold::second ? std::optional(static_cast<BattleSide>(hold)) : std::nullopt;
}

enum class Fate { unhurt, wounded, killed, captured };
constexpr auto words_for(Fate /*unused*/) { return std::array{"unhurt", "wounded", "killed", "captured"}; }

enum class Level { defeat, tactical, decisive, strategic };
constexpr auto words_for(Level /*unused*/) { return std::array{"defeat", "tactical", "decisive", "strategic"}; }

// The umpire's verdict, whatever the points say.
struct Declaration {
  std::optional<BattleSide> victor;
  std::optional<Level> level;  // none for the points' level if they give the same victor, and otherwise tactical

  bool operator==(const Declaration&) const = default;
  FIELDS(victor, level)
};

inline constexpr int most_game_turns = 100;

struct Result {
  std::optional<BattleSide> holds_field;
  std::map<std::string, Losses> losses;     // by unit id
  std::map<int, Hold> features;             // `hold_of` answers for the rest
  bool patrol_completed = false;            // by whichever side had to get through
  PerSide<std::optional<Fate>> commanders;  // left to the dice if not given

  std::map<std::string, Fate> named;    // men of a garrison who are among its losses
  std::map<std::string, Fate> leaders;  // by name, besides each force's commander; the dice have the rest
  int turns = 0;                        // that were played; 0 if the result does not say
  std::optional<Declaration> declared;
  PerSide<std::optional<int>> losses_in_all;  // until the dice have shared them among the side's units
  // What the umpire has put in place of each consequence, by its key. Only the campaign knows what they mean.
  std::map<std::string, std::string> consequences;

  bool operator==(const Result&) const = default;
  FIELDS(holds_field, losses, features, patrol_completed, commanders, named, leaders, turns, declared, losses_in_all,
         consequences)
  Losses losses_of(const std::string& unit) const { return losses.contains(unit) ? losses.at(unit) : Losses{}; }

  // What the result does not name goes with its parent, or else to whoever has the field. But a fastness falls only to
  // a storm, and as GLORY prints it everything stays as it began.
  Hold hold_of(const Battlefield& field, const Feature& feature) const;
  // The same under every way of scoring, for a task, which is no part of GLORY's table.
  Hold hold_for_tasks(const Battlefield& field, const Feature& feature) const;

  // Of any of the side's leaders, its commander included. None if it is left to the dice.
  std::optional<Fate> fate_of(const Battlefield& field, BattleSide side, const std::string& leader) const;
  void set_fate(const Battlefield& field, BattleSide side, const std::string& leader, std::optional<Fate> fate);
};

// Points may have decimals, whose sums are not exact.
constexpr bool reaches(double points, double needed) { return points >= needed - 1e-9; }

// Whether any of its figures or leaders is said to be lost.
bool was_hit(const Force& force, const Contingent& contingent, const Result& result);
// If the turns are not given, a late contingent is known to have come only by its losses.
bool has_come_on(const Force& force, const Contingent& contingent, const Result& result);
// Of the troops that have come on. Every percentage of a side's points is of these.
double points_fielded(const Force& force, const Result& result);
double points_lost(const Force& force, const Result& result);
// A limit on the force's losses, as a number that it can really lose: if its figures are a point each, to lose no more
// than 37.5 is to lose no more than 37.
double at_most(double points, const Force& force);
double at_least(double points, const Force& force);
// On the table. If the turns are not given, any late contingent may have come.
bool has_nobody_left(const Force& force, const Result& result);
// The side that holds the field, or else the only one with anybody left on it.
std::optional<BattleSide> master_of(const Battlefield& field, const Result& result);
// Nobody holds the field, and nothing was lost, taken or done, however many turns were played.
bool is_blank(const Battlefield& field, const Result& result);

// The features whose holder matters, in order of id. Parts go with their parents.
std::vector<const Feature*> objectives_of(const Battlefield& field);
// The piece that the situation is fought for. Null if there is none, or it is a road.
const Feature* objective_of(const Battlefield& field);
// The map's fort, a stronghold or a castle, which can hold out when the field is lost.
bool is_fastness(const Feature& feature);
bool can_be_destroyed(const Feature& feature);

// Refuses an unknown unit, feature or leader, more losses than figures, and more turns than any game has.
void check_result(const Battlefield& field, const Result& result);

// Reads a result file. Its refusals give the line.
Result read_result(const Yaml& file, const Battlefield& field);

// A side's id or name, or `none`; for a feature, also `destroyed`.
Hold hold_named(const Battlefield& field, std::string_view text);
std::string unit_named(const Battlefield& field, std::string_view text);
BattleSide side_named(const Battlefield& field, std::string_view text);

// The leaders who answer to a name, or failing that to the end of one, each with his side.
std::vector<std::pair<BattleSide, std::string>> leaders_called(const Battlefield& field, std::string_view name);

// The unit that the force's commander was with, if all of it has been lost.
const Troops* fallen_bodyguard(const Force& force, const Result& result);

}  // namespace vedette
