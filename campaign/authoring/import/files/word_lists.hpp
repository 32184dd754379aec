// The lists of words in data/imports.yaml, such as the headings of a spreadsheet's columns.
#pragma once

#include "base/lists.hpp"
#include "base/text/csv.hpp"
#include "base/text/yaml.hpp"
#include "campaign/authoring/import/files/notes.hpp"

namespace vedette {

// Whether the list has these words, whatever their case and punctuation.
inline bool lists_words(const Yaml& list, std::string_view words) {
  return std::ranges::any_of(list.items(),
                             [wanted = slug(words)](const Yaml& item) { return slug(item.text()) == wanted; });
}

// Whether the text has any of them as a whole word or phrase.
inline bool has_listed_word(const Yaml& list, std::string_view text) {
  return std::ranges::any_of(list.items(), [words = "-" + slug(text) + "-"](const Yaml& item) {
    return words.find("-" + slug(item.text()) + "-") != std::string::npos;
  });
}

inline std::vector<CsvColumn> sheet_columns(const Yaml& headings) {
  return mapped(headings.entries(),
                [](const Yaml& column) { return CsvColumn{column.key(), mapped(column.items(), &Yaml::text)}; });
}

inline void note_what_is_unread(const CsvTable& table, Notes& notes, const std::vector<std::string>& kept = {}) {
  for (const CsvRow& row : table.titles()) notes.skipped("Rows above the header", row.cells.back());
  for (const std::string& heading : table.other_headings()) {
    if (!has(kept, heading)) notes.skipped("Columns that are not used", heading);
  }
}

}  // namespace vedette
