#include "battle/methods/hott/rules.hpp"

#include "base/lists.hpp"

namespace vedette::hott {
namespace {

constexpr double millimetres_to_an_inch = 25.4;

int read_paces(const Yaml& length) { return length.whole(10, 2400); }

Range<int> read_pace_range(const Yaml& pair) { return read_range<int>(pair, read_paces); }

Scale read_scale(const Yaml& scale) {
  return {scale["hundred_paces"].number(10, 60) / millimetres_to_an_inch / 100,
          scale["base"].number(10, 120) / millimetres_to_an_inch, scale["board"].number(24, 60)};
}

std::array<double, 3> read_factors(const Yaml* list) {
  if (list == nullptr) return {1, 1, 1};
  if (list->items().size() != 3) list->fail("expected three numbers");
  return {list->items()[0].number(0, 100), list->items()[1].number(0, 100), list->items()[2].number(0, 100)};
}

Sort read_sort(const Yaml& entry) {
  Sort sort{.id = entry.key(),
            .name = entry["name"].text(),
            .kind = entry["kind"].as<Kind>(),
            .tags = read_tags(entry),
            .shapes = mapped(entry.items_of("shapes"), &Yaml::as<Outline>),
            .liking = entry["liking"].number(0, 100),
            .again = entry["again"].number(0, 1),
            .by_hills = read_factors(entry.find("hills")),
            .by_woods = read_factors(entry.find("woods")),
            .by_ground = read_factors(entry.find("ground"))};
  if (sort.is_area() == has(std::array{Kind::river, Kind::road, Kind::waterway}, sort.kind))
    entry.fail("an area feature needs a shape, and a river, road or waterway has none");
  if (sort.is_area()) sort.usual = read_pace_range(entry["usual"]);
  return sort;
}

}  // namespace

Rules Rules::read(const Yaml& file) {
  const Yaml& big = file["big_battles"];
  const Yaml& area = file["areas"];
  const Yaml& river = file["rivers"];
  const Yaml& water = file["waterway"];
  Rules rules{
      .scales = file["scales"].keyed_by<Figures>("size of figures", read_scale),
      .usual_ap = file["usual_ap"].whole(6, 240),
      .most_pieces = file["most_pieces"].whole(1, 30),
      .least_bad_going = file["least_bad_going"].whole(0, 30),
      .most_waterways = file["most_waterways"].whole(0, 1),
      .big_battles = {big["square"].whole(600, 4800), big["usual_squares"].whole(1, 1000),
                      big["snap_percent"].number(0, 25), big["bad_going_per_square"].number(0, 1),
                      big["pieces_over_squares"].whole(0, 30)},
      .quarter = read_table<QuarterRoll>(file["quarter"], d6),
      .areas = {read_pace_range(area["across"]), read_paces(area["step"]), area["clearance"].number(0.1, 4)},
      .rivers = {read_pace_range(river["width"]), read_paces(river["step"]), river["from_other_edges"].whole(0, 1200),
                 river["quarters"].whole(1, 3), river["longest"].number(1, 4)},
      .road_width = read_paces(file["roads"]["width"]),
      .waterway = {read_pace_range(water["depth"]), read_paces(water["deep"]), water["deep_share"].number(0, 1),
                   read_paces(water["beach"]), read_paces(water["island"]), read_paces(water["island_from_shore"])},
      .edge = read_table<EdgeRoll>(file["edge"], d6),
      .big_battle_edge = read_table<EdgeRoll>(file["big_battle_edge"], d6),
      .deployment = read_paces(file["deployment"]),
      .stronghold_frontage = file["stronghold"]["frontage"].whole(100, 800),
      .stronghold_depth = file["stronghold"]["depth"].whole(100, 800),
      .list_fixed_first = file["list_fixed_first"].flag(),
      .march_fixes_edges = file["march_fixes_edges"].flag(),
      .given_town = read_pace_range(file["given"]["town"]),
      .given_other = read_pace_range(file["given"]["other"]),
      .sorts = mapped(file["pieces"].entries(), read_sort)};
  if (rules.least_bad_going > rules.most_pieces)
    file["least_bad_going"].fail("that is more than most_pieces, which is {}", rules.most_pieces);
  if (rules.areas.across.least * std::numbers::sqrt2 > rules.areas.across.most)
    area["across"].fail("the least square field must fit, corner to corner, within the most");
  return rules;
}

}  // namespace vedette::hott
