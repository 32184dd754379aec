#include "base/text/phrase.hpp"

#include <cmath>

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
  for (auto each = lengths.rbegin(); each != lengths.rend(); ++each)
    shown.insert(std::min(each->first, words.size()), each->second.text(measure));
  return shown;
}

}  // namespace vedette
