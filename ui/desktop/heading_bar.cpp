#include "ui/desktop/heading_bar.hpp"

#include "ui/desktop/file_actions.hpp"
#include "ui/desktop/manual/manual_window.hpp"
#include "ui/reports/club_report.hpp"

namespace vedette::desktop {

HeadingBar::HeadingBar(wxWindow* parent, Desk& desk, Screens& screens)
    : wxPanel(parent),
      desk_(desk),
      screens_(screens),
      back_(make_button(this, "back", "", [this] { desk_.go_back(); })),
      title_(make_text(this, "", Style::title)),
      subtitle_(make_text(this, "", Style::faint)),
      viewer_(make_choice(this, "view-as", {}, wxNOT_FOUND,
                          [this](int index) { desk_.view_as(viewers_of(desk_.view()).at(index)); })),
      records_(make_button(this, "records", "Records", [this] { desk_.view_records(true); })),
      undo_(make_button(this, "undo", "Undo", [this] { desk_.undo(); })),
      redo_(make_button(this, "redo", "Redo", [this] { desk_.redo(); })),
      export_(make_button(this, "export", "Export…", [this] { export_screen(desk_, screens_); })),
      help_(make_button(this, "first-campaign", "Your first campaign, in ten minutes", [this] {
        desk_.attempt([this] { open_manual(wxGetTopLevelParent(this), "first-campaign.md"); });
      })) {
  auto* words = new wxBoxSizer(wxVERTICAL);
  for (wxStaticText* line : {title_, subtitle_}) {
    line->SetMinSize({1, line->GetCharHeight()});
    words->Add(line, filling());
  }
  with_tip(viewer_, "Under fog of war, a side sees only what its troops do")->SetMinSize({FromDIP(250), -1});
  with_tip(records_, "Standings, battles, charts, commanders, honours, tours and the history (Ctrl+R)");
  with_tip(export_, "The theatre file, or the rosters");
  SetSizer(across({{back_, centred().Border(wxRIGHT, dip(12))},
                   {words, centred(1)},
                   {viewer_, centred()},
                   {row_of({records_, undo_, redo_, export_}), centred().Border(wxLEFT, dip(6))},
                   {help_, centred()}}));
}

void HeadingBar::show_viewers() {
  const View& view = desk_.view();
  const auto viewers = viewers_of(view);
  relabel(*viewer_, mapped(viewers, [&](const Actor& each) { return "View as " + view.name_of_actor(each); }));
  viewer_->SetSelection(static_cast<int>(std::ranges::find(viewers, view.actor()) - viewers.begin()));
}

void HeadingBar::show(const Heading& heading) {
  const Screen screen = desk_.screen();
  const bool in_sight = screen != Screen::start && screen != Screen::hand_over;
  set_text(title_, heading.title, 0);
  set_text(subtitle_, heading.subtitle, 0);
  const bool leads_out = !desk_.is_within_the_map();
  back_->SetLabel(wx_text(leads_out ? "‹ Start" : (screen == Screen::records ? "‹ Map" : "‹ Back")));
  with_tip(back_, leads_out ? "Close this file, which is already saved (Ctrl+W)" : "Back to the campaign (Alt+Left)");
  back_->Show(desk_.is_open());
  help_->Show(!desk_.is_open());
  for (wxButton* button : {undo_, redo_}) button->Show(in_sight);
  export_->Show(screen == Screen::editor);
  viewer_->Show(screen == Screen::map || screen == Screen::records);
  records_->Show(screen == Screen::map);
  if (in_sight) {
    show_viewers();
    offer(undo_, desk_.seat().obstacle_to_undo(), "Undo " + desk_.seat().next_undo().value_or(""));
    offer(redo_, desk_.seat().obstacle_to_redo(), "Redo " + desk_.seat().next_redo().value_or(""));
  }
  Layout();
}

}  // namespace vedette::desktop
