#include "ui/reports/layout_report.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/areas.hpp"

namespace vedette {
namespace {

// To the nearest half inch or centimetre, which is as near as anyone lays a hill.
std::string lengths_text(const Battlefield& field, const std::vector<double>& inches) {
  const auto in_steps = [&](double per_inch, double step) {
    return joined(
        mapped(inches,
               [&](double each) { return in_fractions(std::round(std::max(each, 0.0) * per_inch / step) * step); }),
        " × ");
  };
  const bool fine = std::ranges::max(inches) < 3;
  std::string real = field.measure == Measure::centimetres ? in_steps(centimetres_to_an_inch, fine ? 0.5 : 1) + " cm"
                                                           : in_steps(1, fine ? 0.25 : 0.5) + "″";
  return field.pace > 0 ? fmt::format("{}p ({})", in_steps(1 / field.pace, 10), real) : real;
}

// The length and breadth of the piece as it would lie in its box, however it is turned.
std::vector<double> length_and_breadth(const Points& outline) {
  Box snuggest = bounds(outline);
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Box box = bounds(turned(outline, {}, -angle_of(outline[(i + 1) % outline.size()] - outline[i])));
    if (box.width() * box.height() < snuggest.width() * snuggest.height()) snuggest = box;
  }
  return {std::max(snuggest.width(), snuggest.height()), std::min(snuggest.width(), snuggest.height())};
}

std::string areas_under(const Battlefield& field, const Feature& feature) {
  const auto name_at = [&](Point at) {
    return area_name(*fantasygrid::board_of(field), fantasygrid::area_at(field, at));
  };
  if (feature.kind == Kind::waterway || feature.kind == Kind::beach)
    return fmt::format("along the {} edge", word(field.table.nearest_edge(feature.centre())));
  auto names = mapped(feature.is_line() ? resampled(feature.points, 0.5) : Points{feature.centre()}, name_at);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return joined(names, ", ");
}

std::string size_and_place(const Battlefield& field, const Feature& feature) {
  if (feature.is(Tag::whole_board)) return "the whole table";
  if (fantasygrid::board_of(field) != nullptr) return areas_under(field, feature);
  if (feature.is_marker() && feature.kind != Kind::wagons) return from_two_edges(field, feature.centre());
  if (feature.is_line()) {
    // Below an island, a river goes on as one of its own parts.
    const auto reaches =
        field.all([&](const Feature& part) { return part.parent == feature.id && part.is_watercourse(); });
    const Point end = (reaches.empty() ? feature : *reaches.back()).points.back();
    return fmt::format("{} wide; starts {}; ends {}", length_text(field, feature.width),
                       from_two_edges(field, feature.points.front()), from_two_edges(field, end));
  }
  const bool is_the_model = feature.stock != 0 && !feature.is_crossing() && feature.kind != Kind::waterway;
  const auto size = is_the_model ? std::vector{field.model(feature.stock).length, field.model(feature.stock).breadth}
                                 : length_and_breadth(feature.points);
  return fmt::format("{}; {}", lengths_text(field, size), from_two_edges(field, feature.centre()));
}

}  // namespace

std::string piece_text(const Feature& feature) {
  const std::string local = feature.local_name();
  const std::string plain = feature.description();
  return local.ends_with(plain) ? local : (plain.ends_with(local) ? plain : fmt::format("{} ({})", local, plain));
}

std::string length_text(const Battlefield& field, double inches) { return lengths_text(field, {inches}); }

std::string from_two_edges(const Battlefield& field, Point at) {
  const Table& table = field.table;
  const Edge side = at.x <= table.width / 2 ? Edge::left : Edge::right;
  const Edge end = at.y <= table.depth / 2 ? Edge::bottom : Edge::top;
  return joined(mapped(std::array{side, end},
                       [&](Edge edge) {
                         const double gap = table.distance_from(edge, at);
                         return gap < 0.1 ? fmt::format("{} edge", word(edge))
                                          : fmt::format("{} from {}", length_text(field, gap), word(edge));
                       }),
                ", ");
}

Section terrain_section(const Battlefield& field) {
  Section section{fantasygrid::board_of(field) != nullptr ? "Terrain, by area" : "Terrain, to each centre"};
  for (const Feature& feature : field.features) {
    if (feature.parent != 0) continue;
    std::vector<std::string> facts{piece_text(feature)};
    if (folded(feature.name).ends_with(folded(feature.local_name()))) facts = {feature.description()};
    if (folded(feature.name).ends_with(folded(feature.description()))) facts.clear();
    if (!feature.name.empty()) facts.insert(facts.begin(), feature.name);
    facts.front() = capitalised(facts.front());
    if (feature.buildings > 0) facts.push_back(counted(feature.buildings, "building"));
    for (const Tag effect : {Tag::bad_going, Tag::difficult, Tag::hard_cover, Tag::impassable}) {
      if (feature.is(effect)) facts.push_back(spaced(word(effect)));
    }
    if (feature.is(Tag::major)) facts.emplace_back("major feature");
    if (feature.worth > 0) facts.push_back(counted(feature.worth, "point"));
    if (feature.owner) facts.push_back("held by " + with_article(field.forces[*feature.owner].name));
    section.lines.push_back({std::to_string(feature.id), joined(facts, ", "), size_and_place(field, feature)});
  }
  return section;
}

std::vector<Heap> heaps_to_pick(const Battlefield& field) {
  // By whether it must be improvised, so that those come last.
  std::map<std::pair<bool, std::string>, std::vector<const Feature*>> heaps;
  for (const Feature& feature : field.features) {
    const bool improvised = feature.is(Tag::improvise);
    const bool is_a_model = feature.parent == 0 ? !feature.is(Tag::whole_board) && !feature.is(Tag::track)
                                                : feature.kind == Kind::building || feature.is_line();
    if (feature.kind == Kind::note ||
        (field.scenery && !feature.is_marker() ? feature.stock == 0 && !improvised : !is_a_model))
      continue;
    heaps[{improvised, feature.stock != 0 ? field.model(feature.stock).label() : capitalised(piece_text(feature))}]
        .push_back(&feature);
  }
  std::vector<Heap> list;
  for (auto& [what, features] : heaps) {
    const bool in_lengths = features.front()->is_line();
    const double length = sum_of(features, [](const Feature* line) { return line_length(line->points); });
    // Points are kept to hundredths, so three sections of 4" can measure a hair over 12".
    const std::string amount =
        in_lengths ? length_text(field, std::ceil(length - 0.1)) + " of" : fmt::format("{} ×", features.size());
    const auto stands_in = [&](const Feature* each) {
      return each->stock != 0 && field.model(each->stock).kind != each->kind;
    };
    // Or a plain number would seem to belong to the "as" before it.
    std::ranges::stable_partition(features, std::not_fn(stands_in));
    std::vector<std::string> uses;
    for (const Feature* feature : features) {
      const Feature& whole = feature->parent != 0 ? *field.feature(feature->parent) : *feature;
      const std::string use = stands_in(feature) ? "as " + whole.title() : std::to_string(whole.id);
      if (!has(uses, use)) uses.push_back(use);
    }
    list.push_back({{.text = fmt::format("{}{} {}", what.first ? "Improvise: " : "", amount, what.second),
                     .note = joined(uses, ", ")},
                    features.front()});
  }
  return list;
}

Section pick_list(const Battlefield& field) { return {"Pick list", mapped(heaps_to_pick(field), &Heap::line)}; }

}  // namespace vedette
