// The commands that start a world from nothing, or write one as a theatre file.
#include "base/text/prose.hpp"
#include "saves/outputs.hpp"
#include "saves/theatre.hpp"
#include "ui/cli/program.hpp"
#include "ui/reports/import_report.hpp"
#include "ui/reports/roster_csv.hpp"

namespace vedette::cli {
namespace {

struct GenerateArguments {
  WorldWishes wishes;
  std::optional<std::string> seed;
  std::optional<std::string> climate;
  std::string out;
};

void generate_theatre(const GenerateArguments& given) {
  WorldWishes wishes = given.wishes;
  wishes.seed = seed_from(given.seed);
  if (given.climate) wishes.climate = parse_word<Climate>(*given.climate, "climate");
  const Theatre theatre = Theatre::generated(wishes);
  theatre.write(path_from(given.out));
  std::cout << fmt::format("Wrote {} to {}, with {}. Its seed is {}.\n", theatre.name(), given.out,
                           world_summary(theatre.view()), wishes.seed);
}

}  // namespace

void add_generate_command(CLI::App& program) {
  const auto given = std::make_shared<GenerateArguments>();
  CLI::App& command = add_command(program, "generate", "Invent a world, and write it as a theatre file",
                                  {"generate --regions 60 --out world.yaml",
                                   "generate --regions 300 --sides 4 --climate arid --seed 7 --out world.yaml"});
  const auto span = [](Range<int> range) { return fmt::format("From {} to {}", range.least, range.most); };
  command.add_option("--regions", given->wishes.regions, span(generated_regions))->type_name("N")->required();
  command.add_option("--sides", given->wishes.sides, span(generated_sides) + "; 2 unless given")->type_name("N");
  command.add_option("--armies", given->wishes.armies, "Of all sides together; to suit the size unless given")
      ->type_name("N");
  command.add_option("--seed", given->seed, "The same seed gives the same world")->type_name("N");
  command.add_option("--climate", given->climate, listed(all_words<Climate>(), "or") + "; temperate unless given")
      ->type_name("CLIMATE");
  command.add_flag("--fantasy", given->wishes.fantasy, "With HOTT armies, heroes, lairs and a calendar of its own");
  command.add_option("--out", given->out, "The theatre file to write")->type_name("THEATRE.yaml")->required();
  command.callback([given] { generate_theatre(*given); });
}

void add_blank_command(CLI::App& program) {
  struct BlankArguments {
    std::string file;
    std::optional<std::string> shape;
    std::optional<std::string> seed;
    Grid grid;
  };
  const auto given = std::make_shared<BlankArguments>();
  CLI::App& blank =
      add_command(program, "blank", "Start a campaign with two sides and an empty map or a grid, to be edited",
                  {"blank vale.vedette", "blank vale.vedette --grid hex --columns 10 --rows 8"});
  blank.add_option("FILE", given->file, "The campaign file to make")->required();
  CLI::Option* grid = blank.add_option("--grid", given->shape, "hex or square")->type_name("SHAPE");
  blank.add_option("--columns", given->grid.columns)->needs(grid);
  blank.add_option("--rows", given->grid.rows)->needs(grid);
  blank.add_option("--km", given->grid.km, "From the middle of one region to the next")->needs(grid);
  blank.add_option("--seed", given->seed)->type_name("N");
  blank.callback([given] {
    if (given->shape) given->grid.shape = parse_word<GridShape>(*given->shape, "such grid as");
    const Theatre theatre =
        Theatre::blank(seed_from(given->seed), given->shape ? std::optional(given->grid) : std::nullopt);
    theatre.start_campaign(path_from(given->file));
    std::cout << fmt::format("{} has {}.\n", given->file, world_summary(theatre.view()));
  });
}

void add_export_command(CLI::App& program) {
  struct ExportArguments {
    std::string out;
    std::string army;
  };
  const auto given = std::make_shared<ExportArguments>();
  const auto write = [given](Seat& seat) {
    const View& view = seat.view();
    const Path path = path_from(given->out);
    const std::string kind = folded(text_of(path.extension()));
    if (kind == ".csv") {
      auto armies = filtered(view.armies, [](const ArmyView& army) { return !army.seen; });
      if (!given->army.empty()) armies = {*view.army(view.army_named(given->army))};
      write_output(path, roster_csv({armies.begin(), armies.end()}));
      std::cout << "Wrote " << given->out << '\n';
    } else {
      if (kind != ".yaml" && kind != ".yml")
        refuse("{} must end in .yaml for a theatre, or .csv for rosters", given->out);
      if (view.viewer || !given->army.empty()) throw CLI::ValidationError("--as and --army are only for rosters");
      seat.export_theatre(path);
      std::cout << theatre_written_text(view, path) << '\n';
    }
  };
  CLI::App& command = FileCommands(program).add_report(
      "export", "Write the campaign as a theatre file, or its rosters as CSV",
      {"export vale.vedette --out vale.yaml", "export vale.vedette --army \"River Column\" --out column.csv"}, write);
  command.add_option("--out", given->out, "X.yaml or X.csv")->required()->type_name("FILE");
  command.add_option("--army", given->army, "Only this army's roster")->type_name("ARMY");
}

}  // namespace vedette::cli
