// A game in which the app plays one side on the table: its blinds, its plan, and what it has been told.
#pragma once

#include <map>
#include <set>

#include "battle/model/sides.hpp"
#include "battle/model/table.hpp"
#include "battle/model/terms.hpp"

namespace vedette::solo {

// `as_usual` is the automatic side, if only one is.
WORDED_ENUM(Plays, as_usual, nobody, colonial, native)

// What the players have asked for. Whatever is empty is as the campaign and the country have it.
struct Wishes {
  Plays plays = Plays::as_usual;
  std::string habit;
  std::optional<Temperament> temperament;
  double move = 0;  // in inches

  bool operator==(const Wishes&) const = default;
  FIELDS(plays, habit, temperament, move)
};

// A group's part in the plan. docs/reference/solo.md says what each does.
WORDED_ENUM(Job, advance, pin, left, right, stalk, lurk, hide, lure, snipe, support, hold, reserve, plunder, march,
            escort, delay, flank_march)
// Whom a plan goes for.
WORDED_ENUM(Prey, nearest, guns, weakest, rear, head)

// What the player can say has befallen a group, the least first.
WORDED_ENUM(Mishap, shot_at, repulsed, charged, flanked, leaderless, routed)
WORDED_ENUM(Reaction, carry_on, rush, stand, take_cover, fall_back, flee)

// Each has its wording in data/templates/solo.yaml.
WORDED_ENUM(Verb, wait, stir, lie_low, hold, stand, face, at_bay, back_up, advance, creep, swing, march, occupy, feign,
            fall_back, slip_away, take_cover, withdraw, flee, shoot, charge, storm, fight_on, meet, counter, evade,
            burn, melt_away, on_the_board)

// One thing on the table: a piece, a unit of the player's, or an edge.
struct Mention {
  int piece = 0;
  std::string troops;
  std::optional<Edge> edge;

  bool operator==(const Mention&) const = default;
  FIELDS(piece, troops, edge)
};

struct Instruction {
  int turn = 0;
  int group = 0;  // its number, or on a board its counter's
  Verb verb = Verb::wait;
  int from = 0;  // the piece that it is in, if any
  Mention to;
  int by = 0;  // the ford or bridge on its way
  double moves = 0;
  Points path;  // where it goes, or its line of fire
  std::optional<Mishap> cause;
  std::optional<Point> enters;
  bool springs = false;  // it was hidden until now
  bool appears = false;  // and had no marker
  bool leaves = false;
  bool dismounts = false;
  std::string deeds;  // on a board, as its log has them

  bool operator==(const Instruction&) const = default;
  FIELDS(turn, group, verb, from, to, by, moves, path, cause, enters, springs, appears, leaves, dismounts, deeds)

  bool is_melee() const { return verb >= Verb::charge && verb <= Verb::counter; }
};

// All after `on_table` are gone.
WORDED_ENUM(Presence, to_come, hidden, on_table, nobody, destroyed, fled, withdrawn, through)

// A blind, until it is spotted.
struct Group {
  int number = 0;  // none until it is first on the table, so that no gap tells of it
  Point at;
  Presence presence = Presence::on_table;
  bool spotted = false;
  bool is_fleeing = false;
  // These two are secret until it is spotted.
  std::vector<std::string> units;  // none under a dummy
  bool has_commander = false;
  std::set<Mishap> mishaps;  // since its last instruction
  // The rest is secret until the game is over.
  Job job = Job::advance;
  int waits_for = 0;            // the first turn on which it may move
  bool holds_its_fire = false;  // on the turn that it comes on
  int wave = 0;                 // the turns after the signal for which it goes on lying in wait
  bool is_ready = false;
  bool is_leaderless = false;
  int losses_known = 0;
  int volleys = 0;  // from where it stands
  Verb last = Verb::wait;
  std::string target;
  std::optional<Reaction> prompted;  // by an incident

  bool operator==(const Group&) const = default;
  FIELDS(number, at, presence, spotted, is_fleeing, units, has_commander, mishaps, job, waits_for, holds_its_fire, wave,
         is_ready, is_leaderless, losses_known, volleys, last, target, prompted)

  bool is_on_table() const { return presence == Presence::on_table; }
  bool is_gone() const { return presence > Presence::on_table; }
};

// Where the app takes one of the player's units to be.
struct Marker {
  std::string unit;
  Point at;
  bool has_left = false;

  bool operator==(const Marker&) const = default;
  FIELDS(unit, at, has_left)
};

struct Incident {
  int turn = 0;
  std::string event;
  std::string text;  // with gaps, for the names
  std::map<std::string, std::string> names;
  int group = 0;             // that it is about, if any
  bool is_a_sequel = false;  // to a choice

  bool operator==(const Incident&) const = default;
  FIELDS(turn, event, text, names, group, is_a_sequel)
};

// With the first four, the app's side leaves the field.
WORDED_ENUM(Ending, broken, task_done, got_through, destroyed, victorious, left_alone, nightfall, called)

// As one game has it, with nothing left to look up in the rules.
struct Plan {
  std::string id;
  std::string name;
  std::string told;
  Prey prey = Prey::nearest;
  int not_before = 0;  // the turn of its signal, unless it is found out
  Temperament temper = Temperament::steady;
  int signal = 0;  // the turn on which it was given

  bool operator==(const Plan&) const = default;
  FIELDS(id, name, told, prey, not_before, temper, signal)
};

struct State {
  BattleSide side = BattleSide::second;  // that the app plays
  std::string habit;
  double move = 0;  // in inches
  double base = 0;  // an element's width, if it deploys elements
  bool has_blinds = true;
  Plan plan;  // secret until the game is over
  std::vector<Group> groups;
  std::vector<Marker> markers;
  bool is_guessing = true;  // where the markers are, as the player has moved none since the game began
  bool is_alarmed = false;  // it knows where an enemy is who began in hiding
  bool is_leaderless = false;
  int turn = 0;  // that the instructions are for
  std::vector<Instruction> instructions;
  std::vector<Instruction> highlights;  // of every turn, without their paths
  std::vector<Incident> incidents;
  std::optional<Ending> ending;  // as soon as it breaks off
  int ending_turn = 0;
  bool is_over = false;

  bool operator==(const State&) const = default;
  FIELDS(side, habit, move, base, has_blinds, plan, groups, markers, is_guessing, is_alarmed, is_leaderless, turn,
         instructions, highlights, incidents, ending, ending_turn, is_over)

  BattleSide player() const { return opponent(side); }
  // Null if none has that number.
  Group* group(int number) { return number > 0 ? find_by(groups, &Group::number, number) : nullptr; }
  const Group* group(int number) const { return number > 0 ? find_by(groups, &Group::number, number) : nullptr; }
  int next_number() const {
    return 1 + count_of(filtered(groups, [](const Group& each) { return each.number > 0; }));
  }
};

}  // namespace vedette::solo
