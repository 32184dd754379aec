// Invented names in several tongues, and the recipe's phrases that they go into.
#pragma once

#include <unordered_set>

#include "base/dice/chance.hpp"
#include "campaign/authoring/generator/world_sketch.hpp"

namespace vedette::generation {

// Of a list, which may not be empty.
std::vector<std::string> texts_of(const Yaml& list);
// With each of `words` in place of the next {}.
std::string phrase_with(std::string phrase, const std::vector<std::string>& words);

class Namer {
 public:
  // Each capital's people have a tongue, which is spoken wherever that capital is the nearest.
  Namer(const Yaml& recipe, const Yaml& climate, std::vector<int> nearest_capital, Chance chance);

  // Never the same one twice.
  std::string name_in(int region);
  // One of the list's phrases, about a new name.
  std::string phrase_in(int region, const Yaml& phrases);

 private:
  struct Tongue {
    std::vector<std::string> starts;
    std::vector<std::string> middles;
    std::vector<std::string> ends;
  };

  std::vector<Tongue> tongues_;
  std::vector<int> nearest_capital_;
  std::unordered_set<std::string> taken_;
  Chance chance_;
};

// Names the sea, and the greatest ranges, deserts and forests.
void label_map(WorldSketch& sketch, const Yaml& phrases, Namer& namer);

}  // namespace vedette::generation
