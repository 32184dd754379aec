// What a player is told each turn, part by part. It is set on paper here, and on his page by player_page.hpp.
#pragma once

#include "ui/papers/document.hpp"
#include "ui/papers/dossier.hpp"

namespace vedette {

// A page has a map of its own, and on paper nothing can be folded away.
enum class Medium { paper, page };

struct PackPart {
  std::string key;
  std::string title;
  Document contents;
};

Heading pack_heading(const Dossier& dossier);
// In the order of data/templates/player-pack.yaml. They refer to the dossier.
std::vector<PackPart> pack_parts(const Dossier& dossier, Medium medium);
Document printed_pack(const Dossier& dossier);

}  // namespace vedette
