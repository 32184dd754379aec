// What a side's player is sent each turn: one web page with a form for his orders, and the same to print.
#pragma once

#include "ui/papers/dossier.hpp"
#include "ui/papers/typesetter.hpp"

namespace vedette {

// Makes the folder if need be. Gives the files, the page and then the PDF of each side.
std::vector<Path> write_player_packs(const Seat& seat, const std::vector<SideId>& sides, const Path& folder,
                                     Paper paper);

}  // namespace vedette
