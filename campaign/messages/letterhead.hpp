// Whom the message in hand is from, and for which campaign and turn, as far as its headings have said.
#pragma once

#include "campaign/messages/headings.hpp"
#include "campaign/messages/message.hpp"

namespace vedette {

class Letterhead {
 public:
  Letterhead(const World& world, const Envelope& envelope) : world_(world), envelope_(envelope) {}

  // A player is known by his address, and a late reply by its subject.
  void read_header(const std::string& text);
  // Each gives its line's meaning, or refuses.
  std::string name_campaign(const std::string& name);
  std::string name_side(const std::string& name);
  std::string name_player(const std::string& name);
  std::string name_turn(const std::string& text);

  bool starts_another_message(const MessageHeading& heading) const;
  void end_message() { said_ = {}; }
  void end_mail();

  // The umpire, if nothing says.
  Actor signed_by() const;
  // These two refuse if nothing says, or if a heading has been objected to.
  Actor sender();
  Actor sender_this_turn();

  bool has_players() const;
  bool names_its_sender() const { return !said_.from.is_umpire(); }
  bool is_doubted() const { return !said_.campaign.empty() || !said_.sender.empty(); }
  bool is_late() const { return !said_.turn.empty(); }
  bool has_written(const Actor& person) const { return has(senders_, person); }

 private:
  std::string take_as_from(const Actor& named);

  const World& world_;
  const Envelope& envelope_;
  Actor posted_by_;  // the player whose address the mail is from
  struct {
    Actor from;
    bool names_a_side = false;
    std::string campaign;  // these three are objections, if there are any
    std::string sender;
    std::string turn;
  } said_;
  std::vector<Actor> senders_;
};

}  // namespace vedette
