#include "ui/reports/affairs_report.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "campaign/rules/diplomacy/treaties.hpp"
#include "campaign/rules/upkeep/treasury.hpp"
#include "ui/words/cards.hpp"
#include "ui/words/events.hpp"
#include "ui/words/troops.hpp"

namespace vedette {
namespace {

Line offered_line(const Decision& card, const OfferedChoice& choice, int funds) {
  const auto target_text = [](const Target& each) {
    return each.name + (each.note.empty() ? "" : " (" + each.note + ")");
  };
  const std::string targets = choice.targets.empty() ? "" : " " + listed(mapped(choice.targets, target_text), "or");
  // The places for what cannot be had would only be in the way.
  if (choice.price > funds)
    return {choice.id, choice.text + (targets.empty() ? "" : "…"), fmt::format("Too dear, at {}", choice.price)};
  return {choice.id, choice.text + targets + (choice.is_default ? " [the default]" : ""), choice_cost(card, choice)};
}

Line captive_line(const View& view, const Captive& captive) {
  std::string who = captive.leader ? captive.leader->name : captive.man;
  if (who.empty()) who = counted(captive.count(), view.counts_in(captive.side));
  return {who,
          fmt::format("Of {}; held by {} at {}", with_article(view.side(captive.side)->name),
                      with_article(view.side(captive.captor)->name), view.name_of(captive.region)),
          "since " + view.day(captive.since), captive.region.text};
}

std::string moment_text(const View& view, const StoryEvent& event) {
  if (event.when == Moment::date) return view.day(read_stored_date(event.at));
  return capitalised(spaced(word(event.when))) + (event.at.empty() ? "" : ": " + spaced(event.at));
}

std::string side_of_event(const View& view, const StoryEvent& event) {
  return view.side(event.side) != nullptr ? view.side(event.side)->name : "Any";
}

}  // namespace

std::string story_part_name(StoryPart part) {
  switch (part) {
    case StoryPart::events: return "The theatre's events";
    case StoryPart::tours: return "Tour stories";
    case StoryPart::veterans: return "Veterans and prisoners";
    case StoryPart::table: return "Incidents on the table";
    default: return capitalised(word(part));
  }
}

std::optional<int> funds_for(const View& view, const Decision& card) {
  if (std::ranges::all_of(card.choices, [](const CardChoice& each) { return each.price == 0; })) return std::nullopt;
  const Tour* tour = find_by(view.tours, &Tour::id, card.cast.tour);
  return tour != nullptr ? tour->story.purse : view.side(card.cast.side)->treasury;
}

Report cards_report(const View& view) {
  return mapped(view.decisions, [&](const Decision& card) {
    const auto funds = funds_for(view, card);
    Section section{fmt::format("For {} to decide: {}", with_article(view.side(card.cast.side)->name), card.id),
                    {{.text = card_text(card), .note = funds ? fmt::format("{} to spend", *funds) : ""}}};
    for (const OfferedChoice& choice : card.choices)
      section.lines.push_back(offered_line(card, choice, funds.value_or(0)));
    return section;
  });
}

Section treasury_section(const View& view) {
  Section section{"Treasury"};
  for (const SideView& side : view.sides) {
    if (!view.tells(StoryPart::treasury) || side.wild || !side.known || (view.viewer && side.id != view.viewer))
      continue;
    const int help = is_behind(view.sides, side) ? view.rules->campaign.story.treasury.when_behind : 0;
    section.lines.push_back(
        {side.name, fmt::format("{} {}", side.treasury, side.coin()),
         fmt::format("to spend on troops, forts and roads, when a card offers them; its land yields {} a season{}",
                     yield_of(view.country(side.id)),
                     help > 0 ? fmt::format(", and it gets {} more while it is behind", help) : "")});
  }
  return section;
}

std::string relation_text(const View& view, const Side& side, const Side& other) {
  const std::map<Relation, const char*> words{{Relation::war, "At war"},
                                              {Relation::truce, "A truce"},
                                              {Relation::peace, "At peace"},
                                              {Relation::passage, "At peace, with leave to march through"},
                                              {Relation::alliance, "Allies"},
                                              {Relation::vassalage, "A vassal"},
                                              {Relation::submission, "The overlord"}};
  const auto sworn = sworn_until(side, other, view.date);
  return words.at(side.relation_to(other)) + (sworn ? "; sworn until " + view.day(*sworn) : "");
}

std::string cost_of_war(const View& view, const Side& side, const Side& other) {
  const StoryRules::Diplomacy& rules = view.rules->campaign.story.diplomacy;
  if (!is_war_treachery(side, other, view.date)) return "No oath is broken by this.";
  return fmt::format(
      "This breaks your word. Your {} each lose {} stability,{} and every side will be slower to treat with you.",
      counted(rules.broken_regions, "steadiest region"), rules.broken_stability,
      view.tells(StoryPart::treasury) ? fmt::format(" you lose up to {} {},", rules.broken_treasury, side.coin()) : "");
}

// The viewer's own with every side, and then whatever others have besides war. Among many, peace is the usual thing.
Section treaties_section(const View& view) {
  constexpr std::size_t few_sides = 6;
  Section section{"Diplomacy"};
  const auto sides = filtered(view.sides, std::not_fn(&Side::wild));
  const SideView* own = view.side(view.viewer);
  for (const SideView& other : view.tells(StoryPart::diplomacy) && own != nullptr ? sides : std::vector<SideView>{}) {
    if (other.id == own->id) continue;
    const std::string oaths =
        other.broken_word > 0 ? agreeing(other.name, "has", "have") + " broken " + counted(other.broken_word, "oath")
                              : "";
    section.lines.push_back({other.name, relation_text(view, *own, other), oaths});
  }
  for (const SideView& side : sides) {
    for (const SideView& other : sides) {
      const Relation relation = side.relation_to(other);
      const bool is_told = relation == Relation::vassalage || (relation != Relation::submission && side.id < other.id);
      const bool is_usual = relation == Relation::war || (relation == Relation::peace && sides.size() > few_sides);
      if (!is_told || is_usual || side.id == view.viewer || other.id == view.viewer) continue;
      section.lines.push_back(relation == Relation::vassalage
                                  ? Line{other.name, "A vassal of " + with_article(side.name)}
                                  : Line{capitalised(with_article(side.name)) + " and " + with_article(other.name),
                                         relation_text(view, side, other)});
    }
  }
  return section;
}

Section prisoners_section(const View& view) {
  return {"Prisoners", mapped(view.captives, [&](const Captive& each) { return captive_line(view, each); })};
}

Line site_line(const View& view, const QuestSite& site) {
  return {capitalised(site.name),
          fmt::format("A {} at {}{}", word(site.kind), view.name_of(site.region),
                      site.guardians.empty() ? "" : ", kept by " + site.guardians),
          fmt::format("danger {} of 5{}", site.danger, site.relic.empty() ? "" : "; said to hold " + site.relic),
          site.region.text};
}

Section quests_section(const View& view) {
  Section section{"Quests"};
  for (const Quest& quest : view.quests) {
    section.lines.push_back({quest.hero.name,
                             (quest.is_homeward ? "On the way home from " : "On the way to ") + quest.goal,
                             "due by " + view.day(quest.due)});
  }
  for (const QuestSite& site : view.sites) section.lines.push_back(site_line(view, site));
  return section;
}

Report affairs_report(const View& view) {
  Report report{treasury_section(view), prisoners_section(view), treaties_section(view), quests_section(view)};
  std::erase_if(report, [](const Section& section) { return section.lines.empty(); });
  if (report.empty()) report.push_back({"", {{.text = "There is no treasury, treaty, prisoner or quest to tell of."}}});
  return report;
}

Listing events_listing(const View& view, const std::vector<EventSummary>& events) {
  const auto row = [&](const EventSummary& each) {
    return Listing::Row{{each.event.id, word(each.part), moment_text(view, each.event), side_of_event(view, each.event),
                         count_of(each.event.choices), each.times},
                        each.event.id};
  };
  return {"Events in play",
          {"Event", "Part", "When", "Side", "Choices", "Happened"},
          mapped(events, row),
          "No events are in play. The rules in force switch them on, and the editor writes them."};
}

Section event_section(const View& view, const EventSummary& summary) {
  const StoryEvent& event = summary.event;
  const auto clauses = [](const Facts& facts) { return capitalised(joined(each_in_words(facts), "; ")); };
  Section section{
      event.id,
      {{"When", moment_text(view, event), event.chance < 100 ? fmt::format("{} times in 100", event.chance) : ""},
       {"Side", side_of_event(view, event)},
       {"Army", event.army.text},
       {"Region", event.region.text},
       {"If", clauses(summary.conditions)},
       {"Text", event.upshot.told.empty() ? "" : event.upshot.told.front()},
       {"News", event.news.empty() ? "" : event.news.front()},
       {"Effects", clauses(summary.effects)}}};
  for (std::size_t i = 0; i < event.choices.size(); ++i) {
    OfferedChoice choice{event.choices[i], summary.effects_of_choices[i]};
    section.lines.push_back({"Choice", choice.text, choice_cost({}, choice)});
  }
  std::erase_if(section.lines, [](const Line& line) { return line.text.empty(); });
  return section;
}

}  // namespace vedette
