#include "campaign/messages/conditions.hpp"

#include "base/text/decode.hpp"
#include "base/text/pattern.hpp"
#include "campaign/messages/phrases.hpp"

namespace vedette {
namespace {

// Its groups are what comes before, the word for each of `When` in turn, the odds, and what follows.
const Pattern& condition_pattern() {
  static const Pattern pattern(
      R"((?i)^(.*?)\b(?:if|when) (?:(?:we|they|it|he|she|I)(?: are| is| am|'re|'s) )?(?:(?:(attacked)|)"
      R"((outnumbered|(?:we meet|it meets)(?= )))(?: by)?(?: (?:a force|an enemy)(?: of)?)?)"
      R"((?: (?:more than |over )?(twice|double|thrice|\w+(?:[.,]\d+)?(?: times| to one| to 1|:1)|)"
      R"(a stronger (?:force|enemy)|(?:superior|greater) (?:numbers|force)))"
      R"((?: (?:our|its|my|his|her|their)(?: own)? (?:strength|numbers?|size|points))?)?|)"
      R"(((?:(?:the|an|any) )?enemy (?:(?:is|are) (?:near|sighted|seen|in sight)|comes near|appears|approaches))|)"
      R"((cut off(?: from supply)?|out of supply)|)"
      R"((called(?: for help| on)?|(?:a friend|anyone|anybody) calls(?: for help)?|(?:we hear|it hears) (?:the )?guns)))"
      R"((?:\s*[,:]\s*|\s+|$)(?:then )?(.*)$)");
  return pattern;
}

double odds_in(const std::string& text, bool is_outnumbered) {
  static const auto numbers = split("one two three four five six seven eight nine ten", " ");
  const std::string word = first_word(text);
  if (text.empty()) return is_outnumbered ? 1 : 0;
  if (is_among(word, "twice double")) return 2;
  if (word == "thrice") return 3;
  if (is_among(word, "a superior greater")) return 1;
  if (const auto found = std::ranges::find(numbers, word); found != numbers.end())
    return static_cast<double>(found - numbers.begin() + 1);
  const auto number = parse_number(text.substr(0, text.find_first_of(" :")));
  if (!number) refuse("\"{}\" is not odds, such as twice or 3 times", text);
  return *number;
}

}  // namespace

std::optional<ConditionText> condition_in(const std::string& sentence) {
  static const Pattern joint(R"((?i)(?:[\s,;.]|\band\b|\bbut\b)+$)");
  static const Pattern withdrawal_first(R"((?i)^(.*?)\b(withdraw|retreat|retire|fall back|march to the guns)$)");
  const Pattern::Match match = condition_pattern().find(sentence);
  if (match.empty()) return std::nullopt;
  const auto group = [&](std::size_t at) { return at < match.size() ? match[at] : std::string(); };
  ConditionText found{.before = joint.replaced(group(1), ""), .then = without_ornaments(group(8))};
  constexpr std::array<std::size_t, 5> groups{2, 3, 5, 6, 7};
  found.when = static_cast<When>(std::ranges::find_if(groups, [&](std::size_t at) { return !group(at).empty(); }) -
                                 groups.begin());
  found.odds = odds_in(group(4), found.when == When::outnumbered);
  // "Withdraw if attacked"
  if (const auto turned = found.then.empty() ? withdrawal_first.find(found.before) : Pattern::Match{};
      !turned.empty()) {
    found.before = joint.replaced(turned[1], "");
    found.then = turned[2];
  }
  return found;
}

}  // namespace vedette
