#include "base/text/ambiguity.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace vedette {

bool could_be_thousands(std::string_view number) {
  if (number.starts_with('-') || number.starts_with('+')) number.remove_prefix(1);
  if (number.size() < 5 || number.size() > 7 || number.starts_with('0')) return false;
  const char mark = number[number.size() - 4];
  const auto digits = std::ranges::count_if(number, [](char letter) { return letter >= '0' && letter <= '9'; });
  return (mark == ',' || mark == '.') && digits == std::ssize(number) - 1;
}

std::string both_readings(std::string_view number) {
  const std::string_view before = number.substr(0, number.size() - 4);
  const std::string_view after = number.substr(number.size() - 3);
  const std::string small = after == "000" ? std::string(before) : fmt::format("{}.{}0", before, after);
  return fmt::format("\"{}\" is ambiguous, as the {} could mark thousands or decimals; write {}{} or {}", number,
                     number[before.size()] == ',' ? "comma" : "point", before, after, small);
}

}  // namespace vedette
