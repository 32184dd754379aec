#include "battle/play/methods.hpp"

#include "battle/briefing/rulings.hpp"
#include "battle/briefing/scene.hpp"
#include "battle/ground/kept.hpp"
#include "battle/ground/supply.hpp"
#include "battle/methods/chaos/method.hpp"
#include "battle/methods/fantasygrid/method.hpp"
#include "battle/methods/glory/method.hpp"
#include "battle/methods/hott/method.hpp"
#include "battle/methods/mwan/method.hpp"

namespace vedette {
namespace {

void require_troops(const Force& force) {
  if (force.worth() <= 0) refuse("{} has no troops to bring to a battle", force.name);
  if (force.leaders.empty()) refuse("{} has no commander", force.name);
}

// A 600 mm board is a little under the least side, so it suits only a method with a board of its own.
void require_a_zone(const Method& method, TableSize table) {
  if (const double side = std::min(table.width, table.depth); side < 24 && method.usual_table == nullptr)
    refuse("a table side of {:.2f}\" is too short for {}: the least is 24\" (61 cm), one zone", side, method.name);
}

}  // namespace

const std::vector<Method>& methods() {
  static const std::vector<Method> list{
      mwan::method(), glory::method(), hott::method(), chaos::method(), fantasygrid::method(),
  };
  return list;
}

const Method& method_named(std::string_view name) {
  const auto known = mapped(methods(), [](const Method& method) { return Named{method.id, method.name}; });
  return *find_by(methods(), &Method::id, match_name(name, known, "layout method"));
}

std::string option_of(const Encounter& encounter, const std::string& key) {
  if (encounter.options.contains(key)) return encounter.options.at(key);
  return find_by(method_named(encounter.method).options, &MethodOption::key, key)->choices.front();
}

void agree_option(Encounter& encounter, const std::string& key, const std::string& value) {
  const Method& method = method_named(encounter.method);
  const MethodOption* option = find_by(method.options, &MethodOption::key, folded(key));
  if (option == nullptr)
    refuse("{} has no option \"{}\"{}", method.name, key, suggestion(key, mapped(method.options, &MethodOption::key)));
  const auto choices = mapped(option->choices, [](const std::string& choice) { return Named{choice, choice}; });
  encounter.options[option->key] =
      option->read ? option->read(trimmed(value)) : match_name(value, choices, option->key + " option");
}

TableSize usual_table(const Encounter& encounter, const BattleRules& rules, TableSize otherwise) {
  if (const auto own = method_named(encounter.method).usual_table) return own(encounter, rules);
  return encounter.scenery ? encounter.scenery->table.value_or(otherwise) : otherwise;
}

void mark_zones(Battlefield& field, const std::string& name) {
  for (const int zone : field.table.all_zones())
    field.marks.push_back({Mark::Style::zone, fmt::format("{} {}", name, zone), field.table.zone(zone).corners()});
}

Battlefield bare_field(const Encounter& encounter, const BattleRules& rules) {
  const Method& method = method_named(encounter.method);
  Battlefield field{.method = method.id,
                    .table = Table::divided(encounter.table, rules.mwan.zone_side),
                    .attacker = encounter.attacker,
                    .colonial_edge = encounter.attacker == Role::colonial ? Edge::bottom : Edge::top,
                    .scoring = encounter.scoring,
                    .forces = encounter.forces,
                    .scenery = encounter.scenery};
  if (method.in_elements && field.scoring != Scoring::missions) field.scoring = Scoring::elements;
  if (encounter.site) field.table.north = std::fmod(360 - std::round(encounter.site->march), 360);
  if (method.prepare != nullptr) method.prepare(field, encounter, rules);
  return field;
}

SetupRun run_setup(const Encounter& encounter, const BattleRules& rules, Script script, bool finish) {
  const Method& method = method_named(encounter.method);
  for (const Role role : both_roles) require_troops(encounter.forces[role]);
  require_a_zone(method, encounter.table);
  check_rulings(encounter, rules);
  const auto field = std::make_shared<Battlefield>(bare_field(encounter, rules));
  Runner dice(Chance(encounter.seed).branch(encounter.identity), std::move(script), finish);
  Setup setup{encounter, rules, dice, *field};
  auto prompt = dice.run([&] {
    brief_scene(setup);
    recall_ground(setup);
    method.lay_out(setup);
    leave_crossings_unheld(*field);
    field->number_parts();
    account_for_scenery(setup);
    field->phase = "Ready";
    field->finished = true;
  });
  return {field, dice.script(), std::move(prompt)};
}

}  // namespace vedette
