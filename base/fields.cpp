#include "base/fields.hpp"

#include <string_view>

namespace vedette {

std::vector<std::string> names_in_list(const char* list, char underscore) {
  std::vector<std::string> names(1);
  int depth = 0;
  bool is_whole = false;
  for (const char letter : std::string_view(list)) {
    depth += (letter == '{' ? 1 : 0) - (letter == '}' ? 1 : 0);
    if (letter == ',' && depth == 0) names.emplace_back();
    is_whole = !names.back().empty() && (is_whole || letter == ' ');
    if (!is_whole && letter != ' ' && letter != ',') names.back() += letter == '_' ? underscore : letter;
  }
  return names;
}

}  // namespace vedette
