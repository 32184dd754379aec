#include "ui/desktop/notice_line.hpp"
#include "base/text/direction.hpp"

namespace vedette::desktop {
namespace {

constexpr int standings_width = 420;

}  // namespace

NoticeLine::NoticeLine(wxWindow* parent)
    : wxPanel(parent),
      notice_(new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE, "notice")),
      standings_(new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE,
                                  "standings-line")) {
  standings_->SetFont(GetFont().Bold().Scaled(0.9F));
  // Always two lines high, so that a notice never moves the map.
  notice_->SetMinSize({1, notice_->GetCharHeight() * 2});
  standings_->SetMinSize({FromDIP(standings_width), notice_->GetCharHeight() * 2});
  SetSizer(across({{notice_, filling(1)}, {standings_, wxSizerFlags().Border(wxLEFT, dip(16))}}));
}

void NoticeLine::show_notice(const std::string& text, bool refusal) {
  notice_->SetForegroundColour(colour_for(refusal ? Tone::bad : Tone::plain));
  notice_->SetFont(refusal ? GetFont().Bold() : GetFont());
  with_tip(notice_, text)->SetLabelText(wx_text(with_names_set_apart(text)));
  notice_->Wrap(std::max(notice_->GetSize().x, FromDIP(480)));
}

void NoticeLine::show_standings(const std::string& text) {
  standings_->Show(!text.empty());
  with_tip(standings_, text)->SetLabelText(wx_text(with_names_set_apart(text)));
  standings_->Wrap(FromDIP(standings_width));
  Layout();
}

}  // namespace vedette::desktop
