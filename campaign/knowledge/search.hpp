// Searching the journal. It starts from what the viewer has been told, so no search can find out more than that.
#pragma once

#include "campaign/knowledge/view.hpp"

namespace vedette {

struct NamedArmy {
  ArmyId id;
  SideId side;
  std::string name;
  bool operator==(const NamedArmy&) const = default;
};

// An entry must meet all that is given.
struct Search {
  std::string words;  // in any order, letter case or accents
  std::optional<NamedArmy> army;
  std::optional<Named> region;
  std::optional<EntryKind> kind;
};

class Journal {
 public:
  // `told` is already the viewer's. Of the `former` armies, only those that he may know of are kept.
  Journal(const View& view, std::vector<JournalEntry> told, const std::vector<NamedArmy>& former);

  // Those that the viewer's friends have or once had, by name.
  const std::vector<NamedArmy>& armies() const { return armies_; }
  const std::vector<Named>& regions() const { return regions_; }
  NamedArmy army_named(std::string_view text) const;
  Named region_named(std::string_view text) const;

  // An entry is about an army or a region if it is filed under it, or names it.
  std::vector<JournalEntry> find(const Search& search) const;

 private:
  std::function<bool(const std::string&)> mention_of(const std::string& name) const;

  std::vector<JournalEntry> entries_;
  std::vector<std::string> plain_texts_;  // of the entries
  std::vector<NamedArmy> armies_;
  std::vector<Named> regions_;
  std::vector<std::string> plain_names_;  // of every side, army and region
};

}  // namespace vedette
