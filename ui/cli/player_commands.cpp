// The commands that seat the players, and say when their orders are due.
#include <iostream>

#include "base/text/prose.hpp"
#include "ui/cli/lone_player.hpp"
#include "ui/cli/program.hpp"
#include "ui/reports/club_report.hpp"

namespace vedette::cli {
namespace {

struct PlayerArguments {
  std::string name;
  std::optional<std::string> side;
  std::optional<std::string> command;
  std::optional<std::string> replaces;
  std::optional<std::string> headquarters;
  std::vector<std::string> armies;
  std::vector<std::string> aims;
  bool leaves = false;
  ChangePlayer change;
  std::optional<std::string> due;
  ArrangePost post;
};

ArmyId army_ever_named(const View& view, const std::string& text) {
  auto known = names_of(view.armies);
  for (const Side& side : view.sides) std::ranges::copy(names_of(side.expected), std::back_inserter(known));
  return {match_name(text, known, "army")};
}

ChangePlayer change_wanted(const View& view, const PlayerArguments& given) {
  ChangePlayer change = given.change;
  change.armies = mapped(given.armies, [&](const std::string& name) { return army_ever_named(view, name); });
  change.aims = mapped(given.aims, [&](const std::string& text) { return aim_typed(view, text); });
  if (given.headquarters) change.headquarters = army_ever_named(view, *given.headquarters);
  if (given.side) change.side = view.side_named(*given.side);
  if (given.command) change.player = command_named(view, *given.command);
  if (given.replaces) change.player = view.player_named(*given.replaces).player;
  change.is_another_person = given.side || change.player;
  if (change.is_another_person) {
    change.name = given.name;
  } else {
    change.player = view.player_named(given.name).player;
  }
  if (given.leaves) change.name = "";
  return change;
}

void add_player_command(FileCommands& commands, const std::shared_ptr<PlayerArguments>& given) {
  CLI::App& player = commands.add(
      "player", "Umpire: seat a player, change his command, or let him go",
      {"player war.vedette Ann --command Pearson --address ann@example.org",
       "player war.vedette Bob --side british --army \"First Division\" --aim \"take Eshowe for 2 points\"",
       "player war.vedette Cy --replaces Ann", "player war.vedette Bob --away"},
      [given](Seat& seat) {
        seat.submit(change_wanted(seat.view(), *given));
        print_listing(players_listing(seat.view()), false);
      });
  player.add_option("NAME", given->name, "A new player, with one of the next three; or else one who is playing")
      ->required();
  CLI::Option* command =
      player.add_option("--command", given->command, "He takes one that came with the theatre")->type_name("TITLE");
  CLI::Option* side = player.add_option("--side", given->side, "He joins it with a command of his own")
                          ->type_name("SIDE")
                          ->excludes(command);
  CLI::Option* heir = player.add_option("--replaces", given->replaces, "He takes this player's place")
                          ->type_name("PLAYER")
                          ->excludes(command, side);
  player.add_option("--army", given->armies, "One that he is given")->type_name("ARMY")->allow_extra_args(false);
  player.add_option("--with", given->headquarters, "The army that he is with, if not the first")->type_name("ARMY");
  player.add_option("--address", given->change.address, "For his draft mail, and to know his replies by")
      ->type_name("ADDRESS");
  player.add_option("--aim", given->aims, "A private aim: take, hold or relieve, and a place")
      ->type_name("TEXT")
      ->allow_extra_args(false);
  player.add_flag("--no-aims", given->change.drops_aims, "Drop those that he has");
  player.add_flag_callback(
      "--chief", [given] { given->change.chief = true; },
      "He is commander-in-chief, and has the armies that nobody else has");
  CLI::Option* away = player.add_flag_callback(
      "--away", [given] { given->change.away = true; }, "The app stands in for him whenever his orders are not in");
  player.add_flag_callback("--back", [given] { given->change.away = false; }, "It no longer does")->excludes(away);
  player.add_option("--rename", given->change.name, "Correct his name")
      ->type_name("NAME")
      ->excludes(command, side, heir);
  player.add_flag("--leaves", given->leaves, "His armies go to his side's senior player")
      ->excludes(command, side, heir);
}

void arrange_post(Seat& seat, PlayerArguments given) {
  if (given.due)
    given.post.orders_due = folded(*given.due) == "none" ? std::nullopt : std::optional(parse_date(*given.due));
  seat.submit(given.post);
  const View& view = seat.view();
  const Settings& settings = view.settings;
  std::cout << plain_text(
      {deadline_text(view)},
      {orders_in_section(view),
       {"Arrangements",
        {{"By post", settings.by_post ? "on" : "off"},
         {"Days for orders", std::to_string(settings.days_to_order)},
         {"Umpire's address", settings.umpires_address.empty() ? "none" : settings.umpires_address}}}});
}

}  // namespace

void add_player_commands(CLI::App& program) {
  const auto given = std::make_shared<PlayerArguments>();
  FileCommands commands(program);
  commands.add_listing("players", "List the players and the commands that are free, and whose orders are in",
                       {"players war.vedette"}, [](const Seat& seat) { return players_listing(seat.view()); });
  add_player_command(commands, given);

  CLI::App& post = commands.add("deadline", "Umpire: show whose orders are in, and say when and where they are due",
                                {"deadline war.vedette --due 2027-01-08 --address umpire@example.org"},
                                [given](Seat& seat) { arrange_post(seat, *given); });
  post.add_option("--due", given->due, "By the club's own calendar, or none")->type_name("DATE");
  post.add_option("--every", given->post.days_to_order, "By how many days that moves on when a turn ends")
      ->type_name("DAYS");
  post.add_option("--address", given->post.address, "To which a player's page sends his orders")->type_name("ADDRESS");
  add_switch(post, "--by-post", given->post.by_post,
             "Only the umpire is at the computer, so the app has no hand-over screen");
}

}  // namespace vedette::cli
