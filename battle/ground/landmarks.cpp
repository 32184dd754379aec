#include "battle/ground/landmarks.hpp"

#include "base/geometry/lines.hpp"
#include "battle/ground/buildings.hpp"
#include "battle/ground/crossings.hpp"
#include "battle/ground/high_ground.hpp"
#include "battle/ground/outlines.hpp"
#include "battle/ground/placing.hpp"
#include "battle/ground/supply.hpp"

namespace vedette {
namespace {

// A landmark gives way by no more degrees than this, and shrinks instead.
constexpr double most_astray = 18;
constexpr double usual_landmark = 6;
constexpr double most_of_a_small_table = 0.18;
constexpr double near_bank = 10;  // inches that an attacker needs on his own side of a river

Point facing(const Table& table, double bearing) { return on_bearing(bearing + table.north); }

// The table, less the sea and its beach, and less the bank that the attacker starts on.
Box land_for_landmarks(const Setup& setup) {
  const Battlefield& field = setup.field;
  Box land = field.table.box();
  for (const Feature* shore : field.all([](const Feature& each) { return each.kind == Kind::waterway; })) {
    const Edge edge = field.table.nearest_edge(shore->centre());
    const Point in = inward(edge) * (2 + (2 * field.table.distance_from(edge, shore->centre())));
    (in.x + in.y > 0 ? land.low : land.high) += in;
  }
  if (const auto river = river_before_the_landmarks(setup)) land.low.y = std::max(land.low.y, *river + 2.5);
  return land;
}

double room_towards(const Box& land, Point from, Point way) {
  const auto run_to = [&](double low, double high, double start, double pace) {
    return std::abs(pace) < 1e-6 ? 1e6 : ((pace > 0 ? high : low) - start) / pace;
  };
  return std::max(
      0.0, std::min(run_to(land.low.x, land.high.x, from.x, way.x), run_to(land.low.y, land.high.y, from.y, way.y)));
}

double size_of(const Setup& setup, const Landmark& landmark) {
  const auto& across = setup.rules.ground.across;
  if (landmark.size > 0) return landmark.size;
  return across.contains(landmark.kind) ? across.at(landmark.kind).most : usual_landmark;
}

// On a table that is smaller than they were meant for, they all shrink alike.
double shrinkage(const Setup& setup) {
  const Table& table = setup.field.table;
  double ground = 0;
  double longest = 0;
  for (const Landmark& each : setup.encounter.site->landmarks) {
    const double size = each.is_water() || each.is_crossing() ? 0 : size_of(setup, each);
    if (each.is_piece()) ground += size * (each.breadth > 0 ? each.breadth : 0.65 * size) * pi / 4;
    longest = std::max(longest, size);
  }
  const TableSize usual;
  if (std::min(table.width, table.depth) >= usual.depth - 1) return 1;
  // A siege needs room for the walls, and for the lines round them.
  const auto& situation = setup.field.briefing.situation;
  const double share = most_of_a_small_table / (situation && situation->behind_walls() ? 3 : 1);
  return std::min({1.0, std::sqrt(share * table.width * table.depth / std::max(ground, 1.0)),
                   0.9 * std::min(table.width, table.depth) / std::max(longest, 1.0)});
}

class LandmarkPlacer {
 public:
  LandmarkPlacer(Setup& setup, const Landmark& landmark, const LimitsByKind& limits_for)
      : setup_(setup),
        field_(setup.field),
        landmark_(landmark),
        chance_(Chance(1).branch(landmark.name)),
        limits_(limits_for(Kind::hill)),
        piece_(feature_for(landmark)),
        middle_(middle_of_landmarks(setup)),
        scale_(shrinkage(setup)),
        size_(size_of(setup, landmark) * scale_) {
    const Site& site = *setup.encounter.site;
    const bool is_the_maps =
        landmark.kind == Kind::town ? !site.city.empty() : landmark.kind == Kind::fort && site.fort;
    if (is_the_maps && !field_.has_any(landmark.kind)) {
      Limits sized = limits_for(landmark.kind);
      const Feature place = city_or_fort(setup, landmark.kind, sized);
      piece_.tags.insert(place.tags.begin(), place.tags.end());
      piece_.owner = place.owner;
      if (piece_.buildings == 0) piece_.buildings = place.buildings;
      if (landmark.kind == Kind::fort)
        size_ = std::max(size_, landmark.size > 0 ? std::min(sized.across.least, 1.3 * size_) : sized.across.least);
    }
    limits_.across = Limits{}.across;
    limits_.from_edge = limits_.from_pieces = limits_.from_water = 0.4;
  }

