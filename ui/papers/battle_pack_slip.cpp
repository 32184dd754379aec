// The battle pack's result slip, which asks what the window's result form does.
#include "base/text/prose.hpp"
#include "battle/scoring/tasks.hpp"
#include "ui/papers/battle_pack_parts.hpp"

namespace vedette::pack {
namespace {

// A message must tell apart two units of the same name, so those have their ids as well.
std::string name_on_the_slip(const Battlefield& field, const Troops& unit) {
  const auto namesakes = sum_of(both_sides, [&](BattleSide side) {
    return std::ranges::count_if(field.forces[side].units,
                                 [&](const Troops& other) { return folded(other.name) == folded(unit.name); });
  });
  return namesakes > 1 ? fmt::format("{} [{}]", unit.name, unit.id) : unit.name;
}

void add_slip_losses(Typesetter& pages, const Battlefield& field, BattleSide side, bool in_a_campaign) {
  const Force& force = field.forces[side];
  const bool in_elements = field.scoring == Scoring::elements;
  add_form_title(pages, wording("lost", {{"figures", in_elements ? "Elements" : titled(word(force.counting))},
                                         {"side", force.name}}));
  std::vector<std::string> counts{"lost"};
  if (!in_elements) counts.insert(counts.end(), {"killed", "wounded", "captured"});
  auto units = mapped(force.units, [&](const Troops& unit) {
    const int turn = force.contingent_of(unit).arrives;
    return fmt::format("{} ({}){}", name_on_the_slip(field, unit), unit.figures,
                       turn > 0 ? wording("late", {{"turn", figure(turn)}}) : "");
  });
  // To be written in, as the blinds are spotted.
  if (force.unspotted() > 0)
    units.resize(units.size() + field.solo->groups.size() -
                     count_of(filtered(field.solo->groups, std::mem_fn(&solo::Group::spotted))),
                 " ");
  const auto grid_of = [&](auto first, auto last) -> Filler {
    return [&, first, last](Typesetter& column) { add_grid(column, counts, {first, last}, FormEntry::number); };
  };
  const auto middle = units.begin() + ((count_of(units) + 1) / 2);
  if (in_elements) {
    add_abreast(pages, {grid_of(units.begin(), middle), grid_of(middle, units.end())});
  } else {
    grid_of(units.begin(), units.end())(pages);
  }
  auto leaders = mapped(force.leaders(), capitalised);
  if (in_elements && !leaders.empty()) {
    add_grid(pages, {wording("general-lost")}, {leaders.front()}, FormEntry::tick);
    leaders.erase(leaders.begin());
  }
  if (in_a_campaign) add_grid(pages, all_words<Fate>(), leaders, FormEntry::tick);
}

void add_slip_holders(Typesetter& pages, const Battlefield& field) {
  const auto objectives = objectives_of(field);
  if (objectives.empty()) return;
  add_form_title(pages, wording("ground"),
                 wording(field.scoring == Scoring::printed ? "ground-advice" : "ground-follows"));
  const auto name_of = [&](const Feature* feature) {
    std::string name = capitalised(feature->title());
    if (is_won_by_tasks(field) && feature == objective_of(field)) name += wording("objective-is");
    return name;
  };
  const auto in_brief = [&](BattleSide side) { return wording(side == field.attacker ? "attacker" : "defender"); };
  add_grid(pages, {in_brief(BattleSide::first), in_brief(BattleSide::second), wording("nobody"), wording("destroyed")},
           mapped(objectives, name_of), FormEntry::tick);
}

void add_slip_buildings(Typesetter& pages, const Battlefield& field) {
  const auto built_up = filtered(objectives_of(field), [](const Feature* each) { return each->buildings > 1; });
  add_grid(pages, {wording("contested")},
           mapped(built_up,
                  [](const Feature* each) {
                    return wording("buildings",
                                   {{"feature", capitalised(each->title())}, {"buildings", figure(each->buildings)}});
                  }),
           FormEntry::number);
}

void add_slip_message(Typesetter& pages, BattleId id) {
  const auto lines = mapped(settings()["message"].items(),
                            [&](const Yaml& line) { return filled(line, {{"battle", figure(number(id))}}); });
  pages.add_space(3);
  pages.add_text(wording("message", {{"lines", joined(lines, "  /  ")}}), pages.style().small);
}

void add_slip_outcome(Typesetter& pages, const Battle& battle) {
  const Battlefield& field = *battle.field;
  const auto named = [&](BattleSide side) {
    return fmt::format("{} ({})", field.forces[side].name, wording(side == field.attacker ? "attacker" : "defender"));
  };
  add_choices(pages, {wording("holds-field")},
              {named(BattleSide::first), named(BattleSide::second), wording("neither")});
  if (field.briefing.situation) add_blanks(pages, {wording("turns")}, {wording("turns-played")});
  if (const auto side = patrol_of(field)) add_choices(pages, {field.forces[*side].name}, {wording("patrol")});
  if (!field.briefing.situation) return;
  // Every such slip has this, so that it gives nothing away.
  pages.add_space(2);
  pages.add_text(wording(battle.tour == 0 ? "unannounced" : "who-was-hit"), pages.style().small, true);
  add_writing_lines(pages, battle.tour == 0 ? 1 : 2);
}

}  // namespace

void add_result_slip(Typesetter& pages, const Battle& battle, bool in_a_campaign) {
  const Battlefield& field = *battle.field;
  pages.add(Chapter{.title = wording("result-slip", {{"battle", figure(number(battle.id))}}), .is_lesser = true});
  if (field.scoring != Scoring::elements) pages.add_text(wording("losses-advice"), pages.style().small, true);
  add_abreast(pages, mapped(both_sides, [&](BattleSide side) -> Filler {
                return [&, side](Typesetter& column) { add_slip_losses(column, field, side, in_a_campaign); };
              }));
  add_in_columns(pages, 2, [&](Typesetter& column) {
    add_abreast(column, {[&](Typesetter& whole) { add_slip_outcome(whole, battle); }});
    add_abreast(column, {[&](Typesetter& whole) { add_slip_buildings(whole, field); }});
    add_abreast(column, {[&](Typesetter& whole) { add_slip_holders(whole, field); }});
  });
  if (in_a_campaign && !field.solo) add_slip_message(pages, battle.id);
}

}  // namespace vedette::pack
