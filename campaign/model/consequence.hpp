// What follows from a result that the umpire may strike out or change.
#pragma once

#include "campaign/model/battle.hpp"

namespace vedette {

WORDED_ENUM(Consequence, retreat, region, stability, command, fate, draft, deserters, recruits, shaken, honours)

// In place of a consequence that is struck out.
inline constexpr const char* struck_out = "none";

struct Consequent {
  Consequence what = Consequence::retreat;
  std::string whose;  // an army's id or a leader's name, if a battle may have several of the kind

  // As a result has it: draft, or retreat.column.
  std::string key() const {
    return whose.empty() ? word(what) : word(what) + "." + (what == Consequence::fate ? slug(whose) : whose);
  }
};

// None if the event follows from the losses alone, or is no consequence at all.
std::optional<Consequent> consequent_of(What what, const Facts& facts);

// What the umpire has put in its place, if anything.
std::optional<std::string> ruling_on(const Battle& battle, const Consequent& consequent);
// The same, for one that is a number. If it is struck out, that is 0.
int as_ruled(const Battle& battle, const Consequent& consequent, int by_the_rules);

}  // namespace vedette
