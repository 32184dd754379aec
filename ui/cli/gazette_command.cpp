// `vedette gazette`: a turn's newspaper, and the umpire's changes to it.
#include "base/text/limits.hpp"
#include "ui/cli/program.hpp"
#include "ui/papers/gazette/battle_reports.hpp"
#include "ui/papers/gazette/draft.hpp"
#include "ui/papers/gazette/editions.hpp"

namespace vedette::cli {
namespace {

struct GazetteArguments {
  std::optional<int> turn;
  std::optional<std::string> out;
  std::optional<std::string> text;
  Paper paper = Paper::a4;
  bool reset = false;
};

void publish_gazette(Seat& seat, const GazetteArguments& given) {
  const PublicRecord record = public_record(seat);
  const int turn = given.turn.value_or(record.view.turn);
  const std::string draft = draft_gazette(record, turn);
  const auto kept = seat.gazette(turn);
  auto own = given.reset ? std::nullopt : kept;
  if (given.text) {
    const std::string text = decoded_prose(read_file(path_from(*given.text)), *given.text);
    if (trimmed(text).empty()) refuse("{} is empty; to go back to the draft, use --reset", *given.text);
    own = own_wording(text, draft);
  }
  // The paper is written first, so that a refusal leaves the campaign as it was.
  if (given.out)
    write_gazette(with_reports(read_gazette(own.value_or(draft)), reports_for(seat, record, turn)), given.paper,
                  path_from(*given.out));
  if (own != kept) seat.submit(EditGazette{turn, own});
  if (given.text || given.reset) {
    std::cout << fmt::format("The gazette of turn {} is {}.\n", turn, own ? "in your wording" : "as Vedette drafts it");
  } else if (!given.out) {
    std::cout << own.value_or(draft);
  }
  if (given.out) std::cout << "Wrote " << *given.out << '\n';
}

}  // namespace

void add_gazette_command(CLI::App& program) {
  const auto given = std::make_shared<GazetteArguments>();
  CLI::App& command = FileCommands(program).add(
      "gazette", "Write a turn's newspaper, from what every side may know",
      {"gazette nile.vedette --out gazette.pdf", "gazette nile.vedette --turn 3 > gazette.txt",
       "gazette nile.vedette --turn 3 --text gazette.txt --out gazette.md", "gazette nile.vedette --turn 3 --reset"},
      [given](Seat& seat) { publish_gazette(seat, *given); });
  command.add_option("--turn", given->turn, "This turn, unless another is given")->type_name("N");
  command.add_option("--out", given->out, "A .html, .pdf or .md file; without it, the text is printed for editing")
      ->type_name("FILE");
  add_paper_option(command, given->paper);
  auto* text =
      command.add_option("--text", given->text, "Keep this edited text in place of the draft")->type_name("FILE");
  command.add_flag("--reset", given->reset, "Go back to the draft")->excludes(text);
}

}  // namespace vedette::cli
