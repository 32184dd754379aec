#include "battle/methods/hott/sizes.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "battle/ground/supply.hpp"

namespace vedette::hott {
namespace {

// Of a convex outline.
double least_width(const Points& outline) {
  double least = greatest_width(outline);
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Point side = unit(outline[(i + 1) % outline.size()] - outline[i]);
    double farthest = 0;
    for (const Point corner : outline) farthest = std::max(farthest, std::abs(cross(side, corner - outline[i])));
    least = std::min(least, farthest);
  }
  return least;
}

// The sizes on offer for one area feature. A size is the steps of its length and of its breadth above the least.
struct Cutter {
  Board board;
  Feature piece;
  Outline shape;
  Chance chance;

  int paces(int steps) const { return board.rules.areas.across.least + (steps * board.rules.areas.step); }
  int steps(int length) const {
    const Rules::Areas& areas = board.rules.areas;
    return (std::clamp(length, areas.across.least, areas.across.most) - areas.across.least) / areas.step;
  }

  Fault fault_in(const std::vector<int>& size) const {
    const double diagonal = std::hypot(paces(size[0]), paces(size[1]));
    if (shape == Outline::oval || diagonal <= board.rules.areas.across.most) return std::nullopt;
    return fmt::format("no area feature is over {}p across, and this is {:.0f}p from corner to corner",
                       board.rules.areas.across.most, diagonal);
  }

  Feature cut(const std::vector<int>& size) const {
    const Point inches{board.inches(paces(std::max(size[0], size[1]))),
                       board.inches(paces(std::min(size[0], size[1])))};
    const Range<double> across = board.inches(board.rules.areas.across);
    Feature sized = piece;
    sized.points = rectangle({}, inches.x, inches.y, 0);
    if (shape == Outline::rectangle) return sized;
    // Near the limits only a regular shape keeps within them in every direction.
    for (const double roughness : {1.0, 0.5, 0.0}) {
      sized.points = cut_oval(inches, roughness, chance);
      if (least_width(sized.points) >= across.least && greatest_width(sized.points) <= across.most) break;
    }
    return sized;
  }
};

Cutter cutter_for(const Setup& setup, const Feature& piece, Outline shape, int number) {
  return {Board(setup), piece, shape, setup.dice.decoration("outline").branch(number)};
}

Feature size_area(Setup& setup, const Sort& sort, const Feature& piece, int number, const Fits& fits) {
  const Board board(setup);
  const Rules::Areas& areas = board.rules.areas;
  const std::string name = fmt::format("piece {}, the {}", number, sort.name);
  const auto least_in = [&](Outline shape) { return cutter_for(setup, piece, shape, number).cut({0, 0}); };
  const auto shapes = filtered(sort.shapes, [&](Outline shape) { return !fits || fits(least_in(shape)); });
  if (shapes.empty()) return least_in(sort.shapes.front());
  const Outline chosen = setup.pick(Setup::ask("shape-" + sort.id, board.defender(), "What shape is " + name + "?"),
                                    shapes, [](Outline shape) { return Option{word(shape), titled(word(shape))}; });
  const Cutter cutter = cutter_for(setup, piece, chosen, number);
  const auto check = [cutter, fits](const std::vector<int>& size) {
    Fault fault = cutter.fault_in(size);
    if (!fault && fits && !fits(cutter.cut(size))) fault = "a piece must be placed if it can be, so take a smaller one";
    return citing(rule_book, fault);
  };
  Sharing sharing{.items = {"Length", "Breadth"}, .check = check, .first_number = areas.across.least / areas.step};
  for (int steps = 0; steps <= cutter.steps(areas.across.most); ++steps)
    sharing.groups.push_back(fmt::format("{}p", cutter.paces(steps)));
  const auto usual_size = [&](Chance& chance) {
    const int least = cutter.steps(sort.usual.least);
    // The club's houses need all the ground that they can get.
    const int most = cutter.steps(setup.field.scenery ? areas.across.most : sort.usual.most);
    const int length =
        chance.happens(0.55) || setup.field.scenery ? most : chance.whole(std::min(least + 1, most), most);
    std::vector size{length, chance.whole(std::max(least, length - 3), std::max(least, length - 1))};
    while (check(size)) --*std::ranges::max_element(size);
    return size;
  };
  const auto size = setup.dice.share(Setup::ask("size-" + sort.id, board.defender(), "How large is " + name + "?"),
                                     sharing, usual_size);
  setup.dice.note(fmt::format("{} × {}p", cutter.paces(size[0]), cutter.paces(size[1])));
  return cutter.cut(size);
}

// Of `pieces`, those that fit; or else the last alone.
std::vector<Feature> those_that_fit(const std::vector<Feature>& pieces, const Fits& fits) {
  const auto fitting = fits ? filtered(pieces, fits) : pieces;
  return fitting.empty() ? std::vector{pieces.back()} : fitting;
}

Feature size_river(Setup& setup, Feature river, int number, const Fits& fits) {
  const Board board(setup);
  const Rules::Rivers& rule = board.rules.rivers;
  std::vector<Feature> rivers;
  for (int width = rule.width.most; width >= rule.width.least; width -= rule.step) {
    river.width = board.inches(width);
    rivers.push_back(river);
  }
  const auto options = mapped(those_that_fit(rivers, fits), [&](const Feature& each) {
    const std::string paces = std::to_string(std::lround(each.width / board.scale.pace));
    return Option{paces, paces + "p"};
  });
  const Question question =
      Setup::ask("size-river", board.defender(), fmt::format("How wide is piece {}, the river?", number));
  river.width = board.inches(std::stoi(setup.dice.choose(question, options, [&](Chance& chance) {
    return options.at(static_cast<std::size_t>(chance.between(0.3, 0.75) * count_of(options))).id;
  })));
  return river;
}

Feature choose_model(Setup& setup, const Sort& sort, const std::vector<Feature>& offers, int number) {
  const auto option_for = [&](const Feature& offer) {
    return Option{std::to_string(offer.stock),
                  offer.stock == 0 ? "Single buildings" : setup.field.model(offer.stock).label()};
  };
  const Question question = Setup::ask("model-" + sort.id, Board(setup).defender(),
                                       fmt::format("Which model is piece {}, the {}?", number, sort.name));
  return setup.pick(question, offers, option_for, [&](Chance& /*unused*/) { return offers.front(); });
}

}  // namespace

