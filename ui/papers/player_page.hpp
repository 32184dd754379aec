// A player's page: a small app in one file, which needs no network.
#pragma once

#include "ui/papers/dossier.hpp"

namespace vedette {

std::string player_page(const Dossier& dossier);

}  // namespace vedette
