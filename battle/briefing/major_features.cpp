#include "battle/briefing/major_features.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/articles.hpp"
#include "battle/briefing/geography.hpp"
#include "battle/ground/country.hpp"
#include "battle/ground/courses.hpp"
#include "battle/ground/crossings.hpp"
#include "battle/ground/laying.hpp"
#include "battle/ground/placing.hpp"
#include "battle/ground/supply.hpp"

namespace vedette::glory {
namespace {

// One player's turn at the table of major features.
class Roller {
 public:
  Roller(Setup& setup, BattleSide side, const LimitsByKind& limits_for)
      : setup_(setup), field_(setup.field), side_(side), limits_for_(limits_for), on_a_map_(setup.encounter.site) {}

  // Whether there was room. The map decides rivers, railroads, cities and forts, so there a lesser thing stands in.
  bool place(Major major) {
    switch (major) {
      case Major::fort: return place_fort();
      case Major::hilltop: return place_hilltop();
      case Major::road: return lay_way();
      case Major::farm: return place_held({.kind = Kind::farm}, limits_for_(Kind::farm)) != 0;
      case Major::river: return lay_river();
      case Major::town: return place_town();
      case Major::oasis: return place_held({.kind = Kind::oasis}, limits_for_(Kind::oasis)) != 0;
    }
    return false;
  }

  // What the roll would put there, if the country has no place for it.
  std::optional<Kind> ruled_out(Major major) const {
    if (major == Major::hilltop || major == Major::river || (major == Major::fort && !field_.briefing.situation))
      return std::nullopt;
    const Kind kind = major == Major::road ? Kind::road : (major == Major::oasis ? Kind::oasis : Kind::village);
    return country_allows(setup_, kind) ? std::nullopt : std::optional(kind);
  }

  // What a feature that is on the table brings with it: a town's road, a river's ford, a road beside a railroad.
  void complete(const Feature& feature) {
    if (feature.kind == Kind::town) bring_road_to(setup_, side_, feature.id);
    const auto ways = setup_.dice.answers_to("way-kind");
    if (feature.kind == Kind::railroad && !ways.empty() && ways.back().choice == "both") lay_road_beside(feature.id);
    if (feature.kind != Kind::river || feature.is(Tag::along_edge)) return;
    const auto on_this_river = [feature](Point at) {
      return feature.gap_to(at) <= 0 ? Fault() : fmt::format("GLORY: this ford belongs on {}", feature.label());
    };
    place_ford(setup_, ask("place-river-ford", "Place the river's ford"), controller(), on_this_river);
  }

  // The crossings that his feature brought are his.
  void claim_crossings(int after_id) {
    for (Feature& crossing : field_.features) {
      if (crossing.is_crossing() && crossing.id > after_id && !crossing.owner) crossing.owner = controller();
    }
  }

 private:
  std::optional<BattleSide> controller() const {
    // A situation has said what each side holds.
    return setup_.rules.glory->roller_controls && !field_.briefing.situation ? std::optional(side_) : std::nullopt;
  }
  Question ask(const std::string& key, const std::string& text) const { return Setup::ask(key, side_, text); }

  int place_held(Feature piece, const Limits& limits) {
    piece.tags.insert(Tag::major);
    if (!piece.owner) piece.owner = controller();
    const Liking liking = [&, kind = piece.kind](Point at) {
      const double crowding =
          nearness(field_, at, 10, [](const Feature& other) { return other.is(Tag::major) && other.is_piece(); });
      return (1.5 * at_depth(field_, side_, at, 0.3)) + natural_liking(field_, kind, at) - crowding;
    };
    const Question question = ask("place-major-" + word(piece.kind), "Place the " + piece.description());
    return place_piece(setup_, question, piece, limits, {liking});
  }

  bool place_fort() {
    if (field_.briefing.situation) return place_town();
    const bool walled = !on_a_map_ && setup_.agrees(ask("fort-kind", "What sort of fortification is it?"), "A fort",
                                                    "A barricaded camp", 1);
    const Kind kind = walled ? Kind::fort : Kind::camp;
    return place_held({.kind = kind, .owner = side_}, limits_for_(kind)) != 0;
  }

  bool place_hilltop() {
    const auto is_the_board = [](const Feature& feature) { return feature.is(Tag::whole_board); };
    if (!field_.has_any(is_the_board) && !setup_.agrees(ask("hilltop-kind", "How is the hilltop shown?"),
                                                        "As one steep hill", "As the whole board", 1)) {
      field_.add({.kind = Kind::hill,
                  .points = field_.table.box().corners(),
                  .tags = {Tag::major, Tag::whole_board},
                  .owner = controller()});
      return true;
    }
    Limits limits = limits_for_(Kind::hill);
    limits.across = setup_.rules.ground.hilltop;
    return place_held({.kind = Kind::hill, .tags = {Tag::steep}}, limits) != 0;
  }

