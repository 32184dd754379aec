#include "battle/methods/hott/waterway.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "battle/ground/limits.hpp"
#include "battle/ground/map_features.hpp"
#include "battle/ground/supply.hpp"
#include "battle/methods/hott/areas.hpp"
#include "battle/methods/hott/rivers.hpp"
#include "battle/methods/hott/roads.hpp"
#include "battle/methods/hott/sizes.hpp"

namespace vedette::hott {
namespace {

Points water_within(const EdgeLine& rim, Points shore) {
  shore.insert(shore.end(), {rim.at(rim.span), rim.at(0)});
  return shore;
}

// How much of the edge has more than `limit` of water beside it.
double length_deeper_than(const EdgeLine& rim, const Points& shore, double limit) {
  double length = 0;
  for (std::size_t i = 1; i < shore.size(); ++i) {
    const auto [low, high] = std::minmax({rim.depth(shore[i - 1]), rim.depth(shore[i])});
    if (high > limit)
      length += dot(shore[i] - shore[i - 1], rim.forward) * (low >= limit ? 1 : (high - limit) / (high - low));
  }
  return length;
}

// Puts the water on the table, and ends the roads and rivers at it. The fault is that of one which cannot be so ended.
Fault flood(Battlefield& field, const Board& before, const Feature& water) {
  field.add(water);
  std::vector<int> shortened;
  for (Feature& line : field.features) {
    if (!line.is_line() || line.parent != 0) continue;
    const auto stretches = dry_stretches(line, water.points);
    if (stretches.size() != 1) return fmt::format("it may shorten {}, but not drown it or cut it in two", line.label());
    if (stretches.front() == line.points) continue;
    // A mission's line has no quarter, and never kept to these rules.
    if (line.zone != 0) shortened.push_back(line.id);
    line.points = stretches.front();
    if (line.kind == Kind::river && !field.table.edge_at(line.points.front())) std::ranges::reverse(line.points);
  }
  const Board after(field, before);
  for (const int id : shortened) {
    const Feature& line = *field.feature(id);
    if (const Fault fault = line.is_way() ? road_fault(after, line) : river_fault(after, line))
      return phrase("it would spoil {}, as {}", line.label(), *fault);
  }
  return std::nullopt;
}

Fault shore_fault(const Board& board, Edge edge, const Points& shore) {
  constexpr double rounding = 0.006;
  const Rules::Waterway& rule = board.rules.waterway;
  const EdgeLine rim(board.field.table, edge);
  const auto along = mapped(shore, [&](Point at) { return rim.along(at); });
  if (std::abs(along.front()) > rounding || std::abs(along.back() - rim.span) > rounding ||
      std::ranges::adjacent_find(along, std::greater_equal{}) != along.end())
    return fmt::format("the shore runs the whole length of the {} edge, and never doubles back", word(edge));
  const auto [least, most] = std::ranges::minmax(mapped(shore, [&](Point at) { return rim.depth(at); }));
  if (least < board.inches(rule.depth.least) - rounding || most > board.inches(rule.depth.most) + rounding)
    return fmt::format("a waterway reaches {}p to {}p in from its edge", rule.depth.least, rule.depth.most);
  if (length_deeper_than(rim, shore, board.inches(rule.deep) + rounding) > rim.span * rule.deep_share)
    return fmt::format("at most {}% of a waterway's length is over {}p wide", figure(100 * rule.deep_share), rule.deep);
  const Feature water{.kind = Kind::waterway, .points = water_within(rim, shore)};
  for (const Feature& other : board.field.features) {
    if ((other.is_piece() || other.is_crossing()) && water.gap_to(other.points, 0) <= 0)
      return fmt::format("a waterway may not cover {}", other.label());
  }
  Battlefield trial = board.field;
  return flood(trial, board, water);
}

Points straight_shore(const Board& board, Edge edge) {
  const EdgeLine rim(board.field.table, edge);
  const double depth = board.inches(board.rules.waterway.depth.least);
  return rounded({rim.at(0, depth), rim.at(rim.span, depth)});
}

// A wavy shore in the shallow band, with one bay that takes `bay` of the depth that is left.
Points wavy_shore(const Board& board, Edge edge, double bay, Chance& chance) {
  const Rules::Waterway& rule = board.rules.waterway;
  const EdgeLine rim(board.field.table, edge);
  const double shallow = std::clamp(rule.deep, rule.depth.least, rule.depth.most);
  const double bay_middle = chance.between(0.1, 0.9) * rim.span;
  const double bay_reach = chance.between(0.5, 0.62) * rule.deep_share * rim.span;
  const Point wave = chance.within({{board.inches(700), 0}, {board.inches(1300), 2 * pi}});
  const int steps = static_cast<int>(rim.span / board.inches(50));
  Points shore;
  for (int i = 0; i <= steps; ++i) {
    const double along = rim.span * i / steps;
    const double phase = (2 * pi * along / wave.x) + wave.y;
    const double ripple = 0.45 + (0.3 * std::sin(phase)) + (0.12 * std::sin(2.3 * phase));
    const double into_bay =
        std::abs(along - bay_middle) < bay_reach ? std::cos((along - bay_middle) / bay_reach * pi / 2) : 0;
    const double depth = rule.depth.least + ((shallow - rule.depth.least) * ripple) +
                         ((rule.depth.most - shallow) * bay * into_bay * into_bay);
    shore.push_back(rim.at(along, board.inches(depth)));
  }
  return rounded(shore);
}

Points find_shore(const Board& board, Edge edge, Chance& chance) {
  for (int tries = 0; tries < 12; ++tries) {
    const double bay = tries < 8 && chance.happens(0.8) ? chance.between(0.4, 1) : 0;
    Points shore = wavy_shore(board, edge, bay, chance);
    if (!shore_fault(board, edge, shore)) return shore;
  }
  return straight_shore(board, edge);
}

Points ask_shore(Setup& setup, Edge edge) {
  const Board board(setup);
  const EdgeLine rim(setup.field.table, edge);
  const auto to_both_ends = [rim](Points shore) {
    if (rim.along(shore.front()) > rim.along(shore.back())) std::ranges::reverse(shore);
    shore.front() = rim.at(0, rim.depth(shore.front()));
    shore.back() = rim.at(rim.span, rim.depth(shore.back()));
    std::erase_if(shore, [&](Point at) { return rim.along(at) < 0 || rim.along(at) > rim.span; });
    return shore;
  };
  // While it is being drawn, the shore is shown as a thread of water.
  const Placement placement{
      Placement::Form::line, word(Kind::stream), board.inches(25),
      [board, edge](const Points& shore) { return citing(rule_book, shore_fault(board, edge, shore)); }, to_both_ends};
  const std::string text = fmt::format("Draw the waterway's shore along the {} edge", word(edge));
  return setup.dice.place(Setup::ask("place-waterway", board.defender(), text), placement,
                          [&](Chance& chance) { return find_shore(board, edge, chance); });
}

Fault island_fault(const Board& board, const Points& outline) {
  const Rules::Waterway& rule = board.rules.waterway;
  if (greatest_width(outline) > board.inches(rule.island) + 0.02)
    return fmt::format("an island is at most {}p across", rule.island);
  if (Fault fault = broken_outline(outline)) return fault;
  const Shape island = Shape::outline(outline);
  if (!board.waterway()->shape().covers(island)) return "an island lies wholly in the waterway";
  if (island.distance(Shape::line(board.baseline(*board.waterway_edge()))) < board.inches(rule.island_from_shore))
    return fmt::format("an island stays {}p from the shore", rule.island_from_shore);
  return std::nullopt;
}

// The first of the outlines that fits, lying along the edge where the water is widest.
Points find_island(const Board& board, Edge edge, const std::vector<Points>& outlines) {
  const EdgeLine rim(board.field.table, edge);
  Points shore = resampled(board.baseline(edge), board.inches(100));
  std::ranges::stable_sort(shore, std::greater{}, [&](Point at) { return rim.depth(at); });
  for (const Points& outline : outlines) {
    const Box own = bounds(outline);
    for (const Point at : shore) {
      const double spare = rim.depth(at) - board.inches(board.rules.waterway.island_from_shore) - own.height();
      if (spare <= 0) break;
      const Points lying = turned(outline, {}, angle_of(rim.forward));
      const Point centre = rim.at(rim.along(at), (own.height() / 2) + (spare * 0.4));
      Points island = rounded(moved(lying, centre - bounds(lying).centre()));
      if (!island_fault(board, island)) return island;
    }
  }
  return {};
}

}  // namespace

std::vector<Edge> edges_for_waterway(const Board& board, int quarter) {
  // The narrowest waterway covers least, so it fits if any does.
  return filtered(board.edges_of(quarter), [&](Edge edge) {
    return (!board.is_big() || board.is_short(edge)) && !shore_fault(board, edge, straight_shore(board, edge));
  });
}

void offer_beach(Setup& setup) {
  const Board board(setup);
  const Edge edge = board.waterway_edge().value();
  std::vector<Option> options{{"0", "None"}};
  for (int quarters = 1; quarters <= 4; ++quarters) {
    const std::string paces = std::to_string(board.rules.waterway.beach * quarters / 4);
    options.push_back({paces, paces + "p wide"});
  }
  const int width = std::stoi(
      setup.dice.choose(Setup::ask("beach", board.defender(), "Has the waterway a beach or flood plain?"), options,
                        [&](Chance& chance) { return options.at(chance.happens(0.25) ? 0 : chance.whole(1, 3)).id; }));
  if (width > 0) setup.field.add(beach_along(board.baseline(edge), edge, board.inches(width)));
}

void offer_island(Setup& setup) {
  const Board board(setup);
  const Edge edge = board.waterway_edge().value();
  const double most = board.inches(board.rules.waterway.island);
  for (Feature& island : pieces_on_offer(setup, {.kind = Kind::island}, {0, most})) {
    const Points model = about_origin(island.points);
    const auto cut = [&](double share) {
      return cut_oval(Point{1, 0.62} * (most * share), 1, setup.dice.decoration("island"));
    };
    const Points site = find_island(
        board, edge, model.empty() ? mapped(std::array{0.95, 0.7, 0.5, 0.3}, cut) : std::vector<Points>{model});
    if (site.empty()) continue;
    // The automatic player has no use for a mere rock.
    if (!setup.agrees(Setup::ask("island", board.defender(), "Has the waterway an island?"), "Yes", "No",
                      greatest_width(site) > most * 0.6 ? 0.6 : 0))
      return;
    const auto check = [board, model](const Points& outline) {
      if (!model.empty() && !is_same_piece(model, outline)) return Fault("a model is the size that it is");
      return citing(rule_book, island_fault(board, outline));
    };
    island.points =
        setup.dice.place(Setup::ask("place-island", board.defender(), "Place the island"),
                         {model.empty() ? Placement::Form::piece : Placement::Form::card, word(Kind::island), 0, check},
                         [&](Chance& /*unused*/) { return Points(site); });
    setup.field.add(island);
    return;
  }
}

bool lay_waterway(Setup& setup, Feature waterway, int quarter) {
  const Board board(setup);
  const auto edges = edges_for_waterway(board, quarter);
  if (edges.empty()) return false;
  const Question question = Setup::ask("waterway-edge", board.defender(), "Along which edge does the waterway lie?");
  const Edge edge = setup.pick(question, edges, [&](Edge each) {
    const EdgeLine rim(setup.field.table, each);
    return Option{word(each), fmt::format("The {} edge", word(each)), water_within(rim, straight_shore(board, each))};
  });
  waterway.points = water_within(EdgeLine(setup.field.table, edge), ask_shore(setup, edge));
  waterway.zone = quarter;
  flood(setup.field, board, waterway);
  setup.dice.note(board.waterway()->label());
  offer_beach(setup);
  offer_island(setup);
  return true;
}

void lay_map_coast(Setup& setup, Edge edge) {
  const Board board(setup);
  Chance chance = setup.dice.decoration("coast");
  const Points shore = wavy_shore(board, edge, 0, chance);
  setup.field.add({.kind = Kind::waterway,
                   .points = water_within(EdgeLine(setup.field.table, edge), shore),
                   .tags = {Tag::from_map}});
  setup.field.add(beach_along(shore, edge, board.inches(board.rules.waterway.beach) / 2)).tags = {Tag::from_map};
}

}  // namespace vedette::hott
