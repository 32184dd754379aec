// One walk over a thing's properties both lists them and sets those that are given, so the two cannot disagree.
#pragma once

#include <functional>

#include "base/fields.hpp"
#include "base/lists.hpp"
#include "base/text/date.hpp"
#include "base/text/names.hpp"
#include "base/text/prose.hpp"

namespace vedette {

struct Property {
  enum class Sort { text, paragraph, flag, choice, colour };
  std::string key;  // as in a theatre file, where that has one
  std::string label;
  std::string value;
  std::string hint;
  Sort sort = Sort::text;
  std::vector<Named> choices;
};

// Keys and values, as they were typed.
using Values = std::vector<std::pair<std::string, std::string>>;

std::optional<std::string> value_of(const Values& values, std::string_view key);  // none if it is empty

// Each member that takes a property gives whether it was set.
class Form {
 public:
  explicit Form(Values given = {}) : given_(std::move(given)) {}

  const std::vector<Property>& properties() const { return listed_; }
  bool has_values() const { return !given_.empty(); }
  // Refuses a key that was given and never came up.
  void finish() const;

  bool field(Property shown, const std::function<void(const std::string&)>& set);
  bool name(const std::string& key, const std::string& label, std::string& value);  // never empty
  bool optional_name(const std::string& key, const std::string& label, std::string& value);
  bool text(const std::string& key, const std::string& label, std::string& value, const std::string& hint = {});
  bool paragraph(const std::string& key, const std::string& label, std::string& value);
  bool flag(const std::string& key, const std::string& label, bool& value);
  bool whole(const std::string& key, const std::string& label, int& value, int least, int most,
             const std::string& hint = {});
  bool number(const std::string& key, const std::string& label, double& value, double least, double most,
              const std::string& hint = {});
  bool date(const std::string& key, const std::string& label, std::optional<Date>& value, const std::string& hint);
  // With `none`, which is its label, the id may be empty.
  bool choice(const std::string& key, const std::string& label, std::string& id, std::vector<Named> choices,
              const std::string& none = {});
  // With commas between.
  bool list(const std::string& key, const std::string& label, const std::vector<std::string>& items,
            const std::function<void(const std::vector<std::string>&)>& set, const std::string& hint = {});

  template <Worded Enum>
  bool one_of(const std::string& key, const std::string& label, std::optional<Enum>& value, const std::string& none) {
    std::string id = value ? word(*value) : "";
    const auto choices = mapped(all_words<Enum>(), [](const std::string& each) { return Named{each, titled(each)}; });
    const bool set = choice(key, label, id, choices, none);
    value = find_word<Enum>(id);
    return set;
  }

  template <Worded Enum>
  bool one_of(const std::string& key, const std::string& label, Enum& value) {
    std::optional<Enum> chosen = value;
    const bool set = one_of(key, label, chosen, "");
    value = *chosen;
    return set;
  }

  // Each that its type lists as editable.
  template <HasFields Thing>
  void fields(Thing& thing) {
    each_editable_field(thing, [&]<class Value>(const std::string& key, Value& value, const Editable& as) {
      if constexpr (std::is_same_v<Value, bool>) {
        flag(key, as.label, value);
      } else if constexpr (std::is_same_v<Value, int>) {
        whole(key, as.label, value, static_cast<int>(as.least), static_cast<int>(as.most), as.hint);
      } else if constexpr (std::is_same_v<Value, double>) {
        number(key, as.label, value, as.least, as.most, as.hint);
      } else if constexpr (std::is_same_v<Value, std::string>) {
        text(key, as.label, value, as.hint);
      } else {
        one_of(key, as.label, value);
      }
    });
  }

 private:
  Values given_;
  std::vector<Property> listed_;
};

}  // namespace vedette
