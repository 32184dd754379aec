#include "ui/papers/player_pack.hpp"

#include "base/system/file_names.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/shapes/borders.hpp"
#include "campaign/authoring/theatre/founding.hpp"
#include "saves/outputs.hpp"
#include "ui/draw/map/map_picture.hpp"
#include "ui/papers/html.hpp"
#include "ui/papers/map_sheet.hpp"
#include "ui/papers/order_form.hpp"
#include "ui/papers/plan_picture.hpp"
#include "ui/papers/templates.hpp"
#include "ui/reports/campaign_report.hpp"
#include "ui/reports/news_report.hpp"
#include "ui/reports/scenario_report.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/tour_report.hpp"
#include "ui/reports/victory_report.hpp"

namespace vedette {
namespace {

const Yaml& pack_template() { return template_settings("player-pack.yaml"); }

Picture picture_of_the_map(const View& view, const MapStyle& style, std::string caption) {
  const Page page = map_sheet(view, style).pages.front();
  return {page.size, page.draw, std::move(caption)};
}

// A player cannot zoom his pack, and he needs the names of the places that his armies can march to.
void add_close_ups(Document& pack, const View& view) {
  constexpr Box frame{{}, {900, 560}};
  constexpr double region_on_the_page = 80;
  constexpr std::size_t most_close_ups = 6;
  if (!names_only_chief_places(*view.map, Lens::fitting(view.map->extent(), frame))) return;
  std::vector<Lens> lenses;
  for (const ArmyView& army : view.armies) {
    const Region& region = view.map->region(army.region);
    const auto shows_it = [&](const Lens& lens) {
      return frame.grown(-region_on_the_page).holds(lens.to_page(region.at));
    };
    if (army.side != view.viewer || lenses.size() == most_close_ups || std::ranges::any_of(lenses, shows_it)) continue;
    const Lens lens{frame, region.at, region_on_the_page / usual_breadth(view.map->regions())};
    lenses.push_back(lens);
    pack.add(Picture{frame.high, [&view, lens](Canvas& canvas) { draw_map(canvas, view, lens); },
                     "The country round " + region.name});
  }
}

void add_pack_map(Document& pack, const Dossier& dossier) {
  pack.add(picture_of_the_map(dossier.view, {}, "The map, as known to " + dossier.side().name));
  add_close_ups(pack, dossier.view);
}

void add_pack_news(Document& pack, const Dossier& dossier) {
  if (dossier.view.turn == 1 && !dossier.view.settings.background.empty())
    pack.add(Prose{dossier.view.settings.background});
  const Report news = news_since(dossier.view, dossier.journal, dossier.view.turn - 1);
  if (std::ranges::all_of(news, [](const Section& each) { return each.lines.empty(); }))
    pack.add(Prose{"There is no news."});
  pack.add(news);
}

void add_pack_battles(Document& pack, const Dossier& dossier) {
  const View& view = dossier.view;
  if (dossier.battles.empty()) pack.add(Prose{"You have no battle to fight."});
  for (const Battle& battle : dossier.battles) {
    const std::string& title = battle.encounter.own.title;
    Section section = battles_section(view,
                                      fmt::format("Battle {}, at {}{}", number(battle.id), view.name_of(battle.region),
                                                  title.empty() ? "" : ": " + title),
                                      {battle});
    section.lines.front().label.clear();
    for (const BattleSide role : both_sides)
      section.lines.push_back({battle.encounter.forces[role].name, strength_text(battle.encounter.forces[role])});
    pack.add(Report{section, secret_notes_section(battle)});
    if (battle.state != BattleState::ready) continue;
    const Battlefield& field = battle.field.value();
    constexpr double plan_width = 900;
    pack.add(plan_picture(field, "The table at " + view.name_of(battle.region), plan_width));
    pack.add(scenario_of(field, view.rules->battle, dossier.backdrops.at(battle.id)).whole());
  }
}

void add_pack_forces(Document& pack, const Dossier& dossier) {
  const View& view = dossier.view;
  for (const ArmyView& army : view.armies) {
    if (army.side != view.viewer) continue;
    Section section = army_section(view, army);
    section.title = army.name;
    pack.add(section);
  }
  const Report sides = armies_report(view);
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const SideId& side = view.sides[i].id;
    if (side == view.viewer)
      pack.add(Section{"Still to come", filtered(sides[i].lines, [](const Line& line) { return line.link.empty(); })});
    if (side != view.viewer && dossier.is_friend(side)) pack.add(Section{"Allies: " + sides[i].title, sides[i].lines});
  }
  for (const Tour& tour : view.tours) {
    if (tour.side != view.viewer || tour.ended) continue;
    Report report = tour_report(view, tour);
    report.front().title = tour_heading(view, tour).title;
    pack.add(report);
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
  pack.add(picture_of_the_map(view, {Overlay::supply, view.viewer}, "Where an army of yours would be in supply"));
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

void add_pack_orders(Document& pack, const Dossier& dossier) {
  const Json form = order_form_values(dossier);
  std::string example = fmt::format("Side: {}\nTurn: {}", form["side"].get<std::string>(), dossier.view.turn);
  const auto can_move = [](const Json& army) { return !army["near"].empty() && !army["shut_in"].get<bool>(); };
  if (const auto army = std::ranges::find_if(form["armies"], can_move); army != form["armies"].end())
    example += fmt::format("\n{}: march to {}", (*army)["written"].get<std::string>(),
                           (*army)["near"][0]["written"].get<std::string>());
  for (const std::string& text :
       {pack_template()["how_to_order"].text(), example, pack_template()["other_orders"].text()})
    pack.add(Prose{text});
}

Document player_pack(const Dossier& dossier) {
  const std::map<std::string, void (*)(Document&, const Dossier&)> parts{{"map", add_pack_map},
                                                                         {"news", add_pack_news},
                                                                         {"battles", add_pack_battles},
                                                                         {"forces", add_pack_forces},
                                                                         {"supply", add_pack_supply},
                                                                         {"sightings", add_pack_sightings},
                                                                         {"standings", add_pack_standings},
                                                                         {"orders", add_pack_orders}};
  const View& view = dossier.view;
  Document pack{
      {dossier.side().name, fmt::format("{}: turn {}, {}", view.settings.name, view.turn, long_date(view.date))}};
  const Yaml& wanted = pack_template()["parts"];
  wanted.allow_only(mapped(parts, [](const auto& part) { return part.first; }));
  for (const Yaml& part : wanted.entries()) {
    pack.add(Chapter{part.text()});
    parts.at(folded(part.key()))(pack, dossier);
  }
  return pack;
}

std::string player_page(const Dossier& dossier) {
  Json values = page_values(player_pack(dossier));
  if (pack_template()["parts"].find("orders") != nullptr) values["form"] = order_form_values(dossier);
  return filled_template("player-pack.html", values);
}

}  // namespace

std::vector<Path> write_player_packs(const Seat& seat, const std::vector<SideId>& sides, const Path& folder,
                                     Paper paper) {
  if (sides.empty()) refuse("there is no side to write a pack for");
  // All are made before any is written.
  std::vector<std::pair<Path, std::string>> made;
  FreshIds stems;
  for (const SideId& side : mapped(seat.view().sides, &Side::id)) {
    const std::string stem = stems.take(file_name_from(side.text), "side");
    if (!has(sides, side)) continue;
    const Dossier dossier = dossier_of(seat.as({side}));
    const auto path = [&](const char* kind) {
      return folder / path_from(fmt::format("{}-turn-{}.{}", stem, dossier.view.turn, kind));
    };
    made.emplace_back(path("html"), player_page(dossier));
    made.emplace_back(path("pdf"), as_pdf(typeset(player_pack(dossier), paper)));
  }
  std::error_code fault;
  std::filesystem::create_directories(folder, fault);
  if (fault) refuse("the folder {} cannot be made: {}", text_of(folder), fault.message());
  for (const auto& [path, bytes] : made) require_replaceable(path);
  std::vector<Path> written;
  for (const auto& [path, bytes] : made) {
    try {
      write_output(path, bytes);
    } catch (const Refusal& refusal) {
      if (written.empty()) throw;
      refuse("{}, after writing {}", refusal.what(), listed(mapped(written, text_of)));
    }
    written.push_back(path);
  }
  return written;
}

}  // namespace vedette
