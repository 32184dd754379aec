// A campaign played in memory, and the checks that hold whatever is played.
#pragma once

#include "campaign/model/commands.hpp"
#include "campaign/play/apply.hpp"
#include "tests/support/fixtures.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {

inline constexpr BattleId first_battle{1};

Order march(const std::string& army, const std::string& region);

class Play {
 public:
  explicit Play(World start) : world(std::move(start)) {}
  explicit Play(const std::string& theatre_yaml, Seed seed = 1) : world(world_from(theatre_yaml, seed)) {}

  Play& submit(const Command& command, const Actor& actor = Actor::umpire());
  Play& end_turn() { return submit(EndTurn{}); }

  // Why the command is refused; empty if it is not. Nothing changes either way.
  std::string refusal_of(const Command& command, const Actor& actor = Actor::umpire()) const;

  // Each of these acts on the first open battle, and sets it up if need be.
  const Battlefield& set_up();
  Result read(const std::string& result_yaml);
  Play& fight(const std::string& result_yaml);
  Play& fight_for_no_ground(const std::string& result_yaml);  // nobody holds any feature, so only losses score

  const Battle& battle() const;
  const Army& army(const std::string& id) const { return world.army({id}); }
  bool has_army(const std::string& id) const { return world.armies.contains({id}); }
  const std::string& place_of(const std::string& id) const { return army(id).region.text; }
  const RegionState& region(const std::string& id) const { return world.state_of({id}); }
  const Ledger& ledger(const std::string& side) const { return world.side({side}).ledger; }
  const Event* entry_with(const std::string& text) const;

  World world;
  std::vector<Event> journal;
  std::vector<Battle> finished;
};

// The column has marched into Long Vale. `more` is added to the theatre.
Play attack_on_long_vale(Seed seed = 1, const std::string& more = {});

// The shipped forces meet with no campaign.
World one_off(const std::string& method, Seed seed = 1);

// What is wrong with the world, such as a side whose figures do not add up; empty if nothing is.
std::string flaw_in(const World& world);

}  // namespace vedette::test
