#include "saves/replay.hpp"

#include "saves/tables/battle_rows.hpp"
#include "saves/undo.hpp"
#include "saves/world_rows.hpp"

namespace vedette {

void require_reached(int turn, int latest) {
  if (turn < 1 || turn > latest) refuse("there is no turn {}; the campaign has reached turn {}", turn, latest);
}

Replay::Replay(Database& campaign, const World& present)
    : copy_(std::make_unique<Database>()),
      last_turn_(present.turn),
      wound_to_(present.turn),
      world_(present),
      present_(present),
      former_(former_armies(campaign)) {
  campaign.copy_to(*copy_);
  // What has been undone is no part of the history.
  copy_->run("DELETE FROM undo_steps WHERE undone = 1");
}

Replay::Replay(Replay&& other) noexcept = default;
Replay& Replay::operator=(Replay&& other) noexcept = default;
Replay::~Replay() = default;

const World& Replay::world_at(int turn) {
  require_reached(turn, last_turn_);
  if (turn == wound_to_) return world_;
  Transaction transaction(*copy_, Transaction::Mode::write);
  world_ = read_world(*copy_, known_after(*copy_, world_, [&] { wind_to_turn(*copy_, turn); }));
  transaction.commit();
  wound_to_ = turn;
  return world_;
}

bool Replay::was_present(int turn, const Actor& actor) {
  return actor.is_umpire() || takes_part(world_at(turn), actor);
}

View Replay::view_at(int turn, const Actor& viewer) {
  if (!was_present(turn, viewer))
    refuse("that {} was not in the campaign in turn {}", viewer.player ? "player" : "side", turn);
  const World& world = world_at(turn);
  return view_for(world, viewer, finished_battles(*copy_, 0));
}

std::vector<Event> Replay::news(const View& then, int after) {
  world_at(then.turn);
  // A new file has one entry, which no step wrote.
  const int earlier = copy_->one<std::optional<int>>("SELECT max(entries) FROM undo_steps WHERE turn <= ?", after)
                          .value_or(after > 0 ? 1 : 0);
  auto events = then.told(read_journal(*copy_, world_, copy_->one<int>("SELECT max(id) FROM journal") - earlier));
  const PresentNames names(present_, former_);
  for (Event& event : events) names.update(event.facts);
  return events;
}

std::vector<std::pair<int, std::string>> Replay::steps_after(int turn) {
  std::vector<std::pair<int, std::string>> steps;
  // A tied step is listed by its turns, as only some of them may go.
  copy_->each(
      "SELECT began, CASE WHEN tied THEN 'End turn ' || began ELSE title END FROM (SELECT id, turn, title, "
      "lag(turn, 1, 1) OVER by_age AS began, carries_on OR lead(carries_on, 1, 0) OVER by_age AS tied "
      "FROM undo_steps WINDOW by_age AS (ORDER BY id)) WHERE turn > ? ORDER BY id",
      [&](Row& row) {
        auto& [began, title] = steps.emplace_back();
        row.into(began, title);
      },
      turn);
  return steps;
}

}  // namespace vedette
