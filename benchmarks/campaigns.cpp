#include "benchmarks/campaigns.hpp"

#include "campaign/authoring/generator/generator.hpp"
#include "saves/library.hpp"

namespace vedette {
namespace {

struct ScratchFolder {
  ScratchFolder() {
    while (!std::filesystem::create_directory(path)) path += "-more";
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  Path path = std::filesystem::temp_directory_path() / fmt::format("vedette-bench-{}", fresh_seed());
};

}  // namespace

const Path& scratch_folder() {
  static const ScratchFolder folder;
  return folder.path;
}

Path saved(const World& world) {
  static int files = 0;
  Path path = scratch_folder() / fmt::format("{}.vedette", ++files);
  CampaignFile::create(path, world);
  return path;
}

const World& generated_world(int regions) {
  static std::map<int, World> worlds;
  if (!worlds.contains(regions)) {
    worlds[regions] = generate_world({.regions = regions, .armies = regions / 20},
                                     read_yaml(data_folder() / "generator.yaml"), load_rules());
  }
  return worlds.at(regions);
}

World with_automatic_sides(World world) {
  for (Side& side : world.sides) side.automatic = true;
  return world;
}

const Path& campaign_at_war(int regions) {
  static std::map<int, Path> files;
  if (!files.contains(regions)) {
    CampaignFile file(saved(with_automatic_sides(generated_world(regions))));
    for (int turn = 0; turn < 2; ++turn) file.submit(PlayTurn{});
    files[regions] = file.path();
  }
  return files.at(regions);
}

double time_opening(Laps& laps, const Path& path) {
  std::optional<CampaignFile> file;
  return laps.time([&] { benchmark::DoNotOptimize(file.emplace(path).view()); });
}

double time_command(Laps& laps, CampaignFile& file, const Command& command) {
  return laps.time([&] {
    file.submit(command);
    benchmark::DoNotOptimize(file.view());
  });
}

double time_undo(Laps& laps, CampaignFile& file) {
  return laps.time([&] {
    file.undo();
    benchmark::DoNotOptimize(file.view());
  });
}

}  // namespace vedette
