#include "battle/methods/chaos/offers.hpp"

#include "base/geometry/lines.hpp"
#include "battle/ground/supply.hpp"

namespace vedette::chaos {
namespace {

std::vector<Design> runs_on_offer(const Setup& setup, const Piece& piece, Run wanted, const Chance& chance) {
  std::vector<Run> runs{wanted};
  for (const Run run : {Run::straight, Run::corner}) {
    if (run != wanted) runs.push_back(run);
  }
  std::vector<Design> designs;
  for (const Run run : runs) {
    Design design = design_of(*setup.rules.chaos, piece, run, chance);
    if (!supply_line(setup, design.whole)) return {};
    if (const int stock = design.whole.stock; stock != 0 && setup.field.model(stock).breadth > 0)
      design.whole.width = setup.field.model(stock).breadth;
    designs.push_back(std::move(design));
  }
  return designs;
}

// A model comes with its own buildings and walls, which are drawn to its size.
Design as_modelled(Design design, const Feature& model) {
  const Box was = bounds(design.whole.points);
  const Box now = bounds(model.points);
  const auto stretched = [&](Feature part, double share) {
    for (Point& at : part.points)
      at = Point{at.x * now.width() / was.width(), at.y * now.height() / was.height()} * share;
    part.width *= share * std::min({1.0, now.width() / was.width(), now.height() / was.height()});
    return part;
  };
  const Shape inside = model.shape().grown(-0.02);
  const auto holds_all = [&](double share) {
    return std::ranges::all_of(design.parts,
                               [&](const Feature& part) { return inside.covers(stretched(part, share).shape()); });
  };
  double share = 1;
  while (share > 0.3 && !holds_all(share)) share -= 0.05;
  for (Feature& part : design.parts) part = stretched(part, share);
  design.whole.points = model.points;
  design.whole.stock = model.stock;
  return design;
}

// The piece with the club's single buildings in place of the usual ones, as far as they go.
std::optional<Piece> from_single_parts(const Setup& setup, Piece piece) {
  if (piece.form == Form::ramparts) {
    const double wanted = piece.sections * setup.rules.chaos->section;
    return length_left(setup.field, setup.rules.ground, Kind::wall) + 0.05 >= wanted ? std::optional(piece)
                                                                                     : std::nullopt;
  }
  auto models = buildings_left(setup).value();
  piece.buildings.resize(std::min(piece.buildings.size(), models.size()));
  if (piece.buildings.empty()) return std::nullopt;
  for (Building& building : piece.buildings) {
    const auto nearest = std::ranges::min_element(models, {}, [&](const Feature& model) {
      return std::abs(area(model.points) - (building.size.x * building.size.y));
    });
    const Stock& model = setup.field.model(nearest->stock);
    building = {{model.length, model.breadth}, building.tags, nearest->stock};
    models.erase(nearest);
  }
  return piece;
}

}  // namespace

std::vector<Design> designs_on_offer(const Setup& setup, const Piece& piece, Run run, Chance chance) {
  if (piece.form == Form::sections) return runs_on_offer(setup, piece, run, chance);
  const auto cut_to_rule = [&](const Piece& which) {
    return mapped(std::array{Fit::roomy, Fit::tight},
                  [&](Fit fit) { return design_of(*setup.rules.chaos, which, fit, chance); });
  };
  auto usual = cut_to_rule(piece);
  if (!setup.field.scenery) return usual;

  // A model of the very thing; then one put together from parts; then a model of something like it.
  const Range<double> across{piece.form == Form::patch ? std::sqrt(piece.area) : 0, piece.across.most};
  std::vector<Design> designs;
  std::vector<Design> substitutes;
  for (const Feature& offer : pieces_on_offer(setup, {.kind = piece.kind, .tags = piece.tags}, across)) {
    if (offer.stock == 0) continue;
    (setup.field.model(offer.stock).kind == piece.kind ? designs : substitutes)
        .push_back(as_modelled(usual.front(), offer));
  }
  if (const auto assembled = from_single_parts(setup, piece))
    std::ranges::move(cut_to_rule(*assembled), std::back_inserter(designs));
  std::ranges::move(substitutes, std::back_inserter(designs));
  return designs;
}

}  // namespace vedette::chaos
