#include "ui/papers/gazette/battle_reports.hpp"

#include "base/text/decode.hpp"

namespace vedette {
namespace {

int issue_for(const BattleSummary& battle, const PublicRecord& record) {
  const auto is_its_end = [&](const PublicEvent& event) {
    return event.battle && event.battle->id == battle.id && event.what != What::contact;
  };
  for (const auto& [turn, events] : record.events) {
    if (std::ranges::any_of(events, is_its_end)) return turn;
  }
  return battle.turn;
}

}  // namespace

std::vector<Story> reports_for(const Seat& seat, const PublicRecord& record, int turn) {
  std::vector<Story> stories;
  for (const BattleId id : seat.reported_battles()) {
    const BattleSummary& battle = *find_by(record.view.battles, &BattleSummary::id, id);
    if (issue_for(battle, record) != turn) continue;
    const BattleReport report = seat.report(id);
    const std::string title = seat.title_of_scenario(id);
    const std::string& place = record.view.name_of(battle.region);
    Story& story = stories.emplace_back(Story{title.empty() ? "The battle at " + place : title});
    story.place = place;
    story.add("From one who was at " + place, true);
    for (const std::string& paragraph : split(report.text, "\n")) story.add(paragraph);
    story.photographs = filtered(report.photographs, [](const Photograph& each) { return each.jpeg != nullptr; });
  }
  return stories;
}

Gazette with_reports(Gazette gazette, const std::vector<Story>& reports) {
  auto& stories = gazette.stories;
  // Each follows the news of its battle, or else the leading story.
  for (const Story& report : std::vector(reports.rbegin(), reports.rend())) {
    const auto news = std::ranges::find_if(stories, [&](const Story& story) {
      return story.place.empty() && folded(story.headline).find(folded(report.place)) != std::string::npos;
    });
    stories.insert(stories.empty() ? stories.end() : (news != stories.end() ? news : stories.begin()) + 1, report);
  }
  return gazette;
}

}  // namespace vedette
