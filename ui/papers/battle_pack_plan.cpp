// The battle pack's plan, to scale, and its key.
#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "battle/play/methods.hpp"
#include "ui/draw/signs.hpp"
#include "ui/draw/table/board_plan.hpp"
#include "ui/draw/table/scenery.hpp"
#include "ui/draw/table/table_plan.hpp"
#include "ui/draw/table/table_signs.hpp"
#include "ui/papers/battle_pack_parts.hpp"

namespace vedette::pack {
namespace {

constexpr double points_to_an_inch = 72;
constexpr double check_bar_room = 40;
constexpr double plan_overhang = 10;  // the plan's own edges are blank, and may lie in the page's margins

struct PlanFit {
  Point paper;
  int scale = 0;
  Box room;  // between the heading and the check bar
};

Point plan_on_paper(const Battlefield& field, int scale) {
  return plan_size(field, points_to_an_inch / scale / plan_fineness) * plan_fineness;
}

// Gives its bottom.
double write_plan_heading(Canvas& canvas, const Heading& heading, const PageStyle& style, double paper_width) {
  const double width = paper_width - (2 * style.margin);
  double top = style.margin - 6;
  const bool is_long = canvas.measure(heading.title, style.title).x > width;
  top += canvas.write(heading.title, is_long ? style.chapter : style.title, {style.margin, top}, width).y;
  return top + canvas.write(heading.subtitle, style.body, {style.margin, top}, width).y;
}

PlanFit fit_plan(const PageStyle& style, const Heading& heading, const Battlefield& field) {
  const Yaml& scales = settings()["scales"];
  const auto fits = mapped(std::array{style.size, Point{style.size.y, style.size.x}}, [&](Point paper) {
    const double side = style.margin - plan_overhang;
    return PlanFit{paper,
                   0,
                   {{side, write_plan_heading(*blank_canvas(), heading, style, paper.x) + 4},
                    {paper.x - side, paper.y - style.margin - check_bar_room}}};
  });
  for (const Yaml& scale : scales.items()) {
    for (PlanFit fit : fits) {
      fit.scale = scale.whole(1, 1000);
      const Point size = plan_on_paper(field, fit.scale);
      if (size.x <= fit.room.width() && size.y <= fit.room.height()) return fit;
    }
  }
  scales.fail("at none of these does the plan fit the page; add a larger number");
}

// It is a round length on the paper, so that any ruler can check it, and it is numbered as on the table.
void draw_check_bar(Canvas& canvas, const Battlefield& field, const PageStyle& style, const PlanFit& fit) {
  const bool metric = field.measure == Measure::centimetres;
  const int steps = metric ? 5 : 3;
  const double step = metric ? points_to_an_inch / centimetres_to_an_inch : points_to_an_inch;
  const auto length_of = [&](int count) { return fmt::format("{}{}", count, metric ? " cm" : "″"); };
  Point at{style.margin, fit.room.high.y + 10};
  at.x += canvas.write(wording("scale", {{"scale", figure(fit.scale)}}), style.section, at - Point{0, 4}).x + 14;
  for (int i = 0; i <= steps; ++i) {
    const Point tick = at + Point{i * step, 0};
    canvas.label(i == steps ? length_of(i * fit.scale) : figure(i * fit.scale), {.size = 7.5, .sans = true},
                 tick + Point{0, 11});
    if (i == steps) break;
    canvas.shape(Box{tick, tick + Point{step, 5}}.corners(), i % 2 == 0 ? palette::ink : palette::white,
                 {palette::ink, 0.4});
  }
  at += Point{(steps * step) + 20, -5};
  canvas.write(wording("check", {{"paper", length_of(steps)}, {"table", length_of(steps * fit.scale)}}), style.small,
               at, fit.paper.x - style.margin - at.x);
  canvas.write(wording("credit", {{"source", method_named(field.method).credit}}),
               {.size = 6.5, .colour = palette::faint_ink}, {style.margin, fit.paper.y - style.margin - 2},
               fit.paper.x - (2 * style.margin));
}

struct KeyEntry {
  std::string text;
  std::function<void(Canvas&, const Box&)> draw;
};

using SharedField = std::shared_ptr<const Battlefield>;

// The very piece that is on the table, or a short stretch of a line.
KeyEntry terrain_entry(const SharedField& field, Feature sample) {
  if (sample.is_line()) sample.points = {{1, 9.4}, {21, 10.6}};
  Box ground = sample.is_line() ? box_round({11, 10}, Point{1.6, 1} * std::max(3.0, sample.width + 1.2))
                                : bounds(sample.points).grown(0.3);
  // Of a large piece, its markings say more than its outline.
  if (std::max(ground.width(), ground.height()) > 14) ground = box_round(sample.centre(), {8, 5});
  return {capitalised(sample.description()), [=](Canvas& canvas, const Box& box) {
            canvas.clipped(box, [&] {
              canvas.fill(box, ground_colour(*field));
              canvas.through(Lens::fitting(ground, box), [&] {
                draw_feature(canvas, *field, sample);
                for (const Feature& part : field->features) {
                  if (!sample.is_line() && part.parent == sample.id) draw_feature(canvas, *field, part);
                }
              });
            });
          }};
}

std::vector<KeyEntry> terrain_entries(const SharedField& field) {
  std::map<std::string, KeyEntry> kinds;
  for (const Feature& feature : field->features) {
    if (feature.parent == 0 || feature.is_crossing())
      kinds.try_emplace(feature.description(), terrain_entry(field, feature));
  }
  return mapped(kinds, [](const auto& kind) { return kind.second; });
}

KeyEntry number_entry(const SharedField& field, const std::string& text, const Feature& feature) {
  return {text, [=](Canvas& canvas, const Box& box) { draw_feature_number(canvas, *field, feature, box.centre()); }};
}

KeyEntry stand_entry(const SharedField& field, const std::string& text, BattleSide side, UnitType arm) {
  return {text, [=](Canvas& canvas, const Box& box) {
            draw_stand(canvas, *field, side, arm, box_round(box.centre(), {32, 16}).corners());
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
    const Fillings whose{{"side", field->forces[side].name}};
    if (fantasygrid::board_of(*field) != nullptr)
      entries.push_back(counter_entry(field, wording("key-troops", whose), side, fantasygrid::Arm::infantry));
    if (!field->stands.empty())
      entries.push_back(stand_entry(field, wording("key-troops", whose), side, UnitType::infantry));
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
    arms.try_emplace(word(unit->type), stand_entry(field, titled(word(unit->type)), stand.side, unit->type));
  }
  if (fantasygrid::board_of(*field) != nullptr) {
    for (const fantasygrid::Counter& unit : fantasygrid::board_of(*field)->counters)
      arms.try_emplace(word(unit.arm), counter_entry(field, titled(word(unit.arm)), unit.side, unit.arm));
  }
  auto entries = mapped(arms, [](const auto& arm) { return arm.second; });
  if (field->stands.empty()) return entries;
  entries.push_back({wording("key-leader"),
                     [](Canvas& canvas, const Box& box) { draw_star(canvas, box.centre(), 7, palette::chosen); }});
  entries.push_back({wording("key-card"), [](Canvas& canvas, const Box& box) {
                       canvas.shape(box_round(box.centre(), {36, 22}).corners(), palette::ink.faded(0.14),
                                    {palette::ink, 0.9, {3, 2.5}});
                     }});
  return entries;
}

}  // namespace

Page plan_page(const PageStyle& style, const Heading& heading, const Battlefield& field) {
  const PlanFit fit = fit_plan(style, heading, field);
  const Box frame =
      box_round(fit.room.centre() * (1 / plan_fineness), plan_on_paper(field, fit.scale) * (1 / plan_fineness));
  return {fit.paper, fit.paper.y, [=](Canvas& canvas) {
            write_plan_heading(canvas, heading, style, fit.paper.x);
            canvas.shifted({}, plan_fineness, [&] { draw_plan(canvas, field, plan_lens(field, frame)); });
            draw_check_bar(canvas, field, style, fit);
          }};
}

void add_key(Typesetter& pages, const Battlefield& field) {
  constexpr int across = 4;
  constexpr Point swatch{38, 25};
  const auto shared = std::make_shared<const Battlefield>(field);
  auto entries = side_entries(shared);
  std::ranges::move(troop_entries(shared), std::back_inserter(entries));
  std::ranges::move(terrain_entries(shared), std::back_inserter(entries));
  if (entries.empty()) return;
  add_form_title(pages, wording("key"));
  const Font font{.size = pages.style().small.size};
  const double pitch = pages.width() / across;
  const double text_width = pitch - swatch.x - 10;
  for (int first = 0; first < count_of(entries); first += across) {
    const std::vector row(entries.begin() + first, entries.begin() + std::min(first + across, count_of(entries)));
    double height = swatch.y;
    for (const KeyEntry& entry : row) height = std::max(height, pages.measure(entry.text, font, text_width).y);
    pages.add_strip(height + 4, [=](Canvas& canvas, Point at) {
      for (const KeyEntry& entry : row) {
        const Point corner = at + Point{0, (height - swatch.y) / 2};
        canvas.shifted(corner, plan_fineness, [&] { entry.draw(canvas, {{}, swatch * (1 / plan_fineness)}); });
        const double drop = (height - canvas.measure(entry.text, font, text_width).y) / 2;
        canvas.write(entry.text, font, at + Point{swatch.x + 5, drop}, text_width);
        at.x += pitch;
      }
    });
  }
}

}  // namespace vedette::pack
