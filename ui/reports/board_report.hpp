// What there is to say about a FantasyGrid board, and about a fight on it.
#pragma once

#include "battle/methods/fantasygrid/fight.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

inline constexpr const char* siege_note =
    "A castle counts as a fortification on the board. Its siege belongs to the campaign, and the umpire resolves it.";

// "Knights 3 (cavalry), C4"
std::string counter_text(const Battlefield& field, const fantasygrid::Counter& counter);

// Each modifier with its reason, and then what the die must show.
Section blow_section(std::string title, const fantasygrid::Blow& blow, const fantasygrid::Rules& rules);

// The rolls that the fight may take, in their order. Refuses a fight that the rules do not allow.
Report fight_report(const Battlefield& field, const fantasygrid::Rules& rules, const fantasygrid::Fight& fight);

// Where one side's units stand, and its tokens.
Section stations_section(const Battlefield& field, BattleSide side);

// The die, the number to hit, and who holds each fortification. Empty if there is no board, as are the next two.
Section board_rules_section(const Battlefield& field, const fantasygrid::Rules& rules);
Section board_log(const Battlefield& field);
Section latest_deeds(const Battlefield& field, int most);  // newest first

// The board in letters, for a terminal.
std::string board_diagram(const Battlefield& field);

}  // namespace vedette
