#include <catch2/catch.hpp>
#include <set>

#include "base/lists.hpp"
#include "base/system/files.hpp"
#include "base/text/decode.hpp"
#include "base/text/pattern.hpp"

namespace vedette::test {

TEST_CASE("includes point one way, among layers and among folders, and each library stays behind its wrapper") {
  const std::vector<std::string> layers{"base", "battle", "campaign", "saves", "ui"};
  const std::map<std::string, std::string> homes{{"wx/", "ui/desktop/"},
                                                 {"gtk/", "ui/desktop/native/"},
                                                 {"md4c", "ui/desktop/manual/"},
                                                 {"CLI/", "ui/cli/"},
                                                 {"cairo", "ui/draw/"},
                                                 {"pango/", "ui/draw/"},
                                                 {"geos_c", "base/geometry/"},
                                                 {"boost/", "base/geometry/"},
                                                 {"yaml-cpp/", "base/text/"},
                                                 {"SQLiteCpp/", "saves/"},
                                                 {"sqlite3", "saves/"},
                                                 {"iostream", "ui/cli/"},
                                                 {"csv.h", "base/text/"},
                                                 {"zip.h", "base/text/"},
                                                 {"glib", "base/"},
                                                 {"gmime/", "base/text/"},
                                                 {"stb/", "base/pictures/"},
                                                 {"gdk-pixbuf/", "base/pictures/"},
                                                 {"pugixml", "campaign/authoring/import/"}};
  const Path root = path_from(VEDETTE_SOURCE_FOLDER);
  int includes = 0;
  std::map<std::string, std::set<std::string>> reaches;  // from each folder
  for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root / *layer)) {
      if (!entry.is_regular_file()) continue;
      const std::string file = entry.path().lexically_relative(root).generic_string();
      for (const std::string& line : split(read_file(entry.path()), "\n")) {
        if (*layer == "ui" && (line.find("write_file(") != std::string::npos || line == "#include <fstream>"))
          FAIL(file << " writes a file past the guard of saves/outputs.hpp");
        if (!line.starts_with("#include ")) continue;
        ++includes;
        INFO(file << ": " << line);
        const std::string target = line.substr(line.find_first_of("\"<") + 1);
        CHECK(std::find(layer + 1, layers.end(), target.substr(0, target.find('/'))) == layers.end());
        if (file == "base/text/decode.cpp" && target == "wx/convauto.h>") continue;  // wxBase, which has no windows
        const std::string from = file.substr(0, file.rfind('/'));
        if (const std::string to = target.substr(0, target.rfind('/')); has(line, '"') && to != from)
          reaches[from].insert(to);
        for (const auto& [library, home] : homes) {
          if (target.starts_with(library)) CHECK(file.starts_with(home));
        }
        if (target.starts_with("base/system/")) CHECK_FALSE(has(std::array{"battle", "campaign"}, *layer));
      }
    }
  }
  CHECK(includes > 500);
  // Folders that include nothing which is left are peeled off, so only circles and those who lead to them remain.
  const auto is_a_leaf = [&](const auto& folder) {
    return std::ranges::none_of(folder.second, [&](const std::string& other) { return reaches.contains(other); });
  };
  REQUIRE(reaches.size() > 40);
  for (auto leaf = reaches.begin(); (leaf = std::ranges::find_if(reaches, is_a_leaf)) != reaches.end();)
    reaches.erase(leaf);
  for (const auto& [folder, others] : reaches) FAIL_CHECK(folder << " is in a circle of folders, or leads to one");
}

