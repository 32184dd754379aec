// "Random Terrain for HOTT", with its printed numbers. Each discarded piece is tried again on the table as it was then.
#include "base/geometry/lines.hpp"
#include "tests/battle/checker/checker.hpp"

namespace vedette::test {
namespace {

using Pieces = std::vector<Feature>;

// One piece's roll, as the log has it.
struct Rolled {
  int quarter = 0;
  std::string sort;  // empty if nobody was asked for a place
  Points points;
};

bool is_area(const Feature& each) {
  constexpr std::array others{Kind::ford, Kind::bridge, Kind::beach, Kind::waterway, Kind::island, Kind::stronghold};
  return each.width == 0 && !has(others, each.kind) && !each.is(Tag::whole_board) &&
         (each.parent == 0 || each.is(Tag::junction));
}

const Feature* waterway_in(const Pieces& terrain) { return find_by(terrain, &Feature::kind, Kind::waterway); }

class HottJudge {
 public:
  explicit HottJudge(Inspection& table) : table_(table), field_(table.field), board_(table.field.table) {
    const auto& options = table.encounter.options;
    const bool large = options.contains("figures") && options.at("figures") == "25mm";
    pace_ = large ? 0.4 / 25.4 : 0.01;
    base_ = (large ? 60 : 40) / 25.4;
    const auto in_squares = [&](double side) {
      const double squares = side / pace_ / 1200;
      return std::abs(squares - std::round(squares)) <= 0.05 * std::round(squares) ? std::round(squares) : squares;
    };
    squares_ = static_cast<int>((in_squares(board_.width) * in_squares(board_.depth)) + 1e-6);
  }

  void judge() {
    check_list();
    check_turns();
    for (const Feature& each : field_.features) {
      if (each.zone != 0) check_piece(each);
      if (each.kind == Kind::waterway) check_waterway(each);
      if (each.kind == Kind::beach) check_beach(each);
      if (each.kind == Kind::island) check_island(each);
    }
    check_edges();
    check_stronghold();
    check_models();
  }

 private:
  double p(double paces) const { return paces * pace_; }
  bool is_big() const { return squares_ > 4; }
  double span_of(Edge edge) const { return edge == Edge::top || edge == Edge::bottom ? board_.width : board_.depth; }
  bool may_hold_water(Edge edge) const { return !is_big() || span_of(edge) <= std::min(board_.width, board_.depth); }

  Box quarter(int number) const {
    const double x = board_.width / 2;
    const double y = board_.depth / 2;
    const std::array<Point, 4> corners{{{0, y}, {x, y}, {x, 0}, {0, 0}}};
    return {corners.at(number - 1), corners.at(number - 1) + Point{x, y}};
  }

  bool borders(int number, Edge edge) const {
    return board_.distance_from(edge, quarter(number).centre()) < span_across(edge) / 2;
  }
  double span_across(Edge edge) const { return board_.width + board_.depth - span_of(edge); }

  // From the edge to `depth` in from it.
  Points strip(Edge edge, double depth) const {
    const Point a = on_edge(board_.box(), edge, 0);
    const Point b = on_edge(board_.box(), edge, 1);
    return {a, b, b + inward(edge) * depth, a + inward(edge) * depth};
  }

  Edge edge_of(const Feature& water) const { return board_.nearest_edge(centre_of(water.points)); }

  // The water's outline where it is not the board's.
  Shape shore_of(const Feature& water) const {
    return water.shape().boundary().within(Shape::outline(board_.box().grown(-0.001).corners()));
  }

