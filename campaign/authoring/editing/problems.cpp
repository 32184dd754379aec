#include "campaign/authoring/editing/problems.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/shapes/borders.hpp"
#include "campaign/authoring/theatre/story.hpp"
#include "campaign/rules/victory/objective_text.hpp"

namespace vedette {
namespace {

// The groups of regions that can reach each other, largest first.
std::vector<std::vector<int>> lands_apart(const Map& map) {
  RegionPairs open;
  for (int index = 0; index < count_of(map.survey().borders); ++index) {
    if (!map.survey().borders[index].closed) open.emplace(map.link(index).a, map.link(index).b);
  }
  return bodies_of_land(count_of(map.regions()), open);
}

void find_map_problems(const World& world, std::vector<Problem>& problems) {
  const Map& map = *world.map;
  if (map.regions().empty()) problems.push_back({"The map has no regions."});
  const auto lands = lands_apart(map);
  for (std::size_t land = 1; land < lands.size(); ++land) {
    const Region& first = map.regions()[lands[land].front()];
    const int others = count_of(lands[land]) - 1;
    problems.push_back(
        {fmt::format("{} cut off from the rest of the map.",
                     others == 0 ? first.name + " is"
                                 : fmt::format("{} and {} are", first.name, counted(others, "other region"))),
         {Subject::region, first.id.text}});
  }
}

std::string fault_in(const World& world, const SideId& side, const Objective& objective) {
  if (objective.is_settled()) return {};
  if (objective.by && *objective.by <= world.date() && !has_begun(world)) return "falls due before the campaign starts";
  if (objective.aim == Aim::relieve && (objective.places.size() > 1 || !world.map->region(objective.places[0]).fort))
    return "must name one region that has a fort";
  if (objective.aim == Aim::regions && objective.level > count_of(world.regions))
    return "asks for more regions than there are";
  const auto is_its_own = [&](const RegionId& id) { return world.state_of(id).owner == side; };
  if (objective.aim == Aim::take && !has_begun(world) && std::ranges::all_of(objective.places, is_its_own))
    return "is met from the start";
  if (!objective.by && !objective.decisive && !world.settings.end)
    return "never counts, as the campaign has no end date";
  return {};
}

void find_story_problems(const World& world, std::vector<Problem>& problems) {
  if (world.saga.events->entries().empty()) return;
  const EventNames names = event_names(world);
  std::set<std::string> sequels;
  for (const EventList::Entry& entry : world.saga.events->entries()) {
    each_clause(entry.event, [&](const Clause& clause, Use use) {
      if (use == Use::effect) sequels.insert(clause.text("event"));
    });
  }
  for (const EventList::Entry& entry : world.saga.events->entries()) {
    const StoryEvent& event = entry.event;
    try {
      if (event.when == Moment::date && read_stored_date(event.at) < world.settings.start)
        refuse("the date is before the campaign's start");
      if (event.when == Moment::follows && !sequels.contains(event.id) && !world.rules->decks->has(event.id))
        refuse("it follows nothing, as no other event sets it off");
      for (const auto sort : {Parameter::Sort::counter, Parameter::Sort::event, Parameter::Sort::region}) {
        for (const std::string& id : named_in(entry.event, sort)) names.value({"", sort}, id);
      }
    } catch (const Refusal& fault) {
      problems.push_back(
          {fmt::format("In the event {}, {}.", entry.event.id, fault.what()), {Subject::event, entry.event.id}});
    }
  }
}

void find_side_problems(const World& world, const Side& side, std::vector<Problem>& problems) {
  const Thing about{Subject::side, side.id.text};
  const bool is_a_tours_enemy =
      std::ranges::any_of(world.tours, [&](const Tour& tour) { return tour.pool.side == side.id; });
  const bool has_an_army =
      std::ranges::any_of(world.armies, [&](const auto& army) { return army.second.side == side.id; });
  if (!has_an_army && side.expected.empty() && !is_a_tours_enemy)
    problems.push_back({capitalised(with_verb(side.name, "has", "have")) + " no army.", about});
  if (find_by(world.map->regions(), &Region::home, side.id) == nullptr)
    problems.push_back({capitalised(with_verb(side.name, "has", "have")) + " no home territory.", about});
  for (const Army& due : side.expected) {
    if (due.units.empty()) problems.push_back({due.name + " has no units.", {Subject::army, due.id.text}});
  }
  for (int number = 1; const Objective& objective : side.objectives) {
    if (const std::string fault = fault_in(world, side.id, objective); !fault.empty()) {
      problems.push_back({fmt::format("\"{}\" {}.", objective_text(world, objective), fault),
                          {Subject::objective, side.id.text, std::to_string(number)}});
    }
    ++number;
  }
}

}  // namespace

std::vector<Problem> problems_in(const World& world) {
  std::vector<Problem> problems;
  find_map_problems(world, problems);
  const auto has_an_enemy = [&](const Side& side) { return !world.allied(side.id, world.sides.front().id); };
  if (std::ranges::none_of(world.sides, has_an_enemy))
    problems.push_back({"A war needs two sides that are not allies.", {Subject::side}});
  for (const Side& side : filtered(world.sides, std::not_fn(&Side::wild))) find_side_problems(world, side, problems);
  find_story_problems(world, problems);
  if (!has_begun(world) && world.settings.end && *world.settings.end <= world.date())
    problems.push_back({"The campaign ends before it starts."});
  return problems;
}

}  // namespace vedette
