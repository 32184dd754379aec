#include "ui/cli/program.hpp"

#include <charconv>

#include "base/text/prose.hpp"
#include "saves/backups.hpp"
#include "saves/faults.hpp"
#include "saves/library.hpp"
#include "ui/reports/backup_report.hpp"
#include "ui/reports/json.hpp"

namespace vedette::cli {
namespace {

void tell_of_kept_redo(Seat& seat) {
  if (const auto copy = seat.take_redo_copy()) std::cerr << redo_kept_text(*copy) << '\n';
}

// The command is done whatever becomes of this, so a failure is only a warning.
void back_up(Seat& seat) {
  try {
    if (seat.take_call_for_backup()) make_backup(seat.path());
  } catch (const std::exception& fault) {
    std::cerr << "vedette: that is saved, but no backup could be made: " << cause_of(fault) << '\n';
  }
}

void work_from(Seat seat, const FileCommands::Work& work) {
  try {
    work(seat);
  } catch (const Refusal& refusal) {
    if (seat.steps_saved() == 0) throw;
    tell_of_kept_redo(seat);
    refuse("{}. What was done before that is saved, and the campaign is at turn {}", cause_of(refusal), seat.turn());
  }
  tell_of_kept_redo(seat);
  back_up(seat);
}

}  // namespace

BattleId battle_named(const Seat& seat, const std::string& text) {
  if (const auto id = parse_whole(text)) return BattleId{*id};
  const View& view = seat.view();
  const RegionId region = view.map->region_named(text);
  const auto is_there = [&](const BattleSummary& battle) { return battle.region == region; };
  auto found = filtered(view.waiting(), is_there);
  if (found.empty()) found = filtered(view.battles, is_there);
  if (found.size() != 1)
    refuse("there are {} at {}; give the battle's number", counted(count_of(found), "battle"), view.name_of(region));
  return found.front().id;
}

Seat seat_at_battle(const Seat& seat, BattleId id, const std::optional<std::string>& named) {
  const auto viewer = named ? find_word<Viewer>(*named) : Viewer::umpire;
  if (viewer && !(named && is_known(*named, names_of(seat.view().sides)))) return seat.seen_by(id, *viewer);
  return seat.as(seat.view().actor_named(*named));
}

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

CLI::App& FileCommands::add(const std::string& name, const std::string& purpose,
                            const std::vector<std::string>& examples, const Work& work) {
  CLI::App& command = add_command(parent_, name, purpose, examples);
  command.add_option("FILE", given_->file, "The campaign")->required();
  return *command.callback([given = given_, work] {
    const Seat umpire(path_from(given->file));
    work_from(given->viewer ? umpire.as(umpire.view().actor_named(*given->viewer)) : umpire, work);
  });
}

CLI::App& FileCommands::add_report(const std::string& name, const std::string& purpose,
                                   const std::vector<std::string>& examples, const Work& work) {
  CLI::App& command = add(name, purpose, examples, work);
  command.add_option("--as", given_->viewer, "As this side or player, and with only what he knows")
      ->type_name("SIDE|PLAYER");
  return command;
}

CLI::App& FileCommands::add_listing(const std::string& name, const std::string& purpose,
                                    const std::vector<std::string>& examples,
                                    const std::function<Listing(const Seat&)>& make) {
  CLI::App& command = add_report(name, purpose, examples, [given = given_, make](Seat& seat) {
    print_listing(given->listing.ordered(make(seat)), given->listing.json);
  });
  given_->listing.add_to(command);
  return command;
}

CLI::App& FileCommands::add_for_battle(const std::string& name, const std::string& purpose,
                                       const std::vector<std::string>& endings,
                                       const std::function<void(Seat&, BattleId)>& work) {
  const auto example = [&](const std::string& ending) {
    return trimmed(fmt::format("{} {} {} 1 {}", parent_.get_name(), name, example_, ending));
  };
  CLI::App& command = add(name, purpose, mapped(endings, example),
                          [given = given_, work](Seat& seat) { work(seat, battle_named(seat, given->battle)); });
  command.add_option("ID", given_->battle, "The battle's number, or its region")->required();
  return command;
}

Values values_among(const std::vector<std::string>& words) {
  Values found;
  for (const std::string& each : words) {
    if (const auto sign = each.find('='); sign != std::string::npos)
      found.emplace_back(each.substr(0, sign), each.substr(sign + 1));
  }
  return found;
}

std::vector<std::string> names_among(const std::vector<std::string>& words) {
  return filtered(words, [](const std::string& each) { return !has(each, '='); });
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

void add_centimetres_flag(CLI::App& command, Measure& measure) {
  command.add_flag_callback(
      "--cm", [&measure] { measure = Measure::centimetres; }, "Give lengths in centimetres; JSON keeps to inches");
}

void add_switch(CLI::App& command, const char* name, std::optional<bool>& value, const char* purpose) {
  command.add_option(name, value, purpose)
      ->check(CLI::IsMember({"on", "off"}, CLI::ignore_case).description(""))
      ->type_name("on|off");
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
