// A campaign's house rules, in the words of data/templates/house-rules.yaml.
#pragma once

#include "campaign/authoring/editing/edits.hpp"
#include "ui/reports/listing.hpp"

namespace vedette {

struct HouseRule {
  std::string file;  // of data/rules
  std::string key;   // its path in that
  std::string book;  // the file's name in words
  std::string heading;
  std::string name;
  std::string says;
  std::string unit;
  std::vector<std::string> choices;  // if it is one of a few words
  std::string value;
  std::string usual;  // as Vedette ships it

  std::string id() const { return file + "." + key; }
  bool is_a_switch() const { return usual == "true" || usual == "false"; }
  bool is_changed() const;
  // A value with its unit: "22 km a day", "on" or "none".
  std::string in_words(const std::string& a_value) const;
  // Whether it has every one of these words somewhere.
  bool answers_to(const std::string& words) const;
};

// In the order of their books and headings.
std::vector<HouseRule> house_rules_in(const Rulebook& rules);
// By its id, or its name if no other has that. Refuses any other.
const HouseRule& house_rule_named(const std::vector<HouseRule>& rules, const std::string& name);
// It goes on the record in words.
Command setting(const HouseRule& rule, const std::string& value);
Listing house_rules_listing(const std::vector<HouseRule>& rules);

}  // namespace vedette
