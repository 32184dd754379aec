// Arranging controls. A panel's layout is written as it is seen: rows within columns.
#pragma once

#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/window.h>

#include <vector>

namespace vedette::desktop {

// A gap in the screen's own pixels. GTK scales every length itself, and Windows none.
inline int dip(int length) { return wxWindow::FromDIP(length, nullptr); }

// With a `share` of the spare room along its row or column.
inline wxSizerFlags filling(int share = 0) { return wxSizerFlags(share).Expand(); }
inline wxSizerFlags centred(int share = 0) { return wxSizerFlags(share).Centre(); }
// Full width, with the usual margin and gap.
inline wxSizerFlags stacked(int share = 0) { return filling(share).Border(wxLEFT | wxRIGHT | wxTOP, dip(8)); }

// A control or an inner layout, on its way into a row or a column, which will own the item.
struct Placed {
  template <class Part>
  Placed(Part* part, const wxSizerFlags& flags = filling()) : item(new wxSizerItem(part, flags)) {}
  explicit Placed(int share) : item(new wxSizerItem(0, 0, wxSizerFlags(share))) {}
  static Placed stretch() { return Placed(1); }
  wxSizerItem* item;
};

inline wxSizer* in_line(int way, const std::vector<Placed>& parts) {
  auto* line = new wxBoxSizer(way);
  for (const Placed& part : parts) line->Add(part.item);
  return line;
}
// A dialog's two answers, in the order that the system has them.
inline wxSizer* answers(wxButton* yes, wxButton* no) {
  auto* row = new wxStdDialogButtonSizer;
  row->SetAffirmativeButton(yes);
  row->SetCancelButton(no);
  row->Realize();
  return row;
}

inline wxSizer* across(const std::vector<Placed>& parts) { return in_line(wxHORIZONTAL, parts); }
inline wxSizer* down(const std::vector<Placed>& parts) { return in_line(wxVERTICAL, parts); }

}  // namespace vedette::desktop
