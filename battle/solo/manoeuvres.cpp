#include "battle/solo/manoeuvres.hpp"

#include "base/geometry/lines.hpp"
#include "base/geometry/nearness.hpp"

namespace vedette::solo {
namespace {

// In inches.
constexpr double stride = 0.25;
constexpr double at_the_edge = 0.5;

Points first_part_of(const Points& way, double inches) {
  Points part{way.front()};
  for (std::size_t i = 1; i < way.size() && inches > 0; ++i) {
    const double leg = distance(way[i - 1], way[i]);
    if (leg > 0) part.push_back(leg <= inches ? way[i] : between(way[i - 1], way[i], inches / leg));
    inches -= leg;
  }
  return part;
}

// An instruction gives half moves, or under HOTT fifties of paces.
double step_of(const Position& at) { return at.field.pace > 0 ? 50 * at.field.pace : at.state.move / 2; }

double in_moves(const Position& at, double inches) {
  return std::max(1.0, std::round(inches / step_of(at))) * step_of(at) / at.state.move;
}

}  // namespace

Manoeuvres::Manoeuvres(const Position& position, const Group& group)
    : at_(position), group_(group), nature_(group.spotted ? position.nature_of(group) : Nature{}) {}

double Manoeuvres::pace() const {
  if (nature_.move > 0) return nature_.move;
  if (at_.aim == Aim::through && !at_.state.ending && !group_.is_fleeing) return at_.moves(at_.rules.column_pace);
  if (nature_.is_guns) return at_.moves(at_.rules.gun_pace);
  return at_.moves(nature_.is_mounted ? at_.rules.mounted_pace : at_.habit.pace);
}

double Manoeuvres::reach() const {
  if (nature_.move > 0) return nature_.move;
  return at_.moves(nature_.is_mounted ? at_.rules.mounted_pace : at_.habit.charge);
}

bool Manoeuvres::is_within_own_walls() const {
  const Feature* cover = at_.going.cover_at(group_.at);
  return cover != nullptr && is_walled(*cover) && at_.holds(*cover);
}

Mention Manoeuvres::mention_of(Point place) const {
  const Feature* piece = at_.going.cover_at(place);
  if (piece == nullptr) piece = at_.going.piece_near(place, at_.moves(0.5));
  if (piece != nullptr && piece != at_.going.cover_at(group_.at)) return {.piece = piece->id};
  // Whichever edge it is making for.
  return {.edge = std::ranges::min(all_edges, {}, [&](Edge edge) { return dot(inward(edge), place - group_.at); })};
}

Instruction Manoeuvres::begun(Verb verb, const Mention& to) const {
  const Feature* in = at_.going.cover_at(group_.at);
  if (in == nullptr) in = at_.going.piece_near(group_.at, 0);
  return {.turn = at_.game.turn, .group = group_.number, .verb = verb, .from = in != nullptr ? in->id : 0, .to = to};
}

Instruction Manoeuvres::stay(Verb verb) const {
  const Marker* foe = at_.nearest_foe(group_.at);
  return begun(verb,
               foe != nullptr ? Mention{.troops = foe->unit} : Mention{.edge = at_.field.edge_of(at_.state.player())});
}

bool Manoeuvres::is_free(Point place) const {
  const Point own = footprint_of(at_.field, group_);
  return std::ranges::none_of(at_.state.groups, [&](const Group& other) {
    const Point room = (own + footprint_of(at_.field, other)) * 0.45;
    return &other != &group_ && other.is_on_table() && std::abs(other.at.x - place.x) < room.x &&
           std::abs(other.at.y - place.y) < room.y;
  });
}

// It halts beside a friend who is there first, or behind him. Empty if there is no room at all.
Points Manoeuvres::with_room_at_the_end(Points path, double longest) const {
  if (is_free(path.back())) return path;
  const Point end = path.back();
  const Point forward = unit(end - path[path.size() - 2]);
  const Point size = footprint_of(at_.field, group_);
  const double width = std::max(size.x, size.y);
  const double nearest = std::min(at_.gap_to_foe(end), at_.moves(at_.rules.keeps_off)) - stride;
  for (const Point step : Points{{1, -0.2}, {-1, -0.2}, {1, -0.7}, {-1, -0.7}, {0, -0.8}, {2, -0.8}, {-2, -0.8}}) {
    path.back() = end + (left_of(forward) * step.x + forward * step.y) * width;
    if (is_free(path.back()) && at_.going.can_stand(path.back()) && line_length(path) <= longest &&
        at_.gap_to_foe(path.back()) >= nearest && distance(path.back(), end) < distance(group_.at, end) &&
        at_.going.is_open(path[path.size() - 2], path.back()))
      return path;
  }
  path.back() = end;
  for (double along = line_length(path) - stride; along > at_.moves(0.2); along -= stride) {
    const Point place = station_at(path, along).at;
    if (is_free(place) && at_.going.can_stand(place)) return first_part_of(path, along);
  }
  return {};
}

Order Manoeuvres::follow(Verb verb, const Points& way, const Mention& to) const {
  if (way.size() < 2) return std::nullopt;
  const double whole = line_length(way);
  const double most = verb == Verb::flee && !nature_.is_guns ? std::max(pace(), reach()) : pace();
  const double too_near = std::min(at_.moves(at_.rules.keeps_off), at_.gap_to_foe(group_.at)) - 0.01;
  double gone = 0;
  double spent = 0;
  for (int step = 1; spent < most - 0.01 && gone < whole; ++step) {
    const double along = std::min(step * stride, whole);
    const Point place = station_at(way, along).at;
    if (at_.gap_to_foe(place) < too_near) break;
    spent +=
        stride / at_.going.share_of_pace() / (at_.going.is_bad(place) && !nature_.is_light ? at_.rules.bad_going : 1);
    if (at_.going.can_stand(place)) gone = along;
    if (along == whole) break;
  }
  const bool arrives = gone >= whole - at_the_edge;
  if (gone < stride || (gone < at_.moves(0.2) && !(arrives && to.edge))) return std::nullopt;
  Instruction order = begun(verb, to);
  order.path = first_part_of(way, gone);
  if (!arrives || !to.edge) order.path = with_room_at_the_end(order.path, std::max(most, gone));
  if (order.path.empty()) return std::nullopt;
  order.by = at_.going.crossing_on(order.path);
  if (const int ahead = at_.going.crossing_on(way); ahead != 0 && order.by == 0) order.to = {.piece = ahead};
  // What it tries for: the player's own rules say how much the going slows it.
  order.moves = in_moves(at_, std::min(most, line_length(order.path) * std::max(1.0, spent / gone)));
  return order;
}

Order Manoeuvres::go(Verb verb, Point goal, const Mention& to) const {
  return follow(verb, at_.going.way(group_.at, goal), to);
}

Order Manoeuvres::charge(const Marker& foe) const {
  // Between their middles, when they touch.
  Point size = footprint_of(at_.field, group_);
  if (at_.state.base > 0) size = {std::min(size.x, 2 * at_.state.base), std::min(size.y, 2 * at_.state.base)};
  const Point line = unit(foe.at - group_.at);
  const double contact =
      std::min(0.95 * size.x / std::max(0.01, std::abs(line.x)), size.y / std::max(0.01, std::abs(line.y)));
  const Feature* walls = at_.walls_round(foe.at);
  if (walls != nullptr && walls->gap_to(group_.at) <= 0) walls = nullptr;
  if (nature_.is_guns || (nature_.keeps_its_distance() && !Instruction{.verb = group_.last}.is_melee()) ||
      (walls != nullptr ? walls->gap_to(group_.at) : distance(group_.at, foe.at) - contact) > reach())
    return std::nullopt;
  const Points way = at_.going.way(group_.at, foe.at);
  if (way.empty() || distance(way.back(), foe.at) > contact) return std::nullopt;
  double run = line_length(way) - contact;
  for (const Station& met : walls != nullptr ? crossings(way, closed(walls->points)) : std::vector<Station>{})
    run = std::min(run, met.along - (size.y / 2));
  while (run > 0 && !at_.going.can_stand(station_at(way, run).at)) run -= stride;
  // Water may keep it from ever coming to grips.
  const bool falls_short = walls == nullptr && distance(station_at(way, std::max(run, 0.0)).at, foe.at) > size.x + 1;
  if (run > reach() || falls_short) return std::nullopt;

  Instruction order = begun(walls != nullptr ? Verb::storm : Verb::charge, {.troops = foe.unit});
  order.dismounts = walls != nullptr && nature_.is_mounted && at_.state.base == 0;
  if (run < at_.moves(0.25) && Instruction{.verb = group_.last}.is_melee()) {
    order.verb = Verb::fight_on;
    return order;
  }
  order.path = first_part_of(way, std::max(run, 0.01));
  // It cannot charge through others of the enemy.
  for (const Marker* other : at_.foes()) {
    const bool is_in_the_way = other != &foe && distance(other->at, group_.at) < distance(foe.at, group_.at) - 0.01 &&
                               (walls != nullptr ? walls->gap_to(other->at) > 0 : true) &&
                               distance_to_line(order.path, other->at) < size.y;
    if (is_in_the_way) return charge(*other);
  }
  // Those who come later lap round.
  const Point end = order.path.back();
  const Point before = order.path[order.path.size() - 2];
  Points places{end};
  for (const double side : {1, -1}) {
    if (walls != nullptr)
      places.insert(places.end(), {end + left_of(line) * (side * size.x), end + left_of(line) * (side * 2 * size.x)});
    if (walls == nullptr)
      places.insert(places.end(), {foe.at + Point{side * 0.95 * size.x, 0}, foe.at + Point{0, side * size.y}});
  }
  std::ranges::stable_sort(places, {}, [&](Point place) { return distance(place, end); });
  const auto serves = [&](Point place) {
    return is_free(place) && at_.going.can_stand(place) && at_.going.is_open(before, place) &&
           run + distance(before, place) - distance(before, end) <= reach() + 0.01 &&
           (walls == nullptr || (walls->gap_to(place) > 0 && walls->gap_to(place) < size.y)) &&
           at_.gap_to_foe(place) >= 0.9 * std::min(size.y, distance(place, foe.at));
  };
  const auto found = std::ranges::find_if(places, serves);
  if (found == places.end()) return std::nullopt;
  order.path.back() = *found;
  order.by = at_.going.crossing_on(order.path);
  // Rounded up, so that it gets there.
  order.moves = in_moves(at_, line_length(order.path) + (0.48 * step_of(at_)));
  return order;
}

Order Manoeuvres::shoot(double most) const {
  const double range = std::min(most, at_.nature_of(group_).range);
  const auto is_in_melee = [&](const Marker* foe) {
    return std::ranges::any_of(at_.state.groups, [&](const Group& other) {
      return &other != &group_ && other.is_on_table() && other.target == foe->unit &&
             Instruction{.verb = other.last}.is_melee() && distance(other.at, foe->at) < at_.moves(at_.rules.keeps_off);
    });
  };
  const auto marks = filtered(at_.foes(), [&](const Marker* foe) {
    return distance(foe->at, group_.at) <= range && !is_in_melee(foe) && at_.going.can_see(group_.at, foe->at);
  });
  if (marks.empty()) return std::nullopt;
  const Marker& mark = *std::ranges::min(marks, {}, [&](const Marker* foe) {
    const double gap = distance(foe->at, group_.at) / at_.state.move;
    // Whoever is almost upon it comes before any plan.
    return gap < 1 ? gap - 10 : dislike_of(*foe) + (at_.going.cover_at(foe->at) != nullptr ? 0.5 : 0);
  });
  // Markers that touch are hand to hand, unless there is a wall between them.
  const Point size = footprint_of(at_.field, group_);
  if (distance(mark.at, group_.at) < std::min(size.x, size.y) &&
      (!is_within_own_walls() || at_.going.cover_at(mark.at) == at_.going.cover_at(group_.at)))
    return begun(Verb::fight_on, {.troops = mark.unit});
  Instruction order = begun(Verb::shoot, {.troops = mark.unit});
  order.path = {group_.at, mark.at};
  return order;
}

// In moves: how far off he seems to a group that has this plan.
double Manoeuvres::dislike_of(const Marker& foe) const {
  double moves = distance(foe.at, group_.at) / at_.state.move;
  const Troops& troops = at_.troops_of(foe);
  const double ahead = dot(foe.at - at_.middle_of_the_foe(), inward(at_.field.edge_of(at_.state.player())));
  switch (at_.state.plan.prey) {
    case Prey::nearest: break;
    case Prey::guns: moves -= troops.type == UnitType::artillery ? 0.9 : 0; break;
    case Prey::weakest: moves -= (1.2 * at_.share_lost(foe)) - (0.02 * troops.figures); break;
    case Prey::rear: moves += std::clamp(ahead / at_.state.move, -0.9, 0.9); break;
    case Prey::head: moves -= std::clamp(ahead / at_.state.move, -0.9, 0.9); break;
  }
  const Feature* goal = at_.goal();
  if (goal != nullptr && goal->gap_to(foe.at) <= 0) moves -= 0.4;
  const auto has_gone_for_him = [&](const Group& other) {
    return &other != &group_ && other.is_on_table() && other.target == foe.unit && other.last != Verb::shoot;
  };
  const auto crowd = std::ranges::count_if(at_.state.groups, has_gone_for_him);
  return moves + (crowd >= 2 ? 0.4 * static_cast<double>(crowd) : 0) - (group_.target == foe.unit ? 0.3 : 0);
}

const Marker* Manoeuvres::prey() const {
  const auto all = at_.foes();
  return all.empty() ? nullptr : std::ranges::min(all, {}, [&](const Marker* foe) { return dislike_of(*foe); });
}

std::optional<Point> Manoeuvres::best_post(const std::function<std::optional<double>(Point)>& liking) const {
  std::optional<Point> best;
  double most = 0;
  for (const Point post : at_.going.posts()) {
    const double gap = distance(post, group_.at);
    if (gap > pace() || gap < at_.moves(0.3) || !is_free(post) || at_.walls_round(post) != nullptr) continue;
    const auto liked = liking(post);
    if (!liked || (best && *liked <= most) || !at_.going.is_open(group_.at, post)) continue;
    best = post;
    most = *liked;
  }
  return best;
}

Order Manoeuvres::take_cover() const {
  if (at_.going.cover_at(group_.at) != nullptr) return std::nullopt;
  const auto post = best_post([&](Point at) {
    return at_.gap_to_foe(at) > at_.moves(0.9) ? std::optional(-distance(at, group_.at)) : std::nullopt;
  });
  return post ? go(Verb::take_cover, *post) : std::nullopt;
}

Order Manoeuvres::give_ground(Verb verb) const {
  const double gap = at_.gap_to_foe(group_.at);
  const Point home = inward(at_.field.edge_of(at_.state.side)) * -1;
  const auto post = best_post([&](Point at) {
    const double gained = at_.gap_to_foe(at) - gap;
    return gained > at_.moves(0.5) ? std::optional(gained + (0.3 * dot(at - group_.at, home))) : std::nullopt;
  });
  if (Order order = post ? go(verb, *post) : std::nullopt) return order;
  const Marker* foe = at_.nearest_foe(group_.at);
  const Point away = foe != nullptr ? unit(unit(group_.at - foe->at) + home * 0.5) : home;
  for (const double angle : {0.0, 0.7, -0.7, 1.3, -1.3}) {
    const Point place = at_.field.table.box().grown(-2).nearest(group_.at + turned(away, angle) * pace());
    if (foe != nullptr && at_.gap_to_foe(place) < gap + at_.moves(0.25)) continue;
    if (Order order = at_.going.is_open(group_.at, place) ? go(verb, place) : std::nullopt) return order;
  }
  return std::nullopt;
}

Order Manoeuvres::leave(Verb verb) const {
  const Battlefield& field = at_.field;
  const BattleSide side = at_.state.side;
  if (field.start_of(side) == Start::walls) {
    const Feature& walls = *field.feature(field.briefing.situation->walls);
    Order order =
        walls.gap_to(group_.at) <= 0 ? begun(verb, {.piece = walls.id}) : go(verb, walls.centre(), {walls.id});
    if (order) order->leaves = walls.gap_to(order->path.empty() ? group_.at : order->path.back()) <= 0;
    if (order) return order;
  }
  auto edges = std::vector(all_edges.begin(), all_edges.end());
  std::ranges::stable_sort(edges, {}, [&](Edge edge) {
    const double past_the_enemy = at_.gap_to_foe(between(group_.at, field.table.abreast_on(edge, group_.at)));
    const double far = field.table.distance_from(edge, group_.at);
    const bool is_the_way_home = edge == field.edge_of(side) || field.start_of(side) == Start::hidden;
    return (is_the_way_home ? 0 : 1000) + far + (past_the_enemy < at_.moves(0.7) ? 2000 : 0);
  });
  for (const Edge edge : edges) {
    const Point exit = at_.going.footing_near(field.table.abreast_on(edge, group_.at));
    if (field.table.distance_from(edge, exit) > at_the_edge) continue;
    const bool is_there = distance(exit, group_.at) <= at_the_edge;
    Order order = is_there ? begun(verb, {.edge = edge}) : go(verb, exit, {.edge = edge});
    if (!order) continue;
    order->leaves = is_there || distance(order->path.back(), exit) <= at_the_edge;
    return order;
  }
  return std::nullopt;
}

}  // namespace vedette::solo
