// All that an army can be told to do. Its buttons, the Army menu and the map's own menu are made from this.
#pragma once

#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

struct ArmyAction {
  enum class Does { order, split, merge, post };
  const char* name;
  const char* label;  // for a menu
  const char* meaning;
  std::optional<OrderKind> order;
  Does does = Does::order;
};

// The orders, and then splitting, merging and posting.
inline constexpr std::array army_actions{
    ArmyAction{"march", "&March", "Go to a region by the quickest route", OrderKind::march},
    ArmyAction{"patrol", "&Patrol", "Go round some regions again and again, to calm them", OrderKind::patrol},
    ArmyAction{"scout", "S&cout", "Watch from a region: it sees farther, and counts better", OrderKind::scout},
    ArmyAction{"raid", "&Raid", "Strike an enemy region, to unsettle it, and come back", OrderKind::raid},
    ArmyAction{"hold", "&Hold", "Stop, and stay here", OrderKind::hold},
    ArmyAction{"fortify", "&Fortify", "Dig fieldworks for the next battle there", OrderKind::fortify},
    ArmyAction{"garrison", "&Garrison", "Man a friendly fort, and shut its gates if the enemy comes",
               OrderKind::garrison},
    ArmyAction{"besiege", "&Besiege", "Starve out an enemy fort", OrderKind::besiege},
    ArmyAction{"storm", "&Storm", "Assault an enemy fort", OrderKind::storm},
    ArmyAction{"sally", "Sall&y", "Come out of the fort, and attack the besiegers", OrderKind::sally},
    ArmyAction{"split", "Sp&lit…", "Form a new army from some of its figures", {}, ArmyAction::Does::split},
    ArmyAction{"merge", "M&erge", "Join it with another of its side's armies here", {}, ArmyAction::Does::merge},
    ArmyAction{"post", "Pos&t…", "Post it to this fort, for a tour of duty", {}, ArmyAction::Does::post}};

bool is_posted(const View& view, const Army& army);
// The others that it could merge with.
std::vector<ArmyView> companions_of(const Desk& desk, const Army& army);
// Empty if the action can be begun. `army` is null if none is picked.
std::string obstacle_to(const Desk& desk, const ArmyView* army, const ArmyAction& action);

}  // namespace vedette::desktop
