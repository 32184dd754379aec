#include "ui/desktop/controls/listing_view.hpp"

#include "base/lists.hpp"
#include "base/system/file_names.hpp"
#include "saves/outputs.hpp"
#include "ui/desktop/controls/action.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/desktop/preferences/preferences.hpp"
#include "ui/reports/history_report.hpp"

namespace vedette::desktop {
namespace {

constexpr int widest_column = 330;

// It asks only for the cells that are in sight, so a long record costs no more than a short one.
class Rows : public wxListCtrl {
 public:
  Rows(wxWindow* parent, const Listing& listing)
      : wxListCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxLC_REPORT | wxLC_VIRTUAL | wxLC_SINGLE_SEL),
        listing_(listing) {
    EnableAlternateRowColours();
  }

 private:
  wxString OnGetItemText(long row, long column) const override {
    const bool exists = row < count_of(listing_.rows) && column < count_of(listing_.columns);
    return exists ? wx_text(listing_.rows[row].cells.at(column).text) : wxString();
  }

  const Listing& listing_;
};

}  // namespace

ListingView::ListingView(wxWindow* parent, const std::string& name)
    : wxPanel(parent), rows_(new Rows(this, sorted_)), when_empty_(make_text(this, "", Style::faint)) {
  SetName(wx_text(name));
  rows_->Bind(wxEVT_LIST_COL_CLICK, [this](wxListEvent& event) {
    if (event.GetColumn() >= 0) sort_by(event.GetColumn());
  });
  rows_->Bind(wxEVT_LIST_ITEM_SELECTED, [this](wxListEvent& event) {
    if (picked) picked(sorted_.rows.at(event.GetIndex()));
  });
  rows_->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent& event) {
    const std::string link = sorted_.rows.at(event.GetIndex()).link;
    if (opened && !link.empty()) opened(link);
  });
  rows_->Bind(wxEVT_CONTEXT_MENU, [this](wxContextMenuEvent& /*unused*/) { offer_actions(); });
  rows_->SetMinSize({1, 1});
  SetSizer(down({{when_empty_, wxSizerFlags().Border(wxALL, dip(12))}, {rows_, filling(1)}}));
}

void ListingView::offer_actions() {
  const auto row = rows_->GetNextItem(-1, wxLIST_NEXT_ALL, wxLIST_STATE_SELECTED);
  const std::string link = row < 0 ? "" : sorted_.rows.at(row).link;
  std::vector<Action> actions;
  if (opened) actions.push_back({"Open", [this, link] { opened(link); }, unless(!link.empty(), "pick a row first")});
  actions.push_back({"Copy the list", [this] { copy_text(wx_text(plain_text(sorted_))); }});
  actions.push_back({"Export as CSV…", [this] { export_csv(); }});
  actions.emplace_back();
  for (int column = 0; column < count_of(given_.columns); ++column)
    actions.push_back({"Sort by " + given_.columns[column], [this, column] { sort_by(column); }});
  pop_up(rows_, actions);
}

void ListingView::export_csv() {
  const auto path = ask_file_to_write(this, "Export", campaigns_folder() / path_from(file_name_from(sorted_.title)),
                                      {{"Spreadsheet", ".csv"}});
  if (!path) return;
  try {
    write_output(*path, listing_csv(sorted_));
  } catch (const Refusal& refusal) {
    wxMessageBox(wx_text(refusal.what()), "Export", wxOK | wxICON_ERROR, this);
  }
}

void ListingView::sort_by(int column) {
  descending_ = std::exchange(sorted_by_, column) == column && !descending_;
  sort();
}

void ListingView::sort() {
  if (const auto chosen = rows_->GetNextItem(-1, wxLIST_NEXT_ALL, wxLIST_STATE_SELECTED); chosen >= 0)
    rows_->SetItemState(chosen, 0, wxLIST_STATE_SELECTED);
  sorted_ = given_;
  if (sorted_by_) {
    sorted_.sort_by(*sorted_by_, descending_);
    rows_->ShowSortIndicator(*sorted_by_, !descending_);
  }
  rows_->SetItemCount(count_of(sorted_.rows));
  rows_->Refresh();
}

void ListingView::make_columns() {
  rows_->DeleteAllColumns();
  for (std::size_t i = 0; i < given_.columns.size(); ++i) {
    const auto longest =
        std::ranges::max_element(given_.rows, {}, [i](const Listing::Row& row) { return row.cells.at(i).text.size(); });
    const Cell cell = longest == given_.rows.end() ? Cell() : longest->cells.at(i);
    const wxString title = wx_text(given_.columns[i]);
    const int width =
        std::max(GetTextExtent(title).x + FromDIP(26), (GetTextExtent(wx_text(cell.text)).x * 11 / 10) + FromDIP(16));
    rows_->AppendColumn(title, cell.is_number ? wxLIST_FORMAT_CENTRE : wxLIST_FORMAT_LEFT,
                        std::min(width, FromDIP(widest_column)));
  }
  fit_last_column();
}

void ListingView::widen_last_column() {
  last_is_wide_ = true;
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    fit_last_column();
    event.Skip();
  });
}

void ListingView::fit_last_column() {
  const int last = rows_->GetColumnCount() - 1;
  if (!last_is_wide_ || last < 0) return;
  int room = GetClientSize().x - wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this) - FromDIP(6);
  for (int i = 0; i < last; ++i) room -= rows_->GetColumnWidth(i);
  rows_->SetColumnWidth(last, std::max(room, FromDIP(widest_column / 2)));
}

void ListingView::show(Listing listing) {
  if (listing == given_) return;
  if (listing.columns != given_.columns) sorted_by_.reset();
  given_ = std::move(listing);
  make_columns();
  sort();
  set_text(when_empty_, given_.when_empty);
  when_empty_->Show(given_.rows.empty());
  rows_->Show(!given_.rows.empty());
  Layout();
}

}  // namespace vedette::desktop
