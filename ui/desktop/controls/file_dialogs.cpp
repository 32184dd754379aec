#include "ui/desktop/controls/file_dialogs.hpp"

#include "base/lists.hpp"
#include "base/text/names.hpp"
#include "base/text/prose.hpp"
#include "saves/outputs.hpp"

namespace vedette::desktop {

std::vector<Path> ask_files_to_open(wxWindow* parent, const std::string& title, const std::string& kinds, bool several,
                                    const Path& folder) {
  wxFileDialog dialog(parent, wx_text(title), wx_text(text_of(folder)), "", wx_text(kinds + "|All files|*"),
                      wxFD_OPEN | wxFD_FILE_MUST_EXIST | (several ? wxFD_MULTIPLE : 0));
  wxArrayString paths;
  if (dialog.ShowModal() == wxID_OK) dialog.GetPaths(paths);
  return mapped(paths, [](const wxString& path) { return path_from(utf8(path)); });
}

std::optional<Path> ask_file_to_open(wxWindow* parent, const std::string& title, const std::string& kinds,
                                     const Path& folder) {
  const auto paths = ask_files_to_open(parent, title, kinds, false, folder);
  return paths.empty() ? std::nullopt : std::optional(paths.front());
}

std::optional<Path> ask_file_to_write(wxWindow* parent, const std::string& title, const Path& suggested,
                                      const std::vector<std::pair<std::string, std::string>>& kinds, bool may_replace) {
  const auto filters = mapped(kinds, [](const auto& kind) { return kind.first + "|*" + kind.second; });
  wxFileDialog dialog(parent, wx_text(title), wx_text(text_of(suggested.parent_path())),
                      wx_text(text_of(suggested.filename())), wx_text(joined(filters, "|")), wxFD_SAVE);
  if (dialog.ShowModal() != wxID_OK) return std::nullopt;
  Path path = path_from(utf8(dialog.GetPath()));
  const auto is_its_kind = [&](const auto& kind) { return folded(text_of(path.extension())) == kind.second; };
  if (std::ranges::none_of(kinds, is_its_kind))
    path += kinds.at(static_cast<std::size_t>(std::max(dialog.GetFilterIndex(), 0))).second;
  try {
    if (may_replace) require_replaceable(path);
  } catch (const Refusal& refusal) {
    wxMessageBox(wx_text(refusal.what()), wx_text(title), wxOK | wxICON_WARNING, parent);
    return std::nullopt;
  }
  // Asked here and not by the dialog, which knows nothing of the added extension.
  std::error_code ignored;
  const bool agreed = !may_replace || !std::filesystem::exists(path, ignored) ||
                      wxMessageBox(wx_text(text_of(path.filename()) + " exists. Replace it?"), wx_text(title),
                                   wxYES_NO | wxNO_DEFAULT, parent) == wxYES;
  return agreed ? std::optional(path) : std::nullopt;
}

}  // namespace vedette::desktop
