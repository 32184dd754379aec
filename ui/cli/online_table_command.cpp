// `vedette battle export`: a battlefield for a virtual tabletop.
#include "saves/outputs.hpp"
#include "ui/cli/program.hpp"
#include "ui/papers/online_table.hpp"

namespace vedette::cli {
namespace {

struct OnlineTableArguments {
  std::string out;
  std::optional<int> ppi;
};

}  // namespace

void add_online_table_command(CLI::App& battle) {
  const auto given = std::make_shared<OnlineTableArguments>();
  CLI::App& command = FileCommands(battle).add_for_battle(
      "export", "Write the bare table for Foundry, MapTool, Roll20 or Tabletop Simulator",
      {"--out abu-klea.dd2vtt", "--out abu-klea.png --ppi 70"}, [given](Seat& seat, BattleId id) {
        const Path path = path_from(given->out);
        write_output(path, online_table_file(seat.battle(id), path, given->ppi));
        std::cout << "Wrote " << given->out << '\n';
      });
  command.add_option("--out", given->out, "A .dd2vtt (Universal VTT, with walls) or a .png with no grid")
      ->required()
      ->type_name("FILE");
  command
      .add_option("--ppi", given->ppi,
                  "Pixels to an inch of the table; 100, which Foundry needs, unless given or too large")
      ->type_name("N");
}

}  // namespace vedette::cli
