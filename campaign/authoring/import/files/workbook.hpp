// The workbooks of Excel (.xlsx) and LibreOffice (.ods). Each sheet becomes CSV, and is then read like any other.
#pragma once

#include <functional>
#include <set>

#include "campaign/authoring/import/files/notes.hpp"

namespace vedette {

struct Worksheet {
  std::string name;
  SourceFile csv;  // whose lines have the numbers of its rows
  std::set<std::size_t> rows_under_merged_cells;
};

// Those that are neither hidden nor empty. None if the file is no workbook; one that cannot be read is refused.
std::vector<Worksheet> worksheets_in(const SourceFile& file);

// The one called `wanted`; or else the first that `suits`, or the very first. The rest are noted.
const Worksheet& choose_worksheet(const std::vector<Worksheet>& sheets, const std::string& wanted,
                                  const std::function<bool(const SourceFile&)>& suits, Notes& notes);

}  // namespace vedette
