#include "base/system/file_names.hpp"

#include <algorithm>

#include "base/text/names.hpp"
#include "base/text/pattern.hpp"

namespace vedette {
namespace {

bool is_barred_from_file_names(char letter) {
  return static_cast<unsigned char>(letter) < ' ' || std::string_view(R"(/\:*?"<>|)").find(letter) != std::string::npos;
}

// With any extension, too.
bool is_a_windows_device(std::string_view name) {
  static const Pattern device(R"((?i)^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)([0-9]|¹|²|³)) *(\.|$))");
  return !device.find(std::string(name)).empty();
}

}  // namespace

std::string file_name_from(std::string_view text) {
  constexpr std::size_t longest = 80;
  std::string name;
  for (const char letter : text) {
    const bool continues_a_character = (static_cast<unsigned char>(letter) & 0xC0U) == 0x80U;
    if (name.size() >= longest && !continues_a_character) break;
    name += letter == '.' || is_barred_from_file_names(letter) ? ' ' : letter;
  }
  name = trimmed(name);
  if (name.empty()) return "Untitled";
  return is_a_windows_device(name) ? name + "_" : name;
}

std::string windows_objection_to(std::string_view name) {
  if (std::ranges::any_of(name, is_barred_from_file_names))
    return R"(on Windows a file's name cannot have any of : * ? " < > |)";
  if (name.ends_with('.') || name.ends_with(' ')) return "on Windows a file's name cannot end with a stop or a space";
  return is_a_windows_device(name) ? "Windows keeps that name for a device" : "";
}

}  // namespace vedette
