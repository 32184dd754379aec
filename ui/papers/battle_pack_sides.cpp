// The battle pack's page for one side: its orders, the enemy, its arrivals and its roster.
#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/methods/mwan/arrivals.hpp"
#include "ui/papers/battle_pack_parts.hpp"
#include "ui/papers/story_parts.hpp"
#include "ui/reports/card_report.hpp"
#include "ui/reports/layout_report.hpp"
#include "ui/reports/profiles_report.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/situation_report.hpp"
#include "ui/words/troops.hpp"

namespace vedette::pack {
namespace {

constexpr int units_to_a_page = 12;
constexpr double least_own_plan = 150;
constexpr double ample_own_plan = 180;

Section arrivals_section(const Battlefield& field, BattleSide side, const mwan::ArrivalRule& rule) {
  Section section{wording("arrivals"), detached_lines(field, side)};
  const mwan::State& state = mwan::state_of(field);
  if (const auto& march = state.flank_march; march && march->side == side) {
    const auto flankers =
        filtered(state.commands, [](const auto& each) { return each.state == mwan::CommandCard::State::flanking; });
    section.lines.push_back(
        {wording("flank-march"),
         wording("flank-rule", {{"commands", capitalised(listed(mapped(flankers, &mwan::CommandCard::label)))},
                                {"reach", length_text(field, rule.flank_reach)},
                                {"place", from_two_edges(field, march->entry)},
                                {"turn", figure(march->first_turn)},
                                {"face", figure(rule.flank_highest_face)}})});
  }
  const auto awaited = filtered(state.off_the_table(side),
                                [](const auto& each) { return each.state != mwan::CommandCard::State::flanking; });
  if (awaited.empty()) return section;
  std::vector<std::string> needs;
  const int last = rule.first_turn + count_of(rule.highest_face) - 1;
  for (int turn = rule.first_turn; turn <= last; ++turn)
    needs.push_back(wording(turn == last ? "needs-from-then" : "needs",
                            {{"turn", figure(turn)}, {"face", figure(mwan::arrives_on(rule, turn))}}));
  section.lines.push_back(
      {wording("off-the-table"),
       wording("arrival-roll", {{"commands", capitalised(listed(mapped(awaited, &mwan::CommandCard::label)))},
                                {"needs", listed(needs)}}),
       wording("arrival-entry", {{"clear", length_text(field, rule.from_enemy)}})});
  return section;
}

// 1, 5, 10, 50, 100 and so on.
int figures_to_a_box(int figures, int units) {
  const Yaml& boxes = settings()["most_boxes"];
  const int most = std::clamp(boxes["roster"].whole(10, 10'000) / units, 10, boxes["unit"].whole(10, 1000));
  int each = 1;
  for (bool by_five = true; figures > each * most; by_five = !by_five) each *= by_five ? 5 : 2;
  return each;
}

void add_roster_unit(Typesetter& pages, const Battlefield& field, BattleSide side, const Troops& unit,
                     const std::string& letter) {
  const std::string name = letter.empty() ? unit.name : fmt::format("[{}] {}", letter, unit.name);
  std::vector facts{
      unit.element
          ? fmt::format("{} × {} at {} AP", unit.figures, spaced(word(*unit.element)), in_fractions(unit.points))
          : fmt::format("{} {} at {}", unit.figures, spaced(word(unit.type)), counted(unit.points, "point"))};
  if (const int turn = field.forces[side].contingent_of(unit).arrives; turn > 0)
    facts.push_back(fmt::format("from turn {}", turn));
  for (const mwan::CommandCard& command : mwan::state_of(field).commands) {
    if (command.side != side || !has(command.units, unit.id)) continue;
    facts.push_back(command.label());
    if (command.units.front() != unit.id || (field.solo && field.solo->side == side)) continue;
    if (!command.leaders.empty()) facts.back() += ", with " + listed(mapped(command.leaders, in_a_sentence));
    facts.back() += ": " + whereabouts(field, command);
  }
  const std::string profile = profile_text(unit);
  const std::string remarks = remarks_on(field.forces[side], unit);
  const bool goes_on = !profile.empty() || !remarks.empty();
  if (const fantasygrid::Board* board = fantasygrid::board_of(field)) {
    const auto counters =
        filtered(board->counters, [&](const auto& counter) { return counter.side == side && counter.unit == unit.id; });
    add_choices(pages, {name, joined(facts, "; "), goes_on},
                mapped(counters, [](const auto& counter) { return fmt::format("No. {}", counter.id); }));
  } else {
    const int each = figures_to_a_box(unit.figures, std::min(count_of(field.forces[side].units), units_to_a_page));
    if (each > 1)
      facts.push_back(wording("box-stands-for", {{"figures", counted(each, field.forces[side].one_in(unit))}}));
    add_tally_boxes(pages, {name, joined(facts, "; "), goes_on}, unit.figures, each);
  }
  if (!goes_on) return;
  pages.add_text(profile, pages.style().body);
  pages.add_text(remarks, pages.style().note);
  end_form_row(pages);
}

void add_roster(Typesetter& pages, const Battlefield& field, BattleSide side) {
  const Force& force = field.forces[side];
  auto letters = unit_letters(force, side);
  if (!is_lettered(field, side)) letters.clear();
  add_form_title(pages, wording("roster", {{"strength", strength_text(force)}}));
  const Filler units = [&](Typesetter& column) {
    for (const Troops& unit : force.units) add_roster_unit(column, field, side, unit, letters[unit.id]);
  };
  // A few boxes to a unit would leave most of each row blank.
  if (std::ranges::any_of(force.units, [](const Troops& unit) { return !unit.element; })) return units(pages);
  add_in_columns(pages, 2, units);
}

// The fit men of each unit that has names for them. The enemy does not know these.
using Rolls = std::vector<std::pair<std::string, std::vector<Man>>>;

Rolls rolls_of(const View& view, const Battle& battle, BattleSide side) {
  Rolls rolls;
  for (const ArmyView& army : view.armies) {
    if (army.battle != battle.id || !has(battle.armies[side], army.id)) continue;
    for (const Unit& unit : army.units) {
      auto men = filtered(unit.men, [](const Man& man) { return man.health == Health::fit; });
      std::ranges::stable_sort(men, {}, &Man::rank);
      if (!men.empty()) rolls.emplace_back(unit.name, men);
    }
  }
  return rolls;
}

// With the rolls, every man's traits are given, in place of the few that the force has among its boons.
Section special_rules(Force force, const Rolls& rolls, const View* view) {
  std::vector<Man> men;
  for (const auto& [unit, its] : rolls) men.insert(men.end(), its.begin(), its.end());
  for (Contingent& contingent : force.contingents) {
    std::erase_if(contingent.boons, [&](const auto& boon) {
      return std::ranges::any_of(men, [&](const Man& man) { return boon.first.starts_with(man.title() + ": "); });
    });
  }
  Section section = boons_section(force);
  for (const Line& trait : view != nullptr ? trait_lines(men, view->rules->campaign.story) : std::vector<Line>{})
    section.lines.push_back({.text = trait.label + (trait.text.empty() ? "" : ": " + trait.text), .note = trait.note});
  return section;
}

void add_named_men(Typesetter& pages, const Rolls& rolls) {
  if (rolls.empty()) return;
  add_form_title(pages, wording("men"), wording("men-advice"));
  add_in_columns(pages, 4, [&](Typesetter& column) {
    column.set_type(std::min(7.5, column.style().body.size));
    for (const auto& [unit, men] : rolls) {
      column.add_text(unit, column.style().section, true);
      add_grid(column, {"W", "K", "C"}, mapped(men, &Man::title), FormEntry::tick);
    }
  });
}

// Only for the terrain that is on this board.
Listing fight_modifiers(const fantasygrid::Board& board, const fantasygrid::Rules& rules) {
  Listing listing{wording("terrain-in-a-fight"), {"Target in"}};
  listing.columns.insert(listing.columns.end(), card_columns.begin(), card_columns.end());
  for (const fantasygrid::Terrain terrain : std::set(board.terrain.begin(), board.terrain.end())) {
    Listing::Row& row = listing.rows.emplace_back(Listing::Row{{titled(word(terrain))}});
    for (const std::string& cell : card_row(terrain, rules)) row.cells.emplace_back(trimmed(cell));
  }
  return listing;
}

}  // namespace

void add_side_page(Typesetter& pages, const SharedScenery& scenery, const Heading& scenario, const Battle& battle,
                   BattleSide side, const BattleRules& rules, const View* view) {
  const auto field = std::make_shared<const Battlefield>(*battle.field);
  const std::string whose =
      wording(view != nullptr ? "secret" : "open", {{"side", with_article(field->forces[side].name)}});
  const Rolls rolls = view != nullptr ? rolls_of(*view, battle, side) : Rolls{};
  pages.start_page(whose);
  fit_to_a_page(pages, type_for("side"), [&](Typesetter& page) {
    page.add(Heading{whose, scenario.title + (view != nullptr ? "  ·  " + wording("secret-advice") : "")});
    add_abreast(page, {[&](Typesetter& column) { column.add(orders_section(battle, side, rules, view)); },
                       [&](Typesetter& column) { column.add(enemy_section(battle, side)); }});
    page.add(arrivals_section(*field, side, rules.mwan->arrivals));
    page.add(special_rules(field->forces[side], rolls, view));
    add_roster(page, *field, side);
    add_named_men(page, rolls);
    const fantasygrid::Board* board = fantasygrid::board_of(*field);
    if (board != nullptr) {
      page.add(fight_modifiers(*board, *rules.fantasygrid));
      page.add(card_notes(*rules.fantasygrid));
    }
    page.add_space(gap_between_blocks(page));
    const double room = page.room() - 1;
    if (room >= least_own_plan) add_plan(page, scenery, field, std::min(room, full_height_of_plan(page, *field)));
    const double line = 1.8 * page.style().body.size;
    if (const int lines = static_cast<int>(page.room() / line) - 2; lines > 1) {
      add_form_title(page, wording("notes"));
      add_writing_lines(page, lines);
    }
    return room >= ample_own_plan || (page.style().body.size <= 9 && room < least_own_plan / 2);
  });
}

}  // namespace vedette::pack
