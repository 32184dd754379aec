// Reading a message, line by line.
#include "campaign/messages/message.hpp"

#include <span>

#include "base/text/articles.hpp"
#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/pattern.hpp"
#include "base/text/prose.hpp"
#include "campaign/knowledge/heard.hpp"
#include "campaign/messages/addressing.hpp"
#include "campaign/messages/conditions.hpp"
#include "campaign/messages/headings.hpp"
#include "campaign/messages/letterhead.hpp"
#include "campaign/messages/letters.hpp"
#include "campaign/messages/order_lines.hpp"
#include "campaign/messages/passages.hpp"
#include "campaign/messages/phrases.hpp"
#include "campaign/messages/repeats.hpp"
#include "campaign/messages/result_lines.hpp"
#include "campaign/messages/story_lines.hpp"
#include "campaign/model/actor_words.hpp"
#include "campaign/play/apply.hpp"
#include "campaign/play/authority.hpp"
#include "campaign/rules/contact/preparation.hpp"

namespace vedette {
namespace {

using Reading = MessageLine::Reading;
constexpr Limit longest_line{1000, "bytes"};

using Part = MailLine::Part;

class MessageReader {
 public:
  // The lines that have `objections` are flagged, whatever they say.
  MessageReader(const World& world, Envelope envelope, EventWording in_words, std::map<int, std::string> objections)
      : world_(world),
        envelope_(std::move(envelope)),
        in_words_(std::move(in_words)),
        names_(world, envelope_.reader.side),
        repeats_(world, envelope_.again),
        objections_(std::move(objections)) {
    // A player may give orders to an army of whose end he has not heard.
    for (const auto& [number, state] : world.post.returns) {
      if (envelope_.reader.is_umpire() || world.allied(state.army.side, envelope_.reader.side)) names_.add(state.army);
    }
  }

  Message read(const std::vector<MailLine>& lines) {
    for (std::size_t at = 0; at < lines.size();) {
      const std::size_t first = at++;
      std::string text = lines[first].text;
      if (lines[first].part != Part::own && lines[first].part != Part::signature) {
        pass_over(lines[first]);
        continue;
      }
      if (auto letter = opens_a_letter(lines[first])) {
        for (; at < lines.size() && is_more_of_a_letter(letter->text, lines[at]); ++at) {
          if (is_a_stray_order(letter->text, lines[at].text))
            objections_.emplace(lines[first].number,
                                fmt::format("line {} may be an order, and would go in this letter; put an empty line "
                                            "before it if it is one, and if not join it to the line above",
                                            lines[at].number));
          letter->text += " " + lines[at].text;
        }
        read_letter(lines[first], *letter);
      } else {
        for (; at < lines.size() && runs_into(text, lines[at - 1], lines[at]); ++at)
          text += " " + (has(std::string_view("-*"), lines[at].text.front()) ? without_ornaments(lines[at].text)
                                                                             : lines[at].text);
        read_passage(lines[first], text);
      }
      const MessageLine head = message_.lines.back();
      for (std::size_t more = first + 1; more < at; ++more)
        message_.lines.push_back(
            {lines[more].number, lines[more].text, head.reading, fmt::format("It goes on from line {}.", head.number)});
    }
    end_mail();
    message_.receipts = repeats_.receipts();
    for (const Actor& person : people_among(world_.sides, world_.players)) {
      const Player* player = person.player ? &world_.player(person.player) : nullptr;
      if (!heading_.has_written(person) && (player == nullptr || (!player->orders_in && !player->away)))
        message_.silent.push_back(player != nullptr ? player->name : with_article(world_.side(person.side).name));
    }
    return std::move(message_);
  }

  const std::map<int, std::string>& objections_found() const { return repeats_.objections(); }

 private:
  // A result that is being read. It is recorded whole, or not at all.
  struct Slip {
    std::size_t heading = 0;  // among the lines
    BattleId battle{};
    std::optional<ResultLines> lines;  // none if its heading was flagged
    Actor sender;
  };

  // Of the mail that is being read, which may hold several messages.
  struct Mail {
    bool has_business = false;
    bool has_orders = false;
    bool is_signed = false;
    bool is_asked = false;  // the line above quotes a question about the campaign
    std::optional<std::string> quoted_side;
    std::vector<std::size_t> quoted_orders;  // among the lines
    std::vector<ArmyId> addressed;           // by the last order
    std::optional<int> first_line;
    std::vector<std::pair<std::size_t, std::string>> talk;  // each with its place among the lines
  };

