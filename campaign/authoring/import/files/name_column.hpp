// Which column of a sheet holds the names, when several are headed as if they might.
#pragma once

#include <functional>

#include "base/text/csv.hpp"
#include "campaign/authoring/import/files/notes.hpp"

namespace vedette {

// Starts from the surest of `headings`, and prefers another only if it has more names that `is_a_name` takes, each
// counted once. The choice is noted. Gives the place of the column that lost the key "name", if one did.
std::optional<std::size_t> choose_name_column(CsvTable& table, const std::vector<std::string>& headings,
                                              const std::function<bool(const std::string&)>& is_a_name, Notes& notes);

}  // namespace vedette
