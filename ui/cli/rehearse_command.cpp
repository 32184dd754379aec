// The command that plays a theatre many times, to learn whether it works.
#include "saves/theatre.hpp"
#include "ui/cli/program.hpp"
#include "ui/cli/terminal.hpp"
#include "ui/reports/rehearsal_report.hpp"

namespace vedette::cli {
namespace {

struct RehearseArguments {
  std::string theatre;
  int runs = 20;
  std::optional<std::string> seed;
  bool json = false;
};

// Of a Theatre, or of the umpire's Seat at a campaign.
void print_rehearsal(const auto& stage, const RehearseArguments& given, Seed seed) {
  const bool is_watched = errors_go_to_a_terminal();
  const Rehearsal rehearsal = stage.rehearse(given.runs, seed, [&](int done) {
    if (is_watched)
      std::cerr << fmt::format("\r{} of {} played; Ctrl+C stops it.{}", done, given.runs,
                               done == given.runs ? "\n" : "");
  });
  const View& view = stage.view();
  std::cout << (given.json ? rehearsal_json(view, rehearsal) + "\n"
                           : plain_text(rehearsal_heading(view, rehearsal), rehearsal_report(view, rehearsal)));
}

}  // namespace

void add_rehearse_command(CLI::App& program) {
  const auto given = std::make_shared<RehearseArguments>();
  CLI::App& command =
      add_command(program, "rehearse", "Play a theatre many times with every side automatic, and say how it goes",
                  {"rehearse sudan --runs 20", "rehearse zululand --runs 5 --seed 1879 --json"});
  command
      .add_option("THEATRE", given->theatre,
                  "A shipped theatre, a theatre file, or a campaign to play on from; it is not changed")
      ->required();
  command.add_option("--runs", given->runs, "How many campaigns; 20 unless given")->type_name("N");
  command.add_option("--seed", given->seed, "Of the first; each of the rest has the next")->type_name("N");
  command.add_flag("--json", given->json, "For scripts");
  command.callback([given] {
    const Seed seed = seed_from(given->seed);
    const Path path = path_from(given->theatre);
    if (folded(text_of(path.extension())) == ".vedette") return print_rehearsal(Seat(path), *given, seed);
    print_rehearsal(Theatre::named(given->theatre, seed), *given, seed);
  });
}

}  // namespace vedette::cli
