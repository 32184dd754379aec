#include "battle/model/battlefield.hpp"

namespace vedette {
namespace {

constexpr int first_part_id = 10'001;

}  // namespace

Feature& Battlefield::add(Feature feature) {
  feature.id = feature.parent == 0 ? last_whole_id() + 1 : first_part_id;
  if (feature.parent != 0) {
    for (const Feature& other : features) feature.id = std::max(feature.id, other.id + 1);
  }
  return features.emplace_back(std::move(feature));
}

void Battlefield::remove(int id) {
  std::erase_if(features, [id](const Feature& each) { return each.id == id || each.parent == id; });
}

void Battlefield::remove_parts_of(int id) {
  std::erase_if(features, [id](const Feature& part) { return part.parent == id; });
}

int Battlefield::last_whole_id() const {
  int last = 0;
  for (const Feature& each : features) last = each.parent == 0 ? std::max(last, each.id) : last;
  return last;
}

void Battlefield::number_parts() {
  int last = last_whole_id();
  std::ranges::stable_sort(features, {}, &Feature::parent);
  for (Feature& part : features) {
    if (part.parent != 0) part.id = ++last;
  }
}

std::optional<Role> Battlefield::owner_of(const Feature& feature) const {
  const Feature* parent = feature.parent != 0 ? this->feature(feature.parent) : nullptr;
  return parent != nullptr ? parent->owner : feature.owner;
}

std::vector<const Feature*> Battlefield::major_features_of(Role role) const {
  return all([role](const Feature& each) { return each.is(Tag::major) && each.owner == role; });
}

int Battlefield::pieces_in_zone(int zone, int ignoring) const {
  return static_cast<int>(
      std::ranges::count_if(features, [&](const Feature& each) { return each.zone == zone && each.id != ignoring; }));
}

bool Battlefield::defends(Role role) const {
  return briefing.missions ? (*briefing.missions)[role] == Mission::defend : role != attacker;
}

Battlefield Battlefield::as_seen_by(std::optional<Role> viewer) const {
  Battlefield seen = *this;
  if (flank_march && flank_march->side != viewer) {
    std::erase(seen.log, flank_march_entry(flank_march->side));
    seen.flank_march.reset();
  }
  for (CommandCard& command : seen.commands) {
    if (command.side == viewer) continue;
    // Cards on the table are turned over together, when the troops are set out.
    const bool revealed = command.state == CommandCard::State::placed && (finished || !stands.empty());
    if (!revealed) {
      command.units.clear();
      command.leaders.clear();
    }
    if (command.state == CommandCard::State::flanking) command.state = CommandCard::State::unplaced;
  }
  return seen;
}

}  // namespace vedette
