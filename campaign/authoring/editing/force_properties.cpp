// What can be edited of sides, objectives, armies and units.
#include "base/text/yaml_scalars.hpp"
#include "battle/solo/rules.hpp"
#include "campaign/authoring/editing/forces.hpp"
#include "campaign/authoring/editing/properties.hpp"
#include "campaign/authoring/theatre/settings.hpp"
#include "campaign/rules/diplomacy/treaties.hpp"
#include "campaign/rules/victory/objective_text.hpp"

namespace vedette::editing {
namespace {

// A name that is already there keeps its man's record.
void describe_commanders(Form& form, const char* key, const char* label, std::vector<Commander>& commanders) {
  const auto set = [&](const std::vector<std::string>& names) {
    std::vector<Commander> unclaimed = commanders;
    commanders = mapped(names, [&](const std::string& name) {
      const auto known = std::ranges::find(unclaimed, name, &Commander::name);
      if (known == unclaimed.end()) return Commander{checked_name(name)};
      Commander commander = std::move(*known);
      unclaimed.erase(known);
      return commander;
    });
  };
  form.list(key, label, mapped(commanders, &Commander::name), set, "Names, with commas between");
}

// Its id, if another region has the same name.
std::string typed_name_of(const World& world, const RegionId& id) {
  const std::string& name = world.name_of(id);
  const auto answers = [&, wanted = folded(name)](const Region& other) {
    return other.id != id && (folded(other.name) == wanted || folded(other.id.text) == wanted);
  };
  return std::ranges::any_of(world.map->regions(), answers) ? id.text : name;
}

void describe_treaties(Form& form, World& world, const Side& side) {
  for (const Relation relation : {Relation::peace, Relation::passage}) {
    const auto has_it = [&](const Side& other) { return other.id != side.id && side.relation_to(other) == relation; };
    const auto set = [&](const std::vector<std::string>& names) {
      for (const Side& other : filtered(world.sides, has_it)) write_treaty(world, side.id, other.id, std::nullopt);
      for (const std::string& name : names)
        write_treaty(world, side.id, {match_name(name, names_of(world.sides), "side")}, Treaty{relation});
      const auto is_a_quarrel = [&](const auto& entry) {
        return !world.hostile(entry.second.attacker, entry.second.defender);
      };
      const auto is_a_posting = [&](const Tour& tour) {
        return !tour.ended && !world.hostile(tour.side, tour.pool.side);
      };
      if (std::ranges::any_of(world.battles, is_a_quarrel) || std::ranges::any_of(world.tours, is_a_posting))
        refuse("a battle or a tour sets one against the other");
    };
    form.list(word(relation), relation == Relation::peace ? "At peace with" : "Has passage through",
              mapped(filtered(world.sides, has_it), &Side::name), set, "Nobody");
  }
}

// By name, among the army's leaders. Only one who is not its commander can go on a quest.
void describe_callings(Form& form, Army& army) {
  std::vector<Commander*> all{&army.commander};
  for (Commander& leader : army.leaders) all.push_back(&leader);
  for (const Calling calling : {Calling::hero, Calling::magician}) {
    const auto set = [&](const std::vector<std::string>& names) {
      const auto known = mapped(all, [](const Commander* each) { return Named{each->name, each->name}; });
      const auto wanted =
          mapped(names, [&](const std::string& name) { return match_name(name, known, "leader called"); });
      for (Commander* each : all)
        each->calling =
            has(wanted, each->name) ? calling : (each->calling == calling ? Calling::soldier : each->calling);
    };
    form.list(calling == Calling::hero ? "heroes" : "magicians",
              calling == Calling::hero ? "Of those, heroes" : "And magicians",
              mapped(filtered(all, [&](const Commander* each) { return each->calling == calling; }), &Commander::name),
              set, "None");
  }
}

void describe_side(Form& form, Change& change, Side& side) {
  form.name("name", "Name", side.name);
  form.field({"colour", "Colour", side.colour, "Such as #b5352c", Property::Sort::colour},
             [&](const std::string& typed) { side.colour = read_colour(Yaml::parse(yaml_scalar(typed), "")); });
  form.one_of("role", "Role in GLORY", side.role, "Settled for each battle");
  Side wanted = side;
  form.flag("automatic", "Played by the app", wanted.automatic);
  form.one_of("temperament", "Temperament", wanted.temperament);
  form.optional_name("player", "Player", wanted.player);
  form.optional_name("alliance", "Alliance", wanted.alliance);
  if (wanted != side)
    carry_out(change, ChangeSide{side.id, wanted.automatic, wanted.temperament, wanted.player, wanted.alliance});
  for (const Conveyance means : {Conveyance::river, Conveyance::rail, Conveyance::sea}) {
    bool has_it = side.transport.contains(means);
    form.flag("by_" + word(means), "Moves by " + word(means), has_it);
    if (has_it) side.transport.insert(means);
    if (!has_it) side.transport.erase(means);
  }
  form.choice("habit", "How it fights, on a table", side.habit,
              mapped(change.world.rules->battle.solo->habits,
                     [](const solo::Habit& each) { return Named{each.id, each.name}; }),
              "As its country's people do");
  form.choice("names", "Its men's names", side.names,
              mapped(change.world.campaign_rules().tours.names,
                     [](const auto& list) { return Named{list.first, titled(list.first)}; }));
  describe_commanders(form, "successors", "Successors", side.successors);
  form.whole("treasury", "Treasury", side.treasury, 0, 1000);
  form.optional_name("currency", "What it counts", side.currency);
  form.flag("minor", "A minor people", side.minor);
  describe_treaties(form, change.world, side);
}

std::vector<Named> armies_against(const World& world, const SideId& side) {
  std::vector<Named> armies;
  for (const Thing& army : things_of(world, Subject::army)) {
    if (army_anywhere(world, {army.id})->side != side) armies.push_back({army.id, name_of(world, army)});
  }
  return armies;
}

// What the new aim needs, to start from.
void re_aim(const World& world, const SideId& side, Objective& objective) {
  const Aim aim = objective.aim;
  objective.level = aim == Aim::break_army ? 50 : (aim == Aim::stability ? 6 : 0);
  if (aim == Aim::regions) objective.level = std::max(1, count_of(world.regions) / 2);
  objective.army = {};
  if (aim == Aim::break_army) {
    const auto enemies = armies_against(world, side);
    if (enemies.empty()) refuse("there is no enemy army to break");
    objective.army = {enemies.front().id};
  }
  if (aim > Aim::relieve) objective.places.clear();
  if (aim <= Aim::relieve && objective.places.empty()) objective.places = {world.map->regions().at(0).id};
}

void describe_objective(Form& form, const World& world, const SideId& side, Objective& objective) {
  const Objective was = objective;
  form.one_of("aim", "Aim", objective.aim);
  if (objective.aim != was.aim) re_aim(world, side, objective);
  const auto set_places = [&](const std::vector<std::string>& names) {
    if (names.empty() && objective.aim != Aim::stability) refuse("name at least one region");
    objective.places = mapped(names, [&](const std::string& name) { return world.map->region_named(name); });
  };
  if (objective.aim <= Aim::relieve || objective.aim == Aim::stability) {
    form.list("places", "Regions",
              mapped(objective.places, [&](const RegionId& id) { return typed_name_of(world, id); }), set_places,
              "All of its own");
  }
  if (objective.aim == Aim::regions) form.whole("level", "How many", objective.level, 1, count_of(world.regions));
  if (objective.aim == Aim::stability) form.whole("level", "Mean stability", objective.level, 1, most_stability);
  if (objective.aim == Aim::break_army) {
    form.choice("army", "Army", objective.army.text, armies_against(world, side));
    form.whole("to_percent", "Down to, per cent", objective.level, 0, 99);
  }
  if (form.date("by", "By", objective.by, "The campaign's end") && objective.by && *objective.by <= world.date())
    refuse("its date must be after {}", long_date(world.date()));
  // It is judged afresh once it asks for something else.
  if (objective != was) objective.progress = Progress::open;
  if (objective.army != was.army) objective.quarry = objective.army ? army_anywhere(world, objective.army)->name : "";
  form.fields(objective);
  Objective unworded = objective;
  unworded.text.clear();
  form.text("text", "In words", objective.text, objective_text(world, unworded));
}

void describe_army(Form& form, const World& world, Army& army) {
  form.name("name", "Name", army.name);
  form.choice("side", "Side", army.side.text, names_of(world.sides));
  form.field({"region", "At", typed_name_of(world, army.region)},
             [&](const std::string& typed) { army.region = world.map->region_named(typed); });
  form.name("commander", "Commander", army.commander.name);
  form.fields(army.commander);
  const Unit* his = find_by(army.units, &Unit::serial, army.commander.element);
  std::string element = his != nullptr ? his->id : "";
  if (form.choice("commander_with", "He is with", element,
                  mapped(army.units, [](const Unit& unit) { return Named{unit.id, unit.name}; }), "No one unit"))
    army.commander.element = element.empty() ? Serial{} : army.unit_named(element).serial;
  describe_commanders(form, "leaders", "Other leaders", army.leaders);
  describe_callings(form, army);
  form.fields(army);
  if (form.date("arrives", "Arrives on", army.arrives, "It is there now") && army.arrives &&
      *army.arrives < world.date())
    refuse("it cannot arrive before today, {}; with no date it is there now", long_date(world.date()));
}

void describe_unit(Form& form, const World& world, Unit& unit) {
  form.name("name", "Name", unit.name);
  form.one_of("type", "Type", unit.type);
  if (const auto element = unit.element; form.one_of("element", "Element", unit.element, "None: it is in figures") &&
                                         unit.element && unit.element != element) {
    const ElementRules::Sort& sort = world.rules->battle.elements.sorts.at(*unit.element);
    unit.type = sort.marches_as;
    unit.points = sort.cost;
    if (!element) unit.full = unit.figures = 1;
    unit.ranks.clear();
    unit.men.clear();
  }
  const int most = unit.ranks.empty() ? 1'000'000 : world.campaign_rules().tours.most_named;
  if (form.whole("figures", unit.element ? "Elements" : titled(word(world.campaign_rules().counting.in)), unit.figures,
                 1, most))
    unit.full = has_begun(world) ? std::max(unit.full, unit.strength()) : unit.strength();
  form.fields(unit);
  if (has_begun(world)) form.whole("full", "Full strength", unit.full, std::max(1, unit.strength()), most);
}

}  // namespace

void describe_in_the_forces(Form& form, Change& change, const Thing& thing) {
  World& world = change.world;
  if (thing.subject == Subject::side) return describe_side(form, change, world.side({thing.id}));
  if (thing.subject == Subject::objective)
    return describe_objective(form, world, {thing.id}, world.side({thing.id}).objectives.at(place_of(thing.part)));
  edit_army(world, {thing.id}, [&](Army& army) {
    if (thing.subject == Subject::army) return describe_army(form, world, army);
    describe_unit(form, world, *find_by(army.units, &Unit::id, thing.part));
  });
}

}  // namespace vedette::editing
