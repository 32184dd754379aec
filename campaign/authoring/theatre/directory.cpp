#include "campaign/authoring/theatre/directory.hpp"

#include "base/lists.hpp"
#include "base/text/prose.hpp"

namespace vedette {

Directory::Directory(std::string what, const std::vector<Yaml>& entries) : what_(std::move(what)) {
  for (const Yaml& entry : entries) {
    const Yaml* id = entry.is_map() ? entry.find("id") : nullptr;
    if (id == nullptr) continue;
    const auto [first, fresh] = line_of_id_.emplace(folded(id->text()), id->line());
    if (!fresh) id->fail("the {} on line {} already has the id \"{}\"", what_, first->second, id->text());
  }
}

Named Directory::enter(const Yaml& entry, const std::string& fallback_name) {
  Named named = entry.is_map() ? Named{entry.name_or("id"), entry.name_or("name")} : Named{"", entry.name()};
  if (named.name.empty()) named.name = named.id.empty() ? fallback_name : titled(named.id);
  if (named.name.empty()) entry.fail("each {} needs a name or an id", what_);
  if (!named.id.empty()) written_ids_.insert(named.id);
  if (named.id.empty()) {
    const std::string stem = slug(named.name).empty() ? what_ : slug(named.name);
    named.id = fitted_name("", stem);
    while (!line_of_id_.emplace(named.id, entry.line()).second)
      named.id = fitted_name("", stem, fmt::format("-{}", ++copies_[stem] + 1));
  }
  for (const std::string& word : {folded(named.id), folded(named.name)}) {
    if (const auto other = meant_by_.emplace(word, named.id).first; other->second != named.id) other->second.clear();
  }
  return known_.emplace_back(named);
}

std::string Directory::id_of(const Yaml& reference) const {
  if (written_ids_.contains(reference.text())) return reference.text();
  if (const auto found = meant_by_.find(folded(reference.text())); found != meant_by_.end() && !found->second.empty())
    return found->second;
  return reference.through([&](const std::string& text) { return match_name(text, known_, what_); });
}

std::string Directory::id_of(const Yaml& entry, std::string_view key) const {
  const Yaml* reference = entry.find(key);
  if (reference == nullptr || (folded(reference->text()) == "none" && !line_of_id_.contains("none"))) return {};
  return id_of(*reference);
}

std::vector<RegionId> read_places(const Yaml* places, const Directories& names) {
  const auto place = [&](const Yaml& reference) { return RegionId{names.regions.id_of(reference)}; };
  if (places == nullptr) return {};
  return places->is_list() ? mapped(places->items(), place) : std::vector{place(*places)};
}

}  // namespace vedette
