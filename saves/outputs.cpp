#include "saves/outputs.hpp"

#include <fstream>

#include "base/refusal.hpp"
#include "base/text/pattern.hpp"

namespace vedette {
namespace {

// By its name too, as a damaged campaign may have lost the mark in its header.
bool is_a_campaign(const Path& path) {
  static const Pattern own_name(R"((?i)\.vedette(-journal|\.format-[-0-9]+\.bak)?$)");
  std::error_code ignored;
  for (const Path& name : {path, std::filesystem::canonical(path, ignored)}) {
    if (!own_name.find(text_of(name.filename())).empty()) return true;
  }
  constexpr std::size_t application_id_at = 68;
  std::string header(application_id_at + 4, '\0');
  std::ifstream(path, std::ios::binary).read(header.data(), std::ssize(header));
  return header.starts_with("SQLite format 3") && header.ends_with("VEDT");
}

}  // namespace

void require_replaceable(const Path& path) {
  std::error_code ignored;
  if (path.has_parent_path() && !std::filesystem::is_directory(path.parent_path(), ignored))
    refuse("cannot write {}: there is no folder {}", text_of(path), text_of(path.parent_path()));
  if (!std::filesystem::exists(path, ignored)) return;
  if (!std::filesystem::is_regular_file(path, ignored))
    refuse("{} is a folder or a device, not a file; choose another name", text_of(path));
  if (is_a_campaign(path))
    refuse("{} is a campaign or a backup of one, and is never overwritten; choose another name", text_of(path));
  if (Inputs::include(path))
    refuse("{} is one of the files that this command reads, and is never overwritten; choose another name",
           text_of(path));
}

void write_output(const Path& path, std::string_view bytes) {
  require_replaceable(path);
  write_file(path, bytes);
}

}  // namespace vedette
