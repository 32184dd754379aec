#include "ui/reports/campaign_report.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "campaign/model/actor_words.hpp"
#include "campaign/rules/contact/encounters.hpp"
#include "campaign/rules/contact/occupation.hpp"
#include "campaign/rules/forces/careers.hpp"
#include "campaign/rules/marching/drafts.hpp"
#include "ui/reports/affairs_report.hpp"
#include "ui/reports/news_report.hpp"
#include "ui/reports/profiles_report.hpp"
#include "ui/reports/service_report.hpp"
#include "ui/words/cards.hpp"
#include "ui/words/events.hpp"

namespace vedette {
namespace {

std::string strength_of(const View& view, const ArmyView& army) {
  return (army.seen ? "About " : "") + view.counted_in(army, army.figures());
}

std::string standing_order(const View& view, const ArmyView& army) {
  if (army.in_fort && !army.is_to(OrderKind::sally)) return "Shut in the fort";
  switch (army.orders.kind) {
    case OrderKind::patrol: return "To " + orders_text(*view.map, army);
    case OrderKind::scout: return "Scouting";
    case OrderKind::fortify:
      return fmt::format("Digging in, with {}", counted(view.rules->campaign.orders.fieldworks_of(army), "fieldwork"));
    case OrderKind::besiege:
      return view.state_of(army.region).besieged ? "Besieging the fort"
                                                 : "Watching the fort, but too weak to besiege it";
    case OrderKind::storm: return "Storming the fort";
    case OrderKind::garrison: return "In garrison";
    case OrderKind::sally: return "About to sally";
    case OrderKind::ambush: return "Lying in ambush";
    case OrderKind::support: return "To " + orders_text(*view.map, army, view.army(army.orders.partner));
    default: return "Holding";
  }
}

Line unit_line(const Map& map, const Unit& unit) {
  const std::string wounded = unit.wounded > 0 ? fmt::format("; {} wounded", unit.wounded) : "";
  return {unit.name,
          fmt::format("{} {} at {}{}", unit.figures,
                      unit.element ? "× " + spaced(word(*unit.element)) : spaced(word(unit.type)),
                      counted(unit.points, "point"), wounded),
          joined(honours_of(map, unit), ", "), service_link(unit.serial)};
}

std::string notes_text(std::vector<std::string> notes, const Boons& gains) {
  std::erase(notes, "");
  return joined(notes, "; ") + (notes.empty() || gains.empty() ? "" : ". ") + joined(boon_lines(gains), " ");
}

Line leader_line(const std::string& label, const Commander& leader) {
  const std::string record =
      leader.battles > 0 ? fmt::format("won {} of {}", leader.victories, counted(leader.battles, "battle")) : "";
  return {leader.calling == Calling::soldier
              ? label
              : (label == "Commander" ? label + ", a " + word(leader.calling) : titled(word(leader.calling))),
          fmt::format("{}, leadership {}", leader.name, leader.leadership),
          notes_text({record, leader.reviews > 0 ? "under review" : ""}, leader.gains),
          leader.from_the_ranks ? "" : service_link(leader.serial)};
}

std::vector<Line> roster_lines(const View& view, const Army& army) {
  std::vector<Line> lines;
  for (const auto& [name, boon] : army.boons)
    lines.push_back({name, boon.text, boon.until ? "until " + view.day(*boon.until) : ""});
  lines.push_back(leader_line("Commander", army.commander));
  for (const Commander& leader : army.leaders) lines.push_back(leader_line("Leader", leader));
  for (const Unit& unit : army.units) {
    Line& line = lines.emplace_back(unit_line(*view.map, unit));
    line.note = notes_text({line.note, profile_text(unit), unit.notes}, unit.gains);
  }
  return lines;
}

std::string side_name(const View& view, const SideId& id) { return id ? view.side(id)->name : "Nobody"; }

std::string state_text(const BattleSummary& battle) {
  if (battle.deferred && battle.state != BattleState::done) return "Deferred";
  switch (battle.state) {
    case BattleState::contact: return "Waiting to be set up";
    case BattleState::setting_up: return "Being set up";
    case BattleState::ready: return "Ready to play";
    case BattleState::done: break;
  }
  return in_words(battle.ending);
}

std::string ground_text(const Region& region, const RegionState& state) {
  std::vector<std::string> facts;
  if (region.hills && region.woods) {
    facts.push_back(GeneralTerrain{*region.hills, *region.woods}.text());
  } else {
    facts.push_back(state.rolled ? state.rolled->text() : "to be rolled at the first battle");
  }
  if (region.mountains) facts.emplace_back("mountains");
  if (region.ground != Ground::firm) facts.push_back(word(region.ground));
  if (region.coast) facts.emplace_back("on the coast");
  return capitalised(joined(facts, ", "));
}

std::string activity_of(const View& view, const ArmyView& army) {
  if (army.seen && army.in_sight) return army.in_fort ? "Shut in the fort" : "In sight";
  if (army.seen) return fmt::format("Seen on {}{}", view.day(*army.seen), army.moved_on ? ", and gone since" : "");
  if (army.battle) return "In " + view.battle_called(*find_by(view.battles, &BattleSummary::id, *army.battle));
  if (army.detached) return "Away for the month";
  for (const BattleSummary& battle : view.battles) {
    if (battle.region == army.region && battle.state != BattleState::done && battle.tour == 0 && !army.in_fort)
      return fmt::format("Waiting until {} is fought", view.battle_called(battle));
  }
  const std::string hunger = army.days_cut_off > 0 ? "; out of supply" : (army.is_shaken(view.date) ? "; shaken" : "");
  if (!army.arrival || army.orders.kind == OrderKind::patrol || army.orders.kind == OrderKind::support)
    return standing_order(view, army) + hunger;
  const std::string going = army.orders.kind == OrderKind::march ? "Marching to " + view.name_of(army.destination())
                                                                 : "To " + orders_text(*view.map, army);
  const ArmyView* partner = view.army(army.orders.partner);
  const bool is_with_it = partner != nullptr && partner->arrival && partner->destination() == army.destination();
  return fmt::format("{}, to arrive{} on {}{}", going, is_with_it ? " with " + partner->name : "",
                     view.day(*army.arrival), hunger);
}

}  // namespace

std::string doing(const View& view, const ArmyView& army) {
  return activity_of(view, army) + (army.reported ? ", as reported on " + view.day(*army.reported) : "");
}

std::string supply_text(const View& view, const Army& army) {
  const int left = view.rules->campaign.supply.rations_days - army.days_cut_off;
  return fmt::format("Cut off for {}; {}", counted(army.days_cut_off, "day"),
                     left > 0 ? "rations for " + counted(left, "more day") : "its rations are gone, and it dwindles");
}

Heading campaign_heading(const View& view) {
  const std::string eyes = view.is_foggy() ? ", as known to " + actor_in_a_sentence(view, view.actor()) : "";
  const std::string season = view.settings.turn_months == 3 ? word(season_of(view.settings, view.date)) + ", " : "";
  return {view.settings.name,
          view.settings.one_off ? "" : fmt::format("Turn {}, {}{}{}", view.turn, season, view.day(view.date), eyes)};
}

Section background_section(const View& view) {
  if (view.settings.background.empty()) return {};
  return {view.settings.name, {{.text = view.settings.background}}};
}

Section sides_section(const View& view) {
  return {"Sides", mapped(filtered(view.sides, std::not_fn(&Side::wild)), [&](const SideView& side) {
            std::vector<std::string> facts;
            const auto is_its = [&](const Player& each) { return each.side == side.id && each.is_seated(); };
            const auto players = mapped(filtered(view.players, is_its), &Player::full_name);
            if (side.automatic || !side.player.empty() || !players.empty())
              facts.push_back(side.automatic ? "automatic"
                                             : "played by " + (players.empty() ? side.player : listed(players)));
            const auto allies = filtered(
                view.sides, [&](const Side& other) { return other.id != side.id && other.is_friend_of(side); });
            if (!allies.empty())
              facts.push_back("allied with " +
                              listed(mapped(allies, [](const Side& ally) { return with_article(ally.name); })));
            if (side.known && !view.by_courier)
              facts.push_back(fmt::format("{} wounded, {} killed, {} missing", side.wounded, side.ledger.killed,
                                          side.ledger.missing));
            return Line{side.name,
                        counted(side.regions, "region") +
                            (side.known ? fmt::format(", {} fit", counted(side.fit, view.counts_in(side.id))) : ""),
                        joined(facts, "; ")};
          })};
}

Report armies_report(const View& view) {
  return mapped(view.sides, [&](const SideView& side) {
    Section section{side.name};
    for (const ArmyView& army : view.armies) {
      if (army.side != side.id) continue;
      section.lines.push_back({army.name, fmt::format("{} at {}", strength_of(view, army), view.name_of(army.region)),
                               doing(view, army), army.id.text});
    }
    for (const Army& army : side.expected) {
      const std::optional<Date>& date = army.arrives;
      if (army.units.empty()) continue;
      section.lines.push_back(
          {army.name,
           date ? fmt::format("{} due at {}", view.counted_in(army, army.figures()), view.name_of(army.region))
                : "Lost",
           date ? view.day(*date) : (view.settings.recovery ? "to be raised again from replacements" : "")});
    }
    return section;
  });
}

Section battles_section(const View& view, const std::string& title, const std::vector<BattleSummary>& battles) {
  return {title, mapped(battles, [&](const BattleSummary& battle) {
            return Line{
                (view.by_courier ? "" : fmt::format("{}. ", number(battle.id))) + view.name_of(battle.region),
                (battle.incident.empty() ? "" : battle.incident + ". ") + state_text(battle),
                fmt::format("{}; {} against {}", view.day(battle.date), with_article(side_name(view, battle.attacker)),
                            with_article(side_name(view, battle.defender))),
                std::to_string(number(battle.id))};
          })};
}

Section army_section(const View& view, const ArmyView& army) {
  Section section{fmt::format("{} ({})", army.name, side_name(view, army.side))};
  section.lines = {
      {"At", view.name_of(army.region), army.reported ? "as reported on " + view.day(*army.reported) : ""}};
  if (army.seen) {
    section.lines.push_back(
        {"Strength", fmt::format("{}, mostly {}", strength_of(view, army), spaced(word(army.units.front().type))),
         "an estimate"});
    section.lines.push_back({"Report", doing(view, army)});
    return section;
  }
  const auto stops = mapped(army.orders.route, [&](const RegionId& id) { return view.name_of(id); });
  const bool has_a_way = stops.size() > 1 && army.orders.kind != OrderKind::patrol;
  section.lines.push_back(
      {"Orders", activity_of(view, army), has_a_way ? "by " + listed({stops.begin(), stops.end() - 1}) : ""});
  for (const Sequel& next : army.orders.then)
    section.lines.push_back({"Then", capitalised(in_words(sequel_fact("then", *view.map, next)))});
  if (army.condition)
    section.lines.push_back({"Condition", capitalised(in_words(condition_fact(*view.map, *army.condition)))});
  if (army.order_sent)
    section.lines.push_back(
        {"Sent to it", capitalised(in_words(army.order_sent)),
         fmt::format("by rider on {}; there is no word that it has them", view.day(*army.ordered_on))});
  if (army.call)
    section.lines.push_back(
        {"Called", fmt::format("It can still march to the guns at {}", view.name_of(army.call->region))});
  if (const Player* player = player_of(view.players, army)) section.lines.push_back({"Player", player->full_name()});
  if (army.orders.reason) section.lines.push_back({"Reason", capitalised(in_words(army.orders.reason))});
  if (army.days_cut_off > 0) section.lines.push_back({"Supply", supply_text(view, army)});
  if (army.days_held(view.date) > 0)
    section.lines.push_back({"Held up", "It cannot march before " + view.day(*army.held_until)});
  if (army.is_shaken(view.date))
    section.lines.push_back({"Shaken", "It will not attack before " + view.day(*army.shaken_until)});
  for (const Draft& draft : drafts_for(army)) {
    section.lines.push_back(
        {"Draft", fmt::format("{} from {}", view.counted_in(army, draft.figures), view.name_of(draft.base)),
         draft.due > view.date ? "due by " + view.day(draft.due) : "waiting until it can reach the army"});
  }
  if (army.in_fort && view.state_of(army.region).besieged)
    section.lines.push_back({"Provisions", "For " + counted(view.provisions_at(army.region).value_or(0), "day")});
  std::ranges::move(roster_lines(view, army), std::back_inserter(section.lines));
  return section;
}

Section region_section(const View& view, const Region& region) {
  const RegionState& state = view.state_of(region.id);
  std::vector<std::string> things;
  if (!region.city.empty()) things.push_back("the city of " + region.city);
  if (region.fort) things.emplace_back("a fort");
  if (region.port) things.emplace_back("a port");
  if (region.depot) things.emplace_back("a depot");
  for (const Route& route : view.map->survey().routes) {
    const std::string name = route.name.empty() ? "a " + word(route.kind) : route.name;
    if (has(route.through, region.id) && !has(things, name)) things.push_back(name);
  }
  Section section{
      region.name,
      {{"Held by", side_name(view, state.owner),
        state.owner && view.stability_of(state) ? fmt::format("stability {} of {}", state.stability, most_stability)
                                                : ""},
       {"Ground", ground_text(region, state)}}};
  if (state.besieged) {
    const auto days = view.provisions_at(region.id);
    section.lines.push_back(
        {"Besieged", "Since " + view.day(*state.besieged), days ? "provisions for " + counted(*days, "day") : ""});
  }
  if (state.raided) section.lines.push_back({"Last raided", view.day(*state.raided)});
  const double needed =
      view.viewer ? resistance_of(view.country(view.viewer), view.map->index_of(region.id), view.settings.usual_army)
                  : 0;
  if (needed > 0)
    section.lines.push_back({"To take it", "At least " + counted(std::ceil(needed), "point"),
                             state.owner ? "a weaker force is turned back" : ""});
  if (state.conquered && region.home && view.knows(state.owner))
    section.lines.push_back({"A conquest", "It slips away unless troops are in it or next to it"});
  if (region.home) section.lines.push_back({"Home of", side_name(view, region.home)});
  for (const QuestSite& site : view.sites) {
    if (site.region == region.id) section.lines.emplace_back(site_line(view, site)).link.clear();
  }
  if (!things.empty()) section.lines.push_back({"Has", capitalised(listed(things))});
  section.lines.push_back({"Borders", listed(mapped(view.map->neighbours(region.id),
                                                    [&](const RegionId& id) { return view.name_of(id); }))});
  for (const ArmyView& army : view.armies) {
    if (army.region == region.id)
      section.lines.push_back({army.name, strength_of(view, army), doing(view, army), army.id.text});
  }
  return section;
}

Report journal_report(const View& view, const std::vector<Event>& entries) {
  Report report;
  for (const Event& entry : entries) {
    const std::string title = fmt::format("Turn {}", entry.turn);
    if (report.empty() || report.back().title != title) report.push_back({title});
    // A one-off battle has no calendar.
    report.back().lines.push_back(
        {.text = event_text(entry), .note = entry.date == Date{} ? "" : dates_of(view, entry)});
  }
  return report;
}

}  // namespace vedette