  void check_list() {
    const auto placed = field_.all([](const Feature& each) { return each.zone != 0; });
    const auto count = [&](const auto& test) {
      return std::ranges::count_if(placed, [&](const Feature* each) { return test(*each); }) +
             std::ranges::count_if(field_.discarded, [&](const Discard& each) {
               return (each.zone != 0 || !each.tags.empty()) && test(Feature{.kind = each.kind, .tags = each.tags});
             });
    };
    const auto chosen = count([](const Feature&) { return true; });
    const auto bad_going = count([](const Feature& each) {
      return each.kind == Kind::hill
                 ? each.is(Tag::steep)
                 : has(std::array{Kind::wood, Kind::swamp, Kind::rough, Kind::field, Kind::village}, each.kind);
    });
    table_.require(chosen <= (is_big() ? squares_ + 1 : 5), "{} pieces are chosen", chosen);
    table_.require(
        bad_going >= (is_big() ? (squares_ + 1) / 2 : 2) || table_.logged("of bad going, but your scenery") > 0,
        "only {} of bad going are chosen", bad_going);
    table_.require(count([](const Feature& each) { return each.kind == Kind::waterway; }) <= 1,
                   "two waterways are chosen");
    const Answer* list = find_by(table_.script.answers, [](const Answer& each) { return each.question.key; }, "pieces");
    table_.require(list != nullptr && list->question.who == word(opponent(field_.attacker)),
                   "the defender chose no list");
    if (list != nullptr && !field_.scenery)
      table_.require(sum_of(list->numbers, std::identity{}) == chosen,
                     "a chosen piece is neither placed nor discarded");
  }

  std::vector<Rolled> rolls() const {
    std::vector<Rolled> found;
    int face = 0;
    for (const Answer& answer : table_.script.answers) {
      const std::string& key = answer.question.key;
      if (key == "quarter") {
        face = answer.numbers.at(0);
        found.push_back({face <= 4 ? face : 0});
      } else if (key.ends_with("-quarter")) {
        const BattleSide chooser = face == 6 ? field_.attacker : opponent(field_.attacker);
        table_.require(face > 4 && answer.question.who == word(chooser), "the wrong side chose after a {}", face);
        found.back().quarter = std::stoi(answer.choice);
      } else if (key.starts_with("place-") && !found.empty() && found.back().sort.empty() &&
                 key != "place-stronghold") {
        table_.require(answer.question.who == word(opponent(field_.attacker)), "the attacker placed a piece");
        found.back().sort = key.substr(6);
        found.back().points = answer.points;
      }
      if (key == "quarter" && face == 5) found.back().quarter = -1;
    }
    return found;
  }

  // What was down when the feature `last` was, with lines as they were before any later waterway.
  Pieces as_it_was(int last) const {
    Pieces then = filtered(field_.features,
                           [&](const Feature& each) { return (each.parent == 0 ? each.id : each.parent) <= last; });
    for (Feature& line : then) {
      if (line.width > 0 && as_laid_.contains(line.id) && waterway_in(then) == nullptr)
        line.points = as_laid_.at(line.id);
    }
    return then;
  }

  void check_turns() {
    const auto placed = field_.all([](const Feature& each) { return each.zone != 0; });
    auto next = placed.begin();
    const std::vector<Rolled> turns = rolls();
    for (const Rolled& turn : turns) {
      if (turn.points.empty()) continue;
      table_.require(next != placed.end(), "a piece that was placed is gone");
      if (next == placed.end()) break;
      const Feature& piece = **next++;
      // After a 5 nobody is asked if only one quarter has room.
      table_.require(turn.quarter == piece.zone || turn.quarter == -1, "{} was sent to quarter {}", piece.label(),
                     turn.quarter);
      as_laid_[piece.id] = turn.points;
      if (piece.width > 0) {
        table_.require(
            board_.edge_at(turn.points.front()) && quarter(piece.zone).grown(leeway).holds(turn.points.front()),
            "{} does not start on an edge of its quarter", piece.label());
      }
    }
    table_.require(next == placed.end(), "a piece was placed with no roll");
    const auto no_room = filtered(field_.discarded, [](const Discard& each) { return each.zone != 0; });
    table_.require(field_.scenery || turns.size() == placed.size() + no_room.size(), "a piece had no roll of its own");
    for (const Discard& piece : no_room) {
      table_.require(!has_place(piece, piece.zone), "a {} is discarded, but had a place in quarter {}",
                     word(piece.kind), piece.zone);
    }
    if (!field_.scenery) check_defenders_choices(turns, no_room);
  }

