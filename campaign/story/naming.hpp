// Naming an event's cast, in its text and among the things to pick.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

// Whoever has the role, as one to pick.
Target target_in(const World& world, CastRole role, const Cast& cast);

// A fact for each gap that the cast can fill.
Facts names_in(const World& world, const Cast& cast);

// The text, with the names that it needs. Those that are `remembered` come before today's.
Fact tale_of(const World& world, const Cast& cast, const Facts& remembered, const std::string& text);
// The same in plain words, for what is kept as a name or a note.
std::string plain_words(const Fact& tale);

}  // namespace vedette
