#include "ui/reports/backdrop.hpp"

#include "base/geometry/compass.hpp"
#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/scoring/tasks.hpp"
#include "campaign/knowledge/secrets.hpp"
#include "saves/library.hpp"
#include "ui/words/events.hpp"
#include "ui/words/troops.hpp"

namespace vedette {
namespace {

constexpr int most_places_told = 3;
constexpr int most_aims_told = 3;

std::string number_in_words(int count) {
  constexpr std::array words{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
  return count >= 2 && count <= 10 ? words.at(static_cast<std::size_t>(count - 2)) : figure(count);
}

struct PastBattle {
  RegionId region;
  Date date;
  std::set<std::string> sides;  // none for an incident of a tour
  std::optional<Fact> ending;

  std::string victor() const { return ending->is(What::victory) ? fact_in(ending->parts, "side")->id : ""; }
};

class Storyteller {
 public:
  Storyteller(const View& view, const Battle& battle, const std::vector<Event>& history)
      : view_(view), battle_(battle), field_(*battle.field), place_(view.name_of(battle.region)) {
    std::map<BattleId, PastBattle> fought;
    for (const Event& event : history) {
      if (event.date > battle.date && !event.battle) continue;
      if (event.what == What::besieged || event.what == What::siege_over) {
        if (event.region == battle.region && event.date < battle.date)
          besieged_ = event.what == What::besieged ? std::optional(event.date) : std::nullopt;
      } else if (!event.battle) {
        if (event.what == What::taken || event.what == What::raided) moves_.push_back(&event);
      } else if (*event.battle < battle.id) {
        PastBattle& past = fought.try_emplace(*event.battle, PastBattle{event.region, event.date}).first->second;
        if (const Fact* ending = fact_in(event.facts, "ending")) past.ending = *ending;
        for (const char* key : {"attacker", "defender"}) {
          if (const Fact* side = fact_in(event.facts, key)) past.sides.insert(side->id);
        }
      } else if (*event.battle == battle.id && event.what != What::contact && event.what != What::incident) {
        break;
      }
    }
    for (const auto& [id, past] : fought) {
      if (past.ending && view.map->contains(past.region)) past_.push_back(past);
    }
  }

  std::string story() {
    const std::set<std::string> foes{battle_.attacker.text, battle_.defender.text};
    const auto theirs = filtered(
        past_, [&](const PastBattle& past) { return past.sides.empty() ? battle_.tour != 0 : past.sides == foes; });
    // The history may not reach back to it, or may have it only as text.
    const bool have_met = std::ranges::any_of(view_.battles, [&](const BattleSummary& other) {
      return other.id < battle_.id && other.state == BattleState::done && other.date < battle_.date &&
             std::set{other.attacker.text, other.defender.text} == foes;
    });
    if (!theirs.empty()) {
      tell_of_the_last(theirs);
    } else if (!have_met && past_.empty() && !view_.settings.background.empty()) {
      told_.push_back(trimmed(view_.settings.background));
    } else if (!have_met) {
      say("first-meeting", {{"side", name_of(battle_.attacker.text)}, {"enemy", name_of(battle_.defender.text)}});
    }
    if (!past_.empty()) tell_of_gains(theirs.empty() ? std::nullopt : std::optional(theirs.back().date));
    tell_of_this_place(!theirs.empty() && theirs.back().region == battle_.region);
    if (battle_.tour == 0) tell_of_the_approach();
    return joined(told_, " ");
  }

 private:
  void say(const char* key, Facts facts) {
    for (Fact& fact : facts) fact.date_by(view_.settings.calendar);
    told_.push_back(scenario_sentence(key, facts));
  }

  std::string name_of(const std::string& side) const {
    const SideView* known = view_.side({side});
    return known != nullptr ? with_article(known->name) : "another side";
  }

  void tell_of_the_last(const std::vector<PastBattle>& theirs) {
    const PastBattle& last = theirs.back();
    Facts facts{{"place", view_.name_of(last.region)},
                {"date", last.date},
                mark("here", last.region == battle_.region),
                {"side", name_of(battle_.attacker.text)},
                {"enemy", name_of(battle_.defender.text)}};
    const std::string victor = last.victor();
    if (victor.empty()) return say("last-drawn", facts);
    const std::string loser = (victor == battle_.attacker.text ? battle_.defender : battle_.attacker).text;
    facts.insert(facts.end(), {{"victor", name_of(victor)},
                               {"loser", name_of(loser)},
                               mark(folded(fact_in(last.ending->parts, "level")->text), true)});
    say("last-won", facts);
    const auto in_a_row = [&](const std::string& side) {
      const auto before = theirs.rbegin() + 1;
      return static_cast<int>(
          std::find_if(before, theirs.rend(), [&](const PastBattle& each) { return each.victor() != side; }) - before);
    };
    if (in_a_row(victor) > 0) say("run", {{"count", number_in_words(in_a_row(victor) + 1)}});
    if (in_a_row(loser) > 1) say("run-ended", {{"count", number_in_words(in_a_row(loser))}});
  }

  // What each side has lately taken and kept: towns and forts first, and then the latest.
  void tell_of_gains(std::optional<Date> since) {
    std::set<RegionId> settled{battle_.region};
    std::map<std::string, std::vector<const Region*>> gains;
    for (const Event* event : moves_ | std::views::reverse) {
      if (event->what != What::taken || (since && event->date < *since) || !settled.insert(event->region).second)
        continue;
      if (view_.map->contains(event->region))
        gains[fact_in(event->facts, "side")->id].push_back(&view_.map->region(event->region));
    }
    const char* key = "gains";
    for (const SideId& side : {battle_.attacker, battle_.defender}) {
      auto& places = gains[side.text];
      if (places.empty()) continue;
      std::ranges::stable_partition(places, [](const Region* place) { return place->fort || !place->city.empty(); });
      const int more = count_of(places) - most_places_told;
      auto names = mapped(places, &Region::name);
      if (more > 1) names.resize(most_places_told);
      if (more > 1) names.push_back(scenario_sentence("more-places", {{"count", number_in_words(more)}}));
      say(std::exchange(key, "gains-answered"),
          with_list({{"side", name_of(side.text)}, mark("one", names.size() == 1), mark("since", since.has_value())},
                    "places", names));
    }
  }

  void tell_of_this_place(bool its_battle_is_told) {
    const auto is_here = [&](const Event* event) { return event->region == battle_.region; };
    const auto moves = filtered(moves_, is_here);
    const auto fights = filtered(past_, [&](const PastBattle& past) { return past.region == battle_.region; });
    if (!moves.empty() && (fights.empty() || moves.back()->date >= fights.back().date)) {
      const Event& last = *moves.back();
      say(last.what == What::taken ? "taken-here" : "raided-here",
          {{"place", place_}, {"date", last.date}, {"side", name_of(fact_in(last.facts, "side")->id)}});
    } else if (!fights.empty() && !its_battle_is_told) {
      const std::string victor = fights.back().victor();
      say("fought-here",
          {{"place", place_}, {"date", fights.back().date}, only_if(!victor.empty(), {"victor", name_of(victor)})});
    }
  }

  void tell_of_the_approach() {
    const Site& site = *battle_.encounter.site;
    const bool sallies = site.circumstances[field_.attacker].contains(Circumstance::sallying);
    const Force own = field_.forces[field_.attacker].only(
        [&](const Contingent& each) { return !each.is_late() && (sallies || !each.within); });
    const Force enemy = field_.forces[opponent(field_.attacker)].at_the_start();
    const Course* river = find_by(site.courses, &Course::crossed, true);
    const bool is_the_besieger = besieged_ && site.owner != field_.attacker;
    if (besieged_) say("besieged", {{"place", place_}, {"date", *besieged_}});
    const bool is_on_the_march = site.circumstances[field_.attacker].contains(Circumstance::marching);
    const bool has_marched = !site.came_from.empty() && is_on_the_march && !sallies && !is_the_besieger;
    say(has_marched ? "approach" : "no-approach", {{"armies", led_armies_text(own)},
                                                   mark("led", led_armies_text(own) != armies_text(own)),
                                                   {"enemy", led_armies_text(enemy)},
                                                   {"from", site.came_from},
                                                   {"place", place_},
                                                   {"direction", word(nearest_point(site.march))},
                                                   river != nullptr ? Fact("river", river->name) : Fact()});
  }

  const View& view_;
  const Battle& battle_;
  const Battlefield& field_;
  std::string place_;
  std::vector<PastBattle> past_;
  std::vector<const Event*> moves_;  // takings and raids
  std::optional<Date> besieged_;
  std::vector<std::string> told_;
};

std::string fate_of_the_region(const View& view, const Battle& battle) {
  const Battlefield& field = *battle.field;
  const Site& site = *battle.encounter.site;
  const Region& region = view.map->region(battle.region);
  const auto& situation = field.briefing.situation;
  const Prize prize = situation ? situation->prize : Prize::none;
  std::vector<std::string> prizes;
  if (!site.city.empty()) prizes.push_back(site.city == region.name ? "its town" : site.city);
  if (region.port) prizes.emplace_back("its port");
  if (region.depot) prizes.emplace_back("its depot");
  const BattleSide holder = site.owner.value_or(opponent(field.attacker));
  const Facts facts = with_list({{"place", region.name},
                                 {"holder", with_article(field.forces[holder].name)},
                                 {"enemy", with_article(field.forces[opponent(holder)].name)},
                                 mark("fort", site.fort)},
                                "prizes", prizes);
  if (battle.tour != 0) return scenario_sentence("incident", facts);
  if (site.circumstances[field.attacker].contains(Circumstance::raiding)) return scenario_sentence("raid", facts);
  if (!site.owner) return scenario_sentence("unheld", facts);
  if (prize == Prize::siege_lines) return scenario_sentence("siege", facts);
  return scenario_sentence(prize == Prize::walls && site.fort ? "storm" : "held", facts);
}

std::vector<std::string> stakes_of(const View& view, const Battle& battle) {
  const Battlefield& field = *battle.field;
  std::vector<std::string> stakes{fate_of_the_region(view, battle)};
  if (const auto column = patrol_of(field); column && battle.tour == 0 && field.tells_of_glory())
    stakes.front() += " " + scenario_sentence("through", {{"side", with_article(field.forces[*column].name)}});
  for (const BattleSide role : both_sides) {
    const std::string name = with_article(field.forces[role].name);
    const auto& situation = field.briefing.situation;
    if (situation && battle.tour == 0 && situation->parts[role].because.contains(Circumstance::cornered))
      stakes.push_back(scenario_sentence("cornered", {{"side", name}}));
    const SideView* side = view.side({field.forces[role].side});
    if (side == nullptr || battle.tour != 0) continue;
    std::vector<std::string> aims;
    for (const Objective& aim : side->objectives) {
      if (!aim.is_public() || !has(aim.places, battle.region) || count_of(aims) == most_aims_told) continue;
      if (aim.is_settled() && battle.state != BattleState::done) continue;
      aims.push_back(
          scenario_sentence("aim", {{"aim", aim.text}, {"points", aim.points}, mark("decisive", aim.decisive)}));
    }
    if (!aims.empty()) stakes.push_back(scenario_sentence("aims", with_list({{"side", name}}, "aims", aims)));
  }
  return stakes;
}

std::string story_of_a_single_battle(const Battlefield& field, const BattleRules& rules) {
  Facts facts;
  for (const auto& [role, prefix] : {std::pair(field.attacker, ""), std::pair(opponent(field.attacker), "enemy-")}) {
    const Force& force = field.forces[role];
    facts.emplace_back(role == field.attacker ? "side" : "enemy", with_article(force.name));
    if (has_a_named_leader(force)) facts.emplace_back(prefix + std::string("leader"), force.leaders().front());
  }
  return trimmed(rules.landscapes->of(field.landscape).scene + " " + scenario_sentence("one-off", facts));
}

}  // namespace

std::string scenario_sentence(const char* key, const Facts& facts) {
  static const Yaml sentences = read_yaml(data_folder() / "templates" / "scenario.yaml")["sentences"];
  return with_capitals(worded(sentences[key].text(), facts));
}

Backdrop backdrop_of(const View& view, const Battle& battle, const std::vector<Event>& history) {
  if (!battle.field) return {};
  if (!battle.encounter.site) return {story_of_a_single_battle(*battle.field, view.rules->battle)};
  if (!view.map->contains(battle.region)) return {};
  const Battle common = table_as_seen_by(battle, Viewer::players);
  return {Storyteller(view, common, history).story(), stakes_of(view, common)};
}

Backdrop backdrop_of(const Seat& seat, const Battle& battle) {
  using enum What;
  constexpr int most_events = 200;
  if (!battle.field || !battle.encounter.site) return backdrop_of(seat.view(), battle, {});
  return backdrop_of(seat.view(), battle,
                     seat.public_events({contact, incident, result, amended, taken, raided, besieged, siege_over},
                                        battle.turn, most_events));
}

}  // namespace vedette
