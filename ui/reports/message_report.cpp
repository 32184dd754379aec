#include "ui/reports/message_report.hpp"

#include "base/text/prose.hpp"

namespace vedette {

Listing message_listing(const Message& message) {
  const auto row = [](const MessageLine& line) {
    return Listing::Row{{line.number, line.text, word(line.reading), line.meaning}};
  };
  return {"The message", {"Line", "Text", "Reading", "Meaning"}, mapped(message.lines, row), "It is empty."};
}

std::string silence_text(const Message& message) {
  if (message.silent.empty()) return {};
  return fmt::format("There is nothing here from {}, whose standing orders hold.", listed(message.silent, "or"));
}

}  // namespace vedette
