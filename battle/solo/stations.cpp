#include "battle/solo/stations.hpp"

#include "base/geometry/lines.hpp"
#include "base/geometry/nearness.hpp"
#include "battle/ground/starting_places.hpp"
#include "battle/methods/mwan/state.hpp"
#include "battle/solo/mustering.hpp"

namespace vedette::solo {
namespace {

constexpr double places_on_a_table = 2400;

// With no marks, a side starts where the briefing says: at its own features, or by its edge. A side with cards has its
// own half, and so has a defender of whom nothing is said.
std::vector<Points> outlines_of_the_start(const Position& at, BattleSide side, Mark::Style style) {
  const Battlefield& field = at.field;
  if (auto marked = field.marked(style, side); !marked.empty()) return marked;
  const Edge edge = field.edge_of(side);
  const double half = field.table.distance_from(edge, field.table.box().centre());
  const StartingRules starts = starts_for(field, at.book);
  const bool has_cards = !mwan::state_of(field).commands.empty();
  const BriefingLine* start = field.briefing.line(Topic::start, side);
  std::vector<Points> outlines;
  for (const Feature* own : field.major_features_of(side)) {
    if (start == nullptr || has_cards || !own->is_piece() || start->names.empty()) continue;
    outlines.push_back(own->shape().grown(starts.objective).simplified(0.2).all_rings().front());
  }
  if (!outlines.empty()) return outlines;
  const bool has_a_half = has_cards || (field.defends(side) && start == nullptr);
  const Point deep = inward(edge) * (has_a_half ? half - (starts.apart / 2) : starts.edge);
  return {bounds({on_edge(field.table.box(), edge, 0), on_edge(field.table.box(), edge, 1) + deep}).corners()};
}

// The line by which the enemy is expected.
Points line_of_approach(const Position& at) {
  if (const Points road = line_of_march_for(at.field, at.state.player());
      !road.empty() && at.aim != Aim::take && at.aim != Aim::through)
    return at.aim == Aim::ambush
               ? Points{station_at(road, line_length(road) * 0.3).at, station_at(road, line_length(road) * 0.7).at}
               : road;
  const Point own_edge = at.field.table.abreast_on(at.field.edge_of(at.state.side), at.middle_of_the_foe());
  return {at.middle_of_the_foe(), at.goal() != nullptr ? at.goal()->centre() : own_edge};
}

class Surveying {
 public:
  explicit Surveying(const Position& position)
      : at_(position),
        goal_(position.goal()),
        forward_(inward(position.field.edge_of(position.state.side))),
        aim_(goal_ != nullptr ? goal_->centre() : position.middle_of_the_foe()),
        approach_(line_of_approach(position)) {}

  // In moves, or what is worth as much.
  double liking(Job job, Point place) const {
    const double move = at_.state.move;
    const Feature* cover = at_.going.cover_at(place);
    const double hidden = cover != nullptr && at_.state.base == 0 ? 1 : 0;
    const double high = cover != nullptr && cover->kind == Kind::hill ? 1 : 0;
    const double aside = dot(place - aim_, left_of(forward_)) / move;
    const double ahead = dot(place - aim_, forward_) / move;
    const double from_the_approach = distance_to_line(approach_, place) / move;
    const double from_the_goal = (goal_ != nullptr ? goal_->gap_to(place) : distance_to_line(approach_, place)) / move;
    const double wing = at_.state.base > 0 ? 2.2 : 2.75;
    switch (job) {
      case Job::left: return (0.6 * hidden) + ahead - std::abs(aside - wing);
      case Job::right: return (0.6 * hidden) + ahead - std::abs(aside + wing);
      case Job::reserve:
        return (0.5 * hidden) - std::abs(aside) - (is_defensive(at_.aim) ? from_the_goal + (0.4 * ahead) : ahead);
      case Job::hold: return hidden + (0.3 * ahead) - (3 * from_the_goal) + (from_the_goal == 0 ? 1 : 0);
      case Job::support:
        return high + (0.7 * hidden) + (0.3 * ahead) - (0.5 * from_the_approach) +
               (at_.going.can_see(place, at_.middle_of_the_foe()) ? 0.7 : 0);
      case Job::lurk:
      case Job::hide: return (3 * hidden) - std::abs(from_the_approach - 1);
      case Job::snipe:
      case Job::stalk:
      case Job::delay: return (2 * hidden) + (0.5 * high) + (0.4 * ahead) - (0.5 * from_the_approach);
      case Job::march:
      case Job::escort:
        return at_.field.line_of_march() != nullptr
                   ? (0.2 * ahead) - (4 * at_.field.line_of_march()->gap_to(place) / move)
                   : ahead;
      default: return (0.6 * hidden) + ahead - (0.7 * std::abs(aside));
    }
  }

  Point aim() const { return aim_; }

