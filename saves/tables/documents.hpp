// Values that have no table of their own, as the JSON of one column. A key that the text lacks keeps its default.
#pragma once

#include <nlohmann/json.hpp>

#include "battle/methods/fantasygrid/board.hpp"
#include "battle/methods/mwan/state.hpp"
#include "campaign/model/errands.hpp"
#include "campaign/model/world.hpp"

namespace nlohmann {

template <vedette::HasFields Thing>
struct adl_serializer<Thing> {
  static void to_json(json& out, const Thing& thing) {
    vedette::each_field(thing, [&](const std::string& name, const auto& value) { out[name] = value; });
  }
  static void from_json(const json& in, Thing& thing) {
    vedette::each_field(thing, [&]<class Value>(const std::string& name, Value& value) {
      if (const auto found = in.find(name); found != in.end()) value = found->template get<Value>();
    });
  }
};

template <vedette::Worded Enum>
struct adl_serializer<Enum> {
  static void to_json(json& out, Enum value) { out = vedette::word(value); }
  static void from_json(const json& in, Enum& value) { value = vedette::stored_word<Enum>(in.get<std::string>()); }
};

template <class Value>
struct adl_serializer<std::optional<Value>> {
  static void to_json(json& out, const std::optional<Value>& value) { out = value ? json(*value) : json(); }
  static void from_json(const json& in, std::optional<Value>& value) {
    value = in.is_null() ? std::nullopt : std::optional(in.get<Value>());
  }
};

template <class Value>
struct adl_serializer<vedette::PerSide<Value>> {
  static void to_json(json& out, const vedette::PerSide<Value>& value) {
    out = {{"colonial", value.first}, {"native", value.second}};
  }
  static void from_json(const json& in, vedette::PerSide<Value>& value) {
    value = {in.at("colonial").get<Value>(), in.at("native").get<Value>()};
  }
};

template <class Owner>
struct adl_serializer<vedette::Id<Owner>> {
  static void to_json(json& out, const vedette::Id<Owner>& id) { out = id.text; }
  static void from_json(const json& in, vedette::Id<Owner>& id) { id.text = in.is_null() ? "" : in.get<std::string>(); }
};

template <>
struct adl_serializer<vedette::Point> {
  static void to_json(json& out, vedette::Point point) { out = json::array({point.x, point.y}); }
  static void from_json(const json& in, vedette::Point& point) {
    point = {in.at(0).get<double>(), in.at(1).get<double>()};
  }
};

template <>
struct adl_serializer<vedette::Date> {
  static void to_json(json& out, vedette::Date date) { out = vedette::stored_date(date); }
  static void from_json(const json& in, vedette::Date& date) {
    date = vedette::read_stored_date(in.get<std::string>());
  }
};

// A list and not an object, as there are several in every event.
template <>
struct adl_serializer<vedette::Fact> {
  static void to_json(json& out, const vedette::Fact& fact) {
    out = json::array({fact.key, fact.sort, fact.is_public, fact.text, fact.id, fact.number});
    if (!fact.parts.empty()) out.push_back(fact.parts);
  }
  static void from_json(const json& in, vedette::Fact& fact) {
    std::size_t next = 0;
    const auto take = [&](auto&... values) { (in.at(next++).get_to(values), ...); };
    take(fact.key, fact.sort, fact.is_public, fact.text, fact.id, fact.number);
    if (in.back().is_array()) in.back().get_to(fact.parts);
  }
};

// With its place in the variant.
template <>
struct adl_serializer<vedette::Errand> {
  static void to_json(json& out, const vedette::Errand& errand) {
    out = json::array({errand.index(), std::visit([](const auto& each) { return json(each); }, errand)});
  }
  static void from_json(const json& in, vedette::Errand& errand) {
    using namespace vedette;
    errand = std::array<Errand, std::variant_size_v<Errand>>{Order{}, Instruct{}, Split{}, Merge{}, HandOver{}}.at(
        in.at(0).get<std::size_t>());
    std::visit([&](auto& each) { in.at(1).get_to(each); }, errand);
  }
};

// Under the id of its method. One that keeps a state of its own is listed here.
template <>
struct adl_serializer<vedette::MethodState> {
  static void each_state(const auto& visit) {
    visit("mwan", vedette::mwan::State{});
    visit("fantasygrid", vedette::fantasygrid::Board{});
  }
  static void to_json(json& out, const vedette::MethodState& state) {
    each_state([&]<class State>(const char* method, const State& /*blank*/) {
      if (const auto* own = state.find<State>()) out[method] = *own;
    });
    if (out.is_null() && !state.is_empty()) throw std::logic_error("a method's state is not among those stored");
  }
  static void from_json(const json& in, vedette::MethodState& state) {
    each_state([&]<class State>(const char* method, const State& /*blank*/) {
      if (in.contains(method)) state = vedette::MethodState::of(in.at(method).get<State>());
    });
  }
};

}  // namespace nlohmann

namespace vedette {

template <class Value>
std::string to_document(const Value& value) {
  return nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

template <class Value>
Value from_document(const std::string& text) {
  try {
    return nlohmann::json::parse(text).get<Value>();
  } catch (const nlohmann::json::exception& error) {
    refuse("a stored value cannot be read ({})", error.what());
  }
}

}  // namespace vedette
