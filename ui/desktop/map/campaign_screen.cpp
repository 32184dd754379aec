#include "ui/desktop/map/campaign_screen.hpp"

#include "base/text/prose.hpp"
#include "ui/desktop/map/campaign_dialogs.hpp"
#include "ui/desktop/preferences/preferences.hpp"
#include "ui/reports/affairs_report.hpp"
#include "ui/reports/campaign_report.hpp"

namespace vedette::desktop {
namespace {

// The news is picked from this many of the journal's latest entries.
constexpr int entries_for_the_news = 400;

std::vector<MapStyle> styles_for(const View& view) {
  std::vector<MapStyle> styles{{Overlay::control}, {Overlay::stability}};
  for (const SideView& side : view.sides) {
    if (side.known && !side.wild && view.settings.supply) styles.push_back({Overlay::supply, side.id});
  }
  return styles;
}

std::string style_label(const View& view, const MapStyle& style) {
  return "Show " + word(style.overlay) + (style.supply_of ? " of " + view.side(style.supply_of)->name : "");
}

}  // namespace

CampaignScreen::CampaignScreen(wxWindow* parent, Desk& desk)
    : SideSplitter(parent, "campaign"),
      desk_(desk),
      left_(new wxPanel(this)),
      right_(new wxPanel(this)),
      map_(new MapView(left_, "map")),
      turns_(new TurnBar(right_, desk)),
      pages_(new Pages(right_, "campaign-pages")),
      news_(new NewsPage(pages_, desk)),
      armies_(new ArmiesPage(pages_, desk, *map_)) {
  map_->contact_clicked = [this](BattleId id) { desk_.view_battle(id); };
  map_->letter_typed = [this](const wxString& letter) { armies_->is_aiming() ? armies_->type(letter) : find(letter); };
  armies_->wanted = [this] { pages_->turn_to(armies_); };
  news_->place_wanted = [this](const RegionId& id) { map_->point_out(id); };

  pages_->add(news_, "News");
  pages_->add(armies_, "Armies");
  pages_->add(make_affairs_page(), "Affairs");
  pages_->add(make_theatre_page(), "Theatre");
  pages_->SetMinSize({FromDIP(side_panel_width), 1});
  wxSizer* left = down({{make_map_bar(), filling().Border(wxALL, dip(6))}, {map_, filling(1)}});
  wxSizer* right =
      down({{turns_, filling().Border(wxALL, dip(6))}, {pages_, filling(1).Border(wxLEFT | wxRIGHT, dip(6))}});
  left_->SetSizer(left);
  right_->SetSizer(right);
  split(left_, right_);
}

wxSizer* CampaignScreen::make_map_bar() {
  overlay_ = make_choice(left_, "overlay", {}, wxNOT_FOUND, [this](int /*unused*/) { show_map(); });
  // It gives way to the buttons in a narrow window.
  with_tip(overlay_, "What the map shows (Ctrl+M)")->SetMinSize({FromDIP(150), -1});
  overlay_->SetMaxSize({FromDIP(250), -1});
  key_ = make_check(left_, "map-key", "Key", false, [this](bool /*unused*/) { toggle_key(); });
  wxButton* seek = with_tip(make_button(left_, "find-on-map", "Find…", [this] { find(); }),
                            "A region or an army, by its name (Ctrl+F)");
  idle_ = with_tip(make_button(left_, "next-idle", "", [this] { armies_->select_next(true); }),
                   "Pick the next army that has no orders (F4)");
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  for (wxWindow* control : std::vector<wxWindow*>{seek, overlay_, key_})
    row->Add(control, centred(control == overlay_ ? 100 : 0).Border(wxRIGHT, dip(6)));
  seek->MoveBeforeInTabOrder(overlay_);
  map_->MoveAfterInTabOrder(idle_);
  row->AddStretchSpacer();
  row->Add(idle_, centred());
  return row;
}

void CampaignScreen::find(const wxString& first_letters) {
  const auto go_to = [this](const Finding& found) {
    map_->close_in_on(found.region);
    found.army ? armies_->select_army(found.army) : armies_->select({.region = found.region});
    // Later, as nothing can take the focus while the dialog is up.
    CallAfter([this] { map_->SetFocus(); });
  };
  open_find_dialog(this, desk_, go_to, first_letters);
}

void CampaignScreen::show_next_overlay() {
  overlay_->SetSelection((overlay_->GetSelection() + 1) % count_of(styles_));
  show_map();
}

void CampaignScreen::toggle_key() {
  if (!key_->IsEnabled()) return desk_.notice(utf8(key_->GetToolTipText()), true);
  map_key_wanted.set(!map_key_wanted.is_on());
  show_map();
}

wxWindow* CampaignScreen::make_affairs_page() {
  auto* page = new wxPanel(pages_);
  affairs_ = new ReportView(page, "affairs");
  page->SetSizer(
      down({{affairs_, filling(1)},
            {row_of({make_button(page, "offer-terms", "Offer terms…", [this] { open_terms_dialog(this, desk_); }),
                     make_button(page, "declare-war", "Declare war…", [this] { open_war_dialog(this, desk_); })}),
             filling().Border(wxALL, dip(8))}}));
  return page;
}

void CampaignScreen::show_affairs() {
  affairs_->show(affairs_report(desk_.view()), [this](const std::string& place) { map_->point_out({place}); }, "map");
  for (const char* name : {"offer-terms", "declare-war"})
    offer(FindWindow(name),
          unless(desk_.view().tells(StoryPart::diplomacy), "diplomacy is not among the rules in force"));
}

wxWindow* CampaignScreen::make_theatre_page() {
  auto* page = new wxPanel(pages_);
  theatre_ = new ReportView(page, "theatre");
  page->SetSizer(
      down({{theatre_, filling(1)},
            {row_of({make_button(page, "edit-theatre", "Edit…", [this] { desk_.view_editor(true); }),
                     make_button(page, "sides", "Sides…", [this] { open_sides_dialog(this, desk_); }),
                     make_button(page, "rules", "Rules in force…", [this] { open_rules_dialog(this, desk_); })}),
             filling().Border(wxALL, dip(8))}}));
  return page;
}

void CampaignScreen::leave() {
  turns_->stop();
  overlay_->Clear();
  if (std::exchange(shown_, {}).turn != 0) map_->show_whole_map();
}

void CampaignScreen::show_map() {
  const View& view = desk_.view();
  styles_ = styles_for(view);
  relabel(*overlay_, mapped(styles_, [&](const MapStyle& style) { return style_label(view, style); }));
  overlay_->SetSelection(std::max(overlay_->GetSelection(), 0));
  const MapStyle& style = styles_.at(overlay_->GetSelection());
  const bool needs_a_key = style.overlay != Overlay::control;
  key_->SetValue(needs_a_key || map_key_wanted.is_on());
  offer(key_, unless(!needs_a_key, "this overlay cannot be read without its key"), "Explain the map's signs (Ctrl+K)");
  map_->show(view, style, key_->GetValue());
}

void CampaignScreen::turn_to_the_news() {
  const Moment now{desk_.view().actor(), desk_.view().turn, decision().place(), desk_.view().waiting().size()};
  if (std::exchange(shown_, now) != now) {
    armies_->select({});
    pages_->turn_to(news_);
  }
  if (now.contact && pages_->GetCurrentPage() == news_) map_->point_out(now.contact);
}

void CampaignScreen::update() {
  show_map();
  news_->show(desk_.seat().journal(entries_for_the_news));
  armies_->update();
  show_affairs();
  theatre_->show({background_section(desk_.view()), sides_section(desk_.view())});
  turn_to_the_news();
  const int idle = armies_->idle_armies();
  idle_->SetLabel(wx_text(fmt::format("{} without orders  ›", idle)));
  idle_->Show(idle > 0);
  turns_->update();
  left_->Layout();
  right_->Layout();
}

}  // namespace vedette::desktop
