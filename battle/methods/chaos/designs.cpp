#include "battle/methods/chaos/designs.hpp"

#include "base/geometry/lines.hpp"
#include "battle/ground/outlines.hpp"

namespace vedette::chaos {
namespace {

// An area may be 5% out. A tight piece uses most of that, and leaves the rest for rounding.
constexpr double tight_share = 0.96;
constexpr double gateway = 1.5;

// From the least that will do, up to as much as looks well.
double elbow(Fit fit, Chance& chance, double least, double most) {
  return fit == Fit::tight ? least : chance.between((least + most) / 2, most);
}

Points of_area(const Points& outline, double wanted) { return scaled(outline, {}, std::sqrt(wanted / area(outline))); }

Points roughly_round(double across, Chance& chance) {
  constexpr int corners = 24;
  const Point phase = chance.within({{0, 0}, {2 * pi, 2 * pi}});
  Points outline;
  for (int i = 0; i < corners; ++i) {
    const double angle = 2 * pi * i / corners;
    outline.push_back(heading(angle) *
                      (1 + (0.04 * std::cos((2 * angle) + phase.x)) + (0.045 * std::cos((3 * angle) + phase.y))));
  }
  return scaled(outline, {}, across / greatest_width(outline));
}

Points patch(const Piece& piece, Fit fit, Chance& chance) {
  if (fit == Fit::tight) return of_area(roughly_round(1, chance), piece.area * tight_share);
  // What men have planted or built has corners.
  const bool squared = piece.kind == Kind::ruins || piece.tags.contains(Tag::orchard);
  for (int tries = 0; tries < 12; ++tries) {
    Points outline =
        squared ? rectangle({}, 1, chance.between(0.55, 0.9), 0) : cut_outline({.kind = piece.kind}, 1, chance);
    if (squared) {
      for (Point& corner : outline) corner += chance.within({{-0.05, -0.03}, {0.05, 0.03}});
    }
    outline = of_area(outline, piece.area);
    if (greatest_width(outline) < piece.across.most) return outline;
  }
  return of_area(rectangle({}, 1, 1, 0), piece.area);
}

Points plot(const Piece& piece, Fit fit, Chance& chance) {
  const double length = elbow(fit, chance, piece.across.least, piece.across.most - 0.1);
  const double breadth = fit == Fit::tight ? length : length * chance.between(0.65, 0.9);
  return rectangle({}, length, std::min(breadth, (piece.area - 0.3) / length), 0);
}

Feature house(const Building& building, Point centre, double angle) {
  return {.kind = Kind::building,
          .points = rectangle(centre, building.size.x, building.size.y, angle),
          .tags = building.tags,
          .stock = building.stock};
}

// Gives the plot, which is `size`, its hedge or wall, with a gate in the side that is towards -y.
void enclose(Design& design, Kind kind, double thickness, Point size, double gate_at) {
  design.whole.points = rectangle({}, size.x, size.y, 0);
  const Point in = (size - Point{thickness + 0.04, thickness + 0.04}) * 0.5;
  design.parts.push_back({.kind = kind,
                          .points = {{gate_at + (gateway / 2), -in.y},
                                     {in.x, -in.y},
                                     in,
                                     {-in.x, in.y},
                                     in * -1,
                                     {gate_at - (gateway / 2), -in.y}},
                          .width = thickness});
}

void lay_out_garden(Design& design, const Rules& rules, const Piece& piece, Fit fit, Chance& chance) {
  const double thickness = rules.thickness.at(*piece.boundary);
  const double margin = thickness + 0.15;
  const Building& cottage = piece.buildings.front();
  const double ground = piece.area * (fit == Fit::tight ? tight_share : 1);
  const double length =
      std::max(elbow(fit, chance, std::sqrt(ground), piece.across.most - 0.3), cottage.size.x + (2 * margin));
  const Point size{length, std::max(ground / length, cottage.size.y + (2 * margin))};
  const Point corner = ((size - cottage.size) * 0.5) - Point{margin, margin};
  design.parts.push_back(house(cottage, {-corner.x, corner.y}, 0));
  enclose(design, *piece.boundary, thickness, size, 0);
}

// The chief building stands at the back of the yard, and the rest down one side.
void lay_out_yard(Design& design, const Rules& rules, const Piece& piece, Fit fit, Chance& chance) {
  const double thickness = rules.thickness.at(*piece.boundary);
  const double margin = thickness + elbow(fit, chance, 0.15, 0.4);
  const double alley = elbow(fit, chance, 0.2, 1.5);
  const Building& chief = piece.buildings.front();
  const std::vector<Building> others(piece.buildings.begin() + 1, piece.buildings.end());
  Point range{0, -alley};
  for (const Building& other : others) range = {std::max(range.x, other.size.y), range.y + other.size.x + alley};
  const double court = elbow(fit, chance, 1, 3.8);
  const Point inside{chief.size.x + alley + range.x, std::max(chief.size.y + court, range.y)};
  design.parts.push_back(house(chief, {(chief.size.x - inside.x) / 2, (inside.y - chief.size.y) / 2}, 0));
  double front = -inside.y / 2;
  for (const Building& other : others) {
    design.parts.push_back(house(other, {(inside.x - other.size.y) / 2, front + (other.size.x / 2)}, pi / 2));
    front += other.size.x + alley;
  }
  enclose(design, *piece.boundary, thickness, inside + Point{2 * margin, 2 * margin}, (chief.size.x - inside.x) / 2);
}

// The houses stand in turn on either side of a lane.
void lay_out_hamlet(Design& design, const Piece& piece, Fit fit, Chance& chance) {
  const double lane = elbow(fit, chance, 0.2, 1.7);
  std::array<double, 2> built{0, fit == Fit::tight ? 0 : chance.between(0.5, 3.5)};
  std::vector<Shape> houses;
  for (const Building& building : piece.buildings) {
    const std::size_t side = houses.size() % 2;
    const double askew = fit == Fit::tight ? 0 : chance.between(-0.16, 0.16);
    const Point centre{built.at(side) + (building.size.x / 2), (lane + building.size.y) * (side == 0 ? 0.5 : -0.5)};
    design.parts.push_back(house(building, centre, askew));
    houses.push_back(design.parts.back().shape());
    built.at(side) += building.size.x + lane;
  }
  design.whole.points =
      Shape::all_of(houses).hull().grown(elbow(fit, chance, 0.15, 0.8)).simplified(0.03).all_rings().front();
}

// Six sections close into a redoubt. Otherwise they lie in staggered rows, as the banks between strips of land do.
void lay_out_ramparts(Design& design, const Rules& rules, const Piece& piece, Fit fit, Chance& chance) {
  const double section = rules.section;
  const double reach = ((piece.across.most - rules.rampart_thickness) / 2) - 0.15;
  const auto add = [&](Point from, Point to) {
    design.parts.push_back(
        {.kind = Kind::wall, .points = {from, to}, .width = rules.rampart_thickness, .tags = {Tag::rampart}});
  };
  const double point = (section / 2) + std::sqrt(std::max(0.0, (section * section) - (reach * reach)));
  const bool closes = piece.sections == 6 && reach < section && point <= reach + 0.145;
  if (piece.kind == Kind::earthworks && fit == Fit::roomy && closes && chance.happens(0.7)) {
    const double half = section / 2;
    const Points ring =
        closed({{reach, -half}, {reach, half}, {0, point}, {-reach, half}, {-reach, -half}, {0, -point}});
    for (std::size_t i = 1; i < ring.size(); ++i) add(ring[i - 1], ring[i]);
    design.whole.points = rectangle({}, piece.across.most - 0.02, piece.across.most - 0.02, 0);
    return;
  }
  const double stagger = elbow(fit, chance, 0, std::max(0.0, reach - (section / 2)));
  const double pitch = elbow(fit, chance, rules.rampart_thickness + 0.1, 2 * reach / std::max(1, piece.sections - 1));
  for (int row = 0; row < piece.sections; ++row) {
    const Point middle{row % 2 == 0 ? stagger : -stagger, (row - ((piece.sections - 1) / 2.0)) * pitch};
    add(middle - Point{section / 2, 0}, middle + Point{section / 2, 0});
  }
  const double rim = rules.rampart_thickness + 0.2;
  design.whole.points = rectangle({}, section + (2 * stagger) + rim, ((piece.sections - 1) * pitch) + rim, 0);
}

// Half of all designs are mirrored, so that no two farms look alike.
Design finished(Design design, Chance& chance) {
  const Point centre = bounds(design.whole.points).centre();
  const double hand = chance.happens(0.5) ? 1 : -1;
  const auto settle = [&](Feature& feature) {
    for (Point& at : feature.points) at = {(at.x - centre.x) * hand, at.y - centre.y};
  };
  settle(design.whole);
  std::ranges::for_each(design.parts, settle);
  design.whole.buildings = static_cast<int>(std::ranges::count(design.parts, Kind::building, &Feature::kind));
  return design;
}

}  // namespace

Design design_of(const Rules& rules, const Piece& piece, Fit fit, Chance chance) {
  Design design{{.kind = piece.kind, .tags = piece.tags}};
  Points& outline = design.whole.points;
  switch (piece.form) {
    case Form::round:
      outline = roughly_round(elbow(fit, chance, piece.across.least + 0.02, piece.across.most - 0.02), chance);
      break;
    case Form::plot: outline = plot(piece, fit, chance); break;
    case Form::garden: lay_out_garden(design, rules, piece, fit, chance); break;
    case Form::hamlet: lay_out_hamlet(design, piece, fit, chance); break;
    case Form::yard: lay_out_yard(design, rules, piece, fit, chance); break;
    case Form::ramparts: lay_out_ramparts(design, rules, piece, fit, chance); break;
    default: outline = patch(piece, fit, chance);
  }
  return finished(std::move(design), chance);
}

Design design_of(const Rules& rules, const Piece& piece, Run run, Chance chance) {
  Points line{{0, 0}};
  double angle = 0;
  for (int section = 1; section <= piece.sections; ++section) {
    line.push_back(line.back() + heading(angle) * rules.section);
    if (run == Run::curved) angle += chance.between(0.6, 1.5) / piece.sections;
    if (run == Run::corner && section == piece.sections - 1) angle += pi / 2;
    if (run == Run::zigzag) angle = section % 2 == 1 ? chance.between(0.5, 1.3) : 0;
  }
  return finished({{.kind = piece.kind, .points = line, .width = rules.thickness.at(piece.kind), .tags = piece.tags}},
                  chance);
}

}  // namespace vedette::chaos
