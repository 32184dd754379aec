// The story of the whole campaign. Its parts are chosen by data/templates/chronicle.yaml.
#pragma once

#include "saves/seat.hpp"
#include "ui/papers/typesetter.hpp"

namespace vedette {

// As HTML or PDF, by the ending of the name. Refuses any other.
// For a side, each period is as that side knew it then.
void write_chronicle(const Seat& seat, Paper paper, const Path& path);

}  // namespace vedette
