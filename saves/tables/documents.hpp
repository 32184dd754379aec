// Values that have no table of their own, as the JSON of one column. A key that the text lacks keeps its default.
#pragma once

#include <nlohmann/json.hpp>

#include "campaign/model/world.hpp"

template <vedette::HasFields Thing>
struct nlohmann::adl_serializer<Thing> {
  static void to_json(json& out, const Thing& thing) {
    vedette::each_field(
        thing, [&](const std::string& name, const auto& value, const auto& /*editable*/) { out[name] = value; });
  }
  static void from_json(const json& in, Thing& thing) {
    vedette::each_field(thing, [&]<class Value>(const std::string& name, Value& value, const auto& /*editable*/) {
      if (const auto found = in.find(name); found != in.end()) value = found->template get<Value>();
    });
  }
};

template <vedette::Worded Enum>
struct nlohmann::adl_serializer<Enum> {
  static void to_json(json& out, Enum value) { out = vedette::word(value); }
  static void from_json(const json& in, Enum& value) {
    value = vedette::parse_word<Enum>(in.get<std::string>(), "such value as");
  }
};

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& out, const std::optional<Value>& value) { out = value ? json(*value) : json(); }
  static void from_json(const json& in, std::optional<Value>& value) {
    value = in.is_null() ? std::nullopt : std::optional(in.get<Value>());
  }
};

template <class Value>
struct nlohmann::adl_serializer<vedette::PerRole<Value>> {
  static void to_json(json& out, const vedette::PerRole<Value>& value) {
    out = {{"colonial", value.colonial}, {"native", value.native}};
  }
  static void from_json(const json& in, vedette::PerRole<Value>& value) {
    value = {in.at("colonial").get<Value>(), in.at("native").get<Value>()};
  }
};

template <class Owner>
struct nlohmann::adl_serializer<vedette::Id<Owner>> {
  static void to_json(json& out, const vedette::Id<Owner>& id) { out = id.text; }
  static void from_json(const json& in, vedette::Id<Owner>& id) { id.text = in.is_null() ? "" : in.get<std::string>(); }
};

template <>
struct nlohmann::adl_serializer<vedette::Point> {
  static void to_json(json& out, vedette::Point point) { out = json::array({point.x, point.y}); }
  static void from_json(const json& in, vedette::Point& point) {
    point = {in.at(0).get<double>(), in.at(1).get<double>()};
  }
};

template <>
struct nlohmann::adl_serializer<vedette::Date> {
  static void to_json(json& out, vedette::Date date) { out = vedette::stored_date(date); }
  static void from_json(const json& in, vedette::Date& date) {
    date = vedette::read_stored_date(in.get<std::string>());
  }
};

#define KEYS NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT

namespace vedette {

namespace mwan {
KEYS(ArrivalNews, turn, side, commands, flanking, entered, entry, text)
}  // namespace mwan

namespace fantasygrid {
KEYS(Counter, id, side, unit, arm, area, lost, token, moved_in, tried_to_avoid, avoiding, arrived, fights)
KEYS(Board, columns, rows, terrain, counters, scouted, held, log)
}  // namespace fantasygrid

KEYS(TableSize, width, depth)
KEYS(Stock, kind, name, tags, length, breadth, count)
KEYS(Scenery, name, table, pieces)

KEYS(Troops, id, name, type, figures, points, element, per_element)
KEYS(Force, side, name, colour, leaders, leadership, at_home, passing_through, european, fortifications, units,
     fieldworks)
KEYS(Course, kind, name, from, to, width, crossed, bridged)
KEYS(Table, width, depth, columns, rows, north)
KEYS(Feature, id, kind, points, width, tags, owner, parent, zone, buildings, name, rolled, stock)
KEYS(KeptGround, table, features, battle)
KEYS(Scene, name, missions, objective, note)
KEYS(Site, hills, woods, ground, march, courses, coast, city, fort, owner, scene, kept)
KEYS(Encounter, method, seed, identity, table, region, season, mountains, objectives, conditions, substitutes, scoring,
     attacker, forces, site, rulings, options, scenery, figure_cap)
KEYS(Question, key, who, text, secret)
KEYS(Answer, question, occurrence, source, asked, dice, numbers, choice, points, result)
KEYS(GivenRoll, key, faces)
KEYS(Script, people, real_dice, given, attempts)

KEYS(GeneralTerrain, hills, woods)
KEYS(Ratio, native, colonial)
KEYS(BriefingLine, key, label, value, source, choice, roll)
KEYS(Briefing, terrain, geography, weather, ratio, missions, command, scouting, surprise, first_move, lines)
KEYS(Discard, kind, reason, rolled, outline, zone, after, tags)
KEYS(Mark, style, label, outline, side)
KEYS(CommandCard, side, number, state, units, leaders, card)
KEYS(Stand, side, unit, outline)
KEYS(FlankMarch, side, entry, first_turn)
KEYS(Battlefield, method, phase, finished, table, attacker, colonial_edge, scoring, forces, briefing, discarded,
     commands, stands, flank_march, log, edges_known, pace, metric, marks, scenery, board)

KEYS(Losses, killed, wounded, captured, unsorted)
KEYS(Result, holds_field, losses, features, patrol_completed, commanders, named)
KEYS(Game, turn, script, news, tally, disputes)
KEYS(MissionState, success, may_leave, progress)
KEYS(SideScore, casualties, ground, patrol, mission, broken)
KEYS(Score, sides, difference, level, victor, victory)

template <class Value>
std::string to_document(const Value& value) {
  return nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

template <class Value>
Value from_document(const std::string& text) {
  try {
    return nlohmann::json::parse(text).get<Value>();
  } catch (const nlohmann::json::exception& error) {
    refuse("a stored value cannot be read ({})", error.what());
  }
}

}  // namespace vedette
