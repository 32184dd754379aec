#include "ui/reports/import_report.hpp"

#include "base/text/prose.hpp"
#include "ui/reports/json_values.hpp"
#include "ui/reports/profiles_report.hpp"

namespace vedette {
namespace {

Json json_notes(const std::vector<ImportNote>& notes) {
  return mapped(notes, [](const ImportNote& note) { return Json{{"sort", word(note.sort)}, {"text", note.text}}; });
}

}  // namespace

std::string world_summary(const View& view) {
  const Survey& survey = view.map->survey();
  std::vector<std::string> parts{counted(count_of(survey.regions), "region")};
  const auto add = [&](auto count, const std::string& one, const char* many = "") {
    if (count > 0) parts.push_back(counted(static_cast<double>(count), one, many));
  };
  add(survey.borders.size(), "border");
  for (const Kind kind : {Kind::river, Kind::road, Kind::railroad})
    add(std::ranges::count(survey.routes, kind, &Route::kind), word(kind));
  add(std::ranges::count_if(survey.regions, [](const Region& region) { return !region.city.empty(); }), "city",
      "cities");
  add(view.sides.size(), "side");
  add(view.armies.size(), "army", "armies");
  return listed(parts);
}

Report import_report(const std::vector<ImportNote>& notes) {
  Report report = mapped(all_words<ImportNote::Sort>(), [](const std::string& sort) { return Section{titled(sort)}; });
  for (const ImportNote& note : notes)
    report.at(static_cast<std::size_t>(note.sort)).lines.push_back({.text = note.text});
  return report;
}

std::string theatre_written_text(const View& view, const Path& path) {
  return fmt::format("Wrote {}{}", text_of(path),
                     view.turn > 1 ? "\nIt starts from today's map and armies, without the history, veterans' gains, "
                                     "prisoners, quests or players' addresses."
                                   : "");
}

std::string units_summary(const std::vector<Troops>& units) {
  const double figures = sum_of(units, [](const Troops& unit) { return static_cast<double>(unit.figures); });
  const bool in_elements = std::ranges::all_of(units, [](const Troops& unit) { return unit.element.has_value(); });
  return listed({counted(count_of(units), "unit"), counted(figures, in_elements ? "element" : "figure"),
                 counted(std::round(sum_of(units, &Troops::worth)), "point")});
}

Listing units_listing(const std::vector<Troops>& units) {
  Listing listing{units_summary(units), {"Unit", "Type", "Figures", "Points each"}};
  const bool has_profiles = std::ranges::any_of(units, [](const Troops& unit) { return !unit.profile.empty(); });
  if (has_profiles) listing.columns.emplace_back("Profile");
  for (const Troops& unit : units) {
    listing.rows.push_back(
        {{unit.name, unit.element ? titled(word(*unit.element)) + " element" : titled(word(unit.type)), unit.figures,
          unit.points}});
    if (has_profiles) listing.rows.back().cells.emplace_back(profile_text(unit));
  }
  return listing;
}

std::string imported_map_json(const Theatre& imported) {
  const View view = imported.view();
  const Survey& survey = view.map->survey();
  const auto routes = [&](Kind kind) { return std::ranges::count(survey.routes, kind, &Route::kind); };
  const auto lanes = std::ranges::count(survey.borders, true, &Border::sea_lane);
  return one_line(
      {{"name", view.settings.name},
       {"regions", survey.regions.size()},
       {"borders", count_of(survey.borders) - lanes},
       {"sea_lanes", lanes},
       {"rivers", routes(Kind::river)},
       {"roads", routes(Kind::road)},
       {"railroads", routes(Kind::railroad)},
       {"cities", std::ranges::count_if(survey.regions, [](const Region& each) { return !each.city.empty(); })},
       {"sides", view.sides.size()},
       {"armies", view.armies.size()},
       {"notes", json_notes(imported.notes())}});
}

std::string imported_army_json(const ImportedArmy& imported) {
  return one_line({{"units", mapped(imported.units, json_troops)}, {"notes", json_notes(imported.notes)}});
}

}  // namespace vedette
