// One entry of a theatre file, as it is being written.
#pragma once

#include "base/lists.hpp"
#include "base/text/date.hpp"
#include "base/text/names.hpp"
#include "base/text/prose.hpp"
#include "base/text/yaml_scalars.hpp"

namespace vedette {

// Between brackets.
inline std::string yaml_list(const std::vector<std::string>& values) { return "[" + joined(values, ", ") + "]"; }

template <class Ids>
std::string yaml_ids(const Ids& ids) {
  return yaml_list(mapped(ids, [](const auto& id) { return yaml_scalar(id.text); }));
}

// What is empty, or is the value that the reader would assume, is left out.
class Entry {
 public:
  Entry& yaml(const char* key, const std::string& value) {
    if (!value.empty()) keys_.push_back(fmt::format("{}:{}{}", key, value.starts_with('\n') ? "" : " ", value));
    return *this;
  }
  Entry& text(const char* key, const std::string& value) { return yaml(key, value.empty() ? "" : yaml_scalar(value)); }

  template <class Value>
  Entry& value(const char* key, const Value& given, const std::type_identity_t<Value>& usual = {}) {
    return yaml(key, given == usual ? "" : written(given));
  }

  Entry& with(const Entry& more) {
    keys_.insert(keys_.end(), more.keys_.begin(), more.keys_.end());
    return *this;
  }

  // Each on a line of its own, for an entry that is written as a block.
  Entry& lines(const char* key, const std::vector<std::string>& items) {
    std::string list;
    for (const std::string& item : items) list += "\n  - " + indented(item, 4);
    return yaml(key, list);
  }

  std::string on_one_line() const { return "{" + joined(keys_, ", ") + "}"; }
  std::string as_block() const { return joined(keys_, "\n"); }

  // All lines but the first.
  static std::string indented(const std::string& block, std::size_t spaces) {
    std::string out;
    for (const char letter : block) out.append(1, letter).append(letter == '\n' ? spaces : 0, ' ');
    return out;
  }

 private:
  template <class Value>
  static std::string written(const std::optional<Value>& given) {
    return given ? written(*given) : "";
  }

  template <class Value>
  static std::string written(const Value& given) {
    if constexpr (Worded<Value>) {
      return word(given);
    } else if constexpr (std::is_same_v<Value, Date>) {
      return iso_date(given);
    } else if constexpr (std::is_same_v<Value, std::string>) {
      return yaml_scalar(given);
    } else {
      return fmt::to_string(given);
    }
  }

  std::vector<std::string> keys_;
};

}  // namespace vedette
