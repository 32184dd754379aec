// What a layout method tells the rest of Vedette. Front ends learn all that they know of it from here.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette {

// Something that the players agree beforehand, such as the size of their figures.
struct MethodOption {
  std::string key;
  std::string label;
  std::vector<std::string> choices;  // the first is the usual one
  // Gives the tidy form of what was typed, or refuses it. Without it, only the choices are allowed.
  std::function<std::string(const std::string&)> read;
};

struct Method {
  std::string id;
  std::string name;
  std::string credit;
  void (*lay_out)(Setup&) = nullptr;

  // The rest may be left out.
  std::vector<MethodOption> options;
  bool in_elements = false;                  // its armies are elements, and it is won by breaking one
  std::string usual_forces = "forces.yaml";  // the file in data/, for a one-off battle
  // Its own numbers from the rule book, which has a key for each file of data/rules. See BattleRules::of.
  std::any (*read_rules)(const Yaml& book) = nullptr;
  // The table that it is played on unless the players name one.
  TableSize (*usual_table)(const Encounter&, const BattleRules&) = nullptr;
  // Marks out the bare table.
  void (*prepare)(Battlefield&, const Encounter&, const BattleRules&) = nullptr;
};

// What the players agreed, or else the usual choice. The encounter's method must have such an option.
std::string option_of(const Encounter& encounter, const std::string& key);

// Marks each zone of the table, as "`name` 1" and so on.
void mark_zones(Battlefield& field, const std::string& name);

}  // namespace vedette