  void check_defenders_choices(const std::vector<Rolled>& turns, const std::vector<Discard>& no_room) {
    const auto faces =
        mapped(filtered(table_.script.answers, [](const Answer& each) { return each.question.key == "quarter"; }),
               [](const Answer& each) { return each.numbers.at(0); });
    auto piece = no_room.begin();
    for (std::size_t i = 0; i < turns.size() && piece != no_room.end(); ++i) {
      if (!turns[i].points.empty()) continue;
      table_.require(turns[i].quarter == piece->zone, "a {} is discarded from the wrong quarter", word(piece->kind));
      for (int other = 1; faces[i] == 5 && other <= 4; ++other)
        table_.require(!has_place(*piece, other), "the defender discarded a {} that fits quarter {}", word(piece->kind),
                       other);
      ++piece;
    }
  }

  bool has_place(const Discard& piece, int number) const {
    const Pieces then = as_it_was(piece.after);
    if (piece.kind == Kind::waterway) return waterway_has_place(then, number);
    if (piece.kind == Kind::river) return river_has_place(then, number);
    return piece.kind == Kind::road || area_has_place(then, piece, number);
  }

  // Every 25 paces, at twelve angles. Only a place with a little to spare counts, as shapes are rounded.
  bool area_has_place(const Pieces& then, const Discard& piece, int number) const {
    const double spare = p(6);
    const Box part = quarter(number);
    for (int turn = 0; turn < 12; ++turn) {
      const Points outline = turned(piece.outline, {}, turn * pi / 6);
      const Box own = bounds(outline);
      for (int column = 0; column * p(25) < part.width(); ++column) {
        for (int row = 0; row * p(25) < part.height(); ++row) {
          const Point at = part.low + Point{column * p(25), row * p(25)};
          const Box box{own.low + at, own.high + at};
          if (!board_.box().grown(-base_ - 0.01).holds(box) ||
              !part.grown(-0.01).holds(piece.tags.contains(Tag::gentle) ? Box{at, at} : box))
            continue;
          const auto gap_for = [&](const Feature& other) {
            if (is_area(other) || other.kind == Kind::waterway) return base_ + spare;
            return other.is_watercourse() && piece.kind == Kind::hill ? spare : 0;
          };
          const auto is_plainly_close = [&](const Feature& other) {
            for (std::size_t i = 0; gap_for(other) > 0 && i < outline.size(); i += 1 + (outline.size() / 8)) {
              if (other.gap_to(outline[i] + at) < gap_for(other)) return true;
            }
            return false;
          };
          if (std::ranges::any_of(then, is_plainly_close)) continue;
          const Feature tried{.points = moved(outline, at)};
          if (std::ranges::all_of(then, [&](const Feature& other) {
                return gap_for(other) == 0 || clearance(tried, other) >= gap_for(other);
              }))
            return true;
        }
      }
    }
    return false;
  }

  bool waterway_has_place(const Pieces& then, int number) const {
    return std::ranges::any_of(all_edges, [&](Edge edge) {
      if (!borders(number, edge) || !may_hold_water(edge)) return false;
      Pieces flooded = then;
      const Feature water{.kind = Kind::waterway, .points = strip(edge, p(200))};
      for (Feature& other : flooded) {
        if ((is_area(other) || other.is_crossing()) && clearance(water, other) < leeway) return false;
        if (other.width == 0 || other.parent != 0) continue;
        const auto dry = other.shape().without(water.shape().grown(other.is_way() ? 0.07 : 0)).all_lines();
        if (dry.size() != 1) return false;
        other.points = dry.front();
      }
      flooded.push_back(water);
      return std::ranges::all_of(
          flooded, [&](const Feature& line) { return line.zone == 0 || line_breach(flooded, line).empty(); });
    });
  }

  // With one bend at most, at the width that was chosen.
  bool river_has_place(const Pieces& then, int number) const {
    Feature river{.id = 1'000'000, .kind = Kind::river, .width = field_.scenery ? p(200) : 0};
    for (const Answer& answer : table_.script.answers) {
      if (answer.question.key == "size-river") river.width = std::max(river.width, p(std::stoi(answer.choice)));
    }
    river.width += p(50);
    Points ends = resampled(closed(board_.box().corners()), p(200));
    const Points starts = filtered(ends, [&](Point at) { return quarter(number).grown(0.001).holds(at); });
    for (const Feature& water : then) {
      if (water.is_watercourse()) std::ranges::copy(resampled(water.points, p(200)), std::back_inserter(ends));
    }
    for (const Point start : starts) {
      for (const Point end : ends) {
        for (const double bow : {0.0, 0.2, -0.2, 0.4, -0.4}) {
          river.points = {start, between(start, end) + left_of(end - start) * bow, end};
          if (distance(start, end) > p(200) && board_.box().grown(-p(100)).holds(river.points[1]) &&
              river_breach(then, river).empty() && keeps_to_its_own_bed(then, river))
            return true;
        }
      }
    }
    return false;
  }

