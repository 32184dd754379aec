// Units as rows that can be typed over: name, type, count and points.
#pragma once

#include "battle/model/forces.hpp"
#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

class UnitRows : public wxScrolledWindow {
 public:
  UnitRows(wxWindow* parent, const std::vector<Troops>& units);

  void show(const std::vector<Troops>& units);
  // A row with no name is left out. Refuses a count or points that will not do. The units have no ids.
  std::vector<Troops> read() const;

 private:
  struct Row {
    Troops unit;  // as it was shown
    wxTextCtrl* name;
    wxChoice* sort;
    wxTextCtrl* figures;
    wxTextCtrl* points;
  };

  void lay_out();
  void add_row(const Troops& unit);

  wxFlexGridSizer* grid_;
  std::vector<Row> rows_;
};

}  // namespace vedette::desktop
