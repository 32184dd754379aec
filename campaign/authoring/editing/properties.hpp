// What each thing has that can be edited.
#pragma once

#include "campaign/authoring/editing/survey.hpp"

namespace vedette::editing {

// Walks the form over the thing's properties, and puts whatever it sets into the world or the edited copy of its map.
void describe(Form& form, Change& change, EditedSurvey& edited, const Thing& thing);

// The parts of that, each in a file of its own.
void describe_on_the_map(Form& form, World& world, EditedSurvey& edited, const Thing& thing);
void describe_in_the_forces(Form& form, Change& change, const Thing& thing);

}  // namespace vedette::editing
