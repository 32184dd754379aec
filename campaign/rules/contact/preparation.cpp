#include "campaign/rules/contact/preparation.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/briefing/rulings.hpp"
#include "battle/scoring/short_form.hpp"
#include "battle/solo/reckoning.hpp"
#include "campaign/rules/contact/encounters.hpp"
#include "campaign/rules/forces/casualties.hpp"

namespace vedette {
namespace {

std::string battle_name(const World& world, const Battle& battle) {
  return world.settings.one_off ? "the battle"
                                : fmt::format("battle {} at {}", number(battle.id), world.name_of(battle.region));
}

SetupRun taken_up(Battle& battle, const BattleRules& rules) {
  return take_up(battle.encounter, rules, *battle.field, battle.script, battle.kept_table);
}

// A set-up may be changed until the game starts.
Battle& changeable_battle(World& world, BattleId id) {
  Battle& battle = world.open_battle(id);
  if (battle.game.turn > 0)
    refuse("the game has started, so its table cannot change; undo takes the game's turns back");
  if (battle.field) taken_up(battle, world.rules->battle);
  return battle;
}

Battle& started_battle(World& world, BattleId id) {
  Battle& battle = changeable_battle(world, id);
  if (!battle.field) refuse("{} has not been set up yet", battle_name(world, battle));
  return battle;
}

void run_on(Change& change, Battle& battle, bool finish = false) {
  World& world = change.world;
  SetupRun run = run_setup(battle.encounter, world.rules->battle, battle.script, finish, battle.kept_table);
  const auto deal = battle.field ? std::exchange(battle.field->solo, {}) : std::nullopt;
  const bool same_table = battle.field == *run.field;
  battle.script = std::move(run.script);
  battle.field = *run.field;
  if (same_table) battle.field->solo = deal;
  battle.state = run.prompt ? BattleState::setting_up : BattleState::ready;
  battle.attacker = {battle.field->forces[battle.field->attacker].side};
  battle.defender = {battle.field->forces[opponent(battle.field->attacker)].side};
  if (same_table) return;
  battle.game = {};
  if (run.prompt) return;
  const Region& region = world.map->region(battle.region);
  if (battle.encounter.site && !(region.hills && region.woods))
    world.state_of(region.id).rolled = battle.field->briefing.terrain;
  change.record(What::set_up, battle, {{"method", method_named(battle.field->method).name}});
}

// What a kept table rests on cannot be played again, so to change it would lose the table.
void require_unsettled(bool is_settled, const std::string& what) {
  if (is_settled)
    refuse(
        "this table has been edited, or was begun under other rules, so {} stands as it is; undo the edits, or change "
        "the table or the method to start afresh",
        what);
}

void require_unsettled_roll(const Battle& battle, const std::string& key) {
  const auto history = battle.script.history();
  require_unsettled(
      find_by(history, [](const Answer& old) { return old.question.key; }, key) != nullptr, "the roll " + key);
}

// With its label.
std::pair<BriefingLine, std::string> line_to_change(const Battle& battle, const std::string& name) {
  const BriefingLine& line = battle.field->line_named(name);
  const std::string label = line.label(battle.field->forces);
  require_unsettled(battle.kept_table && has(battle.kept_table->briefing.lines, line),
                    fmt::format("the line \"{}\"", label));
  return {line, label};
}

// What a line that was rolled gave, as the umpire would choose it.
std::string outcome_of(const BriefingLine& line, const Battle& battle, const BattleRules& rules) {
  const auto options = ruling_options(line.key(), battle.encounter.forces, rules);
  if (const Option* option = find_by(options, &Option::id, line.choice)) return option->label;
  const Battlefield& field = *battle.field;
  return line.topic == Topic::edge ? titled(word(field.edge_of(field.attacker)))
                                   : field.forces[opponent(field.attacker)].name;
}

// Nothing on the table rests on the weather, so that can be changed whatever has been settled.
bool rule_on_settled_weather(Change& change, Battle& battle, const RuleLine& command) {
  const BriefingLine& line = battle.field->line_named(command.line);
  if (!battle.kept_table || line.topic != Topic::weather || !command.choice) return false;
  const Option chosen = ruling_named(*command.choice, line.key(), battle.encounter, change.world.rules->battle);
  battle.encounter.rulings[line.key()] = chosen.id;
  for (Battlefield* field : {&*battle.field, &*battle.kept_table}) {
    BriefingLine* weather = find_by(field->briefing.lines, &BriefingLine::topic, Topic::weather);
    if (weather == nullptr) continue;
    *weather = {.topic = Topic::weather, .choice = chosen.id};
    field->briefing.weather = find_word<Weather>(chosen.id);
  }
  on_the_record(change, battle, "choose \"Weather\" as " + chosen.label);
  return true;
}

std::optional<Prompt> run_game_of(Battle& battle, const World& world, bool finish = false) {
  return run_game(battle.game, battle.encounter, *battle.field, world.rules->battle, finish);
}

}  // namespace

Event& on_the_record(Change& change, const BattleSummary& battle, const std::string& deed) {
  change.title = capitalised(deed);
  return change.record(What::ruling, battle, {{"deed", deed}});
}

std::optional<OpenQuestion> open_question(const Battle& battle, const std::shared_ptr<const Rulebook>& rules) {
  if (battle.state == BattleState::setting_up) {
    Script script = battle.script;
    auto kept = battle.kept_table;
    SetupRun run = take_up(battle.encounter, rules->battle, *battle.field, script, kept);
    if (run.prompt) return OpenQuestion{rules, run.field, std::move(*run.prompt)};
  } else if (battle.state == BattleState::ready) {
    Game game = battle.game;
    Battlefield field = *battle.field;
    if (auto prompt = run_game(game, battle.encounter, field, rules->battle))
      return OpenQuestion{rules, nullptr, std::move(*prompt)};
  }
  return std::nullopt;
}

Battle& ready_battle(World& world, BattleId id) {
  Battle& battle = world.open_battle(id);
  if (battle.state != BattleState::ready) {
    refuse("{} is not set up yet; {} its set-up first, resolve it by dice, or declare its result as the umpire",
           battle_name(world, battle), battle.field ? "finish" : "do");
  }
  return battle;
}

Battle& finish_set_up(Change& change, BattleId id) {
  if (change.world.open_battle(id).state != BattleState::ready) carry_out(change, SetUp{.battle = id, .finish = true});
  return change.world.open_battle(id);
}

void carry_out(Change& change, const SetUp& command) {
  Battle& battle = changeable_battle(change.world, command.battle);
  const Encounter before = battle.encounter;
  if (command.method) battle.encounter.method = method_named(*command.method).id;
  for (const auto& [key, value] : command.options) agree_option(battle.encounter, key, value);
  Settings& settings = change.world.settings;
  if (command.scenery) settings.scenery = battle.encounter.scenery = *command.scenery;
  // A table that the players have named stays until the game calls for another.
  const auto usual = [&](const Encounter& game) { return table_for(settings, game, change.world.rules->battle); };
  battle.encounter.table =
      command.table.value_or(usual(before) == usual(battle.encounter) ? before.table : usual(battle.encounter));
  battle.encounter.substitutes = command.substitutes.value_or(before.substitutes);
  Script& script = battle.script;
  if (battle.encounter != before) {
    script.answers.clear();
    script.settled = 0;
    battle.kept_table.reset();
  }
  if (command.people) {
    script.people.clear();
    for (const BattleSide role : *command.people) script.people.insert(word(role));
  }
  script.real_dice = command.real_dice.value_or(script.real_dice);
  for (const GivenRoll& roll : command.given) {
    require_unsettled_roll(battle, roll.key);
    std::erase_if(script.answers, [&](const Answer& old) { return old.question.key == roll.key; });
    std::erase_if(script.given, [&](const GivenRoll& old) { return old.key == roll.key; });
  }
  script.given.insert(script.given.end(), command.given.begin(), command.given.end());
  change.title = "Change the table for " + battle_name(change.world, battle);
  if (command.wait && !battle.field) return;
  change.title = fmt::format("{} {}", battle.field && command.finish ? "Finish setting up" : "Set up",
                             battle_name(change.world, battle));
  run_on(change, battle, command.finish);
  if (battle.state == BattleState::ready) require_given_rolls_used(command.given, battle.script);
}

void carry_out(Change& change, const GiveAnswer& command) {
  World& world = change.world;
  Battle& battle = world.open_battle(command.battle);
  const SetupRun run = battle.state == BattleState::setting_up ? taken_up(battle, world.rules->battle) : SetupRun{};
  const auto open = battle.state == BattleState::ready ? run_game_of(battle, world) : run.prompt;
  if (!open) refuse("{} is not waiting for an answer", battle_name(world, battle));
  // An answer that names its question was given to that one, and the file may have moved on since.
  const Question& meant = command.answer.question;
  if (!meant.key.empty() && (meant != open->question || command.answer.occurrence != open->occurrence)) {
    refuse("that question has been answered meanwhile");
  }
  change.title = open->question.secret ? "A secret step" : open->question.text.text();
  if (battle.state == BattleState::ready) {
    battle.game.script.answer(*open, command.answer);
    run_game_of(battle, world);
  } else {
    battle.script = run.script;
    battle.script.answer(*open, command.answer);
    run_on(change, battle);
  }
}

void carry_out(Change& change, const StepBack& command) {
  Battle& battle = started_battle(change.world, command.battle);
  battle.script.step_back();
  change.title = "Step back";
  run_on(change, battle);
}

void carry_out(Change& change, const RuleLine& command) {
  Battle& battle = started_battle(change.world, command.battle);
  if (rule_on_settled_weather(change, battle, command)) return;
  const auto [line, label] = line_to_change(battle, command.line);
  const auto options = ruling_options(line.key(), battle.encounter.forces, change.world.rules->battle);
  if (options.empty()) refuse("the line \"{}\" is the players' to decide, not the umpire's", label);
  if (command.choice) {
    const Option chosen = ruling_named(*command.choice, line.key(), battle.encounter, change.world.rules->battle);
    battle.encounter.rulings[line.key()] = chosen.id;
    on_the_record(change, battle,
                  fmt::format("{} \"{}\" as {}", chosen.id == line.choice ? "lock" : "choose", label, chosen.label));
  } else {
    if (battle.encounter.rulings.erase(line.key()) == 0) refuse("the line \"{}\" is not locked", label);
    on_the_record(change, battle, fmt::format("unlock \"{}\"", label));
  }
  run_on(change, battle);
}

void carry_out(Change& change, const RerollLine& command) {
  Battle& battle = started_battle(change.world, command.battle);
  const auto [line, label] = line_to_change(battle, command.line);
  const bool was_given = has(std::array{Basis::umpire, Basis::map, Basis::incident}, line.source.basis);
  if (line.roll.empty())
    refuse("the line \"{}\" cannot be rolled again, as {}", label,
           was_given ? "it comes from the " + word(line.source.basis) : "no roll decided it");
  require_unsettled_roll(battle, line.roll);
  battle.script.roll_again(line.roll);
  on_the_record(
      change, battle,
      fmt::format("roll \"{}\" again, which was {}", label, outcome_of(line, battle, change.world.rules->battle)));
  run_on(change, battle);
}

void carry_out(Change& change, const RetypeRoll& command) {
  Battle& battle = started_battle(change.world, command.battle);
  int count = 0;
  const auto roll = std::ranges::find_if(
      battle.script.answers, [&](const Answer& answer) { return !answer.dice.empty() && ++count == command.roll; });
  if (roll == battle.script.answers.end())
    refuse("there is no roll {}; the set-up has {}", command.roll, counted(count, "roll"));
  require_unsettled(roll - battle.script.answers.begin() < battle.script.settled, fmt::format("roll {}", command.roll));
  Answer typed = Prompt{roll->question, roll->occurrence, Dice::named(roll->dice)}.accept(
      {.source = Source::typed, .numbers = command.faces});
  typed.asked = roll->asked;
  on_the_record(change, battle,
                roll->question.secret ? "retype a secret roll"
                                      : fmt::format("retype the roll \"{}\" from {} to {}", roll->question.text.text(),
                                                    fmt::join(roll->numbers, " "), fmt::join(typed.numbers, " ")));
  *roll = std::move(typed);
  run_on(change, battle);
}

void carry_out(Change& change, const NextGameTurn& command) {
  Battle& battle = ready_battle(change.world, command.battle);
  Game& game = battle.game;
  if (const auto open = run_game_of(battle, change.world, command.finish))
    refuse("this turn still has a question open: {}", open->question.text.text());
  if (battle.field->solo) {
    solo::Position position(*battle.field, game, battle.encounter, change.world.rules->battle);
    close_the_turn(position);
    change.title = "End the game";
    if (position.state.is_over) return;
  }
  game.script.people = battle.script.people;
  game.script.real_dice = battle.script.real_dice;
  begin_turn(game, *battle.field, change.world.rules->battle);
  change.title = fmt::format("Game turn {}", game.turn);
  run_game_of(battle, change.world, command.finish);
}

void carry_out(Change& change, const KeepTally& command) {
  Battle& battle = ready_battle(change.world, command.battle);
  battle.game.tally = with_losses_shared(*battle.field, command.tally, battle.dice("shares"));
  check_result(*battle.field, battle.game.tally);
  check_named_men(change.world, battle, battle.game.tally);
  change.title = "Change the tally";
  if (!battle.field->solo || battle.field->solo->is_over) return;
  solo::Position position(*battle.field, battle.game, battle.encounter, change.world.rules->battle);
  follow_the_tally(position);
}

void carry_out(Change& change, const SettleDispute& command) {
  Battle& battle = change.world.open_battle(command.battle);
  const BattleSide right = settle_dispute(battle.game, battle.encounter, change.world.rules->battle);
  const Side& side = change.world.side({battle.encounter.forces[right].side});
  change.title =
      fmt::format("A d6 of {} settles a dispute for {}", battle.game.disputes.back(), with_article(side.name));
  change.record(What::dispute, battle, {{"roll", battle.game.disputes.back()}, {"right", side}});
}

}  // namespace vedette
