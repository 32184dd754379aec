#include "ui/reports/tour_report.hpp"

#include "base/text/prose.hpp"
#include "campaign/rules/tour/district.hpp"
#include "campaign/rules/tour/incidents.hpp"
#include "campaign/rules/tour/report.hpp"
#include "ui/words/events.hpp"

namespace vedette {
namespace {

std::vector<const ArmyView*> parts_of(const View& view, const Tour& tour) {
  std::vector<const ArmyView*> parts;
  for (const ArmyView& army : view.armies) {
    if (army.tour == tour.id && army.side == tour.side) parts.push_back(&army);
  }
  return parts;
}

std::string signed_figure(double number) {
  const double halves = std::round(number * 2) / 2;
  return (halves > 0 ? "+" : "") + in_fractions(halves);
}

std::string tour_state_text(const Tour& tour) {
  if (tour.grade)
    return fmt::format("{}: {}", tour.state == TourState::lost ? "Fort lost" : "Completed", word(*tour.grade));
  return fmt::format("Month {} of {}", std::min(tour.months_closed + 1, tour.months), tour.months);
}

std::string garrison_text(const View& view, const Tour& tour) {
  const int posted = sum_of(tour.establishment, &Unit::figures);
  if (tour.ended) return fmt::format("{} were posted", posted);
  int within = 0;
  int away = 0;
  int wounded = 0;
  for (const ArmyView* part : parts_of(view, tour)) {
    (part->region == tour.fort && !part->detached ? within : away) += part->figures();
    wounded += part->wounded();
  }
  return fmt::format("{} fit in the fort, {} away and {} wounded, of {} posted", within, away, wounded, posted);
}

std::string chief_text(const Tour& tour) {
  const TourStory& story = tour.story;
  if (story.fate != ChiefsFate::at_large)
    return fmt::format("{} {}", story.settled_with,
                       story.fate == ChiefsFate::caught ? "has been caught" : "has come in");
  return fmt::format("{}, a {} man", tour.pool.leader.name, word(story.character));
}

std::vector<Line> story_lines(const Tour& tour) {
  const TourStory& story = tour.story;
  if (!story.has_begun()) return {};
  std::vector<Line> lines{
      {"The chief", chief_text(tour),
       story.fate != ChiefsFate::at_large ? "there is less trouble without him"
       : story.grudge > 0 ? fmt::format("his grudge is {} of {}, and brings more trouble", story.grudge, most_grudge)
                          : ""},
      {"The fort",
       fmt::format("Purse {}; spirits {} of {}; intelligence {} of {}; works {} of {}", story.purse, story.spirits,
                   2 * usual_spirits, story.intelligence, most_intelligence, story.walls, most_walls),
       "spirits and intelligence tell in any action, and works in an attack on the fort"}};
  for (const TourAim& aim : story.aims)
    lines.push_back(
        {aim.is_met ? "Aim met" : (tour.ended ? "Aim missed" : "Aim"), aim.text,
         counted(aim.marks, "mark") + (aim.is_met ? " won" : (tour.ended ? " lost" : ", to be won or lost"))});
  return lines;
}

Section villages_section(const View& view, const Tour& tour) {
  return {"Villages", mapped(tour.story.villages, [&](const Village& village) {
            return Line{view.name_of(village.region), fmt::format("{}: {}", village.headman, village.attitude()),
                        village.memory.empty() ? "" : "remembers " + village.memory};
          })};
}

Section posting_section(const View& view, const Tour& tour) {
  const Pool& pool = tour.pool;
  const bool is_a_guess = view.is_foggy() && !tour.ended;
  Section section{
      "Posting",
      {{"Garrison", tour.garrison_name, garrison_text(view, tour), tour.ended ? "" : tour.garrison.text},
       {"Enemy", fmt::format("{}, under {}", capitalised(pool.name), pool.leader.name),
        fmt::format("{}{} still out, of {} at first", is_a_guess ? "about " : "", pool.figures, pool.at_first)}}};
  for (std::size_t i = 0; i < tour.commanders.size(); ++i) {
    const Commander& commander = tour.commanders[i];
    const auto& careers = view.side(tour.side)->careers;
    const auto ended = std::ranges::find_if(careers, [&](const Career& career) {
      return career.commander.serial == commander.serial && career.until > tour.start &&
             career.until <= tour.ended.value_or(view.date);
    });
    const ArmyView* garrison = tour.ended ? nullptr : view.army(tour.garrison);
    const std::string in_post = garrison != nullptr && garrison->commander.reviews > 0
                                    ? "under review"
                                    : (tour.ended ? "kept his post to the end" : "");
    section.lines.push_back(
        {i == 0 ? "Commander" : "Then", commander.name,
         ended != careers.end() ? fmt::format("on {} he {}", view.day(ended->until), in_words(ended->end)) : in_post});
  }
  std::ranges::move(story_lines(tour), std::back_inserter(section.lines));
  if (tour.ended) return section;
  if (view.state_of(tour.fort).besieged) {
    section.lines.push_back(
        {"Besieged", "Provisions for " + counted(view.provisions_at(tour.fort).value_or(0), "day")});
  } else {
    section.lines.front().note += "; " + fort_risk_text(view, tour);
  }
  const auto stability = [&](const RegionId& id) {
    const RegionState& state = view.state_of(id);
    return view.country(tour.side).friends.include(state.owner) ? state.stability : -1;
  };
  auto district = tour.district;
  std::ranges::stable_sort(district, {}, stability);
  const auto state_of = [&](const RegionId& id) {
    return fmt::format("{} ({})", view.name_of(id), stability(id) < 0 ? "lost" : std::to_string(stability(id)));
  };
  section.lines.push_back({"District", joined(mapped(district, state_of), ", "),
                           "stability, the most restless first; a patrol calms the regions on its round"});
  return section;
}

// Where the marks stand, against the grade that wins.
Line prospect_line(const View& view, const Tour& tour) {
  const TourRules& rules = view.rules->campaign.tours;
  const TourMarks marks = marks_for(tour, view.rules->campaign);
  const auto needed = rules.grades.find(rules.wins_with);
  return {"So far",
          fmt::format("{}: {} marks, with {} won and {} lost", titled(word(marks.grade)),
                      signed_figure(std::floor(marks.total() * 2) / 2), marks.won, marks.lost),
          needed == rules.grades.end()
              ? ""
              : fmt::format("a {} report needs {}", word(needed->first), figure(needed->second))};
}

Section marks_section(const View& view, const Tour& tour) {
  const TourRules& rules = view.rules->campaign.tours;
  const TourMarks marks = marks_for(tour, view.rules->campaign);
  const auto scale = mapped(rules.grades, [](const auto& grade) {
    return fmt::format("{} from {}", word(grade.first), figure(grade.second));
  });
  Section section{
      tour.ended ? "Report" : "The report, if it were written today",
      {{"Grade", titled(word(marks.grade)),
        tour.state == TourState::lost
            ? "the fort was lost"
            : fmt::format("{} marks; {}", signed_figure(std::floor(marks.total() * 2) / 2), joined(scale, ", "))},
       {"Actions",
        fmt::format("{} won and {} lost, of {}", marks.won, marks.lost,
                    std::ranges::count(tour.incidents, true, &Incident::fought)),
        signed_figure(marks.actions)},
       {"Stability",
        "By month: " +
            joined(mapped(tour.stability, [](double mean) { return in_fractions(std::round(mean * 2) / 2); }), ", "),
        signed_figure(marks.stability)},
       {"Losses",
        fmt::format("{} killed or missing; {} of the enemy hit", marks.figures_lost,
                    sum_of(tour.incidents, &Incident::enemy_lost)),
        signed_figure(marks.losses)},
       {"Commanders", tour.reliefs == 0 ? "None relieved" : fmt::format("{} relieved", tour.reliefs),
        signed_figure(marks.reliefs)}}};
  if (!tour.story.has_begun()) return section;
  const int change = tour.story.goodwill() - tour.story.goodwill_at_first;
  section.lines.push_back({"Goodwill",
                           change == 0 ? "The villages are as they were found"
                                       : fmt::format("{} in all among the villages", signed_figure(change)),
                           signed_figure(marks.goodwill)});
  section.lines.push_back(
      {"Conduct",
       fmt::format("{} met of {}, with what else has been noticed",
                   counted(static_cast<int>(std::ranges::count(tour.story.aims, true, &TourAim::is_met)), "aim"),
                   tour.story.aims.size()),
       signed_figure(marks.merit)});
  return section;
}

Line action_line(const View& view, const Incident& incident) {
  Line line{fmt::format("Month {}", incident.month),
            fmt::format("{} at {}",
                        incident.name.empty() ? view.rules->campaign.tours.incidents.at(incident.kind).scene.name
                                              : incident.name,
                        view.name_of(incident.region)),
            "", std::to_string(number(incident.battle))};
  if (!incident.fought) {
    line.text += ": to be fought";
  } else if (incident.sent == 0) {
    line.text += ": nobody was sent";
  } else {
    line.text += incident.outcome == 0 ? ": drawn" : (incident.outcome > 0 ? ": won" : ": lost");
    line.note = fmt::format("{} sent, {} hit; {} of the enemy hit", incident.sent, incident.lost, incident.enemy_lost);
  }
  return line;
}

// With where each man is.
std::vector<std::pair<Man, std::string>> men_of(const View& view, const Tour& tour) {
  std::vector<std::pair<Man, std::string>> men;
  for (const ArmyView* part : parts_of(view, tour)) {
    for (const Unit& unit : part->units) {
      for (const Man& man : unit.men)
        men.emplace_back(man, part->id == tour.garrison ? view.name_of(tour.fort) : part->name);
    }
  }
  for (const auto* list : {&tour.survivors, &tour.gone}) {
    for (const Man& man : *list) men.emplace_back(man, "");
  }
  std::ranges::stable_sort(
      men, {}, [](const auto& each) { return std::pair(each.first.health > Health::wounded, each.first.rank); });
  return men;
}

Section despatches_section(const View& view, const Tour& tour) {
  std::vector<std::string> mentioned;
  std::vector<std::string> promoted;
  std::vector<std::string> fallen;
  for (const auto& [man, where] : men_of(view, tour)) {
    if (man.mentions > 0)
      mentioned.push_back(man.title() + (man.mentions > 1 ? fmt::format(" ({})", man.mentions) : ""));
    if (man.rank != man.joined_as) promoted.push_back(man.title());
    if (man.health == Health::killed || man.health == Health::missing) fallen.push_back(man.title());
  }
  Section section{"Despatches"};
  for (const auto& [label, names] :
       {std::pair{"Mentioned", mentioned}, {"Promoted", promoted}, {"Killed or missing", fallen}}) {
    if (!names.empty()) section.lines.push_back({label, listed(names)});
  }
  return section;
}

}  // namespace

const Tour& tour_numbered(const View& view, int id) {
  const Tour* tour = find_by(view.tours, &Tour::id, id);
  if (tour == nullptr)
    refuse("there is no tour {}{}", id, view.tours.empty() ? "; no garrison is known to have been posted" : "");
  return *tour;
}

Listing ledger_listing(const View& view) {
  const auto row = [&](const Tour& tour) {
    return Listing::Row{
        {tour.id, view.name_of(tour.fort), tour.garrison_name, view.side(tour.side)->name, tour.commanders.back().name,
         Cell(view.settings.calendar, tour.start), Cell(view.settings.calendar, tour.ended.value_or(tour.end())),
         count_of(tour.incidents), tour_state_text(tour)},
        std::to_string(tour.id)};
  };
  return {"Ledger of postings",
          {"Tour", "Fort", "Garrison", "Side", "Commander", "Posted", "Until", "Incidents", "State"},
          mapped(view.tours, row),
          "No garrison is known to have been posted."};
}

Heading tour_heading(const View& view, const Tour& tour) {
  return {fmt::format("Tour {}: {}", tour.id, view.name_of(tour.fort)),
          fmt::format("{} to {}  ·  {}", view.day(tour.start), view.day(tour.ended.value_or(tour.end())),
                      tour_state_text(tour))};
}

Report tour_report(const View& view, const Tour& tour) {
  Report report{posting_section(view, tour),
                marks_section(view, tour),
                villages_section(view, tour),
                {"Actions", mapped(tour.incidents, [&](const Incident& each) { return action_line(view, each); })},
                despatches_section(view, tour)};
  if (tour.ended) std::swap(report[0], report[1]);
  return report;
}

Section tour_summary(const View& view, const Tour& tour) {
  Section section = posting_section(view, tour);
  section.title = fmt::format("{}: {}", view.name_of(tour.fort), tour_state_text(tour));
  section.lines.insert(section.lines.begin(), prospect_line(view, tour));
  std::ranges::move(villages_section(view, tour).lines, std::back_inserter(section.lines));
  for (Line& line : section.lines) line.link.clear();
  return section;
}

std::string fort_risk_text(const View& view, const Tour& tour, double more_within) {
  const double within = sum_of(
      view.armies, [&](const ArmyView& army) { return !army.seen && guards_the_fort(army, tour) ? army.worth() : 0; });
  const std::string percent = fmt::format(
      "{:.0f}", 100 * std::min(1.0, chance_of_fort_attack(view.rules->campaign, tour, within + more_within)));
  const bool takes_an = percent.starts_with('8') || percent == "11" || percent == "18";
  return fmt::format("{} {}% chance of an attack on the fort this month", takes_an ? "an" : "a", percent);
}

Listing roster_listing(const View& view, const Tour& tour) {
  const auto row = [](const std::pair<Man, std::string>& each) {
    const Man& man = each.first;
    const auto rank_cell = [](Rank rank) { return Cell(capitalised(rank_name(rank)), static_cast<int>(rank)); };
    return Listing::Row{{man.name, rank_cell(man.rank), Cell(titled(word(man.health)), static_cast<int>(man.health)),
                         each.second, man.actions, man.wounds, man.mentions, man.tours, rank_cell(man.joined_as),
                         joined(mapped(man.traits, [](const std::string& trait) { return spaced(trait); }), ", ")},
                        man.name};
  };
  return {"Roster of " + tour.garrison_name,
          {"Name", "Rank", "State", "Where", "Actions", "Wounds", "Mentions", "Tours", "Joined as", "Traits"},
          mapped(men_of(view, tour), row),
          "The men of this garrison are not named."};
}

IncidentLines incident_lines(const View& view, const Battle& battle) {
  const Tour& tour = tour_numbered(view, battle.tour);
  const Force& own = battle.encounter.forces[glory::colonial];
  return {{.text = battle.encounter.site->scene->note},
          {"Reported", fmt::format("About {} of {}", battle.estimate, tour.pool.name),
           "about " + counted(std::round(battle.estimate * tour.pool.points), "point")},
          {"To face them", fmt::format("{} under {}", counted(own.figures(), "man", "men"), own.leaders().front()),
           counted(std::round(own.worth()), "point")},
          {"Garrison", capitalised(garrison_text(view, tour)), fort_risk_text(view, tour)}};
}

Section incident_section(const View& view, const Battle& battle) {
  if (find_by(view.tours, &Tour::id, battle.tour) == nullptr) return {};
  if (battle.field) return {battle.incident, {{.text = battle.encounter.site->scene->note}}};
  const auto [scene, reported, sent, garrison] = incident_lines(view, battle);
  return {battle.incident, {scene, reported, sent, garrison}};
}

}  // namespace vedette
