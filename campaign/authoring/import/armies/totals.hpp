// Telling an army list's totals and subtotals from its units, by their words and by their sums.
#pragma once

#include "base/text/csv.hpp"
#include "base/text/yaml.hpp"

namespace vedette {

enum class RowSense {
  unit,
  doubtful_unit,  // it is kept, but might be a total
  total,
  doubtful_total  // it is called one, but does not add up
};

// For each of the table's rows. `hints` is the `armies` of data/imports.yaml.
std::vector<RowSense> senses_of_rows(const CsvTable& table, const Yaml& hints);

}  // namespace vedette
