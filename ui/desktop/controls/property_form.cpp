#include "ui/desktop/controls/property_form.hpp"
#include <wx/clrpicker.h>

namespace vedette::desktop {
namespace {

bool has_the_same_control(const Property& a, const Property& b) {
  return a.key == b.key && a.label == b.label && mapped(a.choices, &Named::name) == mapped(b.choices, &Named::name);
}

}  // namespace

PropertyForm::PropertyForm(wxWindow* parent) : wxScrolledWindow(parent), grid_(form_grid()) {
  SetName("properties");
  SetScrollRate(0, dip(16));
  SetMinSize({1, FromDIP(120)});
  SetSizer(down({{grid_, filling().Border(wxALL, dip(8))}}));
}

void PropertyForm::set(std::size_t index, const std::string& value) {
  if (index >= controls_.size() || value == properties_[index].value) return;
  edited(std::string(properties_[index].key), value);
}

void PropertyForm::enter_typing() {
  for (std::size_t index = 0; index < controls_.size(); ++index) {
    auto* entry = dynamic_cast<wxTextCtrl*>(controls_[index]);
    if (entry == nullptr || !entry->IsModified()) continue;
    entry->DiscardEdits();
    set(index, utf8(entry->GetValue()));
  }
}

wxWindow* PropertyForm::make_control(std::size_t index) {
  const Property& property = properties_[index];
  const std::string name = "edit-" + property.key;
  if (property.sort == Property::Sort::flag)
    return make_check(this, name, "", false, [this, index](bool ticked) { set(index, ticked ? "true" : "false"); });
  if (property.sort == Property::Sort::choice) {
    return make_choice(this, name, mapped(property.choices, &Named::name), 0,
                       [this, index](int chosen) { set(index, properties_[index].choices.at(chosen).id); });
  }
  if (property.sort == Property::Sort::colour) {
    auto* picker = new wxColourPickerCtrl(this, wxID_ANY);
    picker->SetName(wx_text(name));
    picker->Bind(wxEVT_COLOURPICKER_CHANGED, [this, index](wxColourPickerEvent& event) {
      set(index, folded(utf8(event.GetColour().GetAsString(wxC2S_HTML_SYNTAX))));
    });
    return picker;
  }
  wxTextCtrl* entry = property.sort == Property::Sort::paragraph
                          ? make_text_area(this, name, "", {90, 90})
                          : make_entry(this, name, "", 90, [this] { enter_typing(); });
  entry->Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
    if (!IsBeingDeleted()) enter_typing();
    event.Skip();
  });
  return entry;
}

void PropertyForm::show_value(std::size_t index) {
  const Property& property = properties_[index];
  if (auto* check = dynamic_cast<wxCheckBox*>(controls_[index])) check->SetValue(property.value == "true");
  if (auto* picker = dynamic_cast<wxColourPickerCtrl*>(controls_[index])) picker->SetColour(wx_text(property.value));
  if (auto* choice = dynamic_cast<wxChoice*>(controls_[index])) {
    const Named* chosen = find_by(property.choices, &Named::id, property.value);
    choice->SetSelection(chosen != nullptr ? static_cast<int>(chosen - property.choices.data()) : wxNOT_FOUND);
  }
  auto* entry = dynamic_cast<wxTextCtrl*>(controls_[index]);
  if (entry == nullptr || entry->IsModified()) return;
  if (utf8(entry->GetValue()) != property.value) entry->ChangeValue(wx_text(property.value));
  if (!entry->IsMultiLine()) entry->SetHint(wx_text(property.hint));
  entry->SetToolTip(wx_text(property.hint));
}

void PropertyForm::show(std::vector<Property> properties, bool another_thing) {
  const bool same_controls = std::ranges::equal(properties, properties_, has_the_same_control);
  if (another_thing) {
    for (wxWindow* control : controls_) {
      if (auto* entry = dynamic_cast<wxTextCtrl*>(control)) entry->DiscardEdits();
    }
    Scroll(0, 0);
  }
  properties_ = std::move(properties);
  if (!same_controls) {
    controls_.clear();
    grid_->Clear(true);
    for (std::size_t index = 0; index < properties_.size(); ++index) {
      controls_.push_back(make_control(index));
      add_field(grid_, properties_[index].label, controls_.back(), 170);
    }
    FitInside();
    Layout();
  }
  for (std::size_t index = 0; index < controls_.size(); ++index) show_value(index);
}

void PropertyForm::offer_the_name() {
  auto* entry = controls_.empty() ? nullptr : dynamic_cast<wxTextCtrl*>(controls_.front());
  if (entry == nullptr) return;
  entry->SetFocus();
  entry->SelectAll();
}

}  // namespace vedette::desktop
