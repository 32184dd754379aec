// Putting a world together piece by piece, as the editor, the generator and the imports do.
#pragma once

#include <unordered_map>

#include "campaign/model/world.hpp"

namespace vedette {

inline constexpr Date usual_start = std::chrono::year{1880} / 1 / 1;

// Gives out ids made from names, each unlike all that it has given or been told of.
class FreshIds {
 public:
  void reserve(const std::string& id) { copies_.emplace(folded(id), 1); }
  // `otherwise` is the stem for a name that has no letters or digits.
  std::string take(const std::string& name, const std::string& otherwise);

 private:
  std::unordered_map<std::string, int> copies_;
};

// With no regions and no sides.
World blank_world(std::shared_ptr<const Rulebook> rules, std::string name, Seed seed);

// The usual colour of the side that has this place in the list.
std::string side_colour(std::size_t place);
Side& add_side(World& world, const std::string& name);

// Makes the survey the world's map. Its lists may be in any order, and its points must be whole hundredths. A border
// may be listed twice or from either end, one with no length gets the usual, and routes get the borders that they lack.
// A region that the world has already keeps its state, and a new one is held by its home side.
void lay_map(World& world, Survey survey);

// On the map from the start, and at full strength. The army and its units get ids if they have none.
Army& add_army(World& world, Army army);

// Ready for its first turn: garrisons with an enemy before them are shut in, and every side has looked about it.
World opened(World world);
// The same after an edit, which leaves everything its serial.
World with_first_look(World world);

}  // namespace vedette
