// A field that its type lists as editable is a key of the theatre file too.
#pragma once

#include <set>

#include "base/fields.hpp"
#include "campaign/authoring/theatre/entry.hpp"

namespace vedette {

template <HasFields Thing>
std::vector<std::string> with_editable_keys(std::vector<std::string> keys) {
  const Thing sample;
  each_editable_field(sample, [&](const std::string& key, const auto& /*value*/, const Editable& /*as*/) {
    if (!has(keys, key)) keys.push_back(key);
  });
  return keys;
}

// What the entry leaves out stays as it is.
void read_editable(const Yaml& entry, HasFields auto& thing) {
  each_editable_field(thing, [&]<class Value>(const std::string& key, Value& value, const Editable& as) {
    const Yaml* given = entry.find(key);
    if (given == nullptr) return;
    if constexpr (std::is_same_v<Value, bool>) {
      value = given->flag();
    } else if constexpr (std::is_same_v<Value, int>) {
      value = given->whole(static_cast<int>(as.least), static_cast<int>(as.most));
    } else if constexpr (std::is_same_v<Value, double>) {
      value = given->number(as.least, as.most);
    } else if constexpr (std::is_same_v<Value, std::string>) {
      value = given->text();
    } else {
      value = given->as<Value>();
    }
  });
}

// A key is left out only if it is blank and that is the usual, as what a missing one means may depend on the others.
template <HasFields Thing>
Entry editable_entry(const Thing& thing) {
  std::set<std::string> usually_blank;
  const Thing usual;
  each_editable_field(usual, [&]<class Value>(const std::string& key, const Value& value, const Editable& /*as*/) {
    if (value == Value{}) usually_blank.insert(key);
  });
  Entry entry;
  each_editable_field(thing, [&]<class Value>(const std::string& key, const Value& value, const Editable& /*as*/) {
    if (value != Value{} || !usually_blank.contains(key)) entry.value(key.c_str(), std::optional(value));
  });
  return entry;
}

}  // namespace vedette
