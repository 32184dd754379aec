// Beside each campaign of saves/formats is what its release said of it: each command, and what that printed.
#include <catch2/catch.hpp>

#include "tests/ui/cli/shell.hpp"

namespace vedette::test {
namespace {

namespace fs = std::filesystem;

std::vector<Path> released_campaigns() {
  std::vector<Path> found;
  for (const auto& entry : fs::recursive_directory_iterator(path_from(VEDETTE_SOURCE_FOLDER) / "saves" / "formats")) {
    if (entry.path().extension() == ".vedette") found.push_back(entry.path());
  }
  std::ranges::sort(found);
  return found;
}

// A later release may add fields, but may not change or drop one.
void require_all_of(const nlohmann::json& then, const nlohmann::json& now) {
  const auto is_no_addition = [](const nlohmann::json& step) {
    const std::string path = step["path"];
    return step["op"] != "add" || path.ends_with("/-");
  };
  for (const auto& step : nlohmann::json::diff(then, now)) {
    if (is_no_addition(step)) FAIL(step.dump());
  }
}

}  // namespace

TEST_CASE("all that a release said of a campaign is still said of it") {
  const Path campaign = GENERATE(from_range(released_campaigns()));
  const auto said = nlohmann::json::parse(read_file(Path(campaign).replace_extension(".json")));
  const Shell shell;
  fs::copy_file(campaign, shell.folder() / "FILE");
  for (const auto& [command, then] : said.items()) {
    INFO(text_of(campaign.filename()) + ": " + command);
    const std::string now = shell.done(command);
    if (command.ends_with("--json")) {
      require_all_of(then, nlohmann::json::parse(now));
    } else {
      CHECK(now == fmt::format("{}\n", fmt::join(then.get<std::vector<std::string>>(), "\n")));
    }
  }
  shell.done("verify FILE");
}

}  // namespace vedette::test
