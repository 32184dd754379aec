// All that one side or player knows. A player's pack is made from this and nothing else, so it has nothing to leak.
#pragma once

#include "base/text/articles.hpp"
#include "ui/reports/backdrop.hpp"

namespace vedette {

struct Dossier {
  View view;
  std::vector<Event> journal;   // the latest of it
  std::vector<Battle> battles;  // that it has still to fight, as it sees them
  std::map<BattleId, Backdrop> backdrops;

  const SideView& side() const { return *view.side(view.viewer); }
  bool is_friend(const SideId& id) const { return id && (id == view.viewer || view.side(id)->is_friend_of(side())); }
  // The player's, or else the side's.
  std::string name() const { return view.player ? find_by(view.players, &Player::id, view.player)->name : side().name; }
  std::string name_in_a_sentence() const { return view.player ? name() : with_article(name()); }
  std::vector<ArmyView> armies_to_order() const;
};

// Even with no fog of war, the enemy's orders are kept out.
Dossier dossier_of(const Seat& seat);

}  // namespace vedette
