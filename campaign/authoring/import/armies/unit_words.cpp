#include "campaign/authoring/import/armies/unit_words.hpp"

#include <cmath>

namespace vedette {

std::optional<UnitType> type_hinted(std::string_view text, const Yaml& hints) {
  const std::string words = "-" + slug(text) + "-";
  const auto is_there = [&](const Yaml& hint) {
    const std::string stem = "-" + slug(hint.text());
    return words.find(stem + "-") != std::string::npos || words.find(stem + "s-") != std::string::npos;
  };
  for (const Yaml& type : hints["types"].entries()) {
    if (std::ranges::any_of(type.items(), is_there)) return parse_word<UnitType>(type.key(), "type of unit");
  }
  return std::nullopt;
}

double points_each(double total, int figures) {
  return std::clamp(std::round(100 * total / figures) / 100, 0.01, 100'000.0);
}

}  // namespace vedette
