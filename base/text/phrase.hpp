// Words with lengths in them. A length stays a number until it is shown, and only then is given its unit.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/fields.hpp"
#include "base/refusal.hpp"

namespace vedette {

enum class Measure { inches, centimetres };
constexpr auto words_for(Measure /*unused*/) { return std::array{"inches", "centimetres"}; }

inline constexpr double centimetres_to_an_inch = 2.54;

struct Inches {
  double value = 0;
  int decimals = -1;  // to show in inches; if none is given, as many as it has, up to two
  bool operator==(const Inches&) const = default;
  FIELDS(value, decimals)
  // 6" or 15 cm. Centimetres are whole, or halves if they are few.
  std::string text(Measure measure = Measure::inches) const;
};

// NOLINTBEGIN(google-explicit-constructor): plain words, or a length alone, are a phrase
struct Phrase {
  std::string words;
  std::vector<std::pair<std::size_t, Inches>> lengths;  // each with its place among the bytes of `words`

  Phrase() = default;
  Phrase(std::string text) : words(std::move(text)) {}
  Phrase(const char* text) : words(text) {}
  Phrase(Inches length) : lengths{{0, length}} {}
  bool operator==(const Phrase&) const = default;
  FIELDS(words, lengths)
  Phrase& operator+=(const Phrase& more);
  std::string text(Measure measure = Measure::inches) const;
};
// NOLINTEND(google-explicit-constructor)

// Has the compiler count the gaps of a pattern.
template <class Value>
using Gap = std::conditional_t<true, int, Value>;

// As fmt::format, with plain {} gaps, but lengths and phrases go in as they are.
template <class... Values>
Phrase phrase(fmt::format_string<Gap<Values>...> pattern, const Values&... values) {
  Phrase whole;
  const fmt::string_view all = pattern;
  std::string_view rest(all.data(), all.size());
  [[maybe_unused]] const auto fill = [&]<class Value>(const Value& value) {
    const std::size_t gap = rest.find("{}");
    whole.words += rest.substr(0, gap);
    rest.remove_prefix(gap + 2);
    if constexpr (std::is_convertible_v<const Value&, Phrase>) {
      whole += value;
    } else {
      whole.words += fmt::to_string(value);
    }
  };
  (fill(values), ...);
  whole.words += rest;
  return whole;
}

// A refusal that a front end may show in the user's own measure.
struct MeasuredRefusal : Refusal {
  explicit MeasuredRefusal(const Phrase& why) : Refusal(why.text()), reason(why) {}
  Phrase reason;
};

}  // namespace vedette
