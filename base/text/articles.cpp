#include "base/text/articles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text/names.hpp"
#include "base/text/pattern.hpp"
#include "base/text/yaml.hpp"

namespace vedette {

std::string_view articles_yaml();  // the build makes it from the file

namespace {

class NameWords {
 public:
  explicit NameWords(const Yaml& list) {
    for (const Yaml& entry : list.items()) {
      const std::string& text = entry.text();
      text.starts_with('-') ? endings_.push_back(text.substr(1)) : void(words_.insert(text));
    }
  }

  bool has(const std::string& word) const { return words_.contains(word); }
  bool ends(const std::string& word) const {
    // "Shi" and "Ys" are too short to be plurals of anything.
    return word.size() > 3 && std::ranges::any_of(endings_, [&](const auto& ending) { return word.ends_with(ending); });
  }

 private:
  std::set<std::string> words_;
  std::vector<std::string> endings_;
};

struct NameLists {
  explicit NameLists(const Yaml& file)
      : many(file["many"]),
        bodies(file["bodies"]),
        lone(file["lone"]),
        adjectives(file["adjectives"]),
        titles(file["titles"]),
        common_owners(file["common_owners"]) {}

  bool is_many(const std::string& head) const {
    if (many.has(head)) return true;
    return !bodies.has(head) && !lone.has(head) && !lone.ends(head) && many.ends(head);
  }

  NameWords many, bodies, lone, adjectives, titles, common_owners;
};

struct NameGrammar {
  bool takes_the = false;
  bool is_plural = false;
  bool wants_a_noun = false;
};

NameGrammar grammar_of(const std::string& name) {
  static const NameLists lists(Yaml::parse(std::string(articles_yaml()), "articles.yaml"));
  static const Pattern tail(R"((?i) (of|from|at|in|under) .*| *[(,].*| (\d+|(?-i:[IVX]+))$)");
  static const Pattern of_somewhere("(?i) of ");
  static const Pattern own_article("(?i)^(the|an?) ");
  static const Pattern owner("(\\S+?)(?:(?:'|’)s|s(?:'|’)) ");
  static const Pattern pair(" (and|&) ");

  const std::string stem = tail.replaced(name, "");
  const std::string words = slug(stem);
  const std::string head = words.substr(words.rfind('-') + 1);
  if (lists.adjectives.has(folded(name))) return {.takes_the = true, .wants_a_noun = true};
  if (head != words && lists.titles.has(words.substr(0, words.find('-'))) && owner.find(stem).empty()) return {};

  const bool is_many = lists.is_many(head);
  const Pattern::Match owned = owner.find(stem);
  const bool is_determined =
      !own_article.find(name).empty() || (!owned.empty() && !lists.common_owners.has(folded(owned[1])));
  const bool is_common = is_many || lists.bodies.has(head) || !of_somewhere.find(name).empty();
  return {.takes_the = is_common && !is_determined,
          .is_plural = is_many || (!pair.find(stem).empty() && !lists.bodies.has(head))};
}

}  // namespace

std::string in_a_sentence(const std::string& name) { return name.starts_with("The ") ? "the" + name.substr(3) : name; }

std::string with_article(const std::string& name) {
  const NameGrammar grammar = grammar_of(name);
  return grammar.takes_the ? fmt::format("the {}{}", name, grammar.wants_a_noun ? " side" : "") : in_a_sentence(name);
}

std::string agreeing(const std::string& name, std::string_view one, std::string_view many) {
  return std::string(grammar_of(name).is_plural ? many : one);
}

std::string with_verb(const std::string& name, std::string_view one, std::string_view many) {
  return with_article(name) + " " + agreeing(name, one, many);
}

}  // namespace vedette
