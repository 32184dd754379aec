// Events that happen in a game against the app: whom they can be about, and what they can ask and do.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

// The battle that is cast, while its game goes on. Otherwise null.
const Battle* table_cast(const World& world, const Cast& cast);

// For the roles `troops`, `group` and `piece`.
std::vector<Cast> candidates_on_the_table(const World& world, CastRole role, const Cast& cast);
Facts names_on_the_table(const World& world, const Cast& cast);

// Nothing that is still under a blind makes any of these so.
bool is_so_on_the_table(const World& world, const Clause& condition, const Cast& cast);

void happen_on_the_table(World& world, const Clause& effect, const Cast& cast);

// Keeps what was told with the game, if it is about one.
void tell_the_table(World& world, const Cast& cast, const std::string& event, const Fact& tale, bool is_a_sequel);

// An incident's text has its rules in [square brackets]. The player is told all of it, and the journal only what
// happened, which may be nothing.
Fact as_told_at_the_table(Fact tale);
Fact as_history(Fact tale);

}  // namespace vedette
