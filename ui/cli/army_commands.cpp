// The commands that are given to an army.
#include "base/text/prose.hpp"
#include "campaign/messages/phrases.hpp"
#include "ui/cli/program.hpp"
#include "ui/words/events.hpp"

namespace vedette::cli {
namespace {

struct ArmyArguments {
  std::string army;
  std::string order;
  std::vector<std::string> words;
  std::vector<std::string> via;
  std::vector<std::string> avoid;
  std::string name;
  std::string with;
};

// The words are one name that was typed without quotes, or else a place each.
std::vector<RegionId> places_meant(const Map& map, const std::vector<std::string>& words, bool may_be_several) {
  if (words.empty()) return {};
  try {
    return {map.region_named(joined(words, " "))};
  } catch (const Refusal&) {
    if (!may_be_several) throw;
    return mapped(words, [&](const std::string& name) { return map.region_named(name); });
  }
}

void give_in_words(Seat& seat, const ArmyArguments& given, const std::string& words) {
  if (!given.via.empty() || !given.avoid.empty() || !given.with.empty())
    throw CLI::ValidationError("in a run of orders, write via, avoiding or together with among the words");
  seat.submit_all(seat.read_orders(listener(seat).view().army_named(given.army), words));
  for (const Event& entry : listener(seat).reply().told) std::cout << event_text(entry) << '\n';
}

void give_order(Seat& seat, const ArmyArguments& given) {
  const std::string words = given.order + " " + joined(given.words, " ");
  if (has_any_word(words, "then if guns no-condition") &&
      !is_known(joined(given.words, " "), names_of(seat.view().map->regions())))
    return give_in_words(seat, given, words);
  const auto kind = find_word<OrderKind>(given.order);
  if (!kind)
    throw CLI::ValidationError(
        fmt::format("there is no order \"{}\"{}", given.order, suggestion(given.order, all_words<OrderKind>())));
  if (*kind == OrderKind::support) {
    if (given.words.empty()) throw CLI::ValidationError("say which army to support");
    if (!given.via.empty() || !given.avoid.empty() || !given.with.empty())
      throw CLI::ValidationError("an army in support finds its own way, so it takes no --via, --avoid or --with");
    return command_armies(seat, {given.army, joined(given.words, " ")}, [](const auto& armies) {
      return Order{.army = armies[0], .kind = OrderKind::support, .partner = armies[1]};
    });
  }
  if (given.words.empty() && (needs_a_destination(*kind) || !given.via.empty()))
    throw CLI::ValidationError(
        fmt::format("say which region to {}", kind == OrderKind::march ? "march to" : word(*kind)));
  if (!given.words.empty() && takes_no_destination(*kind))
    throw CLI::ValidationError(fmt::format("an order to {} takes no region", word(*kind)));
  const Map& map = *seat.view().map;
  const auto place = [&](const std::string& name) { return map.region_named(name); };
  Order order{{}, *kind, mapped(given.via, place)};
  std::ranges::copy(places_meant(map, given.words, kind == OrderKind::patrol), std::back_inserter(order.places));
  std::ranges::transform(given.avoid, std::inserter(order.avoiding, order.avoiding.end()), place);
  command_armies(seat, given.with.empty() ? std::vector{given.army} : std::vector{given.army, given.with},
                 [&](const auto& armies) {
                   order.army = armies[0];
                   if (armies.size() > 1) order.partner = armies[1];
                   return order;
                 });
}

}  // namespace

void add_army_commands(CLI::App& program) {
  const auto given = std::make_shared<ArmyArguments>();
  FileCommands commands(program);
  const auto add = [&](const std::string& name, const std::string& purpose, const std::vector<std::string>& examples,
                       const FileCommands::Work& work) -> CLI::App& {
    CLI::App& command = commands.add_report(name, purpose, examples, work);
    command.add_option("ARMY", given->army, "Its id or name")->required();
    return command;
  };

  CLI::App& order =
      add("order", "Give an army an order, which stands until it is changed",
          {"order nile.vedette \"River Column\" march Berber --via \"Abu Hamed\"",
           "order nile.vedette \"Nile Reserve\" patrol Akasha Kosheh", "order nile.vedette \"River Column\" fortify",
           "order nile.vedette \"Nile Reserve\" support \"River Column\"",
           "order nile.vedette \"Desert Column\" march Berber --with \"River Column\"",
           "order nile.vedette \"River Column\" march Berber then fortify --as Ann",
           "order nile.vedette \"River Column\" if attacked by more than twice our strength, withdraw"},
          [given](Seat& seat) { give_order(seat, *given); });
  order.add_option("ORDER", given->order, listed(all_words<OrderKind>(), "or"))->required();
  order.add_option(
      "REGION", given->words,
      "Where to do it, if not where it stands; for a patrol, each place on its round; for support, the army");
  order.add_option("--via", given->via, "A place to go through first")->type_name("REGION")->allow_extra_args(false);
  order.add_option("--avoid", given->avoid, "A place to go round, if there is a way")
      ->type_name("REGION")
      ->allow_extra_args(false);

  order
      .add_option("--with", given->with,
                  "An army bound for the same place: whichever is first waits, and they arrive together")
      ->type_name("ARMY");

  CLI::App& split =
      add("split", "Form a new army from part of one",
          {"split nile.vedette \"Desert Column\" 19th-hussars sussex=8 --name \"Advance Guard\""}, [given](Seat& seat) {
            command_armies(seat, {given->army}, [&](const auto& armies) {
              return Split{armies[0], parse_figures(*seat.view().army(armies[0]), given->words), given->name};
            });
          });
  split.add_option("UNITS", given->words, "Each is UNIT=FIGURES, or a UNIT alone for all of it")->required();
  split.add_option("--name", given->name, "Of the new army")->type_name("NAME");

  add("merge", "Have one army join another in the same region",
      {"merge nile.vedette \"Desert Column\" \"Advance Guard\""},
      [given](Seat& seat) {
        command_armies(seat, {given->army, given->name},
                       [](const auto& armies) { return Merge{armies[0], armies[1]}; });
      })
      .add_option("JOINING", given->name, "The army that joins it")
      ->required();

  add("hand-over", "Give an army to another player of its side", {"hand-over war.vedette \"First Division\" Bob"},
      [given](Seat& seat) {
        command_armies(seat, {given->army}, [&](const auto& armies) {
          return HandOver{armies[0], seat.view().player_named(given->name).player};
        });
      })
      .add_option("PLAYER", given->name, "Who gets it")
      ->required();
}

}  // namespace vedette::cli
