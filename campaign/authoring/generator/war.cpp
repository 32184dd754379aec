#include "campaign/authoring/generator/war.hpp"

#include "campaign/authoring/theatre/founding.hpp"

namespace vedette::generation {
namespace {

std::vector<int> prizes_of(const Realms& realms, int side) {
  const int sides = count_of(realms.capitals);
  if (sides <= 3) return realms.prizes;
  return {realms.prizes[side], realms.prizes[(side + sides - 1) % sides]};
}

// One faces each prize, the next is at the capital, and the rest line the marches.
std::vector<int> stations_of(const WorldSketch& sketch, const Realms& realms, int side, int armies, Chance chance) {
  std::vector<int> stations;
  for (const int prize : prizes_of(realms, side)) {
    const auto gaps = sketch.reach_from({prize}).cost;
    stations.push_back(std::ranges::min(realms.homes[side], {},
                                        [&](int region) { return std::pair(has(stations, region), gaps[region]); }));
  }
  stations.push_back(realms.capitals[side]);
  auto marches = marches_of(sketch, realms, side);
  marches.resize(std::min(count_of(marches), 3 * armies));
  chance.shuffle(marches);
  std::ranges::stable_partition(marches, [&](int region) { return !has(stations, region); });
  for (std::size_t i = 0; count_of(stations) < armies; ++i) stations.push_back(marches[i % marches.size()]);
  return stations;
}

Unit unit_from(const Yaml& kind, const std::string& district, double points) {
  Unit unit;
  unit.name = district + " " + kind["name"].text();
  unit.type = kind["type"].as<UnitType>();
  unit.figures = kind["figures"].whole(1, 1000);
  unit.points = points / unit.figures;
  return unit;
}

}  // namespace

void raise_armies(World& world, const WorldSketch& sketch, const Realms& realms, int armies, const Yaml& recipe,
                  const Yaml& climate, Namer& namer) {
  const int sides = count_of(world.sides);
  const int fewest = armies / sides;
  const int usual = recipe["units"].whole(2, 100);
  const int most = recipe["most_units"].whole(usual, 100);
  const int units = armies % sides == 0 ? usual * fewest : std::min(most * fewest, (usual * fewest) + (usual / 2));
  const double points = recipe["unit_points"].number(1, 1000);
  const auto kinds = mapped(texts_of(climate["units"]), [&](const std::string& id) { return &recipe["kinds"][id]; });
  const auto titles = texts_of(recipe["names"]);
  const auto leaderships = mapped(recipe["leadership"].items(), [](const Yaml& each) { return each.whole(1, 10); });
  if (leaderships.empty()) recipe["leadership"].fail("this list needs at least one entry");

  for (int side = 0; side < sides; ++side) {
    Chance chance = world.dice("muster").branch(side);
    const int own = fewest + (side < armies % sides ? 1 : 0);
    const auto stations = stations_of(sketch, realms, side, own, chance.branch("stations"));
    const auto commander = [&](int place) {
      return Commander{namer.phrase_in(realms.capitals[side], recipe["commanders"]),
                       leaderships[place % leaderships.size()]};
    };
    std::vector<int> districts = realms.homes[side];
    chance.shuffle(districts);
    std::map<int, int> raised_at;
    int raised = 0;
    for (int place = 0; place < own; ++place) {
      const Region& station = sketch.region(stations[place]);
      Army army{.side = world.sides[side].id, .region = station.id, .commander = commander(place)};
      // Where there are several, the later ones go by their commanders.
      army.name = raised_at[stations[place]]++ == 0 ? phrase_with(chance.one_of(titles), {station.name})
                                                    : army.commander.name + "'s Column";
      for (; raised < units * (place + 1) / own; ++raised) {
        const Yaml& kind = *kinds[raised % kinds.size()];
        Unit unit = unit_from(kind, sketch.region(districts[raised % districts.size()]).name, points);
        if (find_by(army.units, &Unit::name, unit.name) != nullptr)
          unit = unit_from(kind, namer.name_in(realms.capitals[side]), points);
        army.units.push_back(std::move(unit));
      }
      add_army(world, std::move(army));
    }
    for (int place = 0; place < recipe["successors"].whole(0, 100); ++place)
      world.sides[side].successors.push_back(commander(place + 1));
  }
}

void set_objectives(World& world, const WorldSketch& sketch, const Realms& realms, const Yaml& points) {
  const int sides = count_of(world.sides);
  const int home = count_of(realms.homes.front());
  // More than its share of a small map, but no more than its armies could march over on a large one.
  const int gains = std::min((sketch.size() / sides) + 1 - home, 4 * count_of(world.armies) / sides);
  for (int side = 0; side < sides; ++side) {
    const auto add = [&](Objective objective, const char* key) {
      objective.points = points[key].whole(0, 1000);
      world.sides[side].objectives.push_back(std::move(objective));
    };
    const auto hold = [&](int region) { return Objective{.aim = Aim::hold, .places = {sketch.region(region).id}}; };
    add(hold(realms.capitals[side]), "own_capital");
    for (const int prize : prizes_of(realms, side)) add(hold(prize), "free_city");
    add({.aim = Aim::take, .places = {sketch.region(realms.capitals[(side + 1) % sides]).id}}, "rival_capital");
    add({.aim = Aim::regions, .level = home + gains}, "regions");
  }
}

}  // namespace vedette::generation
