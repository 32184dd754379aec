#include "battle/methods/chaos/bids.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "battle/methods/chaos/rules.hpp"
#include "battle/model/method.hpp"

namespace vedette::chaos {
namespace {

// A player draws his own half at the bottom, so the far player's diagram is the table turned round.
std::vector<int> as_drawn_by(const Battlefield& field, Role role, std::vector<int> by_segment) {
  if (field.edge_of(role) == Edge::top) std::ranges::reverse(by_segment);
  return by_segment;
}

std::string place_on_diagram(const Table& table, int index) {
  const int row = index / table.columns;
  const int column = index % table.columns;
  std::string place = row == table.rows - 1 ? "near" : (row == 0 ? "far" : "middle");
  if (table.columns > 1) place += column == 0 ? " left" : (column == table.columns - 1 ? " right" : " centre");
  return place;
}

double usual_bid(const Setup& setup, int segment) {
  const BiddingHabits& habits = setup.rules.of<Rules>().automatic_bids;
  const Battlefield& field = setup.field;
  double bid = habits.with_no_map;
  if (const auto terrain = field.briefing.terrain)
    bid = habits.flat_and_open + habits.hills.at(terrain->hills) + habits.woods.at(terrain->woods);
  if (setup.encounter.site && setup.encounter.site->ground == Ground::desert) bid += habits.desert;
  const auto crowds_it = [&](const Feature& given) {
    return given.is_piece() && field.table.zone(segment).grown(-2).meets(bounds(given.points));
  };
  return bid + (field.has_any(crowds_it) ? habits.crowded : 0);
}

// In the order of the segments.
std::vector<int> bids_of(Setup& setup, Role role) {
  const Rules& rules = setup.rules.of<Rules>();
  const Table& table = setup.field.table;
  if (const std::string agreed = option_of(setup.encounter, bids_option); agreed != secret_bids) {
    if (std::stoi(agreed) > rules.highest_bid) refuse("{}: a bid is from 0 to {}", rule_book, rules.highest_bid);
    return mapped(table.all_zones(), [&](int /*unused*/) { return std::stoi(agreed); });
  }
  const auto segments = as_drawn_by(setup.field, role, table.all_zones());
  Sharing diagram{.first_number = 0};
  for (const int segment : segments)
    diagram.items.push_back(fmt::format("Segment {} ({})", segment, place_on_diagram(table, count_of(diagram.items))));
  for (int bid = 0; bid <= rules.highest_bid; ++bid) diagram.groups.push_back(counted(bid, "piece"));
  const auto automatic = [&](Chance& chance) {
    return mapped(segments, [&](int segment) {
      const double wanted = usual_bid(setup, segment) + (chance.between(-1, 1) * rules.automatic_bids.whim);
      return std::clamp(static_cast<int>(std::lround(wanted)), 0, rules.highest_bid);
    });
  };
  const std::string text =
      fmt::format("Bid from 0 to {} for the scenery in each segment, as seen from your own edge", rules.highest_bid);
  return as_drawn_by(setup.field, role, setup.dice.share(Setup::ask_secretly("bids", role, text), diagram, automatic));
}

std::string row_by_row(const Table& table, const std::vector<int>& numbers) {
  std::string text;
  for (int i = 0; i < count_of(numbers); ++i)
    text += fmt::format("{}{}", i == 0 ? "" : (i % table.columns == 0 ? " / " : " "), numbers[i]);
  return text;
}

}  // namespace

std::vector<int> bid_for_segments(Setup& setup) {
  const Table& table = setup.field.table;
  setup.field.phase = "Bids";
  PerRole<std::vector<int>> bids;
  for (const Role role : both_roles) bids[role] = bids_of(setup, role);
  for (const Role role : both_roles) setup.log("Bids of {}: {}.", setup.name(role), row_by_row(table, bids[role]));

  std::vector<int> counts;
  for (const int segment : table.all_zones()) {
    const int one = bids.colonial[segment - 1];
    const int other = bids.native[segment - 1];
    const int face = setup.dice.roll(
        {"adjustment", the_umpire, fmt::format("Adjust the bids of {} and {} for segment {}", one, other, segment)},
        d6);
    const double adjusted = ((one + other) / 2.0) + setup.rules.of<Rules>().adjustment.at(face);
    counts.push_back(std::max(0, static_cast<int>(std::floor(adjusted))));
    setup.dice.note(counted(counts.back(), "piece"));
  }
  setup.brief({.key = "segments",
               .label = "Pieces by segment",
               .value = row_by_row(table, counts),
               .source = "the bids, and a d6 for each"});
  return counts;
}

}  // namespace vedette::chaos
