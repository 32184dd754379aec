#include "ui/reports/house_rules.hpp"

#include "base/text/decode.hpp"
#include "saves/library.hpp"

namespace vedette {
namespace {

using RulePath = std::vector<std::string>;

struct Leaf {
  RulePath path;
  const Yaml* own = nullptr;
  const Yaml* usual = nullptr;
};

void find_leaves(const Yaml& own, const Yaml& usual, const RulePath& path, std::vector<Leaf>& leaves) {
  if (!own.is_map()) return leaves.push_back({path, &own, &usual});
  for (const Yaml& entry : own.entries()) {
    RulePath longer = path;
    longer.push_back(entry.key());
    const Yaml* shipped = usual.is_map() ? usual.find(entry.key()) : nullptr;
    find_leaves(entry, shipped != nullptr ? *shipped : entry, longer, leaves);
  }
}

// What each * stands for, if the path matches.
std::optional<RulePath> match_of(const RulePath& pattern, const RulePath& path) {
  if (pattern.size() != path.size()) return std::nullopt;
  RulePath stars;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (pattern[i] != "*" && pattern[i] != path[i]) return std::nullopt;
    if (pattern[i] == "*") stars.push_back(path[i]);
  }
  return stars;
}

std::string with_parts(std::string text, const RulePath& stars, const Yaml& book) {
  const Yaml* words = book.find("words");
  for (std::size_t i = 0; i < stars.size(); ++i) {
    const std::string plain = joined(split(stars[i], "_-"), " ");
    const std::string said = words != nullptr ? words->text_or(stars[i], plain) : plain;
    const std::string gap = fmt::format("{{{}}}", i + 1);
    for (auto at = text.find(gap); at != std::string::npos; at = text.find(gap, at + said.size()))
      text.replace(at, gap.size(), said);
  }
  return capitalised(text);
}

std::string value_of(const Yaml& rule) { return rule.is_list() ? trimmed(rule.emit()) : rule.text(); }

}  // namespace

bool HouseRule::is_changed() const {
  const auto number = parse_number(value);
  return number && parse_number(usual) ? number != parse_number(usual) : value != usual;
}

std::string HouseRule::in_words(const std::string& a_value) const {
  if (is_a_switch()) return a_value == "true" ? "on" : "off";
  return a_value.empty() ? "empty" : trimmed(a_value + " " + unit);
}

bool HouseRule::answers_to(const std::string& words) const {
  const std::string all = folded(joined({book, heading, name, says, id()}, " "));
  return std::ranges::all_of(split(words, " "),
                             [&](const std::string& each) { return all.find(folded(each)) != std::string::npos; });
}

std::vector<HouseRule> house_rules_in(const Rulebook& rules) {
  static const Yaml wording = read_yaml(data_folder() / "templates" / "house-rules.yaml");
  const Yaml own = rules.as_yaml();
  std::vector<HouseRule> all;
  for (const Yaml& book : wording.entries()) {
    std::vector<Leaf> leaves;
    find_leaves(own[book.key()], shipped_rules()[book.key()], {}, leaves);
    for (const Yaml& heading : book["headings"].entries()) {
      for (const Yaml& words : heading.entries()) {
        const RulePath pattern = split(words.key(), ".");
        std::erase_if(leaves, [&](const Leaf& leaf) {
          const auto stars = match_of(pattern, leaf.path);
          if (stars)
            all.push_back({book.key(), joined(leaf.path, "."), book["name"].text(), heading.key(),
                           with_parts(words["name"].text(), *stars, book),
                           with_parts(words["says"].text(), *stars, book), words.text_or("unit"),
                           mapped(words.items_of("choices"), &Yaml::text), value_of(*leaf.own), value_of(*leaf.usual)});
          return stars.has_value();
        });
      }
    }
  }
  return all;
}

const HouseRule& house_rule_named(const std::vector<HouseRule>& rules, const std::string& name) {
  const auto known = mapped(rules, [](const HouseRule& rule) { return Named{rule.id(), rule.name}; });
  return *find_by(rules, &HouseRule::id, match_name(name, known, "house rule called"));
}

Command setting(const HouseRule& rule, const std::string& value) {
  constexpr std::size_t longest_told = 60;
  const std::string now = rule.is_a_switch() ? "" : " to " + rule.in_words(trimmed(value));
  const std::string title = value == rule.usual
                                ? fmt::format("Reset the house rule \"{}\"", rule.name)
                                : fmt::format("{} the house rule \"{}\"{}", rule.is_a_switch() ? "Switch" : "Change",
                                              rule.name, now.size() > longest_told ? "" : now);
  return as_command({SetProperties{{{Subject::rules, rule.file}}, {{rule.key, value}}, title}});
}

Listing house_rules_listing(const std::vector<HouseRule>& rules) {
  return {"House rules",
          {"Key", "Rule", "Value", "Unit", "Default", "Meaning"},
          mapped(rules,
                 [](const HouseRule& rule) {
                   return Listing::Row{{rule.id(), rule.name, rule.value, rule.unit, rule.usual, rule.says}};
                 }),
          "There is no such rule."};
}

}  // namespace vedette
