#include "saves/library.hpp"

#include <random>

#include "base/text/prose.hpp"
#include "battle/play/methods.hpp"
#include "campaign/authoring/theatre/founding.hpp"
#include "campaign/authoring/theatre/theatre.hpp"
#include "campaign/authoring/theatre/writing.hpp"
#include "saves/migration/battles.hpp"
#include "saves/outputs.hpp"
#include "saves/tables/documents.hpp"

namespace vedette {
namespace {

std::map<std::string, Path> yaml_files(const char* folder) {
  std::map<std::string, Path> files;
  for (const auto& entry : std::filesystem::directory_iterator(data_folder() / folder)) {
    if (entry.path().extension() == ".yaml") files[text_of(entry.path().stem())] = entry.path();
  }
  return files;
}

}  // namespace

Path data_folder() {
  Path folder = program_folder().parent_path() / VEDETTE_DATA_FOLDER;
  if (!std::filesystem::is_directory(folder / "rules"))
    refuse("Vedette's own data is missing from {}; install it again", text_of(folder));
  return folder;
}

Yaml read_yaml(const Path& path) { return Yaml::parse(read_file(path), text_of(path)); }

const Yaml& fantasy_recipe() {
  static const Yaml recipe = read_yaml(data_folder() / "fantasy.yaml");
  return recipe;
}

const Shipped& shipped_rules() {
  static const Shipped book = [] {
    Shipped all;
    all.decks = std::make_shared<const Decks>(
        [](const std::string& name) { return read_yaml(data_folder() / "events" / (name + ".yaml")); });
    for (const auto& [name, path] : yaml_files("rules")) all.add(name, read_yaml(path));
    Yaml landscapes;
    for (const auto& [name, path] : yaml_files("landscapes")) landscapes.add(name, read_yaml(path));
    all.add("landscapes", std::move(landscapes));
    return all;
  }();
  return book;
}

const std::shared_ptr<const Landscapes>& shipped_landscapes() {
  static const auto all = std::make_shared<const Landscapes>(Landscapes::read(shipped_rules()["landscapes"]));
  return all;
}

std::shared_ptr<const Rulebook> load_rules(const std::optional<Path>& house_rules) {
  if (!house_rules) return Rulebook::read(shipped_rules(), nullptr);
  const Yaml changes = read_yaml(*house_rules);
  return Rulebook::read(shipped_rules(), &changes);
}

std::vector<TheatreCard> shipped_theatres() {
  return mapped(yaml_files("theatres"), [](const auto& file) {
    const Yaml theatre = read_yaml(file.second);
    return TheatreCard{file.first, theatre.text_or("name"), theatre.text_or("background")};
  });
}

World load_theatre(const std::string& name_or_path, Seed seed) {
  const auto shipped = yaml_files("theatres");
  const auto found = shipped.find(folded(name_or_path));
  const Path path = found != shipped.end() ? found->second : path_from(name_or_path);
  std::error_code ignored;
  if (!path.has_parent_path() && !path.has_extension() && !std::filesystem::exists(path, ignored)) {
    refuse("there is no theatre \"{}\"; give {}, or the path of a theatre file", name_or_path,
           listed(mapped(shipped, [](const auto& file) { return file.first; }), "or"));
  }
  return read_theatre(read_yaml(path), shipped_rules(), seed);
}

std::shared_ptr<const EventList> shipped_events_for(const World& world) {
  const auto theatres = shipped_theatres();
  const TheatreCard* card = find_by(theatres, &TheatreCard::name, world.settings.name);
  if (card == nullptr) return nullptr;
  const World shipped = load_theatre(card->id, world.settings.seed);
  const auto is_in_it = [&](const Side& side) { return find_by(world.sides, &Side::id, side.id) != nullptr; };
  return std::ranges::all_of(shipped.sides, is_in_it) ? shipped.saga.events : nullptr;
}

World new_world(Seed seed) {
  World world = blank_world(load_rules(), "New campaign", seed);
  for (const char* name : {"Red", "Blue"}) add_side(world, name);
  return world;
}

void export_theatre(const World& world, const Path& path) {
  const std::string text = theatre_text(world, shipped_rules());
  try {
    read_theatre(Yaml::parse(text, ""), shipped_rules(), world.settings.seed);
  } catch (const Refusal& fault) {
    refuse("{} was not written, as no campaign could start from it: {}", text_of(path), fault.what());
  }
  write_output(path, text);
}

void save_theatre(const World& world, const Path& path) { write_output(path, theatre_text(world, shipped_rules())); }

PerSide<Force> load_forces(const Path& path) {
  const Yaml file = read_yaml(path);
  static const auto rules = load_rules();
  return read_forces(file, rules->battle.elements);
}

PerSide<Force> usual_forces(const std::string& method) {
  return load_forces(data_folder() / method_named(method).usual_forces);
}

Seed fresh_seed() { return (std::random_device{}() % 999'999) + 1; }

std::string encounter_text(const Encounter& encounter) { return to_document(encounter); }

Encounter read_encounter(const std::string& text) { return encounter_of_any_format(text); }

}  // namespace vedette
