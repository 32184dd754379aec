#include "ui/papers/pack_files.hpp"

#include "base/progress.hpp"
#include "base/system/file_names.hpp"
#include "base/text/limits.hpp"
#include "base/text/mime.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/theatre/founding.hpp"
#include "saves/outputs.hpp"
#include "ui/papers/order_form.hpp"
#include "ui/papers/player_pack.hpp"
#include "ui/papers/player_page.hpp"
#include "ui/papers/templates.hpp"
#include "ui/reports/club_report.hpp"

namespace vedette {
namespace {

// Each has one of its own, whatever they are called.
std::map<std::pair<SideId, PlayerId>, std::string> file_stems(const View& view) {
  std::map<std::pair<SideId, PlayerId>, std::string> stems;
  FreshIds taken;
  for (const Side& side : view.sides) stems[{side.id, {}}] = taken.take(file_name_from(side.id.text), "side");
  for (const Player& player : view.players) {
    if (player.is_seated()) stems[{player.side, player.id}] = taken.take(file_name_from(player.name), "player");
  }
  return stems;
}

std::string draft_for(const Dossier& dossier, std::vector<Attachment> files) {
  const View& view = dossier.view;
  const Player* player = find_by(view.players, &Player::id, view.player);
  const auto letters = new_letters_section(view, dossier.journal, view.turn - 1).lines;
  const std::string today = fmt::format(
      "It is {}.{} {}", view.day(view.date),
      letters.empty() ? "" : " You have " + counted(count_of(letters), "letter") + ".", deadline_text(view));
  return as_eml(
      {.from = view.settings.umpires_address,
       .to_name = dossier.name(),
       .to = player != nullptr ? player->address : "",
       .subject = fmt::format("{}: turn {}, for {}", view.settings.name, view.turn, dossier.name_in_a_sentence()),
       .text = fmt::format("Dear {},\n\n{}\n\n{} Start your reply with these lines:\n\n{}\n", dossier.name(),
                           trimmed(today), template_settings("player-pack.yaml")["mail"].text(),
                           joined(message_heading(dossier), "\n")),
       .attachments = std::move(files)});
}

}  // namespace

std::vector<Actor> readers_of(const View& view, const SideId& side) {
  if (view.side(side)->wild) return {};
  const auto its = filtered(view.players, [&](const Player& each) { return each.side == side && each.is_seated(); });
  return its.empty() ? std::vector{Actor{side}} : mapped(its, &Player::actor);
}

std::vector<Path> write_player_packs(const Seat& seat, const std::vector<Actor>& readers, const Path& folder,
                                     const PackOptions& options) {
  if (readers.empty()) refuse("there is nobody to write a pack for");
  // All are made before any is written.
  std::vector<std::pair<Path, std::string>> made;
  const auto stems = file_stems(seat.view());
  for (int done = 0; const Actor& reader : readers) {
    checkpoint();
    const Dossier dossier = dossier_of(seat.as(reader));
    const std::string name = fmt::format("{}-turn-{}", stems.at({reader.side, reader.player}), dossier.view.turn);
    std::vector<Attachment> files{
        {name + ".html", "text/html", player_page(dossier)},
        {name + ".pdf", "application/pdf", as_pdf(typeset(printed_pack(dossier), options.paper))}};
    if (options.as_mail) files = {{name + ".eml", "message/rfc822", draft_for(dossier, std::move(files))}};
    for (Attachment& file : files) made.emplace_back(folder / path_from(file.name), std::move(file.bytes));
    if (options.progress) options.progress(++done);
  }
  std::error_code fault;
  std::filesystem::create_directories(folder, fault);
  if (fault) refuse("the folder {} cannot be made: {}", text_of(folder), fault.message());
  for (const auto& [path, bytes] : made) require_replaceable(path);
  std::vector<Path> written;
  for (const auto& [path, bytes] : made) {
    try {
      write_output(path, bytes);
    } catch (const Refusal& refusal) {
      if (written.empty()) throw;
      refuse("{}, after writing {}", refusal.what(), listed(mapped(written, text_of)));
    }
    written.push_back(path);
  }
  return written;
}

std::string reply_in(const Path& file) {
  const std::string bytes = read_file(file);
  return is_a_mail(bytes) ? text_of_mail(bytes, text_of(file)) : decoded_prose(bytes, text_of(file));
}

}  // namespace vedette
