#include "ui/reports/json.hpp"
#include "battle/methods/fantasygrid/areas.hpp"

#include "battle/methods/mwan/state.hpp"
#include "ui/reports/json_values.hpp"
#include "ui/reports/situation_report.hpp"
#include "ui/words/briefing.hpp"
#include "ui/words/instructions.hpp"

namespace vedette {
namespace {

Json json_point(Point at) { return Json::array({json_number(at.x), json_number(at.y)}); }
Json json_points(const Points& points) { return mapped(points, json_point); }
Json json_side(const Battlefield& field, std::optional<BattleSide> side) {
  return side ? Json(field.forces[*side].side) : Json();
}

Json json_briefing(const Battlefield& field) {
  const Briefing& briefing = field.briefing;
  Json json = Json::object();
  if (briefing.terrain) {
    json["hills"] = word(briefing.terrain->hills);
    json["woods"] = word(briefing.terrain->woods);
  }
  if (briefing.geography) json["geography"] = word(*briefing.geography);
  if (briefing.weather) json["weather"] = word(*briefing.weather);
  if (briefing.ratio) json["ratio"] = ratio_text(*briefing.ratio);
  if (briefing.situation) json["situation"] = briefing.situation->id;
  if (field.objective() != nullptr) json["objective"] = field.objective()->id;
  if (const auto turns = game_length(field)) json["turns"] = *turns;
  if (briefing.missions) {
    for (const BattleSide side : {glory::native, glory::colonial})
      json["missions"][word(side)] = word((*briefing.missions)[side]);
  }
  json["command"] = json_side(field, briefing.command);
  json["scouting"] = json_side(field, briefing.scouting);
  json["surprise"] = json_side(field, briefing.surprise);
  json["first_move"] = json_side(field, briefing.first_move);
  json["lines"] = mapped(briefing.lines, [&](const BriefingLine& line) {
    return Json{{"key", line.key()}, {"text", value_text(field, line)}, {"source", source_text(field, line.source)}};
  });
  return json;
}

Json json_feature(const Battlefield& field, const Feature& feature) {
  Json json{{"id", feature.id}, {"kind", word(feature.kind)}, {"label", feature.local_name()}};
  json[feature.is_line() ? "line" : "polygon"] = json_points(feature.points);
  if (feature.is_line()) json["width"] = json_number(feature.width);
  if (!feature.name.empty()) json["name"] = feature.name;
  if (feature.owner) json["owner"] = json_side(field, feature.owner);
  if (feature.parent != 0) json["parent"] = feature.parent;
  if (feature.worth > 0) json["points"] = json_number(feature.worth);
  if (feature.rolled != 0) json["rolled"] = feature.rolled;
  if (feature.stock != 0) json["model"] = field.model(feature.stock).label();
  json["tags"] = mapped(feature.tags, [](Tag tag) { return word(tag); });
  return json;
}

Json json_discard(const Discard& piece) {
  Json json{{"kind", word(piece.kind)}, {"reason", piece.reason.text()}};
  if (piece.rolled != 0) json["rolled"] = piece.rolled;
  if (piece.zone != 0) json["zone"] = piece.zone;
  if (!piece.outline.empty()) json["outline"] = json_points(piece.outline);
  json["tags"] = mapped(piece.tags, [](Tag tag) { return word(tag); });
  return json;
}

Json json_contingent(const Battlefield& field, BattleSide side, const Contingent& contingent) {
  const Force& force = field.forces[side];
  const auto is_its = [&](const Troops& unit) { return &force.contingent_of(unit) == &contingent; };
  Json json{{"army", contingent.army.empty() ? Json() : Json(contingent.army)},
            {"side", contingent.side},
            {"leaders", contingent.leaders},
            {"units", mapped(filtered(force.units, is_its), &Troops::id)},
            {"arrives", contingent.arrives},
            {"edge", word(contingent.edge.value_or(field.edge_of(side)))}};
  if (contingent.entry) json["entry"] = json_point(*contingent.entry);
  if (contingent.within) json["within"] = true;
  return json;
}

Json json_force(const Battlefield& field, BattleSide side) {
  const Force& force = field.forces[side];
  const auto json_unit = [&](const Troops& unit) {
    Json json = json_troops(unit);
    if (unit.models.in_units_of > 0) json["in_units_of"] = unit.models.in_units_of;
    if (unit.models.stand_in) json["stand_in"] = word(*unit.models.stand_in);
    for (const Troops& part : force.joined) {
      if (part.models.counted_with == unit.id) json["includes"].push_back(part.id);
    }
    for (const Stand& stand : field.stands) {
      if (stand.side == side && stand.unit == unit.id) json["polygon"] = json_points(stand.outline);
    }
    return json;
  };
  Json json{{"side", force.side},
            {"name", force.name},
            {"edge", word(field.edge_of(side))},
            {"points", json_number(force.worth())},
            {"units", mapped(force.units, json_unit)},
            {"contingents",
             mapped(force.contingents, [&](const Contingent& each) { return json_contingent(field, side, each); })},
            {"commands", Json::array()}};
  if (const auto start = field.marked(Mark::Style::deployment, side); !start.empty())
    json["start"] = mapped(start, json_points);
  if (const Troops* general = force.contingents.empty()
                                  ? nullptr
                                  : find_by(force.units, &Troops::id, force.contingents.front().commander_with))
    json["general"] = general->id;
  if (force.unspotted() > 0) json["unspotted"] = json_number(force.unspotted());
  if (force.guessed) {
    json["units"] = json["contingents"] = Json::array();
    json["points"] = nullptr;
    json["estimate"] = force.units.empty() ? Json() : Json(force.figures());
  }
  for (const mwan::CommandCard& command : mwan::state_of(field).commands) {
    if (command.side != side) continue;
    Json entry{{"number", command.number},
               {"state", word(command.state)},
               {"units", command.units},
               {"leaders", command.leaders}};
    if (!command.card.empty()) entry["card"] = json_points(command.card);
    json["commands"].push_back(entry);
  }
  if (const auto& march = mwan::state_of(field).flank_march; march && march->side == side)
    json["flank_attack"] = {{"entry", json_point(march->entry)}, {"first_turn", march->first_turn}};
  return json;
}

Json json_board(const Battlefield& field) {
  const fantasygrid::Board& board = *fantasygrid::board_of(field);
  const auto json_area = [&](int area) {
    Json json{{"area", area_name(board, area)}, {"terrain", word(terrain_in(board, area))}};
    if (const auto holder = holder_of(board, area)) json["held_by"] = json_side(field, holder);
    for (const BattleSide side : both_sides) {
      if (board.scouted[side].contains(area)) json["scouted_by"].push_back(json_side(field, side));
    }
    return json;
  };
  const auto json_counter = [&](const fantasygrid::Counter& counter) {
    return Json{{"id", counter.id},
                {"name", counter_name(field, counter)},
                {"side", json_side(field, counter.side)},
                {"unit", counter.unit},
                {"arm", word(counter.arm)},
                {"area", area_name(board, counter.area)},
                {"lost", counter.lost},
                {"token", counter.token},
                {"avoiding", counter.avoiding}};
  };
  return {{"columns", board.columns},
          {"rows", board.rows},
          {"areas", mapped(all_areas(board), json_area)},
          {"units", mapped(board.counters, json_counter)},
          {"log", board.log}};
}

Json json_rolls(const Battle& battle) {
  Json rolls = Json::array();
  for (const Script* script : {&battle.script, &battle.game.script}) {
    for (const Answer& roll : script->answers) {
      if (roll.dice.empty()) continue;
      rolls.push_back({{"key", roll.question.key},
                       {"by", roll.question.who},
                       {"dice", roll.dice},
                       {"faces", roll.numbers},
                       {"source", word(roll.source)},
                       {"result", roll.result}});
    }
  }
  return rolls;
}

Json json_blind(const solo::Group& group) {
  Json json{{"number", group.number}, {"at", json_point(group.at)}, {"state", word(group.presence)}};
  if (group.spotted) json["units"] = group.units;
  return json;
}

Json json_instruction(const Battlefield& field, const solo::Instruction& order) {
  Json json{{"group", order.group}, {"text", instruction_text(field, order)}, {"does", word(order.verb)}};
  if (order.to.piece != 0) json["feature"] = order.to.piece;
  if (!order.to.troops.empty()) json["unit"] = order.to.troops;
  if (order.to.edge) json["edge"] = word(*order.to.edge);
  if (order.moves > 0) json["moves"] = json_number(order.moves);
  if (!order.path.empty()) json["arrow"] = json_points(order.path);
  return json;
}

Json json_solo(const Battlefield& field) {
  const solo::State& state = *field.solo;
  auto numbered = filtered(state.groups, [](const solo::Group& group) { return group.number > 0; });
  std::ranges::sort(numbered, {}, &solo::Group::number);
  const auto json_marker = [](const solo::Marker& marker) {
    return Json{{"unit", marker.unit}, {"at", json_point(marker.at)}};
  };
  const auto json_incident = [](const solo::Incident& incident) {
    return Json{{"turn", incident.turn}, {"event", incident.event}, {"text", incident_text(incident)}};
  };
  Json json{
      {"app_plays", json_side(field, state.side)},
      {"habit", state.habit},
      {"move", json_number(state.move)},
      {"blinds", mapped(numbered, json_blind)},
      {"instructions", mapped(state.instructions, [&](const auto& order) { return json_instruction(field, order); })},
      {"markers", mapped(filtered(state.markers, std::not_fn(&solo::Marker::has_left)), json_marker)},
      {"incidents", mapped(state.incidents, json_incident)},
      {"over", state.is_over}};
  if (state.ending) json["ending"] = word(*state.ending);
  if (state.is_over && !state.plan.id.empty())
    json["plan"] = {{"id", state.plan.id}, {"name", state.plan.name}, {"text", state.plan.told}};
  return json;
}

Json json_result(const Battlefield& field, const Result& result, const Score& score) {
  Json json{{"points", Json::object()},
            {"difference", json_number(score.difference)},
            {"level", word(score.level)},
            {"victor", json_side(field, score.victor)},
            {"holds_field", json_side(field, result.holds_field)}};
  if (result.turns > 0) json["turns"] = result.turns;
  if (result.declared) json["declared"] = score.victor ? word(score.victory) : "draw";
  if (!result.consequences.empty()) json["consequences"] = result.consequences;
  for (const BattleSide side : both_sides) {
    const SideScore& own = score.sides[side];
    json["points"][field.forces[side].side] = json_number(own.points());
    if (own.mission) json["mission_achieved"][field.forces[side].side] = own.mission->success;
    if (field.briefing.situation && !field.own.has_missions())
      json["task_done"][field.forces[side].side] = own.task_done;
    if (own.left_early) json["left_early"] = field.forces[side].side;
  }
  return json;
}

}  // namespace

std::string board_json(const Battlefield& field) { return one_line(json_board(field)); }

std::string blow_json(const fantasygrid::Blow& blow, const fantasygrid::Rules& rules) {
  const auto json_reason = [](const fantasygrid::Modifier& each) {
    return Json{{"modifier", each.value}, {"reason", each.reason}};
  };
  return Json{{"modifier", net_modifier(blow, rules)},
              {"reasons", mapped(modifiers_for(blow, rules), json_reason)},
              {"die", rules.die},
              {"needs", face_needed(blow, rules)},
              {"siege", blow.terrain == fantasygrid::Terrain::castle}}
      .dump();
}

std::string battlefield_json(const Battle& battle, const Battlefield& field) {
  const Table& table = field.table;
  Json json{{"method", field.method},
            {"landscape", field.landscape},
            {"seed", battle.has_seed ? Json(battle.encounter.seed) : Json()},
            {"state", battle.state_word()},
            {"table",
             {{"width", json_number(table.width)},
              {"depth", json_number(table.depth)},
              {"north", json_number(table.north)},
              {"attacker_edge", word(field.edge_of(field.attacker))}}},
            {"briefing", json_briefing(field)},
            {"features", mapped(field.features, [&](const Feature& feature) { return json_feature(field, feature); })},
            {"discarded", mapped(field.discarded, json_discard)},
            {"forces", Json::object()},
            {"log", mapped(field.log, [](const LogEntry& entry) { return entry.text.text(); })},
            {"rolls", json_rolls(battle)}};
  for (const BattleSide side : both_sides) json["forces"][word(side)] = json_force(field, side);
  const OwnScenario& own = field.own;
  const auto add_words = [&](const std::string& key, const std::string& words) {
    if (!words.empty()) json["scenario"][key] = words;
  };
  for (const auto& [key, words] : {std::pair{"title", own.title}, {"story", own.story}, {"special", own.special}})
    add_words(key, words);
  for (const BattleSide side : both_sides) {
    add_words("mission." + field.forces[side].side, own.missions[side]);
    add_words("notes." + field.forces[side].side, battle.encounter.notes[side]);
  }
  if (field.pace > 0) json["table"]["inches_per_pace"] = field.pace;
  if (fantasygrid::board_of(field) != nullptr) json["board"] = json_board(field);
  if (battle.game.turn > 0 || (field.solo && field.finished)) {
    json["game"] = {{"turn", battle.game.turn},
                    {"arrivals", mapped(mwan::state_of(field).arrivals, [&](const mwan::ArrivalNews& news) {
                       return Json{{"turn", news.turn},
                                   {"side", json_side(field, news.side)},
                                   {"commands", news.commands},
                                   {"entered", news.entered},
                                   {"text", news.text.text()}};
                     })}};
  }
  if (field.solo && field.finished) json["game"].update(json_solo(field));
  if (battle.result) json["result"] = json_result(field, *battle.result, *battle.score);
  return one_line(json);
}

}  // namespace vedette
