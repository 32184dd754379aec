#include "base/text/direction.hpp"

#include <algorithm>

#include "base/text/pattern.hpp"

namespace vedette {

std::string with_names_set_apart(const std::string& text) {
  static const Pattern leftward_words(R"((*UTF)([\p{bc=R}\p{bc=AL}][\p{bc=R}\p{bc=AL}\p{bc=NSM}]*+)(?: (?1))*+)");
  static const Pattern space(" ");
  constexpr std::size_t longest_name = 80;  // in bytes; a longer run is prose, and must be free to wrap
  const bool is_english = std::ranges::any_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
  if (!is_english || std::ranges::all_of(text, [](unsigned char letter) { return letter < 0x80; })) return text;
  return leftward_words.replaced(text, [](const Pattern::Match& run) {
    return "\u200E" + (run[0].size() > longest_name ? run[0] : space.replaced(run[0], "\u00A0")) + "\u200E";
  });
}

}  // namespace vedette
