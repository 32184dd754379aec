// The roster that BattleScribe and New Recruit write as XML, and New Recruit as JSON too.
#pragma once

#include "battle/model/forces.hpp"
#include "campaign/authoring/import/files/notes.hpp"

namespace vedette {

// `file` is already decoded. Each selection at the top of a force that has figures is a unit, with no id as yet.
std::vector<Troops> read_xml_roster(const SourceFile& file, const Yaml& hints, Notes& notes);
std::vector<Troops> read_json_roster(const SourceFile& file, const Yaml& hints, Notes& notes);

}  // namespace vedette
