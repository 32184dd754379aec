// The questions that a dice procedure asks, and their answers. Front ends only turn prompts into answers.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/dice/dice.hpp"
#include "base/geometry/point.hpp"
#include "base/text/phrase.hpp"

namespace vedette {

// The rule that something breaks, in words for the player; nothing if it is legal.
using Fault = std::optional<Phrase>;

// With the name of the rule book in front, as in "HOTT: ...".
Fault citing(std::string_view rule_book, const Fault& fault);

enum class Source { app, typed, player, automatic, umpire };
constexpr auto words_for(Source /*unused*/) { return std::array{"app", "typed", "player", "automatic", "umpire"}; }

struct Question {
  std::string key;  // stable between releases: stored answers are matched by it
  std::string who;
  Phrase text;
  bool secret = false;  // only `who` and the umpire may see it and its answer

  bool operator==(const Question&) const = default;
  FIELDS(key, who, text, secret)
};

struct Answer {
  Question question;
  int occurrence = 0;  // how many times this player has been asked this key before
  Source source = Source::app;
  bool asked = false;  // the procedure stopped for it, so stepping back returns here

  std::string dice;          // empty unless it is a roll
  std::vector<int> numbers;  // a roll's faces, or the group of each item shared out
  std::string choice;
  Points points;

  std::string result;  // what it meant, for the log

  bool operator==(const Answer&) const = default;
  FIELDS(question, occurrence, source, asked, dice, numbers, choice, points, result)
};

struct Option {
  std::string id;
  std::string label;
  Points outline;  // what it refers to on the table, if anything
};

struct Choice {
  std::vector<Option> options;
};

// Each item goes into one of the groups.
struct Sharing {
  std::vector<std::string> items;
  std::vector<std::string> groups;
  std::function<Fault(const std::vector<int>&)> check;
  int first_number = 1;  // of the groups, as people type them; an answer always counts from 0
};

struct Placement {
  // A piece can be moved, turned and resized; a card moved and turned; a line bent; a spot only moved.
  enum class Form { piece, card, line, spot };

  Form form = Form::piece;
  std::string what;  // the kind of thing, so that it can be drawn
  double width = 0;  // of a line
  std::function<Fault(const Points&)> check;
  std::function<Points(const Points&)> snap;  // optional: the position that a rough one surely means
};

struct Prompt {
  Question question;
  int occurrence = 0;
  std::variant<Dice, Choice, Sharing, Placement> wants;
  Answer suggestion;  // the app's roll, or the automatic player's answer

  Fault fault_in(const Answer& answer) const;

  // `given`, tidied and labelled as the answer to this prompt. Refuses an illegal one with the rule that it breaks.
  Answer accept(Answer given) const;
};

}  // namespace vedette
