// The panel in the umpire's week: packs go out, and orders come in.
#include "ui/desktop/map/decision_panel.hpp"

#include "base/text/prose.hpp"
#include "ui/desktop/papers/paper_dialogs.hpp"
#include "ui/desktop/players/player_dialogs.hpp"
#include "ui/reports/club_report.hpp"

namespace vedette::desktop {

void DecisionPanel::offer_the_post() {
  const View& view = desk_.view();
  if (GetSizer()->IsEmpty()) {
    add_text("Next: send the players their packs, drop their replies on this window, and then End Turn.", Style::plain);
    GetChildren().back()->SetName("next-step");
  }
  const auto named = [&](const auto& is_one) {
    return listed(mapped(filtered(view.people(), is_one), [&](const Actor& each) {
      return each.player ? find_by(view.players, &Player::id, each.player)->name : view.side(each.side)->name;
    }));
  };
  const auto is_in = [&](const Actor& each) { return has_given_orders(view, each); };
  const auto is_away = [&](const Actor& each) {
    return !is_in(each) && each.player && find_by(view.players, &Player::id, each.player)->away;
  };
  const std::string missing = named([&](const Actor& each) { return !is_in(each) && !is_away(each); });
  const bool is_overdue = !missing.empty() && view.settings.orders_due &&
                          iso_date(*view.settings.orders_due) < utf8(wxDateTime::Today().FormatISODate());
  std::vector<std::string> lines{
      missing.empty() ? "All orders are in." : fmt::format("{} {}.", is_overdue ? "Overdue:" : "Waiting for", missing)};
  if (!named(is_in).empty() && !missing.empty()) lines.push_back(fmt::format("In: {}.", named(is_in)));
  if (!named(is_away).empty()) lines.push_back(fmt::format("The app stands in for {}.", named(is_away)));
  if (!missing.empty()) lines.push_back(deadline_text(view));
  add_text(trimmed(joined(lines, " ")), Style::strong);
  GetChildren().back()->SetName("orders-in");
  if (is_overdue) GetChildren().back()->SetForegroundColour(colour_for(Tone::bad));
  add_buttons({with_tip(make_button(this, "draft-mails", "Draft mails", [this] { draft_mails(desk_); }),
                        "One for each player, with his pack attached (Ctrl+Shift+M)"),
               make_button(this, "player-packs", "Packs…", [this] { open_player_packs_dialog(this, desk_); }),
               make_button(this, "read-replies", "Replies…", [this] { open_replies_dialog(this, desk_); }),
               with_tip(make_button(this, "road", "The road…", [this] { open_road_dialog(this, desk_); }),
                        "All the letters, orders and reports that are on their way")});
  if (view.decisions.empty() || !view.settings.by_post) return;
  const std::string label = umpire_wants_cards_ ? "Leave the cards to the players"
                                                : counted(count_of(view.decisions), "card is", "cards are") +
                                                      " with the players: answer for them";
  add_buttons({make_button(this, "umpire-cards", label, [this] {
    umpire_wants_cards_ = !umpire_wants_cards_;
    desk_.changed();
  })});
}

}  // namespace vedette::desktop
