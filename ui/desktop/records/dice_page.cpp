#include "ui/desktop/records/dice_page.hpp"

#include "ui/reports/history_report.hpp"

namespace vedette::desktop {

DicePage::DicePage(wxWindow* parent, Desk& desk)
    : wxPanel(parent),
      desk_(desk),
      battle_(make_choice(this, "dice-battle", {}, wxNOT_FOUND,
                          [this](int /*unused*/) { desk_.attempt([this] { show_log(); }); })),
      log_(new ListingView(this, "dice-log")),
      line_(new ReportView(this, "dice-line")) {
  battle_->SetMinSize({FromDIP(300), -1});
  log_->widen_last_column();
  log_->picked = [this](const Listing::Row& row) {
    const DiceLine& line = lines_.at(std::stoul(row.link));
    line_->show({{"", {{.text = line.what}, {.text = line.result}}}});
  };
  line_->SetMinSize({1, FromDIP(90)});
  SetSizer(down(
      {{battle_, wxSizerFlags().Border(wxALL, dip(8))}, {log_, filling(1)}, {line_, filling().Border(wxTOP, dip(4))}}));
}

void DicePage::update() {
  const View& view = desk_.view();
  for (wxWindow* part : std::vector<wxWindow*>{battle_, line_}) part->Show(!view.viewer);
  Layout();
  if (view.viewer)
    return log_->show({.when_empty = "The dice log holds both sides' secrets. View as the umpire to read it."});
  std::set<int> logged;
  for (const DiceLine& line : desk_.seat().dice_log()) {
    if (line.battle) logged.insert(*line.battle);
  }
  battles_.assign(logged.begin(), logged.end());
  std::vector<std::string> labels{"The whole campaign"};
  for (const int id : battles_) {
    const BattleSummary* battle = find_by(view.battles, &BattleSummary::id, BattleId{id});
    labels.push_back(fmt::format("Battle {}: {}", id, battle != nullptr ? view.name_of(battle->region) : "undone"));
  }
  if (relabel(*battle_, labels)) battle_->SetSelection(0);
  show_log();
}

void DicePage::show_log() {
  const int chosen = battle_->GetSelection();
  lines_ = desk_.seat().dice_log(chosen > 0 ? std::optional(BattleId{battles_.at(chosen - 1)}) : std::nullopt);
  std::ranges::reverse(lines_);
  Listing listing = dice_listing(lines_);
  for (std::size_t i = 0; i < lines_.size(); ++i) listing.rows[i].link = std::to_string(i);
  log_->show(std::move(listing));
  line_->show({{"", {{.note = "The latest is first. Click a line to read all of it."}}}});
}

}  // namespace vedette::desktop
