// The sequence of play: what follows by itself from a turn's end or a battle's.
#pragma once

#include "campaign/model/commands.hpp"
#include "campaign/play/automatic_sides.hpp"

namespace vedette {

// Does all that needs no person: sieges, incidents, automatic sides' battles; and, once no contact is waiting, the
// upkeep and the victory check. Then every side looks about it.
void carry_on(Change& change, Playing playing = Playing::automatic_sides);

void carry_out(Change& change, const EndTurn& command);
void carry_out(Change& change, const PlayTurn& command);

// Turn after turn from this world, until a person has something to decide.
class Advance {
 public:
  explicit Advance(const World& world);

  bool stops_after(const Change& change) const;
  std::string title_at(int turn) const;

 private:
  int first_;
  bool was_over_;
  Date latest_;
};

}  // namespace vedette
