#include "ui/reports/service_report.hpp"

#include "base/text/articles.hpp"
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "campaign/rules/forces/careers.hpp"
#include "campaign/rules/forces/veterans.hpp"
#include "ui/words/events.hpp"
#include "ui/words/troops.hpp"

namespace vedette {
namespace {

constexpr std::string_view service_prefix = "service:";

struct Veteran {
  Serial serial{};
  std::string name;
  SideId side;
  std::string place;
  const Unit* unit = nullptr;
  const Commander* leader = nullptr;
};

std::vector<Veteran> veterans_in(const View& view) {
  std::vector<Veteran> all;
  for (const ArmyView& army : view.armies) {
    if (army.seen) continue;
    const std::string place = fmt::format("{}, at {}", army.name, view.name_of(army.region));
    const auto add = [&](const Commander& each) {
      all.push_back({each.serial, each.name, army.side, place, nullptr, &each});
    };
    add(army.commander);
    std::ranges::for_each(army.leaders, add);
    for (const Unit& unit : army.units) all.push_back({unit.serial, unit.name, army.side, place, &unit});
  }
  for (const Quest& quest : view.quests)
    all.push_back(
        {quest.hero.serial, quest.hero.name, quest.side, "On a quest to " + quest.goal, nullptr, &quest.hero});
  for (const Captive& captive : view.captives) {
    if (captive.leader)
      all.push_back({captive.leader->serial, captive.leader->name, captive.side,
                     "A prisoner at " + view.name_of(captive.region), nullptr, &*captive.leader});
  }
  for (const SideView& side : view.sides) {
    for (const Commander& each : side.successors) {
      if (each.battles > 0) all.push_back({each.serial, each.name, side.id, "Waiting for a command", nullptr, &each});
    }
  }
  return all;
}

Section standing_section(const View& view, const Veteran& veteran) {
  const StoryRules::Veterans& rules = view.rules->campaign.story.veterans;
  const Unit* unit = veteran.unit;
  const Boons& gains = unit != nullptr ? unit->gains : veteran.leader->gains;
  Section section{veteran.name, {{"Serving", veteran.place}}};
  if (unit != nullptr) {
    section.lines.push_back({"Battles", std::to_string(unit->battles)});
    if (!unit->honours.empty()) section.lines.push_back({"Honours", joined(honours_of(*view.map, *unit), ", ")});
  } else {
    section.lines.push_back({"Leadership", std::to_string(veteran.leader->leadership)});
    section.lines.push_back(
        {"Battles", fmt::format("{} won of {}", veteran.leader->victories, veteran.leader->battles)});
  }
  if (view.tells(StoryPart::veterans)) {
    const auto step = next_step(gains, rules);
    section.lines.push_back(
        {"Experience",
         std::to_string(unit != nullptr ? experience_of(*unit, rules) : experience_of(*veteran.leader, rules)),
         step ? fmt::format("the next gain comes at {}", *step) : ""});
  }
  for (const auto& [name, gain] : gains)
    section.lines.push_back({name, gain.text, gain.since ? "since " + view.day(*gain.since) : ""});
  return section;
}

bool fought_in(const Seat& seat, const Veteran& veteran, const BattleSummary& summary) {
  if (summary.state != BattleState::done || !seat.may_attend(summary)) return false;
  if (veteran.unit != nullptr) return find_by(veteran.unit->service, &Service::battle, summary.id) != nullptr;
  const Battle battle = seat.battle(summary.id);
  return battle.result && std::ranges::any_of(both_sides, [&](BattleSide role) {
           return has(battle.encounter.forces[role].leaders(), veteran.name);
         });
}

Section history_section(const Seat& seat, const Veteran& veteran) {
  const View& view = seat.view();
  std::multimap<Date, Line> lines;
  for (const BattleSummary& battle : view.battles) {
    if (!fought_in(seat, veteran, battle)) continue;
    const std::string action = battle.incident.empty() ? "Battle" : battle.incident;
    lines.emplace(battle.date,
                  Line{view.day(battle.date),
                       fmt::format("{} at {}. {}.", action, view.name_of(battle.region), in_words(battle.ending))});
  }
  for (const Event& entry : seat.journal(std::numeric_limits<int>::max())) {
    if (entry.kind != EventKind::story && entry.kind != EventKind::career && entry.what != What::split) continue;
    const std::string text = event_text(entry);
    if ((!entry.side || entry.side == veteran.side) && text.find(in_a_sentence(veteran.name)) != std::string::npos)
      lines.emplace(entry.date, Line{view.day(entry.date), text});
  }
  if (lines.empty()) return {"History", {{.text = "There is nothing to tell yet."}}};
  return {"History", mapped(lines, [](const auto& each) { return each.second; })};
}

}  // namespace

Serial veteran_named(const View& view, const std::string& text) {
  const auto all = veterans_in(view);
  // A surname will do.
  const auto like_it =
      filtered(all, [&](const Veteran& each) { return folded(each.name).find(folded(text)) != std::string::npos; });
  if (like_it.size() == 1) return like_it.front().serial;
  const auto id_of = [](const Veteran& each) { return each.unit != nullptr ? each.unit->id : slug(each.name); };
  const std::string id = match_name(
      text, mapped(all, [&](const Veteran& each) { return Named{id_of(each), each.name}; }), "unit or leader called");
  return std::ranges::find(all, id, id_of)->serial;
}

Report service_report(const Seat& seat, Serial veteran) {
  const auto all = veterans_in(seat.view());
  const Veteran* found = find_by(all, &Veteran::serial, veteran);
  if (found == nullptr) return {};
  return {standing_section(seat.view(), *found), history_section(seat, *found)};
}

std::string service_link(Serial veteran) { return fmt::format("{}{}", service_prefix, static_cast<int>(veteran)); }

std::optional<Serial> veteran_linked(const std::string& link) {
  const auto serial = link.starts_with(service_prefix) ? parse_whole(link.substr(service_prefix.size())) : std::nullopt;
  return serial ? std::optional(static_cast<Serial>(*serial)) : std::nullopt;
}

}  // namespace vedette
