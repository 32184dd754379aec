// The campaign as it stood in each turn. It winds the undo steps back and forth in a copy in memory, so it never
// writes to the file, and knows nothing of what is done there afterwards.
#pragma once

#include "campaign/knowledge/present_names.hpp"
#include "campaign/knowledge/view.hpp"

namespace vedette {

class Database;

// Refuses a turn that a campaign at turn `latest` has not had.
void require_reached(int turn, int latest);

// A turn is meant as it stood when it was about to end, and the latest as it stands.
class Replay {
 public:
  // `present` is the world that `campaign` holds.
  Replay(Database& campaign, const World& present);
  Replay(Replay&& other) noexcept;
  Replay& operator=(Replay&& other) noexcept;
  ~Replay();

  int last_turn() const { return last_turn_; }
  // A side may have been added by an edit, and a player may have joined.
  bool was_present(int turn, const Actor& actor);
  // As the viewer knew it then. With no viewer, it is the umpire's.
  View view_at(int turn, const Actor& viewer);
  // What the viewer of `then` had been told since turn `after` was about to end, oldest first.
  std::vector<Event> news(const View& then, int after);
  // The turn in which each later step was taken, and its title.
  std::vector<std::pair<int, std::string>> steps_after(int turn);

 private:
  const World& world_at(int turn);

  std::unique_ptr<Database> copy_;
  int last_turn_;
  int wound_to_;
  World world_;
  World present_;  // for the names in the news
  std::vector<NamedArmy> former_;
};

}  // namespace vedette
