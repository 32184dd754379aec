// Taking apart a line that a person has typed. A name may hold any of the words and marks that part the rest.
#pragma once

#include <functional>
#include <optional>

#include "base/text/names.hpp"

namespace vedette {

// `list` is words in lower case with spaces between; those of a phrase have hyphens.
bool is_among(std::string_view word, std::string_view list);
bool has_any_word(std::string_view text, std::string_view list);
std::string first_word(std::string_view text);  // as `slug` gives it
std::string last_word(std::string_view text);

// What follows the longest of the phrases that the text starts with, and any comma or dash.
std::optional<std::string> after_any(const std::string& text, std::string_view list);

// Less any bullet or number before it, stars for bold type, and a full stop or a comma after.
std::string without_ornaments(const std::string& line);

// What follows these words and any colon, if the text starts with them.
std::optional<std::string> after_words(const std::string& text, std::string_view words);

// Each way of parting the text at one of the `separators`, from the left and up to the byte `furthest`. Letter case
// makes no difference.
std::vector<std::pair<std::string, std::string>> partings(const std::string& text,
                                                          const std::vector<std::string>& separators,
                                                          std::size_t furthest = std::string::npos);

// The items of a list such as "Korti, Abu Klea and Metemma", each as long as `is_one` will take it.
std::vector<std::string> items_listed(const std::string& text, const std::function<bool(const std::string&)>& is_one);

// What to write for the thing so that it reads back: its name if that is enough, and otherwise its id.
std::string name_to_write(const Named& thing, int bearers_of_the_name);

}  // namespace vedette
