#include "ui/reports/journal_search.hpp"

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "ui/words/events.hpp"

namespace vedette {
namespace {

std::string plain_words(std::string text) {
  std::ranges::replace(text, '\'', ' ');
  return slug(text);
}

}  // namespace

Journal::Journal(const Seat& seat)
    : events_(seat.journal(std::numeric_limits<int>::max())),
      plain_texts_(mapped(events_, [](const Event& event) { return plain_words(event_text(event)); })),
      armies_(seat.armies_ever()),
      regions_(names_of(seat.view().map->regions())) {
  std::ranges::stable_sort(armies_, {}, &NamedArmy::name);
  std::ranges::stable_sort(regions_, {}, &Named::name);
}

NamedArmy Journal::army_named(std::string_view text) const {
  return *find_by(armies_, &NamedArmy::id, ArmyId{match_name(text, names_of(armies_), "army")});
}

Named Journal::region_named(std::string_view text) const {
  return *find_by(regions_, &Named::id, match_name(text, regions_, "region"));
}

std::vector<Event> Journal::find(const Search& search) const {
  const auto words =
      mapped(split(search.words, " "), [](const std::string& each) { return std::pair(each, plain_words(each)); });
  std::vector<Event> found;
  for (std::size_t i = 0; i < events_.size(); ++i) {
    const Event& event = events_[i];
    // A word that is all punctuation is looked for as it was typed.
    const auto has_word = [&](const auto& word) {
      return (word.second.empty() ? event_text(event).find(word.first) : plain_texts_[i].find(word.second)) !=
             std::string::npos;
    };
    const bool of_army = !search.army || has(ids_in(event.facts, Fact::Sort::army), search.army->id.text);
    const bool of_region = !search.region || event.region.text == search.region->id ||
                           has(ids_in(event.facts, Fact::Sort::region), search.region->id);
    if (of_army && of_region && search.kind.value_or(event.kind) == event.kind && std::ranges::all_of(words, has_word))
      found.push_back(event);
  }
  return found;
}

}  // namespace vedette
