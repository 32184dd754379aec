#include "battle/methods/chaos/bids.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/methods/chaos/rules.hpp"

namespace vedette::chaos {
namespace {

constexpr const char* secret_bids = "secret";

// A player draws his own half at the bottom, so the far player's diagram is the table turned round.
std::vector<int> as_drawn_by(const Battlefield& field, BattleSide side, std::vector<int> by_segment) {
  if (field.edge_of(side) == Edge::top) std::ranges::reverse(by_segment);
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
  const BiddingHabits& habits = setup.rules.chaos->automatic_bids;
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
std::vector<int> bids_of(Setup& setup, BattleSide side) {
  const Rules& rules = *setup.rules.chaos;
  const Table& table = setup.field.table;
  if (const std::string agreed = bids_option().in(setup.encounter); agreed != secret_bids) {
    if (std::stoi(agreed) > rules.highest_bid) refuse("{}: a bid is from 0 to {}", rule_book, rules.highest_bid);
    return mapped(table.all_zones(), [&](int /*unused*/) { return std::stoi(agreed); });
  }
  const auto segments = as_drawn_by(setup.field, side, table.all_zones());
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
  return as_drawn_by(setup.field, side, setup.dice.share(Setup::ask_secretly("bids", side, text), diagram, automatic));
}

}  // namespace

const MethodOption& bids_option() {
  static const std::vector<std::string> choices{secret_bids, "0", "1", "2", "3", "4"};
  static const MethodOption option{"bids", "Bids", choices, [](const std::string& typed) {
                                     if (has(choices, typed)) return typed;
                                     if (folded(typed) == secret_bids) return choices.front();
                                     refuse("{}: a bid is a whole number from 0 to 4, not \"{}\"", rule_book, typed);
                                   }};
  return option;
}

void bid_for_segments(Setup& setup) {
  const Table& table = setup.field.table;
  PerSide<std::vector<int>> bids;
  for (const BattleSide side : both_sides) bids[side] = setup.dice.recalling([&] { return bids_of(setup, side); });
  const bool are_shown = setup.is_in_resumed_phase() &&
                         (!setup.dice.history("bids").empty() || bids_option().in(setup.encounter) != secret_bids);
  for (const BattleSide side : both_sides) {
    if (!are_shown) setup.log("Bids of {}: {}.", with_article(setup.name(side)), table.row_by_row(bids[side]));
  }
  std::vector<double> counts;
  for (const int segment : table.all_zones()) {
    const int one = bids.first[segment - 1];
    const int other = bids.second[segment - 1];
    const Question question{"adjustment", the_umpire,
                            fmt::format("Adjust the bids of {} and {} for segment {}", one, other, segment)};
    const int face = setup.dice.recalling([&] { return setup.dice.roll(question, d6); });
    const double adjusted = ((one + other) / 2.0) + setup.rules.chaos->adjustment.at(face);
    counts.push_back(std::max(0.0, std::floor(adjusted)));
    setup.dice.note(counted(counts.back(), "piece"));
  }
  setup.brief({.topic = Topic::segments, .numbers = counts, .source = {Basis::bids}});
}

}  // namespace vedette::chaos
