#include "battle/play/methods.hpp"

#include <ranges>
#include "base/text/articles.hpp"
#include "battle/briefing/latecomers.hpp"
#include "battle/briefing/rulings.hpp"
#include "battle/briefing/scene.hpp"
#include "battle/ground/country.hpp"
#include "battle/ground/kept.hpp"
#include "battle/ground/supply.hpp"
#include "battle/methods/chaos/method.hpp"
#include "battle/methods/chaos/rules.hpp"
#include "battle/methods/fantasygrid/method.hpp"
#include "battle/methods/fantasygrid/rules.hpp"
#include "battle/methods/glory/method.hpp"
#include "battle/methods/hott/method.hpp"
#include "battle/methods/hott/rules.hpp"
#include "battle/methods/mwan/method.hpp"
#include "battle/methods/mwan/rules.hpp"
#include "battle/solo/rules.hpp"
#include "battle/solo/secrets.hpp"

namespace vedette {
namespace {

void require_troops(const Force& force) {
  if (force.worth() <= 0) refuse("{} no troops to bring to a battle", with_verb(force.name, "has", "have"));
  if (force.leaders().empty()) refuse("{} no commander", with_verb(force.name, "has", "have"));
}

// A 600 mm board is a little under the least side, so it suits only a method with a board of its own.
void require_a_zone(const Method& method, TableSize table) {
  if (const double side = std::min(table.width, table.depth); side < 24 && method.usual_table == nullptr)
    throw MeasuredRefusal(phrase("a table side of {} is too short for {}: the least is 24\" (61 cm), one zone",
                                 Inches{side, 2}, method.name));
}

template <class Rules>
std::shared_ptr<const Rules> rules_in(const Yaml& file) {
  return std::make_shared<const Rules>(Rules::read(file));
}

void lay_out(const Method& method, Setup& setup) {
  if (setup.resumed == nullptr) {
    brief_scene(setup);
    recall_ground(setup, method);
  }
  method.lay_out(setup);
  Battlefield& field = setup.field;
  if (!setup.reaches("Ready"))
    setup.log("{} no longer has the step \"{}\", so the set-up ends there.", method.name, field.phase);
  leave_crossings_unheld(field);
  field.number_parts();
  account_for_scenery(setup);
  field.phase = "Ready";
  field.answered = 0;
  field.finished = true;
}

// Words are left out of it, as they may be put better from one release to the next.
bool leads_to(const SetupRun& run, const Script& script, const Battlefield& stored) {
  const auto things_on = [](const Battlefield& field) {
    const Briefing& told = field.briefing;
    return std::tie(field.phase, field.table, field.attacker, field.first_edge, field.forces, field.features,
                    field.stands, field.marks, told.terrain, told.geography, told.weather, told.missions, told.command,
                    told.scouting, told.surprise, told.situation);
  };
  const auto gist = [](const Answer& answer) {
    return std::tie(answer.question.key, answer.question.who, answer.numbers, answer.choice, answer.points);
  };
  const auto on_the_table = std::views::take(stored.answered) | std::views::transform(gist);
  return things_on(*run.field) == things_on(stored) &&
         std::ranges::equal(run.script.answers | on_the_table, script.answers | on_the_table);
}

}  // namespace

const std::vector<Method>& methods() {
  static const std::vector<Method> list{
      mwan::method(), glory::method(), hott::method(), chaos::method(), fantasygrid::method(),
  };
  return list;
}

const Method& method_named(std::string_view name) {
  if (const Method* method = find_by(methods(), &Method::id, name)) return *method;
  const auto known = mapped(methods(), [](const Method& method) { return Named{method.id, method.name}; });
  return *find_by(methods(), &Method::id, match_name(name, known, "layout method"));
}

BattleRules read_battle_rules(const Yaml& book, std::shared_ptr<const Landscapes> landscapes) {
  return {GroundRules::read(book["ground"]),
          BriefingRules::read(book["mwan"], book["briefing"]),
          ElementRules::read(book["elements"]),
          SituationRules::read(book["situations"]),
          rules_in<mwan::Rules>(book["mwan"]),
          rules_in<glory::Rules>(book["glory"]),
          rules_in<hott::Rules>(book["hott"]),
          rules_in<chaos::Rules>(book["chaos"]),
          rules_in<fantasygrid::Rules>(book["fantasygrid"]),
          rules_in<solo::Rules>(book["solo"]),
          std::move(landscapes)};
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

const Landscape& landscape_for(const Encounter& encounter, const Landscapes& landscapes) {
  const bool fantasy = method_named(encounter.method).fantasy;
  // With no map and none of GLORY's tables, a fantasy battle could be anywhere.
  if (fantasy && encounter.landscape.empty() && !encounter.site && !encounter.conditions && !encounter.objectives) {
    std::vector<std::string> lands;
    for (const Landscape& each : landscapes.all) {
      if (each.fantasy) lands.push_back(each.id);
    }
    if (!lands.empty()) return landscapes.of(Chance(encounter.seed).branch("landscape").one_of(lands));
  }
  Surroundings here{.column = encounter.region, .mountains = encounter.mountains};
  if (const auto& site = encounter.site) here = {here.column, site->hills, site->woods, site->ground, here.mountains};
  return landscapes.of(encounter.landscape, here, fantasy);
}

Battlefield bare_field(const Encounter& encounter, const BattleRules& rules) {
  const Method& method = method_named(encounter.method);
  Battlefield field{.method = method.id,
                    .revision = method.revision,
                    .table = Table::divided(encounter.table, rules.briefing.zone_side),
                    .landscape = landscape_for(encounter, *rules.landscapes).id,
                    .season = encounter.season,
                    .attacker = encounter.attacker,
                    .scoring = encounter.scoring,
                    .forces = encounter.forces,
                    .scenery = encounter.scenery,
                    .own = encounter.own};
  field.give_edge(field.attacker, Edge::bottom);
  if (method.in_elements && field.scoring != Scoring::missions) field.scoring = Scoring::elements;
  if (encounter.site) {
    field.table.north = std::fmod(360 - std::round(encounter.site->march), 360);
    for (const BattleSide side : both_sides)
      field.forces[side] = from_its_first_army(field.forces[side], encounter.site->circumstances[side]);
  }
  if (method.prepare != nullptr) method.prepare(field, encounter, rules);
  return field;
}

Battlefield as_seen_by(Battlefield field, std::optional<BattleSide> viewer) {
  std::erase_if(field.log, [&](const LogEntry& entry) { return entry.secret_of && entry.secret_of != viewer; });
  if (const auto keep_secrets = method_named(field.method).keep_secrets) keep_secrets(field, viewer);
  if (solo::keeps_secrets_from(field, viewer)) solo::keep_secrets(field);
  return field;
}

SetupRun run_setup(const Encounter& encounter, const BattleRules& rules, Script script, bool finish,
                   const std::optional<Battlefield>& kept) {
  const Method& method = method_named(encounter.method);
  for (const BattleSide side : both_sides) require_troops(encounter.forces[side]);
  require_a_zone(method, encounter.table);
  check_rulings(encounter, rules);
  const auto field = std::make_shared<Battlefield>(kept ? *kept : bare_field(encounter, rules));
  field->revision = method.revision;
  field->solo.reset();
  if (field->finished) return {field, std::move(script)};

  const bool may_stop = !finish && (script.real_dice || !script.people.empty());
  Runner dice(Chance(encounter.seed).branch(encounter.identity), std::move(script), finish);
  if (may_stop) {
    dice.before_question = [&field, last = *field](int answered) mutable {
      if (*field == last) return;
      field->answered = answered;
      last = *field;
    };
  }
  Resumption resumption{kept ? *kept : *field};
  Setup setup{encounter, rules, dice, *field, kept ? &resumption : nullptr};
  auto prompt = dice.run([&] { lay_out(method, setup); });
  give_local_names(setup);
  return {field, dice.script(), std::move(prompt)};
}

SetupRun take_up(const Encounter& encounter, const BattleRules& rules, const Battlefield& stored, Script& script,
                 std::optional<Battlefield>& kept) {
  if (stored.revision == method_named(encounter.method).revision && !(kept && kept->finished)) {
    if (stored.finished) return {std::make_shared<const Battlefield>(stored), script};
    if (SetupRun run = run_setup(encounter, rules, script, false, kept); leads_to(run, script, stored)) return run;
  }
  kept = stored;
  script.settled = stored.finished ? count_of(script.answers) : stored.answered;
  return run_setup(encounter, rules, script, false, kept);
}

}  // namespace vedette
