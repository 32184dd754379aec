// A game against the app, on the plan: its blinds and groups, their arrows, and the player's markers.
#pragma once

#include "battle/model/battlefield.hpp"
#include "ui/draw/lens.hpp"
#include "ui/draw/lettering.hpp"

namespace vedette {

// With a stand at each of the player's markers, and no other stands or cards.
Battlefield with_markers_as_stands(Battlefield field);

void draw_instructions(Canvas& canvas, const Battlefield& field, const Lens& lens);
void draw_groups(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering);
// Its number on a solid disc for a blind, and on a white square once it is spotted.
void draw_group_number(Canvas& canvas, const Battlefield& field, const solo::Group& group, Point at, double radius);

// A group by its number, or a unit of the player's.
struct Token {
  int group = 0;
  std::string unit;

  bool operator==(const Token&) const = default;
  explicit operator bool() const { return group != 0 || !unit.empty(); }
};

// The nearest within `reach` of a place on the table, if any.
Token token_at(const Battlefield& field, Point place, double reach);
// None if it is not on the table.
std::optional<Point> place_of(const Battlefield& field, const Token& token);

}  // namespace vedette
