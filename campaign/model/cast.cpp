#include "campaign/model/cast.hpp"

#include "base/text/pattern.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

const Pattern& gap_pattern() {
  static const Pattern gap(R"((^|[.!?] +)?\{([^{}]*)\})");
  return gap;
}

}  // namespace

bool Cast::has(CastRole role) const {
  switch (role) {
    case CastRole::side: return static_cast<bool>(side);
    case CastRole::tour: return tour != 0;
    case CastRole::enemy: return static_cast<bool>(enemy);
    case CastRole::village:
    case CastRole::region: return static_cast<bool>(region);
    case CastRole::site: return site != 0;
    case CastRole::captive: return captive != 0;
    case CastRole::levy: return !levy.empty();
    case CastRole::road: return static_cast<bool>(beyond);
    case CastRole::army: return static_cast<bool>(army);
    case CastRole::unit: return unit != Serial{};
    case CastRole::man: return !man.empty();
    case CastRole::troops: return !troops.empty();
    case CastRole::group: return group != 0;
    case CastRole::piece: return piece != 0;
    default: return leader != Serial{};
  }
}

std::vector<std::string> gaps_in(const std::string& text) {
  return mapped(gap_pattern().find_all(text), [](const Pattern::Match& match) { return match[2]; });
}

std::string with_gaps_filled(const std::string& text, const std::function<std::string(const std::string&)>& name_for) {
  bool is_first = text.starts_with('{');
  return gap_pattern().replaced(text, [&](const Pattern::Match& match) {
    const std::string name = name_for(match[2]);
    const bool opens = std::exchange(is_first, false) || !match[1].empty();
    return match[1] + (opens && (name.starts_with("the ") || name.starts_with("a ") || name.starts_with("an "))
                           ? capitalised(name)
                           : name);
  });
}

const std::vector<std::pair<std::string, CastRole>>& cast_gaps() {
  using enum CastRole;
  static const std::vector<std::pair<std::string, CastRole>> gaps{
      {"side", side},         {"month", side},    {"stranger", side}, {"enemy", enemy},    {"army", army},
      {"commander", army},    {"region", region}, {"unit", unit},     {"leader", leader},  {"hero", hero},
      {"magician", magician}, {"fort", tour},     {"band", tour},     {"chief", tour},     {"village", village},
      {"headman", village},   {"man", man},       {"site", site},     {"guardians", site}, {"relic", site},
      {"captive", captive},   {"levy", levy},     {"beyond", road},   {"troops", troops},  {"group", group},
      {"piece", piece}};
  return gaps;
}

}  // namespace vedette
