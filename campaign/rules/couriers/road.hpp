// Dispatches on their way: setting out, riding on after a reader who has moved, being lost, and arriving.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

// It is given its number. Riders who are due already hand it over at once.
void send_off(Change& change, Dispatch dispatch, Date today);
// All that is due by today but orders.
void deliver_word(Change& change, Date today);
// An army that is in one of these places has a battle to fight first.
void deliver_orders(Change& change, Date today, const std::set<RegionId>& fought_over);

// One to each player, or to each of `who`. It has no words if it only changes their maps.
void spread_rumour(Change& change, Dispatch rumour, Date today, const Actor& who = {});

// As the army gets it, with no rider between.
void carry_out(Change& change, const Errand& errand, Date day);
void carry_out(Change& change, const HandOver& command);
void carry_out(Change& change, const WriteLetter& command);
// `order` is the clause that says what it is.
void send_errand(Change& change, const Player& sender, const Errand& errand, const Fact& order);
// From the event that it would make.
Fact errand_fact(const Event& event);

// What it is, as a clause: a letter from Ann to Bob.
Fact dispatch_fact(const World& world, const Dispatch& dispatch, const Actor& reader);
// Trimmed. Refuses one that is empty, too long, or not text.
std::string checked_words(const std::string& text);

}  // namespace vedette
