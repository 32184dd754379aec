// The battle pack's plans, and their keys.
#include "base/geometry/lines.hpp"
#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "ui/draw/signs.hpp"
#include "ui/draw/table/board_plan.hpp"
#include "ui/draw/table/scenery.hpp"
#include "ui/draw/table/table_plan.hpp"
#include "ui/draw/table/table_signs.hpp"
#include "ui/papers/battle_pack_parts.hpp"
#include "ui/reports/layout_report.hpp"

namespace vedette::pack {
namespace {

constexpr double plan_overhang = 8;  // the plan's own edges are blank, and may lie in the page's margins

struct KeyEntry {
  std::string text;
  std::function<void(Canvas&, const Box&)> draw;
};

// The very piece that is on the table, or a short stretch of a line.
KeyEntry terrain_entry(const SharedField& field, const std::string& text, Feature sample) {
  if (sample.is_line()) sample.points = {{1, 9.4}, {21, 10.6}};
  Box ground = sample.is_line() ? box_round({11, 10}, Point{1.6, 1} * std::max(3.0, sample.width + 1.2))
                                : bounds(sample.points).grown(0.3);
  // Of a large piece, its markings say more than its outline.
  if (std::max(ground.width(), ground.height()) > 24) ground = box_round(sample.centre(), {8, 5});
  return {text, [=](Canvas& canvas, const Box& box) {
            canvas.clipped(box, [&] {
              if (!canvas.is_black_and_white()) canvas.fill(box, ground_colour(*field));
              canvas.through(Lens::fitting(ground, box), [&] { draw_feature(canvas, *field, sample); });
            });
          }};
}

KeyEntry number_entry(const SharedField& field, const std::string& text, const Feature& feature) {
  return {text, [=](Canvas& canvas, const Box& box) { draw_feature_number(canvas, *field, feature, box.centre()); }};
}

KeyEntry stand_entry(const SharedField& field, const std::string& text, BattleSide side, const Troops& unit) {
  return {text, [=](Canvas& canvas, const Box& box) {
            draw_stand(canvas, *field, side, unit, box_round(box.centre(), {30, 16}).corners());
          }};
}

KeyEntry counter_entry(const SharedField& field, const std::string& text, BattleSide side, fantasygrid::Arm arm) {
  return {text, [=](Canvas& canvas, const Box& box) {
            draw_board_counter(canvas, {.side = side, .arm = arm}, Colour::of_side(field->forces[side].colour),
                               box_round(box.centre(), {26, 26}));
          }};
}

std::vector<KeyEntry> side_entries(const SharedField& field) {
  std::vector<KeyEntry> entries;
  for (const BattleSide side : both_sides) {
    const Fillings whose{{"side", with_article(field->forces[side].name)}};
    if (const Feature* held = find_by(field->features, &Feature::owner, side))
      entries.push_back(number_entry(field, wording("key-held", whose), {.id = held->id, .owner = side}));
  }
  if (const auto major = field->all([](const Feature& each) { return each.is(Tag::major); }); !major.empty())
    entries.push_back(number_entry(field, wording("key-major"), {.id = major.front()->id, .tags = {Tag::major}}));
  return entries;
}

std::vector<KeyEntry> troop_entries(const SharedField& field) {
  std::map<std::string, KeyEntry> arms;
  for (const Stand& stand : field->stands) {
    const Troops* unit = find_by(field->forces[stand.side].units, &Troops::id, stand.unit);
    if (unit == nullptr) continue;
    const std::string arm = titled(unit->element ? word(*unit->element) : word(unit->type));
    arms.try_emplace(word(stand.side) + arm, stand_entry(field, arm, stand.side, *unit));
  }
  if (fantasygrid::board_of(*field) != nullptr) {
    for (const fantasygrid::Counter& unit : fantasygrid::board_of(*field)->counters)
      arms.try_emplace(word(unit.arm), counter_entry(field, titled(word(unit.arm)), unit.side, unit.arm));
  }
  auto entries = mapped(arms, [](const auto& arm) { return arm.second; });
  if (field->stands.empty()) return entries;
  entries.push_back({wording("key-leader"),
                     [](Canvas& canvas, const Box& box) { draw_star(canvas, box.centre(), 7, palette::chosen); }});
  entries.push_back({wording("key-letters"), [](Canvas& canvas, const Box& box) {
                       canvas.label("A, a", {.size = 11, .bold = true, .sans = true}, box.centre());
                     }});
  return entries;
}

}  // namespace

double full_height_of_plan(const Typesetter& pages, const Battlefield& field) {
  return plan_height(field, (pages.width() + (2 * plan_overhang)) / plan_fineness) * plan_fineness;
}

void add_plan(Typesetter& pages, const SharedScenery& scenery, const SharedField& field, double height) {
  const Box frame{{}, Point{pages.width() + (2 * plan_overhang), height} * (1 / plan_fineness)};
  pages.add_strip(height, [=](Canvas& canvas, Point at) {
    canvas.shifted(at - Point{plan_overhang, 0}, plan_fineness,
                   [&] { draw_plan(canvas, *field, plan_lens(*field, frame), {}, scenery.get()); });
  });
}

void add_key_to_troops(Typesetter& pages, const SharedField& field) {
  constexpr Point swatch{20, 16};
  auto entries = troop_entries(field);
  std::ranges::move(side_entries(field), std::back_inserter(entries));
  const Font font{.size = 7, .sans = true};
  std::vector<std::pair<Point, KeyEntry>> placed;
  Point next;
  for (const KeyEntry& entry : entries) {
    const double width = swatch.x + 2 + pages.measure(entry.text, font).x;
    if (next.x > 0 && next.x + width > pages.width()) next = {0, next.y + swatch.y - 2};
    placed.emplace_back(next, entry);
    next.x += width + 6;
  }
  if (placed.empty()) return;
  pages.add_strip(next.y + swatch.y - 2, [=](Canvas& canvas, Point at) {
    for (const auto& [place, entry] : placed) {
      canvas.shifted(at + place, plan_fineness,
                     [&, &draw = entry.draw] { draw(canvas, {{}, swatch * (1 / plan_fineness)}); });
      canvas.write(entry.text, font, at + place + Point{swatch.x + 2, 3.5});
    }
  });
}

void add_pick_list(Typesetter& pages, const SharedField& field) {
  const Font font = pages.style().body;
  const Point swatch = Point{3, 2} * font.size;
  const double width = pages.width() - swatch.x - 4;
  const auto heaps = heaps_to_pick(*field);
  if (!heaps.empty()) add_form_title(pages, wording("pick-list"));
  for (const Heap& heap : heaps) {
    const KeyEntry entry = terrain_entry(field,
                                         wording(heap.line.note.starts_with("as ") ? "pick-as" : "pick",
                                                 {{"pieces", heap.line.text}, {"numbers", heap.line.note}}),
                                         *heap.sample);
    const double text = pages.measure(entry.text, font, width).y;
    const double height = std::max(swatch.y, text) + 1.5;
    pages.add_strip(height, [=](Canvas& canvas, Point at) {
      canvas.shifted(at + Point{0, (height - swatch.y) / 2}, 1, [&] { entry.draw(canvas, {{}, swatch}); });
      canvas.write(entry.text, font, at + Point{swatch.x + 4, (height - text) / 2}, width);
    });
  }
}

}  // namespace vedette::pack
