// Whom the command line is speaking to. A report is the umpire's unless it is given a side, but someone who plays alone
// against the app is answered as his side.
#pragma once

#include "campaign/knowledge/secrets.hpp"
#include "campaign/knowledge/view.hpp"
#include "campaign/model/commands.hpp"

namespace vedette::cli {

// The lone player's side, if there is one and fog to keep things from him.
SideId lone_reader(const World& world);

struct Reader {
  Viewer viewer = Viewer::umpire;
  SideId side;  // none for the umpire, or for both players
};

// `named` is as `--as` takes it for a battle; with none it is the umpire.
Reader reader_of(const World& world, const Battle& battle, const std::optional<std::string>& named);
// Whoever is setting up or playing it.
Reader reader_at_the_table(const World& world, const Battle& battle);

// A lone player means his own army before any other, and is never offered the enemy's names.
// He may overrule the enemy's armies, but is not told why one cannot obey. `make` is given the ids of those `typed`.
Command command_for_armies(const World& world, const std::vector<std::string>& typed,
                           const std::function<Command(const std::vector<ArmyId>&)>& make);

}  // namespace vedette::cli
