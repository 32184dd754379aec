#include "ui/desktop/preferences/preferences.hpp"

#include <wx/config.h>
#include <wx/stdpaths.h>

#include "saves/library.hpp"

namespace vedette::desktop {
namespace {

constexpr int most_recent_files = 6;

wxConfigBase& config() {
  wxConfigBase& store = *wxConfigBase::Get();
  store.SetExpandEnvVars(false);  // a $ in a file's name is only a $
  return store;
}

wxString recent_key(int index) { return wxString::Format("recent/file%d", index); }

}  // namespace

Path campaigns_folder() { return path_from(wxStandardPaths::Get().GetDocumentsDir().utf8_string()) / "Vedette"; }

std::vector<Path> recent_files() {
  std::vector<Path> files;
  for (int index = 0; index < most_recent_files; ++index) {
    const Path path = path_from(config().Read(recent_key(index)).utf8_string());
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored) && !has(files, path)) files.push_back(path);
  }
  return files;
}

void remember_file(const Path& path) {
  auto files = recent_files();
  std::erase(files, path);
  files.insert(files.begin(), path);
  for (int index = 0; index < std::min(count_of(files), most_recent_files); ++index)
    config().Write(recent_key(index), wxString::FromUTF8(text_of(files[index])));
  config().Flush();
}

bool Preference::is_on() const { return config().ReadBool(key_, false); }

void Preference::set(bool on) const {
  config().Write(key_, on);
  config().Flush();
}

Theme chosen_theme() { return find_word<Theme>(config().Read("theme").utf8_string()).value_or(Theme::system); }

void remember_theme(Theme theme) {
  config().Write("theme", wxString::FromUTF8(word(theme)));
  config().Flush();
}

std::optional<Encounter> last_quick_battle() {
  const std::string text = config().Read("quick-battle").utf8_string();
  try {
    return text.empty() ? std::nullopt : std::optional(read_encounter(text));
  } catch (const std::exception&) {
    return std::nullopt;  // the form then starts from its usual values
  }
}

void remember_quick_battle(const Encounter& encounter) {
  config().Write("quick-battle", wxString::FromUTF8(encounter_text(encounter)));
  config().Flush();
}

}  // namespace vedette::desktop
