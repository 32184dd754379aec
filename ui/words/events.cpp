#include "ui/words/events.hpp"

#include "base/text/articles.hpp"
#include "base/text/pattern.hpp"
#include "base/text/prose.hpp"
#include "saves/library.hpp"

namespace vedette {
namespace {

bool is_a_count(const Fact& fact) {
  return fact.sort == Fact::Sort::number || fact.sort == Fact::Sort::figures || fact.sort == Fact::Sort::elements;
}

bool is_a_party(const Fact& fact) { return fact.sort == Fact::Sort::side || fact.sort == Fact::Sort::army; }

std::string opening_words(const std::string& text) {
  static const Pattern after_eight(R"(^((?:\S+ ){7}\S*?)[,.;:]? .*)");
  static const Pattern short_sentence(R"(^(?:\S+ ){2,13}?\S*[a-z][.!?](?= |$))");
  if (const Pattern::Match first = short_sentence.find(text); !first.empty()) return first.front();
  const Pattern::Match match = after_eight.find(text);
  return match.empty() ? text : match[1] + "…";
}

std::string count_in_words(double count, std::string_view one, std::string_view many = {}) {
  return count == 1 ? fmt::format("one {}", one) : counted(std::round(count * 2) / 2, one, many);
}

std::string span_in_words(int days) {
  const auto in = [&](double length, const char* unit, int leeway) {
    const double count = std::round(days / length);
    return (std::abs(days - (count * length)) > leeway ? "about " : "") + count_in_words(count, unit);
  };
  if (days >= 350 && days <= 380) return "a year";
  if (days >= 55) return in(30.4, "month", 3);
  return days >= 30 || (days >= 14 && days % 7 == 0) ? in(7, "week", 0) : count_in_words(days, "day");
}

// Reads a pattern from left to right. Names and users' words are put in afterwards, so they are never read as one.
class Wording {
 public:
  Wording(std::string_view pattern, const Facts& facts) : rest_(pattern), facts_(facts) {}

  // Up to the end of a choice, and whether all its facts are known.
  std::pair<std::string, bool> run() {
    std::string text;
    bool is_known = true;
    while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ']') {
      const char letter = take(1).front();
      if (letter == '[') {
        text += choice();
      } else if (letter == '{') {
        const std::string_view wanted = take(rest_.find('}'));
        const auto filled = gap(wanted);
        take(1);
        is_known = is_known && filled;
        text += filled.value_or(fmt::format("{{{}}}", wanted));
      } else {
        text += letter;
      }
    }
    return {text, is_known};
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string choice() {
    std::optional<std::string> chosen;
    do {
      const auto [text, is_known] = run();
      if (is_known && !chosen) chosen = text;
    } while (take(1) == "|");
    return chosen.value_or("");
  }

  std::optional<std::string> gap(std::string_view wanted) const {
    if (wanted.empty() || wanted.front() < 'A' || wanted.front() > 'Z') return plain_gap(wanted);
    const auto text = plain_gap(static_cast<char>(wanted.front() - 'A' + 'a') + std::string(wanted.substr(1)));
    return text ? std::optional(capitalised(*text)) : text;
  }

  std::optional<std::string> plain_gap(std::string_view wanted) const {
    const bool takes_articles = wanted.starts_with("the ");
    if (takes_articles) wanted.remove_prefix(4);
    const std::string_view key = wanted.substr(0, wanted.find_first_of(" ;+.<>~=:#@"));
    const std::string_view manner = wanted.substr(key.size());
    const Facts facts = filtered(facts_, [&](const Fact& fact) { return fact.key == key; });
    if (facts.empty()) return std::nullopt;
    const Fact& first = facts.front();
    const std::size_t slash = manner.find('/');
    const std::string_view one = manner.empty() ? manner : manner.substr(0, slash).substr(1);
    const std::string_view many = slash == std::string_view::npos ? "" : manner.substr(slash + 1);
    if (manner.starts_with(' ')) return count_in_words(first.number, one, many);
    if (manner.starts_with(':')) {
      if (facts.size() > 1 || is_a_party(first))
        return facts.size() > 1 ? std::string(many) : agreeing(first.text, one, many);
      return std::string(first.number == 1 || !is_a_count(first) ? one : many);
    }
    if (manner == "@") return span_in_words(static_cast<int>(first.number));
    if (manner == "#") return first.number == 1 ? "one" : (first.number == 0 ? "none" : in_words(first));
    const auto texts = mapped(facts, [&](const Fact& fact) {
      if (takes_articles || (is_a_party(fact) && manner != "=")) return with_article(in_words(fact));
      return fact.sort == Fact::Sort::region ? in_a_sentence(fact.text) : in_words(fact);
    });
    if (manner == "<") return opening_words(texts.front());
    if (manner == ">") return joined(texts, ", and then ");
    if (manner == "~") return spaced(listed(texts));
    if (manner == ".") return sentence(listed(texts));
    return manner == ";" || manner == "+" ? joined(texts, manner == ";" ? "; " : " ") : listed(texts);
  }

