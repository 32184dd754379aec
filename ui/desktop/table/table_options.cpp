#include "ui/desktop/table/table_options.hpp"

#include "battle/play/methods.hpp"
#include "ui/desktop/table/scenery_dialog.hpp"

namespace vedette::desktop {

void add_method_options(wxFlexGridSizer* grid, wxWindow* parent, const Encounter& encounter,
                        const std::function<void(const std::string& key, const std::string& value)>& changed) {
  for (const MethodOption& option : method_named(encounter.method).options) {
    auto choices = option.choices;
    const std::string& agreed = option.in(encounter);
    if (!has(choices, agreed)) choices.push_back(agreed);
    add_field(grid, option.label,
              make_choice(parent, "option-of-" + option.key, choices,
                          static_cast<int>(std::ranges::find(choices, agreed) - choices.begin()),
                          [changed, key = option.key, choices](int index) { changed(key, choices.at(index)); }));
  }
}

wxSizer* make_scenery_row(wxWindow* parent, Desk& desk, const std::optional<Scenery>& in_use,
                          const std::function<void(const std::optional<Scenery>&)>& changed) {
  // Each works on copies once its click is over, as the row may be rebuilt while a dialog is open.
  const auto later = [parent, &desk](const std::function<void()>& work) {
    parent->CallAfter([&desk, work] { desk.attempt(work); });
  };
  wxCheckBox* only_ours = make_check(parent, "own-scenery", "Use only our scenery", in_use.has_value());
  only_ours->Bind(wxEVT_CHECKBOX, [=](wxCommandEvent& event) {
    only_ours->SetValue(in_use.has_value());  // until the change is made
    later([=, ticked = event.IsChecked()] { changed(ticked ? own_scenery(parent) : std::nullopt); });
  });
  wxButton* edit = make_button(parent, "edit-scenery", "List it…", [=] {
    later([=] {
      if (const auto edited = edit_scenery(parent, in_use)) changed(edited);
    });
  });
  return across({{only_ours, centred(1)}, {edit, wxSizerFlags()}});
}

}  // namespace vedette::desktop
