#include "campaign/authoring/import/armies/army_import.hpp"

#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/zip.hpp"
#include "campaign/authoring/import/armies/army_sheet.hpp"
#include "campaign/authoring/import/armies/battlescribe.hpp"
#include "campaign/authoring/import/files/workbook.hpp"
#include "campaign/authoring/theatre/founding.hpp"

namespace vedette {
namespace {

std::string text_of_army(const SourceFile& file) {
  limits::spreadsheet.require(file.bytes.size(), file.name);
  if (!is_zip(file.bytes)) return decoded(file.bytes, file.name);
  const std::string inner = Zip(file.bytes, file.name).entry_ending_in(".ros");
  if (inner.empty()) refuse("{} is a zip file, but neither a roster nor a workbook", file.name);
  return decoded(inner, file.name);
}

std::vector<Troops> units_in_text(const SourceFile& file, const Yaml& hints, const ElementRules& elements,
                                  PointsAre points, Notes& notes) {
  const SourceFile text{file.name, text_of_army(file)};
  const auto start = text.bytes.find_first_not_of(" \t\n");
  if (start == std::string::npos) refuse("{} is empty", file.name);
  if (text.bytes[start] == '{') return read_json_roster(text, hints, notes);
  return text.bytes[start] == '<' ? read_xml_roster(text, hints, notes)
                                  : read_army_sheet(text, hints, elements, points, notes);
}

}  // namespace

ImportedArmy import_army(const SourceFile& file, const Yaml& guesses, const ElementRules& elements,
                         const ArmyListChoices& choices) {
  const Yaml& hints = guesses["armies"];
  Notes notes;
  const auto sheets = worksheets_in(file);
  if (sheets.empty() && !choices.sheet.empty()) refuse("{} is no workbook, so it has no sheets", file.name);
  const auto is_a_list = [&](const SourceFile& csv) { return is_army_sheet(csv, hints); };
  const SourceFile& list = sheets.empty() ? file : choose_worksheet(sheets, choices.sheet, is_a_list, notes).csv;
  auto units = units_in_text(list, hints, elements, choices.points, notes);
  if (units.empty()) refuse("{} has no units with figures in them", list.name);
  FreshIds ids;
  for (Troops& unit : units) unit.id = ids.take(unit.id.empty() ? unit.name : unit.id, "unit");
  return {std::move(units), notes.all()};
}

std::vector<ListedProfile> import_profiles(const SourceFile& file, const Yaml& guesses, const ElementRules& elements) {
  const auto sheets = worksheets_in(file);
  const SourceFile text = sheets.empty() ? SourceFile{file.name, trimmed(text_of_army(file))} : sheets.front().csv;
  if (text.bytes.empty()) refuse("{} is empty", file.name);
  if (!has(std::string_view("{<"), text.bytes.front())) return read_profile_sheet(text, guesses["armies"]);
  return mapped(import_army(file, guesses, elements, {}).units,
                [](const Troops& unit) { return ListedProfile{{}, {.name = unit.name, .profile = unit.profile}}; });
}

}  // namespace vedette
