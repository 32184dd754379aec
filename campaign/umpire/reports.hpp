// Battle reports and their photographs.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

// From a PNG or a JPEG as a phone saves it. It is turned upright, reduced and saved afresh, so nothing but its pixels
// is kept. Refuses a file that is no picture. `file` is only for messages.
Photograph photograph_from(std::string_view bytes, std::string_view file);

void carry_out(Change& change, const WriteReport& command);

}  // namespace vedette
