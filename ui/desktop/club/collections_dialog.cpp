#include "base/text/prose.hpp"
#include "ui/desktop/club/club_dialogs.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/pages.hpp"

namespace vedette::desktop {
namespace {

class CollectionPage : public wxPanel {
 public:
  CollectionPage(wxWindow* parent, const Side& side, const CountingRules& usual) : wxPanel(parent), side_(side) {
    auto* grid = new wxFlexGridSizer(3, dip(4), dip(14));
    for (const char* heading : {"", "Figures owned", "Figures in a unit"})
      grid->Add(make_text(this, heading, Style::strong));
    for (const std::string& name : all_words<UnitType>()) {
      const UnitType type = *find_word<UnitType>(name);
      const Owned* owned = find_by(side.collection, &Owned::type, type);
      grid->Add(make_text(this, titled(name)), wxSizerFlags().CentreVertical());
      const Row& row = rows_.emplace_back(Row{
          type,
          make_number(this, fmt::format("owned-{}-{}", side.id.text, name), 0, most_owned,
                      owned != nullptr ? owned->figures : 0),
          make_number(this, fmt::format("unit-{}-{}", side.id.text, name), 0, most_owned,
                      owned != nullptr ? owned->unit : usual.counted(usual.sizes.at(Counting::units).at(type), type))});
      grid->Add(row.figures);
      grid->Add(row.unit);
    }
    SetSizer(down({{grid, filling().Border(wxALL, dip(10))}}));
  }

  // None if it is as it was.
  std::optional<Command> command() const {
    Collection collection;
    try {
      for (const Row& row : rows_) set_owned(collection, {row.type, row.figures->GetValue(), row.unit->GetValue()});
    } catch (const Refusal& refusal) {
      refuse("{}: {}", side_.name, refusal.what());
    }
    if (collection == side_.collection) return std::nullopt;
    return ChangeSide{.side = side_.id, .collection = collection};
  }

 private:
  struct Row {
    UnitType type;
    wxSpinCtrl* figures;
    wxSpinCtrl* unit;
  };

  Side side_;
  std::vector<Row> rows_;
};

}  // namespace

void open_collections_dialog(wxWindow* parent, Desk& desk) {
  auto* dialog = new CommandDialog(parent, "Collections", 520);
  dialog->add_advice(
      "The figures that you own for each side. A battle is scaled to fit them, in whole units, and its losses are "
      "scaled back. A side with none is taken to own whatever it needs. Tables that are already set up keep their "
      "forces.");
  auto* book = new Pages(dialog, "collection-sides");
  std::vector<CollectionPage*> pages;
  for (const Side& side : desk.umpire().view().sides)
    book->add(pages.emplace_back(new CollectionPage(book, side, desk.view().rules->campaign.counting)), side.name);
  dialog->add(book);
  dialog->open("Save", [pages, &desk] {
    std::vector<Command> commands;
    for (const CollectionPage* page : pages) {
      if (const auto command = page->command()) commands.push_back(*command);
    }
    if (!commands.empty()) desk.submit_from(desk.umpire(), commands);
  });
}

}  // namespace vedette::desktop
