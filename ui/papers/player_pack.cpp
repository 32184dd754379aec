#include "ui/papers/player_pack.hpp"

#include "base/text/prose.hpp"
#include "campaign/authoring/shapes/borders.hpp"
#include "campaign/messages/phrases.hpp"
#include "ui/draw/map/map_picture.hpp"
#include "ui/papers/map_sheet.hpp"
#include "ui/papers/order_form.hpp"
#include "ui/papers/plan_picture.hpp"
#include "ui/papers/story_parts.hpp"
#include "ui/papers/templates.hpp"
#include "ui/reports/affairs_report.hpp"
#include "ui/reports/campaign_report.hpp"
#include "ui/reports/club_report.hpp"
#include "ui/reports/news_report.hpp"
#include "ui/reports/scenario_report.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/tour_report.hpp"
#include "ui/reports/victory_report.hpp"
#include "ui/words/events.hpp"

namespace vedette {
namespace {

const Yaml& pack_template() { return template_settings("player-pack.yaml"); }

Picture picture_of_the_map(const View& view, std::string caption) {
  const Page page = map_sheet(view, {}).pages.front();
  return {page.size, page.draw, std::move(caption)};
}

// Paper cannot be zoomed, and a player needs the names of the places round his own command.
void add_close_up(Document& pack, const Dossier& dossier) {
  const View& view = dossier.view;
  constexpr Box frame{{}, {900, 560}};
  constexpr double region_on_the_page = 80;
  if (!names_only_chief_places(*view.map, Lens::fitting(view.map->extent(), frame))) return;
  const auto own = dossier.armies_to_order();
  if (own.empty()) return;
  const Player* player = find_by(view.players, &Player::id, view.player);
  const Region& region = view.map->region(
      player != nullptr && player->place ? player->place : std::ranges::max(own, {}, &Army::worth).region);
  const Lens lens{frame, region.at, region_on_the_page / usual_breadth(view.map->regions())};
  pack.add(Picture{frame.high, [&view, lens](Canvas& canvas) { draw_map(canvas, view, lens); },
                   "The country round " + region.name});
}

void add_pack_map(Document& pack, const Dossier& dossier) {
  pack.add(picture_of_the_map(dossier.view, "The map, as known to " + dossier.name_in_a_sentence()));
  add_close_up(pack, dossier);
}

void add_pack_news(Document& pack, const Dossier& dossier) {
  if (dossier.view.turn == 1 && !dossier.view.settings.background.empty())
    pack.add(Prose{dossier.view.settings.background});
  const View& view = dossier.view;
  if (view.turn == 1) pack.add(private_aims_report(view));
  // A result may have come in with the last orders, after that turn's packs had gone.
  const auto is_late_news = [&](const Event& event) {
    return view.settings.by_post && event.what == What::result && event.turn == view.turn - 1 &&
           learned_on(event) <= view.settings.date_of(view.turn - 1);
  };
  const Section earlier{"Last turn's battles", mapped(filtered(dossier.journal, is_late_news), [&](const Event& event) {
                          return Line{.text = event_text(event), .note = dates_of(view, event)};
                        })};
  const Report news = news_since(view, dossier.journal, view.turn - 1) + Report{earlier};
  if (std::ranges::all_of(news, [](const Section& each) { return each.lines.empty(); }))
    pack.add(Prose{"There is no news."});
  pack.add(news);
}

void add_pack_battles(Document& pack, const Dossier& dossier) {
  const View& view = dossier.view;
  for (const ArmyView& army : dossier.armies_to_order()) {
    if (!army.call) continue;
    pack.add(
        Section{"A call for help from " + view.name_of(army.call->region),
                {{.text = fmt::format("{0} can be there before the day is lost. To go, write “{0}: march to the guns”.",
                                      army.name)}}});
  }
  for (const Battle& battle : dossier.battles) {
    const std::string& title = battle.encounter.own.title;
    Section section = battles_section(
        view,
        fmt::format("{}{}{}", capitalised(view.battle_called(battle)),
                    view.by_courier ? "" : ", at " + view.name_of(battle.region), title.empty() ? "" : ": " + title),
        {battle});
    section.lines.front().label.clear();
    for (const BattleSide role : both_sides)
      section.lines.push_back({battle.encounter.forces[role].name, strength_text(battle.encounter.forces, role)});
    pack.add(Report{section, secret_notes_section(battle)});
    if (battle.state != BattleState::ready) continue;
    const Battlefield& field = battle.field.value();
    constexpr double plan_width = 900;
    pack.add(plan_picture(field, "The table at " + view.name_of(battle.region), plan_width));
    pack.add(scenario_of(field, view.rules->battle, dossier.backdrops.at(battle.id)).whole());
    for (const BattleSide role : both_sides) pack.add(boons_section(field.forces[role]));
  }
}

void add_pack_decisions(Document& pack, const Dossier& dossier) {
  for (const Decision& card : dossier.view.decisions) pack.add(card_section(dossier.view, card));
}

void add_pack_affairs(Document& pack, const Dossier& dossier) {
  for (const auto maker : {treasury_section, treaties_section, prisoners_section, quests_section}) {
    if (Section section = maker(dossier.view); !section.lines.empty()) pack.add(std::move(section));
  }
}

void add_pack_forces(Document& pack, const Dossier& dossier) {
  const View& view = dossier.view;
  for (const ArmyView& army : view.armies) {
    if (!view.commands(army)) continue;
    Section section = army_section(view, army);
    section.title = army.name;
    pack.add(section);
  }
  const Report sides = armies_report(view);
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const SideId& side = view.sides[i].id;
    const auto is_a_comrades = [&](const Line& line) {
      return !line.link.empty() && !view.commands(*view.army({line.link}));
    };
    if (side == view.viewer) pack.add(Section{"The rest of your side", filtered(sides[i].lines, is_a_comrades)});
    if (side == view.viewer)
      pack.add(Section{"Still to come", filtered(sides[i].lines, [](const Line& line) { return line.link.empty(); })});
    if (side != view.viewer && dossier.is_friend(side)) pack.add(Section{"Allies: " + sides[i].title, sides[i].lines});
  }
  for (const Tour& tour : view.tours) {
    if (tour.side != view.viewer || tour.ended) continue;
    Report report = tour_report(view, tour);
    report.front().title = tour_heading(view, tour).title;
    pack.add(report);
    std::vector<Man> men;
    for (const ArmyView& army : filtered(view.armies, [&](const Army& each) { return each.tour == tour.id; })) {
      for (const Unit& unit : army.units) men.insert(men.end(), unit.men.begin(), unit.men.end());
    }
    pack.add(Section{"Men of note", trait_lines(men, view.rules->campaign.story)});
  }
}

void add_pack_supply(Document& pack, const Dossier& dossier) {
  const View& view = dossier.view;
  if (!view.settings.supply) return pack.add(Prose{"This campaign does not trace supply."});
  Section section;
  for (const ArmyView& army : dossier.armies_to_order()) {
    const std::string shut_in =
        "Shut in, with provisions for " + counted(view.provisions_at(army.region).value_or(0), "day");
    section.lines.push_back(
        {army.name, army.in_fort ? shut_in : (army.days_cut_off > 0 ? supply_text(view, army) : "In supply")});
  }
  pack.add(section);
  const auto supplied = view.supply_of(view.viewer);
  const auto is_fed = [&](int region) { return supplied[region]; };
  std::vector<std::string> beyond;
  for (int region = 0; region < count_of(supplied); ++region) {
    if (!is_fed(region) && std::ranges::any_of(view.map->neighbours(region), is_fed))
      beyond.push_back(view.map->regions()[region].name);
  }
  if (!beyond.empty()) pack.add(Prose{"Your supply stops short of " + listed(beyond) + "."});
}

void add_pack_sightings(Document& pack, const Dossier& dossier) {
  const View& view = dossier.view;
  Section section;
  for (const ArmyView& army : view.armies) {
    if (dossier.is_friend(army.side)) continue;
    const std::string arm = army.seen ? ", mostly " + spaced(word(army.units.front().type)) + "," : "";
    section.lines.push_back({army.name,
                             fmt::format("{}{}{} at {}", army.seen ? "About " : "",
                                         view.counted_in(army, army.figures()), arm, view.name_of(army.region)),
                             army.seen ? doing(view, army) : view.side(army.side)->name});
  }
  if (section.lines.empty()) pack.add(Prose{"No enemy has been seen."});
  pack.add(section);
}

void add_pack_standings(Document& pack, const Dossier& dossier) {
  if (const std::string line = standings_line(dossier.view); !line.empty()) pack.add(Prose{sentence(line)});
  pack.add(standings_report(dossier.view));
  pack.add(sides_section(dossier.view));
}

void add_pack_letters(Document& pack, const Dossier& dossier) {
  Section letters = new_letters_section(dossier.view, dossier.journal, dossier.view.turn - 1);
  letters.title.clear();
  letters.lines.empty() ? pack.add(Prose{"No letter has come."}) : pack.add(letters);
}

void add_pack_old_letters(Document& pack, const Dossier& dossier) {
  const Section letters = old_letters_section(dossier.view, dossier.journal, dossier.view.turn - 1);
  if (!letters.lines.empty()) pack.add(letters);
}

void add_pack_orders(Document& pack, const Dossier& dossier) {
  const View& view = dossier.view;
  std::vector<std::string> example = message_heading(dossier);
  for (const ArmyView& army : dossier.armies_to_order()) {
    const auto near = view.map->neighbours(army.region);
    if (near.empty() || army.in_fort) continue;
    example.push_back(fmt::format("{}: march to {}", name_to_write({army.id.text, army.name}, 1),
                                  name_to_write({near.front().text, view.name_of(near.front())}, 1)));
    break;
  }
  pack.add(Prose{trimmed(deadline_text(view) + " " + pack_template()["how_to_order"].text())});
  pack.add(Prose{joined(example, "\n")});
  for (const Yaml& text : pack_template()["other_orders"].items()) pack.add(Prose{text.text()});
  const Player* senior = senior_player(view.players, view.viewer);
  const Yaml* how_to_treat = pack_template().find("how_to_treat");
  if (how_to_treat != nullptr && view.tells(StoryPart::diplomacy) && (!view.player || senior->id == view.player))
    pack.add(Prose{how_to_treat->text()});
}

}  // namespace

