// The parts of a mail: what its sender has just written, and what his mail program has put round that.
#pragma once

#include <string>
#include <vector>

namespace vedette {

// A line that starts so parts two mails in one text. Nothing else ends a quotation that has no marks.
inline constexpr std::string_view next_message = "=== Next message";

struct MailLine {
  enum class Part {
    own,
    signature,     // under "-- "
    header,        // the mail's own From, To and Subject
    marked_quote,  // by ">", or the line that says who wrote it
    bare_quote,    // all that is under "Original Message" or the like
    unsure_quote,  // the same, under words that the sender may have typed himself
    boundary
  };

  int number = 0;
  std::string text;  // trimmed
  Part part = Part::own;
  bool follows_a_gap = false;
};

// Less the empty ones. Refuses a mail that is still encoded for sending.
std::vector<MailLine> mail_lines(const std::string& text);

}  // namespace vedette
