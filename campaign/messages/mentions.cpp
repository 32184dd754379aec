#include "campaign/messages/mentions.hpp"

#include <cctype>

#include "base/text/decode.hpp"
#include "campaign/messages/phrases.hpp"

namespace vedette {
namespace {

using Of = Mention::Of;

constexpr std::string_view titles =
    "the sir lord lady general major colonel lieutenant captain brigadier commander officer marshal king queen prince "
    "duke count baron emir sheikh chief pasha bey khan high great old young gen maj col lt capt brig";

struct WordSpan {
  std::size_t begin = 0;
  std::size_t end = 0;
};

// Unicode's dashes and quotation marks, which start with these two bytes, part words too.
std::vector<WordSpan> word_spans(std::string_view text) {
  std::vector<WordSpan> spans;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (text.substr(at, 2) == "\xE2\x80") {
      at += 2;
    } else if (byte >= 0x80 || std::isalnum(byte) != 0) {
      if (spans.empty() || spans.back().end != at) spans.push_back({at, at});
      spans.back().end = at + 1;
    }
  }
  return spans;
}

std::string key_of(std::string_view text, WordSpan span) {
  return slug(text.substr(span.begin, span.end - span.begin)) + " ";
}

bool starts_small(std::string_view text) { return std::islower(static_cast<unsigned char>(text.front())) != 0; }

// A long one also less each of its letters, so that two which differ by a slip have a spelling in common.
std::vector<std::string> spellings_of(const std::string& word) {
  std::vector<std::string> spellings{word};
  if (word.size() < 6 || word.size() > 20) return spellings;
  for (std::size_t at = 1; at < word.size(); ++at) spellings.push_back(std::string(word).erase(at, 1));
  return spellings;
}

std::vector<std::string> names_without_titles(const std::string& leader) {
  return filtered(split(slug(leader), "-"), [](const std::string& word) { return !is_among(word, titles); });
}

}  // namespace

NameFinder::NameFinder(const World& world, const SideId& reader) {
  const Friends friends = world.friends_of(reader);
  const auto is_known_side = [&](const SideId& side) {
    return !reader || !world.settings.fog || friends.include(side);
  };
  for (const Region& region : world.map->regions()) {
    for (const std::string& name : {region.name, region.city}) add(Of::place, name);
    for (const std::string& name : {region.name, region.city, region.id.text}) places_.insert(folded(name));
  }
  places_.erase("");
  for (const auto& [id, army] : world.armies) {
    if (is_known_side(army.side)) add(army);
  }
  for (const Side& side : world.sides) {
    if (!is_known_side(side.id)) continue;
    for (const Army& due : side.expected) add(due);
    for (const Commander& successor : side.successors) add_leader(successor.name);
  }
  for (const auto& [id, battle] : world.battles) {
    if (!battle.field || (!is_known_side(battle.attacker) && !is_known_side(battle.defender))) continue;
    for (const BattleSide role : both_sides) {
      for (const Troops& unit : battle.field->forces[role].units) add(Of::unit, unit.name);
      for (const std::string& leader : battle.field->forces[role].leaders()) add_leader(leader);
    }
  }
}

void NameFinder::add(const Army& army) {
  const auto add_id = [this](Of of, const std::string& id) {
    if (id.size() > 3) add(of, id, !has(id, '-'));
  };
  add(Of::army, army.name);
  add_id(Of::army, army.id.text);
  armies_.insert({folded(army.name), folded(army.id.text)});
  for (const Unit& unit : army.units) {
    add(Of::unit, unit.name);
    add_id(Of::unit, unit.id);
    for (const Man& man : unit.men) add(Of::leader, man.name);
  }
  add_leader(army.commander.name);
  for (const std::string& word : names_without_titles(army.commander.name)) {
    if (!has_any_word(army.commander.name, "commander-of")) commands_[word].insert(army.id.text);
  }
  for (const Commander& leader : army.leaders) add_leader(leader.name);
}

// People call him by any one of his names.
void NameFinder::add_leader(const std::string& name) {
  add(Of::leader, name);
  if (has_any_word(name, "commander-of")) return;
  for (const std::string& part : split(name, " -,")) {
    if (part.size() > 2 && !starts_small(part) && !is_among(slug(part), titles)) add(Of::leader, part, true);
  }
}

void NameFinder::add(Of of, const std::string& name, bool needs_a_capital) {
  std::string key;
  for (const WordSpan span : word_spans(name)) {
    beginnings_.insert(key);
    key += key_of(name, span);
    if (span.end - span.begin <= 3 || starts_small(&name[span.begin])) continue;
    for (const std::string& spelling : spellings_of(trimmed(key_of(name, span)))) hints_.insert(spelling);
  }
  if (key.empty()) return;
  const Entry entry{of, needs_a_capital || name.size() < 3};
  Entry& kept = entries_.emplace(key, entry).first->second;
  if (std::tie(entry.needs_a_capital, entry.of) < std::tie(kept.needs_a_capital, kept.of)) kept = entry;
  // "The Sands" are also "the great Sands".
  if (first_word(name) == "the" && name.size() > 4) add(of, name.substr(4), true);
}

std::vector<Mention> NameFinder::in(const std::string& text) const {
  const auto spans = word_spans(text);
  std::vector<Mention> found;
  for (std::size_t first = 0; first < spans.size(); ++first) {
    if (!found.empty() && found.back().end > spans[first].begin) continue;
    std::optional<Mention> longest;
    std::string key;
    for (std::size_t last = first; last < spans.size() && beginnings_.contains(key); ++last) {
      const auto entry = entries_.find(key += key_of(text, spans[last]));
      if (entry != entries_.end() && !(entry->second.needs_a_capital && starts_small(&text[spans[first].begin])))
        longest = {entry->second.of, spans[first].begin, spans[last].end};
    }
    if (longest) found.push_back(*longest);
  }
  return found;
}

std::string NameFinder::army_led_by(const std::string& text) const {
  const auto words = names_without_titles(text);
  // His title may be the name of an army too.
  const auto is_not_a_leader = [&](const Mention& each) {
    return each.of != Of::leader && !is_among(slug(text.substr(each.begin, each.end - each.begin)), titles);
  };
  if (words.empty() || !commands_.contains(words.back())) return {};
  const auto mentions = in(text);
  if (mentions.empty() || std::ranges::any_of(mentions, is_not_a_leader)) return {};
  const auto armies = filtered(std::vector(commands_.at(words.back()).begin(), commands_.at(words.back()).end()),
                               [&](const std::string& army) {
                                 return std::ranges::all_of(words, [&](const std::string& word) {
                                   return commands_.contains(word) && commands_.at(word).contains(army);
                                 });
                               });
  return armies.size() == 1 ? armies.front() : "";
}

bool NameFinder::hints_at_a_name(const std::string& word) const {
  return !word.empty() && !starts_small(word) &&
         std::ranges::any_of(spellings_of(slug(word)), [&](const std::string& each) { return hints_.contains(each); });
}

std::string without(std::string text, const std::vector<Mention>& mentions) {
  for (const Mention& each : mentions) text.replace(each.begin, each.end - each.begin, each.end - each.begin, ' ');
  return text;
}

}  // namespace vedette
