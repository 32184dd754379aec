// A file that somebody made with another program, and what Vedette had to say about it.
#pragma once

#include <array>
#include <string>

namespace vedette {

struct SourceFile {
  std::string name;  // only for messages: its kind is told from its content
  std::string bytes;
};

struct ImportNote {
  enum class Sort { guessed, repaired, skipped };
  Sort sort = Sort::guessed;
  std::string text;
  bool operator==(const ImportNote&) const = default;
};
constexpr auto words_for(ImportNote::Sort /*unused*/) { return std::array{"guessed", "repaired", "skipped"}; }

}  // namespace vedette
