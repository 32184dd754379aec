// The commands under `vedette battle`.
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "campaign/knowledge/secrets.hpp"
#include "campaign/rules/tour/incidents.hpp"
#include "saves/library.hpp"
#include "ui/cli/program.hpp"
#include "ui/cli/questions.hpp"
#include "ui/papers/battle_sheet.hpp"
#include "ui/reports/campaign_report.hpp"
#include "ui/reports/game_report.hpp"
#include "ui/reports/json.hpp"
#include "ui/reports/scenario_report.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/solo_report.hpp"
#include "ui/reports/tour_report.hpp"
#include "ui/reports/umpire_report.hpp"
#include "ui/reports/victory_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::cli {
namespace {

struct BattleArguments : TableArguments {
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
  bool preview = false;
  Measure measure = Measure::inches;
};

// One battle of an open file, and what was typed about it.
struct Task {
  Seat& seat;
  BattleId id;
  const BattleArguments& given;

  Battle battle() const { return seat.battle(id); }
  const BattleRules& rules() const { return seat.view().rules->battle; }
  Battle seen_at_the_table() const { return at_the_table(seat, id).battle(id); }
  // A lone player is answered as he is at the table. Anybody else may be named.
  Seat reader(const std::optional<std::string>& named) const {
    return listener(seat).actor().is_umpire() ? seat_at_battle(seat, id, named) : at_the_table(seat, id);
  }
};

void tell_state(const Task& task) {
  const Battle battle = task.seen_at_the_table();
  if (battle.state == BattleState::setting_up) {
    std::cout << fmt::format("The set-up is kept at its step \"{}\". \"vedette battle setup\" goes on from there.\n",
                             battle.field->phase);
  } else {
    const Scenario scenario = scenario_of(field_of(battle, task.rules()), task.rules(), backdrop_of(task.seat, battle));
    std::cout << plain_text(battle_heading(task.seat.view(), battle),
                            scenario.whole() + Report{briefing_section(battle)} + solo_report(battle, task.rules()));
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
    command.people = people_of(task.seat.view(), before);
    for (const std::string& side : given.automatic_sides)
      command.people->erase(side_named({.forces = before.encounter.forces}, side));
  }
  if (!given.automatic && (!begun || given.app_dice)) command.real_dice = !given.app_dice;
  std::vector<Command> commands{command};
  if (given.automatic_sides.size() == 1 && before.encounter.solo.plays == solo::Plays::as_usual)
    commands.insert(commands.begin(),
                    ChooseOpponent{task.id, side_for_the_app(before.encounter, given.automatic_sides.front())});
  commands.size() == 1 ? task.seat.submit(command) : task.seat.submit_all(commands, "Set up the battle");
  if (task.battle().state == BattleState::setting_up) ask_questions(task.seat, task.id);
  tell_state(task);
}

void show_battle(const Task& task) {
  const BattleArguments& given = task.given;
  // The JSON never says what is under a blind, so a script may have the rest.
  const bool would_spoil_it =
      !given.viewer && task.battle().field && task.battle().field->solo && (!given.json || !given.out.empty());
  const Seat reader =
      would_spoil_it ? at_the_table(task.seat, task.id) : seat_at_battle(task.seat, task.id, given.viewer);
  const Battle battle = reader.battle(task.id);
  const View& view = reader.view();
  const Battle shown = measured_in(given.measure, battle);
  if (!given.out.empty()) {
    if (!battle.field && battle.was_declined())
      refuse("battle {} was declined or called off, so it has no table", number(task.id));
    if (!battle.field) refuse("battle {} has no table to draw yet; set it up first", number(task.id));
    write_picture(battle_sheet(view, shown, backdrop_of(reader, battle)), given.out, given.json);
  }
  if (given.json) std::cout << battlefield_json(battle, field_of(battle, task.rules())) << '\n';
  if (given.json || !given.out.empty()) return;
  const auto [beside, below] = sheet_reports(shown, task.rules(), backdrop_of(reader, battle));
  const bool is_shared = reader.viewer_at(task.id) == Viewer::players && view.settings.fog;
  const Section incident = is_shared || battle.field ? Section{} : incident_section(view, battle);
  std::cout << plain_text(battle_heading(view, battle), Report{incident} + beside + below);
  if (!battle.field && !battle.was_declined()) std::cout << "\nIt has not been set up yet.\n";
}

// With no table to read it against, it is left to the command to say what is wrong.
Result result_in_file(const Task& task, BattleState wanted = BattleState::ready) {
  const Battle battle = task.battle();
  if (battle.state != wanted || battle.was_declined()) return {};
  return read_result(read_yaml(path_from(task.given.result)), *battle.field);
}

// One that names the victor needs no table, as the club may have used its own.
void record_result(const Task& task) {
  if (task.given.result.empty()) {
    const Battle battle = task.battle();
    if (battle.state == BattleState::ready && battle.game.turn == 0 && battle.game.tally == Result{})
      refuse("no tally has been kept of battle {}, so give a result file", number(task.id));
    return hand_in(task.seat, task.id, battle.game.so_far(), task.given.preview);
  }
  const bool has_no_table = task.battle().state < BattleState::ready;
  const Yaml file = has_no_table ? read_yaml(path_from(task.given.result)) : Yaml();
  const bool is_declared = has_no_table && file.is_map() && file.find("victor") != nullptr;
  hand_in(task.seat, task.id,
          is_declared ? read_result(file, *task.seat.battle_with_its_table(task.id).field) : result_in_file(task),
          task.given.preview);
}

void show_odds(const Task& task) {
  const auto& named = task.given.viewer;
  const Seat reader = named ? seat_at_battle(task.seat, task.id, named) : task.reader({});
  const auto odds = reader.odds(task.id);
  if (!odds)
    refuse("until battle {} is set up, each side has only its own estimate; give one with --as", number(task.id));
  std::cout << plain_text({}, {odds_section(reader.battle(task.id), *odds)});
}

Report doubts_of(const Battle& battle, const BattleRules& rules) {
  if (!battle.result) return {};
  Report doubts = objections_report(*battle.field, *battle.result, rules);
  auto& lines = doubts.back().lines;
  if (!lines.empty()) lines.push_back({.note = "It is recorded as given. If it is wrong, use undo or battle amend."});
  return doubts;
}

void amend_result(const Task& task) {
  submit_and_tell(task.seat,
                  AmendResult{std::make_shared<const Battle>(task.battle()), result_in_file(task, BattleState::done)});
  const Report doubts = doubts_of(task.battle(), task.rules());
  if (!doubts.back().lines.empty()) std::cout << '\n' << plain_text({}, doubts);
}

void send_detachment(const Task& task) {
  SendDetachment command{.battle = task.id, .men = task.given.men};
  if (command.men.empty() && task.given.value.empty())
    throw CLI::ValidationError("say who goes, such as rifles=12, or --man NAME");
  const Tour* tour = find_by(task.seat.view().tours, &Tour::id, task.battle().tour);
  if (tour != nullptr && task.seat.view().army(tour->garrison) != nullptr)
    command.figures = parse_figures(task.seat.garrison_for(task.id), task.given.value);
  submit_and_tell(task.seat, command);
}

void rule(const Task& task, const Command& command) {
  submit_and_tell(task.seat, command);
  tell_state(task);
}

void lock_line(const Task& task) {
  const Battle battle = task.battle();
  if (!battle.field) refuse("battle {} has not been set up yet", number(task.id));
  const BriefingLine& line = battle.field->line_named(task.given.line);
  rule(task, RuleLine{task.id, line.key(), line.choice});
}

void play_game_turn(const Task& task) {
  const bool half_done = task.battle().state == BattleState::ready && task.seat.waiting_at(task.id).question;
  if (!half_done || task.given.automatic) task.seat.submit(NextGameTurn{task.id, task.given.automatic});
  ask_questions(task.seat, task.id);
  const Battle battle = task.seen_at_the_table();
  if (task.given.json) {
    std::cout << battlefield_json(battle, field_of(battle, task.rules())) << '\n';
    return;
  }
  const Battle shown = measured_in(task.given.measure, battle);
  std::cout << plain_text(
      {}, outcome_report(shown, task.rules()) + Report{markers_section(*shown.field, shown.game.tally)});
  if (!battle.field->solo) return;
  print_cards(at_the_table(task.seat, task.id));
  if (battle.field->solo->is_over)
    std::cout
        << "\nThe game is over. \"vedette battle result\", with no result file, records the tally as it stands.\n";
}

void keep_tally(const Task& task) {
  task.seat.submit(KeepTally{task.id, result_in_file(task)});
  const Battle battle = task.seen_at_the_table();
  const Result tally = battle.game.so_far();
  std::cout << plain_text({}, score_report(*battle.field, tally, task.rules()) +
                                  Report{objections_report(*battle.field, tally, task.rules()).front()});
}

}  // namespace

