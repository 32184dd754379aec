#include "ui/papers/dossier.hpp"

#include "base/text/articles.hpp"
#include "campaign/knowledge/secrets.hpp"

namespace vedette {

std::vector<ArmyView> Dossier::armies_to_order() const {
  return filtered(view.armies, [this](const ArmyView& army) { return view.commands(army) && !army.detached; });
}

Dossier dossier_of(const Seat& seat) {
  if (seat.view().settings.one_off) refuse("this is a single battle, which has no players' packs");
  constexpr int most_news = 2000;
  Dossier dossier{seat.view()};
  View& view = dossier.view;
  if (dossier.side().wild)
    refuse("nobody plays {}, so there is no pack for {}", with_article(dossier.side().name),
           agreeing(dossier.side().name, "it", "them"));
  std::erase_if(view.battles, [&](const BattleSummary& battle) {
    return battle.state == BattleState::done && battle.turn < view.turn - 1;
  });
  for (ArmyView& army : view.armies) {
    if (dossier.is_friend(army.side)) continue;
    army.orders = {};
    army.arrival.reset();
    army.progress = 0;
  }
  dossier.journal = seat.journal(most_news);
  for (const BattleSummary& waiting : view.waiting()) {
    if (dossier.is_friend(waiting.attacker) || dossier.is_friend(waiting.defender))
      dossier.battles.push_back(seat.battle(waiting.id));
  }
  for (const Battle& battle : dossier.battles) dossier.backdrops[battle.id] = backdrop_of(seat, battle);
  return dossier;
}

}  // namespace vedette
