// `vedette battle pack`.
#include "ui/cli/program.hpp"
#include "ui/cli/readers.hpp"
#include "ui/papers/battle_pack.hpp"
#include "ui/reports/centimetres.hpp"

namespace vedette::cli {
namespace {

struct BattlePackArguments {
  std::string file;
  std::string id;
  std::string out;
  std::optional<std::string> viewer;
  BattlePackOptions options;
  bool centimetres = false;
};

void write_battle_pack(const BattlePackArguments& given) {
  if (folded(text_of(path_from(given.out).extension())) != ".pdf")
    refuse("a battle pack is a PDF; end the name {} with .pdf", given.out);
  CampaignFile file(path_from(given.file));
  const Battle battle = file.battle(battle_named(file, given.id));
  BattlePackOptions options = given.options;
  const Reader reader = reader_of(file.world(), battle, given.viewer);
  options.viewer = reader.viewer;
  const View view = file.view(0, reader.side);
  write_picture(battle_pack(view, given.centimetres ? in_centimetres(battle) : battle, options), given.out, false);
}

}  // namespace

void add_battle_pack_command(CLI::App& battle) {
  const auto given = std::make_shared<BattlePackArguments>();
  CLI::App& command =
      add_command(battle, "pack", "Write the battle pack: plan, briefings, rosters and result slip",
                  {"battle pack nile.vedette 1 --out pack.pdf",
                   "battle pack nile.vedette 1 --out mahdists.pdf --as mahdists --paper letter --black-and-white"});
  command.add_option("FILE", given->file, "The campaign")->required();
  command.add_option("ID", given->id, "The battle's number, or its region")->required();
  command.add_option("--out", given->out, "A .pdf file")->type_name("PDF")->required();
  command.add_option("--as", given->viewer, "With only this side's secret pages, or with \"players\" neither side's")
      ->type_name("SIDE");
  add_paper_option(command, given->options.paper);
  command.add_flag("--black-and-white", given->options.black_and_white, "For a printer with no colour");
  add_centimetres_flag(command, given->centimetres);
  command.callback([given] { write_battle_pack(*given); });
}

}  // namespace vedette::cli
