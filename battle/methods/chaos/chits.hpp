// The scraps of paper that say what each segment is to hold.
#pragma once

#include "battle/methods/chaos/rules.hpp"
#include "battle/model/setup.hpp"

namespace vedette::chaos {

struct Chit {
  int number = 0;
  int segment = 0;
  int rolled = 0;
  const Terrain* terrain = nullptr;
  Mark mark;  // how it lies on the plan
};

// The chits that are still on the table. The plan shows exactly these.
class Chits {
 public:
  // Rolls as many for each segment as `counts` says.
  Chits(Setup& setup, const std::vector<int>& counts);

  std::vector<Chit> scenery() const;
  std::vector<Chit> rivers() const;

  // Asks the player to pick one of `among`; the automatic player picks the one that he `wants` most.
  Chit pick(Role player, const std::string& key, const std::vector<Chit>& among,
            const std::function<double(const Chit&)>& wants) const;
  void remove(const Chit& chit);

 private:
  Setup& setup_;
  std::vector<Chit> left_;
};

}  // namespace vedette::chaos
