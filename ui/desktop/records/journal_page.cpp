#include "ui/desktop/records/journal_page.hpp"

#include "base/text/prose.hpp"
#include "ui/reports/history_report.hpp"

namespace vedette::desktop {
namespace {

// The first line is for no filter. What was chosen stays chosen, if it is still there.
template <class Filter>
void offer_filters(wxChoice* choice, const char* any, const std::vector<Filter>& filters,
                   const std::optional<Filter>& chosen) {
  auto names = mapped(filters, &Filter::name);
  names.insert(names.begin(), any);
  relabel(*choice, names);
  const Filter* kept = chosen ? find_by(filters, &Filter::id, chosen->id) : nullptr;
  choice->SetSelection(kept != nullptr ? static_cast<int>(kept - filters.data()) + 1 : 0);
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
  relabel(*kind_, mapped(all_words<EventKind>(), titled));
  kind_->Insert("Any kind", 0);
  kind_->SetSelection(0);
  count_->SetName("found-count");
  count_->SetMinSize({FromDIP(110), -1});
  found_->widen_last_column();
  found_->picked = [this](const Listing::Row& row) { entry_->show({{"", {{.text = row.cells.back().text}}}}); };
  entry_->SetMinSize({1, FromDIP(76)});
  wxButton* clear = make_button(this, "find-clear", "Clear", [this] {
    clear_search();
    show_found();
  });
  wxSizer* top = across({{row_of({words_, army_, region_, kind_}), centred(1)},
                         {clear, centred().Border(wxLEFT, dip(6))},
                         {count_, centred().Border(wxLEFT, dip(12))}});
  SetSizer(
      down({{top, filling().Border(wxALL, dip(8))}, {found_, filling(1)}, {entry_, filling().Border(wxTOP, dip(4))}}));
}

void JournalPage::update() {
  const Search before = journal_ ? search() : Search{};
  journal_.emplace(desk_.seat());
  offer_filters(army_, "Any army", journal_->armies(), before.army);
  offer_filters(region_, "Any region", journal_->regions(), before.region);
  const std::pair reader{desk_.seat().path(), desk_.view().actor()};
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
  if (kind_->GetSelection() > 0) search.kind = static_cast<EventKind>(kind_->GetSelection() - 1);
  return search;
}

void JournalPage::show_found() {
  if (!journal_) return;
  auto entries = journal_->find(search());
  std::ranges::stable_sort(entries, std::greater{}, &Event::turn);
  found_->show(journal_listing(desk_.view(), entries));
  set_text(count_, counted(count_of(entries), "entry", "entries"));
  entry_->show({{"", {{.note = "Click an entry to read all of it."}}}});
}

}  // namespace vedette::desktop
