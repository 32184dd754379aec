#include "battle/model/landmark.hpp"

#include "base/geometry/compass.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

constexpr int most_landmarks = 12;
constexpr double widest_water = 8;
constexpr double least_piece = 1.5;

// Roughly, as an oval.
double ground_taken_by(const Landmark& landmark) {
  const double breadth = landmark.breadth > 0 ? landmark.breadth : 0.6 * landmark.size;
  return landmark.is_piece() ? landmark.size * breadth * pi / 4 : 0;
}

}  // namespace

std::vector<Named> landmark_kinds() {
  using enum Kind;
  return mapped(
      std::array{hill,  wood,      swamp,  rough,      field, pond,   oasis, village, town, farm,  fort,  camp,
                 ruins, graveyard, garden, earthworks, river, stream, ford,  bridge,  wall, hedge, ditch, building},
      [](Kind kind) { return Named{word(kind), titled(word(kind))}; });
}

Kind parse_landmark_kind(std::string_view text) {
  return *find_word<Kind>(match_name(text, landmark_kinds(), "kind of landmark called"));
}

std::vector<Tag> landmark_tags() {
  using enum Tag;
  return {steep, gentle,  two_contour, crag,     impassable, dune,    wooded, heavy,
          palms, orchard, scrub,       boulders, dry,        rampart, ferry};
}

Tag parse_landmark_tag(std::string_view text) {
  const auto tags = mapped(landmark_tags(), [](Tag tag) { return Named{word(tag), word(tag)}; });
  return *find_word<Tag>(match_name(text, tags, "tag for a landmark called"));
}

std::optional<double> parse_lies(std::string_view text) {
  const std::vector<std::string> middles{"centre", "center", "middle"};
  if (has(middles, folded(text))) return std::nullopt;
  if (nearest_name(text, middles) != nullptr) refuse("\"{}\" is no direction{}", text, suggestion(text, {"centre"}));
  return parse_bearing(text);
}

std::string lies_text(std::optional<double> lies) { return lies ? bearing_text(*lies) : "centre"; }

std::string style_named(const Landscape& landscape, std::string_view name) {
  const auto styles = mapped(landscape.pieces, [](const auto& each) { return Named{each.first, each.first}; });
  return match_name(name, styles, fmt::format("piece in the landscape \"{}\" called", landscape.id));
}

void require_to_fit(const Landmark& landmark, const std::vector<Landmark>& others, TableSize table, bool has_a_river) {
  const std::string& name = landmark.name;
  const double longest = std::floor(std::min(table.width, table.depth)) - 2;
  if (count_of(others) >= most_landmarks)
    refuse("{} cannot fit: a region has {} landmarks at most", name, most_landmarks);
  if (landmark.is_water() && landmark.size > widest_water)
    refuse("{} cannot fit: a {}'s size is its width, which is {}\" at most", name, word(landmark.kind), widest_water);
  if (std::max(landmark.size, landmark.breadth) > longest) {
    refuse("{} cannot fit a table of {} whichever way the armies come; the most is {}\"", name, table.text(),
           figure(longest));
  }
  if (landmark.is_piece() && landmark.size > 0 && landmark.size < least_piece)
    refuse("{} is too small to lay out; the least is {}\"", name, figure(least_piece));
  const double taken = ground_taken_by(landmark) + sum_of(others, ground_taken_by);
  if (taken > table.width * table.depth / 2)
    refuse("{} cannot fit: the region's landmarks would cover over half of a table of {}", name, table.text());
  if (count_of(landmark.buildings) > most_landmarks)
    refuse("{} cannot fit more than {} buildings", name, most_landmarks);
  if (std::ranges::any_of(others, [&](const Landmark& other) { return folded(other.name) == folded(name); }))
    refuse("the region has two landmarks called {}", name);
  const auto is_water = std::mem_fn(&Landmark::is_water);
  if (landmark.is_crossing() && !has_a_river && std::ranges::none_of(others, is_water))
    refuse("{} cannot fit: it is a {}, and the region has no river or stream", name, word(landmark.kind));
}

}  // namespace vedette
