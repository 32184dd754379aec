// A battle for players who measure in centimetres. The rules and the campaign file keep to inches.
#pragma once

#include "campaign/knowledge/view.hpp"

namespace vedette {

// Each length such as 6" or 1.5″ becomes 15 cm or 4 cm.
std::string in_centimetres(const std::string& text);
// To show, and never to store.
Battlefield in_centimetres(Battlefield field);
Battle in_centimetres(Battle battle);

}  // namespace vedette
