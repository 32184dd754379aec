// The commands under `vedette battle`.
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "campaign/knowledge/secrets.hpp"
#include "campaign/rules/contact/preparation.hpp"
#include "campaign/rules/tour/incidents.hpp"
#include "saves/library.hpp"
#include "ui/cli/program.hpp"
#include "ui/cli/questions.hpp"
#include "ui/cli/readers.hpp"
#include "ui/papers/battle_sheet.hpp"
#include "ui/reports/campaign_report.hpp"
#include "ui/reports/centimetres.hpp"
#include "ui/reports/game_report.hpp"
#include "ui/reports/json.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/tour_report.hpp"
#include "ui/reports/victory_report.hpp"

namespace vedette::cli {
namespace {

struct BattleArguments : TableArguments {
  std::string file;
  std::string id;
  std::optional<std::string> method;
  std::optional<std::string> viewer;
  std::vector<std::string> automatic_sides;
  std::string out;
  std::string result;
  std::string line;
  std::vector<std::string> value;
  std::string side;
  std::vector<std::string> men;
  int roll = 0;
  bool automatic = false;
  bool app_dice = false;
  bool json = false;
  bool centimetres = false;
};

// One battle of an open file, and what was typed about it.
struct Task {
  CampaignFile& file;
  BattleId id;
  const BattleArguments& given;

