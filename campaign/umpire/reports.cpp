#include "campaign/umpire/reports.hpp"

#include "base/pictures/image.hpp"
#include "base/text/limits.hpp"
#include "campaign/rules/contact/preparation.hpp"

namespace vedette {

Photograph photograph_from(std::string_view bytes, std::string_view file) {
  // Enough to print across a page.
  constexpr int longest_side = 1600;
  const Image image(bytes, file, longest_side);
  auto jpeg = std::make_shared<const std::string>(as_jpeg(image.rgb(), image.width()));
  return {digest_of(*jpeg), {}, image.width(), image.height(), jpeg};
}

void carry_out(Change& change, const WriteReport& command) {
  BattleReport report = command.report;
  require_text(report.text);
  require_short_prose(report.text, "the report");
  report.text = trimmed(report.text);
  limits::list.counting("photographs").require(report.photographs.size(), "the report");
  for (Photograph& photograph : report.photographs) photograph.caption = checked_name(photograph.caption);
  on_the_record(change, *command.battle, report.empty() ? "remove the report" : "write the report");
  change.reports[command.battle->id] = std::move(report);
}

}  // namespace vedette
