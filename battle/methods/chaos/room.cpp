#include "battle/methods/chaos/room.hpp"

#include "base/geometry/lines.hpp"
#include "base/geometry/nearness.hpp"

namespace vedette::chaos {
namespace {

constexpr double chart_step = 0.25;
constexpr double chart_error = 0.12;
constexpr double uncharted = 1e9;

bool takes_up_room(const Feature& feature) {
  return !feature.is(Tag::whole_board) &&
         (feature.parent == 0 || feature.is_watercourse() || feature.is(Tag::junction));
}

Point mean_of(const Points& points) { return sum_of(points, std::identity{}) * (1.0 / count_of(points)); }

}  // namespace

Points Pose::of(const Points& shape) const { return rounded(moved(turned(scaled(shape, {}, scale), {}, angle), at)); }

Pose Pose::fitting(const Points& shape, const Points& placed) {
  const Point from = mean_of(shape);
  const Point to = mean_of(placed);
  Point agreement;
  double spread = 0;
  for (std::size_t i = 0; i < std::min(shape.size(), placed.size()); ++i) {
    agreement += {dot(shape[i] - from, placed[i] - to), cross(shape[i] - from, placed[i] - to)};
    spread += dot(shape[i] - from, shape[i] - from);
  }
  const double turn = angle_of(agreement);
  const double factor = length(agreement) / spread;
  return {to - turned(from * factor, turn), turn, factor};
}

bool is_movable(const Feature& feature) {
  return feature.rolled != 0 && !feature.is_watercourse() && feature.kind != Kind::island;
}

Room::Room(const Battlefield& field, int segment, const std::vector<int>& lifted)
    : segment_(segment), box_(field.table.zone(segment)) {
  for (const Feature& other : field.features) {
    if (!takes_up_room(other) || has(lifted, other.id)) continue;
    const Box covered = bounds(other.points).grown(other.width / 2);
    if (covered.meets(box_.grown(1))) others_.emplace_back(&other, covered);
  }
}

Fault Room::fault(const Feature& piece, double gap) const {
  const Box covered = bounds(piece.points).grown(piece.width / 2);
  if (!box_.holds(covered)) return fmt::format("it must lie wholly in segment {}", segment_);
  std::optional<Shape> shape;
  for (const auto& [other, other_box] : others_) {
    if (!covered.grown(gap).meets(other_box)) continue;
    if (!shape) shape = piece.shape();
    if (shape->distance(other->shape()) - ((piece.width + other->width) / 2) < gap)
      return fmt::format("it may not lie on {}", other->label());
  }
  return std::nullopt;
}

double Room::space_at(Point at) const {
  double space = std::min({at.x - box_.low.x, box_.high.x - at.x, at.y - box_.low.y, box_.high.y - at.y});
  for (const auto& [other, covered] : others_) {
    if (distance(covered.nearest(at), at) > std::max(space, 0.0)) continue;
    const double gap = other->gap_to(at);
    space = std::min(space, gap > 0 || other->is_line() ? gap : -distance_to_rim(other->points, at));
  }
  return space;
}

double Room::charted_space_at(Point at) {
  if (!box_.holds(at)) return -distance(box_.nearest(at), at);
  const int columns = static_cast<int>(box_.width() / chart_step) + 2;
  if (chart_.empty()) chart_.assign(columns * (static_cast<std::size_t>(box_.height() / chart_step) + 2), uncharted);
  const Point steps = (at - box_.low) * (1 / chart_step);
  const int column = static_cast<int>(steps.x);
  const int row = static_cast<int>(steps.y);
  const auto node = [&](int x, int y) {
    double& space = chart_[(y * columns) + x];
    if (space == uncharted) space = space_at(box_.low + Point{x * chart_step, y * chart_step});
    return space;
  };
  const auto across = [&](int y) { return std::lerp(node(column, y), node(column + 1, y), steps.x - column); };
  return std::lerp(across(row), across(row + 1), steps.y - row);
}

std::vector<Room::Probe> Room::probes_of(const Feature& piece) {
  const Points rim = piece.is_line() ? piece.points : closed(piece.points);
  std::vector<Probe> probes;
  const auto add = [&](Point at, double radius) { probes.push_back({at, radius, length(at)}); };
  // The large discs come first, as they rule out the most.
  if (!piece.is_line()) {
    Points inner = resampled(scaled(rim, piece.centre(), 0.6), 1.5);
    inner.back() = piece.centre();
    for (const Point at : inner) {
      if (encloses(piece.points, at)) add(at, nearest_station(rim, at).offset);
    }
    std::ranges::stable_sort(probes, std::greater{}, &Probe::radius);
  }
  for (const Point at : piece.points) add(at, piece.width / 2);
  for (const Point at : resampled(rim, piece.is_line() ? 0.4 : 0.8)) add(at, piece.width / 2);
  return probes;
}

std::optional<double> Room::slack(const std::vector<Probe>& probes, const Pose& pose, double shift, double turn) {
  const Point facing = heading(pose.angle);
  double least = uncharted;
  for (const Probe& probe : probes) {
    const double spare = charted_space_at(pose.at + facing * probe.at.x + left_of(facing) * probe.at.y) - probe.radius;
    if (spare + shift + (turn * probe.reach) + chart_error < 0) return std::nullopt;
    least = std::min(least, spare);
  }
  return least;
}

Points Room::if_free(Feature piece, const Pose& pose) const {
  piece.points = pose.of(piece.points);
  return fault(piece, 0.02) ? Points{} : piece.points;
}

// Halves the cells of place and angle that might still hold a fit, down to an eighth of an inch.
Points Room::any_place(const Feature& piece) {
  constexpr int kept = 1200;
  constexpr int tried = 12;
  const auto probes = probes_of(piece);
  double step = 2;
  double turn = pi / 6;
  std::vector<Cell> cells;
  const auto weigh = [&](const Pose& pose) {
    if (const auto spare = slack(probes, pose, step * 0.71, turn / 2)) cells.push_back({pose, *spare});
  };
  for (int column = 0; column * step < box_.width(); ++column) {
    for (int row = 0; row * step < box_.height(); ++row) {
      for (int facing = 0; facing < 12; ++facing)
        weigh({box_.low + Point{column + 0.5, row + 0.5} * step, facing * turn});
    }
  }
  for (;;) {
    std::ranges::stable_sort(cells, std::greater{}, &Cell::slack);
    cells.resize(std::min(count_of(cells), kept));
    for (int i = 0; i < std::min(count_of(cells), tried) && cells[i].slack > -chart_error; ++i) {
      if (Points place = if_free(piece, cells[i].pose); !place.empty()) return place;
    }
    step /= 2;
    turn /= 2;
    if (step < 0.1) return {};
    for (const Cell& cell : std::exchange(cells, {})) {
      for (const Point corner : Box{{-0.5, -0.5}, {0.5, 0.5}}.corners()) {
        for (const double lean : {-0.5, 0.5}) weigh({cell.pose.at + corner * step, cell.pose.angle + (lean * turn)});
      }
    }
  }
}

Points Room::nearest_place(const Feature& piece) {
  const Point home = bounds(piece.points).centre();
  Feature lifted = piece;
  lifted.points = moved(piece.points, home * -1);
  const auto probes = probes_of(lifted);
  for (int ring = 1; ring * chart_step < std::max(box_.width(), box_.height()); ++ring) {
    const int bearings = 8 + (4 * ring);
    for (int bearing = 0; bearing < bearings; ++bearing) {
      const Pose pose{home + heading(2 * pi * bearing / bearings) * (ring * chart_step)};
      if (slack(probes, pose, 0, 0).value_or(-1) < 0) continue;
      if (Points place = if_free(lifted, pose); !place.empty()) return place;
    }
  }
  return any_place(lifted);
}

}  // namespace vedette::chaos
