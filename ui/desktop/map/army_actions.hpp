// All that an army can be told to do. Its buttons, the Army menu and the map's own menu are made from this.
#pragma once

#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

struct ArmyAction {
  enum class Does { order, together, split, merge, post, run };
  const char* name;
  const char* label;  // for a menu
  const char* meaning;
  std::optional<OrderKind> order;
  Does does = Does::order;
};

// The orders, and then marching together, splitting, merging, posting and a run of orders.
inline constexpr std::array army_actions{
    ArmyAction{"march", "&March", "Go to a region by the quickest route", OrderKind::march},
    ArmyAction{"patrol", "&Patrol", "Go round some regions again and again, to calm them", OrderKind::patrol},
    ArmyAction{"scout", "S&cout", "Watch from a region: it sees farther, and counts better", OrderKind::scout},
    ArmyAction{"raid", "&Raid", "Strike an enemy region, to unsettle it, and come back", OrderKind::raid},
    ArmyAction{"ambush", "&Ambush", "Lie hidden in a region, to surprise an enemy who marches in", OrderKind::ambush},
    ArmyAction{"support", "S&upport…", "Keep within a forced march of another army, and come up if it fights",
               OrderKind::support},
    ArmyAction{"hold", "&Hold", "Stop, and stay here", OrderKind::hold},
    ArmyAction{"fortify", "&Fortify", "Dig fieldworks for the next battle there", OrderKind::fortify},
    ArmyAction{"garrison", "&Garrison", "Man a friendly fort, and shut its gates if the enemy comes",
               OrderKind::garrison},
    ArmyAction{"besiege", "&Besiege", "Starve out an enemy fort", OrderKind::besiege},
    ArmyAction{"storm", "&Storm", "Assault an enemy fort", OrderKind::storm},
    ArmyAction{"sally", "Sall&y", "Come out of the fort, and attack the besiegers", OrderKind::sally},
    ArmyAction{"together",
               "&With…",
               "March to where another army is going, so that the two arrive together",
               {},
               ArmyAction::Does::together},
    ArmyAction{"split", "Sp&lit…", "Form a new army from some of its figures", {}, ArmyAction::Does::split},
    ArmyAction{"merge", "M&erge", "Join it with another of its side's armies here", {}, ArmyAction::Does::merge},
    ArmyAction{"post", "Pos&t…", "Post it to this fort, for a tour of duty", {}, ArmyAction::Does::post},
    ArmyAction{"run",
               "Then or &If…",
               "A run of orders, a standing condition, or another player for it",
               {},
               ArmyAction::Does::run}};

bool is_posted(const View& view, const Army& army);
// The others that it could merge with.
std::vector<ArmyView> companions_of(const Desk& desk, const Army& army);
// The friends that it could support or, if `marching`, arrive together with.
std::vector<ArmyView> partners_for(const View& view, const Army& army, bool marching);

// Empty if the action can be begun. `army` is null if none is picked.
std::string obstacle_to(const Desk& desk, const ArmyView* army, const ArmyAction& action);

}  // namespace vedette::desktop
