// The commands for a campaign by post: packs go out, and orders and results come back.
#include "base/text/limits.hpp"
#include "base/text/prose.hpp"
#include "ui/cli/program.hpp"
#include "ui/papers/player_pack.hpp"
#include "ui/reports/json.hpp"
#include "ui/reports/message_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::cli {
namespace {

struct MessageArguments {
  std::optional<std::string> side;
  std::string path;
  Paper paper = Paper::a4;
  bool any_turn = false;
  bool again = false;
  bool skip_flagged = false;
  bool dry_run = false;
  bool json = false;
};

void write_packs(const Seat& seat, const MessageArguments& given) {
  const View& view = seat.view();
  const auto sides = given.side ? std::vector{view.side_named(*given.side)} : mapped(view.sides, &Side::id);
  for (const Path& path : write_player_packs(seat, sides, path_from(given.path), given.paper))
    std::cout << "Wrote " << text_of(path) << '\n';
}

std::string line_by_line(const Message& message) {
  std::string text;
  for (const MessageLine& line : message.lines)
    text += fmt::format("{:>3}  {}\n     {}: {}\n", line.number, line.text, word(line.reading), line.meaning);
  return text;
}

void take_orders(Seat& seat, const MessageArguments& given) {
  const Envelope envelope{given.side ? seat.view().side_named(*given.side) : SideId{}, given.any_turn, given.again,
                          listener(seat).actor().side};
  const std::string text = decoded_prose(read_file(path_from(given.path)), given.path);
  const Message message = seat.read_message(text, envelope, event_text);
  std::cout << (given.json ? listing_json(message_listing(message)) + '\n' : line_by_line(message));
  if (message.flagged() > 0 && !given.skip_flagged) {
    const auto fault = [&](const MessageLine& line) {
      return fmt::format("{}:{}: {}\n", given.path, line.number, line.meaning);
    };
    const auto is_flagged = [](const MessageLine& line) { return line.reading == MessageLine::Reading::flagged; };
    refuse("{}Nothing was applied. Put that right, or give --skip-flagged to apply the rest",
           joined(mapped(filtered(message.lines, is_flagged), fault), ""));
  }
  if (!given.dry_run) seat.submit_all(message.commands_to_apply(), "Apply " + message.summary());
  if (given.json) return;
  std::cout << (given.dry_run || message.commands().empty() ? "Nothing was changed."
                                                            : sentence("applied " + message.summary()))
            << '\n';
}

}  // namespace

void add_message_commands(CLI::App& program) {
  const auto given = std::make_shared<MessageArguments>();
  FileCommands commands(program);
  CLI::App& pack = commands.add("pack", "Write each side's pack, as a web page with a form for orders and as PDF",
                                {"pack nile.vedette --out packs", "pack nile.vedette --side british --out packs"},
                                [given](Seat& seat) { write_packs(seat, *given); });
  pack.add_option("--side", given->side, "Only this side's")->type_name("SIDE");
  pack.add_option("--out", given->path, "It is made if need be")->required()->type_name("FOLDER");
  add_paper_option(pack, given->paper);

  CLI::App& orders =
      commands.add("orders", "Apply a player's message of orders and results, as one step",
                   {"orders nile.vedette reply.txt --side british", "orders nile.vedette replies.txt --dry-run"},
                   [given](Seat& seat) { take_orders(seat, *given); });
  orders.add_option("MESSAGE", given->path, "A text file, with lines such as \"River Column: march to Berber\"")
      ->required();
  orders.add_option("--side", given->side, "Who sent it, if it does not say")->type_name("SIDE");
  orders.add_flag("--dry-run", given->dry_run, "Only show what is understood");
  orders.add_flag("--skip-flagged", given->skip_flagged,
                  "Apply the lines that are understood, even if others are flagged");
  orders.add_flag("--any-turn", given->any_turn, "Take orders that were written for another turn");
  orders.add_flag("--again", given->again, "Take a message that has already been applied this turn");
  orders.add_flag("--json", given->json, "For scripts");
}

}  // namespace vedette::cli
