#include <wx/grid.h>

#include "saves/imports.hpp"
#include "ui/desktop/club/club_dialogs.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/reports/profiles_report.hpp"

namespace vedette::desktop {
namespace {

class ProfilesDialog : public CommandDialog {
 public:
  ProfilesDialog(wxWindow* parent, Desk& desk, Seat seat, std::optional<BattleId> battle, const Path& list)
      : CommandDialog(parent, "Profiles", 1000), seat_(std::move(seat)), rows_(profile_rows(seat_, battle)) {
    add_advice(
        "Type what your own rules say of each unit. It prints on the rosters, and a heading with nothing under it is "
        "dropped. Notes are for the unit's own side.");
    heading_ = make_entry(this, "new-heading", "", 200, [this] { add_heading(); });
    heading_->SetHint("Such as Quality");
    wxButton* more = make_button(this, "add-heading", "Add it", [this] { add_heading(); });
    wxButton* from = make_button(this, "profiles-file", "Fill in from a spreadsheet or a roster…", [this] {
      if (const auto path = ask_file_to_open(this, "Profiles", army_list_kinds)) take_list(*path);
    });
    add(across({{make_text(this, "New heading"), centred().Border(wxRIGHT, dip(6))},
                {heading_, filling().Border(wxRIGHT, dip(6))},
                {more},
                Placed::stretch(),
                {from}}));
    grid_ = new wxGrid(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(1000, 420)), wxWANTS_CHARS | wxBORDER_THEME,
                       "profiles-table");
    grid_->SetMinSize(FromDIP(wxSize(1000, 420)));
    grid_->CreateGrid(count_of(rows_), 0);
    grid_->SetRowLabelAlignment(wxALIGN_LEFT, wxALIGN_CENTRE);
    grid_->SetDefaultCellFitMode(wxGridFitMode::Ellipsize());
    grid_->SetTabBehaviour(wxGrid::Tab_Leave);
    grid_->DisableDragRowSize();
    for (int row = 0; row < count_of(rows_); ++row)
      grid_->SetRowLabelValue(row, wx_text(fmt::format(" {}: {} ", rows_[row].army_name, rows_[row].name)));
    grid_->SetRowLabelSize(wxGRID_AUTOSIZE);
    grid_->SetRowLabelSize(std::min(grid_->GetRowLabelSize(), FromDIP(440)));
    add(grid_);
    show_rows();
    open("Save", [this, &desk] {
      read_rows();
      desk.submit_from(seat_, {EditProfiles{{rows_.begin(), rows_.end()}}});
    });
    if (!list.empty()) take_list(list);
  }

 private:
  void read_rows() {
    grid_->DisableCellEditControl();
    for (int row = 0; row < count_of(rows_); ++row) {
      for (int column = 0; column < count_of(headings_); ++column)
        set_trait(rows_[row].profile, headings_[column], utf8(grid_->GetCellValue(row, column)));
      rows_[row].notes = utf8(grid_->GetCellValue(row, count_of(headings_)));
    }
  }

  void show_rows() {
    for (const ProfileRow& row : rows_) add_headings(headings_, row.profile);
    grid_->AppendCols(count_of(headings_) + 1 - grid_->GetNumberCols());
    for (int column = 0; column <= count_of(headings_); ++column) {
      const bool is_notes = column == count_of(headings_);
      grid_->SetColLabelValue(column, wx_text(is_notes ? "Notes" : headings_[column]));
      for (int row = 0; row < count_of(rows_); ++row)
        grid_->SetCellValue(row, column,
                            wx_text(is_notes ? rows_[row].notes : value_under(headings_[column], rows_[row].profile)));
      grid_->AutoSizeColumn(column, false);
      grid_->SetColSize(column, std::clamp(grid_->GetColSize(column), FromDIP(is_notes ? 220 : 90), FromDIP(260)));
    }
  }

  void add_heading() {
    tell([&] {
      const std::string heading = trimmed(utf8(heading_->GetValue()));
      if (heading.empty()) refuse("first type the heading");
      read_rows();
      Profile only_it;
      set_trait(only_it, heading, "?");
      if (folded(heading) != "notes") add_headings(headings_, only_it);
      heading_->Clear();
      show_rows();
      return std::string();
    });
  }

  void take_list(const Path& file) {
    tell([&] {
      read_rows();
      const std::string taken =
          take_profiles(rows_, load_profiles(source_at(file), *seat_.view().rules), text_of(file.filename()));
      show_rows();
      return taken;
    });
  }

  Seat seat_;
  std::vector<ProfileRow> rows_;
  std::vector<std::string> headings_;
  wxTextCtrl* heading_ = nullptr;
  wxGrid* grid_ = nullptr;
};

}  // namespace

void open_profiles_dialog(wxWindow* parent, Desk& desk, const Seat& seat, std::optional<BattleId> battle,
                          const Path& list) {
  new ProfilesDialog(parent, desk, seat, battle, list);
}

}  // namespace vedette::desktop
