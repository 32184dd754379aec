// `vedette battle export`: a battlefield for a virtual tabletop.
#include "saves/outputs.hpp"
#include "ui/cli/program.hpp"
#include "ui/papers/online_table.hpp"

namespace vedette::cli {
namespace {

struct OnlineTableArguments {
  std::string battle;
  std::string out;
  std::optional<int> ppi;
};

}  // namespace

void add_online_table_command(CLI::App& battle) {
  const auto given = std::make_shared<OnlineTableArguments>();
  CLI::App& command = FileCommands(battle).add(
      "export", "Write the bare table for Foundry, MapTool, Roll20 or Tabletop Simulator",
      {"battle export nile.vedette 1 --out abu-klea.dd2vtt",
       "battle export nile.vedette 1 --out abu-klea.png --ppi 70"},
      [given](CampaignFile& file, const View& /*unused*/) {
        const Path path = path_from(given->out);
        write_output(path, online_table_file(file.battle(battle_named(file, given->battle)), path, given->ppi));
        std::cout << "Wrote " << given->out << '\n';
      });
  command.add_option("ID", given->battle, "The battle's number, or its region")->required();
  command.add_option("--out", given->out, "A .dd2vtt (Universal VTT, with walls) or a .png with no grid")
      ->required()
      ->type_name("FILE");
  command
      .add_option("--ppi", given->ppi,
                  "Pixels to an inch of the table; 100, which Foundry needs, unless given or too large")
      ->type_name("N");
}

}  // namespace vedette::cli
