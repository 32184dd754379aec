#include "campaign/authoring/import/files/notes.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/text/prose.hpp"

namespace vedette {

void Notes::add(ImportNote::Sort sort, const std::string& text, const std::string& which) {
  const ImportNote note{sort, text};
  Group* group = find_by(groups_, &Group::note, note);
  if (group == nullptr) group = &groups_.emplace_back(Group{note});
  if (which.empty() || (!group->cases.empty() && group->cases.back() == which)) return;
  ++group->count;
  // One more than are named is kept, for when it is the only one, and the latest takes its place.
  if (count_of(group->cases) > most_named) group->cases.pop_back();
  group->cases.push_back(which);
}

std::vector<ImportNote> Notes::all() const {
  return mapped(groups_, [](Group group) {
    if (const int more = group.count - most_named; more > 1) {
      group.cases.resize(most_named);
      group.cases.push_back(fmt::format("{} more", more));
    }
    group.note.text += group.cases.empty() ? "." : ": " + listed(group.cases) + ".";
    return group.note;
  });
}

}  // namespace vedette
