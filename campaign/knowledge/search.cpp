#include "campaign/knowledge/search.hpp"

#include "base/text/decode.hpp"

namespace vedette {
namespace {

// Every word has a hyphen on each side, so that a name is found only whole. "Berber's" still names Berber.
std::string plain_words(std::string text) {
  std::ranges::replace(text, '\'', ' ');
  return "-" + slug(text) + "-";
}

bool holds_text(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

}  // namespace

Journal::Journal(const View& view, std::vector<JournalEntry> told, const std::vector<NamedArmy>& former)
    : entries_(std::move(told)),
      plain_texts_(mapped(entries_, [](const JournalEntry& entry) { return plain_words(entry.text); })),
      regions_(names_of(view.map->regions())) {
  // The journal never calls an enemy force by the number that the viewer has given it.
  for (const ArmyView& army : view.armies) {
    if (!army.seen) armies_.push_back({army.id, army.side, army.name});
  }
  for (const NamedArmy& army : former) {
    const bool is_known = !view.is_foggy() || (view.side(army.side) != nullptr && view.knows(army.side));
    if (is_known && view.army(army.id) == nullptr) armies_.push_back(army);
  }
  std::ranges::stable_sort(armies_, {}, &NamedArmy::name);
  std::ranges::stable_sort(regions_, {}, &Named::name);
  for (const Side& side : view.sides) plain_names_.push_back(plain_words(side.name));
  for (const NamedArmy& army : armies_) plain_names_.push_back(plain_words(army.name));
  for (const Named& region : regions_) plain_names_.push_back(plain_words(region.name));
}

NamedArmy Journal::army_named(std::string_view text) const {
  const auto known = names_of(armies_);
  return *find_by(armies_, &NamedArmy::id, ArmyId{match_name(text, known, "army")});
}

Named Journal::region_named(std::string_view text) const {
  return *find_by(regions_, &Named::id, match_name(text, regions_, "region"));
}

// "Khartoum Garrison" is no mention of Khartoum, nor "River Column 2" of the River Column.
std::function<bool(const std::string&)> Journal::mention_of(const std::string& name) const {
  const std::string plain = plain_words(name);
  const auto longer =
      filtered(plain_names_, [&](const std::string& other) { return other != plain && holds_text(other, plain); });
  return [plain, longer](const std::string& text) {
    if (!holds_text(text, plain)) return false;
    std::string rest = text;
    for (const std::string& other : longer) {
      for (auto at = rest.find(other); at != std::string::npos; at = rest.find(other))
        rest.replace(at, other.size(), "- -");
    }
    return holds_text(rest, plain);
  };
}

std::vector<JournalEntry> Journal::find(const Search& search) const {
  const auto typed = split(search.words, " ");
  const auto words = mapped(typed, [](const std::string& each) {
    const std::string plain = plain_words(each);
    return std::pair(each, plain.substr(1, plain.size() - 2));
  });
  const auto names_army = mention_of(search.army.value_or(NamedArmy{}).name);
  const auto names_region = mention_of(search.region.value_or(Named{}).name);
  std::vector<JournalEntry> found;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const JournalEntry& entry = entries_[i];
    const std::string& text = plain_texts_[i];
    // A word that is all punctuation is looked for as it was typed.
    const auto has_word = [&](const auto& word) {
      return word.second.empty() ? holds_text(entry.text, word.first) : holds_text(text, word.second);
    };
    const bool of_army =
        !search.army || (entry.army == search.army->id && entry.side == search.army->side) || names_army(text);
    const bool of_region = !search.region || entry.region.text == search.region->id || names_region(text);
    if (of_army && of_region && search.kind.value_or(entry.kind) == entry.kind && std::ranges::all_of(words, has_word))
      found.push_back(entry);
  }
  return found;
}

}  // namespace vedette
