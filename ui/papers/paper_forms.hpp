// Rows to fill in with a pencil. Each has its label on the left, which wraps, and its boxes on the right.
#pragma once

#include "ui/papers/typesetter.hpp"

namespace vedette {

struct FormLabel {
  std::string text;
  std::string note;      // in small print, below
  bool goes_on = false;  // the row has more under it, and is closed by `end_form_row`
};

// It looks like a section's, and stays with the row that follows it.
void add_form_title(Typesetter& pages, const std::string& title, const std::string& advice = {});
// A box to tick for each.
void add_choices(Typesetter& pages, const FormLabel& label, const std::vector<std::string>& choices);
// A space to write a number in for each.
void add_blanks(Typesetter& pages, const FormLabel& label, const std::vector<std::string>& captions);
// A row for each label, with a box under each title.
enum class FormEntry { number, tick };
void add_grid(Typesetter& pages, const std::vector<std::string>& titles, const std::vector<std::string>& labels,
              FormEntry entry);
// Small boxes in fives, with a running total at the end of each line. The last may stand for fewer than `each`.
void add_tally_boxes(Typesetter& pages, const FormLabel& label, int total, int each);
void end_form_row(Typesetter& pages);
void add_writing_lines(Typesetter& pages, int count);

}  // namespace vedette
