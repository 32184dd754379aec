// How the automatic player lays a river: the best of some legal courses drawn at whim.
#pragma once

#include "base/dice/chance.hpp"
#include "battle/methods/chaos/river_course.hpp"

namespace vedette::chaos {

// It uses as many chits and disturbs as few of the field's pieces as it can. No points if no course is found.
Points propose_course(const Battlefield& field, const RiverTerms& terms, Chance chance);

}  // namespace vedette::chaos
