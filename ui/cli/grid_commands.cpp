// The commands under `vedette grid`.
#include <ranges>

#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/areas.hpp"
#include "campaign/rules/contact/board_play.hpp"
#include "saves/library.hpp"
#include "ui/cli/program.hpp"
#include "ui/papers/board_card.hpp"
#include "ui/reports/board_report.hpp"
#include "ui/reports/game_report.hpp"
#include "ui/reports/json.hpp"

namespace vedette::cli {
namespace {

namespace grid = fantasygrid;

struct GridArguments {
  std::string file;
  std::string unit;
  std::string target;
  std::string side;
  std::string area;
  std::string terrain;
  std::optional<std::string> tactic;
  std::optional<std::string> rules;
  std::optional<std::string> faces;
  std::string out;
  grid::Blow blow;
  grid::Fight fight;
  bool undoing = false;
  bool preview = false;
  bool json = false;
};

// The board of one battle in an open file, and what was typed about it.
struct BoardTask {
  Seat& seat;
  BattleId id;
  const GridArguments& given;
  Battlefield field = field_with_board(seat.battle(id));

  const BattleRules& rules() const { return seat.view().rules->battle; }
  int area() const { return area_named(*grid::board_of(field), given.area); }
  int unit() const { return grid::counter_named(field, given.unit); }

