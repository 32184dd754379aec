#include "ui/cli/program.hpp"

#include <charconv>

#include "saves/backups.hpp"
#include "saves/faults.hpp"
#include "saves/library.hpp"
#include "ui/cli/readers.hpp"
#include "ui/reports/backup_report.hpp"
#include "ui/reports/json.hpp"

namespace vedette::cli {
namespace {

SideId viewer_called(const World& world, const std::string& text) {
  const auto known = names_of(world.sides);
  return folded(text) == "umpire" && !is_known(text, known) ? SideId{} : SideId{match_name(text, known, "side")};
}

void tell_of_kept_redo(CampaignFile& file) {
  if (const auto copy = file.take_redo_copy()) std::cerr << redo_kept_text(*copy) << '\n';
}

// The command is done whatever becomes of this, so a failure is only a warning.
void back_up_after(CampaignFile& file, int earlier_revision) {
  try {
    const int revision = file.revision();
    if (revision != earlier_revision && backup_is_due(file.path(), file.world().turn, revision))
      make_backup(file.path());
  } catch (const std::exception& fault) {
    std::cerr << "vedette: that is saved, but no backup could be made: " << cause_of(fault) << '\n';
  }
}

}  // namespace

std::string examples_text(const std::vector<std::string>& examples) {
  std::string text = examples.size() == 1 ? "Example:" : "Examples:";
  for (const std::string& example : examples) text += "\n  vedette " + example;
  return text;
}

CLI::App& add_command(CLI::App& parent, const std::string& name, const std::string& purpose,
                      const std::vector<std::string>& examples) {
  return *parent.add_subcommand(name, purpose)->footer(examples_text(examples));
}

void print_listing(const Listing& listing, bool as_json) {
  std::cout << (as_json ? listing_json(listing) + '\n' : plain_text(listing));
}

void ListingArguments::add_to(CLI::App& command) {
  command.add_option("--sort", sort, "By this column")->type_name("COLUMN");
  command.add_flag("--reverse", reverse, "Last first");
  command.add_flag("--json", json, "For scripts");
}

Listing ListingArguments::ordered(Listing listing) const {
  if (sort) listing.sort_by(listing.column_named(*sort), reverse);
  if (reverse && !sort) std::ranges::reverse(listing.rows);
  return listing;
}

void with_campaign(const std::string& path, const std::function<void(CampaignFile&)>& work) {
  CampaignFile file(path_from(path));
  const int revision = file.revision();
  try {
    work(file);
  } catch (const Refusal& refusal) {
    if (file.steps_saved() == 0) throw;
    tell_of_kept_redo(file);
    refuse("{}. What was done before that is saved, and the campaign is at turn {}", cause_of(refusal),
           file.world().turn);
  }
  tell_of_kept_redo(file);
  back_up_after(file, revision);
}

CLI::App& FileCommands::add(const std::string& name, const std::string& purpose,
                            const std::vector<std::string>& examples, const Work& work) {
  CLI::App& command = add_command(parent_, name, purpose, examples);
  command.add_option("FILE", given_->file, "The campaign")->required();
  return *command.callback([given = given_, work] {
    with_campaign(given->file, [&](CampaignFile& file) {
      work(file, file.view({}, given->viewer ? viewer_called(file.world(), *given->viewer) : SideId{}));
    });
  });
}

CLI::App& FileCommands::add_report(const std::string& name, const std::string& purpose,
                                   const std::vector<std::string>& examples, const Work& work) {
  CLI::App& command = add(name, purpose, examples, work);
  command.add_option("--as", given_->viewer, "Only what this side knows")->type_name("SIDE");
  return command;
}

CLI::App& FileCommands::add_listing(const std::string& name, const std::string& purpose,
                                    const std::vector<std::string>& examples,
                                    const std::function<Listing(CampaignFile&, const View&)>& make) {
  CLI::App& command = add_report(name, purpose, examples, [given = given_, make](CampaignFile& file, const View& view) {
    print_listing(given->listing.ordered(make(file, view)), given->listing.json);
  });
  given_->listing.add_to(command);
  return command;
}

void submit_and_tell(CampaignFile& file, const Command& command, const SideId& viewer) {
  auto entries = file.submit(command);
  if (const SideId reader = viewer ? viewer : lone_reader(file.world()))
    entries = file.view(0, reader).told(std::move(entries));
  const bool is_an_order = std::holds_alternative<Order>(command) || std::holds_alternative<Split>(command) ||
                           std::holds_alternative<Merge>(command);
  if (is_an_order && entries.empty()) std::cout << "Done.\n";
  for (const JournalEntry& entry : entries) std::cout << entry.text << '\n';
}

std::map<std::string, int> parse_figures(const Army& army, const std::vector<std::string>& texts) {
  std::map<std::string, int> figures;
  for (const std::string& text : texts) {
    const std::size_t sign = text.rfind('=');
    const Unit& unit = army.unit_named(text.substr(0, sign));
    const auto count = sign == std::string::npos ? unit.figures : parse_whole(trimmed(text.substr(sign + 1)));
    if (!count || *count < 0 || *count > 100'000'000)
      throw CLI::ValidationError("write figures as UNIT=N, such as rifles=12, not " + text);
    if (!figures.emplace(unit.id, *count).second) throw CLI::ValidationError("the unit " + unit.id + " is given twice");
  }
  return figures;
}

void write_picture(const Sheet& sheet, const std::string& path, bool quietly) {
  write_sheet(sheet, path_from(path));
  if (!quietly) std::cout << "Wrote " << path << '\n';
}

void add_centimetres_flag(CLI::App& command, bool& wanted) {
  command.add_flag("--cm", wanted, "Give lengths in centimetres; JSON keeps to inches");
}

void add_paper_option(CLI::App& command, Paper& paper) {
  const auto choose = [&paper](const std::string& text) { paper = parse_word<Paper>(text, "size of paper called"); };
  command.add_option_function<std::string>("--paper", choose, "a4, unless it is letter")->type_name("SIZE");
}

Seed seed_from(const std::optional<std::string>& given) {
  if (!given) return fresh_seed();
  const std::string& text = *given;
  // No more than a script's JSON reader can hold exactly.
  constexpr Seed most = (Seed{1} << 53U) - 1;
  Seed seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error != std::errc{} || end != text.data() + text.size() || seed > most)
    throw CLI::ValidationError(fmt::format("a seed is a whole number from 0 to {}, not \"{}\"", most, text));
  return seed;
}

}  // namespace vedette::cli
