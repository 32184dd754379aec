#include "ui/desktop/records/records_screen.hpp"

#include "base/text/prose.hpp"
#include "ui/desktop/map/campaign_dialogs.hpp"
#include "ui/desktop/records/dice_page.hpp"
#include "ui/desktop/records/journal_page.hpp"
#include "ui/draw/charts/charts.hpp"
#include "ui/papers/chart_sheets.hpp"
#include "ui/reports/campaign_report.hpp"
#include "ui/reports/history_report.hpp"
#include "ui/reports/service_report.hpp"
#include "ui/reports/tour_report.hpp"
#include "ui/reports/victory_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::desktop {
namespace {

// What is too long to read in a row of the record.
Section account_of(const View& view, const BattleRecord& battle) {
  return {fmt::format("Battle {}: {}{}", number(battle.id), view.name_of(battle.region),
                      battle.incident.empty() ? "" : ": " + battle.incident),
          {{.text = battle.outcome ? battle.outcome->missions : "", .link = std::to_string(number(battle.id))},
           {.text = joined(each_in_words(battle.aftermath), " ")}}};
}

// Smaller, if that is the only way to get every posting in.
void fit_timeline(Canvas& canvas, const View& view, const Box& box) {
  double height = 1;
  with_blank_canvas([&](Canvas& blank) { height = draw_timeline(blank, view, {}, box.width()); });
  const double scale = std::clamp(box.height() / std::max(height, 1.0), 0.1, 1.0);
  canvas.shifted(box.low, scale, [&] { draw_timeline(canvas, view, {}, box.width() / scale); });
}

}  // namespace

RecordsScreen::RecordsScreen(wxWindow* parent, Desk& desk) : Pages(parent, "record-pages"), desk_(desk) {
  add_standings();
  auto* journal = new JournalPage(this, desk);
  add_page(journal, "Journal", [journal] { journal->update(); });
  add_battles();
  add_charts();
  add_listing("careers", "Commanders", careers_listing);
  add_listing("honours", "Honours", honours_listing);
  league_ = add_listing("league", "League", league_listing);
  add_postings();
  tour_ = new TourPage(this, desk);
  add_page(tour_, "Tour", [this] { tour_->update(); });
  history_ = new HistoryPage(this, desk);
  add_page(history_, "History", [this] { history_->update(); });
  auto* dice = new DicePage(this, desk);
  add_page(dice, "Dice", [dice] { dice->update(); });
  Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& event) {
    // At once, as the page may still hold what the last viewer saw.
    if (desk_.screen() == Screen::records) desk_.attempt(fillers_.at(GetPage(event.GetSelection())));
    if (desk_.screen() == Screen::records) desk_.changed();
    event.Skip();
  });
}

void RecordsScreen::add_page(wxWindow* page, const char* title, std::function<void()> fill) {
  fillers_[page] = std::move(fill);
  add(page, title);
}

wxWindow* RecordsScreen::add_listing(const char* name, const char* title, Listing (*make)(const View&)) {
  auto* list = new ListingView(this, name);
  list->opened = [this](const std::string& link) {
    if (const auto veteran = veteran_linked(link)) open_service_dialog(this, desk_, *veteran);
  };
  add_page(list, title, [this, list, make] { list->show(make(desk_.view())); });
  return list;
}

void RecordsScreen::add_standings() {
  auto* page = new wxPanel(this);
  auto* standings = new ReportView(page, "standings");
  auto* sides = new ReportView(page, "side-totals");
  page->SetSizer(across({{standings, filling(3)}, {sides, filling(2)}}));
  standings->set_label_percent(16);
  add_page(page, "Standings", [this, standings, sides] {
    standings->show(standings_report(desk_.view()));
    sides->show({sides_section(desk_.view())});
  });
}

void RecordsScreen::add_battles() {
  auto* page = new wxPanel(this);
  auto* record = new ListingView(page, "record");
  auto* account = new ReportView(page, "account");
  record->opened = [this](const std::string& id) { desk_.view_battle(BattleId{std::stoi(id)}); };
  const auto battles = std::make_shared<std::vector<BattleRecord>>();
  record->picked = [=, this](const Listing::Row& row) {
    const BattleRecord& battle = *find_by(*battles, &BattleRecord::id, BattleId{std::stoi(row.link)});
    account->show({account_of(desk_.view(), battle)}, record->opened, "open the battle, or amend its result");
  };
  wxSizer* foot = across({{account, filling(1)},
                          {make_button(page, "export-record", "Export as CSV…", [record] { record->export_csv(); }),
                           wxSizerFlags().Border(wxALL, dip(8))}});
  page->SetSizer(down({{record, filling(3)}, {foot, filling(1).Border(wxTOP, dip(4))}}));
  add_page(page, "Battles", [=, this] {
    *battles = desk_.seat().record();
    record->show(record_listing(desk_.view(), *battles));
    account->show({{"", {{.note = "Click a column's title to sort by it, or a battle to read what came of it."}}}});
  });
}

void RecordsScreen::add_charts() {
  charts_ = new DrawingView(this, "charts");
  add_page(charts_, "Charts", [this] {
    charts_->show([view = desk_.view(), standings = desk_.seat().standings()](Canvas& canvas, const Box& box) {
      draw_charts(canvas, view, standings, box);
    });
  });
}

void RecordsScreen::add_postings() {
  postings_ = new wxPanel(this);
  auto* ledger = new ListingView(postings_, "ledger");
  auto* timeline = new DrawingView(postings_, "timeline");
  ledger->opened = [this](const std::string& id) { open_tour(std::stoi(id)); };
  wxSizer* top = across(
      {{make_button(postings_, "post-garrison", "Post a garrison…", [this] { open_posting_dialog(this, desk_); }),
        wxSizerFlags()},
       {make_text(postings_, "Double-click a posting for its report and roster.", Style::faint),
        centred().Border(wxLEFT, dip(12))}});
  postings_->SetSizer(
      down({{top, wxSizerFlags().Border(wxALL, dip(8))}, {ledger, filling(2)}, {timeline, filling(3)}}));
  add_page(postings_, "Postings", [this, ledger, timeline] {
    ledger->show(ledger_listing(desk_.view()));
    timeline->show([view = desk_.view()](Canvas& canvas, const Box& box) {
      if (!view.tours.empty()) fit_timeline(canvas, view, box);
    });
  });
}

void RecordsScreen::offer_pages() {
  const View& view = desk_.view();
  offer(league_, view.people().size() > 1 || view.sides.size() > 2);
  for (wxWindow* page : std::vector<wxWindow*>{postings_, tour_}) offer(page, !view.tours.empty());
}

void RecordsScreen::update() {
  offer_pages();
  fillers_.at(GetCurrentPage())();
}

void RecordsScreen::open_standings() {
  ChangeSelection(0);
  desk_.view_records(true);
}

void RecordsScreen::open_tour(int id) {
  offer_pages();
  tour_->choose(id);
  ChangeSelection(FindPage(tour_));
  desk_.view_records(true);
}

bool RecordsScreen::has_a_sheet() const {
  const wxWindow* page = GetCurrentPage();
  return page == charts_ || page == history_ || page == postings_ || page == tour_;
}

Sheet RecordsScreen::sheet() const {
  const View& view = desk_.view();
  if (GetCurrentPage() == history_) return history_->sheet();
  if (GetCurrentPage() == charts_) return chart_sheet(view, desk_.seat().standings());
  return GetCurrentPage() == postings_ ? timeline_sheet(view) : tour_sheet(view, *tour_->tour());
}

}  // namespace vedette::desktop
