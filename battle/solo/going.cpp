#include "battle/solo/going.hpp"

#include "base/geometry/lines.hpp"
#include "base/geometry/nearness.hpp"

namespace vedette::solo {
namespace {

// In inches.
constexpr double elbow_room = 0.4;
constexpr double turning_room = 1.5;
constexpr double posts_apart = 4.5;
constexpr double width_of_a_hedge = 0.75;

bool gives_cover(const Feature& piece) {
  using enum Kind;
  if (piece.is(Tag::whole_board) || (piece.parent != 0 && !piece.is(Tag::junction))) return false;
  if (piece.kind == stream) return piece.is(Tag::dry);
  if (piece.kind == hill) return !piece.is(Tag::gentle);
  return has(
      std::array{wood,     swamp, rough, field, oasis, village, town, farm,      fort,       camp,      fortification,
                 building, wall,  hedge, ditch, ruins, garden,  inn,  graveyard, earthworks, stronghold},
      piece.kind);
}

Points places_in(const Feature& piece) {
  if (piece.is_line()) return resampled(piece.points, posts_apart);
  Points places{piece.centre()};
  for (const Point rim : resampled(closed(piece.points), 2 * posts_apart)) {
    const Point inside = between(rim, piece.centre(), 0.3);
    if (std::ranges::none_of(places, [&](Point other) { return distance(inside, other) < posts_apart * 0.7; }))
      places.push_back(inside);
  }
  return filtered(places, [&](Point at) { return encloses(piece.points, at); });
}

bool is_cut_by(const Feature& area, Point from, Point to) {
  return !encloses(area.points, from) && !encloses(area.points, to) &&
         !crossings({from, to}, closed(area.points)).empty();
}

}  // namespace

bool is_walled(const Feature& piece) {
  using enum Kind;
  return has(std::array{fort, town, fortification, stronghold, earthworks}, piece.kind) && !piece.is_line() &&
         !piece.is(Tag::destroyed);
}

Going::Going(const Battlefield& field, const BattleRules& rules, BattleSide side) : field_(field) {
  const auto weather = field.briefing.weather ? rules.glory->weather.at(*field.briefing.weather) : glory::WeatherRule{};
  share_of_pace_ = std::clamp(weather.speed - (field.tells_of_glory() ? weather.movement_penalty / 10.0 : 0), 0.4, 1.0);
  // HOTT's own rules say what it costs to wade.
  const bool water_bars = !weather.freezes && field.pace == 0;
  for (const Feature& piece : field.features) {
    using enum Kind;
    const auto add_if = [&](bool so, std::vector<Boxed>& list) {
      if (so) list.push_back({&piece, bounds(piece.points).grown(piece.width / 2)});
    };
    const bool is_area = piece.is_piece();
    const bool is_barrier = piece.kind == waterway || piece.kind == pond || piece.is(Tag::impassable) ||
                            (piece.kind == wood && piece.is(Tag::heavy));
    add_if(water_bars && (piece.kind == river || (weather.floods && piece.kind == stream && !piece.is(Tag::dry))),
           rivers_);
    add_if(piece.is_crossing() && !piece.is(Tag::destroyed) &&
               (piece.kind == bridge || piece.is(Tag::ferry) || !weather.floods),
           crossings_);
    add_if(is_barrier && !piece.is_line() && !piece.is(Tag::whole_board), barriers_);
    add_if(is_area && is_walled(piece) && piece.owner == opponent(side), walls_);
    add_if(is_area && has(std::array{hill, wood, village, town, fort, stronghold}, piece.kind), screens_);
    add_if(gives_cover(piece) && !is_barrier, cover_);
    add_if(is_area && (has(std::array{wood, swamp, rough}, piece.kind) || piece.is(Tag::steep)), bad_);
  }
  for (const Boxed& each : cover_)
    std::ranges::copy_if(places_in(*each.piece), std::back_inserter(posts_), [&](Point at) { return can_stand(at); });
}

bool Going::is_on_a_crossing(Point at) const {
  return std::ranges::any_of(crossings_, [&](const Boxed& each) { return each.holds(at, 0.1); });
}

bool Going::can_stand(Point at) const {
  const auto is_in = [&](const Boxed& each) { return each.holds(at, elbow_room); };
  return field_.table.box().holds(at) && std::ranges::none_of(barriers_, is_in) &&
         (std::ranges::none_of(rivers_, is_in) || is_on_a_crossing(at));
}

Point Going::footing_near(Point at) const {
  constexpr int spokes = 12;
  at = field_.table.box().nearest(at);
  for (int inches = 0; inches < field_.table.width; ++inches) {
    for (int spoke = 0; spoke < (inches == 0 ? 1 : spokes); ++spoke) {
      if (const Point place = at + heading(2 * pi * spoke / spokes) * inches; can_stand(place)) return place;
    }
  }
  return at;
}

bool Going::is_open(Point from, Point to) const {
  const Box box = box_between(from, to);
  const auto drowns = [&](const Boxed& river) {
    return box.meets(river.box) && !std::ranges::all_of(crossings({from, to}, river.piece->points),
                                                        [&](const Station& met) { return is_on_a_crossing(met.at); });
  };
  const auto bars = [&](const Boxed& each) { return box.meets(each.box) && is_cut_by(*each.piece, from, to); };
  return std::ranges::none_of(rivers_, drowns) && std::ranges::none_of(barriers_, bars) &&
         std::ranges::none_of(walls_, bars);
}

void Going::find_turning_places() const {
  Points places;
  for (const Boxed& river : rivers_) {
    const auto add_both_banks = [&](Point near) {
      const Station place = nearest_station(river.piece->points, near);
      const Point over = left_of(place.forward) * ((river.piece->width / 2) + turning_room);
      places.insert(places.end(), {place.at + over, place.at - over});
    };
    for (const Boxed& crossing : crossings_) {
      if (river.holds(crossing.piece->centre(), elbow_room)) add_both_banks(crossing.piece->centre());
    }
    for (const Point at : resampled(river.piece->points, 8)) add_both_banks(at);
  }
  for (const auto* areas : {&barriers_, &walls_}) {
    for (const Boxed& area : *areas) {
      const Points corners = area.piece->shape().grown(turning_room).simplified(turning_room / 2).all_rings().front();
      places.insert(places.end(), corners.begin(), corners.end());
    }
  }
  // The first two are for the ends of the way.
  turning_places_.resize(2);
  std::ranges::copy_if(places, std::back_inserter(turning_places_), [&](Point at) {
    return can_stand(at) && std::ranges::none_of(walls_, [&](const Boxed& each) { return each.holds(at); });
  });
  for (int one = 0; one < count_of(turning_places_); ++one) {
    for (int other = 0; other < one; ++other) links_.emplace_back(one, other);
  }
  network_.emplace(count_of(turning_places_), links_);
}

Points Going::way(Point from, Point to) const {
  to = footing_near(to);
  if (is_open(from, to)) return {from, to};
  if (!network_) find_turning_places();
  Points& places = turning_places_;
  places[0] = from;
  places[1] = to;
  const auto cost = [&](int link, int /*to*/) {
    return 1 + static_cast<std::int64_t>(100 * distance(places[links_[link].first], places[links_[link].second]));
  };
  const auto is_clear = [&](int link) {
    const auto [one, other] = links_[link];
    if (other < 2) return is_open(places[one], places[other]);
    const auto [known, is_new] = open_links_.try_emplace(link);
    if (is_new) known->second = is_open(places[one], places[other]);
    return known->second;
  };
  const auto arrives = [](const std::vector<int>& nodes) { return nodes.back() == 1; };
  return mapped(network_->first_way(0, arrives, cost, is_clear), [&](int node) { return places[node]; });
}

int Going::crossing_on(const Points& way) const {
  for (const Boxed& river : rivers_) {
    for (const Station& met : crossings(way, river.piece->points)) {
      for (const Boxed& crossing : crossings_) {
        if (crossing.holds(met.at, elbow_room)) return crossing.piece->id;
      }
    }
  }
  return 0;
}

bool Going::is_bad(Point at) const {
  return std::ranges::any_of(bad_, [&](const Boxed& each) { return each.holds(at); });
}

bool Going::can_see(Point from, Point to) const {
  const Box box = box_between(from, to);
  return std::ranges::none_of(
      screens_, [&](const Boxed& each) { return box.meets(each.box) && is_cut_by(*each.piece, from, to); });
}

const Feature* Going::cover_at(Point at) const {
  const Feature* found = nullptr;
  for (const Boxed& each : cover_) {
    if (each.holds(at, each.piece->is_line() ? width_of_a_hedge : 0) && (found == nullptr || is_walled(*each.piece)))
      found = each.piece;
  }
  return found;
}

const Feature* Going::piece_near(Point at, double reach) const {
  const Feature* nearest = nullptr;
  for (const Feature& piece : field_.features) {
    // A line runs too far to say where anybody is.
    if (piece.parent != 0 || piece.is(Tag::whole_board) || piece.kind == Kind::note || piece.is_line() ||
        !bounds(piece.points).grown(reach).holds(at))
      continue;
    if (const double gap = piece.gap_to(at); gap <= reach) {
      nearest = &piece;
      reach = gap;
    }
  }
  return nearest;
}

}  // namespace vedette::solo
