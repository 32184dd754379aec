// `vedette battle report`: the club's account of a battle, and its photographs.
#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/pattern.hpp"
#include "campaign/umpire/reports.hpp"
#include "ui/cli/program.hpp"
#include "ui/reports/solo_report.hpp"

namespace vedette::cli {
namespace {

struct ReportArguments {
  std::optional<std::string> text;
  std::optional<std::string> file;
  std::vector<std::string> photographs;
  std::vector<std::string> captions;
  std::vector<int> removed;
  bool draft = false;
};

Photograph& numbered(BattleReport& report, int number) {
  if (number < 1 || number > count_of(report.photographs))
    refuse("there is no photograph {}; the report has {}", number, count_of(report.photographs));
  return report.photographs[number - 1];
}

BattleReport as_changed(BattleReport report, const ReportArguments& given) {
  if (given.text) report.text = *given.text;
  if (given.file) report.text = decoded_prose(read_file(path_from(*given.file)), *given.file);
  if (given.file && trimmed(report.text).empty())
    refuse(R"({} is empty; to clear the text, give --text "")", *given.file);
  int next = count_of(report.photographs);
  for (const std::string& file : given.photographs)
    report.photographs.push_back(photograph_from(read_file(path_from(file)), file));
  for (const std::string& caption : given.captions) {
    static const Pattern with_a_number(R"(^(\d{1,4})=)");
    const auto found = with_a_number.find(caption);
    if (found.empty() && next == count_of(report.photographs))
      throw CLI::ValidationError("give a caption after its --photo, or as N=TEXT");
    numbered(report, found.empty() ? ++next : std::stoi(found[1])).caption =
        caption.substr(found.empty() ? 0 : found[0].size());
  }
  for (const int number : given.removed) numbered(report, number).digest.clear();
  std::erase_if(report.photographs, [](const Photograph& each) { return each.digest.empty(); });
  return report;
}

void report_battle(Seat& seat, BattleId id, const ReportArguments& given) {
  const auto battle = std::make_shared<const Battle>(seat.battle(id));
  const BattleReport before = seat.report(id);
  BattleReport wanted = as_changed(before, given);
  const std::string draft = drafted_report(*battle);
  if (given.draft && draft.empty()) refuse("only a finished game against the app has a draft of its report");
  if (given.draft) wanted.text = draft;
  if (wanted != before) seat.submit(WriteReport{battle, wanted});
  const BattleReport report = seat.report(id);
  if (report.empty() && draft.empty()) std::cout << fmt::format("Battle {} has no report.\n", number(id));
  if (report.text.empty() && !draft.empty())
    std::cout << draft << "\n\nThis is the app's draft, which --draft gives to the gazette.\n";
  if (!report.text.empty()) std::cout << report.text << '\n';
  for (int number = 0; const Photograph& each : report.photographs)
    std::cout << fmt::format("Photograph {}, {} × {}{}{}\n", ++number, each.width, each.height,
                             each.jpeg ? "" : ", missing from this file",
                             each.caption.empty() ? "" : ": " + each.caption);
}

}  // namespace

void add_report_command(CLI::App& battle) {
  const auto given = std::make_shared<ReportArguments>();
  CLI::App& command = FileCommands(battle).add_for_battle(
      "report", "Umpire: write or show a battle's report, for the gazette and the chronicle",
      {"", R"(--text "The square held." --photo square.jpg --caption "Turn 3")", "--file report.txt",
       "--remove-photo 2"},
      [given](Seat& seat, BattleId id) { report_battle(seat, id, *given); });
  auto* text = command.add_option("--text", given->text, "In place of its text")->type_name("TEXT");
  command.add_option("--file", given->file, "The same, from a text file")->type_name("FILE")->excludes(text);
  command.add_flag("--draft", given->draft, "The app's account of a game against it, as its text")->excludes(text);
  command.add_option("--photo", given->photographs, "JPEGs or PNGs to add")->type_name("PICTURE");
  command.add_option("--caption", given->captions, "For each new photograph in turn, or N=TEXT for any")
      ->type_name("TEXT")
      ->allow_extra_args(false);
  command.add_option("--remove-photo", given->removed, "By its number")->type_name("N");
}

}  // namespace vedette::cli
