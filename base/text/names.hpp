// The one name matcher. Letter case, spaces, hyphens and underscores never tell two names apart.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.hpp"

namespace vedette {

// The form in which names are compared: "Light  Cavalry" and "light_cavalry" both give "light-cavalry".
std::string folded(std::string_view name);

// An id made from a name: folded, with accents and punctuation dropped.
std::string slug(std::string_view name);

std::string trimmed(std::string_view text);

// Refuses what is not UTF-8, or has control characters other than tabs and line ends.
void require_text(std::string_view text);

// The one check of a name or an id, whichever way it comes in. Gives it trimmed and on one line, or refuses one that
// is not text or is too long. It may be empty.
std::string checked_name(std::string_view typed);

// For a name or an id that is made from another: as much of `stem` as leaves room for what goes round it.
std::string fitted_name(std::string_view before, std::string_view stem, std::string_view after = {});

// The one of `known` that may have been meant. Null if none is near.
const std::string* nearest_name(std::string_view typed, const std::vector<std::string>& known);
// What follows "no such thing": the nearest of `known`, else all of them if they are few, else nothing.
std::string suggestion(std::string_view typed, const std::vector<std::string>& known);

struct Named {
  std::string id;
  std::string name;
};

// Whether anything answers to it, by id or by name.
bool is_known(std::string_view typed, const std::vector<Named>& known);

// While one lives, it is told on this thread whenever an id is taken that is also another thing's name.
class NamesakeWatcher {
 public:
  explicit NamesakeWatcher(std::function<void(const std::string&)> tell) : tell_(std::move(tell)), outer_(current) {
    current = this;
  }
  NamesakeWatcher(const NamesakeWatcher&) = delete;
  NamesakeWatcher& operator=(const NamesakeWatcher&) = delete;
  ~NamesakeWatcher() { current = outer_; }

  static void note(const std::string& text) {
    if (current != nullptr) current->tell_(text);
  }

 private:
  static inline thread_local NamesakeWatcher* current = nullptr;

  std::function<void(const std::string&)> tell_;
  NamesakeWatcher* outer_;
};

// The id meant by an id or a name. Refuses an unknown one, or one that several things answer to. An id that is typed
// exactly always means its own thing, so that each can be named.
std::string match_name(std::string_view typed, const std::vector<Named>& known, std::string_view what);

// An enum gets its words in files and on the command line from a `words_for(Enum)` beside it, in enum order.
template <class Enum>
concept Worded = requires(Enum value) { words_for(value); };

template <Worded Enum>
std::string word(Enum value) {
  return words_for(value).at(static_cast<std::size_t>(value));
}

template <Worded Enum>
std::vector<std::string> all_words() {
  const auto words = words_for(Enum{});
  return {words.begin(), words.end()};
}

template <Worded Enum>
std::optional<Enum> find_word(std::string_view text) {
  const auto words = words_for(Enum{});
  const std::string wanted = folded(text);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (wanted == folded(words[i])) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

template <Worded Enum>
Enum parse_word(std::string_view text, std::string_view what) {
  if (const auto value = find_word<Enum>(text)) return *value;
  refuse("there is no {} \"{}\"{}", what, text, suggestion(text, all_words<Enum>()));
}

}  // namespace vedette
