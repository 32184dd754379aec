#include "battle/model/ground_rules.hpp"
#include "base/lists.hpp"

namespace vedette {
namespace {

template <class Number, class Read>
Range<Number> read_range_or_one(const Yaml& pair, const Read& read) {
  return pair.is_list() ? read_range<Number>(pair, read) : Range<Number>{read(pair), read(pair)};
}

}  // namespace

Range<double> read_lengths(const Yaml& pair) {
  return read_range_or_one<double>(pair, [](const Yaml& length) { return length.number(1, 48); });
}

Range<int> read_counts(const Yaml& pair) {
  return read_range_or_one<int>(pair, [](const Yaml& count) { return count.whole(0, 30); });
}

std::set<Tag> read_tags(const Yaml& entry) {
  std::set<Tag> tags;
  for (const Yaml& tag : entry.items_of("tags")) tags.insert(tag.as<Tag>());
  return tags;
}

GroundRules GroundRules::read(const Yaml& file) {
  const auto by_kind = [&](const char* key, const auto& read) {
    return file[key].keyed_by<Kind>("kind of piece", read);
  };
  const auto read_kinds = [](const Yaml& list) { return mapped(list.items(), &Yaml::as<Kind>); };
  const auto read_share = [](const Yaml& percent) { return percent.number(0, 50) / 100; };
  const Yaml& cover = file["cover_percent"];
  return {.across = by_kind("across", read_lengths),
          .widths = by_kind("widths", [](const Yaml& width) { return width.number(0.25, 8); }),
          .buildings = by_kind("buildings", read_counts),
          .hilltop = read_lengths(file["hilltop"]),
          .ford_width = file["ford_width"].number(1, 12),
          .from_water = file["from_water"].number(0.1, 6),
          .from_roads = file["from_roads"].number(0.1, 6),
          .sea_depth = file["sea_depth"].number(1, 12),
          .beach_depth = file["beach_depth"].number(0.5, 6),
          .substitutes = by_kind("substitutes", read_kinds),
          .made_of_buildings = read_kinds(file["made_of_buildings"]),
          .cover = {cover["hills"].for_every<Hills>(read_share), cover["woods"].for_every<Woods>(read_share),
                    read_share(cover["spurs"]), read_share(cover["passes"])},
          .ferry_at = file["ferry_at"].number(0.25, 100),
          .depth_for_a_river = file["depth_for_a_river"].number(6, 120),
          .crossing_margin = file["crossing_margin"].number(0, 4),
          .garrisoned_fort = read_lengths(file["garrisoned_fort"]["across"]),
          .room_for_a_figure = file["garrisoned_fort"]["square_inches_a_figure"].number(0.1, 10)};
}

}  // namespace vedette
