#include "ui/desktop/native/greyed_tips.hpp"

namespace vedette::desktop {

int GreyedTips::FilterEvent(wxEvent& event) {
  if (event.GetEventType() != wxEVT_MOTION || (wxGetOsVersion() & wxOS_WINDOWS) == 0) return Event_Skip;
  auto* panel = dynamic_cast<wxWindow*>(event.GetEventObject());
  if (panel == nullptr) return Event_Skip;
  wxString tip;
  for (const wxWindow* child : panel->GetChildren()) {
    if (child->IsShown() && !child->IsEnabled() && child->GetScreenRect().Contains(wxGetMousePosition()))
      tip = child->GetToolTipText();
  }
  if (borrower_ && (borrower_ != panel || borrower_->GetToolTipText() != tip)) {
    borrower_->UnsetToolTip();
    borrower_ = nullptr;
  }
  if (!tip.empty() && !borrower_) {
    panel->SetToolTip(tip);
    borrower_ = panel;
  }
  return Event_Skip;
}

}  // namespace vedette::desktop
