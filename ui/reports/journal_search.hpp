// Searching the journal. It starts from what the viewer has been told, so no search can find out more than that.
#pragma once

#include "saves/seat.hpp"

namespace vedette {

// An event must meet all that is given.
struct Search {
  std::string words;  // in any order, letter case or accents
  std::optional<NamedArmy> army;
  std::optional<Named> region;
  std::optional<EventKind> kind;
};

class Journal {
 public:
  explicit Journal(const Seat& seat);

  // Those that the viewer's friends have or once had, by name.
  const std::vector<NamedArmy>& armies() const { return armies_; }
  const std::vector<Named>& regions() const { return regions_; }
  NamedArmy army_named(std::string_view text) const;
  Named region_named(std::string_view text) const;

  std::vector<Event> find(const Search& search) const;

 private:
  std::vector<Event> events_;
  std::vector<std::string> plain_texts_;  // of the events
  std::vector<NamedArmy> armies_;
  std::vector<Named> regions_;
};

}  // namespace vedette
