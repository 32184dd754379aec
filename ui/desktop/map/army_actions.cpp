#include "ui/desktop/map/army_actions.hpp"

#include "ui/desktop/map/campaign_dialogs.hpp"

namespace vedette::desktop {

bool is_posted(const View& view, const Army& army) {
  const Tour* tour = find_by(view.tours, &Tour::id, army.tour);
  return tour != nullptr && tour->garrison == army.id;
}

std::vector<ArmyView> companions_of(const Desk& desk, const Army& army) {
  return filtered(desk.view().armies, [&](const ArmyView& other) {
    return other.id != army.id && other.side == army.side && other.region == army.region && desk.may_order(other);
  });
}

std::string obstacle_to(const Desk& desk, const ArmyView* army, const ArmyAction& action) {
  if (army == nullptr) return "pick an army first";
  if (!desk.may_order(*army)) return army->detached ? "it is out on an incident" : "it is not yours to order";
  if (action.order) return unless(action.order != OrderKind::sally || army->in_fort, "it is not shut in a fort");
  if (action.does == ArmyAction::Does::post)
    return is_posted(desk.view(), *army)
               ? "it is posted already"
               : unless(stands_at_a_free_fort(desk, *army), "it is not at a friendly fort that has no posting");
  if (army->battle) return "it is in a battle";
  if (action.does == ArmyAction::Does::split) return unless(army->figures() > 1, "it has only one figure");
  return unless(!companions_of(desk, *army).empty(), "no other army of its side is here");
}

}  // namespace vedette::desktop
