// A campaign or a single battle that has no file yet, in the hands of whoever is making it.
#pragma once

#include "campaign/authoring/editing/grid.hpp"
#include "campaign/authoring/generator/generator.hpp"
#include "campaign/authoring/import/files/notes.hpp"
#include "campaign/knowledge/view.hpp"
#include "campaign/play/rehearsal.hpp"
#include "saves/library.hpp"

namespace vedette {

class Theatre {
 public:
  explicit Theatre(World world, std::vector<ImportNote> notes = {})
      : world_(std::move(world)), notes_(std::move(notes)) {}
  // A shipped one by its id, or else a file.
  static Theatre named(const std::string& name_or_path, Seed seed) { return Theatre(load_theatre(name_or_path, seed)); }
  static Theatre blank(Seed seed, const std::optional<Grid>& grid = {});
  static Theatre generated(const WorldWishes& wishes);
  static Theatre imported(const std::vector<Path>& files, Seed seed, bool plain = false);
  // With `rolls`, even none, its table is laid out.
  static Theatre single_battle(const Encounter& encounter, std::shared_ptr<const Rulebook> rules,
                               const std::string& name, const std::optional<std::vector<GivenRoll>>& rolls);

  View view() const { return view_of(world_); }
  // As whoever opens it would first see it.
  View opening_view() const { return view_for(world_, lone_person(world_.sides, world_.players, world_.settings)); }
  const Battle& battle() const { return world_.battles.begin()->second; }
  // As the people at the table may see it: what the app has under its blinds is kept from them.
  Battle battle_in_sight() const;
  // What an import had to guess, repair or skip.
  const std::vector<ImportNote>& notes() const { return notes_; }
  const std::string& name() const { return world_.settings.name; }

  void rename(const std::string& name) { world_.settings.name = name; }
  // The app plays the rest.
  void give_to(const std::set<SideId>& people);
  // Seats these players. The app plays the sides that have none.
  void hand_out(const std::vector<ChangePlayer>& players, bool by_post);
  void submit(const Command& command);

  Rehearsal rehearse(int runs, Seed seed, const std::function<void(int)>& progress) const {
    return vedette::rehearse(world_, runs, seed, progress);
  }

  void start_campaign(const Path& path) const;
  void write(const Path& path) const { save_theatre(world_, path); }

 private:
  World world_;
  std::vector<ImportNote> notes_;
};

}  // namespace vedette
