#include "ui/papers/battle_pack.hpp"

#include <fmt/args.h>

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "ui/draw/table/table_plan.hpp"
#include "ui/papers/battle_pack_parts.hpp"
#include "ui/papers/solo_pages.hpp"
#include "ui/papers/templates.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/words/troops.hpp"

namespace vedette::pack {
namespace {

constexpr double least_plan = 190;
constexpr double ample_plan = 330;

// The tasks head the left column, and each other section goes whole to the column that leaves the two most level.
std::vector<Filler> terms_in_two_columns(const Typesetter& page, const Scenario& scenario) {
  const Report rest{scenario.victory, scenario.conditions, scenario.stakes};
  std::vector<std::vector<Filler>> ways;
  for (unsigned to_the_left = 0; to_the_left < 1U << rest.size(); ++to_the_left) {
    std::array columns{Report{scenario.tasks}, Report{}};
    for (std::size_t i = 0; i < rest.size(); ++i) columns.at((to_the_left >> i) % 2 == 1 ? 0 : 1).push_back(rest[i]);
    ways.push_back(mapped(
        columns, [](const Report& report) -> Filler { return [=](Typesetter& column) { column.add(report); }; }));
  }
  return std::ranges::min(ways, {}, [&](const auto& columns) { return abreast(page, columns).height; });
}

// The plan takes the room that the words leave.
void add_scenario_page(Typesetter& pages, const SharedScenery& scenery, const Heading& heading,
                       const Scenario& scenario, const SharedField& field) {
  fit_to_a_page(pages, type_for("scenario"), [&](Typesetter& page) {
    page.add(heading);
    page.add_strip(7, [width = page.width()](Canvas& canvas, Point at) {
      canvas.line({at + Point{0, 1}, at + Point{width, 1}},
                  {.colour = palette::ink, .width = 1.2, .square_ends = true});
    });
    for (const Line& paragraph : scenario.story.lines) page.add_text(paragraph.text, page.style().body);
    const Filler key = [&](Typesetter& column) { add_key_to_troops(column, field); };
    const auto terms = terms_in_two_columns(page, scenario);
    const double room =
        page.room() - abreast(page, {key}).height - abreast(page, terms).height - gap_between_blocks(page) - 2;
    const double full = full_height_of_plan(page, *field);
    add_plan(page, scenery, field, std::min(full, std::max(room, least_plan)));
    key(page);
    add_abreast(page, terms);
    return room >= std::min(0.95 * full, ample_plan);
  });
}

void add_sources_page(Typesetter& pages, const Battle& battle) {
  fit_to_a_page(pages, type_for("layout"), [&](Typesetter& page) {
    page.add(Chapter{wording("sources")});
    add_in_columns(page, 2, [&](Typesetter& column) {
      column.add(Report{briefing_section(battle)} + log_report(*battle.field) + Report{rolls_section(battle)});
    });
    return true;
  });
}

Battle as_printed_for(Viewer viewer, const Battle& whole, bool black_and_white) {
  Battle battle = table_as_seen_by(whole, viewer);
  // A pale side would fade away. The plan tells them apart by solid and hollow signs.
  if (black_and_white) battle.field->forces.first.colour = battle.field->forces.second.colour = "#000000";
  return battle;
}

Sheet set_pages(const View& view, const Battle& whole, const BattlePackOptions& options, const Backdrop& backdrop) {
  const BattleRules& rules = view.rules->battle;
  const Battle common = as_printed_for(Viewer::players, whole, options.black_and_white);
  const Heading heading = scenario_heading(view, common);
  const SharedScenery scenery = traced_scenery(*common.field);
  Sheet sheet{heading_without_seed(view, whole).title};
  Typesetter pages(options.paper, sheet.title);
  // Each side's pages are numbered apart, or the count could betray a flank march.
  const auto end_numbering = [&] {
    std::ranges::move(pages.finish(sheet.title).pages, std::back_inserter(sheet.pages));
  };
  add_scenario_page(pages, scenery, heading, scenario_of(*common.field, rules, backdrop),
                    std::make_shared<const Battlefield>(*common.field));
  pages.start_page();
  add_layout_page(pages, scenery, common, !view.settings.one_off);
  const auto& solo = whole.field->solo;
  const bool has_groups = solo && !solo->groups.empty() && !solo->is_over;
  if (has_groups) {
    pages.start_page();
    add_reaction_card(pages, *common.field, rules);
  }
  for (const BattleSide side : both_sides) {
    const bool is_the_apps = has_groups && side == solo->side;
    if (options.viewer == viewer_for(opponent(side)) || (is_the_apps && options.viewer == Viewer::players)) continue;
    end_numbering();
    if (is_the_apps) {
      pages.start_page(wording("secret", {{"side", with_article(common.field->forces[side].name)}}));
      add_key_to_the_blinds(pages, *whole.field, rules);
    }
    if (options.viewer == Viewer::players) {
      add_side_page(pages, scenery, heading, common, side, rules, nullptr);
    } else {
      add_side_page(pages, scenery, heading, as_printed_for(viewer_for(side), whole, options.black_and_white), side,
                    rules, &view);
    }
  }
  end_numbering();
  pages.start_page(sheet.title);
  if (options.sources) add_sources_page(pages, common);
  end_numbering();
  return sheet;
}

}  // namespace

std::vector<double> type_for(std::string_view page) {
  const Yaml& sizes = settings()["type"][page];
  if (sizes.items().empty()) sizes.fail("give at least one size");
  return mapped(sizes.items(), [](const Yaml& size) { return size.number(4, 24); });
}

const Yaml& settings() { return template_settings("battle-pack.yaml"); }

std::string filled(const Yaml& text, const Fillings& fillings) {
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const auto& [name, value] : fillings) values.push_back(fmt::arg(name, value));
  try {
    return fmt::vformat(text.text(), values);
  } catch (const fmt::format_error&) {
    const auto names = mapped(fillings, [](const auto& filling) { return fmt::format("{{{}}}", filling.first); });
    text.fail("this text may have {} in braces", names.empty() ? "nothing" : "only " + listed(names));
  }
}

}  // namespace vedette::pack

namespace vedette {

Sheet battle_pack(const View& view, const Battle& battle, const BattlePackOptions& options, const Backdrop& backdrop) {
  if (battle.was_declined() && options.viewer != Viewer::umpire)
    refuse("battle {} was {}, so it has no pack", number(battle.id),
           battle.outcome.gave_ground ? "declined" : "called off");
  if (!battle.field || !battle.field->finished)
    refuse("battle {} has no pack until its table is set up", number(battle.id));
  Sheet sheet = pack::set_pages(view, battle, options, backdrop);
  if (!options.black_and_white) return sheet;
  for (Page& page : sheet.pages)
    page.draw = [draw = std::move(page.draw)](Canvas& canvas) { canvas.in_black_and_white([&] { draw(canvas); }); };
  return sheet;
}

}  // namespace vedette
