#include "saves/dice_rows.hpp"

#include <ranges>

#include "saves/tables/tables.hpp"

namespace vedette {
namespace {

using RollSlot = std::pair<int, std::string>;

// Those that the battles still have.
std::set<RollSlot> slots_in_use(Database& database) {
  std::set<RollSlot> slots;
  database.each("SELECT battle, stage || ' ' || key || ' ' || who || ' ' || occurrence FROM rolls WHERE dice <> ''",
                [&](Row& row) {
                  RollSlot slot;
                  row.into(slot.first, slot.second);
                  slots.insert(slot);
                });
  return slots;
}

}  // namespace

void log_dice(Database& database, int step, const std::vector<DiceLine>& lines) {
  for (int id = database.one<int>("SELECT max(id) FROM dice_log"); const DiceLine& line : lines)
    tables().dice_log.write(database, {}, nullptr, {line, ++id, step});
}

std::vector<DiceLine> read_dice_log(Database& database, std::optional<BattleId> battle) {
  auto rows = tables().dice_log.read(database,
                                     "?1 IS NULL OR battle = ?1 OR (kind IN ('undo', 'redo') AND step IN "
                                     "(SELECT step FROM dice_log WHERE battle = ?1))",
                                     battle);
  auto open_slots = slots_in_use(database);
  // Latest first, as it is the last roll for a slot that stands.
  for (DiceRow& line : std::views::reverse(rows)) {
    if (line.kind == DiceKind::undo || line.kind == DiceKind::redo) continue;
    if (line.step != 0 && !database.one<bool>("SELECT NOT undone FROM undo_steps WHERE id = ?", line.step)) {
      line.state = DiceState::undone;
    } else {
      const bool stands = line.slot.empty() || open_slots.erase({line.battle.value_or(0), line.slot}) > 0;
      line.state = stands ? DiceState::stands : DiceState::replaced;
    }
  }
  return {rows.begin(), rows.end()};
}

}  // namespace vedette
