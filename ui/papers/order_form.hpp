// What a player's page offers him to order, and how it writes each name in the message.
#pragma once

#include "ui/papers/dossier.hpp"
#include "ui/reports/json_values.hpp"

namespace vedette {

// The lines that say whose a message is, and for which turn.
std::vector<std::string> message_heading(const Dossier& dossier);

// `turn` is for the page's script, as data/templates/page/turn.d.ts describes it. The rest is for its template.
Json order_form_values(const Dossier& dossier);

}  // namespace vedette
