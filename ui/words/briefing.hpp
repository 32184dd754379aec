// The lines of a briefing, put into words.
#pragma once

#include "battle/model/battlefield.hpp"

namespace vedette {

// "Low hills, light woods, with a river"
std::string value_text(const Battlefield& field, const BriefingLine& line);
// "MWAN's chart, 2d6: 3+4"
std::string source_text(const Battlefield& field, const LineSource& source);

}  // namespace vedette