  bool place_town() {
    const Kind kind = on_a_map_ ? Kind::village : Kind::town;
    return place_held({.kind = kind}, limits_for_(kind)) != 0;
  }

  bool lay_way() {
    std::vector<Option> options{{"road", "A road"}};
    if (!on_a_map_)
      options.insert(options.end(), {{"railroad", "A railroad"}, {"both", "A railroad with a road beside it"}});
    const std::string chosen =
        setup_.dice.choose(ask("way-kind", "A road or a railroad?"), options, [&](Chance& chance) {
          return chance.happens(0.5) ? "road" : chance.happens(0.7) ? "railroad" : "both";
        });
    Feature way = line_of(setup_, chosen == "road" ? Kind::road : Kind::railroad, {Tag::major});
    if (way.kind == Kind::railroad) way.owner = side_;
    const int id = lay_across(setup_, ask("lay-major-" + word(way.kind), "Lay the " + word(way.kind)), way, "GLORY");
    if (id != 0 && chosen == "road") build_at_junctions(setup_, id);
    return id != 0;
  }

  void lay_road_beside(int railroad) {
    const Points track = field_.feature(railroad)->points;
    const Point aside = left_of(inward(field_.table.nearest_edge(track.front())));
    Feature road = line_of(setup_, Kind::road);
    for (const double offset : {2.2, -2.2, 3.0, -3.0}) {
      road.points = rounded(moved(track, aside * offset));
      if (broken_line(field_.table, road.points) || obstructed(field_, road)) continue;
      if (!owns_enough(setup_, road)) return;
      road.points =
          ask_course(setup_, ask("lay-parallel-road", "Lay the road beside the railroad"), road, "GLORY",
                     [&field = field_](const Points& course) {
                       return traverses(field, course) ? Fault() : "it must run from one table edge to another";
                     });
      build_at_junctions(setup_, lay(setup_, road));
      return;
    }
    setup_.log("There is no room for a road beside railroad {}.", railroad);
  }

  bool lay_river() {
    Feature water = line_of(setup_, on_a_map_ ? Kind::stream : Kind::river, {Tag::major});
    if (water.kind == Kind::stream && streams_are_dry(setup_)) water.tags.insert(Tag::dry);
    if (water.kind == Kind::river && !field_.has_any(Kind::river) &&
        !setup_.agrees(ask("river-kind", "Where does the river run?"), "Across the board", "Along one edge", 0.9)) {
      water.tags.insert(Tag::along_edge);
    }
    return lay_watercourse(setup_, ask("lay-major-" + word(water.kind), "Lay the " + word(water.kind)), water,
                           "GLORY") != 0;
  }

