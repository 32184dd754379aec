#include "campaign/authoring/theatre/objectives.hpp"

#include "base/text/prose.hpp"
#include "campaign/authoring/theatre/editable_fields.hpp"

namespace vedette {
namespace {

void read_aim(Objective& objective, const Yaml& entry, const Directories& names, const World& world) {
  const Yaml& value = entry[word(objective.aim)];
  switch (objective.aim) {
    case Aim::regions: objective.level = value.whole(1, count_of(world.regions)); return;
    case Aim::stability:
      objective.level = value.whole(1, most_stability);
      objective.places = read_places(entry.find("in"), names);
      return;
    case Aim::break_army:
      objective.army = {names.armies.id_of(value)};
      objective.quarry = army_anywhere(world, objective.army)->name;
      objective.level = entry.whole_or("to_percent", 50, 0, 99);
      return;
    case Aim::tour:
      if (!value.flag()) value.fail("expected true");
      return;
    default: objective.places = read_places(&value, names);
  }
  if (objective.places.empty()) value.fail("name at least one region");
  if (objective.aim == Aim::relieve &&
      (objective.places.size() > 1 || !world.map->region(objective.places.front()).fort))
    value.fail("name one region that has a fort");
}

}  // namespace

Objective read_objective(const Yaml& entry, const Directories& names, const World& world) {
  const auto aims =
      filtered(all_words<Aim>(), [&](const std::string& aim) { return entry.is_map() && entry.find(aim) != nullptr; });
  if (aims.size() != 1) entry.fail("an objective needs exactly one of {}", listed(all_words<Aim>(), "or"));
  Objective objective{.aim = parse_word<Aim>(aims.front(), "objective")};
  std::vector<std::string> keys = with_editable_keys<Objective>({aims.front(), "by", "text"});
  if (objective.aim == Aim::stability) keys.emplace_back("in");
  if (objective.aim == Aim::break_army) keys.emplace_back("to_percent");
  entry.allow_only(keys);
  read_editable(entry, objective);
  read_aim(objective, entry, names, world);
  if (const Yaml* by = entry.find("by")) {
    objective.by = by->through(parse_date);
    if (*objective.by <= world.date()) by->fail("this is not after the start, on {}", long_date(world.date()));
  }
  objective.text = entry.text_or("text");
  return objective;
}

}  // namespace vedette
