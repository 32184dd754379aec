#include "ui/desktop/screens.hpp"

#include "ui/desktop/controls/progress.hpp"
#include "ui/desktop/editor/editor_screen.hpp"
#include "ui/desktop/map/campaign_screen.hpp"
#include "ui/desktop/map/hand_over_screen.hpp"
#include "ui/desktop/records/records_screen.hpp"
#include "ui/desktop/start/start_screen.hpp"
#include "ui/desktop/table/battle_screen.hpp"
#include "ui/papers/battle_sheet.hpp"
#include "ui/papers/map_sheet.hpp"
#include "ui/reports/campaign_report.hpp"
#include "ui/reports/import_report.hpp"
#include "ui/reports/setup_report.hpp"

namespace vedette::desktop {

namespace {

wxWindow* first_within(wxWindow& parent, const std::function<bool(const wxWindow&)>& is_wanted) {
  const auto* book = dynamic_cast<wxBookCtrlBase*>(&parent);
  for (wxWindow* child : parent.GetChildren()) {
    if (!child->IsShown() || !child->IsEnabled() || (book != nullptr && child != book->GetCurrentPage())) continue;
    if (is_wanted(*child)) return child;
    if (wxWindow* found = first_within(*child, is_wanted)) return found;
  }
  return nullptr;
}

}  // namespace

template <class Kind>
Kind& Screens::made(Kind*& screen) {
  if (screen == nullptr) {
    screen = new Kind(this, desk_);
    screen->SetSize(GetClientSize());
    screen->Hide();
    AddPage(screen, "");
  }
  return *screen;
}

template <class Kind>
void Screens::bring_forward(Kind& screen) {
  ChangeSelection(static_cast<std::size_t>(FindPage(&screen)));
  screen.Show();
  screen.update();
}

// One at a time, so that a click never waits long. A new screen takes the focus, which only the map can be given back
// without harm.
Screens::Screens(wxWindow* parent, Desk& desk) : wxSimplebook(parent), desk_(desk) {
  lull_.Bind(wxEVT_TIMER, [this](wxTimerEvent& /*unused*/) {
    if (is_at_work() || desk_.screen() != Screen::map || !map()->HasFocus() || GetCapture() != nullptr) return;
    battle_ == nullptr ? void(battle()) : void(records());
    map()->SetFocus();
    if (records_ == nullptr) lull_.StartOnce();
  });
}

CampaignScreen& Screens::campaign() {
  if (campaign_ == nullptr) {
    made(campaign_).decision().standings_wanted = [this] { records().open_standings(); };
    campaign_->decision().tour_wanted = [this](int id) { records().open_tour(id); };
  }
  return *campaign_;
}

RecordsScreen& Screens::records() { return made(records_); }
BattleScreen& Screens::battle() { return made(battle_); }
EditorScreen& Screens::editor() { return made(editor_); }

Heading Screens::update() {
  const Screen screen = desk_.screen();
  const bool is_in_play = screen == Screen::map || screen == Screen::records || screen == Screen::battle;
  if (battle_ != nullptr && screen != Screen::battle) battle_->leave();
  if (editor_ != nullptr && screen != Screen::editor) editor_->leave();
  if (campaign_ != nullptr && !is_in_play) campaign_->leave();
  if (screen == Screen::map && (battle_ == nullptr || records_ == nullptr)) lull_.StartOnce(600);
  switch (screen) {
    case Screen::start:
      bring_forward(made(start_));
      return {"Vedette", "Campaigns and battlefields for tabletop wargames"};
    case Screen::battle: bring_forward(battle()); return battle_heading(desk_.view(), battle_->seen());
    case Screen::editor:
      bring_forward(editor());
      return {desk_.view().settings.name, "Editing: " + world_summary(desk_.view())};
    case Screen::hand_over: bring_forward(made(hand_over_)); break;
    case Screen::map: bring_forward(campaign()); break;
    case Screen::records: bring_forward(records()); break;
  }
  return campaign_heading(desk_.view());
}

void Screens::take_the_keys() {
  const auto is_the_way_on = [](const wxWindow& control) {
    return dynamic_cast<const wxButton*>(&control) != nullptr && control.GetFont().GetWeight() == wxFONTWEIGHT_BOLD;
  };
  const auto is_a_book = [](const wxWindow& control) { return dynamic_cast<const wxNotebook*>(&control) != nullptr; };
  wxWindow* taker = map();
  if (taker == nullptr && desk_.screen() == Screen::battle) taker = first_within(*this, is_the_way_on);
  if (taker == nullptr) taker = first_within(*this, is_a_book);
  if (taker != nullptr) taker->SetFocus();
}

PannedView* Screens::map() {
  if (desk_.screen() == Screen::editor) return &editor().map();
  return desk_.screen() == Screen::map ? &campaign().map() : nullptr;
}

bool Screens::has_a_sheet() {
  if (desk_.screen() == Screen::records) return records().has_a_sheet();
  return map() != nullptr || (desk_.screen() == Screen::battle && battle().seen().field);
}

Sheet Screens::sheet() {
  if (desk_.screen() == Screen::records) return records().sheet();
  if (desk_.screen() == Screen::battle)
    return battle_sheet(desk_.view(), battle().seen(), backdrop_of(desk_.seat(), battle().seen()));
  return map_sheet(desk_.view(), desk_.screen() == Screen::map ? campaign().map().style() : MapStyle{});
}

}  // namespace vedette::desktop
