// What the commands of the command line share. Each file beside this one adds some of them.
#pragma once

#include <CLI/CLI.hpp>
#include <iostream>

#include "campaign/authoring/import/armies/army_import.hpp"
#include "ui/cli/lone_player.hpp"
#include "ui/draw/output.hpp"
#include "ui/papers/typesetter.hpp"
#include "ui/reports/listing.hpp"

namespace vedette::cli {

void add_campaign_commands(CLI::App& program);
void add_army_commands(CLI::App& program);
void add_tour_commands(CLI::App& program);
void add_story_commands(CLI::App& program);
void add_record_commands(CLI::App& program);
void add_battle_commands(CLI::App& program);
void add_blank_command(CLI::App& program);
void add_edit_commands(CLI::App& program);
void add_export_command(CLI::App& program);
void add_field_command(CLI::App& program);
void add_grid_commands(CLI::App& program);
void add_generate_command(CLI::App& program);
void add_rehearse_command(CLI::App& program);
void add_import_commands(CLI::App& program);
void add_backup_commands(CLI::App& program);
void add_message_commands(CLI::App& program);
void add_gazette_command(CLI::App& program);
void add_history_commands(CLI::App& program);
void add_club_commands(CLI::App& program);
void add_player_commands(CLI::App& program);
void add_letter_commands(CLI::App& program);
// These go under `battle`.
void add_umpire_commands(CLI::App& battle);
void add_declare_command(CLI::App& battle);
void add_solo_commands(CLI::App& battle);
void add_report_command(CLI::App& battle);
void add_battle_pack_command(CLI::App& battle);
void add_online_table_command(CLI::App& battle);

// By its number, or by its region if only one battle there could be meant.
BattleId battle_named(const Seat& seat, const std::string& text);
// `named` is as `--as` takes it for a battle: a side, a role, `players` or `umpire`.
Seat seat_at_battle(const Seat& seat, BattleId id, const std::optional<std::string>& named);

// A side, "nobody" or "usual".
solo::Plays side_for_the_app(const Encounter& encounter, const std::string& text);

// For the foot of --help. `examples` are whole commands, without the program's name.
std::string examples_text(const std::vector<std::string>& examples);
CLI::App& add_command(CLI::App& parent, const std::string& name, const std::string& purpose,
                      const std::vector<std::string>& examples);

void print_listing(const Listing& listing, bool as_json);

// `--sort`, `--reverse` and `--json`.
struct ListingArguments {
  std::optional<std::string> sort;
  bool reverse = false;
  bool json = false;

  void add_to(CLI::App& command);
  Listing ordered(Listing listing) const;
};

// Adds commands that each open the campaign named by their first argument, from the seat that `--as` names.
// A backup is made afterwards, if what was done calls for one.
class FileCommands {
 public:
  using Work = std::function<void(Seat& seat)>;

  // `example` is the file that the examples for a battle name.
  explicit FileCommands(CLI::App& parent, std::string example = "nile.vedette")
      : parent_(parent), example_(std::move(example)) {}
  CLI::App& add(const std::string& name, const std::string& purpose, const std::vector<std::string>& examples,
                const Work& work);
  // The same, with `--as`.
  CLI::App& add_report(const std::string& name, const std::string& purpose, const std::vector<std::string>& examples,
                       const Work& work);
  // The same, with `--sort`, `--reverse` and `--json`.
  CLI::App& add_listing(const std::string& name, const std::string& purpose, const std::vector<std::string>& examples,
                        const std::function<Listing(const Seat&)>& make);
  // For a battle, which is its second argument. Each example is what follows that.
  CLI::App& add_for_battle(const std::string& name, const std::string& purpose, const std::vector<std::string>& endings,
                           const std::function<void(Seat& seat, BattleId id)>& work);

 private:
  struct Given {
    std::string file;
    std::string battle;
    std::optional<std::string> viewer;
    ListingArguments listing;
  };
  CLI::App& parent_;
  std::string example_;
  std::shared_ptr<Given> given_ = std::make_shared<Given>();
};

// Of the words that follow a command: those that are KEY=VALUE, and the rest.
Values values_among(const std::vector<std::string>& words);
std::vector<std::string> names_among(const std::vector<std::string>& words);

// Records the result or, with `only_preview`, says what it would do.
void hand_in(Seat& seat, BattleId id, const Result& result, bool only_preview);
// Prints how it ended, as this side or else the player is told of it.
void end_battle(Seat& seat, BattleId id, const Command& command, const std::optional<std::string>& side = {});

// Each is UNIT=FIGURES, or a UNIT alone for all of it.
std::map<std::string, int> parse_figures(const Army& army, const std::vector<std::string>& texts);
void write_picture(const Sheet& sheet, const std::string& path, bool quietly);

// The options that `field` and `battle setup` share.
struct TableArguments {
  std::optional<std::string> table;
  std::optional<std::string> ap;
  std::vector<std::string> options;
  std::optional<std::string> scenery;
  std::vector<std::string> rolls;
  bool substitutes = false;

  void add_to(CLI::App& command);
  std::map<std::string, std::string> method_options() const;
  std::optional<Scenery> read_scenery_file() const;
};
// "mwan, glory or hott"
std::string method_names();

// For the commands that read an army list.
void add_army_list_options(CLI::App& command, ArmyListChoices& choices);

// `on` or `off`.
void add_switch(CLI::App& command, const char* name, std::optional<bool>& value, const char* purpose);
void add_paper_option(CLI::App& command, Paper& paper);
void add_centimetres_flag(CLI::App& command, Measure& measure);

// A fresh one if none is given.
Seed seed_from(const std::optional<std::string>& given);
// Each is KEY=FACES.
std::vector<GivenRoll> parse_rolls(const std::vector<std::string>& texts);

}  // namespace vedette::cli
