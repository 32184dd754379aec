// What would spoil a campaign, for the editor to point out. None of it stops play.
#pragma once

#include "campaign/authoring/editing/things.hpp"

namespace vedette {

struct Problem {
  std::string text;
  Thing about;
};

std::vector<Problem> problems_in(const World& world);

}  // namespace vedette