Heading pack_heading(const Dossier& dossier) {
  const View& view = dossier.view;
  return {view.name_of_actor(view.actor()),
          fmt::format("{}{}: turn {}, {}", view.player ? dossier.side().name + ". " : "", view.settings.name, view.turn,
                      view.day(view.date))};
}

std::vector<PackPart> pack_parts(const Dossier& dossier, Medium medium) {
  const std::map<std::string, void (*)(Document&, const Dossier&)> makers{{"map", add_pack_map},
                                                                          {"news", add_pack_news},
                                                                          {"letters", add_pack_letters},
                                                                          {"battles", add_pack_battles},
                                                                          {"decisions", add_pack_decisions},
                                                                          {"forces", add_pack_forces},
                                                                          {"affairs", add_pack_affairs},
                                                                          {"supply", add_pack_supply},
                                                                          {"sightings", add_pack_sightings},
                                                                          {"standings", add_pack_standings},
                                                                          {"old-letters", add_pack_old_letters},
                                                                          {"orders", add_pack_orders}};
  const Yaml& wanted = pack_template()["parts"];
  wanted.allow_only(mapped(makers, [](const auto& part) { return part.first; }));
  std::vector<PackPart> parts;
  for (const Yaml& entry : wanted.entries()) {
    PackPart part{folded(entry.key()), entry.text()};
    if (medium == Medium::page && part.key == "map") continue;
    makers.at(part.key)(part.contents, dossier);
    if (!part.contents.blocks.empty()) parts.push_back(std::move(part));
  }
  return parts;
}

Document printed_pack(const Dossier& dossier) {
  Document pack{pack_heading(dossier)};
  for (PackPart& part : pack_parts(dossier, Medium::paper)) {
    pack.add(Chapter{part.title});
    std::ranges::move(part.contents.blocks, std::back_inserter(pack.blocks));
  }
  return pack;
}

}  // namespace vedette