  // Runs `work`, which gives the line's meaning or refuses.
  template <class Work>
  static void judge(MessageLine& line, const Work& work) {
    try {
      std::string doubts;
      const NamesakeWatcher watcher([&](const std::string& note) { doubts += " " + sentence(note); });
      line.meaning = work();
      line.meaning += doubts;
    } catch (const Refusal& refusal) {
      line.reading = Reading::flagged;
      line.meaning = sentence(refusal.what());
      line.commands.clear();
    }
  }

  std::optional<MessageHeading> heading_of(const std::string& text) const {
    // An army may be called anything.
    return address_in(names_, text) ? std::nullopt : heading_in(text);
  }

  bool runs_into(const std::string& text, const MailLine& last, const MailLine& next) const {
    if (!longest_line.allows(text.size()) || !longest_line.allows(next.text.size()) || opens_a_letter(next) ||
        heading_of(without_ornaments(next.text)))
      return false;
    const auto heading = heading_of(without_ornaments(text));
    return heading ? heading->of >= MessageHeading::Of::decision && is_cut_short(names_, last, next)
                   : goes_on(names_, text, last, next);
  }

  std::optional<LetterOpening> opens_a_letter(const MailLine& line) const {
    auto letter = line.part == Part::own ? letter_in(line.text) : std::nullopt;
    return letter && !address_in(names_, line.text.substr(0, line.text.find(':')) + ": hold") ? letter : std::nullopt;
  }

  // It ends at an empty line, or where something else plainly begins.
  bool is_more_of_a_letter(const std::string& so_far, const MailLine& next) const {
    if (next.part != Part::own || (next.follows_a_gap && !so_far.empty()) || opens_a_letter(next)) return false;
    const std::string plain = without_ornaments(next.text);
    const auto ways = longest_line.allows(plain.size()) ? partings(plain, {":"}) : decltype(partings("", {})){};
    return ways.empty() || (!heading_of(plain) && !is_the_writers(ways.front().first));
  }

  bool is_the_writers(const std::string& name) const {
    const Actor writer = heading_.signed_by();
    const auto is_anothers = [&](const auto& entry) {
      const Player* player = player_of(world_.players, entry.second);
      return writer.player && player != nullptr && player->id != writer.player &&
             is_known(name, {{entry.first.text, entry.second.name}});
    };
    return names_.is_an_army(name) && std::ranges::none_of(world_.armies, is_anothers);
  }

  bool is_a_stray_order(const std::string& letter, const std::string& line) const {
    if (letter.empty() || !has(std::string_view(".!?"), letter.back()) || !longest_line.allows(line.size()))
      return false;
    const auto address = address_in(names_, without_ornaments(line));
    return address && !address->armies.empty() && is_the_writers(address->armies.front());
  }

  void read_letter(const MailLine& first, const LetterOpening& letter) {
    close_result();
    mail_.first_line = mail_.first_line.value_or(first.number);
    mail_.has_business = true;
    mail_.addressed.clear();
    const World before = world_;
    MessageLine& line = message_.lines.emplace_back(MessageLine{first.number, first.text});
    judge(line, [&] {
      if (objections_.contains(first.number)) throw Refusal(objections_.at(first.number));
      const Actor writer = heading_.sender();
      const auto readers = readers_called(world_, names_, writer, letter.to);
      for (const Actor& reader : readers) carry_out(writer, WriteLetter{writer, reader, letter.text});
      if (readers == std::vector{Actor::umpire()}) return std::string("A note to the umpire.");
      return sentence("a letter to " +
                      listed(mapped(readers, [&](const Actor& each) { return actor_in_a_sentence(world_, each); })));
    });
    if (line.reading == Reading::flagged) world_ = before;
    for (const Command& command : line.commands) repeats_.note(heading_.signed_by(), line.number, command);
  }

