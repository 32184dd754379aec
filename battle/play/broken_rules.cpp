#include "battle/play/broken_rules.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "battle/ground/placing.hpp"
#include "battle/ground/starting_places.hpp"
#include "battle/play/methods.hpp"

namespace vedette {
namespace {

Fault fault_in_a_piece(const Setup& setup, const Feature& piece) {
  const Method& method = method_named(setup.field.method);
  // The methods know the sizes of only some kinds, and the map's pieces are whatever size it says.
  const bool has_a_size = setup.rules.ground.across.contains(piece.kind);
  const Kind kind = has_a_size ? piece.kind : Kind::hill;
  Limits limits = method.limits != nullptr ? method.limits(setup, kind)
                                           : usual_limits(setup, kind, method.name, setup.rules.glory->spacing);
  if (!has_a_size || piece.is(Tag::from_map) || piece.is(Tag::major) || piece.stock != 0)
    limits.across = Limits{}.across;
  if (piece.is(Tag::from_map)) limits.zone_limit = 0;
  limits.astride_roads = piece.is_settlement();
  limits.moving = piece.id;
  Battlefield others = setup.field;
  others.remove_parts_of(piece.id);
  return broken_limit(others, limits, piece.points);
}

Fault fault_in_a_line(const Battlefield& field, const Feature& line) {
  for (const Feature& other : field.features) {
    const bool gives_way = other.is_settlement() || other.kind == Kind::waterway || other.kind == Kind::island ||
                           (other.kind == Kind::swamp && line.is_watercourse());
    if (other.is_piece() && other.parent == 0 && !gives_way && line.gap_to(other.points, 0) < 0)
      return "it runs through " + other.label();
  }
  return std::nullopt;
}

Fault fault_in(const Setup& setup, const Feature& feature) {
  const Battlefield& field = setup.field;
  if (feature.is_line()) return fault_in_a_line(field, feature);
  const auto is_under = [&](const Feature& water) {
    return water.is_watercourse() && water.gap_to(feature.points, 0) <= 0;
  };
  if (feature.is_crossing() && !field.has_any(is_under)) return "it crosses no water";
  return feature.is_piece() ? fault_in_a_piece(setup, feature) : std::nullopt;
}

Fault fault_in(const Battlefield& field, const Stand& stand) {
  if (!field.table.box().holds(bounds(stand.outline))) return "it must be wholly on the table";
  for (const Stand& other : field.stands) {
    if (&other != &stand && Shape::outline(other.outline).meets(Shape::outline(stand.outline)))
      return "it stands on another unit";
  }
  const Point at = centre_of(stand.outline);
  const auto ground = field.marked(Mark::Style::deployment, stand.side);
  if (is_within(ground, at) || is_within(field.marked(Mark::Style::garrison, stand.side), at)) return std::nullopt;
  if (!ground.empty()) return "it is outside its side's starting ground";
  return field.whose_half(at) == stand.side ? Fault() : "it is in the enemy's half of the table";
}

}  // namespace

std::vector<Phrase> broken_rules(Battlefield field, const Encounter& encounter, const BattleRules& rules) {
  Runner dice(Chance(0), {});
  const Setup setup{encounter, rules, dice, field};
  std::vector<Phrase> broken;
  const auto add = [&](const std::string& name, const Fault& fault) {
    if (fault) broken.push_back(phrase("{}: {}.", capitalised(name), *fault));
  };
  for (const Feature& feature : field.features) {
    if (feature.is(Tag::edited)) add(feature.title(), fault_in(setup, feature));
  }
  for (const Feature& feature : field.features) {
    if (feature.worth > 0 && (field.scoring == Scoring::elements || field.scoring == Scoring::missions))
      add(feature.title(),
          "points for ground do not decide this battle, so write it into the missions and declare the result");
  }
  const auto& situation = field.briefing.situation;
  if (situation && field.finished && field.own.story.empty() && situation->story.find(" road") != std::string::npos &&
      field.line_of_march() == nullptr)
    add("the story", "it tells of a road that is not on the table");
  for (const Stand& stand : field.stands) {
    const Troops* unit = find_by(field.forces[stand.side].units, &Troops::id, stand.unit);
    if (stand.edited && unit != nullptr) add(unit->name, fault_in(field, stand));
  }
  const int last_turn =
      field.briefing.situation && field.tells_of_glory() ? field.briefing.situation->turns : field.own.turns;
  for (const BattleSide side : both_sides) {
    for (const Contingent& late : field.forces[side].contingents) {
      if (last_turn > 0 && late.arrives > last_turn)
        add(late.name, fmt::format("it comes on in turn {}, and the game ends with turn {}", late.arrives, last_turn));
    }
  }
  return broken;
}

}  // namespace vedette
