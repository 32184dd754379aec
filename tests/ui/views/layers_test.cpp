#include <catch2/catch.hpp>

#include "base/lists.hpp"
#include "base/system/files.hpp"
#include "base/text/decode.hpp"

namespace vedette::test {

TEST_CASE("includes point one way, and each library stays behind its wrapper") {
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
                                                 {"gdk-pixbuf/", "base/pictures/"},
                                                 {"pugixml", "campaign/authoring/import/"}};
  const Path root = path_from(VEDETTE_SOURCE_FOLDER);
  int includes = 0;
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
        for (const auto& [library, home] : homes) {
          if (target.starts_with(library)) CHECK(file.starts_with(home));
        }
        if (target.starts_with("base/system/")) CHECK_FALSE(has(std::array{"battle", "campaign"}, *layer));
      }
    }
  }
  CHECK(includes > 500);
}

}  // namespace vedette::test