  void place() {
    if (landmark_.is_boundary()) return lay_boundary();
    const bool runs_off = landmark_.kind == Kind::hill && landmark_.lies && landmark_.out >= Landmark::at_the_edge;
    if (runs_off && !field_.scenery && place_as_a_spur()) return;
    for (Feature& model : pieces_on_offer(setup_, piece_, {size_, size_})) {
      if (model.stock != 0 && put(model, model.points)) return;
    }
    const bool is_of_houses =
        has(setup_.rules.ground.made_of_buildings, piece_.kind) && pieces_left(setup_, Kind::building) > 0;
    if (field_.scenery && !is_of_houses) piece_.tags.insert(Tag::improvise);
    const Points outline = own_outline();
    for (const bool keeps_its_bank : {true, false}) {
      keeps_its_bank_ = keeps_its_bank;
      for (const double share : {1.0, 0.85, 0.7, 0.55, 0.4}) {
        if (put(piece_, scaled(outline, {}, share))) return;
      }
    }
    // A narrow strip of its own ground may lie between the usual trials.
    if (put(piece_, scaled(outline, {}, 0.4), 72)) return;
    limits_.across = {0.4 * size_, 0.6 * size_};
    const Point aim = wanted(0);
    limits_.zone_limit = 0;
    place_regardless(setup_, piece_, limits_, {[&](Point at) {
                       return (60 * dot(unit(at - middle_), unit(aim - middle_))) - distance(at, aim);
                     }});
  }

 private:
  // The same for every battle there.
  Points own_outline() {
    Points outline = cut_outline(piece_, size_, chance_);
    if (landmark_.breadth == 0) return outline;
    const double squeeze = landmark_.breadth * scale_ / bounds(outline).height();
    for (Point& at : outline) at.y *= squeeze;
    return scaled(outline, {}, size_ / greatest_width(outline));
  }

  // What lies in the middle is a little to the side of whoever must hold it. The middle has allowed for a town or fort.
  Point wanted(double radius) const {
    const auto& situation = field_.briefing.situation;
    const auto keeper = situation && !piece_.owner ? situation->holder() : std::nullopt;
    const Point place = place_of_landmark(setup_, landmark_, radius);
    return landmark_.lies || !keeper ? place : place - inward(field_.edge_of(*keeper)) * (0.08 * field_.table.depth);
  }

  bool put(Feature piece, const Points& shape, int directions = 12) {
    const Table& table = field_.table;
    const double runs = landmark_.runs.value_or(landmark_.lies.value_or(0) + 90);
    const Points outline = turned(about_origin(shape), {}, angle_of(facing(table, runs)));
    const Point aim = wanted(bounds(shape).height() / 2);
    const double step = std::min(table.width, table.depth) / 40;
    Limits anywhere = limits_;
    anywhere.zone_limit = 0;
    for (int ring = 0; ring < (landmark_.lies ? 16 : 8); ++ring) {
      for (int turn = 0; turn < (ring == 0 ? 1 : directions); ++turn) {
        const Point at = aim + facing(table, 360.0 * turn / directions) * (ring * step);
        const Point out = at - middle_;
        if (landmark_.lies && (dot(unit(out), facing(table, *landmark_.lies)) < std::cos(most_astray * pi / 180) ||
                               length(out) < 2 * step))
          continue;
        if (keeps_its_bank_ && rivers_between(field_, aim, at) > 0) continue;
        piece.points = rounded(moved(outline, at));
        if (broken_limit(field_, anywhere, piece.points)) continue;
        name_buildings(field_, put_down(setup_, std::move(piece), limits_), landmark_.buildings);
        return true;
      }
    }
    return false;
  }

