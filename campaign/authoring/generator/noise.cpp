#include "campaign/authoring/generator/noise.hpp"
#include "base/progress.hpp"

namespace vedette::generation {
namespace {

constexpr unsigned noise_period = 64;

double eased(double share) { return share * share * (3 - (2 * share)); }

}  // namespace

Noise::Noise(Chance chance) : slopes_(noise_period * noise_period) {
  for (Point& slope : slopes_) slope = unit(chance.within({{-1, -1}, {1, 1}}));
}

double Noise::swell_at(Point point) const {
  const Point corner{std::floor(point.x), std::floor(point.y)};
  const Point in = point - corner;
  const auto rise = [&](int east, int north) {
    const unsigned column = static_cast<unsigned>(static_cast<int>(corner.x) + east) % noise_period;
    const unsigned row = static_cast<unsigned>(static_cast<int>(corner.y) + north) % noise_period;
    return dot(slopes_[(row * noise_period) + column], {in.x - east, in.y - north});
  };
  const auto along = [&](int north) { return rise(0, north) + ((rise(1, north) - rise(0, north)) * eased(in.x)); };
  return along(0) + ((along(1) - along(0)) * eased(in.y));
}

double Noise::at(Point point, int octaves) const {
  checkpoint();
  double sum = 0;
  double weight = 1;
  for (int octave = 0; octave < octaves; ++octave) {
    // Each is turned and shifted, so that their grids never line up.
    point = point * 0.8 + left_of(point) * 0.6 + Point{7.31, 3.77};
    sum += weight * swell_at(point);
    point = point * 2;
    weight *= 0.55;
  }
  return sum;
}

}  // namespace vedette::generation
