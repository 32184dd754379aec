// Finding the campaign's names in what a person has written.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "campaign/model/world.hpp"

namespace vedette {

struct Mention {
  enum class Of { army, place, unit, leader };

  Of of = Of::army;
  std::size_t begin = 0;  // bytes of the text
  std::size_t end = 0;
};

class NameFinder {
 public:
  // With a `reader`, it has only the names that his side may know.
  NameFinder(const World& world, const SideId& reader);
  void add(const Army& army);

  // From the left, each as long as it can be.
  std::vector<Mention> in(const std::string& text) const;
  // By its whole name or its id.
  bool is_an_army(std::string_view text) const { return armies_.contains(folded(text)); }
  bool is_a_place(std::string_view text) const { return places_.contains(folded(text)); }
  // The one army whose commander is called so, as in "Stewart" or "General Stewart". Empty if there is none.
  std::string army_led_by(const std::string& text) const;
  // Whether a word with a capital is one of those of a name, or nearly: "Guards", "Halfa" or "Kortti".
  bool hints_at_a_name(const std::string& word) const;

 private:
  struct Entry {
    Mention::Of of;
    bool needs_a_capital;  // or it would be found in every plain word that it is spelt like
  };
  void add(Mention::Of of, const std::string& name, bool needs_a_capital = false);
  void add_leader(const std::string& name);

  std::unordered_map<std::string, Entry> entries_;
  std::unordered_set<std::string> beginnings_;  // the first words of longer names
  std::unordered_set<std::string> armies_;
  std::unordered_set<std::string> places_;
  std::unordered_set<std::string> hints_;
  std::unordered_map<std::string, std::set<std::string>> commands_;  // armies, by each name of their commanders
};

// The text with each mention blanked out.
std::string without(std::string text, const std::vector<Mention>& mentions);

}  // namespace vedette