  void pass_over(const MailLine& line) {
    if (line.part == Part::header && longest_line.allows(line.text.size())) heading_.read_header(line.text);
    if (line.part != Part::boundary) mail_.first_line = mail_.first_line.value_or(line.number);
    const char* why = line.part == Part::header ? "The mail's heading." : "Quoted from an earlier message.";
    const std::string subject = line.part == Part::header ? after_words(line.text, "subject").value_or("") : "";
    if (longest_line.allows(subject.size()) && address_in(names_, without_ornaments(subject)))
      return read_passage(line, subject);
    if (line.part == Part::boundary) end_mail();
    message_.lines.push_back(
        {line.number, line.text, Reading::ignored, line.part == Part::boundary ? "Another mail starts here." : why});
    if (!longest_line.allows(line.text.size())) return;
    const std::string plain = without_ornaments(line.text);
    mail_.is_asked = line.part == Part::marked_quote && plain.ends_with('?') && !names_.in(plain).empty();
    if (line.part == Part::unsure_quote && !names_.in(plain).empty())
      return doubt(message_.lines.back(), "the sender may have written it");
    if (line.part != Part::bare_quote) return;
    // Where a quotation has no marks, people put their names to what they add.
    if (plain.starts_with('[') && address_in(names_, trimmed(plain.substr(plain.find(']') + 1))))
      return doubt(message_.lines.back(), "it may be an answer");
    const auto heading = heading_of(plain);
    if (heading && heading->of == MessageHeading::Of::side) mail_.quoted_side = heading->value;
    if (heading ? heading->of < MessageHeading::Of::result : !address_in(names_, sentences_in(names_, plain).front()))
      return;
    const SideId side = heading_.signed_by().side;
    if (side && mail_.quoted_side && !is_known(*mail_.quoted_side, {{side.text, world_.side(side).name}})) {
      doubt(message_.lines.back(), "it may be another side's mail");
    } else {
      mail_.quoted_orders.push_back(message_.lines.size() - 1);
    }
  }

  static void doubt(MessageLine& quoted, const char* why) {
    quoted.reading = Reading::flagged;
    quoted.meaning = fmt::format(
        "This seems to be quoted, but {}. If it is meant, put the line \"{}\" above its message.", why, next_message);
  }

  // Whatever else a player has written becomes one note.
  void keep_the_talk() {
    const auto talk = std::exchange(mail_.talk, {});
    const Actor writer = heading_.signed_by();
    const auto kept =
        filtered(talk, [&](const auto& each) { return message_.lines[each.first].reading != Reading::flagged; });
    if (kept.empty() || !writer.player || heading_.is_doubted()) return;
    const std::string text = joined(mapped(kept, [](const auto& each) { return each.second; }), " ");
    judge(message_.lines[kept.front().first], [&] {
      carry_out(writer, WriteLetter{writer, Actor::umpire(), text}, kept.front().first);
      return message_.lines[kept.front().first].meaning;
    });
    for (const auto& [at, words] : kept) {
      if (message_.lines[at].reading != Reading::ignored) continue;
      message_.lines[at].reading = Reading::understood;
      message_.lines[at].meaning = "A note to the umpire.";
    }
  }

  void flag_the_silence() {
    const Actor writer = heading_.signed_by();
    std::vector<std::string> armies;
    for (const auto& [id, army] : world_.armies) {
      const Player* player = player_of(world_.players, army);
      if (player != nullptr && player->id == writer.player && envelope_.reader.is_umpire()) armies.push_back(army.name);
    }
    message_.lines.push_back(
        {*mail_.first_line, "", Reading::flagged,
         fmt::format(
             "The mail that starts here{} has no orders in it. An order is such as \"{}: hold\"; if all is to stand, "
             "write \"No change\".",
             writer.is_umpire() ? "" : fmt::format(", from {},", actor_in_a_sentence(world_, writer)),
             armies.empty() ? "Army" : armies.front())});
  }

  void end_mail() {
    close_result();
    keep_the_talk();
    repeats_.end_message();
    for (const std::size_t line : mail_.quoted_orders) {
      if (!mail_.has_business) doubt(message_.lines[line], "the mail has no other orders");
    }
    if (!mail_.has_business && mail_.first_line && heading_.has_players()) flag_the_silence();
    mail_ = {};
    heading_.end_mail();
  }

