#include "campaign/authoring/generator/realms.hpp"

#include <queue>

#include "base/pictures/noise.hpp"

namespace vedette::generation {
namespace {

// How ill it suits a town, from 0 to about 2.
double harshness(const Region& region) {
  return (region.mountains ? 1 : 0) + (region.ground == Ground::firm ? 0 : 0.7) +
         (0.2 * static_cast<int>(*region.hills)) + (region.woods == Woods::heavy ? 0.3 : 0);
}

// Each as far as can be from the rest, and then drawn in from the capes to the middle of its country.
std::vector<int> choose_capitals(const WorldSketch& sketch, int sides, Chance& chance) {
  std::vector<int> capitals{chance.whole(0, sketch.size() - 1)};
  while (count_of(capitals) < sides) {
    const auto gaps = sketch.reach_from(capitals).cost;
    capitals.push_back(static_cast<int>(std::ranges::max_element(gaps) - gaps.begin()));
  }
  for (int round = chance.whole(1, 3); round > 0; --round) {
    const auto nearest = sketch.reach_from(capitals).source;
    for (int side = 0; side < sides; ++side)
      capitals[side] = sketch.middle_of(filtered(sketch.all(), [&](int region) { return nearest[region] == side; }));
  }
  return best_first(capitals, [&](int region) { return angle_of(sketch.at(region) - sketch.extent.centre()); });
}

using Distances = std::vector<std::vector<double>>;  // from each capital to each region

// As far from one capital as from the other, and away from the prizes that there are already.
int choose_prize(const WorldSketch& sketch, const Realms& realms, const Distances& from, int side) {
  const auto& own = from[side];
  const auto& rivals = from[(side + 1) % from.size()];
  const double elbow_room = 0.6 * rivals[realms.capitals[side]];
  const auto free =
      filtered(sketch.all(), [&](int region) { return !has(realms.capitals, region) && !has(realms.prizes, region); });
  return std::ranges::min(free, {}, [&](int region) {
    const double crowding = sum_of(realms.prizes, [&](int prize) {
      return std::max(0.0, elbow_room - distance(sketch.at(prize), sketch.at(region)));
    });
    return own[region] + rivals[region] + (3 * std::abs(own[region] - rivals[region])) + (2 * crowding) +
           (sketch.spacing * harshness(sketch.region(region)));
  });
}

// The sides take a region each in turn, until they have enough or one of them is hemmed in.
// Each has its own `leanings`, without which frontiers would be straight lines and arcs.
void grow_homes(const WorldSketch& sketch, Realms& realms, const Distances& from, int wanted, const Noise& leanings) {
  using Claim = std::pair<double, int>;
  std::vector<std::priority_queue<Claim, std::vector<Claim>, std::greater<>>> claims(from.size());
  std::vector<bool> taken(sketch.size());
  for (const int region : realms.prizes) taken[region] = true;
  const auto take = [&](std::size_t side, int region) {
    taken[region] = true;
    realms.homes[side].push_back(region);
    for (const int next : sketch.details[region].neighbours) {
      if (taken[next]) continue;
      const Point place = sketch.at(next) * (5 / sketch.extent.width()) + Point{9.0 * static_cast<double>(side), 0};
      claims[side].emplace(from[side][next] * (1 + (0.5 * leanings.at(place, 3))), next);
    }
  };
  realms.homes.resize(from.size());
  for (std::size_t side = 0; side < from.size(); ++side) take(side, realms.capitals[side]);
  for (int size = 1; size < wanted; ++size) {
    for (std::size_t turn = 0; turn < from.size(); ++turn) {
      // First pick is worth having on a small map, so the order runs to and fro.
      const std::size_t side = size % 2 == 1 ? turn : from.size() - 1 - turn;
      auto& open = claims[side];
      while (!open.empty() && taken[open.top().second]) open.pop();
      if (open.empty()) {
        for (auto& home : realms.homes) home.resize(size);
        return;
      }
      take(side, open.top().second);
    }
  }
}

// Small homes count against it, as do harsh capitals, and one side's being nearer to its prizes or to empty land.
double unfairness(const WorldSketch& sketch, const Realms& realms, const Distances& from, int wanted) {
  const int sides = count_of(from);
  std::vector<double> marches(sides);
  std::vector<double> country(sides);
  for (int side = 0; side < sides; ++side)
    marches[side] = from[side][realms.prizes[side]] + from[side][realms.prizes[(side + sides - 1) % sides]];
  for (int region = 0; region < sketch.size(); ++region)
    ++country[std::ranges::min_element(from, {}, [&](const auto& each) { return each[region]; }) - from.begin()];
  const auto unevenness = [](const std::vector<double>& list) {
    return 1 - (std::ranges::min(list) / std::ranges::max(list));
  };
  return (3.0 * (wanted - count_of(realms.homes.front())) / wanted) + unevenness(marches) + unevenness(country) +
         (0.3 * sum_of(realms.capitals, [&](int region) { return harshness(sketch.region(region)); }) / sides);
}

void found_city(Region& region) {
  region.city = region.name;
  region.port = region.coast.has_value();
}

// The first so many of `sites` that are not next to a town, or failing that any that are not towns themselves.
template <class Found>
void settle_sites(WorldSketch& sketch, const std::vector<int>& sites, std::int64_t wanted, const Found& found) {
  const auto is_town = [&](int region) { return sketch.region(region).fort || !sketch.region(region).city.empty(); };
  for (const bool apart : {true, false}) {
    for (const int site : sites) {
      if (wanted <= 0) return;
      if (is_town(site) || (apart && std::ranges::any_of(sketch.details[site].neighbours, is_town))) continue;
      found(sketch.region(site));
      --wanted;
    }
  }
}

}  // namespace

Realms share_realms(const WorldSketch& sketch, int sides, const Yaml& recipe, const Chance& chance) {
  const int wanted = std::max(1, static_cast<int>(std::lround(percent_of(recipe["homes"]) * sketch.size() / sides)));
  const int tries = std::clamp(60'000 / (sketch.size() * sides), 2, 24);
  Realms fairest;
  double least = std::numeric_limits<double>::max();
  for (int attempt = 0; attempt < tries; ++attempt) {
    Chance own = chance.branch(attempt);
    Realms realms{.capitals = choose_capitals(sketch, sides, own)};
    const Distances from = mapped(realms.capitals, [&](int capital) { return sketch.reach_from({capital}).cost; });
    // Two sides have a third prize, so that they cannot simply take one each.
    for (int prize = 0; prize < std::max(3, sides); ++prize)
      realms.prizes.push_back(choose_prize(sketch, realms, from, prize % sides));
    grow_homes(sketch, realms, from, wanted, Noise(own.branch("leanings")));
    if (const double fault = unfairness(sketch, realms, from, wanted); fault < least) {
      least = fault;
      fairest = std::move(realms);
    }
  }
  return fairest;
}

std::vector<int> marches_of(const WorldSketch& sketch, const Realms& realms, int side) {
  std::vector<int> rivals;
  for (int other = 0; other < count_of(realms.homes); ++other) {
    if (other != side) std::ranges::copy(realms.homes[other], std::back_inserter(rivals));
  }
  const auto gaps = sketch.reach_from(rivals).cost;
  return best_first(realms.homes[side], [&](int region) { return -gaps[region]; });
}

void found_towns(WorldSketch& sketch, const Realms& realms, const Yaml& recipe, Chance chance) {
  const auto appeal = mapped(sketch.all(), [&](int region) {
    const RegionDetail& detail = sketch.details[region];
    return (detail.river ? 0.4 : 0) + (detail.shore.empty() ? 0 : 0.4) - (0.6 * harshness(sketch.region(region))) +
           chance.fraction();
  });
  // On a large map they are thinner on the ground, or there would be no seeing it for them.
  const auto number_in = [&](const std::vector<int>& regions, const char* key) {
    return std::lround(percent_of(recipe[key]) * count_of(regions) *
                       std::min(1.0, std::pow(100.0 / sketch.size(), 0.6)));
  };
  const auto found_cities = [&](const std::vector<int>& regions, int already) {
    settle_sites(sketch, best_first(regions, [&](int region) { return appeal[region]; }),
                 number_in(regions, "cities") - already, found_city);
  };
  for (const int prize : realms.prizes) found_city(sketch.region(prize));
  for (const int capital : realms.capitals) {
    found_city(sketch.region(capital));
    sketch.region(capital).fort = true;
  }
  for (int side = 0; side < count_of(realms.homes); ++side) {
    const auto& home = realms.homes[side];
    found_cities(home, 1);
    // Forts thicken towards the frontier.
    const auto marches = marches_of(sketch, realms, side);
    std::vector<double> danger(sketch.size());
    for (int i = 0; i < count_of(marches); ++i) danger[marches[i]] = -(i + 1) * chance.fraction();
    settle_sites(sketch, best_first(marches, [&](int region) { return danger[region]; }), number_in(home, "forts"),
                 [](Region& region) { region.fort = true; });
  }
  found_cities(filtered(sketch.all(), [&](int region) { return !sketch.region(region).home; }),
               count_of(realms.prizes));
}

}  // namespace vedette::generation