Points cut_oval(Point size, double roughness, Chance chance) {
  // Corners anywhere on a circle make a convex figure, and cutting them keeps it so.
  const int corners = roughness == 0 ? 48 : chance.whole(5, 6);
  const double first = roughness * chance.between(0, 2 * pi);
  Points oval;
  for (int i = 0; i < corners; ++i)
    oval.push_back(heading(first + (2 * pi * (i + (roughness * chance.between(-0.3, 0.3))) / corners)));
  if (roughness > 0) oval = smoothed_outline(oval, 3);
  const Box box = bounds(oval);
  for (Point& at : oval) at = {at.x * size.x / box.width(), at.y * size.y / box.height()};
  std::ranges::rotate(oval, std::ranges::max_element(oval, {}, &Point::x));
  return about_origin(oval);
}

std::vector<Feature> least_sizes(const Setup& setup, const SpareScenery& spares, const Sort& sort, int number) {
  const Board board(setup);
  std::vector<Feature> least;
  for (Feature& offer : spares.offers(sort)) {
    if (comes_in_lengths(sort.kind)) {
      const int paces = sort.kind == Kind::river ? board.rules.rivers.width.least : board.rules.road_width;
      offer.width = owned_width(setup, sort.kind).value_or(board.inches(paces));
    }
    if (offer.stock != 0 || !sort.is_area()) {
      least.push_back(offer);
      continue;
    }
    for (const Outline shape : sort.shapes) least.push_back(cutter_for(setup, offer, shape, number).cut({0, 0}));
  }
  return least;
}

std::optional<Feature> size_piece(Setup& setup, const SpareScenery& spares, const Sort& sort, int number,
                                  const Fits& fits) {
  const Board board(setup);
  const std::vector<Feature> offers = spares.offers(sort);
  if (offers.empty()) return std::nullopt;
  if (sort.is_area()) {
    const Fits model_fits = [&](const Feature& offer) { return offer.stock == 0 || !fits || fits(offer); };
    Feature piece = choose_model(setup, sort, those_that_fit(offers, model_fits), number);
    return piece.stock != 0 ? piece : size_area(setup, sort, piece, number, fits);
  }
  Feature piece = offers.front();
  if (sort.kind == Kind::waterway) return piece;
  const auto owned = owned_width(setup, sort.kind);
  if (sort.kind == Kind::river && !owned) return size_river(setup, piece, number, fits);
  piece.width = owned.value_or(board.inches(board.rules.road_width));
  return piece;
}

}  // namespace vedette::hott
