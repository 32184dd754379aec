// One issue of the newspaper, and the plain text in which the umpire edits it.
#pragma once

#include <optional>
#include <string>
#include <vector>
#include "campaign/model/battle_report.hpp"

namespace vedette {

struct Story {
  struct Paragraph {
    std::string text;
    bool is_a_heading = false;  // a lesser one
    bool operator==(const Paragraph&) const = default;
  };

  std::string headline;
  std::vector<Paragraph> paragraphs;
  // These two are a battle report's, which is no part of the text for editing.
  std::vector<Photograph> photographs;
  std::string place;
  bool operator==(const Story&) const = default;

  // It is left out if it is empty.
  void add(const std::string& text, bool is_a_heading = false);
};

struct Gazette {
  std::string masthead;
  std::vector<std::string> imprint;  // the number, the date, the price
  std::vector<Story> stories;        // the leading one first
  bool operator==(const Gazette&) const = default;
};

// The first line is the masthead, and those directly under it the imprint. After that "# " starts a headline, "## " a
// lesser heading, and every other line is a paragraph. Any text can be read.
Gazette read_gazette(const std::string& text);
std::string gazette_text(const Gazette& gazette);

// What to keep in the campaign file: nothing if `text` is blank, or says the same as the draft.
std::optional<std::string> own_wording(const std::string& text, const std::string& draft);

}  // namespace vedette