  Setup& setup_;
  Battlefield& field_;
  BattleSide side_;
  const LimitsByKind& limits_for_;
  bool on_a_map_;
};

void build_at_junction(Setup& setup, int road, Point junction, double angle, Chance& chance) {
  Limits limits = usual_limits(setup, Kind::building, "GLORY", 0.3);
  limits.from_roads = 0.1;
  const Range<int> count = setup.rules.ground.buildings.at(Kind::road);
  int wanted = chance.whole(count.least, count.most);
  auto models = buildings_left(setup);
  if (models) {
    wanted = std::min(wanted, count_of(*models));
    limits.across = Limits{}.across;
  }
  for (int step = 0; step < 64 && wanted > 0; ++step) {
    const int ring = step / 16;
    const Point at = junction + heading(angle + (pi / 4) + (step * 5 * pi / 8)) * (2.3 + (0.8 * ring));
    const Point size = models ? bounds(models->front().points).high * 2 : Point{1, 0.72} * limits.across.least;
    const Points house = rounded(rectangle(at, size.x, size.y, angle));
    if (broken_limit(setup.field, limits, house)) continue;
    setup.field.add({.kind = Kind::building,
                     .points = house,
                     .tags = {Tag::junction},
                     .parent = road,
                     .stock = models ? models->front().stock : 0});
    if (models) models->erase(models->begin());
    --wanted;
  }
}

// What cannot fit is rolled again, but a table may be too full for anything.
constexpr int most_rolls = 10;

// Of a resumed set-up: how often each player rolled in each of his turns so far.
std::vector<int> rolls_by_turn(const Setup& setup) {
  std::vector<int> turns;
  std::string roller;
  for (const Answer& roll : setup.dice.answers_to("major-feature")) {
    if (std::exchange(roller, roll.question.who) != roll.question.who) turns.push_back(0);
    ++turns.back();
  }
  return turns;
}

}  // namespace

void place_major_features(Setup& setup, const LimitsByKind& limits_for) {
  Battlefield& field = setup.field;
  const Rules& rules = *setup.rules.glory;
  const Geography geography = field.briefing.geography.value();
  const auto rolled = [&] {
    return filtered(field.features, [&](const Feature& each) {
      return each.is(Tag::major) && !each.is(Tag::from_map) && &each != field.objective();
    });
  };
  const auto side_for = [](int turn) { return turn % 2 == 0 ? glory::native : glory::colonial; };
  const std::vector<int> earlier = rolls_by_turn(setup);
  const auto gone_without = std::ranges::count(earlier, most_rolls) +
                            std::ranges::count(field.discarded, Phrase(not_in_this_country), &Discard::reason);
  int turn = std::min(count_of(earlier), count_of(rolled()) + static_cast<int>(gone_without));
  if (turn > 0 && !rolled().empty()) {
    const Feature last = rolled().back();
    Roller roller(setup, side_for(turn - 1), limits_for);
    if (setup.stopped_after((last.is_line() ? "lay-major-" : "place-major-") + word(last.kind))) {
      roller.complete(last);
      roller.claim_crossings(last.id);
    }
  }
  // The landmarks are among them, and so is an objective that a situation has added.
  const int given = count_of(field.all([&](const Feature& each) {
    return each.is(Tag::landmark) || (&each == field.objective() && each.is(Tag::added));
  }));
  for (; turn < rules.geographies.at(geography).major_features - given; ++turn) {
    const BattleSide side = side_for(turn);
    Roller roller(setup, side, limits_for);
    const int last_id = field.last_whole_id();
    for (int rolls = turn < count_of(earlier) ? earlier[turn] + 1 : 1;; ++rolls) {
      Major major =
          rules.major_features.at(setup.dice.roll(Setup::ask("major-feature", side, "Major terrain feature"), d10));
      const bool dried_up = geography == Geography::desert && has(rules.oasis_in_desert, major);
      setup.dice.note(dried_up ? word(major) + ", which in desert is an oasis" : word(major));
      if (dried_up) major = Major::oasis;
      if (const auto kind = roller.ruled_out(major)) {
        field.discarded.push_back({*kind, not_in_this_country});
        setup.log("This country has no place for another {}, so {} without a major feature.", word(*kind),
                  with_verb(setup.name(side), "goes", "go"));
        break;
      }
      if (roller.place(major)) {
        roller.complete(rolled().back());
        break;
      }
      if (rolls == 1)
        setup.log("There is no room{} for the {} that {} rolled.", field.scenery ? " or no scenery" : "", word(major),
                  with_article(setup.name(side)));
      if (rolls < most_rolls) continue;
      setup.log("Nothing else fits either, so {} without a major feature.", with_verb(setup.name(side), "goes", "go"));
      break;
    }
    roller.claim_crossings(last_id);
  }
}

void bring_road_to(Setup& setup, BattleSide side, int settlement) {
  const Feature town = *setup.field.feature(settlement);
  const auto reaches = [&](const Feature* road) { return road->gap_to(town.points, 0) <= 0; };
  if (std::ranges::any_of(setup.field.all(Kind::road), reaches)) return;
  if (town.kind != Kind::town && !country_allows(setup, Kind::road)) return;
  const Question question = Setup::ask("lay-town-road", side, "Lay the road that runs to " + town.label());
  if (const int id = lay_across(setup, question, line_of(setup, Kind::road), "GLORY", town.centre()))
    build_at_junctions(setup, id);
}

void build_at_junctions(Setup& setup, int road) {
  if (!has_crossroads(setup)) return;
  const Battlefield& field = setup.field;
  std::vector<Station> junctions;
  for (const Feature* other : field.all(Kind::road)) {
    if (other->id == road) continue;
    for (const Station& junction : crossings(field.feature(road)->points, other->points)) {
      const auto is_round_it = [&](const Feature& town) {
        return town.is_settlement() && town.gap_to(junction.at) < 2;
      };
      if (!field.has_any(is_round_it)) junctions.push_back(junction);
    }
  }
  Chance chance = setup.dice.decoration("junction").branch(road);
  for (const Station& junction : junctions)
    build_at_junction(setup, road, junction.at, angle_of(junction.forward), chance);
}

}  // namespace vedette::glory