// The names in a line of code, without its comment and whatever is in quotation marks.
std::vector<std::string> names_in(const std::string& line) {
  std::vector<std::string> names{""};
  bool is_quoted = false;
  for (std::size_t at = 0; at < line.size() && (is_quoted || line.compare(at, 2, "//") != 0); ++at) {
    const char letter = line[at];
    if (letter == '"') is_quoted = !is_quoted;
    if (letter == '\\') ++at;
    if (!is_quoted && (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_')) {
      names.back() += letter;
    } else if (!names.back().empty()) {
      names.emplace_back();
    }
  }
  return names;
}

void each_line_under(const char* folder, const std::function<void(const Path&, const std::string&)>& read) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(path_from(VEDETTE_SOURCE_FOLDER) / folder)) {
    if (entry.path().extension() != ".hpp" && entry.path().extension() != ".cpp") continue;
    for (const std::string& line : split(read_file(entry.path()), "\n")) read(entry.path(), line);
  }
}

TEST_CASE("the code uses nothing that Windows lacks, or has in another size") {
  static const Pattern system_header(
      R"(^#include <(sys/|linux/|arpa/|netinet/|(unistd|fcntl|dirent|dlfcn|poll|pwd|spawn|strings|termios|windows|io)\.h))");
  static const Pattern kept_by_a_thread(R"(thread_local (?!\w+\* ))");
  static const Pattern long_number(R"(^\d+U?L$)");
  const std::set<std::string> posix{"setenv",   "unsetenv",   "popen",  "mkdtemp",     "mkstemp",
                                    "realpath", "strptime",   "timegm", "localtime_r", "gmtime_r",
                                    "usleep",   "strcasestr", "getuid", "M_PI"};
  // These have a branch for each system.
  const std::set<std::string> adapters{"files.cpp", "locks.cpp", "terminal.cpp", "process.cpp", "windows_test.cpp"};
  for (const std::string folder : {"base", "battle", "campaign", "saves", "ui", "tests"}) {
    each_line_under(folder.c_str(), [&](const Path& file, const std::string& line) {
      if (adapters.contains(text_of(file.filename()))) return;
      const auto fail = [&](const char* why) { FAIL_CHECK(text_of(file) << ": " << line << "\n" << why); };
      if (!system_header.find(line).empty()) fail("That header is one system's own.");
      for (const std::string& name : names_in(line)) {
        if (posix.contains(name)) fail("Windows does not have that.");
        if (folder == "tests") continue;
        if (name == "thread_local" && !kept_by_a_thread.find(line).empty()) fail("Use PerThread.");
        if (name == "absolute" && has(line, '(')) fail("Use in_full.");
        if ((name == "long" || !long_number.find(name).empty()) && !line.ends_with("override {"))
          fail("A long has 32 bits on Windows. Use std::int64_t.");
      }
    });
  }
}

TEST_CASE("no front end names a world, or calls anything that would hand it one") {
  const std::set<std::string> holders{"World", "Change", "CampaignFile", "Replay", "ImportedMap"};
  std::set<std::string> barred = holders;
  barred.insert("world");
  const auto has_a_holder = [&](const std::string& code) {
    return std::ranges::any_of(names_in(code), [&](const std::string& name) { return holders.contains(name); });
  };
  for (const char* layer : {"campaign", "saves"}) {
    each_line_under(layer, [&](const Path& file, const std::string& line) {
      if (file.extension() != ".hpp" || line.starts_with(' ') || !has(line, '(')) return;
      // One that must be given a world is no way to a first.
      const std::string head = line.substr(0, line.find('('));
      if (has_a_holder(head) && !has_a_holder(line.substr(head.size()))) barred.insert(names_in(head).back());
    });
  }
  REQUIRE((barred.contains("one_off_world") && barred.contains("load_theatre") && barred.contains("load_map_files")));
  int seats = 0;
  each_line_under("ui", [&](const Path& file, const std::string& line) {
    for (const std::string& name : names_in(line)) {
      if (barred.contains(name)) FAIL_CHECK(text_of(file) << " has " << name << "; use a Seat or a Theatre");
      seats += name == "Seat" ? 1 : 0;
    }
  });
  CHECK(seats > 20);
}

}  // namespace vedette::test
