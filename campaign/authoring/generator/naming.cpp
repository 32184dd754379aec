#include "campaign/authoring/generator/naming.hpp"

#include <cctype>
#include "base/progress.hpp"
#include "campaign/authoring/shapes/clusters.hpp"

namespace vedette::generation {
namespace {

// As Bellley, Calalia and Bergberg do.
bool stammers(std::string name) {
  name.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(name.front())));
  for (std::size_t at = 0; at + 2 < name.size(); ++at) {
    if (name[at] == name[at + 1] && name[at] == name[at + 2]) return true;
    for (std::size_t run = 2; at + (2 * run) <= name.size(); ++run) {
      if (name.compare(at, run, name, at + run, run) == 0) return true;
    }
  }
  return false;
}

// The slope of the line that best fits the regions, kept gentle enough to read.
double lie_of(const WorldSketch& sketch, const std::vector<int>& regions, Point middle) {
  const Point doubled = sum_of(regions, [&](int region) {
    const Point off = sketch.at(region) - middle;
    return Point{(off.x * off.x) - (off.y * off.y), 2 * off.x * off.y};
  });
  return std::clamp(static_cast<int>(std::lround(angle_of(doubled) * 90 / pi)), -40, 40);
}

template <class Test>
void label_greatest(WorldSketch& sketch, const Yaml& phrases, Namer& namer, const Test& belongs) {
  const int most = std::clamp(static_cast<int>(std::log10(sketch.size())), 1, 3);
  int labelled = 0;
  for (const auto& group : clusters(
           sketch.size(), [&](int region) -> const auto& { return sketch.details[region].neighbours; },
           [&](int region) { return belongs(sketch.region(region)); })) {
    if (labelled == most || group.size() < 3) return;
    // On a border, where no place's name is.
    const int middle = sketch.middle_of(group);
    const RegionDetail& detail = sketch.details[middle];
    const Point at =
        detail.gate_to(sketch.middle_of(filtered(detail.neighbours, [&](int i) { return has(group, i); })));
    const auto crowds_it = [&](const MapLabel& other) { return distance(other.at, at) < 0.18 * sketch.extent.width(); };
    if (std::ranges::any_of(sketch.survey.labels, crowds_it)) continue;
    sketch.survey.labels.push_back({namer.phrase_in(middle, phrases), at, lie_of(sketch, group, at)});
    ++labelled;
  }
}

}  // namespace

std::vector<std::string> texts_of(const Yaml& list) {
  if (list.items().empty()) list.fail("this list needs at least one entry");
  return mapped(list.items(), &Yaml::text);
}

std::string phrase_with(std::string phrase, const std::vector<std::string>& words) {
  for (const std::string& each : words) {
    if (const std::size_t gap = phrase.find("{}"); gap != std::string::npos) phrase.replace(gap, 2, each);
  }
  return phrase;
}

Namer::Namer(const Yaml& recipe, const Yaml& climate, std::vector<int> nearest_capital, Chance chance)
    : nearest_capital_(std::move(nearest_capital)), chance_(chance) {
  for (const std::string& name : texts_of(climate["tongues"])) {
    const Yaml& tongue = recipe["tongues"][name];
    tongues_.push_back({texts_of(tongue["starts"]), texts_of(tongue["middles"]), texts_of(tongue["ends"])});
  }
}

std::string Namer::name_in(int region) {
  checkpoint();
  const Tongue& tongue = tongues_[nearest_capital_[region] % tongues_.size()];
  // Names grow longer only as the short ones run out.
  constexpr int tries_at_each_length = 6;
  for (int tries = chance_.whole(0, 3);; ++tries) {
    std::string name = chance_.one_of(tongue.starts);
    for (int i = 0; i < tries / tries_at_each_length; ++i) name += chance_.one_of(tongue.middles);
    name += chance_.one_of(tongue.ends);
    if ((!stammers(name) || tries > 4 * tries_at_each_length) && taken_.insert(name).second) return name;
  }
}

std::string Namer::phrase_in(int region, const Yaml& phrases) {
  const std::string name = name_in(region);
  return phrase_with(chance_.one_of(texts_of(phrases)), {name});
}

void label_map(WorldSketch& sketch, const Yaml& phrases, Namer& namer) {
  std::string& sea = sketch.survey.seas.front().name;
  sea = namer.phrase_in(0, phrases["sea"]);
  for (const Point at : sketch.open_water) {
    const int nearest = std::ranges::min(sketch.all(), {}, [&](int region) { return distance(sketch.at(region), at); });
    sketch.survey.labels.push_back({sketch.survey.labels.empty() ? sea : namer.phrase_in(nearest, phrases["bay"]), at});
  }
  label_greatest(sketch, phrases["range"], namer, [](const Region& region) { return region.mountains; });
  label_greatest(sketch, phrases["desert"], namer,
                 [](const Region& region) { return region.ground == Ground::desert; });
  label_greatest(sketch, phrases["forest"], namer, [](const Region& region) { return region.woods == Woods::heavy; });
}

}  // namespace vedette::generation
