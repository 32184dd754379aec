// What the writers of JSON share.
#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

#include "battle/model/forces.hpp"

namespace vedette {

using Json = nlohmann::ordered_json;

// 72, not 72.0
inline Json json_number(double value) {
  const double tidy = std::round(value * 1e4) / 1e4;
  return tidy == std::round(tidy) ? Json(std::llround(tidy)) : Json(tidy);
}

inline Json json_troops(const Troops& unit) {
  Json json{{"id", unit.id},
            {"name", unit.name},
            {"type", word(unit.type)},
            {"figures", unit.figures},
            {"points", json_number(unit.points)}};
  if (unit.element) json["element"] = word(*unit.element);
  json["profile"] = Json::object();
  for (const Trait& trait : unit.profile) json["profile"][trait.heading] = trait.value;
  if (!unit.notes.empty()) json["notes"] = unit.notes;
  return json;
}

inline std::string one_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace vedette
