#include "campaign/umpire/reports.hpp"

#include <catch2/catch.hpp>

#include "saves/backups.hpp"
#include "tests/saves/saved.hpp"
#include "tests/support/pictures.hpp"

namespace vedette::test::reports {

void write_up(CampaignFile& file, BattleReport report) {
  file.submit(WriteReport{std::make_shared<const Battle>(file.battle(first_battle)), std::move(report)});
}

TEST_CASE("a phone's photograph is turned upright, scaled down, and loses where it was taken") {
  const std::string taken = phone_jpeg(2000, 1500, 0xc02020);
  REQUIRE_THAT(taken, Catch::Contains("GPS"));
  const Photograph kept = photograph_from(taken, "IMG_1.jpg");
  const Image image(*kept.jpeg, "kept");
  CHECK(std::pair(image.width(), image.height()) == std::pair(1200, 1600));
  CHECK(kept.jpeg->find("GPS") == std::string::npos);
  CHECK(kept.jpeg->find("Exif") == std::string::npos);
  CHECK_THROWS_WITH(photograph_from("Unit,Figures", "list.jpg"), Catch::Contains("list.jpg"));
}

TEST_CASE("a report and its photographs are kept in the file, and are undone and redone") {
  const Saved saved;
  const BattleReport report{"The square held.", {photograph_from(phone_jpeg(40, 30, 0xc02020), "a.jpg")}};
  CampaignFile file(saved.path);
  march_on_long_vale(file);
  write_up(file, report);
  write_up(file, {});
  CHECK(saved.open().report(first_battle).empty());
  file.undo();
  CHECK(saved.open().report(first_battle) == report);
  CHECK((*saved.open().report(first_battle).photographs.at(0).jpeg == *report.photographs[0].jpeg));
  file.undo();
  CHECK(saved.open().report(first_battle).empty());
  file.redo();
  CHECK(saved.open().report(first_battle).photographs.at(0).jpeg != nullptr);
}

TEST_CASE("backups keep each photograph once between them, and a restored campaign has it again") {
  const Saved saved;
  std::vector<std::uint32_t> noise(std::size_t{900} * 900);
  Chance chance(1);
  for (std::uint32_t& rgb : noise) rgb = chance.whole(0, 0xffffff);
  const Photograph photograph = photograph_from(as_jpeg(noise, 900), "a.jpg");
  std::uintmax_t without = 0;
  {
    CampaignFile file(saved.path);
    march_on_long_vale(file);
    without = std::filesystem::file_size(make_backup(saved.path).path);
    write_up(file, {"", {photograph}});
  }
  for (int more = 0; more < 4; ++more) make_backup(saved.path);
  std::uintmax_t all = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(backups_folder(saved.path)))
    all += entry.is_regular_file() ? entry.file_size() : 0;
  CHECK(all < (5 * without) + (2 * photograph.jpeg->size()));

  std::filesystem::remove(saved.path);
  restore_backup(saved.path, backups_of(saved.path).front());
  CHECK((*saved.open().report(first_battle).photographs.at(0).jpeg == *photograph.jpeg));
}

}  // namespace vedette::test::reports
