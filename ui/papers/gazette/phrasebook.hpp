// The gazette's wording, from data/templates/gazette.yaml.
#pragma once

#include <map>

#include "base/dice/chance.hpp"
#include "base/text/date.hpp"
#include "base/text/yaml.hpp"

namespace vedette {

// What goes in a phrase's {slots}. {Slot} is the same with a capital.
using Slots = std::map<std::string, std::string>;

class Phrasebook {
 public:
  // The year picks the manner of the age. The campaign's name, and never its seed, shuffles the phrases.
  Phrasebook(const Yaml& file, Date start, const std::string& campaign);

  // Of the phrases under `key` whose slots are all filled, the one that has gone unused for longest. Empty if none.
  std::string say(const std::string& key, const Slots& slots = {});

  // Each is in figures when the words run out.
  std::string number(int count) const;
  std::string ordinal(int count) const;

 private:
  std::vector<const Yaml*>& phrases(const std::string& key);

  const Yaml& file_;
  std::vector<const Yaml*> books_;  // the first that has a key is used
  Chance chance_;
  std::map<std::string, std::vector<const Yaml*>> queues_;
};

std::string ordinal_figures(int count);  // 22nd

}  // namespace vedette
