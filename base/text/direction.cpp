#include "base/text/direction.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace vedette {
namespace {

constexpr std::string_view left_to_right_mark = "\xE2\x80\x8E";
constexpr std::string_view no_break_space = "\xC2\xA0";
// In bytes. A longer run is prose, and must be free to wrap.
constexpr std::size_t longest_name = 80;

// Of the letter at `place`, if it reads from right to left or is a vowel mark within such a word; otherwise 0.
std::size_t leftward_length(const std::string& text, std::size_t place, bool is_within_a_word) {
  if (place >= text.size() || static_cast<unsigned char>(text[place]) < 0x80) return 0;
  utf8proc_int32_t letter = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[place]),
                                       static_cast<utf8proc_ssize_t>(text.size() - place), &letter);
  if (length <= 0) return 0;
  const int sort = utf8proc_get_property(letter)->bidi_class;
  const bool is_leftward = sort == UTF8PROC_BIDI_CLASS_R || sort == UTF8PROC_BIDI_CLASS_AL ||
                           (is_within_a_word && sort == UTF8PROC_BIDI_CLASS_NSM);
  return is_leftward ? static_cast<std::size_t>(length) : 0;
}

std::size_t end_of_run(const std::string& text, std::size_t start) {
  std::size_t end = start;
  while (const std::size_t length = leftward_length(text, end, end > start)) {
    end += length;
    if (text[end] == ' ' && leftward_length(text, end + 1, false) > 0) ++end;
  }
  return end;
}

}  // namespace

std::string with_names_set_apart(const std::string& text) {
  if (std::ranges::none_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; })) return text;
  std::string shown;
  for (std::size_t place = 0; place < text.size();) {
    const std::size_t end = end_of_run(text, place);
    if (end == place) {
      shown += text[place++];
      continue;
    }
    shown += left_to_right_mark;
    for (const char& byte : std::string_view(text).substr(place, end - place))
      shown += byte == ' ' && end - place <= longest_name ? no_break_space : std::string_view(&byte, 1);
    shown += left_to_right_mark;
    place = end;
  }
  return shown;
}

}  // namespace vedette