  // All its sentences stand or fall together, as one may qualify another.
  void read_passage(const MailLine& first, const std::string& text) {
    const std::size_t index = message_.lines.size();
    static const Pattern run_on(
        R"((?i)\. +(?:and )?then,? (?=(?:march|fortify|dig|scout|raid|patrol|besiege|storm|garrison|ambush)\b))");
    message_.lines.push_back({first.number, first.text});
    mail_.first_line = mail_.first_line.value_or(first.number);
    std::optional<World> before;
    judge(message_.lines[index], [&] {
      if (!longest_line.allows(first.text.size())) refuse("this line has {}", longest_line.passed());
      if (objections_.contains(first.number)) throw Refusal(objections_.at(first.number));
      std::vector<std::string> meanings;
      for (const std::string& each : sentences_in(names_, run_on.replaced(text, ", then "))) {
        if (slip_ && (address_in(names_, each) || heading_of(each))) close_result();
        if (!before && !slip_) before = world_;
        if (const auto meaning = read_sentence(each, first.part == Part::signature))
          meanings.push_back(meaning->empty() ? "" : sentence(*meaning));
      }
      if (meanings.empty()) message_.lines[index].reading = Reading::ignored;
      return meanings.empty() ? (mail_.is_signed ? "A signature." : "Not an order.") : joined(meanings, " ");
    });
    const MessageLine& line = message_.lines[index];
    mail_.is_asked = false;
    if (line.reading == Reading::flagged && before) world_ = std::move(*before);
    mail_.has_business = mail_.has_business || line.reading == Reading::flagged || !line.commands.empty();
    if (std::exchange(stands_, false) && line.reading != Reading::flagged && !heading_.is_late() &&
        !heading_.is_doubted())
      repeats_.note_no_change(heading_.signed_by());
    for (const Command& command : line.commands) {
      if (!std::holds_alternative<RecordResult>(command)) repeats_.note(heading_.signed_by(), line.number, command);
    }
  }

  // Its meaning, or nothing if it is only conversation. Whatever has one of the campaign's names in it has a meaning.
  std::optional<std::string> read_sentence(const std::string& text, bool is_in_signature) {
    if (slug(text).empty()) return std::nullopt;
    if (const auto heading = heading_of(text)) return read_heading(*heading);
    const auto mentions = names_.in(text);
    const auto as_courtesy = [&](const char* what) {
      return mentions.empty() ? std::nullopt : std::optional<std::string>(what);
    };
    const auto condition = condition_in(text);
    if (address_in(names_, text) || (condition && (!mail_.addressed.empty() || !mentions.empty())))
      return read_orders(text);
    for (const Player& each : world_.players) {
      if (each.is_seated() && each.actor() != heading_.signed_by() && !each.title.empty() &&
          slug(text) == slug("dear " + each.title))
        refuse("a letter starts \"To {}:\", or it is taken as a note to the umpire", each.title);
    }
    if (const auto rest = after_a_greeting(names_, text)) {
      const auto meaning = read_sentence(*rest, is_in_signature);
      return meaning ? meaning : as_courtesy("a greeting");
    }
    mail_.is_signed = mail_.is_signed || is_in_signature || is_a_farewell(names_, text);
    if (is_a_signature(text, mentions, is_in_signature)) return as_courtesy("a signature");
    if (slip_ &&
        (!mentions.empty() || (slip_->lines ? slip_->lines->may_be_meant(text, !mail_.is_signed) : has(text, ':'))))
      return read_result_line(text);
    const bool qualifies_an_order = (mail_.has_orders && !mail_.is_signed && qualifies_what_is_above(text)) ||
                                    (mail_.has_orders && takes_something_back(text)) || disowns_what_is_below(text) ||
                                    (!message_.lines.back().commands.empty() && sets_a_condition(text));
    if (qualifies_an_order)
      refuse(
          "\"{}\" may change an order; send the orders as they are to stand, with no conditions but such as \"if "
          "attacked, withdraw\"",
          text);
    constexpr std::string_view as_before =
        "no-change no-changes no-new-orders no-orders same-as-before same-as-last same-again standing-orders";
    stands_ = stands_ || has_any_word(text, as_before);
    mail_.has_business = mail_.has_business || stands_;
    const std::string of_the_rest =
        after_any(text, "everyone-else everybody-else the-rest all-others the-others").value_or(text);
    const auto verb = verb_of(of_the_rest);
    if (mentions.empty() && (after_any(text, as_before) || (verb && verb->order == "carry-on"))) {
      if (!heading_.signed_by().player) return std::nullopt;
      stands_ = mail_.has_business = true;
      return fmt::format("the standing orders of {} hold", actor_in_a_sentence(world_, heading_.sender_this_turn()));
    }
    const bool is_an_answer = mail_.is_asked && !text.ends_with(':');
    // A player's talk of places and people is kept for the umpire, so it need not be put right.
    const bool may_be_business =
        heading_.signed_by().player ? find_by(mentions, &Mention::of, Mention::Of::army) != nullptr : !mentions.empty();
    if (may_be_business || names_.is_an_army(likely_address(names_, text).first) || sounds_like_an_order(text) ||
        hints_at_an_order(names_, text) || is_an_answer)
      return read_orders(text);
    if (!is_in_signature && (!mail_.is_signed || has(text, ' ')))
      mail_.talk.emplace_back(message_.lines.size() - 1, has(std::string_view("?!:"), text.back()) ? text : text + ".");
    return std::nullopt;
  }

