// A menu bar whose items say why they are greyed: in their label, and as a notice if their keys are pressed.
#pragma once

#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

class MenuBar : public wxMenuBar {
 public:
  using Obstacle = std::function<std::string()>;  // in a few words; empty if there is none
  struct Item {
    std::string label;  // with its mnemonic, and a tab before any shortcut
    Obstacle obstacle;
    std::function<void()> work;
    std::function<bool()> is_ticked;
    int id = wxID_ANY;
  };

  // It becomes the frame's.
  MenuBar(wxFrame& frame, std::function<void(const std::string&)> refused);

  // What is added goes in the menu last begun.
  void begin(const std::string& title) { Append(menu_ = new wxMenu, wx_text(title)); }
  void add(const Item& item);
  void add_line() { menu_->AppendSeparator(); }
  wxMenu* add_submenu(const std::string& title);

 private:
  struct Entry {
    Item item;
    wxMenuItem* made;
    std::string obstacle() const { return item.obstacle ? item.obstacle() : std::string(); }
  };

  void explain();
  void answer_key(wxKeyEvent& event);

  wxFrame& frame_;
  std::function<void(const std::string&)> refused_;
  wxMenu* menu_ = nullptr;
  std::vector<Entry> entries_;
  wxTimer soon_;
  bool has_just_explained_ = false;
};

}  // namespace vedette::desktop
