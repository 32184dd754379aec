#include "battle/model/collection.hpp"

#include "base/text/prose.hpp"

namespace vedette {

void set_owned(Collection& collection, const Owned& owned) {
  const std::string sort = spaced(word(owned.type));
  if (owned.figures < 0 || owned.figures > most_owned) refuse("a collection has from 0 to {} {}", most_owned, sort);
  if (owned.figures > 0 && owned.unit < 1) refuse("say how many {} make one of your units", sort);
  if (owned.figures > 0 && owned.figures < owned.unit)
    refuse("{} {} are too few for a unit of {}", owned.figures, sort, owned.unit);
  std::erase_if(collection, [&](const Owned& each) { return each.type == owned.type; });
  if (owned.figures > 0) collection.push_back(owned);
  std::ranges::sort(collection, {}, &Owned::type);
}

Collection read_collection(const Yaml& entry) {
  Collection collection;
  for (const Yaml& sort : entry.entries()) {
    sort.allow_only({"figures", "unit"});
    Owned owned{.figures = sort["figures"].whole(0, most_owned), .unit = sort["unit"].whole(1, most_owned)};
    sort.at_this_line([&] {
      owned.type = parse_word<UnitType>(sort.key(), "type of troops called");
      set_owned(collection, owned);
    });
  }
  return collection;
}

}  // namespace vedette