  bool is_a_signature(const std::string& text, const std::vector<Mention>& mentions, bool is_in_signature) const {
    const bool starts_with_an_army =
        !mentions.empty() && mentions.front().of == Mention::Of::army && mentions.front().begin == 0;
    if (is_a_farewell(names_, text)) return true;
    if (slip_ && slip_->lines && (has(text, ':') || !mail_.is_signed || find_word<Fate>(last_word(text))) &&
        slip_->lines->may_be_meant(text, false))
      return false;
    if (starts_with_an_army && (mentions.size() > 1 || mentions.front().end < text.size())) return false;
    if (is_in_signature) return mentions.empty() || !sounds_like_an_order(text);
    const bool is_only_a_leader = !mentions.empty() && std::ranges::all_of(mentions, [](const Mention& each) {
      return each.of == Mention::Of::leader;
    });
    return (mail_.is_signed || is_only_a_leader) && is_shaped_like_a_signature(names_, text);
  }

  std::string read_heading(const MessageHeading& heading) {
    mail_.is_signed = false;
    if (heading_.starts_another_message(heading)) start_message();
    switch (heading.of) {
      case MessageHeading::Of::campaign: return heading_.name_campaign(heading.value);
      case MessageHeading::Of::side: return heading_.name_side(heading.value);
      case MessageHeading::Of::player: return heading_.name_player(heading.value);
      case MessageHeading::Of::turn: return heading_.name_turn(heading.value);
      case MessageHeading::Of::result: return open_result(heading.value);
      case MessageHeading::Of::contact: return answer_contact(heading.value);
      case MessageHeading::Of::decision:
      case MessageHeading::Of::terms:
      case MessageHeading::Of::war: return read_affair(heading);
      case MessageHeading::Of::message: break;
    }
    start_message();
    return "the start of a message";
  }

  void start_message() {
    if (heading_.names_its_sender()) keep_the_talk();
    mail_.addressed.clear();
    repeats_.end_message();
    heading_.end_message();
    mail_.has_orders = false;
  }

  std::string read_orders(const std::string& text) {
    mail_.has_orders = true;
    mail_.is_signed = false;
    const Actor author = heading_.sender_this_turn();
    const Player* player = out_of_touch(world_, author);
    const auto addressed = std::exchange(mail_.addressed, {});
    const auto orders = player != nullptr ? orders_in(world_as_heard(world_, *player), names_, author, text, addressed)
                                          : orders_in(world_, names_, author, text, addressed);
    for (const Command& command : orders) {
      if (const Order* order = std::get_if<Order>(&command)) mail_.addressed.push_back(order->army);
    }
    stands_ = mail_.has_business = true;
    if (orders.empty()) return "its orders stand";
    return joined(mapped(orders, [&](const Command& order) { return sentence(carry_out(author, order)); }), " ");
  }

  // Gives the first thing that the journal says of it.
  std::string carry_out(const Actor& author, const Command& command, std::optional<std::size_t> line = {}) {
    Change change = vedette::apply(world_, author, command);
    world_ = std::move(change.world);
    if (std::holds_alternative<Split>(command) && change.journal.front().what == What::split)
      names_.add(world_.army({fact_in(change.journal.front().facts, "army")->id}));
    message_.lines[line.value_or(message_.lines.size() - 1)].commands.push_back(command);
    return change.journal.empty() ? change.title : in_words_(change.journal.front());
  }

