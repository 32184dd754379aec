// What a method keeps on the table for itself, such as cards or a board. Common code can only copy and compare it.
#pragma once

#include <any>

namespace vedette {

class MethodState {
 public:
  MethodState() = default;
  template <class State>
  static MethodState of(State state) {
    MethodState made;
    made.value_ = std::move(state);
    made.equal_ = [](const MethodState& a, const MethodState& b) { return *a.find<State>() == *b.find<State>(); };
    return made;
  }

  bool operator==(const MethodState& other) const {
    return value_.type() == other.value_.type() && (is_empty() || equal_(*this, other));
  }
  bool is_empty() const { return !value_.has_value(); }

  // Null on another method's table.
  template <class State>
  const State* find() const {
    return std::any_cast<State>(&value_);
  }
  template <class State>
  State* find() {
    return std::any_cast<State>(&value_);
  }

 private:
  std::any value_;
  bool (*equal_)(const MethodState&, const MethodState&) = nullptr;
};

}  // namespace vedette
