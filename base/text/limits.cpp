#include "base/text/limits.hpp"

#include <algorithm>

#include "base/text/decode.hpp"
#include "base/text/yaml.hpp"

namespace vedette {

std::string Limit::passed() const {
  return fmt::format("more than {} {}, which is the limit", fmt::group_digits(most), of);
}

void Limit::require(std::size_t count, std::string_view where) const {
  if (!allows(count)) refuse("{} has {}", where, passed());
}

void Limit::require(std::size_t count, const Yaml& where) const {
  if (!allows(count)) where.fail("{}", passed());
}

void require_short_prose(std::string_view text, std::string_view where) {
  limits::prose.require(text.size(), where);
  limits::long_list.counting("lines").require(static_cast<std::size_t>(std::ranges::count(text, '\n')), where);
}

std::string decoded_prose(std::string_view bytes, std::string_view file) {
  std::string text = decoded(bytes, file);
  require_short_prose(text, file);
  return text;
}

}  // namespace vedette
