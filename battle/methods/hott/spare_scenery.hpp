// What is left of the club's scenery while the defender makes his list.
#pragma once

#include "battle/methods/hott/board.hpp"

namespace vedette::hott {

// A copy of the table on which the club's models are set aside for pieces that are not yet placed.
class Cupboard {
 public:
  explicit Cupboard(const Setup& setup);
  Cupboard(const Cupboard&) = delete;
  Cupboard& operator=(const Cupboard&) = delete;
  ~Cupboard() = default;

  // The ways to show one more of the sort, best first. See pieces_on_offer.
  std::vector<Feature> offers(const Sort& sort) const;
  void set_aside(const Feature& piece);

 private:
  Battlefield field_;
  Setup setup_;
};

}  // namespace vedette::hott
