#include "ui/reports/finding.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

enum class Fit { whole, start, part, none };

class Letters {
 public:
  explicit Letters(const std::string& typed) : folded_(folded(typed)), plain_(slug(typed)) {}

  Fit fit_to(const std::string& name) const {
    return std::min(fit(folded(name), folded_), plain_.empty() ? Fit::none : fit(slug(name), plain_));
  }
  Fit fit_to(const Region& region) const { return std::min(fit_to(region.name), fit_to(region.city)); }

 private:
  static Fit fit(const std::string& name, const std::string& letters) {
    if (name.empty()) return Fit::none;
    if (name.starts_with(letters)) return name == letters ? Fit::whole : Fit::start;
    return name.find(letters) == std::string::npos ? Fit::none : Fit::part;
  }

  std::string folded_;
  std::string plain_;
};

}  // namespace

std::vector<Finding> find_in(const View& view, const std::string& letters) {
  const Letters sought(letters);
  std::map<Fit, std::vector<Finding>> found;
  for (const ArmyView& army : view.armies) {
    Fit best = sought.fit_to(army.name);
    std::string through;
    auto parts = army.seen ? std::vector<std::string>{} : mapped(army.units, &Unit::name);
    if (!army.seen) parts.insert(parts.begin(), army.commander.name);
    for (const std::string& part : parts) {
      if (sought.fit_to(part) >= best) continue;
      best = sought.fit_to(part);
      through = ", with " + part;
    }
    found[best].push_back(
        {fmt::format("{}{}: {}, at {}", army.name, through, view.side(army.side)->name, view.name_of(army.region)),
         army.region, army.id});
  }
  for (const Region& region : view.map->regions()) {
    const Fit fit = sought.fit_to(region);
    if (fit == Fit::none) continue;
    const SideView* owner = view.side(view.state_of(region.id).owner);
    const bool has_its_own_city = !region.city.empty() && region.city != region.name;
    found[fit].push_back(
        {fmt::format("{}: a region{}{}", region.name, owner != nullptr ? " held by " + with_article(owner->name) : "",
                     has_its_own_city ? ", with the city of " + region.city : ""),
         region.id});
  }
  std::vector<Finding> all;
  for (const Fit fit : {Fit::whole, Fit::start, Fit::part}) std::ranges::move(found[fit], std::back_inserter(all));
  return all;
}

RegionId region_meant(const View& view, const std::string& letters) {
  const Letters sought(letters);
  std::map<Fit, std::vector<const Region*>> found;
  for (const Region& region : view.map->regions()) found[sought.fit_to(region)].push_back(&region);
  found.erase(Fit::none);
  if (found.empty() || letters.empty()) return view.map->region_named(letters);
  const auto& best = found.begin()->second;
  if (best.size() == 1) return best.front()->id;
  if (found.begin()->first == Fit::whole || best.size() > 6) return view.map->region_named(letters);
  refuse("\"{}\" could be {}", letters, listed(mapped(best, &Region::name), "or"));
}

}  // namespace vedette
