#include "battle/model/briefing.hpp"

#include "base/text/prose.hpp"

namespace vedette {

std::string BriefingLine::key() const {
  return topic == Topic::mission || topic == Topic::start ? word(side.value()) + "-" + word(topic) : word(topic);
}

std::string BriefingLine::label(const PerSide<Force>& forces) const {
  switch (topic) {
    case Topic::mission:
    case Topic::start: return titled(word(topic)) + ": " + forces[side.value()].name;
    case Topic::scene: return "Incident";
    case Topic::terrain: return "General terrain";
    case Topic::pieces: return "Terrain chosen";
    case Topic::edge: return "Attacker's edge";
    case Topic::segments: return "Pieces by segment";
    default: return titled(word(topic));
  }
}

const BriefingLine* Briefing::line(Topic topic, std::optional<BattleSide> side) const {
  const auto is_it = [&](const BriefingLine& each) { return each.topic == topic && (!side || each.side == side); };
  return find_by(lines, is_it, true);
}

}  // namespace vedette
