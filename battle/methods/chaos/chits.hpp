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

// Rolls as many for each segment as the briefing says, and lays them on the table.
void roll_chits(Setup& setup);

// The chits that are still on the table. The plan shows exactly these.
class Chits {
 public:
  explicit Chits(Setup& setup);

  std::vector<Chit> scenery() const;
  std::vector<Chit> rivers() const;
  // For a resumed set-up: the chit that was taken for a piece which is not down yet, and the turns that are over.
  std::optional<Chit> in_hand() const;
  int turns_taken() const;

  // Asks the player to pick one of `among`; the automatic player picks the one that he `wants` most.
  Chit pick(BattleSide player, const std::string& key, const std::vector<Chit>& among,
            const std::function<double(const Chit&)>& wants) const;
  void remove(const Chit& chit);

 private:
  Setup& setup_;
  std::vector<Chit> left_;
  std::vector<Chit> taken_;
};

}  // namespace vedette::chaos
