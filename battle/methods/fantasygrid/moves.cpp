#include "battle/methods/fantasygrid/moves.hpp"

#include "battle/methods/fantasygrid/areas.hpp"

namespace vedette::fantasygrid {

void enter_area(Board& board, Counter& counter, int area) {
  counter.area = area;
  counter.arrived = std::ranges::max(board.counters, {}, &Counter::arrived).arrived + 1;
  counter.moved_in = true;
  counter.token = counter.arm == Arm::monster && terrain_in(board, area) == Terrain::hill;
}

std::vector<int> settle_holders(Board& board) {
  std::vector<int> taken;
  for (const int area : all_areas(board)) {
    const auto present = counters_in(board, area);
    const auto holder = holder_of(board, area);
    if (!is_fortified(terrain_in(board, area)) || present.empty()) continue;
    if (holder && find_by(present, &Counter::side, *holder) != nullptr) continue;
    const BattleSide taker = std::ranges::min(present, {}, &Counter::arrived).side;
    board.held[opponent(taker)].erase(area);
    board.held[taker].insert(area);
    taken.push_back(area);
  }
  return taken;
}

void start_turn(Battlefield& field, int turn) {
  Board& board = *board_of(field);
  board.log.push_back(fmt::format("Turn {} begins.", turn));
  for (Counter& counter : board.counters) counter.tried_to_avoid = counter.avoiding = false;
}

}  // namespace vedette::fantasygrid
