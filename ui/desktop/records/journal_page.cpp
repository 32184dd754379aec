#include "ui/desktop/records/journal_page.hpp"

#include "base/text/prose.hpp"
#include "ui/reports/history_report.hpp"

namespace vedette::desktop {
namespace {

// The first line is for no filter. What was chosen stays chosen, if it is still there.
void offer_filters(wxChoice* choice, const char* any, std::vector<std::string> names) {
  const wxString chosen = choice->GetStringSelection();
  names.insert(names.begin(), any);
  if (relabel(*choice, names)) choice->SetSelection(std::max(0, choice->FindString(chosen, true)));
}

}  // namespace

JournalPage::JournalPage(wxWindow* parent, Desk& desk)
    : wxPanel(parent),
      desk_(desk),
      words_(make_entry(this, "find-words", "", 220)),
      army_(make_choice(this, "find-army", {}, wxNOT_FOUND, [this](int /*unused*/) { show_found(); })),
      region_(make_choice(this, "find-region", {}, wxNOT_FOUND, [this](int /*unused*/) { show_found(); })),
      kind_(make_choice(this, "find-kind", {}, wxNOT_FOUND, [this](int /*unused*/) { show_found(); })),
      count_(make_text(this, "", Style::faint)),
      found_(new ListingView(this, "found")),
      entry_(new ReportView(this, "found-entry")) {
  words_->SetHint("Words to find");
  words_->Bind(wxEVT_TEXT, [this](wxCommandEvent& /*unused*/) { show_found(); });
  offer_filters(kind_, "Any kind", mapped(all_words<EntryKind>(), titled));
  count_->SetName("found-count");
  count_->SetMinSize({FromDIP(110), -1});
  found_->widen_last_column();
  found_->picked = [this](const Listing::Row& row) { entry_->show({{"", {{.text = row.cells.back().text}}}}); };
  entry_->SetMinSize({1, FromDIP(76)});
  wxButton* clear = make_button(this, "find-clear", "Clear", [this] {
    clear_search();
    show_found();
  });
  auto* top = new wxBoxSizer(wxHORIZONTAL);
  top->Add(row_of({words_, army_, region_, kind_}), wxSizerFlags(1).Centre());
  top->Add(clear, wxSizerFlags().Centre().Border(wxLEFT, 6));
  top->Add(count_, wxSizerFlags().Centre().Border(wxLEFT, 12));
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(top, wxSizerFlags().Expand().Border(wxALL, 8));
  column->Add(found_, wxSizerFlags(1).Expand());
  column->Add(entry_, wxSizerFlags().Expand().Border(wxTOP, 4));
  SetSizer(column);
}

void JournalPage::update() {
  journal_ = desk_.seat().whole_journal();
  offer_filters(army_, "Any army", mapped(journal_->armies(), &NamedArmy::name));
  offer_filters(region_, "Any region", mapped(journal_->regions(), &Named::name));
  const std::pair reader{desk_.seat().path(), desk_.view().viewer};
  if (std::exchange(reader_, reader) != reader) clear_search();
  show_found();
}

void JournalPage::clear_search() {
  words_->ChangeValue("");
  for (wxChoice* choice : {army_, region_, kind_}) choice->SetSelection(0);
}

Search JournalPage::search() const {
  Search search{utf8(words_->GetValue())};
  if (army_->GetSelection() > 0) search.army = journal_->armies().at(army_->GetSelection() - 1);
  if (region_->GetSelection() > 0) search.region = journal_->regions().at(region_->GetSelection() - 1);
  if (kind_->GetSelection() > 0) search.kind = static_cast<EntryKind>(kind_->GetSelection() - 1);
  return search;
}

void JournalPage::show_found() {
  if (!journal_) return;
  auto entries = journal_->find(search());
  std::ranges::stable_sort(entries, std::greater{}, &JournalEntry::turn);
  found_->show(journal_listing(desk_.view(), entries));
  set_text(count_, counted(count_of(entries), "entry", "entries"));
  entry_->show({{"", {{.note = "Click an entry to read all of it."}}}});
}

}  // namespace vedette::desktop
