// A letter within a message: "To Pearson: …".
#pragma once

#include "campaign/messages/mentions.hpp"

namespace vedette {

struct LetterOpening {
  std::string to;
  std::string text;
};

// "Note: …" is one to the umpire.
std::optional<LetterOpening> letter_in(const std::string& line);

// Players, their commands or their commanders; sides; "all" for the writer's fellow players; or the umpire. Refuses any
// other, with the nearest.
std::vector<Actor> readers_called(const World& world, const NameFinder& names, const Actor& writer,
                                  const std::string& to);

}  // namespace vedette
