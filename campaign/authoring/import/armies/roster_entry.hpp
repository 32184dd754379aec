// An entry of a BattleScribe or New Recruit roster, and how many figures it stands for, which a roster seldom says.
#pragma once

#include "base/text/yaml.hpp"

namespace vedette {

struct Selection {
  std::string name;
  std::string type;
  double number = 1;  // like the costs, this is already a total
  double points = 0;
  std::string profile;  // the name of its figures' statistics, if it has any
  std::vector<Selection> parts;

  bool is_model() const { return type == "model"; }
  double all_points() const;
};

struct Headcount {
  double figures = 0;
  bool is_a_guess = false;  // it is called a unit, and nothing in it is plainly a figure
};

// Of an entry at the top of a force. `hints` is the `armies` of data/imports.yaml.
Headcount headcount_of(const Selection& selection, const Yaml& hints);

}  // namespace vedette
