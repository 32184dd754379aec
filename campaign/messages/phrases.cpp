#include "campaign/messages/phrases.hpp"

#include "base/lists.hpp"
#include "base/text/decode.hpp"
#include "base/text/limits.hpp"

namespace vedette {

bool is_among(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (auto at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

bool has_any_word(std::string_view text, std::string_view list) {
  const std::string words = "-" + slug(text) + "-";
  return std::ranges::any_of(
      split(list, " "), [&](const std::string& each) { return words.find("-" + each + "-") != std::string::npos; });
}

std::string first_word(std::string_view text) {
  const std::string words = slug(text);
  return words.substr(0, words.find('-'));
}

std::string last_word(std::string_view text) {
  const std::string words = slug(text);
  return words.substr(words.rfind('-') + 1);
}

std::optional<std::string> after_any(const std::string& text, std::string_view list) {
  constexpr std::size_t longest_phrase = 40;
  std::optional<std::string> rest;
  std::string shorter;
  for (std::size_t end = 0; end < std::min(text.size(), longest_phrase);) {
    end = std::min(text.find_first_of(" \t:,", end + 1), text.size());
    const std::string words = slug(text.substr(0, end));
    if (list.find(words) == std::string_view::npos) break;
    if (std::exchange(shorter, words) != words && is_among(words, list))
      rest = trimmed(text.substr(std::min(text.find_first_not_of(" \t:,", end), text.size())));
  }
  return rest;
}

std::string without_ornaments(const std::string& line) {
  std::string plain = line;
  if (std::ranges::count(line, '*') > 1) std::erase(plain, '*');
  plain = trimmed(plain);
  std::string_view text = plain;
  for (const std::string_view bullet : {"- ", "* ", "• ", "– "}) {
    if (text.starts_with(bullet)) text.remove_prefix(bullet.size());
  }
  if (const auto digits = text.find_first_not_of("0123456789"); digits == 1 || digits == 2) {
    if (text.substr(digits, 2) == ". " || text.substr(digits, 2) == ") ") text.remove_prefix(digits + 2);
  }
  while (!text.empty() && has(std::string_view(".!,;"), text.back())) text.remove_suffix(1);
  return trimmed(text);
}

std::optional<std::string> after_words(const std::string& text, std::string_view words) {
  const std::string wanted = folded(words);
  for (std::size_t end = 0; end != text.size();) {
    end = std::min(text.find_first_of(" \t:", end + 1), text.size());
    const std::string start = folded(text.substr(0, end));
    if (start.size() > wanted.size()) break;
    if (start != wanted) continue;
    const std::string rest = trimmed(text.substr(end));
    return rest.starts_with(':') ? trimmed(rest.substr(1)) : rest;
  }
  return std::nullopt;
}

std::vector<std::pair<std::string, std::string>> partings(const std::string& text,
                                                          const std::vector<std::string>& separators,
                                                          std::size_t furthest) {
  std::string lower = text;
  for (char& letter : lower) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 'a' - 'A') : letter;
  std::vector<std::pair<std::string, std::string>> found;
  for (std::size_t at = 0; at < text.size() && at <= furthest; ++at) {
    for (const std::string& separator : separators) {
      if (lower.compare(at, separator.size(), separator) == 0)
        found.emplace_back(trimmed(text.substr(0, at)), trimmed(text.substr(at + separator.size())));
    }
  }
  return found;
}

std::vector<std::string> items_listed(const std::string& text, const std::function<bool(const std::string&)>& is_one) {
  std::vector<std::string> items;
  for (std::string rest = trimmed(text); !rest.empty();) {
    auto ways = partings(rest, {",", ";", " and ", " then ", " & "});
    Limit{50, "commas and joining words"}.require(ways.size(), "this list");
    ways.emplace_back(rest, "");
    const auto longest = std::find_if(ways.rbegin(), ways.rend(), [&](const auto& way) { return is_one(way.first); });
    const auto& [item, after] = longest != ways.rend() ? *longest : ways.front();
    if (!item.empty()) items.push_back(item);
    rest = is_one(after) ? after : after_words(after, "and").value_or(after_words(after, "then").value_or(after));
  }
  return items;
}

std::string name_to_write(const Named& thing, int bearers_of_the_name) {
  const bool is_plain = without_ornaments(thing.name) == thing.name && !slug(thing.name).empty() &&
                        thing.name.find_first_of("\n#>/") != 0 && !has(thing.name, '\n');
  return bearers_of_the_name == 1 && is_plain ? thing.name : thing.id;
}

}  // namespace vedette
