// Realm of Chaos: the count in each segment, what each roll puts down, and that nothing is discarded that would fit.
#include "base/geometry/lines.hpp"
#include "tests/battle/checker/checker.hpp"
#include "tests/battle/encounters.hpp"

namespace vedette::test {
namespace {

bool is_river_roll(int rolled) { return rolled >= 85 && rolled <= 89; }

std::vector<int> faces_rolled(const Script& script, const std::string& key) {
  return mapped(answers_to(script, key), [](const Answer& answer) { return answer.numbers.at(0); });
}

// The d100s of each segment, worked out again from the bids and the dice.
std::map<int, std::multiset<int>> chits_by_segment(Inspection& table) {
  const int segments = table.field.table.zones();
  std::vector<int> totals(segments);
  if (table.encounter.options.contains("bids"))
    totals.assign(segments, 2 * std::stoi(table.encounter.options.at("bids")));
  for (const Answer& diagram : answers_to(table.script, "bids")) {
    table.require(diagram.question.secret, "a bid is not secret");
    const bool turned_round = table.field.edge_of(*find_word<BattleSide>(diagram.question.who)) == Edge::top;
    for (int i = 0; i < segments; ++i) {
      const int bid = diagram.numbers.at(turned_round ? segments - 1 - i : i);
      table.require(bid >= 0 && bid <= 4, "there is a bid of {}", bid);
      totals[i] += bid;
    }
  }
  const auto adjustments = faces_rolled(table.script, "adjustment");
  const auto rolls = faces_rolled(table.script, "terrain");
  std::map<int, std::multiset<int>> chits;
  std::size_t next = 0;
  for (int i = 0; i < segments; ++i) {
    const int count = std::max(0, totals[i] + ((adjustments.at(i) - 1) / 2) - 1) / 2;
    for (int chit = 0; chit < count; ++chit, ++next) chits[i + 1].insert(next < rolls.size() ? rolls[next] : 0);
  }
  table.require(next == rolls.size(), "{} chits are rolled, not {}", rolls.size(), next);
  return chits;
}

void check_every_chit_is_used(Inspection& table, std::map<int, std::multiset<int>> chits) {
  const auto use = [&](int segment, int rolled) {
    const auto chit = chits[segment].find(rolled);
    table.require(chit != chits[segment].end(), "segment {} had no chit for a roll of {}", segment, rolled);
    if (chit != chits[segment].end()) chits[segment].erase(chit);
  };
  for (const Feature& each : table.field.features) {
    if (each.rolled != 0)
      use(table.field.table.zone_at(each.is_watercourse() ? table.field.table.zone(each.zone).centre() : each.centre()),
          each.rolled);
  }
  for (const Discard& each : table.field.discarded) {
    if (each.rolled != 0) use(each.zone, each.rolled);
  }
  for (const auto& [segment, left] : chits) {
    const int carried_on = table.logged(fmt::format("river chit in segment {} carries", segment));
    table.require(std::ranges::all_of(left, is_river_roll) && count_of(left) == carried_on,
                  "segment {} is missing a piece", segment);
  }
  table.require(find_by(table.field.marks, &Mark::style, Mark::Style::chit) == nullptr, "a chit is left on the table");
}

// Whether it lies in a square of this side when turned some way.
bool fits_square(const Points& outline, double side) {
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Box box = bounds(turned(outline, {}, -angle_of(outline[(i + 1) % outline.size()] - outline[i])));
    if (std::max(box.width(), box.height()) <= side + leeway) return true;
  }
  return false;
}

bool is_sections(const Feature& line, int sections) {
  const auto not_4_apart = [](Point a, Point b) { return std::abs(distance(a, b) - 4) > 2 * leeway; };
  return line.width > 0 && count_of(line.points) == sections + 1 &&
         std::ranges::adjacent_find(line.points, not_4_apart) == line.points.end();
}

bool is_as_printed(const Battlefield& field, const Feature& piece) {
  const auto parts = field.all([&](const Feature& each) { return each.parent == piece.id; });
  const auto count = [&](Kind kind) { return std::ranges::count(parts, kind, &Feature::kind); };
  const double ground = area(piece.points);
  const auto is_36 = [&](Kind kind, double side) {
    return piece.kind == kind && std::abs(ground - 36) <= 1.8 && fits_square(piece.points, side);
  };
  const auto is_round = [&](Kind kind) {
    const double across = greatest_width(piece.points);
    return piece.kind == kind && across >= 3 - leeway && across <= 6 + leeway &&
           ground > 0.8 * pi * across * across / 4;
  };
  const auto encloses_buildings = [&](Kind kind, int buildings) {
    const auto fence = std::ranges::find(parts, kind, &Feature::kind);
    return count(kind) == 1 && count(Kind::building) == buildings &&
           std::ranges::all_of(parts, [&](const Feature* part) {
             return part == *fence ||
                    (Shape::outline((*fence)->points).covers(part->shape()) && clearance(*part, **fence) > 0);
           });
  };
  const auto is_rampart = [](const Feature* part) { return part->kind == Kind::wall && is_sections(*part, 1); };
  const int roll = piece.rolled;
  if (roll <= 22) return is_36(Kind::hill, 12) && piece.is(Tag::steep) == (roll >= 18);
  if (roll <= 25) return piece.kind == Kind::ditch && is_sections(piece, 3);
  if (roll <= 37) return piece.kind == Kind::hedge && is_sections(piece, 3);
  if (roll <= 44) return piece.kind == Kind::wall && is_sections(piece, 3);
  if (roll <= 64) return is_36(Kind::wood, 12);
  if (roll <= 67) return is_36(Kind::rough, 12) && piece.is(Tag::difficult);
  if (roll <= 70) return is_36(Kind::ruins, 12) && piece.is(Tag::difficult) && piece.is(Tag::hard_cover);
  if (roll <= 74) return is_36(Kind::garden, 8) && encloses_buildings(roll <= 72 ? Kind::hedge : Kind::wall, 1);
  if (roll <= 77) return count(Kind::building) == 3 && fits_square(piece.points, 12);
  if (roll <= 79) return piece.kind == Kind::farm && encloses_buildings(Kind::wall, 3) && fits_square(piece.points, 12);
  if (roll <= 81) return piece.kind == Kind::inn && encloses_buildings(Kind::wall, 2) && fits_square(piece.points, 12);
  if (roll <= 84) return is_round(Kind::pond) && piece.is(Tag::impassable);
  if (roll <= 89) return false;
  if (roll <= 93) return is_round(Kind::swamp) && piece.is(Tag::difficult);
  if (roll <= 96) return parts.size() == 6 && std::ranges::all_of(parts, is_rampart) && fits_square(piece.points, 8);
  return piece.kind == Kind::graveyard && ground <= 36 && fits_square(piece.points, 8);
}

void check_chaos_piece(Inspection& table, const Feature& piece) {
  const Battlefield& field = table.field;
  // The club's own models are the size that they are.
  table.require(field.scenery || is_as_printed(field, piece), "{} is not what a roll of {} gives", piece.label(),
                piece.rolled);
  const Box segment = field.table.zone(field.table.zone_at(piece.centre()));
  table.require(segment.grown(leeway).holds(bounds(piece.points).grown(piece.width / 2)),
                "{} spills out of its segment", piece.label());
  for (const Feature& other : field.features) {
    if (other.parent == piece.id) {
      table.require(piece.shape().grown(leeway).covers(other.shape()), "{} is outside {}", other.label(),
                    piece.label());
    } else if (other.id != piece.id && (other.parent == 0 || other.is_watercourse())) {
      const bool repair = table.logged("Repair: " + other.label()) > 0;
      table.require(repair || clearance(piece, other) > -leeway, "{} overlaps {}", piece.label(), other.label());
    }
  }
}

void check_turns(Inspection& table) {
  std::string last;
  bool rivers_begun = false;
  for (const Answer& answer : table.script.answers) {
    const std::string& key = answer.question.key;
    if (key == "first-placer" && answer.question.who == "native") {
      const auto faces = faces_rolled(table.script, key);
      last = faces.back() > faces.at(faces.size() - 2) ? "colonial" : "native";
    }
    rivers_begun = rivers_begun || key == "lay-river";
    table.require(key != "place-piece" || !rivers_begun, "a piece is placed after a river");
    if (key == "chit")
      table.require(std::exchange(last, answer.question.who) != answer.question.who, "a player places out of turn");
  }
}

// Tries every half inch at 24 angles. A place counts if it has a little to spare, as no search is exact.
bool has_a_place(const Battlefield& field, const Discard& lost) {
  constexpr double to_spare = 0.15;
  const std::map<Kind, double> thickness{{Kind::hedge, 0.5}, {Kind::wall, 0.3}, {Kind::ditch, 0.8}};
  const double width = thickness.contains(lost.kind) ? thickness.at(lost.kind) : 0;
  const Box segment = field.table.zone(lost.zone).grown(-to_spare - (width / 2));
  const auto others = field.all([&](const Feature& each) {
    const bool stood_there = each.parent == 0 ? each.id <= lost.after : each.is_watercourse() || each.is(Tag::junction);
    return stood_there && bounds(each.points).grown(each.width + 1).meets(segment);
  });
  const auto is_near = [&](Point at, double gap) {
    return std::ranges::any_of(others, [&](const Feature* other) { return other->gap_to(at) < gap; });
  };
  const double core = width == 0 && encloses(lost.outline, {}) ? nearest_station(closed(lost.outline), {}).offset : -9;
  for (int column = 0; column * 0.5 < segment.width(); ++column) {
    for (int row = 0; row * 0.5 < segment.height(); ++row) {
      const Point at = segment.low + Point{column * 0.5, row * 0.5};
      if (is_near(at, core)) continue;
      for (int facing = 0; facing < 24; ++facing) {
        const Feature tried{.points = moved(turned(lost.outline, {}, facing * pi / 12), at), .width = width};
        if (!segment.holds(bounds(tried.points))) continue;
        if (std::ranges::any_of(tried.points, [&](Point corner) { return is_near(corner, to_spare); })) continue;
        if (std::ranges::all_of(others, [&](const Feature* other) { return clearance(tried, *other) > to_spare; }))
          return true;
      }
    }
  }
  return false;
}

// Rivers move the scenery, so the set-up is played again and stopped short of them.
Battlefield before_the_rivers(const Inspection& table) {
  Script script = table.script;
  script.people = {"colonial", "native"};
  std::erase_if(script.answers, [](const Answer& answer) { return answer.question.key == "lay-river"; });
  return *run_setup(table.encounter, battle_rules(), script).field;
}

void check_chaos_discards(Inspection& table) {
  for (const Discard& lost : table.field.discarded) {
    if (lost.rolled == 0 || is_river_roll(lost.rolled) || lost.reason == "not enough in your scenery") continue;
    const bool washed_away = lost.reason.words.find("beside") != std::string::npos;
    table.require(lost.outline.size() > 1 && !has_a_place(washed_away ? table.field : before_the_rivers(table), lost),
                  "the {} discarded from segment {} had a place", word(lost.kind), lost.zone);
  }
}

}  // namespace

void check_chaos(Inspection& table) {
  const auto chits = chits_by_segment(table);
  check_every_chit_is_used(table, chits);
  for (const Feature& each : table.field.features) {
    if (each.rolled != 0 && !each.is_watercourse() && each.kind != Kind::island) check_chaos_piece(table, each);
  }
  check_turns(table);
  check_chaos_discards(table);
  std::map<int, int> river_chits;
  for (const auto& [segment, rolls] : chits)
    river_chits[segment] = static_cast<int>(std::ranges::count_if(rolls, is_river_roll));
  check_chaos_rivers(table, river_chits);
}

}  // namespace vedette::test
