#include "battle/methods/chaos/pieces.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "battle/ground/limits.hpp"
#include "battle/ground/placing.hpp"
#include "battle/ground/siting.hpp"
#include "battle/ground/supply.hpp"
#include "battle/methods/chaos/offers.hpp"
#include "battle/methods/chaos/room.hpp"

namespace vedette::chaos {
namespace {

Piece choose_piece(Setup& setup, BattleSide player, const Chit& chit) {
  const auto can_be_had = [&](const Piece& piece) {
    return !setup.field.scenery || !designs_on_offer(setup, piece, Run::straight, Chance(1)).empty();
  };
  auto pieces = filtered(chit.terrain->pieces, can_be_had);
  if (pieces.empty()) return chit.terrain->pieces.front();
  const bool desert = setup.field.briefing.geography == Geography::desert;
  Piece piece = setup.pick(
      Setup::ask("which-piece", player, "Which piece do you put down?"), pieces,
      [](const Piece& each) { return Option{each.id, titled(each.id)}; },
      [&](Chance& chance) { return desert || chance.happens(0.4) ? pieces.front() : chance.one_of(pieces); });
  if (desert && piece.kind == Kind::wood && piece.tags.empty()) piece.tags.insert(Tag::palms);
  return piece;
}

// In hilly or wooded country, a hill or a wood that no other chit is waiting for does for what the club lacks.
std::optional<Piece> spare_piece(const Setup& setup, const Chits& chits) {
  const auto& terrain = setup.field.briefing.terrain;
  if (!terrain) return std::nullopt;
  for (int face = 1; face <= d100.sides; ++face) {
    const Piece& piece = setup.rules.chaos->terrain.at(face).pieces.front();
    const bool belongs = piece.kind == Kind::hill ? terrain->hills != Hills::flat
                                                  : piece.kind == Kind::wood && terrain->woods != Woods::open;
    const auto is_waiting = [&](const Chit& chit) { return chit.terrain->pieces.front().kind == piece.kind; };
    if (belongs && pieces_left(setup, piece.kind) > std::ranges::count_if(chits.scenery(), is_waiting)) return piece;
  }
  return std::nullopt;
}

Run choose_run(Setup& setup, BattleSide player, const Piece& piece) {
  const Question question =
      Setup::ask("sections", player, fmt::format("How do the sections of the {} run?", word(piece.kind)));
  return *find_word<Run>(
      setup.pick(question, all_words<Run>(), [](const std::string& run) { return Option{run, titled(run)}; }));
}

bool is_man_made(const Feature& piece) { return piece.is_line() || piece.buildings > 0 || piece.points.size() == 4; }

// Ridges share a grain. What men make is square to the nearest road, or else to the other fields.
double natural_angle(const Setup& setup, const Feature& piece, Point at, Chance& chance) {
  if (piece.kind == Kind::hill) return ridge_grain(setup) + chance.between(-0.5, 0.5);
  if (!is_man_made(piece)) return chance.between(0, 2 * pi);
  double angle = setup.dice.decoration("field-grain").between(-0.5, 0.5);
  for (const Feature* road : setup.field.all(Kind::road)) {
    if (const Station beside = nearest_station(road->points, at); beside.offset < 10) angle = angle_of(beside.forward);
  }
  angle += chance.whole(0, 3) * pi / 2;
  return angle + chance.between(-0.12, 0.12);
}

double liking_for(const Battlefield& field, const Feature& piece, Point at) {
  if (!is_man_made(piece)) return natural_liking(field, piece.kind, at);
  return nearness(field, at, 14, [](const Feature& other) { return other.buildings > 0 || other.kind == Kind::road; });
}

// The best liked of a few places with some space round them; failing that, anywhere at all.
Points automatic_place(const Setup& setup, const Feature& piece, int segment, Chance& chance) {
  Room room(setup.field, segment);
  const double girth = std::min(bounds(piece.points).width(), bounds(piece.points).height()) / 2;
  std::vector<std::pair<double, Pose>> spots;
  for (int tries = 0; tries < 24; ++tries) {
    const Point at = chance.within(room.box().grown(-girth - 0.5));
    const double spare = room.space_at(at) - girth;
    if (spare < 0) continue;
    const double merit = (0.5 * std::min(spare, 2.5)) + (0.6 * liking_for(setup.field, piece, at)) + chance.fraction();
    spots.emplace_back(merit, Pose{at, natural_angle(setup, piece, at, chance)});
  }
  std::ranges::stable_sort(spots, std::greater{}, &std::pair<double, Pose>::first);
  Feature placed = piece;
  for (const auto& [merit, pose] : spots) {
    placed.points = pose.of(piece.points);
    if (!room.fault(placed, 0.8)) return placed.points;
  }
  return room.any_place(piece);
}

// Only a pond or a bog may be resized, and not if it is a model.
Placement placement_of(const Battlefield& field, const Piece& piece, const Feature& design, int segment) {
  const bool resizable = piece.form == Form::round && design.stock == 0;
  const auto true_shape = [shape = design.points, resizable](const Points& rough) {
    Pose pose = Pose::fitting(shape, rough);
    if (!resizable) {
      pose.at += turned(sum_of(shape, std::identity{}) * ((pose.scale - 1) / count_of(shape)), pose.angle);
      pose.scale = 1;
    }
    return pose.of(shape);
  };
  const auto check = [&field, design, segment, resizable, true_shape, across = piece.across](const Points& points) {
    Feature placed = design;
    placed.points = points;
    Fault fault = Room(field, segment).fault(placed);
    if (!std::ranges::equal(points, true_shape(points), [](Point a, Point b) { return distance(a, b) < 0.03; }))
      fault = "the piece must keep its size and shape";
    if (const Fault size = resizable ? wrong_size(across, points) : std::nullopt) fault = size;
    return citing(rule_book, fault);
  };
  return {resizable ? Placement::Form::piece : Placement::Form::card, word(design.kind), design.width, check,
          true_shape};
}

void put_down_design(Setup& setup, const Chit& chit, const Piece& piece, Design design, const Points& place) {
  const Pose pose = Pose::fitting(design.whole.points, place);
  design.whole.points = place;
  design.whole.zone = chit.segment;
  design.whole.rolled = chit.rolled;
  const Feature whole = setup.field.add(std::move(design.whole));
  setup.dice.note(whole.label());
  log_missing_buildings(setup, whole, count_of(piece.buildings));
  for (Feature& part : design.parts) {
    part.parent = whole.id;
    if (part.is_line() && whole.stock == 0 && !supply_line(setup, part)) {
      setup.log("With your scenery, {} has no {}.", whole.label(), part.description());
      continue;
    }
    part.points = pose.of(part.points);
    setup.field.add(std::move(part));
  }
}

void record_discard(Battlefield& field, const Feature& piece, Phrase reason) {
  field.discarded.push_back({.kind = piece.kind,
                             .reason = std::move(reason),
                             .rolled = piece.rolled,
                             .outline = rounded(moved(piece.points, bounds(piece.points).centre() * -1)),
                             .zone = piece.zone,
                             .after = field.last_whole_id(),
                             .tags = piece.tags});
}

}  // namespace

void place_a_piece(Setup& setup, Chits& chits, BattleSide player) {
  const auto in_hand = chits.in_hand();
  // The automatic player takes the large pieces first, while there is room.
  const Chit chit = in_hand ? *in_hand : chits.pick(player, "chit", chits.scenery(), [](const Chit& each) {
    const Piece& piece = each.terrain->pieces.front();
    return (piece.across.most / 12) + (0.4 * count_of(piece.buildings));
  });
  chits.remove(chit);
  Piece piece = choose_piece(setup, player, chit);
  const Chance chance = setup.dice.decoration("design").branch(chit.number);
  auto designs = designs_on_offer(setup, piece, Run::straight, chance);
  if (designs.empty()) {
    const auto spare = spare_piece(setup, chits);
    if (!spare) return discard_chit(setup, chit, {.kind = piece.kind, .tags = piece.tags}, none_left);
    setup.log("Swapped: you have no {} for segment {}, so it gets a {}.", chit.terrain->name, chit.segment,
              word(spare->kind));
    piece = *spare;
    designs = designs_on_offer(setup, piece, Run::straight, chance);
  }
  if (piece.form == Form::sections) designs = designs_on_offer(setup, piece, choose_run(setup, player, piece), chance);

  const Question question =
      Setup::ask("place-piece", player, fmt::format("Place the {} in segment {}", spaced(piece.id), chit.segment));
  for (const Design& design : designs) {
    const Points place =
        setup.dice.place(question, placement_of(setup.field, piece, design.whole, chit.segment),
                         [&](Chance& luck) { return automatic_place(setup, design.whole, chit.segment, luck); });
    if (!place.empty()) return put_down_design(setup, chit, piece, design, place);
  }
  discard_chit(setup, chit, designs.back().whole, fmt::format("no room in segment {}", chit.segment));
}

void make_way_for(Setup& setup, int newcomer) {
  Battlefield& field = setup.field;
  const std::string cause = field.feature(newcomer)->label();
  const auto is_disturbed = [&](const Feature& piece) {
    return is_movable(piece) && Room(field, piece.zone, {piece.id}).fault(piece);
  };
  // All are lifted and then put back in turn, so that none is lost to a piece that is about to move.
  for (auto lifted = mapped(field.all(is_disturbed), &Feature::id); !lifted.empty(); lifted.erase(lifted.begin())) {
    const Feature piece = *field.feature(lifted.front());
    const Points place = Room(field, piece.zone, lifted).nearest_place(piece);
    if (place.empty()) {
      field.remove(piece.id);
      record_discard(field, piece, fmt::format("no room in segment {} beside {}", piece.zone, cause));
      continue;
    }
    const Pose shift = Pose::fitting(piece.points, place);
    for (Feature& each : field.features) {
      if (each.id == piece.id) each.points = place;
      if (each.parent == piece.id) each.points = shift.of(each.points);
    }
    setup.log("{} is moved {} to make way for {}.", capitalised(piece.label()),
              Inches{distance(piece.centre(), field.feature(piece.id)->centre()), 1}, cause);
  }
}

void discard_chit(Setup& setup, const Chit& chit, const Feature& piece, Phrase reason) {
  Feature lost = piece;
  lost.rolled = chit.rolled;
  lost.zone = chit.segment;
  record_discard(setup.field, lost, std::move(reason));
}

}  // namespace vedette::chaos
