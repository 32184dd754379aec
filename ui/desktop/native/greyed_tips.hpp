// A greyed control says why in its tip, which Windows would not show.
#pragma once

#include <wx/event.h>
#include <wx/eventfilter.h>
#include <wx/weakref.h>
#include <wx/window.h>

namespace vedette::desktop {

// While one lives, a panel borrows the tip of its greyed control that the pointer is over.
class GreyedTips : public wxEventFilter {
 public:
  GreyedTips() { wxEvtHandler::AddFilter(this); }
  ~GreyedTips() override { wxEvtHandler::RemoveFilter(this); }

  int FilterEvent(wxEvent& event) override;

 private:
  wxWeakRef<wxWindow> borrower_;
};

}  // namespace vedette::desktop