  Battle battle() const { return file.battle(id); }
  const BattleRules& rules() const { return file.world().rules->battle; }
  Battle seen_by(const Reader& reader) const { return as_seen_by(file.world(), battle(), reader.viewer, reader.side); }
  Reader reader() const { return reader_of(file.world(), battle(), given.viewer); }
  Battle seen_at_the_table() const { return seen_by(reader_at_the_table(file.world(), battle())); }
};

void tell_state(const Task& task) {
  const Battle battle = task.seen_at_the_table();
  if (battle.state == BattleState::setting_up) {
    std::cout << fmt::format("The set-up is kept at its step \"{}\". \"vedette battle setup\" goes on from there.\n",
                             battle.field->phase);
  } else {
    std::cout << plain_text(battle_heading(task.file.view(0), battle), {briefing_section(battle)});
  }
}

void set_up(const Task& task) {
  const BattleArguments& given = task.given;
  const Battle before = task.battle();
  SetUp command{
      .battle = task.id, .method = given.method, .given = parse_rolls(given.rolls), .finish = given.automatic};
  if (given.table) command.table = parse_table_size(*given.table);
  command.options = given.method_options();
  if (given.scenery) command.scenery.emplace(given.read_scenery_file());
  if (given.substitutes) command.substitutes = true;
  // A set-up that people have begun goes on with the same people and dice, unless told otherwise.
  const bool begun = before.state == BattleState::setting_up;
  if (!given.automatic && (!begun || !given.automatic_sides.empty())) {
    command.people = people_of(task.file.view(0), before);
    for (const std::string& side : given.automatic_sides)
      command.people->erase(side_named({.forces = before.encounter.forces}, side));
  }
  if (!given.automatic && (!begun || given.app_dice)) command.real_dice = !given.app_dice;
  task.file.submit(command);
  if (task.battle().state == BattleState::setting_up) ask_questions(task.file, task.id);
  tell_state(task);
}

void show_battle(const Task& task) {
  const BattleArguments& given = task.given;
  const Reader reader = task.reader();
  const Battle battle = task.seen_by(reader);
  const View view = task.file.view(0, reader.side);
  const Battle shown = given.centimetres ? in_centimetres(battle) : battle;
  if (!given.out.empty()) {
    if (!battle.field && battle.was_declined()) refuse("battle {} was declined, so it has no table", number(task.id));
    if (!battle.field) refuse("battle {} has no table to draw yet; set it up first", number(task.id));
    write_picture(battle_sheet(view, shown), given.out, given.json);
  }
  if (given.json) std::cout << battlefield_json(battle, field_of(battle, task.rules())) << '\n';
  if (given.json || !given.out.empty()) return;
  const auto [beside, below] = sheet_reports(shown, task.rules());
  const bool is_shared = reader.viewer == Viewer::players && view.settings.fog && !battle.field;
  const Section incident = is_shared ? Section{} : incident_section(view, battle);
  std::cout << plain_text(battle_heading(view, battle), Report{incident} + beside + below);
  if (!battle.field && !battle.was_declined()) std::cout << "\nIt has not been set up yet.\n";
}

Result result_in_file(const Task& task) {
  World world = task.file.world();
  return read_result(read_yaml(path_from(task.given.result)), *ready_battle(world, task.id).field);
}

void show_odds(const Task& task) {
  World world = task.file.world();
  world.open_battle(task.id);
  const bool is_for_a_player = !task.given.viewer && lone_reader(world);
  const Reader reader = is_for_a_player ? reader_at_the_table(world, task.battle()) : task.reader();
  const Battle battle = task.seen_by(reader);
  const auto odds = odds_as_seen(world, battle, reader.viewer);
  if (!odds)
    refuse("until battle {} is set up, each side has only its own estimate; give one with --as", number(task.id));
  std::cout << plain_text({}, {odds_section(battle, *odds)});
}

// `side` is the one that ends it, if that is not both.
void end_battle(const Task& task, const Command& command, const std::optional<std::string>& side = {}) {
  task.file.submit(command);
  const World& world = task.file.world();
  const Battle battle = task.seen_by(lone_reader(world) ? reader_at_the_table(world, task.battle())
                                                        : reader_of(world, task.battle(), side));
  const View view = task.file.view(0);
  std::cout << plain_text(battle_heading(view, battle),
                          outcome_report(battle, task.rules()) +
                              Report{battles_section(view, "Battles to fight", view.waiting()), verdict_section(view)});
}

void amend_result(const Task& task) {
  const auto battle = std::make_shared<const Battle>(task.battle());
  const Result result =
      battle->result ? read_result(read_yaml(path_from(task.given.result)), *battle->field) : Result{};
  submit_and_tell(task.file, AmendResult{battle, result});
}

void send_detachment(const Task& task) {
  World world = task.file.world();
  const Battle& battle = world.open_battle(task.id);
  SendDetachment command{.battle = task.id, .men = task.given.men};
  if (command.men.empty() && task.given.value.empty())
    throw CLI::ValidationError("say who goes, such as rifles=12, or --man NAME");
  if (battle.tour != 0 && world.armies.contains(world.tour(battle.tour).garrison))
    command.figures = parse_figures(garrison_for(world, battle), task.given.value);
  submit_and_tell(task.file, command);
}

void rule(const Task& task, const Command& command) {
  submit_and_tell(task.file, command);
  tell_state(task);
}

void lock_line(const Task& task) {
  const Battle battle = task.battle();
  if (!battle.field) refuse("battle {} has not been set up yet", number(task.id));
  const auto& lines = battle.field->briefing.lines;
  const auto known = mapped(lines, [](const BriefingLine& line) { return Named{line.key, line.label}; });
  const std::string key = match_name(task.given.line, known, "line of the briefing called");
  rule(task, RuleLine{task.id, key, find_by(lines, &BriefingLine::key, key)->choice});
}

void play_game_turn(const Task& task) {
  const Battle before = task.battle();
  const bool half_done = before.state == BattleState::ready && open_question(before, task.file.world().rules);
  if (!half_done || task.given.automatic) task.file.submit(NextGameTurn{task.id, task.given.automatic});
  ask_questions(task.file, task.id);
  const Battle battle = task.seen_at_the_table();
  std::cout << plain_text({}, outcome_report(battle, task.rules()));
}

void keep_tally(const Task& task) {
  const Result tally = result_in_file(task);
  task.file.submit(KeepTally{task.id, tally});
  std::cout << plain_text({}, score_report(*task.battle().field, tally, task.rules()));
}

}  // namespace

BattleId battle_named(CampaignFile& file, const std::string& text) {
  if (const auto id = parse_whole(text)) return BattleId{*id};
  const View view = file.view();
  const RegionId region = view.map->region_named(text);
  const auto is_there = [&](const BattleSummary& battle) { return battle.region == region; };
  auto found = filtered(view.waiting(), is_there);
  if (found.empty()) found = filtered(view.battles, is_there);
  if (found.size() != 1)
    refuse("there are {} at {}; give the battle's number", counted(count_of(found), "battle"), view.name_of(region));
  return found.front().id;
}

void add_battle_commands(CLI::App& program) {
  const auto given = std::make_shared<BattleArguments>();
  CLI::App& battle = add_command(program, "battle", "Set up, show, play and decide a battle",
                                 {"battle setup nile.vedette 1 --auto", "battle result nile.vedette 1 result.yaml"});
  battle.require_subcommand(1);
  const auto add = [&](const std::string& name, const std::string& purpose, const std::vector<std::string>& endings,
                       const std::function<void(const Task&)>& work) -> CLI::App& {
    const auto example = [&](const std::string& ending) {
      return trimmed(fmt::format("battle {} nile.vedette 1 {}", name, ending));
    };
    CLI::App& command = add_command(battle, name, purpose, mapped(endings, example));
    command.add_option("FILE", given->file, "The campaign")->required();
    command.add_option("ID", given->id, "The battle's number, or its region")->required();
    return *command.callback([given, work] {
      with_campaign(given->file, [&](CampaignFile& file) { work({file, battle_named(file, given->id), *given}); });
    });
  };
  const auto with_line = [&](CLI::App& command) -> CLI::App& {
    command.add_option("LINE", given->line, "A line of the briefing, such as weather")->required();
    return command;
  };

  CLI::App& setup =
      add("setup", "Lay out the table, asking for each roll and choice",
          {"--auto", "--app-dice --automatic mahdists", "--auto --method glory --roll weather=4"}, set_up);
  setup.add_flag("--auto", given->automatic, "Ask nothing: the app rolls and chooses all that is left");
  setup.add_option("--method", given->method, method_names() + "; a change starts the set-up afresh")->type_name("M");
  given->add_to(setup);
  setup.add_option("--automatic", given->automatic_sides, "The app plays this side")
      ->type_name("SIDE")
      ->allow_extra_args(false);
  setup.add_flag("--app-dice", given->app_dice, "The app rolls the dice, and asks only for choices");

  CLI::App& show =
      add("show", "Print or draw the battle sheet", {"", "--as players --out battle.pdf", "--json"}, show_battle);
  show.add_option("--as", given->viewer, "Only what this side knows, or with \"players\" what both know")
      ->type_name("SIDE");
  add_centimetres_flag(show, given->centimetres);
  show.add_flag("--json", given->json, "For scripts");
  show.add_option("--out", given->out, "A .png, .svg or .pdf file")->type_name("PICTURE");

  add("result", "Record what happened on the table", {"result.yaml"},
      [](const Task& task) { end_battle(task, RecordResult{task.id, result_in_file(task)}); })
      .add_option("RESULT", given->result, "A result file")
      ->required();
  add("resolve", "Decide the battle by dice", {""}, [](const Task& task) { end_battle(task, ResolveByDice{task.id}); });
  add("defer", "Leave the battle to be played later, and let the campaign go on", {""},
      [](const Task& task) { submit_and_tell(task.file, Defer{task.id}); });
  add("withdraw", "Decline the battle, at the cost of some stragglers", {"mahdists"},
      [](const Task& task) {
        const SideId side = task.file.view(0).side_named(task.given.side);
        end_battle(task, Withdraw{task.id, side}, side.text);
      })
      .add_option("SIDE", given->side, "The side that gives way")
      ->required();
  add("amend", "Correct an old result, keeping what came after it", {"result.yaml"}, amend_result)
      .add_option("RESULT", given->result, "The whole result, as it should have been")
      ->required();
  CLI::App& send = add("send", "Choose the detachment for an incident of a tour",
                       {"company=14 guides=1 --man \"Albert Finch\""}, send_detachment);
  send.add_option("UNITS", given->value, "Each is UNIT=FIGURES, or a UNIT alone for all of it");
  send.add_option("--man", given->men, "A man of the roster who goes as well")
      ->type_name("NAME")
      ->allow_extra_args(false);
  add("odds", "Show the chances if it is decided by dice", {"", "--as british"}, show_odds)
      .add_option("--as", given->viewer, "As this side can judge them")
      ->type_name("SIDE");

  add("back", "Take back the set-up's last answer", {""}, [](const Task& task) { rule(task, StepBack{task.id}); });
  with_line(
      add("choose", "Umpire: choose a line of the briefing", {"weather rain"},
          [](const Task& task) { rule(task, RuleLine{task.id, task.given.line, joined(task.given.value, " ")}); }))
      .add_option("VALUE", given->value, "What it should say")
      ->required();
  with_line(add("lock", "Umpire: keep a line as it is, whatever else changes", {"weather"}, lock_line));
  with_line(add("unlock", "Umpire: give a line back to the map and the dice", {"weather"},
                [](const Task& task) { rule(task, RuleLine{task.id, task.given.line}); }));
  with_line(add("reroll", "Umpire: roll a line again", {"weather"},
                [](const Task& task) { rule(task, RerollLine{task.id, task.given.line}); }));
  CLI::App& retype = add("retype", "Umpire: put real dice in place of a roll", {"3 6"}, [](const Task& task) {
    rule(task, RetypeRoll{task.id, task.given.roll, parse_faces(joined(task.given.value, " "))});
  });
  retype.add_option("ROLL", given->roll, "Its number in the umpire's list of rolls")->required();
  retype.add_option("FACES", given->value, "What the dice show")->required();

  add("turn", "Start the game's next turn, and roll for the troops off the table", {"", "--auto"}, play_game_turn)
      .add_flag("--auto", given->automatic, "Ask nothing");
  add("tally", "Keep the losses so far, and show the running score", {"result.yaml"}, keep_tally)
      .add_option("RESULT", given->result, "A result file")
      ->required();
  add("dispute", "Settle an argument with a d6", {""},
      [](const Task& task) { submit_and_tell(task.file, SettleDispute{task.id}); });
}

}  // namespace vedette::cli