  void play(const grid::Deed& deed) const {
    seat.submit(PlayOnBoard{id, deed});
    const Battle battle = seat.battle(id);
    for (const std::string& entry :
         grid::board_of(*battle.field)->log | std::views::drop(grid::board_of(field)->log.size()))
      std::cout << entry << '\n';
  }
};

grid::Rules grid_rules_from(const GridArguments& given) {
  if (!given.file.empty()) return *Seat(path_from(given.file)).view().rules->battle.fantasygrid;
  return *load_rules(given.rules ? std::optional(path_from(*given.rules)) : std::nullopt)->battle.fantasygrid;
}

void tell_modifier(const GridArguments& given) {
  const grid::Rules rules = grid_rules_from(given);
  grid::Blow blow = given.blow;
  blow.terrain = parse_word<grid::Terrain>(given.terrain, "terrain");
  blow.tactic = parse_word<grid::Tactic>(*given.tactic, "tactic");
  blow.attacker = parse_word<grid::Arm>(given.unit, "kind of unit");
  blow.target = parse_word<grid::Arm>(given.target, "kind of unit");
  if (blow.token && blow.attacker != grid::Arm::monster) refuse("only a monster has a token to spend");
  const std::string title =
      fmt::format("{} by {} against {} in {} terrain", titled(word(blow.tactic)), spaced(word(blow.attacker)),
                  spaced(word(blow.target)), spaced(word(blow.terrain)));
  std::cout << (given.json ? blow_json(blow, rules) + "\n" : plain_text({}, {blow_section(title, blow, rules)}));
}

void show_board(const BoardTask& task) {
  const Battlefield& field = task.field;
  if (task.given.json) {
    std::cout << board_json(field) << '\n';
    return;
  }
  std::cout << board_diagram(field) << '\n'
            << plain_text(
                   {}, {board_rules_section(field, *task.rules().fantasygrid), stations_section(field, field.attacker),
                        stations_section(field, opponent(field.attacker)), latest_deeds(field, 10)});
}

void fight_on_board(const BoardTask& task) {
  const GridArguments& given = task.given;
  const grid::Board& board = *grid::board_of(task.field);
  grid::Fight fight = given.fight;
  fight.attacker = task.unit();
  fight.target = grid::counter_named(task.field, given.target);
  const bool together = counter_numbered(board, fight.attacker).area == counter_numbered(board, fight.target).area;
  fight.tactic = together ? grid::Tactic::battle : grid::Tactic::shooting;
  if (given.tactic) fight.tactic = parse_word<grid::Tactic>(*given.tactic, "tactic");
  fight.avoid = fight.avoid || fight.fall_back;
  if (given.faces) fight.faces = parse_faces(*given.faces);
  if (given.faces && fight.faces.empty()) refuse("give the faces that the dice show, such as 6,3");

  const std::string prospect = plain_text({}, fight_report(task.field, *task.rules().fantasygrid, fight));
  const auto wanted = next_roll(task.field, *task.rules().fantasygrid, fight);
  if (given.preview) {
    std::cout << prospect << (wanted ? fmt::format("\nThe next roll is {}.\n", *wanted) : "");
    return;
  }
  task.seat.submit(PlayOnBoard{task.id, fight});
  const Battle battle = task.seat.battle(task.id);
  std::cout << fmt::format("{}\n{}\nIf it ended now: {}\n", prospect, grid::board_of(*battle.field)->log.back(),
                           score_line(*battle.field, score_battle(*battle.field, battle.game.tally, task.rules())));
}

void add_rule_commands(CLI::App& parent, const std::shared_ptr<GridArguments>& given) {
  CLI::App& modifier =
      add_command(parent, "modifier", "Give the modifier to one roll to hit, with its reasons",
                  {"grid modifier --terrain forest --tactic shooting --attacker war-engine --target infantry",
                   "grid modifier --terrain river --tactic battle --attacker cavalry --target hero --moved-in --json"});
  const std::string arms = listed(all_words<grid::Arm>(), "or");
  modifier.add_option("--terrain", given->terrain, "The target's: " + listed(all_words<grid::Terrain>(), "or"))
      ->required()
      ->type_name("T");
  modifier.add_option("--tactic", given->tactic, "battle or shooting")->required()->type_name("TACTIC");
  modifier.add_option("--attacker", given->unit, arms)->required()->type_name("U");
  modifier.add_option("--target", given->target, arms)->required()->type_name("U");
  modifier.add_flag("--scouted", given->blow.scouted, "The attacker's side has scouted the area");
  modifier.add_flag("--moved-in", given->blow.moved_in, "The attacker has just moved in on the target");
  modifier.add_flag("--from-hill", given->blow.from_hill, "The attacker is on a hill beside the target's area");
  modifier.add_flag("--from-inside", given->blow.sally, "It is the attacker's side that holds the fortification");
  modifier.add_flag("--token", given->blow.token, "The attacker is a monster, and spends its token");
  modifier.add_flag("--json", given->json, "For scripts");
  modifier.callback([given] { tell_modifier(*given); });

  CLI::App& card = add_command(parent, "card", "Draw the reference card",
                               {"grid card --out card.pdf", "grid card --campaign realm.vedette --out card.png"});
  card.add_option("--out", given->out, "A .png, .svg or .pdf file")->required()->type_name("PICTURE");
  card.callback([given] { write_picture(board_card(grid_rules_from(*given)), given->out, false); });

  for (CLI::App* command : {&modifier, &card}) {
    auto* rules = command->add_option("--rules", given->rules, "A file of house rules")->type_name("FILE");
    command->add_option("--campaign", given->file, "Use this campaign's rules")->type_name("FILE")->excludes(rules);
  }
}

}  // namespace

void add_grid_commands(CLI::App& program) {
  const auto given = std::make_shared<GridArguments>();
  CLI::App& parent = add_command(
      program, "grid", "Look up FantasyGrid's modifiers, and fight a battle on its board",
      {"field --method fantasygrid --save tonight.vedette", "grid show tonight.vedette 1",
       "grid move tonight.vedette 1 3 C4", "grid fight tonight.vedette 1 3 14", "grid card --out card.pdf"});
  parent.require_subcommand(1);
  add_rule_commands(parent, given);

  FileCommands commands(parent, "tonight.vedette");
  const auto add = [&](const std::string& name, const std::string& purpose, const std::vector<std::string>& endings,
                       const std::function<void(const BoardTask&)>& work) -> CLI::App& {
    CLI::App& command =
        commands.add_for_battle(name, purpose, endings, [=](Seat& seat, BattleId id) { work({seat, id, *given}); });
    command.get_option("FILE")->description("The campaign, or a saved one-off battle");
    return command;
  };
  const auto with_unit = [&](CLI::App& command) -> CLI::App& {
    command.add_option("UNIT", given->unit, "The number on its counter, or a name such as \"Knights 3\"")->required();
    return command;
  };
  const auto with_area = [&](CLI::App& command) -> CLI::App& {
    command.add_option("AREA", given->area, "Such as C4")->required();
    return command;
  };

  add("show", "Print the board, the units and the latest deeds", {"", "--json"}, show_board)
      .add_flag("--json", given->json, "For scripts");
  with_area(add("terrain", "Change an area's terrain", {"C4 forested-hill", "C4 open"},
                [](const BoardTask& task) {
                  task.play(grid::SetTerrain{task.area(), parse_word<grid::Terrain>(task.given.terrain, "terrain")});
                }))
      .add_option("TERRAIN", given->terrain, listed(all_words<grid::Terrain>(), "or"))
      ->required();
  with_area(with_unit(add("move", "Move a unit; until \"battle turn\" starts the game, this only redeploys it",
                          {"3 C4"}, [](const BoardTask& task) { task.play(grid::Move{task.unit(), task.area()}); })));

  CLI::App& scout =
      add("scout", "Put a side's scouted token in an area", {"colonial C4", "colonial C4 --remove"},
          [](const BoardTask& task) {
            task.play(grid::SetScouted{side_named(task.field, task.given.side), task.area(), !task.given.undoing});
          });
  scout.add_option("SIDE", given->side, "Its id or its name")->required();
  with_area(scout).add_flag("--remove", given->undoing, "Take the token away");
  with_unit(add("token", "Give a monster on a hill its token", {"14", "14 --spend"}, [](const BoardTask& task) {
    task.play(grid::SetToken{task.unit(), !task.given.undoing});
  })).add_flag("--spend", given->undoing, "Spend it on a roll that is not a fight's");
  with_unit(add("lose", "Remove a unit that was lost some other way, such as by magic", {"3", "3 --restore"},
                [](const BoardTask& task) { task.play(grid::SetLost{task.unit(), !task.given.undoing}); }))
      .add_flag("--restore", given->undoing, "Bring it back");

  CLI::App& fight = with_unit(add("fight", "One unit attacks another: list the modifiers, and roll",
                                  {"3 14 --preview", "3 14", "3 14 --tactic shooting", "3 14 --fall-back --dice 2,6,3"},
                                  fight_on_board));
  fight.add_option("TARGET", given->target, "The unit that it attacks")->required();
  fight.add_option("--tactic", given->tactic, "battle or shooting; battle if they share an area, unless given")
      ->type_name("TACTIC");
  fight.add_flag("--avoid", given->fight.avoid, "The target tries to avoid the battle");
  fight.add_flag("--fall-back", given->fight.fall_back, "It tries, and falls back if its roll allows");
  fight.add_flag("--token", given->fight.attacker_token, "The attacking monster spends its token");
  fight.add_flag("--target-token", given->fight.target_token, "The monster that is attacked spends its token");
  fight.add_option("--dice", given->faces, "Real dice, in the order rolled: to avoid, to ambush, and the blows")
      ->type_name("FACES");
  fight.add_flag("--preview", given->preview, "List the modifiers and the next roll, and change nothing");
}

}  // namespace vedette::cli
