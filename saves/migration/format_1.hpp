// Format 1, which release 0.1.0 wrote.
#pragma once

#include "saves/tables/changesets.hpp"
#include "saves/tables/tables.hpp"

namespace vedette {

// Follows an old campaign from its start, and keeps a new one in step with it.
class Format1 {
 public:
  Format1(Database& old, Database& fresh) : old_(old), fresh_(fresh) {}

  // Once for all that the old file starts with, and then for what each step has touched.
  void convert(Touched touched);
  // What undo does not record.
  void convert_logs();

 private:
  using Keys = std::set<std::string>;

  void convert_campaign();
  void convert_map();
  void convert_region(const std::string& id);
  void convert_forces(const Keys& sides, const Keys& armies);
  void convert_tour(const std::string& id);
  void convert_battle(const std::string& id);

  Database& old_;
  Database& fresh_;
  CampaignRow campaign_;
};

}  // namespace vedette
