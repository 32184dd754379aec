// What an import has to report, with all the cases of one thing on one line.
#pragma once

#include <vector>

#include "campaign/authoring/import/files/source.hpp"

namespace vedette {

class Notes {
 public:
  // Notes with the same `text` are gathered, and their cases listed after it.
  void guessed(const std::string& text, const std::string& which = {}) { add(ImportNote::Sort::guessed, text, which); }
  void repaired(const std::string& text, const std::string& which = {}) {
    add(ImportNote::Sort::repaired, text, which);
  }
  void skipped(const std::string& text, const std::string& which = {}) { add(ImportNote::Sort::skipped, text, which); }

  std::vector<ImportNote> all() const;

 private:
  static constexpr int most_named = 8;

  struct Group {
    ImportNote note;
    std::vector<std::string> cases;
    int count = 0;  // of the cases, of which only a few are kept
  };
  void add(ImportNote::Sort sort, const std::string& text, const std::string& which);

  std::vector<Group> groups_;
};

}  // namespace vedette
