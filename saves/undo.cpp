#include "saves/undo.hpp"

#include "saves/dice_rows.hpp"

namespace vedette {
namespace {

std::string next_step_query(const char* column, Direction direction) {
  return fmt::format("SELECT {} FROM undo_steps WHERE undone = {} LIMIT 1", column,
                     direction == Direction::undo ? "0 ORDER BY id DESC" : "1 ORDER BY id");
}

void audit(Database& database, const std::string& action, const std::string& title) {
  database.put("audit", std::optional<int>(), action, title);
}

struct StepRow {
  int id = 0;
  std::string title;
  int turn = 0;
  bool carries_on = false;
};

std::optional<StepRow> next_row(Database& database, Direction direction) {
  std::optional<StepRow> step;
  database.each(next_step_query("id, title, turn, carries_on", direction), [&](Row& row) {
    step.emplace();
    row.into(step->id, step->title, step->turn, step->carries_on);
  });
  return step;
}

void apply_row(Database& database, const StepRow& step, Direction direction) {
  if (!apply_changes(database, database.one<Blob>("SELECT changes FROM undo_steps WHERE id = ?", step.id), direction))
    refuse("cannot {} \"{}\": another program has edited the same rows since", word(direction), step.title);
  database.run("UPDATE undo_steps SET undone = ? WHERE id = ?", direction == Direction::undo, step.id);
}

// If `turn` ends in the course of a tied step, each of that step's turns becomes a step.
void untie_at(Database& database, int turn) {
  const auto within = database.one<std::optional<int>>(
      "SELECT id FROM undo_steps WHERE undone = 0 AND carries_on AND turn = ?", turn + 1);
  if (!within) return;
  database.run(
      "UPDATE undo_steps SET carries_on = 0, title = 'End turn ' || (turn - 1) "
      "WHERE id >= (SELECT max(id) FROM undo_steps WHERE id < ?1 AND NOT carries_on) "
      "AND id < coalesce((SELECT min(id) FROM undo_steps WHERE id > ?1 AND NOT carries_on), id + 1)",
      *within);
}

}  // namespace

std::optional<int> record_step(Database& database, const std::string& title, const std::function<void()>& write,
                               std::optional<int> joining) {
  Blob changes = changes_made_by(database, write);
  if (changes.bytes.empty()) return joining;
  database.run("DELETE FROM undo_steps WHERE undone = 1");
  const int turn = database.one<int>("SELECT turn FROM campaign");
  const int entries = database.one<int>("SELECT max(id) FROM journal");
  const auto last_step = [&] { return database.one<std::optional<int>>(next_step_query("id", Direction::undo)); };
  if (joining && joining == last_step()) {
    changes =
        both_changes(database.one<Blob>("SELECT changes FROM undo_steps WHERE id = ?", *joining), std::move(changes));
    database.run("UPDATE undo_steps SET (turn, entries, changes) = (?, ?, ?) WHERE id = ?", turn, entries, changes,
                 *joining);
  } else {
    database.put("undo_steps", std::optional<int>(), title, false, turn, entries, false, changes);
  }
  audit(database, "do", title);
  if (!changes.bytes.empty()) return last_step();
  // The two cancelled out.
  database.run("DELETE FROM undo_steps WHERE id = ?", *joining);
  return std::nullopt;
}

void tie_steps(Database& database, int first, const std::string& title) {
  database.run("UPDATE undo_steps SET title = ?2, carries_on = id > ?1 WHERE id >= ?1", first, title);
}

std::optional<std::string> next_step(Database& database, Direction direction) {
  return database.one<std::optional<std::string>>(next_step_query("title", direction));
}

bool has_long_redo(Database& database) {
  const int turn = database.one<int>("SELECT turn FROM campaign");
  return database.one<bool>(
      "SELECT max(turn) > ?1 + 1 OR (sum(turn = ?1) > 0 AND sum(turn > ?1) > 1) FROM undo_steps WHERE undone = 1",
      turn);
}

std::string take_step(Database& database, Direction direction) {
  const auto first = next_row(database, direction);
  if (!first) refuse("there is nothing to {}", word(direction));
  const int turn = database.one<int>("SELECT turn FROM campaign");
  for (auto step = first; step;) {
    apply_row(database, *step, direction);
    const auto next = next_row(database, direction);
    const bool is_tied = next && (direction == Direction::undo ? step : next)->carries_on;
    step = is_tied ? next : std::nullopt;
  }
  audit(database, word(direction), first->title);
  log_dice(
      database, first->id,
      {{.turn = turn, .kind = direction == Direction::undo ? DiceKind::undo : DiceKind::redo, .what = first->title}});
  return first->title;
}

void undo_to_turn(Database& database, int turn) {
  untie_at(database, turn);
  while (next_row(database, Direction::undo).value_or(StepRow{}).turn > turn) take_step(database, Direction::undo);
}

void wind_to_turn(Database& database, int turn) {
  for (const Direction direction : {Direction::undo, Direction::redo}) {
    for (auto step = next_row(database, direction); step && (step->turn > turn) == (direction == Direction::undo);
         step = next_row(database, direction))
      apply_row(database, *step, direction);
  }
}

}  // namespace vedette
