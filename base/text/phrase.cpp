#include "base/text/phrase.hpp"

#include <cmath>
#include <ranges>

#include "base/text/prose.hpp"

namespace vedette {

std::string Inches::text(Measure measure) const {
  if (measure == Measure::inches) return (decimals < 0 ? figure(value) : fmt::format("{:.{}f}", value, decimals)) + '"';
  const double centimetres = value * centimetres_to_an_inch;
  const double step = centimetres < 7.5 ? 0.5 : 1;
  return figure(std::round(centimetres / step) * step) + " cm";
}

Phrase& Phrase::operator+=(const Phrase& more) {
  for (const auto& [place, length] : more.lengths) lengths.emplace_back(words.size() + place, length);
  words += more.words;
  return *this;
}

std::string Phrase::text(Measure measure) const {
  std::string shown = words;
  for (const auto& [place, length] : std::views::reverse(lengths))
    shown.insert(std::min(place, words.size()), length.text(measure));
  return shown;
}

}  // namespace vedette
