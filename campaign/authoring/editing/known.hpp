// The editor's lists, as far as one side may know them.
#pragma once

#include "campaign/authoring/editing/form.hpp"
#include "campaign/authoring/editing/problems.hpp"
#include "campaign/knowledge/view.hpp"

namespace vedette {

// A world made of the view alone, so it has nothing to leak. It is only to be listed: enemy armies are not in it.
World world_known_to(const View& view);

// `known` is that world. Each leaves out what it has only a blank for.
std::vector<Property> properties_known_to(const View& view, const World& known, const Thing& thing);
std::vector<Problem> problems_known_to(const View& view, const World& known);

}  // namespace vedette