  static bool keeps_to_its_own_bed(const Pieces& terrain, const Feature& river) {
    return std::ranges::all_of(terrain, [&](const Feature& water) {
      if (!water.is_watercourse() && water.kind != Kind::waterway) return true;
      const double mouth = water.gap_to(river.points.back()) <= 0 ? river.width + water.width : -1;
      return std::ranges::all_of(resampled(river.points, 0.25), [&](Point at) {
        return distance(at, river.points.back()) < mouth || water.gap_to(at) > river.width / 2;
      });
    });
  }

  std::string line_breach(const Pieces& terrain, const Feature& line) const {
    if (line.kind == Kind::road) return road_breach(terrain, line);
    if (line.kind != Kind::river) return {};
    Feature upstream = line;
    if (!board_.edge_at(line.points.front())) std::ranges::reverse(upstream.points);
    return river_breach(terrain, upstream);
  }

  std::string river_breach(const Pieces& terrain, const Feature& river) const {
    const Point source = river.points.front();
    const Point mouth = river.points.back();
    const auto from = board_.edge_at(source);
    auto to = board_.edge_at(mouth);
    bool joins = false;
    for (const Feature& water : terrain) {
      if (water.kind != Kind::waterway && (!water.is_watercourse() || water.id >= river.id)) continue;
      if (water.gap_to(source) < (river.width / 2) - leeway) return "starts in the bed of " + water.label();
      const bool ends_in_it = water.gap_to(mouth) < 2 * leeway;
      joins = joins || ends_in_it;
      if (ends_in_it && water.kind == Kind::waterway) to = edge_of(water);
      for (const Station& met : crossings(river.points, water.width > 0 ? water.points : closed(water.points))) {
        if (!ends_in_it || distance(met.at, mouth) > (water.width / 2) + 0.15) return "crosses " + water.label();
      }
    }
    if (!from || (!joins && (!to || to == from))) return "does not run from an edge to another, or to other water";
    for (const Edge edge : all_edges) {
      const auto is_close = [&](Point at) {
        return board_.distance_from(edge, at) - (river.width / 2) < p(400) - 0.01;
      };
      if (edge != from && edge != to && std::ranges::any_of(river.points, is_close))
        return "is within 400p of another edge";
      if ((edge != from && is_close(source)) || (to && to != from && edge != to && is_close(mouth)))
        return "has an end within 400p of a corner";
    }
    for (const Point at : resampled(river.points, 0.25)) {
      if (std::min(distance(at, source), distance(at, mouth)) > 2.25 * river.width &&
          board_.distance_from(board_.nearest_edge(at), at) < (river.width / 2) - leeway)
        return "hangs over the edge";
    }
    if (line_length(river.points) > 1.5 * distance(source, mouth)) return "winds too much";
    int quarters = 0;
    for (int number = 1; number <= 4; ++number)
      quarters += river.shape().within(quarter(number)).length() > 0.015 ? 1 : 0;
    if (quarters < 2) return "keeps to one quarter";
    for (const Feature& hill : terrain) {
      if (hill.kind == Kind::hill && is_area(hill) && clearance(river, hill) < 0) return "runs through " + hill.label();
    }
    return {};
  }

  std::string road_breach(const Pieces& terrain, const Feature& road) const {
    const Point start = road.points.front();
    const Point end = road.points.back();
    const Feature* water = waterway_in(terrain);
    const auto is_at_shore = [&](Point at) { return water != nullptr && water->gap_to(at) < 0.3; };
    if (!board_.edge_at(start) && !is_at_shore(start)) return "does not start at an edge";
    const auto is_reached = [&](const Feature& other) {
      return other.id < road.id && (other.kind == Kind::road || other.is_settlement()) && other.gap_to(end) <= leeway;
    };
    const auto holds_both = [&](int number) { return quarter(number).holds(start) && quarter(number).holds(end); };
    const bool is_on_a_line = start.x == board_.width / 2 || start.y == board_.depth / 2 || end.x == board_.width / 2 ||
                              end.y == board_.depth / 2;
    const bool leaves =
        board_.edge_at(end) && (is_on_a_line || std::ranges::none_of(std::array{1, 2, 3, 4}, holds_both));
    return leaves || is_at_shore(end) || std::ranges::any_of(terrain, is_reached) ? "" : "ends nowhere";
  }

