// What is left of the club's scenery while the defender makes his list.
#pragma once

#include "battle/methods/hott/board.hpp"

namespace vedette::hott {

// A copy of the table on which the club's models are set aside for pieces that are not yet placed.
class SpareScenery {
 public:
  SpareScenery(const Setup& setup, Battlefield table);
  SpareScenery(const SpareScenery&) = delete;
  SpareScenery& operator=(const SpareScenery&) = delete;
  ~SpareScenery() = default;

  // The ways to show one more of the sort, best first. See pieces_on_offer.
  std::vector<Feature> offers(const Sort& sort) const;
  void set_aside(const Feature& piece);

 private:
  Battlefield field_;
  Setup setup_;
};

}  // namespace vedette::hott
