// The pages for a game against the app that is played with no computer.
#pragma once

#include "battle/model/battlefield.hpp"
#include "battle/model/rules.hpp"
#include "ui/papers/typesetter.hpp"

namespace vedette {

void add_reaction_card(Typesetter& pages, const Battlefield& field, const BattleRules& rules);
Sheet reaction_card_sheet(const Battlefield& field, const BattleRules& rules, Paper paper);

// Give it the table as the app's own side sees it.
void add_key_to_the_blinds(Typesetter& pages, const Battlefield& field, const BattleRules& rules);

}  // namespace vedette
