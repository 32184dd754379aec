// The commands under `vedette tour`.
#include "ui/cli/program.hpp"
#include "ui/cli/readers.hpp"
#include "ui/papers/chart_sheets.hpp"
#include "ui/reports/tour_report.hpp"

namespace vedette::cli {
namespace {

struct TourArguments {
  std::optional<int> tour;
  std::string army;
  std::optional<int> months;
  std::vector<std::string> district;
  std::optional<std::string> enemy;
  bool same_men = false;
  std::string out;
};

const Tour& tour_meant(const View& view, const TourArguments& given) {
  return tour_numbered(view, given.tour.value_or(view.tours.empty() ? 1 : view.tours.back().id));
}

}  // namespace

void add_tour_commands(CLI::App& program) {
  const auto given = std::make_shared<TourArguments>();
  CLI::App& tour = add_command(program, "tour", "Post garrisons, and follow their tours",
                               {"tour post nile.vedette \"Suakin Field Force\"", "tour report nile.vedette"});
  tour.require_subcommand(1);
  FileCommands commands(tour);
  const auto with_number = [&](CLI::App& command) -> CLI::App& {
    command.add_option("TOUR", given->tour, "Its number; the latest unless given");
    return command;
  };

  CLI::App& post = commands.add(
      "post", "Start a tour at the fort where an army stands",
      {"tour post nile.vedette \"Suakin Field Force\" --months 6"}, [given](CampaignFile& file, const View& view) {
        PostGarrison posting{
            {},
            given->months,
            mapped(given->district, [&](const std::string& name) { return view.map->region_named(name); }),
            given->enemy ? view.side_named(*given->enemy) : SideId{}};
        submit_and_tell(file, command_for_armies(file.world(), {given->army}, [&](const auto& armies) {
                          posting.army = armies[0];
                          return posting;
                        }));
      });
  post.add_option("ARMY", given->army, "Its id or name")->required();
  post.add_option("--months", given->months, "12 unless given")->type_name("N");
  post.add_option("--district", given->district, "A region that it answers for; its friendly neighbours unless given")
      ->type_name("REGION")
      ->allow_extra_args(false);
  post.add_option("--enemy", given->enemy, "The side that troubles the district; the nearest unless given")
      ->type_name("SIDE");

  with_number(commands.add("next", "Follow a tour that has ended with another", {"tour next nile.vedette --same-men"},
                           [given](CampaignFile& file, const View& view) {
                             submit_and_tell(file, NextTour{tour_meant(view, *given).id, given->same_men});
                           }))
      .add_flag("--same-men", given->same_men, "Keep the garrison and its commander, and make up its losses");
  commands.add_listing("list", "Show the ledger of all postings", {"tour list nile.vedette"},
                       [](CampaignFile& /*unused*/, const View& view) { return ledger_listing(view); });
  commands
      .add_report("timeline", "Draw the ledger of postings", {"tour timeline nile.vedette --out ledger.pdf"},
                  [given](CampaignFile& /*unused*/, const View& view) {
                    write_picture(timeline_sheet(view), given->out, false);
                  })
      .add_option("--out", given->out, "A .png, .svg or .pdf file")
      ->required()
      ->type_name("PICTURE");
  with_number(commands.add_report("report", "Show how a tour stands, or its graded report",
                                  {"tour report nile.vedette 1", "tour report nile.vedette --out report.pdf"},
                                  [given](CampaignFile& /*unused*/, const View& view) {
                                    const Tour& meant = tour_meant(view, *given);
                                    if (!given->out.empty())
                                      return write_picture(tour_sheet(view, meant), given->out, false);
                                    std::cout << plain_text(tour_heading(view, meant), tour_report(view, meant));
                                  }))
      .add_option("--out", given->out, "A .png, .svg or .pdf file")
      ->type_name("PICTURE");
  with_number(commands.add_listing(
      "roster", "Show the men of a garrison", {"tour roster nile.vedette --sort mentions --reverse"},
      [given](CampaignFile& /*unused*/, const View& view) { return roster_listing(view, tour_meant(view, *given)); }));
}

}  // namespace vedette::cli
