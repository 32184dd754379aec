#include "tests/support/fixtures.hpp"

#include <random>

#include "base/text/decode.hpp"
#include "campaign/authoring/theatre/theatre.hpp"

namespace vedette::test {

const std::shared_ptr<const Rulebook>& rules() {
  static const auto shipped = load_rules();
  return shipped;
}

std::shared_ptr<const Rulebook> house_rules(const std::string& yaml) {
  const Yaml changes = Yaml::parse(yaml, "house.yaml");
  return Rulebook::read(shipped_rules(), &changes);
}

World world_from(const std::string& theatre_yaml, Seed seed) {
  return read_theatre(Yaml::parse(theatre_yaml, "theatre.yaml"), shipped_rules(), seed);
}

const char* const two_valleys = R"(name: Two Valleys
start: 1884-03-01
glory_region: F
sides:
  - {id: crown, name: The Crown, role: colonial}
  - {id: clans, name: Hill Clans, role: native}
regions:
  - {id: port, name: Port Amity, at: [33.0, 18.0], hills: flat, woods: open, home: crown, city: Amity, fort: true}
  - {id: vale, name: Long Vale, at: [33.3, 18.0], hills: low, woods: light, home: clans}
  - {id: head, name: Vale Head, at: [33.3, 18.3], hills: high, woods: heavy, home: clans, owner: crown}
  - {id: sand, name: The Sands, at: [33.3, 17.7], hills: flat, woods: open, ground: desert}
borders: [[port, vale], [vale, head], [vale, sand]]
rivers: [{name: Long River, through: [head, vale, sand]}]
roads: [{through: [port, vale]}]
armies:
  - id: column
    name: River Column
    side: crown
    region: port
    commander: {name: Major Hale, leadership: 6}
    units:
      - {id: rifles, name: Rifles, type: infantry, figures: 40, points: 2}
      - {id: scouts, name: Scouts, type: light-cavalry, figures: 12, points: 3}
  - id: host
    side: clans
    region: vale
    units: [{id: spears, name: Spears, type: infantry, figures: 120, points: 1}]
)";

int seeds_to_try(int usual) {
  const char* const wanted = std::getenv("VEDETTE_SEEDS");
  return wanted != nullptr ? parse_whole(wanted).value_or(usual) : usual;
}

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() /
            path_from(fmt::format("vedette test é漢 {:x}", std::random_device{}()))) {
  std::filesystem::create_directory(path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace vedette::test
