#include "base/text/prose.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

namespace vedette {

std::string listed(const std::vector<std::string>& items, std::string_view last) {
  if (items.size() < 2) return joined(items, "");
  return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), last, items.back());
}

std::string joined(const std::vector<std::string>& items, std::string_view between) {
  return fmt::format("{}", fmt::join(items, between));
}

std::string counted(double count, std::string_view one, std::string_view many) {
  if (count > 0 && count <= 1 && !in_fractions(count).starts_with('0'))
    return fmt::format("{} {}", in_fractions(count), one);
  return many.empty() ? fmt::format("{} {}s", in_fractions(count), one)
                      : fmt::format("{} {}", in_fractions(count), many);
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string in_capitals(const std::string& text) {
  return std::unique_ptr<char, decltype(&g_free)>(g_utf8_strup(text.c_str(), -1), g_free).get();
}

std::string spaced(std::string word) {
  std::ranges::replace(word, '-', ' ');
  return word;
}

std::string titled(std::string word) { return capitalised(spaced(std::move(word))); }

// Adding zero turns -0 into 0.
std::string figure(double number) { return fmt::format("{}", (std::round(number * 100) / 100) + 0.0); }

std::string in_fractions(double number) {
  constexpr std::array fractions{"", "¼", "½", "¾"};
  const double quarters = std::round(std::abs(number) * 4);
  if (!std::isfinite(number) || std::abs((std::abs(number) * 4) - quarters) > 1e-6 || quarters == 0)
    return figure(number);
  return fmt::format("{}{}{}", number < 0 ? "-" : "", quarters < 4 ? "" : figure(std::floor(quarters / 4)),
                     fractions.at(static_cast<std::size_t>(std::fmod(quarters, 4))));
}

std::string spoken(double number) {
  const std::string exact = in_fractions(number);
  return exact.find('.') == std::string::npos ? exact : in_fractions(std::round(number * 2) / 2);
}

std::string spoken_count(double count, std::string_view one) {
  return counted(in_fractions(count) == spoken(count) ? count : std::round(count * 2) / 2, one);
}

std::string sentence(std::string text) {
  if (!text.ends_with('.') && !text.ends_with('?')) text += '.';
  return capitalised(std::move(text));
}

}  // namespace vedette
