// The ids and names in a theatre file, for the entries that refer to them.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "base/text/yaml.hpp"
#include "campaign/model/ids.hpp"

namespace vedette {

class Directory {
 public:
  // Notes the ids that `entries` give themselves, so that no id made from a name takes one of them.
  Directory(std::string what, const std::vector<Yaml>& entries);

  // Enters one of them, and gives its id and name. Either is made from the other if it is missing.
  Named enter(const Yaml& entry, const std::string& fallback_name = {});

  std::string id_of(const Yaml& reference) const;
  std::string id_of(const Yaml& entry, std::string_view key) const;  // empty if the key is absent or `none`

 private:
  std::string what_;
  std::vector<Named> known_;
  std::unordered_map<std::string, int> line_of_id_;
  std::unordered_map<std::string, int> copies_;  // of each id that is made from a name
  std::unordered_set<std::string> written_ids_;
  std::unordered_map<std::string, std::string> meant_by_;  // each id and name; empty where several answer to it
};

struct Directories {
  Directory sides;
  Directory regions;
  Directory armies;
};

// One region or a list of them; none for null.
std::vector<RegionId> read_places(const Yaml* places, const Directories& names);

}  // namespace vedette
