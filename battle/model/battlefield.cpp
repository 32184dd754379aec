#include "battle/model/battlefield.hpp"

namespace vedette {
namespace {

constexpr int first_part_id = 10'001;

}  // namespace

Feature& Battlefield::add(Feature feature) {
  feature.id = feature.parent == 0 || finished ? last_whole_id() + 1 : first_part_id;
  if (feature.parent != 0 || finished) {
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

const BriefingLine& Battlefield::line_named(std::string_view name) const {
  const auto known =
      mapped(briefing.lines, [&](const BriefingLine& line) { return Named{line.key(), line.label(forces)}; });
  return *find_by(briefing.lines, &BriefingLine::key, match_name(name, known, "line of the briefing called"));
}

void Battlefield::mark_zones(const std::string& name) {
  for (const int zone : table.all_zones())
    marks.push_back({Mark::Style::zone, fmt::format("{} {}", name, zone), table.zone(zone).corners()});
}

std::optional<BattleSide> Battlefield::owner_of(const Feature& feature) const {
  const Feature* parent = feature.parent != 0 ? this->feature(feature.parent) : nullptr;
  return parent != nullptr ? parent->owner : feature.owner;
}

std::vector<const Feature*> Battlefield::major_features_of(BattleSide side) const {
  return all([side](const Feature& each) { return each.is(Tag::major) && each.owner == side; });
}

int Battlefield::pieces_in_zone(int zone, int ignoring) const {
  return static_cast<int>(
      std::ranges::count_if(features, [&](const Feature& each) { return each.zone == zone && each.id != ignoring; }));
}

bool Battlefield::defends(BattleSide side) const {
  return briefing.missions ? (*briefing.missions)[side] == Mission::defend : side != attacker;
}

std::optional<Start> Battlefield::start_of(BattleSide side) const {
  if (briefing.situation) return briefing.situation->parts[side].start;
  return briefing.missions && (*briefing.missions)[side] == Mission::patrol ? std::optional(Start::road) : std::nullopt;
}

const Feature* Battlefield::line_of_march() const {
  if (briefing.situation && briefing.situation->road != 0) return feature(briefing.situation->road);
  return find_by(features, [](const Feature& each) { return each.is(Tag::patrol_route); }, true);
}

std::vector<Points> Battlefield::marked(Mark::Style style, BattleSide side) const {
  return mapped(filtered(marks, [&](const Mark& mark) { return mark.style == style && mark.side == side; }),
                &Mark::outline);
}

std::optional<int> game_length(const Battlefield& field) {
  if (field.own.turns > 0) return field.own.turns;
  const auto& situation = field.briefing.situation;
  return situation && field.tells_of_glory() ? std::optional(situation->turns) : std::nullopt;
}

}  // namespace vedette
