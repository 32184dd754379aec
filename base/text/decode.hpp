// The one decoder: what people save and type becomes clean UTF-8 and plain numbers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

// Takes UTF-8, Windows-1252, or any Unicode that starts with its mark. Lines end in \n. Refuses what is not text.
std::string decoded(std::string_view bytes, std::string_view file);

// Always decimal, so 010 is ten. A comma may stand for the point, unless it could be a thousands separator.
std::optional<double> parse_number(std::string_view text);
std::optional<int> parse_whole(std::string_view text);

// The non-empty pieces between any of the `separators`.
std::vector<std::string> split(std::string_view text, std::string_view separators);

}  // namespace vedette
