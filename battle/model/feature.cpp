#include "battle/model/feature.hpp"

#include "base/geometry/lines.hpp"
#include "base/geometry/nearness.hpp"
#include "base/text/articles.hpp"

namespace vedette {

bool Feature::is_piece() const {
  return !is_line() && (parent == 0 || is(Tag::junction)) && !is_crossing() && !is(Tag::whole_board) &&
         kind != Kind::beach && !is_marker();
}

Shape Feature::shape() const { return is_line() ? Shape::line(points) : Shape::outline(points); }

Point Feature::centre() const { return is_line() ? station_at(points, line_length(points) / 2).at : centre_of(points); }

double Feature::gap_to(const Points& outline, double enough) const {
  const Box near = bounds(outline).grown(enough + (width / 2));
  if (!near.meets(bounds(points))) return enough + 1;
  if (outline.size() < 3 || points.size() < 2) return shape().distance(Shape::outline(outline)) - (width / 2);
  if (encloses(outline, points.front()) || (!is_line() && encloses(points, outline.front()))) return 0 - (width / 2);
  // Neither is inside the other, so only the stretches of their rims that face each other can matter.
  const Points own = stretch_near(is_line() ? points : closed(points), near);
  const Points other = own.empty() ? own : stretch_near(closed(outline), bounds(own).grown(enough + (width / 2)));
  return other.empty() ? enough + 1 : Shape::line(own).distance(Shape::line(other)) - (width / 2);
}

double Feature::gap_to(Point point) const {
  if (is_line()) return distance_to_line(points, point) - (width / 2);
  return encloses(points, point) ? 0 : distance_to_rim(points, point);
}

std::string Feature::description() const {
  // Tags that give the thing another name, and tags that only qualify it.
  constexpr std::array renaming{Tag::boulders, Tag::cornfield, Tag::brush,  Tag::dune,     Tag::crag,
                                Tag::scrub,    Tag::palms,     Tag::well,   Tag::causeway, Tag::track,
                                Tag::marsh,    Tag::orchard,   Tag::bog,    Tag::debris,   Tag::rampart,
                                Tag::stable,   Tag::shed,      Tag::castle, Tag::spur,     Tag::ferry};
  constexpr std::array qualifying{Tag::gentle,      Tag::steep,    Tag::two_contour, Tag::dry,
                                  Tag::whole_board, Tag::junction, Tag::wooded};
  if (is(Tag::heavy)) return "heavy forest";
  if (is(Tag::branch)) return kind == Kind::river ? "river branch" : "stream";
  if (kind == Kind::island && is(Tag::dry)) return "dry ground";
  std::string text = kind == Kind::waterway ? "sea" : word(kind);
  if (kind == Kind::rough) text = "rough ground";
  if (kind == Kind::hill && is(Tag::major)) text = "hilltop";
  if (const auto tag = std::ranges::find_first_of(renaming, tags); tag != renaming.end()) text = word(*tag);
  for (const Tag tag : qualifying) {
    if (is(tag)) text = fmt::format("{} {}", word(tag), text);
  }
  if (is(Tag::destroyed)) text.insert(0, is_crossing() ? "broken " : "burnt ");
  return text;
}

std::string Feature::label() const { return fmt::format("{} {}", description(), id); }

std::string Feature::local_name() const {
  if (local.empty()) return description();
  return is(Tag::destroyed) ? (is_crossing() ? "broken " : "burnt ") + local : local;
}

std::string Feature::title() const {
  if (name.empty() || (local.empty() && !is(Tag::edited))) return fmt::format("{} {}", local_name(), id);
  return fmt::format("{} ({})", in_a_sentence(name), id);
}

}  // namespace vedette
