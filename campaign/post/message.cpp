#include "campaign/post/message.hpp"

#include <span>
#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/prose.hpp"
#include "campaign/contact/preparation.hpp"
#include "campaign/post/order_lines.hpp"
#include "campaign/post/phrases.hpp"
#include "campaign/post/result_lines.hpp"

namespace vedette {
namespace {

using Reading = MessageLine::Reading;

class MessageReader {
 public:
  MessageReader(const World& world, Postmark postmark)
      : world_(world), turn_(world.turn), postmark_(std::move(postmark)) {}

  Message read(const std::string& text) {
    int number = 0;
    for (std::size_t at = 0; at < text.size(); ++number) {
      const std::size_t end = std::min(text.find('\n', at), text.size());
      if (const std::string line = trimmed(text.substr(at, end - at)); !line.empty()) read_line(number + 1, line);
      at = end + 1;
    }
    close_result();
    return std::move(message_);
  }

 private:
  // A result that is being read. It is recorded whole, or not at all.
  struct Slip {
    std::size_t heading = 0;  // among the lines
    BattleId battle{};
    std::optional<ResultLines> lines;  // none if its heading was flagged
  };

  // Runs `work`, which gives the line's meaning or refuses.
  template <class Work>
  static void judge(MessageLine& line, const Work& work) {
    try {
      line.meaning = sentence(work());
    } catch (const Refusal& refusal) {
      line.reading = Reading::flagged;
      line.meaning = sentence(refusal.what());
    }
  }

  void read_line(int number, const std::string& text) {
    message_.lines.push_back({number, text});
    const auto ignore = [&](const char* why) {
      message_.lines.back().reading = Reading::ignored;
      message_.lines.back().meaning = why;
    };
    if (text.starts_with('>')) return ignore("Quoted from an earlier message.");
    if (slug(text).empty() || text.starts_with("# ") || text.starts_with("//")) return ignore("A remark.");
    if (constexpr Limit length{1000, "bytes"}; !length.allows(text.size()))
      return judge(message_.lines.back(), [&]() -> std::string { refuse("this line has {}", length.passed()); });
    const std::string plain = without_ornaments(text);
    if (std::ranges::none_of(world_.armies, [&](const auto& army) { return is_addressed(plain, army.second); })) {
      if (read_heading(plain)) return;
      if (!looks_like_business(plain)) return ignore("Not an order.");
    } else if (slip_ && is_an_order(world_, plain)) {
      close_result();
    }
    judge(message_.lines.back(), [&] { return slip_ ? read_result_line(plain) : carry_out(read_order()); });
  }

  bool looks_like_business(const std::string& text) const {
    return text.find(':') != std::string::npos || has_an_order_word(text) ||
           (slip_ && text.find_first_of("0123456789") != std::string::npos);
  }

  bool read_heading(const std::string& text) {
    const auto value_after = [&](std::initializer_list<const char*> keys) -> std::optional<std::string> {
      for (const char* key : keys) {
        if (auto value = after_words(text, key)) return value;
      }
      return std::nullopt;
    };
    const auto heads = [&](const auto& work) {
      close_result();
      judge(message_.lines.back(), work);
      return true;
    };
    const bool has_colon = text.find(':') != std::string::npos;
    if (value_after({"vedette"})) return heads([&] { return start_message(); });
    if (const auto name = value_after({"campaign"}); name && has_colon)
      return heads([&] { return name_campaign(*name); });
    if (const auto name = value_after({"side"}); name && has_colon) return heads([&] { return name_side(*name); });
    if (const auto turn = value_after({"turn"}); turn && (has_colon || parse_whole(*turn)))
      return heads([&] { return name_turn(*turn); });
    if (const auto id = value_after({"result of battle", "result for battle"}))
      return heads([&] { return open_result(*id); });
    if (const auto rest = value_after({"battle"}); rest && has_colon)
      return heads([&] { return answer_contact(*rest); });
    return false;
  }

  std::string start_message() {
    heading_ = {};
    return "the start of a message";
  }

  // Until the heading is put right, the lines under it are flagged too.
  [[noreturn]] static void object(std::string& objection, std::string why) {
    objection = std::move(why);
    throw Refusal(objection);
  }

  std::string name_campaign(const std::string& name) {
    heading_.campaign.clear();
    if (slug(name) != slug(world_.settings.name))
      object(heading_.campaign, fmt::format("this is for another campaign, \"{}\"", name));
    return "this campaign";
  }

  std::string name_side(const std::string& name) {
    if (heading_.side || !heading_.sender.empty()) heading_ = {};
    heading_.sender = fmt::format("this is from \"{}\", which is no side", name);
    const SideId side{match_name(name, names_of(world_.sides), "side")};
    if (postmark_.sender && side != postmark_.sender) {
      object(heading_.sender,
             fmt::format("this is from {}, not {}", world_.side(side).name, world_.side(postmark_.sender).name));
    }
    heading_.sender.clear();
    heading_.side = side;
    message_.senders.insert(side);
    return "from " + world_.side(side).name;
  }

