// A dialog that stays open until what is in it is accepted, and says why if it is not.
#pragma once

#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

class FormDialog : public wxDialog {
 public:
  FormDialog(wxWindow* parent, const std::string& title, const std::string& advice);

  // In place of whatever it held, side by side.
  void show(const std::vector<wxWindow*>& panels);
  void add_button(const std::string& name, const std::string& label, const std::function<void()>& clicked);
  // Whether the user clicked OK and `accept` did not refuse.
  bool ask(const std::function<void()>& accept);

 private:
  void attempt(const std::function<void()>& work);

  wxBoxSizer* panels_;
  wxStaticText* note_;
  wxBoxSizer* buttons_;
};

// Refuses what is not a number from `least` to `most`.
double number_in(const wxTextCtrl* entry, const std::string& what, double least, double most, bool whole);

}  // namespace vedette::desktop
