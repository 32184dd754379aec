#include "battle/methods/hott/spare_scenery.hpp"

#include "base/geometry/lines.hpp"
#include "battle/briefing/geography.hpp"
#include "battle/ground/supply.hpp"

namespace vedette::hott {

SpareScenery::SpareScenery(const Setup& setup, Battlefield table)
    : field_(std::move(table)), setup_{setup.encounter, setup.rules, setup.dice, field_} {}

std::vector<Feature> SpareScenery::offers(const Sort& sort) const {
  const Board board(setup_);
  Feature wanted{.kind = sort.kind, .tags = sort.tags};
  if (comes_in_lengths(sort.kind)) {
    // Less than this would reach nowhere.
    const double useful = std::min(field_.table.width, field_.table.depth) / 2;
    return length_left(field_, setup_.rules.ground, sort.kind) >= useful ? std::vector{wanted} : std::vector<Feature>{};
  }
  // The geography gives a piece its look, but never changes its going.
  glory::dress(setup_, wanted);
  for (const Tag tag : sort.is_bad_going() ? std::array{Tag::gentle, Tag::dune} : std::array{Tag::steep, Tag::crag})
    wanted.tags.erase(tag);
  std::vector<Feature> found = pieces_on_offer(setup_, wanted, board.inches(board.rules.areas.across));
  for (Feature& offer : found) offer.points = about_origin(offer.points);
  return found;
}

void SpareScenery::set_aside(const Feature& piece) {
  if (!field_.scenery) return;
  if (piece.stock != 0) {
    field_.features.push_back(piece);
  } else if (has(setup_.rules.ground.made_of_buildings, piece.kind)) {
    const std::vector<Feature> houses = buildings_left(setup_).value();
    field_.features.insert(field_.features.end(), houses.begin(), houses.end());
  }
}

}  // namespace vedette::hott
