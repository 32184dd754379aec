#include "battle/methods/mwan/rules.hpp"

namespace vedette::mwan {
namespace {

SurpriseRule read_surprise(const Yaml& rule) {
  return {.river_shift = rule["river_shift"].number(2, 48),
          .flank_commands = rule["flank_commands"].whole(1, 10),
          .flank_leaders = rule["flank_leaders"].whole(0, 10)};
}

ArrivalRule read_arrivals(const Yaml& rule) {
  ArrivalRule arrivals{
      .first_turn = rule["first_turn"].whole(1, 20),
      .highest_face = mapped(rule["highest_face"].items(), [](const Yaml& face) { return face.whole(1, 6); }),
      .from_enemy = rule["from_enemy"].number(0, 48),
      .flank_first_turn =
          read_table<int>(rule["flank_first_turn"], d6, [](const Yaml& turn) { return turn.whole(1, 20); }),
      .flank_highest_face = rule["flank_highest_face"].whole(1, 6),
      .flank_reach = rule["flank_reach"].number(0, 48)};
  if (arrivals.highest_face.empty()) rule["highest_face"].fail("give at least one face");
  return arrivals;
}

template <class Key>
std::map<Key, int> read_numbers(const Yaml& table, int most) {
  return table.keyed_by<Key>("such entry as", [most](const Yaml& number) { return number.whole(0, most); });
}

}  // namespace

Rules Rules::read(const Yaml& file) {
  const auto yes_or_no = [](const Yaml& result) { return result.flag(); };
  return {.diagonals_adjacent = file["diagonals_adjacent"].flag(),
          .river_zones_apart_over = file["river_zones_apart_over"].whole(0, 1000),
          .river_from_edge = file["river_from_edge"].number(2, 24),
          .swamp = read_table<bool>(file["swamp"], d6, yes_or_no),
          .village = read_table<bool>(file["village"], d6, yes_or_no),
          .hills_per_zone = read_numbers<Hills>(file["hills_per_zone"], 4),
          .woods_per_zone = read_numbers<Woods>(file["woods_per_zone"], 4),
          .spacing = file["spacing"].number(0.25, 6),
          .zone_limit = file["zone_limit"].whole(1, 12),
          .rivers_count = file["rivers_count"].flag(),
          .mountain_scale = file["mountain_scale"].number(1, 2),
          .skirmishers_enter_heavy_forest = file["skirmishers_enter_heavy_forest"].flag(),
          .surprise = read_surprise(file["surprise"]),
          .commands = file["commands"].whole(1, 10),
          .actions = file["actions"].whole(0, 20),
          .card = read_lengths(file["card"]),
          .deployment_reach = file["deployment_reach"].number(1, 24),
          .arrivals = read_arrivals(file["arrivals"])};
}

}  // namespace vedette::mwan
