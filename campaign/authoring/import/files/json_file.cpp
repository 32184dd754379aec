#include "campaign/authoring/import/files/json_file.hpp"

#include "base/lists.hpp"
#include "base/progress.hpp"
#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/names.hpp"
#include "base/text/prose.hpp"

namespace vedette::importing {
namespace {

std::string line_and_column(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                     before.size() - (before.rfind('\n') + 1) + 1);
}

constexpr std::size_t longest_json_text = 1000;

// The parser takes any depth, but what reads its result calls itself. It also keeps, and quotes in its errors, all that
// it has read since the last string or number began.
void refuse_endless_json(const std::string& text, const std::string& file) {
  constexpr int deepest = 100;
  constexpr Limit one_value{8, "MB in one value", limits::megabyte};
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  int depth = 0;
  bool quoted = false;
  std::size_t began = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (!one_value.allows(at - began)) refuse("{}, {}: {}", file, line_and_column(text, began), one_value.passed());
    if (!quoted && at > 0 && (letter == '"' || (is_digit(letter) && !is_digit(text[at - 1])))) began = at;
    if (letter == '"') quoted = !quoted;
    if (quoted && letter == '\\') ++at;
    if (quoted) continue;
    if (letter == ']' || letter == '}') --depth;
    if ((letter == '[' || letter == '{') && ++depth > deepest)
      refuse("{}, {}: nested more than {} deep, which is the limit", file, line_and_column(text, at), deepest);
  }
}

// Builds the document from the parser's events, and weighs it as it grows.
class JsonBuilder {
 public:
  JsonBuilder(const std::string& text, const std::string& file, bool (*is_unread)(const JsonPath&), std::size_t& held)
      : text_(text), file_(file), is_unread_(is_unread), held_(held) {}

  JsonValue take() { return std::move(root_); }

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) { return add(value); }
  bool number_float(double value, const std::string& /*written*/) { return add(value); }
  bool string(std::string& value) { return add(value, overhead + value.size()); }
  bool binary(JsonValue::binary_t& /*value*/) { return add(nullptr); }
  bool start_object(std::size_t /*size*/) { return open(JsonValue::value_t::object); }
  bool start_array(std::size_t /*size*/) { return open(JsonValue::value_t::array); }

  bool key(std::string& name) {
    if (unread_depth_ > 0) return true;
    path_.back() = name;
    unread_ = name.size() > longest_json_text || is_unread_(path_);
    if (!unread_) hold(overhead + sizeof(JsonValue) + name.size());
    return true;
  }

  bool end_object() {
    checkpoint();
    if (unread_depth_ == 0) path_.pop_back();
    return close();
  }

  bool end_array() {
    if (unread_depth_ == 0) open_.back()->get_ref<JsonValue::array_t&>().shrink_to_fit();
    return close();
  }

  bool parse_error(std::size_t byte, const std::string& token, const JsonValue::exception& error) const {
    if (dynamic_cast<const JsonValue::out_of_range*>(&error) != nullptr)
      refuse("{}, {}: this number is too large", file_, line_and_column(text_, byte - token.size()));
    if (byte > text_.size())
      refuse("{} is cut short at {}; save or download it again", file_, line_and_column(text_, text_.size()));
    refuse("{}, {}: this is not valid JSON", file_, line_and_column(text_, byte - 1));
  }

 private:
  static constexpr std::size_t overhead = 64;  // of a string, a member, a list or an object

  void hold(std::size_t bytes) {
    Limit{250, "MB of JSON when it is read into memory", limits::megabyte}.require(held_ += bytes, file_);
  }

  JsonValue& place(std::size_t more_bytes) {
    hold(sizeof(JsonValue) + more_bytes);
    if (open_.empty()) return root_;
    JsonValue& holder = *open_.back();
    if (holder.is_object()) return holder[path_.back()];
    Limit{2'000'000, "values in one list"}.require(holder.size() + 1, file_);
    return holder.emplace_back();
  }

  template <class Value>
  bool add(const Value& value, std::size_t more_bytes = 0) {
    if (!unread_) place(more_bytes) = value;
    return true;
  }

  bool open(JsonValue::value_t type) {
    if (unread_) {
      ++unread_depth_;
      return true;
    }
    open_.push_back(&(place(overhead) = type));
    if (type == JsonValue::value_t::object) path_.emplace_back();
    return true;
  }

  bool close() {
    if (unread_depth_ > 0) {
      --unread_depth_;
    } else {
      open_.pop_back();
      unread_ = false;
    }
    return true;
  }

  const std::string& text_;
  const std::string& file_;
  bool (*is_unread_)(const JsonPath&);
  std::size_t& held_;
  JsonValue root_ = JsonValue::value_t::null;
  std::vector<JsonValue*> open_;
  JsonPath path_;
  bool unread_ = false;   // of the member that is being passed
  int unread_depth_ = 0;  // within it
};

}  // namespace

JsonValue JsonParser::parse(const std::string& text, const std::string& file) {
  refuse_endless_json(text, file);
  JsonBuilder builder(text, file, is_unread_, held_bytes_);
  JsonValue::sax_parse(text, &builder);
  return builder.take();
}

const JsonValue& member(const JsonValue& object, const char* key) {
  static const JsonValue nothing;
  const auto found = object.find(key);
  return found == object.end() ? nothing : *found;
}

const JsonValue::array_t& items_in(const JsonValue& list) {
  static const JsonValue::array_t none;
  return list.is_array() ? list.get_ref<const JsonValue::array_t&>() : none;
}

std::string text_in(const JsonValue& value) {
  if (value.is_array()) {
    if (value.size() > longest_json_text) return {};
    const std::string all = joined(mapped(items_in(value), text_in), " ");
    return all.size() > longest_json_text ? "" : all;
  }
  if (value.is_number()) return fmt::to_string(value.get<double>());
  if (value.is_boolean()) return value.get<bool>() ? "true" : "false";
  if (!value.is_string() || value.get_ref<const std::string&>().size() > longest_json_text) return {};
  std::string text = value.get<std::string>();
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 127; }, ' ');
  return trimmed(joined(split(text, " "), " "));
}

std::optional<double> number_in(const JsonValue& value) {
  if (value.is_number()) return value.get<double>();
  return value.is_string() ? parse_number(text_in(value)) : std::nullopt;
}

}  // namespace vedette::importing
