// The enemy's habits and reactions, for a table with no computer. It tells no secret.
#pragma once

#include "battle/model/battlefield.hpp"
#include "battle/model/rules.hpp"
#include "ui/reports/listing.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

struct ReactionCard {
  Heading heading;
  Report before;
  Listing reactions;
  Report after;
};

// Refuses a table on which the app plays no side, and a board.
ReactionCard reaction_card(const Battlefield& field, const BattleRules& rules);

}  // namespace vedette