  void check_piece(const Feature& piece) {
    if (is_area(piece)) return check_area(piece);
    if (piece.width == 0) return;
    const std::string breach = line_breach(field_.features, piece);
    table_.require(breach.empty(), "{} {}", piece.label(), breach);
    table_.require(piece.stock != 0 || (piece.kind == Kind::road ? piece.width < base_ : piece.width <= p(200) + 1e-6),
                   "{} is too wide", piece.label());
  }

  void check_area(const Feature& piece) {
    const Box box = bounds(piece.points);
    const bool gentle = piece.kind == Kind::hill && !piece.is(Tag::steep);
    table_.require(piece.is(Tag::bad_going) != gentle && piece.is(Tag::gentle) == gentle, "{} has the wrong going",
                   piece.label());
    table_.require(quarter(piece.zone).holds(gentle ? Box{piece.centre(), piece.centre()} : box),
                   "{} is outside its quarter", piece.label());
    table_.require(board_.box().grown(1e-6 - base_).holds(box), "{} is within a base width of the edge", piece.label());
    for (const Feature& other : field_.features) {
      if (other.id != piece.id && (is_area(other) || (other.kind == Kind::waterway && other.id < piece.id)))
        table_.require(clearance(piece, other) >= base_ - 1e-6, "{} is within a base width of {}", piece.label(),
                       other.label());
      if (other.kind == Kind::waterway || (other.is_watercourse() && piece.kind == Kind::hill))
        table_.require(clearance(piece, other) > 0, "{} lies on {}", piece.label(), other.label());
    }
    if (piece.stock != 0) return;
    double least = 1e9;
    for (int degrees = 0; degrees < 180; degrees += 2)
      least = std::min(least, bounds(turned(piece.points, {}, degrees * pi / 180)).width());
    table_.require(least >= p(200) - leeway, "{} is under 200p across", piece.label());
    table_.require(greatest_width(piece.points) <= p(800) + leeway, "{} is over 800p across", piece.label());
    const Points& at = piece.points;
    const bool rectangular = at.size() == 4 && distance(between(at[0], at[2]), between(at[1], at[3])) < leeway &&
                             std::abs(distance(at[0], at[2]) - distance(at[1], at[3])) < leeway;
    const bool oval = at.size() >= 16 && area(at) > 0.99 * piece.shape().hull().area();
    table_.require(piece.kind == Kind::field ? rectangular : oval || (rectangular && piece.is_settlement()),
                   "{} is the wrong shape", piece.label());
  }

  void check_waterway(const Feature& water) {
    const Edge edge = edge_of(water);
    if (water.zone != 0) {
      table_.require(borders(water.zone, edge), "the waterway is not on an edge of its quarter");
      table_.require(may_hold_water(edge), "the waterway of a big battle is on a long edge");
    }
    table_.require(water.shape().grown(leeway).covers(Shape::outline(strip(edge, p(200)))),
                   "the waterway is under 200p wide somewhere");
    table_.require(Shape::outline(strip(edge, p(600))).grown(leeway).covers(water.shape()),
                   "the waterway is over 600p wide");
    const Points limit = strip(edge, p(300) + 0.01);
    table_.require(Shape::line({limit[2], limit[3]}).within(water.shape()).length() <= (span_of(edge) / 2) + leeway,
                   "over half of the waterway is over 300p wide");
  }

  void check_beach(const Feature& beach) {
    const Feature* water = waterway_in(field_.features);
    const auto is_near = [&](Point at) { return water->gap_to(at) <= p(200) + leeway; };
    table_.require(water != nullptr && clearance(beach, *water) <= 0 && std::ranges::all_of(beach.points, is_near),
                   "the beach is not within 200p of the waterway");
    table_.require(!beach.is(Tag::bad_going), "the beach is bad going");
  }

