// An army list as CSV, or as rows pasted from a spreadsheet.
#pragma once

#include "campaign/authoring/import/armies/army_import.hpp"
#include "campaign/authoring/import/files/notes.hpp"

namespace vedette {

// A unit has an id only if the sheet gives one.
std::vector<Troops> read_army_sheet(const SourceFile& file, const Yaml& hints, const ElementRules& elements,
                                    PointsAre points, Notes& notes);

// By its header.
bool is_army_sheet(const SourceFile& file, const Yaml& hints);

// It needs no column of figures.
std::vector<ListedProfile> read_profile_sheet(const SourceFile& file, const Yaml& hints);

}  // namespace vedette
