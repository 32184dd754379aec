#include "base/system/files.hpp"

#include <fcntl.h>
#include <glib/gstdio.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "base/refusal.hpp"
#include "base/system/file_names.hpp"
#include "base/system/locks.hpp"
#include "base/text/limits.hpp"

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace vedette {
namespace {

namespace fs = std::filesystem;

std::string last_error() { return std::generic_category().message(errno); }

bool renamed(const Path& from, const Path& to) {
  const std::string old_name = text_of(from);
  const std::string new_name = text_of(to);
  return patiently([&] { return g_rename(old_name.c_str(), new_name.c_str()) == 0; });
}

void require_a_place_for(const Path& path) {
#if defined(_WIN32)
  if (const std::string objection = windows_objection_to(text_of(path.filename())); !objection.empty())
    refuse("cannot write {}: {}", text_of(path), objection);
#endif
  std::error_code ignored;
  if (path.has_parent_path() && !fs::is_directory(path.parent_path(), ignored))
    refuse("cannot write {}: there is no folder {}", text_of(path), text_of(path.parent_path()));
}

// A file that is made under a spare name beside its own. That name is cleared away whatever happens.
class Aside {
 public:
  explicit Aside(const Path& path)
      : path_(path), spare_(path.parent_path() / fmt::format(".vedette-{:x}", g_random_int())) {
    require_a_place_for(path);
    if (!std::ofstream(spare_)) refuse("cannot write {}: {}", text_of(path), last_error());
  }
  Aside(const Aside&) = delete;
  Aside& operator=(const Aside&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): the attempt is never empty
  ~Aside() {
    patiently([name = text_of(spare_)] { return g_unlink(name.c_str()) == 0; });
  }

  const Path& made_by(const std::function<void(const Path&)>& make) const {
    make(spare_);
    // Or a power cut just after a rename could leave an empty file in place of a whole one.
    const std::string name = text_of(spare_);
    int file = -1;
    patiently([&] {
      file = g_open(name.c_str(), O_RDWR, 0);
      return file >= 0;
    });
    const bool flushed = file >= 0 && (g_fsync(file) == 0 || errno == EINVAL);
    if (file >= 0) g_close(file, nullptr);
    if (!flushed) refuse("cannot write {}: the disk is full, or has failed", text_of(path_));
    return spare_;
  }

  void rename() const {
    if (renamed(spare_, path_)) return;
    const std::string cause = cause_of_failure(path_);
    refuse("cannot write {}: {}", text_of(path_), cause);
  }

 private:
  Path path_;
  Path spare_;
};

}  // namespace

Path path_from(std::string_view utf8) { return {std::u8string(utf8.begin(), utf8.end())}; }

std::string text_of(const Path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

// libstdc++ would take \\server\share for a folder of the present drive.
Path in_full(const Path& path) {
  const std::string text = text_of(path);
  return text.starts_with(R"(\\)") || text.starts_with("//") ? path : fs::absolute(path);
}

std::string read_file(const Path& path) {
  std::error_code error;
  if (fs::is_directory(path, error)) refuse("{} is a folder, not a file", text_of(path));
  std::ifstream in;
  const auto open = [&] {
    in.open(path, std::ios::binary);
    return in.is_open();
  };
  if (!patiently(open)) {
    const std::string cause = cause_of_failure(path);
    refuse("cannot read {}: {}", text_of(path), cause);
  }
  std::string bytes;
  // A pipe has no size, and is measured as it is read.
  if (const auto size = fs::file_size(path, error); !error) {
    limits::file.require(size, text_of(path));
    bytes.reserve(size);
  }
  std::string block(1U << 16U, '\0');
  while (in.read(block.data(), std::ssize(block)) || in.gcount() > 0) {
    limits::file.require(bytes.size() + static_cast<std::size_t>(in.gcount()), text_of(path));
    bytes.append(block, 0, static_cast<std::size_t>(in.gcount()));
  }
  if (in.bad()) refuse("cannot read {}: {}", text_of(path), last_error());
  if (Inputs::current != nullptr) Inputs::current->paths_.insert(path);
  return bytes;
}

bool Inputs::include(const Path& path) {
  std::error_code ignored;
  return current != nullptr &&
         std::ranges::any_of(current->paths_, [&](const Path& input) { return fs::equivalent(input, path, ignored); });
}

void replace_file(const Path& path, const std::function<void(const Path&)>& make) {
  const Aside aside(path);
  aside.made_by(make);
  aside.rename();
}

// GLib could write aside too, but on Windows it deletes the old file before it knows that the new one can be renamed.
void write_file(const Path& path, std::string_view bytes) {
  replace_file(path, [&](const Path& aside) {
    std::ofstream out(aside, std::ios::binary);
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): its size goes with it
    if (!out.write(bytes.data(), std::ssize(bytes)).flush()) refuse("cannot write {}: {}", text_of(path), last_error());
  });
}

void rename_file(const Path& from, const Path& to) {
  if (renamed(from, to)) return;
  const std::string cause = cause_of_failure(from);
  refuse("cannot move {}: {}", text_of(from), cause);
}

void create_file(const Path& path, const std::function<void(const Path&)>& make) {
  const auto require_free = [&] {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(path, ignored))) {
      refuse("{} already exists, and is never overwritten; choose another name", text_of(path));
    }
  };
  const Aside aside(path);
  require_free();
  // A link fails if the name has been taken meanwhile. Memory sticks have no links, so there it is a rename.
  std::error_code error;
  fs::create_hard_link(aside.made_by(make), path, error);
  if (!error) return;
  require_free();
  aside.rename();
}

Path program_folder() {
#if defined(_WIN32)
  std::wstring name(32768, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
  return Path(name).parent_path();
#elif defined(__APPLE__)
  std::string name(4096, '\0');
  auto size = static_cast<std::uint32_t>(name.size());
  _NSGetExecutablePath(name.data(), &size);
  return fs::canonical(name.c_str()).parent_path();
#else
  return fs::read_symlink("/proc/self/exe").parent_path();
#endif
}

}  // namespace vedette
