#include "ui/desktop/start/start_screen.hpp"

#include <wx/statline.h>

#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/desktop/preferences/preferences.hpp"

namespace vedette::desktop {
namespace {

constexpr int recent_column_width = 230;

}  // namespace

StartScreen::StartScreen(wxWindow* parent, Desk& desk) : wxPanel(parent), desk_(desk) {
  wxSizer* choices = make_choices();
  pages_ = new wxSimplebook(this);
  pages_->AddPage(theatres_ = new TheatrePanel(pages_, desk), "");

  under_way_ = new wxPanel(this);
  recent_ = new wxBoxSizer(wxVERTICAL);
  under_way_->SetSizer(down(
      {{make_text(under_way_, "Go on with one", Style::heading), stacked()},
       {recent_},
       {make_button(under_way_, "open", "Open a file…", [this] { ask_for_a_campaign(this, desk_); }), stacked()}}));
  under_way_->SetMinSize({FromDIP(recent_column_width), -1});

  SetSizer(across(
      {{down({{choices, filling().Border(wxALL, dip(8))}, {new wxStaticLine(this)}, {pages_, filling(1)}}), filling(1)},
       {new wxStaticLine(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxLI_VERTICAL)},
       {under_way_, filling().Border(wxALL, dip(6))}}));
}

wxSizer* StartScreen::make_choices() {
  auto* row = new wxGridSizer(3, 0, dip(8));
  const auto add = [&](Wish wish, const char* name, const char* label, const char* tip) {
    auto* choice = choices_[wish] = new wxToggleButton(this, wxID_ANY, label);
    choice->SetName(name);
    choice->SetFont(GetFont().Bold().Scaled(1.2F));
    choice->SetMinSize(FromDIP(wxSize(200, 46)));
    choice->Bind(wxEVT_TOGGLEBUTTON, [this, wish](wxCommandEvent& /*unused*/) { choose(wish); });
    row->Add(with_tip(choice, tip), filling());
  };
  add(Wish::alone, "alone", "Play alone", "Take one side of a campaign. The app plays the rest");
  add(Wish::club, "club", "Run a club's campaign", "For two or more, round one computer or by post");
  add(Wish::tonight, "tonight", "A table for tonight", "One battle, with no campaign");
  return row;
}

void StartScreen::choose(Wish wish) {
  wish_ = wish;
  for (const auto& [its_wish, choice] : choices_) choice->SetValue(its_wish == wish);
  if (wish != Wish::tonight) {
    pages_->ChangeSelection(0);
    return theatres_->show(wish == Wish::club);
  }
  if (tonight_ == nullptr) pages_->AddPage(tonight_ = new QuickBattlePanel(pages_, desk_), "");
  pages_->ChangeSelection(1);
}

void StartScreen::list_recent_files() {
  recent_->Clear(true);
  for (const Path& path : recent_files()) {
    const wxString name = wxControl::Ellipsize(wx_text(text_of(path.stem())), wxClientDC(this), wxELLIPSIZE_MIDDLE,
                                               FromDIP(recent_column_width - 56), wxELLIPSIZE_FLAGS_NONE);
    wxButton* button = make_button(under_way_, fmt::format("recent-{}", recent_->GetItemCount() + 1), utf8(name),
                                   [this, path] { desk_.open(path); });
    button->MoveBeforeInTabOrder(FindWindow("open"));
    recent_->Add(with_tip(recent_->IsEmpty() ? emphasised(button) : button, text_of(path)), stacked());
  }
  under_way_->Layout();
}

void StartScreen::update() {
  choose(wish_);
  list_recent_files();
}

void ask_for_a_campaign(wxWindow* parent, Desk& desk) {
  if (const auto path =
          ask_file_to_open(parent, "Open a campaign or a battle", "Vedette files|*.vedette", campaigns_folder()))
    desk.open(*path);
}

}  // namespace vedette::desktop
