// The content that ships with Vedette, under data/, and users' files of the same kinds.
#pragma once

#include "base/system/files.hpp"
#include "campaign/model/world.hpp"

namespace vedette {

// Beside the programs' folder, in the build tree and installed alike.
Path data_folder();

Yaml read_yaml(const Path& path);

const Shipped& shipped_rules();
const Yaml& fantasy_recipe();
const std::shared_ptr<const Landscapes>& shipped_landscapes();

// The shipped rules, with the changes in a house-rules file if one is given.
std::shared_ptr<const Rulebook> load_rules(const std::optional<Path>& house_rules = {});

struct TheatreCard {
  std::string id;
  std::string name;
  std::string background;
};

std::vector<TheatreCard> shipped_theatres();

// A shipped theatre by its id, or else a file.
World load_theatre(const std::string& name_or_path, Seed seed);

// Those of the shipped theatre that the campaign was started from, going by its name and sides; null if there is none.
std::shared_ptr<const EventList> shipped_events_for(const World& world);

// With two sides and no map, for the editor.
World new_world(Seed seed);

// Any earlier file is left whole if this fails.
void save_theatre(const World& world, const Path& path);
// The same, for a world that a person has edited: it is refused unless it would read back.
void export_theatre(const World& world, const Path& path);

PerSide<Force> load_forces(const Path& path);
// For a one-off battle by that method.
PerSide<Force> usual_forces(const std::string& method);

// A quick battle's starting point, as text for the window to remember.
std::string encounter_text(const Encounter& encounter);
Encounter read_encounter(const std::string& text);

// For when the user gives none. It is short enough to copy from a printed sheet.
Seed fresh_seed();

}  // namespace vedette
