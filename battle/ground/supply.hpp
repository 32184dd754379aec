// Where placers get their pieces. With no scenery listed the supply is unlimited, and all of this gives way.
//
// A feature's `stock` says which of the club's models it uses, so what is left is always worked out from the table.
// A model of another kind only stands for the feature, which keeps its own kind and rules.
#pragma once

#include "battle/model/ground_rules.hpp"
#include "battle/model/setup.hpp"

namespace vedette {

// The ways to show `wanted`, best first; none if the club has nothing left that would do. One that uses a model has
// `stock`, and its true outline centred on the origin with its length along x, which may break the limits `across`.
// With no points it may be cut to any size: the supply is unlimited, or it is only the ground round some buildings.
std::vector<Feature> pieces_on_offer(const Setup& setup, const Feature& wanted, Range<double> across);

// How many more of a kind could be shown, counting substitutes.
int pieces_left(const Setup& setup, Kind kind);

// The sizes of the buildings that are left, each with its `stock`, smallest first. Nothing if there is no limit.
std::optional<std::vector<Feature>> buildings_left(const Setup& setup);

// The length of the longest line of a kind that could still be laid, with a substitute if need be.
double length_left(const Battlefield& field, const GroundRules& rules, Kind kind);
// Gives a line that has its points its `stock`. Whether there is enough of it left.
bool supply_line(const Setup& setup, Feature& line);

// The refusal of a line that is longer than the `left` inches of its kind.
Phrase too_little_left(Kind kind, double left);

// Logs it if the club's buildings ran out before the piece had as many as `wanted`.
void log_missing_buildings(Setup& setup, const Feature& piece, int wanted);

// The width of the club's own river or road, if it has said.
std::optional<double> owned_width(const Setup& setup, Kind kind);

// The reason to give when something is left out for want of a model.
inline constexpr const char* none_left = "not enough in your scenery";

// At the end of a set-up: finds models for crossings and whatever else still has none, tags the rest `improvise`,
// and logs every substitute.
void account_for_scenery(Setup& setup);

}  // namespace vedette
