// A fact keeps the name that a thing had at the time. This gives it today's, so that renaming leaves history true.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

struct NamedArmy {
  Serial serial{};
  ArmyId id;
  SideId side;
  std::string name;

  bool operator==(const NamedArmy&) const = default;
  FIELDS(serial, id, side, name)
};

class PresentNames {
 public:
  // `former` is the armies that are no more. The world must outlive this.
  explicit PresentNames(const World& world, const std::vector<NamedArmy>& former = {});

  void update(Fact& fact) const;
  void update(Facts& facts) const;
  void update(std::optional<Fact>& fact) const;

 private:
  const World& world_;
  std::map<Serial, std::string> armies_;
};

}  // namespace vedette
