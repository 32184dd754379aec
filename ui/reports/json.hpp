// The JSON that scripts rely on. A field, once released, keeps its name and meaning.
#pragma once

#include "battle/methods/fantasygrid/modifiers.hpp"
#include "campaign/knowledge/view.hpp"
#include "ui/reports/listing.hpp"

namespace vedette {

// Each is one line. Neither holds a clock time or a path, so equal campaigns print equal text.
std::string status_json(const View& view);
// An object for each row, with the slug of each column as a key.
std::string listing_json(const Listing& listing);
std::string battlefield_json(const Battle& battle, const Battlefield& field);

// The `board` of the battlefield's JSON, by itself.
std::string board_json(const Battlefield& field);
std::string blow_json(const fantasygrid::Blow& blow, const fantasygrid::Rules& rules);

std::string journal_json(const std::vector<Event>& events);

}  // namespace vedette
