#include "battle/methods/glory/fortifications.hpp"

#include "battle/ground/generalship.hpp"
#include "battle/ground/placing.hpp"

namespace vedette::glory {

void place_fortifications(Setup& setup, Limits limits) {
  Battlefield& field = setup.field;
  field.phase = "Fortifications";
  for (const Role role : {opponent(field.attacker), field.attacker}) {
    limits.wholly_in = field.half_of(role);
    const Question question = Setup::ask("add-fortification", role, "Place a fortification in your half of the table");
    const Wish wish{[&](Point at) { return mwan::liking_for_works(field, role, at); }};
    for (int piece = 0; piece < field.forces[role].fortifications; ++piece) {
      if (place_piece(setup, question, {.kind = Kind::fortification, .owner = role}, limits, wish) == 0)
        discard(setup, Kind::fortification, "no room in its owner's half");
    }
  }
}

}  // namespace vedette::glory