void end_battle(Seat& seat, BattleId id, const Command& command, const std::optional<std::string>& side) {
  seat.submit(command);
  const Battle battle =
      (listener(seat).actor().is_umpire() ? seat_at_battle(seat, id, side) : at_the_table(seat, id)).battle(id);
  const View& view = seat.view();
  const BattleRules& rules = view.rules->battle;
  // A tour's month goes on as soon as its action is over.
  const auto told_already = each_in_words(battle.aftermath);
  const Seat reader = side && listener(seat).actor().is_umpire() ? seat_at_battle(seat, id, side) : listener(seat);
  Section sequel{"What follows"};
  for (const Event& entry : reader.reply().told) {
    const bool is_story = has(std::array{EventKind::story, EventKind::tour, EventKind::diplomacy}, entry.kind);
    if ((is_story || (battle.tour != 0 && entry.kind == EventKind::career)) && !has(told_already, event_text(entry)))
      sequel.lines.push_back({.text = event_text(entry)});
  }
  std::cout << plain_text(
      battle_heading(view, battle),
      outcome_report(battle, rules) + doubts_of(battle, rules) +
          Report{sequel, battles_section(view, "Battles to fight", view.waiting()), fresh_verdict_section(view)});
  print_cards(reader);
}

void hand_in(Seat& seat, BattleId id, const Result& result, bool only_preview) {
  if (!only_preview) return end_battle(seat, id, RecordResult{id, result});
  const auto events = seat.preview(RecordResult{id, result});
  std::cout << event_text(*find_by(events, &Event::what, What::result)) << "\n\n"
            << plain_text({}, {foreseen_section(events)}) << "\nNothing is recorded yet.\n";
}

