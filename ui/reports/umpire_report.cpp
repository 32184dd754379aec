#include "ui/reports/umpire_report.hpp"

#include "battle/play/broken_rules.hpp"
#include "campaign/umpire/moving.hpp"
#include "campaign/umpire/scenario.hpp"
#include "ui/reports/scenario_report.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/situation_report.hpp"
#include "ui/words/events.hpp"

namespace vedette {

Section broken_rules_section(const Battle& battle, const BattleRules& rules) {
  if (!battle.field) return {};
  return {"Rules that this breaks",
          mapped(broken_rules(*battle.field, battle.encounter, rules),
                 [&](const Phrase& rule) { return Line{.text = rule.text(battle.field->measure)}; })};
}

Listing things_listing(const Battlefield& field) {
  const auto row = [&](const TableThing& thing) {
    const Feature* feature = thing.sort == TableThing::Sort::feature ? field.feature(thing.number) : nullptr;
    const std::string sort = thing.sort == TableThing::Sort::unit ? "unit" : "start";
    const Point at = thing.points.empty() ? Point{} : middle_of(thing);
    return Listing::Row{{thing.id, feature != nullptr ? word(feature->kind) : sort, capitalised(thing.name),
                         thing.points.empty() ? "" : fmt::format("{:.1f},{:.1f}", at.x, at.y)}};
  };
  return {"On the table", {"Id", "Kind", "Name", "At"}, mapped(things_on(field), row), "The table is bare."};
}

std::vector<Property> scenario_as_it_reads(const View& view, const Battle& battle, const Backdrop& backdrop) {
  Battle plain = battle;
  plain.encounter.own = {};
  if (plain.field) plain.field->own = {};
  const Battlefield field = field_of(plain, view.rules->battle);
  const Scenario draft = scenario_of(field, view.rules->battle, backdrop);
  const auto text_under = [](const Section& section, const std::string& label) {
    const Line* line = find_by(section.lines, &Line::label, label);
    return line != nullptr ? line->text : "";
  };
  const auto turns = battle.encounter.own.turns == 0 ? game_length(field) : std::nullopt;
  std::map<std::string, std::string> drafts{{"title", scenario_heading(view, plain).title},
                                            {"story", joined(mapped(draft.story.lines, &Line::text), "\n")},
                                            {"special", text_under(draft.conditions, special_rule)},
                                            {"turns", turns ? std::to_string(*turns) : ""}};
  for (const BattleSide side : both_sides)
    drafts["mission." + field.forces[side].side] = text_under(draft.tasks, field.forces[side].name);
  auto properties = scenario_properties(battle);
  for (Property& property : properties) {
    property.hint = drafts[property.key];
    if (property.value.empty()) property.value = property.hint;
  }
  return properties;
}

std::vector<Foreseen> foreseen_in(const std::vector<Event>& events) {
  std::vector<Foreseen> lines;
  for (const Event& event : events) {
    if (event.what == What::result || event.what == What::set_up) continue;
    if (event.what != What::overruled) {
      lines.push_back({event_text(event), consequent_of(event.what, event.facts)});
      continue;
    }
    const Fact& was = *fact_in(event.facts, "event");
    const Foreseen struck{in_words(was), consequent_of(stored_word<What>(was.text), was.parts), true};
    const auto is_its = [&](const Foreseen& each) {
      return each.consequent && each.consequent->key() == struck.consequent->key();
    };
    Foreseen* instead = find_by(lines, is_its, true);
    if (instead == nullptr) lines.push_back(struck);
    if (instead != nullptr && fact_in(event.facts, "struck") != nullptr) {
      instead->consequent.reset();
      lines.insert(lines.begin() + (instead - lines.data()), struck);
    }
  }
  return lines;
}

Section foreseen_section(const std::vector<Event>& events) {
  return {"What it would do", mapped(foreseen_in(events), [](const Foreseen& each) {
            return Line{.text = (each.is_struck_out ? "Struck out: " : "") + each.text,
                        .note = each.consequent ? each.consequent->key() : ""};
          })};
}

}  // namespace vedette
