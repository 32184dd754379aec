// Armies as a spreadsheet, which the army import reads back.
#pragma once

#include "campaign/model/army.hpp"

namespace vedette {

std::string roster_csv(const std::vector<Army>& armies);

}  // namespace vedette