  std::string_view rest_;
  const Facts& facts_;
};

const Yaml& clause_book() {
  static const Yaml book = read_yaml(data_folder() / "templates" / "clauses.yaml");
  return book;
}

std::string tale_in_words(const Facts& parts) {
  return with_gaps_filled(parts.front().text, [&](const std::string& gap) {
    const Fact* name = fact_in(parts, gap);
    if (name == nullptr) return gap;
    if (gap == "unit" || gap == "levy" || gap == "troops") return unit_with_article(name->text);
    return is_a_party(*name) ? with_article(name->text) : in_a_sentence(in_words(*name));
  });
}

std::string effect_in_words(Facts parts) {
  const Yaml& book = clause_book();
  const std::string keyword = parts.front().text;
  const bool is_a_condition = fact_in(parts, "condition") != nullptr;
  const Yaml* number = book["numbers"].find(keyword);
  if (number != nullptr) parts.emplace_back("number", worded(number->text(), parts));
  const Yaml& pattern = number != nullptr ? book[is_a_condition ? "bounds" : "change"]
                                          : book[is_a_condition ? "conditions" : "effects"][keyword];
  std::string text = worded(pattern.text(), parts);
  if (text.ends_with('.')) text.pop_back();
  return fact_in(parts, "denied") != nullptr ? worded(book["denied"].text(), {{"holds", text}}) : text;
}

}  // namespace

std::string unit_with_article(const std::string& name) {
  static const Pattern takes_none(clause_book()["units_with_no_article"].text());
  return takes_none.find_all(name).empty() ? "the " + name : in_a_sentence(name);
}

std::string worded(std::string_view pattern, const Facts& facts) {
  return trimmed(Wording(pattern, facts).run().first);
}

std::string in_words(What what, const Facts& facts) {
  for (const char* key : {"words", "news"}) {
    if (const Fact* given = fact_in(facts, key)) return given->text;
  }
  if (what == What::tale) return tale_in_words(facts);
  if (what == What::effect) return effect_in_words(facts);
  if (what == What::motive)
    return clause_book()["motives"][facts.front().text].items().at(fact_in(facts, "yes") != nullptr ? 0 : 1).text();
  static const auto patterns =
      read_yaml(data_folder() / "templates" / "journal.yaml").keyed_by<What>("event", [](const Yaml& entry) {
        return entry.text();
      });
  return worded(patterns.at(what), facts);
}

std::string in_words(const Fact& fact) {
  switch (fact.sort) {
    case Fact::Sort::number: return spoken(fact.number);
    case Fact::Sort::figures: return count_in_words(fact.number, fact.text.empty() ? "figure" : fact.text);
    case Fact::Sort::elements: return count_in_words(fact.number, "element");
    case Fact::Sort::date: return fact.id.empty() ? long_date(read_stored_date(fact.text)) : fact.id;
    case Fact::Sort::clause: return in_words(stored_word<What>(fact.text), fact.parts);
    default: return fact.text;
  }
}

std::vector<std::string> each_in_words(const Facts& facts) {
  return mapped(facts, [](const Fact& fact) { return in_words(fact); });
}

}  // namespace vedette
