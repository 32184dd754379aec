// The dialogs of the Papers menu. Each has a file of its own beside this one.
#pragma once

#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

// These two are for a battle whose table is set up.
void open_battle_pack_dialog(wxWindow* parent, Desk& desk, BattleId battle);
void open_online_table_dialog(wxWindow* parent, Desk& desk, BattleId battle);

// With no dialog: a mail for each person, in a folder beside the campaign, which is then shown.
void draft_mails(Desk& desk);
void open_player_packs_dialog(wxWindow* parent, Desk& desk);
void open_replies_dialog(wxWindow* parent, Desk& desk, const std::vector<Path>& files = {});
void open_gazette_dialog(wxWindow* parent, Desk& desk);
void open_chronicle_dialog(wxWindow* parent, Desk& desk);

}  // namespace vedette::desktop
