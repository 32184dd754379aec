// HOTT battles to set up, and a defender who does as a test says.
#pragma once

#include "battle/methods/hott/rules.hpp"
#include "tests/battle/encounters.hpp"

namespace vedette::test {

// The shipped armies on the usual board for the options.
Encounter hott_game(Seed seed = 1, const std::map<std::string, std::string>& options = {});

// The colonials attack, and the natives defend.
std::vector<GivenRoll> colonials_attack();

// The answer that chooses these pieces, by their keys in the rules file.
Answer list_of(const std::vector<std::string>& pieces);

struct Wanted {
  std::string piece;
  int face = 1;    // of its quarter roll
  int length = 0;  // in paces; a river's width
  int breadth = 0;
};

// Two people play until the first question after the list is fixed: these pieces, in this order and at these sizes.
SetupRun with_list(const Encounter& encounter, const std::vector<Wanted>& list, std::vector<GivenRoll> given = {});

// The suggested piece, moved so that its middle is `at`.
Points suggested_at(const SetupRun& run, Point at);

}  // namespace vedette::test
