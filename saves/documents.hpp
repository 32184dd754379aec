// Values that have no table of their own, as the text of one column.
#pragma once

#include "campaign/model/world.hpp"
#include "saves/database.hpp"

namespace vedette {

// JSON. A key that the text lacks keeps its default, so a later release may add keys without a migration.
template <class Value>
std::string to_document(const Value& value);

template <class Value>
Value from_document(const std::string& text);

// A column of JSON, for `Row::into`.
template <class Value>
struct AsJson {
  Value& value;
  void read(const std::string& text) const { value = from_document<Value>(text); }
};
template <class Value>
AsJson(Value&) -> AsJson<Value>;

}  // namespace vedette
