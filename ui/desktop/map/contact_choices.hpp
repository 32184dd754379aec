// What the viewer can do about a contact besides fighting it. The map and the battle's own screen both offer these.
#pragma once

#include "campaign/knowledge/secrets.hpp"
#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

// Whether it is an incident whose detachment has not yet marched.
bool awaits_a_detachment(const Desk& desk, const Battle& battle);
// The odds would give away the enemy's true strength while the garrison can still act on it.
bool hides_the_odds(const Desk& desk, const Battle& battle, Viewer viewer);

wxButton* make_detachment_button(wxWindow* parent, Desk& desk, const Battle& battle);
wxButton* make_withdraw_button(wxWindow* parent, Desk& desk, const Battle& battle);
wxButton* make_defer_button(wxWindow* parent, Desk& desk, const BattleSummary& battle);

}  // namespace vedette::desktop