  void check_island(const Feature& island) {
    const Feature* water = waterway_in(field_.features);
    table_.require(field_.all(Kind::island).size() == 1, "there are several islands");
    table_.require(greatest_width(island.points) <= p(300) + leeway, "the island is over 300p across");
    table_.require(water != nullptr && water->shape().covers(island.shape()) &&
                       shore_of(*water).distance(island.shape()) >= p(100) - 0.01,
                   "the island is not 100p out in the water");
  }

  Shape base_of(BattleSide side) const {
    const Edge edge = field_.edge_of(side);
    const Feature* water = waterway_in(field_.features);
    return water != nullptr && edge_of(*water) == edge ? shore_of(*water)
                                                       : Shape::line({strip(edge, 0)[0], strip(edge, 0)[1]});
  }

  void check_edges() {
    const Edge edge = field_.edge_of(field_.attacker);
    table_.require(field_.edges_known, "the edges are not settled");
    table_.require(
        !is_big() || field_.line_of_march() != nullptr || table_.encounter.site || span_of(edge) >= span_across(edge),
        "the attacker of a big battle has a short edge");
    const double depth = std::min(p(600), base_of(glory::colonial).distance(base_of(glory::native)) / 2);
    for (const BattleSide side : both_sides) {
      // Any other start is the situation's, and is checked with that.
      if (field_.start_of(side).value_or(Start::edge) != Start::edge ||
          field_.start_of(opponent(side)).value_or(Start::edge) != Start::edge)
        continue;
      const Mark* zone = find_by(field_.marks, &Mark::side, side);
      if (zone == nullptr) return table_.require(false, "a side has nowhere to deploy");
      const Shape base = base_of(side);
      const double farthest =
          std::ranges::max(mapped(zone->outline, [&](Point at) { return base.distance(Shape::point(at)); }));
      table_.require(std::abs(farthest - depth) < leeway && base.distance(Shape::outline(zone->outline)) < leeway,
                     "a deployment zone is not 600p from its edge or shore");
    }
  }

  void check_stronghold() {
    const auto strongholds = field_.all(Kind::stronghold);
    table_.require(strongholds.size() == 1, "there are {} strongholds", strongholds.size());
    for (const Feature* stronghold : strongholds) {
      const BattleSide defender = opponent(field_.attacker);
      table_.require(stronghold->owner == defender, "the stronghold is not the defender's");
      table_.require(base_of(defender).distance(stronghold->shape()) < 0.12,
                     "the stronghold is not on the defender's edge");
      for (const Feature& other : field_.features) {
        const bool solid =
            (is_area(other) || other.is_way() || other.is_watercourse()) && table_.logged("no clear ground, so") == 0;
        if (solid || other.kind == Kind::waterway)
          table_.require(clearance(*stronghold, other) > 0, "the stronghold is on {}", other.label());
      }
    }
  }

  void check_models() {
    if (!field_.scenery) return;
    for (int stock = 1; const Stock& model : field_.scenery->pieces) {
      const auto uses = field_.all([&](const Feature& each) { return each.stock == stock; });
      const double length =
          sum_of(uses, [](const Feature* line) { return line->width > 0 ? line_length(line->points) : 0; });
      table_.require(length > 0 ? length <= (model.length * model.count) + 0.1 : count_of(uses) <= model.count,
                     "too much of {} is used", model.label());
      for (const Feature* piece : filtered(uses, [](const Feature* each) { return is_area(*each); })) {
        const double across = greatest_width(piece->points);
        table_.require(across > model.length - leeway && across < std::hypot(model.length, model.breadth) + leeway,
                       "{} is not its model's size", piece->label());
      }
      ++stock;
    }
    for (const Feature* piece : field_.all([](const Feature& each) { return each.zone != 0 && each.buildings == 0; }))
      table_.require(piece->stock != 0, "{} is not in the club's scenery", piece->label());
  }

  Inspection& table_;
  const Battlefield& field_;
  const Table& board_;
  double pace_ = 0;
  double base_ = 0;
  int squares_ = 0;
  std::map<int, Points> as_laid_;
};

}  // namespace

void check_hott(Inspection& table) { HottJudge(table).judge(); }

}  // namespace vedette::test
