// All that the players need on the night, to print. Its order and wording are data/templates/battle-pack.yaml.
#pragma once

#include "campaign/knowledge/secrets.hpp"
#include "campaign/knowledge/view.hpp"
#include "ui/papers/typesetter.hpp"

namespace vedette {

struct BattlePackOptions {
  Viewer viewer = Viewer::umpire;  // the umpire has both sides' secret pages, a side its own, and `players` neither
  Paper paper = Paper::a4;
  bool black_and_white = false;
};

// Give it the whole battle: it hides from each page what that page's readers may not know.
// Refuses a battle whose table is not set up.
Sheet battle_pack(const View& view, const Battle& battle, const BattlePackOptions& options);

}  // namespace vedette
