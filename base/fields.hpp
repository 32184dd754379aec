// A stored type lists its fields once, at its foot. Its tables, its JSON and its form in the editor follow from that.
#pragma once

#include <string>
#include <type_traits>
#include <vector>

// The names are columns and keys in users' files, so renaming one needs a migration. A field that the umpire may set
// to anything within its bounds is written `points | Editable{"Points", 0, 1000}`.
#define FIELDS(...)                                       \
  static constexpr const char* field_list = #__VA_ARGS__; \
  void with_fields(const auto& use) { use(__VA_ARGS__); } \
  void with_fields(const auto& use) const { use(__VA_ARGS__); }

// For a type whose base has fields of its own.
#define MORE_FIELDS(Base, ...) \
  using FieldsBase = Base;     \
  FIELDS(__VA_ARGS__)

// An enum whose words, in files and on the command line, are its names with hyphens.
#define WORDED_ENUM(Name, ...)                                                      \
  enum class Name { __VA_ARGS__ };                                                  \
  inline const std::vector<std::string>& words_for(Name /*unused*/) {               \
    static const std::vector<std::string> words = names_in_list(#__VA_ARGS__, '-'); \
    return words;                                                                   \
  }

namespace vedette {

struct Editable {
  const char* label = nullptr;
  double least = 0;  // of a number
  double most = 0;
  const char* hint = "";  // what it means to leave it empty
};

template <class Value>
struct EditableField {
  Value& value;
  Editable editable;
};

template <class Value>
EditableField<Value> operator|(Value& value, const Editable& editable) {
  return {value, editable};
}

template <class Type>
concept HasFields = requires { Type::field_list; };

// The first word of each item of a list, as the preprocessor has spelt it.
std::vector<std::string> names_in_list(const char* list, char underscore = '_');

// Calls `visit(name, field)` with each in turn, as it is listed.
template <HasFields Type, class Visit>
void each_as_listed(Type& thing, const Visit& visit) {
  if constexpr (requires { typename Type::FieldsBase; }) {
    using Base = typename Type::FieldsBase;
    each_as_listed(static_cast<std::conditional_t<std::is_const_v<Type>, const Base, Base>&>(thing), visit);
  }
  static const std::vector<std::string> names = names_in_list(Type::field_list);
  auto name = names.begin();
  thing.with_fields([&](auto&&... fields) { (visit(*name++, fields), ...); });
}

// Calls `visit(name, value)`.
void each_field(HasFields auto& thing, const auto& visit) {
  each_as_listed(thing, [&](const std::string& name, auto& field) {
    if constexpr (requires { field.editable; }) {
      visit(name, field.value);
    } else {
      visit(name, field);
    }
  });
}

// Calls `visit(name, value, editable)`.
void each_editable_field(HasFields auto& thing, const auto& visit) {
  each_as_listed(thing, [&]([[maybe_unused]] const std::string& name, auto& field) {
    if constexpr (requires { field.editable; }) visit(name, field.value, field.editable);
  });
}

}  // namespace vedette
