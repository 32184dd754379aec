#include "battle/ground/supply.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "battle/ground/outlines.hpp"

namespace vedette {
namespace {

constexpr int no_limit = 1'000'000;

// The kind itself, and then what may stand for it.
std::vector<Kind> kinds_for(const GroundRules& rules, Kind kind) {
  std::vector<Kind> kinds{kind};
  if (const auto others = rules.substitutes.find(kind); others != rules.substitutes.end())
    kinds.insert(kinds.end(), others->second.begin(), others->second.end());
  return kinds;
}

// The `stock` of each model of the kind that is not on the table.
std::vector<int> unused_models(const Battlefield& field, Kind kind) {
  std::vector<int> unused;
  for (int stock = 1; const Stock& models : field.scenery->pieces) {
    const auto in_use = std::ranges::count(field.features, stock, &Feature::stock);
    if (models.kind == kind && models.count > in_use) unused.insert(unused.end(), models.count - in_use, stock);
    ++stock;
  }
  return unused;
}

// All the lengths of one kind are one heap, known by the first entry's `stock`.
std::pair<int, double> heap_of(const Battlefield& field, Kind kind) {
  const auto& pieces = field.scenery->pieces;
  const int stock = static_cast<int>(std::ranges::find(pieces, kind, &Stock::kind) - pieces.begin()) + 1;
  const double owned =
      sum_of(pieces, [&](const Stock& each) { return each.kind == kind ? each.length * each.count : 0; });
  return {stock, owned - sum_of(field.features, [&](const Feature& line) {
                   return line.stock == stock ? line_length(line.points) : 0;
                 })};
}

Feature shown_by(const Battlefield& field, Feature piece, int stock) {
  const Stock& model = field.model(stock);
  Chance chance(static_cast<Seed>(stock));
  const Points outline = cut_outline({.kind = model.kind}, 1, chance);
  const Box box = bounds(outline);
  piece.stock = stock;
  piece.points = mapped(outline, [&](Point at) {
    return Point{(at.x - box.centre().x) * model.length / box.width(),
                 (at.y - box.centre().y) * model.breadth / box.height()};
  });
  return piece;
}

bool is_ground_for_buildings(const GroundRules& rules, Kind kind) { return has(rules.made_of_buildings, kind); }

// The bare table, a chalked track, and whatever is part of a model need nothing of their own.
bool needs_a_model(const Setup& setup, const Feature& feature) {
  const Battlefield& field = setup.field;
  if (feature.stock != 0 || feature.is(Tag::whole_board) || feature.is(Tag::track) || feature.kind == Kind::beach)
    return false;
  if (const Feature* whole = field.feature(feature.parent);
      whole != nullptr && !whole->is_line() && (whole->stock != 0 || whole->is(Tag::improvise)))
    return false;
  return !field.has_any([&](const Feature& part) { return part.parent == feature.id && part.stock != 0; });
}

}  // namespace

std::vector<Feature> pieces_on_offer(const Setup& setup, const Feature& wanted, Range<double> across) {
  const Battlefield& field = setup.field;
  if (!field.scenery) return {wanted};
  std::vector<Feature> offers;
  for (const Kind kind : kinds_for(setup.rules.ground, wanted.kind)) {
    auto stocks = unused_models(field, kind);
    stocks.erase(std::unique(stocks.begin(), stocks.end()), stocks.end());
    // One of the size that the rules ask for; then one made for the job; then the largest, while there is room.
    std::ranges::stable_sort(stocks, {}, [&](int stock) {
      const Stock& model = field.model(stock);
      const double misfit = std::max({across.least - model.length, model.length - across.most, 0.0});
      const auto unlike = std::ranges::count_if(model.tags, [&](Tag tag) { return !wanted.is(tag); });
      return std::tuple(misfit, (2 * unlike) - count_of(model.tags), -model.length);
    });
    for (const int stock : stocks) offers.push_back(shown_by(field, wanted, stock));
    if (kind == wanted.kind && is_ground_for_buildings(setup.rules.ground, kind) &&
        !unused_models(field, Kind::building).empty())
      offers.push_back(wanted);
  }
  return offers;
}

int pieces_left(const Setup& setup, Kind kind) {
  if (!setup.field.scenery) return no_limit;
  const int models = sum_of(kinds_for(setup.rules.ground, kind),
                            [&](Kind each) { return count_of(unused_models(setup.field, each)); });
  const bool from_buildings =
      is_ground_for_buildings(setup.rules.ground, kind) && !unused_models(setup.field, Kind::building).empty();
  return models + (from_buildings ? 1 : 0);
}

std::optional<std::vector<Feature>> buildings_left(const Setup& setup) {
  const Battlefield& field = setup.field;
  if (!field.scenery) return std::nullopt;
  auto buildings = mapped(unused_models(field, Kind::building),
                          [&](int stock) { return shown_by(field, {.kind = Kind::building}, stock); });
  std::ranges::stable_sort(buildings, {}, [](const Feature& building) { return area(building.points); });
  return buildings;
}

double length_left(const Battlefield& field, const GroundRules& rules, Kind kind) {
  if (!field.scenery) return no_limit;
  return std::ranges::max(mapped(kinds_for(rules, kind), [&](Kind each) { return heap_of(field, each).second; }));
}

bool supply_line(const Setup& setup, Feature& line) {
  if (!setup.field.scenery || line.is(Tag::track)) return true;
  for (const Kind kind : kinds_for(setup.rules.ground, line.kind)) {
    const auto [stock, left] = heap_of(setup.field, kind);
    // Rounding to hundredths may add a hair to a line that uses exactly what there is.
    if (left <= 0 || left + 0.05 < line_length(line.points)) continue;
    line.stock = stock;
    return true;
  }
  return false;
}

Phrase too_little_left(Kind kind, double left) {
  return phrase("your scenery has only {} of {} left", Inches{std::floor(left)}, word(kind));
}

void log_missing_buildings(Setup& setup, const Feature& piece, int wanted) {
  if (piece.buildings < wanted)
    setup.log("With your scenery, {} has {} instead of {}.", piece.label(), counted(piece.buildings, "building"),
              wanted);
}

std::optional<double> owned_width(const Setup& setup, Kind kind) {
  if (!setup.field.scenery) return std::nullopt;
  for (const Kind each : kinds_for(setup.rules.ground, kind)) {
    if (const Stock* lengths = find_by(setup.field.scenery->pieces, &Stock::kind, each))
      return lengths->breadth > 0 ? std::optional(lengths->breadth) : std::nullopt;
  }
  return std::nullopt;
}

void account_for_scenery(Setup& setup) {
  Battlefield& field = setup.field;
  if (!field.scenery) return;
  for (Feature& feature : field.features) {
    if (needs_a_model(setup, feature)) {
      // Only what is small, or has no size of its own, can take a model once it is in place.
      const bool adaptable = feature.is_crossing() || feature.kind == Kind::waterway;
      const auto offers = adaptable ? pieces_on_offer(setup, feature, {0, no_limit}) : std::vector<Feature>{};
      if (!offers.empty()) feature.stock = offers.front().stock;
      if (feature.is_line() ? !supply_line(setup, feature) : offers.empty()) feature.tags.insert(Tag::improvise);
    }
    if (feature.stock != 0 && field.model(feature.stock).kind != feature.kind)
      setup.log("Swapped: your {} stands for {}.", word(field.model(feature.stock).kind), feature.label());
  }
}

}  // namespace vedette
