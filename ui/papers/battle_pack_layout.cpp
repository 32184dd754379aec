// The battle pack's page for laying out the table: the plan to scale, the pick list and the places.
#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/board.hpp"
#include "battle/methods/mwan/state.hpp"
#include "battle/play/methods.hpp"
#include "ui/draw/table/table_plan.hpp"
#include "ui/papers/battle_pack_parts.hpp"
#include "ui/reports/layout_report.hpp"

namespace vedette::pack {
namespace {

constexpr double points_to_an_inch = 72;
constexpr double scale_plan_fineness = 0.46;
constexpr double check_bar_room = 30;
constexpr double least_beside_the_plan = 112;
constexpr double ample_scale_plan = 250;  // deep or wide

Point plan_on_paper(const Battlefield& field, int scale) {
  return plan_size(field, points_to_an_inch / scale / scale_plan_fineness) * scale_plan_fineness;
}

// It is a round length on the paper, so that any ruler can check it, and it is numbered as on the table.
void draw_check_bar(Canvas& canvas, const Battlefield& field, int scale, Point at, double width) {
  const bool metric = field.measure == Measure::centimetres;
  const int steps = metric ? 5 : 2;
  const double step = metric ? points_to_an_inch / centimetres_to_an_inch : points_to_an_inch;
  const auto length_of = [&](int count) { return fmt::format("{}{}", count, metric ? " cm" : "″"); };
  const Font small{.size = 6.5, .sans = true};
  canvas.write(wording("check", {{"paper", length_of(steps)}}),
               {.size = 6.5, .colour = palette::faint_ink, .italic = true}, at + Point{0, 16}, width);
  at.x +=
      canvas.write(wording("scale", {{"scale", figure(scale)}}), {.size = 9, .bold = true, .sans = true}, at).x + 10;
  for (int i = 0; i <= steps; ++i) {
    const Point tick = at + Point{i * step, 2};
    canvas.label(i == steps ? length_of(i * scale) : figure(i * scale), small, tick + Point{0, 9});
    if (i < steps)
      canvas.shape(Box{tick, tick + Point{step, 4}}.corners(), i % 2 == 0 ? palette::ink : palette::white,
                   {palette::ink, 0.4});
  }
}

// They would only hide the terrain.
SharedField bare_of_troops(Battlefield field) {
  field.stands.clear();
  if (field.solo) field.solo->markers.clear();
  if (auto* state = field.state.find<mwan::State>()) state->commands.clear();
  if (fantasygrid::Board* board = fantasygrid::board_of(field)) board->counters.clear();
  return std::make_shared<const Battlefield>(std::move(field));
}

// On a small plan the names would crowd, and the list below has them.
SharedField with_numbers_only(Battlefield field) {
  for (Feature& each : field.features) each.name = each.local = "";
  return std::make_shared<const Battlefield>(std::move(field));
}

struct Arrangement {
  int scale = 0;
  Strip beside;  // the pick list, if it is not below with the places
  Filler below;
  double height = 0;
};

// The plan at the largest scale that leaves room for the rest, or failing that at the first that is a fair size.
Arrangement arrange(const Typesetter& page, const SharedField& field, double room) {
  const Filler picks = [field](Typesetter& column) { add_pick_list(column, field); };
  // A tape has no paces on it.
  Battlefield taped = *field;
  taped.pace = 0;
  const Filler places = [section = terrain_section(taped)](Typesetter& column) { column.add(section); };
  const Filler both = [=](Typesetter& column) {
    picks(column);
    places(column);
  };
  const double of_places = in_columns(page, page.width(), 3, places).height + gap_between_blocks(page);
  const double of_both = in_columns(page, page.width(), 3, both).height + gap_between_blocks(page);
  std::optional<Arrangement> fair;
  for (const Yaml& entry : settings()["scales"].items()) {
    const int scale = entry.whole(1, 1000);
    const Point plan = plan_on_paper(*field, scale) + Point{0, check_bar_room};
    if (plan.x > page.width() + 12 || plan.y > page.room()) continue;
    Arrangement tried{scale, {}, both, plan.y + of_both};
    if (const double spare = page.width() - plan.x; spare >= least_beside_the_plan) {
      const Strip list = in_columns(page, spare, spare > 2.2 * least_beside_the_plan ? 2 : 1, picks);
      const double height = std::max(plan.y, list.height) + of_places;
      if (height < tried.height) tried = {scale, list, places, height};
    }
    if (std::max(plan.x, plan.y) < 0.8 * ample_scale_plan && fair) break;
    if (tried.height <= room) return tried;
    if (!fair || plan.y > ample_scale_plan) fair = tried;
  }
  if (!fair) settings()["scales"].fail("at none of these does the plan fit the page; add a larger number");
  return *fair;
}

}  // namespace

void add_layout_page(Typesetter& pages, const SharedScenery& scenery, const Battle& battle, bool in_a_campaign) {
  const SharedField field = bare_of_troops(*battle.field);
  const Filler slip = [&](Typesetter& page) { add_result_slip(page, battle, in_a_campaign); };
  fit_to_a_page(pages, type_for("layout"), [&](Typesetter& page) {
    page.add(Chapter{wording("layout")});
    page.add_text(wording("credit", {{"source", method_named(field->method).credit}}),
                  {.size = 6.5, .colour = palette::faint_ink});
    const double room = page.room() - abreast(page, {slip}).height - page.style().chapter.size;
    const Arrangement chosen = arrange(page, field, room);
    const Point plan = plan_on_paper(*field, chosen.scale);
    const double left = chosen.beside.draw ? -6 : (page.width() - plan.x) / 2;
    const SharedField drawn = plan.x < 1.1 * ample_scale_plan ? with_numbers_only(*field) : field;
    page.add_strip(std::max(plan.y + check_bar_room, chosen.beside.height), [=](Canvas& canvas, Point at) {
      canvas.shifted(at + Point{left, 0}, scale_plan_fineness, [&] {
        draw_plan(canvas, *drawn, plan_lens(*field, {{}, plan * (1 / scale_plan_fineness)}), {}, scenery.get());
      });
      draw_check_bar(canvas, *field, chosen.scale, at + Point{left + 12, plan.y + 2}, plan.x - 18);
      if (chosen.beside.draw) chosen.beside.draw(canvas, at + Point{plan.x, 2});
    });
    add_in_columns(page, 3, chosen.below);
    if (chosen.height > room && page.pages_begun() == pages.pages_begun() + 1) page.start_page();
    slip(page);
    return plan.x >= 1.3 * ample_scale_plan || plan.y >= ample_scale_plan;
  });
}

}  // namespace vedette::pack
