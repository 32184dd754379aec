// The words of FantasyGrid's reference card.
#pragma once

#include "battle/methods/fantasygrid/rules.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

inline constexpr std::array card_columns{
    "Battle", "Battle, if scouted", "Shooting", "Shooting by a war engine", "Avoids battle", "Ambushes"};

// One text for each of `card_columns`, about a target in this terrain. The first line of each is the usual case.
std::vector<std::string> card_row(fantasygrid::Terrain terrain, const fantasygrid::Rules& rules);

// What goes under the table, a section to a column.
Report card_notes(const fantasygrid::Rules& rules);

}  // namespace vedette
