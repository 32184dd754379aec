// What can go wrong with a campaign file, in the user's words.
#pragma once

#include "base/refusal.hpp"
#include "base/system/files.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's name
class Exception;
}  // namespace SQLite

namespace vedette {

// The file is missing, damaged, foreign or too new, so a backup is the way on.
class Unreadable : public Refusal {
 public:
  template <class... Args>
  Unreadable(Path file, fmt::format_string<std::string, Args...> message, Args&&... args)
      : Refusal(fmt::format(message, text_of(file), std::forward<Args>(args)...)), path(std::move(file)) {}

  Path path;
};

// A step could not be written.
class NotSaved : public Refusal {
 public:
  explicit NotSaved(std::string why) : Refusal(why + "; nothing was changed"), cause(std::move(why)) {}

  std::string cause;
};

// Its message, less any claim that nothing was changed: for whoever has saved other steps before it.
inline std::string cause_of(const std::exception& fault) {
  const auto* unsaved = dynamic_cast<const NotSaved*>(&fault);
  return unsaved != nullptr ? unsaved->cause : fault.what();
}

// Refuses a folder, or a file that is missing or empty.
void require_campaign_file(const Path& path);

[[noreturn]] void explain(const SQLite::Exception& error, const Path& path);

// Whatever a reader refuses in a campaign file is damage, as only Vedette writes one.
void read_or_damaged(const Path& path, const std::function<void()>& read);

}  // namespace vedette
