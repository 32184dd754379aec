#include "ui/desktop/native/tab_order.hpp"

namespace vedette::desktop {
namespace {

// wxGTK leaves a panel that is empty or hidden out of its parent's order, and does not look again when that changes.
void work_out_tab_order([[maybe_unused]] wxWindow& parent) {
#ifdef __WXGTK__
  if (parent.GetChildren().empty() || !parent.IsShown()) return;
  for (wxWindow* child : parent.GetChildren()) {
    if (!child->IsTopLevel()) work_out_tab_order(*child);
  }
  parent.m_dirtyTabOrder = true;
  parent.OnInternalIdle();
#endif
}

}  // namespace

void keep_tab_order_fresh(wxTopLevelWindow& window) {
  window.Bind(wxEVT_CHAR_HOOK, [&window](wxKeyEvent& event) {
    if (event.GetKeyCode() == WXK_TAB) work_out_tab_order(window);
    event.Skip();
  });
}

}  // namespace vedette::desktop