 private:
  const Position& at_;
  const Feature* goal_;
  Point forward_;
  Point aim_;
  Points approach_;
};

// Where each of the player's units would most likely want to be.
Point wanted_by_the_player(const Position& at, int place, int units) {
  const Battlefield& field = at.field;
  const BattleSide side = at.state.player();
  if (const Points road = line_of_march_for(field, side); field.start_of(side) == Start::column && !road.empty())
    return station_at(road, line_length(road) * (0.53 - (0.42 * place / std::max(units, 6)))).at;
  const Feature* goal = goal_of(field, {}, side);
  return goal != nullptr ? goal->centre() : field.table.box().centre();
}

}  // namespace

Points starting_ground(const Position& position, BattleSide side, Mark::Style style) {
  const Table& table = position.field.table;
  const auto outlines = outlines_of_the_start(position, side, style);
  const double step = std::sqrt(table.width * table.depth / places_on_a_table);
  const Box room = table.box().grown(-1);
  Points ground;
  for (const Points& outline : outlines) {
    const Box box = bounds(outline);
    for (int column = 0; column * step < box.width(); ++column) {
      for (int row = 0; row * step < box.height(); ++row) {
        const Point place = rounded({box.low + Point{column + 0.5, row + 0.5} * step}).front();
        if (room.holds(place) && encloses(outline, place) && position.going.can_stand(place)) ground.push_back(place);
      }
    }
  }
  // As far from the player as leaves it a fair part of its ground. Elements need the whole of their zone.
  const bool keeps_away = side == position.state.side && position.state.base == 0;
  for (const double moves : keeps_away ? std::vector{1.25, 0.75, 0.4} : std::vector<double>{}) {
    const auto clear = filtered(ground, [&](Point place) {
      return position.gap_to_foe(place) > position.moves(moves) && position.walls_round(place) == nullptr;
    });
    if (2 * clear.size() > ground.size() && (moves < 1 || position.aim != Aim::ambush)) return clear;
  }
  if (ground.empty()) ground.push_back(position.going.footing_near(centre_of(outlines.front())));
  return ground;
}

void place_markers(Position& position) {
  const Battlefield& field = position.field;
  const BattleSide side = position.state.player();
  const auto& situation = field.briefing.situation;
  auto units = there_at_the_start(field, side);
  // Horse lead a column, and guns come behind the foot.
  std::ranges::stable_sort(units, {}, [&](const Troops& unit) {
    const bool is_on_foot = unit.type <= UnitType::light_infantry;
    return unit.type == UnitType::artillery ? 2 : (is_on_foot == (field.start_of(side) == Start::column) ? 1 : 0);
  });
  std::map<Mark::Style, Points> free;
  for (int place = 0; const Troops& unit : units) {
    const auto is_its = [&](const Stand& stand) { return stand.side == side && stand.unit == unit.id; };
    if (const Stand* stand = find_by(field.stands, is_its, true)) {
      position.state.markers.push_back({unit.id, centre_of(stand->outline)});
      continue;
    }
    const auto style = situation && has(situation->garrison, unit.id) ? Mark::Style::garrison : Mark::Style::deployment;
    Points& ground = free[style];
    if (ground.empty()) ground = starting_ground(position, side, style);
    const Point wanted = wanted_by_the_player(position, place++, count_of(units));
    const Point at = std::ranges::min(ground, {}, [&](Point each) { return distance(each, wanted); });
    position.state.markers.push_back({unit.id, at});
    const double base = position.state.base;
    const Point room = base > 0 ? as_elements_face(field, Point{2.1, 1.4} * base) : Point{3.9, 2.4};
    std::erase_if(ground,
                  [&](Point each) { return std::abs(each.x - at.x) < room.x && std::abs(each.y - at.y) < room.y; });
  }
}

Point station_for(const Position& position, const Group& group, const Points& ground, const std::vector<Group>& placed,
                  Chance& chance) {
  const Surveying survey(position);
  const bool is_in_ranks = position.state.base > 0;
  const Point size = footprint_of(position.field, group);
  const auto zone = position.field.marked(Mark::Style::deployment, position.state.side);
  const Chance whim = chance.branch(chance.whole(0, 1'000'000));
  std::vector<std::pair<double, Point>> places;
  for (int index = 0; const Point place : ground) {
    double liking = survey.liking(group.job, place) + ((is_in_ranks ? 0.02 : 0.35) * whim.branch(index++).fraction());
    for (const Group& other : placed) {
      const Point room = (size + footprint_of(position.field, other)) * 0.5;
      const double gap = std::max(std::abs(other.at.x - place.x) - room.x, std::abs(other.at.y - place.y) - room.y);
      // Blinds like some room, and elements to stand shoulder to shoulder.
      liking -= gap < 0 ? 100 - gap : (is_in_ranks ? 0 : 0.5 * std::max(0.0, 1 - (gap / 3)));
    }
    const auto is_in_the_zone = [&](Point corner) {
      return is_within(zone, corner) && position.going.can_stand(corner);
    };
    if (is_in_ranks && !zone.empty() &&
        !std::ranges::all_of(Box{place - size * 0.5, place + size * 0.5}.corners(), is_in_the_zone))
      liking -= 50;
    places.emplace_back(liking, place);
  }
  std::ranges::stable_sort(places, std::greater{}, &std::pair<double, Point>::first);
  // Not on the wrong side of a river, if that means a long way round.
  constexpr int most_tried = 30;
  const std::size_t apart = std::max<std::size_t>(1, places.size() / most_tried);
  std::pair best{-1e9, places.front().second};
  for (std::size_t i = 0; i < places.size() && places[i].first > best.first; i += apart) {
    const auto& [liking, place] = places[i];
    const Points way = position.going.way(place, survey.aim());
    const double detour = way.empty() ? 20 : (line_length(way) - distance(place, way.back())) / position.state.move;
    const double merit = liking - (is_defensive(position.aim) && !way.empty() ? 0 : 1.5 * detour) -
                         (position.going.crossing_on(way) != 0 ? 1 : 0);
    if (merit > best.first) best = {merit, place};
  }
  return best.second;
}

}  // namespace vedette::solo
