// What windows, reports and automatic sides work from. They never see the world itself, so fog of war is all here.
#pragma once

#include "campaign/rules/marching/orders.hpp"

namespace vedette {

// An enemy army under fog has an id and a name that the viewer has given it, and one unit that holds his estimate.
struct ArmyView : Army {
  std::optional<Date> arrival;  // at the end of its march
  double progress = 0;          // over the border that it is crossing, from 0 to 1
  std::optional<BattleId> battle;
  std::optional<Date> seen;  // only for an estimate
  bool in_sight = true;
  bool in_elements = false;        // for an estimate, whose one unit is of no element
  bool moved_on = false;           // its place has since been seen without it
  std::optional<Date> reported;    // for a friend that the viewer is not with: when it was as this has it
  std::optional<Date> ordered_on;  // these two are of orders that he has sent it, and not heard that it has had
  std::optional<Fact> order_sent;
  bool operator==(const ArmyView&) const = default;
};

struct SideView : Side {
  bool known = true;  // if not, it has only its name, its battles and its public objectives
  int fit = 0;
  int wounded = 0;
  int regions = 0;
  bool operator==(const SideView&) const = default;
};

struct View {
  SideId viewer;  // none for the umpire
  Settings settings;
  int turn = 0;
  Date date;
  std::shared_ptr<const Map> map;
  std::shared_ptr<const Rulebook> rules;
  std::vector<RegionState> regions;  // in the map's order
  std::vector<SideView> sides;
  std::vector<ArmyView> armies;  // by id, and then the estimates
  std::vector<BattleSummary> battles;
  std::vector<Tour> tours;  // under fog, the viewer's own, with the pool's figures an estimate
  std::optional<Verdict> verdict;
  PlayerId player;                  // if the viewer is one
  bool by_courier = false;          // he knows only what has reached him
  std::vector<Player> players;      // with none of what they know, and of the others only who they are
  std::vector<Decision> decisions;  // those that are the viewer's to make, the weightier first
  std::vector<Captive> captives;    // his friends', and those that they hold
  std::vector<QuestSite> sites;
  std::vector<Quest> quests;
  bool operator==(const View&) const = default;

  Actor actor() const { return {viewer, player}; }
  std::string day(Date when) const { return settings.calendar.day(when); }
  bool tells(StoryPart part) const { return settings.story.contains(part); }
  // The player's name, the side's, or the umpire's title.
  std::string name_of_actor(const Actor& actor) const;
  // A player by his name or his command's; else a side; else the umpire.
  Actor actor_named(std::string_view text) const;
  Actor player_named(std::string_view text) const;
  std::vector<Actor> people() const { return people_among(sides, players); }
  // Whether it is for the viewer to give it orders.
  bool commands(const ArmyView& army) const;
  // "battle 3", or "the battle at Korti" for one who must not learn how many others there have been.
  std::string battle_called(const BattleSummary& battle) const;

  bool is_foggy() const { return viewer && settings.fog; }
  // Whether the viewer may know the side's own affairs.
  bool knows(const SideId& id) const { return !is_foggy() || (side(id) != nullptr && side(id)->known); }

  const RegionState& state_of(const RegionId& id) const { return regions[map->index_of(id)]; }
  // None where the viewer's friends do not hold the region.
  std::optional<int> stability_of(const RegionState& state) const {
    return knows(state.owner) ? std::optional(state.stability) : std::nullopt;
  }
  // Days that a fort can still hold out, if the viewer may know.
  std::optional<int> provisions_at(const RegionId& id) const;
  const std::string& name_of(const RegionId& id) const { return map->region(id).name; }
  const SideView* side(const SideId& id) const { return find_by(sides, &Side::id, id); }
  const ArmyView* army(const ArmyId& id) const { return find_by(armies, &Army::id, id); }
  // So many of the army: 12 figures, 3 bases or 2 elements.
  std::string counted_in(const Army& army, int count) const {
    return army.counted_figures(count, rules->campaign.counting.in);
  }
  std::string counted_in(const ArmyView& army, int count) const;
  // What strengths are given in, of one side or of all: figure, base or element.
  std::string counts_in(const SideId& whose = {}) const;
  ArmyId army_named(std::string_view text) const;
  SideId side_named(std::string_view text) const;  // a player stands for his side
  std::vector<BattleSummary> waiting() const;      // deferred ones too

  Country country(const SideId& id) const { return {*map, rules->campaign, regions, sides, id}; }
  // For each region, whether an army of the side would be in supply there.
  std::vector<bool> supply_of(const SideId& id) const;

  // What the order would do. Refuses as the order would.
  MarchPlan plan(const Order& order) const;

  // The history as the viewer may know it: of an event, what he learned when it happened, whoever his allies are now.
  std::vector<Event> told(std::vector<Event> events) const;
  std::vector<BattleRecord> told(std::vector<BattleRecord> records) const;
  std::vector<Standing> told(std::vector<Standing> standings) const;
};

// The one person who plays, against automatic sides, and so should not be shown the umpire's view. Otherwise the
// umpire.
template <class Sides>
Actor lone_person(const Sides& sides, const std::vector<Player>& players, const Settings& settings) {
  const auto people = people_among(sides, players);
  return people.size() == 1 && sides.size() > 1 && !settings.by_post ? people.front() : Actor::umpire();
}

// The player whose card it is; none if its side has no players.
PlayerId decider_of(const World& world, const Decision& decision);

// With no viewer, the umpire's. `past` is the finished battles that it should show.
View view_of(const World& world, const SideId& viewer = {}, std::vector<BattleSummary> past = {});

// The same for any actor.
View view_for(const World& world, const Actor& actor, std::vector<BattleSummary> past = {});
// What every side may know: no armies, no seed, and of the sides only their names and public objectives.
View outsiders_view(const View& whole);

}  // namespace vedette
