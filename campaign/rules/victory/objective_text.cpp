#include "campaign/rules/victory/objective_text.hpp"

#include "base/text/prose.hpp"

namespace vedette {

std::string objective_text(const World& world, const Objective& objective) {
  const std::string places = listed(mapped(objective.places, [&](const RegionId& id) { return world.name_of(id); }));
  const auto when = [&](const char* word) {
    return objective.by ? fmt::format(" {} {}", word, long_date(*objective.by)) : "";
  };
  switch (objective.aim) {
    case Aim::hold: return "Hold " + places + when("on");
    case Aim::take: return "Take " + places + when("by");
    case Aim::relieve: return "Relieve " + places + when("by");
    case Aim::regions: return "Hold " + counted(objective.level, "region") + when("on");
    case Aim::stability:
      return fmt::format("Bring {} to a mean stability of {}{}", places.empty() ? "its regions" : places,
                         objective.level, when("on"));
    case Aim::break_army:
      return "Break " +
             (world.armies.contains(objective.army) ? world.army(objective.army).name : titled(objective.army.text)) +
             when("by");
    case Aim::tour: return "Have the better of the garrison's tour";
  }
  return {};
}

}  // namespace vedette
