// The things that the editor lists, as far as one viewer may know them.
#pragma once

#include "campaign/authoring/editing/edits.hpp"
#include "campaign/authoring/editing/known.hpp"

namespace vedette {

// It refers to its seat, and is not to be kept past a command.
class Catalogue {
 public:
  Catalogue(const World& world, const View& view)
      : view_(view),
        under_fog_(view.is_foggy() ? std::make_shared<const World>(world_known_to(view)) : nullptr),
        known_(under_fog_ ? *under_fog_ : world) {}

  const View& view() const { return view_; }
  std::vector<Thing> all(Subject sort, const std::string& owner = {}) const { return things_of(known_, sort, owner); }
  Thing named(Subject sort, const std::vector<std::string>& names) const { return thing_named(known_, sort, names); }
  bool has(const Thing& thing) const { return exists(known_, thing); }
  std::string name(const Thing& thing) const { return name_of(known_, thing); }
  const Army* army(const ArmyId& id) const { return army_anywhere(known_, id); }
  std::vector<Property> properties(const Thing& thing) const { return properties_known_to(view_, known_, thing); }
  std::vector<Problem> problems() const { return problems_known_to(view_, known_); }

 private:
  const View& view_;
  std::shared_ptr<const World> under_fog_;
  const World& known_;
};

}  // namespace vedette
