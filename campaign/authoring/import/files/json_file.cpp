#include "campaign/authoring/import/files/json_file.hpp"

#include <ranges>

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

// Builds the document from the parser's events, and weighs it as it grows. The parser's own callback would do the same
// in a time that goes as the square of a list's length.
class JsonBuilder {
 public:
  JsonBuilder(const std::string& text, const std::string& file, bool (*is_unread)(const JsonPath&), std::size_t& held)
      : text_(text), file_(file), is_unread_(is_unread), held_(held) {}

  // The parser keeps all that it has read since the last text or number, and many copies of that for an error.
  char feed(char letter) {
    constexpr std::size_t copies = 32;
    if (!limits::memory.allows(held_ + (copies * (++read_ - last_value_)))) fail(last_value_, limits::memory.passed());
    return letter;
  }

  JsonValue take() { return std::move(root_); }

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add_token(value); }
  bool number_unsigned(std::uint64_t value) { return add_token(value); }
  bool number_float(double value, const std::string& /*written*/) { return add_token(value); }
  bool string(std::string& value) { return add_token(value, overhead + value.size()); }
  bool binary(JsonValue::binary_t& /*value*/) { return add(nullptr); }
  bool start_object(std::size_t /*size*/) { return open(JsonValue::value_t::object); }
  bool start_array(std::size_t /*size*/) { return open(JsonValue::value_t::array); }

  bool key(std::string& name) {
    last_value_ = read_;
    if (unread_depth_ > 0) return true;
    path_.back() = name;
    unread_ = name.size() > longest_json_text || is_unread_(path_);
    if (!unread_) held_ += overhead + sizeof(JsonValue) + name.size();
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
      fail(byte - token.size(), "this number is too large");
    if (byte > text_.size())
      refuse("{} is cut short at {}; save or download it again", file_, line_and_column(text_, text_.size()));
    fail(byte - 1, "this is not valid JSON");
  }

 private:
  static constexpr std::size_t overhead = 64;  // of a string, a member, a list or an object

  [[noreturn]] void fail(std::size_t at, const std::string& why) const {
    refuse("{}, {}: {}", file_, line_and_column(text_, at), why);
  }

  JsonValue& place(std::size_t more_bytes) {
    held_ += sizeof(JsonValue) + more_bytes;
    if (open_.empty()) return root_;
    JsonValue& holder = *open_.back();
    if (holder.is_object()) return holder[path_.back()];
    limits::any_list.require(holder.size() + 1, file_);
    return holder.emplace_back();
  }

  template <class Value>
  bool add(const Value& value, std::size_t more_bytes = 0) {
    if (!unread_) place(more_bytes) = value;
    return true;
  }

  template <class Value>
  bool add_token(const Value& value, std::size_t more_bytes = 0) {
    last_value_ = read_;
    return add(value, more_bytes);
  }

  bool open(JsonValue::value_t type) {
    if (unread_) {
      ++unread_depth_;
      return true;
    }
    if (open_.size() == limits::deepest) fail(read_ - 1, limits::too_deep);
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
  std::size_t read_ = 0;
  std::size_t last_value_ = 0;
  JsonValue root_ = JsonValue::value_t::null;
  std::vector<JsonValue*> open_;
  JsonPath path_;
  bool unread_ = false;   // of the member that is being passed
  int unread_depth_ = 0;  // within it
};

}  // namespace

JsonValue JsonParser::parse(const std::string& text, const std::string& file) {
  JsonBuilder builder(text, file, is_unread_, held_bytes_);
  const auto letters = text | std::views::transform([&](char letter) { return builder.feed(letter); });
  JsonValue::sax_parse(letters.begin(), letters.end(), &builder);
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
