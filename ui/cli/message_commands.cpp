// The commands for a campaign by post: packs go out, and orders and results come back.
#include "base/text/limits.hpp"
#include "base/text/prose.hpp"
#include "campaign/messages/mail.hpp"
#include "ui/cli/program.hpp"
#include "ui/cli/terminal.hpp"
#include "ui/papers/pack_files.hpp"
#include "ui/reports/json.hpp"
#include "ui/reports/message_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::cli {
namespace {

struct MessageArguments {
  std::optional<std::string> side;
  std::optional<std::string> player;
  std::string path;
  std::vector<std::string> replies;
  bool as_mail = false;
  Paper paper = Paper::a4;
  bool any_turn = false;
  bool again = false;
  bool skip_flagged = false;
  bool dry_run = false;
  bool json = false;
};

// The umpire, if nobody is named.
Actor person_meant(const View& view, const MessageArguments& given) {
  return given.player ? view.player_named(*given.player)
                      : (given.side ? view.actor_named(*given.side) : Actor::umpire());
}

void write_packs(const Seat& seat, const MessageArguments& given) {
  const View& view = seat.view();
  const Actor named = person_meant(view, given);
  std::vector<Actor> readers;
  for (const Side& side : view.sides) {
    if (!named.speaks_for(side.id) || (given.as_mail && side.automatic && named.is_umpire())) continue;
    std::ranges::copy(named.player ? std::vector{named} : readers_of(view, side.id), std::back_inserter(readers));
  }
  const auto progress = [&](int done) {
    if (errors_go_to_a_terminal())
      std::cerr << fmt::format("\r{} of {}{}", done, readers.size(), done == count_of(readers) ? "\n" : "")
                << std::flush;
  };
  for (const Path& path :
       write_player_packs(seat, readers, path_from(given.path), {given.paper, given.as_mail, progress}))
    std::cout << "Wrote " << text_of(path) << '\n';
}

std::string line_by_line(const Message& message) {
  std::string text;
  for (const MessageLine& line : message.lines)
    text += fmt::format("{:>3}  {}\n     {}: {}\n", line.number, line.text, word(line.reading), line.meaning);
  return text;
}

int lines_in(const std::string& text) { return static_cast<int>(std::ranges::count(text, '\n')) + 1; }

void take_orders(Seat& seat, const MessageArguments& given) {
  const Envelope envelope{person_meant(seat.view(), given), given.any_turn, given.again, listener(seat).actor()};
  const auto texts = mapped(given.replies, [](const std::string& file) { return reply_in(path_from(file)); });
  const std::string text = joined(texts, fmt::format("\n{} ===\n", next_message));
  const Message message = seat.read_message(text, envelope, event_text);
  std::cout << (given.json ? listing_json(message_listing(message)) + '\n' : line_by_line(message));
  if (message.flagged() > 0 && !given.skip_flagged) {
    const auto fault = [&](const MessageLine& line) {
      std::size_t file = 0;
      int number = line.number;
      for (; file + 1 < texts.size() && number > lines_in(texts[file]); ++file) number -= lines_in(texts[file]) + 1;
      return fmt::format("{}:{}: {}\n", given.replies[file], number, line.meaning);
    };
    const auto is_flagged = [](const MessageLine& line) { return line.reading == MessageLine::Reading::flagged; };
    refuse("{}Nothing was applied. Put that right, or give --skip-flagged to apply the rest",
           joined(mapped(filtered(message.lines, is_flagged), fault), ""));
  }
  if (!given.dry_run) seat.submit_all(message.commands_to_apply(), "Apply " + message.summary());
  if (given.json) return;
  std::cout << (given.dry_run || !seat.reply().changed ? "Nothing was changed."
                                                       : sentence("applied " + message.summary()))
            << '\n';
}

}  // namespace

void add_message_commands(CLI::App& program) {
  const auto given = std::make_shared<MessageArguments>();
  FileCommands commands(program);
  CLI::App& pack =
      commands.add("pack", "Write each player's or side's pack, as a web page that takes his orders and as PDF",
                   {"pack nile.vedette --out packs", "pack nile.vedette --side british --out packs",
                    "pack war.vedette --player Ann --mail --out drafts"},
                   [given](Seat& seat) { write_packs(seat, *given); });
  pack.add_option("--side", given->side, "Only this side's, or its players'")->type_name("SIDE");
  pack.add_option("--player", given->player, "Only this player's")->type_name("PLAYER")->excludes("--side");
  pack.add_flag("--mail", given->as_mail, "As a draft mail for each, with both attached");
  pack.add_option("--out", given->path, "It is made if need be")->required()->type_name("FOLDER");
  add_paper_option(pack, given->paper);

  CLI::App& orders =
      commands.add("orders", "Apply a player's message of orders and results, as one step",
                   {"orders nile.vedette reply.txt --side british", "orders nile.vedette replies.txt --dry-run"},
                   [given](Seat& seat) { take_orders(seat, *given); });
  orders
      .add_option("MESSAGE", given->replies,
                  "Text files or mails (.eml), with lines such as \"River Column: march to Berber\"")
      ->required();
  orders.add_option("--side", given->side, "Who sent it, if it does not say")->type_name("SIDE");
  orders.add_option("--player", given->player, "The same")->type_name("PLAYER")->excludes("--side");
  orders.add_flag("--dry-run", given->dry_run, "Only show what is understood");
  orders.add_flag("--skip-flagged", given->skip_flagged,
                  "Apply the lines that are understood, even if others are flagged");
  orders.add_flag("--any-turn", given->any_turn, "Take orders that were written for another turn");
  orders.add_flag("--again", given->again, "Take a message that has already been applied this turn");
  orders.add_flag("--json", given->json, "For scripts");
}

}  // namespace vedette::cli
