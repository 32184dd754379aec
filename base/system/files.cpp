#include "base/system/files.hpp"

#include <fcntl.h>
#include <glib/gstdio.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "base/refusal.hpp"
#include "base/text/limits.hpp"
#include "base/text/names.hpp"

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace vedette {
namespace {

namespace fs = std::filesystem;

std::string last_error() { return std::generic_category().message(errno); }

void require_folder_for(const Path& path) {
  std::error_code ignored;
  if (path.has_parent_path() && !fs::is_directory(path.parent_path(), ignored))
    refuse("cannot write {}: there is no folder {}", text_of(path), text_of(path.parent_path()));
}

// A file that is made under a spare name beside its own. That name is cleared away whatever happens.
class Aside {
 public:
  explicit Aside(const Path& path)
      : path_(path), spare_(path.parent_path() / fmt::format(".vedette-{:x}", g_random_int())) {
    require_folder_for(path);
    if (!std::ofstream(spare_)) refuse("cannot write {}: {}", text_of(path), last_error());
  }
  Aside(const Aside&) = delete;
  Aside& operator=(const Aside&) = delete;
  ~Aside() {
    std::error_code ignored;
    fs::remove(spare_, ignored);
  }

  const Path& made_by(const std::function<void(const Path&)>& make) const {
    make(spare_);
    // Or a power cut just after a rename could leave an empty file in place of a whole one.
    const int file = g_open(text_of(spare_).c_str(), O_RDWR, 0);
    const bool flushed = file >= 0 && (g_fsync(file) == 0 || errno == EINVAL);
    if (file >= 0) g_close(file, nullptr);
    if (!flushed) refuse("cannot write {}: the disk is full, or has failed", text_of(path_));
    return spare_;
  }

  void rename() const {
    std::error_code error;
    fs::rename(spare_, path_, error);
    if (error) refuse("cannot write {}: {}", text_of(path_), error.message());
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

std::string read_file(const Path& path) {
  std::error_code error;
  if (fs::is_directory(path, error)) refuse("{} is a folder, not a file", text_of(path));
  std::ifstream in(path, std::ios::binary);
  if (!in) refuse("cannot read {}: {}", text_of(path), last_error());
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

void write_file(const Path& path, std::string_view bytes) {
  require_folder_for(path);
  const auto flags = static_cast<GFileSetContentsFlags>(G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE);
  GError* error = nullptr;
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): its size goes with it
  if (g_file_set_contents_full(text_of(path).c_str(), bytes.data(), std::ssize(bytes), flags, 0666, &error) != 0)
    return;
  // The system's own words come last, after GLib's about its spare name.
  const std::string message = error->message;
  g_error_free(error);
  refuse("cannot write {}: {}", text_of(path), trimmed(message.substr(message.rfind(':') + 1)));
}

void create_file(const Path& path, const std::function<void(const Path&)>& make) {
  const auto require_free = [&] {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(path, ignored))) {
      refuse("{} already exists, and is never overwritten; choose another name", text_of(path));
    }
  };
  require_free();
  const Aside aside(path);
  // A link fails if the name has been taken meanwhile. Memory sticks have no links, so there it is a rename.
  std::error_code error;
  fs::create_hard_link(aside.made_by(make), path, error);
  if (!error) return;
  require_free();
  aside.rename();
}

std::string file_name_from(std::string_view text) {
  constexpr std::size_t longest = 80;
  std::string name;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool continues_a_character = (byte & 0xC0U) == 0x80U;
    if (name.size() >= longest && !continues_a_character) break;
    name += byte < ' ' || std::string_view("/\\:*?\"<>|.").find(letter) != std::string_view::npos ? ' ' : letter;
  }
  name = trimmed(name);
  return name.empty() ? "Untitled" : name;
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
