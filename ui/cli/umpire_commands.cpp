// The umpire's commands under `vedette battle`: its table, its scenario and its armies; staging one, and calling it
// off.
#include "base/text/decode.hpp"
#include "campaign/umpire/table_edits.hpp"
#include "ui/cli/program.hpp"
#include "ui/reports/umpire_report.hpp"

namespace vedette::cli {
namespace {

WORDED_ENUM(TableVerb, show, add, move, set, remove, keep, forget)

struct UmpireArguments {
  std::string verb = "show";
  std::string army;
  std::string region;
  std::string situation;
  std::vector<std::string> words;
  std::vector<std::string> attackers;
  std::vector<std::string> defenders;
  std::map<std::string, std::optional<std::string>> arrival;
  bool json = false;
};

Point place_typed(const std::string& text) {
  const auto parts = mapped(split(text, ","), [](const std::string& part) { return parse_number(trimmed(part)); });
  if (parts.size() != 2 || !parts[0] || !parts[1])
    throw CLI::ValidationError("write a place as X,Y in inches from the bottom left corner, not " + text);
  return {*parts[0], *parts[1]};
}

Listing properties_listing(std::string title, const std::vector<Property>& properties) {
  return {std::move(title), {"Key", "Value", "Meaning"}, mapped(properties, [](const Property& each) {
            return Listing::Row{{each.key, each.value, each.label}};
          })};
}

void edit_battle(Seat& seat, BattleId id, BattleEdit edit) {
  seat.submit(as_command(id, std::move(edit)));
  std::cout << (seat.reply().changed ? sentence(seat.next_undo().value()) : "That is how it is already.") << '\n'
            << plain_text({}, {broken_rules_section(seat.battle(id), seat.view().rules->battle)});
}

void edit_table(Seat& seat, BattleId id, const UmpireArguments& given) {
  const auto verb = find_word<TableVerb>(given.verb);
  if (!verb)
    throw CLI::ValidationError(
        fmt::format("there is no edit \"{}\"{}", given.verb, suggestion(given.verb, all_words<TableVerb>())));
  const auto names = names_among(given.words);
  const Values values = values_among(given.words);
  const auto require_usage = [&](bool is_so, const char* usage) {
    if (!is_so) throw CLI::ValidationError(fmt::format("write that as: {} {}", word(*verb), usage));
  };
  const auto battle = std::make_shared<const Battle>(seat.battle(id));
  if (!battle->field && verb != TableVerb::forget) refuse("battle {} has no table yet; set it up first", number(id));
  switch (*verb) {
    case TableVerb::add:
      require_usage(names.size() >= 2, "KIND X,Y [KEY=VALUE...]");
      return edit_battle(seat, id,
                         {AddToTable{names.front(), mapped(std::span(names).subspan(1), place_typed), values}});
    case TableVerb::move:
      require_usage(names.size() == 2 && values.empty(), "FEATURE X,Y");
      return edit_battle(seat, id, {MoveOnTable{names.front(), place_typed(names.back())}});
    case TableVerb::set:
      require_usage(names.size() == 1 && !values.empty(), "FEATURE KEY=VALUE...");
      return edit_battle(seat, id, {SetOnTable{names.front(), values}});
    case TableVerb::remove:
      require_usage(names.size() == 1 && values.empty(), "FEATURE");
      return edit_battle(seat, id, {TakeOffTable{names.front()}});
    case TableVerb::forget: return submit_and_tell(seat, KeepGround{.battle = battle, .forget = true});
    case TableVerb::keep:
    case TableVerb::show: break;
  }
  require_usage(names.size() <= 1 && values.empty(), "[FEATURE]");
  const auto thing = names.empty() ? std::nullopt : std::optional(thing_on(*battle->field, names.front()));
  if (verb == TableVerb::keep) {
    if (thing && thing->sort != TableThing::Sort::feature) refuse("{} is no part of the ground", thing->name);
    return submit_and_tell(seat, KeepGround{battle, thing ? thing->number : 0});
  }
  const BattleRules& rules = seat.view().rules->battle;
  print_listing(thing ? properties_listing(capitalised(thing->name), properties_of(*battle, rules, *thing))
                      : things_listing(*battle->field),
                given.json);
  if (!given.json) std::cout << plain_text({}, {broken_rules_section(*battle, rules)});
}

void write_scenario(Seat& seat, BattleId id, const UmpireArguments& given) {
  if (!names_among(given.words).empty()) throw CLI::ValidationError("write each part as KEY=TEXT, in quotes");
  if (!given.words.empty()) return edit_battle(seat, id, {WriteScenario{values_among(given.words)}});
  const Battle battle = seat.battle(id);
  const auto properties = scenario_as_it_reads(seat.view(), battle, backdrop_of(seat, battle));
  if (given.json) return print_listing(properties_listing("", properties), true);
  std::cout << plain_text({}, {{"The scenario", mapped(properties, [](const Property& each) {
                                  return Line{each.key, each.value,
                                              each.value == each.hint && !each.value.empty() ? "the draft" : ""};
                                })}});
}

Party party_of(const View& view, const std::string& army, const std::vector<std::string>& units) {
  const ArmyId id = view.army_named(army);
  return {id, parse_figures(*view.army(id), units)};
}

// ARMY, or ARMY:UNIT=N,UNIT
Party party_typed(const View& view, const std::string& text) {
  const std::size_t colon = is_known(text, names_of(view.armies)) ? std::string::npos : text.rfind(':');
  return party_of(view, text.substr(0, colon), split(colon == std::string::npos ? "" : text.substr(colon + 1), ","));
}

void bring_on(Seat& seat, BattleId id, const UmpireArguments& given) {
  BringOn edit{party_of(seat.view(), given.army, given.words)};
  for (const auto& [key, value] : given.arrival) {
    if (value) edit.values.emplace_back(key, *value);
  }
  edit_battle(seat, id, {edit});
}

}  // namespace

void add_umpire_commands(CLI::App& battle) {
  const auto given = std::make_shared<UmpireArguments>();
  FileCommands commands(battle);
  const auto add = [&](const char* name, const char* purpose, const std::vector<std::string>& endings,
                       void (*work)(Seat&, BattleId, const UmpireArguments&)) -> CLI::App& {
    return commands.add_for_battle(name, purpose, endings, [=](Seat& seat, BattleId id) { work(seat, id, *given); });
  };

  CLI::App& edit = add("edit", "Umpire: change the table, or list what is on it",
                       {"", "add objective 30,20 name=Well points=15", "add road 0,10 30,20 72,24", "move 4 40,18",
                        "set 4 name=Beacon size=14 turn=90", "remove 4", "show 4", "keep", "keep 4"},
                       edit_table);
  edit.add_option("EDIT", given->verb, listed(all_words<TableVerb>(), "or") + "; keep is for the region's next battle");
  edit.add_option("WORDS", given->words,
                  "A kind, or a feature or unit; any places, each X,Y in inches; and each KEY=VALUE");
  edit.add_flag("--json", given->json, "For scripts");

  CLI::App& write = add("write", "Umpire: write the scenario over the draft, or show it",
                        {"", R"("title=The Last Well" turns=10 "mission.british=Water the camels.")"}, write_scenario);
  write.add_option(
      "PARTS", given->words,
      "Each is KEY=TEXT: title, story, mission.SIDE, special, turns or notes.SIDE. No text gives the draft back");
  write.add_flag("--json", given->json, "For scripts");

  CLI::App& bring =
      add("bring", "Umpire: add an army, or say when and where one comes on",
          {R"("River Column" --turn 4 --edge left)", R"("River Column" gordons=10 --turn 2 --at 72,30)"}, bring_on);
  bring.add_option("ARMY", given->army, "Its id or name")->required();
  bring.add_option("UNITS", given->words, "For a part of it: each UNIT=FIGURES, or a UNIT alone");
  bring.add_option("--turn", given->arrival["turn"], "The game turn; 0 for the start")->type_name("N");
  bring.add_option("--edge", given->arrival["edge"], "left, right, top or bottom")->type_name("EDGE");
  bring.add_option("--at", given->arrival["at"], "The nearest place on an edge")->type_name("X,Y");
  bring.add_option("--seen", given->arrival["seen"], "Whether the enemy knows that it is coming")->type_name("on|off");

  add("take-away", "Umpire: take an army out of the battle", {R"("River Column")"},
      [](Seat& seat, BattleId id, const UmpireArguments& typed) {
        edit_battle(seat, id, {TakeAway{seat.view().army_named(typed.army)}});
      })
      .add_option("ARMY", given->army, "Its id or name")
      ->required();
  add("call-off", "Umpire: call the battle off, at no cost to either side", {""},
      [](Seat& seat, BattleId id, const UmpireArguments& /*unused*/) { submit_and_tell(seat, CallOff{id}); });

  CLI::App& stage = commands.add(
      "stage", "Umpire: start a battle anywhere, with no contact",
      {R"(battle stage nile.vedette Berber --attacker "Desert Column:sussex=8,19th-hussars" --defender "Ansar of Berber")"},
      [given](Seat& seat) {
        const View& view = seat.view();
        const auto party = [&](const std::string& text) { return party_typed(view, text); };
        submit_and_tell(seat, StageBattle{view.map->region_named(given->region), mapped(given->attackers, party),
                                          mapped(given->defenders, party), given->situation});
      });
  stage.add_option("--situation", given->situation, "Such as storm or ambush, if not the one that the map gives")
      ->type_name("NAME");
  stage.add_option("REGION", given->region, "Where it is fought")->required();
  for (const auto& [flag, parties] : {std::pair{"--attacker", &given->attackers}, {"--defender", &given->defenders}}) {
    stage.add_option(flag, *parties, "An army, or a part as ARMY:UNIT=N,UNIT. Repeat it for more; the first leads")
        ->required()
        ->type_name("ARMY")
        ->allow_extra_args(false);
  }
}

}  // namespace vedette::cli
