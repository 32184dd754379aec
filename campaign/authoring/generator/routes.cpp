#include "campaign/authoring/generator/routes.hpp"

#include <map>
#include <set>

#include "campaign/rules/marching/marching.hpp"

namespace vedette::generation {
namespace {

// The neighbours that drain into the region, greatest first.
std::vector<int> feeders_of(const WorldSketch& sketch, int region) {
  const auto feeds_it = [&](int next) { return sketch.details[next].drains_to == region; };
  return best_first(filtered(sketch.details[region].neighbours, feeds_it),
                    [&](int next) { return sketch.details[next].flow; });
}

// A near point of the shore that does not turn the river back on itself.
Point mouth_of(const WorldSketch& sketch, int region, Point forward) {
  return std::ranges::min(sketch.details[region].shore, {}, [&](Point shore) {
    const Point way = shore - sketch.at(region);
    return length(way) * (2 - dot(unit(way), forward));
  });
}

Route river_through(const WorldSketch& sketch, const std::vector<int>& regions, bool meets_the_sea) {
  Route river{.kind = Kind::river};
  for (std::size_t i = 0; i < regions.size(); ++i) {
    if (i > 0) river.course.push_back(sketch.details[regions[i - 1]].gate_to(regions[i]));
    river.through.push_back(sketch.region(regions[i]).id);
    river.course.push_back(sketch.at(regions[i]));
  }
  if (meets_the_sea) {
    const Point forward = unit(river.course.back() - river.course[river.course.size() - 2]);
    river.course.push_back(mouth_of(sketch, regions.back(), forward));
  }
  return river;
}

Route road_through(const WorldSketch& sketch, const std::vector<int>& regions) {
  Route road{.kind = Kind::road};
  for (std::size_t i = 0; i < regions.size(); ++i) {
    // A straight line from one coastal region to another might cross a bay.
    if (i > 0 && sketch.region(regions[i - 1]).coast && sketch.region(regions[i]).coast)
      road.course.push_back(sketch.details[regions[i - 1]].gate_to(regions[i]));
    road.through.push_back(sketch.region(regions[i]).id);
    road.course.push_back(sketch.at(regions[i]));
  }
  return road;
}

// The cheapest place to pass from the country round one city to the country round another.
struct Pass {
  double cost = 0;
  int from = 0;
  int to = 0;
};

std::vector<int> way_over(const Pass& pass, const Flood& country) {
  std::vector<int> way;
  for (int region = pass.from; region != nowhere; region = country.from[region]) way.push_back(region);
  std::ranges::reverse(way);
  for (int region = pass.to; region != nowhere; region = country.from[region]) way.push_back(region);
  return way;
}

}  // namespace

void run_rivers(WorldSketch& sketch, const Yaml& climate, Namer& namer) {
  // A large map shows only its greater rivers.
  const double share = percent_of(climate["rivers"]) * std::min(1.0, std::pow(100.0 / sketch.size(), 0.25));
  const auto flow_of = [&](int region) { return sketch.details[region].flow; };
  auto great = best_first(filtered(sketch.all(), [&](int i) { return !feeders_of(sketch, i).empty(); }), flow_of);
  great.resize(std::min<std::size_t>(great.size(), std::lround(share * sketch.size())));
  for (const int lowest : great) {
    if (sketch.details[lowest].river) continue;
    const int joins = sketch.details[lowest].drains_to;
    std::vector<int> regions;
    if (joins != nowhere) regions.push_back(joins);
    for (std::vector<int> next{lowest}; !next.empty(); next = feeders_of(sketch, regions.back())) {
      regions.push_back(next.front());
      sketch.details[next.front()].river = true;
    }
    std::ranges::reverse(regions);
    sketch.survey.routes.push_back(river_through(sketch, regions, joins == nowhere));
    sketch.survey.routes.back().name = namer.name_in(lowest);
  }
}

void build_roads(WorldSketch& sketch, const MarchRules& rules) {
  const auto slowness = mapped(sketch.survey.regions, [&](const Region& each) { return 1 / going_in(rules, each); });
  const auto effort = [&](int a, int b) {
    return distance(sketch.at(a), sketch.at(b)) * ((slowness[a] * slowness[a]) + (slowness[b] * slowness[b]));
  };
  const auto cities = filtered(sketch.all(), [&](int region) { return !sketch.region(region).city.empty(); });
  const Flood country = sketch.reach_from(cities, effort);
  std::vector<std::map<int, Pass>> passes(cities.size());
  for (int here = 0; here < sketch.size(); ++here) {
    for (const int next : sketch.details[here].neighbours) {
      if (country.source[here] == country.source[next]) continue;
      const Pass pass{country.cost[here] + country.cost[next] + effort(here, next), here, next};
      Pass& best = passes[country.source[here]].try_emplace(country.source[next], pass).first->second;
      if (pass.cost < best.cost) best = pass;
    }
  }

  std::set<std::pair<int, int>> paved;
  for (int city = 0; city < count_of(cities); ++city) {
    for (const auto& direct : passes[city]) {
      const auto lies_between = [&](const auto& third) {
        const auto onward = passes[third.first].find(direct.first);
        return onward != passes[third.first].end() &&
               std::max(third.second.cost, onward->second.cost) < direct.second.cost;
      };
      if (direct.first < city || std::ranges::any_of(passes[city], lies_between)) continue;
      // Roads that leave a city together are one road as far as their fork.
      const std::vector<int> way = way_over(direct.second, country);
      std::vector<int> fresh;
      for (std::size_t i = 1; i < way.size(); ++i) {
        if (!paved.insert(std::minmax(way[i - 1], way[i])).second) continue;
        if (fresh.empty()) fresh.push_back(way[i - 1]);
        fresh.push_back(way[i]);
      }
      sketch.survey.routes.push_back(road_through(sketch, fresh));
    }
  }
}

}  // namespace vedette::generation
