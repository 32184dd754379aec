#include "campaign/messages/message.hpp"

#include "base/text/prose.hpp"

namespace vedette {

std::vector<Command> Message::commands() const {
  std::vector<Command> all;
  for (const MessageLine& line : lines) all.insert(all.end(), line.commands.begin(), line.commands.end());
  return all;
}

std::vector<Command> Message::commands_to_apply() const {
  std::vector<Command> all = commands();
  all.insert(all.end(), receipts.begin(), receipts.end());
  return all;
}

int Message::flagged() const {
  return static_cast<int>(std::ranges::count(lines, MessageLine::Reading::flagged, &MessageLine::reading));
}

std::string Message::summary() const {
  const auto all = commands();
  const auto sort_of = [](const Command& each) -> std::string {
    if (const auto* letter = std::get_if<WriteLetter>(&each)) return letter->to.is_umpire() ? "note" : "letter";
    if (std::holds_alternative<Decide>(each)) return "decision";
    if (std::holds_alternative<OfferTerms>(each)) return "offer";
    if (std::holds_alternative<DeclareWar>(each)) return "declaration";
    return std::holds_alternative<RecordResult>(each) ? "result" : "order";
  };
  const auto sorts = mapped(all, sort_of);
  std::vector<std::string> parts;
  for (const char* sort : {"order", "decision", "offer", "declaration", "letter", "note", "result"}) {
    if (has(sorts, sort)) parts.push_back(counted(static_cast<double>(std::ranges::count(sorts, sort)), sort));
  }
  return parts.empty() ? counted(0, "order") : listed(parts);
}

}  // namespace vedette
