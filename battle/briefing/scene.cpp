#include "battle/briefing/scene.hpp"

#include "battle/ground/crossings.hpp"
#include "battle/ground/placing.hpp"

namespace vedette {
namespace {

void leave_as_scenery(Battlefield& field) {
  for (Feature& each : field.features) {
    if (each.kind != Kind::fort && each.tags.erase(Tag::major) > 0) each.owner.reset();
  }
}

// Well inside the defender's half and on his own bank, with ground to fight over on both flanks.
double liking_for_objective(const Battlefield& field, Kind kind, Point at) {
  const BattleSide defender = opponent(field.attacker);
  const Point home = on_edge(field.table.box().grown(-4), field.edge_of(defender), 0.5);
  const double by_a_road = nearness(field, at, 12, [](const Feature& each) { return each.kind == Kind::road; });
  return (3 * at_depth(field, defender, at, 0.3)) + (0.4 * natural_liking(field, kind, at)) + by_a_road -
         (2.0 * rivers_between(field, home, at)) - (8 * std::abs(at.x - home.x) / field.table.width);
}

}  // namespace

const Scene* scene_of(const Encounter& encounter) {
  return encounter.site && encounter.site->scene ? &*encounter.site->scene : nullptr;
}

void brief_scene(Setup& setup) {
  const Scene* scene = scene_of(setup.encounter);
  if (scene == nullptr) return;
  setup.brief({.topic = Topic::scene, .names = {scene->name, scene->note}, .source = {Basis::tour}});
}

void place_scene_objective(Setup& setup, const LimitsByKind& limits_for) {
  const Scene* scene = scene_of(setup.encounter);
  if (scene == nullptr) return;
  Battlefield& field = setup.field;
  leave_as_scenery(field);
  if (!scene->objective) return;
  const Kind kind = *scene->objective;
  Limits limits = limits_for(kind);
  if (field.edges_known) limits.wholly_in = field.half_of(opponent(field.attacker));
  place_regardless(setup, {.kind = kind, .tags = {Tag::major, Tag::added}, .owner = opponent(field.attacker)}, limits,
                   {[&](Point at) { return liking_for_objective(field, kind, at); }});
}

void leave_crossings_unheld(Battlefield& field) {
  if (!field.is_scene()) return;
  for (Feature& each : field.features) {
    if (each.is_crossing()) each.owner.reset();
  }
}

}  // namespace vedette
