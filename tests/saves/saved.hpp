// A campaign file in a folder of its own.
#pragma once

#include "saves/campaign_file.hpp"
#include "saves/tables/database.hpp"
#include "tests/support/play.hpp"

namespace vedette::test {

class Saved {
 public:
  explicit Saved(const World& world = world_from(two_valleys)) { CampaignFile::create(path, world); }

  CampaignFile open() const { return CampaignFile(path); }
  std::string bytes() const { return read_file(path); }
  auto files() const { return std::distance(std::filesystem::directory_iterator(folder.path()), {}); }

  // As a user would in the sqlite3 shell, where foreign keys are off.
  void edit(const std::string& sql) const { Database(path).sqlite().exec("PRAGMA foreign_keys = OFF; " + sql); }

  template <class Value = int>
  Value ask(const std::string& sql) const {
    return Database(path).one<Value>(sql);
  }

  ScratchFolder folder;
  Path path = folder / "club.vedette";
};

// In Two Valleys, this leaves battle 1 at contact.
inline void march_on_long_vale(CampaignFile& file) {
  file.submit(march("column", "vale"));
  file.submit(EndTurn{});
}

}  // namespace vedette::test
