#include "ui/desktop/start/forces_dialog.hpp"

#include "campaign/authoring/theatre/founding.hpp"
#include "saves/library.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/desktop/controls/form_dialog.hpp"
#include "ui/desktop/controls/unit_rows.hpp"

namespace vedette::desktop {
namespace {

class ForcePanel : public wxPanel {
 public:
  ForcePanel(wxWindow* parent, Force force)
      : wxPanel(parent),
        force_(std::move(force)),
        name_(make_entry(this, "name", force_.name, 100)),
        leadership_(make_entry(this, "leadership", std::to_string(force_.leadership), 50)),
        fortifications_(make_entry(this, "fortifications", std::to_string(force_.fortifications), 50)),
        at_home_(make_check(this, "at-home", "In its home territory", force_.at_home)),
        european_(make_check(this, "european", "European, American, Mexican or Japanese", force_.european)),
        units_(new UnitRows(this, force_.units)) {
    wxFlexGridSizer* head =
        form_of({{"Name", name_}, {"Commander's leadership", leadership_}, {"Fortification pieces", fortifications_}});
    SetSizer(down({{head, stacked()}, {at_home_, stacked()}, {european_, stacked()}, {units_, filling(1)}}));
  }

  // `ids` are those that units have taken so far.
  Force read(FreshIds& ids) const {
    Force force = force_;
    force.name = trimmed(utf8(name_->GetValue()));
    if (force.name.empty()) refuse("each force needs a name");
    force.leadership = static_cast<int>(number_in(leadership_, "leadership", 1, 10, true));
    force.fortifications = static_cast<int>(number_in(fortifications_, "the count of fortifications", 0, 12, true));
    force.at_home = at_home_->GetValue();
    force.european = european_->GetValue();
    force.units = units_->read();
    for (Troops& unit : force.units) unit.id = ids.take(unit.name, "unit");
    if (force.units.empty()) refuse("{} needs at least one unit", force.name);
    return force;
  }

 private:
  Force force_;
  wxTextCtrl* name_;
  wxTextCtrl* leadership_;
  wxTextCtrl* fortifications_;
  wxCheckBox* at_home_;
  wxCheckBox* european_;
  UnitRows* units_;
};

}  // namespace

std::optional<PerSide<Force>> edit_forces(wxWindow* parent, const PerSide<Force>& forces, const std::string& method) {
  FormDialog dialog(parent, "Forces",
                    "The colonial force is on the left. Clear a unit's name to remove it. Where GLORY's force ratio is "
                    "rolled, the native units grow or shrink to match it. In HOTT and FantasyGrid an element costs its "
                    "own AP, whatever points it has here.");
  PerSide<ForcePanel*> panels;
  const auto show = [&](const PerSide<Force>& shown) {
    panels = {new ForcePanel(&dialog, shown[glory::colonial]), new ForcePanel(&dialog, shown[glory::native])};
    dialog.show({panels[glory::colonial], panels[glory::native]});
  };
  dialog.add_button("read-forces", "Read a forces file…", [&] {
    if (const auto path = ask_file_to_open(&dialog, "Forces file", "Forces|*.yaml;*.yml")) show(load_forces(*path));
  });
  dialog.add_button("usual-forces", "The usual forces", [&] { show(usual_forces(method)); });
  show(forces);
  PerSide<Force> edited;
  const bool accepted = dialog.ask([&] {
    FreshIds ids;
    for (const BattleSide role : both_sides) edited[role] = panels[role]->read(ids);
  });
  return accepted ? std::optional(edited) : std::nullopt;
}

}  // namespace vedette::desktop
