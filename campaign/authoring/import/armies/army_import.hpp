// Units from other programs' army lists: a spreadsheet or workbook, or a roster of BattleScribe or New Recruit.
#pragma once

#include "battle/model/element_rules.hpp"
#include "campaign/authoring/import/files/source.hpp"

namespace vedette {

struct ImportedArmy {
  std::vector<Troops> units;  // at least one, each with an id of its own
  std::vector<ImportNote> notes;
};

// What a spreadsheet's column means when it is headed only Points or Cost.
enum class PointsAre { per_figure, per_unit };

struct ArmyListChoices {
  PointsAre points = PointsAre::per_figure;
  std::string sheet;  // of a workbook; none for the first that is headed like an army list
};

// `guesses` is data/imports.yaml. A refusal names the file and the place in it.
ImportedArmy import_army(const SourceFile& file, const Yaml& guesses, const ElementRules& elements,
                         const ArmyListChoices& choices);

// A row that gives the profile of a unit that is in the campaign already. An entry with no value takes that one out.
struct ListedProfile {
  std::string army;  // if the list says
  Troops unit;       // its id or its name, its profile and its notes
  bool has_notes = false;
};

// From any army list, or from a sheet that has only the units' names and their profiles.
std::vector<ListedProfile> import_profiles(const SourceFile& file, const Yaml& guesses, const ElementRules& elements);

}  // namespace vedette
