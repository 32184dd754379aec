// `vedette battle declare`: the short form of a result.
#include "battle/scoring/short_form.hpp"
#include "campaign/model/consequence.hpp"
#include "ui/cli/program.hpp"
#include "ui/reports/umpire_report.hpp"

namespace vedette::cli {
namespace {

struct DeclareArguments {
  std::string victor;
  std::string level;
  std::optional<std::string> field;
  std::vector<std::string> losses;
  std::vector<std::string> struck;
  std::vector<std::string> changed;
  bool preview = false;
};

void declare_result(Seat& seat, BattleId id, const DeclareArguments& given) {
  if (!names_among(given.losses).empty()) throw CLI::ValidationError("write each side's losses as SIDE=12 or SIDE=25%");
  if (!names_among(given.changed).empty()) throw CLI::ValidationError("write a change as KEY=VALUE, such as draft=10");
  const Battle battle = seat.battle_with_its_table(id);
  if (battle.state == BattleState::done && !battle.result)
    refuse("battle {} was not fought, so it has no result", number(id));
  const Battlefield& field = *battle.field;
  Result result = battle.result.value_or(battle.game.so_far());
  result.declared = declaration_of(field, given.victor, given.level);
  result.holds_field = given.field ? victor_named(field, *given.field) : result.declared->victor;
  for (const auto& [name, losses] : values_among(given.losses))
    give_losses_in_all(result, field, side_named(field, name), losses);
  for (const std::string& key : given.struck) result.consequences[key] = struck_out;
  for (const auto& [key, value] : values_among(given.changed)) result.consequences[key] = value;
  if (!battle.result) return hand_in(seat, id, result, given.preview);
  const AmendResult amendment{std::make_shared<const Battle>(battle), result};
  if (!given.preview) return submit_and_tell(seat, amendment);
  std::cout << plain_text({}, {foreseen_section(seat.preview(amendment))}) << "\nNothing is amended yet.\n";
}

}  // namespace

void add_declare_command(CLI::App& battle) {
  const auto given = std::make_shared<DeclareArguments>();
  CLI::App& command = FileCommands(battle).add_for_battle(
      "declare", "Umpire: say who won, whatever the points, and let the dice divide the losses",
      {"british british=6 mahdists=40% --preview",
       "mahdists --level decisive british=1/3 --strike command --change draft=10"},
      [given](Seat& seat, BattleId id) { declare_result(seat, id, *given); });
  command.add_option("VICTOR", given->victor, "A side, or none")->required();
  command.add_option("LOSSES", given->losses, "Each is SIDE=NUMBER or SIDE=SHARE, in place of its tally");
  command.add_option("--level", given->level, "tactical, decisive or strategic")->type_name("LEVEL");
  command.add_option("--field", given->field, "Who holds the field, if not the victor")->type_name("SIDE");
  command.add_option("--strike", given->struck, "A consequence to strike out")
      ->type_name("KEY")
      ->allow_extra_args(false);
  command.add_option("--change", given->changed, "A consequence to change")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  command.add_flag("--preview", given->preview, "Only say what it would do, with the key of each consequence");
}

}  // namespace vedette::cli
