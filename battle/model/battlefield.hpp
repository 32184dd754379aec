// Everything that setting up a battle produces. It is stored as it stands, so that showing it never needs a replay.
#pragma once

#include "battle/methods/fantasygrid/board.hpp"
#include "battle/model/feature.hpp"
#include "battle/model/scenery.hpp"
#include "battle/model/table.hpp"
#include "battle/model/terms.hpp"

namespace vedette {

// One line of the briefing, with where it came from.
struct BriefingLine {
  std::string key;
  std::string label;
  std::string value;
  std::string source;
  std::string choice;  // the value as the umpire would choose it; empty if he cannot
  std::string roll;    // the key of the roll that decided it, if one did

  bool operator==(const BriefingLine&) const = default;
};

struct Briefing {
  std::optional<GeneralTerrain> terrain;
  std::optional<Geography> geography;
  std::optional<Weather> weather;
  std::optional<Ratio> ratio;
  std::optional<PerRole<Mission>> missions;
  std::optional<Role> command;
  std::optional<Role> scouting;
  std::optional<Role> surprise;
  std::optional<Role> first_move;
  std::vector<BriefingLine> lines;

  bool operator==(const Briefing&) const = default;
};

// One of MWAN's five commands, or the scouts.
struct CommandCard {
  enum class State { unplaced, placed, scouting, delayed, flanking };

  Role side = Role::colonial;
  int number = 0;  // 0 for the scouts
  State state = State::unplaced;
  std::vector<std::string> units;
  std::vector<std::string> leaders;
  Points card;  // if placed

  bool operator==(const CommandCard&) const = default;
  std::string label() const { return number == 0 ? "the scouts" : fmt::format("command {}", number); }
};

constexpr auto words_for(CommandCard::State /*unused*/) {
  return std::array{"reinforcement", "on-table", "scouting", "delayed", "flanking"};
}

// A unit's place on the table.
struct Stand {
  Role side = Role::colonial;
  std::string unit;
  Points outline;

  bool operator==(const Stand&) const = default;
};

struct FlankMarch {
  Role side = Role::colonial;
  Point entry;
  int first_turn = 1;  // on which it may roll to enter

  bool operator==(const FlankMarch&) const = default;
};

struct Discard {
  Kind kind = Kind::hill;
  std::string reason;
  int rolled = 0;  // as for a feature
  Points outline;  // centred on the origin, if its shape was fixed before it found no room
  int zone = 0;    // where it had to go, if anywhere
  int after = 0;   // the id of the last feature that was on the table then
  std::set<Tag> tags;

  bool operator==(const Discard&) const = default;
};

// Something drawn on the plan that is not on the table.
struct Mark {
  enum class Style { zone, chit, deployment };
  Style style = Style::zone;
  std::string label;
  Points outline;
  std::optional<Role> side;
  bool operator==(const Mark&) const = default;
};
constexpr auto words_for(Mark::Style /*unused*/) { return std::array{"zone", "chit", "deployment"}; }

struct Battlefield {
  std::string method;
  std::string phase;  // the step that set-up has reached
  bool finished = false;
  Table table;
  Role attacker = Role::colonial;
  Edge colonial_edge = Edge::bottom;
  bool edges_known = true;
  double pace = 0;      // in inches, if the method measures in paces
  bool metric = false;  // lengths are shown in centimetres
  Scoring scoring = Scoring::printed;
  PerRole<Force> forces;  // as fielded
  Briefing briefing;
  std::vector<Feature> features;
  std::vector<Discard> discarded;
  std::vector<CommandCard> commands;
  std::vector<Stand> stands;
  std::optional<FlankMarch> flank_march;
  std::vector<std::string> log;  // actions taken and repairs made; only `flank_march_entry` is secret

  std::vector<Mark> marks;
  std::optional<Scenery> scenery;
  std::optional<fantasygrid::Board> board;
  bool operator==(const Battlefield&) const = default;

  Edge edge_of(Role role) const { return role == Role::colonial ? colonial_edge : opposite(colonial_edge); }
  Box half_of(Role role) const { return table.half(edge_of(role)); }
  Role whose_half(Point point) const { return half_of(Role::colonial).holds(point) ? Role::colonial : Role::native; }

  Feature* feature(int id) { return find_by(features, &Feature::id, id); }
  const Feature* feature(int id) const { return find_by(features, &Feature::id, id); }
  const Stock& model(int stock) const { return scenery.value().pieces.at(static_cast<std::size_t>(stock - 1)); }

  template <class Test>
  bool has_any(const Test& test) const {
    return std::ranges::any_of(features, test);
  }
  bool has_any(Kind kind) const { return find_by(features, &Feature::kind, kind) != nullptr; }

  template <class Test>
  std::vector<const Feature*> all(const Test& test) const {
    std::vector<const Feature*> found;
    for (const Feature& each : features) {
      if (std::invoke(test, each)) found.push_back(&each);
    }
    return found;
  }

  std::vector<const Feature*> all(Kind kind) const {
    return all([kind](const Feature& each) { return each.kind == kind; });
  }

  // Gives the feature its id. Earlier references to features do not survive this.
  Feature& add(Feature feature);
  void remove(int id);  // with its parts
  void remove_parts_of(int id);
  int last_whole_id() const;  // of the newest feature that is not a part; 0 if there is none

  // Parts are numbered apart until set-up ends, so that rebuilding a village renumbers nothing else.
  void number_parts();

  std::optional<Role> owner_of(const Feature& feature) const;
  std::vector<const Feature*> major_features_of(Role role) const;
  int pieces_in_zone(int zone, int ignoring = 0) const;

  // Whether the side is here to hold its ground: by its mission if it has one, else by not being the attacker.
  bool defends(Role role) const;

  std::string flank_march_entry(Role side) const {
    return forces[side].name + " held troops off the table for a flanking attack.";
  }
  // Without what `viewer` may not know. With no viewer, only what both players know.
  Battlefield as_seen_by(std::optional<Role> viewer) const;
};

}  // namespace vedette
