// A city or fort fought over again: the last battle's table with its damage, turned to the new line of march.
#pragma once

#include "battle/model/method.hpp"

namespace vedette {

// Puts the site's kept ground on the bare table, or logs why it cannot be used. Does nothing if there is none.
// The attacker keeps the bottom edge, so after a quarter turn an oblong table is played along its length.
void recall_ground(Setup& setup, const Method& method);

// If so, a method lays no terrain of its own.
bool on_kept_ground(const Battlefield& field);

// Of the geographies, the one that best accounts for the pieces on the table; the first of any that tie.
Geography geography_shown(const Setup& setup, const std::vector<Geography>& geographies);

// Whether the road or railroad goes over a broken bridge.
bool is_cut(const Battlefield& field, const Feature& way);

}  // namespace vedette
