#include "ui/desktop/editor/thing_list.hpp"

#include "base/text/prose.hpp"

namespace vedette::desktop {
namespace {

// More would be slow to show and no use to read. The rest are found by name.
constexpr std::size_t most_things_listed = 300;

bool is_a_part(Subject subject) { return whole_of(subject).has_value(); }

// A region keeps the id that it had before it was named.
std::vector<Thing> in_list_order(const Catalogue& catalogue, Subject subject) {
  auto things = catalogue.all(subject);
  if (subject == Subject::region)
    std::ranges::stable_sort(
        things, {}, [&](const Thing& each) -> const std::string& { return catalogue.view().name_of({each.id}); });
  return things;
}

std::string line_for(const Catalogue& catalogue, const Thing& thing) {
  std::string name = catalogue.name(thing);
  if (thing.subject == Subject::objective || thing.subject == Subject::landmark) return "      " + name;
  if (thing.subject == Subject::campaign) return "Name, calendar and rules in force";
  if (thing.subject < Subject::army) return name;
  const Army& army = *catalogue.army({thing.id});
  if (thing.subject == Subject::unit)
    return fmt::format("      {}: {}", name, find_by(army.units, &Unit::id, thing.part)->figures);
  return fmt::format(
      "{} ({}): {}", name, catalogue.view().side(army.side)->name,
      army.units.empty()
          ? "no units"
          : fmt::format("{}, {} points", catalogue.view().counted_in(army, army.figures()), figure(army.worth())));
}

}  // namespace

ThingList::ThingList(wxWindow* parent, const std::string& name, std::vector<Subject> subjects)
    : wxPanel(parent),
      subjects_(std::move(subjects)),
      find_(make_entry(this, name + "-find", "", 90)),
      list_(new wxListBox(this, wxID_ANY)) {
  list_->SetName(wx_text(name));
  list_->SetMinSize({1, FromDIP(60)});
  // Later, as picking refills this very list.
  list_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
    if (event.GetSelection() >= 0) CallAfter([this, thing = things_.at(event.GetSelection())] { picked(thing); });
  });
  find_->SetHint("Find by name");
  find_->Bind(wxEVT_TEXT, [this](wxCommandEvent& /*unused*/) { sought(); });
  SetSizer(
      down({{find_, filling().Border(wxLEFT | wxRIGHT | wxTOP, dip(4))}, {list_, filling(1).Border(wxALL, dip(4))}}));
}

void ThingList::add_buttons(const std::vector<wxWindow*>& buttons) {
  GetSizer()->Add(row_of(buttons), filling().Border(wxLEFT | wxRIGHT | wxBOTTOM, dip(4)));
}

void ThingList::show(const Catalogue& catalogue, const Thing& selected) {
  const std::string wanted = folded(utf8(find_->GetValue()));
  std::vector<Thing> things;
  std::size_t wholes = 0;
  for (const Subject subject : subjects_) {
    if (is_a_part(subject) || subject == Subject::border) continue;
    for (const Thing& thing : in_list_order(catalogue, subject)) {
      ++wholes;
      const bool is_open = thing.id == selected.id && holds(selected.subject) &&
                           thing.subject == whole_of(selected.subject).value_or(selected.subject);
      if (!is_open &&
          (things.size() >= most_things_listed || folded(catalogue.name(thing)).find(wanted) == std::string::npos))
        continue;
      things.push_back(thing);
      if (is_open && whole_of(subjects_.back()) == subject)
        std::ranges::copy(catalogue.all(subjects_.back(), thing.id), std::back_inserter(things));
    }
  }
  things_ = std::move(things);
  relabel(*list_, mapped(things_, [&](const Thing& thing) { return line_for(catalogue, thing); }));
  const auto row = std::ranges::find(things_, selected);
  list_->SetSelection(row != things_.end() ? static_cast<int>(row - things_.begin()) : wxNOT_FOUND);
  // Later, when the form below has taken its room.
  CallAfter([this] {
    if (list_->GetSelection() != wxNOT_FOUND) list_->EnsureVisible(list_->GetSelection());
  });
  if (find_->Show(wholes > 15 || !wanted.empty())) Layout();
}

}  // namespace vedette::desktop