  bool place_as_a_spur() {
    const Table& table = field_.table;
    const Point foot = place_of_landmark(setup_, landmark_);
    const Edge edge = table.nearest_edge(foot);
    const bool is_level = edge == Edge::bottom || edge == Edge::top;
    const double reach = landmark_.breadth > 0 ? landmark_.breadth * scale_ : 0.4 * size_;
    Feature spur = piece_;
    spur.tags.insert(Tag::spur);
    // Its middle, and not its foot, is to be on the bearing.
    const Point middle = between(middle_, foot, 1 - (0.4 * reach / table.distance_from(edge, middle_)));
    spur.points =
        spur_outline(field_, {edge, is_level ? middle.x / table.width : middle.y / table.depth, size_, reach}, chance_);
    const auto is_true = [&] {
      return dot(unit(spur.centre() - middle_), facing(table, *landmark_.lies)) > std::cos(most_astray * pi / 180);
    };
    return !spur.points.empty() && is_true() && put_down(setup_, std::move(spur), limits_) != 0;
  }

  // It bends round the middle of the table, and stops at water or a piece.
  void lay_boundary() {
    const Table& table = field_.table;
    const Point middle = wanted(0);
    const Point along = facing(table, landmark_.runs.value_or(landmark_.lies.value_or(0) + 90));
    const Point back = landmark_.lies && !landmark_.runs ? facing(table, *landmark_.lies + 180) : Point{};
    const auto is_clear = [&](Point at) {
      return table.box().grown(-0.5).holds(at) && !field_.has_any([&](const Feature& other) {
        return other.parent == 0 && !other.is(Tag::whole_board) &&
               other.gap_to(at) < (other.is_watercourse() ? 0.4 : 1);
      });
    };
    Points longest;
    Points run;
    // With no length of its own, it runs from water to water, or as far as the table lets it.
    const bool goes_on = landmark_.size == 0;
    const double bend = goes_on ? 0.75 * std::min(table.width, table.depth) : size_;
    for (int step = -40; step <= 40; ++step) {
      const double aside = (goes_on ? 2.5 * bend : size_) * step / 80;
      const Point at = middle + along * aside + back * (0.6 * aside * aside / bend);
      is_clear(at) ? run.push_back(at) : run.clear();
      if (run.size() > longest.size()) longest = run;
    }
    piece_.width = landmark_.kind == Kind::wall && !piece_.is(Tag::rampart) ? 0.3 : 0.9;
    piece_.points = rounded(longest.size() > 1 ? longest : Points{middle - along, middle + along});
    field_.add(piece_);
  }

