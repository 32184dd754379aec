// What the words of an army list say about a unit. `hints` is the `armies` of data/imports.yaml.
#pragma once

#include "battle/model/forces.hpp"

namespace vedette {

// The type that any whole word or phrase in the text points to.
std::optional<UnitType> type_hinted(std::string_view text, const Yaml& hints);

// To two decimals, and never nothing.
double points_each(double total, int figures);

}  // namespace vedette
