// Seeded chance. The hash, range mapping and shuffle are our own, because the standard ones differ between libraries.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "base/geometry/point.hpp"
#include "base/lists.hpp"

namespace vedette {

using Seed = std::uint64_t;

class Chance {
 public:
  explicit Chance(Seed seed) : state_(seed) {}

  // A separate stream for a purpose. Drawing from one stream never shifts another.
  Chance branch(std::string_view purpose) const {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : purpose) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    return Chance(mixed(mixed(state_ + step) ^ hash));
  }

  Chance branch(std::int64_t number) const {
    return Chance(mixed(mixed(state_ - step) + static_cast<std::uint64_t>(number)));
  }

  double fraction() { return static_cast<double>(mixed(state_ += step) >> 11U) * 0x1p-53; }
  double between(double least, double most) { return least + ((most - least) * fraction()); }
  int whole(int least, int most) { return least + static_cast<int>(fraction() * (most - least + 1)); }
  bool happens(double odds) { return fraction() < odds; }

  Point within(const Box& box) {
    const double x = between(box.low.x, box.high.x);
    return {x, between(box.low.y, box.high.y)};
  }

  template <class Item>
  Item one_of(const std::vector<Item>& items) {
    return items.at(static_cast<std::size_t>(whole(0, static_cast<int>(items.size()) - 1)));
  }

  // The item with the most `liking` once each has had a fraction added, so that near ties go either way.
  template <class Item, class Liking>
  const Item& favourite(const std::vector<Item>& items, const Liking& liking) {
    const auto merits = mapped(items, [&](const Item& item) { return std::invoke(liking, item) + fraction(); });
    return items.at(static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin()));
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) std::swap(items[i], items[whole(0, i)]);
  }

 private:
  // SplitMix64's constants.
  static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;

  static std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace vedette
