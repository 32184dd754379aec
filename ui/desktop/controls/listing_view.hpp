// A listing in the window. A click on a column's title sorts by it, and another reverses that.
// Its context menu does the same, and copies or exports it.
#pragma once

#include <wx/listctrl.h>

#include "ui/desktop/controls/widgets.hpp"
#include "ui/reports/listing.hpp"

namespace vedette::desktop {

class ListingView : public wxPanel {
 public:
  ListingView(wxWindow* parent, const std::string& name);

  // It keeps the order that the user has chosen.
  void show(Listing listing);
  // As it is sorted now.
  const Listing& listing() const { return sorted_; }
  wxListCtrl& rows() { return *rows_; }
  void export_csv();
  // For one whose last column is prose, which then takes all the room that is left.
  void widen_last_column();

  std::function<void(const Listing::Row&)> picked;
  std::function<void(const std::string& link)> opened;  // by a double click, or Enter

 private:
  void offer_actions();
  void sort_by(int column);
  void sort();
  void make_columns();
  void fit_last_column();

  Listing given_;
  Listing sorted_;
  std::optional<int> sorted_by_;
  bool descending_ = false;
  wxListCtrl* rows_;
  wxStaticText* when_empty_;
  bool last_is_wide_ = false;
};

}  // namespace vedette::desktop
