// A standing condition in words, such as "if attacked by more than twice our strength, withdraw".
#pragma once

#include "campaign/model/army.hpp"

namespace vedette {

struct ConditionText {
  std::string before;  // the army, and any order that it is given first
  When when = When::attacked;
  double odds = 0;
  std::string then;  // what it is to do
};

// None unless the sentence has one of the conditions that an army can be given.
std::optional<ConditionText> condition_in(const std::string& sentence);
// For a refusal.
inline constexpr const char* conditions_on_offer =
    "\"if attacked by more than twice our strength, withdraw\", \"if outnumbered, withdraw\", \"if the enemy is near, "
    "fortify\", \"if cut off, march to\" a place, or \"if called, march to the guns\"";

}  // namespace vedette
