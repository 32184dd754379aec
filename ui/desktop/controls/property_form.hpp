// The properties of whatever is selected. Each is set as soon as it is chosen, entered or left.
#pragma once

#include "campaign/authoring/editing/form.hpp"
#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

class PropertyForm : public wxScrolledWindow {
 public:
  explicit PropertyForm(wxWindow* parent);

  std::function<void(const std::string& key, const std::string& value)> edited;

  // What has been typed and not entered is dropped if they are those of `another_thing`.
  void show(std::vector<Property> properties, bool another_thing);
  // Ready to be typed over.
  void offer_the_name();
  // Sets whatever has been typed and not yet entered.
  void enter_typing();

 private:
  wxWindow* make_control(std::size_t index);
  void show_value(std::size_t index);
  void set(std::size_t index, const std::string& value);

  std::vector<Property> properties_;
  std::vector<wxWindow*> controls_;
  wxFlexGridSizer* grid_;
};

}  // namespace vedette::desktop
