#include "campaign/umpire/keeping.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/theatre/founding.hpp"
#include "campaign/rules/contact/encounters.hpp"
#include "campaign/rules/contact/preparation.hpp"

namespace vedette {
namespace {

// From one end to the other, or across it at its longest.
Point length_of(const Feature& feature) {
  if (feature.is_line()) return feature.points.back() - feature.points.front();
  Point longest;
  for (const Point one : feature.points) {
    for (const Point other : feature.points) longest = distance(one, other) > length(longest) ? other - one : longest;
  }
  return longest;
}

// In the map's directions, so that it is in the right place whichever way the next armies come.
Landmark landmark_from(const Battlefield& field, const Feature& feature) {
  if (feature.parent != 0 || !has(mapped(landmark_kinds(), &Named::id), word(feature.kind)))
    refuse("{} cannot be a landmark; keep the whole table instead", feature.title());
  if (feature.name.empty()) refuse("a landmark has a name, so give {} one first", feature.title());
  const Table& table = field.table;
  const auto on_the_map = [&](Point way) { return std::fmod(std::round(bearing_of(way) - table.north) + 360, 360); };
  const auto half_inches = [](double inches) { return std::round(inches * 2) / 2; };
  const Point half = table.box().centre();
  const Point offset = (feature.is_watercourse() ? nearest_station(feature.points, half).at : feature.centre()) - half;
  const Point along = length_of(feature);
  Landmark landmark{.name = feature.name, .kind = feature.kind, .like = feature.like};
  if (length(offset) > 3) landmark.lies = on_the_map(offset);
  if (landmark.lies)
    landmark.out =
        std::clamp(static_cast<int>(100 * std::max(std::abs(offset.x) / half.x, std::abs(offset.y) / half.y)), 5,
                   Landmark::at_the_edge - 5);
  if (landmark.is_crossing()) return landmark;
  landmark.runs = on_the_map(along);
  landmark.size = half_inches(landmark.is_water() ? feature.width : length(along));
  if (!feature.is_line()) landmark.breadth = half_inches(bounds(turned(feature.points, {}, -angle_of(along))).height());
  std::ranges::copy_if(feature.tags, std::inserter(landmark.tags, landmark.tags.end()),
                       [](Tag tag) { return has(landmark_tags(), tag); });
  for (const Feature& part : field.features) {
    if (part.parent == feature.id && !part.name.empty()) landmark.buildings.push_back(part.name);
  }
  return landmark;
}

void keep_landmark(World& world, const RegionId& region, const Landmark& landmark) {
  Survey survey = world.map->survey();
  auto& landmarks = survey.regions.at(world.map->index_of(region)).landmarks;
  std::erase_if(landmarks, [&](const Landmark& old) { return folded(old.name) == folded(landmark.name); });
  require_to_fit(landmark, landmarks, campaign_table(world.settings, world.rules->battle), has_a_river(survey, region));
  landmarks.push_back(landmark);
  lay_map(world, std::move(survey));
}

}  // namespace

void carry_out(Change& change, const KeepGround& command) {
  World& world = change.world;
  const Battle& battle = *command.battle;
  if (world.settings.one_off) refuse("this is a single battle, with no region to keep it for");
  const std::string place = world.name_of(battle.region);
  if (command.forget) {
    if (world.grounds.erase(battle.region) == 0) refuse("no table is kept for {}", place);
    on_the_record(change, battle, "forget the ground of " + place);
    return;
  }
  if (!battle.field || !battle.field->finished) refuse("battle {} has no finished table to keep", number(battle.id));
  const Battlefield& field = *battle.field;
  if (command.feature != 0) {
    const Feature* feature = field.feature(command.feature);
    if (feature == nullptr) refuse("there is no feature {} on this table", command.feature);
    keep_landmark(world, battle.region, landmark_from(field, *feature));
    on_the_record(change, battle, fmt::format("keep {} as a landmark of {}", feature->name, place));
    return;
  }
  if (!method_named(field.method).keeps_ground)
    refuse("{} lays every board afresh; keep its pieces as landmarks instead", method_named(field.method).name);
  world.grounds[battle.region] = ground_after(battle, true);
  on_the_record(change, battle, "keep the table as the ground of " + place);
}

}  // namespace vedette
