// The commands for letters, the umpire's voice, and what is on the road.
#include <iostream>

#include "base/text/prose.hpp"
#include "ui/cli/lone_player.hpp"
#include "ui/cli/program.hpp"
#include "ui/reports/club_report.hpp"

namespace vedette::cli {
namespace {

struct LetterArguments {
  std::string from;
  std::string to = "everyone";
  std::vector<std::string> words;
  std::string region;
  std::optional<std::string> on;
  std::optional<std::string> until;
  std::optional<std::string> side;
  std::optional<std::string> fallen_to;
  std::string arm = "infantry";
  int figures = 0;
  Intercept intercept;

  std::string text() const { return joined(words, " "); }
};

std::optional<Date> date_given(const std::optional<std::string>& text) {
  return text ? std::optional(parse_date(*text)) : std::nullopt;
}

void add_date_option(CLI::App& command, std::optional<std::string>& on) {
  command.add_option("--on", on, "A day of the campaign, if not today")->type_name("DATE");
}

void submit_and_report(Seat& seat, const Command& command, const std::string& otherwise) {
  submit_and_tell(seat, command);
  if (seat.reply().told.empty()) std::cout << otherwise << '\n';
}

void start_rumour(Seat& seat, const LetterArguments& given) {
  using enum PlantRumour::Of;
  const View& view = seat.view();
  if (given.words.empty() == !(given.side || given.fallen_to))
    throw CLI::ValidationError("give its words, --won-by or --fallen-to");
  const auto& victor = given.side ? given.side : given.fallen_to;
  submit_and_tell(seat, PlantRumour{given.side ? battle : (given.fallen_to ? fall : words),
                                    view.map->region_named(given.region), victor ? view.side_named(*victor) : SideId{},
                                    given.text(), hearer_named(view, given.to), date_given(given.on)});
}

void add_plant_commands(CLI::App& program, const std::shared_ptr<LetterArguments>& given) {
  CLI::App& plant = add_command(program, "plant", "Umpire: plant a false sighting or rumour",
                                {"plant sighting war.vedette Ann Nquthu 120"});
  FileCommands commands(*plant.require_subcommand(1));
  CLI::App& sighting = commands.add(
      "sighting", "Umpire: have a player's or a side's troops see an army that is not there",
      {"plant sighting war.vedette Ann Nquthu 120 --until 1879-01-25"}, [given](Seat& seat) {
        const View& view = seat.view();
        submit_and_tell(seat, PlantSighting{view.actor_named(given->to), view.map->region_named(given->region),
                                            given->figures, given->side ? view.side_named(*given->side) : SideId{},
                                            parse_word<UnitType>(given->arm, "type of troops called"),
                                            date_given(given->on), date_given(given->until)});
      });
  sighting.add_option("WHO", given->to, "A player or a side")->required();
  sighting.add_option("REGION", given->region, "Where it seems to be")->required();
  sighting.add_option("FIGURES", given->figures, "It is rounded as an estimate is")->required();
  sighting.add_option("--of", given->side, "Whose it seems to be, if there are several enemies")->type_name("SIDE");
  sighting.add_option("--mostly", given->arm, "Its chief arm, if not infantry")->type_name("TYPE");
  add_date_option(sighting, given->on);
  sighting.add_option("--until", given->until, "If it is to be seen for more than one turn")->type_name("DATE");

  CLI::App& rumour = commands.add("rumour", "Umpire: start a rumour, which spreads from a place as a true one does",
                                  {"plant rumour war.vedette Eshowe --fallen-to zulu",
                                   "plant rumour war.vedette Ulundi \"The king means to ask for terms\""},
                                  [given](Seat& seat) { start_rumour(seat, *given); });
  rumour.add_option("REGION", given->region, "Where it starts")->required();
  rumour.add_option("TEXT", given->words, "What is said");
  CLI::Option* battle =
      rumour.add_option("--won-by", given->side, "Or that there has been a battle there")->type_name("SIDE");
  rumour.add_option("--fallen-to", given->fallen_to, "Or that it has fallen")->type_name("SIDE")->excludes(battle);
  rumour.add_option("--to", given->to, "The only player or side who hears it")->type_name("WHO");
  add_date_option(rumour, given->on);
}

void add_intercept_command(FileCommands& commands, const std::shared_ptr<LetterArguments>& given) {
  using enum Intercept::Deed;
  CLI::App& command =
      commands.add("intercept", "Umpire: delay, alter, stop or deliver something that is on the road",
                   {"intercept war.vedette 41 --delay 3", "intercept war.vedette 41 --alter \"Come at once\"",
                    "intercept war.vedette 41 --stop --to Ann"},
                   [given](Seat& seat) {
                     given->intercept.reader = hearer_named(seat.view(), given->to);
                     submit_and_tell(seat, seat.with_its_order_read(given->intercept));
                   });
  command.add_option("DISPATCH", given->intercept.dispatch, "Its number, as `road` lists it")->required();
  command.add_option("--to", given->to, "Only this reader's copy")->type_name("WHO");
  CLI::App& deeds = *command.add_option_group("What to do")->require_option(1);
  const auto does = [given](Intercept::Deed deed) {
    return [given, deed](auto&&... /*unused*/) { given->intercept.deed = deed; };
  };
  deeds.add_option("--delay", given->intercept.days, "By so many days")->type_name("DAYS")->each(does(delay));
  deeds.add_option("--alter", given->intercept.text, "It says this instead; for an order, another order")
      ->type_name("TEXT")
      ->each(does(alter));
  deeds.add_flag_callback("--stop", does(stop), "It never arrives, and its sender is not told");
  deeds.add_flag_callback("--let-through", does(let_through), "It is not lost after all");
  deeds.add_flag_callback("--deliver", does(deliver), "It arrives today");
}

}  // namespace

void add_letter_commands(CLI::App& program) {
  const auto given = std::make_shared<LetterArguments>();
  FileCommands commands(program);
  CLI::App& letter = commands.add(
      "letter", "Send a player's letter",
      {"letter war.vedette --from Ann --to Bob \"Come up to Eshowe as fast as you can.\""}, [given](Seat& seat) {
        const Actor writer = seat.view().actor_named(given->from);
        Seat own = seat.as(writer);
        submit_and_tell(own, WriteLetter{writer, seat.view().actor_named(given->to), given->text()});
      });
  letter.add_option("TEXT", given->words, "What it says")->required();
  letter.add_option("--from", given->from, "Its writer")->required()->type_name("PLAYER");
  letter.add_option("--to", given->to, "A player, a side, or the umpire")->required()->type_name("PLAYER");

  CLI::App& tell = commands.add(
      "tell", "Umpire: tell a player, a side or everyone anything, now or on a date",
      {"tell war.vedette Ann \"The Tugela is rising.\"",
       "tell war.vedette everyone \"The rains end.\" --on 1879-03-01"},
      [given](Seat& seat) {
        submit_and_report(seat, Tell{hearer_named(seat.view(), given->to), given->text(), date_given(given->on)},
                          "It will be told when the day comes.");
      });
  tell.add_option("WHO", given->to, "A player, a side, or everyone")->required();
  tell.add_option("TEXT", given->words, "What he hears")->required();
  add_date_option(tell, given->on);

  add_plant_commands(program, given);
  const auto listing = std::make_shared<ListingArguments>();
  listing->add_to(commands.add("road", "Umpire: list all that is on the road, and what will become of it",
                               {"road war.vedette"}, [listing](Seat& seat) {
                                 print_listing(listing->ordered(road_listing(seat.view(), seat.road())), listing->json);
                               }));
  add_intercept_command(commands, given);
}

}  // namespace vedette::cli
