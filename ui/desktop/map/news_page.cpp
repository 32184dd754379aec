#include "ui/desktop/map/news_page.hpp"

#include "ui/reports/campaign_report.hpp"
#include "ui/reports/club_report.hpp"
#include "ui/reports/news_report.hpp"
#include "ui/reports/tour_report.hpp"
#include "ui/reports/victory_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::desktop {
namespace {

// A contact has its own panel while it waits, and its result says more once it is fought.
bool is_worth_telling(const Event& entry) {
  return entry.kind != EventKind::setup && entry.kind != EventKind::contact && entry.kind != EventKind::order;
}

bool says_nothing(const Report& report) {
  return std::ranges::all_of(report, [](const Section& section) { return section.lines.empty(); });
}

// Headed by the result.
Section outcome_section(const std::vector<Event>& outcome) {
  Section section;
  for (const Event& entry : filtered(outcome, is_worth_telling)) {
    if (section.title.empty() && entry.ends_a_battle()) {
      section.title = event_text(entry);
    } else {
      section.lines.push_back({.text = event_text(entry)});
    }
  }
  if (section.lines.empty() && !section.title.empty()) return {"Just now", {{.text = section.title}}};
  return section;
}

Section deferred_section(const View& view) {
  const auto line_for = [&](const BattleSummary& battle) {
    return Line{
        .text = fmt::format("Battle {} at {} waits to be fought.", number(battle.id), view.name_of(battle.region)),
        .note = "To fight it, click its mark on the map",
        .link = battle.region.text};
  };
  return {"Deferred", mapped(filtered(view.waiting(), std::mem_fn(&BattleSummary::deferred)), line_for)};
}

Report news_report(const Desk& desk, const std::vector<Event>& journal) {
  const View& view = desk.view();
  const Date since = view.settings.date_of(desk.news_from());
  const auto outcome = desk.seat().latest_outcome();
  const auto was_amended = [&](const Event& entry) {
    const auto amends_it = [&](const Event& other) {
      return other.what == What::amended && other.battle == entry.battle;
    };
    return entry.what == What::result && std::ranges::any_of(journal, amends_it);
  };
  const auto rest = filtered(journal, [&](const Event& entry) { return !has(outcome, entry) && !was_amended(entry); });
  Report report = Report{outcome_section(outcome), deferred_section(view)} + news_since(view, rest, desk.news_from());
  if (std::ranges::any_of(view.battles, &BattleSummary::holds_up_the_turn)) return report;
  if (says_nothing(report))
    report.push_back({"", {{.text = fmt::format("There is nothing to report since {}.", view.day(since))}}});
  return report;
}

Report opening_report(const View& view, const std::vector<Event>& journal) {
  Report report =
      news_since(view, filtered(journal, [](const Event& entry) { return entry.kind >= EventKind::story; }), 0);
  for (const Side& side : view.sides) {
    if (view.viewer && side.id != view.viewer) continue;
    report.push_back(
        {view.viewer ? "Your aims" : side.name + ": aims", mapped(side.objectives, [](const Objective& objective) {
           return Line{.text = objective.text,
                       .note = worth_text(objective),
                       .link = objective.places.empty() ? "" : objective.places.front().text};
         })});
  }
  if (view.player) report = report + private_aims_report(view);
  report.push_back(background_section(view));
  if (says_nothing(report)) report.push_back({"", {{.text = "The first news will come when the turn ends."}}});
  return report;
}

Report postings_report(const Desk& desk) {
  Report report;
  for (const Tour& tour : desk.view().tours) {
    if (!tour.ended && desk.plays(tour.side)) report.push_back(tour_summary(desk.view(), tour));
  }
  return report;
}

}  // namespace

NewsPage::NewsPage(wxWindow* parent, Desk& desk)
    : wxPanel(parent), desk_(desk), decision_(new DecisionPanel(this, desk)), news_(new ReportView(this, "news")) {
  news_->set_label_percent(27);
  SetSizer(down({{decision_}, {news_, filling(1)}}));
}

void NewsPage::show(const std::vector<Event>& journal) {
  decision_->update();
  const bool is_the_start = desk_.view().turn == 1 && desk_.seat().latest_outcome().empty();
  Report report = Report{new_letters_section(desk_.view(), journal, desk_.news_from())} +
                  (is_the_start ? opening_report(desk_.view(), journal) : news_report(desk_, journal)) +
                  postings_report(desk_);
  for (Section& section : report)
    std::erase_if(section.lines,
                  [&](const Line& line) { return !line.text.empty() && line.text == decision_->tale(); });
  news_->show(report, [this](const std::string& place) { place_wanted({place}); }, "map");
  Layout();
  if (std::exchange(shown_, report) != report) news_->Scroll(0, 0);
}

}  // namespace vedette::desktop
