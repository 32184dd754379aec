// What is needed to lay the table out: which pieces to fetch, and where each goes.
#pragma once

#include "battle/model/battlefield.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

// Every piece with its size, and its centre's distance from the two nearest edges.
Section terrain_section(const Battlefield& field);
// The club's own models if it has listed them, with what must be improvised; otherwise how many of each kind.
Section pick_list(const Battlefield& field);
// "6″", "15 cm" or "600p (6″)", as the battle is measured.
std::string length_text(const Battlefield& field, double inches);
// "16″ from left, top edge"
std::string from_two_edges(const Battlefield& field, Point at);

}  // namespace vedette
