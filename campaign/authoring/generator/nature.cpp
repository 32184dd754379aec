#include "campaign/authoring/generator/nature.hpp"

#include <span>

#include "campaign/authoring/generator/noise.hpp"
#include "campaign/authoring/shapes/borders.hpp"

namespace vedette::generation {
namespace {

// The size in km of a range or a belt of weather. A larger world has both larger ones and more of them.
double feature_size(const Draft& draft) { return 2 * draft.spacing * std::pow(draft.size(), 0.3); }

std::vector<int> coast_of(const Draft& draft) {
  return filtered(draft.all(), [&](int region) { return !draft.tracts[region].shore.empty(); });
}

// The first of `ranked`, to the number of a share of all regions.
std::span<const int> leading(const std::vector<int>& ranked, const Draft& draft, double share) {
  return std::span(ranked).first(std::min<std::size_t>(ranked.size(), std::lround(share * draft.size())));
}

// Ranges follow the lines where a noise changes sign, so they are long and narrow.
void raise_ranges(Draft& draft, const Chance& chance) {
  const Noise folds(chance.branch("folds"));
  const Noise uplift(chance.branch("uplift"));
  const Noise knolls(chance.branch("knolls"));
  const std::vector<double> inland = draft.reach_from(coast_of(draft)).cost;
  const double deepest = std::max(2 * draft.spacing, std::ranges::max(inland));
  for (int i = 0; i < draft.size(); ++i) {
    const Point place = draft.at(i) * (1 / feature_size(draft));
    const double crest = std::max(0.0, 1 - (4.5 * std::abs(folds.at(place, 2))));
    const double strength = std::clamp(0.7 + (1.6 * uplift.at(place * 0.8, 1)), 0.1, 1.0);
    draft.tracts[i].height =
        (crest * crest * strength) + (0.3 * std::sqrt(inland[i] / deepest)) + (0.16 * knolls.at(place * 3, 3));
  }
}

// The wind comes wet off the sea, rains on the ground that lifts it, and is dry behind the ranges.
void bring_rain(Draft& draft, const Yaml& climate, Chance chance) {
  const double bearing = 45 * static_cast<int>(climate["wind_from"].as<Compass>());
  const Point upwind = on_bearing(bearing + chance.between(-25, 25));
  const double belt = draft.extent.low.y + (draft.extent.height() * chance.between(0.15, 0.6));
  const double belt_dryness = percent_of(climate["dry_belt"]);
  const Noise showers(chance.branch("showers"));
  const double step = draft.spacing / feature_size(draft);
  std::vector<double> damp(draft.size(), 0.5);
  for (const int i : best_first(draft.all(), [&](int region) { return dot(draft.at(region), upwind); })) {
    Tract& tract = draft.tracts[i];
    const auto& coast = draft.region(i).coast;
    double weights = 0.01 + (coast ? 2 * std::max(0.0, 0.4 + dot(on_bearing(*coast), upwind)) : 0);
    double air = weights;
    for (const int next : tract.neighbours) {
      const double weight = std::max(0.0, dot(unit(draft.at(next) - draft.at(i)), upwind));
      air += weight * damp[next];
      weights += weight;
    }
    air /= weights;
    const double lift = std::clamp(tract.height - 0.4, 0.0, 0.6);
    damp[i] = (air * (1 - (2 * lift * std::sqrt(step)))) + (0.6 * step * (0.7 - air));
    const double off_belt = (draft.at(i).y - belt) / (0.2 * draft.extent.height());
    tract.rain = std::max(0.02, 0.5 + (air * (1 + (0.4 * lift))) - (belt_dryness / (1 + (off_belt * off_belt))) +
                                    (0.5 * showers.at(draft.at(i) * (2 / feature_size(draft)), 3)));
  }
}

// Valleys grow inland from the coast, always by the lowest ground left, so every region has a way to the sea.
void drain_land(Draft& draft) {
  using Head = std::pair<double, int>;
  std::priority_queue<Head, std::vector<Head>, std::greater<>> heads;
  std::vector<bool> drained(draft.size());
  const auto reach = [&](int region, int outlet) {
    drained[region] = true;
    draft.tracts[region].drains_to = outlet;
    heads.emplace(draft.tracts[region].height, region);
  };
  for (const int region : coast_of(draft)) reach(region, nowhere);
  std::vector<int> order;
  while (!heads.empty()) {
    order.push_back(heads.top().second);
    heads.pop();
    for (const int next : draft.tracts[order.back()].neighbours) {
      if (!drained[next]) reach(next, order.back());
    }
  }
  std::ranges::reverse(order);
  for (const int region : order) {
    Tract& tract = draft.tracts[region];
    tract.flow += tract.rain;
    if (tract.drains_to == nowhere) continue;
    // The water of a basin cuts a gorge through whatever hems it in.
    Tract& below = draft.tracts[tract.drains_to];
    below.flow += tract.flow;
    below.height = std::min(below.height, tract.height - 1e-6);
  }
}

// The climate says how much there is of each kind of country, and height and rain say where.
void cover_land(Draft& draft, const Yaml& climate) {
  const auto share = [&](const char* key) { return percent_of(climate[key]); };
  for (Region& region : draft.survey.regions) {
    region.hills = Hills::flat;
    region.woods = Woods::open;
    region.glory_region = climate["glory_region"].as<GloryRegion>();
  }
  const auto highest = best_first(draft.all(), [&](int i) { return draft.tracts[i].height; });
  const double high = share("mountains") + share("high_hills");
  for (const int i : leading(highest, draft, high + share("low_hills"))) draft.region(i).hills = Hills::low;
  for (const int i : leading(highest, draft, high)) draft.region(i).hills = Hills::high;
  for (const int i : leading(highest, draft, share("mountains"))) draft.region(i).mountains = true;

  const auto lowland = filtered(draft.all(), [&](int i) { return !draft.region(i).mountains; });
  const auto driest = best_first(lowland, [&](int i) { return -draft.tracts[i].rain; });
  for (const int i : leading(driest, draft, share("desert"))) draft.region(i).ground = Ground::desert;

  const auto is_firm = [&](int i) { return draft.region(i).ground == Ground::firm; };
  const auto flats = filtered(lowland, [&](int i) { return is_firm(i) && draft.region(i).hills == Hills::flat; });
  const auto sodden = best_first(flats, [&](int i) {
    const Tract& tract = draft.tracts[i];
    return tract.rain + (0.12 * std::log(tract.flow)) - (3 * tract.height) + (tract.shore.empty() ? 0 : 0.1);
  });
  for (const int i : leading(sodden, draft, share("swamp"))) draft.region(i).ground = Ground::swamp;

  const auto wettest = best_first(filtered(lowland, is_firm), [&](int i) { return draft.tracts[i].rain; });
  for (const int i : leading(wettest, draft, share("heavy_woods") + share("light_woods")))
    draft.region(i).woods = Woods::light;
  for (const int i : leading(wettest, draft, share("heavy_woods"))) draft.region(i).woods = Woods::heavy;
}

}  // namespace

void shape_nature(Draft& draft, const Yaml& climate, const Chance& chance) {
  raise_ranges(draft, chance.branch("ranges"));
  bring_rain(draft, climate, chance.branch("rain"));
  drain_land(draft);
  cover_land(draft, climate);
}

}  // namespace vedette::generation
