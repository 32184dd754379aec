// English sentences that hold names in Arabic, Hebrew and the like.
#pragma once

#include <string>

namespace vedette {

// For showing, and never for storing. Each right-to-left name gets invisible marks round it, so that it turns round
// neither the sentence nor the numbers beside it, and its words are kept on one line. Other text is unchanged.
std::string with_names_set_apart(const std::string& text);

}  // namespace vedette