  std::string name_turn(const std::string& text) {
    heading_.turn.clear();
    const auto turn = parse_whole(text.substr(0, text.find_first_of(",( ")));
    if (!turn) object(heading_.turn, fmt::format("\"{}\" is not the number of a turn", text));
    if (*turn != turn_ && !postmark_.any_turn)
      object(heading_.turn, fmt::format("this is for turn {}, and it is now turn {}", *turn, turn_));
    return *turn == turn_ ? "this turn" : fmt::format("taken as for turn {}", turn_);
  }

  SideId sender() {
    for (const std::string& objection : {heading_.campaign, heading_.sender}) {
      if (!objection.empty()) throw Refusal(objection);
    }
    const SideId side = heading_.side ? heading_.side : postmark_.sender;
    if (!side)
      refuse("nothing says whose this is; put a line such as \"Side: {}\" above it, or name the side",
             world_.sides.empty() ? "its name" : world_.sides.front().name);
    message_.senders.insert(side);
    return side;
  }

  SideId sender_this_turn() {
    const SideId side = sender();
    if (!heading_.turn.empty()) throw Refusal(heading_.turn);
    return side;
  }

  Command read_order() { return order_in(world_, sender_this_turn(), without_ornaments(message_.lines.back().text)); }

  // Gives the first thing that the journal says of it.
  std::string carry_out(const Command& command, std::optional<std::size_t> line = {}) {
    Change change = vedette::apply(world_, command);
    world_ = std::move(change.world);
    message_.lines[line.value_or(message_.lines.size() - 1)].command = command;
    return change.journal.empty() ? change.title : change.journal.front().text;
  }

  const Battle& own_battle(const std::string& text, const SideId& side) {
    const auto id = parse_whole(text.substr(0, text.find_first_of(",:( ")));
    if (!id) refuse("\"{}\" is not the number of a battle", text);
    const Battle& battle = world_.open_battle(BattleId{*id});
    if (side && world_.hostile(side, battle.attacker) && world_.hostile(side, battle.defender))
      refuse("{} has no part in battle {}", world_.side(side).name, *id);
    return battle;
  }

  std::string answer_contact(const std::string& text) {
    const SideId side = sender_this_turn();
    const BattleId battle = own_battle(text, side).id;
    const std::string answer = trimmed(text.substr(text.find(':') + 1));
    if (slug(answer) == "withdraw") return carry_out(Withdraw{battle, side});
    if (slug(answer) == "fight") return "the battle goes ahead";
    refuse("there is no answer \"{}\" to a contact{}", answer, suggestion(answer, {"fight", "withdraw"}));
  }

  std::string open_result(const std::string& text) {
    slip_ = {message_.lines.size() - 1};
    // A result is the same whoever sends it, so it need not say.
    const bool is_unsigned =
        !heading_.side && !postmark_.sender && heading_.campaign.empty() && heading_.sender.empty();
    slip_->battle = own_battle(text, is_unsigned ? SideId{} : sender()).id;
    slip_->lines.emplace(ready_battle(world_, slip_->battle).field.value());
    return {};
  }

  std::string read_result_line(const std::string& text) {
    if (!slip_->lines) refuse("it is part of a result that is flagged");
    return slip_->lines->read(text);
  }

  void close_result() {
    const auto slip = std::exchange(slip_, std::nullopt);
    if (!slip || !slip->lines) return;
    const auto its_lines = std::span(message_.lines).subspan(slip->heading);
    judge(its_lines.front(), [&] {
      if (const MessageLine* faulty = find_by(its_lines, &MessageLine::reading, Reading::flagged))
        refuse("none of this result is recorded until line {} is put right", faulty->number);
      return carry_out(RecordResult{slip->battle, slip->lines->result()}, slip->heading);
    });
  }

  World world_;  // as the lines so far leave it
  int turn_;
  Postmark postmark_;
  struct {
    SideId side;
    std::string campaign;  // these three are objections, if there are any
    std::string sender;
    std::string turn;
  } heading_;
  std::optional<Slip> slip_;
  Message message_;
};

}  // namespace

std::vector<Command> Message::commands() const {
  std::vector<Command> all;
  for (const MessageLine& line : lines) {
    if (line.command) all.push_back(*line.command);
  }
  return all;
}

int Message::flagged() const {
  return static_cast<int>(std::ranges::count(lines, Reading::flagged, &MessageLine::reading));
}

std::string Message::summary() const {
  const auto all = commands();
  const auto results =
      std::ranges::count_if(all, [](const Command& each) { return std::holds_alternative<RecordResult>(each); });
  std::vector<std::string> parts;
  if (results < count_of(all) || all.empty())
    parts.push_back(counted(static_cast<double>(count_of(all) - results), "order"));
  if (results > 0) parts.push_back(counted(static_cast<double>(results), "result"));
  return listed(parts);
}

Message read_message(const World& world, const std::string& text, const Postmark& postmark) {
  if (world.settings.one_off) refuse("this is a single battle, which takes no orders");
  require_short_prose(text, "the message");
  return MessageReader(world, postmark).read(text);
}

std::vector<std::string> silent_sides(const World& world, const Message& message) {
  const auto is_silent = [&](const Side& side) { return !side.automatic && !message.senders.contains(side.id); };
  return mapped(filtered(world.sides, is_silent), &Side::name);
}

}  // namespace vedette
