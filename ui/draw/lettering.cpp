#include "ui/draw/lettering.hpp"

#include "base/geometry/lines.hpp"
#include "base/lists.hpp"

namespace vedette {

bool Lettering::is_free(const Box& box) const {
  if (!frame_.holds(box)) return false;
  for (int band = band_at(box.low); band <= band_at(box.high); ++band) {
    if (std::ranges::any_of(bands_[band], [&](const Box& other) { return other.meets(box); })) return false;
  }
  return true;
}

int Lettering::band_at(Point at) const {
  const double share = (frame_.nearest(at).y - frame_.low.y) / (std::abs(frame_.height()) + 1);
  return std::clamp(static_cast<int>(share * count_of(bands_)), 0, count_of(bands_) - 1);
}

void Lettering::reserve(const Box& box) {
  taken_.push_back(box);
  for (int band = band_at(box.low); band <= band_at(box.high); ++band) bands_[band].push_back(box);
}

std::size_t Lettering::cell_at(Point at) const {
  const Point from_corner = (frame_.nearest(at) - frame_.low) * (1 / cell);
  return (static_cast<std::size_t>(from_corner.y) * columns()) + static_cast<std::size_t>(from_corner.x);
}

void Lettering::shun(const Points& line, int weight) {
  lines_.resize(cell_at(frame_.high) + 1);
  if (line.size() < 2 || !bounds(line).meets(frame_)) return;
  for (const Point at : resampled(line, cell)) {
    if (frame_.holds(at)) lines_[cell_at(at)] = std::max(lines_[cell_at(at)], static_cast<std::uint8_t>(weight));
  }
}

int Lettering::lines_under(const Box& box) const {
  if (lines_.empty()) return 0;
  const std::size_t first = cell_at(box.low);
  const std::size_t across = cell_at({box.high.x, box.low.y}) - first;
  int weight = 0;
  for (std::size_t row = first; row + across <= cell_at(box.high); row += columns()) {
    for (std::size_t i = row; i <= row + across; ++i) weight += lines_[i];
  }
  return weight;
}

std::optional<Box> Lettering::room_near(Point wanted, Point size, double reach) {
  const double step = std::min(size.x, size.y) / 3;
  std::optional<Box> best;
  double least_cost = std::numeric_limits<double>::max();
  for (int ring = 0; ring * step <= std::min(reach, least_cost); ++ring) {
    for (int turn = 0; turn < (ring == 0 ? 1 : 12); ++turn) {
      const Box box = box_round(wanted + heading((turn - 3) * pi / 6) * (ring * step), size);
      const double cost = (ring * step) + std::min(lines_under(box) * 0.7, size.y);
      if (cost >= least_cost || !is_free(box.grown(1))) continue;
      best = box;
      least_cost = cost;
    }
  }
  if (best) reserve(*best);
  return best;
}

bool Lettering::add(Label label, Point size) {
  // A slanting label takes a row of small boxes, as one round all of it would be mostly empty.
  const int pieces = label.angle == 0 ? 1 : static_cast<int>(size.x / size.y) + 1;
  for (int piece = 0; piece < pieces; ++piece) {
    const Point at = label.centre + heading(label.angle) * (size.x * (((piece + 0.5) / pieces) - 0.5));
    label.room.push_back(bounds(rectangle(at, (size.x / pieces) + 2, size.y * 0.86, label.angle)));
  }
  if (!std::ranges::all_of(label.room, [&](const Box& box) { return is_free(box); })) return false;
  for (const Box& box : label.room) reserve(box);
  labels_.push_back(std::move(label));
  return true;
}

bool Lettering::write_at(const std::string& text, const Font& font, Point centre, double angle) {
  return add({text, font, centre, angle}, canvas_.measure(text, font));
}

bool Lettering::write_beside(const std::string& text, const Font& font, const Box& thing) {
  const Point size = canvas_.measure(text, font);
  const Point away{((thing.width() + size.x) / 2) + 2, ((thing.height() + size.y) / 2) + 0.2};
  constexpr std::array<Point, 12> sides{{{1, 0},
                                         {-1, 0},
                                         {0, 1},
                                         {0, -1},
                                         {1, -0.6},
                                         {1, 0.6},
                                         {-1, -0.6},
                                         {-1, 0.6},
                                         {0.7, -1},
                                         {0.7, 1},
                                         {-0.7, -1},
                                         {-0.7, 1}}};
  // A less usual side is worth it, to miss a line.
  std::vector<std::pair<double, Point>> places;
  for (const Point side : sides) {
    const Point centre = thing.centre() + Point{side.x * away.x, side.y * away.y};
    places.emplace_back(lines_under(box_round(centre, {size.x, size.y * 0.6})) + (0.45 * count_of(places)), centre);
  }
  std::ranges::stable_sort(places, {}, &std::pair<double, Point>::first);
  return std::ranges::any_of(places, [&](const auto& place) { return add({text, font, place.second}, size); });
}

bool Lettering::write_along(const std::string& text, const Font& font, const Points& line, double offset) {
  const Point size = canvas_.measure(text, font);
  const double total = line_length(line);
  if (total <= size.x * 1.3) return false;
  std::vector<double> reached{0};
  for (std::size_t i = 1; i < line.size(); ++i) reached.push_back(reached.back() + distance(line[i - 1], line[i]));
  const auto point_at = [&](double along) {
    const auto i = std::lower_bound(reached.begin() + 1, reached.end() - 1, along) - reached.begin();
    return between(line[i - 1], line[i], (along - reached[i - 1]) / std::max(reached[i] - reached[i - 1], 1e-9));
  };
  // The straightest stretches first, and of those the nearest the middle.
  std::vector<std::pair<double, Label>> stretches;
  constexpr int tries = 60;
  for (int i = 0; i <= tries; ++i) {
    const double start = (total - size.x) * i / tries;
    const Point from = point_at(start);
    const Point to = point_at(start + size.x);
    const Point forward = unit(to.x >= from.x ? to - from : from - to);
    double low = 0;
    double high = 0;
    for (const double share : {0.2, 0.4, 0.6, 0.8}) {
      const double aside = cross(forward, point_at(start + (size.x * share)) - from);
      low = std::min(low, aside);
      high = std::max(high, aside);
    }
    const double cost = high - low + (6 * std::abs((1.0 * i / tries) - 0.5));
    for (const double aside : {low - offset, high + offset})
      stretches.push_back({cost, {text, font, between(from, to) + left_of(forward) * aside, angle_of(forward)}});
  }
  std::ranges::stable_sort(stretches, {}, &std::pair<double, Label>::first);
  return std::ranges::any_of(stretches, [&](const auto& stretch) { return add(stretch.second, size); });
}

void Lettering::go_back_to(Mark mark) {
  for (; taken_.size() > mark.boxes; taken_.pop_back()) {
    for (int band = band_at(taken_.back().low); band <= band_at(taken_.back().high); ++band) bands_[band].pop_back();
  }
  labels_.resize(mark.labels);
}

void Lettering::draw() const {
  for (const Label& label : labels_) canvas_.label(label.text, label.font, label.centre, label.angle, halo_);
}

}  // namespace vedette
