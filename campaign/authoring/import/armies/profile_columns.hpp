// The columns of a spreadsheet that are a unit's profile: all that are not read for anything else.
#pragma once

#include "base/text/csv.hpp"
#include "battle/model/forces.hpp"

namespace vedette {

// The headings that `read_profile` keeps. `hints` is the `armies` of data/imports.yaml.
std::vector<std::string> profile_headings(const CsvTable& table, const Yaml& hints);
// With `keep_blanks`, an empty cell is kept as a heading with no value, which takes that out of a profile.
void read_profile(const CsvTable& table, const CsvRow& row, const Yaml& hints, Troops& unit, bool keep_blanks = false);

}  // namespace vedette