  Setup& setup_;
  Battlefield& field_;
  const Landmark& landmark_;
  Chance chance_;
  Limits limits_;
  Feature piece_;
  Point middle_;
  double scale_;
  double size_;
  bool keeps_its_bank_ = true;
};

// The middle of the water nearest to the landmark's place, and the water. A river is meant if there is one.
std::pair<Station, const Feature*> water_for(const Setup& setup, const Landmark& crossing) {
  const Battlefield& field = setup.field;
  const Point middle = middle_of_landmarks(setup);
  const Point wanted = place_of_landmark(setup, crossing);
  const auto waters = field.has_any(Kind::river) ? field.all(Kind::river) : field.all(Kind::stream);
  if (waters.empty()) return {};
  const Feature* water = std::ranges::min(waters, {}, [&](const Feature* each) { return each->gap_to(wanted); });
  const auto cost = [&](Point at) {
    const Point out = unit(at - middle);
    const double astray = crossing.lies ? 1 - dot(out, facing(field.table, *crossing.lies)) : 0;
    return distance(at, wanted) + (100 * astray) + (8 * std::max(0.0, 4 - room_for_crossing(field, *water, at)));
  };
  return {nearest_station(water->points, std::ranges::min(resampled(water->points, 1), {}, cost)), water};
}

}  // namespace

std::optional<double> river_before_the_landmarks(const Setup& setup) {
  const Site& site = *setup.encounter.site;
  const Course* crossed = find_by(site.courses, &Course::crossed, true);
  if (crossed == nullptr || site.landmarks.empty()) return std::nullopt;
  const Landmark* itself = site.landmark_for(*crossed);
  if (itself != nullptr && !itself->lies) return std::nullopt;
  const double depth = setup.field.table.depth;
  // Between such a river and the sea there would be no land for them.
  if (site.coast && depth < 3 * near_bank) return std::nullopt;
  return std::min(depth / 2, std::max(near_bank, 0.27 * depth));
}

Point middle_of_landmarks(const Setup& setup) {
  const Battlefield& field = setup.field;
  const Site& site = *setup.encounter.site;
  const Box land = land_for_landmarks(setup);
  Point middle{field.table.width / 2, river_before_the_landmarks(setup) ? land.centre().y : field.table.depth / 2};
  // Whoever holds the town or the fort does not have it at the enemy's feet.
  double shift = 0;
  // One that is being relieved lies beyond its besiegers.
  const auto& situation = field.briefing.situation;
  const bool is_cut_off = situation && situation->prize == Prize::siege_lines && !situation->who_starts(Start::walls);
  const BattleSide keeper = is_cut_off ? *situation->defender : site.owner.value_or(opponent(field.attacker));
  const Point back = inward(field.edge_of(opponent(keeper)));
  for (const Landmark& each : site.landmarks) {
    if (each.kind != Kind::town && each.kind != Kind::fort) continue;
    const Point way = facing(field.table, each.lies.value_or(0));
    const Point place = middle + way * (each.lies ? room_towards(land, middle, way) * each.out / 100 : 0);
    shift = std::max(shift,
                     ((is_cut_off ? 0.2 : 0.05) * field.table.depth) + dot(field.table.box().centre() - place, back));
  }
  return middle + back * std::min({shift, 0.25 * field.table.depth,
                                   room_towards(land, middle, back) - (0.15 * field.table.depth)});
}

Point place_of_landmark(const Setup& setup, const Landmark& landmark, double radius) {
  const Point middle = middle_of_landmarks(setup);
  if (!landmark.lies) return middle;
  const Point way = facing(setup.field.table, *landmark.lies);
  const Box land = land_for_landmarks(setup);
  const double room = room_towards(land, middle, way);
  // The far side of a shifted middle has more room, which is not a reason to go farther.
  const double usual =
      landmark.out < Landmark::at_the_edge ? room_towards(land, land.centre(), way) * landmark.out / 100 : room;
  return middle + way * std::clamp(room - radius - (radius > 0 ? 0.5 : 0), 0.0,
                                   std::min(usual, room * std::max(landmark.out, 70) / 100));
}

Feature feature_for(const Landmark& landmark) {
  Feature feature{.kind = landmark.kind, .tags = landmark.tags, .name = landmark.name, .like = landmark.like};
  feature.tags.insert({Tag::from_map, Tag::landmark});
  if (landmark.kind != Kind::town && landmark.is_piece()) feature.buildings = count_of(landmark.buildings);
  return feature;
}

Feature city_or_fort(const Setup& setup, Kind kind, Limits& limits) {
  const Site& site = *setup.encounter.site;
  const Battlefield& field = setup.field;
  const GroundRules& rules = setup.rules.ground;
  // A method with its own scale of ground, such as HOTT, keeps its own sizes.
  // It leaves a small table room for an enemy.
  const bool has_both = site.fort && !site.city.empty() && field.table.width < TableSize{}.depth;
  const double widest = (has_both ? 0.3 : 0.45) * std::min(field.table.width, field.table.depth);
  int buildings = 0;
  if (kind == Kind::town && limits.across.most > widest)
    limits.across = {std::min(limits.across.least, 0.85 * widest), widest};
  if (kind == Kind::fort && site.owner && limits.across == rules.across.at(kind)) {
    const Force& force = field.forces[*site.owner];
    const int within = force.only(&Contingent::within).figures();
    const int garrison =
        within == 0 && field.start_of(*site.owner) == Start::walls ? force.at_the_start().figures() : within;
    const double diagonal = std::sqrt(2 * rules.room_for_a_figure * garrison) + 3;
    const double most = std::min(rules.garrisoned_fort.most, widest);
    const double across = std::max(rules.garrisoned_fort.least, std::min(diagonal, most));
    if (garrison > 0) limits.across = {across, across + 0.5};
    if (across > rules.across.at(kind).most) buildings = rules.buildings.at(kind).most;
  }
  if (has_both && limits.across.most > widest) limits.across = {0.85 * widest, widest};
  return {.kind = kind,
          .tags = {Tag::from_map, Tag::major},
          .owner = site.owner,
          .buildings = buildings,
          .name = kind == Kind::town ? site.city : ""};
}

void place_landmarks(Setup& setup, const LimitsByKind& limits_for) {
  auto landmarks = filtered(setup.encounter.site->landmarks,
                            [](const Landmark& each) { return each.is_piece() || each.is_boundary(); });
  // Spurs and walls can stop short of the rest, so they come last.
  std::ranges::stable_partition(
      landmarks, [](const Landmark& each) { return each.is_piece() && each.out < Landmark::at_the_edge; });
  for (const Landmark& each : landmarks) LandmarkPlacer(setup, each, limits_for).place();
}

Points stops_at_landmarks(const Setup& setup, Point from, Point to) {
  const Battlefield& field = setup.field;
  Points stops;
  for (const Landmark& each : setup.encounter.site->landmarks) {
    const Feature* piece = find_by(field.features, &Feature::name, each.name);
    const bool takes_a_road = piece != nullptr && (piece->is_settlement() || piece->kind == Kind::hill);
    if (takes_a_road && (each.on_road || each.kind == Kind::town)) stops.push_back(piece->centre());
    if (!each.is_crossing()) continue;
    const auto [place, water] = water_for(setup, each);
    if (water != nullptr && crossings({from, to}, water->points).size() % 2 == 1) stops.push_back(place.at);
  }
  std::ranges::stable_sort(stops, {}, [&](Point at) { return distance(from, at) - distance(to, at); });
  return stops;
}

void place_named_crossings(Setup& setup) {
  Battlefield& field = setup.field;
  for (const Landmark& each : filtered(setup.encounter.site->landmarks, std::mem_fn(&Landmark::is_crossing))) {
    const auto [place, water] = water_for(setup, each);
    if (water == nullptr) continue;
    // Making room for a crossing has kept the place off any that is there already.
    const auto is_it = [&, at = place.at](const Feature& old) {
      return old.is_crossing() && old.name.empty() && old.gap_to(at) < 6;
    };
    Feature* crossing = find_by(field.features, is_it, true);
    if (crossing == nullptr)
      crossing = field.feature(add_crossing(setup, each.kind, Feature(*water), place.at, setup.encounter.site->owner));
    const Feature named = feature_for(each);
    crossing->kind = each.kind;
    crossing->name = named.name;
    crossing->like = named.like;
    crossing->tags.insert(named.tags.begin(), named.tags.end());
  }
}

}  // namespace vedette
