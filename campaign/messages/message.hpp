// What players send the umpire: lines of orders, and results. Nothing in a message is ever guessed at.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

struct MessageLine {
  enum class Reading { understood, ignored, flagged };

  int number = 0;
  std::string text;
  Reading reading = Reading::understood;
  std::string meaning;            // what it will do, or why it will not
  std::vector<Command> commands;  // those of a wrapped line are with its first part
};
constexpr auto words_for(MessageLine::Reading /*unused*/) { return std::array{"understood", "ignored", "flagged"}; }

struct Envelope {
  Actor sender;           // the umpire, if the message is left to say
  bool any_turn = false;  // orders that were written for another turn are good
  bool again = false;     // and so is a message that has been applied already
  Actor reader;           // who is shown how it is read
};

struct Message {
  std::vector<MessageLine> lines;   // less the empty ones
  std::vector<std::string> silent;  // the people who have no part in it, and whose orders are not in
  std::vector<NoteMessage> receipts;

  // Those of the lines that are understood. They can be carried out in this order.
  std::vector<Command> commands() const;
  // The same, and then the receipts: all that applying it takes.
  std::vector<Command> commands_to_apply() const;
  int flagged() const;
  std::string summary() const;  // "2 orders, 1 letter and 1 result"
};

// The text may hold several messages, one after another.
// An order's meaning is the event that it would make, as `in_words` puts it.
using EventWording = std::function<std::string(const Event&)>;
Message read_message(const World& world, const std::string& text, const Envelope& envelope,
                     const EventWording& in_words);

}  // namespace vedette
