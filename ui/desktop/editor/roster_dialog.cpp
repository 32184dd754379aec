#include "ui/desktop/editor/roster_dialog.hpp"

#include "campaign/authoring/import/files/workbook.hpp"
#include "saves/imports.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/controls/unit_rows.hpp"
#include "ui/reports/import_report.hpp"

namespace vedette::desktop {
namespace {

constexpr const char* any_sheet = "The first sheet that is an army list";

class RosterDialog : public CommandDialog {
 public:
  RosterDialog(wxWindow* parent, const std::string& army, std::shared_ptr<const Rulebook> rules, const Path& file,
               std::function<void(std::vector<Troops>)> add_units)
      : CommandDialog(parent, "Import units for " + army, 900),
        rules_(std::move(rules)),
        pasted_(new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, FromDIP(wxSize(340, 150)),
                               wxTE_MULTILINE | wxTE_DONTWRAP)),
        per_unit_(make_check(this, "points-per-unit", "Its Points are for the whole unit", false,
                             [this](bool) { preview(); })),
        sheet_(make_choice(this, "roster-sheet", {any_sheet}, 0, [this](int) { preview(); })),
        notes_(new ReportView(this, "roster-notes")),
        units_(new UnitRows(this, {})),
        pause_(this) {
    pasted_->SetName("roster-rows");
    // Not at every key, for someone who types the rows.
    pasted_->Bind(wxEVT_TEXT, [this](wxCommandEvent& /*unused*/) { pause_.StartOnce(300); });
    Bind(wxEVT_TIMER, [this](wxTimerEvent& /*unused*/) { read_pasted_rows(); });
    units_->SetMinSize(FromDIP(wxSize(600, 440)));
    wxSizer* left =
        down({{make_button(this, "roster-file", "Open a spreadsheet or a roster…", [this] { ask_for_a_file(); })},
              {sheet_, filling().Border(wxTOP, dip(6))}});
    sheet_->Hide();
    left->Add(make_text(this, "Or paste rows from a spreadsheet:"), wxSizerFlags().Border(wxTOP | wxBOTTOM, dip(6)));
    left->Add(pasted_, filling());
    left->Add(per_unit_, wxSizerFlags().Border(wxTOP | wxBOTTOM, dip(6)));
    left->Add(notes_, filling(1));
    add(across({{left, filling().Border(wxRIGHT, dip(10))}, {units_, filling(1)}}));
    open("Add to the army", [this, add_units = std::move(add_units)] {
      if (pause_.IsRunning()) read_pasted_rows();
      const auto units = units_->read();
      if (units.empty()) refuse("there are no units yet; open a file, or paste some rows");
      add_units(units);
    });
    if (!file.empty()) read_a_file(file);
    pasted_->SetFocus();
  }

 private:
  void read_pasted_rows() {
    pause_.Stop();
    source_ = {"The pasted text", utf8(pasted_->GetValue())};
    offer_sheets({});
    preview();
  }

  void ask_for_a_file() {
    if (const auto path = ask_file_to_open(this, "An army list", army_list_kinds)) read_a_file(*path);
  }

  void read_a_file(const Path& path) {
    const auto read = [&] {
      SourceFile opened = source_at(path);
      offer_sheets(worksheets_in(opened));
      source_ = std::move(opened);
      return std::string();
    };
    if (!tell(read)) return;
    pasted_->ChangeValue("");
    preview();
  }

  void offer_sheets(const std::vector<Worksheet>& sheets) {
    sheet_->Clear();
    sheet_->Append(any_sheet);
    for (const Worksheet& sheet : sheets) sheet_->Append(wx_text(sheet.name));
    sheet_->SetSelection(0);
    sheet_->Show(sheets.size() > 1);
    Layout();
  }

  void preview() {
    ImportedArmy army;
    tell([&] {
      if (source_.name.empty()) return std::string();
      army = load_army(source_, *rules_,
                       {per_unit_->GetValue() ? PointsAre::per_unit : PointsAre::per_figure,
                        sheet_->GetSelection() > 0 ? utf8(sheet_->GetStringSelection()) : ""});
      return fmt::format("{} has {}. Correct anything on the right, and clear a name to leave that unit out.",
                         source_.name, units_summary(army.units));
    });
    units_->show(army.units);
    notes_->show(import_report(army.notes));
  }

  std::shared_ptr<const Rulebook> rules_;
  SourceFile source_;
  wxTextCtrl* pasted_;
  wxCheckBox* per_unit_;
  wxChoice* sheet_;
  ReportView* notes_;
  UnitRows* units_;
  wxTimer pause_;
};

}  // namespace

void open_roster_dialog(wxWindow* parent, const std::string& army, std::shared_ptr<const Rulebook> rules,
                        const Path& file, std::function<void(std::vector<Troops>)> add) {
  new RosterDialog(parent, army, std::move(rules), file, std::move(add));
}

}  // namespace vedette::desktop
