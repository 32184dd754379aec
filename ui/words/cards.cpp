#include "ui/words/cards.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "ui/words/events.hpp"

namespace vedette {

std::string card_text(const Decision& card) { return in_words(card.text); }

std::string choice_text(const OfferedChoice& choice, const Target* target) {
  return target != nullptr ? trimmed(choice.text + " " + in_a_sentence(target->name)) : choice.text;
}

std::string choice_cost(const Decision& card, const OfferedChoice& choice) {
  std::string promise = joined(each_in_words(choice.promise), "; ");
  // A gain's choice is its name.
  if (promise.starts_with(choice.text + ": ")) promise.erase(0, choice.text.size() + 2);
  const std::string risk = joined(each_in_words(choice.risk), "; ");
  std::vector<std::string> parts;
  if (choice.price > 0)
    parts.push_back(fmt::format("costs {}{}", choice.price, card.cast.tour != 0 ? " from the purse" : ""));
  if (choice.chance < 100) {
    parts.push_back(
        fmt::format("{}% chance{}", choice.chance, promise.empty() ? " that it comes off" : ": " + promise));
    if (!risk.empty()) parts.push_back("otherwise: " + risk);
  } else if (!promise.empty()) {
    parts.push_back(promise);
  }
  if (!choice.stake.empty()) parts.push_back("if it is won: " + joined(each_in_words(choice.stake), "; "));
  return joined(mapped(parts, [](const std::string& part) { return sentence(part); }), " ");
}

std::vector<std::string> boon_lines(const Boons& boons) {
  return mapped(
      boons, [](const auto& boon) { return boon.first + (boon.second.text.empty() ? "" : ": " + boon.second.text); });
}

}  // namespace vedette
