// A choice of an army, or of a part of one.
#pragma once

#include "saves/seat.hpp"
#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

class PartyPicker : public wxPanel {
 public:
  // It offers the armies of these sides, or of any, that are in no battle.
  PartyPicker(wxWindow* parent, const std::string& name, const Seat& umpire, const std::vector<SideId>& sides = {});

  std::function<void()> changed;

  std::optional<Party> party() const;
  const Army* army() const;

 private:
  void ask_for_a_part();
  void show_part();

  std::vector<Army> armies_;
  std::map<std::string, int> figures_;
  wxChoice* choice_ = nullptr;
  wxButton* part_ = nullptr;
};

}  // namespace vedette::desktop