void add_battle_commands(CLI::App& program) {
  const auto given = std::make_shared<BattleArguments>();
  CLI::App& battle = add_command(program, "battle", "Set up, show, play and decide a battle",
                                 {"battle setup nile.vedette 1 --auto", "battle result nile.vedette 1 result.yaml"});
  battle.require_subcommand(1);
  FileCommands commands(battle);
  const auto add = [&](const std::string& name, const std::string& purpose, const std::vector<std::string>& endings,
                       const std::function<void(const Task&)>& work) -> CLI::App& {
    return commands.add_for_battle(name, purpose, endings, [=](Seat& seat, BattleId id) { work({seat, id, *given}); });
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
  add_centimetres_flag(show, given->measure);
  show.add_flag("--json", given->json, "For scripts");
  show.add_option("--out", given->out, "A .png, .svg or .pdf file")->type_name("PICTURE");

  CLI::App& result = add("result", "Record what happened on the table", {"result.yaml"}, record_result);
  result.add_option("RESULT", given->result, "A result file; with none, the tally as it stands");
  result.add_flag("--preview", given->preview, "Only say what it would do, with the key of each consequence");
  add("resolve", "Decide the battle by dice", {""},
      [](const Task& task) { end_battle(task.seat, task.id, ResolveByDice{task.id}); });
  add("defer", "Leave the battle to be played later, and let the campaign go on", {""},
      [](const Task& task) { submit_and_tell(task.seat, Defer{task.id}); });
  add("withdraw", "Decline the battle, at the cost of some stragglers", {"mahdists"},
      [](const Task& task) {
        const SideId side = task.seat.view().side_named(task.given.side);
        end_battle(task.seat, task.id, Withdraw{task.id, side}, side.text);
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
      add("choose", "Umpire: choose a line of the briefing", {"weather rain", "situation ambush mahdists"},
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

  CLI::App& turn = add("turn", "Start the game's next turn: who comes on, and what the app's side does",
                       {"", "--auto --json"}, play_game_turn);
  CLI::Option* unasked = turn.add_flag("--auto", given->automatic, "Ask nothing");
  turn.add_flag("--json", given->json, "For scripts: the battlefield, as the people at the table may see it")
      ->needs(unasked);
  add_centimetres_flag(turn, given->measure);
  add_solo_commands(battle);
  add("tally", "Keep the losses so far, and show the running score", {"result.yaml"}, keep_tally)
      .add_option("RESULT", given->result, "A result file")
      ->required();
  add("dispute", "Settle an argument with a d6", {""},
      [](const Task& task) { submit_and_tell(task.seat, SettleDispute{task.id}); });
}

}  // namespace vedette::cli
