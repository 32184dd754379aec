#include "ui/papers/dossier.hpp"

#include "campaign/knowledge/secrets.hpp"

namespace vedette {

std::vector<ArmyView> Dossier::armies_to_order() const {
  return filtered(view.armies, [this](const ArmyView& army) { return army.side == view.viewer && !army.detached; });
}

Dossier dossier_of(CampaignFile& file, const SideId& side) {
  if (file.world().settings.one_off) refuse("this is a single battle, which has no players' packs");
  constexpr int most_news = 2000;
  Dossier dossier{file.view(1, side)};
  View& view = dossier.view;
  for (ArmyView& army : view.armies) {
    if (dossier.is_friend(army.side)) continue;
    army.orders = {};
    army.arrival.reset();
    army.progress = 0;
  }
  dossier.journal = file.journal(view, most_news);
  for (const BattleSummary& waiting : view.waiting()) {
    if (!dossier.is_friend(waiting.attacker) && !dossier.is_friend(waiting.defender)) continue;
    const Battle battle = file.battle(waiting.id);
    dossier.battles.push_back(as_seen_by(file.world(), battle, viewer_for(file.world(), battle, side), side));
  }
  return dossier;
}

}  // namespace vedette