  // Nothing is said of a battle before this, so a stranger to it learns nothing from how his lines are read.
  BattleId own_battle(const std::string& text, const Actor& writer) {
    auto id = parse_whole(text.substr(0, text.find_first_of(",:( ")));
    if (const std::string place = text.substr(0, text.rfind(':')); !id && names_.is_a_place(place)) {
      const auto is_there = [&, region = world_.map->region_named(place)](const auto& entry) {
        return entry.second.region == region && obstacle_to_giving(world_, writer, RecordResult{entry.first}).empty();
      };
      const auto battle = std::ranges::find_if(world_.battles, is_there);
      if (battle == world_.battles.end())
        refuse("{} has no battle to fight at {}", actor_in_a_sentence(world_, writer), place);
      id = number(battle->first);
    }
    if (!id) refuse("\"{}\" is not the number or the place of a battle", text);
    require_authority(world_, writer, RecordResult{BattleId{*id}});
    return world_.open_battle(BattleId{*id}).id;
  }

  std::string answer_contact(const std::string& text) {
    const Actor writer = heading_.sender_this_turn();
    const BattleId battle = own_battle(text, writer);
    const std::string answer = trimmed(text.substr(text.rfind(':') + 1));
    mail_.has_business = true;
    if (slug(answer) == "withdraw") return carry_out(writer, Withdraw{battle, writer.side});
    if (slug(answer) == "fight") return "the battle goes ahead";
    refuse("there is no answer \"{}\" to a contact{}", answer, suggestion(answer, {"fight", "withdraw"}));
  }

  std::string read_affair(const MessageHeading& heading) {
    mail_.has_business = mail_.has_orders = true;
    mail_.addressed.clear();
    const Actor writer = heading_.sender_this_turn();
    // A card that comes back would be paid for again. One message, though, may well buy two of a thing.
    const auto once = [&](const Command& command) {
      if (repeats_.was_done_earlier(writer.side, command)) refuse("an earlier message has done this already this turn");
      return carry_out(writer, command);
    };
    if (heading.of == MessageHeading::Of::terms) return once(terms_in(world_, names_, writer, heading.value));
    if (heading.of == MessageHeading::Of::war) return once(declaration_in(world_, writer, heading.value));
    const CardAnswer answer = answer_in(world_, writer, heading.value);
    once(answer.command);
    return answer.meaning;
  }

  std::string open_result(const std::string& text) {
    slip_ = {message_.lines.size() - 1};
    // A result is the same whoever sends it, so it need not say. It is then on the umpire's word.
    const bool is_unsigned = heading_.signed_by().is_umpire() && !heading_.is_doubted();
    mail_.has_business = true;
    if (!is_unsigned) slip_->sender = heading_.sender();
    slip_->battle = own_battle(text, slip_->sender);
    slip_->lines.emplace(ready_battle(world_, slip_->battle).field.value(), slip_->sender.side.text);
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
      const RecordResult result{slip->battle, slip->lines->result()};
      const std::string meaning = carry_out(slip->sender, result, slip->heading);
      repeats_.note(slip->sender, its_lines.front().number, result);
      const auto doubts = mapped(slip->lines->doubts(world_.rules->battle), sentence);
      return sentence(meaning) + (doubts.empty() ? "" : " Is this right? " + joined(doubts, " "));
    });
  }

  World world_;  // as the lines so far leave it
  Envelope envelope_;
  EventWording in_words_;
  NameFinder names_;
  Repeats repeats_;
  std::map<int, std::string> objections_;
  Letterhead heading_{world_, envelope_};
  Mail mail_;
  std::optional<Slip> slip_;
  bool stands_ = false;  // the passage in hand gives orders, or says that the old ones hold
  Message message_;
};

}  // namespace

Message read_message(const World& world, const std::string& text, const Envelope& envelope,
                     const EventWording& in_words) {
  if (world.settings.one_off) refuse("this is a single battle, which takes no orders");
  require_short_prose(text, "the message");
  const auto lines = mail_lines(text);
  MessageReader first_reading(world, envelope, in_words, {});
  Message message = first_reading.read(lines);
  // What is wrong with a line may only show further down, and leaving it out may upset those between.
  if (first_reading.objections_found().empty()) return message;
  return MessageReader(world, envelope, in_words, first_reading.objections_found()).read(lines);
}

}  // namespace vedette
