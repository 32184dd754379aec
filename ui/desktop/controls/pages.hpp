// Tabbed pages, of which only those that have something to say need be on offer.
#pragma once

#include <wx/notebook.h>

#include <string>
#include <vector>

namespace vedette::desktop {

class Pages : public wxNotebook {
 public:
  Pages(wxWindow* parent, const std::string& name);

  void add(wxWindow* page, const std::string& title);
  // Takes its tab away, or puts it back in its place.
  void offer(wxWindow* page, bool wanted);
  bool offers(const wxWindow* page) const { return FindPage(page) != wxNOT_FOUND; }
  void turn_to(const wxWindow* page) { SetSelection(static_cast<std::size_t>(FindPage(page))); }

 private:
  std::vector<std::pair<wxWindow*, wxString>> titles_;
};

}  // namespace vedette::desktop
