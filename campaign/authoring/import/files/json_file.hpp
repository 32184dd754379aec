// JSON as other programs write it: in any encoding, with numbers in quotes, and with members that may be missing.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>

namespace vedette::importing {

using JsonValue = nlohmann::json;

// The keys that lead to a member, from the outermost.
using JsonPath = std::vector<std::string>;

// Reads the files of one import, which share one limit on their size in memory.
class JsonParser {
 public:
  // The members that `is_unread` picks out are passed over, and take no memory.
  explicit JsonParser(bool (*is_unread)(const JsonPath&)) : is_unread_(is_unread) {}

  // `text` is already decoded. A refusal names the line and column.
  JsonValue parse(const std::string& text, const std::string& file);

 private:
  bool (*is_unread_)(const JsonPath&);
  std::size_t held_bytes_ = 0;
};

// Null if there is no such member, or if `object` is not an object.
const JsonValue& member(const JsonValue& object, const char* key);
// None if it is not a list.
const JsonValue::array_t& items_in(const JsonValue& list);
// On one line. A list of plain values is joined with spaces, and anything else is empty, as is what is too long
// to be a name.
std::string text_in(const JsonValue& value);
std::optional<double> number_in(const JsonValue& value);

}  // namespace vedette::importing
