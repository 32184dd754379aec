#include "tests/ui/desktop/steps.hpp"

#include <catch2/catch.hpp>

#include "base/text/prose.hpp"

namespace vedette::test {
namespace {

std::string azgaar_island() {
  std::vector<std::string> cells;
  std::vector<std::string> corners;
  for (int i = 0; i <= 5; ++i) corners.push_back(fmt::format(R"({{"p":[{0},0]}},{{"p":[{0},40]}})", i * 40));
  cells.emplace_back(R"({"i":0,"v":[0,2,3,1],"c":[1],"h":5})");
  for (int i = 1; i <= 4; ++i) {
    cells.push_back(fmt::format(
        R"({{"i":{0},"v":[{1},{2},{3},{4}],"c":[{5}],"h":45,"biome":6,"state":{6},"province":{0}}})", i, 2 * i,
        (2 * i) + 2, (2 * i) + 3, (2 * i) + 1, i < 4 ? fmt::format("{},{}", i - 1, i + 1) : "3", i <= 2 ? 1 : 2));
  }
  return R"({"info":{"mapName":"Longey"},"settings":{"distanceScale":"1","distanceUnit":"km"},"pack":{"cells":[)" +
         joined(cells, ",") + R"(],"vertices":[)" + joined(corners, ",") + R"(],
    "provinces":[0,{"i":1,"name":"Westmark"},{"i":2,"name":"Elmdale"},{"i":3,"name":"Grimfell"},{"i":4,"name":"Eastmark"}],
    "burgs":[{},{"i":1,"cell":1,"x":50,"y":20,"name":"Quay","capital":1,"population":2},
                {"i":2,"cell":4,"x":180,"y":20,"name":"Den","capital":1,"population":2}],
    "states":[{"i":0},{"i":1,"name":"Albia"},{"i":2,"name":"Orkney"}]}})";
}

}  // namespace

std::vector<Path> files_ending(const Path& folder, const std::string& extension) {
  std::vector<Path> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (text_of(entry.path().extension()) == extension) files.push_back(entry.path());
  }
  return files;
}

void resolve_all_by_dice(User& player) {
  while (!player.desk().view().waiting().empty()) player.click_to_change("dice");
}

void reopen(User& player) {
  const World before = player.world();
  player.quit_and_start_again();
  player.click("recent-1");
  player.find("map");
  CHECK((player.world() == before));
}

void take_replies(User& player, const std::string& messages) {
  write_file(player.home() / "replies.txt", messages);
  player.drop(player.home() / "replies.txt");
  player.wait_to_read("dialog-note", "This will apply");
  CHECK_THAT(player.reads("dialog-note"), !Catch::Contains("flagged"));
  player.click("accept");
  player.wait_to_read("notice", "Applied");
}

Path save_the_battle_pack(User& player) {
  const Path folder = player.file().path().parent_path();
  player.in_dialog([&] { player.click("battle-pack"); },
                   [&] {
                     player.wait_to_read("pack-page", "Page 1 of");
                     player.click_and_save("pack-save");
                     player.wait_until("the PDF", [&] { return !files_ending(folder, ".pdf").empty(); });
                     player.click("pack-close");
                   });
  return files_ending(folder, ".pdf").front();
}

void drop_an_azgaar_island(User& player) {
  write_file(player.home() / "Longey.json", azgaar_island());
  player.drop(player.home() / "Longey.json");
  player.wait_to_read("world-notes", "4 regions");
}

}  // namespace vedette::test
