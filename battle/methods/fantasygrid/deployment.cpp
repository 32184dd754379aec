#include "battle/methods/fantasygrid/deployment.hpp"

#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/areas.hpp"
#include "battle/methods/fantasygrid/moves.hpp"
#include "battle/methods/fantasygrid/rules.hpp"
#include "battle/methods/fantasygrid/terrain.hpp"

namespace vedette::fantasygrid {
namespace {

// The automatic player mans his walls, puts horse on the wings and engines on the hills, and does not bunch.
double liking_for_station(const Battlefield& field, const Counter& unit, int area) {
  const Terrain terrain = terrain_in(*board_of(field), area);
  const int crowd = count_of(counters_in(*board_of(field), area));
  const double aside = std::abs((area_box(field, area).centre().x / field.table.width) - 0.5);
  const bool in_front = rows_from_home(field, unit.side, area) > 0;
  double liking = -2.5 * crowd;
  if (is_fortified(terrain)) liking += unit.arm == Arm::infantry ? 6 : -2;
  if (terrain == Terrain::river) liking -= 1;
  if (terrain == Terrain::hill && unit.arm == Arm::war_engine) liking += 4;
  if (unit.arm == Arm::skirmisher && terrain != Terrain::open) liking += 1;
  liking += in_front == (unit.arm != Arm::war_engine && unit.arm != Arm::hero) ? 1.5 : 0;
  return liking + ((unit.arm == Arm::cavalry ? 3 : -4) * aside);
}

void deploy_side(Setup& setup, BattleSide side) {
  Battlefield& field = setup.field;
  Board& board = *board_of(field);
  const Rules& rules = *setup.rules.fantasygrid;
  const int home_rows = std::min(rules.layout.home_rows, board.rows / 2);
  const auto areas = filtered(all_areas(board), [&](int area) {
    const auto holder = holder_of(board, area);
    return holder ? holder == side : rows_from_home(field, side, area) < home_rows;
  });
  for (const Troops& unit : field.forces[side].units) {
    const auto is_down = [&](const Counter& each) { return each.side == side && each.unit == unit.id; };
    for (auto element = std::ranges::count_if(board.counters, is_down); element < unit.figures; ++element) {
      Counter counter{count_of(board.counters) + 1, side, unit.id, rules.arms.at(unit.element.value())};
      const std::string text =
          fmt::format("Choose an area for {} ({})", counter_name(field, counter), spaced(word(counter.arm)));
      counter.area = choose_area(setup, Setup::ask("deploy", side, text), areas,
                                 [&](int area) { return liking_for_station(field, counter, area); });
      board.counters.push_back(counter);
    }
  }
}

}  // namespace

void deploy(Setup& setup) {
  Battlefield& field = setup.field;
  for (const BattleSide side : {opponent(field.attacker), field.attacker}) deploy_side(setup, side);
  settle_holders(*board_of(field));
}

}  // namespace vedette::fantasygrid
