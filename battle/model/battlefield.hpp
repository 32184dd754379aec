// Everything that setting up a battle produces. It is stored as it stands, so that showing it never needs a replay.
#pragma once

#include "battle/model/briefing.hpp"
#include "battle/model/feature.hpp"
#include "battle/model/method_state.hpp"
#include "battle/model/own_scenario.hpp"
#include "battle/model/scenery.hpp"
#include "battle/model/solo.hpp"
#include "battle/model/table.hpp"

namespace vedette {

// A unit's place on the table.
struct Stand {
  BattleSide side = glory::colonial;
  std::string unit;
  Points outline;
  bool edited = false;

  bool operator==(const Stand&) const = default;
  FIELDS(side, unit, outline, edited)
};

struct Discard {
  Kind kind = Kind::hill;
  Phrase reason;
  int rolled = 0;  // as for a feature
  Points outline;  // centred on the origin, if its shape was fixed before it found no room
  int zone = 0;    // where it had to go, if anywhere
  int after = 0;   // the id of the last feature that was on the table then
  std::set<Tag> tags;

  bool operator==(const Discard&) const = default;
  FIELDS(kind, reason, rolled, outline, zone, after, tags)
};

// Something drawn on the plan that is not on the table.
struct Mark {
  // A side starts in its `deployment` marks, but for its `garrison`. A `way_out` is one point, on an edge.
  enum class Style { zone, chit, deployment, garrison, way_out };
  Style style = Style::zone;
  std::string label;
  Points outline;
  std::optional<BattleSide> side;
  bool operator==(const Mark&) const = default;
  FIELDS(style, label, outline, side)
};
constexpr auto words_for(Mark::Style /*unused*/) {
  return std::array{"zone", "chit", "deployment", "garrison", "way-out"};
}

struct LogEntry {
  Phrase text;
  std::optional<BattleSide> secret_of;
  bool operator==(const LogEntry&) const = default;
  FIELDS(text, secret_of)
};

struct Battlefield {
  std::string method;
  int revision = 0;   // of the method, when it made this table
  std::string phase;  // that the set-up has reached
  int answered = 0;   // until it is finished: how many of its answers had been given when the table last changed
  bool finished = false;
  Table table;
  std::string landscape;
  Season season = Season::spring;
  BattleSide attacker = glory::colonial;
  Edge first_edge = Edge::bottom;  // the second side has the opposite one
  bool edges_known = true;
  double pace = 0;                    // in inches, if the method measures in paces
  Measure measure = Measure::inches;  // in which its lengths are shown
  Scoring scoring = Scoring::printed;
  PerSide<Force> forces;  // as fielded
  Briefing briefing;
  std::vector<Feature> features;
  std::vector<Discard> discarded;
  std::vector<Stand> stands;
  std::vector<LogEntry> log;  // actions taken and repairs made

  std::vector<Mark> marks;
  std::optional<Scenery> scenery;
  MethodState state;
  OwnScenario own;
  std::optional<solo::State> solo;  // if the app plays a side. It is no part of the set-up
  bool operator==(const Battlefield&) const = default;
  FIELDS(method, revision, phase, answered, finished, table, landscape, season, attacker, first_edge, edges_known, pace,
         measure, scoring, forces, briefing, discarded, stands, log, marks, scenery, state, own, solo)

  Edge edge_of(BattleSide side) const { return side == BattleSide::first ? first_edge : opposite(first_edge); }
  void give_edge(BattleSide side, Edge edge) { first_edge = side == BattleSide::first ? edge : opposite(edge); }
  Box half_of(BattleSide side) const { return table.half(edge_of(side)); }
  BattleSide whose_half(Point point) const {
    return half_of(BattleSide::first).holds(point) ? BattleSide::first : BattleSide::second;
  }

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

  // Gives the feature its id, which on a finished table is the next after all. Earlier references to features do not
  // survive this.
  Feature& add(Feature feature);
  void remove(int id);  // with its parts
  void remove_parts_of(int id);
  int last_whole_id() const;  // of the newest feature that is not a part; 0 if there is none

  // Parts are numbered apart until set-up ends, so that rebuilding a village renumbers nothing else.
  void number_parts();

  // Marks each zone of the table, as "`name` 1" and so on.
  void mark_zones(const std::string& name);

  std::optional<BattleSide> owner_of(const Feature& feature) const;
  std::vector<const Feature*> major_features_of(BattleSide side) const;
  int pieces_in_zone(int zone, int ignoring = 0) const;

  // Whether the side is here to hold its ground: by its mission if it has one, else by not being the attacker.
  bool defends(BattleSide side) const;

  // By its key or its label. Refuses one that the briefing does not have.
  const BriefingLine& line_named(std::string_view name) const;
  // A scene's missions and objective are fixed beforehand, as in an incident of a garrison's tour.
  bool is_scene() const { return briefing.line(Topic::scene) != nullptr; }
  // The situation's objective; null if there is none.
  const Feature* objective() const { return briefing.situation ? feature(briefing.situation->objective) : nullptr; }
  // Where the situation, or else a patrol's mission, has the side begin. None if that is left to the method.
  std::optional<Start> start_of(BattleSide side) const;
  // The situation's road, or else the patrol's route; null if there is neither.
  const Feature* line_of_march() const;
  std::vector<Points> marked(Mark::Style style, BattleSide side) const;
  // A campaign's battle of elements is won by breaking an army, so its players are told nothing of GLORY.
  bool tells_of_glory() const { return !briefing.situation || scoring != Scoring::elements; }
};

// In game turns. None if it goes on until one side has won.
std::optional<int> game_length(const Battlefield& field);

}  // namespace vedette
