#include "base/text/pattern.hpp"

#include <glib.h>

#include <stdexcept>

namespace vedette {

Pattern::Pattern(const std::string& expression) {
  const auto flags = static_cast<GRegexCompileFlags>(G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY | G_REGEX_NEWLINE_LF);
  GRegex* regex = g_regex_new(expression.c_str(), flags, G_REGEX_MATCH_DEFAULT, nullptr);
  if (regex == nullptr) throw std::logic_error("a bad pattern: " + expression);
  regex_.reset(regex, g_regex_unref);
}

std::string Pattern::replaced(std::string_view text,
                              const std::function<std::string(const Match&)>& replacement) const {
  if (text.empty()) return {};
  GMatchInfo* found = nullptr;
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): its size goes with it
  g_regex_match_full(regex_.get(), text.data(), std::ssize(text), 0, G_REGEX_MATCH_DEFAULT, &found, nullptr);
  const std::unique_ptr<GMatchInfo, decltype(&g_match_info_free)> owner(found, g_match_info_free);
  std::string out;
  std::size_t done = 0;
  for (; g_match_info_matches(found) != 0; g_match_info_next(found, nullptr)) {
    Match match(g_regex_get_capture_count(regex_.get()) + 1);
    int start = 0;
    int end = 0;
    // Backwards, so as to be left with the place of the whole match.
    for (int group = g_match_info_get_match_count(found) - 1; group >= 0; --group) {
      if (g_match_info_fetch_pos(found, group, &start, &end) != 0 && start >= 0)
        match[group] = text.substr(start, end - start);
    }
    out.append(text.substr(done, start - done)).append(replacement(match));
    done = end;
  }
  return out.append(text.substr(done));
}

std::string Pattern::replaced(std::string_view text, const std::string& replacement) const {
  return replaced(text, [&](const Match& /*match*/) { return replacement; });
}

std::vector<Pattern::Match> Pattern::find_all(std::string_view text) const {
  std::vector<Match> all;
  replaced(text, [&](const Match& match) { return all.emplace_back(match).front(); });
  return all;
}

Pattern::Match Pattern::find(std::string_view text) const {
  const auto all = find_all(text);
  return all.empty() ? Match{} : all.front();
}

}  // namespace vedette
