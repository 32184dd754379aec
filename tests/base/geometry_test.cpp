#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "base/geometry/network.hpp"
#include "base/geometry/shapes.hpp"

namespace vedette::test {
namespace {

Points square(double left, double bottom, double side) {
  return Box{{left, bottom}, {left + side, bottom + side}}.corners();
}

// Two ways from 0 to 3: links 0 and 1 by node 2, links 2 and 3 by node 1. Node 4 stands alone.
std::vector<int> way_to(int goal, const std::vector<std::int64_t>& costs) {
  return Network(5, {{0, 2}, {2, 3}, {0, 1}, {1, 3}})
      .cheapest_way(0, [goal](int node) { return node == goal; }, [&](int link, int /*to*/) { return costs.at(link); });
}

}  // namespace

TEST_CASE("bearings run clockwise from the y axis") {
  CHECK(bearing_of({0, 1}) == Approx(0).margin(1e-9));
  CHECK(bearing_of({1, 0}) == Approx(90));
  CHECK(bearing_of({-1, 0}) == Approx(270));
  CHECK(distance(on_bearing(180), {0, -1}) < 1e-9);
}

TEST_CASE("a turned card keeps its area, centre and diagonal") {
  const Points card = rectangle({10, 20}, 4, 3, 0.7);
  CHECK(area(card) == Approx(12));
  CHECK(distance(centre_of(card), {10, 20}) < 1e-9);
  CHECK(greatest_width(card) == Approx(5));
}

TEST_CASE("an outline does not enclose its own bay") {
  const Points bay{{0, 0}, {6, 0}, {6, 6}, {4, 6}, {4, 2}, {2, 2}, {2, 6}, {0, 6}};
  CHECK(encloses(bay, {1, 4}));
  CHECK_FALSE(encloses(bay, {3, 4}));
}

TEST_CASE("a place on a line is found by its distance along it, or from a point beside it") {
  const Points road{{0, 0}, {10, 0}, {10, 10}};
  CHECK(station_at(road, 15).at == Point{10, 5});
  CHECK(station_at(road, 99).at == Point{10, 10});
  const Station nearest = nearest_station(road, {13, 5});
  CHECK(nearest.along == Approx(15));
  CHECK(nearest.offset == Approx(3));
  CHECK(nearest.forward == Point{0, 1});
}

TEST_CASE("a crossing at a line's own corner counts once") {
  const Points river{{0, 5}, {5, 5}, {10, 5}};
  CHECK(crossings({{5, 0}, {5, 5}, {5, 10}}, river).size() == 1);
  CHECK(crossings({{1, 0}, {3, 10}, {9, 0}}, river).size() == 2);
  CHECK(crossings({{0, 6}, {10, 6}}, river).empty());
}

TEST_CASE("resampling, smoothing and bending leave a line's ends alone") {
  const Points even = resampled({{0, 0}, {6, 0}, {6, 6}}, 2);
  CHECK(even.size() == 7);
  for (const Points& line : {even, smoothed_line(even, 3), curve_through(even, 4), bent(even, 6, {2, -2}, 5)}) {
    CHECK(line.front() == Point{0, 0});
    CHECK(line.back() == Point{6, 6});
  }
  CHECK(rounded(bent(even, 6, {2, -2}, 5)).at(3) == Point{8, -2});
}

TEST_CASE("gaps between shapes are measured edge to edge") {
  const Shape hill = Shape::outline(square(0, 0, 6));
  CHECK(hill.distance(Shape::outline(square(9, 10, 2))) == Approx(5));
  CHECK(hill.distance(Shape::point({3, 3})) == 0);
  CHECK(hill.within(Shape::outline(square(4, 4, 6))).area() == Approx(4));
}

TEST_CASE("a river cuts a table into its two banks, the larger first") {
  const auto banks = Shape::outline(square(0, 0, 24)).without(Shape::line({{-5, 7}, {30, 7}}).grown(1)).pieces();
  REQUIRE(banks.size() == 2);
  CHECK(banks[0].area() == Approx(24 * 16));
  CHECK(banks[1].area() == Approx(24 * 6));
}

TEST_CASE("a ring within a ring is a hole, and a ring that crosses itself is repaired") {
  CHECK(Shape::rings({square(0, 0, 10), square(2, 2, 3)}).area() == Approx(91));
  const Points bow_tie{{0, 0}, {4, 4}, {4, 0}, {0, 4}};
  CHECK_FALSE(Shape::line(closed(bow_tie)).is_simple());
  CHECK(Shape::rings({bow_tie}).area() == Approx(8));
}

TEST_CASE("Voronoi cells come in their sites' order and fill the frame") {
  const Points sites{{9, 1}, {1, 1}, {5, 8}, {5, 3}};
  const auto cells = Shape::voronoi(sites, {{0, 0}, {10, 10}});
  double total = 0;
  for (std::size_t i = 0; i < sites.size(); ++i) {
    CHECK(encloses(cells.at(i), sites[i]));
    total += area(cells[i]);
  }
  CHECK(total == Approx(100));
}

TEST_CASE("the cheapest way is taken, and of two alike the one by the lower node") {
  CHECK(way_to(3, {1, 1, 1, 2}) == std::vector{0, 2, 3});
  CHECK(way_to(3, {1, 2, 2, 1}) == std::vector{0, 1, 3});
  CHECK(way_to(0, {1, 1, 1, 1}) == std::vector{0});
}

TEST_CASE("there is no way over barred links, or to a node with none") {
  CHECK(way_to(3, {1, Network::barred, Network::barred, 1}).empty());
  CHECK(way_to(4, {1, 1, 1, 1}).empty());
}

}  // namespace vedette::test
