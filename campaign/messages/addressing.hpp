// Whom a sentence gives an order, and which. "River Column: march to Berber", "The River Column will march to Berber"
// and "Please send the River Column to Berber" all say the same.
#pragma once

#include "campaign/messages/mentions.hpp"

namespace vedette {

struct Verb {
  std::string order;  // a kind of order, or split, merge, join, stay, carry-on, hand-over, if or no
  std::string rest;
};

struct Address {
  std::vector<std::string> armies;  // as they are written, or the id of one that is called by its commander
  Verb verb;
};

// The order that the text starts with, in any of its words and tenses.
std::optional<Verb> verb_of(const std::string& text);
std::vector<std::string> order_words();

std::optional<Address> address_in(const NameFinder& names, const std::string& sentence);

// The sentence's first words, up to a colon or a word of command, and the rest: for saying what is wrong with it.
std::pair<std::string, std::string> likely_address(const NameFinder& names, const std::string& sentence);

// For a sentence that names nothing, such as "Everyone else digs in".
bool sounds_like_an_order(const std::string& sentence);
// For one that has only parts of names, or misspells them, such as "The Guards can go to Halfa".
bool hints_at_an_order(const NameFinder& names, const std::string& sentence);

}  // namespace vedette
