// What an import or the generator has made, and what had to be guessed, repaired or skipped.
#pragma once

#include "campaign/authoring/import/armies/army_import.hpp"
#include "saves/theatre.hpp"
#include "ui/reports/listing.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

// "49 regions, 107 borders, 3 rivers, 2 sides and 4 armies"
std::string world_summary(const View& view);
Report import_report(const std::vector<ImportNote>& notes);

// That it is written, and what of a campaign under way a theatre file has no place for.
std::string theatre_written_text(const View& view, const Path& path);

// "3 units, 52 figures and 116 points"
std::string units_summary(const std::vector<Troops>& units);
Listing units_listing(const std::vector<Troops>& units);

std::string imported_map_json(const Theatre& imported);
std::string imported_army_json(const ImportedArmy& imported);

}  // namespace vedette
