#include "ui/draw/table/table_plan.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/areas.hpp"
#include "ui/draw/signs.hpp"
#include "ui/draw/table/board_plan.hpp"
#include "ui/draw/table/scenery.hpp"
#include "ui/draw/table/solo_plan.hpp"
#include "ui/draw/table/table_margins.hpp"
#include "ui/draw/table/table_signs.hpp"
#include "ui/draw/table/troop_names.hpp"

namespace vedette {
namespace {

// In the first of the box's corners that is clear of scenery, or else in the first that has room.
void write_in_a_corner(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering,
                       const Mark& mark, const Font& font) {
  const Point half = canvas.measure(mark.label, font) * 0.5;
  const Box box = bounds(lens.to_page(mark.outline));
  const Point low = box.low + half + Point{7, 4};
  const Point high = box.high - half - Point{7, 4};
  Points corners{low, {high.x, low.y}, {low.x, high.y}, high};
  if (mark.style != Mark::Style::zone) std::ranges::reverse(corners);
  std::ranges::stable_partition(corners, [&](Point corner) {
    const auto lies_under = [&](const Feature& feature) {
      const auto is_near = [&](double side) {
        return feature.gap_to(lens.to_ground(corner + Point{side * half.x, 0})) * lens.scale < half.y;
      };
      return !feature.is(Tag::whole_board) && (is_near(-1) || is_near(0) || is_near(1));
    };
    return encloses(mark.outline, lens.to_ground(corner)) && std::ranges::none_of(field.features, lies_under);
  });
  for (const Point corner : corners) {
    if (lettering.write_at(mark.label, font, corner)) return;
  }
}

// A starting place may be of any shape, so its name goes wherever on it there is clear ground, the lowest first.
void write_inside(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering, const Mark& mark,
                  const Font& font) {
  const Point half = canvas.measure(mark.label, font) * (0.5 / lens.scale);
  const Box box = bounds(mark.outline);
  constexpr int steps = 10;
  for (const bool on_bare_ground : {true, false}) {
    for (int place = 0; place < steps * steps; ++place) {
      const int row = place / steps;
      const Point at =
          box.low + Point{box.width() * ((place % steps) + 0.5) / steps, box.height() * (row + 0.5) / steps};
      const auto is_clear = [&](double side) {
        const Point end = at + Point{side * half.x, 0};
        const auto lies_under = [&](const Feature& each) {
          return !each.is(Tag::whole_board) && each.gap_to(end) < half.y;
        };
        return encloses(mark.outline, end + Point{0, half.y}) && encloses(mark.outline, end - Point{0, half.y}) &&
               !(on_bare_ground && field.has_any(lies_under));
      };
      if (is_clear(-1) && is_clear(0) && is_clear(1) && lettering.write_at(mark.label, font, lens.to_page(at))) return;
    }
  }
}

void draw_marks(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering) {
  std::vector<Points> grid;
  for (const Mark& mark : field.marks) {
    // Zones matter only while the table is being made.
    if (mark.style == Mark::Style::way_out || (mark.style == Mark::Style::zone && field.finished)) continue;
    const Points outline = lens.to_page(mark.outline);
    const Box box = bounds(outline);
    Font font{.size = 10.5, .colour = palette::faint_ink, .sans = true};
    if (mark.style == Mark::Style::chit) {
      font.colour = palette::ink;
      const Box chit = box_round(box.centre(), canvas.measure(mark.label, font) + Point{10, 6});
      canvas.fill(moved(chit.corners(), {1.5, 1.8}), palette::shadow);
      canvas.shape(chit.corners(), palette::white, {palette::faint_ink, 0.7});
      canvas.label(mark.label, font, chit.centre());
      lettering.reserve(chit);
      continue;
    }
    if (mark.style == Mark::Style::zone) {
      grid.push_back({{box.low.x, box.high.y}, box.low, {box.high.x, box.low.y}});
    } else {
      font.colour = mark.side ? colour_of_side(field, *mark.side) : palette::ink;
      canvas.shape(outline, font.colour.faded(0.055), {font.colour.faded(0.9), 1.3, {2, 3}});
    }
    if (mark.label.empty()) continue;
    if (mark.side && field.start_of(*mark.side)) {
      write_inside(canvas, field, lens, lettering, mark, font);
    } else {
      write_in_a_corner(canvas, field, lens, lettering, mark, font);
    }
  }
  canvas.lines(grid, {palette::ink.faded(0.42), 0.7, {5, 4}});
}

void draw_notes(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering) {
  constexpr double widest = 150;
  const Font font{.size = 11.5, .italic = true};
  for (const Feature* note : field.all(Kind::note)) {
    const std::string text = note->name.empty() ? "Note" : note->name;
    const Point size = canvas.measure(text, font, widest);
    const Box room = lens.to_page(field.table.box());
    const Point half = size * 0.5 + Point{5, 3};
    const Box slip = box_round(Box{room.low + half, room.high - half}.nearest(lens.to_page(note->centre())), half * 2);
    canvas.fill(moved(slip.corners(), {1.5, 1.8}), palette::shadow);
    canvas.shape(slip.corners(), palette::white, {palette::faint_ink, 0.7});
    canvas.write(text, font, slip.low + Point{5, 3}, widest);
    lettering.reserve(slip);
  }
}

void draw_cards(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering) {
  for (const mwan::CommandCard& command : mwan::state_of(field).commands) {
    if (command.card.empty()) continue;
    const Points card = lens.to_page(command.card);
    const Colour colour = colour_of_side(field, command.side);
    if (field.stands.empty() || (field.finished && command.units.empty())) {
      canvas.fill(moved(card, {1.5, 1.8}), palette::shadow);
      const Colour filling = filling_of(canvas, field, command.side);
      canvas.shape(card, filling,
                   command.side == BattleSide::second ? rim_of(canvas, field) : Pen{palette::paper, 1.2});
      canvas.label(
          std::to_string(command.number),
          {.size = std::clamp(lens.scale * 2, 9.0, 24.0), .colour = ink_on(filling), .bold = true, .sans = true},
          centre_of(card));
      lettering.reserve(bounds(card));
    } else {
      canvas.shape(card, colour.faded(0.14), {colour, 0.9, {3, 2.5}});
    }
  }
}

void draw_troops(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering) {
  for (const Stand& stand : field.stands) {
    const Points outline = lens.to_page(stand.outline);
    const Troops* unit = find_by(field.forces[stand.side].units, &Troops::id, stand.unit);
    draw_stand(canvas, field, stand.side, unit != nullptr ? *unit : Troops{}, outline);
    lettering.reserve(bounds(outline));
  }
}

void mark_entry(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering, BattleSide side,
                Point at, const std::string& text, bool leaving = false) {
  const Point in = inward(field.table.nearest_edge(at));
  Points arrow{lens.to_page(at), lens.to_page(at + in * (38 / lens.scale))};
  if (leaving) std::ranges::reverse(arrow);
  const Colour colour = colour_of_side(field, side);
  draw_arrow(canvas, arrow, {colour, 5});
  lettering.reserve(bounds(arrow).grown(5));
  lettering.write_beside(text, {.size = 11, .colour = colour.darker(0.35), .bold = true, .sans = true},
                         bounds(arrow).grown(7));
}

void mark_ways_on_and_off(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering) {
  for (const Mark& mark : field.marks) {
    if (mark.style == Mark::Style::way_out)
      mark_entry(canvas, field, lens, lettering, mark.side.value(), mark.outline.front(), mark.label, true);
  }
  for (const BattleSide side : both_sides) {
    // Contingents that march by one road come on at one point.
    std::map<std::pair<double, double>, std::vector<std::string>> by_entry;
    for (const Contingent& late : field.forces[side].contingents) {
      if (late.entry)
        by_entry[{late.entry->x, late.entry->y}].push_back(fmt::format("{}, turn {}", late.name, late.arrives));
    }
    for (const auto& [at, names] : by_entry)
      mark_entry(canvas, field, lens, lettering, side, {at.first, at.second}, joined(names, "; "));
  }
}

// Where a line's number cannot be taken for that of another line, or of a crossing.
Point clear_stretch_of(const Battlefield& field, const Feature& line, const Lens& lens, const Lettering& lettering) {
  const auto at = [&](double share) { return station_at(line.points, line_length(line.points) * share).at; };
  for (const double share : {0.22, 0.35, 0.78, 0.65, 0.5, 0.12, 0.88}) {
    const auto is_near = [&](const Feature& other) {
      return other.id != line.id && (other.is_line() || other.is_crossing()) &&
             other.gap_to(at(share)) * lens.scale < 22;
    };
    if (std::ranges::none_of(field.features, is_near) &&
        lettering.is_free(box_round(lens.to_page(at(share)), {18, 18})))
      return at(share);
  }
  return at(0.22);
}

// The number that the key and the result form know it by. A major feature's is in its owner's colour, with a star.
std::optional<Box> number_feature(Canvas& canvas, const Battlefield& field, const Feature& feature, const Lens& lens,
                                  Lettering& lettering) {
  Point wanted = feature.is_line() ? clear_stretch_of(field, feature, lens, lettering) : feature.centre();
  const bool small = feature.is_marker() || feature.is_crossing() || feature.kind == Kind::building ||
                     feature.kind == Kind::fortification;
  if (small || feature.buildings > 0) wanted.y = bounds(feature.points).high.y + ((small ? 6 : -4) / lens.scale);
  const bool fills_an_area =
      fantasygrid::board_of(field) != nullptr && feature.is_piece() && feature.kind != Kind::waterway;
  if (fills_an_area)
    wanted = fantasygrid::area_box(field, fantasygrid::area_at(field, feature.centre())).grown(-10 / lens.scale).high;
  const auto box = lettering.room_near(lens.to_page(wanted), {15, 15}, 90);
  if (!box) return box;
  const Point at = lens.to_page(feature.is_line() ? nearest_station(feature.points, wanted).at : feature.centre());
  if (!fills_an_area && feature.gap_to(lens.to_ground(box->centre())) * lens.scale > 12)
    canvas.line({box->centre(), at}, {palette::ink, 0.6});
  draw_feature_number(canvas, field, feature, box->centre());
  return box;
}

std::string caption_of(const Battlefield& field, const Feature& feature) {
  std::vector<std::string> notes;
  if (&feature == field.objective() && !feature.is_line() && field.tells_of_glory() && field.own.keeps_a_task())
    notes.emplace_back("objective");
  if (feature.worth > 0) notes.push_back(counted(feature.worth, "point"));
  if (feature.is(Tag::patrol_route) && !field.briefing.situation) notes.emplace_back("patrol route");
  if (feature.is(Tag::destroyed) && !feature.name.empty()) notes.emplace_back("burnt");
  if (feature.is(Tag::improvise)) notes.emplace_back("improvise");
  if (notes.empty() && !feature.is(Tag::destroyed)) return feature.name;
  const std::string name = feature.name.empty() ? capitalised(feature.local_name()) : feature.name;
  return notes.empty() ? name : fmt::format("{} ({})", name, joined(notes, ", "));
}

void name_features(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering) {
  std::vector<std::pair<const Feature*, Box>> numbered;
  for (const Feature& feature : field.features) {
    if (feature.parent != 0 || feature.is(Tag::whole_board) || feature.kind == Kind::note) continue;
    if (const auto box = number_feature(canvas, field, feature, lens, lettering)) numbered.emplace_back(&feature, *box);
  }
  for (const Feature& feature : field.features)
    lettering.shun(lens.to_page(feature.is_line() ? feature.points : closed(feature.points)));
  std::ranges::stable_partition(numbered, [](const auto& each) { return !each.first->name.empty(); });
  std::vector<std::pair<const Feature*, Box>> nameless;
  for (const auto& [feature, box] : numbered) {
    const Font font{.size = 13,
                    .colour = feature->is_watercourse() ? palette::water_ink.darker(0.2) : palette::ink,
                    .bold = !feature->is_line(),
                    .italic = feature->is_line()};
    const std::string text = caption_of(field, *feature);
    if (text.empty()) {
      nameless.emplace_back(feature, box);
    } else if (!feature->is_line() || !lettering.write_along(text, font, lens.to_page(feature->points),
                                                             (feature->width * lens.scale / 2) + 9)) {
      lettering.write_beside(text, font, box) ||
          lettering.write_beside(text, font, bounds(lens.to_page(feature->points)));
    }
  }
  const Font lesser{.size = 11.5, .italic = true};
  for (const Feature* house : field.all(Kind::building)) {
    if (house->parent != 0 && !house->name.empty())
      lettering.write_beside(house->name, lesser, bounds(lens.to_page(house->points)).grown(-2));
  }
  name_troops(canvas, field, lens, lettering);
  // Once is enough to teach the local word.
  std::set<std::string> taught;
  for (const auto& [feature, box] : nameless) {
    const std::string& local = feature->local;
    if (!local.empty() && local != feature->description() && !taught.contains(local) &&
        lettering.write_beside(local, lesser, box))
      taught.insert(local);
  }
}

}  // namespace

Lens plan_lens(const Battlefield& field, const Box& frame) {
  const Point plan_margin = margin_for(field);
  return Lens::fitting(field.table.box(), {frame.low + plan_margin, frame.high - plan_margin - Point{22, 0}});
}

double plan_height(const Battlefield& field, double width) {
  const Table& table = field.table;
  const Point plan_margin = margin_for(field);
  return ((width - 22 - (2 * plan_margin.x)) * table.depth / table.width) + (2 * plan_margin.y);
}

Point plan_size(const Battlefield& field, double scale) {
  return field.table.box().high * scale + margin_for(field) * 2 + Point{22, 0};
}

std::shared_ptr<Tracing> traced_scenery(const Battlefield& field) {
  return std::make_shared<Tracing>(
      Tracing{field.table.box(), [field](Canvas& canvas) { draw_scenery(canvas, field); }});
}

std::vector<Lettering::Label> draw_plan(Canvas& canvas, const Battlefield& given, const Lens& lens,
                                        const std::vector<mwan::ArrivalNews>& arrivals, Tracing* scenery) {
  const auto marked_up = given.solo ? std::optional(with_markers_as_stands(given)) : std::nullopt;
  const Battlefield& field = marked_up ? *marked_up : given;
  const Box table = lens.to_page(field.table.box());
  Lettering lettering(canvas, table, palette::paper.faded(0.85));
  canvas.clipped(table, [&] {
    canvas.through(lens, [&] { scenery != nullptr ? canvas.paste(*scenery) : draw_scenery(canvas, field); });
    for (const Feature* route :
         field.all([&](const Feature& each) { return each.is(Tag::patrol_route) && field.tells_of_glory(); }))
      canvas.line(lens.to_page(route->points), {colour_of_side(field, glory::colonial), 2.2, {0.1, 6}});
    for (const Feature* house : field.all(
             [](const Feature& each) { return each.kind == Kind::building || each.is_crossing() || each.is_marker(); }))
      lettering.reserve(bounds(lens.to_page(house->points)).grown(-2));
    draw_cards(canvas, field, lens, lettering);
    const bool has_a_board = fantasygrid::board_of(field) != nullptr;
    if (field.solo && !has_a_board) draw_instructions(canvas, field, lens);
    draw_troops(canvas, field, lens, lettering);
    if (field.solo) draw_groups(canvas, field, lens, lettering);
    draw_notes(canvas, field, lens, lettering);
    mark_ways_on_and_off(canvas, field, lens, lettering);
    draw_marks(canvas, field, lens, lettering);
    if (has_a_board) draw_board(canvas, field, lens, lettering);
    if (has_a_board && field.solo) draw_instructions(canvas, field, lens);
    const bool flankers_are_on =
        std::ranges::any_of(arrivals, [](const auto& news) { return news.flanking && news.entered; });
    if (const auto& march = mwan::state_of(field).flank_march; march && !flankers_are_on)
      mark_entry(canvas, field, lens, lettering, march->side, march->entry, "Flank attack");
    for (const mwan::ArrivalNews& news : arrivals) {
      if (news.entered && news.entry && news.turn == arrivals.back().turn)
        mark_entry(canvas, field, lens, lettering, news.side, *news.entry, fmt::format("Enter, turn {}", news.turn));
    }
    name_features(canvas, field, lens, lettering);
    lettering.draw();
  });
  draw_margins(canvas, field, lens);
  return lettering.labels();
}

}  // namespace vedette
