#include "base/system/files.hpp"

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "base/refusal.hpp"
#include "base/text/limits.hpp"
#include "base/text/names.hpp"

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif
#if !defined(_WIN32)
#include <fcntl.h>
#include <unistd.h>
#include <algorithm>
#endif

namespace vedette {
namespace {

namespace fs = std::filesystem;

std::string last_error() { return std::generic_category().message(errno); }

// Or a power cut just after a rename could leave an empty file in place of a whole one.
void flush_to_disk(const Path& aside, const Path& path) {
#if defined(_WIN32)
  const HANDLE file = CreateFileW(aside.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
  const bool flushed = file != INVALID_HANDLE_VALUE && FlushFileBuffers(file) != 0;
  CloseHandle(file);
#else
  const int file = open(aside.c_str(), O_RDONLY);
  const bool flushed = file >= 0 && (fsync(file) == 0 || errno == EINVAL);
  close(file);
#endif
  if (!flushed) refuse("cannot write {}: the disk is full, or has failed", text_of(path));
}

// A spare name beside a file, which is cleared away whatever happens.
class Aside {
 public:
  explicit Aside(const Path& beside)
      : path_(beside.parent_path() / fmt::format(".vedette-{:x}", std::random_device{}())) {
    std::error_code ignored;
    if (beside.has_parent_path() && !fs::is_directory(beside.parent_path(), ignored)) {
      refuse("cannot write {}: there is no folder {}", text_of(beside), text_of(beside.parent_path()));
    }
  }
  Aside(const Aside&) = delete;
  Aside& operator=(const Aside&) = delete;
  ~Aside() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }
  const Path& path() const { return path_; }

 private:
  Path path_;
};

void write_aside(const Aside& aside, const Path& path, const std::function<void(const Path&)>& make) {
  if (!std::ofstream(aside.path())) refuse("cannot write {}: {}", text_of(path), last_error());
  make(aside.path());
  flush_to_disk(aside.path(), path);
}

void rename_into_place(const Aside& aside, const Path& path) {
  std::error_code error;
  fs::rename(aside.path(), path, error);
  if (error) refuse("cannot write {}: {}", text_of(path), error.message());
}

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
  write_aside(aside, path, make);
  rename_into_place(aside, path);
}

void write_file(const Path& path, std::string_view bytes) {
  replace_file(path, [&](const Path& aside) {
    std::ofstream out(aside, std::ios::binary);
    out << bytes;
    out.close();
    if (!out) refuse("cannot write {}: {}", text_of(path), last_error());
  });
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
  write_aside(aside, path, make);
  // A link fails if the name has been taken meanwhile. Memory sticks have no links, so there it is a rename.
  std::error_code error;
  fs::create_hard_link(aside.path(), path, error);
  if (!error) return;
  require_free();
  rename_into_place(aside, path);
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
