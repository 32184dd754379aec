// The word lists and terrain of data/imports.yaml, in the form in which the map imports ask about them.
#pragma once

#include <map>

#include "base/text/yaml.hpp"
#include "campaign/model/map.hpp"

namespace vedette::importing {

// What a kind of terrain says about the ground. It is silent on the rest.
struct Terrain {
  std::optional<Hills> hills;
  std::optional<Woods> woods;
  Ground ground = Ground::firm;
  bool mountains = false;
  std::optional<GloryRegion> glory_region;
};

// How much of a region each terrain covers, from 0 to 1.
using Cover = std::map<const Terrain*, double>;

class Guesses {
 public:
  explicit Guesses(const Yaml& file);

  const Yaml& operator[](std::string_view key) const { return file_[key]; }
  // Both are folded.
  const std::vector<std::string>& properties(const std::string& fact) const { return properties_.at(fact); }
  const std::vector<std::string>& classes(const std::string& sort) const { return classes_.at(sort); }

  const Terrain* terrain(std::string_view class_name) const;
  const Terrain* terrain_named(std::string_view feature_name) const;
  // Sets whatever enough of the cover agrees on.
  void paint(Region& region, const Cover& cover) const;
  GloryRegion glory_region_at(Point degrees) const;

 private:
  const Yaml& file_;
  std::map<std::string, std::vector<std::string>> properties_;
  std::map<std::string, std::vector<std::string>> classes_;
  std::vector<Terrain> terrains_;
  std::map<std::string, std::size_t> terrain_of_class_;
  double enough_cover_;
};

}  // namespace vedette::importing
